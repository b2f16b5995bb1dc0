// One triangle that covers the target, infinitely far away.

struct Screen {
    @builtin(position) pixel: vec4f,
    // From 0 to 1, from the top left.
    @location(0) point: vec2f,
}

@vertex
fn cover_screen(@builtin(vertex_index) index: u32) -> Screen {
    let point = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Screen(vec4f(point.x * 2.0 - 1.0, 1.0 - point.y * 2.0, 0.0, 1.0), point);
}

// Less than one step of eight-bit colour, in a fine pattern that hides the bands in gradients.
fn dither(pixel: vec2f) -> f32 {
    return (noise(pixel) - 0.5) * (0.9 / 255.0);
}

// From 0 to 1, and far from that of each neighbour.
fn noise(pixel: vec2f) -> f32 {
    return fract(dot(pixel, vec2f(0.7548777, 0.5698403)));
}
