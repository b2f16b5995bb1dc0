//! Draws small stages off screen, and looks at the pixels.

mod frames;
mod library;
mod plans;
mod surfaces;

use glam::{DAffine3, DQuat, DVec2, DVec3};
use image::RgbImage;

use super::picture::{FORMAT, capture};
use super::*;
use crate::geometry::{Level, Shape, Viewpoint};
use crate::program::ObjectId;
use crate::world::{Item, Light, LightKind, Material};

/// Sees from -5 to 5 in X and Y at the origin.
pub const FRONT: Viewpoint = Viewpoint { position: DVec3::new(0.0, 0.0, 5.0), rotation: DQuat::IDENTITY, fov: 90.0 };
pub const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
const WHITE: [f32; 4] = [1.0; 4];
const BLACK: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
const SIZE: (u32, u32) = (100, 100);

pub fn item(shape: Shape, position: [f64; 3], color: [f32; 4]) -> Item {
    let ((form, level), rounding) = (shape.form(Level::High).unwrap(), shape.rounding(Level::High) as f32);
    Item {
        object: ObjectId::NONE,
        model: form.model,
        level,
        detail: level,
        transform: DAffine3::from_translation(position.into()) * form.placement,
        earlier: None,
        pose: None,
        earlier_pose: None,
        material: Material { color, glow: BLACK, rounding, metal: None, rough: Some(0.6), texture: None },
    }
}

pub fn moved(item: Item, transform: DAffine3) -> Item {
    Item { transform: transform * item.transform, ..item }
}

pub fn light(kind: LightKind, position: [f64; 3], direction: DVec3, color: [f32; 4]) -> Light {
    let position = position.into();
    Light { object: ObjectId::NONE, kind, position, direction, color, brightness: 1.0, range: 10.0, shadows: true }
}

pub fn ball(position: [f64; 3], color: [f32; 4]) -> Item {
    item(Shape::Sphere { radius: 1.0 }, position, color)
}

/// Fills the view, with its face at Z = 0.
fn wall(color: [f32; 4]) -> Item {
    item(Shape::Box { size: DVec3::new(12.0, 12.0, 1.0) }, [0.0, 0.0, -0.5], color)
}

fn stage(items: impl Into<Vec<Item>>) -> Stage {
    let mut stage = Stage::default();
    (stage.viewpoint, stage.items) = (FRONT, items.into().into_iter().map(Some).collect());
    stage
}

pub fn with(mut stage: Stage, change: impl FnOnce(&mut Stage)) -> Stage {
    change(&mut stage);
    stage
}

/// A renderer that is kept for several frames.
struct Screen<'a> {
    gpu: &'a Gpu,
    renderer: Renderer,
}

impl<'a> Screen<'a> {
    fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, renderer: Renderer::new(gpu, FORMAT) }
    }

    fn show(&mut self, stage: &mut Stage, blend: f64, sheets: &[Sheet]) -> RgbImage {
        let image = capture(self.gpu, SIZE, |target| self.renderer.draw(self.gpu, stage, blend, sheets, target));
        image.unwrap_or_else(|message| panic!("{}", message.text()))
    }
}

fn draw(gpu: &Gpu, stage: &Stage) -> RgbImage {
    Screen::new(gpu).show(&mut stage.clone(), 1.0, &[])
}

fn is_near(seen: [u8; 3], wanted: [u8; 3], most: u8) -> bool {
    seen.into_iter().zip(wanted).all(|(seen, wanted)| seen.abs_diff(wanted) <= most)
}

/// The pixel that shows a point at Z = 0.
fn at(image: &RgbImage, x: f64, y: f64) -> [u8; 3] {
    image.get_pixel((50.0 + x * 10.0) as u32, (50.0 - y * 10.0) as u32).0
}

/// How many pixels clearly differ.
pub fn differences(a: &RgbImage, b: &RgbImage) -> usize {
    a.pixels().zip(b.pixels()).filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 12)).count()
}

#[test]
fn every_shape_is_drawn_where_rays_hit_it() {
    let Some(gpu) = Gpu::for_test() else { return };
    let rounded = Shape::Rounded { size: DVec3::new(6.0, 2.0, 3.0), radius: 0.9 };
    for shape in Shape::samples(1.0, 2.5).into_iter().chain([rounded]) {
        let transform = DAffine3::from_translation(DVec3::new(1.0, 0.5, 0.0)) * DAffine3::from_rotation_x(-1.0);
        let image = draw(&gpu, &stage([moved(item(shape.clone(), [0.0; 3], WHITE), transform)]));
        let hit = |x: f64, y: f64| {
            let (ray, back) = (FRONT.ray(DVec2::new(x, y) / 100.0, 1.0), transform.inverse());
            let (origin, direction) = (back.transform_point3(ray.origin), back.transform_vector3(ray.direction));
            shape.raycast(crate::geometry::Ray { origin, direction }).is_some()
        };
        let mut covered = 0;
        for (x, y, pixel) in image.enumerate_pixels() {
            let corners = [(-0.5, -0.5), (1.5, -0.5), (-0.5, 1.5), (1.5, 1.5), (0.5, 0.5)];
            match corners.iter().filter(|(dx, dy)| hit(f64::from(x) + dx, f64::from(y) + dy)).count() {
                0 => assert!(pixel[0] < 5, "{shape:?} at {x}, {y}"),
                5 => covered += usize::from(pixel[0] > 60),
                _ => {}
            }
        }
        assert!(covered > 100, "{shape:?} covers {covered}");
    }
}

