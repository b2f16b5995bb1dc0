//! What a field needs of the window: typed text, the clipboard, and an input method.

use egui::Rect;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::window::Window;

use crate::render::Typist;

pub struct Typing {
    state: egui_winit::State,
    /// As the input method was last told. Missing while that is off, so that it leaves the scene's keys alone.
    caret: Option<Rect>,
}

impl Typing {
    pub fn new(window: &Window) -> Self {
        let state = egui_winit::State::new(Default::default(), egui::ViewportId::ROOT, window, None, None, None);
        Self { state, caret: None }
    }

    pub fn hear(&mut self, window: &Window, event: &WindowEvent, typist: &mut dyn Typist) {
        match event {
            WindowEvent::KeyboardInput { .. } | WindowEvent::Ime(_) if typist.wants_keys() => {}
            WindowEvent::ModifiersChanged(_) | WindowEvent::Focused(_) => {}
            _ => return,
        }
        _ = self.state.on_window_event(window, event);
        for event in std::mem::take(&mut self.state.egui_input_mut().events) {
            typist.type_in(event).into_iter().for_each(|copied| self.state.set_clipboard_text(copied));
        }
    }

    pub fn follow(&mut self, window: &Window, typist: &dyn Typist) {
        let caret = typist.caret_box();
        if caret.is_some() != self.caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(caret) = caret.filter(|_| caret != self.caret) {
            let size = PhysicalSize::new(caret.width(), caret.height());
            window.set_ime_cursor_area(PhysicalPosition::new(caret.min.x, caret.min.y), size);
        }
        self.caret = caret;
    }
}
