//! Spreads the light of glowing things over their surroundings. Frames in which nothing glows skip it.

use wgpu::BindingResource::{Sampler, TextureView};

use super::Gpu;
use super::pipeline;

/// The blurred pictures' height in pixels. It is fixed, so that a halo is the same share of a picture of any size.
const BLUR_HEIGHT: u32 = 180;
/// Faint light would show bands in eight bits.
const BLUR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;

pub struct Halo {
    format: wgpu::TextureFormat,
    sampler: wgpu::Sampler,
    /// Picks out what glows, blurs it across and down, and adds it to the picture.
    steps: [wgpu::RenderPipeline; 4],
    canvases: Option<Canvases>,
}

struct Canvases {
    size: (u32, u32),
    source: wgpu::TextureView,
    blurs: [wgpu::TextureView; 2],
    /// For each eye.
    inputs: Vec<[wgpu::BindGroup; 4]>,
}

impl Halo {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shader = pipeline::shader(gpu, pipeline::HALO);
        let steps = [("pick", BLUR_FORMAT), ("blur_across", BLUR_FORMAT), ("blur_down", BLUR_FORMAT), ("add", format)];
        let steps = steps.map(|(entry, format)| {
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry),
                fragment: Some(pipeline::fragment(&shader, entry, &[Some(format.into())])),
                ..pipeline::of_screen(&shader)
            })
        });
        Self { format, sampler: gpu.blending_sampler(), steps, canvases: None }
    }

    /// Where the scene is to be drawn before [`Self::draw`].
    pub fn source(&mut self, gpu: &Gpu, size: (u32, u32), eyes: usize) -> &wgpu::TextureView {
        let kept = self.canvases.take().filter(|canvases| (canvases.size, canvases.inputs.len()) == (size, eyes));
        let canvases = kept.unwrap_or_else(|| self.canvases_of(gpu, size, eyes));
        &self.canvases.insert(canvases).source
    }

    pub fn draw(&self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::TextureView) {
        let Some(Canvases { blurs: [a, b], inputs: eyes, .. }) = &self.canvases else { return };
        for (eye, inputs) in eyes.iter().enumerate() {
            let target = if eyes.len() > 1 { &pipeline::layer(target, eye, self.format) } else { target };
            for ((step, input), output) in self.steps.iter().zip(inputs).zip([a, b, a, target]) {
                let mut pass = pipeline::flat_pass(encoder, output, wgpu::LoadOp::Clear(wgpu::Color::BLACK));
                pass.set_pipeline(step);
                pass.set_bind_group(0, input, &[]);
                pass.draw(0..3, 0..1);
            }
        }
    }

    fn canvases_of(&self, gpu: &Gpu, size: (u32, u32), eyes: usize) -> Canvases {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING;
        let source = gpu.layered(size, eyes, self.format, 1, usage);
        let blur_size = ((size.0 * BLUR_HEIGHT / size.1).clamp(1, gpu.longest_side()), BLUR_HEIGHT);
        let [a, b] = [(); 2].map(|()| gpu.canvas(blur_size, BLUR_FORMAT, 1, usage));
        let bind = |step: usize, resources: &[wgpu::BindingResource]| {
            gpu.bind(&self.steps[step].get_bind_group_layout(0), resources)
        };
        let inputs = (0..eyes).map(|eye| pipeline::layer(&source, eye, self.format)).map(|picture| {
            [
                bind(0, &[Sampler(&self.sampler), TextureView(&picture)]),
                bind(1, &[Sampler(&self.sampler), TextureView(&a)]),
                bind(2, &[Sampler(&self.sampler), TextureView(&b)]),
                bind(3, &[Sampler(&self.sampler), TextureView(&a), TextureView(&picture)]),
            ]
        });
        Canvases { size, inputs: inputs.collect(), source, blurs: [a, b] }
    }
}
