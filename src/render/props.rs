//! Small things that are drawn in the scene and are no part of it, such as controllers and their rays.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{DAffine3, DVec3, Vec3};

use super::Gpu;
use super::meshes::VERTEX_LAYOUT;
use crate::geometry::{Level, Mesh, Shape};

/// The scene's lights and fog leave it alone, so that it shows in the dark too. It casts no shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub mould: Mould,
    pub finish: Finish,
    /// To the world. It mustn't mirror.
    pub transform: DAffine3,
    /// sRGB with alpha.
    pub color: [f32; 4],
}

/// Each has a radius of 1, and its axis along Y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mould {
    Ball,
    /// From -1 to 1.
    Rod,
    /// From -3 to 3.
    Capsule,
    /// Its tube has a radius of 0.1.
    Ring,
}

/// `shaders/props.wgsl` has the same order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Shaded,
    Flat,
    /// Flat, and fading towards +Y.
    Fading,
    /// Flat, and hidden by as little as a sheet that is on top.
    OnTop,
}

pub const LAYOUTS: &[Option<wgpu::VertexBufferLayout>] = &[
    Some(VERTEX_LAYOUT),
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            4 => Float32x3, 5 => Float32x3, 6 => Float32x3, 7 => Float32x3, 8 => Float32x4, 9 => Uint32
        ],
    }),
];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    columns: [Vec3; 4],
    color: [f32; 4],
    finish: u32,
}

#[derive(Default)]
pub struct Props {
    /// Those of the next frame. Where they overlap, the flat ones cover those that come before them.
    pub all: Vec<Prop>,
    /// Made when there is first something to draw.
    buffers: Option<Buffers>,
}

struct Buffers {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    instances: wgpu::Buffer,
    /// Among the indices, by [`Mould`].
    moulds: [Range<u32>; 4],
}

impl Props {
    pub fn load(&mut self, gpu: &Gpu, origin: DVec3) {
        if self.all.is_empty() {
            return;
        }
        let instance = |&Prop { transform: at, color, finish, .. }: &Prop| Instance {
            columns: [at.x_axis, at.y_axis, at.z_axis, at.translation - origin].map(|column| column.as_vec3()),
            color,
            finish: finish as u32,
        };
        let instances: Vec<_> = self.all.iter().map(instance).collect();
        let buffers = self.buffers.get_or_insert_with(|| Buffers::new(gpu));
        gpu.fill(&mut buffers.instances, bytemuck::cast_slice(&instances));
    }

    /// Draws the shaded ones or the others. The pass must have the pipeline for those.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, is_shaded: bool) {
        let Some(buffers) = &self.buffers else { return };
        pass.set_vertex_buffer(0, buffers.vertices.slice(..));
        pass.set_vertex_buffer(1, buffers.instances.slice(..));
        pass.set_index_buffer(buffers.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (index, prop) in (0..).zip(&self.all).filter(|(_, prop)| (prop.finish == Finish::Shaded) == is_shaded) {
            pass.draw_indexed(buffers.moulds[prop.mould as usize].clone(), 0, index..index + 1);
        }
    }
}

impl Buffers {
    fn new(gpu: &Gpu) -> Self {
        let shapes = [
            (Shape::Sphere { radius: 1.0 }, Level::High),
            (Shape::Cylinder { radius: 1.0, height: 2.0 }, Level::High),
            (Shape::Capsule { radius: 1.0, height: 6.0 }, Level::Medium),
            (Shape::Torus { radius: 1.0, thickness: 0.2 }, Level::High),
        ];
        let mut all = Mesh::default();
        let moulds = shapes.map(|(shape, level)| {
            let (mesh, first, start) = (shape.mesh(level), all.vertices.len() as u32, all.indices.len() as u32);
            all.vertices.extend(mesh.vertices);
            all.indices.extend(mesh.indices.iter().map(|index| first + index));
            start..all.indices.len() as u32
        });
        Self {
            vertices: gpu.filled(&all.vertices, wgpu::BufferUsages::VERTEX),
            indices: gpu.filled(&all.indices, wgpu::BufferUsages::INDEX),
            instances: gpu.buffer(0, wgpu::BufferUsages::VERTEX),
            moulds,
        }
    }
}
