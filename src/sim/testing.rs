//! Running a `test` block, and what it can do as a player would.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::act::Acted;
use super::activity::Stay;
use super::block::{Block, Halt};
use super::rebind::Rebind;
use super::ui::Widget;
use super::waits::{Wait, WaitId};
use super::{Run, fault};
use crate::builtins::Request;
use crate::diagnostic::{Argument, Diagnostic, Message, Severity};
use crate::input::InputEvent;
use crate::program::code::Act;
use crate::program::{EventId, FieldId, FunctionId, InputRef, ObjectId, PartId, Program, Value};
use crate::source::Span;
use crate::world::Aim;

/// A test that has let the scene react this often with no time passing has run away.
const MAX_REACTIONS: u32 = 2_000_000;

#[derive(Clone, Default)]
pub(super) struct Test {
    pub is_running: bool,
    /// The test's blocks that wait, each with the tick on which it goes on.
    waiting: VecDeque<(u64, WaitId)>,
    /// What the test has done as a player, each with the tick on which it happens.
    script: Vec<(u64, Deed)>,
    /// What the `expect` that is being checked has seen.
    notes: Vec<Note>,
    /// The statement that it last waited in, or paused after.
    pub place: Option<Span>,
}

#[derive(Clone)]
enum Deed {
    Pointer(EventId, ObjectId),
    Widget(Box<Widget>, Option<Value>),
}

#[derive(Clone)]
struct Note {
    span: Span,
    value: Value,
    /// Whether it is the object's states that matter.
    states: bool,
}

impl Test {
    /// Goes on in another scene, where its blocks have these ids. The old scene's widgets are gone.
    pub fn carry_over(&mut self, ids: &FxHashMap<WaitId, WaitId>, kept: impl Fn(ObjectId) -> ObjectId) {
        self.waiting = self.waiting.iter().filter_map(|(tick, id)| Some((*tick, *ids.get(id)?))).collect();
        self.script.retain(|(_, deed)| matches!(deed, Deed::Pointer(_, object) if kept(*object) == *object));
    }
}

impl Run {
    /// Runs a test up to its first wait. Ticks take it on from there.
    pub fn start_test(&mut self, test: FunctionId) {
        let program = &*self.world.program.clone();
        let stay = Stay { object: ObjectId::SCENE, body: program.parts[PartId::SCENE].root, moment: self.moment };
        self.test.is_running = true;
        self.run_block(program, test, Block { is_test: true, is_main: true, ..Block::new(stay) }, 0, |_, _| {});
        self.continue_test(program);
    }

    pub fn is_testing(&self) -> bool {
        self.test.is_running
    }

    /// The statement that the test is waiting in, or last ran.
    pub fn test_place(&self) -> Option<Span> {
        self.test.place
    }

    pub(super) fn continue_test(&mut self, program: &Program) {
        let mut reactions = 0;
        while self.test.is_running
            && let Some(index) = self.test.waiting.iter().position(|(tick, _)| *tick <= self.ticks)
        {
            self.queue.sent = 0;
            self.react(program);
            reactions += 1;
            if reactions > MAX_REACTIONS {
                self.test.is_running = false;
                return self.fault(self.test.place.unwrap_or_default(), ObjectId::SCENE, *fault::runaway());
            }
            self.test.waiting.remove(index).into_iter().for_each(|(_, id)| self.wake(program, id));
        }
    }

    pub(super) fn take_test_input(&mut self, program: &Program) {
        if self.test.script.is_empty() {
            return;
        }
        let ticks = self.ticks;
        for (_, deed) in self.test.script.extract_if(.., |(tick, _)| *tick <= ticks).collect::<Vec<_>>() {
            match deed {
                Deed::Pointer(event, object) if self.world.exists(object) => {
                    self.world.view.pointer = Aim::At(object);
                    let point = [Value::Vec3(self.world.world_position(object))];
                    self.announce(program, event, object, &point[..program.events[event].parameters.len()]);
                }
                Deed::Pointer(..) => {}
                Deed::Widget(widget, value) => self.work_widget(program, *widget, value),
            }
        }
    }

