//! The card in the window of an empty scene.

use super::theme;
use crate::diagnostic::Message;
use crate::input::WidgetId;
use crate::world::widget::{Group, Place, Widget};

pub fn card() -> Group {
    let lines = [
        ("workshop_empty", 30.0, theme::INK),
        ("workshop_empty_mouse", theme::TEXT, theme::ACCENT),
        ("workshop_empty_text", theme::CAPTION, theme::SOFT_INK),
    ];
    let labels = lines.map(|(id, size, color)| Widget::Label {
        text: Message::new(id).text().into(),
        size: Some(size),
        color: Some(color.to_normalized_gamma_f32()),
    });
    let widgets = [Widget::Space(0.0)].into_iter().chain(labels).chain([Widget::Space(4.0)]).collect();
    Group { id: WidgetId::default(), place: Place::Screen(1, 1), widgets }
}
