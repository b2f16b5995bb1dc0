//! Drawing many objects: what levels, culling and instancing save, what a frame writes, and how long it takes.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use glam::{DVec2, DVec3};
use image::RgbImage;

use super::{quickest, verdict};
use crate::check::check;
use crate::diagnostic::Message;
use crate::platform::Disk;
use crate::render::picture::{FORMAT, read};
use crate::render::{Counts, Eye, Gpu, Renderer, Savings, Target};
use crate::sim::{Options, Run};
use crate::source::Files;
use crate::world::Stage;

const FIELD: &str = include_str!("../../benches/field.vrflow");
const CROWD: &str = include_str!("../../benches/crowd.vrflow");
const SCREEN: (u32, u32) = (1280, 720);
const HEADSET: (u32, u32) = (2160, 2160);

pub fn field(models: Option<&Path>) {
    let (Some(models), Ok(gpu)) = (models, Gpu::offscreen()) else {
        return println!("The field is unmeasured: it needs VRFLOW_MODELS and a GPU, which may be a software one.");
    };
    println!("2,500 heads at 1280 × 720, on {}\n", gpu.adapter.get_info().name);
    println!(
        "| Looking | In view | Draw calls | Of their triangles | Mean difference | Pixels that differ | Frame | With no savings | Faster | Targets |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|---|");
    for camera in ["across", "down"] {
        let start = Scene::new(&format!("{FIELD}camera: {camera}\n"), &models.join("static"), SCREEN);
        let measure = |savings, frames| {
            let mut show = Show::new(&gpu, start.clone(), SCREEN, 1);
            show.renderer.savings = savings;
            let (counts, picture) = (show.frame(), must(read(&gpu, show.canvas.texture(), 0)));
            (counts, picture, quickest(frames, || show.frame()))
        };
        let (counts, picture, seconds) = measure(Savings::ALL, 5);
        let (in_full, ..) = measure(Savings { levels: false, ..Savings::ALL }, 0);
        let (_, full_picture, full_seconds) = measure(Savings { levels: false, culling: false, instancing: false }, 3);
        let (mean, share) = difference(&picture, &full_picture);
        println!(
            "| {camera} | {} | {} | {:.1}% | {mean:.2} of 255 | {:.2}% | {:.1} ms | {:.1} ms | {:.1} × | {} |",
            counts.levels.iter().sum::<usize>(),
            counts.draw_calls,
            100.0 * counts.triangles as f64 / in_full.triangles as f64,
            100.0 * share,
            seconds * 1e3,
            full_seconds * 1e3,
            full_seconds / seconds,
            verdict(
                counts.draw_calls <= 30 && counts.triangles * 4 <= in_full.triangles && seconds * 4.0 <= full_seconds
            ),
        );
    }
    println!("\nTargets: at most 30 draw calls and 25% of the triangles, and 4 times as fast.");
    println!("A pixel differs if a channel is more than 32 of 255 from the picture with no savings.");
}

pub fn crowd(_: Option<&Path>) {
    let Some(gpu) = Gpu::offscreen().ok().filter(|gpu| gpu.device.features().contains(Gpu::STEREO)) else {
        return println!("The crowd is unmeasured: it needs a GPU that draws two eyes at once.");
    };
    println!("100,000 objects for two eyes of 2160 × 2160, on {}\n", gpu.adapter.get_info().name);
    println!(
        "| What moves | In view | Bytes written a frame | Following the world | Renderer's CPU time | Frames a second |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (moving, text) in [
        ("Nothing", CROWD.replace("velocity: (0.1, 0, 0)", "velocity: (0, 0, 0)")),
        ("The eyes", CROWD.to_owned()),
        ("Everything", CROWD.replace("let turning = 0", "let turning = 1")),
    ] {
        let scene = Scene::new(&text, Path::new(""), HEADSET);
        let mut show = Show::new(&gpu, scene, HEADSET, 2);
        show.rehearse();
        show.rehearse();
        gpu.take_written();
        let times: Vec<_> = (0..20).map(|_| show.rehearse()).collect();
        let written = gpu.take_written() / times.len();
        let [following, recording] = [0, 1].map(|part| times.iter().map(|it| it[part]).fold(f64::INFINITY, f64::min));
        let rate = if gpu.is_software() { "unmeasured".to_owned() } else { format!("{:.0}", show.rate()) };
        let seen: usize = show.renderer.counts().levels.iter().sum();
        println!("| {moving} | {seen} | {written} | {:.2} ms | {:.2} ms | {rate} |", following * 1e3, recording * 1e3);
    }
    println!("\nTargets: no bytes while nothing moves, and 90 frames a second, which is measured only on a real GPU.");
}

