// The main pass. It maps tones before samples are blended, so that edges stay smooth against bright light.

struct Fragment {
    @builtin(position) pixel: vec4f,
    // At an edge the middle of the pixel may lie off the triangle, where these would be far out.
    @location(0) @interpolate(perspective, centroid) position: vec3f,
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
    @location(2) @interpolate(flat, either) color: vec4f,
    @location(3) @interpolate(flat, either) glow: vec3f,
    @location(4) @interpolate(flat, either) metal_rough: vec2f,
}

@vertex
fn place(vertex: Vertex) -> Fragment {
    let position = placed(vertex);
    let pixel = frame.projection * vec4f(position, 1.0);
    return Fragment(pixel, position, turned_normal(vertex), vertex.color, vertex.glow, vertex.metal_rough);
}

@fragment
fn opaque(fragment: Fragment) -> @location(0) vec4f {
    let light = shade(fragment, surface_of(fragment));
    let color = shown(light.scattered + light.reflected) + dither(fragment.pixel.xy);
    return vec4f(color, 1.0 - greatest(fragment.glow));
}

@fragment
fn clear(fragment: Fragment) -> @location(0) vec4f {
    let surface = surface_of(fragment);
    let light = shade(fragment, surface);
    // Like glass, it hides more at its rim and under a highlight, unless it has all but faded away.
    let opacity = fragment.color.a;
    let shine = saturate(greatest(light.reflected) + 0.6 * fifth_power(1.0 - surface.facing));
    let cover = mix(opacity, 1.0, shine * saturate(opacity * 4.0));
    return vec4f(shown(light.scattered + light.reflected) * cover, cover);
}

// Palest at the horizon. A view from above shows only the lower half, so that has the sky's colour too.
@fragment
fn sky(screen: Screen) -> @location(0) vec4f {
    let height = normalize(frame.rays * vec3f(screen.point.x * 2.0 - 1.0, 1.0 - screen.point.y * 2.0, 1.0)).y;
    let color = frame.sky.rgb;
    let level = greatest(color);
    let haze = mix(color, min(color * 2.0 + level * 0.55, vec3f(1.0)), 0.45);
    let deep = color * mix(vec3f(0.86), color / max(level, 0.01), 0.2);
    let away = height * height;
    let blend = mix(mix(haze, color, away / (away + 0.03)), deep, smoothstep(0.1, 1.0, away));
    return vec4f(blend + dither(screen.pixel.xy), 1.0);
}

fn surface_of(fragment: Fragment) -> Surface {
    let metal = fragment.metal_rough.x;
    let normal = normalize(fragment.normal);
    let to_eye = -normalize(fragment.position);
    return Surface(
        fragment.position,
        normal,
        to_eye,
        clamp(dot(normal, to_eye), 0.001, 1.0),
        fragment.color.rgb * (1.0 - metal),
        mix(vec3f(0.04), fragment.color.rgb, metal),
        fragment.metal_rough.y,
    );
}

fn shade(fragment: Fragment, surface: Surface) -> Lit {
    let light = lit(surface, fragment.pixel.xy);
    // A glow takes the place of some of the surface's own colour, so that it shows on white too. The rest keeps its form.
    let kept = 1.0 - 0.8 * greatest(fragment.glow);
    let glow = fragment.glow * (0.48 + 0.34 * surface.facing + dot(surface.normal, vec3f(-0.1, 0.22, 0.08)));
    return Lit(light.scattered * kept + glow, light.reflected * sqrt(kept));
}

// From light to sRGB. Colours up to the knee stay as they are; brighter ones keep their hue, and pale when far too bright.
fn shown(light: vec3f) -> vec3f {
    const KNEE = 0.8;
    let peak = max(greatest(light), KNEE);
    let excess = peak - KNEE;
    let level = KNEE + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
    let color = mix(light * (level / peak), vec3f(level), excess * excess / (excess * excess + 12.0));
    return select(1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055, color * 12.92, color < vec3f(0.0031308));
}

fn greatest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}
