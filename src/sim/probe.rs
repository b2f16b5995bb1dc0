//! What the inspector reads of a run: all that it is fed, its states and actions, and the size of a copy.

use std::sync::Arc;

use glam::DVec2;

use super::Run;
use super::activity::is_in;
use crate::input::{Action, ButtonState, InputEvent, NetworkEvent, WidgetEvent};
use crate::program::{ActionId, BodyId, FieldId, ObjectId, Program, Raised, Value};
use crate::world::SaveSlot;

// Bytes of a copy, beside the columns. A test holds them to what a copy really takes.
const BARE_RUN: usize = 48 << 10;
const AN_OBJECT: usize = 500;
const A_BODY: usize = 2000;
const A_WAIT: usize = 300;
const A_TIMER: usize = 64;

/// Something that was done to a run between two ticks. Done again to a copy, it has the same outcome.
#[derive(Clone, Debug)]
pub enum Fed {
    Input(InputEvent),
    Widget(WidgetEvent),
    Network(NetworkEvent),
    Raised(Raised),
    Restart,
    /// The text that a `load` waited for.
    Save(SaveSlot, Arc<str>),
    Reload(Arc<Program>),
    /// A value that the mouse has written into the text. It follows a reload.
    Value(ObjectId, FieldId, Value),
}

/// An active input action of one object.
pub struct Acting<'a> {
    pub object: ObjectId,
    pub id: ActionId,
    /// With the player's own bindings.
    pub action: &'a Action,
    pub button: ButtonState,
    pub value: DVec2,
}

impl Run {
    pub fn feed_again(&mut self, fed: Fed) {
        match fed {
            Fed::Input(event) => self.feed(event),
            Fed::Widget(event) => self.feed_widget(event),
            Fed::Network(event) => self.feed_network(event),
            Fed::Raised(raised) => self.raise(raised),
            Fed::Restart => self.restart(),
            Fed::Save(slot, text) => self.feed_save(slot, text),
            Fed::Reload(program) => drop(self.reload(program)),
            Fed::Value(object, field, ref value) => {
                self.world.set(object, field, value.clone());
                self.world.pauses_changed |= field == FieldId::PAUSED;
                self.keep_fed(|| fed);
            }
        }
    }

    #[inline]
    pub(super) fn keep_fed(&mut self, fed: impl FnOnce() -> Fed) {
        if let Some(kept) = &mut self.fed {
            kept.push(fed());
        }
    }

    /// Keeps one deed in place of all that it is made of.
    pub(super) fn as_one<T>(&mut self, fed: Fed, deed: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.fed.take();
        let outcome = deed(self);
        self.fed = kept;
        self.keep_fed(|| fed);
        outcome
    }

    /// An object's active bodies, outer ones first.
    pub fn bodies_of(&self, object: ObjectId) -> Vec<BodyId> {
        self.active_bodies(&self.world.program, object).into_iter().map(|(body, _)| body).collect()
    }

    pub fn is_in(&self, object: ObjectId, body: BodyId) -> bool {
        let program = &*self.world.program;
        self.world.row(object, program.bodies[body].part).is_some_and(|row| is_in(&self.world, program, row, body))
    }

    /// In order of their objects' creation.
    pub fn actions(&self) -> impl ExactSizeIterator<Item = Acting<'_>> {
        self.controls.actions.iter().map(|(&(_, id), (object, state))| Acting {
            object: *object,
            id,
            action: self.controls.chosen.action(&self.world.program, id),
            button: state.button(),
            value: state.value(),
        })
    }

    /// About how many bytes a copy holds on to. Counting stops once it is past `most`.
    pub fn weight(&self, most: usize) -> usize {
        let world = &self.world;
        let words: usize = world.columns.values().map(|column| size_of_val(&column.values[..])).sum();
        let objects = world.tenants.len() * AN_OBJECT + world.physics.body_count() * A_BODY;
        let mut weight = BARE_RUN + words + objects + self.waits.room() * A_WAIT + self.timers.len() * A_TIMER;
        for (id, column) in world.program.layout.box_columns.iter() {
            weigh(&world.box_columns[id], &column.blank, &mut weight, most);
        }
        weight
    }
}

/// A list is shared with the copy only until the scene changes it, so it counts in full. A `blank` one never does.
pub(super) fn weigh(values: &[Value], blank: &Value, weight: &mut usize, most: usize) {
    *weight += size_of_val(values);
    for value in values {
        match value {
            _ if *weight > most => return,
            Value::List(_) | Value::Record(..) if value == blank => {}
            Value::List(items) | Value::Record(_, items) => weigh(items, &Value::Nothing, weight, most),
            Value::Text(text) => *weight += text.len(),
            _ => {}
        }
    }
}
