//! The interface as data: the widgets that the active bodies show just now.

use super::Run;
use super::waits::Waiting;
use crate::builtins::LIBRARY;
use crate::program::code::BoxReg;
use crate::program::{BuiltinId, FieldId, Program, Value};

/// Widgets come in order, each group before those inside it.
#[derive(Clone, Debug)]
pub(super) struct Widget {
    pub builtin: BuiltinId,
    pub arguments: Vec<Value>,
    /// How many groups it is inside.
    #[expect(dead_code, reason = "widgets aren't laid out yet")]
    pub depth: u16,
    /// What a press, or a new value, sets going.
    pub block: Option<Waiting>,
    /// Where that block takes the new value from.
    pub value_box: BoxReg,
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
}

impl Run {
    /// Runs the UI blocks of the visible objects. Those only read the scene.
    pub(super) fn widgets(&mut self, program: &Program) -> Vec<Widget> {
        for &tracked in &program.layout.ui {
            let (body, mut from) = (program.layout.tracked[tracked as usize], 0);
            while let Some(row) = self.activity.members[tracked as usize].next(from) {
                from = row + 1;
                let object = self.stay(program, body, row).object;
                if self.world.holds_throughout(object, FieldId::VISIBLE) {
                    program.bodies[body].ui.iter().for_each(|&ui| _ = self.call(program, ui, object, row, |_, _| {}));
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
