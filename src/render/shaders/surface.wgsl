// What a piece's surface is like at one point. `models.rs` has the same layout.

override HAS_COLOR_MAP = false;
override HAS_EMISSION_MAP = false;
override HAS_METAL_ROUGH_MAP = false;
override HAS_NORMAL_MAP = false;
override HAS_OCCLUSION_MAP = false;
override IS_CUT = false;
override IS_BLENDED = false;
override IS_UNLIT = false;
override IS_DOUBLE_SIDED = false;

struct Factors {
    color: vec4f,
    emission: vec3f,
    cut: f32,
    metal_rough: vec2f,
}

@group(2) @binding(0) var<uniform> factors: Factors;
@group(2) @binding(1) var color_map: texture_2d<f32>;
@group(2) @binding(2) var color_sampler: sampler;
@group(2) @binding(3) var emission_map: texture_2d<f32>;
@group(2) @binding(4) var emission_sampler: sampler;
@group(2) @binding(5) var metal_rough_map: texture_2d<f32>;
@group(2) @binding(6) var metal_rough_sampler: sampler;
@group(2) @binding(7) var normal_map: texture_2d<f32>;
@group(2) @binding(8) var normal_sampler: sampler;
@group(2) @binding(9) var occlusion_map: texture_2d<f32>;
@group(2) @binding(10) var occlusion_sampler: sampler;

fn base_color(uv: vec2f) -> vec4f {
    if HAS_COLOR_MAP {
        return factors.color * textureSample(color_map, color_sampler, uv);
    }
    return factors.color;
}

fn emission(uv: vec2f) -> vec3f {
    if HAS_EMISSION_MAP {
        return factors.emission * textureSample(emission_map, emission_sampler, uv).rgb;
    }
    return factors.emission;
}

fn metal_rough(uv: vec2f) -> vec2f {
    if HAS_METAL_ROUGH_MAP {
        return factors.metal_rough * textureSample(metal_rough_map, metal_rough_sampler, uv).bg;
    }
    return factors.metal_rough;
}

fn openness(uv: vec2f) -> f32 {
    if HAS_OCCLUSION_MAP {
        return textureSample(occlusion_map, occlusion_sampler, uv).r;
    }
    return 1.0;
}

// No tangents are stored. The ways in which the texture runs come from how it and the position change between pixels.
fn bent(normal: vec3f, position: vec3f, uv: vec2f) -> vec3f {
    if HAS_NORMAL_MAP {
        let bend = textureSample(normal_map, normal_sampler, uv).xyz * 2.0 - 1.0;
        let steps = mat2x3f(dpdx(position), dpdy(position));
        let across = dpdx(uv);
        let down = dpdy(uv);
        let hand = sign(across.x * down.y - down.x * across.y);
        let right = steps * vec2f(down.y, -across.y) * hand;
        let up = steps * vec2f(down.x, -across.x) * hand;
        let ways = mat3x3f(unit(right - normal * dot(normal, right)), unit(up - normal * dot(normal, up)), normal);
        return unit(ways * bend);
    }
    return normal;
}

// Zero stays zero.
fn unit(way: vec3f) -> vec3f {
    return way * inverseSqrt(max(dot(way, way), 1e-36));
}
