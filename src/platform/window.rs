//! Plays a scene in a window.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{self, ActiveEventLoop, EventLoop, EventLoopBuilder};
use winit::window::{Window, WindowId};

use super::cursor::Grip;
use super::devices;
use super::surface::Surface;
use super::typing::Typing;
use crate::diagnostic::Message;
use crate::input::{Control, Device, InputEvent};
use crate::render::{Counts, Interface, Show, Typist};
use crate::sim::Cursor;

/// With Ctrl.
pub(super) const RESTART: Control = Control::named(Device::Key, "f5");
/// A window isn't told where files are dropped. It learns that from the mouse's next move, and waits this long for it.
const DROP_WAITS: Duration = Duration::from_millis(250);

/// What a window shows, and hands its input to.
pub trait Player {
    /// The first event is always the window's size.
    fn input(&mut self, event: InputEvent);

    /// Lets time pass, also while the window is hidden. `elapsed` can be long, as after the machine has slept.
    /// `Break` closes the window.
    fn advance(&mut self, elapsed: Duration) -> ControlFlow<()>;

    /// What a frame of this many pixels shows, on a screen with this many for each point.
    fn frame(&mut self, size: (u32, u32), density: f32) -> Show<'_>;

    /// For what only that needs to hear of.
    fn interface(&mut self) -> &mut Interface;

    /// Whoever gets typed text.
    fn typist(&mut self) -> &mut dyn Typist {
        self.interface()
    }

    /// A frame of the latest stage has been handed to the screen.
    fn shown(&mut self, counts: Counts);

    fn title(&self) -> String;

    fn cursor(&self) -> Cursor;

    /// The user pressed Ctrl+F5.
    fn restart(&mut self);

    /// The user let go of these files at the mouse.
    fn dropped(&mut self, _files: Vec<PathBuf>) {}
}

/// Returns when the user or the player closes the window. It can be called only once, and from the main thread.
pub fn open(size: (u32, u32), player: &mut dyn Player) -> Result<(), Message> {
    let events = event_loop(&mut EventLoop::builder())?;
    let mut app = App {
        player,
        size,
        surface: None,
        typing: None,
        title: String::new(),
        last_frame: Instant::now(),
        last_advance: Instant::now(),
        awaits_redraw: false,
        period: Duration::ZERO,
        focused: None,
        hidden: false,
        ctrl: false,
        grip: Grip::new(),
        dropped: None,
        failure: None,
    };
    let ended = events.run_app(&mut app).map_err(no_window);
    app.failure.map_or(ended, Err)
}

struct App<'a> {
    player: &'a mut dyn Player,
    size: (u32, u32),
    surface: Option<Surface>,
    typing: Option<Typing>,
    title: String,
    last_frame: Instant,
    last_advance: Instant,
    awaits_redraw: bool,
    /// The least time between frames, for when nothing else holds them back.
    period: Duration,
    /// Nothing until the window first gets the focus. A scene starts as if it had it, though a window starts without.
    focused: Option<bool>,
    hidden: bool,
    ctrl: bool,
    grip: Grip,
    /// With when the player is to hear of them.
    dropped: Option<(Vec<PathBuf>, Instant)>,
    failure: Option<Message>,
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.surface.is_none() {
            let created = self.create(events);
            self.stop_if_failed(events, created);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(surface) = &mut self.surface else { return };
        self.typing.iter_mut().for_each(|typing| typing.hear(&surface.window, &event, self.player.typist()));
        if let (WindowEvent::CursorMoved { .. }, Some((_, due))) = (&event, &mut self.dropped) {
            *due = Instant::now();
        }
        match event {
            WindowEvent::DroppedFile(file) => {
                self.dropped.get_or_insert_with(|| (Vec::new(), Instant::now() + DROP_WAITS)).0.push(file);
            }
            WindowEvent::CursorLeft { .. } => self.player.interface().lose_mouse(),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested if !events.exiting() => self.draw(events),
            WindowEvent::Occluded(hidden) => self.hidden = hidden,
            WindowEvent::Moved(_) => self.period = frame_period(&surface.window),
            WindowEvent::ModifiersChanged(modifiers) => self.ctrl = modifiers.state().control_key(),
            WindowEvent::Focused(focused) if self.focused.is_none() => self.focused = focused.then_some(true),
            WindowEvent::Focused(focused) if self.focused != Some(focused) => {
                self.focused = Some(focused);
                self.player.input(if focused { InputEvent::FocusGained } else { InputEvent::FocusLost });
            }
            _ => match devices::window_input(&event, surface.window.inner_size(), surface.window.scale_factor()) {
                Some(input) if self.ctrl && input == InputEvent::button(RESTART, true) => self.player.restart(),
                Some(input) => self.player.input(input),
                None => {}
            },
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let has_focus = self.surface.as_ref().is_some_and(|surface| surface.window.has_focus());
        if let Some(input) = devices::raw_input(&event).filter(|&input| has_focus && !self.grip.is_echo(input)) {
            self.player.input(input);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(Surface { window, .. }) = self.surface.as_ref().filter(|_| !events.exiting()) else { return };
        if self.last_frame.elapsed() >= self.period {
            self.last_frame = Instant::now();
            if !self.hidden && window.is_minimized() != Some(true) {
                window.request_redraw();
            }
            // Time must pass for a window that isn't drawn, too.
            if std::mem::replace(&mut self.awaits_redraw, true) {
                self.advance(events);
            }
        }
        events.set_control_flow(event_loop::ControlFlow::WaitUntil(self.last_frame + self.period));
    }

    // The surface and the clipboard mustn't outlive the connection to the display.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.typing, self.surface) = (None, None);
    }
}

