//! Flat pictures in the scene, which keep their exact colours.

use glam::{DAffine3, DVec3};

use super::{Gpu, pipeline};

/// It is seen from both sides.
pub struct Sheet {
    /// Premultiplied sRGB with mipmaps, in a format that doesn't convert.
    pub texture: wgpu::TextureView,
    /// From a unit square around the origin in XY, which faces +Z, to the world.
    pub transform: DAffine3,
    /// Only what is very close to the eyes hides it. Such sheets come after all others, and each covers those before it.
    pub is_on_top: bool,
}

pub const CORNERS_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<[[f32; 3]; 3]>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3],
};

/// The sheets of one frame, on the GPU.
pub struct Sheets {
    pub layout: wgpu::BindGroupLayout,
    pub on_top: std::ops::Range<u32>,
    sampler: wgpu::Sampler,
    loaded: Vec<wgpu::BindGroup>,
    corners: wgpu::Buffer,
}

impl Sheets {
    pub fn new(gpu: &Gpu) -> Self {
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            anisotropy_clamp: gpu.anisotropy(),
            ..Default::default()
        });
        let layout = pipeline::layout(gpu, wgpu::ShaderStages::FRAGMENT, &[pipeline::TEXTURE, pipeline::SAMPLER]);
        Self { layout, on_top: 0..0, sampler, loaded: Vec::new(), corners: gpu.buffer(0, wgpu::BufferUsages::VERTEX) }
    }

    pub fn load(&mut self, gpu: &Gpu, sheets: &[Sheet], origin: DVec3) {
        use wgpu::BindingResource::{Sampler, TextureView};
        let bind = |sheet: &Sheet| gpu.bind(&self.layout, &[TextureView(&sheet.texture), Sampler(&self.sampler)]);
        self.loaded = sheets.iter().map(bind).collect();
        self.on_top = sheets.partition_point(|sheet| !sheet.is_on_top) as u32..sheets.len() as u32;
        let corners = |Sheet { transform, .. }: &Sheet| {
            [transform.translation - origin, transform.x_axis, transform.y_axis].map(|step| step.as_vec3())
        };
        let corners: Vec<_> = sheets.iter().map(corners).collect();
        gpu.fill(&mut self.corners, bytemuck::cast_slice(&corners));
    }

    /// The pass must have the pipeline for sheets.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, sheet: u32) {
        pass.set_bind_group(1, &self.loaded[sheet as usize], &[]);
        pass.set_vertex_buffer(0, self.corners.slice(..));
        pass.draw(0..6, sheet..sheet + 1);
    }
}