#[test]
fn named_colors_stay_recognisable_in_daylight() {
    let Some(gpu) = Gpu::for_test() else { return };
    let above = Viewpoint { position: DVec3::Y * 5.0, rotation: DQuat::from_rotation_x(-90_f64.to_radians()), ..FRONT };
    for rgb in [[255, 215, 0], [255, 99, 71], [70, 130, 180], [128, 128, 128], [255, 255, 255_u8]] {
        let [r, g, b] = rgb.map(|part| f32::from(part) / 255.0);
        let floor = item(Shape::Plane { size: DVec2::splat(20.0) }, [0.0; 3], [r, g, b, 1.0]);
        let seen = at(
            &draw(&gpu, &with(stage([floor]), |it| (it.viewpoint, it.sky) = (above, [0.6, 0.75, 0.9, 1.0]))),
            3.0,
            3.0,
        );
        // Even a matt surface mirrors a little of the sky, which shows most where the colour is darkest.
        let close = |(seen, wanted): (u8, u8)| seen.abs_diff(wanted) < if wanted == 0 { 55 } else { 16 };
        assert!(seen.into_iter().zip(rgb).all(close), "{rgb:?} shows as {seen:?}");
    }
}

#[test]
fn the_sky_has_its_color_and_pales_at_the_horizon() {
    let Some(gpu) = Gpu::for_test() else { return };
    let image = draw(&gpu, &with(stage([]), |it| it.sky = [0.2, 0.4, 0.8, 1.0]));
    for high in [at(&image, 0.0, 3.0), at(&image, 0.0, -3.0)] {
        assert!(high.into_iter().zip([51, 102, 204]).all(|(seen, wanted)| seen.abs_diff(wanted) < 12), "{high:?}");
    }
    assert!(at(&image, 0.0, 0.0)[0] > 100);
}

#[test]
fn fog_blends_things_into_the_sky_and_hides_them_at_its_reach() {
    let Some(gpu) = Gpu::for_test() else { return };
    let foggy =
        |items: Vec<Item>, fog| draw(&gpu, &with(stage(items), |it| (it.sky, it.fog) = ([0.2, 0.4, 0.8, 1.0], fog)));
    let mut ember = ball([0.0, 3.0, -16.0], RED);
    ember.material.glow = RED;
    let far = vec![ember, ball([0.0, -3.0, -16.0], [1.0, 0.0, 0.0, 0.5])];
    assert_eq!(differences(&foggy(far.clone(), 0.5), &foggy(vec![], 0.5)), 0);
    assert!(differences(&foggy(far, 0.25), &foggy(vec![], 0.25)) > 20);
    let blues = [0.0, 0.1, 1.0].map(|fog| at(&foggy(vec![wall(RED)], fog), 0.0, 0.0)[2]);
    assert!(blues[1] < blues[0] + 15 && blues[2] > blues[0] + 80, "{blues:?}");
}

#[test]
fn edges_are_smoothed() {
    let Some(gpu) = Gpu::for_test() else { return };
    let tile = item(Shape::Box { size: DVec3::new(4.0, 4.0, 0.0) }, [0.0; 3], WHITE);
    let image = draw(&gpu, &stage([moved(tile, DAffine3::from_rotation_z(0.3))]));
    let full = at(&image, 0.0, 0.0)[0];
    assert!(image.pixels().filter(|pixel| (30..full - 30).contains(&pixel[0])).count() > 80);
}

#[test]
fn the_sun_casts_shadows_even_from_out_of_view() {
    let Some(gpu) = Gpu::for_test() else { return };
    let lit = |shadows| {
        let sun = Light { shadows, ..light(LightKind::Sun, [0.0; 3], DVec3::new(1.0, 0.0, -1.0), WHITE) };
        draw(&gpu, &with(stage([wall(WHITE), ball([-8.0, 2.0, 10.0], RED)]), |it| it.lights = vec![sun]))
    };
    let (with, without) = (lit(true), lit(false));
    assert!(at(&with, 2.0, 2.0)[1] + 60 < at(&without, 2.0, 2.0)[1]);
    // The shadow is an ellipse of about 444 pixels, and the wall doesn't shade itself.
    assert!((400..520).contains(&differences(&with, &without)));
}

