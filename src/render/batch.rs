//! A list of parts on the GPU, drawn with one call for each run that shares a mesh.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{DMat4, Vec3};

use super::Gpu;
use super::frame::linear;
use super::meshes::Meshes;
use super::plan::{MeshKey, Part};

#[derive(Default)]
pub struct Batch {
    buffer: Option<wgpu::Buffer>,
    runs: Vec<(MeshKey, Range<u32>)>,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    rows: [[f32; 4]; 3],
    color: [f32; 4],
    glow: [f32; 3],
    metal_rough: [f32; 2],
}

pub const INSTANCE_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x3, 7 => Float32x2
    ],
};

impl Batch {
    pub fn fill<'a>(&mut self, gpu: &Gpu, parts: impl Iterator<Item = &'a Part<'a>>) {
        self.runs.clear();
        let mut instances = Vec::new();
        for (index, part) in (0..).zip(parts) {
            instances.push(instance(part));
            match self.runs.last_mut() {
                Some((mesh, run)) if *mesh == part.mesh => run.end += 1,
                _ => self.runs.push((part.mesh, index..index + 1)),
            }
        }
        let bytes: &[u8] = bytemuck::cast_slice(&instances);
        if bytes.is_empty() {
            return;
        }
        self.buffer.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let roomy = || gpu.buffer(bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        gpu.queue.write_buffer(self.buffer.get_or_insert_with(roomy), 0, bytes);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, meshes: &Meshes) {
        let Some(buffer) = &self.buffer else { return };
        pass.set_vertex_buffer(1, buffer.slice(..));
        for (key, run) in &self.runs {
            let mesh = &meshes.0[key];
            pass.set_vertex_buffer(0, mesh.vertices.slice(..));
            pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..mesh.index_count, 0, run.clone());
        }
    }
}

fn instance(part: &Part) -> Instance {
    let [x, y, z, _] = DMat4::from(part.transform).as_mat4().transpose().to_cols_array_2d();
    let material = part.material;
    Instance {
        rows: [x, y, z],
        color: linear(Vec3::from_slice(&material.color)).extend(material.color[3]).into(),
        glow: linear(Vec3::from_slice(&material.glow) * material.glow[3]).into(),
        // A perfect mirror would show each light as a point too small to see.
        metal_rough: [material.metal.unwrap_or(0.0), material.rough.unwrap_or(0.5).clamp(0.1, 1.0)],
    }
}
