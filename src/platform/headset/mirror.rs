//! Shows the people in the room what the left eye sees, and passes on their keys and clicks.
//!
//! Nothing here waits. A picture is read back only when the window has shown the one before.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{DVec2, UVec2};
use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;

use super::Wearer;
use super::optics::{Optics, View};
use super::viewer::{Heard, Picture, Viewer};
use crate::diagnostic::Message;
use crate::input::{Control, InputEvent, Signal};
use crate::platform::devices;
use crate::platform::typing::Typing;
use crate::platform::window::{RESTART, title_of};
use crate::render::Gpu;

/// The least time between pictures, each of which costs the headset's card a copy.
const PERIOD: Duration = Duration::from_millis(30);
/// In pixels, however large the window is.
const LONGEST_SIDE: f64 = 1280.0;

pub struct Mirror {
    /// First, since its clipboard mustn't outlive the connection to the display.
    typing: Typing,
    viewer: Viewer,
    size: PhysicalSize<u32>,
    title: String,
    /// Those of the last picture, with when it was taken.
    shown: Option<(Optics, View, Instant)>,
    /// Each picture that is on its way holds one of these.
    turn: Arc<()>,
    ctrl: bool,
    /// The keys and buttons that are down.
    held: Vec<Control>,
}

/// What the mirror keeps on the headset's device.
pub struct Reader {
    blitter: TextureBlitter,
    /// The left eye at the size that the window needs, and where a part of that is read from.
    smaller: Option<(wgpu::TextureView, wgpu::Buffer)>,
}

impl Mirror {
    pub fn open(size: (u32, u32), player: &dyn Wearer) -> Result<Self, Message> {
        let title = title_of(player);
        let viewer = Viewer::open(size, title.clone())?;
        let (typing, size) = (Typing::new(&viewer.window), viewer.window.inner_size());
        Ok(Self { typing, viewer, size, title, shown: None, turn: Arc::new(()), ctrl: false, held: Vec::new() })
    }

    /// `Break` when the user has closed the window.
    pub fn pass_on(&mut self, player: &mut dyn Wearer) -> ControlFlow<()> {
        while let Ok(heard) = self.viewer.heard.try_recv() {
            match heard {
                Heard::Event(WindowEvent::CloseRequested | WindowEvent::Destroyed) => return ControlFlow::Break(()),
                Heard::Event(event) => self.hear(&event, player),
                Heard::Failure(cause) => player.warn(Message::new("no-mirror").arg("cause", cause)),
            }
        }
        self.typing.follow(&self.viewer.window, player.interface());
        let title = title_of(player);
        if title != self.title {
            self.viewer.set_title(title.clone());
            self.title = title;
        }
        ControlFlow::Continue(())
    }

    /// The window's size and focus are nothing to a scene that is seen through the headset.
    fn hear(&mut self, event: &WindowEvent, player: &mut dyn Wearer) {
        self.typing.hear(&self.viewer.window, event, player.interface());
        match *event {
            WindowEvent::Resized(size) => self.size = size,
            WindowEvent::ModifiersChanged(modifiers) => self.ctrl = modifiers.state().control_key(),
            WindowEvent::CursorLeft { .. } => player.interface().lose_mouse(),
            WindowEvent::Focused(false) => {
                self.held.drain(..).for_each(|control| player.input(InputEvent::button(control, false)));
            }
            _ => match devices::window_input(event, self.size, self.viewer.window.scale_factor()) {
                Some(input) if self.ctrl && input == InputEvent::button(RESTART, true) => player.restart(),
                Some(InputEvent::Set { control: Control::MOUSE_POSITION, value }) => {
                    player.input(InputEvent::vec2(Control::MOUSE_POSITION, self.in_view(value)));
                }
                Some(InputEvent::Finger { id, position }) => {
                    player.input(InputEvent::Finger { id, position: self.in_view(position).into() });
                }
                Some(input) => {
                    if let InputEvent::Set { control, value } = input
                        && control.signal() == Signal::Button
                    {
                        self.held.retain(|&held| held != control);
                        self.held.extend((value[0] > 0.0).then_some(control));
                    }
                    player.input(input);
                }
                None => {}
            },
        }
    }

