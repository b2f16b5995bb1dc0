//! Stored variables, which outlive a run: its reloads, loads and restarts, and the program itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use ecow::EcoString;
use serde::{Deserialize, Serialize};

use super::Run;
use super::probe::weigh;
use super::snapshot::{LARGEST_SAVE, Named};
use super::versioned::Format;
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::{FieldId, ObjectId, Program, Slot, Value};
use crate::world::{DataEffect, Effect};

const FORMAT: Format = Format { name: "vrflow stored variables", version: 1 };

/// The values that play has given to stored variables. Those that this program lacks are kept for one that has them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stored {
    variables: Arc<BTreeMap<EcoString, Named>>,
}

/// For each of the program's stored variables, its value at the last look, and whether play has changed it.
pub(super) type Watched = Vec<(Value, bool)>;

impl Stored {
    /// A refusal is the reason.
    pub fn read(text: &str) -> Result<Self, Message> {
        FORMAT.read(text)
    }

    /// Fails if the text couldn't be read again.
    pub fn write(&self) -> Result<String, Message> {
        Some(FORMAT.write(self)).filter(|text| Self::read(text).is_ok()).ok_or_else(|| Message::new("data_too_deep"))
    }

    /// The variable's own entry, or else that of one with its name which has left another file.
    fn entry(&self, program: &Program, field: FieldId) -> Option<(&EcoString, &Named)> {
        let is_left = |key: &EcoString| {
            key.rsplit('/').next() == Some(&program.fields[field].name)
                && program.stored.iter().all(|&other| name(program, other) != *key)
        };
        let own = self.variables.get_key_value(&name(program, field));
        own.or_else(|| self.variables.iter().find(|(key, _)| is_left(key)))
    }
}

/// As `best`, or outside the main file as `parts/quiz.vrflow/best`.
fn name(program: &Program, field: FieldId) -> EcoString {
    let field = &program.fields[field];
    match program.bodies[field.body].key.strip_prefix("file:") {
        Some(file) => format!("{file}/{}", field.name).into(),
        None => field.name.clone(),
    }
}

impl Run {
    /// What the stored variables are now.
    pub fn stored(&self) -> Stored {
        let (program, mut stored) = (&*self.world.program, self.stored.clone());
        for (&field, (seen, has_changed)) in program.stored.iter().zip(&self.watched) {
            let new = self.newly_stored(field, seen).ok().flatten();
            if let Some(value) = new.as_ref().or(has_changed.then_some(seen)) {
                let former = stored.entry(program, field).map(|(key, _)| key.clone());
                let variables = Arc::make_mut(&mut stored.variables);
                former.and_then(|key| variables.remove(&key));
                variables.insert(name(program, field), Named::new(program, value));
            }
        }
        stored
    }

    /// Gives one of the scene's variables the value that was stored for it. False if there is none.
    pub(super) fn recall_stored(&mut self, program: &Program, field: FieldId) -> bool {
        let entry = program.stored.contains(&field).then(|| self.stored.entry(program, field)).flatten();
        let Some(value) = entry.map(|(_, named)| named.adopt(&self.world, &program.fields[field].ty)) else {
            return false;
        };
        if value.is_none() {
            self.world.effects.push(Effect::Data(DataEffect::Misfit(program.fields[field].name.clone())));
        }
        value.map(|value| self.world.set(ObjectId::SCENE, field, value)).is_some()
    }

    /// Call this once they have their starting values.
    pub(super) fn watch_stored(&mut self, program: &Program) {
        self.watched = program.stored.iter().map(|&field| (self.stored_value(field), false)).collect();
    }

    #[inline]
    pub(super) fn notice_stored(&mut self, program: &Program) {
        for (index, &field) in program.stored.iter().enumerate() {
            match self.newly_stored(field, &self.watched[index].0) {
                Ok(None) => {}
                Ok(Some(value)) => {
                    self.watched[index] = (value, true);
                    self.world.effects.push(Effect::Data(DataEffect::Stored));
                }
                Err(message) => self.report(ObjectId::SCENE, Diagnostic::new(Severity::Fault, message, None)),
            }
        }
    }

    /// Nothing if it is as it was seen. Lists that share their items can be far too long to compare or to write.
    fn newly_stored(&self, field: FieldId, seen: &Value) -> Result<Option<Value>, Message> {
        let (value, mut weight) = (self.stored_value(field), 0);
        if !std::ptr::eq(value.items(), seen.items()) {
            weigh(value.items(), &Value::Nothing, &mut weight, 2 * LARGEST_SAVE);
        }
        if weight > 2 * LARGEST_SAVE {
            return Err(Message::new("limit_stored").arg("name", &self.world.program.fields[field].name));
        }
        Ok((value != *seen).then_some(value))
    }

    /// What a state has set lasts no longer than the state.
    fn stored_value(&self, field: FieldId) -> Value {
        match self.overrides.get(&(ObjectId::SCENE, Slot::Field(field))) {
            Some(stack) => stack.base.clone(),
            None => self.world.get(ObjectId::SCENE, field).unwrap_or_default(),
        }
    }
}
