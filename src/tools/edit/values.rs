//! Gives properties and variables other starting values.

use super::layout::{Manner, Splice};
use super::script::{Script, Site};
use super::{Draft, Settings, spell};
use crate::builtins::stored_by;
use crate::diagnostic::{Argument, Message};
use crate::program::code::Shortcut;
use crate::program::schema::PROPERTIES;
use crate::program::{BodyId, BodyKind, FieldId, Id, ObjectId, PartId, PartKind, Setting, Slot, Value};
use crate::sim::Run;
use crate::source::FileId;
use crate::syntax::tree::{DeclarationKind as Written, Expr, Storage};
use crate::tools::diagram::excerpt;
use crate::world::World;

/// Where a new value goes.
pub enum Spot<'a> {
    /// In place of this one, which is written in that body.
    Over(&'a Expr, BodyId),
    /// Into a new setting in the object's own body.
    New,
}

/// One object's values.
pub struct Holder<'a> {
    script: &'a Script,
    world: &'a World,
    object: ObjectId,
    pub site: Site<'a>,
}

impl<'a> Holder<'a> {
    pub fn new(script: &'a Script, world: &'a World, object: ObjectId) -> Result<Self, Message> {
        Ok(Self { script, world, object, site: script.own_body(world, object)? })
    }

    fn fields(&self) -> impl Iterator<Item = FieldId> {
        let program = &*self.script.program;
        let parts = &program.classes[self.world.object(self.object).class].parts;
        let fields = [&PartId::OBJECT].into_iter().chain(parts).flat_map(|&part| &program.layout.parts[part].fields);
        fields.copied()
    }

    /// By its key, which for a property is its name, or else by its name.
    pub fn field(&self, name: &str) -> Result<FieldId, Message> {
        let fields = &self.script.program.fields;
        let found = self.fields().find(|&it| fields[it].key == name);
        let found = found.or_else(|| self.fields().find(|&it| fields[it].name == name));
        found.ok_or_else(|| Message::new("edit_no_value").arg("name", self.world.name(self.object)).arg("value", name))
    }

