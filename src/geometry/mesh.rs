//! Vertices, and the triangles, lines or points that they make.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3};

/// Triangles run anticlockwise when seen from outside. Every index is in range, and every number is finite.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub topology: Topology,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// One for each vertex, or none in a mesh that no joint moves. A part that moves as a whole has a joint to itself.
    pub influences: Vec<Influence>,
    pub morphs: Vec<Morph>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Topology {
    #[default]
    Triangles,
    Lines,
    Points,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    /// Of length 1.
    pub normal: Vec3,
    /// From the top left of a texture.
    pub uv: Vec2,
    /// sRGB, and alpha.
    pub color: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Influence {
    /// Places in a pose's `joints`.
    pub joints: [u16; 4],
    /// They add up to 1.
    pub weights: [f32; 4],
}

/// Another form of a mesh, as what to add to each vertex before the joints move it.
#[derive(Clone, Debug)]
pub struct Morph {
    /// The place of its weight in a pose's `morphs`.
    pub weight: usize,
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
}

/// How a model stands at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pose {
    /// Each from the vertices as they are stored to the model's own space.
    pub joints: Vec<Affine3A>,
    pub morphs: Vec<f32>,
}

impl Mesh {
    pub fn triangle_count(&self) -> usize {
        if self.topology == Topology::Triangles { self.indices.len() / 3 } else { 0 }
    }

    /// Where its vertices are in the model's own space.
    pub fn positions(&self, pose: &Pose) -> impl Iterator<Item = Vec3> {
        self.vertices.iter().enumerate().map(move |(index, vertex)| {
            let shifts = self.morphs.iter().map(|morph| morph.positions[index] * pose.morphs[morph.weight]);
            let position = vertex.position + shifts.sum::<Vec3>();
            let Some(Influence { joints, weights }) = self.influences.get(index) else { return position };
            let moved =
                |(&joint, weight): (&u16, &f32)| pose.joints[usize::from(joint)].transform_point3(position) * weight;
            joints.iter().zip(weights).map(moved).sum()
        })
    }
}
