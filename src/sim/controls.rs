//! Step 1 of a tick: devices' events, the objects' input actions, and the edges that they give.

use std::collections::BTreeMap;

use glam::DVec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Run;
use super::activity::Stay;
use super::deliver::{Delivery, Offer};
use super::waits::Signal;
use crate::input::{ActionState, ButtonState, Change, Control, DeviceSet, Devices, InputEvent, Reader};
use crate::program::code::Reading;
use crate::program::{ActionId, BodyId, Edge, EnumId, EventId, FieldId, InputRef, ObjectId, Program, Trigger, Value};
use crate::world::World;

#[derive(Clone, Default)]
pub(super) struct Controls {
    pub devices: Devices,
    /// The active ones, by their object's serial, so that edges come in order of creation.
    pub actions: BTreeMap<(u64, ActionId), (ObjectId, ActionState)>,
    /// The controls that states inside each body have taken from it. Missing while it is to be worked out again.
    taken: Option<FxHashMap<(ObjectId, BodyId), Vec<Control>>>,
    /// The bodies that were paused when a button was pressed, and so don't get its release either.
    missed: FxHashSet<(ObjectId, BodyId, Signal)>,
    /// The releases that come once a pause ends.
    owed: Vec<(Stay, Signal)>,
}

type Edges = Vec<(ObjectId, ActionId, Edge)>;

