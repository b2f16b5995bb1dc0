// Flat pictures in the scene. No light, fog or tone mapping changes them.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

@vertex
fn place_sheet(corner: Corner, @location(0) center: vec3f, @location(1) right: vec3f, @location(2) up: vec3f) -> Screen {
    return sheet_corner(corner, center, right, up);
}

@vertex
fn place_sheet_on_top(corner: Corner, @location(0) center: vec3f, @location(1) right: vec3f, @location(2) up: vec3f) -> Screen {
    let screen = sheet_corner(corner, center, right, up);
    return Screen(on_top(screen.pixel), screen.point);
}

fn sheet_corner(corner: Corner, center: vec3f, right: vec3f, up: vec3f) -> Screen {
    let point = vec2f(f32((0x1Au >> corner.index) & 1u), f32((0x34u >> corner.index) & 1u));
    var pixel = frame.eyes[eye_of(corner)].projection * vec4f(center + right * (point.x - 0.5) + up * (0.5 - point.y), 1.0);
    // A little nearer, so that a sheet which lies on a wall shows.
    pixel.z *= 1.0002;
    return Screen(pixel, point);
}

// At the depth of what is 0.3 m from the eyes. `z` is the distance of the near plane.
fn on_top(pixel: vec4f) -> vec4f {
    return vec4f(pixel.xy, pixel.z * pixel.w / 0.3, pixel.w);
}

@fragment
fn sheet(screen: Screen) -> @location(0) vec4f {
    return textureSample(picture, picture_sampler, screen.point);
}
