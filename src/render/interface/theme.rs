//! The interface's colours and sizes. Sizes are in points, of which a window is 720 high.

use egui::{Color32, Rgba, Vec2, vec2};

pub const CARD: Color32 = Color32::from_rgba_premultiplied(15, 19, 28, 228);
pub const EDGE: Color32 = white(34);
pub const SHADOW: Color32 = Color32::from_black_alpha(64);
pub const INK: Color32 = Color32::from_rgb(244, 246, 250);
pub const SOFT_INK: Color32 = Color32::from_rgb(184, 193, 208);
pub const FAINT_INK: Color32 = Color32::from_rgb(126, 134, 148);
pub const ACCENT: Color32 = Color32::from_rgb(86, 160, 255);
pub const BUTTON: Color32 = Color32::from_rgb(55, 66, 88);
pub const HOVERED: Color32 = Color32::from_rgb(44, 112, 222);
pub const PRESSED: Color32 = Color32::from_rgb(28, 78, 164);
pub const DISABLED: Color32 = white(12);
pub const TRACK: Color32 = white(44);
pub const WELL: Color32 = Color32::from_black_alpha(130);
pub const SELECTION: Color32 = Color32::from_rgb(40, 92, 170);

pub const TEXT: f32 = 20.0;
pub const CAPTION: f32 = 17.0;
/// From this size on, a label is a heading, and bolder.
pub const HEADING: f32 = 26.0;

pub const MARGIN: f32 = 20.0;
pub const GAP: f32 = 12.0;
pub const CARD_RADIUS: f32 = 18.0;
pub const RADIUS: f32 = 12.0;
/// Inside a card that can be worked or read at length, and inside one that only shows a little.
pub const ROOMY: Vec2 = vec2(28.0, 26.0);
pub const SNUG: Vec2 = vec2(18.0, 11.0);

pub const CONTROL_HEIGHT: f32 = 50.0;
pub const BUTTON_PADDING: Vec2 = vec2(24.0, 11.0);
pub const FIELD_PADDING: f32 = 14.0;
pub const SWITCH: Vec2 = vec2(54.0, 30.0);
pub const KNOB: f32 = 12.0;
pub const BAR_HEIGHT: f32 = 14.0;
/// The strip at a card's right edge in which its scroll bar lies.
pub const GUTTER: f32 = 18.0;

pub const fn white(alpha: u8) -> Color32 {
    Color32::from_rgba_premultiplied(alpha, alpha, alpha, alpha)
}

pub fn color(channels: [f32; 4]) -> Color32 {
    let [red, green, blue, alpha] = channels.map(|channel| (channel * 255.0).round() as u8);
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// Lightens a colour as far as it takes to be read on a card.
pub fn legible([red, green, blue, alpha]: [f32; 4]) -> Color32 {
    let lighter = |step: u8| [red, green, blue].map(|channel| channel + (1.0 - channel) * f32::from(step) / 20.0);
    let is_light = |&[red, green, blue]: &[f32; 3]| {
        let linear = Rgba::from(color([red, green, blue, 1.0]));
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() >= 0.25
    };
    let [red, green, blue] = (0..20).map(lighter).find(is_light).unwrap_or([1.0; 3]);
    color([red, green, blue, alpha])
}
