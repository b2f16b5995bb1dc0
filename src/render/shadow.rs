//! Draws the depth of the scene as the sun sees it.

use bytemuck::{Pod, Zeroable};
use glam::{DMat4, DVec2, DVec3};
use rustc_hash::FxHashMap;

use super::Gpu;
use super::cascade::MOST_CASCADES;
use super::cast::Cast;
use super::frame::Origin;
use super::kit::{Holes, Style};
use super::pipeline::{self, DEPTH};

pub struct Shadows {
    /// One layer for each cascade.
    pub maps: wgpu::TextureView,
    layers: [Layer; MOST_CASCADES],
    shader: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    /// By style, and whether it is mirrored.
    pipelines: FxHashMap<(Style, bool), wgpu::RenderPipeline>,
}

struct Layer {
    view: wgpu::TextureView,
    sun: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

/// `shaders/shadow.wgsl` has the same layout.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sun {
    projection: [f32; 16],
    origin: Origin,
}

impl Shadows {
    pub fn new(gpu: &Gpu, cast: &Cast) -> Self {
        let side = if gpu.is_software() { 1024 } else { 2048 };
        let maps = gpu.layered((side, side), MOST_CASCADES, DEPTH, 1, wgpu::TextureUsages::TEXTURE_BINDING);
        let group = pipeline::layout(gpu, wgpu::ShaderStages::VERTEX, &[pipeline::UNIFORM]);
        let layers = std::array::from_fn(|layer| {
            let sun = gpu.buffer(size_of::<Sun>(), wgpu::BufferUsages::UNIFORM);
            let bindings = gpu.bind(&group, &[sun.as_entire_binding()]);
            Layer { view: pipeline::layer(&maps, layer, DEPTH), sun, bindings }
        });
        let (shader, layout) = (pipeline::shader(gpu, pipeline::SHADOW), cast.layout(gpu, &group));
        Self { maps, layers, shader, layout, pipelines: FxHashMap::default() }
    }

    /// That of each map, in texels.
    pub fn side(&self) -> u32 {
        self.maps.texture().width()
    }

    pub fn draw(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, cast: &Cast, origin: DVec3) {
        let cascades = &cast.plan.cascades;
        for ((layer, cascade), casters) in self.layers.iter().zip(&cascades.squares).zip(&cast.plan.casters) {
            let projection = DMat4::from_scale(DVec2::splat(2.0 / cascade.side).extend(1.0))
                * DMat4::from_translation(-cascade.center.extend(0.0))
                * cascades.to_sun();
            let sun = Sun { projection: projection.as_mat4().to_cols_array(), origin: Origin::new(origin) };
            gpu.write(&layer.sun, 0, bytemuck::bytes_of(&sun));

            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                label: Some("shadow"),
                depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                    view: &layer.view,
                    depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store }),
                    stencil_ops: None,
                }),
                ..Default::default()
            });
            pass.set_bind_group(0, &layer.bindings, &[]);
            for draw in casters {
                let key = (outline(draw.style), draw.batch.is_mirrored);
                let new = || build(gpu, &self.shader, &self.layout, key);
                pass.set_pipeline(self.pipelines.entry(key).or_insert_with(new));
                cast.draw(&mut pass, draw);
            }
        }
    }
}

/// Without what makes no difference to a shadow, so that fewer pipelines are needed.
fn outline(style: Style) -> Style {
    let holes = style.holes.min(Holes::Cut);
    let has_textures = [holes == Holes::Cut && style.has_textures[0], false, false, false, false];
    Style { holes, has_textures, is_unlit: false, ..style }
}

fn build(
    gpu: &Gpu,
    shader: &wgpu::ShaderModule,
    layout: &wgpu::PipelineLayout,
    (style, is_mirrored): (Style, bool),
) -> wgpu::RenderPipeline {
    let switches = pipeline::switches(style);
    let start = pipeline::of_meshes(shader, "cast_shadow", style, is_mirrored, &switches);
    let compilation_options = start.vertex.compilation_options.clone();
    let cutter = wgpu::FragmentState { compilation_options, ..pipeline::fragment(shader, "cut_shadow", &[]) };
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        layout: Some(layout),
        depth_stencil: Some(pipeline::depth(wgpu::CompareFunction::Less, true)),
        fragment: (style.holes == Holes::Cut).then_some(cutter),
        ..start
    })
}
