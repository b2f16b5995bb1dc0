//! Where objects are in the world. That is worked out on demand, so an object that nobody asks about costs nothing.

use glam::{DAffine3, DMat3, DVec3};

use super::World;
use crate::geometry::angle;
use crate::program::{ClassId, FieldId, ObjectId, Value};

impl World {
    /// From the object's own space to its parent's.
    pub fn local_transform(&self, object: ObjectId) -> DAffine3 {
        let turn = angle::matrix(self.vec3(object, FieldId::ROTATION));
        let matrix = turn * DMat3::from_diagonal(self.vec3(object, FieldId::SCALE));
        DAffine3::from_mat3_translation(matrix, self.vec3(object, FieldId::POSITION))
    }

    /// From the object's own space to the world's.
    pub fn transform(&self, object: ObjectId) -> DAffine3 {
        self.below_scene(object).fold(DAffine3::IDENTITY, |inner, outer| self.local_transform(outer) * inner)
    }

    /// How the object is turned in the world, whatever its scale.
    pub fn turn(&self, object: ObjectId) -> DMat3 {
        let turn = |object| angle::matrix(self.vec3(object, FieldId::ROTATION));
        self.below_scene(object).fold(DMat3::IDENTITY, |inner, outer| turn(outer) * inner)
    }

    pub fn world_position(&self, object: ObjectId) -> DVec3 {
        self.below_scene(object).fold(DVec3::ZERO, |point, outer| {
            if point == DVec3::ZERO {
                self.vec3(outer, FieldId::POSITION)
            } else {
                self.local_transform(outer).transform_point3(point)
            }
        })
    }

    pub fn world_rotation(&self, object: ObjectId) -> DVec3 {
        if self.turn(self.object(object).parent) == DMat3::IDENTITY {
            return self.vec3(object, FieldId::ROTATION);
        }
        angle::degrees(self.turn(object))
    }

    /// Does nothing under a parent that is scaled flat, where no position would do.
    pub fn set_world_position(&mut self, object: ObjectId, point: DVec3) {
        let parent = self.object(object).parent;
        let local =
            if parent == ObjectId::SCENE { point } else { self.transform(parent).inverse().transform_point3(point) };
        if local.is_finite() {
            self.set(object, FieldId::POSITION, Value::Vec3(local));
        }
    }

    pub fn set_world_rotation(&mut self, object: ObjectId, rotation: DVec3) {
        let local = self.rotation_under(self.object(object).parent, rotation);
        self.set(object, FieldId::ROTATION, Value::Vec3(local));
    }

    /// The `rotation` that gives a child of this parent that rotation in the world.
    pub fn rotation_under(&self, parent: ObjectId, rotation: DVec3) -> DVec3 {
        let outer = self.turn(parent);
        if outer == DMat3::IDENTITY { rotation } else { angle::degrees(outer.transpose() * angle::matrix(rotation)) }
    }

    /// A point, or where an object is. Nothing for `none`.
    pub fn place(&self, place: &Value) -> Option<DVec3> {
        match *place {
            Value::Object(object) => self.exists(object).then(|| self.world_position(object)),
            _ => Some(place.as_vec3()),
        }
    }

    /// Moves an object to another parent, and keeps it where it is in the world. False if that would make it its own
    /// ancestor.
    pub fn reparent(&mut self, object: ObjectId, parent: ObjectId) -> bool {
        let size = |world: &World, object| {
            world.below_scene(object).map(|outer| world.vec3(outer, FieldId::SCALE)).product::<DVec3>()
        };
        let (point, rotation, own_size) =
            (self.world_position(object), self.world_rotation(object), size(self, object));
        if !self.set_parent(object, parent) {
            return false;
        }
        self.set_world_position(object, point);
        self.set_world_rotation(object, rotation);
        let scale = own_size / size(self, parent);
        if scale.is_finite() {
            self.set(object, FieldId::SCALE, Value::Vec3(scale));
        }
        true
    }

