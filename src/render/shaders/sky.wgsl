// The sky, the fog that blends things into it, and the veil that fades the view to black.

struct Sky {
    @builtin(position) pixel: vec4f,
    @location(0) ray: vec3f,
}

// Two triangles that end at the edges. Of one that has to be clipped, Mesa 22's software driver draws both views in one eye.
@vertex
fn place_sky(corner: Corner) -> Sky {
    let point = vec2f(f32((0x1Au >> corner.index) & 1u), f32((0x34u >> corner.index) & 1u)) * 2.0 - 1.0;
    return Sky(vec4f(point, 0.0, 1.0), frame.eyes[eye_of(corner)].rays * vec3f(point, 1.0));
}

@fragment
fn sky(at: Sky) -> @location(0) vec4f {
    return vec4f(sky_color(normalize(at.ray).y) + dither(at.pixel.xy), 1.0);
}

@fragment
fn veil() -> @location(0) vec4f {
    return vec4f(0.0, 0.0, 0.0, frame.fade);
}

// In sRGB. A view from above shows only the lower half, so that has the sky's colour too.
fn sky_color(height: f32) -> vec3f {
    let away = height * height;
    return mix(mix(frame.haze.rgb, frame.sky.rgb, away / (away + 0.03)), frame.zenith.rgb, smoothstep(0.1, 1.0, away));
}

// How much of something shows through the fog: nearly all of what is close, and nothing past the fog's reach.
fn clearness_at(distance: f32) -> f32 {
    let gone = min(distance * frame.fog, 1.0);
    let left = (1.0 - gone) * (1.0 - gone);
    return left * (1.0 + gone * 1.2);
}
