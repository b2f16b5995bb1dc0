//! What one instruction changes of the scene, and what it reads of it.

use super::Growth;
use super::registers::{origin, target};
use crate::builtins::{Builtin, LIBRARY, Role};
use crate::input::Control;
use crate::program::code::{Act, At, BoxOp, Function, Input, ListEdit, Op, Reading, Root};
use crate::program::{Binary, FieldId, FunctionId, Id, PartId, Program, Slot, Type, Unary, Value};

/// The actions that nothing in a scene can notice, but for the time that they take.
const UNNOTICED: [&str; 7] = ["print", "log", "beep", "sound", "music", "narrate", "rumble"];
/// The built-ins that tell of what no list of moves covers, or that keep a memory which no place holds.
const FREEHAND: [&str; 12] = [
    "pointer",
    "rig",
    "head",
    "left_hand",
    "right_hand",
    "tracked_hands",
    "detail",
    "prompt",
    "rebind",
    "press",
    "tap",
    "push",
];
/// The topics of those that read or change where things are.
const SPATIAL: [&str; 5] = ["Places and motion", "Rays, bounds and detail", "The camera", "Models", "Physics"];
/// Those that may meet any object.
const SEARCHING: [&str; 6] = ["raycast", "touching", "grounded", "bounds", "children", "parent"];

