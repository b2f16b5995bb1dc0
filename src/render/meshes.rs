//! A mesh on the GPU. `shaders/instance.wgsl` has the same layout.

use glam::Vec4;
use wgpu::BufferUsages;

use super::{Gpu, pipeline};
use crate::geometry::{Influence, Mesh, Topology, Vertex};

pub const VERTEX_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4],
};

pub struct GpuMesh {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    /// Its influences and morphs.
    pub bindings: wgpu::BindGroup,
}

pub struct MeshLoader {
    pub layout: wgpu::BindGroupLayout,
    blank: wgpu::Buffer,
    /// For the meshes that have no influences and no morphs.
    rigid: wgpu::BindGroup,
}

impl MeshLoader {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = pipeline::layout(gpu, wgpu::ShaderStages::VERTEX, &[pipeline::STORAGE; 2]);
        let blank = gpu.buffer(size_of::<Influence>(), BufferUsages::STORAGE);
        let rigid = gpu.bind(&layout, &[blank.as_entire_binding(), blank.as_entire_binding()]);
        Self { layout, blank, rigid }
    }

    pub fn load(&self, gpu: &Gpu, mesh: &Mesh) -> GpuMesh {
        let (vertices, index_count, indices) = if mesh.topology == Topology::Points {
            // A GPU's own points are one pixel wide. The shader spreads four copies of each into a square.
            let vertices: Vec<_> = mesh.vertices.iter().flat_map(|&vertex| [vertex; 4]).collect();
            let square = |&point: &u32| [0, 1, 2, 2, 1, 3].map(|corner| point * 4 + corner);
            let indices: Vec<_> = mesh.indices.iter().flat_map(square).collect();
            (gpu.filled(&vertices, BufferUsages::VERTEX), indices.len(), gpu.filled(&indices, BufferUsages::INDEX))
        } else {
            let indices = gpu.filled(&mesh.indices, BufferUsages::INDEX);
            (gpu.filled(&mesh.vertices, BufferUsages::VERTEX), mesh.indices.len(), indices)
        };
        let influences = (!mesh.influences.is_empty()).then(|| gpu.filled(&mesh.influences, BufferUsages::STORAGE));
        let morphs = (!mesh.morphs.is_empty()).then(|| gpu.filled(&shifts(mesh), BufferUsages::STORAGE));
        let bindings = match [&influences, &morphs] {
            [None, None] => self.rigid.clone(),
            both => gpu.bind(&self.layout, &both.map(|it| it.as_ref().unwrap_or(&self.blank).as_entire_binding())),
        };
        GpuMesh { vertices, indices, index_count: index_count as u32, bindings }
    }
}

/// For each vertex, where its shifts start and end. Then each shift: of the position, with its weight's place, and of the
/// normal. Most morphs leave most vertices alone, and those shifts are left out.
fn shifts(mesh: &Mesh) -> Vec<[u32; 4]> {
    let bits = |vector: Vec4| vector.to_array().map(f32::to_bits);
    let mut words = vec![[0; 4]; mesh.vertices.len()];
    for vertex in 0..mesh.vertices.len() {
        let start = words.len() as u32;
        for morph in &mesh.morphs {
            let [position, normal] =
                [&morph.positions, &morph.normals].map(|all| all.get(vertex).copied().unwrap_or_default().extend(0.0));
            if position != Vec4::ZERO || normal != Vec4::ZERO {
                let [x, y, z, _] = bits(position);
                words.extend([[x, y, z, morph.weight as u32], bits(normal)]);
            }
        }
        words[vertex] = [start, words.len() as u32, 0, 0];
    }
    words
}
