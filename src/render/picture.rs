//! Draws a stage into memory, with no window.

use image::RgbImage;

use super::gpu::failed;
use super::{Gpu, Target};
use crate::diagnostic::Message;

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Whatever `draw` puts on a new target.
pub(super) fn capture<T>(gpu: &Gpu, size: (u32, u32), draw: impl FnOnce(Target) -> T) -> Result<RgbImage, Message> {
    gpu.check_size(size)?;
    let view = gpu.canvas(size, FORMAT, 1, wgpu::TextureUsages::COPY_SRC);
    draw(Target { view: &view, size, scale: 1.0, eyes: None });
    read(gpu, view.texture(), 0)
}

/// Waits for the GPU, and gives what it has drawn on one layer.
pub fn read(gpu: &Gpu, texture: &wgpu::Texture, layer: u32) -> Result<RgbImage, Message> {
    let (width, height) = (texture.width(), texture.height());
    let row = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.buffer(row as usize * height as usize, wgpu::BufferUsages::MAP_READ);
    gpu.check()?;

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    let source =
        wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x: 0, y: 0, z: layer }, ..texture.as_image_copy() };
    encoder.copy_texture_to_buffer(source, destination, wgpu::Extent3d { width, height, depth_or_array_layers: 1 });
    gpu.queue.submit([encoder.finish()]);
    // If the mapping fails, so does `get_mapped_range`.
    buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(failed)?;
    gpu.check()?;

    let bytes = buffer.get_mapped_range(..).map_err(failed)?;
    Ok(RgbImage::from_fn(width, height, |x, y| {
        let at = y as usize * row as usize + x as usize * 4;
        image::Rgb([bytes[at], bytes[at + 1], bytes[at + 2]])
    }))
}
