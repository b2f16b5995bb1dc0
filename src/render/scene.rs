//! The main pass: solid things, the sky behind them, then clear things, all anti-aliased, for one eye or two.

use std::num::NonZeroU32;

use bytemuck::Zeroable;
use rustc_hash::FxHashMap;
use wgpu::BindingResource::{Sampler, TextureView};

use super::Gpu;
use super::cast::Cast;
use super::frame::Frame;
use super::kit::{Holes, Style};
use super::pipeline::{self, DEPTH};
use super::plan::{Draw, Step};
use super::props::{self, Props};
use super::sheet::{CORNERS_LAYOUT, Sheets};

const SAMPLES: u32 = 4;

pub struct Scene {
    pub sheets: Sheets,
    pub props: Props,
    /// Whether the ground at y = 0 is drawn. It is never drawn for two eyes.
    pub has_grid: bool,
    frame: (Frame, wgpu::Buffer),
    bindings: wgpu::BindGroup,
    pipelines: Pipelines,
    samples: Option<Samples>,
}

/// Each is built when it is first needed, with only the code that its surfaces use.
struct Pipelines {
    format: wgpu::TextureFormat,
    /// For items, for the sky and for sheets.
    layouts: [wgpu::PipelineLayout; 3],
    /// For one eye and for two.
    shaders: [Option<wgpu::ShaderModule>; 2],
    /// By whether it is for two eyes, too.
    built: FxHashMap<(Subject, bool), wgpu::RenderPipeline>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Items {
        style: Style,
        is_mirrored: bool,
        is_clear: bool,
    },
    Sky,
    Grid,
    Sheet {
        is_on_top: bool,
    },
    Props {
        is_shaded: bool,
    },
    /// Darkens all that was drawn before it.
    Veil,
}

struct Samples {
    size: (u32, u32),
    eyes: usize,
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
}

impl Scene {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, cast: &Cast, shadow_maps: &wgpu::TextureView) -> Self {
        let maps = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2Array,
            multisampled: false,
        };
        let types = [pipeline::UNIFORM, maps, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison)];
        let group = pipeline::layout(gpu, wgpu::ShaderStages::VERTEX_FRAGMENT, &types);
        let frame = gpu.buffer(size_of::<Frame>(), wgpu::BufferUsages::UNIFORM);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let sheets = Sheets::new(gpu);
        let layouts = [
            cast.layout(gpu, &group),
            pipeline::layout_of(gpu, &[&group]),
            pipeline::layout_of(gpu, &[&group, &sheets.layout]),
        ];
        Self {
            sheets,
            props: Props::default(),
            has_grid: false,
            bindings: gpu.bind(&group, &[frame.as_entire_binding(), TextureView(shadow_maps), Sampler(&sampler)]),
            frame: (Frame::zeroed(), frame),
            pipelines: Pipelines { format, layouts, shaders: [None, None], built: FxHashMap::default() },
            samples: None,
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: Frame, size: (u32, u32), eyes: usize) {
        if self.samples.as_ref().is_none_or(|samples| (samples.size, samples.eyes) != (size, eyes)) {
            let canvas = |format| gpu.layered(size, eyes, format, SAMPLES, wgpu::TextureUsages::empty());
            self.samples = Some(Samples { size, eyes, color: canvas(self.pipelines.format), depth: canvas(DEPTH) });
        }
        if bytemuck::bytes_of(&frame) != bytemuck::bytes_of(&self.frame.0) {
            gpu.write(&self.frame.1, 0, bytemuck::bytes_of(&frame));
            self.frame.0 = frame;
        }
    }

    /// The alpha that it leaves in the target is 1, less how much each pixel glows.
    pub fn draw(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, cast: &Cast, target: &wgpu::TextureView) {
        let Some(samples) = &self.samples else { return };
        let is_stereo = samples.eyes > 1;
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &samples.color,
                depth_slice: None,
                resolve_target: Some(target),
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Discard },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &samples.depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            multiview_mask: mask(is_stereo),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.bindings, &[]);
        let mut turn_to =
            |pass: &mut wgpu::RenderPass, subject| pass.set_pipeline(self.pipelines.get(gpu, subject, is_stereo));
        let items =
            |draw: &Draw, is_clear| Subject::Items { style: draw.style, is_mirrored: draw.batch.is_mirrored, is_clear };
        for draw in &cast.plan.solid {
            turn_to(&mut pass, items(draw, false));
            cast.draw(&mut pass, draw);
        }
        let has_props = !self.props.all.is_empty();
        if has_props {
            turn_to(&mut pass, Subject::Props { is_shaded: true });
            self.props.draw(&mut pass, true);
        }
        turn_to(&mut pass, Subject::Sky);
        pass.draw(0..6, 0..1);
        if self.has_grid {
            turn_to(&mut pass, Subject::Grid);
            pass.draw(0..6, 0..1);
        }
        for step in &cast.plan.clear {
            match step {
                Step::Draw(draw) => {
                    turn_to(&mut pass, items(draw, true));
                    cast.draw(&mut pass, draw);
                }
                Step::Sheet(sheet) => {
                    turn_to(&mut pass, Subject::Sheet { is_on_top: false });
                    self.sheets.draw(&mut pass, *sheet);
                }
            }
        }
        if self.frame.0.fade > 0.0 {
            turn_to(&mut pass, Subject::Veil);
            pass.draw(0..6, 0..1);
        }
        for sheet in self.sheets.on_top.clone() {
            turn_to(&mut pass, Subject::Sheet { is_on_top: true });
            self.sheets.draw(&mut pass, sheet);
        }
        // The controllers once more, if those sheets may have covered them.
        let kinds = [(true, !self.sheets.on_top.is_empty()), (false, true)];
        for (is_shaded, _) in kinds.into_iter().filter(|&(_, is_due)| is_due && has_props) {
            turn_to(&mut pass, Subject::Props { is_shaded });
            self.props.draw(&mut pass, is_shaded);
        }
    }
}

