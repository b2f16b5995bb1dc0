//! Playing a run from outside, just as a test would, and seeing what it is waiting for.

use ecow::EcoString;

use super::Run;
use super::timers::FLICKS_A_SECOND;
use super::waits::{Signal, Wait, Waiting};
use crate::builtins::{Call, Code, LIBRARY, Outcome, Work};
use crate::input::DeviceSet;
use crate::program::{BodyId, EventId, FunctionId, ObjectId, PartId, Program, Slot, Source, Value};
use crate::source::Span;

/// A button, slider, toggle or field that can be worked just now.
pub struct Offered {
    pub span: Span,
    pub text: EcoString,
    /// Among those with the same text, if there are several.
    pub index: Option<usize>,
    /// Nothing for a button.
    pub value: Value,
    pub range: Option<(f64, f64)>,
}

/// A timer that is running, or a block that waits.
pub struct Pending {
    pub object: ObjectId,
    pub handler: FunctionId,
    /// Where each frame of a block stands.
    pub addresses: Vec<(FunctionId, u32)>,
    /// Whose code each frame runs.
    pub selves: Vec<ObjectId>,
    /// Its locals, and all else that decides how it goes on.
    pub values: Vec<Value>,
    /// If it is known when it goes on.
    pub seconds_left: Option<f64>,
    /// What it animates, from which value and to which.
    pub animation: Option<(ObjectId, Slot, [Value; 2])>,
    pub awaits: Option<(EventId, Source<ObjectId>)>,
}

impl Run {
    /// Begins one of a test's actions, and gives how many ticks it takes. Nothing if a test would fail here.
    pub fn begin_action(&mut self, name: &str, arguments: &[Value]) -> Option<u64> {
        let builtin = LIBRARY.values().rev().find(|builtin| builtin.signature.name == name)?;
        let Code::Native(native) = builtin.code else { return None };
        let (program, mut arguments) = (self.world.program.clone(), arguments.to_vec());
        arguments.resize(builtin.signature.parameters.len(), Value::Nothing);
        let (this, body) = (ObjectId::SCENE, program.parts[PartId::SCENE].root);
        let mut call = Call { world: &mut self.world, this, runner: this, body, arguments: &mut arguments, items: 0 };
        let Ok(Outcome::Request(request)) = native(&mut call) else { return None };
        self.do_as_player(&program, request).ok()
    }

    /// What a test does after each of its statements.
    pub fn end_action(&mut self) {
        self.queue.sent = 0;
        self.react(&self.world.program.clone());
    }

    /// The value of a condition or a reference. A fault in it gives nothing, and leaves no trace.
    pub fn peek(&mut self, function: FunctionId, object: ObjectId) -> Option<Value> {
        let (effects, reported) = (self.world.effects.len(), self.faults.reported.clone());
        let value = self.value(&self.world.program.clone(), function, object, &[]);
        self.world.effects.truncate(effects);
        self.faults.reported = reported;
        value
    }

    /// Looking may report a fault, as drawing the interface would.
    pub fn offered(&mut self) -> Vec<Offered> {
        let mut widgets = self.widgets(&self.world.program.clone());
        widgets.retain(|widget| widget.block.is_some());
        let key = |widget: &super::ui::Widget| {
            (widget.name() == "button", EcoString::from(widget.texts().next().map_or("", Value::as_text)))
        };
        let (mut twins, mut offered) = (rustc_hash::FxHashMap::<_, Vec<usize>>::default(), Vec::new());
        widgets.iter().enumerate().for_each(|(place, widget)| twins.entry(key(widget)).or_default().push(place));
        for (place, widget) in widgets.iter().enumerate() {
            if widget.argument("enabled").is_none_or(Value::as_bool) {
                let (key, number) = (key(widget), |name| widget.argument(name).map(Value::as_number));
                let index = twins[&key].binary_search(&place).ok().filter(|_| twins[&key].len() > 1);
                let value = widget.argument("variable").cloned().unwrap_or_default();
                let range = number("from").zip(number("to"));
                offered.push(Offered { span: widget.span, text: key.1, index, value, range });
            }
        }
        offered
    }

