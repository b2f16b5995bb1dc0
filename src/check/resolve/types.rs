//! Written types, which types go together, and how a mismatch is put into words.

use super::search::{built_ins, is_called, value_in};
use crate::builtins::{LIBRARY, Pattern};
use crate::check::context::{Checker, Item, Origin, Scope};
use crate::check::standard;
use crate::check::suggest::offer;
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::{Diagnostic, Message};
use crate::program::schema::{ENUMS, KINDS, RECORDS};
use crate::program::{EnumId, PartId, PartKind, RecordId, Type, Value};
use crate::source::Span;
use crate::syntax::MAX_DEPTH;
use crate::syntax::tree::{self, TypeKind};

pub const PLAIN: [(&str, Type); 7] = [
    ("number", Type::Number),
    ("bool", Type::Bool),
    ("text", Type::Text),
    ("vec2", Type::Vec2),
    ("vec3", Type::Vec3),
    ("color", Type::Color),
    ("shape", Type::Shape),
];

pub fn built_in_types() -> impl Iterator<Item = (&'static str, Type)> {
    let kinds = (0..).zip(KINDS.iter()).skip(2).map(|(id, kind)| (kind.name, Type::Object(PartId(id))));
    let enums = (0..).zip(ENUMS.iter()).map(|(id, choices)| (choices.name, Type::Enum(EnumId(id))));
    let records = (0..).zip(RECORDS.iter()).map(|(id, record)| (record.name, Type::Record(RecordId(id))));
    PLAIN.into_iter().chain(kinds).chain(enums).chain(records)
}

pub fn built_in_type(name: &str) -> Option<Type> {
    built_in_types().find(|(known, _)| *known == name).map(|(_, ty)| ty)
}

fn type_in(scope: &Scope, name: &str) -> Option<Type> {
    match *scope.values.get(name)? {
        Item::Part(part) => Some(Type::Object(part)),
        Item::Enum(id) => Some(Type::Enum(id)),
        Item::Record(id) => Some(Type::Record(id)),
        _ => None,
    }
}

