// What is the same for a whole frame. `frame.rs` has the same layout, and says what each part is.

struct Frame {
    eyes: array<Eye, 2>,
    origin: Origin,
    to_sun: mat4x4f,
    cascades: array<Cascade, 4>,
    forward: vec3f,
    fog: f32,
    haze: vec4f,
    sky: vec4f,
    zenith: vec4f,
    sky_light: vec3f,
    fade: f32,
    light_count: u32,
    cascade_count: u32,
    pixel: vec2f,
    lights: array<Light, 32>,
}

struct Eye {
    projection: mat4x4f,
    rays: mat3x3f,
    position: vec3f,
}

struct Cascade {
    center: vec2f,
    side: f32,
    end: f32,
}

struct Light {
    position: vec3f,
    range: f32,
    color: vec3f,
    inner: f32,
    direction: vec3f,
    outer: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var shadow_map: texture_depth_2d_array;
@group(0) @binding(2) var shadow_sampler: sampler_comparison;
