//! Plays, edits and draws one scene for a long time, as a window does, to see that nothing piles up.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use super::picture::FORMAT;
use super::{Gpu, Interface, Painter, Show, Sight, Target};
use crate::check::check;
use crate::geometry::Image;
use crate::program::Program;
use crate::sim::{Options, Run};
use crate::source::MemoryFiles;
use crate::tools::inspect::History;
use crate::world::Stage;

const SCENE: &str = include_str!("../../benches/soak.vrflow");
const SIZE: (u32, u32) = (160, 90);
/// A thousand rounds are an hour.
const TICKS_A_ROUND: usize = 216;
const FRAMES_A_ROUND: usize = 2;

pub struct Soak<'a> {
    gpu: &'a Gpu,
    pub run: Run,
    history: History,
    stage: Stage,
    interface: Interface,
    painter: Painter,
    canvas: wgpu::TextureView,
    edition: usize,
}

/// What wgpu holds.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    /// Buffers, textures, their views, samplers, bind groups and pipelines.
    pub resources: usize,
    /// Not every back end says.
    pub bytes: Option<u64>,
}

impl<'a> Soak<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        let mut run = Run::start(edition(0), Options::default());
        run.fit_view(SIZE);
        Self {
            gpu,
            history: History::new(&mut run),
            run,
            stage: Stage::default(),
            interface: Interface::default(),
            painter: Painter::new(gpu, FORMAT),
            canvas: gpu.canvas(SIZE, FORMAT, 1, wgpu::TextureUsages::COPY_SRC),
            edition: 0,
        }
    }

    /// A reload in which the text, a picture and a model have all changed, and then 3.6 seconds of play.
    pub fn round(&mut self) {
        self.edition += 1;
        self.run.reload(edition(self.edition));
        for tick in 1..=TICKS_A_ROUND {
            self.run.tick();
            self.history.ticked(&mut self.run);
            assert_eq!(self.run.take_effects().next(), None);
            self.stage.follow(&mut self.run.world);
            if tick.is_multiple_of(TICKS_A_ROUND / FRAMES_A_ROUND) {
                self.draw();
            }
        }
    }

    pub fn held(&self) -> Held {
        let resources = self.gpu.instance.generate_report().map_or(0, |report| {
            let hub = report.hub;
            let kinds = [hub.buffers, hub.textures, hub.texture_views, hub.samplers, hub.bind_groups];
            kinds.iter().chain([&hub.render_pipelines]).map(|kind| kind.num_allocated).sum()
        });
        Held { resources, bytes: self.gpu.device.generate_allocator_report().map(|it| it.total_allocated_bytes) }
    }

    fn draw(&mut self) {
        let sight =
            Sight { size: SIZE, density: 1.0, viewpoint: self.stage.viewpoint, blend: 1.0, time: self.run.time() };
        self.interface.update(&mut self.run, sight);
        let show = Show { stage: &mut self.stage, interface: &mut self.interface, errors: "", inspector: None };
        let counts =
            self.painter.draw(self.gpu, show, Target { view: &self.canvas, size: SIZE, scale: 1.0, eyes: None });
        assert!(counts.triangles > 0);
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).expect("a GPU that works");
        self.gpu.check().expect("a GPU that works");
    }
}

fn edition(number: usize) -> Arc<Program> {
    let [low, high] = (number as u16).to_le_bytes();
    let mut picture = Cursor::new(Vec::new());
    let floor = Image::from_pixel(128, 128, [low, high, 128, 255].into());
    floor.write_to(&mut picture, image::ImageFormat::Png).expect("room for a picture");
    let top = 1.0 + number as f64 / 10_000.0;
    let files = MemoryFiles::default()
        .with("soak.vrflow", SCENE.replace("edition = 0", &format!("edition = {number}")))
        .with("floor.png", picture.into_inner())
        .with("statue.obj", format!("v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 {top} 0\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n"));
    let checked = check(&files, Path::new("soak.vrflow"));
    Arc::new(checked.program.unwrap_or_else(|| panic!("{:?}", checked.diagnostics)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The inspector keeps the last minute, so it takes 17 rounds to reach the level.
    #[test]
    fn spawning_and_reloading_hold_their_level() {
        const ROUNDS: usize = 25;
        let Some(_turn) = Gpu::for_test() else { return };
        // Its own, so that no other test's leavings are counted.
        let gpu = Gpu::offscreen().unwrap();
        let mut soak = Soak::new(&gpu);
        let mut spell = || {
            let grown = allocation_counter::measure(|| (0..ROUNDS).for_each(|_| soak.round())).bytes_current;
            (grown, soak.held())
        };
        let ((level, before), (grown, after)) = (spell(), spell());
        assert!(soak.run.world.made > 2000 && soak.run.world.population() < 100);
        assert!(grown < level / 20, "{grown} bytes more than {level}");
        // A resource that is lost in each reload would come to more than this.
        assert!(before.resources > 0 && after.resources < before.resources + ROUNDS, "{before:?}, then {after:?}");
        assert!(after.bytes <= before.bytes.map(|bytes| bytes + (256 << 10)), "{before:?}, then {after:?}");
    }
}
