//! One object's variables and properties.

use ecow::EcoString;

use super::tree::is_inner;
use crate::program::{EnumId, FieldId, ObjectId, PartId, Value, schema};
use crate::sim::Run;

/// Shown even while they are as in any new object.
const ALWAYS: [FieldId; 8] = [
    FieldId::POSITION,
    FieldId::ROTATION,
    FieldId::SCALE,
    FieldId::COLOR,
    FieldId::BODY,
    FieldId::TITLE,
    FieldId::SKY,
    FieldId::TIME,
];

#[derive(Default)]
pub struct Values {
    /// Those of the active bodies, outer ones first.
    pub variables: Vec<Row>,
    pub properties: Vec<Row>,
    /// What is worked out from those.
    pub measures: Vec<Row>,
}

pub struct Row {
    pub name: EcoString,
    /// The state that a variable lives in.
    pub state: String,
    pub value: Value,
    /// Missing for a measure.
    pub field: Option<FieldId>,
    /// Whether it is a property that nothing has set.
    pub is_usual: bool,
}

impl Row {
    fn new(name: &str, value: Value) -> Self {
        Self { name: name.into(), state: String::new(), value, field: None, is_usual: false }
    }
}

/// With `all`, also the properties that nothing has set.
pub fn values(run: &mut Run, object: ObjectId, all: bool) -> Values {
    let (mut values, bodies, world) = (Values::default(), run.bodies_of(object), &mut run.world);
    let (Some(tenant), program) = (world.tenant(object), world.program.clone()) else { return values };
    let parts = tenant.parts.iter().map(|&(part, _)| part);
    let parts = (object != ObjectId::SCENE).then_some(PartId::OBJECT).into_iter().chain(parts);
    let paused = (object == ObjectId::SCENE).then_some(FieldId::PAUSED);
    for id in parts.flat_map(|part| program.layout.parts[part].fields.iter().copied()).chain(paused) {
        let (field, Some(value)) = (&program.fields[id], world.get(object, id)) else { continue };
        // The tree has those.
        let is_child = matches!(value, Value::Object(it) if world.keeper(it) == object && world.name(it) == field.name);
        let row = Row { field: Some(id), ..Row::new(&field.name, value) };
        match schema::PROPERTIES.get(id.0 as usize) {
            _ if is_child || is_inner(&program, field.body) => {}
            _ if field.name.starts_with('_') && program.sources.is_standard(program.bodies[field.body].span) => {}
            Some(property) => {
                let is_usual = row.value == property.default;
                values.properties.extend((all || !is_usual || ALWAYS.contains(&id)).then_some(Row { is_usual, ..row }));
            }
            None if bodies.contains(&field.body) => {
                values.variables.push(Row { state: program.state_path(field.body), ..row });
            }
            None => {}
        }
    }
    let parent = world.object(object).parent;
    if world.exists(parent) && parent != ObjectId::SCENE {
        values.measures.push(Row::new("parent", Value::Object(parent)));
        values.measures.push(Row::new("world_position", Value::Vec3(world.world_position(object))));
    }
    if world.shape(object).is_some() {
        let bounds = Some(world.bounds(object)).filter(|bounds| !bounds.is_empty());
        values.measures.extend(bounds.map(|bounds| Row::new("bounds.size", Value::Vec3(bounds.size()))));
        values.measures.push(Row::new("detail", Value::Enum(EnumId::DETAIL, world.detail(object) as u32)));
    }
    values
}
