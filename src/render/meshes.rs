//! The meshes that are on the GPU.

use rustc_hash::FxHashMap;

use super::Gpu;
use super::plan::MeshKey;
use crate::geometry::Mesh;

#[derive(Default)]
pub struct Meshes(pub FxHashMap<MeshKey, GpuMesh>);

pub struct GpuMesh {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
}

pub const VERTEX_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<[[f32; 3]; 2]>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3],
};

impl Meshes {
    /// Loads those of the shapes that are new, and releases all others.
    pub fn keep_only(&mut self, gpu: &Gpu, shapes: &FxHashMap<MeshKey, &Mesh>) {
        self.0.retain(|key, _| shapes.contains_key(key));
        for (key, shape) in shapes {
            self.0.entry(*key).or_insert_with(|| load(gpu, shape));
        }
    }
}

fn load(gpu: &Gpu, mesh: &Mesh) -> GpuMesh {
    let filled = |bytes: &[u8], usage| {
        let buffer = gpu.buffer(bytes.len(), usage);
        gpu.queue.write_buffer(&buffer, 0, bytes);
        buffer
    };
    let vertices: Vec<_> = mesh.vertices.iter().map(|v| [v.position.to_array(), v.normal.to_array()]).collect();
    GpuMesh {
        vertices: filled(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX),
        indices: filled(bytemuck::cast_slice(&mesh.indices), wgpu::BufferUsages::INDEX),
        index_count: mesh.indices.len() as u32,
    }
}
