//! What the shaders know of a frame: the view, the sky and the lights. `shaders/frame.wgsl` has the same layout.

use bytemuck::{Pod, Zeroable};
use glam::{DMat4, DVec3, Vec3, Vec3A};

use super::cascade::{Cascades, MOST_CASCADES};
use super::instances::split;
use super::view::View;
use crate::program::ObjectId;
use crate::world::{Light, LightKind, Stage};

/// With more in view, the suns and then the nearest shine.
const MOST_LIGHTS: usize = 32;

/// With the sky's light, this shows a surface that faces up in about its own colour.
const SUN_STRENGTH: f32 = 0.8;
const SKY_STRENGTH: f32 = 0.5;
const LAMP_STRENGTH: f32 = 2.5;

/// A `fog` of 1 hides what is this many metres away.
const FOG_REACH: f32 = 10.0;

/// From the front left, so that the three sides of a box differ when seen from the front right.
const DAYLIGHT: Light = Light {
    object: ObjectId::NONE,
    kind: LightKind::Sun,
    position: DVec3::ZERO,
    range: 0.0,
    direction: DVec3::new(0.55, -0.85, -0.5),
    color: [1.0, 0.98, 0.94, 1.0],
    brightness: 1.0,
    shadows: true,
};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Frame {
    eyes: [GpuEye; 2],
    origin: Origin,
    to_sun: [f32; 16],
    /// The last one also fills the slots that are left.
    cascades: [[f32; 4]; MOST_CASCADES],
    forward: [f32; 3],
    /// One over the distance at which the fog hides everything.
    fog: f32,
    /// In sRGB: at the horizon, a little way from it, and straight up.
    sky: [[f32; 4]; 3],
    sky_light: [f32; 3],
    /// From 0 for a clear view to 1 for a black one.
    pub fade: f32,
    light_count: u32,
    cascade_count: u32,
    /// The width and height of a pixel in clip space.
    pixel: [f32; 2],
    lights: [GpuLight; MOST_LIGHTS],
}

/// What the frame's places are relative to, as a coarse and a fine part.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Origin([[f32; 4]; 2]);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct GpuEye {
    projection: [f32; 16],
    rays: [[f32; 4]; 3],
    position: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct GpuLight {
    position: [f32; 3],
    /// 0 for a sun.
    range: f32,
    color: [f32; 3],
    /// Cosines of the angles at which a spot starts to fade and is dark.
    inner: f32,
    direction: [f32; 3],
    outer: f32,
}

impl Frame {
    pub fn new(stage: &Stage, view: &View, size: (u32, u32), lights: &[Light], cascades: &Cascades) -> Self {
        let sky = Vec3::from_slice(&stage.sky).clamp(Vec3::ZERO, Vec3::ONE);
        let fog = stage.fog.min(1e6);
        let mut frame = Frame {
            origin: Origin::new(view.origin),
            to_sun: DMat4::from(cascades.to_sun()).as_mat4().to_cols_array(),
            forward: view.forward.as_vec3().into(),
            fog: fog / FOG_REACH,
            sky: sky_colors(sky, fog).map(|color| color.extend(1.0).into()),
            sky_light: (sky_light(sky) * stage.ambient.clamp(0.0, 1e3)).into(),
            fade: stage.fade.clamp(0.0, 1.0),
            light_count: lights.len() as u32,
            cascade_count: cascades.squares.len() as u32,
            pixel: [size.0, size.1].map(|pixels| 2.0 / pixels as f32),
            ..Zeroable::zeroed()
        };
        for (slot, eye) in frame.eyes.iter_mut().zip(&view.eyes) {
            *slot = GpuEye {
                projection: eye.projection(view.origin).as_mat4().to_cols_array(),
                rays: eye.rays().map(|ray| ray.as_vec3().extend(0.0).into()),
                position: view.relative(eye.position).extend(1.0).into(),
            };
        }
        for (slot, cascade) in cascades.squares.iter().enumerate() {
            let values = [cascade.center.x, cascade.center.y, cascade.side, cascade.end];
            frame.cascades[slot..].fill(values.map(|value| value as f32));
        }
        for (slot, light) in frame.lights.iter_mut().zip(lights) {
            *slot = gpu_light(*light, view.origin);
        }
        frame
    }
}

