// The halo around glowing things. The scene's alpha is 1, less how much each pixel glows.

@group(0) @binding(0) var blending: sampler;
@group(0) @binding(1) var input: texture_2d<f32>;
@group(0) @binding(2) var scene: texture_2d<f32>;

@fragment
fn pick(screen: Screen) -> @location(0) vec4f {
    let step = vec2f(dpdx(screen.point.x), dpdy(screen.point.y)) / 4.0;
    let other = vec2f(step.x, -step.y);
    let sum = glowing(screen.point - step) + glowing(screen.point + step) + glowing(screen.point - other) + glowing(screen.point + other);
    return vec4f(sum / 4.0, 1.0);
}

fn glowing(point: vec2f) -> vec3f {
    let pixel = textureSampleLevel(input, blending, point, 0.0);
    return pixel.rgb * (1.0 - pixel.a);
}

@fragment
fn blur_across(screen: Screen) -> @location(0) vec4f {
    return blurred(screen.point, vec2f(1.0, 0.0));
}

@fragment
fn blur_down(screen: Screen) -> @location(0) vec4f {
    return blurred(screen.point, vec2f(0.0, 1.0));
}

// A bell curve. Each sample falls between two pixels, and so counts for both.
fn blurred(point: vec2f, way: vec2f) -> vec4f {
    let step = way / vec2f(textureDimensions(input));
    var sum = textureSampleLevel(input, blending, point, 0.0);
    var total = 1.0;
    for (var pair = 0; pair < 5; pair++) {
        let distance = 1.5 + 2.0 * f32(pair);
        let weight = 2.0 * exp(-distance * distance / 36.0);
        sum += weight * textureSampleLevel(input, blending, point + step * distance, 0.0);
        sum += weight * textureSampleLevel(input, blending, point - step * distance, 0.0);
        total += 2.0 * weight;
    }
    return sum / total;
}

@fragment
fn add(screen: Screen) -> @location(0) vec4f {
    let pixel = textureLoad(scene, vec2u(screen.pixel.xy), 0);
    let halo = textureSampleLevel(input, blending, screen.point, 0.0).rgb * mix(0.2, 0.9, pixel.a);
    return vec4f(pixel.rgb + halo * (1.0 - pixel.rgb) + dither(screen.pixel.yx), 1.0);
}
