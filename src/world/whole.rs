//! Objects that a pointer takes for one thing, parts and all.

use super::World;
use crate::program::{FieldId, ObjectId, PartKind};

impl World {
    /// The nearest `whole` object that this is a part of, or else the object itself.
    pub fn whole_of(&self, object: ObjectId) -> ObjectId {
        let mut part = object;
        while self.exists(part) && !self.flag(part, FieldId::WHOLE) {
            let inner = self.object(part);
            let is_in_place = inner.given.is_none() && inner.parent == inner.keeper;
            if !is_in_place || inner.parent == ObjectId::SCENE || !self.exists(inner.parent) {
                return object;
            }
            // A cup that is declared on a table of the library is no part of it.
            let sort = |part| self.program.parts[part].kind;
            let parts = &self.program.classes[self.object(inner.parent).class].parts;
            if self.flag(inner.parent, FieldId::WHOLE)
                && sort(self.program.bodies[inner.kept_in].part) == PartKind::Object
                && parts.iter().any(|&part| sort(part) == PartKind::Kind)
            {
                return object;
            }
            part = inner.parent;
        }
        part
    }
}