    /// From a place in the window to the same place in the head's view, both from 0 to 1 from the top left.
    fn in_view(&self, place: [f64; 2]) -> DVec2 {
        let Some((optics, view, _)) = &self.shown else { return place.into() };
        optics.in_view(*view, (DVec2::from(place) - 0.5) * DVec2::new(2.0, -2.0) * self.spread(optics))
    }

    fn spread(&self, optics: &Optics) -> DVec2 {
        let [low, high] = optics.eyes[0].corners;
        spread(high.min(-low), DVec2::new(self.size.width.into(), self.size.height.into()))
    }

    /// `canvas` has both eyes of the frame that was just drawn.
    pub fn show(&mut self, gpu: &Gpu, reader: &mut Reader, canvas: &wgpu::TextureView, optics: Optics, view: View) {
        if Arc::strong_count(&self.turn) > 1 || self.shown.is_some_and(|(.., when)| when.elapsed() < PERIOD) {
            return;
        }
        self.shown = Some((optics, view, Instant::now()));
        let ([low, high], spread) = (optics.eyes[0].corners, self.spread(&optics));
        let [from, to] = [-1.0, 1.0]
            .map(|way| ((DVec2::new(-low.x, high.y) + spread * way) / (high - low)).clamp(DVec2::ZERO, DVec2::ONE));
        let full = UVec2::new(canvas.texture().width(), canvas.texture().height()).as_dvec2();
        let longest = f64::from(self.size.width.max(self.size.height)).min(LONGEST_SIDE);
        let whole = (full * (longest / ((to - from) * full).max_element()).min(1.0)).round().max(DVec2::ONE);
        let corner = (from * whole).min(whole - 1.0).as_uvec2();
        let size = (to * whole).as_uvec2().saturating_sub(corner).max(UVec2::ONE);

        let (turn, send) = (self.turn.clone(), self.viewer.sender());
        reader.read(gpu, canvas, whole.as_uvec2(), [corner, size], move |bytes, row, format| {
            send(Picture { bytes, row, size: size.into(), format, _turn: turn });
        });
    }
}

/// Half the width and height of the largest part of a view that has a window's shape and is centred straight ahead.
fn spread(room: DVec2, window: DVec2) -> DVec2 {
    let window = window.max(DVec2::ONE);
    window * (room / window).min_element()
}

impl Reader {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let blitter = TextureBlitterBuilder::new(&gpu.device, format).sample_type(wgpu::FilterMode::Linear).build();
        Self { blitter, smaller: None }
    }

    /// Scales the left eye to `whole`. Once the GPU has got there, `take` gets a part of that, and the bytes in a row.
    fn read(
        &mut self,
        gpu: &Gpu,
        canvas: &wgpu::TextureView,
        whole: UVec2,
        [corner, size]: [UVec2; 2],
        take: impl FnOnce(Vec<u8>, u32, wgpu::TextureFormat) + Send + 'static,
    ) {
        let (format, row_of) =
            (canvas.texture().format(), |width: u32| (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT));
        self.smaller.take_if(|(view, _)| UVec2::new(view.texture().width(), view.texture().height()) != whole);
        let (smaller, buffer) = self.smaller.get_or_insert_with(|| {
            let view = gpu.layered(whole.into(), 1, format, 1, wgpu::TextureUsages::COPY_SRC);
            (view, gpu.buffer((row_of(whole.x) * whole.y) as usize, wgpu::BufferUsages::MAP_READ))
        });
        let (dimension, array_layer_count) = (Some(wgpu::TextureViewDimension::D2), Some(1));
        let left = wgpu::TextureViewDescriptor { dimension, array_layer_count, ..Default::default() };

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.blitter.copy(&gpu.device, &mut encoder, &canvas.texture().create_view(&left), smaller);
        let (origin, row) = (wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 }, row_of(size.x));
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo { origin, ..smaller.texture().as_image_copy() },
            wgpu::TexelCopyBufferInfo { buffer, layout },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
        let (mapped, used) = (buffer.clone(), ..u64::from(row * size.y));
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, used, move |_| {
            // It fails only on a lost device, which the session finds out by itself.
            if let Ok(bytes) = mapped.get_mapped_range(used).map(|bytes| bytes.to_vec()) {
                mapped.unmap();
                take(bytes, row, format);
            }
        });
        gpu.queue.submit([encoder.finish()]);
    }
}
