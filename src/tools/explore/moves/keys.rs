//! Keys, buttons and sticks: those that the active input actions are bound to, and those that are read directly.

use glam::DVec2;

use super::Moves;
use crate::input::{Binding, Control, Device, DeviceSet, Modifier, PAD_COUNT, Signal};
use crate::program::{Id, InputRef, Trigger, Value};
use crate::tools::explore::place::Lens;
use crate::tools::explore::player::{Move, Player, Step};

/// How long a direction is held for one move, in seconds.
const NUDGE: f64 = 0.25;
/// The search holds no more controls down than this at once.
const MOST_HELD: usize = 2;
/// How far the mouse moves in one tick, in its own counts.
const MOUSE_STROKE: f64 = 250.0;

/// One way of working a binding.
#[derive(Clone, Default, PartialEq)]
pub struct Way {
    /// In the order that they go down.
    controls: Vec<(Control, DVec2)>,
    /// How long they must stay down.
    pub seconds: f64,
    is_double: bool,
    /// Whether it steers, so that a mere tap does next to nothing.
    steers: bool,
}

pub fn ways(binding: &Binding) -> Vec<Way> {
    let changed = |inner: &[Binding], change: &dyn Fn(Way) -> Way| inner.iter().flat_map(ways).map(change).collect();
    match binding {
        Binding::Control(control) => {
            let values = match control.signal() {
                Signal::Vec2 => &[DVec2::Y, DVec2::NEG_Y, DVec2::NEG_X, DVec2::X][..],
                _ => &[DVec2::X],
            };
            let steers = control.signal() != Signal::Button;
            values.iter().map(|&value| Way { controls: vec![(*control, value)], steers, ..Way::default() }).collect()
        }
        Binding::Either(parts) => parts.iter().flat_map(ways).collect(),
        Binding::Axis(parts) => changed(&parts[..], &|way| Way { steers: true, ..way }),
        Binding::Directions(parts) => changed(&parts[..], &|way| Way { steers: true, ..way }),
        Binding::Chord(parts) => parts.iter().map(ways).fold(vec![Way::default()], |firsts, seconds| {
            let both = |first: &Way, second: &Way| Way {
                controls: [&first.controls[..], &second.controls].concat(),
                seconds: first.seconds.max(second.seconds),
                ..second.clone()
            };
            firsts.iter().flat_map(|first| seconds.iter().map(move |second| both(first, second))).take(64).collect()
        }),
        Binding::Modified(inner, Modifier::Hold(seconds)) => {
            changed(std::slice::from_ref(inner), &|way| Way { seconds: *seconds, ..way })
        }
        Binding::Modified(inner, Modifier::DoubleTap) => {
            changed(std::slice::from_ref(inner), &|way| Way { is_double: true, ..way })
        }
        Binding::Modified(inner, _) | Binding::Component(inner, _) => ways(inner),
    }
}

pub fn add(player: &mut Player, lens: &Lens, moves: &mut Moves) {
    let (run, cone, mut all) = (&player.run, &lens.cone, Vec::new());
    let mut offer = |bindings: &[Binding], devices: DeviceSet| {
        let on_devices = |binding| ways(binding).into_iter().filter_map(|way| way.on(devices)).collect::<Vec<_>>();
        let (ways, touched): (Vec<_>, Vec<_>) = (bindings.iter().map(on_devices).filter(|ways| !ways.is_empty()))
            .partition(|ways| ways.iter().all(Way::can_be_tested));
        moves.has_gaps |= ways.is_empty() && !touched.is_empty();
        // A state may have taken the control of one binding and left another's, which a proof must not miss.
        for way in ways.into_iter().take(if lens.is_exact { usize::MAX } else { 1 }).flatten() {
            if !all.contains(&way) {
                all.push(way);
            }
        }
    };
    for acting in run.actions().filter(|acting| cone.actions.contains(acting.id.index())) {
        offer(&acting.action.bindings, run.devices(acting.object));
    }
    cone.controls.iter().for_each(|&control| offer(&[Binding::Control(control)], DeviceSet::ALL));
    for (id, body) in run.world.program.bodies.iter() {
        for on in body.ons.iter().filter(|on| cone.runs(on.run)) {
            if let Trigger::Control(control, _) = on.trigger {
                run.objects_in(id).for_each(|object| offer(&[Binding::Control(control)], run.devices(object)));
            }
        }
    }
    moves.usual.extend(player.held.iter().map(|&(control, ..)| vec![set(control, DVec2::ZERO)]));
    for way in all.iter().filter(|way| way.controls.iter().all(|&(control, _)| !player.is_holding(control))) {
        moves.usual.push(way.briefly(player));
        let is_lasting = way.controls.iter().all(|&(control, _)| !is_relative(control));
        if is_lasting && (lens.is_exact || (player.held.len() < MOST_HELD && (way.steers || cone.has_holding))) {
            moves.usual.push(way.down().collect());
        }
    }
}

impl Way {
    /// The same on the pad that an object listens to. Nothing if it hasn't the device.
    fn on(mut self, devices: DeviceSet) -> Option<Self> {
        for (control, _) in &mut self.controls {
            if control.device() == Device::AnyPad && !devices.contains(Device::Pad(1)) {
                let pad = (1..=PAD_COUNT).map(Device::Pad).find(|&pad| devices.contains(pad))?;
                *control = Control::on(pad, control.name())?;
            }
        }
        self.controls.iter().all(|(control, _)| devices.contains(control.device())).then_some(self)
    }

    fn can_be_tested(&self) -> bool {
        let is_settable =
            |control: Control| control.device() != Device::Touch && !matches!(control.name(), "position" | "connected");
        self.controls.iter().all(|&(control, _)| is_settable(control))
    }

    fn down(&self) -> impl Iterator<Item = Step> {
        self.controls.iter().map(|&(control, value)| set(control, value))
    }

    fn briefly(&self, player: &Player) -> Move {
        let seconds = if self.steers { self.seconds.max(NUDGE) } else { self.seconds };
        let once = match self.controls[..] {
            [(control, _)] if seconds == 0.0 => vec![Step::on("tap", control)],
            [(control, _)] if is_relative(control) => self.down().collect(),
            _ => {
                let wait = (seconds > 0.0).then(|| Step::Wait(player.ticks_in(seconds)));
                let up = self.controls.iter().rev().map(|&(control, _)| set(control, DVec2::ZERO));
                self.down().chain(wait).chain(up).collect()
            }
        };
        if self.is_double { [once.clone(), once].concat() } else { once }
    }
}

fn is_relative(control: Control) -> bool {
    control == Control::MOUSE_MOTION || control == Control::MOUSE_WHEEL
}

fn set(control: Control, value: DVec2) -> Step {
    let value = match control.signal() {
        Signal::Button => return Step::on(if value == DVec2::ZERO { "release" } else { "press" }, control),
        Signal::Number => Value::Number(value.x),
        Signal::Vec2 => Value::Vec2(if control == Control::MOUSE_MOTION { value * MOUSE_STROKE } else { value }),
    };
    Step::Act("push", vec![Value::Input(InputRef::Control(control)), value])
}
