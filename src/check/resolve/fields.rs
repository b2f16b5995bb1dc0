//! The types and values of variables. A type that isn't written is worked out when it is first needed.

use rustc_hash::FxHashSet;

use super::frame::Nature;
use crate::check::context::{Checker, Origin, Progress};
use crate::diagnostic::Diagnostic;
use crate::program::{FieldId, Type};
use crate::source::Span;
use crate::syntax::tree::{Storage, Variable};

/// The `depth` beyond which no further variable is worked out, so that the stack can't overflow.
const DEEPEST: usize = 300;

impl Checker<'_> {
    pub fn resolve_written_types(&mut self) {
        for field in self.fields.ids() {
            if let Origin::Variable(Variable { ty: Some(written), .. }, _) = self.fields[field].origin {
                self.stand_in(self.program.fields[field].body);
                self.program.fields[field].ty = self.written_type(written);
                self.fields[field].progress = Progress::Done;
            }
        }
    }

    pub fn resolve_fields(&mut self) {
        for index in 0..self.loops.len() {
            self.item_type(index, self.loops[index].item.span);
        }
        for field in self.fields.ids() {
            let ty = self.field_type(field, self.fields[field].span);
            let Origin::Variable(variable, function) = self.fields[field].origin else { continue };
            if variable.ty.is_some() {
                self.define_value(function, |checker| checker.value_of(&variable.value, &ty));
            }
            if variable.storage == Storage::Stored && self.holds_objects(&ty) {
                self.report(
                    Diagnostic::error("wrong-type_stored", variable.name.span).arg("name", &variable.name.text),
                );
            }
        }
    }

    /// `needed_at` is where the field is used.
    pub fn field_type(&mut self, field: FieldId, needed_at: Span) -> Type {
        let note = &self.fields[field];
        let ty = match (note.progress, note.origin) {
            (Progress::Done, _) | (_, Origin::Property | Origin::Child) => {
                return self.program.fields[field].ty.clone();
            }
            (_, Origin::Item(index)) => self.item_type(index, needed_at),
            (progress, Origin::Variable(variable, function)) => {
                if !self.may_begin(progress, &variable.name.text, needed_at) {
                    return Type::Error;
                }
                self.fields[field].progress = Progress::Working;
                let ty = self.define_value(function, |checker| checker.value(&variable.value, None));
                if variable.storage == Storage::Let { ty } else { self.widened(&ty) }
            }
        };
        self.fields[field].progress = Progress::Done;
        self.program.fields[field].ty = ty.clone();
        ty
    }

    /// The type of the variable of a `for` among declarations.
    fn item_type(&mut self, index: usize, needed_at: Span) -> Type {
        let each = &self.loops[index];
        let (function, list, item, around) = (each.function, each.list, each.item, each.around.clone());
        if each.progress != Progress::Done {
            if !self.may_begin(each.progress, &item.text, needed_at) {
                return Type::Error;
            }
            self.loops[index].progress = Progress::Working;
            self.define_value(function, |checker| {
                for outer in around {
                    let ty = checker.item_type(outer, list.span);
                    checker.frame.open();
                    checker.add_local(checker.loops[outer].item, ty, Nature::Given);
                }
                checker.list_value(list).0
            });
            self.loops[index].progress = Progress::Done;
        }
        match &self.functions[function].result {
            Type::List(item) => Type::clone(item),
            _ => Type::Error,
        }
    }

    fn may_begin(&mut self, progress: Progress, name: &str, span: Span) -> bool {
        if progress == Progress::Working {
            self.report(Diagnostic::error("circular_type", span).arg("name", name));
            return false;
        }
        // The rest of so long a chain would only say the same again.
        if self.depth > DEEPEST && !std::mem::replace(&mut self.was_too_deep, true) {
            self.report(Diagnostic::error("too-complex_chain", span).arg("name", name));
        }
        self.depth <= DEEPEST
    }

    fn holds_objects(&self, ty: &Type) -> bool {
        let (mut pending, mut seen) = (vec![ty], FxHashSet::default());
        while let Some(ty) = pending.pop() {
            match ty {
                Type::Object(_) => return true,
                Type::List(item) => pending.push(item),
                Type::Record(id) if seen.insert(id) => {
                    pending.extend(self.program.records[*id].members.iter().map(|member| &member.ty));
                }
                _ => {}
            }
        }
        false
    }
}
