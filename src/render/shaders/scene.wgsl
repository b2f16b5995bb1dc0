// The main pass. It maps tones before samples are blended, so that edges stay smooth against bright light.

struct Fragment {
    @builtin(position) pixel: vec4f,
    // At an edge the middle of the pixel may lie off the triangle, where these would be far out.
    @location(0) @interpolate(perspective, centroid) position: vec3f,
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
    @location(2) @interpolate(perspective, centroid) color: vec4f,
    // Differences between pixels are taken of these two, which needs their middles.
    @location(3) uv: vec2f,
    @location(4) smooth_position: vec3f,
    // With the object's opacity.
    @location(5) @interpolate(flat, either) glow: vec4f,
    @location(6) @interpolate(flat, either) metal_rough: vec2f,
    @location(7) @interpolate(flat, either) eye: u32,
}

// What a fragment shows.
struct Shade {
    // In sRGB.
    color: vec3f,
    // How much of the pixel it covers, and how much of what lies behind it hides there.
    coverage: f32,
    opacity: f32,
    halo: f32,
}

struct CutOut {
    @location(0) color: vec4f,
    @builtin(sample_mask) samples: u32,
}

// In pixels.
const POINT_WIDTH = 4.0;

@vertex
fn place(vertex: Vertex, corner: Corner) -> Fragment {
    let at = placed(vertex, select(corner.index, corner.index / 4u, IS_POINTS), frame.origin);
    var pixel = frame.eyes[eye_of(corner)].projection * vec4f(at.position, 1.0);
    if IS_POINTS {
        let way = vec2f(f32(corner.index & 1u), f32((corner.index >> 1u) & 1u)) - 0.5;
        pixel += vec4f(way * frame.pixel * POINT_WIDTH * pixel.w, 0.0, 0.0);
    }
    let paint = paints[vertex.slot];
    let tint = vec4f(unpack2x16unorm(paint.color.x), unpack2x16unorm(paint.color.y));
    let glow = unpack4x8unorm(paint.glow).rgb;
    let color = vec4f(tint.rgb * decoded(vertex.color.rgb), vertex.color.a);
    let metal_rough = unpack2x16snorm(paint.metal_rough);
    return Fragment(pixel, at.position, at.normal, color, vertex.uv, at.position, vec4f(glow * glow, tint.a), metal_rough, eye_of(corner));
}

@fragment
fn solid(fragment: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let shade = shaded(fragment, is_front, false);
    return vec4f(shade.color + dither(fragment.pixel.xy), 1.0 - shade.halo);
}

// The rim of a hole covers only some of a pixel's samples, so that it is as smooth as any other edge.
@fragment
fn cut_out(fragment: Fragment, @builtin(front_facing) is_front: bool) -> CutOut {
    let shade = shaded(fragment, is_front, false);
    let samples = (1u << u32(shade.coverage * 4.0 + 0.5)) - 1u;
    if samples == 0u {
        discard;
    }
    return CutOut(vec4f(shade.color + dither(fragment.pixel.xy), 1.0 - shade.halo), samples);
}

@fragment
fn clear(fragment: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let shade = shaded(fragment, is_front, true);
    return vec4f(shade.color, 1.0) * shade.opacity * shade.coverage;
}

fn shaded(fragment: Fragment, is_front: bool, is_clear: bool) -> Shade {
    let base = base_color(fragment.uv) * fragment.color;
    var coverage = 1.0;
    if IS_CUT {
        coverage = saturate((base.a - factors.cut + 1e-4) / max(fwidth(base.a), 1e-5) + 0.5);
    }
    let from_eye = fragment.position - frame.eyes[eye_seeing(fragment.eye)].position;
    let distance = length(from_eye);
    let glow = fragment.glow.rgb;
    // A glow takes the place of some of the surface's own colour, so that it shows on white too.
    let kept = 1.0 - 0.8 * greatest(glow);
    var shade = Shade(vec3f(), coverage, select(1.0, saturate(base.a), IS_BLENDED) * fragment.glow.a, greatest(glow));
    if IS_UNLIT {
        shade.color = encoded(saturate(base.rgb * kept + glow * 0.8));
    } else {
        let surface = surface_of(fragment, base.rgb, -from_eye / distance, is_front);
        let light = lit(surface, fragment.pixel.xy);
        let form = 0.48 + 0.34 * surface.facing + dot(surface.normal, vec3f(-0.1, 0.22, 0.08));
        let emitted = emission(fragment.uv);
        let reflected = light.reflected * sqrt(kept);
        var leaving = light.scattered * kept + reflected + glow * form + emitted;
        if is_clear {
            // Like glass, it mirrors most at its rim, and a highlight hides what is behind. That fades in with the rest.
            let room = saturate(shade.opacity * 8.0) * (1.0 - shade.opacity);
            let rim = 1.0 - surface.facing;
            let mirroring = room * (1.0 - surface.rough) * (1.0 - surface.rough) * (0.12 + 0.85 * rim * rim * rim);
            shade.opacity += mirroring + (room - mirroring) * saturate(greatest(reflected));
            leaving = mix(leaving, light.surroundings + reflected, mirroring / max(shade.opacity, 1e-4));
        }
        shade.color = shown(leaving);
        shade.halo = max(shade.halo, saturate(greatest(emitted) * 0.6));
    }
    if frame.fog > 0.0 {
        let clearness = clearness_at(distance);
        shade.color = mix(sky_color(from_eye.y / distance), shade.color, clearness);
        shade.halo *= clearness;
    }
    return shade;
}

fn surface_of(fragment: Fragment, color: vec3f, to_eye: vec3f, is_front: bool) -> Surface {
    let own = metal_rough(fragment.uv);
    let finish = saturate(select(own, fragment.metal_rough, fragment.metal_rough >= vec2f(0.0)));
    let side = select(1.0, -1.0, IS_DOUBLE_SIDED && !is_front);
    let unbent = unit(fragment.normal);
    let normal = bent(unbent, fragment.smooth_position, fragment.uv) * side;
    return Surface(
        fragment.position,
        fragment.smooth_position,
        unbent * side,
        normal,
        to_eye,
        clamp(dot(normal, to_eye), 0.001, 1.0),
        color * (1.0 - finish.x),
        max(color * finish.x, vec3f(0.04)),
        // A perfect mirror would show each light as a point too small to see.
        max(finish.y, 0.1),
        openness(fragment.uv),
    );
}

// From light to sRGB. Colours up to the knee stay as they are; brighter ones keep their hue, and pale when far too bright.
fn shown(light: vec3f) -> vec3f {
    const KNEE = 0.8;
    let peak = max(greatest(light), KNEE);
    let excess = peak - KNEE;
    let level = KNEE + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
    let color = mix(light * (level / peak), vec3f(level), excess * excess / (excess * excess + 12.0));
    return encoded(color);
}

fn encoded(light: vec3f) -> vec3f {
    return select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, light * 12.92, light < vec3f(0.0031308));
}

fn decoded(color: vec3f) -> vec3f {
    return select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color < vec3f(0.04045));
}

fn greatest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}
