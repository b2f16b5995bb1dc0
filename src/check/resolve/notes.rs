//! Writes down what each name has turned out to mean, if an editor asks.

use super::bindings::{BINDING_WORDS, MODIFIERS, binding_parameters, named_device};
use super::frame::Nature;
use super::members::READINGS;
use super::names::Meaning;
use super::offers::vocabulary;
use super::search::value_in;
use super::types::PLAIN;
use crate::builtins::LIBRARY;
use crate::check::context::{Callee, Checker, Item, Origin};
use crate::check::index::{Mention, Symbol, Vocabulary};
use crate::check::typed::{ExprKind, Role};
use crate::input::Control;
use crate::program::{BodyKind, BuiltinId, FieldId, PartId, Slot, Type, Value};
use crate::source::Span;
use crate::syntax::tree::{self, Argument, DeclarationKind, ExprKind as Written, Name, Storage};

pub const COMPONENTS: [&str; 7] = ["x", "y", "z", "r", "g", "b", "a"];

impl Checker<'_> {
    #[inline]
    pub fn note(&self, name: &Name, symbol: impl FnOnce() -> Option<Symbol>) {
        if let Some(notes) = &self.notes
            && name.span.start < name.span.end
            && let Some(symbol) = symbol()
        {
            notes.borrow_mut().mentions.push(Mention { span: name.span, symbol });
        }
    }

    /// Whether a stretch of text can be passed over, since an editor asks only about a place outside it.
    pub fn is_far_from_cursor(&self, span: Span) -> bool {
        self.cursor.is_some_and(|cursor| cursor.file != span.file || !(span.start..=span.end).contains(&cursor.start))
    }

    /// The tests of used files never run with the scene, but an editor must know their names too.
    pub fn resolve_unrun_tests(&mut self) {
        for unit in self.units.iter().skip(1).filter(|unit| !unit.is_standard) {
            for declaration in &unit.parsed.body.declarations {
                let DeclarationKind::Test { title, block } = &declaration.kind else { continue };
                let run = self.reserve(self.file_root(title.span.file), Role::Test, "test", title.span, block.span);
                self.define(run, |checker| checker.block(block));
            }
        }
    }

    pub fn note_local(&self, name: &Name, ty: &Type, nature: Nature) {
        let Some(notes) = &self.notes else { return };
        notes.borrow_mut().locals.insert(name.span, (ty.clone(), nature));
        // `it` has the place of its handler's event.
        self.note(name, || (name.text != "it" || self.text(name.span) == "it").then_some(Symbol::Local(name.span)));
    }

    pub fn note_meaning(&self, name: &Name, meaning: &Meaning) {
        self.note(name, || self.meaning_symbol(&name.text, meaning));
    }

    fn meaning_symbol(&self, name: &str, meaning: &Meaning) -> Option<Symbol> {
        let value = match *meaning {
            Meaning::Value(ref value) => value,
            Meaning::Part(part) => return Some(Symbol::Part(part)),
            Meaning::Enum(id) => return Some(Symbol::Enum(id)),
            Meaning::Record => return None,
            Meaning::Module(_) => return self.alias(name),
            Meaning::BuiltIns => return Some(Symbol::Word(Vocabulary::Language, "builtin")),
            Meaning::Device(device) => return Some(Symbol::Word(Vocabulary::Device, device)),
        };
        Some(match value.kind {
            ExprKind::Local(id) if self.frame.local(id).name == name => Symbol::Local(self.frame.local(id).span),
            ExprKind::Field(_, field) if self.program.fields[field].name == name => self.field_symbol(field),
            // `cup.Grabbable` is still the cup.
            _ if let Type::Object(part) = value.ty
                && self.part_named(part, name) == Some(part) =>
            {
                Symbol::Part(part)
            }
            ExprKind::Scene => Symbol::Part(PartId::SCENE),
            ExprKind::Builtin { builtin, .. } => Symbol::Builtin(builtin),
            ExprKind::Action(_, action) => Symbol::Action(action),
            ExprKind::Control(control) => Symbol::Control(control),
            ExprKind::Constant(Value::Enum(id, index)) => Symbol::Choice(id, index),
            ExprKind::Constant(Value::Color(_)) => color(name)?,
            ExprKind::Member(ref of, index) if let Type::Record(id) = of.ty => {
                Symbol::Member(Callee::Record(id), index)
            }
            ExprKind::Component(..) => word(Vocabulary::Component, COMPONENTS, name)?,
            ExprKind::Read(..) => word(Vocabulary::Reading, READINGS.map(|(name, _)| name), name)?,
            _ => return None,
        })
    }

    pub fn field_symbol(&self, field: FieldId) -> Symbol {
        match self.fields[field].origin {
            Origin::Property => Symbol::Property(field),
            Origin::Variable(variable, _) if variable.storage == Storage::Let => Symbol::Constant(field),
            Origin::Variable(..) => Symbol::Variable(field),
            Origin::Child => Symbol::Child(field),
            Origin::Item(index) => Symbol::Local(self.loops[index].item.span),
        }
    }

    pub fn slot_symbol(&self, slot: Slot) -> Symbol {
        match slot {
            Slot::Field(field) => self.field_symbol(field),
            Slot::Computed(builtin) => Symbol::Builtin(builtin),
        }
    }

    pub fn alias(&self, name: &str) -> Option<Symbol> {
        let declared = |declaration: &tree::Declaration| match &declaration.kind {
            DeclarationKind::Use { alias: Some(alias), .. } if alias.text == name => Some(Symbol::Alias(alias.span)),
            _ => None,
        };
        let found =
            self.search(|scope| scope.values.get(name).copied().filter(|item| matches!(item, Item::Module(_))))?;
        self.scopes[found.body].declarations.iter().find_map(declared)
    }

    /// A name that may follow that of a used file.
    pub fn note_path(&self, path: &tree::Path, symbol: impl FnOnce() -> Option<Symbol>) {
        let Some((name, way)) = path.names.split_last() else { return };
        way.iter().for_each(|first| self.note(first, || self.alias(&first.text)));
        self.note(name, symbol);
    }

    pub fn note_type(&self, path: &tree::Path, ty: &Type) {
        self.note_path(path, || type_symbol(ty));
    }

    /// What follows `is`.
    pub fn note_test(&self, path: &tree::Path, test: Option<&ExprKind>) {
        match test.filter(|_| self.notes.is_some()) {
            Some(&ExprKind::HasPart(_, part)) => self.note_type(path, &Type::Object(part)),
            Some(ExprKind::InState(_, states)) => {
                for &state in states {
                    let mut bodies = self.program.outward(state).map(|id| (id, &self.program.bodies[id]));
                    for name in path.names.iter().rev() {
                        let Some((id, body)) = bodies.find(|(_, body)| body.name == name.text) else { break };
                        self.note(name, || match (body.kind, self.parts[body.part].field) {
                            (BodyKind::Root, Some(field)) => Some(Symbol::Child(field)),
                            (BodyKind::Root, None) => Some(Symbol::Part(body.part)),
                            _ => Some(Symbol::State(id)),
                        });
                    }
                }
            }
            _ => {}
        }
    }

    /// The arguments that are given by name to something that the user declared.
    pub fn note_arguments(&self, callee: Callee, arguments: &[Argument]) {
        for name in arguments.iter().filter_map(|argument| argument.name.as_ref()) {
            let place = || self.parameters[&callee].iter().position(|known| known.name == name.text);
            self.note(name, || Some(Symbol::Member(callee, place()?)));
        }
    }

    pub fn note_built_in_call(&self, builtin: BuiltinId, name: &Name, arguments: &[Argument]) {
        self.note(name, || Some(Symbol::Builtin(builtin)));
        for name in arguments.iter().filter_map(|argument| argument.name.as_ref()) {
            let place = || LIBRARY[builtin].signature.parameters.iter().position(|known| name.text == known.name);
            self.note(name, || Some(Symbol::Argument(builtin, place()?)));
        }
    }

    /// The type in a line of `input`.
    pub fn note_signal(&self, ty: &tree::Type) {
        const SIGNALS: [&str; 3] = ["button", "number", "vec2"];
        self.ask(ty.span, None, || vocabulary(Vocabulary::Type, &SIGNALS));
        if let tree::TypeKind::Named(path) = &ty.kind {
            self.note_path(path, || word(Vocabulary::Type, SIGNALS, self.text(ty.span)));
        }
    }

    /// The right side of a line of `input`, or a part of it that must be a number.
    pub fn note_binding(&self, written: &tree::Expr, is_number: bool) {
        if self.notes.is_none() {
            return;
        }
        let device = |device| Symbol::Word(Vocabulary::Device, device);
        match &written.kind {
            Written::Name(name) if is_number => {
                self.note(name, || match self.search(|it| value_in(it, &name.text))?.item {
                    Item::Field(field) => Some(self.field_symbol(field)),
                    _ => None,
                })
            }
            Written::Name(name) => {
                self.offer_bindings(name, None);
                let composite = || word(Vocabulary::Binding, BINDING_WORDS, &name.text);
                self.note(name, || named_device(written).map(device).or_else(composite));
            }
            Written::Member { of, name } => {
                self.note_binding(of, false);
                self.offer_bindings(name, Some(of));
                self.note(name, || {
                    let control = named_device(of).and_then(|of| Control::find(of, &name.text)).map(Symbol::Control);
                    (control.or(named_device(written).map(device)))
                        .or(word(Vocabulary::Binding, MODIFIERS.map(|(name, _)| name), &name.text))
                        .or(word(Vocabulary::Component, COMPONENTS, &name.text))
                });
            }
            Written::Call { callee, arguments } => {
                self.note_binding(callee, false);
                let is_modifier = matches!(callee.kind, Written::Member { .. });
                arguments.iter().for_each(|argument| self.note_binding(&argument.value, is_modifier));
                let (Written::Name(called) | Written::Member { name: called, .. }) = &callee.kind else { return };
                for name in arguments.iter().filter_map(|argument| argument.name.as_ref()) {
                    self.note(name, || {
                        word(Vocabulary::Parameter, binding_parameters(&called.text)?.iter().copied(), &name.text)
                    });
                }
            }
            Written::Binary { left, right, .. } => [left, right].iter().for_each(|it| self.note_binding(it, is_number)),
            Written::Negate(inner) => self.note_binding(inner, is_number),
            _ => {}
        }
    }
}

pub fn type_symbol(ty: &Type) -> Option<Symbol> {
    match *ty {
        Type::Object(part) => Some(Symbol::Part(part)),
        Type::Enum(id) => Some(Symbol::Enum(id)),
        Type::Record(id) => Some(Symbol::Record(id)),
        _ => PLAIN.iter().find(|(_, plain)| plain == ty).map(|(name, _)| Symbol::Word(Vocabulary::Type, name)),
    }
}

pub fn color(name: &str) -> Option<Symbol> {
    let Value::Color(channels) = Value::named_color(name)? else { return None };
    Some(Symbol::Color(channels.map(|channel| (channel * 255.0).round() as u8)))
}

pub fn word(vocabulary: Vocabulary, known: impl IntoIterator<Item = &'static str>, name: &str) -> Option<Symbol> {
    known.into_iter().find(|known| *known == name).map(|known| Symbol::Word(vocabulary, known))
}
