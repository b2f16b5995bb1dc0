//! Draws the depth of the scene as the sun sees it.

use glam::{DMat4, DVec2};

use super::Gpu;
use super::batch::Batch;
use super::cascade::{Cascades, MAP_SIDE, MOST_CASCADES};
use super::meshes::Meshes;
use super::pipeline::{self, DEPTH};
use super::plan::Plan;

pub struct Shadows {
    pipeline: wgpu::RenderPipeline,
    maps: wgpu::Texture,
    layers: [Layer; MOST_CASCADES],
}

struct Layer {
    view: wgpu::TextureView,
    projection: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    casters: Batch,
}

impl Shadows {
    pub fn new(gpu: &Gpu) -> Self {
        let shader = pipeline::shader(gpu, pipeline::SHADOW);
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            depth_stencil: Some(pipeline::depth(wgpu::CompareFunction::Less, true)),
            ..pipeline::of_meshes(&shader, "cast_shadow")
        });
        let maps = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("shadows"),
            size: wgpu::Extent3d { width: MAP_SIDE, height: MAP_SIDE, depth_or_array_layers: MOST_CASCADES as u32 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: DEPTH,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let layers = std::array::from_fn(|layer| {
            let view = maps.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2),
                base_array_layer: layer as u32,
                array_layer_count: Some(1),
                ..Default::default()
            });
            let projection = gpu.buffer(size_of::<[f32; 16]>(), wgpu::BufferUsages::UNIFORM);
            let bindings = gpu.bind(&pipeline.get_bind_group_layout(0), &[projection.as_entire_binding()]);
            Layer { view, projection, bindings, casters: Batch::default() }
        });
        Self { pipeline, maps, layers }
    }

    /// One layer for each cascade.
    pub fn map(&self) -> wgpu::TextureView {
        self.maps.create_view(&Default::default())
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        meshes: &Meshes,
        plan: &Plan,
        cascades: &Cascades,
    ) {
        for (layer, cascade) in self.layers.iter_mut().zip(&cascades.squares) {
            let projection = DMat4::from_scale(DVec2::splat(2.0 / cascade.side).extend(1.0))
                * DMat4::from_translation(-cascade.center.extend(0.0))
                * cascades.to_sun;
            gpu.queue.write_buffer(&layer.projection, 0, bytemuck::bytes_of(&projection.as_mat4().to_cols_array()));
            layer.casters.fill(gpu, cascade.casters.iter().map(|&part| &plan.parts[part]));

            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                label: Some("shadow"),
                depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                    view: &layer.view,
                    depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store }),
                    stencil_ops: None,
                }),
                ..Default::default()
            });
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &layer.bindings, &[]);
            layer.casters.draw(&mut pass, meshes);
        }
    }
}
