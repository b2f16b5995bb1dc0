//! Joins each part to its base kind and its behaviors, and works out all that it includes.

use rustc_hash::FxHashSet;

use super::context::Checker;
use super::graph;
use crate::diagnostic::Diagnostic;
use crate::program::schema::KINDS;
use crate::program::{BodyKind, Id, PartId, PartKind};
use crate::source::Span;
use crate::syntax::tree::DeclarationKind;

/// The most kinds and behaviors that one object is made of.
const MOST_PARTS: usize = 256;

pub fn link(checker: &mut Checker) {
    for (part, kind) in checker.program.parts.ids().zip(KINDS.iter()) {
        checker.parts[part].base = kind.base.map(|base| (base, Span::default()));
    }
    let declared = checker.program.parts.ids().skip(KINDS.len());
    let declared: Vec<PartId> = declared.filter(|&part| !checker.is_scene(part)).collect();
    declared.iter().for_each(|&part| checker.link_base(part));
    checker.link_behaviors();
    checker.break_circles(&declared);
    checker.gather_includes(&declared);
    declared.iter().for_each(|&part| checker.check_requirements(part));
    checker.refuse_endless(&declared);
}

impl Checker<'_> {
    /// An object's parts in the order that they are entered: its kinds, base first, then their behaviors.
    pub fn entering_order(&self, part: PartId) -> Vec<PartId> {
        let mut order = self.lineage(part);
        let added = |part: PartId| self.parts[part].adds.iter().rev().map(|&(behavior, ..)| behavior);
        let mut pending: Vec<PartId> = order.iter().rev().flat_map(|&part| added(part)).collect();
        while let Some(behavior) = pending.pop() {
            if !order.contains(&behavior) {
                order.push(behavior);
                pending.extend(added(behavior));
            }
        }
        order
    }

    /// A part's base kinds, the most basic first, and then the part itself.
    pub fn lineage(&self, part: PartId) -> Vec<PartId> {
        let base = |&part: &PartId| self.parts[part].base.map(|(base, _)| base);
        let mut lineage: Vec<PartId> = std::iter::successors(Some(part), base).collect();
        lineage.reverse();
        lineage
    }

    fn link_base(&mut self, part: PartId) {
        let Some(path) = self.parts[part].written_base else { return };
        self.stand_in(self.root(part));
        if self.program.parts[part].kind == PartKind::Behavior {
            self.parts[part].requires = self.named_part(path);
            self.parts[part].is_incomplete |= self.parts[part].requires.is_none();
        } else {
            self.parts[part].base = self.named_kind(path).map(|base| (base, path.span));
            self.parts[part].is_incomplete |= self.parts[part].base.is_none();
        }
    }

    fn link_behaviors(&mut self) {
        for body in self.program.bodies.ids() {
            let part = self.part_of(body);
            for declaration in self.scopes[body].declarations {
                let DeclarationKind::With { behavior: path, arguments } = &declaration.kind else { continue };
                self.stand_in(body);
                self.offer_types(path, &[PartKind::Behavior]);
                let name = self.text(path.span);
                let error = match self.named_part(path) {
                    None => None,
                    Some(other) if self.program.parts[other].kind != PartKind::Behavior => {
                        Some(Diagnostic::error("wrong-part_kind", path.span))
                    }
                    Some(_) if self.is_scene(part) => Some(Diagnostic::error("misplaced_with-scene", path.span)),
                    Some(_) if self.program.bodies[body].kind != BodyKind::Root => {
                        Some(Diagnostic::error("misplaced_with-state", path.span))
                    }
                    Some(behavior) => {
                        match self.parts[part].adds.iter().take(MOST_PARTS).find(|(added, ..)| *added == behavior) {
                            Some(&(_, first, _)) => {
                                let error = Diagnostic::error("duplicate-name_behavior", path.span).arg("name", name);
                                self.report(error.related(first, "first"));
                            }
                            None => self.parts[part].adds.push((behavior, path.span, arguments)),
                        }
                        continue;
                    }
                };
                self.diagnostics.extend(error.map(|error| error.arg("name", name)));
                self.parts[part].is_incomplete = true;
            }
        }
    }

    /// Its base kind and its own behaviors.
    fn foundations(&self, part: PartId) -> Vec<(PartId, Span)> {
        let makeup = &self.parts[part];
        makeup.base.into_iter().chain(makeup.adds.iter().map(|&(behavior, span, _)| (behavior, span))).collect()
    }

    fn break_circles(&mut self, parts: &[PartId]) {
        for group in graph::groups(parts.iter().copied(), |part| graph::ends(self.foundations(part))) {
            if let Some(span) = graph::inner_edge(&group, |part| self.foundations(part)) {
                self.report(Diagnostic::error("circular_part", span).arg("name", self.text(span)));
                group.into_iter().for_each(|part| self.cut_loose(part));
            }
        }
    }

    fn cut_loose(&mut self, part: PartId) {
        let makeup = &mut self.parts[part];
        (makeup.base, makeup.requires, makeup.is_incomplete) = (None, None, true);
        makeup.adds.clear();
    }

    fn gather_includes(&mut self, parts: &[PartId]) {
        let mut seen = FxHashSet::default();
        let mut too_large = Vec::new();
        for &part in parts {
            let mut found = vec![part];
            seen.clear();
            seen.insert(part);
            let mut next = 0;
            while next < found.len() && found.len() <= MOST_PARTS {
                let makeup = &self.parts[found[next]];
                let added = makeup.adds.iter().take(MOST_PARTS).map(|&(behavior, ..)| behavior);
                let others = makeup.base.map(|(base, _)| base).into_iter().chain(makeup.requires).chain(added);
                found.extend(others.filter(|&other| seen.insert(other)));
                next += 1;
            }
            if found.len() > MOST_PARTS {
                too_large.push(part);
                continue;
            }
            self.parts[part].is_incomplete = found.iter().any(|&other| self.parts[other].is_incomplete);
            self.program.parts[part].includes = found.split_off(1);
        }
        if let Some(&part) = too_large.first() {
            let span = self.program.bodies[self.root(part)].span;
            self.report(Diagnostic::error("too-complex_parts", span).arg("limit", MOST_PARTS));
        }
        too_large.into_iter().for_each(|part| self.cut_loose(part));
    }

    fn check_requirements(&mut self, part: PartId) {
        if self.parts[part].is_incomplete || self.parts[part].adds.is_empty() {
            return;
        }
        let own = self.entering_order(part);
        let granted = self.parts[part].requires;
        for (behavior, span, _) in self.parts[part].adds.clone() {
            let Some(needed) = self.parts[behavior].requires else { continue };
            if !own.contains(&needed) && !granted.is_some_and(|granted| self.has(granted, needed)) {
                let error = Diagnostic::error("wrong-part_required", span).arg("name", self.text(span));
                self.report(error.arg("needed", &self.program.parts[needed].name));
            }
        }
    }

    /// An object that holds one of its own kind from the start would never be finished.
    fn refuse_endless(&mut self, parts: &[PartId]) {
        let needs = |part: PartId| {
            let mut needs = self.foundations(part);
            needs.extend(&self.parts[part].holds);
            graph::ends(needs)
        };
        let holders = parts.iter().copied().filter(|&part| !self.parts[part].holds.is_empty());
        for group in graph::groups(holders, needs) {
            if let Some(span) = graph::inner_edge(&group, |part| self.parts[part].holds.clone()) {
                self.report(Diagnostic::error("circular_holds", span));
            }
        }
    }

    pub fn is_built_in(&self, part: PartId) -> bool {
        part.index() < KINDS.len()
    }
}