    pub(super) fn act_in_test(&mut self, program: &Program, act: &Act, block: &Block, floor: usize) -> Acted {
        let (span, tick_rate) = (self.span(program), self.tick_rate());
        let (words, boxes) = self.stack.registers();
        match *act {
            Act::Ticks { seconds } => {
                let word = &mut words[usize::from(seconds)];
                *word = ((*word - 1e-6).min(1e9) * tick_rate).ceil().max(0.0);
            }
            Act::WaitTicks { ticks } => {
                let ticks = words[usize::from(ticks)] as u64;
                return self.pass_ticks(program, block, floor, ticks);
            }
            Act::Note { from, states } => {
                self.test.notes.push(Note { span, value: std::mem::take(&mut boxes[usize::from(from)]), states });
            }
            Act::ForgetNotes => self.test.notes.clear(),
            Act::Fail { timed } => {
                self.fail(program, span, timed);
                self.stack.unwind(program, floor);
                return Ok(Some(Halt::Faulted));
            }
            _ => return self.pass_ticks(program, block, floor, 0),
        }
        Ok(None)
    }

    fn pass_ticks(&mut self, program: &Program, block: &Block, floor: usize, ticks: u64) -> Acted {
        let id = self.suspend(program, *block, floor, Wait::Woken)?;
        if ticks > 0 {
            self.test.waiting.push_back((self.ticks + ticks, id));
        } else {
            // This is no wait, so it goes on before the branches that are waiting for their turn.
            self.waits.ready.drain(..).chain([id]).for_each(|id| self.test.waiting.push_front((self.ticks, id)));
        }
        Ok(Some(Halt::Waiting))
    }

    fn fail(&mut self, program: &Program, span: Span, timed: bool) {
        let message = if timed { Message::new("expect_timed") } else { Message::new("expect") };
        let mut failure = Diagnostic::new(Severity::Fault, message, Some(span));
        for Note { span, value, states } in std::mem::take(&mut self.test.notes) {
            let (source, object) = (program.sources.text(span), value.as_object());
            let shown = match &value {
                Value::Text(text) => format!("{text:?}"),
                _ => self.world.shown(&value).into(),
            };
            if states && self.world.exists(object) {
                let bodies = self.active_bodies(program, object).into_iter().map(|(body, _)| body);
                let innermost =
                    bodies.filter(|&body| program.bodies[body].is_state() && program.bodies[body].machines.is_empty());
                let innermost = innermost.filter(|&state| {
                    let state = &program.bodies[state];
                    !(state.name.starts_with('_') && program.sources.is_standard(state.span))
                });
                let paths: Vec<String> = innermost.map(|state| program.state_path(state)).collect();
                failure = failure
                    .note(Message::new("expect_states").arg("source", source).arg("states", Argument::List(paths)));
            } else if shown != source {
                failure = failure.note(Message::new("expect_value").arg("source", source).arg("value", shown));
            }
        }
        if program.sources.text(span).contains("shows") {
            failure = failure.note(Message::new("expect_shown").arg("texts", self.listed(program, |_| true)));
        }
        self.test.is_running = false;
        self.report(ObjectId::SCENE, failure);
    }

    /// Does what a built-in has asked for. In a test, that takes time.
    pub(super) fn grant(
        &mut self,
        program: &Program,
        request: Request,
        result: usize,
        block: &Block,
        floor: usize,
    ) -> Acted {
        let ticks = match request {
            Request::Shows(wanted) => {
                let widgets = self.widgets(program);
                let is_shown =
                    widgets.iter().flat_map(Widget::texts).any(|text| self.world.shown(text).contains(&*wanted));
                self.stack.registers().1[result] = Value::Bool(is_shown);
                return Ok(None);
            }
            Request::Prompt(object, action) => {
                self.stack.registers().1[result] = Value::Text(self.prompt(program, object, action));
                return Ok(None);
            }
            Request::Rebind(object, action) => {
                let wait = self.suspend(program, *block, floor, Wait::Woken)?;
                self.controls.rebinds.push(Rebind { wait, object, action, pressed: Vec::new() });
                return Ok(Some(Halt::Waiting));
            }
            Request::Rumble { object, strength, seconds } => {
                self.rumble(object, strength, seconds);
                return Ok(None);
            }
            deed => self.do_as_player(program, deed)?,
        };
        if block.is_test { self.pass_ticks(program, block, floor, ticks) } else { Ok(None) }
    }

