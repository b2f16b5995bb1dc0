// The ground at y = 0 while a scene is edited: lines each 0.1, 1 and 10 metres, and the X and Z axes.

struct Ground {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn grid(at: Sky) -> Ground {
    let eye = frame.origin.coarse + frame.origin.fine;
    let reach = -eye.y / at.ray.y;
    let place = eye.xz + at.ray.xz * reach;
    let blur = max(fwidth(place), vec2f(1e-6));
    // A little behind its place, so that a floor at the same height hides it.
    let pixel = frame.eyes[0].projection * vec4f(at.ray * (reach * 1.001 + fwidth(reach)), 1.0);

    let fine = max(0.1 * ruled(place, blur, 0.1), 0.24 * ruled(place, blur, 1.0));
    let lines = max(fine, 0.3 * ruled(place, blur, 10.0));
    let is_dark = dot(frame.sky.rgb, vec3f(0.3, 0.6, 0.1)) < 0.4;
    var color = vec4f(select(vec3f(0.1, 0.16, 0.26), vec3f(0.9), is_dark), 1.0) * (0.07 + lines);
    let axes = saturate(1.4 - abs(place) / blur) * 0.7;
    color = mix(color, vec4f(0.92, 0.3, 0.32, 1.0), axes.y);
    color = mix(color, vec4f(0.22, 0.48, 0.95, 1.0), axes.x);
    if !(reach > 0.0) {
        discard;
    }
    return Ground(color * smoothstep(0.0, 0.12, abs(normalize(at.ray).y)), pixel.z / pixel.w);
}

// How much of a pixel the lines at some spacing cover. They fade before they come close enough to shimmer.
fn ruled(place: vec2f, blur: vec2f, spacing: f32) -> f32 {
    let off = abs(fract(place / spacing + 0.5) - 0.5) * spacing / blur;
    let cover = saturate(1.0 - off);
    return max(cover.x, cover.y) * smoothstep(2.0, 14.0, spacing / max(blur.x, blur.y));
}
