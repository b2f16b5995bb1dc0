// The depth of the scene as the sun sees it.

@group(0) @binding(0) var<uniform> projection: mat4x4f;

@vertex
fn cast_shadow(vertex: Vertex) -> @builtin(position) vec4f {
    return projection * vec4f(placed(vertex), 1.0);
}
