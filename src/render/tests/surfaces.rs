//! What each part of a model's surface and pose makes of the picture.

use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3};

use super::*;
use crate::geometry::{
    Alpha, Image, Influence, Mesh, Model, Morph, Pose, Skeleton, Surface, Texture, Topology, Vertex, Wrap,
};

/// From -4 to 4 in X and Y, facing +Z, with a texture's whole picture upright on it.
pub fn square() -> Mesh {
    let vertex = |(u, v): (f32, f32)| Vertex {
        position: Vec3::new(u * 8.0 - 4.0, 4.0 - v * 8.0, 0.0),
        normal: Vec3::Z,
        uv: Vec2::new(u, v),
        color: [255; 4],
    };
    let vertices = [(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)].map(vertex).into();
    Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], ..Mesh::default() }
}

pub fn modelled(parts: Vec<(Mesh, Surface)>, rest: Pose) -> Item {
    let skeleton = Skeleton { rest, ..Skeleton::default() };
    let mut item = Item { model: Arc::new(Model::new(parts, skeleton)), ..ball([0.0; 3], WHITE) };
    item.material.rough = None;
    item
}

pub fn covered(surface: Surface) -> Item {
    modelled(vec![(square(), surface)], Pose::default())
}

/// Its left half and its right half.
pub fn halves(left: [u8; 4], right: [u8; 4]) -> Option<Texture> {
    texture(Image::from_fn(16, 16, |x, _| if x < 8 { left } else { right }.into()))
}

fn texture(image: Image) -> Option<Texture> {
    Some(Texture { image: Arc::new(image), wrap: [Wrap::Clamp; 2], is_pixelated: false })
}

fn unlit(color_texture: Option<Texture>) -> Surface {
    Surface { color_texture, is_unlit: true, ..Surface::default() }
}

fn sun(direction: [f64; 3]) -> Vec<Light> {
    vec![light(LightKind::Sun, [0.0; 3], direction.into(), WHITE)]
}

/// The pixels in the middle of the square's left half and right half.
fn sides(image: &RgbImage) -> [[u8; 3]; 2] {
    [at(image, -2.0, 0.0), at(image, 2.0, 0.0)]
}

#[test]
fn an_unlit_texture_shows_upright_in_its_own_colors() {
    let Some(gpu) = Gpu::for_test() else { return };
    let colors = [[255, 255, 255], [200, 30, 90], [10, 128, 250], [60, 60, 0]];
    let image = Image::from_fn(16, 16, |x, y| {
        let [r, g, b] = colors[(x / 8 + y / 8 * 2) as usize];
        [r, g, b, 255].into()
    });
    let image = draw(&gpu, &stage([covered(unlit(texture(image)))]));
    let seen = [(-2.0, 2.0), (2.0, 2.0), (-2.0, -2.0), (2.0, -2.0)].map(|(x, y)| at(&image, x, y));
    assert!(seen.iter().zip(colors).all(|(&seen, wanted)| is_near(seen, wanted, 1)), "{seen:?}");
}

#[test]
fn the_colors_of_vertices_surface_and_object_multiply() {
    let Some(gpu) = Gpu::for_test() else { return };
    let mut mesh = square();
    mesh.vertices.iter_mut().for_each(|vertex| vertex.color = [100, 255, 255, 255]);
    let mut item = modelled(vec![(mesh, Surface { color: [1.0, 0.5, 1.0, 1.0], ..unlit(None) })], Pose::default());
    item.material.color = [1.0, 1.0, 0.2, 1.0];
    assert!(is_near(at(&draw(&gpu, &stage([item])), 0.0, 0.0), [100, 188, 51], 1));
}

#[test]
fn a_fine_pattern_keeps_its_brightness_from_afar() {
    let Some(gpu) = Gpu::for_test() else { return };
    for side in [1024, 999] {
        let checks = Image::from_fn(side, side, |x, y| if (x + y) % 2 == 0 { [255; 4] } else { [0, 0, 0, 255] }.into());
        let image = draw(&gpu, &stage([covered(unlit(texture(checks)))]));
        // Half of the light is 188 in sRGB, not 128.
        assert!((-30..30).all(|x| is_near(at(&image, f64::from(x) / 10.0, 1.0), [188; 3], 5)), "{side}");
    }
}

