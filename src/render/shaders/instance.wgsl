// A vertex of one instance of a mesh. `meshes.rs` and `instances.rs` have the same layout, and say what each part is.

override IS_SKINNED = false;
override IS_MORPHED = false;
override IS_ROUNDED = false;
override IS_POINTS = false;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) slot: u32,
}

struct Place {
    rows: mat3x4f,
    fine: vec3f,
    pose: u32,
}

struct Paint {
    color: vec2u,
    glow: u32,
    metal_rough: u32,
}

struct Influence {
    joints: vec2u,
    first_weights: vec2f,
    last_weights: vec2f,
}

struct Origin {
    coarse: vec3f,
    fine: vec3f,
}

struct Placed {
    position: vec3f,
    // Of any length.
    normal: vec3f,
}

@group(1) @binding(0) var<storage> places: array<Place>;
@group(1) @binding(1) var<storage> paints: array<Paint>;
@group(1) @binding(2) var<storage> poses: array<vec4f>;
@group(3) @binding(0) var<storage> influences: array<Influence>;
@group(3) @binding(1) var<storage> shifts: array<vec4u>;

// Relative to the origin.
fn placed(vertex: Vertex, index: u32, origin: Origin) -> Placed {
    let place = places[vertex.slot];
    var own = Placed(vertex.position, vertex.normal);
    if IS_ROUNDED {
        let squares = place.rows[0] * place.rows[0] + place.rows[1] * place.rows[1] + place.rows[2] * place.rows[2];
        let size = max(sqrt(squares.xyz), vec3f(1e-12));
        let radius = unpack4x8unorm(paints[vertex.slot].glow).a * min(size.x, min(size.y, size.z)) / 2.0;
        own.position += (own.normal - sign(own.position)) * radius / size;
        // This undoes the stretching that follows.
        own.normal *= size / max(size.x, max(size.y, size.z));
    }
    if IS_MORPHED {
        let range = shifts[index].xy;
        for (var at = range.x; at < range.y; at += 2u) {
            let shift = shifts[at];
            let weight = poses[place.pose - 1u - shift.w].x;
            own.position += bitcast<vec3f>(shift.xyz) * weight;
            own.normal += bitcast<vec3f>(shifts[at + 1u].xyz) * weight;
        }
    }
    if IS_SKINNED {
        let influence = influences[index];
        let low = place.pose + 3u * (influence.joints & vec2u(0xFFFFu));
        let high = place.pose + 3u * (influence.joints >> vec2u(16u));
        let rows = joint(low.x) * influence.first_weights.x + joint(high.x) * influence.first_weights.y
            + joint(low.y) * influence.last_weights.x + joint(high.y) * influence.last_weights.y;
        own = Placed(vec4f(own.position, 1.0) * rows, turned(own.normal, rows));
    }
    let coarse = vec3f(place.rows[0].w, place.rows[1].w, place.rows[2].w);
    // The clamp keeps a compiler from adding these up in another order, which would lose the fine parts.
    let offset = clamp(coarse - origin.coarse, vec3f(-1e37), vec3f(1e37)) + (place.fine - origin.fine);
    return Placed(vec4f(own.position, 0.0) * place.rows + offset, turned(own.normal, place.rows));
}

fn joint(start: u32) -> mat3x4f {
    return mat3x4f(poses[start], poses[start + 1u], poses[start + 2u]);
}

// Goes through the cofactors, which unlike the inverse exist for a shape that is scaled flat.
fn turned(normal: vec3f, rows: mat3x4f) -> vec3f {
    let sizes = abs(rows[0].xyz) + abs(rows[1].xyz) + abs(rows[2].xyz);
    let shrink = 1.0 / max(sizes.x + sizes.y + sizes.z, 1e-30);
    let x = rows[0].xyz * shrink;
    let y = rows[1].xyz * shrink;
    let z = rows[2].xyz * shrink;
    let across = cross(y, z);
    return normal * mat3x3f(across, cross(z, x), cross(x, y)) * select(1.0, -1.0, dot(x, across) < 0.0);
}
