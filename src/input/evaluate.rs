//! Works out what an action's bindings give.

use glam::DVec2;

use super::analogue::{curve, dead_zone, greater, is_down};
use super::binding::lead;
use super::devices::{Live, combine};
use super::{Binding, Change, Component, Control, Devices, Edge, Modifier, Reader, Signal};

const DOUBLE_TAP_TIME: f64 = 0.3;
/// A time is up to within a microsecond, like any timer.
const SLACK: f64 = 1e-6;

/// What an action carries from one reading to the next. It is empty while the action is idle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// The sources that it saw go down, and has had ever since. Any other that is down reads as at rest, which is
    /// how a control that was gained while down is ignored until it is released.
    heard: Vec<Control>,
    /// Times on the devices' clock, each under the number of a place in the bindings.
    notes: Vec<(usize, f64)>,
}

impl Memory {
    pub fn is_empty(&self) -> bool {
        self.heard.is_empty() && self.notes.is_empty()
    }
}

pub struct Reading {
    /// A button's 0 or 1, or a number, is in `x`.
    pub value: DVec2,
    /// Indices of live sources that a chord has won, each with the chord's length.
    pub claims: Vec<(usize, usize)>,
}

pub fn read(reader: Reader, devices: &Devices, change: Option<&Change>, memory: &mut Memory) -> Reading {
    let writes = change.iter().flat_map(|change| &change.writes);
    let pressed = writes.filter(|write| write.edge == Some(Edge::Pressed) && reader.names(write.source));
    memory.heard.extend(pressed.map(|write| write.source));
    memory.heard.retain(|&source| devices.is_down(source) && reader.has(source));

    let mut walk = Walk { reader, devices, change, memory, places: 0, claims: Vec::new() };
    let (bindings, within) = (&reader.action.bindings, Within { chord: 1, default_dead_zone: true });
    let value = match reader.action.signal {
        Signal::Button => DVec2::X * f64::from(walk.any_down(bindings, within)),
        Signal::Number | Signal::Vec2 => walk.greatest(bindings, within),
    };
    // Adding zero turns -0 into 0.
    Reading { value: if value.is_finite() { value + 0.0 } else { DVec2::ZERO }, claims: walk.claims }
}

/// Visits every part of the bindings, always in the same order, so that counting gives each place its number.
struct Walk<'a> {
    reader: Reader<'a>,
    devices: &'a Devices,
    change: Option<&'a Change>,
    memory: &'a mut Memory,
    places: usize,
    claims: Vec<(usize, usize)>,
}

/// What the bindings around a part mean for it.
#[derive(Clone, Copy)]
struct Within {
    /// The length of the chord, or 1.
    chord: usize,
    default_dead_zone: bool,
}

