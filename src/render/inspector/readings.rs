//! The panels with the input actions, and with how long things take.

use std::collections::VecDeque;

use egui::{Color32, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2};

use super::look::{self, AMBER, BLUE, EDGE, FAINT, GREEN, INK, ROW, SMALL, SOFT, WELL, pen, words};
use super::{Desk, Subject};
use crate::diagnostic::Message;
use crate::input::{ButtonState, Signal};
use crate::render::Counts;

/// How many of each time are kept.
const KEPT: usize = 180;
const SHARES: [f32; 4] = [0.17, 0.17, 0.22, 0.44];

/// In milliseconds, the latest last.
#[derive(Default)]
pub struct Times {
    pub frames: Series,
    pub ticks: Series,
    /// From a device's event to the frame that showed it.
    pub latencies: Series,
    /// Those of the last frame.
    pub counts: Counts,
}

#[derive(Default)]
pub struct Series(VecDeque<f32>);

impl Series {
    pub fn add(&mut self, milliseconds: f32) {
        self.0.push_back(milliseconds);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn median_and_worst(&self) -> Option<(f32, f32)> {
        let mut sorted = Vec::from(self.0.clone());
        sorted.sort_by(f32::total_cmp);
        Some((*sorted.get(sorted.len() / 2)?, *sorted.last()?))
    }
}

pub fn times(ui: &mut Ui, Subject { times, history, .. }: &Subject) {
    let height = ((ui.available_height() - ROW) / 3.0).max(20.0);
    graph(ui, height, "inspector_frame", &times.frames, BLUE);
    graph(ui, height, "inspector_tick", &times.ticks, GREEN);
    graph(ui, height, "inspector_latency", &times.latencies, AMBER);
    let drawn = Message::new("inspector_drawn")
        .arg("calls", look::count(times.counts.draw_calls))
        .arg("triangles", look::count(times.counts.triangles))
        .arg("culled", look::count(times.counts.culled))
        .arg("megabytes", history.weight().div_ceil(1_000_000).to_string());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW.min(ui.available_height())));
    pen(SOFT).size(SMALL).write(ui.painter(), rect.shrink2(vec2(6.0, 0.0)), &drawn.text());
}

fn graph(ui: &mut Ui, height: f32, id: &'static str, series: &Series, color: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.on_hover_text(look::tip(id));
    let (painter, rect) = (ui.painter(), rect.shrink2(vec2(6.0, 3.0)));
    let (legend, plot) = rect.split_left_right_at_x(rect.left() + 190.0);
    let (upper, lower) =
        legend.shrink2(vec2(0.0, (legend.height() - 40.0).max(0.0) / 2.0)).split_top_bottom_at_fraction(0.45);
    pen(SOFT).write(painter, upper, &words(id));
    painter.rect_filled(plot, 4.0, WELL);
    let Some((usual, worst)) = series.median_and_worst() else {
        pen(FAINT).write(painter, lower, "–");
        return;
    };
    let number = |time: f32| format!("{time:.*}", usize::from(time < 1.0) + usize::from(time < 100.0));
    let median = Message::new("inspector_milliseconds").arg("usual", number(usual)).text();
    let taken = pen(INK).bold().size(15.0).write(painter, lower, &median);
    let most = Message::new("inspector_worst").arg("worst", number(worst)).text();
    pen(FAINT).size(SMALL).write(painter, lower.with_min_x(taken.right() + 8.0), &most);
    let (plot, top) = (plot.shrink(3.0), worst.min(usual * 4.0).max(usual * 1.5).max(0.01));
    let width = plot.width() / KEPT as f32;
    for (age, time) in series.0.iter().rev().enumerate() {
        let corner =
            pos2(plot.right() - (age + 1) as f32 * width, plot.bottom() - plot.height() * (time / top).min(1.0));
        painter.rect_filled(
            Rect::from_min_max(corner, pos2(corner.x + width, plot.bottom())),
            0.0,
            color.gamma_multiply(0.7),
        );
    }
}

pub fn actions(ui: &mut Ui, desk: &mut Desk, Subject { run, .. }: &Subject) {
    if run.actions().len() == 0 {
        return look::remark(ui, words("inspector_no_actions"));
    }
    let heads =
        ["inspector_column_object", "inspector_column_action", "inspector_column_value", "inspector_column_bindings"];
    look::column_heads(ui, SHARES, heads);
    ScrollArea::vertical().id_salt("actions").auto_shrink(false).show_rows(
        ui,
        ROW,
        run.actions().len(),
        |ui, range| {
            for acting in run.actions().skip(range.start).take(range.len()) {
                let (rect, response) = look::row(ui, false);
                let (painter, [object, name, value, controls]) = (ui.painter(), look::cells(rect, SHARES));
                pen(SOFT).write(painter, object, run.world.name(acting.object));
                pen(INK).write(painter, name, &run.world.program.actions[acting.id].name);
                let (lamp, [x, y]) = (value.left_center() + vec2(7.0, 0.0), acting.value.to_array());
                let (text, is_lit) = match acting.action.signal {
                    Signal::Button => (ButtonState::NAMES[acting.button as usize].to_owned(), acting.button.is_down()),
                    Signal::Number => (format!("{x:.2}"), x != 0.0),
                    Signal::Vec2 => (format!("({x:.2}, {y:.2})"), (x, y) != (0.0, 0.0)),
                };
                let (color, tilt) =
                    (if is_lit { GREEN } else { FAINT }, acting.value.clamp_length_max(1.0).as_vec2() * 5.0);
                match acting.action.signal {
                    Signal::Button => painter.circle_filled(lamp, 5.0, if is_lit { GREEN } else { EDGE }),
                    _ => {
                        painter.circle_stroke(lamp, 7.0, Stroke::new(1.0, EDGE));
                        painter.circle_filled(lamp + vec2(tilt.x, -tilt.y), 2.5, color)
                    }
                };
                pen(color).write(painter, value.with_min_x(value.left() + 20.0), &text);
                let bindings = acting.action.bindings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ");
                pen(SOFT).size(SMALL).write(painter, controls, &bindings);
                if response.on_hover_text(bindings).clicked() {
                    desk.select(acting.object);
                }
            }
        },
    );
}
