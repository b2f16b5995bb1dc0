//! Step 1 of a tick: devices' events, the objects' input actions, and the edges that they give.

use std::collections::{BTreeMap, VecDeque};

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::Run;
use super::activity::Stay;
use super::edges::{Debts, Edges};
use super::peers::Peers;
use super::rebind::{Chosen, Rebind};
use crate::input::{
    ActionState, Bindings, ButtonState, Change, Control, DeviceSet, Devices, Hand, InputEvent, Reader, Rumble,
    WidgetEvent,
};
use crate::program::code::Reading;
use crate::program::{ActionId, BodyId, Edge, EnumId, EventId, FieldId, InputRef, ObjectId, Program, Raised, Value};
use crate::world::{Effect, World};

#[derive(Clone, Default)]
pub(super) struct Controls {
    pub devices: Devices,
    /// The active ones, by their object's serial, so that edges come in order of creation.
    pub actions: BTreeMap<(u64, ActionId), (ObjectId, ActionState)>,
    /// The controls that states inside each body have taken from it. Missing while it is to be worked out again.
    taken: Option<FxHashMap<(ObjectId, BodyId), Vec<Control>>>,
    pub chosen: Chosen,
    /// In the order that they began to wait.
    pub rebinds: Vec<Rebind>,
    pub debts: Debts,
    /// One for each [`InputEvent::Widget`] that waits among the devices' events.
    pub worked: VecDeque<WidgetEvent>,
    pub peers: Peers,
    /// The events from Rust that wait for the next tick.
    pub raised: Vec<Raised>,
}

impl Controls {
    pub fn new(program: &Program, bindings: Bindings) -> Self {
        Self { chosen: Chosen::new(program, bindings), ..Self::default() }
    }

    fn is_idle(&self) -> bool {
        self.actions.is_empty() && !self.devices.has_pending() && self.rebinds.is_empty() && self.debts.is_empty()
    }
}

impl Run {
    pub(super) fn take_input(&mut self, program: &Program, dt: f64) {
        self.controls.devices.begin_tick(1.0 / self.tick_rate(), dt);
        if !self.controls.is_idle() {
            let edges = self.each_action(program, |state, reader, devices| state.begin_tick(reader, devices));
            self.pay_releases(program);
            self.deliver_edges(program, edges, None);
            self.end_vain_rebinds(program);
        }
        self.take_test_input(program);
        if !self.controls.is_idle() {
            self.take_changes(program);
        }
        self.follow_rig(program);
        self.follow_pointers(program);
        self.hear_plugins(program);
    }

    fn take_changes(&mut self, program: &Program) {
        loop {
            self.pay_releases(program);
            let rebind_for = self.listening_rebinds(program);
            let change = self.controls.devices.next_change(|source| rebind_for(source).is_some());
            if let Some((source, value)) = change.as_ref().and_then(|change| change.captured)
                && let Some(index) = rebind_for(source)
            {
                self.continue_rebind(program, index, source, value);
            }
            self.each_action(program, |state, reader, devices| {
                state.claim(reader, devices, change.as_ref());
                None
            });
            let edges =
                self.each_action(program, |state, reader, devices| state.update(reader, devices, change.as_ref()));
            self.deliver_edges(program, edges, change.as_ref());
            match change {
                Some(change) => self.react_to(program, &change),
                // A state that was just entered may have taken a control that is down.
                None if self.controls.taken.is_none() && !self.controls.actions.is_empty() => {}
                None => break,
            }
        }
    }

