//! Chooses a colour: a named one, any other by its hue and shade, or one that is typed.

use egui::ecolor::HsvaGamma;
use egui::{Color32, Key, Mesh, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::super::look::{EDGE, INK, WELL, words};
use super::super::picker::{Flyout, type_line};
use super::fields::Change;
use crate::diagnostic::Message;
use crate::program::Value;
use crate::tools::edit::spell_any_color;

const NAMED: [[&str; 9]; 3] = [
    ["pink", "peachpuff", "khaki", "palegreen", "paleturquoise", "skyblue", "plum", "wheat", "white"],
    ["tomato", "orange", "gold", "limegreen", "turquoise", "dodgerblue", "orchid", "peru", "silver"],
    ["firebrick", "chocolate", "goldenrod", "forestgreen", "teal", "navy", "rebeccapurple", "saddlebrown", "black"],
];

pub struct Palette {
    flyout: Flyout,
    /// Kept apart from the colour, since a grey has no hue.
    shade: HsvaGamma,
    alpha: u8,
    typed: String,
}

pub fn color32(channels: [f64; 4]) -> Color32 {
    let [red, green, blue, alpha] = channels.map(|channel| (channel * 255.0).round() as u8);
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

impl Palette {
    pub fn new(ui: &Ui, at: Pos2, [red, green, blue, alpha]: [f64; 4]) -> Self {
        let (shade, typed) = (color32([red, green, blue, 1.0]).into(), spell_any_color([red, green, blue, alpha]));
        Self { flyout: Flyout::new(ui, at), shade, alpha: (alpha * 255.0).round() as u8, typed }
    }

    /// Nothing once it is dismissed. With a change comes whether that closes it.
    pub fn show(&mut self, ui: &Ui, panel: Rect) -> Option<(Change<Value>, bool)> {
        let (is_new, Self { flyout, shade, alpha, typed }) = (self.flyout.is_new(), self);
        flyout.show(ui, panel, |ui| {
            let named = swatches(ui);
            ui.add_space(7.0);
            let shades = square(ui, shade);
            ui.add_space(6.0);
            let mixers = [shades, hues(ui, shade)];
            ui.add_space(7.0);
            let [red, green, blue, _] = Color32::from(*shade).to_array();
            let mixed = Value::color([red, green, blue, *alpha]);
            let (is_held, is_let_go) =
                (Response::is_pointer_button_down_on, |it: &Response| it.drag_stopped() || it.clicked());
            let is_mixing = mixers.iter().any(|it| is_held(it) || is_let_go(it));
            if let (Value::Color(channels), true) = (&mixed, is_mixing) {
                *typed = spell_any_color(*channels);
            }
            type_line(ui, typed, words("fields_color"), is_new || is_mixing);
            match named {
                Some(color) => (Change::Done(color), true),
                None if mixers.iter().any(is_let_go) => (Change::Done(mixed), false),
                None if mixers.iter().any(is_held) => (Change::Trial(mixed), false),
                None if ui.input(|input| input.key_pressed(Key::Enter)) => match read_color(typed) {
                    Some(color) => (Change::Done(color), true),
                    None => (Change::Nonsense(Message::new("fields_no_color").arg("text", typed.as_str())), false),
                },
                None => (Change::None, false),
            }
        })
    }
}

fn read_color(text: &str) -> Option<Value> {
    let text = text.to_lowercase().replace(' ', "");
    let hex = || Color32::from_hex(&format!("#{}", text.trim_start_matches(['#', '＃']))).ok();
    Value::named_color(&text).or_else(|| Some(Value::color(hex()?.to_srgba_unmultiplied())))
}

fn swatches(ui: &mut Ui) -> Option<Value> {
    let size = vec2(ui.available_width() / NAMED[0].len() as f32, 22.0);
    let (id, all) = ui.allocate_space(vec2(ui.available_width(), size.y * NAMED.len() as f32));
    let mut chosen = None;
    for (row, names) in NAMED.iter().enumerate() {
        for (column, &name) in names.iter().enumerate() {
            let Some(color @ Value::Color(channels)) = Value::named_color(name) else { continue };
            let rect = Rect::from_min_size(all.min + size * vec2(column as f32, row as f32), size);
            let response = ui.interact(rect, id.with(name), Sense::CLICK);
            let edge = if response.hovered() { Stroke::new(2.0, INK) } else { Stroke::new(1.0, EDGE) };
            ui.painter().rect(rect.shrink(1.5), 4.0, color32(channels), edge, StrokeKind::Inside);
            chosen = chosen.or(response.on_hover_text(name).clicked().then_some(color));
        }
    }
    chosen
}

/// Paler to the left, and darker downward.
fn square(ui: &mut Ui, shade: &mut HsvaGamma) -> Response {
    let (response, at) = mixer(ui, 96.0, [12, 8], |at| HsvaGamma { s: at.x, v: 1.0 - at.y, ..*shade });
    at.into_iter().for_each(|at| (shade.s, shade.v) = (at.x, 1.0 - at.y));
    knob(ui, response.rect.lerp_inside(vec2(shade.s, 1.0 - shade.v)), *shade);
    response
}

fn hues(ui: &mut Ui, shade: &mut HsvaGamma) -> Response {
    let pure = |h| HsvaGamma { h, s: 1.0, v: 1.0, a: 1.0 };
    let (response, at) = mixer(ui, 14.0, [36, 1], |at| pure(at.x));
    at.into_iter().for_each(|at| shade.h = at.x);
    knob(ui, response.rect.lerp_inside(vec2(shade.h, 0.5)), pure(shade.h));
    response
}

/// A field of colours, with where the mouse is down on it, from 0 to 1.
fn mixer(
    ui: &mut Ui,
    height: f32,
    [columns, rows]: [u32; 2],
    color: impl Fn(Vec2) -> HsvaGamma,
) -> (Response, Option<Vec2>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    let mut mesh = Mesh::default();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        let (share, index) =
            (vec2(column as f32 / columns as f32, row as f32 / rows as f32), mesh.vertices.len() as u32);
        mesh.colored_vertex(rect.lerp_inside(share), color(share).into());
        if row > 0 && column > 0 {
            let above = index - columns - 1;
            mesh.add_triangle(above - 1, above, index);
            mesh.add_triangle(above - 1, index, index - 1);
        }
    }
    ui.painter().add(mesh);
    let at = response.interact_pointer_pos().map(|at| (rect.clamp(at) - rect.min) / rect.size());
    (response, at)
}

fn knob(ui: &Ui, at: Pos2, color: HsvaGamma) {
    ui.painter().circle(at, 5.0, color, Stroke::new(2.0, INK));
    ui.painter().circle_stroke(at, 7.0, Stroke::new(1.0, WELL));
}
