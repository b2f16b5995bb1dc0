//! The state of all devices, and the queue that paces their events.

use std::collections::VecDeque;

use glam::DVec2;

use super::analogue::{default_dead_zone, greater, is_down};
use super::change::{self, Change, Finger, Write};
use super::{ButtonState, Control, Device, DeviceSet, Edge, InputEvent, PAD_COUNT, Signal};

#[derive(Clone, Debug, PartialEq)]
pub struct Devices {
    pending: VecDeque<InputEvent>,
    /// Only the sources that are not at rest, so that reading idle devices costs next to nothing.
    pub(super) live: Vec<Live>,
    /// The sources that went down or up on this tick.
    flipped: Vec<Control>,
    /// The captured sources that are still down. They read as at rest.
    muted: Vec<Control>,
    /// The devices on which something has been pressed, the latest last.
    used: Vec<Device>,
    fingers: Vec<Finger>,
    view: DVec2,
    /// Seconds of ticks, whatever the scene's time does.
    pub(super) clock: f64,
    pub(super) dt: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Live {
    pub source: Control,
    raw: DVec2,
    pub down: bool,
    /// The length of the longest chord that has won it. Shorter ones, and the control alone, find it at rest.
    pub claim: usize,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            pending: VecDeque::new(),
            live: Vec::new(),
            flipped: Vec::new(),
            muted: Vec::new(),
            used: Vec::new(),
            fingers: Vec::new(),
            view: DVec2::new(1280.0, 720.0),
            clock: 0.0,
            dt: 0.0,
        }
    }
}

impl Devices {
    /// Queues an event. One with a number that isn't finite, or for a pad that can't exist, is dropped.
    pub fn feed(&mut self, event: InputEvent) {
        if let Some(event) = change::tidy(event)
            && !self.merge(event)
        {
            self.pending.push_back(event);
        }
    }

    /// Folds a pointer's move into the one before, if only other moves lie between them. Sticks and triggers stay
    /// apart, as a binding may read any of their values as a press.
    fn merge(&mut self, event: InputEvent) -> bool {
        let InputEvent::Set { control, value } = event else { return false };
        for earlier in self.pending.iter_mut().rev() {
            match earlier {
                InputEvent::Set { control: other, value: sum } if other.is_pointing() && *other == control => {
                    *sum = if control.is_step() { [sum[0] + value[0], sum[1] + value[1]] } else { value };
                    return true;
                }
                InputEvent::Set { control: other, .. } if other.is_pointing() => {}
                _ => break,
            }
        }
        false
    }

    /// Ages the edges, and clears motion and the wheel. `length` is the tick's length in real seconds, which times
    /// `hold` and `double_tap`; `dt` is the scene's, for `per_second`.
    pub fn begin_tick(&mut self, length: f64, dt: f64) {
        self.clock += length;
        self.dt = dt;
        self.flipped.clear();
        self.live.retain(|live| !live.source.is_step());
    }

    /// Applies the next event of this tick, skipping those that change nothing, such as key repeats. An event that
    /// would press or release a control for the second time in a tick waits, with all behind it. Movement never does.
    ///
    /// A source that goes down is captured if it passes the test.
    pub fn next_change(&mut self, captures: impl Fn(Control) -> bool) -> Option<Change> {
        // A chord keeps what is down until it is released, and must claim anything else anew.
        self.live.iter_mut().filter(|live| !live.down).for_each(|live| live.claim = 0);
        loop {
            let next = *self.pending.front()?;
            let event = self.connection_for(next).unwrap_or(next);
            let fingers = change::fingers_after(event, &self.fingers);
            let values = self.values(event, &fingers);
            let heard = values.iter().filter(|(source, _)| !self.muted.contains(source));
            let mut writes: Vec<_> = heard.filter_map(|&(source, value)| self.plan(source, value)).collect();
            if writes.iter().any(|write| self.must_wait(write)) {
                return None;
            }
            if event == next {
                self.pending.pop_front();
            }
            let captured = self.capture(&values, &mut writes, &captures);
            let is_news = match event {
                InputEvent::Set { .. } | InputEvent::PadConnected(_) | InputEvent::PadDisconnected(_) => false,
                InputEvent::Finger { .. } | InputEvent::FingerLifted { .. } => fingers != self.fingers,
                _ => true,
            };
            if is_news || captured.is_some() || !writes.is_empty() {
                writes.iter().for_each(|&write| self.apply(write));
                self.fingers = fingers;
                if let InputEvent::Resized { width, height } = event {
                    self.view = DVec2::new(width.into(), height.into());
                }
                return Some(Change { event, captured, writes });
            }
        }
    }