    /// `active` are the bodies that it is in. What one of its own states sets is changed in that state.
    pub fn spot(&self, field: FieldId, active: &[BodyId]) -> Result<Spot<'a>, Message> {
        let (script, program) = (self.script, &*self.script.program);
        let declared = &program.fields[field];
        let refusal = |id| Message::new(id).arg("value", &declared.name);
        let is_placeless = self.object == ObjectId::SCENE && program.bodies[declared.body].part == PartId::OBJECT;
        if PROPERTIES.get(field.index()).is_some_and(|it| it.read_only) || (is_placeless && field != FieldId::PAUSED) {
            return Err(refusal("edit_fixed"));
        } else if !spell::can_write(&declared.ty) {
            return Err(refusal("edit_intricate"));
        }
        let Some(setting) = self.setting(field, active) else { return Ok(Spot::New) };
        let function = &program.functions[setting.value];
        let refusal = |id| refusal(id).arg("place", script.place(function.span));
        let Some(declaration) = script.around(function.span).last() else { return Ok(Spot::New) };
        let written = match &declaration.kind {
            Written::Setting { value, .. } => Some(value),
            Written::Variable(variable) => Some(&variable.value),
            Written::With { arguments, .. } => arguments.iter().map(|it| &it.value).find(|it| it.span == function.span),
            _ => None,
        };
        let is_constant = matches!(&declaration.kind, Written::Variable(it) if it.storage == Storage::Let);
        match written {
            _ if setting.slot != Slot::Field(field) => {
                Err(refusal("edit_computed").arg("code", excerpt(program.sources.text(declaration.span))))
            }
            _ if self.is_own(function.body) => match written.filter(|it| spell::is_plain(program, it, &declared.ty)) {
                Some(written) => Ok(Spot::Over(written, function.body)),
                None => Err(refusal("edit_computed").arg("code", excerpt(program.sources.text(function.span)))),
            },
            _ if is_constant || program.bodies[declared.body].kind != BodyKind::Root => {
                Err(refusal("edit_shared").arg("kind", &program.parts[function.part].name))
            }
            _ => Ok(Spot::New),
        }
    }

    /// The one that counts.
    fn setting(&self, field: FieldId, active: &[BodyId]) -> Option<&'a Setting> {
        let program = &*self.script.program;
        let states = active.iter().filter(|&&body| self.is_own(body)).flat_map(|&body| &program.bodies[body].values);
        let of_states = states.filter(|it| it.target.is_none()).map(|it| &it.setting);
        let starting = &program.classes[self.world.object(self.object).class].settings;
        let settings = starting.iter().chain(&program.bodies[program.fields[field].body].variables).chain(of_states);
        settings.rev().find(|it| it.slot == Slot::Field(field) || stored_by(it.slot) == Some(field))
    }

    /// What the text gives a field, unless that must be worked out.
    pub fn starting_value(&self, field: FieldId, active: &[BodyId]) -> Option<Value> {
        match self.setting(field, active).map(|setting| &self.script.program.functions[setting.value].shortcut) {
            Some(Shortcut::Constant(value)) => Some(value.clone()),
            Some(_) => None,
            None => PROPERTIES.get(field.index()).map(|property| property.default.clone()),
        }
    }

    /// Whether the user wrote a body for this object alone.
    fn is_own(&self, body: BodyId) -> bool {
        let (program, body) = (&*self.script.program, &self.script.program.bodies[body]);
        matches!(program.parts[body.part].kind, PartKind::Object | PartKind::Scene)
            && !program.sources.is_standard(body.span)
    }

    /// The splices that write tidy values, each with its file.
    pub fn write(&self, values: &[(FieldId, Spot, Value)]) -> Vec<(FileId, Splice)> {
        let (program, mut splices, mut new) = (&*self.script.program, Vec::new(), Vec::new());
        for (field, spot, value) in values {
            match spot {
                Spot::Over(old, _) => {
                    splices.extend(spell::rewrite(program, old, value).into_iter().map(|it| (old.span.file, it)))
                }
                Spot::New => {
                    let spell = if *field == FieldId::SCALE { spell::spell_scale } else { spell::spell };
                    new.push(format!("{}: {}", self.path(*field), spell(program, value)));
                }
            }
        }
        let is_setting = |kind: &Written| matches!(kind, Written::Setting { .. });
        let opening =
            self.site.after_opening(|it| is_setting(it) || matches!(it, Written::Use { .. } | Written::With { .. }));
        let last = self.site.body.declarations[..opening].iter().rposition(|it| is_setting(&it.kind));
        let index = last.map(|last| last + 1).or_else(|| self.site.after_last(is_setting)).unwrap_or(opening);
        splices
            .extend(self.site.list().insert(index, &new, Manner::Brief).into_iter().map(|it| (self.site.file(), it)));
        splices
    }

    /// What stands before a setting's colon. Where two share a name, it says which.
    fn path(&self, id: FieldId) -> String {
        let program = &*self.script.program;
        let (field, part) = (&program.fields[id], &program.parts[program.bodies[program.fields[id].body].part]);
        let mut rivals = self.fields().filter(|&other| other != id && other.index() >= PROPERTIES.len());
        match rivals.any(|other| program.fields[other].name == field.name) {
            true if id.index() < PROPERTIES.len() => format!("builtin.{}", field.name),
            true if part.kind != PartKind::Scene => format!("{}.{}", part.name, field.name),
            _ => field.name.to_string(),
        }
    }

    /// Finds the field and its spot, and makes the value fit to be written there.
    pub fn prepare(&self, name: &str, value: &Value, active: &[BodyId]) -> Result<(FieldId, Spot<'a>, Value), Message> {
        let (program, field) = (&*self.script.program, self.field(name)?);
        let spot = self.spot(field, active)?;
        let value = match (value, program.blank(&program.fields[field].ty)) {
            (&Value::Number(all), _) if field == FieldId::SCALE => Some(Value::Vec3([all; 3].into())),
            (&Value::Enum(id, index), Value::Enum(own, _)) => {
                (id == own && (index as usize) < program.enums[id].values.len()).then(|| value.clone())
            }
            (_, blank) => (std::mem::discriminant(value) == std::mem::discriminant(&blank)).then(|| value.clone()),
        };
        let unfit = || Message::new("edit_unfit").arg("value", &program.fields[field].name);
        Ok((field, spot, value.as_ref().and_then(spell::tidy).ok_or_else(unfit)?))
    }
}

pub fn set(script: &Script, run: &Run, object: ObjectId, values: &Settings) -> Result<Draft, Message> {
    let (program, holder, active) = (&*script.program, Holder::new(script, &run.world, object)?, run.bodies_of(object));
    let prepared = values.iter().map(|(name, value)| holder.prepare(name, value, &active));
    let prepared: Vec<_> = prepared.collect::<Result<_, _>>()?;
    let state = prepared.iter().find_map(|(_, spot, _)| match *spot {
        Spot::Over(_, body) => Some(program.state_path(body)).filter(|path| !path.is_empty()),
        Spot::New => None,
    });
    let message = state.map_or(Message::new("edit_set"), |state| Message::new("edit_set_in_state").arg("state", state));
    let names = prepared.iter().map(|(field, ..)| format!("`{}`", program.fields[*field].name));
    let message = message.arg("name", run.world.name(object)).arg("values", Argument::list(names));
    let mut draft = Draft::new(script, holder.write(&prepared), message).about(&run.world, object);
    draft.values = prepared.into_iter().map(|(field, _, value)| (program.fields[field].key.clone(), value)).collect();
    Ok(draft)
}
