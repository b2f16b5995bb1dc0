//! Finds a graphics device, and turns its failures into messages.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use crate::diagnostic::Message;

pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// How many bytes the renderer has written to buffers.
    written: AtomicUsize,
    /// The first thing that went wrong. Left to itself, wgpu would panic.
    failure: Arc<OnceLock<Message>>,
}

impl Gpu {
    /// What a target with two eyes needs.
    pub const STEREO: wgpu::Features = wgpu::Features::MULTIVIEW.union(wgpu::Features::MULTISAMPLE_ARRAY);

    /// A device for drawing images.
    pub fn offscreen() -> Result<Self, Message> {
        let (gpu, _) = Self::find(wgpu::InstanceDescriptor::new_without_display_handle, |_| None)?;
        Ok(gpu)
    }

    /// The best device, which can draw on the surface if `surface` gives one.
    pub fn find(
        descriptor: impl Fn() -> wgpu::InstanceDescriptor,
        surface: impl Fn(&wgpu::Instance) -> Option<wgpu::Surface<'static>>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), Message> {
        let attempt = |backends| {
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor() }.with_env());
            let surface = surface(&instance);
            let options = wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
                compatible_surface: surface.as_ref(),
                ..Default::default()
            };
            let adapter = pollster::block_on(instance.request_adapter(&options)).ok()?;
            Some((Self::open(instance, adapter)?, surface))
        };
        // OpenGL is slow to start and its drivers print, so it is tried only when nothing else works.
        attempt(wgpu::Backends::PRIMARY).or_else(|| attempt(wgpu::Backends::SECONDARY)).ok_or(Message::new("no-gpu"))
    }

    fn open(instance: wgpu::Instance, adapter: wgpu::Adapter) -> Option<Self> {
        let wanted = Self::wanted(adapter.features(), adapter.limits());
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted)).ok()?;
        Some(Self::new(instance, adapter, device, queue))
    }

    /// What the renderer asks of an adapter that offers this much.
    pub fn wanted(features: wgpu::Features, required_limits: wgpu::Limits) -> wgpu::DeviceDescriptor<'static> {
        wgpu::DeviceDescriptor { required_features: features & Self::STEREO, required_limits, ..Default::default() }
    }

    /// Takes over a device that was opened as [`Self::wanted`] says.
    pub fn new(instance: wgpu::Instance, adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.get_or_init(|| match error {
                wgpu::Error::OutOfMemory { .. } => Message::new("gpu-failed_memory"),
                other => failed(other),
            });
        }));
        device.set_device_lost_callback(move |_, cause| {
            on_loss.get_or_init(|| failed(cause));
        });
        Self { instance, adapter, device, queue, written: AtomicUsize::new(0), failure }
    }

    /// Whether everything asked of the device so far has worked.
    pub fn check(&self) -> Result<(), Message> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    /// The most pixels that a target can have across or down.
    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn check_size(&self, (width, height): (u32, u32)) -> Result<(), Message> {
        let sides = 1..=self.longest_side();
        if sides.contains(&width) && sides.contains(&height) {
            return Ok(());
        }
        Err(Message::new("picture-size").arg("size", format!("{width}x{height}")).arg("most", sides.end().to_string()))
    }

    /// A texture to draw on.
    pub(super) fn canvas(
        &self,
        size: (u32, u32),
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        self.layered(size, 1, format, sample_count, usage)
    }

    /// A texture to draw on, which is an array if it has more than one layer.
    pub fn layered(
        &self,
        (width, height): (u32, u32),
        layers: usize,
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: layers as u32 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    /// A buffer to copy into.
    pub fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// Writes from the start of a buffer, or of a larger one that takes its place.
    pub(super) fn fill(&self, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
        if buffer.size() < bytes.len() as u64 {
            *buffer = self.buffer(bytes.len().next_power_of_two(), buffer.usage());
        }
        self.write(buffer, 0, bytes);
    }

    pub(super) fn filled<T: bytemuck::Pod>(&self, values: &[T], usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let buffer = self.buffer(size_of_val(values), usage);
        self.write(&buffer, 0, bytemuck::cast_slice(values));
        buffer
    }

    pub(super) fn write(&self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.written.fetch_add(bytes.len(), Ordering::Relaxed);
            self.queue.write_buffer(buffer, offset as u64, bytes);
        }
    }

    /// How many bytes the renderer has written to buffers since the last call.
    #[cfg(any(test, feature = "measure"))]
    pub fn take_written(&self) -> usize {
        self.written.swap(0, Ordering::Relaxed)
    }

    pub(super) fn blending_sampler(&self) -> wgpu::Sampler {
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        })
    }

    /// Whether the processor stands in for a graphics card.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// How many samples a texture gets where it is seen at a slant.
    pub(super) fn anisotropy(&self) -> u16 {
        if self.is_software() { 1 } else { 16 }
    }

    /// Binds the resources in order, from binding 0.
    pub(super) fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}

pub(super) fn failed(cause: impl ToString) -> Message {
    Message::new("gpu-failed").arg("cause", cause.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
impl Gpu {
    /// The device that tests share, or nothing after saying that the calling test is skipped.
    pub fn for_test() -> Option<std::sync::MutexGuard<'static, Gpu>> {
        use std::sync::{LazyLock, Mutex, PoisonError};

        static GPU: LazyLock<Option<Mutex<Gpu>>> = LazyLock::new(|| Gpu::offscreen().ok().map(Mutex::new));
        if GPU.is_none() {
            crate::testing::skip("no GPU");
        }
        GPU.as_ref().map(|gpu| gpu.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
