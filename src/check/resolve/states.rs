//! Finds the states that `->` and `is` name.

use super::search::value_in;
use crate::check::context::{Checker, Item};
use crate::check::index::Symbol;
use crate::check::suggest::{listed, offer};
use crate::check::typed::{Expr, ExprKind, Role};
use crate::diagnostic::Diagnostic;
use crate::program::{BodyId, BodyKind, PartId, PartKind, Transition, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Name, Target};

/// How many states of one name `is` looks through when it isn't known what the object is.
const MOST_NAMESAKES: usize = 256;

impl Checker<'_> {
    pub fn transition(&mut self, target: &Target, span: Span) -> Option<Transition> {
        let error = match self.frame.role {
            Role::Handler | Role::Tick => None,
            Role::Exit => Some(Diagnostic::error("cannot-move_exit", span)),
            Role::Test => Some(Diagnostic::error("cannot-move_test", span)),
            _ => Some(Diagnostic::error("cannot-move_routine", span)),
        };
        if let Some(error) = error {
            self.report(error);
            return None;
        }
        match target {
            Target::State(path) => self.target_state(path, true).map(Transition::To),
            Target::Recall(path) => self.target_state(path, false).map(Transition::Recall),
            Target::Back => {
                let bodies = &self.program.bodies;
                let around = self.program.outward(self.frame.body).find(|&body| bodies[body].is_state());
                let inside = |body: BodyId| {
                    bodies[body]
                        .machines
                        .iter()
                        .copied()
                        .find(|&machine| bodies[self.program.machines[machine].states[0]].is_state())
                };
                let machine =
                    around.map(|state| bodies[state].machine).or_else(|| self.target_holders().find_map(inside));
                if machine.is_none() && !self.parts[self.own_part()].is_incomplete {
                    self.report(Diagnostic::error("cannot-move_back", span));
                }
                machine.map(Transition::Back)
            }
        }
    }

    /// The bodies whose states a `->` can name: those around it, then the base kinds.
    pub fn target_holders(&self) -> impl Iterator<Item = BodyId> {
        let bases = self.lineage(self.own_part()).into_iter().rev().skip(1).map(|base| self.root(base));
        self.program.outward(self.frame.body).chain(bases)
    }

    fn target_state(&mut self, path: &tree::Path, follows_arrow: bool) -> Option<BodyId> {
        let first = &path.names[0];
        self.offer_targets(first, follows_arrow);
        let holder = self.target_holders().find(|&body| self.scopes[body].states.contains_key(first.text.as_str()));
        let Some(mut state) = holder else {
            if !self.is_excused_in(self.own_part(), first) {
                self.report(self.unknown_target(path));
            }
            return None;
        };
        for name in &path.names {
            self.ask(name.span, None, || self.states_in(state));
            state = self.state_inside(state, name)?;
            self.note(name, || Some(Symbol::State(state)));
        }
        let error = if !self.program.bodies[state].is_state() {
            Diagnostic::error("cannot-move_machine", path.span)
        } else if self.is_beside(state) {
            Diagnostic::error("cannot-move_beside", path.span).related(self.program.bodies[state].span, "declared")
        } else {
            return Some(state);
        };
        self.report(error.arg("name", self.text(path.span)));
        None
    }

    fn state_inside(&mut self, holder: BodyId, name: &Name) -> Option<BodyId> {
        let (states, bodies) = (&self.scopes[holder].states, &self.program.bodies);
        let error = match states.get(name.text.as_str()).map_or(&[][..], |found| found) {
            [first, second, ..] if bodies[*first].parent != Some(holder) => {
                let ways = [*first, *second].map(|state| self.path_between(holder, state));
                let error = Diagnostic::error("ambiguous-name_target", name.span).arg("name", &name.text);
                error.arg("first", ways[0].as_str()).arg("second", ways[1].as_str())
            }
            [state, ..] => return Some(*state),
            [] if self.lost.contains(&name.text) => return None,
            [] => {
                let near = self.nearest(&name.text, || states.keys().copied());
                offer(Diagnostic::error("unknown-state_inside", name.span), name, near)
                    .arg("outer", &bodies[holder].name)
            }
        };
        self.report(error);
        None
    }

    /// The names that lead down to a state from a body around it.
    fn path_between(&self, outer: BodyId, state: BodyId) -> String {
        let bodies = self.program.outward(state).take_while(|&body| body != outer);
        let mut names: Vec<&str> = bodies.map(|body| self.program.bodies[body].name.as_str()).collect();
        names.reverse();
        names.join(".")
    }

    /// Whether the ways from the root to here and to that state part into two machines.
    pub fn is_beside(&self, state: BodyId) -> bool {
        let downward = |body| self.program.outward(body).collect::<Vec<_>>().into_iter().rev();
        let parting = downward(self.frame.body).zip(downward(state)).find(|(here, there)| here != there);
        let is_same_part = self.part_of(state) == self.own_part();
        is_same_part
            && parting
                .is_some_and(|(here, there)| self.program.bodies[here].machine != self.program.bodies[there].machine)
    }

    fn unknown_target(&self, path: &tree::Path) -> Diagnostic {
        let (first, last) = (&path.names[0], &path.names[path.names.len() - 1]);
        let text = first.text.as_str();
        let own = self.parts[self.own_part()].states.get(text).map_or(&[][..], |states| states);
        if let [state, others @ ..] = own {
            let outer = self.program.outward(self.frame.body).find(|&body| self.program.encloses(body, *state));
            let way = self.path_between(outer.unwrap_or(self.frame.body), *state);
            if self.is_beside(*state) {
                return Diagnostic::error("cannot-move_beside", path.span)
                    .arg("name", text)
                    .related(self.program.bodies[*state].span, "declared");
            }
            let error =
                Diagnostic::error("unknown-state_nested", first.span).arg("name", text).arg("path", way.as_str());
            return if others.is_empty() { error.fix(first.span, way) } else { error };
        }
        let in_reach = || self.target_holders().flat_map(|body| self.scopes[body].states.keys().copied());
        let near = self.nearest(text, in_reach).filter(|_| !self.states_named.contains_key(text));
        match self.states_named.get(last.text.as_str()) {
            Some(states) if near.is_none() => {
                let state = &self.program.bodies[states[0]];
                let error = Diagnostic::error("cannot-move_elsewhere", path.span).arg("name", &last.text);
                error.arg("owner", &self.program.parts[state.part].name).related(state.span, "declared")
            }
            _ => offer(Diagnostic::error("unknown-state", first.span), first, near),
        }
    }

    /// The states of that name in the parts that an object is sure to have. The user's hide those of `std`.
    pub fn states_of(&self, part: PartId, name: &str) -> Vec<BodyId> {
        let states = self.parts_of(part).filter_map(|part| self.parts[part].states.get(name)).flatten().copied();
        let (standard, own): (Vec<_>, Vec<_>) = states.partition(|&state| self.scopes[state].offered.is_some());
        if own.is_empty() { standard } else { own }
    }

    pub fn parts_of(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let others = if part == PartId::SCENE { &self.file_parts } else { &self.program.parts[part].includes };
        std::iter::once(part).chain(others.iter().copied())
    }

    pub fn is(&mut self, subject: &tree::Expr, negated: bool, path: &tree::Path, span: Span) -> Expr {
        let subject = self.value(subject, None);
        let kind = match subject.ty {
            Type::Object(_) => self.state_or_part(subject, negated, path),
            Type::Error => None,
            _ => {
                self.report(self.is_for_equal(&subject, negated, path));
                None
            }
        };
        self.note_test(path, kind.as_ref());
        let test = Expr::new(span, Type::Bool, kind.unwrap_or(ExprKind::Error));
        if negated { Expr::new(span, Type::Bool, ExprKind::Not(Box::new(test))) } else { test }
    }

    fn is_for_equal(&self, subject: &Expr, negated: bool, path: &tree::Path) -> Diagnostic {
        let symbol = if negated { "!=" } else { "==" };
        let between = Span { start: subject.span.end, end: path.span.start.max(subject.span.end), ..path.span };
        let error = Diagnostic::error("wrong-operator_is", subject.span.to(path.span)).arg("symbol", symbol);
        error.fix(between, format!(" {symbol} "))
    }

    fn state_or_part(&mut self, subject: Expr, negated: bool, path: &tree::Path) -> Option<ExprKind> {
        let (views, last) = (self.views(&subject), path.names.last()?);
        let text = last.text.as_str();
        self.offer_tests(&views, path);
        let ty = self.find_type(path);
        let matching = |states: &mut dyn Iterator<Item = BodyId>| -> Vec<BodyId> {
            states.filter(|&state| self.is_named(state, &path.names)).collect()
        };
        let own = matching(&mut views.iter().flat_map(|&part| self.states_of(part, text)));
        if !own.is_empty() {
            return Some(ExprKind::InState(Box::new(subject), own));
        }
        // A reference that may be to any of several sorts of object may have the states of any of them.
        let namesakes = self.states_named.get(text).map_or(&[][..], Vec::as_slice);
        let may_have = |&state: &BodyId| {
            let (known, other) = (views[0], self.part_of(state));
            let is_behavior = |part: PartId| self.program.parts[part].kind == PartKind::Behavior;
            let is_open = !matches!(self.program.parts[known].kind, PartKind::Object | PartKind::Scene);
            is_open && (self.has(other, known) || is_behavior(known) || is_behavior(other))
        };
        let possible = matching(&mut namesakes.iter().take(MOST_NAMESAKES).copied().filter(may_have));
        match ty {
            Some(Type::Object(part)) => return Some(ExprKind::HasPart(Box::new(subject), part)),
            Some(Type::Error) => return None,
            _ if !possible.is_empty() && namesakes.len() <= MOST_NAMESAKES => {
                return Some(ExprKind::InState(Box::new(subject), possible));
            }
            _ if views.iter().any(|&part| self.is_excused_in(part, last)) || self.is_excused_in_file(last) => {
                return None;
            }
            _ => {}
        }
        let states = || {
            views.iter().flat_map(|&part| self.parts_of(part)).flat_map(|part| self.parts[part].states.keys().copied())
        };
        let near = self.nearest(text, || {
            let values = self.scopes_in_reach().flat_map(|scope| &scope.values);
            states().chain(values.filter(|(_, item)| matches!(item, Item::Part(_))).map(|(name, _)| *name))
        });
        let (first, of) = (path.names[0].text.as_str(), self.text(subject.span));
        let is_value = self.frame.find(first).is_some() || self.search(|scope| value_in(scope, first)).is_some();
        let is_member = self.property(views[0], text).is_some()
            || self.search_members(views[0], |scope| value_in(scope, text)).is_some();
        let error = if near.is_none() && is_member && views[0] != PartId::SCENE {
            Diagnostic::error("unknown-state_member", path.span).arg("name", text)
        } else if near.is_none() && is_value {
            self.is_for_equal(&subject, negated, path)
        } else {
            let mut known: Vec<&str> = states().take(64).collect();
            known.sort_unstable();
            known.dedup();
            let whole = Name {
                span: last.span,
                text: if near.is_some() { last.text.clone() } else { self.text(path.span).into() },
            };
            let error = offer(Diagnostic::error("unknown-state_is", path.span), &whole, near);
            error.arg("count", known.len()).arg("known", listed(known))
        };
        self.report(error.arg("of", of));
        None
    }

    /// Whether these names lead down to a state. Those of machines may be left out, and the first may be a part's.
    fn is_named(&self, state: BodyId, names: &[Name]) -> bool {
        let mut bodies = self.program.outward(state).map(|body| &self.program.bodies[body]);
        names.iter().rev().all(|name| {
            let step = bodies.find(|body| body.kind != BodyKind::Machine || body.name == name.text);
            step.is_some_and(|body| body.name == name.text)
        })
    }
}