impl Pipelines {
    fn get(&mut self, gpu: &Gpu, subject: Subject, is_stereo: bool) -> &wgpu::RenderPipeline {
        self.built.entry((subject, is_stereo)).or_insert_with(|| {
            let source = if is_stereo { pipeline::STEREO_SCENE } else { pipeline::SCENE };
            let shader = &*self.shaders[usize::from(is_stereo)].get_or_insert_with(|| pipeline::shader(gpu, source));
            let ([of_items, of_sky, of_sheets], mut start) = (&self.layouts, pipeline::of_screen(shader));
            let switches;
            let (layout, entry, is_clear) = match subject {
                Subject::Items { style, is_mirrored, is_clear } => {
                    switches = pipeline::switches(style);
                    start = pipeline::of_meshes(shader, "place", style, is_mirrored, &switches);
                    let solid = if style.holes == Holes::Cut { "cut_out" } else { "solid" };
                    (of_items, if is_clear { "clear" } else { solid }, is_clear)
                }
                Subject::Sky => {
                    start.vertex.entry_point = Some("place_sky");
                    (of_sky, "sky", false)
                }
                Subject::Sheet { is_on_top } => {
                    start.vertex.entry_point = Some(if is_on_top { "place_sheet_on_top" } else { "place_sheet" });
                    start.vertex.buffers = &[Some(CORNERS_LAYOUT)];
                    (of_sheets, "sheet", true)
                }
                Subject::Props { is_shaded } => {
                    (start.vertex.entry_point, start.vertex.buffers) = (Some("place_prop"), props::LAYOUTS);
                    start.primitive.cull_mode = Some(wgpu::Face::Back);
                    (of_sky, if is_shaded { "shaded_prop" } else { "flat_prop" }, !is_shaded)
                }
                Subject::Grid => {
                    start.vertex.entry_point = Some("place_sky");
                    (of_sky, "grid", true)
                }
                Subject::Veil => {
                    start.vertex.entry_point = Some("place_sky");
                    (of_sky, "veil", true)
                }
            };
            let blend = is_clear.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            let targets = [Some(wgpu::ColorTargetState { blend, ..self.format.into() })];
            let compilation_options = start.vertex.compilation_options.clone();
            let writes_depth = !is_clear && subject != Subject::Sky;
            let compare = match subject {
                Subject::Veil => wgpu::CompareFunction::Always,
                Subject::Items { is_clear: false, .. } => wgpu::CompareFunction::Greater,
                _ => wgpu::CompareFunction::GreaterEqual,
            };
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry),
                layout: Some(layout),
                depth_stencil: Some(pipeline::depth(compare, writes_depth)),
                multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
                fragment: Some(wgpu::FragmentState {
                    compilation_options,
                    ..pipeline::fragment(shader, entry, &targets)
                }),
                multiview_mask: mask(is_stereo),
                ..start
            })
        })
    }
}

fn mask(is_stereo: bool) -> Option<NonZeroU32> {
    NonZeroU32::new(if is_stereo { 0b11 } else { 0 })
}