impl App<'_> {
    fn create(&mut self, events: &ActiveEventLoop) -> Result<(), Message> {
        self.title = title_of(self.player);
        let window = create_window(events, &self.title, self.size)?;
        let PhysicalSize { width, height } = window.inner_size();
        self.period = frame_period(&window);
        self.typing = Some(Typing::new(&window));
        self.surface = Some(Surface::new(window, events.owned_display_handle(), self.size)?);
        self.player.input(InputEvent::Resized { width: width.max(1), height: height.max(1) });
        (self.last_frame, self.last_advance) = (Instant::now(), Instant::now());
        Ok(())
    }

    /// The ticks run right before the frame, so that it shows all the input that has come in.
    fn draw(&mut self, events: &ActiveEventLoop) {
        self.awaits_redraw = false;
        self.advance(events);
        let Some(surface) = self.surface.as_mut().filter(|_| !events.exiting()) else { return };
        let Some(size) = surface.size() else { return };
        let drawn = surface.draw(self.player.frame(size, surface.window.scale_factor() as f32), size);
        self.typing.iter_mut().for_each(|typing| typing.follow(&surface.window, self.player.typist()));
        if let Ok(Some(counts)) = drawn {
            self.player.shown(counts);
        }
        self.stop_if_failed(events, drawn.map(drop));
    }

    fn advance(&mut self, events: &ActiveEventLoop) {
        if let Some((files, _)) = self.dropped.take_if(|(_, due)| *due <= Instant::now()) {
            self.player.dropped(files);
        }
        let elapsed = self.last_advance.elapsed();
        self.last_advance += elapsed;
        if self.player.advance(elapsed).is_break() {
            return events.exit();
        }
        let Some(Surface { window, .. }) = &self.surface else { return };
        self.grip.set(window, self.player.cursor());
        let title = title_of(self.player);
        if title != self.title {
            window.set_title(&title);
            self.title = title;
        }
    }

    fn stop_if_failed(&mut self, events: &ActiveEventLoop, outcome: Result<(), Message>) {
        if let Err(message) = outcome {
            self.failure.get_or_insert(message);
            events.exit();
        }
    }
}

pub(super) fn event_loop<T>(builder: &mut EventLoopBuilder<T>) -> Result<EventLoop<T>, Message> {
    #[cfg(all(unix, not(target_os = "macos")))]
    check_display()?;
    builder.build().map_err(no_window)
}

/// The size is exact, but doubled on a screen so dense that the window would be tiny.
pub(super) fn create_window(events: &ActiveEventLoop, title: &str, size: (u32, u32)) -> Result<Window, Message> {
    let density = events.primary_monitor().map_or(1, |monitor| (monitor.scale_factor() as u32).max(1));
    let side = |pixels: u32| pixels.saturating_mul(density).clamp(1, i16::MAX as u32);
    let size = PhysicalSize::new(side(size.0), side(size.1));
    events.create_window(Window::default_attributes().with_title(title).with_inner_size(size)).map_err(no_window)
}

/// A little less than the screen's own, so that where frames wait for the screen, the screen sets the pace.
fn frame_period(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(900) / millihertz.unwrap_or(0).clamp(60_000, 500_000)
}

/// winit panics on a NUL, and X11 refuses a huge title.
pub(super) fn title_of(player: &dyn Player) -> String {
    player.title().chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(200).collect()
}

/// Finds what winit would describe badly, or panic over.
#[cfg(all(unix, not(target_os = "macos")))]
fn check_display() -> Result<(), Message> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        Ok(())
    } else if !is_set("DISPLAY") {
        Err(Message::new("no-display"))
    } else if xkbcommon_dl::xkbcommon_option().is_none() || xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Err(Message::new("no-display_keyboard"))
    } else {
        Ok(())
    }
}

pub(super) fn no_window(error: impl ToString) -> Message {
    // winit starts with the place in its own source: "os error at FILE:LINE: CAUSE".
    let text = error.to_string();
    let cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")).map(|(_, cause)| cause);
    Message::new("no-display_failed").arg("cause", cause.unwrap_or(&text))
}