    /// Applies `velocity` and `spin`. They aren't writes, so they end no animation.
    pub fn drift(&mut self, dt: f64, stands_still: impl Fn(&World, ObjectId) -> bool) {
        let mut from = 0;
        while let Some(slot) = self.moving.next(from) {
            if from <= slot / 64 * 64 && self.drift_together(slot / 64, dt) {
                from = (slot / 64 + 1) * 64;
                continue;
            }
            from = slot + 1;
            let object = ObjectId::new(slot as u32, self.tenants[slot].generation);
            let (velocity, spin) = (self.vec3(object, FieldId::VELOCITY), self.vec3(object, FieldId::SPIN));
            if velocity == DVec3::ZERO && spin == DVec3::ZERO {
                self.moving.remove(slot);
            } else if !(stands_still(self, object) || ClassId::TRACKED.contains(&self.object(object).class)) {
                let parent = self.object(object).parent;
                let local = match parent {
                    ObjectId::SCENE => velocity,
                    _ => self.transform(parent).matrix3.inverse() * velocity,
                };
                self.nudge(object, FieldId::POSITION, local * dt);
                self.nudge(object, FieldId::ROTATION, spin * dt);
            }
        }
    }

    /// Moves 64 slots at once, if many of them move and each of those is a child of the scene that nothing pauses.
    fn drift_together(&mut self, word: usize, dt: f64) -> bool {
        let (moving, slots) = (self.moving.word(word), word * 64..word * 64 + 64);
        if moving.count_ones() < 8
            || moving & self.nested.word(word) != 0
            || !self.paused.is_empty()
            || slots.end > self.tenants.len()
        {
            return false;
        }
        let mut still_moving = 0;
        for (rate, property) in [(FieldId::VELOCITY, FieldId::POSITION), (FieldId::SPIN, FieldId::ROTATION)] {
            for axis in 0..3 {
                let [rate, property] = [rate, property].map(|field| self.program.layout.column(field).plus(axis));
                let mut rates = [0.0; 64];
                rates.copy_from_slice(&self.columns[rate].values[slots.clone()]);
                let bits = rates.iter().fold(0, |bits, rate| bits | rate.to_bits() << 1);
                still_moving |= bits;
                if bits != 0 {
                    let values = &mut self.columns[property].values[slots.clone()];
                    values.iter_mut().zip(rates).for_each(|(value, rate)| *value = nudged(*value, rate * dt));
                }
            }
        }
        if still_moving == 0 {
            slots.for_each(|slot| self.moving.remove(slot));
        } else if self.changes.is_tracking {
            slots.filter(|slot| moving >> (slot % 64) & 1 != 0).for_each(|slot| self.touch(slot));
        }
        true
    }

    #[inline]
    fn nudge(&mut self, object: ObjectId, property: FieldId, change: DVec3) {
        if change == DVec3::ZERO {
            return;
        }
        self.touch(object.slot());
        let column = self.program.layout.column(property);
        for (offset, change) in change.to_array().into_iter().enumerate() {
            let value = &mut self.columns[column.plus(offset)].values[object.slot()];
            *value = nudged(*value, change);
        }
    }

    /// The scene has no place of its own.
    fn below_scene(&self, object: ObjectId) -> impl Iterator<Item = ObjectId> + '_ {
        self.upward(object).take_while(|&outer| outer != ObjectId::SCENE)
    }
}

/// How many times as long it makes the axis that it stretches most.
pub(super) fn largest_scale(transform: DAffine3) -> f64 {
    let DMat3 { x_axis, y_axis, z_axis } = transform.matrix3;
    x_axis.length_squared().max(y_axis.length_squared()).max(z_axis.length_squared()).sqrt()
}

/// What would move past the largest number stays where it is.
#[inline(always)]
fn nudged(value: f64, change: f64) -> f64 {
    if change != 0.0 && (value + change).abs() < f64::INFINITY { value + change } else { value }
}
