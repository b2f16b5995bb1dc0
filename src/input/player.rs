//! The bindings that a player has chosen in place of the scene's, and how a few presses make a new one.

use std::collections::BTreeMap;

use ecow::EcoString;
use glam::DVec2;

use super::{Action, Binding, Component, Control, Device, DeviceSet, Signal};

/// By the action's name, so they hold for every action of that name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings(pub BTreeMap<EcoString, Vec<Binding>>);

impl Bindings {
    /// What takes the place of one of the scene's actions, if anything here has its name and can feed it.
    pub fn replacing(&self, name: &str, own: &Action) -> Option<Action> {
        let action = Action { signal: own.signal, bindings: self.0.get(name)?.clone() };
        action.validate().is_ok().then_some(action)
    }
}

impl Action {
    /// Whether a source that goes down can become a part of this action's binding.
    pub fn could_take(&self, source: Control) -> bool {
        let is_passive = matches!(source.device, Device::Pad(pad) if source == Control::connected(pad));
        !is_passive
            && source.device != Device::Touch
            && (self.signal != Signal::Button || source.signal() != Signal::Vec2)
    }

    /// The binding that these sources make, once there are enough of them. `value` is that of the last.
    pub fn binding_from(&self, sources: &[Control], value: DVec2) -> Option<Binding> {
        let names_its_pad = self.controls().iter().any(|control| matches!(control.device, Device::Pad(_)));
        let general = |source: &Control| match source.device {
            Device::Pad(_) if !names_its_pad => Control { device: Device::AnyPad, ..*source },
            _ => *source,
        };
        let parts: Box<[Binding]> = sources.iter().map(general).map(Binding::Control).collect();
        let last = parts.last()?.clone();
        let has_axis = self.bindings.iter().any(|binding| binding.any(&|part| matches!(part, Binding::Axis(_))));
        match (self.signal, last.signal()) {
            (Signal::Vec2, Signal::Vec2) => Some(last),
            (Signal::Vec2, _) => parts.try_into().ok().map(Binding::Directions),
            (_, Signal::Vec2) => {
                Some(last.component(if value.x.abs() > value.y.abs() { Component::X } else { Component::Y }))
            }
            (Signal::Number, _) if has_axis => parts.try_into().ok().map(Binding::Axis),
            _ => Some(last),
        }
    }

    /// Its bindings, with a new one in place of those on the same sort of device and under the first one's modifiers.
    pub fn rebound(&self, new: Binding) -> Vec<Binding> {
        let (added, mut new) = (new.controls(), Some(new));
        let is_replaced = |old: Control| added.iter().any(|control| is_alike(old.device, control.device));
        let kept: Vec<_> = self.bindings.iter().filter_map(|old| replace(old, &is_replaced, &mut new)).collect();
        kept.into_iter().chain(new).collect()
    }

    /// The binding to tell a player of: the first on the device that they used last.
    pub fn binding_for(&self, devices: DeviceSet, latest_first: impl Iterator<Item = Device>) -> Option<&Binding> {
        let first = |fits: &dyn Fn(Device) -> bool| {
            self.bindings.iter().find(|binding| binding.controls().iter().any(|control| fits(control.device)))
        };
        let mut used = latest_first.filter(|&device| devices.contains(device));
        used.find_map(|used| first(&|device| is_alike(device, used)))
            .or_else(|| first(&|device| devices.contains(device)))
            .or(self.bindings.first())
    }
}

fn replace(old: &Binding, is_replaced: &impl Fn(Control) -> bool, new: &mut Option<Binding>) -> Option<Binding> {
    match old {
        _ if !old.controls().into_iter().any(is_replaced) => Some(old.clone()),
        Binding::Either(parts) => parts.iter().filter_map(|part| replace(part, is_replaced, new)).reduce(Binding::or),
        Binding::Modified(inner, modifier) => {
            let inner = replace(inner, is_replaced, new)?;
            Some(Some(inner.clone().modified(*modifier)).filter(|whole| whole.validate().is_ok()).unwrap_or(inner))
        }
        _ => new.take(),
    }
}

/// Whether a player uses the two together, or one can be the other.
fn is_alike(a: Device, b: Device) -> bool {
    use Device::*;
    a == b
        || matches!(
            (a, b),
            (Key | Mouse, Key | Mouse)
                | (AnyPad, Pad(_))
                | (Pad(_), AnyPad)
                | (LeftHand | RightHand, LeftHand | RightHand)
        )
}
