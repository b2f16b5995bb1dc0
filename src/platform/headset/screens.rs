//! The two eyes' pictures, and the way by which they reach the headset.

use ash::vk;
use openxr as xr;

use super::system::STEREO;
use super::{failed, vulkan};
use crate::diagnostic::Message;
use crate::render::Gpu;

/// In any other, the headset would take the values for amounts of light.
const FORMATS: [(vk::Format, wgpu::TextureFormat); 2] = [
    (vk::Format::R8G8B8A8_SRGB, wgpu::TextureFormat::Rgba8UnormSrgb),
    (vk::Format::B8G8R8A8_SRGB, wgpu::TextureFormat::Bgra8UnormSrgb),
];

pub struct Screens {
    /// With a layer for each eye. The shaders write sRGB themselves, so this has a format that doesn't convert, and is
    /// copied into the headset's images, which have one that does.
    pub canvas: wgpu::TextureView,
    /// Of one eye.
    pub size: (u32, u32),
    device: wgpu::Device,
    images: Vec<wgpu::Texture>,
    swapchain: xr::Swapchain<xr::Vulkan>,
}

impl Screens {
    /// The device must be the session's.
    pub fn new(gpu: &Gpu, session: &xr::Session<xr::Vulkan>, system: xr::SystemId) -> Result<Self, Message> {
        let views = session.instance().enumerate_view_configuration_views(system, STEREO).map_err(failed)?;
        let sizes = views.iter().map(|view| (view.recommended_image_rect_width, view.recommended_image_rect_height));
        let size = sizes.max().unwrap_or_default();
        gpu.check_size(size)?;
        let offered = session.enumerate_swapchain_formats().map_err(failed)?;
        let known = |&offered: &u32| FORMATS.into_iter().find(|(raw, _)| raw.as_raw() as u32 == offered);
        let (raw, format) = offered.iter().find_map(known).ok_or(Message::new("no-headset_vulkan"))?;

        use xr::SwapchainUsageFlags as Usage;
        let swapchain = session.create_swapchain(&xr::SwapchainCreateInfo {
            create_flags: xr::SwapchainCreateFlags::EMPTY,
            usage_flags: Usage::COLOR_ATTACHMENT | Usage::TRANSFER_DST | Usage::SAMPLED,
            format: raw.as_raw() as u32,
            sample_count: 1,
            width: size.0,
            height: size.1,
            face_count: 1,
            array_size: 2,
            mip_count: 1,
        });
        let swapchain = swapchain.map_err(failed)?;
        let usage = wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::TEXTURE_BINDING;
        let canvas = gpu.layered(size, 2, format.remove_srgb_suffix(), 1, usage);
        // SAFETY: the swapchain was made with that size, format and usage just above. The textures never leave this
        // value, whose `drop` waits for the GPU.
        let images = unsafe { vulkan::textures(gpu, &swapchain, canvas.texture().size(), format) }?;
        Ok(Self { canvas, size, device: gpu.device.clone(), images, swapchain })
    }

    /// Hands over what is on the canvas.
    pub fn send(&mut self, gpu: &Gpu) -> xr::Result<()> {
        let texture = &self.images[self.swapchain.acquire_image()? as usize];
        self.swapchain.wait_image(xr::Duration::INFINITE)?;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_texture(self.canvas.texture().as_image_copy(), texture.as_image_copy(), texture.size());
        // OpenXR takes an image back in the layout for drawing.
        let back = wgpu::TextureTransition { texture, selector: None, state: wgpu::TextureUses::COLOR_TARGET };
        encoder.transition_resources(std::iter::empty(), std::iter::once(back));
        gpu.queue.submit([encoder.finish()]);
        self.swapchain.release_image()
    }

    /// Where an eye's last picture is.
    pub fn sent(&self, eye: usize) -> xr::SwapchainSubImage<'_, xr::Vulkan> {
        let extent = xr::Extent2Di { width: self.size.0 as i32, height: self.size.1 as i32 };
        let whole = xr::Rect2Di { offset: Default::default(), extent };
        xr::SwapchainSubImage::new().swapchain(&self.swapchain).image_array_index(eye as u32).image_rect(whole)
    }
}

impl Drop for Screens {
    fn drop(&mut self) {
        // It fails only on a lost device, which uses nothing any more.
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }
}
