//! Hides the mouse cursor, or holds it in the window.

use winit::window::{CursorGrabMode, Window};

use crate::input::InputEvent;
use crate::sim::Cursor;

pub struct Grip {
    cursor: Cursor,
    /// X11 can't lock a cursor, and reports each motion of a confined one twice.
    is_confined: bool,
    /// The motion whose twin is still to come.
    echo: Option<InputEvent>,
}

impl Grip {
    pub fn new() -> Self {
        Self { cursor: Cursor::Free, is_confined: false, echo: None }
    }

    /// A window without the focus leaves the cursor free. A lock that the system refuses is tried again next time.
    pub fn set(&mut self, window: &Window, wanted: Cursor) {
        let wanted = if wanted == Cursor::Locked && !window.has_focus() { Cursor::Free } else { wanted };
        if wanted == self.cursor {
            return;
        }
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        let is_locked = grab(if wanted == Cursor::Locked { CursorGrabMode::Locked } else { CursorGrabMode::None });
        self.is_confined = wanted == Cursor::Locked && !is_locked && grab(CursorGrabMode::Confined);
        if wanted != Cursor::Locked || is_locked || self.is_confined {
            window.set_cursor_visible(wanted == Cursor::Free);
            (self.cursor, self.echo) = (wanted, None);
        }
    }

    pub fn is_echo(&mut self, motion: InputEvent) -> bool {
        let is_echo = self.echo.take() == Some(motion);
        self.echo = (self.is_confined && !is_echo).then_some(motion);
        is_echo
    }
}
