// Looks up the sun's shadow, with a soft edge.

// The share of a cascade's depth over which it fades into the next, as in `cascade.rs`.
const FADE = 0.15;

// From 0 in the shadow to 1 outside it.
fn sunshine(position: vec3f, normal: vec3f, pixel: vec2f) -> f32 {
    // Where two cascades overlap, neighbouring pixels choose differently.
    let depth = dot(position, frame.forward);
    let scattered = depth / (1.0 - FADE / 4.0 * noise(pixel));
    var cascade = frame.cascades[0];
    var layer = 0u;
    if scattered > cascade.end { cascade = frame.cascades[1]; layer = 1u; }
    if scattered > cascade.end { cascade = frame.cascades[2]; layer = 2u; }
    if scattered > cascade.end { cascade = frame.cascades[3]; layer = 3u; }
    layer = min(layer, frame.cascade_count - 1u);

    let texels = f32(textureDimensions(shadow_map).x);
    let texel = cascade.side / texels;
    let turned = (frame.to_sun * vec4f(normal, 0.0)).xyz;
    // A surface mustn't shade itself. It is lifted clear of the texels that one sample blends, and the depth that each
    // sample compares follows its slope.
    let sideways = length(turned.xy);
    let seen = (frame.to_sun * vec4f(position + normal * (0.6 + 1.1 * sideways) * texel, 1.0)).xyz;
    let place = ((seen.xy - cascade.center) / cascade.side * vec2f(1.0, -1.0) + 0.5) * texels - 0.5;
    let unit = length(vec3f(frame.to_sun[0].z, frame.to_sun[1].z, frame.to_sun[2].z));
    let slope = turned.xy * vec2f(1.0, -1.0) * (texel * unit / max(-turned.z / unit, 0.15));

    // A bell over 6 x 6 texels, with the weights 1 3 4 3 1 slid between them, as nine samples that each blend 2 x 2.
    let t = fract(place);
    let weights = array(4.0 - 3.0 * t, vec2f(7.0), 1.0 + 3.0 * t);
    let offsets = array((3.0 - 2.0 * t) / weights[0] - 2.0 - t, (3.0 + t) / 7.0 - t, t / weights[2] + 2.0 - t);
    let across = vec3f(offsets[0].x, offsets[1].x, offsets[2].x);
    let probe = Probe((place + 0.5) / texels, 1.0 / texels, layer, seen.z, slope);
    let rows = row(probe, across, offsets[0].y) * weights[0].y
        + row(probe, across, offsets[1].y) * weights[1].y
        + row(probe, across, offsets[2].y) * weights[2].y;
    let light = dot(rows, vec3f(weights[0].x, weights[1].x, weights[2].x)) / 144.0;

    let reach = saturate((1.0 - depth / frame.cascades[3].end) / FADE);
    return select(mix(1.0, light, reach), 1.0, frame.cascade_count == 0u);
}

struct Probe {
    middle: vec2f,
    texel: f32,
    layer: u32,
    depth: f32,
    // The change of depth for each texel.
    slope: vec2f,
}

fn row(probe: Probe, across: vec3f, down: f32) -> vec3f {
    return vec3f(tap(probe, vec2f(across.x, down)), tap(probe, vec2f(across.y, down)), tap(probe, vec2f(across.z, down)));
}

fn tap(probe: Probe, offset: vec2f) -> f32 {
    // Following the slope away from the sun too would darken the foot of every wall.
    let depth = probe.depth + min(dot(offset, probe.slope), 0.0);
    return textureSampleCompareLevel(shadow_map, shadow_sampler, probe.middle + offset * probe.texel, probe.layer, depth);
}
