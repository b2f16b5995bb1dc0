//! What takes time: animations and the motion actions, as data that each tick moves on.

use std::f64::consts::TAU;

use ecow::EcoString;
use glam::DVec3;

use super::{Call, Code, LIBRARY, Outcome};
use crate::diagnostic::Message;
use crate::geometry::angle;
use crate::program::{Column, ColumnId, FieldId, Flat, ObjectId, Slot, Value};
use crate::world::{BodyKind, Claim, Flight, World};

/// Times that differ by less are the same.
const SLACK: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Task {
    /// What it moves.
    pub object: ObjectId,
    /// Unique in a run.
    pub id: u64,
    pub work: Work,
}

#[derive(Clone, Debug)]
pub enum Work {
    /// With a component, the two values are numbers.
    Animate {
        slot: Slot,
        component: Option<u8>,
        from: Value,
        to: Value,
        elapsed: f64,
        seconds: f64,
        easing: u32,
    },
    Move {
        place: Value,
        speed: f64,
    },
    Turn {
        place: Value,
        speed: f64,
    },
    /// The world moves the clip on, and this only waits for it.
    Clip {
        serial: u64,
    },
    Fly(Box<Flight>),
    Narrate {
        file: EcoString,
        elapsed: f64,
    },
}

impl Task {
    /// Takes hold of what it moves, which ends any other task that moves the same.
    pub fn claim(&self, world: &mut World) {
        if let Work::Narrate { .. } = self.work {
            world.sounds.narrator = Some(self.id);
        }
        let claim = Claim { task: self.id, is_firm: !matches!(self.work, Work::Animate { .. }) };
        self.columns(world).for_each(|column| world.claim(self.object, column, claim));
    }

    pub fn plays_clip(&self) -> bool {
        matches!(self.work, Work::Clip { .. })
    }

    pub fn release(&self, world: &mut World) {
        if let Work::Clip { serial } = self.work {
            world.hold_clip(self.object, serial);
        }
        world.sounds.narrator.take_if(|narrator| *narrator == self.id);
        self.columns(world).for_each(|column| world.release_claim(self.object, column, self.id));
    }

    /// Whether its object is gone, or something else has written to what it moves.
    pub fn is_interrupted(&self, world: &World) -> bool {
        if let Work::Narrate { .. } = self.work {
            return world.sounds.narrator != Some(self.id);
        }
        !world.exists(self.object) || self.columns(world).any(|column| !world.holds_claim(self.object, column, self.id))
    }

    /// Once it is done, says how many seconds of this tick were left over.
    pub fn advance(&mut self, world: &mut World, dt: f64) -> Option<f64> {
        let left_over = match self.work {
            Work::Animate { ref mut elapsed, seconds, .. } => {
                *elapsed += dt;
                let left_over = *elapsed - seconds;
                self.animate(world);
                (left_over >= -SLACK).then_some(left_over)
            }
            Work::Clip { serial } => world.clip_left_over(self.object, serial),
            Work::Narrate { ref file, ref mut elapsed } => {
                *elapsed += dt;
                // A reload may have given the file another length.
                let left_over = *elapsed - world.program.assets.sound(file).map_or(0.0, |sound| sound.seconds());
                (left_over >= -SLACK).then_some(left_over.min(dt))
            }
            Work::Move { ref place, speed } => {
                let Some(end) = world.place(place) else { return Some(0.0) };
                let now = world.world_position(self.object);
                // A character walks there, and could never reach a place above or below it.
                let end = if world.body_kind(self.object) == BodyKind::Character { end.with_y(now.y) } else { end };
                let (point, left_over) = step(now, end, speed, dt);
                world.set_world_position(self.object, point);
                left_over
            }
            Work::Turn { ref place, speed } => {
                let direction = world.place(place).map(|end| end - world.world_position(self.object));
                let Some(direction) = direction.and_then(DVec3::try_normalize) else { return Some(0.0) };
                let now = world.world_rotation(self.object);
                let shortest = angle::shortest(angle::facing(direction) - now);
                let (rotation, left_over) = step(now, now + shortest, speed, dt);
                world.set_world_rotation(self.object, rotation);
                left_over
            }
            Work::Fly(ref mut flight) => {
                flight.elapsed += dt;
                let left_over = Some(flight.elapsed - flight.seconds).filter(|&seconds| seconds >= -SLACK);
                let fraction = if left_over.is_some() { 1.0 } else { ease(0, flight.elapsed / flight.seconds) };
                if world.fly(flight, fraction) { left_over.map(|seconds| seconds.min(dt)) } else { Some(dt) }
            }
        };
        left_over.map(|seconds| seconds.max(0.0))
    }

