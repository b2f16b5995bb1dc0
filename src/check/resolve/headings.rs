//! Functions, actions, events and records: their parameters and defaults, and the blocks of the first two.

use glam::{DVec2, DVec3};
use rustc_hash::FxHashMap;

use super::frame::Nature;
use super::statements::{Exit, ends_in};
use crate::check::context::{Callee, Checker, Fallback, Parameter};
use crate::check::graph;
use crate::check::typed::{Expr, ExprKind, Role, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::program::{FunctionId, Member, RecordId, Type, Value};
use crate::source::Span;
use crate::syntax::tree;

impl Checker<'_> {
    pub fn resolve_headings(&mut self) {
        let plain = |member: &Member| {
            let Member { name, ty, default } = member.clone();
            Parameter { name, ty, default: default.map(Fallback::Constant) }
        };
        let records = self.program.records.iter().map(|(id, record)| (Callee::Record(id), &record.members));
        let events = self.program.events.iter().map(|(id, event)| (Callee::Event(id), &event.parameters));
        let plugins = self.program.plugins.headings().map(|(id, heading)| (Callee::Plugin(id), &heading.parameters));
        self.parameters.extend(
            records.chain(events).chain(plugins).map(|(callee, members)| (callee, members.iter().map(plain).collect())),
        );

        for (callee, name, body, written) in self.headings.clone() {
            self.stand_in(body);
            let mut seen = FxHashMap::default();
            let mut parameters = Vec::new();
            for parameter in written {
                // A routine's parameters are locals too, and are compared as those.
                if let Some(first) = seen.insert(&parameter.name.text, parameter.name.span)
                    && !matches!(callee, Callee::Routine(_))
                {
                    self.report_twice(&parameter.name, Some(first));
                }
                let default = parameter.default.as_ref().map(|default| {
                    let label = format!("{}.{}", name.text, parameter.name.text);
                    Fallback::Computed(self.reserve(body, Role::Value, &label, default.span, default.span))
                });
                parameters.push(Parameter {
                    name: parameter.name.text.clone(),
                    ty: self.written_type(&parameter.ty),
                    default,
                });
            }
            let members = parameters.iter().map(|Parameter { name, ty, .. }| Member {
                name: name.clone(),
                ty: ty.clone(),
                default: None,
            });
            match callee {
                Callee::Record(id) => self.program.records[id].members = members.collect(),
                Callee::Event(id) => self.program.events[id].parameters = members.collect(),
                Callee::Routine(_) | Callee::Plugin(_) => {}
            }
            self.parameters.insert(callee, parameters);
        }
        for (id, function) in self.routines.clone() {
            self.stand_in(self.functions[id].body);
            self.functions[id].result = self.result_type(function);
        }
        for (id, record) in self.program.records.iter() {
            self.record_fields.extend(record.members.iter().map(|member| (id, member.name.clone())).zip(0..));
        }
        self.refuse_endless_records();
        self.find_nesting_records();
    }

    fn result_type(&mut self, function: &tree::Function) -> Type {
        let name = &function.name;
        let error = match (&function.returns, function.is_action) {
            (None, true) => return Type::Nothing,
            (Some(written), false) => return self.written_type(written),
            (Some(written), true) => Diagnostic::error("wrong-return_action", written.span),
            (None, false) => Diagnostic::error("wrong-return_untyped", name.span),
        };
        self.fail(error.arg("name", &name.text)).ty
    }

    fn refuse_endless_records(&mut self) {
        let written: FxHashMap<_, _> = self.headings.iter().map(|&(callee, _, _, fields)| (callee, fields)).collect();
        let holds = |id: RecordId| -> Vec<(RecordId, Span)> {
            let fields = written.get(&Callee::Record(id)).copied().unwrap_or_default();
            let held =
                self.program.records[id].members.iter().zip(fields).filter_map(|(member, field)| match member.ty {
                    Type::Record(inner) => Some((inner, field.ty.span)),
                    _ => None,
                });
            held.collect()
        };
        for group in graph::groups(self.program.records.ids(), |id| graph::ends(holds(id))) {
            let span = graph::inner_edge(&group, holds);
            let error = |span| Diagnostic::error("circular_record", span).arg("name", self.sources.text(span));
            self.diagnostics.extend(span.map(error));
        }
    }

    fn find_nesting_records(&mut self) {
        /// Records that can be deeper than this are measured as they are made.
        const SHALLOW: usize = 16;
        fn record_in(ty: &Type) -> Option<RecordId> {
            match ty {
                Type::Record(id) => Some(*id),
                Type::List(item) => record_in(item),
                _ => None,
            }
        }
        let records = &self.program.records;
        let held = |id: RecordId| -> Vec<_> { records[id].members.iter().filter_map(|it| record_in(&it.ty)).collect() };
        let mut heights = FxHashMap::default();
        for id in graph::groups(records.ids(), held).into_iter().flatten() {
            // Only one in the same cycle has no height yet.
            let below = held(id).iter().map(|inner| heights.get(inner).copied().unwrap_or(SHALLOW)).max();
            heights.insert(id, 1 + below.unwrap_or(0));
        }
        heights.into_iter().for_each(|(id, height)| self.program.records[id].may_nest = height > SHALLOW);
    }

    /// A default that is written out in full is copied into each call. Any other is computed by its function.
    pub fn resolve_defaults(&mut self) {
        for (callee, _, _, written) in self.headings.clone() {
            for (index, written) in written.iter().enumerate() {
                let parameter = self.parameters[&callee][index].clone();
                let (Some(default), Some(Fallback::Computed(id))) = (&written.default, parameter.default) else {
                    continue;
                };
                self.define_value(id, |checker| checker.value_of(default, &parameter.ty));
                let Some(value) = self.constant_result(id) else { continue };
                match callee {
                    Callee::Record(record) => self.program.records[record].members[index].default = Some(value.clone()),
                    Callee::Event(event) => self.program.events[event].parameters[index].default = Some(value.clone()),
                    Callee::Routine(_) | Callee::Plugin(_) => {}
                }
                self.parameters.entry(callee).or_default()[index].default = Some(Fallback::Constant(value));
            }
        }
    }

    fn constant_result(&self, id: FunctionId) -> Option<Value> {
        match &self.functions[id].block.first()?.kind {
            StatementKind::Return(Some(value)) => constant(value),
            _ => None,
        }
    }

    pub fn resolve_routines(&mut self) {
        for (id, function) in self.routines.clone() {
            self.define(id, |checker| {
                for (written, parameter) in
                    function.parameters.iter().zip(checker.parameters[&Callee::Routine(id)].clone())
                {
                    checker.add_local(&written.name, parameter.ty, Nature::Given);
                }
                checker.frame.end_parameters();
                checker.block(&function.block)
            });
            let result = &self.functions[id].result;
            if !matches!(result, Type::Nothing | Type::Error) && !ends_in(&function.block, Exit::Function) {
                let error =
                    Diagnostic::error("wrong-return_missing", function.name.span).arg("name", &function.name.text);
                self.report(error.arg("wanted", self.describe(result)));
            }
        }
    }
}

fn constant(value: &Expr) -> Option<Value> {
    let all = |items: &[Expr]| items.iter().map(constant).collect::<Option<Vec<Value>>>();
    match &value.kind {
        ExprKind::Constant(value) => Some(value.clone()),
        ExprKind::List(items) => all(items).map(Value::list),
        ExprKind::Record(id, fields) => Some(Value::Record(*id, all(fields)?.into())),
        ExprKind::Vector(components) => match all(components)?[..] {
            [Value::Number(x), Value::Number(y)] => Some(Value::Vec2(DVec2::new(x, y))),
            [Value::Number(x), Value::Number(y), Value::Number(z)] => Some(Value::Vec3(DVec3::new(x, y, z))),
            _ => None,
        },
        _ => None,
    }
}
