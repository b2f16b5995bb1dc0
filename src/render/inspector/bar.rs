//! The bar at the top: pausing, stepping, and the last minute as a line to drag along.

use egui::{Align, Color32, Layout, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};

use super::button::{self, Button, HEIGHT, Icon};
use super::look::{self, AMBER, BLUE, EDGE, FAINT, GREEN, INK, RAISED, RED, SELECTION, SOFT, pen, triangle, words};
use super::{Desk, Order, Pace, Subject};
use crate::diagnostic::Message;
use crate::tools::inspect::Sort;

/// A click this many points from a mark goes to the mark.
const SNAP: f32 = 4.0;

pub fn show(ui: &mut Ui, desk: &mut Desk, subject: &Subject) {
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        transport(ui, desk, subject);
        look::at_right(ui, |ui| {
            ending(ui, desk, ("workshop_edit", button::EDIT), Order::Edit);
            look::switch(ui, &mut desk.shows_levels, "inspector_levels");
            look::switch(ui, &mut desk.shows_bounds, "inspector_bounds");
            look::switch(ui, &mut desk.is_picking, "inspector_select");
            let (_, cell) = ui.allocate_space(vec2(170.0, HEIGHT));
            clock(ui.painter(), cell, subject);
            timeline(ui, desk, subject);
        });
    });
}

/// From the right: closing, and the way into editing or out of it.
pub fn ending(ui: &mut Ui, desk: &mut Desk, (id, sign): (&'static str, Icon), order: Order) {
    let cross = |painter: &Painter, at: Pos2, color| {
        for way in [vec2(4.5, 4.5), vec2(4.5, -4.5)] {
            painter.line_segment([at - way, at + way], Stroke::new(1.6, color));
        }
    };
    desk.orders.extend(icon(ui, true, "inspector_close", cross).then_some(Order::Close));
    let fill = SELECTION.lerp_to_gamma(BLUE, 0.3);
    desk.orders.extend(Button { id, icon: sign, fill, is_possible: true }.show(ui).then_some(order));
    ui.add_space(6.0);
}

fn transport(ui: &mut Ui, desk: &mut Desk, Subject { history, pace, .. }: &Subject) {
    let id = match pace {
        Pace::Playing | Pace::Watching => "inspector_pause",
        Pace::Paused if history.is_in_past() => "inspector_go_on_here",
        Pace::Paused => "inspector_go_on",
    };
    let (rect, response) = ui.allocate_exact_size(vec2(144.0, HEIGHT), Sense::CLICK);
    let fill = if *pace == Pace::Paused { SELECTION } else { RAISED };
    let (painter, at) = (ui.painter(), rect.left_center() + vec2(16.0, 0.0));
    painter.rect_filled(rect, 5.0, if response.hovered() { fill.lerp_to_gamma(INK, 0.08) } else { fill });
    match pace {
        Pace::Paused => triangle(painter, at, Vec2::RIGHT, 6.0, INK),
        _ => [-3.0, 3.0].into_iter().for_each(|x| post(painter, at + vec2(x, 0.0), 3.5, INK)),
    }
    pen(INK).write(painter, rect.with_min_x(at.x + 14.0), &words(id));
    desk.orders.extend(response.on_hover_text(look::tip(id)).clicked().then_some(Order::PauseOrGoOn));

    for (way, is_possible, id) in [(-1, history.now() > history.first(), "inspector_back"), (1, true, "inspector_step")]
    {
        let step = |painter: &Painter, at: Pos2, color| {
            let way = Vec2::RIGHT * way as f32;
            triangle(painter, at - way * 2.0, way, 5.0, color);
            post(painter, at + way * 4.5, 2.0, color);
        };
        desk.orders.extend(icon(ui, is_possible, id, step).then_some(Order::Step(way)));
    }
    let again = |painter: &Painter, at: Pos2, color| {
        painter.circle_stroke(at, 7.5, Stroke::new(1.4, color));
        triangle(painter, at + vec2(0.3, 0.0), Vec2::RIGHT, 3.6, color);
    };
    desk.orders.extend(icon(ui, history.is_in_past(), "inspector_watch", again).then_some(Order::Watch));
}

/// Says whether it was clicked.
fn icon(ui: &mut Ui, is_possible: bool, tip: &'static str, draw: impl FnOnce(&Painter, Pos2, Color32)) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(32.0, HEIGHT), Sense::CLICK);
    ui.painter().rect_filled(rect, 5.0, if response.hovered() && is_possible { EDGE } else { RAISED });
    draw(ui.painter(), rect.center(), if is_possible { INK } else { FAINT.gamma_multiply(0.6) });
    response.on_hover_text(words(tip)).clicked() && is_possible
}

fn post(painter: &Painter, at: Pos2, width: f32, color: Color32) {
    painter.rect_filled(Rect::from_center_size(at, vec2(width, 11.0)), 1.0, color);
}

fn clock(painter: &Painter, cell: Rect, Subject { run, history, .. }: &Subject) {
    let (id, seconds, color) = match history.is_in_past() {
        true => ("inspector_ago", (history.last() - history.now()) as f64 / run.tick_rate(), AMBER),
        false => ("inspector_now", run.time(), SOFT),
    };
    let text = Message::new(id).arg("seconds", format!("{seconds:.2}")).arg("tick", history.now().to_string());
    pen(color).write(painter, cell, &text.text());
}

fn timeline(ui: &mut Ui, desk: &mut Desk, Subject { history, .. }: &Subject) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(40.0), HEIGHT), Sense::CLICK | Sense::DRAG);
    let (painter, track) = (ui.painter(), rect.shrink2(vec2(12.0, HEIGHT / 2.0 - 3.0)));
    if history.weight() == 0 {
        pen(FAINT).align(Align::Center).write(painter, rect, &words("inspector_too_large"));
        return;
    }
    let (first, length) = (history.first(), (history.last() - history.first()).max(1) as f32);
    let x_of = |moment: u64| track.left() + track.width() * moment.saturating_sub(first) as f32 / length;
    let (now, color) = (x_of(history.now()), if history.is_in_past() { AMBER } else { BLUE });
    painter.rect_filled(track, 3.0, EDGE);
    painter.rect_filled(track.with_max_x(now), 3.0, color.gamma_multiply(0.55));

    let transitions = history.log.transitions(u64::MAX).map(|(entry, _)| (entry.moment, GREEN, 8.0));
    let marks =
        history.marks.iter().map(|mark| (mark.moment, if mark.sort == Sort::Fault { RED } else { AMBER }, 12.0));
    let marks: Vec<_> = transitions.chain(marks).filter(|&(moment, ..)| moment >= first).collect();
    for &(moment, color, reach) in &marks {
        painter.vline(x_of(moment), track.center().y - reach..=track.top() - 1.0, Stroke::new(2.0, color));
    }
    painter.circle(pos2(now, track.center().y), 6.5, INK, Stroke::new(2.0, color));

    if let Some(at) =
        response.interact_pointer_pos().filter(|_| response.is_pointer_button_down_on() || response.clicked())
    {
        let off = |moment: u64| (x_of(moment) - at.x).abs();
        let near = marks.iter().map(|mark| mark.0).filter(|&moment| off(moment) < SNAP && !response.dragged());
        let under = first + (((at.x - track.left()) / track.width()).clamp(0.0, 1.0) * length).round() as u64;
        desk.orders.push(Order::GoTo(near.min_by(|a, b| off(*a).total_cmp(&off(*b))).unwrap_or(under)));
    } else {
        response.on_hover_text(words("inspector_timeline"));
    }
}