#[test]
fn lamps_and_spots_light_only_what_they_reach() {
    let Some(gpu) = Gpu::for_test() else { return };
    let lamp = Light { range: 3.0, ..light(LightKind::Lamp, [-3.0, 0.0, 1.0], DVec3::NEG_Z, RED) };
    // So close, a spot of full brightness would pale its colour.
    let spot = Light { brightness: 0.4, ..light(LightKind::Spot(40.0), [3.0, 0.0, 3.0], DVec3::NEG_Z, BLUE) };
    let image = draw(&gpu, &with(stage([wall(WHITE)]), |it| (it.ambient, it.lights) = (0.0, vec![lamp, spot])));
    assert!(matches!(at(&image, -3.0, 0.0), [200..=255, ..30, ..30]));
    assert!(matches!(at(&image, 3.0, 0.0), [..90, ..90, 200..=255]));
    assert_eq!([at(&image, 0.5, 0.0), at(&image, 3.0, 1.3)], [[0; 3]; 2]);
}

#[test]
fn a_glow_shows_in_the_dark_and_spreads_unless_hidden() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut ember = ball([0.0; 3], WHITE);
    ember.material.glow = RED;
    let off = Light { brightness: 0.0, ..light(LightKind::Sun, [0.0; 3], DVec3::NEG_Y, WHITE) };
    let dark = |items: Vec<Item>| draw(&gpu, &with(stage(items), |it| (it.ambient, it.lights) = (0.0, vec![off])));
    let image = dark(vec![ember.clone()]);
    assert!(matches!(at(&image, 0.0, 0.0), [230..=255, ..30, ..30]));
    assert!(at(&image, 1.15, 0.0)[0] > 20 && at(&image, 3.0, 0.0)[0] == 0);
    assert!(dark(vec![ember, ball([0.0, 0.0, 2.5], WHITE)]).pixels().all(|pixel| pixel[0] == 0));
}

#[test]
fn clear_things_blend_from_back_to_front_in_any_order() {
    let Some(gpu) = Gpu::for_test() else { return };
    let (near, far) = (ball([0.0, 0.0, 1.0], [1.0, 0.0, 0.0, 0.4]), ball([0.0, 0.0, -2.0], [0.0, 0.0, 1.0, 0.4]));
    let image = draw(&gpu, &stage([near.clone(), far.clone()]));
    assert_eq!(differences(&image, &draw(&gpu, &stage([far, near]))), 0);
    let [red, _, blue] = at(&image, 0.0, 0.0);
    assert!(red > blue && blue > 40, "{red} {blue}");
}

#[test]
fn scaling_a_shape_looks_like_sizing_it_even_when_mirrored() {
    let Some(gpu) = Gpu::for_test() else { return };
    let cone = |radius, height, scale: [f64; 3]| {
        let transform = DAffine3::from_rotation_x(0.5) * DAffine3::from_scale(scale.into());
        draw(&gpu, &stage([moved(item(Shape::Cone { radius, height }, [0.0; 3], WHITE), transform)]))
    };
    let sized = cone(3.0, 1.0, [1.0; 3]);
    assert_eq!(differences(&sized, &cone(1.0, 2.0, [3.0, 0.5, -3.0])), 0);
    // So flat a cone faces nearly up, and is as bright as a floor that is tilted like it.
    assert!(at(&sized, 0.0, 0.0)[0] > 225, "{:?}", at(&sized, 0.0, 0.0));
}

#[test]
fn a_scene_far_from_the_origin_looks_the_same() {
    let Some(gpu) = Gpu::for_test() else { return };
    let far = Viewpoint { position: FRONT.position + DVec3::X * 1e9, ..FRONT };
    let moved = draw(&gpu, &with(stage([ball([1e9 + 1.0, 0.0, 0.0], RED)]), |it| it.viewpoint = far));
    assert_eq!(differences(&moved, &draw(&gpu, &stage([ball([1.0, 0.0, 0.0], RED)]))), 0);
}

#[test]
fn odd_sizes_leave_the_rest_of_the_picture_alone() {
    let Some(gpu) = Gpu::for_test() else { return };
    let odd = [0.0, 1e-300, 1e300, f64::NAN].into_iter().flat_map(|size| Shape::samples(size, size));
    let items: Vec<_> = odd.map(|shape| item(shape, [2.0, 0.0, 0.0], BLUE)).chain([ball([0.0; 3], RED)]).collect();
    assert_eq!(differences(&draw(&gpu, &stage(items)), &draw(&gpu, &stage([ball([0.0; 3], RED)]))), 0);
}

#[test]
fn a_size_that_the_gpu_cannot_draw_is_refused() {
    let Some(gpu) = Gpu::for_test() else { return };
    for size in [(0, 10), (10, gpu.longest_side() + 1), (u32::MAX, u32::MAX)] {
        let message = capture(&gpu, size, |_| ()).unwrap_err();
        assert!(message.attribute("help").unwrap().contains(&gpu.longest_side().to_string()));
    }
}
