//! A window's picture, kept drawable as the window changes.

use std::sync::Arc;

use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::diagnostic::Message;
use crate::render::{Counts, Gpu, Painter, Show, Target};

pub struct Surface {
    /// Made for the first frame of a scene.
    painter: Option<Painter>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the surface must be set up again before the next frame.
    stale: bool,
    gpu: Gpu,
    pub window: Arc<Window>,
}

impl Surface {
    /// Fails if the GPU can't draw at the size that the user asked for.
    pub fn new(window: Window, display: OwnedDisplayHandle, asked: (u32, u32)) -> Result<Self, Message> {
        let window = Arc::new(window);
        let (gpu, surface) = Gpu::find(
            || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone())),
            |instance| instance.create_surface(window.clone()).ok(),
        )?;
        let surface = surface.ok_or(Message::new("no-gpu"))?;
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or(Message::new("no-gpu"))?;
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format = plain.into_iter().find(|format| offered.contains(format)).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let format = config.format.remove_srgb_suffix();
        config.view_formats.extend((format != config.format).then_some(format));
        gpu.check_size(asked)?;
        Ok(Self { painter: None, surface, config, stale: true, gpu, window })
    }

    /// In pixels. Nothing while the window is minimised.
    pub fn size(&self) -> Option<(u32, u32)> {
        let (width, height): (u32, u32) = self.window.inner_size().into();
        Some((self.gpu.longest_side().min(width), self.gpu.longest_side().min(height)))
            .filter(|_| width.min(height) > 0)
    }

    /// Draws a frame, unless the window can't take one just now, and says what it drew.
    pub fn draw(&mut self, show: Show, size: (u32, u32)) -> Result<Option<Counts>, Message> {
        let format = self.config.format.remove_srgb_suffix();
        let mut painter = self.painter.take().unwrap_or_else(|| Painter::new(&self.gpu, format));
        let counts = self.present(size, |gpu, target| painter.draw(gpu, show, target));
        self.painter = Some(painter);
        counts
    }

    /// Shows whatever `draw` puts on the window, unless that can't take a frame just now.
    pub fn present<T>(&mut self, size: (u32, u32), draw: impl FnOnce(&Gpu, Target) -> T) -> Result<Option<T>, Message> {
        if self.stale || size != (self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size;
            self.surface.configure(&self.gpu.device, &self.config);
            self.stale = false;
        }
        let frame = self.next_frame()?;
        let mut drawn = None;
        if let Some(frame) = frame {
            let format = Some(self.config.format.remove_srgb_suffix());
            let view = frame.texture.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
            let target = Target { view: &view, size, scale: self.window.scale_factor() as f32, eyes: None };
            drawn = Some(draw(&self.gpu, target));
            self.window.pre_present_notify();
            self.gpu.queue.present(frame);
        }
        self.gpu.check().map(|()| drawn)
    }

    fn next_frame(&mut self) -> Result<Option<wgpu::SurfaceTexture>, Message> {
        use wgpu::CurrentSurfaceTexture::*;
        let frame = self.surface.get_current_texture();
        self.stale = matches!(frame, Suboptimal(_) | Outdated | Lost);
        match frame {
            Success(frame) | Suboptimal(frame) => return Ok(Some(frame)),
            Lost => {
                let renewed = self.gpu.instance.create_surface(self.window.clone());
                self.surface = renewed.map_err(|error| Message::new("gpu-failed").arg("cause", error.to_string()))?;
            }
            Timeout | Occluded | Outdated | Validation => {}
        }
        Ok(None)
    }
}
