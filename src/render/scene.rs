//! The main pass: solid things, the sky behind them, then clear things, all anti-aliased.

use super::Gpu;
use super::batch::Batch;
use super::frame::Frame;
use super::meshes::Meshes;
use super::pipeline::{self, DEPTH};
use super::plan::Plan;
use super::sheet::{CORNERS_LAYOUT, Sheet, Sheets};

const SAMPLES: u32 = 4;

pub struct Scene {
    format: wgpu::TextureFormat,
    frame: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    opaque: (wgpu::RenderPipeline, Batch),
    sky: wgpu::RenderPipeline,
    clear: (wgpu::RenderPipeline, Batch),
    sheets: (wgpu::RenderPipeline, Sheets, u32),
    samples: Samples,
}

struct Samples {
    size: (u32, u32),
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
}

impl Scene {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, shadow_map: wgpu::TextureView) -> Self {
        let group = bind_group_layout(gpu);
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&group)],
            ..Default::default()
        });
        let sheets = Sheets::new(gpu);
        let sheet_layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&group), Some(&sheets.layout)],
            ..Default::default()
        });
        let shader = pipeline::shader(gpu, pipeline::SCENE);
        let build = |start, entry, target: wgpu::ColorTargetState, writes_depth| {
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry),
                layout: Some(if entry == "sheet" { &sheet_layout } else { &layout }),
                depth_stencil: Some(pipeline::depth(wgpu::CompareFunction::GreaterEqual, writes_depth)),
                multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
                fragment: Some(pipeline::fragment(&shader, entry, &[Some(target)])),
                ..start
            })
        };
        let blended = wgpu::ColorTargetState {
            format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        };
        let opaque = build(pipeline::of_meshes(&shader, "place"), "opaque", format.into(), true);
        let sky = build(pipeline::of_screen(&shader), "sky", format.into(), false);
        let clear = build(pipeline::of_meshes(&shader, "place"), "clear", blended.clone(), false);
        let mut flat = pipeline::of_screen(&shader);
        (flat.vertex.entry_point, flat.vertex.buffers) = (Some("place_sheet"), &[Some(CORNERS_LAYOUT)]);
        let sheet = build(flat, "sheet", blended, false);

        let frame = gpu.buffer(size_of::<Frame>(), wgpu::BufferUsages::UNIFORM);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let resources = [
            frame.as_entire_binding(),
            wgpu::BindingResource::TextureView(&shadow_map),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        Self {
            format,
            bindings: gpu.bind(&group, &resources),
            frame,
            opaque: (opaque, Batch::default()),
            sky,
            clear: (clear, Batch::default()),
            sheets: (sheet, sheets, 0),
            samples: Samples::new(gpu, format, (1, 1)),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, plan: &Plan, frame: &Frame, size: (u32, u32)) {
        if self.samples.size != size {
            self.samples = Samples::new(gpu, self.format, size);
        }
        gpu.queue.write_buffer(&self.frame, 0, bytemuck::bytes_of(frame));
        self.opaque.1.fill(gpu, plan.opaque());
        self.clear.1.fill(gpu, plan.clear());
    }

    pub fn load_sheets(&mut self, gpu: &Gpu, sheets: &[Sheet], eye: glam::DVec3) {
        self.sheets.1.load(gpu, sheets, eye);
        self.sheets.2 = sheets.len() as u32;
    }

    /// The alpha that it leaves in the target is 1, less how much each pixel glows.
    pub fn draw(&self, encoder: &mut wgpu::CommandEncoder, meshes: &Meshes, target: &wgpu::TextureView) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.samples.color,
                depth_slice: None,
                resolve_target: Some(target),
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Discard },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.samples.depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_pipeline(&self.opaque.0);
        self.opaque.1.draw(&mut pass, meshes);
        pass.set_pipeline(&self.sky);
        pass.draw(0..3, 0..1);
        pass.set_pipeline(&self.clear.0);
        self.clear.1.draw(&mut pass, meshes);
        pass.set_pipeline(&self.sheets.0);
        (0..self.sheets.2).for_each(|sheet| self.sheets.1.draw(&mut pass, sheet));
    }
}

impl Samples {
    fn new(gpu: &Gpu, format: wgpu::TextureFormat, size: (u32, u32)) -> Self {
        let canvas = |format| gpu.canvas(size, format, SAMPLES, wgpu::TextureUsages::empty());
        Self { size, color: canvas(format), depth: canvas(DEPTH) }
    }
}

fn bind_group_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let entry = |binding, visibility, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let frame = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let shadow_map = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Depth,
        view_dimension: wgpu::TextureViewDimension::D2Array,
        multisampled: false,
    };
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[
            entry(0, wgpu::ShaderStages::VERTEX_FRAGMENT, frame),
            entry(1, wgpu::ShaderStages::FRAGMENT, shadow_map),
            entry(2, wgpu::ShaderStages::FRAGMENT, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison)),
        ],
    })
}