impl Origin {
    pub fn new(place: DVec3) -> Self {
        Self(split(place).map(|part| part.extend(0.0).into()))
    }
}

/// The lights that reach into the view, with the sun that casts shadows first.
pub fn lights(stage: &Stage, blend: f64, view: &View) -> Vec<Light> {
    if stage.lights.is_empty() {
        return vec![DAYLIGHT];
    }
    let rank = |light: Light| match light.kind {
        LightKind::Sun => Some(if light.shadows { -2.0 } else { -1.0 }),
        LightKind::Lamp | LightKind::Spot(_) => {
            let center = view.relative(light.position);
            (light.range > 0.0 && view.may_see(center, Vec3A::splat(light.range))).then(|| center.length())
        }
    };
    let shining = stage.lights_at(blend).filter(|light| light.brightness > 0.0);
    let mut ranked: Vec<_> = shining.filter_map(|light| Some((rank(light)?, light))).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().take(MOST_LIGHTS).map(|(_, light)| light).collect()
}

/// The way that the light which casts shadows travels.
pub fn shadow_direction(lights: &[Light]) -> Option<DVec3> {
    lights.first().filter(|light| light.kind == LightKind::Sun && light.shadows)?.direction.try_normalize()
}

fn gpu_light(Light { kind, position, direction, color, brightness, range, .. }: Light, eye: DVec3) -> GpuLight {
    let everywhere = (-1.0, -2.0);
    let (position, strength, range, (inner, outer)) = match kind {
        LightKind::Sun => (eye, SUN_STRENGTH, 0.0, everywhere),
        LightKind::Lamp => (position, LAMP_STRENGTH, range, everywhere),
        LightKind::Spot(angle) => {
            let half = angle.clamp(0.5, 360.0).to_radians() / 2.0;
            (position, LAMP_STRENGTH * 3.0, range, ((half * 0.7).cos(), half.cos()))
        }
    };
    GpuLight {
        position: (position - eye).as_vec3().into(),
        range,
        color: (linear(Vec3::from_slice(&color)) * (strength * brightness).min(1e6)).into(),
        inner,
        direction: direction.normalize_or_zero().as_vec3().into(),
        outer,
    }
}

/// Palest at the horizon. Fog spreads that paleness over the whole sky, and greys it.
fn sky_colors(sky: Vec3, fog: f32) -> [Vec3; 3] {
    let level = sky.max_element();
    let haze = sky.lerp((sky * 2.0 + level * 0.55).min(Vec3::ONE), 0.45);
    let deep = sky * Vec3::splat(0.86).lerp(sky / level.max(0.01), 0.2);
    let mist = haze.lerp(Vec3::splat(haze.element_sum() / 3.0), 0.45);
    [haze, sky, deep].map(|color| color.lerp(mist, fog / (fog + 0.1)))
}

/// Takes only a hint of the sky's hue, and dims only so far, so that things keep their colours under any sky.
fn sky_light(sky: Vec3) -> Vec3 {
    let level = sky.max_element();
    let hue = linear((sky + 0.1) / (level + 0.1));
    Vec3::ONE.lerp(hue, 0.25) * (0.45 + 0.55 * level) * SKY_STRENGTH
}

/// From sRGB to amounts of light.
pub fn linear(color: Vec3) -> Vec3 {
    let decode = |value: f32| match value {
        ..0.04045 => value / 12.92,
        1.0.. => 1.0,
        _ => ((value + 0.055) / 1.055).powf(2.4),
    };
    color.clamp(Vec3::ZERO, Vec3::ONE).map(decode)
}
