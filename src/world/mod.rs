//! The objects of a running scene and their values, in columns. It holds no behaviour: nothing here runs a block.

mod allowance;
mod bits;
mod changes;
mod closeup;
mod data;
mod effect;
mod fields;
mod levels;
mod object;
mod physics;
mod picking;
mod playback;
mod rig;
mod scenery;
mod sight;
mod sound;
mod stage;
mod survey;
#[cfg(test)]
mod tests;
mod text;
mod transform;
mod whole;
pub mod widget;

use std::sync::Arc;

pub use allowance::Allowance;
pub use bits::Bits;
pub use changes::Reader;
pub use closeup::{Flight, Framing};
pub use data::{Cell, Data, Jump, Row, Slot as SaveSlot, log_name};
pub use effect::{DataEffect, Effect};
pub use fields::Claim;
pub use object::{Life, MAX_OBJECTS, Object, Slots};
pub use physics::{BodyKind, ContactChange, SOLVER_VERSION};
pub use picking::Hit;
pub use playback::Playing;
pub use rig::AT_REST;
use rustc_hash::FxHashMap;
pub use scenery::Scenery;
pub use sight::{Aim, View};
use smallvec::SmallVec;
pub use sound::{Cue, Music, Played, Sounds};
pub use stage::{Item, Light, LightKind, Material, Stage};
pub use text::number_text;

use crate::program::{BoxColumnId, ClassId, ColumnId, FieldId, ObjectId, Objects, PartId, Program, Table, Value};

#[derive(Clone)]
pub struct World {
    pub program: Arc<Program>,
    pub columns: Table<ColumnId, Words>,
    pub box_columns: Table<BoxColumnId, Vec<Value>>,
    /// Who is in each part's rows. They stay in order of creation, but for the base part's, which are the slots.
    pub rows: Table<PartId, Rows>,
    /// By slot, as `objects` is. Kept apart from those since every event and timer reads it.
    pub tenants: Vec<Tenant>,
    objects: Vec<Object>,
    free_slots: Vec<u32>,
    /// How many objects have ever been made.
    pub made: u64,
    pub seed: u64,
    /// The slots whose `velocity` or `spin` may not be zero.
    moving: Bits,
    /// The slots whose parent isn't the scene.
    pub nested: Bits,
    /// The slots whose own `paused` is true.
    pub paused: Bits,
    /// Set when what stands still may have changed.
    pub pauses_changed: bool,
    /// The words that animations are moving, by slot and column.
    claims: FxHashMap<(u32, ColumnId), Claim>,
    changes: changes::Changes,
    pub physics: physics::Physics,
    survey: survey::Survey,
    tree: picking::Tree,
    levels: levels::Levels,
    pub playbacks: playback::Playbacks,
    /// Whether a [`Stage`] follows it.
    is_staged: bool,
    pub view: View,
    pub sounds: Sounds,
    pub data: Data,
    pub allowance: Allowance,
    /// What the scene has asked of the platform since that last looked.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Default)]
pub struct Words {
    pub values: Vec<f64>,
    /// Whether a write must be followed by [`World::notice`].
    pub is_watched: bool,
}

#[derive(Clone, Default)]
pub struct Rows {
    /// `none` where the object is gone.
    pub objects: Vec<ObjectId>,
    pub gaps: usize,
}

#[derive(Clone)]
pub struct Tenant {
    /// Goes up when the object is gone, so that references to it stop matching.
    pub generation: u32,
    pub life: Life,
    /// Its parts in order, each with its row.
    pub parts: SmallVec<[(PartId, u32); 3]>,
}

impl World {
    /// A world with no objects, not even the scene.
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        let layout = &program.layout;
        let watched = [FieldId::VELOCITY, FieldId::SPIN, FieldId::PAUSED, FieldId::BODY].map(Some);
        Self {
            columns: layout
                .columns
                .map(|column| Words { values: Vec::new(), is_watched: watched.contains(&column.field) }),
            box_columns: layout.box_columns.map(|_| Vec::new()),
            rows: layout.parts.map(|_| Rows::default()),
            tenants: Vec::new(),
            objects: Vec::new(),
            free_slots: Vec::new(),
            made: 0,
            seed,
            moving: Bits::default(),
            nested: Bits::default(),
            paused: Bits::default(),
            pauses_changed: false,
            claims: FxHashMap::default(),
            changes: Default::default(),
            physics: Default::default(),
            survey: Default::default(),
            tree: Default::default(),
            levels: Default::default(),
            playbacks: Default::default(),
            is_staged: false,
            view: View::default(),
            sounds: Sounds::default(),
            data: Data::default(),
            allowance: Allowance::default(),
            effects: Vec::new(),
            program,
        }
    }

    /// Whether a reference can be read through. That of a destroyed object can, until the queue is next empty.
    #[inline]
    pub fn exists(&self, object: ObjectId) -> bool {
        self.tenant(object).is_some()
    }

    /// Whether the object exists and hasn't been destroyed.
    pub fn is_alive(&self, object: ObjectId) -> bool {
        self.tenant(object).is_some_and(|tenant| tenant.life == Life::Alive)
    }

    #[inline]
    pub fn tenant(&self, object: ObjectId) -> Option<&Tenant> {
        self.tenants.get(object.slot()).filter(|tenant| tenant.generation == object.generation())
    }

    /// The object's row in a part, if it exists and has that part.
    #[inline]
    pub fn row(&self, object: ObjectId, part: PartId) -> Option<usize> {
        let tenant = self.tenant(object)?;
        if part == PartId::OBJECT {
            return Some(object.slot());
        }
        tenant.parts.iter().find(|(own, _)| *own == part).map(|&(_, row)| row as usize)
    }

    /// Whether two references are to one object, or both to none.
    #[inline]
    pub fn same(&self, a: ObjectId, b: ObjectId) -> bool {
        a == b || !(self.exists(a) || self.exists(b))
    }

    /// What `==` gives.
    pub fn equal(&self, a: &Value, b: &Value) -> bool {
        self.compare(a, b, &mut 0)
    }

    /// The same, and adds the items that it went through to `cost`. Lists that share their items can hold far more than
    /// fits in memory, so it gives up once that is more than any block may spend.
    #[inline]
    pub fn compare(&self, a: &Value, b: &Value, cost: &mut usize) -> bool {
        /// What going into a list or a record counts as.
        const DESCENT: usize = 16;
        match (a, b) {
            (Value::Object(a), Value::Object(b)) => self.same(*a, *b),
            (Value::List(a), Value::List(b)) | (Value::Record(_, a), Value::Record(_, b)) if a.len() == b.len() => {
                *cost += DESCENT + a.len();
                *cost < Value::MAX_SCANNED && a.iter().zip(b.iter()).all(|(a, b)| self.compare(a, b, cost))
            }
            (Value::Text(a), Value::Text(b)) if a.len() == b.len() => {
                *cost += a.len() / 16;
                *cost < Value::MAX_SCANNED && a == b
            }
            _ => a == b,
        }
    }

    /// The living objects of a kind or behavior, in order of creation.
    pub fn all(&self, part: PartId) -> impl Iterator<Item = ObjectId> + '_ {
        self.rows[part].objects.iter().copied().filter(|&object| self.is_alive(object))
    }
}

impl Objects for World {
    fn program(&self) -> &Program {
        &self.program
    }

    fn class(&self, object: ObjectId) -> Option<ClassId> {
        self.exists(object).then(|| self.object(object).class)
    }
}
