use glam::DVec3;
use image::{RgbImage, Rgba, RgbaImage};

use super::*;
use crate::input::Hand;
use crate::render::picture::{FORMAT, capture, read};
use crate::render::{Counts, Eye, Gpu, Target};
use crate::world::Stage;

const SIZE: (u32, u32) = (480, 360);

struct Easel<'a> {
    gpu: &'a Gpu,
    painter: Painter,
    stage: Stage,
    player: Player,
    /// Of the last frame.
    counts: Counts,
}

impl<'a> Easel<'a> {
    /// Against a white sky, and with `flag.png`: red above blue.
    fn new(gpu: &'a Gpu, scene: &str) -> Self {
        let flag = RgbaImage::from_fn(8, 8, |_, y| Rgba(if y < 4 { [255, 0, 0, 255] } else { [0, 0, 255, 255] }));
        let mut png = std::io::Cursor::new(Vec::new());
        flag.write_to(&mut png, image::ImageFormat::Png).unwrap();
        let files = MemoryFiles::default().with("flag.png", png.into_inner());
        Self::of(gpu, Player::with(files, &format!("sky: white\n{scene}")))
    }

    fn of(gpu: &'a Gpu, mut player: Player) -> Self {
        player.sight.size = SIZE;
        Self { gpu, painter: Painter::new(gpu, FORMAT), stage: Stage::default(), player, counts: Counts::default() }
    }

    fn draw(&mut self, errors: &str) -> RgbImage {
        self.player.frame();
        self.stage.follow(&mut self.player.run.world);
        let show = Show { stage: &mut self.stage, interface: &mut self.player.interface, errors, inspector: None };
        capture(self.gpu, self.player.sight.size, |target| self.counts = self.painter.draw(self.gpu, show, target))
            .unwrap()
    }
}

fn differences(one: &RgbImage, other: &RgbImage) -> usize {
    one.pixels().zip(other.pixels()).filter(|(a, b)| (0..3).any(|it| a[it].abs_diff(b[it]) > 24)).count()
}

#[test]
fn a_picture_is_upright_on_a_dark_card_wherever_that_is() {
    let Some(gpu) = Gpu::for_test() else { return };
    for group in ["ui", "panel"] {
        let mut easel = Easel::new(&gpu, &format!("{group} {{ image(\"flag.png\", width: 200) }}"));
        let image = easel.draw("");
        assert!(matches!(image.get_pixel(240, 155).0, [240..=255, 0..10, 0..10]), "{group}");
        assert!(matches!(image.get_pixel(240, 205).0, [0..10, 0..10, 240..=255]), "{group}");
        assert!((240..480).any(|x| matches!(image.get_pixel(x, 155).0, [20..70, 20..70, 20..80])), "{group}");
        assert!(image.get_pixel(5, 5)[0] > 150);
    }
}

#[test]
fn each_state_of_a_button_looks_different_on_the_screen_and_on_a_panel() {
    let Some(gpu) = Gpu::for_test() else { return };
    for group in ["ui", "panel"] {
        let scene =
            format!("var fresh = true\n{group} {{ button(\"Press here\", enabled: fresh) {{ fresh = false }} }}");
        let mut easel = Easel::new(&gpu, &scene);
        let mut looks = vec![easel.draw("")];
        let deeds: [fn(&mut Player); 4] = [
            |player| _ = player.tap("key.tab"),
            |player| _ = player.move_to(DVec2::ZERO).tap("mouse.left").hover("Press here"),
            |player| _ = player.set("mouse.left", true),
            |player| _ = player.set("mouse.left", false).play(),
        ];
        for deed in deeds {
            deed(&mut easel.player);
            let look = easel.draw("");
            assert!(looks.iter().all(|earlier| differences(earlier, &look) > 100), "{group} {}", looks.len());
            looks.push(look);
        }
    }
}

#[test]
fn errors_lie_over_the_interface() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut easel = Easel::new(&gpu, "ui(anchor: top_left) { image(\"flag.png\", width: 200) }");
    assert!(easel.draw("").get_pixel(60, 28)[0] > 240);
    let image = easel.draw("error: no door");
    assert!(image.get_pixel(60, 28)[0] < 50 && differences(&image, &easel.draw("error: no lamp")) > 50);
}

#[test]
fn chinese_text_that_comes_later_is_drawn_from_a_font_of_the_machine() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut easel = Easel::new(&gpu, "var word = \"\"\nui { field(word) }");
    easel.draw("");
    easel.player.tap("key.tab").write("门铃");
    let typed = easel.draw("");
    if easel.player.interface.take_warning().is_some() {
        return crate::testing::skip("no Chinese font");
    }
    // With no font, each pair would be the same boxes.
    assert!(differences(&typed, &Easel::new(&gpu, "var word = \"开关\"\nui { field(word) }").draw("")) > 50);
    assert!(differences(&easel.draw("门铃"), &easel.draw("开关")) > 50);
}

