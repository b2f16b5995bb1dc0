// A vertex of one instance of a mesh. `meshes.rs` and `batch.rs` have the same layout.

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) row_x: vec4f,
    @location(3) row_y: vec4f,
    @location(4) row_z: vec4f,
    @location(5) color: vec4f,
    @location(6) glow: vec3f,
    @location(7) metal_rough: vec2f,
}

// Relative to the eye.
fn placed(vertex: Vertex) -> vec3f {
    return vec4f(vertex.position, 1.0) * mat3x4f(vertex.row_x, vertex.row_y, vertex.row_z);
}

// Goes through the cofactors, which unlike the inverse exist for a shape that is scaled flat. Its length is arbitrary.
fn turned_normal(vertex: Vertex) -> vec3f {
    let sizes = abs(vertex.row_x.xyz) + abs(vertex.row_y.xyz) + abs(vertex.row_z.xyz);
    let shrink = 1.0 / (sizes.x + sizes.y + sizes.z);
    let x = vertex.row_x.xyz * shrink;
    let y = vertex.row_y.xyz * shrink;
    let z = vertex.row_z.xyz * shrink;
    return vertex.normal * mat3x3f(cross(y, z), cross(z, x), cross(x, y));
}
