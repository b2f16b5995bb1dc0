//! What one event does to the sources.

use glam::DVec2;

use super::{Control, Device, Edge, InputEvent, PAD_COUNT, Signal};

/// An event that has just been applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// With `pad` made `pad1`, and its value brought into range.
    pub event: InputEvent,
    /// A source that went down with this value, and that nothing but the caller hears of.
    pub captured: Option<(Control, DVec2)>,
    pub(super) writes: Vec<Write>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Write {
    pub source: Control,
    pub raw: DVec2,
    pub edge: Option<Edge>,
}

/// A finger's id and position.
pub(super) type Finger = (u64, DVec2);

/// No real step comes near this, and no sum of such steps overflows.
const LARGEST_STEP: f64 = 1e9;
const MOST_FINGERS: usize = 32;

impl Change {
    /// The controls that may have an edge, once each: ask [`Devices::edge`](super::Devices::edge) about them.
    /// Pressing the left shift key gives `key.left_shift` and `key.shift`.
    pub fn buttons(&self) -> Vec<Control> {
        let flipped = self.writes.iter().filter(|write| write.edge.is_some());
        let mut buttons = Vec::new();
        for control in flipped.flat_map(|write| [Some(write.source), write.source.alias()]).flatten() {
            if control.signal() != Signal::Vec2 && !buttons.contains(&control) {
                buttons.push(control);
            }
        }
        buttons
    }

    pub(super) fn edge_of(&self, source: Control) -> Option<Edge> {
        self.writes.iter().find(|write| write.source == source)?.edge
    }
}

/// Gives an event its one spelling and brings it into range, or refuses one that means nothing.
pub(super) fn tidy(event: InputEvent) -> Option<InputEvent> {
    let finite = |value: [f64; 2]| Some(DVec2::from(value)).filter(|value| value.is_finite());
    match event {
        InputEvent::Set { mut control, value } => {
            if control.device == Device::AnyPad {
                control.device = Device::Pad(1);
            }
            let value = in_range(control, finite(value)?);
            Some(match control.device {
                Device::Pad(pad) if control == Control::connected(pad) && value.x > 0.0 => {
                    InputEvent::PadConnected(pad)
                }
                Device::Pad(pad) if control == Control::connected(pad) => InputEvent::PadDisconnected(pad),
                _ => InputEvent::vec2(control, value),
            })
        }
        InputEvent::Finger { id, position } => {
            Some(InputEvent::Finger { id, position: in_range(Control::TOUCH_POSITION, finite(position)?).into() })
        }
        InputEvent::Pose { position, rotation, velocity, .. } => {
            let numbers = [position, rotation, velocity.unwrap_or_default()];
            numbers.as_flattened().iter().all(|number| number.is_finite()).then_some(event)
        }
        InputEvent::Eyes(eyes) => (eyes.fov > 0.0 && eyes.fov < 180.0).then_some(event),
        InputEvent::PadConnected(pad) | InputEvent::PadDisconnected(pad) => {
            (1..=PAD_COUNT).contains(&pad).then_some(event)
        }
        _ => Some(event),
    }
}

fn in_range(control: Control, value: DVec2) -> DVec2 {
    let (low, high) = match control.signal() {
        Signal::Button => return DVec2::X * f64::from(value.x >= 0.5),
        _ if control.is_step() => (-LARGEST_STEP, LARGEST_STEP),
        Signal::Vec2 if !control.is_position() => (-1.0, 1.0),
        _ => (0.0, 1.0),
    };
    let y = if control.signal() == Signal::Vec2 { value.y.clamp(low, high) } else { 0.0 };
    DVec2::new(value.x.clamp(low, high), y)
}

/// The values that setting a control gives to its sources.
pub(super) fn spread(control: Control, value: DVec2) -> Vec<(Control, DVec2)> {
    // Pressing `key.shift` takes one side, but releasing it must free both.
    let count = if control.is_dpad() || value == DVec2::ZERO { usize::MAX } else { 1 };
    let share = |source| match control.dpad_direction(source) {
        Some(direction) => in_range(source, DVec2::X * direction.dot(value)),
        None => value,
    };
    control.sources().take(count).map(|source| (source, share(source))).collect()
}

/// The fingers on the screen after an event, the earliest first.
pub(super) fn fingers_after(event: InputEvent, before: &[Finger]) -> Vec<Finger> {
    let mut fingers = before.to_vec();
    match event {
        InputEvent::Finger { id, position } => match fingers.iter_mut().find(|finger| finger.0 == id) {
            Some(finger) => finger.1 = position.into(),
            None if before.len() < MOST_FINGERS => fingers.push((id, position.into())),
            None => {}
        },
        InputEvent::FingerLifted { id } => fingers.retain(|finger| finger.0 != id),
        InputEvent::FocusLost => fingers.clear(),
        _ => {}
    }
    fingers
}

/// The `touch` controls follow the earliest finger, whose motion is in pixels with +Y up. `pinch` is the logarithm
/// of how much the gap between the earliest two grew, so that its steps add up and a pinch back undoes them.
pub(super) fn touch(before: &[Finger], after: &[Finger], view: DVec2) -> Vec<(Control, DVec2)> {
    let mut values = vec![(Control::TOUCH_DOWN, DVec2::X * f64::from(!after.is_empty()))];
    values.extend(after.first().map(|&(_, position)| (Control::TOUCH_POSITION, position)));
    if let ([old, ..], [new, ..]) = (before, after)
        && old.0 == new.0
    {
        values.push((Control::TOUCH_MOTION, (new.1 - old.1) * view * DVec2::new(1.0, -1.0)));
    }
    if let ([a, b, ..], [c, d, ..]) = (before, after)
        && (a.0, b.0) == (c.0, d.0)
    {
        let gap = |one: &Finger, other: &Finger| ((one.1 - other.1) * view).length().max(1.0);
        values.push((Control::TOUCH_PINCH, DVec2::X * libm::log(gap(c, d) / gap(a, b))));
    }
    values
}
