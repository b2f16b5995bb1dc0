//! What a plain name means.

use super::library::result_type;
use super::search::{Found, built_ins, scene, value_in};
use super::types::built_in_type;
use crate::builtins::{LIBRARY, Receiver, Role};
use crate::check::context::{Checker, Item, Origin, Progress};
use crate::check::typed::{Expr, ExprKind, LocalId, Reading};
use crate::diagnostic::Diagnostic;
use crate::input::{DEVICE_NAMES, Signal};
use crate::program::schema::ENUMS;
use crate::program::{BuiltinId, EnumId, Id, PartId, Slot, Type, Value};
use crate::source::{FileId, Span};
use crate::syntax::MAX_DEPTH;
use crate::syntax::tree::{self, Name};

/// What a name, or names joined by dots, can stand for.
#[derive(Clone)]
pub enum Meaning {
    /// An input action or a control hasn't been read yet, and has the type `Input`.
    Value(Expr),
    /// A kind or behavior.
    Part(PartId),
    Enum(EnumId),
    Record,
    Module(FileId),
    /// `builtin`
    BuiltIns,
    /// One of `DEVICE_NAMES`, or `xr`.
    Device(&'static str),
}

impl Meaning {
    pub fn error(span: Span) -> Self {
        Self::Value(Expr::error(span))
    }
}

pub fn device(name: &str) -> Option<&'static str> {
    DEVICE_NAMES.into_iter().chain(["xr"]).find(|&known| known == name)
}