#[test]
fn a_texture_repeats_mirrors_or_clamps_and_may_be_pixelated() {
    let Some(gpu) = Gpu::for_test() else { return };
    let reds = |wrap, is_pixelated| {
        let mut mesh = square();
        mesh.vertices.iter_mut().for_each(|vertex| vertex.uv.x *= 2.0);
        let image = Arc::new(Image::from_fn(2, 1, |x, _| [255 * x as u8, 0, 0, 255].into()));
        let surface = unlit(Some(Texture { image, wrap: [wrap, Wrap::Clamp], is_pixelated }));
        let image = draw(&gpu, &stage([modelled(vec![(mesh, surface)], Pose::default())]));
        [-2.3, -1.7, 1.0, 3.0].map(|x| at(&image, x, 0.0)[0])
    };
    assert_eq!(reds(Wrap::Repeat, true), [0, 255, 0, 255]);
    assert_eq!(reds(Wrap::Mirror, true), [0, 255, 255, 0]);
    assert_eq!(reds(Wrap::Clamp, true), [0, 255, 255, 255]);
    assert!(matches!(reds(Wrap::Clamp, false), [100..230, 100..230, 255, 255]));
}

#[test]
fn a_texture_that_is_too_large_for_the_gpu_is_scaled_down() {
    let Some(gpu) = Gpu::for_test() else { return };
    let width = gpu.longest_side() * 2 + 2;
    let long = Image::from_fn(width, 1, |x, _| if x < width / 2 { [255, 0, 0, 255] } else { [0, 0, 255, 255] }.into());
    assert_eq!(sides(&draw(&gpu, &stage([covered(unlit(texture(long)))]))), [[255, 0, 0], [0, 0, 255]]);
}

#[test]
fn a_normal_map_tilts_the_surface_right_and_up_also_when_mirrored() {
    let Some(gpu) = Gpu::for_test() else { return };
    let surface = Surface {
        normal_texture: halves([218, 128, 218, 255], [128, 218, 218, 255]),
        rough: 1.0,
        ..Surface::default()
    };
    let lit = |direction, mirror: f64| {
        let item = moved(covered(surface.clone()), DAffine3::from_scale(DVec3::new(mirror, 1.0, 1.0)));
        sides(&draw(&gpu, &with(stage([item]), |it| (it.ambient, it.lights) = (0.0, sun(direction))))).map(|it| it[0])
    };
    assert!(matches!(lit([-1.0, 0.0, -1.0], 1.0), [220..=240, 160..180]), "from the right");
    assert!(matches!(lit([0.0, -1.0, -1.0], 1.0), [160..180, 220..=240]), "from above");
    assert!(matches!(lit([1.0, 0.0, -1.0], -1.0), [160..180, 220..=240]), "mirrored, from the left");
}

#[test]
fn occlusion_keeps_off_the_sky_and_emission_shows_in_the_dark() {
    let Some(gpu) = Gpu::for_test() else { return };
    let dim = |surface, ambient| {
        draw(&gpu, &with(stage([covered(surface)]), |it| (it.ambient, it.lights) = (ambient, sun([0.0, 0.0, 1.0]))))
    };
    let shut = dim(Surface { occlusion_texture: halves([0, 255, 255, 255], [255; 4]), ..Surface::default() }, 1.0);
    assert!(matches!(sides(&shut), [[0, 0, 0], [90..=255, ..]]));
    let emission_texture = halves([0, 0, 0, 255], [255; 4]);
    let shining = dim(Surface { emission: [0.0, 1.0, 0.0], emission_texture, ..Surface::default() }, 0.0);
    assert!(matches!(sides(&shining), [[0, 0, 0], [..20, 235..=255, ..20]]), "{:?}", sides(&shining));
    assert!(at(&shining, 4.15, 0.0)[1] > 15, "it has a halo");
}

#[test]
fn metal_mirrors_its_surroundings_whether_a_map_or_the_object_asks() {
    let Some(gpu) = Gpu::for_test() else { return };
    let surface =
        Surface { metal: 1.0, metal_rough_texture: halves([0, 40, 0, 255], [0, 40, 255, 255]), ..Surface::default() };
    let contrasts = |metal| {
        let mut item = covered(surface.clone());
        item.material.metal = metal;
        let image = draw(&gpu, &with(stage([item]), |it| it.lights = sun([0.0, 0.0, 1.0])));
        [-2.0, 2.0].map(|x| at(&image, x, 0.7)[2].abs_diff(at(&image, x, -0.7)[2]) > 50)
    };
    assert_eq!([None, Some(1.0), Some(0.0)].map(contrasts), [[false, true], [true; 2], [false; 2]]);
}

#[test]
fn only_a_double_sided_surface_shows_from_behind_and_it_is_lit_there() {
    let Some(gpu) = Gpu::for_test() else { return };
    let seen = |is_double_sided, scale: [f64; 3]| {
        let item =
            moved(covered(Surface { is_double_sided, ..Surface::default() }), DAffine3::from_scale(scale.into()));
        at(&draw(&gpu, &stage([item])), 1.0, 1.0)
    };
    let front = seen(false, [1.0; 3]);
    assert!(front[0] > 150 && seen(false, [-1.0, 1.0, 1.0]) == front);
    for turned in [[-1.0, 1.0, -1.0], [1.0, 1.0, -1.0]] {
        assert_eq!([seen(false, turned), seen(true, turned)], [[0; 3], front]);
    }
}

