//! `name: value`, wherever it stands: in an object, in a state, after `with` and after `spawn`.

use rustc_hash::FxHashMap;

use super::names::Meaning;
use super::search::{Found, member_in, scene, stored_property, value_in};
use crate::check::context::{Checker, Item, Origin};
use crate::check::suggest::offer;
use crate::check::typed::{Expr, ExprKind, Operator, Role};
use crate::diagnostic::Diagnostic;
use crate::program::schema::PROPERTIES;
use crate::program::{BodyKind, Id, ObjectId, PartId, PartKind, Setting, Slot, StateValue, Type, Value};
use crate::source::Span;
use crate::syntax::tree::{self, Argument, Name};

/// Where each slot of each object was set first, to notice a second time.
pub type Written = FxHashMap<(Option<PartId>, Slot), Span>;

impl Checker<'_> {
    pub fn setting(&mut self, path: &tree::Path, value: &tree::Expr, written: &mut Written) {
        let Some((object, slot)) = self.setting_target(path) else { return self.skim(value) };
        let part = object.as_ref().and_then(|object| self.views(object).first().copied());
        // Two objects of one kind have children of the same part.
        let is_unique = path.names.len() <= 2;
        if !self.may_set(slot, path.span, is_unique.then_some((part, &mut *written))) {
            self.value_for_slot(slot, value);
            return;
        }
        let label = path.names.iter().map(|name| name.text.as_str()).collect::<Vec<_>>().join(".");
        let setting = self.add_setting(slot, &label, value);
        let body = self.frame.body;
        if self.program.bodies[body].kind == BodyKind::Root {
            let part = self.own_part();
            return self.parts[part].settings.push(setting);
        }
        let target =
            object.map(|object| self.add_value(Role::Value, &format!("{label} of"), path.span, |_| guarded(object)));
        self.program.bodies[body].values.push(StateValue { target, setting });
    }

    /// The arguments of the `with`s of the root at hand.
    pub fn behavior_settings(&mut self, written: &mut Written) {
        let part = self.own_part();
        for (behavior, _, arguments) in self.parts[part].adds.clone() {
            for argument in arguments {
                if let Some((name, slot)) = self.argument_slot(behavior, argument, written) {
                    let setting = self.add_setting(slot, &name.text, &argument.value);
                    self.parts[part].settings.push(setting);
                }
            }
        }
    }

    pub fn spawn(&mut self, kind: &tree::Path, arguments: &[Argument], span: Span) -> Expr {
        let Some(part) = self.named_kind(kind) else {
            self.skim_arguments(arguments);
            return Expr::error(span);
        };
        let class = self.class_of_kind(part);
        let mut written = Written::default();
        let settings = arguments.iter().filter_map(|argument| {
            let (_, slot) = self.argument_slot(part, argument, &mut written)?;
            Some((slot, self.value_for_slot(slot, &argument.value)))
        });
        Expr::new(span, Type::Object(part), ExprKind::Spawn(class, settings.collect()))
    }

    fn argument_slot<'n>(
        &mut self,
        part: PartId,
        argument: &'n Argument,
        written: &mut Written,
    ) -> Option<(&'n Name, Slot)> {
        self.ask(argument.name.as_ref().map_or(argument.value.span, |name| name.span), None, || self.settings(part));
        let found = match &argument.name {
            Some(name) => self.slot_of(part, name).map(|slot| (name, slot)),
            None => {
                self.report(Diagnostic::error("wrong-arguments_unnamed", argument.value.span));
                None
            }
        };
        let found = found.filter(|&(name, slot)| self.may_set(slot, name.span, Some((None, written))));
        if found.is_none() {
            self.skim(&argument.value);
        }
        found
    }

    fn add_setting(&mut self, slot: Slot, label: &str, value: &tree::Expr) -> Setting {
        let check = |checker: &mut Self| checker.value_for_slot(slot, value);
        Setting { slot, value: self.add_value(Role::Value, &format!("{label}:"), value.span, check) }
    }

    fn may_set(&mut self, slot: Slot, span: Span, written: Option<(Option<PartId>, &mut Written)>) -> bool {
        self.note_slot(slot);
        let error = self.unwritable(slot, span).or_else(|| {
            let (object, written) = written?;
            let first = written.insert((object, slot), span)?;
            let error = Diagnostic::error("duplicate-name_setting", first.max(span)).arg("name", self.text(span));
            Some(error.related(first.min(span), "first"))
        });
        let is_allowed = error.is_none();
        self.diagnostics.extend(error);
        is_allowed
    }

    /// The object, unless it is the body's own, and the slot.
    fn setting_target(&mut self, path: &tree::Path) -> Option<(Option<Expr>, Slot)> {
        let (name, way) = path.names.split_last()?;
        let own = self.whole(self.own_part());
        self.offer_declarations(&path.names[0]);
        let Some(last) = way.last() else {
            let found = self.search_object(self.frame.body, |scope| member_in(scope, &name.text));
            return Some((None, self.found_slot(own, found, name)?));
        };
        let before = way[0].span.to(last.span);
        let (object, part) = match self.path(way) {
            Meaning::BuiltIns => return Some((None, self.found_slot(own, None, name)?)),
            Meaning::Part(part) if self.has(own, part) => return Some((None, self.slot_of(part, name)?)),
            Meaning::Module(file) => {
                let found = self.search_object(self.file_root(file), |scope| member_in(scope, &name.text));
                let slot = self.found_slot(PartId::SCENE, found, name)?;
                return self.of_other(scene(before), path).map(|object| (object, slot));
            }
            meaning => match self.settle(meaning, before) {
                Expr { ty: Type::Error, .. } => return None,
                object @ Expr { ty: Type::Object(part), .. } => (object, part),
                _ => {
                    self.report(Diagnostic::error("wrong-setting_piece", path.span).arg("whole", self.text(before)));
                    return None;
                }
            },
        };
        let slot = self.slot_of(part, name)?;
        self.of_other(object, path).map(|object| (object, slot))
    }

    /// Gives `Some(None)` for the body's own object, and reports one that can't be set from here.
    fn of_other(&mut self, object: Expr, path: &tree::Path) -> Option<Option<Expr>> {
        let error = match object.kind {
            ExprKind::This => return Some(None),
            ExprKind::Scene if self.is_scene(self.own_part()) => return Some(None),
            _ if self.program.bodies[self.frame.body].kind == BodyKind::Root => {
                Diagnostic::error("wrong-setting_other", path.span)
            }
            ExprKind::Scene | ExprKind::Owner(_) => return Some(Some(object)),
            ExprKind::Field(_, field) if matches!(self.fields[field].origin, Origin::Child) => {
                return Some(Some(object));
            }
            // A model names its deeper parts with a `let`.
            ExprKind::Field(_, field)
                if matches!(self.fields[field].origin, Origin::Variable(it, _) if it.storage == tree::Storage::Let)
                    && self.sources.is_standard(self.fields[field].span) =>
            {
                return Some(Some(object));
            }
            _ => Diagnostic::error("wrong-setting_undeclared", path.span),
        };
        self.report(error.arg("of", self.text(object.span)).arg("path", self.text(path.span)));
        None
    }

    fn slot_of(&mut self, part: PartId, name: &Name) -> Option<Slot> {
        self.offer_settings_of(part, name);
        let found = self.search_members(part, |scope| member_in(scope, &name.text));
        self.found_slot(part, found, name)
    }

    fn found_slot(&mut self, part: PartId, found: Option<Found<Item>>, name: &Name) -> Option<Slot> {
        let property = self.property(part, &name.text);
        if let Some(found) = found
            && let Item::Field(field) | Item::Twins(field, _) = self.sole(found, name)?.item
            && (property.is_none() || !matches!(self.fields[field].origin, Origin::Child))
        {
            self.note(name, || Some(self.field_symbol(field)));
            return Some(Slot::Field(field));
        }
        self.note(name, || property.map(|slot| self.slot_symbol(slot)));
        if property.is_none() && !self.is_excused_in(part, name) {
            self.report(self.unknown_setting(part, name).arg("name", &name.text));
        }
        property
    }

    /// Whether this is an `object Car`, with no kind, where `object: Car` could be meant.
    pub fn is_named_as_kind(&self, part: PartId) -> bool {
        let (own, makeup) = (&self.program.parts[part], &self.parts[part]);
        let is_plain = own.kind == PartKind::Object && makeup.field.is_some() && makeup.written_base.is_none();
        (is_plain && own.name.starts_with(char::is_uppercase))
            && self.program.parts.values().any(|other| other.kind == PartKind::Kind && other.name == own.name)
    }

    fn unknown_setting(&self, part: PartId, name: &Name) -> Diagnostic {
        let (text, span) = (name.text.as_str(), name.span);
        let is_own = part == self.whole(self.own_part());
        let is_state = self.program.bodies[self.frame.body].kind != BodyKind::Root;
        if self.property(PartId::OBJECT, text).is_some() {
            return Diagnostic::error("no-place_setting", span);
        }
        let near = self.nearest(text, || {
            let scopes = self.scopes_of(if is_own { self.frame.body } else { self.root(part) });
            let values = scopes.flat_map(|scope| &scope.values);
            let is_variable = |item: &Item| matches!(item, Item::Field(field) if matches!(self.fields[*field].origin, Origin::Variable(..)));
            let variables = values.filter(move |(_, item)| is_variable(item)).map(|(name, _)| *name);
            let is_settable = |name: &&str| self.property(part, name).is_some_and(|slot| self.unwritable(slot, span).is_none());
            variables.chain(self.property_names(part).filter(is_settable).map(|name| name as &str))
        });
        let outer = self.search(|scope| value_in(scope, text)).filter(|found| found.steps > 0 && is_own);
        let outer = outer.filter(|found| matches!(found.item, Item::Field(field) if matches!(self.fields[field].origin, Origin::Variable(..))));
        let owner = stored_property(text).map(|field| PROPERTIES[field.index()].owner);
        match outer.map(|found| self.part_of(found.body)).or(owner) {
            Some(owner) if self.program.parts[owner].kind == PartKind::Kind && self.is_built_in(owner) => {
                let kinds = if owner == PartId::LIGHT { PartId::LAMP } else { owner };
                Diagnostic::error("unknown-setting_kind", span).arg("kind", &self.program.parts[kinds].name)
            }
            Some(owner) if is_own && let Some(way) = self.way_in_words(owner) => {
                let error = Diagnostic::error("unknown-setting_outer", span).arg("owner", way.as_str());
                let is_reachable = outer.is_none_or(|found| self.program.bodies[found.body].parent.is_none());
                let error = error.arg("in_state", usize::from(is_state));
                if is_state && is_reachable { error.fix(span, format!("{way}.{text}")) } else { error }
            }
            _ if self.is_named_as_kind(part) => {
                Diagnostic::error("unknown-setting_colon", span).arg("kind", &self.program.parts[part].name)
            }
            _ if part != PartId::SCENE
                && let Some(error) = super::habits::setting(name) =>
            {
                error
            }
            _ => offer(Diagnostic::error("unknown-setting", span), name, near)
                .arg("owner", &self.program.parts[part].name),
        }
    }
}

/// Makes a way to an object give `none`, and no fault, if an object on the way is `none`.
pub fn guarded(way: Expr) -> Expr {
    let none = |like: &Expr| Expr::constant(like.span, like.ty.clone(), Value::Object(ObjectId::NONE));
    let mut steps = Vec::new();
    let mut step = &way;
    while let ExprKind::Field(holder, _) = &step.kind
        && matches!(holder.kind, ExprKind::Field(..))
    {
        steps.push(Expr::test(Operator::Equal, Expr::clone(holder), none(holder)));
        step = holder;
    }
    match steps.into_iter().rev().reduce(|first, second| Expr::test(Operator::Or, first, second)) {
        Some(is_broken) => {
            let (span, ty, nothing) = (way.span, way.ty.clone(), none(&way));
            Expr::new(span, ty, ExprKind::If(Box::new(is_broken), Box::new(nothing), Box::new(way)))
        }
        None => way,
    }
}