    /// Gives how many ticks it takes.
    pub(super) fn do_as_player(&mut self, program: &Program, deed: Request) -> Result<u64, Message> {
        Ok(match deed {
            Request::Press(input) => self.set_button(input, &[true]),
            Request::Release(input) => self.set_button(input, &[false]),
            Request::Tap(input) => self.set_button(input, &[true, false]),
            Request::Push(InputRef::Action(object, action), value) => {
                self.action_state(object, action).into_iter().for_each(|state| state.push(value));
                1
            }
            Request::Push(InputRef::Control(control), value) => self.feed_once(InputEvent::vec2(control, value)),
            Request::Feed(event) => self.feed_once(event),
            Request::Click(object) => self.click(object)?,
            Request::ClickButton(text, index) => {
                let button = self.find_widget(program, &text, index, true)?;
                if button.argument("enabled").is_some_and(Value::as_bool) {
                    self.test.script.push((self.ticks + 2, Deed::Widget(Box::new(button), None)));
                }
                2
            }
            Request::SetWidget(label, index, value) => {
                let widget = self.find_widget(program, &label, index, false)?;
                self.set_widget(widget, value)?
            }
            Request::Shows(_) | Request::Prompt(..) | Request::Rebind(..) | Request::Rumble { .. } => 0,
        })
    }

    /// Whether a press is on its way, or has not ended.
    #[cfg(test)]
    pub fn is_pressing(&self) -> bool {
        self.has_input_waiting()
            || !self.test.script.is_empty()
            || self.pointers.all.iter().any(|pointer| pointer.press.is_some())
    }

    fn feed_once(&mut self, event: InputEvent) -> u64 {
        self.feed(event);
        1
    }

    /// Gives how many ticks the changes take to show.
    fn set_button(&mut self, input: InputRef, changes: &[bool]) -> u64 {
        for &down in changes {
            match input {
                InputRef::Control(control) => self.feed(InputEvent::button(control, down)),
                InputRef::Action(object, action) => match self.action_state(object, action) {
                    Some(state) if down => state.press(),
                    Some(state) => state.release(),
                    None => {}
                },
            }
        }
        changes.len() as u64
    }

    fn click(&mut self, object: ObjectId) -> Result<u64, Message> {
        let name = self.world.name(object);
        if !self.world.holds_throughout(object, FieldId::VISIBLE) {
            return Err(Message::new("test-input_invisible").arg("name", name));
        }
        if !self.world.holds_throughout(object, FieldId::PICKABLE) {
            return Err(Message::new("test-input_unpickable").arg("name", name));
        }
        let events = [(1, EventId::HOVER), (1, EventId::POINTER_DOWN), (2, EventId::POINTER_UP), (2, EventId::CLICK)];
        self.test.script.extend(events.map(|(delay, event)| (self.ticks + delay, Deed::Pointer(event, object))));
        Ok(2)
    }

    fn set_widget(&mut self, widget: Widget, value: Value) -> Result<u64, Message> {
        if std::mem::discriminant(&widget.arguments[0]) != std::mem::discriminant(&value) {
            return Err(Message::new("test-input_value")
                .arg("widget", widget.name())
                .arg("value", self.world.shown(&value)));
        }
        let value = widget.limited(value);
        self.test.script.push((self.ticks + 1, Deed::Widget(Box::new(widget), Some(value))));
        Ok(1)
    }

    /// The one button with this text, or else the one slider, toggle or field with this label. An index chooses among
    /// several.
    fn find_widget(
        &mut self,
        program: &Program,
        text: &str,
        index: Option<usize>,
        is_button: bool,
    ) -> Result<Widget, Message> {
        let is_wanted = |widget: &Widget| widget.block.is_some() && (widget.name() == "button") == is_button;
        let has_text = |widget: &Widget| widget.texts().next().is_some_and(|own| own.as_text() == text);
        let mut found: Vec<Widget> =
            self.widgets(program).into_iter().filter(|it| is_wanted(it) && has_text(it)).collect();
        if let Some(index) = index {
            found = found.into_iter().skip(index).take(1).collect();
        }
        let message = match found.len() {
            1 => return Ok(found.remove(0)),
            0 if is_button => Message::new("test-input_no_button").arg("texts", self.listed(program, is_wanted)),
            0 => Message::new("test-input_no_widget").arg("texts", self.listed(program, is_wanted)),
            count => Message::new("test-input_several").arg("count", count),
        };
        Err(message.arg("text", text))
    }

    /// What some of the widgets show, for a message.
    fn listed(&mut self, program: &Program, is_wanted: impl Fn(&Widget) -> bool) -> Message {
        let widgets = self.widgets(program);
        let texts = widgets.iter().filter(|widget| is_wanted(widget)).filter_map(|widget| widget.texts().next());
        let quoted: Vec<String> = texts.map(|text| format!("\"{}\"", self.world.shown(text))).collect();
        if quoted.is_empty() {
            Message::new("listed_nothing")
        } else {
            Message::new("listed").arg("items", Argument::List(quoted))
        }
    }
}
