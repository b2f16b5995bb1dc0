//! The widgets that the active bodies show just now, and what comes of working one.

mod identity;
mod keys;
mod tree;

use super::waits::Waiting;
use super::{Fed, Run};
use crate::builtins::LIBRARY;
use crate::input::{Deed, InputEvent, WidgetEvent, WidgetId};
use crate::program::code::BoxReg;
use crate::program::{BuiltinId, FieldId, ObjectId, Program, Value};
use crate::source::Span;

/// Widgets come in order, each group before those inside it.
#[derive(Clone, Debug)]
pub(super) struct Widget {
    pub builtin: BuiltinId,
    pub span: Span,
    /// One for each parameter, and then the items of the `for`s around it.
    pub arguments: Vec<Value>,
    /// How many groups it is inside.
    pub depth: u16,
    /// What a press, or a new value, sets going.
    pub block: Option<Waiting>,
    /// Where that block takes the new value from.
    pub value_box: BoxReg,
    // These two are filled in once its UI block has ended.
    pub object: ObjectId,
    pub id: WidgetId,
}

impl Widget {
    pub fn name(&self) -> &'static str {
        LIBRARY[self.builtin].signature.name
    }

    /// The argument for a parameter, if it has that and it wasn't left out.
    pub fn argument(&self, name: &str) -> Option<&Value> {
        let index = LIBRARY[self.builtin].signature.parameters.iter().position(|parameter| parameter.name == name)?;
        Some(&self.arguments[index]).filter(|value| **value != Value::Nothing)
    }

    /// All that it shows in words.
    pub fn texts(&self) -> impl Iterator<Item = &Value> {
        let typed = self.argument("variable").filter(|value| matches!(value, Value::Text(_)));
        [self.argument("text"), self.argument("label"), typed].into_iter().flatten()
    }

    fn label(&self) -> &str {
        self.texts().next().map_or("", Value::as_text)
    }

    fn loop_items(&self) -> &[Value] {
        &self.arguments[LIBRARY[self.builtin].signature.parameters.len()..]
    }

    /// Brings a slider's value into its range.
    pub fn limited(&self, value: Value) -> Value {
        let (Value::Number(number), Some(from), Some(to)) = (&value, self.argument("from"), self.argument("to")) else {
            return value;
        };
        let (from, to) = (from.as_number(), to.as_number());
        Value::Number(number.clamp(from.min(to), from.max(to)))
    }
}

impl Run {
    /// Queues what the player has done to a widget, in its turn among the devices' events.
    pub fn feed_widget(&mut self, event: WidgetEvent) {
        self.keep_fed(|| Fed::Widget(event.clone()));
        self.controls.worked.push_back(event);
        self.controls.devices.feed(InputEvent::Widget);
    }

    /// Whether some widget's event has yet to take effect.
    pub fn has_widgets_waiting(&self) -> bool {
        !self.controls.worked.is_empty()
    }

    /// The widget is looked up afresh, since the scene has gone on since it was drawn.
    pub(super) fn take_widget_event(&mut self, program: &Program) {
        let Some(WidgetEvent { id, deed }) = self.controls.worked.pop_front() else { return };
        let Some(widget) = self.widgets(program).into_iter().find(|widget| widget.id == id) else { return };
        let value = match (widget.name(), deed) {
            ("button", Deed::Press) if widget.argument("enabled").is_some_and(Value::as_bool) => None,
            ("slider", Deed::Slide(number)) if number.is_finite() => Some(widget.limited(Value::Number(number))),
            ("toggle", Deed::Switch(is_on)) => Some(Value::Bool(is_on)),
            ("field", Deed::Write(text)) if text.len() <= Value::MAX_TEXT => Some(Value::Text(text.into())),
            _ => return,
        };
        self.work_widget(program, widget, value);
    }

    /// Runs the UI blocks of the visible objects. Those only read the scene.
    pub(super) fn widgets(&mut self, program: &Program) -> Vec<Widget> {
        for &tracked in &program.layout.ui {
            let (body, mut from) = (program.layout.tracked[tracked as usize], 0);
            while let Some(row) = self.activity.members[tracked as usize].next(from) {
                from = row + 1;
                let object = self.stay(program, body, row).object;
                if self.world.holds_throughout(object, FieldId::VISIBLE) {
                    for &ui in &program.bodies[body].ui {
                        let first = self.widgets.len();
                        self.call(program, ui, object, row, |_, _| {});
                        self.identify(program, ui, object, first..self.widgets.len());
                    }
                }
            }
        }
        std::mem::take(&mut self.widgets)
    }

    /// Presses a button, or gives a slider, toggle or field a value, if its body is still active.
    pub(super) fn work_widget(&mut self, program: &Program, widget: Widget, value: Option<Value>) {
        let Some(mut block) = widget.block.filter(|it| self.row_during(program, it.block.stay).is_some()) else {
            return;
        };
        if let Some(value) = value {
            block.boxes[usize::from(widget.value_box)] = value;
        }
        self.go_on(program, block);
        self.empty_queue(program);
    }
}
