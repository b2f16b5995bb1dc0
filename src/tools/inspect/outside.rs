//! The lasting state of all that lies outside a run, such as which keys are down, and the way from one to another.

use crate::input::{Control, Device, Hand, InputEvent, NetworkEvent, Tracked};
use crate::sim::Fed;

#[derive(Clone, Default)]
pub struct Outside {
    /// The last event about each thing that isn't at rest, oldest first.
    things: Vec<(Thing, InputEvent)>,
    peers: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Control(Control),
    Finger(u64),
    Pad(u8),
    Pose(Tracked),
    Cover(Option<Hand>),
    Eyes,
    Headset,
    LostFocus,
    Size,
}

impl Outside {
    pub fn take(&mut self, fed: &Fed) {
        use InputEvent::{
            Covered, Eyes, Finger, FingerLifted, FocusGained, FocusLost, HandCovered, HandLost, HeadsetOff, HeadsetOn,
            PadConnected, PadDisconnected, Pose, Resized, Set,
        };
        let event = match *fed {
            Fed::Input(event) => event,
            Fed::Network(NetworkEvent::Joined(id)) if !self.peers.contains(&id) => return self.peers.push(id),
            Fed::Network(NetworkEvent::Left(id)) => return self.peers.retain(|&peer| peer != id),
            _ => return,
        };
        // Using a pad connects it.
        if let Set { control, .. } = event
            && let Device::Pad(pad) = control.device()
            && !self.things.iter().any(|(thing, _)| *thing == Thing::Pad(pad))
        {
            self.things.push((Thing::Pad(pad), PadConnected(pad)));
        }
        let (thing, lasts) = match event {
            Set { control, .. } if control.is_step() => return,
            Set { control, value } => (Thing::Control(control), value != [0.0; 2] || control.is_position()),
            Finger { id, .. } => (Thing::Finger(id), true),
            FingerLifted { id } => (Thing::Finger(id), false),
            Covered(is_covered) => (Thing::Cover(None), is_covered),
            HandCovered(hand, is_covered) => (Thing::Cover(Some(hand)), is_covered),
            PadConnected(pad) => (Thing::Pad(pad), true),
            PadDisconnected(pad) => (Thing::Pad(pad), false),
            Pose { part, .. } => (Thing::Pose(part), true),
            HandLost(hand) => (Thing::Pose(hand.tracked()), false),
            Eyes(_) => (Thing::Eyes, true),
            HeadsetOn | HeadsetOff => (Thing::Headset, event == HeadsetOn),
            FocusLost | FocusGained => (Thing::LostFocus, event == FocusLost),
            Resized { .. } => (Thing::Size, true),
            _ => return,
        };
        self.things.retain(|&(other, _)| other != thing && !is_ended_by(other, event));
        self.things.extend(lasts.then_some((thing, event)));
    }

    /// The events that make this into another.
    pub fn way_to(&self, other: &Self) -> Vec<Fed> {
        let ended = self.things.iter().filter(|(thing, _)| other.things.iter().all(|(other, _)| other != thing));
        let begun = other.things.iter().filter(|entry| !self.things.contains(entry)).map(|&(_, event)| event);
        let left = self.peers.iter().filter(|id| !other.peers.contains(id)).map(|&id| NetworkEvent::Left(id));
        let joined = other.peers.iter().filter(|id| !self.peers.contains(id)).map(|&id| NetworkEvent::Joined(id));
        let devices = ended.rev().filter_map(|&(thing, _)| end_of(thing)).chain(begun).map(Fed::Input);
        devices.chain(left.chain(joined).map(Fed::Network)).collect()
    }
}

fn is_ended_by(thing: Thing, event: InputEvent) -> bool {
    let device = match thing {
        Thing::Control(control) if !control.is_position() => control.device(),
        Thing::Finger(_) => Device::Touch,
        _ => return false,
    };
    match event {
        InputEvent::FocusLost => matches!(device, Device::Key | Device::Mouse | Device::Touch),
        InputEvent::PadDisconnected(pad) => device == Device::Pad(pad),
        InputEvent::HandLost(hand) => device == hand.device(),
        InputEvent::HeadsetOff => matches!(device, Device::LeftHand | Device::RightHand),
        _ => false,
    }
}

fn end_of(thing: Thing) -> Option<InputEvent> {
    Some(match thing {
        Thing::Control(control) if !control.is_position() => InputEvent::number(control, 0.0),
        Thing::Finger(id) => InputEvent::FingerLifted { id },
        Thing::Pad(pad) => InputEvent::PadDisconnected(pad),
        Thing::Pose(part) => InputEvent::HandLost(Hand::BOTH.into_iter().find(|hand| hand.tracked() == part)?),
        Thing::Cover(None) => InputEvent::Covered(false),
        Thing::Cover(Some(hand)) => InputEvent::HandCovered(hand, false),
        Thing::Headset => InputEvent::HeadsetOff,
        Thing::LostFocus => InputEvent::FocusGained,
        Thing::Control(_) | Thing::Eyes | Thing::Size => return None,
    })
}
