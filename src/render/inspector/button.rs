//! The bar's buttons that have an icon and a word.

use egui::{Color32, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::look::{self, EDGE, FAINT, INK, RAISED, pen, words};

pub const HEIGHT: f32 = 28.0;

/// Lines through points, from the icon's middle.
pub type Icon = &'static [&'static [[i8; 2]]];

#[rustfmt::skip]
mod icons {
    use super::Icon;

    pub const EDIT: Icon = &[&[[-6, 6], [-5, 2], [3, -6], [6, -3], [-2, 5], [-6, 6]], &[[1, -4], [4, -1]]];
    pub const PLAY: Icon = &[&[[-4, -6], [6, 0], [-4, 6], [-4, -6]]];
    pub const MOVE: Icon = &[
        &[[-7, 0], [7, 0]], &[[0, -7], [0, 7]], &[[-5, -2], [-7, 0], [-5, 2]], &[[5, -2], [7, 0], [5, 2]],
        &[[-2, -5], [0, -7], [2, -5]], &[[-2, 5], [0, 7], [2, 5]],
    ];
    pub const TURN: Icon = &[
        &[[6, 2], [4, 5], [0, 6], [-4, 5], [-6, 2], [-6, -2], [-4, -5], [0, -6], [3, -5], [6, -2]],
        &[[6, -7], [6, -2], [1, -2]],
    ];
    pub const SCALE: Icon = &[&[[-6, 0], [0, 0], [0, 6], [-6, 6], [-6, 0]], &[[0, 0], [6, -6]], &[[1, -6], [6, -6], [6, -1]]];
    pub const SNAP: Icon = &[&[[-6, -3], [6, -3]], &[[-6, 3], [6, 3]], &[[-3, -6], [-3, 6]], &[[3, -6], [3, 6]]];
    pub const FRAME: Icon = &[
        &[[-6, -2], [-6, -6], [-2, -6]], &[[2, -6], [6, -6], [6, -2]], &[[6, 2], [6, 6], [2, 6]],
        &[[-2, 6], [-6, 6], [-6, 2]],
    ];
    pub const DUPLICATE: Icon = &[&[[-6, -2], [2, -2], [2, 6], [-6, 6], [-6, -2]], &[[-2, -5], [-2, -6], [6, -6], [6, 2], [5, 2]]];
    pub const DELETE: Icon = &[&[[-6, -4], [6, -4]], &[[-2, -4], [-2, -6], [2, -6], [2, -4]], &[[-5, -4], [-4, 6], [4, 6], [5, -4]]];
    pub const UNDO: Icon = &[&[[-2, -6], [-6, -2], [-2, 2]], &[[-6, -2], [2, -2], [5, -1], [6, 2], [5, 5], [2, 6], [-1, 6]]];
    pub const REDO: Icon = &[&[[2, -6], [6, -2], [2, 2]], &[[6, -2], [-2, -2], [-5, -1], [-6, 2], [-5, 5], [-2, 6], [1, 6]]];
}
pub use icons::*;

pub struct Button {
    pub id: &'static str,
    pub icon: Icon,
    pub fill: Color32,
    pub is_possible: bool,
}

impl Button {
    /// Says whether it was clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let ink = if self.is_possible { INK } else { FAINT.gamma_multiply(0.8) };
        let line = pen(ink).lay_out(ui.painter(), &words(self.id), 120.0);
        let (rect, response) = ui.allocate_exact_size(vec2(line.size().x + 38.0, HEIGHT), Sense::CLICK);
        let is_lit = response.hovered() && self.is_possible;
        ui.painter().rect_filled(rect, 5.0, if is_lit { self.fill.lerp_to_gamma(INK, 0.08) } else { self.fill });
        let middle = (rect.left_center() + vec2(15.0, 0.0)).round();
        for points in self.icon {
            let points = points.iter().map(|&[x, y]| middle + vec2(x.into(), y.into())).collect();
            ui.painter().add(Shape::line(points, Stroke::new(1.4, ink)));
        }
        ui.painter().galley(rect.left_center() + vec2(28.0, -line.size().y / 2.0), line, ink);
        let tip = look::tip(self.id);
        response.on_hover_text(if cfg!(target_os = "macos") { tip.replace("Ctrl", "Cmd") } else { tip }).clicked()
    }
}

/// Shows what is chosen in the menu that it opens.
pub fn opener(ui: &mut Ui, chosen: &str, is_in_force: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(76.0, HEIGHT), Sense::CLICK);
    let (painter, ink) = (ui.painter(), if is_in_force { INK } else { FAINT });
    painter.rect_filled(rect, 5.0, if response.hovered() { EDGE } else { RAISED });
    pen(ink).write(painter, Rect::from_min_max(rect.min + vec2(9.0, 0.0), rect.max - vec2(18.0, 0.0)), chosen);
    look::triangle(painter, rect.right_center() - vec2(11.0, 0.0), Vec2::DOWN, 3.6, FAINT);
    response
}
