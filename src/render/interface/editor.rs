//! The text of the field that has the keyboard. An unseen `TextEdit` of egui's does the editing, an event at a time,
//! so that no key waits for a frame or for the scene.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Galley, Id, ImeEvent, Key, OutputCommand, TextEdit};

use crate::input::WidgetId;
use crate::render::fonts::MOST_CHARACTERS;

pub struct Editor {
    pub id: WidgetId,
    pub text: String,
    pub caret: Caret,
    context: egui::Context,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Caret {
    pub range: CCursorRange,
    /// Whether the range is a word that an input method is still putting together.
    pub is_composing: bool,
    /// How far the text has slid to the left, in points.
    pub shift: f32,
}

impl Editor {
    pub fn new(id: WidgetId, text: &str) -> Self {
        let range = CCursorRange::one(CCursor::new(text.chars().count()));
        let caret = Caret { range, is_composing: false, shift: 0.0 };
        Self { id, text: text.into(), caret, context: egui::Context::default() }
    }

    /// Gives what was cut or copied. `time` groups keys for undoing.
    pub fn take(&mut self, event: Event, time: f64) -> Option<String> {
        match &event {
            // Those move the focus.
            Event::Key { key: Key::Enter | Key::Escape | Key::Tab | Key::ArrowUp | Key::ArrowDown, .. } => return None,
            Event::Ime(ImeEvent::Preedit { text, .. }) => self.caret.is_composing = !text.is_empty(),
            Event::Ime(ImeEvent::Commit(_)) => self.caret.is_composing = false,
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Copy => {}
            _ => return None,
        }
        let (id, Self { text, caret, context, .. }) = (Id::unique("field"), self);
        let mut state = TextEdit::load_state(context, id).unwrap_or_default();
        state.cursor.set_char_range(Some(caret.range));
        state.store(context, id);
        let input = egui::RawInput { events: vec![event], time: Some(time), ..Default::default() };
        let mut output = context.run_ui(input, |ui| {
            if !ui.memory(|memory| memory.has_focus(id)) {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            let shown = TextEdit::singleline(text).id(id).char_limit(MOST_CHARACTERS).show(ui);
            caret.range = shown.state.cursor.char_range().unwrap_or(caret.range);
        });
        output.textures_delta.clear();
        let copied = |command| if let OutputCommand::CopyText(text) = command { Some(text) } else { None };
        output.platform_output.commands.into_iter().find_map(copied)
    }

    /// Slides the text until the caret is within a field that has this much room.
    pub fn reveal(&mut self, text: &Galley, room: f32) {
        let at = text.pos_from_cursor(self.caret.range.primary).left();
        self.caret.shift = self.caret.shift.max(at - room).min(at).min(text.size().x - room).max(0.0);
    }
}
