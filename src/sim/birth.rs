//! Making objects, and computing starting values, each when it is first needed.
//!
//! First all the objects are made, with their values noted as pending. Then those are computed in order; one that
//! reads another which is still pending has that computed first.

use rustc_hash::FxHashMap;

use super::activity::Stay;
use super::fault::{self, MAX_CALLS, MAX_STEPS};
use super::interpret::object_at;
use super::stack::Frame;
use super::{Run, with_room};
use crate::builtins::{LIBRARY, Receiver, stored_by, write_slot};
use crate::diagnostic::Message;
use crate::program::code::{BoxOp, Op, Shortcut};
use crate::program::{
    BodyId, BuiltinId, ClassId, Declared, FieldId, FunctionId, ObjectId, PartId, Program, Setting, Slot, Value,
};
use crate::world::{AT_REST, MAX_OBJECTS, Object, World};

/// What a round of a `for` that declares objects counts as, in steps.
const A_ROUND: i64 = 10;

#[derive(Clone, Default)]
pub(super) struct Births {
    pending: FxHashMap<(ObjectId, FieldId), Pending>,
    /// What is still to be computed, in order.
    order: Vec<(ObjectId, Setting)>,
    /// How many values are being computed, each for the one before.
    depth: usize,
    /// How many objects one of a class is sure to come to, with all that it declares.
    sizes: FxHashMap<ClassId, usize>,
}

#[derive(Clone, Copy)]
enum Pending {
    Value(FunctionId),
    /// A named object of that body, which a `for`'s list may need before its turn.
    Child(ClassId, BodyId),
    Computing,
}

impl Births {
    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn mark(&self) -> usize {
        self.order.len()
    }

    /// The fewest objects that these make. A `for` may make none.
    fn fewest(&mut self, program: &Program, declared: &[Declared]) -> usize {
        declared.iter().fold(0, |sum: usize, declared| match *declared {
            Declared::Object { class, .. } => sum.saturating_add(self.size(program, class)),
            Declared::Each { .. } => sum,
        })
    }

    fn size(&mut self, program: &Program, class: ClassId) -> usize {
        if let Some(&size) = self.sizes.get(&class) {
            return size;
        }
        let size = program.classes[class].parts.iter().fold(1, |sum: usize, &part| {
            sum.saturating_add(with_room(|| self.fewest(program, &program.bodies[program.parts[part].root].objects)))
        });
        self.sizes.insert(class, size);
        size
    }

    /// The pending value that an instruction is about to read, if any.
    pub fn needed_by(&self, world: &World, op: &Op, frame: &Frame, regs: &[f64]) -> Option<(ObjectId, FieldId)> {
        let layout = &world.program.layout;
        let (at, field) = match *op {
            Op::Load { at, column, .. } => (at, layout.columns[column].field),
            Op::LoadItem { at, column, .. } => (at, layout.box_columns[column].field),
            Op::Boxed(ref op) if let BoxOp::Load { at, column, .. } = **op => (at, layout.box_columns[column].field),
            _ => return None,
        };
        Some((object_at(at, frame, regs), field?)).filter(|key| self.pending.contains_key(key))
    }
}

impl Run {
    /// Gives a new object its children and its values, of which those given are the strongest.
    pub(super) fn give_birth(&mut self, program: &Program, object: ObjectId, given: Vec<(Slot, Value)>) {
        let mark = self.births.mark();
        let (stored, computed): (Vec<_>, Vec<_>) =
            given.into_iter().partition(|(slot, _)| matches!(slot, Slot::Field(_)));
        for &setting in &program.classes[self.world.object(object).class].settings {
            if !is_overruled(self.world.object(object), setting.slot) {
                self.plan(program, object, setting);
            }
        }
        for (slot, value) in stored {
            self.write_setting(program, object, slot, value, None);
        }
        self.make_children(program, object);
        self.compute_all(program, mark);
        for (slot, value) in computed {
            self.write_setting(program, object, slot, value, None);
        }
    }

    /// Gives a state its variables and its objects.
    pub(super) fn furnish(&mut self, program: &Program, stay: Stay) {
        let (mark, body) = (self.births.mark(), &program.bodies[stay.body]);
        body.variables.iter().for_each(|&setting| self.plan(program, stay.object, setting));
        self.make_declared(program, stay.object, stay.body, &body.objects, None);
        self.compute_all(program, mark);
        self.clock.needs_framing |= stay.object == ObjectId::SCENE && !body.objects.is_empty();
    }

