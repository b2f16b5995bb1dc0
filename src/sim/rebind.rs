//! The player's own bindings in a running scene: `rebind`, which changes them, and `prompt`, which tells of them.

use ecow::EcoString;
use glam::DVec2;
use rustc_hash::FxHashMap;

use super::Run;
use super::waits::WaitId;
use crate::input::{Action, Bindings, Control, Device};
use crate::program::{ActionId, ObjectId, Program};
use crate::world::Effect;

const CANCEL: Control = Control::named(Device::Key, "escape");

#[derive(Clone, Default)]
pub(super) struct Chosen {
    pub bindings: Bindings,
    /// The actions that those replace.
    actions: FxHashMap<ActionId, Action>,
}

impl Chosen {
    pub fn new(program: &Program, bindings: Bindings) -> Self {
        let replaced =
            program.actions.iter().filter_map(|(id, own)| Some((id, bindings.replacing(&own.name, &own.action)?)));
        Self { actions: replaced.collect(), bindings }
    }

    /// The action as it is bound now.
    #[inline]
    pub fn action<'a>(&'a self, program: &'a Program, id: ActionId) -> &'a Action {
        self.actions.get(&id).unwrap_or(&program.actions[id].action)
    }
}

/// A `rebind` that waits.
#[derive(Clone)]
pub(super) struct Rebind {
    pub wait: WaitId,
    pub object: ObjectId,
    pub action: ActionId,
    /// So far: a pair or four directions take several.
    pub pressed: Vec<Control>,
}

impl Run {
    /// The `rebind`s that listen just now, the earliest first, as a test of which of them wants a source.
    pub(super) fn listening_rebinds(&mut self, program: &Program) -> impl Fn(Control) -> Option<usize> + use<> {
        let mut listening = Vec::new();
        if !self.controls.rebinds.is_empty() {
            let mut rebinds = std::mem::take(&mut self.controls.rebinds);
            rebinds.retain(|rebind| self.is_waiting(program, rebind.wait));
            for (index, rebind) in rebinds.iter().enumerate().filter(|(_, it)| !self.waits_still(program, it.wait)) {
                let action = self.controls.chosen.action(program, rebind.action).clone();
                listening.push((index, self.devices_of(rebind.object), action));
            }
            self.controls.rebinds = rebinds;
        }
        move |source| {
            let mut wanting = listening.iter().filter(|(_, devices, action)| {
                source == CANCEL || (devices.contains(source.device()) && action.could_take(source))
            });
            wanting.next().map(|&(index, ..)| index)
        }
    }

    /// Gives a `rebind` a source that went down, and lets its block go on if that was all it needed.
    pub(super) fn continue_rebind(&mut self, program: &Program, index: usize, source: Control, value: DVec2) {
        let Rebind { wait, action: id, ref mut pressed, .. } = self.controls.rebinds[index];
        if source != CANCEL {
            if pressed.contains(&source) {
                return;
            }
            pressed.push(source);
            let action = self.controls.chosen.action(program, id);
            let Some(binding) = action.binding_from(pressed, value) else { return };
            let mut bindings = self.controls.chosen.bindings.clone();
            bindings.0.insert(program.actions[id].name.clone(), action.rebound(binding));
            self.world.effects.push(Effect::Bindings(bindings.to_string().into()));
            self.choose(program, bindings);
        }
        self.controls.rebinds.remove(index);
        self.wake(program, wait);
        self.empty_queue(program);
    }

    /// Ends the `rebind`s whose object has gone.
    pub(super) fn end_vain_rebinds(&mut self, program: &Program) {
        while let Some(index) = self.controls.rebinds.iter().position(|rebind| !self.world.exists(rebind.object)) {
            self.continue_rebind(program, index, CANCEL, DVec2::ZERO);
        }
    }

    pub(super) fn prompt(&self, program: &Program, object: ObjectId, id: ActionId) -> EcoString {
        let action = self.controls.chosen.action(program, id);
        let binding = action.binding_for(self.devices_of(object), self.controls.devices.latest_first());
        binding.map(|binding| binding.prompt().into()).unwrap_or_default()
    }
}