#[derive(Clone)]
struct Scene {
    run: Run,
    stage: Stage,
}

/// A scene's text, as if it were a file among those on the disk.
struct Beside<'a>(&'a Path, &'a str);

struct Show<'a> {
    gpu: &'a Gpu,
    scene: Scene,
    renderer: Renderer,
    canvas: wgpu::TextureView,
}

impl Scene {
    fn new(text: &str, folder: &Path, size: (u32, u32)) -> Self {
        let path = folder.join("scene.vrflow");
        let checked = check(&Beside(&path, text), &path);
        let program = checked.program.unwrap_or_else(|| panic!("{:?}", checked.diagnostics));
        let mut scene = Self { run: Run::start(Arc::new(program), Options::default()), stage: Stage::default() };
        scene.run.fit_view(size);
        scene.stage.follow(&mut scene.run.world);
        scene
    }
}

impl Files for Beside<'_> {
    fn read(&self, path: &Path, limit: usize) -> std::io::Result<Vec<u8>> {
        if path == self.0 { Ok(self.1.into()) } else { Disk.read(path, limit) }
    }

    fn identify(&self, path: &Path) -> std::io::Result<std::path::PathBuf> {
        if path == self.0 { Ok(path.into()) } else { Disk.identify(path) }
    }
}

impl<'a> Show<'a> {
    fn new(gpu: &'a Gpu, scene: Scene, size: (u32, u32), eyes: usize) -> Self {
        let canvas = gpu.layered(size, eyes, FORMAT, 1, wgpu::TextureUsages::COPY_SRC);
        Self { gpu, scene, renderer: Renderer::new(gpu, FORMAT), canvas }
    }

    /// A tick and its picture, which it waits for.
    fn frame(&mut self) -> Counts {
        let (commands, _) = self.prepare();
        self.finish(Some(commands));
        self.renderer.counts()
    }

    /// The same, but the GPU is given nothing to draw.
    fn rehearse(&mut self) -> [f64; 2] {
        let (_, seconds) = self.prepare();
        self.finish(None);
        seconds
    }

    /// Frames a second, with their ticks. As in a headset, the next is prepared while one is drawn.
    fn rate(&mut self) -> f64 {
        const FRAMES: u32 = 200;
        self.frame();
        let start = Instant::now();
        for _ in 0..FRAMES {
            let (commands, _) = self.prepare();
            self.finish(None);
            self.gpu.queue.submit([commands]);
        }
        self.finish(None);
        f64::from(FRAMES) / start.elapsed().as_secs_f64()
    }

    /// Runs a tick. Gives the frame's commands, and the seconds that the stage and the renderer took.
    fn prepare(&mut self) -> (wgpu::CommandBuffer, [f64; 2]) {
        let (Scene { run, stage }, texture) = (&mut self.scene, self.canvas.texture());
        run.tick();
        let start = Instant::now();
        stage.follow(&mut run.world);
        let following = start.elapsed();
        let head = stage.viewpoint_at(0.5);
        let eye = |side: f64| Eye {
            position: head.position + head.rotation * DVec3::X * side * 0.032,
            rotation: head.rotation,
            corners: [-1.0, 1.0].map(|corner| DVec2::new(corner + side * 0.15, corner)),
        };
        let eyes = (texture.depth_or_array_layers() == 2).then(|| [eye(-1.0), eye(1.0)]);
        let target = Target { view: &self.canvas, size: (texture.width(), texture.height()), scale: 1.0, eyes };
        let commands = self.renderer.record(self.gpu, stage, 0.5, &[], target).finish();
        (commands, [following, start.elapsed() - following].map(|time| time.as_secs_f64()))
    }

    fn finish(&self, commands: Option<wgpu::CommandBuffer>) {
        self.gpu.queue.submit(commands);
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).expect("a GPU that works");
        must(self.gpu.check());
    }
}

/// The mean difference of a channel, and the share of pixels that clearly differ.
fn difference(a: &RgbImage, b: &RgbImage) -> (f64, f64) {
    let gaps: Vec<u8> = a.iter().zip(b.iter()).map(|(a, b)| a.abs_diff(*b)).collect();
    let differing = gaps.chunks(3).filter(|pixel| pixel.iter().any(|&gap| gap > 32)).count();
    let count = gaps.len() as f64;
    (gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / count, differing as f64 * 3.0 / count)
}

fn must<T>(outcome: Result<T, Message>) -> T {
    outcome.unwrap_or_else(|message| panic!("{}", message.text()))
}
