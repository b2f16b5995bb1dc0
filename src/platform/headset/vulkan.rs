//! Shares one Vulkan device between OpenXR, which makes it, and wgpu, which owns it.

use std::ffi::CStr;

use ash::vk::{self, Handle};
use openxr as xr;
use wgpu::hal::{self, api::Vulkan};

use super::failed;
use crate::diagnostic::Message;
use crate::render::Gpu;

/// The one that wgpu itself uses on every device.
const QUEUE_FAMILY: u32 = 0;

pub type Frames = (xr::Session<xr::Vulkan>, xr::FrameWaiter, xr::FrameStream<xr::Vulkan>);

/// A session, and the graphics card that the headset is plugged into.
///
/// OpenXR uses the device's queue when frames begin and end, so all work on it must stay on one thread.
pub fn open(runtime: &xr::Instance, system: xr::SystemId) -> Result<(Gpu, Frames), Message> {
    // OpenXR refuses a session unless this was asked. Its least version is never above the 1.1 that stereo needs.
    runtime.graphics_requirements::<xr::Vulkan>(system).map_err(failed)?;
    let instance = instance(runtime, system)?;
    let (entry, raw) = (instance.shared_instance().entry().clone(), instance.shared_instance().raw_instance().clone());
    // SAFETY: the instance is alive, and was made for this system.
    let card = unsafe { runtime.vulkan_graphics_device(system, raw.handle().as_raw() as _) }.map_err(failed)?;
    let exposed = instance.expose_adapter(vk::PhysicalDevice::from_raw(card as u64));
    let exposed = exposed.filter(|it| it.features.contains(Gpu::STEREO)).ok_or(Message::new("no-gpu_stereo"))?;

    let wanted = Gpu::wanted(exposed.features, exposed.capabilities.limits.clone());
    let extensions = exposed.adapter.required_device_extensions(wanted.required_features);
    let mut features = exposed.adapter.physical_device_features(&extensions, wanted.required_features);
    let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(QUEUE_FAMILY).queue_priorities(&[1.0])];
    let names = pointers(&extensions);
    let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&names);
    let info = features.add_to_device_create(info);
    // SAFETY: the card is this instance's, and `info` borrows what it points to.
    let device = unsafe { runtime.create_vulkan_device(system, lookup(&entry), card, (&raw const info).cast()) };
    let device = device.map_err(failed)?.map_err(|code| failed(vk::Result::from_raw(code)))?;

    // SAFETY: the device was just made from this adapter, with the queue, extensions and features named here. Nothing
    // else destroys it.
    let opened = unsafe {
        let device = ash::Device::load(raw.fp_v1_0(), vk::Device::from_raw(device as u64));
        let wgpu::DeviceDescriptor { required_features: features, required_limits: limits, memory_hints, .. } = &wanted;
        exposed.adapter.device_from_raw(device, None, &extensions, *features, limits, memory_hints, QUEUE_FAMILY, 0)
    };
    let opened = opened.map_err(failed)?;
    // SAFETY: each of the three was made from the one before it.
    let gpu = unsafe {
        let instance = wgpu::Instance::from_hal::<Vulkan>(instance);
        let adapter = instance.create_adapter_from_hal(exposed);
        let (device, queue) = adapter.create_device_from_hal(opened, &wanted).map_err(failed)?;
        Gpu::new(instance, adapter, device, queue)
    };

    let binding = xr::vulkan::SessionCreateInfo {
        instance: raw.handle().as_raw() as _,
        physical_device: card,
        device,
        queue_family_index: QUEUE_FAMILY,
        queue_index: 0,
    };
    let guard = Box::new((gpu.queue.clone(), gpu.device.clone(), gpu.instance.clone()));
    // SAFETY: the handles are those that OpenXR gave for this system, and the guard keeps them until the session ends.
    let frames = unsafe { runtime.create_session_with_guard(system, &binding, guard) }.map_err(failed)?;
    Ok((gpu, frames))
}