    pub(super) fn plan(&mut self, program: &Program, object: ObjectId, setting: Setting) {
        match (setting.slot, &program.functions[setting.value].shortcut) {
            (Slot::Field(field), _) if object == ObjectId::SCENE && self.recall_stored(program, field) => return,
            (Slot::Field(field), Shortcut::Constant(value)) => return self.world.set(object, field, value.clone()),
            (Slot::Field(field), _) => drop(self.births.pending.insert((object, field), Pending::Value(setting.value))),
            (Slot::Computed(_), _) => {}
        }
        self.births.order.push((object, setting));
    }

    fn make_children(&mut self, program: &Program, object: ObjectId) {
        for &part in &program.classes[self.world.object(object).class].parts {
            let root = program.parts[part].root;
            self.make_declared(program, object, root, &program.bodies[root].objects, None);
        }
    }

    /// Makes objects that a body declares, but for the nameless ones that are there already.
    pub(super) fn make_declared(
        &mut self,
        program: &Program,
        keeper: ObjectId,
        body: BodyId,
        declared: &[Declared],
        is_there: Option<IsThere>,
    ) {
        if declared.is_empty() {
            return;
        }
        for object in declared {
            if let Declared::Object { class, field: Some(field) } = *object {
                self.births.pending.insert((keeper, field), Pending::Child(class, body));
            }
        }
        let mut maker = Maker { keeper, body, is_there, items: Vec::new(), steps: MAX_STEPS };
        with_room(|| self.make_each(program, declared, &mut maker));
    }

    /// False once there is no room for more.
    fn make_each(&mut self, program: &Program, declared: &[Declared], maker: &mut Maker) -> bool {
        declared.iter().all(|declared| match *declared {
            Declared::Object { field: Some(field), .. } => self.compute(program, maker.keeper, field).is_ok(),
            Declared::Object { class, field: None } => {
                let birth = Birth { class, items: &maker.items };
                maker.is_there.as_mut().is_some_and(|is_there| is_there(self, birth))
                    || self.make(program, birth, maker.keeper, maker.body, None)
            }
            Declared::Each { list, ref inside } => {
                let span = program.functions[list].span;
                let list = self.value(program, list, maker.keeper, &maker.items).unwrap_or_default();
                // After an edit, they may all be there already.
                let room = if maker.is_there.is_some() { MAX_OBJECTS } else { self.world.room_for_objects() };
                let is_too_many = self.births.fewest(program, inside).saturating_mul(list.items().len()) > room;
                maker.steps -= A_ROUND * list.items().len() as i64;
                if is_too_many || maker.steps < 0 {
                    let message = if is_too_many { Message::new("limit_objects") } else { *fault::runaway() };
                    self.fault(span, maker.keeper, message);
                    return false;
                }
                list.items().iter().all(|item| {
                    maker.items.push(item.clone());
                    let has_room = self.make_each(program, inside, maker);
                    maker.items.pop();
                    has_room
                })
            }
        })
    }

    fn make(
        &mut self,
        program: &Program,
        birth: Birth,
        keeper: ObjectId,
        body: BodyId,
        field: Option<FieldId>,
    ) -> bool {
        let class = &program.classes[birth.class];
        let fits = self.births.size(program, birth.class) <= self.world.room_for_objects();
        let Some(object) = fits.then(|| self.world.create(birth.class, keeper, body)).flatten() else {
            self.fault(class.span, keeper, Message::new("limit_objects"));
            return false;
        };
        if let Some(part) = ClassId::TRACKED.iter().position(|&tracked| tracked == birth.class) {
            self.world.set(object, FieldId::POSITION, Value::Vec3(AT_REST[part]));
        }
        field.into_iter().for_each(|field| self.world.set(keeper, field, Value::Object(object)));
        class
            .loop_fields
            .iter()
            .zip(birth.items)
            .for_each(|(&field, item)| self.world.set(object, field, item.clone()));
        for &setting in &class.settings {
            match setting.slot {
                // It can't be needed too soon, and a million pending values take much memory.
                Slot::Field(field) if program.functions[setting.value].is_standalone => {
                    let value = self.value(program, setting.value, object, &[]);
                    value.into_iter().for_each(|value| self.world.set(object, field, value));
                }
                _ => self.plan(program, object, setting),
            }
        }
        self.make_children(program, object);
        true
    }

