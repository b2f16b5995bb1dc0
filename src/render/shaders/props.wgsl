// Controllers and their rays, in a light of their own. `props.rs` says what each finish is.

const FADING = 2u;
const ON_TOP = 3u;

struct Prop {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(4) x: vec3f,
    @location(5) y: vec3f,
    @location(6) z: vec3f,
    @location(7) center: vec3f,
    @location(8) color: vec4f,
    @location(9) finish: u32,
}

struct PropPoint {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(perspective, centroid) normal: vec3f,
    @location(1) @interpolate(perspective, centroid) to_eye: vec3f,
    @location(2) @interpolate(perspective, centroid) color: vec4f,
}

@vertex
fn place_prop(prop: Prop, corner: Corner) -> PropPoint {
    let position = prop.center + mat3x3f(prop.x, prop.y, prop.z) * prop.position;
    let normal = mat3x3f(cross(prop.y, prop.z), cross(prop.z, prop.x), cross(prop.x, prop.y)) * prop.normal;
    let pixel = frame.eyes[eye_of(corner)].projection * vec4f(position, 1.0);
    let left = select(1.0, 0.5 - 0.5 * prop.position.y, prop.finish == FADING);
    return PropPoint(
        select(pixel, on_top(pixel), prop.finish == ON_TOP),
        normalize(normal),
        frame.eyes[eye_of(corner)].position - position,
        vec4f(prop.color.rgb, prop.color.a * left),
    );
}

@fragment
fn shaded_prop(point: PropPoint) -> @location(0) vec4f {
    let normal = normalize(point.normal);
    let to_eye = normalize(point.to_eye);
    let to_lamp = normalize(to_eye * 0.5 + vec3f(-0.3, 1.0, 0.2));
    let light = 0.3 + 0.12 * normal.y + 0.62 * saturate(dot(normal, to_lamp));
    let gloss = 0.1 * pow(saturate(dot(normal, normalize(to_lamp + to_eye))), 40.0);
    let rim = 0.08 * fifth_power(1.0 - saturate(dot(normal, to_eye)));
    return vec4f(encoded(saturate(decoded(point.color.rgb) * light + gloss + rim)), 1.0);
}

@fragment
fn flat_prop(point: PropPoint) -> @location(0) vec4f {
    return vec4f(point.color.rgb, 1.0) * point.color.a;
}