fn instance(runtime: &xr::Instance, system: xr::SystemId) -> Result<hal::vulkan::Instance, Message> {
    // SAFETY: this asks only that the library installed under the Vulkan loader's name is a Vulkan loader.
    let entry = unsafe { ash::Entry::load() }.map_err(|_| Message::new("no-gpu"))?;
    // SAFETY: the call has no conditions.
    let version = unsafe { entry.try_enumerate_instance_version() }.map_err(failed)?;
    // wgpu knows nothing later than 1.3.
    let version = version.ok_or(Message::new("no-gpu_stereo"))?.min(vk::API_VERSION_1_3);
    let flags = wgpu::InstanceFlags::empty();
    let extensions = hal::vulkan::Instance::desired_extensions(&entry, version, flags).map_err(failed)?;
    let (application, names) = (vk::ApplicationInfo::default().api_version(version), pointers(&extensions));
    let info = vk::InstanceCreateInfo::default().application_info(&application).enabled_extension_names(&names);
    // SAFETY: `info` borrows what it points to.
    let raw = unsafe { runtime.create_vulkan_instance(system, lookup(&entry), (&raw const info).cast()) };
    let raw = raw.map_err(failed)?.map_err(|_| Message::new("no-gpu"))?;
    // SAFETY: the instance was just made from this entry, with this version and these extensions. Nothing else
    // destroys it.
    let instance = unsafe {
        let raw = ash::Instance::load(entry.static_fn(), vk::Instance::from_raw(raw as u64));
        let budget = Default::default();
        hal::vulkan::Instance::from_raw(entry, raw, version, 0, None, extensions, flags, budget, false, None)
    };
    instance.map_err(failed)
}

/// A swapchain's images, as textures to copy into.
///
/// # Safety
///
/// The swapchain must be of this device, with this size and format, and allow copies and drawing. The GPU must have
/// finished with the textures before it is dropped.
pub unsafe fn textures(
    gpu: &Gpu,
    swapchain: &xr::Swapchain<xr::Vulkan>,
    size: wgpu::Extent3d,
    format: wgpu::TextureFormat,
) -> Result<Vec<wgpu::Texture>, Message> {
    let (mip_level_count, sample_count, dimension) = (1, 1, wgpu::TextureDimension::D2);
    let inner = hal::TextureDescriptor {
        label: None,
        size,
        mip_level_count,
        sample_count,
        dimension,
        format,
        usage: wgpu::TextureUses::COLOR_TARGET | wgpu::TextureUses::COPY_DST,
        memory_flags: hal::MemoryFlags::empty(),
        view_formats: Vec::new(),
    };
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_DST;
    let outer = wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count,
        sample_count,
        dimension,
        format,
        usage,
        view_formats: &[],
    };
    // SAFETY: the caller vouches for the description. With a callback and external memory, wgpu frees nothing of the
    // image, and it assumes nothing of its layout.
    let wrap = |image| unsafe {
        let (image, memory) = (vk::Image::from_raw(image), hal::vulkan::TextureMemory::External);
        let device = gpu.device.as_hal::<Vulkan>().expect("`open` made the device");
        let texture = device.texture_from_raw(image, &inner, Some(Box::new(|| {})), memory);
        gpu.device.create_texture_from_hal::<Vulkan>(texture, &outer, wgpu::TextureUses::UNINITIALIZED)
    };
    Ok(swapchain.enumerate_images().map_err(failed)?.into_iter().map(wrap).collect())
}

fn lookup(entry: &ash::Entry) -> xr::sys::platform::VkGetInstanceProcAddr {
    // SAFETY: both crates declare `vkGetInstanceProcAddr`, each with its own name for a handle of a pointer's size.
    unsafe { std::mem::transmute(entry.static_fn().get_instance_proc_addr) }
}

fn pointers(names: &[&'static CStr]) -> Vec<*const std::ffi::c_char> {
    names.iter().map(|name| name.as_ptr()).collect()
}