impl Growth<'_> {
    pub(super) fn changes_cone(&self, function: &Function, address: usize) -> bool {
        let (program, op) = (self.program, &function.ops[address]);
        let part = |at| part_at(program, function, address, at);
        if let Some((slot, at)) = written(program, op) {
            return self.counts(slot, || part(at));
        }
        match op {
            Op::Send { event, .. } => self.events.contains(event.index()),
            Op::Call { function, .. } => self.cone.acting.contains(function.index()),
            Op::Go(route) => {
                let route = &program.layout.routes[*route];
                let mut machines = route.path.iter().map(|&state| program.bodies[state].machine).chain(route.back);
                machines.any(|machine| self.cone.machines.contains(machine.index()))
            }
            Op::Act(act) => match **act {
                Act::Broadcast { event, .. } => self.events.contains(event.index()),
                Act::Spawn { class, .. } => self.cone.classes.contains(class.index()),
                Act::Destroy { object } => self.overlaps(part(At::Object(object))),
                Act::Plugin { .. } => true,
                Act::Native { builtin, at, .. } => {
                    let builtin = &LIBRARY[builtin];
                    match builtin.signature.name {
                        name if builtin.role != Role::Action || UNNOTICED.contains(&name) => false,
                        "save" => self.cone.has_saves,
                        "attach" | "detach" => self.overlaps(part(at)),
                        _ if SPATIAL.contains(&builtin.topic) => self.cone.has_space,
                        _ => true,
                    }
                }
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether it matters what is written to a slot of the objects with a part.
    pub(super) fn counts(&self, slot: Slot, part: impl Fn() -> PartId) -> bool {
        match slot {
            Slot::Field(field) => self.cone.fields.contains(field.index()) && self.overlaps(part()),
            Slot::Computed(builtin) => {
                (self.cone.has_space || LIBRARY[builtin].signature.name == "parent") && self.overlaps(part())
            }
        }
    }

    /// Whether it decides something, or faults on some values.
    pub(super) fn may_go_wrong(&self, function: &Function, address: usize) -> bool {
        match &function.ops[address] {
            Op::Go(_) | Op::Item { .. } | Op::LoadItem { .. } | Op::SetItem { .. } => true,
            Op::Load { at: At::Object(_), column, .. } => self.program.layout.columns[*column].part != PartId::OBJECT,
            Op::Binary { operation, .. } => matches!(operation, Binary::Divide | Binary::Remainder),
            Op::Unary { operation, .. } => matches!(operation, Unary::Sqrt),
            Op::Boxed(op) => match &**op {
                BoxOp::Item { .. } => true,
                BoxOp::Change(change) => {
                    !change.path.is_empty() || matches!(change.edit, Some(ListEdit::Insert | ListEdit::RemoveAt))
                }
                _ => false,
            },
            Op::Act(act) => matches!(**act, Act::Widget { block: Some(_), .. } | Act::Destroy { .. }),
            Op::Jump { .. } | Op::Loop { .. } => false,
            op => target(op).is_some(),
        }
    }

    pub(super) fn takes_time(&self, op: &Op) -> bool {
        match op {
            Op::Call { function, .. } => !self.program.functions[*function].rests.is_empty(),
            Op::Act(act) => match **act {
                Act::Native { builtin, .. } => LIBRARY[builtin].takes_time,
                Act::Wait { .. } | Act::Until | Act::Animate { .. } | Act::Fork { .. } => true,
                Act::WaitForEvent { .. } | Act::WaitForAny { .. } | Act::WaitForEdge { .. } => true,
                _ => false,
            },
            _ => false,
        }
    }

    /// Takes in what a needed instruction reads.
    pub(super) fn depend_on(&mut self, id: FunctionId, address: usize) {
        let (program, function) = (self.program, &self.program.functions[id]);
        let (op, is_own) = (&function.ops[address], !program.sources.is_standard(function.span));
        let part = |at| part_at(program, function, address, at);
        if let Some((field, at)) = read(program, op) {
            self.field(field);
            if [FieldId::POSITION, FieldId::ROTATION, FieldId::VELOCITY].contains(&field) {
                self.space(part(at));
            } else if program.bodies[program.fields[field].body].part == PartId::OBJECT {
                self.part(part(at));
            } else if FieldId::TRACKED.contains(&field) {
                self.cone.freehand.insert(id.index());
            }
        }
        match op {
            Op::Random { .. } => self.cone.has_chance = true,
            Op::InState { state, .. } => self.body(*state),
            Op::HasPart { part, .. } => self.part(*part),
            Op::Const { value: number, .. }
            | Op::BinaryConst { b: number, .. }
            | Op::JumpIfEqualConst { b: number, .. }
            | Op::JumpIfLessConst { b: number, .. }
            | Op::JumpIfGreaterConst { b: number, .. }
                if is_own =>
            {
                self.note(&Value::Number(*number))
            }
            Op::Boxed(op) => match &**op {
                BoxOp::Const { value, .. } if is_own => self.note(value),
                _ => {}
            },
            Op::Act(act) => match **act {
                Act::Native { builtin, at, arguments, .. } => {
                    let first = usize::from(function.words) + usize::from(arguments);
                    self.depend_on_builtin(id, &LIBRARY[builtin], part(at), kind_in(program, function, address, first));
                }
                Act::Plugin { .. } => self.cone.freehand.insert(id.index()),
                Act::SetProperty { at, .. } if self.cone.has_space => self.space(part(at)),
                Act::Read { input, reading, .. } => {
                    self.input(input);
                    self.cone.has_holding |= reading != Reading::Pressed;
                    let is_plug = matches!(input, Input::Control(control) if control.name() == "connected");
                    if is_plug || matches!(reading, Reading::Number | Reading::Vec2) {
                        self.cone.freehand.insert(id.index());
                    }
                }
                Act::WaitForEdge { input, .. } => {
                    self.input(input);
                    self.cone.has_holding = true;
                }
                Act::WaitForEvent { event, of, .. } => self.await_event(id, event, part(of)),
                Act::WaitForAny { event, part, .. } => self.await_event(id, event, part),
                Act::Widget { block: Some(_), .. } => drop(self.cone.widgets.insert(function.spans[address])),
                _ => {}
            },
            _ => {}
        }
    }

    fn depend_on_builtin(&mut self, id: FunctionId, builtin: &Builtin, receiver: PartId, kind: PartId) {
        let name = builtin.signature.name;
        self.cone.has_chance |= builtin.uses_chance;
        self.cone.has_saves |= name == "has_save";
        if FREEHAND.contains(&name) {
            return self.cone.freehand.insert(id.index());
        }
        if matches!(name, "all" | "nearest") {
            self.part(kind);
        }
        if SEARCHING.contains(&name) {
            self.part(PartId::OBJECT);
        }
        let is_by_family = matches!(name, "attach" | "detach" | "parent" | "is_within" | "children");
        if name == "nearest" || (SPATIAL.contains(&builtin.topic) && !is_by_family) {
            self.space(receiver);
        }
    }

    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Control(control) => self.control(control),
            Input::Action(_, action) => {
                self.cone.actions.insert(action.index());
                self.body(self.program.actions[action].body);
            }
        }
    }

    fn control(&mut self, control: Control) {
        if !self.cone.controls.contains(&control) {
            self.cone.controls.push(control);
        }
    }

    fn note(&mut self, constant: &Value) {
        const MOST: usize = 64;
        let Self { cone, .. } = self;
        match constant {
            Value::Number(it) if cone.numbers.len() < MOST && !cone.numbers.contains(it) => cone.numbers.push(*it),
            Value::Text(it) if cone.texts.len() < MOST && !cone.texts.contains(it) => cone.texts.push(it.clone()),
            _ => constant.items().iter().take(MOST).for_each(|item| self.note(item)),
        }
    }
}

