//! What tells one place from another: the *facts* of a run that lie in a cone.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cone::Cone;
use super::player::Player;
use super::scenery::Scenery;
use crate::program::{BodyId, FieldId, Id, MachineId, ObjectId, PartId, Program, Type, Value, scramble};
use crate::world::World;

/// Of more objects of one class than this, a rough place only knows what some of them do.
const MOST_TOLD_APART: u32 = 64;
/// A rough place knows a position to this many metres, and a rotation to this many degrees.
const METRES: f64 = 0.5;
const DEGREES: f64 = 45.0;

/// That something has some value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub subject: u64,
    /// Of the subject and its value together.
    pub hash: u64,
    /// The higher, the less it says of progress.
    pub dullness: u8,
}

const TELLING: u8 = 1;
const MINOR: u8 = 3;
pub const DULL: u8 = 6;

/// A way of seeing places.
pub struct Lens {
    pub cone: Cone,
    /// An exact place has every bit of every value and timer, so that two equal ones go on alike. A rough one rounds
    /// what drifts, and only guides the search.
    pub is_exact: bool,
    /// What goes on by itself, and so would make every rough place look new.
    pub scenery: Scenery,
    /// By part.
    fields: Vec<Vec<FieldId>>,
    machines: Vec<Vec<MachineId>>,
    /// Whether a state that was left can be come back to.
    has_recall: bool,
    /// The longest `hold` of any binding, in seconds.
    longest_hold: f64,
}

impl Lens {
    pub fn new(program: &Program, cone: Cone, is_exact: bool) -> Self {
        let parts = || program.layout.parts.values();
        let fields = parts().map(|part| part.fields.iter().copied().filter(|it| cone.fields.contains(it.index())));
        let machines =
            parts().map(|part| part.machines.iter().copied().filter(|it| cone.machines.contains(it.index())));
        let actions = program.actions.iter().filter(|(id, _)| cone.actions.contains(id.index()));
        let holds = actions.flat_map(|(_, it)| &it.action.bindings).flat_map(super::moves::ways).map(|way| way.seconds);
        Self {
            fields: fields.map(Iterator::collect).collect(),
            machines: machines.map(Iterator::collect).collect(),
            has_recall: program.layout.routes.values().any(|route| route.recalls || route.back.is_some()),
            longest_hold: holds.fold(0.0, f64::max),
            scenery: Scenery::default(),
            is_exact,
            cone,
        }
    }

    pub fn place(&self, player: &Player) -> u64 {
        place_of(&self.facts(player))
    }

    /// The numbers in the cone that may change on every tick.
    pub fn drifting(&self, world: &World) -> Vec<f64> {
        let fields =
            self.cone.drifting.iter().filter(|&field| self.cone.fields.contains(field)).map(FieldId::from_index);
        let values = fields.flat_map(|field| {
            let owners = world.all(world.program.bodies[world.program.fields[field].body].part);
            owners.take(MOST_TOLD_APART as usize).filter_map(move |object| world.get(object, field))
        });
        values.map(|value| value.as_number()).collect()
    }

    /// In order.
    pub fn facts(&self, player: &Player) -> Vec<Fact> {
        let world = &player.run.world;
        let counts = |&object: &ObjectId| self.cone.classes.contains(world.object(object).class.index());
        let mut objects: Vec<_> = world.all(PartId::OBJECT).filter(counts).collect();
        objects.sort_unstable_by_key(|&object| world.object(object).serial);
        let mut seen = Seen { lens: self, world, names: vec![0; world.tenants.len()], facts: Vec::new() };
        let mut numbers = FxHashMap::<_, u32>::default();
        for &object in &objects {
            // A serial only goes up, so an object is known by its turn among those of its class.
            let number = numbers.entry(world.object(object).class).or_default();
            *number += 1;
            let turn = if self.is_exact { *number } else { MOST_TOLD_APART.min(*number) };
            seen.names[object.slot()] = hash((world.object(object).class, turn));
        }
        for (class, count) in numbers {
            let is_spawned = !world.program.sources.is_standard(world.program.classes[class].span);
            seen.add(("count", class), seen.number(count.into(), true), if is_spawned { MINOR } else { DULL });
        }
        objects.into_iter().for_each(|object| seen.object(player, object));
        if self.is_exact && self.cone.has_chance {
            // The chance of an object that is still to come depends on how many came before it.
            seen.add("made", world.made, DULL);
        }
        seen.waiting(player);
        seen.input(player);
        self.scenery.tone_down(&mut seen.facts);
        seen.facts.sort_unstable();
        if !self.is_exact {
            seen.facts.dedup();
        }
        seen.facts
    }
}