impl Walk<'_> {
    fn value(&mut self, binding: &Binding, within: Within) -> DVec2 {
        match binding {
            Binding::Control(control) => {
                let sources = self.devices.live.iter().filter(|live| self.sees(*control, live, within));
                combine(*control, sources, within.default_dead_zone)
            }
            Binding::Component(inner, Component::X) => DVec2::new(self.value(inner, within).x, 0.0),
            Binding::Component(inner, Component::Y) => DVec2::new(self.value(inner, within).y, 0.0),
            Binding::Either(parts) => self.greatest(parts, within),
            Binding::Chord(parts) => self.chord(parts, within),
            Binding::Axis(parts) => {
                let [negative, positive] = parts.each_ref().map(|part| self.value(part, within).x);
                DVec2::new((positive - negative).clamp(-1.0, 1.0), 0.0)
            }
            Binding::Directions(parts) => {
                let [up, down, left, right] = parts.each_ref().map(|part| self.value(part, within).x);
                DVec2::new(right - left, up - down).clamp_length_max(1.0)
            }
            Binding::Modified(inner, modifier) => self.modified(inner, *modifier, within),
        }
    }

    fn modified(&mut self, binding: &Binding, modifier: Modifier, within: Within) -> DVec2 {
        match modifier {
            Modifier::DeadZone { inner, outer } => {
                dead_zone(self.value(binding, Within { default_dead_zone: false, ..within }), (inner, outer))
            }
            Modifier::Scale(factor) => self.value(binding, within) * factor,
            Modifier::PerSecond => self.value(binding, within) * self.devices.dt,
            Modifier::Invert => -self.value(binding, within),
            Modifier::InvertY => self.value(binding, within) * DVec2::new(1.0, -1.0),
            Modifier::Curve(power) => curve(self.value(binding, within), power),
            Modifier::Hold(time) => {
                let held = self.down_since(binding, within).1.map(|since| self.devices.clock - since);
                DVec2::X * f64::from(held.is_some_and(|held| held + SLACK >= time))
            }
            Modifier::DoubleTap => DVec2::X * f64::from(self.double_tap(binding, within)),
        }
    }

    fn chord(&mut self, parts: &[Binding], within: Within) -> DVec2 {
        let Some((lead, _)) = lead(parts) else { return DVec2::ZERO };
        let within = Within { chord: within.chord + parts.len() - 1, ..within };
        let others = || parts.iter().enumerate().filter(|&(index, _)| index != lead).map(|(_, part)| part);
        let gate = Within { default_dead_zone: true, ..within };
        let open = others().filter(|part| !self.down(part, gate)).count() == 0;
        let value = self.value(&parts[lead], within);
        if !open {
            return DVec2::ZERO;
        }
        // The chord wins its leading part, and the press that completes it. A `ctrl` that was held first goes on
        // doing whatever else it does.
        let sources = self.devices.live.iter().enumerate();
        let complete = sources.clone().any(|(_, live)| live.down && self.part_sees(&parts[lead], live, within));
        for (index, live) in sources {
            let completes =
                complete && self.change.and_then(|change| change.edge_of(live.source)) == Some(Edge::Pressed);
            let won = if completes { parts } else { &parts[lead..=lead] };
            if won.iter().any(|part| self.part_sees(part, live, within)) {
                self.claims.push((index, within.chord));
            }
        }
        value
    }

    fn double_tap(&mut self, binding: &Binding, within: Within) -> bool {
        let now = self.devices.clock;
        let (before, since) = self.down_since(binding, within);
        let pressed = before.is_none() && since.is_some();
        let mut second = false;
        self.note(|first| {
            let first = first.filter(|first| now - first <= DOUBLE_TAP_TIME + SLACK);
            second = pressed && first.is_some();
            // A second press doesn't also count as the first of the next two.
            if pressed { (!second).then_some(now) } else { first }
        });
        self.note(|active| if second { since } else { since.and(active) }).1.is_some()
    }

    /// Reads a part as a button. Only the positive side presses, so `.y` and `.y.invert()` make two buttons of a stick.
    fn down(&mut self, binding: &Binding, within: Within) -> bool {
        if let Binding::Either(parts) = binding {
            return self.any_down(parts, within);
        }
        let (amount, now) = (self.value(binding, within).x, self.devices.clock);
        self.note(|since| is_down(amount, since.is_some()).then(|| since.unwrap_or(now))).1.is_some()
    }

    /// Since when a part has been down: as of the last reading, and as of this one.
    fn down_since(&mut self, binding: &Binding, within: Within) -> (Option<f64>, Option<f64>) {
        let (down, now) = (self.down(binding, within), self.devices.clock);
        self.note(|since| down.then(|| since.unwrap_or(now)))
    }

    fn any_down(&mut self, parts: &[Binding], within: Within) -> bool {
        parts.iter().filter(|part| self.down(part, within)).count() > 0
    }

    fn greatest(&mut self, parts: &[Binding], within: Within) -> DVec2 {
        parts.iter().map(|part| self.value(part, within)).fold(DVec2::ZERO, greater)
    }

    /// Rewrites the note of the next place, and gives the old one and the new.
    fn note(&mut self, rewrite: impl FnOnce(Option<f64>) -> Option<f64>) -> (Option<f64>, Option<f64>) {
        self.places += 1;
        let notes = &mut self.memory.notes;
        let old = notes.iter().position(|note| note.0 == self.places).map(|index| notes.swap_remove(index).1);
        let new = rewrite(old);
        notes.extend(new.map(|time| (self.places, time)));
        (old, new)
    }

    fn sees(&self, control: Control, live: &Live, within: Within) -> bool {
        control.reads(live.source, self.reader.devices)
            && live.claim <= within.chord
            && if live.down { self.memory.heard.contains(&live.source) } else { self.reader.has(live.source) }
    }

    fn part_sees(&self, part: &Binding, live: &Live, within: Within) -> bool {
        part.any(&|binding| matches!(binding, Binding::Control(control) if self.sees(*control, live, within)))
    }
}
