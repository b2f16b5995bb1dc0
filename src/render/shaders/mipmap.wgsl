// Makes a picture of half the size. Each sample falls on one pixel, or between two where a side is odd.

@group(0) @binding(0) var blending: sampler;
@group(0) @binding(1) var larger: texture_2d<f32>;

@fragment
fn halve_amounts(screen: Screen) -> @location(0) vec4f {
    return four(screen.point) * vec4f(0.25);
}

// The colour of a hole is arbitrary, and mustn't seep into its rim.
@fragment
fn halve_colors(screen: Screen) -> @location(0) vec4f {
    let pixels = four(screen.point);
    let alphas = transpose(pixels)[3];
    let weights = alphas + 0.002;
    return vec4f((pixels * weights).rgb / dot(weights, vec4f(1.0)), dot(alphas, vec4f(0.25)));
}

fn four(point: vec2f) -> mat4x4f {
    let step = vec2f(dpdx(point.x), dpdy(point.y)) / 4.0;
    let other = vec2f(step.x, -step.y);
    return mat4x4f(at(point - step), at(point + step), at(point - other), at(point + other));
}

fn at(point: vec2f) -> vec4f {
    return textureSampleLevel(larger, blending, point, 0.0);
}
