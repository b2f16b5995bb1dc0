//! Works out what the author meant by a name that isn't known where it stands.

use super::search::{built_ins, is_called, stored_property, value_in};
use crate::builtins::{LIBRARY, Receiver, Role};
use crate::check::context::{Callee, Checker, Item};
use crate::check::standard;
use crate::check::suggest::{Near, listed, offer};
use crate::check::typed::{self, Expr};
use crate::diagnostic::Diagnostic;
use crate::input::{Control, DEVICE_NAMES};
use crate::program::schema::{KINDS, PROPERTIES};
use crate::program::{BodyId, BodyKind, FieldId, PartId, PartKind, Type, Value};
use crate::syntax::tree::Name;

impl Checker<'_> {
    pub fn unknown_name(&mut self, name: &Name, hint: Option<&Type>) -> Expr {
        let (text, span) = (name.text.as_str(), name.span);
        if !self.is_excused(name)
            && let Some(error) = self.foreign_group(name)
        {
            return self.fail(error);
        }
        let choices = self.choices_named.get(text);
        let is_constant = choices.is_some() || Value::named_color(text).is_some();
        let is_known = || {
            is_constant
                || Value::named_color(&text.to_lowercase()).is_some()
                || self.states_named.contains_key(text)
                || self.is_built_in_callee(text)
        };
        if self.is_excused(name) || hint == Some(&Type::Error) && is_known() {
            return Expr::error(span);
        }
        if let Some(&Type::Enum(id)) = hint
            && (is_constant || self.near_value(name).is_none())
        {
            return self.unknown_choice(id, name);
        }
        if let Some(error) = self.misused(name, hint) {
            return self.fail(error.arg("name", text));
        }
        let error = match (hint, choices) {
            (None, Some(choices)) => {
                let enums =
                    choices.iter().rev().take(4).map(|&(id, _)| format!("{}.{text}", self.program.enums[id].name));
                let ways: Vec<String> = enums.collect();
                let error = Diagnostic::error("ambiguous-name_choice", span).arg("name", text);
                error.arg("ways", listed(ways.iter().map(String::as_str)))
            }
            (Some(wanted), _) if is_constant && *wanted != Type::Text => {
                let found = choices.map_or(Type::Color, |choices| Type::Enum(choices[choices.len() - 1].0));
                self.mismatch(&Expr { ty: found, ..Expr::error(span) }, wanted)
            }
            (Some(Type::Shape), _) => Diagnostic::error("unknown-name_shape", span).arg("name", text),
            (Some(Type::Color), _) => {
                let near = self.nearest(text, Value::color_names).or_else(|| self.near_value(name));
                offer(Diagnostic::error("unknown-name_color", span), name, near)
            }
            _ => match self.near_value(name) {
                None if hint == Some(&Type::Text) => {
                    Diagnostic::error("unknown-name_word", span).arg("name", text).fix(span, format!("\"{text}\""))
                }
                near => offer(Diagnostic::error("unknown-name", span), name, near),
            },
        };
        self.fail(error)
    }

    pub fn near_value(&self, name: &Name) -> Option<Near> {
        self.nearest(&name.text, || {
            let declared = self
                .scopes_in_reach()
                .flat_map(|scope| scope.values.keys().chain(scope.items.keys()).chain(scope.inner.keys()).copied());
            self.frame.names().chain(declared).chain(self.built_in_names().map(|name| name as &str))
        })
    }

    pub fn built_in_names(&self) -> impl Iterator<Item = &'static str> {
        let globals = LIBRARY.values().filter(|builtin| builtin.role == Role::Value);
        let globals = globals.filter(|builtin| builtin.signature.receiver == Receiver::Nothing);
        let properties = self.property_names(self.own_part()).chain(self.property_names(PartId::SCENE));
        let words = ["true", "false", "none", "self", "scene", "xr"];
        let fixed = words.into_iter().chain(DEVICE_NAMES).chain(KINDS[2..].iter().map(|kind| kind.name));
        properties.chain(globals.map(|builtin| builtin.signature.name)).chain(fixed)
    }

    /// The mistake, if the name exists but is something else or lies somewhere else.
    pub fn misused(&self, name: &Name, hint: Option<&Type>) -> Option<Diagnostic> {
        let (text, span, own) = (name.text.as_str(), name.span, self.own_part());
        if let Some(ended) = self.frame.ended(text) {
            return Some(Diagnostic::error("unknown-name_ended", span).related(ended, "declared"));
        }
        if let Some(found) = self.search(|scope| scope.routines.get(text).copied()) {
            let error = Diagnostic::error("not-a-value_function", span);
            let takes_nothing = self.parameters.get(&Callee::Routine(found.item)).is_some_and(Vec::is_empty);
            return Some(if takes_nothing { error.fix(span, format!("{text}()")) } else { error });
        }
        if !self.states_of(self.whole(own), text).is_empty() && hint != Some(&Type::Text) {
            let error = Diagnostic::error("not-a-value_state", span).arg("subject", "self");
            return Some(if hint == Some(&Type::Bool) { error.fix(span, format!("self is {text}")) } else { error });
        }
        if let Some(error) = self.elsewhere(name) {
            return Some(error);
        }
        if self.property(PartId::OBJECT, text).is_some() {
            return Some(Diagnostic::error("no-place_property", span));
        }
        if let Some(field) = stored_property(text) {
            let kind = &self.program.parts[PROPERTIES[field.0 as usize].owner].name;
            return Some(Diagnostic::error("unknown-name_kind", span).arg("kind", kind));
        }
        if hint == Some(&Type::Text) || self.choices_named.contains_key(text) {
            return None;
        }
        if let Some(error) = standard::unused("unknown-name_unused", &["kind", "behavior", "record", "enum"], name)
            && self.search(|scope| value_in(scope, &text.to_lowercase())).is_none()
        {
            return Some(error);
        }
        Some(match text {
            "it" => Diagnostic::error("unknown-name_it", span),
            "state" => Diagnostic::error("unknown-name_state", span),
            "wasd" | "arrows" => Diagnostic::error("misplaced_binding", span),
            _ if self.find_event(text).is_some() => Diagnostic::error("not-a-value_event", span),
            _ if text.len() > 1
                && hint.is_none()
                && Control::find("key", text).is_some()
                && self.frame.role == typed::Role::Test =>
            {
                Diagnostic::error("unknown-name_key", span)
            }
            _ if hint == Some(&Type::Shape)
                && let Some(shape) = built_ins(text, is_called).next() =>
            {
                let needed = LIBRARY[shape].signature.parameters.iter().filter(|parameter| parameter.default.is_none());
                let names: Vec<&str> = needed.map(|parameter| parameter.name).collect();
                Diagnostic::error("not-a-value_shape", span).arg("needed", names.join(", "))
            }
            _ if self.is_built_in_callee(text) => Diagnostic::error("not-a-value_function", span),
            _ if self.states_named.contains_key(text) => {
                let part = self.part_of(self.states_named[text][0]);
                Diagnostic::error("not-a-value_state", span)
                    .arg("subject", self.way_in_words(part).unwrap_or("…".into()))
            }
            _ => return None,
        })
    }

    /// For a variable or child that lives in another object, or in a state.
    fn elsewhere(&self, name: &Name) -> Option<Diagnostic> {
        let fields = self.fields_named.get(name.text.as_str())?;
        let is_around = |field: &&FieldId| {
            let part = self.part_of(self.program.fields[**field].body);
            self.holders().any(|body| self.has(self.part_of(body), part))
        };
        let field = *fields.iter().take(64).find(is_around).unwrap_or(&fields[0]);
        let body = self.program.fields[field].body;
        let (part, span) = (self.part_of(body), name.span);
        let is_child =
            matches!(self.program.fields[field].ty, Type::Object(child) if self.parts[child].field == Some(field));
        if self.program.bodies[body].kind != BodyKind::Root && !is_child {
            return Some(self.variable_of_state(name, field, body));
        }
        let error = match (self.program.parts[part].kind, self.way_in_words(part)) {
            (PartKind::Scene, _) => {
                let file = self.sources.file(self.parts[part].file).path.display().to_string();
                Diagnostic::error("unknown-name_file", span).arg("file", file)
            }
            (_, Some(way)) => {
                let error = Diagnostic::error("unknown-name_elsewhere", span).arg("owner", way.as_str());
                if fields.len() == 1 { error.fix(span, format!("{way}.{}", name.text)) } else { error }
            }
            (PartKind::Object, None) => return None,
            (_, None) => Diagnostic::error("unknown-name_kind", span).arg("kind", &self.program.parts[part].name),
        };
        Some(error.related(self.fields[field].span, "declared"))
    }

    pub fn variable_of_state(&self, name: &Name, field: FieldId, state: BodyId) -> Diagnostic {
        let error = Diagnostic::error("unknown-name_in-state", name.span).arg("name", &name.text);
        error.arg("state", &self.program.bodies[state].name).related(self.fields[field].span, "declared")
    }

    /// How a declared object or the scene is written from here, as in `door.handle`.
    pub fn way_in_words(&self, part: PartId) -> Option<String> {
        if self.is_scene(part) {
            return Some("scene".into());
        }
        let field = self.parts[part].field?;
        let name = self.program.fields[field].name.as_str();
        if self.search(|scope| value_in(scope, name)).is_some_and(|found| found.item == Item::Field(field)) {
            return Some(name.into());
        }
        Some(format!("{}.{name}", self.way_in_words(self.part_of(self.program.fields[field].body))?))
    }
}
