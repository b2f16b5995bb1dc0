//! A hash of the world, by which a replay tells that it still goes as the recorded run did.
//!
//! Recordings keep it, so it is made only of what a scene can see: names, and the values that differ from a new
//! object's. Neither the layout of the data nor a built-in property that is added later changes it.

use super::Run;
use crate::program::{Column, FieldId, ObjectId, PartId, Value};
use crate::world::World;

impl Run {
    pub fn digest(&self) -> u64 {
        let (world, program) = (&self.world, &*self.world.program);
        let fields = program.layout.parts.map(|part| {
            let mut fields = part.fields.clone();
            fields.sort_by_key(|&field| &program.fields[field].name);
            fields
        });
        let mut objects: Vec<ObjectId> = world.all(PartId::OBJECT).collect();
        objects.sort_unstable_by_key(|&object| world.object(object).serial);
        let mut hash = Hash::new();
        for object in objects {
            hash.object(world, object);
            hash.object(world, world.object(object).parent);
            let active = self.bodies_of(object);
            // A state that is left keeps its variables' words, which nothing can read.
            let is_held =
                |body| !program.outward(body).any(|it| program.bodies[it].is_state() && !active.contains(&it));
            let states = active.iter().map(|&body| &program.bodies[body]);
            states.filter(|body| body.is_state()).for_each(|state| hash.text(&state.name));
            let own = world.tenants[object.slot()].parts.iter().map(|&(part, row)| (part, row as usize));
            for (part, row) in std::iter::once((PartId::OBJECT, object.slot())).chain(own) {
                for &field in fields[part].iter().filter(|&&field| !is_blank(world, field, row)) {
                    let value = world.get(object, field).unwrap_or_default();
                    if is_held(program.fields[field].body) && !world.equal(&value, &Value::Object(ObjectId::NONE)) {
                        hash.text(&program.fields[field].name);
                        hash.value(world, &value);
                    }
                }
            }
        }
        hash.sum
    }
}

fn is_blank(world: &World, field: FieldId, row: usize) -> bool {
    let layout = &world.program.layout;
    match layout.fields[field] {
        Column::Words(first, flat) => (0..flat.width())
            .map(|offset| first.plus(offset))
            .all(|column| world.columns[column].values[row] == layout.columns[column].blank),
        Column::Boxed(column) => world.box_columns[column][row] == layout.box_columns[column].blank,
    }
}

/// 64-bit FNV-1a, over little-endian bytes.
pub(super) struct Hash {
    pub sum: u64,
    bytes: usize,
}

impl Hash {
    /// Past this, lists and records count only by their length: shared ones can be far longer than fits in memory.
    const MOST_BYTES: usize = 256 << 20;

    pub fn new() -> Self {
        Self { sum: 0xCBF2_9CE4_8422_2325, bytes: 0 }
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.sum = bytes.iter().fold(self.sum, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
    }

    pub fn count(&mut self, count: u64) {
        self.bytes(&count.to_le_bytes());
    }

    /// Adding zero turns -0 into 0.
    fn numbers(&mut self, numbers: &[f64]) {
        numbers.iter().for_each(|number| self.count((number + 0.0).to_bits()));
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len() as u64);
        self.bytes(text.as_bytes());
    }

    pub fn object(&mut self, world: &World, object: ObjectId) {
        self.count(if world.exists(object) { world.object(object).serial } else { u64::MAX });
    }

    pub fn value(&mut self, world: &World, value: &Value) {
        match value {
            Value::Nothing | Value::Input(_) | Value::Shape(None) => {}
            Value::Number(number) => self.numbers(&[*number]),
            Value::Bool(truth) => self.count(u64::from(*truth)),
            Value::Vec2(vector) => self.numbers(&vector.to_array()),
            Value::Vec3(vector) => self.numbers(&vector.to_array()),
            Value::Color(color) => self.numbers(color),
            Value::Enum(id, index) => self.text(&world.program.enums[*id].values[*index as usize]),
            Value::Object(object) => self.object(world, *object),
            Value::Text(text) => self.text(text),
            Value::Shape(Some(shape)) => self.numbers(&shape.bounds().size().to_array()),
            Value::List(items) | Value::Record(_, items) => {
                self.count(items.len() as u64);
                for item in items.iter() {
                    if self.bytes > Self::MOST_BYTES {
                        return;
                    }
                    self.value(world, item);
                }
            }
        }
    }
}