pub fn place_of(facts: &[Fact]) -> u64 {
    facts.iter().fold(0, |sum: u64, fact| sum.wrapping_add(fact.hash))
}

pub fn hash(value: impl Hash) -> u64 {
    scramble(FxBuildHasher.hash_one(value))
}

struct Seen<'a> {
    lens: &'a Lens,
    world: &'a World,
    /// By slot. Zero for an object outside the cone.
    names: Vec<u64>,
    facts: Vec<Fact>,
}

impl Seen<'_> {
    fn add(&mut self, subject: impl Hash, value: u64, dullness: u8) {
        let subject = hash(subject);
        self.facts.push(Fact { subject, hash: scramble(subject ^ scramble(value)), dullness });
    }

    fn name(&self, object: ObjectId) -> u64 {
        if self.world.exists(object) { self.names[object.slot()] | 1 } else { 0 }
    }

    fn object(&mut self, player: &Player, object: ObjectId) {
        let (lens, world, name) = (self.lens, self.world, self.name(object));
        let (program, entry) = (&*world.program, world.object(object));
        let own = world.tenants[object.slot()].parts.iter().map(|&(part, row)| (part, row as usize));
        for (part, row) in own.chain([(PartId::OBJECT, object.slot())]) {
            lens.machines[part.index()].iter().for_each(|&machine| self.machine(name, machine, row));
            for &id in &lens.fields[part.index()] {
                let field = &program.fields[id];
                // A state that is left keeps its variables' words, which nothing can read.
                let is_held = program.bodies[field.body].parent.is_none() || player.run.is_in(object, field.body);
                if is_held && let Some(value) = world.get(object, id) {
                    if part == PartId::OBJECT {
                        self.property(object, id, &value)
                    } else {
                        self.variable(name, id, &value)
                    }
                }
            }
        }
        if lens.is_exact {
            let stream = world.columns[program.layout.random].values[object.slot()].to_bits();
            let family = [entry.parent, entry.former_parent, entry.keeper].map(|other| self.name(other));
            self.add((name, "family"), hash((family, entry.kept_in, lens.cone.has_chance.then_some(stream))), DULL);
        }
    }

    fn machine(&mut self, name: u64, machine: MachineId, row: usize) {
        let (world, program) = (self.world, &*self.world.program);
        let (layout, bits) = (program.layout.machines[machine], |column| world.columns[column].values[row].to_bits());
        let (state, is_active) = (BodyId(bits(layout.state) as u32), bits(layout.entered) != 0);
        let body = &program.bodies[state];
        if body.is_state() && (is_active || (self.lens.is_exact && self.lens.has_recall)) {
            let dullness = if program.sources.is_standard(body.span) { library_dullness(&body.name) } else { TELLING };
            self.add((name, machine), hash((state, is_active)), dullness);
        }
        if self.lens.is_exact {
            let whens = body.whens.iter().enumerate().filter(|(_, when)| is_active && self.lens.cone.runs(when.run));
            let whens: Vec<_> = whens.map(|(index, _)| bits(program.layout.bodies[state].whens.plus(index))).collect();
            let history = layout.history.map(|column| self.value(&world.box_columns[column][row], false));
            self.add((name, machine, "memory"), hash((whens, layout.progress.map(bits), history)), DULL);
        }
    }

    fn variable(&mut self, name: u64, id: FieldId, value: &Value) {
        let (program, drifts) = (&*self.world.program, self.lens.cone.drifting.contains(id.index()));
        let (field, body) = (&program.fields[id], &program.bodies[program.fields[id].body]);
        let is_measure =
            matches!(field.ty, Type::Vec2 | Type::Vec3 | Type::Color) || (drifts && field.ty == Type::Number);
        let dullness = if program.sources.is_standard(body.span) { library_dullness(&field.name) } else { TELLING };
        if self.lens.is_exact || !(dullness == DULL && (is_measure || matches!(value, Value::List(_)))) {
            self.add((name, id), self.value(value, drifts), if is_measure { DULL } else { dullness });
        }
    }

    fn property(&mut self, object: ObjectId, id: FieldId, value: &Value) {
        let (entry, name) = (self.world.object(object), self.name(object));
        let value = match value {
            _ if self.lens.is_exact => self.value(value, false),
            Value::Bool(truth) => return self.add((name, id), (*truth).into(), MINOR),
            Value::Vec3(_) if self.lens.scenery.moving.contains(&entry.serial) || entry.given.is_some() => return,
            Value::Vec3(turn) if id == FieldId::ROTATION => {
                hash(turn.to_array().map(|degrees| ((degrees / DEGREES).round() as i64).rem_euclid(8)))
            }
            Value::Vec3(velocity) if id == FieldId::VELOCITY => {
                hash(velocity.to_array().map(|it| it.clamp(-1.0, 1.0) as i8))
            }
            _ => self.value(value, true),
        };
        self.add((name, id), value, DULL);
    }

    fn waiting(&mut self, player: &Player) {
        let (lens, run) = (self.lens, &player.run);
        for pending in run.pending(|handler| lens.cone.runs(handler)) {
            let subject = (self.name(pending.object), pending.handler);
            if lens.is_exact {
                let ends = pending.animation.iter().filter(|it| lens.cone.has(it.1)).flat_map(|(.., ends)| ends);
                let values: Vec<_> = pending.values.iter().chain(ends).map(|value| self.value(value, false)).collect();
                self.add(subject, hash((pending.addresses, values, pending.seconds_left.map(f64::to_bits))), DULL);
            } else if !pending.addresses.is_empty() {
                let is_own =
                    !self.world.program.sources.is_standard(self.world.program.functions[pending.handler].span);
                // The count of a `repeat` may be all that says how far a player has come.
                let counts =
                    pending.values.iter().filter(|it| is_own && matches!(it, Value::Number(n) if n.fract() == 0.0));
                let counts: Vec<_> = counts.map(|count| self.value(count, true)).collect();
                self.add(subject, hash((pending.addresses, counts)), if is_own { TELLING } else { DULL });
            }
        }
        for (object, slot, value) in run.covered_values().filter(|&(_, slot, _)| lens.is_exact && lens.cone.has(slot)) {
            if self.name(object) > 1 {
                self.add((self.name(object), slot, "covered"), self.value(value, false), DULL);
            }
        }
    }

    fn input(&mut self, player: &Player) {
        let lens = self.lens;
        for (control, value, since) in &player.held {
            let ticks = (player.run.ticks - since).min(player.ticks_in(lens.longest_hold) + 2);
            self.add(control, hash((self.value(value, false), lens.is_exact.then_some(ticks))), DULL);
        }
        if lens.is_exact {
            for acting in player.run.actions().filter(|acting| lens.cone.actions.contains(acting.id.index())) {
                let state = (acting.button as u8, acting.value.to_array().map(f64::to_bits));
                self.add((self.name(acting.object), acting.id, "action"), hash(state), DULL);
            }
        }
        if lens.cone.has_saves {
            player.saves.iter().for_each(|slot| self.add("saved", hash(slot.name()), MINOR));
        }
    }

    fn value(&self, value: &Value, drifts: bool) -> u64 {
        let measure =
            |it: f64| if self.lens.is_exact { (it + 0.0).to_bits() } else { (it / METRES).round() as i64 as u64 };
        match value {
            Value::Nothing | Value::Input(_) | Value::Shape(None) => 0,
            Value::Number(number) => self.number(*number, drifts),
            Value::Bool(truth) => (*truth).into(),
            Value::Vec2(vector) => hash(vector.to_array().map(measure)),
            Value::Vec3(vector) => hash(vector.to_array().map(measure)),
            Value::Color(color) => hash(color.map(measure)),
            Value::Enum(_, index) => (*index).into(),
            Value::Object(object) => self.name(*object),
            Value::Text(text) => hash(text),
            Value::Shape(Some(shape)) => hash(shape.bounds().size().to_array().map(measure)),
            Value::List(items) | Value::Record(_, items) => {
                items.iter().fold(1, |all, item| scramble(scramble(all) ^ self.value(item, drifts)))
            }
        }
    }

    /// Roughly, one that drifts is known by its order of size, unless it is small and whole.
    fn number(&self, number: f64, drifts: bool) -> u64 {
        const SMALL: f64 = 16.0;
        let is_rounded = drifts && !self.lens.is_exact && !(number.fract() == 0.0 && number.abs() <= SMALL);
        scramble(if is_rounded {
            hash((number < 0.0, libm::ilogb(number.abs().max(0.5))))
        } else {
            (number + 0.0).to_bits()
        })
    }
}

fn library_dullness(name: &str) -> u8 {
    if name.starts_with('_') { DULL } else { MINOR }
}