    /// Frees the captured sources that these values bring up, and puts a newly captured one to rest.
    fn capture(
        &mut self,
        values: &[(Control, DVec2)],
        writes: &mut [Write],
        captures: impl Fn(Control) -> bool,
    ) -> Option<(Control, DVec2)> {
        let comes_up = |&(source, raw): &(Control, DVec2)| !is_down(default_dead_zone(source, raw).length(), true);
        self.muted.retain(|&muted| !values.iter().any(|value| value.0 == muted && comes_up(value)));
        let write = writes.iter_mut().find(|write| write.edge == Some(Edge::Pressed) && captures(write.source))?;
        let (source, raw) = (write.source, std::mem::take(&mut write.raw));
        write.edge = None;
        self.muted.push(source);
        self.note_use(source);
        Some((source, raw))
    }

    fn note_use(&mut self, source: Control) {
        if !matches!(source.device, Device::Pad(pad) if source == Control::connected(pad)) {
            self.used.retain(|&device| device != source.device);
            self.used.push(source.device);
        }
    }

    /// The devices on which something has been pressed, or a stick pushed.
    pub fn latest_first(&self) -> impl Iterator<Item = Device> {
        self.used.iter().rev().copied()
    }

    /// Whether any event waits for a tick.
    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// The events that tell a scene which starts afresh what is plugged in, where the mouse is, and of a new size.
    pub fn lasting(&self) -> impl Iterator<Item = InputEvent> {
        use InputEvent::{PadConnected, PadDisconnected, Resized, Set};
        let pads = (1..=PAD_COUNT).filter(|&pad| self.is_down(Control::connected(pad))).map(PadConnected);
        let mouse = self.live.iter().filter(|live| live.source == Control::MOUSE_POSITION);
        let pending = self.pending.iter().copied().filter(|event| {
            matches!(
                event,
                PadConnected(_) | PadDisconnected(_) | Resized { .. } | Set { control: Control::MOUSE_POSITION, .. }
            )
        });
        pads.chain(mouse.map(|live| InputEvent::vec2(live.source, live.raw))).chain(pending)
    }

    /// The edge that the latest change gave a control, for a direct handler such as `on pad.south.pressed`.
    pub fn edge(&self, change: &Change, control: Control, devices: DeviceSet) -> Option<Edge> {
        let flipped = change.writes.iter().filter(|write| write.edge.is_some()).map(|write| write.source);
        let (was_down, down) = self.across(flipped, control, devices);
        Edge::between(was_down, down)
    }

    /// A direct read of a button or a trigger. `devices` only says which pads `pad` means.
    pub fn button(&self, control: Control, devices: DeviceSet) -> ButtonState {
        let (was_down, down) = self.across(self.flipped.iter().copied(), control, devices);
        ButtonState::new(was_down, down)
    }

    /// A direct read, behind the default dead zone. Numbers, and buttons as 0 or 1, are in `x`.
    pub fn value(&self, control: Control, devices: DeviceSet) -> DVec2 {
        combine(control, self.live.iter().filter(|live| control.reads(live.source, devices)), true)
    }

    /// Whether a control was down before these sources flipped, and whether it is now.
    fn across(
        &self,
        flipped: impl Iterator<Item = Control> + Clone,
        control: Control,
        devices: DeviceSet,
    ) -> (bool, bool) {
        let reads = |source| control.reads(source, devices);
        let down = || self.live.iter().filter(|live| live.down && reads(live.source));
        let stayed_down = down().any(|live| flipped.clone().all(|source| source != live.source));
        let went_up = flipped.clone().any(|source| reads(source) && !self.is_down(source));
        (stayed_down || went_up, down().next().is_some())
    }

    pub(super) fn is_down(&self, source: Control) -> bool {
        self.live.iter().any(|live| live.source == source && live.down)
    }

