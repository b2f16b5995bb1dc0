//! Who gets a button's edge. A pause never leaves anything with a press and no release, or the reverse.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Run;
use super::activity::Stay;
use super::deliver::{Delivery, Offer};
use super::waits::{Signal, WaitId};
use crate::input::Change;
use crate::program::{ActionId, BodyId, Edge, EventId, ObjectId, Program, Trigger};

pub(super) type Edges = Vec<(ObjectId, ActionId, Edge)>;

/// What pauses have held back.
#[derive(Clone, Default)]
pub(super) struct Debts {
    /// The bodies that were paused when a button was pressed, and so don't get its release either.
    pub missed: FxHashSet<(ObjectId, BodyId, Signal)>,
    /// The releases that come once a pause ends.
    pub owed: Vec<(Stay, Signal)>,
    /// The paused blocks that wait for a release, each with its button's first edge in this pause.
    pub waits: BTreeMap<WaitId, Edge>,
}

impl Debts {
    pub fn is_empty(&self) -> bool {
        self.owed.is_empty() && self.waits.is_empty()
    }
}

impl Run {
    /// Delivers the actions' edges, and then those that a change gave the controls themselves.
    pub(super) fn deliver_edges(&mut self, program: &Program, edges: Edges, change: Option<&Change>) {
        let (moment, audience) = (self.moment, &program.layout.edge_handlers);
        self.queue.set_values(&[]);
        for (object, action, edge) in edges {
            let delivery = Delivery { offer: Offer::Action(object, action, edge), moment, is_input: true };
            self.offer_to_all(program, &delivery, audience);
            let signals = [Edge::Pressed, Edge::Released].map(|wanted| Signal::Action(object, action, wanted));
            self.wake_for_edge(program, moment, signals, |_, _, _| Some(edge));
        }
        if let Some((change, buttons)) =
            change.map(|change| (change, change.buttons())).filter(|(_, it)| !it.is_empty())
        {
            self.offer_to_all(program, &Delivery { offer: Offer::Controls(change), moment, is_input: true }, audience);
            let signals = |control| [Edge::Pressed, Edge::Released].map(|wanted| Signal::Control(control, wanted));
            self.wake_for_edge(program, moment, buttons.into_iter().flat_map(signals), |run, signal, waiter| {
                let Signal::Control(control, _) = signal else { return None };
                run.controls.devices.edge(change, control, run.devices_of(waiter))
            });
        }
        self.empty_queue(program);
    }

    /// Lets the blocks go on that see the edge that they wait for, in the order that they began to wait.
    fn wake_for_edge(
        &mut self,
        program: &Program,
        moment: u64,
        signals: impl IntoIterator<Item = Signal>,
        edge_for: impl Fn(&Self, Signal, ObjectId) -> Option<Edge>,
    ) {
        let mut woken = Vec::new();
        for signal in signals {
            let (Signal::Action(.., wanted) | Signal::Control(_, wanted)) = signal else { continue };
            let Some(mut ids) = self.waits.signals.remove(&signal) else { continue };
            ids.retain(|&id| self.is_waiting(program, id));
            for &id in ids.iter().filter(|id| id.moment <= moment) {
                let waiter = self.waits.get(id).and_then(|waiting| waiting.frames.last()).map(|frame| frame.this);
                let Some(edge) = waiter.and_then(|waiter| edge_for(self, signal, waiter)) else { continue };
                if !self.waits_still(program, id) {
                    woken.extend((edge == wanted).then_some(id));
                } else if wanted == Edge::Released {
                    self.controls.debts.waits.entry(id).or_insert(edge);
                }
            }
            if !ids.is_empty() {
                self.waits.signals.insert(signal, ids);
            }
        }
        woken.sort_unstable();
        woken.into_iter().for_each(|id| self.wake(program, id));
    }

    /// Whether a body's handlers get a button's edge now.
    pub(super) fn gets_edge(&mut self, program: &Program, stay: Stay, signal: Signal) -> bool {
        let (release, edge) = match signal {
            Signal::Action(object, action, edge) => (Signal::Action(object, action, Edge::Released), edge),
            Signal::Control(control, edge) => (Signal::Control(control, Edge::Released), edge),
            Signal::Event(..) | Signal::Any(..) => return true,
        };
        let (is_paused, key) =
            (self.stands_still(program, stay.object, Some(stay.body)), (stay.object, stay.body, release));
        let Debts { missed, owed, .. } = &mut self.controls.debts;
        let is_owed = owed.iter().any(|&(owed, signal)| (owed.object, owed.body, signal) == key);
        match edge {
            // The press that ends a pause can't come before the release that the pause held back.
            Edge::Pressed if is_paused || is_owed => drop(missed.insert(key)),
            Edge::Pressed => drop(missed.remove(&key)),
            Edge::Released if is_paused && !is_owed && !missed.contains(&key) => owed.push((stay, release)),
            Edge::Released => {}
        }
        !is_paused && !missed.contains(&key)
    }

    /// Delivers the releases that are owed to whatever is no longer paused.
    pub(super) fn pay_releases(&mut self, program: &Program) {
        if self.controls.debts.is_empty() {
            return;
        }
        for (stay, signal) in std::mem::take(&mut self.controls.debts.owed) {
            let Some(row) = self.row_during(program, stay) else { continue };
            if self.stands_still(program, stay.object, Some(stay.body)) {
                self.controls.debts.owed.push((stay, signal));
                continue;
            }
            self.queue.set_values(&[]);
            let delivery = Delivery { offer: Offer::Event(EventId::FINISHED), moment: self.moment, is_input: true };
            for on in &program.bodies[stay.body].ons {
                let is_owed = match (on.trigger, signal) {
                    (Trigger::Action(owner, action, Edge::Released), Signal::Action(object, owed, _)) => {
                        action == owed
                            && self.value(program, owner, stay.object, &[]).is_some_and(|it| it.as_object() == object)
                    }
                    (Trigger::Control(control, edge), _) => signal == Signal::Control(control, edge),
                    _ => false,
                };
                if is_owed && self.try_handler(program, &delivery, on, stay, row) {
                    break;
                }
            }
            self.empty_queue(program);
        }
        for (id, edge) in std::mem::take(&mut self.controls.debts.waits) {
            if self.waits_still(program, id) {
                self.controls.debts.waits.insert(id, edge);
            } else if edge == Edge::Released {
                self.wake(program, id);
                self.empty_queue(program);
            }
        }
    }
}