    /// The timers and blocks of the wanted handlers, in no order.
    pub fn pending(&self, is_wanted: impl Fn(FunctionId) -> bool) -> Vec<Pending> {
        let program = &*self.world.program;
        let (mut pending, mut places) = (Vec::new(), rustc_hash::FxHashMap::default());
        for (id, waiting) in self.waits.ids().filter_map(|id| Some((id, self.waits.get(id)?))) {
            if waiting.frames.iter().any(|frame| is_wanted(frame.function)) && self.is_waiting(program, id) {
                places.insert(id, pending.len());
                pending.push(waiting_block(program, waiting));
            }
        }
        for (id, task) in &self.waits.tasks {
            let Some(block) = places.get(id).map(|&place| &mut pending[place]) else { continue };
            block.values.push(Value::Object(task.object));
            match &task.work {
                Work::Animate { slot, from, to, elapsed, seconds, .. } => {
                    block.values.push(Value::Number(*seconds));
                    block.animation = Some((task.object, *slot, [from.clone(), to.clone()]));
                    block.seconds_left = Some(seconds - elapsed);
                }
                Work::Move { place, speed } | Work::Turn { place, speed } => {
                    block.values.extend([place.clone(), Value::Number(*speed)]);
                }
                // How far these have come is kept elsewhere, so no two of their ticks count as the same.
                _ => block.values.push(Value::Number(self.ticks as f64)),
            }
        }
        for timer in self.timers.all(self.clock.now).filter(|&timer| self.is_pending(program, timer)) {
            let seconds_left = Some(timer.due as f64 / FLICKS_A_SECOND);
            if timer.object == ObjectId::NONE {
                places.get(&timer.wait()).into_iter().for_each(|&place| pending[place].seconds_left = seconds_left);
            } else if let Some(handler) =
                Some(program.layout.timers[timer.index as usize].1.run).filter(|&it| is_wanted(it))
            {
                let (object, values) = (timer.object, vec![Value::Number(timer.length as f64)]);
                pending.push(Pending {
                    object,
                    handler,
                    addresses: Vec::new(),
                    selves: Vec::new(),
                    values,
                    seconds_left,
                    animation: None,
                    awaits: None,
                });
            }
        }
        pending
    }

    /// The values that come back when the states which have set them are left, in no order.
    pub fn covered_values(&self) -> impl Iterator<Item = (ObjectId, Slot, &Value)> {
        self.overrides.iter().flat_map(|(&(object, slot), stack)| {
            let earlier = stack.layers.iter().rev().skip(1).map(|layer| &layer.value);
            earlier.chain([&stack.base]).map(move |value| (object, slot, value))
        })
    }

    pub fn objects_in(&self, body: BodyId) -> impl Iterator<Item = ObjectId> {
        self.world.all(self.world.program.bodies[body].part).filter(move |&object| self.is_in(object, body))
    }

    pub fn devices(&self, object: ObjectId) -> DeviceSet {
        self.devices_of(object)
    }
}

fn waiting_block(program: &Program, waiting: &Waiting) -> Pending {
    let mut values = Vec::new();
    for frame in &waiting.frames {
        values.push(Value::Object(frame.this));
        let rests = program.functions[frame.function].rests.iter().filter(|rest| rest.address == frame.address);
        values.extend(rests.flat_map(|rest| &rest.locals).map(|(ty, home)| match ty.flat() {
            Some(flat) => Value::from_words(flat, &waiting.words[frame.words as usize + usize::from(*home)..]),
            None => waiting.boxes[frame.boxes as usize + usize::from(*home)].clone(),
        }));
    }
    let mut awaits = None;
    match waiting.wait {
        Wait::Signal(Signal::Event(event, object), _) => {
            values.push(Value::Object(object));
            awaits = Some((event, Source::Object(object)));
        }
        Wait::Signal(Signal::Any(event, part), _) => awaits = Some((event, Source::Part(part))),
        Wait::Branches { left, .. } => values.push(Value::Number(left as f64)),
        _ => {}
    }
    let addresses = waiting.frames.iter().map(|frame| (frame.function, frame.address)).collect();
    let (object, handler) = (waiting.block.stay.object, waiting.frames[0].function);
    let selves = waiting.frames.iter().map(|frame| frame.this).collect();
    Pending { object, handler, addresses, selves, values, seconds_left: None, animation: None, awaits }
}