    fn animate(&self, world: &mut World) {
        let Work::Animate { slot, component, ref from, ref to, elapsed, seconds, easing } = self.work else { return };
        let (mut start, mut words) = ([0.0; Flat::WIDEST], [0.0; Flat::WIDEST]);
        from.write_words(&mut start);
        to.write_words(&mut words);
        if elapsed < seconds - SLACK {
            let fraction = ease(easing, elapsed / seconds);
            let between = |at: usize| start[at] + (words[at] - start[at]) * fraction;
            words = std::array::from_fn(|at| Some(between(at)).filter(|word| word.is_finite()).unwrap_or(words[at]));
        }
        if let Slot::Field(field) = slot {
            let Some(row) = world.field_row(self.object, field) else { return };
            self.columns(world).zip(words).for_each(|(column, word)| world.write(column, row, word));
        } else {
            let mut point = DVec3::from_slice(&words);
            if let Some(component) = component {
                point = read_slot(world, self.object, slot).as_vec3();
                point[component.into()] = words[0];
            }
            // Setting a computed property to a point can't fail.
            let _ = write_slot(world, self.object, slot, Value::Vec3(point));
        }
        // Its own write counted as a write like any other.
        self.claim(world);
    }

    fn columns(&self, world: &World) -> impl Iterator<Item = ColumnId> + use<> {
        let (field, component) = match self.work {
            Work::Animate { slot: Slot::Field(field), component, .. } => (Some(field), component),
            Work::Animate { slot, .. } => (stored_by(slot), None),
            Work::Move { .. } | Work::Fly(_) => (Some(FieldId::POSITION), None),
            Work::Narrate { .. } => (None, None),
            Work::Turn { .. } => (Some(FieldId::ROTATION), None),
            Work::Clip { .. } => (None, None),
        };
        let (first, width) = match (field.map(|field| world.program.layout.fields[field]), component) {
            (Some(Column::Words(column, _)), Some(component)) => (column.plus(component.into()), 1),
            (Some(Column::Words(column, flat)), None) => (column, flat.width()),
            _ => (ColumnId::default(), 0),
        };
        (0..width).map(move |offset| first.plus(offset))
    }
}

/// Goes towards an end at a speed. On arriving, says how much time was left over.
fn step(from: DVec3, end: DVec3, speed: f64, dt: f64) -> (DVec3, Option<f64>) {
    let needed = from.distance(end) / speed;
    if needed <= dt + SLACK { (end, Some(dt - needed)) } else { (from.lerp(end, dt / needed), None) }
}

/// By the index of an `Easing`.
fn ease(easing: u32, t: f64) -> f64 {
    match easing {
        0 => t * t * (3.0 - 2.0 * t),
        1 => t,
        2 => t * t,
        3 => t * (2.0 - t),
        4 => {
            // A fall that takes one unit of time, then three bounces, each half as long as the last.
            let time = t * 2.75;
            let bounces = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];
            let heights = bounces.map(|(peak, half): (f64, f64)| half * half - (time - peak) * (time - peak));
            1.0 - heights.into_iter().fold(0.0, f64::max)
        }
        _ => 1.0 - libm::exp2(-10.0 * t) * libm::cos(t * TAU / 0.3),
    }
}

/// The stored property that setting a computed one changes, as `facing` does `rotation`.
pub fn stored_by(slot: Slot) -> Option<FieldId> {
    if let Slot::Computed(builtin) = slot { LIBRARY[builtin].setter?.stores } else { None }
}

/// The object must exist and have the slot.
pub fn read_slot(world: &mut World, object: ObjectId, slot: Slot) -> Value {
    match slot {
        Slot::Field(field) => world.get(object, field).unwrap_or_default(),
        Slot::Computed(id) => {
            let Code::Native(read) = LIBRARY[id].code else { return Value::Nothing };
            let outcome = read(&mut Call {
                world,
                this: object,
                runner: object,
                body: Default::default(),
                arguments: &mut [],
                items: 0,
            });
            if let Ok(Outcome::Done(value)) = outcome { value } else { Value::Nothing }
        }
    }
}

/// The object must exist.
pub fn write_slot(world: &mut World, object: ObjectId, slot: Slot, value: Value) -> Result<(), Message> {
    match slot {
        Slot::Field(field) => {
            world.set(object, field, value);
            Ok(())
        }
        Slot::Computed(id) => LIBRARY[id].setter.map_or(Ok(()), |setter| (setter.write)(world, object, &value)),
    }
}