#[test]
fn alpha_is_ignored_cuts_holes_in_shadows_too_or_blends() {
    let Some(gpu) = Gpu::for_test() else { return };
    let red = |alpha| covered(Surface { alpha, ..unlit(halves([255, 0, 0, 64], [255, 0, 0, 192])) });
    let reds = |alpha| sides(&draw(&gpu, &stage([red(alpha)]))).map(|it| it[0]);
    assert_eq!([Alpha::Ignored, Alpha::Cut(0.5), Alpha::Blended].map(reds), [[255, 255], [0, 255], [64, 192]]);

    let behind_the_eye = moved(red(Alpha::Cut(0.5)), DAffine3::from_translation(DVec3::Z * 6.0));
    let shaded = with(stage([wall(WHITE), behind_the_eye]), |it| it.lights = sun([0.0, 0.0, -1.0]));
    assert!(matches!(sides(&draw(&gpu, &shaded)), [[220..=255, ..], [..150, ..]]));
}

#[test]
fn an_objects_texture_replaces_the_models_and_keeps_its_holes() {
    let Some(gpu) = Gpu::for_test() else { return };
    let own = covered(Surface { color: RED, ..unlit(halves([9; 4], [9; 4])) });
    let seen = |left| {
        let mut item = own.clone();
        item.material.texture = halves(left, [0, 0, 255, 255]).map(|texture| texture.image);
        sides(&draw(&gpu, &stage([item])))
    };
    assert_eq!([255, 100, 0].map(|alpha| seen([0, 255, 0, alpha])), [255, 100, 0].map(|it| [[0, it, 0], [0, 0, 255]]));
}

#[test]
fn lines_and_points_show_unless_scaled_to_nothing() {
    let Some(gpu) = Gpu::for_test() else { return };
    let shown = |topology, scale| {
        let item =
            modelled(vec![(Mesh { topology, indices: vec![0, 1], ..square() }, Surface::default())], Pose::default());
        let image = draw(&gpu, &stage([moved(item, DAffine3::from_scale(DVec3::splat(scale)))]));
        image.pixels().map(|pixel| f64::from(pixel[0]) / 255.0).sum::<f64>().round() as u32
    };
    assert!((75..=85).contains(&shown(Topology::Lines, 1.0)));
    assert_eq!([shown(Topology::Points, 1.0), shown(Topology::Points, 0.0)], [32, 0]);
}

#[test]
fn joints_and_morphs_move_a_model_and_its_shadow_also_between_ticks() {
    let Some(gpu) = Gpu::for_test() else { return };
    let pose = |morph: f32, shift: f32| Pose {
        joints: vec![Affine3A::IDENTITY, Affine3A::from_translation(Vec3::X * shift) * Affine3A::from_rotation_y(0.4)],
        morphs: vec![0.0, morph],
    };
    let mut mesh = square();
    mesh.vertices.iter_mut().for_each(|vertex| vertex.position = vertex.position / 2.0 + Vec3::Z);
    mesh.influences = vec![Influence { joints: [0, 1, 0, 1], weights: [0.0, 0.25, 0.0, 0.75] }; 4];
    let positions = vec![Vec3::ZERO, Vec3::Y, Vec3::NEG_Y, Vec3::ZERO];
    mesh.morphs = vec![Morph { weight: 1, positions, normals: vec![Vec3::ZERO; 4] }];
    let lit = |item| with(stage([wall(WHITE), item]), |it| it.lights = sun([1.0, -1.0, -1.0]));
    let baked = |pose: &Pose| {
        let place =
            |(vertex, position)| Vertex { position, normal: pose.joints[1].transform_vector3(Vec3::Z), ..vertex };
        let vertices = square().vertices.into_iter().zip(mesh.positions(pose)).map(place).collect();
        draw(&gpu, &lit(modelled(vec![(Mesh { vertices, ..square() }, Surface::default())], Pose::default())))
    };
    let mut item = modelled(vec![(mesh.clone(), Surface::default())], pose(0.0, 0.0));
    let at_rest = draw(&gpu, &lit(item.clone()));
    assert!(differences(&at_rest, &baked(&pose(0.0, 0.0))) < 10);

    (item.earlier_pose, item.pose) = (Some(Arc::new(pose(0.5, -2.0))), Some(Arc::new(pose(1.5, 0.0))));
    let halfway = Screen::new(&gpu).show(&mut lit(item), 0.5, &[]);
    assert!(differences(&halfway, &baked(&pose(1.0, -1.0))) < 10 && differences(&halfway, &at_rest) > 300);
}
