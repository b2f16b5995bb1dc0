//! The shaders, and the settings that pipelines and passes share.

use super::Gpu;
use super::cast::SLOT_LAYOUT;
use super::kit::{Holes, Style};
use super::meshes::VERTEX_LAYOUT;

pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

macro_rules! source {
    ($($name:literal),*) => { concat!($(include_str!(concat!("shaders/", $name, ".wgsl"))),*) };
}

macro_rules! scene {
    ($eyes:literal) => {
        source!(
            $eyes, "frame", "instance", "surface", "screen", "sunshine", "light", "sky", "scene", "sheet", "props",
            "grid"
        )
    };
}

pub const SCENE: &str = scene!("mono");
pub const STEREO_SCENE: &str = scene!("stereo");
pub const SHADOW: &str = source!("instance", "surface", "shadow");
pub const HALO: &str = source!("screen", "halo");
pub const MIPMAP: &str = source!("screen", "mipmap");

pub const UNIFORM: wgpu::BindingType = buffer(wgpu::BufferBindingType::Uniform);
pub const STORAGE: wgpu::BindingType = buffer(wgpu::BufferBindingType::Storage { read_only: true });
pub const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub const SAMPLER: wgpu::BindingType = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

const fn buffer(ty: wgpu::BufferBindingType) -> wgpu::BindingType {
    wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None }
}

/// Has the bindings in order, from 0.
pub fn layout(gpu: &Gpu, visibility: wgpu::ShaderStages, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn layout_of(gpu: &Gpu, groups: &[&wgpu::BindGroupLayout]) -> wgpu::PipelineLayout {
    let groups: Vec<_> = groups.iter().copied().map(Some).collect();
    gpu.device
        .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() })
}

/// One layer of an array.
pub fn layer(array: &wgpu::TextureView, layer: usize, format: wgpu::TextureFormat) -> wgpu::TextureView {
    array.texture().create_view(&wgpu::TextureViewDescriptor {
        format: Some(format),
        dimension: Some(wgpu::TextureViewDimension::D2),
        base_array_layer: layer as u32,
        array_layer_count: Some(1),
        ..Default::default()
    })
}

pub fn shader(gpu: &Gpu, source: &'static str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}

/// The values of the shaders' overrides.
pub fn switches(style: Style) -> [(&'static str, f64); 13] {
    let [color, emission, metal_rough, normal, occlusion] = style.has_textures;
    let switches = [
        ("HAS_COLOR_MAP", color),
        ("HAS_EMISSION_MAP", emission),
        ("HAS_METAL_ROUGH_MAP", metal_rough),
        ("HAS_NORMAL_MAP", normal),
        ("HAS_OCCLUSION_MAP", occlusion),
        ("IS_CUT", style.holes == Holes::Cut),
        ("IS_BLENDED", style.holes == Holes::Blended),
        ("IS_UNLIT", style.is_unlit),
        ("IS_DOUBLE_SIDED", style.is_double_sided),
        ("IS_POINTS", style.is_points),
        ("IS_SKINNED", style.is_skinned),
        ("IS_MORPHED", style.is_morphed),
        ("IS_ROUNDED", style.is_rounded),
    ];
    switches.map(|(name, is_on)| (name, f64::from(is_on)))
}

/// The start of a pipeline that draws instanced meshes.
pub fn of_meshes<'a>(
    module: &'a wgpu::ShaderModule,
    entry: &'a str,
    style: Style,
    is_mirrored: bool,
    switches: &'a [(&'a str, f64)],
) -> wgpu::RenderPipelineDescriptor<'a> {
    let mut descriptor = of_screen(module);
    descriptor.vertex.entry_point = Some(entry);
    descriptor.vertex.buffers = const { &[Some(VERTEX_LAYOUT), Some(SLOT_LAYOUT)] };
    descriptor.vertex.compilation_options.constants = switches;
    descriptor.primitive = wgpu::PrimitiveState {
        topology: if style.is_lines { wgpu::PrimitiveTopology::LineList } else { Default::default() },
        front_face: if is_mirrored { wgpu::FrontFace::Cw } else { wgpu::FrontFace::Ccw },
        cull_mode: (!style.is_double_sided).then_some(wgpu::Face::Back),
        ..Default::default()
    };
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
    use crate::geometry::Influence;
    use crate::render::{frame, instances, models, shadow};

    #[test]
    fn shaders_are_valid_on_any_gpu() {
        let plain = [SCENE, SHADOW, HALO, MIPMAP].map(|source| (source, Capabilities::empty()));
        for (source, needs) in plain.into_iter().chain([(STEREO_SCENE, Capabilities::MULTIVIEW)]) {
            let module = wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
            let checked = Validator::new(ValidationFlags::all(), needs).validate(&module);
            checked.unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
        }
    }

    #[test]
    fn records_have_one_size_on_both_sides() {
        for (source, name, size) in [
            (SCENE, "Frame", size_of::<frame::Frame>()),
            (SCENE, "Place", size_of::<instances::Place>()),
            (SCENE, "Paint", size_of::<instances::Paint>()),
            (SCENE, "Influence", size_of::<Influence>()),
            (SCENE, "Factors", size_of::<models::Factors>()),
            (SHADOW, "Sun", size_of::<shadow::Sun>()),
        ] {
            let module = wgsl::parse_str(source).unwrap();
            let (_, record) = module.types.iter().find(|(_, it)| it.name.as_deref() == Some(name)).unwrap();
            assert_eq!(record.inner.size(module.to_ctx()) as usize, size, "{name}");
        }
    }
}
