// Flat pictures in the scene. No light, fog or tone mapping changes them.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

@vertex
fn place_sheet(corner: Corner, @location(0) center: vec3f, @location(1) right: vec3f, @location(2) up: vec3f) -> Screen {
    let point = vec2f(f32((0x1Au >> corner.index) & 1u), f32((0x34u >> corner.index) & 1u));
    var pixel = frame.eyes[eye_of(corner)].projection * vec4f(center + right * (point.x - 0.5) + up * (0.5 - point.y), 1.0);
    // A little nearer, so that a sheet which lies on a wall shows.
    pixel.z *= 1.0002;
    return Screen(pixel, point);
}

@fragment
fn sheet(screen: Screen) -> @location(0) vec4f {
    return textureSample(picture, picture_sampler, screen.point);
}
