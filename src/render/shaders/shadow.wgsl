// The depth of the scene as the sun sees it.

struct Sun {
    projection: mat4x4f,
    origin: Origin,
}

struct Caster {
    @builtin(position) pixel: vec4f,
    @location(0) uv: vec2f,
    @location(1) alpha: f32,
}

@group(0) @binding(0) var<uniform> sun: Sun;

@vertex
fn cast_shadow(vertex: Vertex, @builtin(vertex_index) index: u32) -> Caster {
    return Caster(sun.projection * vec4f(placed(vertex, index, sun.origin).position, 1.0), vertex.uv, vertex.color.a);
}

@fragment
fn cut_shadow(caster: Caster) {
    if base_color(caster.uv).a * caster.alpha < factors.cut {
        discard;
    }
}
