//! What a name means after a dot.

use super::names::{Meaning, device, read};
use super::search::{built_ins, is_called, member_in, scene, stored_property, value_in};
use crate::builtins::{LIBRARY, Receiver, Role};
use crate::check::context::{Checker, Origin};
use crate::check::suggest::{listed, offer};
use crate::check::typed::{Expr, ExprKind, Reading};
use crate::diagnostic::{Argument, Diagnostic};
use crate::input::{Control, Signal, control_names};
use crate::program::schema::PROPERTIES;
use crate::program::{EnumId, PartId, PartKind, Type};
use crate::source::Span;
use crate::syntax::tree::Name;

pub const READINGS: [(&str, Reading); 4] = [
    ("down", Reading::Down),
    ("pressed", Reading::Pressed),
    ("released", Reading::Released),
    ("state", Reading::State),
];

impl Checker<'_> {
    /// `of` is written at `before`.
    pub fn member(&mut self, of: Meaning, before: Span, name: &Name) -> Meaning {
        self.offer_members(&of, name);
        let meaning = self.look_inside(of, before, name);
        self.note_meaning(name, &meaning);
        meaning
    }

    fn look_inside(&mut self, of: Meaning, before: Span, name: &Name) -> Meaning {
        let span = before.to(name.span);
        match of {
            Meaning::Value(input) if input.ty == Type::Input => self.input_member(input, name),
            Meaning::Value(_) | Meaning::Record => {
                let of = self.settle(of, before);
                self.value_member(of, name)
            }
            Meaning::Part(part) if self.has(self.own_part(), part) => {
                self.value_member(Expr { ty: Type::Object(part), ..self.this(before) }, name)
            }
            Meaning::Part(_) => Meaning::Value(self.settle(of, before)),
            Meaning::Enum(id) => Meaning::Value(match self.constant_named(&name.text, &Type::Enum(id), span) {
                Some(value) => value,
                None => self.unknown_choice(id, name),
            }),
            Meaning::Module(file) => {
                let scope = self.aliased(file);
                match value_in(scope, &name.text) {
                    Some(item) => self.item(item, scene(before), name, span),
                    None => {
                        let near = self.nearest(&name.text, || scope.values.keys().copied());
                        self.refuse_member(
                            offer(Diagnostic::error("unknown-member_module", name.span), name, near),
                            before,
                            name,
                        )
                    }
                }
            }
            Meaning::BuiltIns => self.built_in(name, None).unwrap_or_else(|| {
                let near = self.nearest(&name.text, || self.built_in_names());
                self.refuse_member(
                    offer(Diagnostic::error("unknown-member_module", name.span), name, near),
                    before,
                    name,
                )
            }),
            Meaning::Device(device) => self.control(device, before, name),
        }
    }

    fn refuse_member(&mut self, error: Diagnostic, before: Span, name: &Name) -> Meaning {
        if !self.lost.contains(&name.text) {
            self.report(error.arg("of", self.text(before)));
        }
        Meaning::error(name.span)
    }

    /// `key.space`, or one of the hands of `xr`.
    pub fn control(&mut self, of: &'static str, before: Span, name: &Name) -> Meaning {
        if let Some(control) = Control::find(of, &name.text) {
            return Meaning::Value(Expr::new(before.to(name.span), Type::Input, ExprKind::Control(control)));
        }
        if let Some(hand) = device(&format!("{of}.{}", name.text)) {
            return Meaning::Device(hand);
        }
        let known: Vec<&str> = if of == "xr" { vec!["left", "right"] } else { control_names(of).collect() };
        let near = self.nearest(&name.text, || known.iter().copied());
        let error = match of {
            "key" => Diagnostic::error("unknown-control_key", name.span),
            _ => Diagnostic::error("unknown-control", name.span).arg("device", of).arg("known", listed(known)),
        };
        Meaning::Value(self.fail(offer(error, name, near)))
    }

    /// Whether an `Action` or a `Control` is ever down. A trigger is, but an action must be declared as a button.
    pub fn can_be_button(&self, input: &Expr) -> bool {
        match self.signal(input) {
            Signal::Button => true,
            Signal::Number => matches!(input.kind, ExprKind::Control(_)),
            Signal::Vec2 => false,
        }
    }

    fn input_member(&mut self, input: Expr, name: &Name) -> Meaning {
        let before = input.span;
        let error = match READINGS.iter().find(|(known, _)| name.text == *known) {
            Some(&(_, reading)) if self.can_be_button(&input) => {
                return Meaning::Value(read(input, reading, before.to(name.span)));
            }
            Some(_) => self.not_a_button(&input),
            None if self.signal(&input) == Signal::Button => {
                let near = self.nearest(&name.text, || READINGS.map(|(name, _)| name));
                offer(Diagnostic::error("unknown-member_button", name.span), name, near).arg("of", self.text(before))
            }
            None => {
                let value = self.settle(Meaning::Value(input), before);
                return self.value_member(value, name);
            }
        };
        Meaning::Value(self.fail(error))
    }

    pub fn not_a_button(&self, input: &Expr) -> Diagnostic {
        let error = match self.signal(input) {
            Signal::Vec2 => Diagnostic::error("wrong-type_stick", input.span),
            _ => Diagnostic::error("wrong-type_analogue", input.span),
        };
        error.arg("name", self.text(input.span))
    }

    fn value_member(&mut self, of: Expr, name: &Name) -> Meaning {
        let (before, span) = (of.span, of.span.to(name.span));
        let known: Vec<&str> = match of.ty {
            Type::Error => return Meaning::error(span),
            Type::Object(_) => return self.object_member(of, name),
            Type::Vec2 => vec!["x", "y"],
            Type::Vec3 => vec!["x", "y", "z"],
            Type::Color => vec!["r", "g", "b", "a"],
            Type::Record(id) => {
                let members = &self.program.records[id].members;
                if let Some(&index) = self.record_fields.get(&(id, name.text.clone())) {
                    return Meaning::Value(Expr::new(
                        span,
                        members[index].ty.clone(),
                        ExprKind::Member(Box::new(of), index),
                    ));
                }
                members.iter().take(256).map(|member| member.name.as_str()).collect()
            }
            _ => Vec::new(),
        };
        if let Some(index) = known.iter().position(|known| name.text == *known) {
            return Meaning::Value(Expr::new(span, Type::Number, ExprKind::Component(Box::new(of), index)));
        }
        let error = self.hidden_device(before, name).or_else(|| self.function_as_member(&of, name, Some(name.span)));
        let error = error.unwrap_or_else(|| {
            let near = self.nearest(&name.text, || known.iter().copied());
            let error = match known.len() {
                0 => Diagnostic::error("unknown-member_plain", name.span),
                _ => Diagnostic::error("unknown-member_value", name.span).arg("known", listed(known)),
            };
            offer(error, name, near).arg("type", self.describe(&of.ty))
        });
        self.refuse_member(error, before, name)
    }

    /// For `items.count` and the like. `end` is where it ends, unless it has arguments too.
    pub fn function_as_member(&self, of: &Expr, name: &Name, end: Option<Span>) -> Option<Diagnostic> {
        let is_counted = matches!(of.ty, Type::List(_) | Type::Text);
        let meant =
            if is_counted && matches!(name.text.as_str(), "length" | "len" | "size") { "count" } else { &name.text };
        let signatures = built_ins(meant, |role| role == Role::Function).map(|id| &LIBRARY[id].signature);
        let mut signatures = signatures.filter(|signature| signature.receiver == Receiver::Nothing);
        let signature = signatures.find(|signature| !signature.parameters.is_empty())?;
        let error = Diagnostic::error("unknown-member_function", name.span).arg("name", &name.text);
        Some(match end.filter(|_| signature.parameters.len() == 1) {
            Some(end) => {
                let call = format!("{meant}({})", self.text(of.span));
                error.arg("call", call.as_str()).fix(of.span.to(end), call)
            }
            None => error.arg("call", format!("{meant}({}, …)", self.text(of.span))),
        })
    }

    /// For `key.space` where the user has a `key` of their own.
    pub fn hidden_device(&self, before: Span, name: &Name) -> Option<Diagnostic> {
        let of = self.text(before);
        Control::find(of, &name.text)?;
        let error = Diagnostic::error("unknown-member_hidden", before).arg("name", &name.text).arg("device", of);
        Some(error.fix(before, format!("builtin.{of}")))
    }

    fn object_member(&mut self, of: Expr, name: &Name) -> Meaning {
        let (views, span) = (self.views(&of), of.span.to(name.span));
        for &part in &views {
            if let Some(found) = self.search_members(part, |scope| member_in(scope, &name.text)) {
                return match self.sole(found, name) {
                    Some(found) => self.item(found.item, Expr { ty: Type::Object(part), ..of }, name, span),
                    None => Meaning::error(span),
                };
            }
        }
        for &part in &views {
            if let Some(slot) = self.property(part, &name.text) {
                return Meaning::Value(self.slot(slot, Expr { ty: Type::Object(part), ..of }, span));
            }
            if let Some(part) = self.part_named(part, &name.text) {
                return Meaning::Value(Expr { span, ty: Type::Object(part), ..of });
            }
        }
        if !views.iter().any(|&part| self.is_excused_in(part, name)) {
            let error = self.unknown_member(&of, views[0], name);
            self.report(error.arg("of", self.text(of.span)));
        }
        Meaning::error(span)
    }

    /// The kind or behavior of that name among an object's parts, as in `cup.Grabbable`.
    pub fn part_named(&self, part: PartId, name: &str) -> Option<PartId> {
        let mut parts = std::iter::once(&part).chain(&self.program.parts[part].includes).copied();
        parts.find(|&part| {
            let part = &self.program.parts[part];
            matches!(part.kind, PartKind::Kind | PartKind::Behavior) && part.name == name
        })
    }

    fn unknown_member(&self, of: &Expr, part: PartId, name: &Name) -> Diagnostic {
        let (text, span) = (name.text.as_str(), name.span);
        if let Some(error) = self.hidden_device(of.span, name) {
            return error;
        }
        let is_routine = self.search_members(part, |scope| scope.routines.get(text).copied()).is_some();
        if is_routine || built_ins(text, is_called).any(|builtin| self.receives(part, builtin)) {
            return Diagnostic::error("not-a-value_function", span).arg("name", text);
        }
        if !self.states_of(part, text).is_empty() {
            let error = Diagnostic::error("not-a-value_state", span).arg("name", text);
            return error.arg("subject", self.text(of.span));
        }
        if part == PartId::SCENE && self.property(PartId::OBJECT, text).is_some() {
            return Diagnostic::error("no-place_property", span).arg("name", text);
        }
        match text {
            "state" => return Diagnostic::error("unknown-name_state", span),
            "x" | "y" | "z" if part != PartId::SCENE => {
                return Diagnostic::error("unknown-member_direction", span)
                    .arg("name", text)
                    .fix(span, format!("position.{text}"));
            }
            _ => {}
        }
        let namesakes = self.fields_named.get(text).into_iter().flatten().take(64);
        let mut homes = namesakes.map(|&field| (field, self.program.fields[field].body));
        let is_own = |body| self.has(part, self.whole(self.part_of(body)));
        if let Some((field, body)) = homes.clone().find(|&(_, body)| is_own(body)) {
            return self.variable_of_state(name, field, body);
        }
        let near = self.nearest(text, || {
            let own = self.scopes_of(self.root(part)).flat_map(|scope| scope.values.keys().chain(scope.inner.keys()));
            own.copied().chain(self.property_names(part).map(|name| name as &str))
        });
        if near.is_none() && !matches!(self.program.parts[part].kind, PartKind::Object | PartKind::Scene) {
            let is_shared =
                |body| matches!(self.program.parts[self.part_of(body)].kind, PartKind::Kind | PartKind::Behavior);
            let home =
                homes.find(|&(field, body)| is_shared(body) && !matches!(self.fields[field].origin, Origin::Item(_)));
            let built_in = stored_property(text).map(|field| PROPERTIES[field.0 as usize].owner);
            if let Some(home) =
                home.map(|(_, body)| self.part_of(body)).or(built_in.filter(|&owner| owner != PartId::SCENE))
            {
                let error = Diagnostic::error("unknown-member_narrow", span).arg("name", text);
                return error.arg("kind", &self.program.parts[home].name);
            }
        }
        if near.is_none() && self.find_event(text).is_some() {
            return Diagnostic::error("not-a-value_event", span).arg("name", text);
        }
        offer(Diagnostic::error("unknown-member", span), name, near)
    }

    pub fn choices(&self, id: EnumId) -> Argument {
        listed(self.program.enums[id].values.iter().map(|value| value.as_str()))
    }

    pub fn unknown_choice(&mut self, id: EnumId, name: &Name) -> Expr {
        let near = self.nearest(&name.text, || self.program.enums[id].values.iter().map(|value| value.as_str()));
        let error = Diagnostic::error("unknown-name_choice", name.span).arg("values", self.choices(id));
        self.fail(offer(error, name, near))
    }
}
