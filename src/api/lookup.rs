//! Finds a running scene's values, states and events by the names that a test in its main file would use.

use super::convert::composed;
use crate::builtins::{LIBRARY, Receiver, Role, read_slot};
use crate::diagnostic::Message;
use crate::program::schema::PROPERTIES;
use crate::program::{BodyId, Declared, EventId, FieldId, Id, ObjectId, PartId, PartKind, Program, Slot, Value};
use crate::source::FileId;
use crate::world::World;

/// Follows a path such as `door.handle.position.y`.
pub fn value(world: &mut World, start: ObjectId, path: &str) -> Result<Value, Message> {
    let (path, mut value) = (composed(path), Value::Object(start));
    let mut of = world.name(start).to_owned();
    for (index, name) in path.split('.').enumerate() {
        let component = |names: [&str; 4], words: &[f64]| {
            names.iter().zip(words).find(|(known, _)| **known == name).map(|(_, word)| Value::Number(*word))
        };
        let next = match &value {
            Value::Object(object) if !world.exists(*object) => return Err(Message::new("none_rust").arg("name", of)),
            Value::Object(object) => match slot(world, *object, name)? {
                Some(slot) => Some(read_slot(world, *object, slot)),
                None => (index == 0 && name == "scene").then_some(Value::Object(ObjectId::SCENE)),
            },
            Value::Record(id, fields) => {
                let members = &world.program.records[*id].members;
                members.iter().position(|member| member.name == name).map(|place| fields[place].clone())
            }
            Value::Vec2(vector) => component(["x", "y", "z", ""], &vector.to_array()),
            Value::Vec3(vector) => component(["x", "y", "z", ""], &vector.to_array()),
            Value::Color(color) => component(["r", "g", "b", "a"], color),
            _ => None,
        };
        value = next.ok_or_else(|| Message::new("unknown-name_rust").arg("of", of.as_str()).arg("name", name))?;
        name.clone_into(&mut of);
    }
    Ok(value)
}

/// Whose name it is. An earlier one hides a later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Author {
    /// The main file, or an object's own body.
    Own,
    User,
    Standard,
    BuiltIn,
}

fn slot(world: &World, object: ObjectId, name: &str) -> Result<Option<Slot>, Message> {
    let (program, is_scene) = (&*world.program, object == ObjectId::SCENE);
    let parts = program.classes[world.object(object).class].parts.iter().chain([&PartId::OBJECT]);
    let fields = parts.flat_map(|&part| &program.layout.parts[part].fields).copied();
    let named = fields.filter(|&field| program.fields[field].name == name);
    let mut found: Vec<_> = named.filter_map(|field| Some((author(program, field, is_scene)?, field))).collect();
    found.sort();
    match found[..] {
        [(first, _), (second, _), ..] if first == second => Err(Message::new("ambiguous-name_rust").arg("name", name)),
        [(_, field), ..] => Ok(Some(Slot::Field(field))),
        [] => {
            let receives = |part| world.row(object, part).is_some();
            let computed = LIBRARY.iter().find(|(_, builtin)| {
                (builtin.role, builtin.signature.name) == (Role::Value, name)
                    && matches!(builtin.signature.receiver, Receiver::Object(part) if receives(part))
                    && (!is_scene || builtin.for_scene_too)
            });
            Ok(computed.map(|(id, _)| Slot::Computed(id)))
        }
    }
}

/// Nothing, if the field can't be seen from outside its object.
fn author(program: &Program, id: FieldId, is_scene: bool) -> Option<Author> {
    if let Some(property) = PROPERTIES.get(id.index()) {
        let is_lacking =
            is_scene && property.owner == PartId::OBJECT && ![FieldId::PAUSED, FieldId::DEVICES].contains(&id);
        return (!is_lacking).then_some(Author::BuiltIn);
    }
    let (field, body) = (&program.fields[id], &program.bodies[program.fields[id].body]);
    let is_child = body.objects.iter().any(|it| matches!(it, Declared::Object { field, .. } if *field == Some(id)));
    match program.parts[body.part].kind {
        _ if body.parent.is_some() && !is_child => None,
        _ if program.sources.is_standard(body.span) => (!field.name.starts_with('_')).then_some(Author::Standard),
        PartKind::Object => Some(Author::Own),
        PartKind::Scene if body.span.file == FileId(0) => Some(Author::Own),
        _ => Some(Author::User),
    }
}

/// The states of an object that a path such as `open.wide` may mean. The object must exist.
pub fn states(world: &World, object: ObjectId, path: &str) -> Result<Vec<BodyId>, Message> {
    let (program, path) = (&*world.program, composed(path));
    let is_meant = |&id: &BodyId| {
        let (body, mut around) = (&program.bodies[id], program.outward(id));
        path.rsplit('.').next() == Some(&body.name)
            && body.is_state()
            && world.row(object, body.part).is_some()
            && path.rsplit('.').all(|name| around.any(|outer| program.bodies[outer].name == name))
    };
    let found: Vec<_> = program.bodies.ids().filter(is_meant).collect();
    let unknown = || Message::new("unknown-state_rust").arg("of", world.name(object)).arg("name", path.as_str());
    if found.is_empty() { Err(unknown()) } else { Ok(found) }
}

/// The user's event of that name, or else that of `std`, or else the built-in one.
pub fn event(program: &Program, name: &str) -> Result<EventId, Message> {
    let name = composed(name);
    let built_in = program.plugins.built_in_event(&name);
    let named = program.events.iter().filter(|&(id, event)| event.name == name && id != EventId::FINISHED);
    let found = named.min_by_key(|&(id, event)| (Some(id) == built_in, event.is_standard));
    found.map(|(id, _)| id).ok_or_else(|| Message::new("unknown-event_rust").arg("name", name))
}