    fn react_to(&mut self, program: &Program, change: &Change) {
        let (event, value) = match change.event {
            InputEvent::FocusLost => (EventId::FOCUS_LOST, None),
            InputEvent::FocusGained => (EventId::FOCUS_GAINED, None),
            InputEvent::PadConnected(pad) => (EventId::PAD_CONNECTED, Some(Value::Number(pad.into()))),
            InputEvent::PadDisconnected(pad) => (EventId::PAD_DISCONNECTED, Some(Value::Number(pad.into()))),
            InputEvent::Widget => return self.take_widget_event(program),
            InputEvent::Network => return self.take_network_event(program),
            InputEvent::Resized { width, height } => {
                self.world.view.size = DVec2::new(width.into(), height.into()).max(DVec2::ONE);
                return;
            }
            _ => {
                self.work_screen(program, change);
                return self.work_hands(program, change);
            }
        };
        if event == EventId::FOCUS_LOST {
            self.drop_pointers(program);
        }
        self.announce(program, event, ObjectId::SCENE, value.as_slice());
    }

    fn each_action(
        &mut self,
        program: &Program,
        mut visit: impl FnMut(&mut ActionState, Reader, &mut Devices) -> Option<Edge>,
    ) -> Edges {
        let Controls { devices, actions, taken, chosen, .. } = &mut self.controls;
        let taken = taken.get_or_insert_with(|| taken_controls(&self.world, program, chosen, actions));
        let edges = actions.iter_mut().filter_map(|(&(_, id), (object, state))| {
            let taken = taken.get(&(*object, program.actions[id].body)).map_or(&[][..], Vec::as_slice);
            let reader =
                Reader { action: chosen.action(program, id), devices: devices_of(&self.world, *object), taken };
            Some((*object, id, visit(state, reader, devices)?))
        });
        edges.collect()
    }

    pub(super) fn add_actions(&mut self, program: &Program, stay: Stay) {
        let serial = self.world.object(stay.object).serial;
        let fresh =
            program.bodies[stay.body].actions.iter().map(|&id| ((serial, id), (stay.object, ActionState::default())));
        self.controls.actions.extend(fresh);
        self.controls.taken = None;
    }

    pub(super) fn remove_actions(&mut self, program: &Program, object: ObjectId, body: BodyId) {
        let serial = self.world.object(object).serial;
        program.bodies[body].actions.iter().for_each(|&id| drop(self.controls.actions.remove(&(serial, id))));
        self.controls.taken = None;
    }