/// Whether a text would be a number without its quotes.
pub fn is_number(text: &str) -> bool {
    let digits = ["ms", "s", "min"].iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
    digits.splitn(2, '.').all(|run| !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A list of what is a mistake is a mistake too.
pub fn list_of(item: Type) -> Type {
    if item == Type::Error { item } else { Type::list(item) }
}

impl<'a> Checker<'a> {
    pub fn written_type(&mut self, written: &tree::Type) -> Type {
        match &written.kind {
            TypeKind::Named(path) => self.named_type(path),
            TypeKind::List(item) => list_of(self.written_type(item)),
            TypeKind::Object => Type::OBJECT,
            TypeKind::Error => Type::Error,
        }
    }

    /// The type that a path names, with nothing reported unless two files declare it.
    pub fn find_type(&mut self, path: &tree::Path) -> Option<Type> {
        let ty = match &path.names[..] {
            [name] => match self.search(|scope| type_in(scope, &name.text)) {
                Some(found) => self.sole(found, name).map_or(Type::Error, |found| found.item),
                None => built_in_type(&name.text)?,
            },
            [first, name] => match self.module(&first.text) {
                Some(Some(scope)) => type_in(scope, &name.text)?,
                Some(None) => Type::Error,
                None => built_in_type(&name.text).filter(|_| first.text == "builtin")?,
            },
            _ => return None,
        };
        Some(ty)
    }

    /// The names of the file that `use … as name` names, unless that couldn't be read.
    pub fn module(&self, name: &str) -> Option<Option<&Scope<'a>>> {
        let found = self.search(|scope| match scope.values.get(name)? {
            Item::Module(file) => Some(*file),
            _ => None,
        })?;
        Some(found.item.map(|file| self.aliased(file)))
    }

    fn named_type(&mut self, path: &tree::Path) -> Type {
        self.offer_types(path, &[]);
        self.find_type(path).inspect(|ty| self.note_type(path, ty)).unwrap_or_else(|| {
            self.unknown_type(path, Diagnostic::error("unknown-type", path.span), |_| true);
            Type::Error
        })
    }

    fn unknown_type(&mut self, path: &tree::Path, error: Diagnostic, suits: fn(&Type) -> bool) {
        let name = &path.names[path.names.len() - 1];
        if path.names.iter().any(|name| self.is_excused_in_file(name)) {
            return;
        }
        if path.names.len() == 1
            && let Some(error) = standard::unused("unknown-type_unused", &["kind", "behavior", "record", "enum"], name)
        {
            return self.report(error);
        }
        let is_object =
            |item| matches!(item, Item::Field(field) if matches!(self.program.fields[field].ty, Type::Object(_)));
        let near = self.nearest(&name.text, || {
            let scopes: Vec<_> = match &path.names[..] {
                [first, _] => self.module(&first.text).flatten().into_iter().collect(),
                _ => self.scopes_in_reach().collect(),
            };
            let declared =
                scopes.into_iter().flat_map(|scope| scope.values.keys().map(|name| (*name, type_in(scope, name))));
            let built_in = built_in_types().chain([("object", Type::OBJECT)]).filter(|_| path.names.len() == 1);
            let all = declared.chain(built_in.map(|(name, ty)| (name, Some(ty))));
            all.filter(|(_, ty)| ty.as_ref().is_some_and(suits)).map(|(name, _)| name)
        });
        if near.is_none() && self.search(|scope| value_in(scope, &name.text)).is_some_and(|found| is_object(found.item))
        {
            return self.report(Diagnostic::error("unknown-type_object", path.span).arg("name", &name.text));
        }
        let is_shape = |id| LIBRARY[id].signature.result == Pattern::Is(Type::Shape);
        if near.is_none() && built_ins(&name.text.to_lowercase(), is_called).any(is_shape) {
            return self
                .report(Diagnostic::error("unknown-type_shape", path.span).arg("name", name.text.to_lowercase()));
        }
        self.report(offer(error, name, near));
    }

    /// A kind or a behavior.
    pub fn named_part(&mut self, path: &tree::Path) -> Option<PartId> {
        let is_part = |ty: &Type| matches!(ty, Type::Object(part) if *part != PartId::OBJECT);
        self.offer_types(path, &[PartKind::Kind, PartKind::Behavior]);
        match self.find_type(path).inspect(|ty| self.note_type(path, ty)) {
            Some(Type::Object(part)) => return Some(part),
            Some(Type::Error) => {}
            Some(_) => self.report(Diagnostic::error("wrong-part_value", path.span).arg("name", self.text(path.span))),
            None => self.unknown_type(path, Diagnostic::error("unknown-type_kind", path.span), is_part),
        }
        None
    }

    pub fn named_kind(&mut self, path: &tree::Path) -> Option<PartId> {
        self.offer_types(path, &[PartKind::Kind]);
        let part = self.named_part(path)?;
        if self.program.parts[part].kind == PartKind::Behavior {
            self.report(Diagnostic::error("wrong-part_behavior", path.span).arg("name", self.text(path.span)));
            return None;
        }
        Some(part)
    }

    /// Whether a value of one type may stand where the other is needed.
    pub fn fits(&self, found: &Type, wanted: &Type) -> bool {
        match (found, wanted) {
            (Type::Error, _) | (_, Type::Error) => true,
            (&Type::Object(found), &Type::Object(wanted)) => self.has(found, wanted) || self.parts[found].is_incomplete,
            (Type::List(found), Type::List(wanted)) => self.fits(found, wanted),
            _ => found == wanted,
        }
    }

    /// The most telling type that both fit.
    pub fn join(&self, a: &Type, b: &Type) -> Option<Type> {
        Some(match (a, b) {
            (Type::Error, _) | (_, Type::Error) => Type::Error,
            (&Type::Object(a), &Type::Object(b)) => {
                if let Some(&unknown) = [a, b].iter().find(|&&part| self.parts[part].is_incomplete) {
                    return Some(Type::Object(unknown));
                }
                let parts = self.program.parts[a].includes.iter().rev().copied().chain([a]);
                let shared = parts.filter(|&part| self.has(b, part));
                let detail = |&part: &PartId| {
                    let part = &self.program.parts[part];
                    (part.kind != PartKind::Behavior, part.includes.len())
                };
                Type::Object(shared.max_by_key(detail).unwrap_or(PartId::OBJECT))
            }
            (Type::List(a), Type::List(b)) => list_of(self.join(a, b)?),
            _ => (a == b).then(|| a.clone())?,
        })
    }

    /// The type of a `var` with this starting value. One that starts as a declared object can later hold others of
    /// its kind, unless that would put the object's own names out of reach.
    pub fn widened(&self, ty: &Type) -> Type {
        match ty {
            &Type::Object(part) if self.program.parts[part].kind == PartKind::Object => {
                let (scope, makeup) = (&self.scopes[self.root(part)], &self.parts[part]);
                let is_plain = scope.values.is_empty() && scope.inner.is_empty() && scope.routines.is_empty();
                match (makeup.base, &makeup.adds[..]) {
                    _ if !is_plain || makeup.is_incomplete => ty.clone(),
                    (Some((part, _)), []) | (None, &[(part, ..)]) => Type::Object(part),
                    (None, []) => Type::OBJECT,
                    _ => ty.clone(),
                }
            }
            Type::List(item) => Type::list(self.widened(item)),
            _ => ty.clone(),
        }
    }

    /// Refuses lists that are nested so deeply that walking their type could overflow the stack.
    pub fn checked_list(&mut self, item: Type, span: Span) -> Type {
        let (mut depth, mut ty) = (0, &item);
        while let Type::List(inner) = ty {
            (depth, ty) = (depth + 1, inner);
        }
        if depth >= MAX_DEPTH {
            return self.fail(Diagnostic::error("too-complex_list", span).arg("limit", MAX_DEPTH)).ty;
        }
        list_of(item)
    }

    /// Reports a value that doesn't fit.
    pub fn conform(&mut self, value: Expr, wanted: &Type) -> Expr {
        if self.fits(&value.ty, wanted) { value } else { self.fail(self.mismatch(&value, wanted)) }
    }

    pub fn mismatch(&self, value: &Expr, wanted: &Type) -> Diagnostic {
        let (span, text) = (value.span, self.text(value.span));
        let quoted = match &value.kind {
            ExprKind::Constant(Value::Text(inside)) => Some(inside.as_str()),
            _ => None,
        };
        let unquoted = quoted.filter(|inside| match wanted {
            Type::Number => is_number(inside),
            Type::Object(_) => self.search(|scope| value_in(scope, inside)).is_some_and(
                |found| matches!(found.item, Item::Field(field) if matches!(self.fields[field].origin, Origin::Child)),
            ),
            Type::Bool => matches!(*inside, "true" | "false"),
            _ => self.constant_named(inside, wanted, span).is_some(),
        });
        let error = match (&value.ty, wanted) {
            _ if unquoted.is_some() => {
                let inside = unquoted.unwrap_or_default();
                Diagnostic::error("wrong-type_quoted", span).arg("inside", inside).fix(span, inside)
            }
            (Type::Number, Type::Bool) if matches!(value.kind, ExprKind::Constant(_)) => {
                Diagnostic::error("wrong-type_test", span)
            }
            (Type::Number, Type::Bool) => Diagnostic::error("wrong-type_number-as-test", span),
            (Type::Object(_), Type::Bool) => Diagnostic::error("wrong-type_object-as-test", span),
            (_, Type::Bool) => Diagnostic::error("wrong-type_test", span),
            (Type::Number | Type::Bool | Type::Vec2 | Type::Vec3 | Type::Enum(_) | Type::List(_), Type::Text) => {
                let mended = if is_number(text) { format!("\"{text}\"") } else { format!("\"{{{text}}}\"") };
                Diagnostic::error("wrong-type_show", span).arg("mended", mended.as_str()).fix(span, mended)
            }
            (Type::Vec2 | Type::Number, Type::Vec3) => Diagnostic::error("wrong-type_vec3", span),
            (Type::Object(_), Type::Vec3) => Diagnostic::error("wrong-type_place", span),
            (_, Type::Color) => Diagnostic::error("wrong-type_color", span),
            (_, Type::Shape) => Diagnostic::error("wrong-type_shape", span),
            (_, &Type::Enum(id)) => Diagnostic::error("wrong-type_choice", span).arg("values", self.choices(id)),
            (Type::Object(_), &Type::Object(part)) if self.program.parts[part].kind == PartKind::Object => {
                let shared = self.join(&value.ty, wanted).filter(|shared| shared != wanted).unwrap_or(Type::OBJECT);
                Diagnostic::error("wrong-type_one-object", span).arg("shared", self.program.type_name(&shared))
            }
            (&Type::Object(found), &Type::Object(part)) if self.has(part, found) => {
                Diagnostic::error("wrong-type_narrow", span).arg("kind", &self.program.parts[part].name)
            }
            (found, Type::List(item)) if self.fits(found, item) => {
                Diagnostic::error("wrong-type_item", span).fix(span, format!("[{text}]"))
            }
            _ => Diagnostic::error("wrong-type", span),
        };
        error.arg("found", self.describe(&value.ty)).arg("wanted", self.describe(wanted)).arg("text", text)
    }

    /// A type in words, such as "a number".
    pub fn describe(&self, ty: &Type) -> Message {
        match ty {
            Type::Number => Message::new("type_number"),
            Type::Bool => Message::new("type_bool"),
            Type::Text => Message::new("type_text"),
            Type::Vec2 => Message::new("type_vec2"),
            Type::Vec3 => Message::new("type_vec3"),
            Type::Color => Message::new("type_color"),
            Type::Shape => Message::new("type_shape"),
            Type::List(_) => Message::new("type_list").arg("name", self.program.type_name(ty)),
            Type::Enum(id) => Message::new("type_enum").arg("name", &self.program.enums[*id].name),
            Type::Record(id) => Message::new("type_record").arg("name", &self.program.records[*id].name),
            Type::Object(part) => {
                let part = &self.program.parts[*part];
                match part.kind {
                    PartKind::Base => Message::new("type_object"),
                    PartKind::Scene => Message::new("type_scene"),
                    PartKind::Object => Message::new("type_declared").arg("name", &part.name),
                    PartKind::Kind => Message::new("type_kind").arg("name", &part.name),
                    PartKind::Behavior => Message::new("type_behavior").arg("name", &part.name),
                }
            }
            Type::Input => Message::new("type_input"),
            Type::Nothing | Type::Error => Message::new("type_any"),
        }
    }
}
