//! The mirror's window. It has a thread of its own, so that neither a slow screen nor dragging it holds up the headset.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use crate::diagnostic::Message;
use crate::platform::surface::Surface;
use crate::platform::window::{create_window, event_loop, no_window};
use crate::render::Gpu;

/// Dropping it closes the window.
pub struct Viewer {
    pub window: Arc<Window>,
    pub heard: Receiver<Heard>,
    /// Last, so that the window is let go of first.
    thread: Thread,
}

pub enum Heard {
    Event(WindowEvent),
    /// No more pictures will be shown.
    Failure(Message),
}

pub struct Picture {
    pub bytes: Vec<u8>,
    /// How many bytes lie between one row's start and the next.
    pub row: u32,
    pub size: (u32, u32),
    pub format: wgpu::TextureFormat,
    /// Dropped once the picture has been shown.
    pub _turn: Arc<()>,
}

enum Order {
    Show(Picture),
    Title(String),
    Close,
}

struct Thread {
    orders: EventLoopProxy<Order>,
    handle: Option<JoinHandle<()>>,
}

type Opened = Result<(Arc<Window>, EventLoopProxy<Order>), Message>;

impl Viewer {
    pub fn open(size: (u32, u32), title: String) -> Result<Self, Message> {
        let ((opened, answer), (tell, heard)) = (mpsc::channel::<Opened>(), mpsc::channel());
        let handle = std::thread::spawn(move || {
            let ended = off_main_thread().and_then(|events| {
                let (orders, opened) = (events.create_proxy(), opened.clone());
                let mut app = App { size, title, orders, opened, tell, surface: None, easel: None, has_failed: false };
                events.run_app(&mut app).map_err(no_window)
            });
            _ = ended.map_err(|message| opened.send(Err(message)));
        });
        let (window, orders) = answer.recv().map_err(no_window)??;
        Ok(Self { window, heard, thread: Thread { orders, handle: Some(handle) } })
    }

    pub fn sender(&self) -> impl FnOnce(Picture) + Send + use<> {
        let orders = self.thread.orders.clone();
        move |picture| _ = orders.send_event(Order::Show(picture))
    }

    pub fn set_title(&self, title: String) {
        _ = self.thread.orders.send_event(Order::Title(title));
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        _ = self.orders.send_event(Order::Close);
        _ = self.handle.take().map(JoinHandle::join);
    }
}

fn off_main_thread() -> Result<EventLoop<Order>, Message> {
    if cfg!(target_os = "macos") {
        return Err(Message::new("no-display"));
    }
    let mut builder = EventLoop::with_user_event();
    // It holds for Wayland too.
    #[cfg(all(unix, not(target_os = "macos")))]
    winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    event_loop(&mut builder)
}

struct App {
    size: (u32, u32),
    title: String,
    orders: EventLoopProxy<Order>,
    opened: Sender<Opened>,
    tell: Sender<Heard>,
    surface: Option<Surface>,
    easel: Option<Easel>,
    has_failed: bool,
}

struct Easel {
    blitter: TextureBlitter,
    picture: wgpu::TextureView,
}

impl ApplicationHandler<Order> for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.surface.is_some() {
            return;
        }
        let window = create_window(events, &self.title, self.size);
        let surface = window.and_then(|window| Surface::new(window, events.owned_display_handle(), self.size));
        let opened = surface.map(|surface| (self.surface.insert(surface).window.clone(), self.orders.clone()));
        if opened.is_err() {
            events.exit();
        }
        _ = self.opened.send(opened);
    }

    fn user_event(&mut self, events: &ActiveEventLoop, order: Order) {
        match order {
            Order::Show(picture) => self.draw(Some(&picture)),
            Order::Title(title) => self.surface.iter().for_each(|surface| surface.window.set_title(&title)),
            Order::Close => events.exit(),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.draw(None),
            event => _ = self.tell.send(Heard::Event(event)),
        }
    }

    // The surface mustn't outlive the connection to the display.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.easel, self.surface) = (None, None);
    }
}

impl App {
    /// Without a picture it draws the last one again, or black before the first.
    fn draw(&mut self, picture: Option<&Picture>) {
        let Some(surface) = self.surface.as_mut().filter(|_| !self.has_failed) else { return };
        let Some(size) = surface.size() else { return };
        let drawn = surface.present(size, |gpu, target| {
            if let Some(picture) = picture {
                let blitter = self.easel.take().map(|easel| easel.blitter).unwrap_or_else(|| {
                    let format = target.view.texture().format().remove_srgb_suffix();
                    TextureBlitterBuilder::new(&gpu.device, format).sample_type(wgpu::FilterMode::Linear).build()
                });
                self.easel = Some(Easel { blitter, picture: picture.upload(gpu) });
            }
            if let Some(Easel { blitter, picture }) = &self.easel {
                let mut encoder = gpu.device.create_command_encoder(&Default::default());
                blitter.copy(&gpu.device, &mut encoder, picture, target.view);
                gpu.queue.submit([encoder.finish()]);
            }
        });
        if let Err(message) = drawn {
            self.has_failed = true;
            _ = self.tell.send(Heard::Failure(message));
        }
    }
}

impl Picture {
    fn upload(&self, gpu: &Gpu) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let view = gpu.layered(self.size, 1, self.format, 1, usage);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(self.row), rows_per_image: None };
        gpu.queue.write_texture(view.texture().as_image_copy(), &self.bytes, layout, view.texture().size());
        view
    }
}