    /// Takes over the devices from before a reload or a load, and what they hold of each action that is still there.
    pub(super) fn inherit_controls(&mut self, program: &Program, old: Controls, old_program: &Program) {
        let key = |program: &'_ Program, id: ActionId| {
            (program.bodies[program.actions[id].body].key.clone(), program.actions[id].name.clone())
        };
        let ids: FxHashMap<_, ActionId> = program.actions.ids().map(|id| (key(program, id), id)).collect();
        let new_id = |old_id| Some((old_id, *ids.get(&key(old_program, old_id))?));
        let ids: FxHashMap<ActionId, ActionId> = old_program.actions.ids().filter_map(new_id).collect();
        for ((serial, old_id), (_, live)) in old.actions {
            let Some(&id) = ids.get(&old_id) else { continue };
            let Some((_, state)) = self.controls.actions.get_mut(&(serial, id)) else { continue };
            match self.controls.chosen.action(program, id) {
                action if action == old.chosen.action(old_program, old_id) => state.resume(live, action.signal),
                _ => state.rebind(),
            }
        }
        self.controls.devices = old.devices;
        self.controls.worked = old.worked;
        self.controls.peers = old.peers;
        self.controls.raised.splice(..0, old.raised);
    }

    /// Gives the player other bindings. An action that this changes lets go of what it held.
    pub(super) fn choose(&mut self, program: &Program, bindings: Bindings) {
        let Controls { actions, taken, chosen, .. } = &mut self.controls;
        let old = std::mem::replace(chosen, Chosen::new(program, bindings));
        for (&(_, id), (_, state)) in actions {
            if chosen.action(program, id) != old.action(program, id) {
                state.rebind();
            }
        }
        *taken = None;
    }

    pub(super) fn rumble(&mut self, object: ObjectId, strength: f64, seconds: f64) {
        let mut pads = self.devices_of(object);
        let is_in_hand = Hand::BOTH.map(|hand| {
            let holders = [self.world.tracked(hand.tracked()).unwrap_or_default(), self.hands.held[hand as usize]];
            holders.into_iter().any(|holder| self.world.is_within(object, holder))
        });
        // A hand, and what it holds, shake that hand alone.
        let hands = if is_in_hand.contains(&true) {
            pads = DeviceSet::NONE;
            is_in_hand
        } else {
            Hand::BOTH.map(|hand| pads.contains(hand.device()))
        };
        self.world
            .effects
            .pop_if(|last| matches!(last, Effect::Rumble(last) if (last.pads, last.hands) == (pads, hands)));
        self.world.effects.push(Effect::Rumble(Rumble { pads, hands, strength, seconds }));
    }

    pub(super) fn action_state(&mut self, object: ObjectId, action: ActionId) -> Option<&mut ActionState> {
        self.controls.actions.get_mut(&(self.world.object(object).serial, action)).map(|(_, state)| state)
    }

    /// `reader` is the object whose `devices` say which pads `pad` means.
    pub(super) fn read_input(&self, input: InputRef, reader: ObjectId, reading: Reading) -> Value {
        let (button, value) = match input {
            InputRef::Control(control) => {
                let (devices, set) = (&self.controls.devices, self.devices_of(reader));
                (devices.button(control, set), devices.value(control, set))
            }
            InputRef::Action(object, action) => {
                let state = self.controls.actions.get(&(self.world.object(object).serial, action));
                state.map(|(_, state)| (state.button(), state.value())).unwrap_or_default()
            }
        };
        match reading {
            Reading::Number => Value::Number(value.x),
            Reading::Vec2 => Value::Vec2(value),
            Reading::State => Value::Enum(EnumId::BUTTON_STATE, button as u32),
            Reading::Down => Value::Bool(button.is_down()),
            Reading::Pressed => Value::Bool(button == ButtonState::Pressed),
            Reading::Released => Value::Bool(button == ButtonState::Released),
        }
    }

    pub(super) fn devices_of(&self, object: ObjectId) -> DeviceSet {
        devices_of(&self.world, object)
    }
}

fn devices_of(world: &World, object: ObjectId) -> DeviceSet {
    if !world.exists(object) {
        return DeviceSet::NONE;
    }
    let index = |device: &Value| if let Value::Enum(_, index) = device { Some(*index as usize) } else { None };
    DeviceSet::from_indices(world.boxed(object, FieldId::DEVICES).items().iter().filter_map(index))
}

/// An `input` in a state takes its controls from the bodies around that state, out to the scene's.
fn taken_controls(
    world: &World,
    program: &Program,
    chosen: &Chosen,
    actions: &BTreeMap<(u64, ActionId), (ObjectId, ActionState)>,
) -> FxHashMap<(ObjectId, BodyId), Vec<Control>> {
    let mut taken: FxHashMap<_, Vec<Control>> = FxHashMap::default();
    for (&(_, id), &(mut object, _)) in actions {
        let action = &program.actions[id];
        if !program.outward(action.body).any(|it| program.bodies[it].is_state()) {
            continue;
        }
        let (controls, mut inner) = (chosen.action(program, id).controls(), program.bodies[action.body].parent);
        while let Some(tenant) = world.tenant(object) {
            let roots = tenant.parts.iter().map(|&(part, _)| program.parts[part].root);
            for body in inner.into_iter().flat_map(|inner| program.outward(inner)).chain(roots) {
                if !program.bodies[body].actions.is_empty() {
                    let taken = taken.entry((object, body)).or_default();
                    taken.extend(controls.iter().filter(|control| !taken.contains(control)).collect::<Vec<_>>());
                }
            }
            (object, inner) = (world.object(object).keeper, Some(world.object(object).kept_in));
        }
    }
    taken
}
