//! The interface as plain data: what the active `ui`s and `panel`s show just now.

use std::sync::Arc;

use ecow::EcoString;
use glam::{DQuat, DVec2, DVec3};

use crate::geometry::Image;
use crate::input::WidgetId;

/// One `ui` or `panel` of one object.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub id: WidgetId,
    pub place: Place,
    /// One below the other. Never empty.
    pub widgets: Vec<Widget>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The anchor's column from the left and its row from the top, each from 0 to 2.
    Screen(usize, usize),
    World(Panel),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub position: DVec3,
    pub rotation: DQuat,
    /// In metres.
    pub size: Option<DVec2>,
    /// How many times that size, or its own, it is drawn.
    pub scale: f64,
    pub faces_viewer: bool,
    /// Whether `position` is the middle of its lower edge, rather than its centre.
    pub stands: bool,
}

/// Sizes are in points, and colours sRGB with alpha.
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Label { text: EcoString, size: Option<f32>, color: Option<[f32; 4]> },
    Bar { fraction: f32, color: Option<[f32; 4]> },
    Image { image: Arc<Image>, width: Option<f32> },
    Space(f32),
    Row(Vec<Widget>),
    Column(Vec<Widget>),
    Control(Control),
}

/// A widget that the player can work.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub id: WidgetId,
    pub label: EcoString,
    pub kind: ControlKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ControlKind {
    Button { is_enabled: bool },
    Slider { value: f64, from: f64, to: f64 },
    Toggle(bool),
    Field(EcoString),
}