    /// Computes all that was planned since the mark. Properties such as `facing` come last, since they read the rest.
    pub(super) fn compute_all(&mut self, program: &Program, mark: usize) {
        for is_late in [false, true] {
            let mut index = mark;
            while let Some(&(object, setting)) = self.births.order.get(index) {
                index += 1;
                match setting.slot {
                    // What faults has been reported, and stays blank.
                    Slot::Field(field) if !is_late => drop(self.compute(program, object, field)),
                    Slot::Computed(_) if is_late => {
                        if let Some(value) = self.value(program, setting.value, object, &[]) {
                            self.write_setting(program, object, setting.slot, value, Some(setting.value));
                        }
                    }
                    _ => {}
                }
            }
        }
        self.births.order.truncate(mark);
        if !self.world.rows[PartId::CAMERA].objects.is_empty() {
            self.choose_camera();
        }
    }

    /// Computes a field's starting value, if that is still pending.
    pub(super) fn compute(&mut self, program: &Program, object: ObjectId, field: FieldId) -> Result<(), Message> {
        let name = || &program.fields[field].name;
        let function = match self.births.pending.get(&(object, field)).copied() {
            None => return Ok(()),
            Some(Pending::Computing) => return Err(Message::new("circular_running").arg("name", name())),
            Some(Pending::Child(class, body)) => {
                self.births.pending.remove(&(object, field));
                self.make(program, Birth { class, items: &[] }, object, body, Some(field));
                return Ok(());
            }
            Some(Pending::Value(function)) => function,
        };
        if self.births.depth >= MAX_CALLS {
            self.births.pending.remove(&(object, field));
            let message = Message::new("recursion_values").arg("name", name()).arg("limit", MAX_CALLS);
            self.fault(program.functions[function].span, object, message);
            return Ok(());
        }
        self.births.pending.insert((object, field), Pending::Computing);
        self.births.depth += 1;
        let value = with_room(|| self.value(program, function, object, &[]));
        self.births.depth -= 1;
        self.births.pending.remove(&(object, field));
        value.into_iter().for_each(|value| self.world.set(object, field, value));
        Ok(())
    }

    /// Computes the places of the objects that a built-in is about to look at.
    pub(super) fn compute_places(
        &mut self,
        program: &Program,
        builtin: BuiltinId,
        this: ObjectId,
        arguments: &[ObjectId],
    ) {
        // These look at no place, so a place may be made from them.
        if matches!(LIBRARY[builtin].signature.name, "parent" | "name" | "is_within") {
            return;
        }
        let receiver = (LIBRARY[builtin].signature.receiver != Receiver::Nothing).then_some(&this);
        let objects: Vec<_> = arguments.iter().chain(receiver).flat_map(|&object| self.world.upward(object)).collect();
        let place = [FieldId::POSITION, FieldId::ROTATION, FieldId::SCALE];
        let mut needed: Vec<_> = objects.into_iter().flat_map(|object| place.map(|field| (object, field))).collect();
        if LIBRARY[builtin].signature.name == "bounds" {
            let fields = || place.into_iter().chain([FieldId::SHAPE, FieldId::VISIBLE]);
            needed.extend(self.world.descendants(this).flat_map(|object| fields().map(move |field| (object, field))));
        }
        for (object, field) in needed {
            // One that is being computed is read as it stands: `position: forward * 2` is no cycle.
            let _ = self.compute(program, object, field);
        }
    }

    /// Reports a fault at `source`, or else at the running instruction.
    pub(super) fn write_setting(
        &mut self,
        program: &Program,
        object: ObjectId,
        slot: Slot,
        value: Value,
        source: Option<FunctionId>,
    ) {
        if let Err(message) = write_slot(&mut self.world, object, slot, value) {
            self.fault(
                source.map_or_else(|| self.span(program), |source| program.functions[source].span),
                object,
                message,
            );
        }
    }

    pub(super) fn choose_camera(&mut self) {
        let camera = self.world.camera().unwrap_or(ObjectId::NONE);
        self.world.set(ObjectId::SCENE, FieldId::CAMERA, Value::Object(camera));
    }
}

/// One object that a declaration calls for.
#[derive(Clone, Copy)]
pub(super) struct Birth<'a> {
    pub class: ClassId,
    /// The variables of the `for`s around it.
    pub items: &'a [Value],
}

type IsThere<'a> = &'a mut dyn FnMut(&Run, Birth) -> bool;

struct Maker<'a> {
    keeper: ObjectId,
    body: BodyId,
    is_there: Option<IsThere<'a>>,
    items: Vec<Value>,
    /// What is left for its `for`s, which may go round and round without making anything.
    steps: i64,
}

/// Whether an object's `spawn` gave something that its kind's setting of this slot would undo.
pub(super) fn is_overruled(object: &Object, slot: Slot) -> bool {
    object.given().iter().any(|&given| given == slot || Some(given) == stored_by(slot).map(Slot::Field))
}