impl Checker<'_> {
    /// Like `value`, but what isn't a value is no mistake yet.
    pub fn meaning(&mut self, written: &tree::Expr, hint: Option<&Type>) -> Meaning {
        self.depth += 1;
        let meaning = match &written.kind {
            tree::ExprKind::Name(name) => self.name(name, hint),
            tree::ExprKind::Member { of, name } => {
                let of_meaning = self.meaning(of, None);
                self.member(of_meaning, of.span, name)
            }
            _ => Meaning::Value(self.compound(written, hint)),
        };
        self.depth -= 1;
        match meaning {
            Meaning::Value(value) => Meaning::Value(Expr { span: written.span, ..value }),
            other => other,
        }
    }

    /// The meaning of one or more names joined by dots.
    pub fn path(&mut self, names: &[Name]) -> Meaning {
        let first = &names[0];
        if let Some(extra) = names.get(MAX_DEPTH) {
            return Meaning::Value(
                self.fail(Diagnostic::error("too-complex_path", extra.span).arg("limit", MAX_DEPTH)),
            );
        }
        let start = if first.text == "self" { Meaning::Value(self.this(first.span)) } else { self.name(first, None) };
        names.windows(2).fold(start, |of, pair| self.member(of, first.span.to(pair[0].span), &pair[1]))
    }

    /// Demands a value, and reads an input action.
    pub fn settle(&mut self, meaning: Meaning, span: Span) -> Expr {
        let error = match meaning {
            Meaning::Value(input) if input.ty == Type::Input => match self.signal(&input) {
                Signal::Button => Diagnostic::error("not-a-value_button", span),
                Signal::Number => return read(input, Reading::Number, span),
                Signal::Vec2 => return read(input, Reading::Vec2, span),
            },
            Meaning::Value(value) if value.ty == Type::Nothing => Diagnostic::error("not-a-value_action", span),
            Meaning::Value(value) => return value,
            Meaning::Part(_) => Diagnostic::error("not-a-value_kind", span),
            Meaning::Enum(id) => Diagnostic::error("not-a-value_enum", span).arg("values", self.choices(id)),
            Meaning::Record => Diagnostic::error("not-a-value_record", span),
            Meaning::Module(_) | Meaning::BuiltIns | Meaning::Device(_) => Diagnostic::error("not-a-value_group", span),
        };
        self.fail(error.arg("name", self.text(span)))
    }

    /// Of an `Action` or a `Control`.
    pub fn signal(&self, input: &Expr) -> Signal {
        match input.kind {
            ExprKind::Action(_, action) => self.program.actions[action].action.signal,
            ExprKind::Control(control) => control.signal(),
            _ => Signal::Button,
        }
    }

    pub fn name(&mut self, name: &Name, hint: Option<&Type>) -> Meaning {
        self.offer_values(name, hint);
        let meaning = self.look_up(name, hint);
        self.note_meaning(name, &meaning);
        meaning
    }

    fn look_up(&mut self, name: &Name, hint: Option<&Type>) -> Meaning {
        let expected = hint.and_then(|ty| self.constant_named(&name.text, ty, name.span));
        if let Some(id) = self.frame.find(&name.text) {
            let local = self.local(id, name.span, hint);
            return Meaning::Value(expected.filter(|constant| constant.ty != local.ty).unwrap_or(local));
        }
        let found = self.search(|scope| value_in(scope, &name.text));
        if let Some(constant) = expected {
            let field = match found {
                Some(Found { item: Item::Field(field), .. }) => Some(field),
                _ => None,
            };
            let field = field.filter(|&field| self.fields[field].progress != Progress::Working);
            if field.is_none_or(|field| self.field_type(field, name.span) != constant.ty) {
                return Meaning::Value(constant);
            }
        }
        match found {
            Some(found) => self.declared(found, name),
            None => match self.built_in(name, hint) {
                Some(meaning) => meaning,
                None => Meaning::Value(self.unknown_name(name, hint)),
            },
        }
    }

    fn local(&self, id: LocalId, span: Span, hint: Option<&Type>) -> Expr {
        let local = Expr::new(span, self.frame.local(id).ty.clone(), ExprKind::Local(id));
        let views = self.views(&local);
        let wanted = views.iter().find(|&&part| hint.is_some_and(|hint| self.fits(&Type::Object(part), hint)));
        match wanted.or(views.first()) {
            Some(&part) => Expr { ty: Type::Object(part), ..local },
            None => local,
        }
    }

    /// The parts that a reference is known to have, the most telling first.
    pub fn views(&self, object: &Expr) -> Vec<PartId> {
        let Type::Object(part) = object.ty else { return Vec::new() };
        let mut views = vec![part];
        if let ExprKind::Local(id) = object.kind
            && let Type::Object(declared) = self.frame.local(id).ty
            && (part == declared || self.frame.note(id).parts.contains(&part))
        {
            for &shown in std::iter::once(&declared).chain(&self.frame.note(id).parts) {
                if !views.iter().any(|&known| self.has(known, shown)) {
                    views.insert(if self.has(shown, views[0]) { 0 } else { views.len() }, shown);
                }
            }
        }
        views
    }

    /// The colour or enum value of that name, if the type has one.
    pub fn constant_named(&self, name: &str, ty: &Type, span: Span) -> Option<Expr> {
        let value = match *ty {
            Type::Color => Value::named_color(name)?,
            Type::Enum(id) => {
                let known = self.choices_named.get(name)?;
                Value::Enum(id, known[known.binary_search_by_key(&id, |&(of, _)| of).ok()?].1)
            }
            _ => return None,
        };
        Some(Expr::constant(span, ty.clone(), value))
    }

    fn declared(&mut self, found: Found<Item>, name: &Name) -> Meaning {
        let holder = self.way_to(&found, name.span);
        if let Item::Field(field) = found.item
            && found.steps > 0
            && matches!(self.fields[field].origin, Origin::Variable(..))
            && self.property(self.own_part(), &name.text).is_some()
            && !crate::program::schema::YIELDING.contains(&name.text.as_str())
        {
            let outer = &self.program.parts[self.part_of(found.body)].name;
            let error = match self.program.bodies[found.body].parent {
                None if self.is_scene(self.part_of(found.body))
                    || self.parts[self.part_of(found.body)].field.is_some() =>
                {
                    Diagnostic::error("ambiguous-name_property", name.span).arg("outer", outer)
                }
                _ => Diagnostic::error("ambiguous-name_inner-property", name.span),
            };
            return Meaning::Value(
                self.fail(error.arg("name", &name.text).related(self.fields[field].span, "variable")),
            );
        }
        match self.sole(found, name) {
            Some(found) => self.item(found.item, holder, name, name.span),
            None => Meaning::error(name.span),
        }
    }

    /// Something that the user declared in that object.
    pub fn item(&mut self, item: Item, holder: Expr, name: &Name, span: Span) -> Meaning {
        match item {
            Item::Field(field) => Meaning::Value(self.slot(Slot::Field(field), holder, span)),
            Item::Twins(first, second) => {
                let error = Diagnostic::error("ambiguous-name_states", name.span).arg("name", &name.text);
                let spans = [first, second].map(|field| self.fields[field].span);
                Meaning::Value(self.fail(error.related(spans[0], "one").related(spans[1], "another")))
            }
            Item::Action(action) if self.actions[action].is_known => {
                Meaning::Value(Expr::new(span, Type::Input, ExprKind::Action(Box::new(holder), action)))
            }
            Item::Part(part) => Meaning::Part(part),
            Item::Enum(id) => Meaning::Enum(id),
            Item::Record(_) => Meaning::Record,
            Item::Module(Some(file)) => Meaning::Module(file),
            Item::Action(_) | Item::Module(None) => Meaning::error(span),
        }
    }

    /// Reads a variable or property of an object.
    pub fn slot(&mut self, slot: Slot, holder: Expr, span: Span) -> Expr {
        self.note_slot(slot);
        match slot {
            Slot::Field(field) => {
                Expr::new(span, self.field_type(field, span), ExprKind::Field(Box::new(holder), field))
            }
            Slot::Computed(builtin) => {
                let ty = result_type(&LIBRARY[builtin].signature.result, None);
                Expr::new(span, ty, ExprKind::Builtin { builtin, on: Box::new(holder), arguments: Vec::new() })
            }
        }
    }

    pub fn note_slot(&mut self, slot: Slot) {
        if let Slot::Computed(builtin) = slot {
            self.note_builtin(builtin);
        }
    }

    pub fn note_builtin(&mut self, builtin: BuiltinId) {
        match LIBRARY[builtin].signature.name {
            "detail" => self.program.reads_detail = true,
            "close_up" => self.program.has_close_ups = true,
            "rig" | "head" | "left_hand" | "right_hand" => self.program.reads_rig = true,
            _ => {}
        }
        self.program.has_sound |= LIBRARY[builtin].topic == "Sound";
    }

    pub fn built_in(&mut self, name: &Name, hint: Option<&Type>) -> Option<Meaning> {
        let (text, span) = (name.text.as_str(), name.span);
        let is_global = |&builtin: &BuiltinId| LIBRARY[builtin].signature.receiver == Receiver::Nothing;
        let value = if let Some(slot) = self.property(self.own_part(), text) {
            self.slot(slot, self.this(span), span)
        } else if let Some(slot) = self.property(PartId::SCENE, text) {
            self.slot(slot, scene(span), span)
        } else if let Some(builtin) = built_ins(text, |role| role == Role::Value).find(is_global) {
            self.slot(Slot::Computed(builtin), self.this(span), span)
        } else if text == "scene" {
            scene(span)
        } else if text == "builtin" {
            return Some(Meaning::BuiltIns);
        } else if let Some(device) = device(text) {
            return Some(Meaning::Device(device));
        } else {
            match built_in_type(text) {
                Some(Type::Object(part)) => return Some(Meaning::Part(part)),
                Some(Type::Enum(id)) => return Some(Meaning::Enum(id)),
                Some(Type::Record(_)) => return Some(Meaning::Record),
                _ => self.lone_constant(name, hint)?,
            }
        };
        Some(Meaning::Value(value))
    }

    /// A colour, or a value that only one enum has, where nothing else is expected. The user's enums come first.
    fn lone_constant(&self, name: &Name, hint: Option<&Type>) -> Option<Expr> {
        if !matches!(hint, None | Some(Type::Error)) {
            return None;
        }
        self.constant_named(&name.text, &Type::Color, name.span).or_else(|| {
            let (id, index) = match self.choices_named.get(name.text.as_str())?[..] {
                [only] => only,
                [.., (before, _), last] if before.index() < ENUMS.len() && last.0.index() >= ENUMS.len() => last,
                _ => return None,
            };
            Some(Expr::constant(name.span, Type::Enum(id), Value::Enum(id, index)))
        })
    }
}

pub fn read(input: Expr, reading: Reading, span: Span) -> Expr {
    let ty = match reading {
        Reading::Number => Type::Number,
        Reading::Vec2 => Type::Vec2,
        Reading::State => Type::Enum(EnumId::BUTTON_STATE),
        Reading::Down | Reading::Pressed | Reading::Released => Type::Bool,
    };
    Expr::new(span, ty, ExprKind::Read(Box::new(input), reading))
}
