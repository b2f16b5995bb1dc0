//! Pictures on the GPU, with their mipmaps and samplers.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::{FilterMode, TextureFormat};

use super::shared::Shared;
use super::{Gpu, pipeline};
use crate::geometry::{Image, Texture, Wrap};

#[derive(Default)]
pub struct Textures {
    /// Those that hold amounts, and those that hold sRGB colours.
    loaded: [Shared<Image, wgpu::TextureView>; 2],
    /// What makes each mipmap from the one before, for the same two.
    halvers: [Option<wgpu::RenderPipeline>; 2],
    samplers: FxHashMap<([Wrap; 2], bool), wgpu::Sampler>,
}

impl Textures {
    pub fn view(&mut self, gpu: &Gpu, image: &Arc<Image>, is_color: bool) -> Arc<wgpu::TextureView> {
        let format = if is_color { TextureFormat::Rgba8UnormSrgb } else { TextureFormat::Rgba8Unorm };
        self.loaded[usize::from(is_color)].get(image, || {
            let halver = self.halvers[usize::from(is_color)].get_or_insert_with(|| halver(gpu, format));
            load(gpu, &fitted(image, gpu.longest_side()), format, halver)
        })
    }

    pub fn sampler(&mut self, gpu: &Gpu, texture: Option<&Texture>) -> wgpu::Sampler {
        let (wrap, is_pixelated) = texture.map_or(([Wrap::Repeat; 2], false), |it| (it.wrap, it.is_pixelated));
        let [address_mode_u, address_mode_v] = wrap.map(|wrap| match wrap {
            Wrap::Repeat => wgpu::AddressMode::Repeat,
            Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
            Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
        });
        let descriptor = wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: if is_pixelated { FilterMode::Nearest } else { FilterMode::Linear },
            min_filter: FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            anisotropy_clamp: if is_pixelated { 1 } else { gpu.anisotropy() },
            ..Default::default()
        };
        self.samplers.entry((wrap, is_pixelated)).or_insert_with(|| gpu.device.create_sampler(&descriptor)).clone()
    }

    pub fn sweep(&mut self) {
        self.loaded.iter_mut().for_each(Shared::sweep);
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.loaded.iter().map(Shared::len).sum()
    }
}

/// With sides from 1 to `most`.
fn fitted(image: &Image, most: u32) -> Cow<'_, Image> {
    match image.dimensions() {
        (0, _) | (_, 0) => Cow::Owned(Image::from_pixel(1, 1, [255; 4].into())),
        (width, height) if width.max(height) <= most => Cow::Borrowed(image),
        (width, height) => Cow::Owned(image::imageops::thumbnail(image, width.min(most), height.min(most))),
    }
}

fn load(gpu: &Gpu, image: &Image, format: TextureFormat, halver: &wgpu::RenderPipeline) -> wgpu::TextureView {
    use wgpu::TextureUsages as Usages;
    let size = wgpu::Extent3d { width: image.width(), height: image.height(), depth_or_array_layers: 1 };
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: size.max_mips(wgpu::TextureDimension::D2),
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: Usages::TEXTURE_BINDING | Usages::COPY_DST | Usages::RENDER_ATTACHMENT,
        view_formats: &[],
    });
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.width * 4), rows_per_image: None };
    gpu.queue.write_texture(texture.as_image_copy(), image, layout, size);
    fill_levels(gpu, &texture, halver);
    texture.create_view(&Default::default())
}

/// Makes each mipmap from the one before.
pub fn fill_levels(gpu: &Gpu, texture: &wgpu::Texture, halver: &wgpu::RenderPipeline) {
    let level = |base_mip_level| {
        texture.create_view(&wgpu::TextureViewDescriptor {
            base_mip_level,
            mip_level_count: Some(1),
            ..Default::default()
        })
    };
    let (sampler, layout) = (gpu.blending_sampler(), halver.get_bind_group_layout(0));
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    for smaller in 1..texture.mip_level_count() {
        let mut pass = pipeline::flat_pass(&mut encoder, &level(smaller), wgpu::LoadOp::Clear(wgpu::Color::BLACK));
        pass.set_pipeline(halver);
        pass.set_bind_group(0, &gpu.bind(&layout, &[Sampler(&sampler), TextureView(&level(smaller - 1))]), &[]);
        pass.draw(0..3, 0..1);
    }
    gpu.queue.submit([encoder.finish()]);
}

/// An sRGB format makes the GPU average amounts of light, so that a fine pattern keeps its brightness from afar.
pub fn halver(gpu: &Gpu, format: TextureFormat) -> wgpu::RenderPipeline {
    let shader = pipeline::shader(gpu, pipeline::MIPMAP);
    let entry = if format.is_srgb() { "halve_colors" } else { "halve_amounts" };
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        fragment: Some(pipeline::fragment(&shader, entry, &[Some(format.into())])),
        ..pipeline::of_screen(&shader)
    })
}