impl Run {
    pub(super) fn take_input(&mut self, program: &Program, dt: f64) {
        self.pay_releases(program);
        self.controls.devices.begin_tick(1.0 / self.tick_rate(), dt);
        let edges = self.each_action(program, |state, reader, devices| state.begin_tick(reader, devices));
        self.deliver_edges(program, edges, None);
        self.take_test_input(program);
        loop {
            let change = self.controls.devices.next_change();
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
        self.follow_pointer(program);
    }

    fn react_to(&mut self, program: &Program, change: &Change) {
        let (event, value) = match change.event {
            InputEvent::FocusLost => (EventId::FOCUS_LOST, None),
            InputEvent::FocusGained => (EventId::FOCUS_GAINED, None),
            InputEvent::PadConnected(pad) => (EventId::PAD_CONNECTED, Some(Value::Number(pad.into()))),
            InputEvent::PadDisconnected(pad) => (EventId::PAD_DISCONNECTED, Some(Value::Number(pad.into()))),
            InputEvent::Resized { width, height } => {
                self.world.view.size = DVec2::new(width.into(), height.into()).max(DVec2::ONE);
                return;
            }
            _ => return self.work_pointer(program, change),
        };
        if event == EventId::FOCUS_LOST {
            self.drop_pointer(program);
        }
        self.announce(program, event, ObjectId::SCENE, value.as_slice());
    }

    fn each_action(
        &mut self,
        program: &Program,
        mut visit: impl FnMut(&mut ActionState, Reader, &mut Devices) -> Option<Edge>,
    ) -> Edges {
        let Controls { devices, actions, taken, .. } = &mut self.controls;
        let taken = taken.get_or_insert_with(|| taken_controls(&self.world, program, actions));
        let edges = actions.iter_mut().filter_map(|(&(_, id), (object, state))| {
            let action = &program.actions[id];
            let taken = taken.get(&(*object, action.body)).map_or(&[][..], Vec::as_slice);
            let reader = Reader { action: &action.action, devices: devices_of(&self.world, *object), taken };
            Some((*object, id, visit(state, reader, devices)?))
        });
        edges.collect()
    }

    fn deliver_edges(&mut self, program: &Program, edges: Edges, change: Option<&Change>) {
        let (moment, audience) = (self.moment, &program.layout.edge_handlers);
        self.queue.set_values(&[]);
        for (object, action, edge) in edges {
            let delivery = Delivery { offer: Offer::Action(object, action, edge), moment, is_input: true };
            self.offer_to_all(program, &delivery, audience);
            self.wake_for(program, &delivery, &[Signal::Action(object, action, edge)]);
        }
        if let Some((change, buttons)) =
            change.map(|change| (change, change.buttons())).filter(|(_, it)| !it.is_empty())
        {
            let delivery = Delivery { offer: Offer::Controls(change), moment, is_input: true };
            self.offer_to_all(program, &delivery, audience);
            let signal =
                |control| Some(Signal::Control(control, self.controls.devices.edge(change, control, DeviceSet::ALL)?));
            let signals: Vec<Signal> = buttons.into_iter().filter_map(signal).collect();
            self.wake_for(program, &delivery, &signals);
        }
        self.empty_queue(program);
    }

    /// Whether a body gets a button's edge now. Pausing never leaves it with a press and no release, or the reverse.
    pub(super) fn gets_edge(&mut self, program: &Program, stay: Stay, signal: Signal) -> bool {
        let (release, is_press) = match signal {
            Signal::Action(object, action, edge) => {
                (Signal::Action(object, action, Edge::Released), edge == Edge::Pressed)
            }
            Signal::Control(control, edge) => (Signal::Control(control, Edge::Released), edge == Edge::Pressed),
            Signal::Event(..) | Signal::Any(..) => return true,
        };
        let (is_paused, key) =
            (self.stands_still(program, stay.object, Some(stay.body)), (stay.object, stay.body, release));
        let Controls { missed, owed, .. } = &mut self.controls;
        if is_press {
            if is_paused {
                missed.insert(key)
            } else {
                missed.remove(&key)
            };
        } else if missed.contains(&key) {
            return false;
        } else if is_paused && !owed.contains(&(stay, release)) {
            owed.push((stay, release));
        }
        !is_paused
    }

    fn pay_releases(&mut self, program: &Program) {
        for (stay, signal) in std::mem::take(&mut self.controls.owed) {
            let Some(row) = self.row_during(program, stay) else { continue };
            if self.stands_still(program, stay.object, Some(stay.body)) {
                self.controls.owed.push((stay, signal));
                continue;
            }
            self.queue.set_values(&[]);
            let delivery = Delivery { offer: Offer::Event(EventId::FINISHED), moment: self.moment, is_input: true };
            let is_owed = |trigger| match (trigger, signal) {
                (Trigger::Action(_, action, edge), Signal::Action(_, owed, _)) => {
                    action == owed && edge == Edge::Released
                }
                (Trigger::Control(control, edge), _) => signal == Signal::Control(control, edge),
                _ => false,
            };
            let mut handlers = program.bodies[stay.body].ons.iter().filter(|on| is_owed(on.trigger));
            handlers.any(|on| self.try_handler(program, &delivery, on, stay, row));
            self.empty_queue(program);
        }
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

    /// Takes over the devices from before a reload, and what each action that is still there holds.
    pub(super) fn inherit_controls(&mut self, program: &Program, old: Controls, old_program: &Program) {
        let key = |program: &'_ Program, id: ActionId| {
            (program.bodies[program.actions[id].body].key.clone(), program.actions[id].name.clone())
        };
        let ids: FxHashMap<_, ActionId> = program.actions.ids().map(|id| (key(program, id), id)).collect();
        for ((serial, old_id), (_, mut state)) in old.actions {
            let Some(&id) = ids.get(&key(old_program, old_id)) else { continue };
            if program.actions[id].action != old_program.actions[old_id].action {
                state.rebind();
            }
            self.controls.actions.entry((serial, id)).and_modify(|(_, fresh)| *fresh = state);
        }
        self.controls.devices = old.devices;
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
    let index = |device: &Value| if let Value::Enum(_, index) = device { Some(*index as usize) } else { None };
    DeviceSet::from_indices(world.boxed(object, FieldId::DEVICES).items().iter().filter_map(index))
}

/// An `input` in a state takes its controls from the bodies around that state, out to the scene's.
fn taken_controls(
    world: &World,
    program: &Program,
    actions: &BTreeMap<(u64, ActionId), (ObjectId, ActionState)>,
) -> FxHashMap<(ObjectId, BodyId), Vec<Control>> {
    let mut taken: FxHashMap<_, Vec<Control>> = FxHashMap::default();
    for (&(_, id), &(mut object, _)) in actions {
        let action = &program.actions[id];
        if !program.outward(action.body).any(|it| program.bodies[it].is_state()) {
            continue;
        }
        let (controls, mut inner) = (action.action.controls(), program.bodies[action.body].parent);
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