/// The slot that an instruction writes, and whose it is.
pub fn written(program: &Program, op: &Op) -> Option<(Slot, At)> {
    let layout = &program.layout;
    let (field, at) = match op {
        Op::Store { at, column, .. } | Op::Increase { at, column, .. } => (layout.columns[*column].field, *at),
        Op::Boxed(op) => match &**op {
            BoxOp::Store { at, column, .. } => (layout.box_columns[*column].field, *at),
            BoxOp::Change(change) => match change.root {
                Root::Field(at, column) => (layout.box_columns[column].field, at),
                Root::Local(_) => return None,
            },
            _ => return None,
        },
        Op::Act(act) => match **act {
            Act::Animate { at, slot, .. } => return Some((slot, at)),
            Act::SetProperty { builtin, at, .. } => match LIBRARY[builtin].setter.and_then(|setter| setter.stores) {
                None => return Some((Slot::Computed(builtin), at)),
                stored => (stored, at),
            },
            _ => return None,
        },
        _ => return None,
    };
    Some((Slot::Field(field?), at))
}

/// A change of a list counts too, since whether it faults depends on the list.
fn read(program: &Program, op: &Op) -> Option<(FieldId, At)> {
    let (column, at) = match op {
        Op::Load { at, column, .. } => return Some((program.layout.columns[*column].field?, *at)),
        Op::LoadItem { at, column, .. } => (*column, *at),
        Op::Boxed(op) => match &**op {
            BoxOp::Load { at, column, .. } => (*column, *at),
            BoxOp::Change(change) => {
                if let Root::Field(at, column) = change.root {
                    (column, at)
                } else {
                    return None;
                }
            }
            _ => return None,
        },
        _ => return None,
    };
    Some((program.layout.box_columns[column].field?, at))
}

/// A part that the object which an instruction means is sure to have.
fn part_at(program: &Program, function: &Function, address: usize, at: At) -> PartId {
    let register = match at {
        At::Scene => return PartId::SCENE,
        At::Own | At::Base | At::Part => return function.part,
        At::Object(register) => register,
    };
    match origin(program, function, address, register.into()).map(|origin| &function.ops[origin]) {
        Some(Op::This { .. }) => function.part,
        Some(op @ Op::Load { .. }) => match read(program, op).map(|(field, _)| &program.fields[field].ty) {
            Some(Type::Object(part)) => *part,
            _ => PartId::OBJECT,
        },
        _ => PartId::OBJECT,
    }
}

/// The kind that a box names, as in `all(Coin)`.
fn kind_in(program: &Program, function: &Function, address: usize, register: usize) -> PartId {
    let Some(origin_at) = origin(program, function, address, register) else { return PartId::OBJECT };
    let number = match &function.ops[origin_at] {
        Op::Const { value, .. } => Some(*value),
        Op::Boxed(op) => match **op {
            BoxOp::Const { value: Value::Number(number), .. } => Some(number),
            BoxOp::Pack { from, .. } => return kind_in(program, function, origin_at, from.into()),
            _ => None,
        },
        _ => None,
    };
    number.map_or(PartId::OBJECT, |number| PartId(number as u32))
}
