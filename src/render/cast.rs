//! All that the GPU keeps of a stage's items, and the drawing of them in any pass.

use super::Gpu;
use super::instances::Instances;
use super::models::Models;
use super::plan::{Draw, Plan};

pub const SLOT_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<u32>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![4 => Uint32],
};

pub struct Cast {
    pub instances: Instances,
    pub models: Models,
    pub plan: Plan,
    /// The plan's.
    slots: wgpu::Buffer,
}

impl Cast {
    pub fn new(gpu: &Gpu) -> Self {
        let slots = gpu.buffer(size_of::<u32>(), wgpu::BufferUsages::VERTEX);
        Self { instances: Instances::new(gpu), models: Models::new(gpu), plan: Plan::default(), slots }
    }

    /// The layout of pipelines that draw items, in a pass whose own bindings come first.
    pub fn layout(&self, gpu: &Gpu, of_pass: &wgpu::BindGroupLayout) -> wgpu::PipelineLayout {
        let groups = [of_pass, &self.instances.layout, &self.models.surface_layout, &self.models.loader.layout];
        super::pipeline::layout_of(gpu, &groups)
    }

    pub fn adopt(&mut self, gpu: &Gpu, plan: Plan) {
        if plan.slots != self.plan.slots {
            gpu.fill(&mut self.slots, bytemuck::cast_slice(&plan.slots));
        }
        self.plan = plan;
    }

    /// The pass must have the draw's pipeline, and its own bindings.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, draw: &Draw) {
        pass.set_bind_group(1, &self.instances.bindings, &[]);
        pass.set_vertex_buffer(1, self.slots.slice(..));
        self.models.draw(pass, draw);
    }
}
