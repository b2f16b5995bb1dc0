//! The shaders, and the settings that pipelines and passes share.

use super::Gpu;
use super::batch::INSTANCE_LAYOUT;
use super::meshes::VERTEX_LAYOUT;

pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub const SCENE: &str = concat!(
    include_str!("shaders/frame.wgsl"),
    include_str!("shaders/instance.wgsl"),
    include_str!("shaders/screen.wgsl"),
    include_str!("shaders/sunshine.wgsl"),
    include_str!("shaders/light.wgsl"),
    include_str!("shaders/scene.wgsl"),
    include_str!("shaders/sheet.wgsl"),
);
pub const SHADOW: &str = concat!(include_str!("shaders/instance.wgsl"), include_str!("shaders/shadow.wgsl"));
pub const HALO: &str = concat!(include_str!("shaders/screen.wgsl"), include_str!("shaders/halo.wgsl"));

pub const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub const SAMPLER: wgpu::BindingType = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

/// Has the bindings in order, from 0.
pub fn layout(gpu: &Gpu, visibility: wgpu::ShaderStages, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn shader(gpu: &Gpu, source: &'static str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}

/// The start of a pipeline that draws the outsides of instanced meshes.
pub fn of_meshes<'a>(module: &'a wgpu::ShaderModule, entry: &'a str) -> wgpu::RenderPipelineDescriptor<'a> {
    const BUFFERS: &[Option<wgpu::VertexBufferLayout>] = &[Some(VERTEX_LAYOUT), Some(INSTANCE_LAYOUT)];
    let mut descriptor = of_screen(module);
    descriptor.vertex.entry_point = Some(entry);
    descriptor.vertex.buffers = BUFFERS;
    descriptor.primitive.cull_mode = Some(wgpu::Face::Back);
    descriptor
}

/// The start of a pipeline that covers its target when it draws three vertices.
pub fn of_screen(module: &wgpu::ShaderModule) -> wgpu::RenderPipelineDescriptor<'_> {
    wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("cover_screen"),
            compilation_options: Default::default(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: None,
        multiview_mask: None,
        cache: None,
    }
}

pub fn fragment<'a>(
    module: &'a wgpu::ShaderModule,
    entry: &'a str,
    targets: &'a [Option<wgpu::ColorTargetState>],
) -> wgpu::FragmentState<'a> {
    wgpu::FragmentState { module, entry_point: Some(entry), compilation_options: Default::default(), targets }
}

pub fn depth(compare: wgpu::CompareFunction, write: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH,
        depth_write_enabled: Some(write),
        depth_compare: Some(compare),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

/// Starts a pass that has no depth.
pub fn flat_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let color = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(color)], ..Default::default() })
}

#[cfg(test)]
mod tests {
    use wgpu::naga::front::wgsl;
    use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::*;
    use crate::render::frame::Frame;

    #[test]
    fn shaders_are_valid_on_any_gpu() {
        for source in [SCENE, SHADOW, HALO] {
            let module = wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
            let checked = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module);
            checked.unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
        }
    }

    #[test]
    fn the_frame_has_one_size_on_both_sides() {
        let module = wgsl::parse_str(SCENE).unwrap();
        let (_, frame) = module.types.iter().find(|(_, it)| it.name.as_deref() == Some("Frame")).unwrap();
        assert_eq!(frame.inner.size(module.to_ctx()) as usize, size_of::<Frame>());
    }
}