    /// Using a pad connects it first.
    fn connection_for(&self, event: InputEvent) -> Option<InputEvent> {
        let InputEvent::Set { control: Control { device: Device::Pad(pad), .. }, .. } = event else { return None };
        (!self.is_down(Control::connected(pad))).then_some(InputEvent::PadConnected(pad))
    }

    /// The values that an event gives to sources.
    fn values(&self, event: InputEvent, fingers: &[Finger]) -> Vec<(Control, DVec2)> {
        let rest = |devices: &[Device]| {
            let sources = self.live.iter().map(|live| live.source).chain(self.muted.iter().copied());
            let held = sources.filter(|source| devices.contains(&source.device) && !source.is_pointing());
            held.map(|source| (source, DVec2::ZERO)).collect()
        };
        match event {
            InputEvent::Set { control, value } => change::spread(control, value.into()),
            InputEvent::Finger { .. } | InputEvent::FingerLifted { .. } if fingers != self.fingers => {
                change::touch(&self.fingers, fingers, self.view)
            }
            InputEvent::PadConnected(pad) => vec![(Control::connected(pad), DVec2::X)],
            InputEvent::PadDisconnected(pad) => rest(&[Device::Pad(pad)]),
            InputEvent::HandLost(hand) => rest(&[hand.device()]),
            InputEvent::HeadsetOff => rest(&[Device::LeftHand, Device::RightHand]),
            InputEvent::FocusLost => rest(&[Device::Key, Device::Mouse, Device::Touch]),
            _ => Vec::new(),
        }
    }

    /// What giving a source this value would do, if anything.
    fn plan(&self, source: Control, value: DVec2) -> Option<Write> {
        let live = self.live.iter().find(|live| live.source == source);
        let (old, was_down) = live.map_or((DVec2::ZERO, false), |live| (live.raw, live.down));
        let raw = if source.is_step() { old + value } else { value };
        let down = !source.is_pointing() && is_down(default_dead_zone(source, raw).length(), was_down);
        // A pointer that first shows up in the top left corner has still moved there.
        let is_new = raw != old || (live.is_none() && source.is_position());
        is_new.then_some(Write { source, raw, edge: Edge::between(was_down, down) })
    }

    fn must_wait(&self, write: &Write) -> bool {
        // A stick shows no edges of its own, so there are none to keep apart.
        let Some(edge) = write.edge.filter(|_| write.source.signal() != Signal::Vec2) else { return false };
        // Letting go of one shift key and pressing the other would change `key.shift` twice; the same for two pads.
        let alias = write.source.alias().filter(|_| edge == Edge::Pressed);
        let released_twin = |other: Control| alias.is_some() && other.alias() == alias && !self.is_down(other);
        self.flipped.iter().any(|&other| other == write.source || released_twin(other))
    }

    fn apply(&mut self, Write { source, raw, edge }: Write) {
        let index = self.live.iter().position(|live| live.source == source).unwrap_or_else(|| {
            self.live.push(Live { source, raw, down: false, claim: 0 });
            self.live.len() - 1
        });
        self.live[index].raw = raw;
        self.live[index].down ^= edge.is_some();
        if raw == DVec2::ZERO && !source.is_position() {
            self.live.remove(index);
        }
        if edge.is_some() && source.signal() != Signal::Vec2 {
            self.flipped.push(source);
        }
        if edge == Some(Edge::Pressed) {
            self.note_use(source);
        }
    }
}

/// A control's value, from those of its sources that the reader can see.
pub(super) fn combine<'a>(control: Control, sources: impl Iterator<Item = &'a Live>, dead_zone: bool) -> DVec2 {
    if control.is_dpad() {
        let directions = sources.filter_map(|live| control.dpad_direction(live.source));
        let (low, high) = directions.fold((DVec2::ZERO, DVec2::ZERO), |(low, high), way| (low.min(way), high.max(way)));
        return (low + high).clamp_length_max(1.0);
    }
    let value = |live: &Live| match control.signal() {
        Signal::Button => DVec2::X * f64::from(live.down),
        _ if dead_zone => default_dead_zone(live.source, live.raw),
        _ => live.raw,
    };
    sources.map(value).fold(DVec2::ZERO, greater)
}
