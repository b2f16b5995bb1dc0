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
    /// Whether it is the mesh of all rounded boxes, whose vertices the renderer moves.
    pub is_rounded: bool,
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

    /// The same triangles, with one vertex for all that are alike.
    pub(super) fn welded(&self) -> Mesh {
        let points: Vec<_> = self.vertices.iter().map(|vertex| vertex.position.to_array()).collect();
        let are_alike = |a: u32, b: u32| {
            let (a, b) = (a as usize, b as usize);
            let influence = |index| self.influences.get(index).map(bytemuck::bytes_of);
            bytemuck::bytes_of(&self.vertices[a]) == bytemuck::bytes_of(&self.vertices[b])
                && influence(a) == influence(b)
                && self
                    .morphs
                    .iter()
                    .all(|it| it.positions[a] == it.positions[b] && it.normals.get(a) == it.normals.get(b))
        };
        let (count, classes) = meshopt::generate_vertex_remap_custom_decoder(&points, None, are_alike);
        let mut chosen = vec![0; count];
        (0..).zip(&classes).for_each(|(vertex, &class)| chosen[class as usize] = vertex);
        let whole = &self.indices[..3 * self.triangle_count()];
        self.with_indices(&whole.iter().map(|&index| chosen[classes[index as usize] as usize]).collect::<Vec<_>>())
    }

    /// Other triangles between its vertices, with only the vertices that they use, in the order that draws fastest.
    pub(super) fn with_indices(&self, indices: &[u32]) -> Mesh {
        fn pick<T: Copy>(all: &[T], used: &[usize]) -> Vec<T> {
            used.iter().filter_map(|&index| all.get(index).copied()).collect()
        }
        let mut indices = meshopt::optimize_vertex_cache(indices, self.vertices.len());
        let (mut used, mut places) = (Vec::new(), vec![None; self.vertices.len()]);
        for index in &mut indices {
            *index = *places[*index as usize].get_or_insert_with(|| {
                used.push(*index as usize);
                used.len() as u32 - 1
            });
        }
        let morph =
            |it: &Morph| Morph { positions: pick(&it.positions, &used), normals: pick(&it.normals, &used), ..*it };
        Mesh {
            is_rounded: self.is_rounded,
            topology: self.topology,
            vertices: pick(&self.vertices, &used),
            indices,
            influences: pick(&self.influences, &used),
            morphs: self.morphs.iter().map(morph).collect(),
        }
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