#[test]
fn odd_sizes_draw() {
    let Some(gpu) = Gpu::for_test() else { return };
    let widgets = r#"label("W", size: 9999); label("", size: -1); space(99999999); bar(-3); slider(n, from: 1, to: 1)
        image("flag.png", width: 0); image("flag.png", width: 99999); row { }; row { space(-5); field(word) }"#;
    let groups = [
        "ui",
        "panel",
        "panel(size: (0, 0))",
        "panel(size: (-1, 9999))",
        "panel(size: (0.001, 1), offset: (0, 0, 1.99))",
    ];
    let groups: String = groups.iter().map(|group| format!("{group} {{ {widgets} }}\n")).collect();
    let mut easel = Easel::new(&gpu, &format!("var n = 0; var word = \"a\\nb\"\n{groups}"));
    for size in [(1, 1), (3, 500), SIZE] {
        easel.player.sight.size = size;
        easel.player.move_to(DVec2::splat(0.5)).tap("mouse.left key.tab key.right key.tab").write("c");
        assert_eq!(easel.draw("x").dimensions(), size);
    }
}

#[test]
fn controllers_and_their_rays_are_drawn_and_not_counted() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut easel =
        Easel::of(&gpu, Player::wearing("object { shape: box(9, 9, 1); position: (0, 0, -3); color: red }"));
    let (bare, counts) = (easel.draw(""), easel.counts);
    easel.player.point(Hand::Right, DVec3::new(0.0, 1.6, -2.5)).play();
    let image = easel.draw("");
    assert!(matches!(image.get_pixel(240, 180).0, [_, _, 240..=255]), "the dot");
    assert!(differences(&bare, &image) > 300 && easel.counts == counts);
}

#[test]
fn floating_ui_and_errors_show_through_a_wall_and_stay_in_the_room() {
    let Some(gpu) = Gpu::for_test() else { return };
    let wall = "object { shape: box(9, 9, 0.1); position: (0, 0, -0.5); color: white }\n";
    for (ui, errors) in [("ui { label(\"Mind the wall\") }", ""), ("", "error: no door")] {
        let mut easel = Easel::of(&gpu, Player::wearing(&format!("{wall}{ui}")));
        let darkest = |image: RgbImage| {
            let dark: Vec<_> = image.enumerate_pixels().filter(|(.., pixel)| pixel[1] < 70).map(|(x, ..)| x).collect();
            dark.iter().sum::<u32>() / dark.len() as u32
        };
        assert!(darkest(easel.draw(errors)).abs_diff(240) < 5);
        easel.player.look(20.0).play();
        assert!(darkest(easel.draw(errors)) > 290);
    }
}

#[test]
fn a_fine_pattern_blends_when_it_is_shown_small() {
    let Some(gpu) = Gpu::for_test() else { return };
    let stripes = RgbaImage::from_fn(512, 512, |x, _| Rgba(if x % 2 == 0 { [255; 4] } else { [0, 0, 0, 255] }));
    let mut png = std::io::Cursor::new(Vec::new());
    stripes.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let files = MemoryFiles::default().with("stripes.png", png.into_inner());
    let image = Easel::of(&gpu, Player::with(files, "ui { image(\"stripes.png\", width: 100) }")).draw("");
    assert!((230..250).all(|x| image.get_pixel(x, 180)[0].abs_diff(128) < 10));
}

#[test]
fn both_eyes_see_the_floating_ui_and_the_dot_at_their_distances() {
    let Some(gpu) = Gpu::for_test() else { return };
    let wall = "object { shape: box(30, 30, 1); position: (0, 0, -6.5); color: red }";
    let mut easel = Easel::of(&gpu, Player::wearing(&format!("{wall}\nui(anchor: top) {{ label(\"Hello\") }}")));
    easel.player.point(Hand::Right, DVec3::new(0.0, 1.6, -6.0)).play();
    easel.stage.follow(&mut easel.player.run.world);
    let eye =
        |x| Eye { position: DVec3::new(x, 1.6, 0.0), rotation: Default::default(), corners: [-DVec2::ONE, DVec2::ONE] };
    let view = gpu.layered((400, 400), 2, FORMAT, 1, wgpu::TextureUsages::COPY_SRC);
    let show = Show { stage: &mut easel.stage, interface: &mut easel.player.interface, errors: "", inspector: None };
    easel.painter.draw(
        &gpu,
        show,
        Target { view: &view, size: (400, 400), scale: 1.0, eyes: Some([-0.15, 0.15].map(eye)) },
    );
    for (layer, side) in [(0, 1.0), (1, -1.0)] {
        let image = read(&gpu, view.texture(), layer).unwrap();
        let card: Vec<_> = image.enumerate_pixels().filter(|&(_, y, pixel)| y < 180 && pixel[0] < 70).collect();
        let middle = card.iter().map(|&(x, ..)| f64::from(x)).sum::<f64>() / card.len() as f64;
        assert!((middle - 200.0 - 20.0 * side).abs() < 3.0, "{middle}");
        assert!(image.get_pixel((200.0 + 5.0 * side) as u32, 200)[2] > 200);
    }
}
