//! The line over the scene's picture that says what came of an edit.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Ui, vec2};

use super::look::{BLUE, GREEN, INK, PANEL, RED, TEXT};
use crate::tools::edit::Outcome;

/// In seconds. A refusal takes longer to read.
const DONE_LASTS: f64 = 5.0;
const REFUSAL_LASTS: f64 = 15.0;

#[derive(Default)]
pub struct Notice {
    /// With when it was first shown.
    shown: Option<(Outcome, f64)>,
}

impl Notice {
    pub fn show(&mut self, ui: &Ui, view: Rect, news: Option<Outcome>) {
        let time = ui.input(|input| input.time);
        self.shown = news.map(|outcome| (outcome, time)).or(self.shown.take());
        self.shown
            .take_if(|(outcome, since)| time - *since > if outcome.is_refused { REFUSAL_LASTS } else { DONE_LASTS });
        let Some((text, (Outcome { is_refused, .. }, _))) = self.text().zip(self.shown.as_ref()) else { return };
        let (painter, at) = (ui.painter_at(view), view.center_bottom() - vec2(0.0, 10.0));
        card(&painter, at, Align2::CENTER_BOTTOM, &text, if *is_refused { RED } else { GREEN });
    }

    pub fn text(&self) -> Option<String> {
        let message = &self.shown.as_ref()?.0.message;
        Some(message.attribute("help").map_or_else(|| message.text(), |help| format!("{}\n{help}", message.text())))
    }
}

/// Words on a dark ground, behind a dot that says how they are meant. They wrap to the painter's width.
pub fn card(painter: &Painter, at: Pos2, anchor: Align2, text: &str, color: Color32) {
    let mut job = LayoutJob::default();
    job.wrap.max_width = (painter.clip_rect().width() - 64.0).clamp(40.0, 560.0);
    // What a message quotes from the scene's text stands out by its colour.
    for (piece, ink) in text.split('`').zip([INK, BLUE].into_iter().cycle()) {
        job.append(piece, 0.0, TextFormat::simple(FontId::proportional(TEXT), ink));
    }
    let lines = painter.layout_job(job);
    let rect = anchor.anchor_size(at, lines.size() + vec2(38.0, 14.0));
    painter.rect_filled(rect, 7.0, PANEL.gamma_multiply(0.94));
    painter.circle_filled(rect.min + vec2(14.0, 15.0), 4.0, color);
    painter.galley(rect.min + vec2(26.0, 7.0), lines, INK);
}
