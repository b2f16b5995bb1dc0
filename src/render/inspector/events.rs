//! The panel with recent events and transitions, oldest first.

use egui::{Color32, RichText, ScrollArea, Ui, vec2};

use super::look::{self, AMBER, BLUE, FAINT, GREEN, INK, RED, ROW, SMALL, SOFT, pen, words};
use super::{Desk, Order, Pace, Subject};
use crate::tools::inspect::{Entry, Line, Sort};

const SHARES: [f32; 5] = [0.085, 0.145, 0.305, 0.265, 0.2];

#[derive(Default)]
pub struct Events {
    /// Whether it shows only those of the selected object.
    pub is_own: bool,
    /// The moment and the number of rows up to it, when the mouse was last over it.
    read_at: Option<(u64, usize)>,
}

impl Events {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, Subject { run, history, pace, .. }: &Subject) {
        let (entries, now) = (if self.is_own { &history.log.own } else { &history.log.all }, history.now());
        if entries.is_empty() {
            return look::remark(ui, words("inspector_no_events"));
        }
        let heads = [
            "inspector_column_time",
            "inspector_column_object",
            "inspector_column_what",
            "inspector_column_cause",
            "inspector_column_place",
        ];
        look::column_heads(ui, SHARES, heads);

        let (past, room) = (entries.partition_point(|entry| entry.moment <= now), ui.available_rect_before_wrap());
        let mut list = ScrollArea::vertical().auto_shrink(false);
        // It holds still under the mouse, so that it can be read.
        if ui.rect_contains_pointer(room) {
            self.read_at = Some((now, past));
        } else if self.read_at != Some((now, past)) {
            self.read_at = None;
            list = list.vertical_scroll_offset(((past + 2).min(entries.len()) as f32 * ROW - room.height()).max(0.0));
        }
        list.show_rows(ui, ROW, entries.len(), |ui, range| {
            for entry in entries.range(range) {
                let (rect, response) = look::row(ui, false);
                if entry.moment == now && *pace == Pace::Paused {
                    let band = response.rect;
                    ui.painter().rect_filled(band, 0.0, AMBER.gamma_multiply(0.07));
                    ui.painter().rect_filled(band.with_max_x(band.left() + 2.0), 0.0, AMBER);
                }
                let (line, [time, object, what, cause, place]) = (entry.line(), look::cells(rect, SHARES));
                let mut painter = ui.painter().clone();
                painter.set_opacity(if entry.moment > now { 0.4 } else { 1.0 });
                pen(FAINT).size(SMALL).write(&painter, time, &format!("{:.2}", entry.seconds));
                pen(SOFT).write(&painter, object, &line.object);
                let (dot, ink) = colors(entry.sort());
                painter.circle_filled(what.left_center() + vec2(3.0, 0.0), 3.0, dot);
                let end = if line.cause.is_empty() { cause.right() } else { what.right() };
                pen(ink).write(&painter, what.with_min_x(what.left() + 12.0).with_max_x(end), &line.text);
                pen(SOFT).write(&painter, cause, &line.cause);
                if let Some(span) = line.span {
                    write_place(&painter, place.with_max_x(rect.right()), &look::place(&entry.program, span));
                }
                let is_reachable = entry.moment >= history.first();
                if response.on_hover_ui(|ui| explain(ui, entry, &line, is_reachable)).clicked() {
                    desk.orders.extend(is_reachable.then_some(Order::GoTo(entry.moment)));
                    if run.world.exists(entry.object()) {
                        desk.select(entry.object());
                    }
                }
            }
        });
    }
}

/// Where there is little room, the file's name gives way to the line's number.
fn write_place(painter: &egui::Painter, cell: egui::Rect, place: &str) {
    let ((file, line), pen) = (place.split_at(place.rfind(':').unwrap_or(0)), pen(FAINT).size(SMALL));
    let number = pen.lay_out(painter, line, cell.width()).size().x;
    let name = pen.write(painter, cell.with_max_x(cell.right() - number - 1.0), file);
    pen.write(painter, cell.with_min_x(name.right()), line);
}

/// Of its dot, and of its words.
fn colors(sort: Sort) -> (Color32, Color32) {
    match sort {
        Sort::Transition => (GREEN, INK),
        Sort::Event => (BLUE, INK),
        Sort::Unheard => (FAINT, FAINT),
        Sort::Print => (SOFT, SOFT),
        Sort::Fault => (RED, RED),
        Sort::Upheaval => (AMBER, AMBER),
    }
}

fn explain(ui: &mut Ui, entry: &Entry, line: &Line, is_reachable: bool) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(format!("{} {}", line.object, line.text).trim());
    if !line.cause.is_empty() {
        ui.colored_label(SOFT, &line.cause);
    }
    if let Some(span) = line.span {
        let file = entry.program.sources.file(span.file);
        let code: String = file.text[file.line_range(file.line(span.start))].trim().chars().take(200).collect();
        ui.colored_label(FAINT, entry.program.sources.describe(span));
        ui.label(RichText::new(code).monospace().color(BLUE));
    }
    if entry.sort() == Sort::Unheard {
        ui.colored_label(AMBER, words("inspector_unheard"));
    }
    if is_reachable {
        ui.colored_label(FAINT, words("inspector_go_there"));
    }
}
