//! What may stand at an editor's cursor, where that is an event, a state, a type or a binding.

use super::bindings::{BINDING_WORDS, MODIFIERS, named_device};
use super::names::Meaning;
use super::notes::type_symbol;
use super::offers::{controls, devices, offer, vocabulary, words};
use super::types::built_in_types;
use crate::check::context::{Checker, Scope};
use crate::check::index::{Offer, Symbol, Vocabulary};
use crate::check::standard::is_helper;
use crate::check::typed::Expr;
use crate::input::Signal;
use crate::program::{BodyId, EventId, PartId, PartKind, Type};
use crate::syntax::tree::{self, Name};

impl Checker<'_> {
    /// After `on` or `wait for`, and after what stands before a dot there.
    pub fn offer_heard(&self, of: Option<&Meaning>, name: &Name) {
        self.ask(name.span, None, || {
            let (mut offers, sources) = match of {
                None => (self.events_in_reach(), self.names_in_reach()),
                Some(Meaning::Value(Expr { ty: Type::Input, .. })) => {
                    return vocabulary(Vocabulary::Reading, &["pressed", "released"]);
                }
                Some(of @ Meaning::Module(file)) => (events(self.aliased(*file)), self.members_of(of)),
                Some(
                    of @ (Meaning::Value(Expr { ty: Type::Object(_), .. }) | Meaning::Part(_) | Meaning::BuiltIns),
                ) => {
                    let mut events = self.events_in_reach();
                    events.retain(|offer| offer.symbol != Symbol::Event(EventId::FINISHED));
                    (events, self.members_of(of))
                }
                Some(of) => (Vec::new(), self.members_of(of)),
            };
            offers.extend(sources.into_iter().filter(|offer| self.can_be_heard(offer.symbol)));
            offers
        });
    }

    fn can_be_heard(&self, symbol: Symbol) -> bool {
        match symbol {
            Symbol::Variable(field) | Symbol::Constant(field) | Symbol::Property(field) => {
                matches!(self.program.fields[field].ty, Type::Object(_))
            }
            Symbol::Local(span) => {
                self.frame.find(self.text(span)).is_none_or(|id| matches!(self.frame.local(id).ty, Type::Object(_)))
            }
            Symbol::Action(action) => self.program.actions[action].action.signal == Signal::Button,
            Symbol::Control(control) => control.signal() != Signal::Vec2,
            Symbol::Child(_) | Symbol::Part(_) | Symbol::Alias(_) | Symbol::Word(Vocabulary::Device, _) => true,
            _ => false,
        }
    }

    /// After `send` or `broadcast`.
    pub fn offer_sent(&self, path: &tree::Path) {
        self.ask_in_path(path, events, || {
            let mut offers = self.events_in_reach();
            offers.retain(|offer| offer.symbol != Symbol::Event(EventId::FINISHED));
            offers
        });
    }

    fn events_in_reach(&self) -> Vec<Offer> {
        let built_in = self.program.plugins.built_in_events().map(|(id, name)| offer(name, Symbol::Event(id)));
        self.scopes_in_reach().flat_map(events).chain(built_in).collect()
    }

    /// Any type, or else only the parts of one sort.
    pub fn offer_types(&self, path: &tree::Path, sorts: &[PartKind]) {
        let suits = |offer: &Offer| match offer.symbol {
            Symbol::Part(part) => sorts.is_empty() || sorts.contains(&self.program.parts[part].kind),
            Symbol::Enum(_) | Symbol::Record(_) | Symbol::Word(..) => sorts.is_empty(),
            _ => false,
        };
        let declared = |scope: &Scope| self.declared_in(scope).into_iter().filter(suits).collect::<Vec<_>>();
        self.ask_in_path(path, declared, || {
            let built_in = built_in_types().filter_map(|(name, ty)| Some(offer(name, type_symbol(&ty)?)));
            self.scopes_in_reach().flat_map(declared).chain(built_in.filter(suits)).collect()
        });
    }

    /// For a name that may follow that of a used file.
    fn ask_in_path(&self, path: &tree::Path, in_file: impl Fn(&Scope) -> Vec<Offer>, plain: impl Fn() -> Vec<Offer>) {
        self.ask(path.span, None, || {
            let aliases = self.names_in_reach().into_iter().filter(|offer| matches!(offer.symbol, Symbol::Alias(_)));
            plain().into_iter().chain(aliases).collect()
        });
        if let [first, name] = &path.names[..] {
            self.ask(name.span, None, || self.module(&first.text).flatten().map(in_file).unwrap_or_default());
        }
    }

    /// After `->`. `is_first` unless it follows `recall`.
    pub fn offer_targets(&self, name: &Name, is_first: bool) {
        self.ask(name.span, None, || {
            let mut offers: Vec<Offer> = self.target_holders().flat_map(|body| self.states_in(body)).collect();
            offers.retain(|offer| !matches!(offer.symbol, Symbol::State(state) if self.is_beside(state)));
            offers.extend(words(if is_first { "back recall" } else { "" }));
            offers
        });
    }

    pub fn states_in(&self, body: BodyId) -> Vec<Offer> {
        self.scope(body).states.iter().map(|(name, states)| offer(name, Symbol::State(states[0]))).collect()
    }

    /// After `is`.
    pub fn offer_tests(&self, views: &[PartId], path: &tree::Path) {
        let states = || views.iter().flat_map(|&part| self.parts_of(part)).flat_map(|part| &self.parts[part].states);
        self.ask(path.span, None, || {
            let mut offers: Vec<Offer> = states().map(|(name, states)| offer(name, Symbol::State(states[0]))).collect();
            offers.retain(|it| !matches!(it.symbol, Symbol::State(state) if self.scopes[state].offered.is_some() && is_helper(&it.name)));
            // What a declared object is made of is known already.
            if !matches!(self.program.parts[views[0]].kind, PartKind::Object | PartKind::Scene) {
                let is_part = |offer: &Offer| matches!(offer.symbol, Symbol::Part(part) if part != PartId::SCENE);
                offers.extend(self.names_in_reach().into_iter().filter(is_part));
            }
            offers
        });
        for [outer, name] in path.names.array_windows() {
            self.ask(name.span, None, || {
                let is_own = |part| views.iter().any(|&view| self.parts_of(view).any(|own| own == part));
                let named = self.program.bodies.iter().filter(|(_, body)| body.name == outer.text && is_own(body.part));
                named.flat_map(|(body, _)| self.states_in(body)).collect()
            });
        }
    }

    /// In a line of `input`, where `of` stands before the dot.
    pub fn offer_bindings(&self, name: &Name, of: Option<&tree::Expr>) {
        self.ask(name.span, None, || match of.map(named_device) {
            None => devices().into_iter().chain(vocabulary(Vocabulary::Binding, &BINDING_WORDS)).collect(),
            Some(Some(device)) => controls(device),
            Some(None) => {
                let modifiers = vocabulary(Vocabulary::Binding, &MODIFIERS.map(|(name, _)| name));
                modifiers.into_iter().chain(vocabulary(Vocabulary::Component, &["x", "y"])).collect()
            }
        });
    }
}

fn events(scope: &Scope) -> Vec<Offer> {
    scope.events.iter().map(|(name, &event)| offer(name, Symbol::Event(event))).collect()
}
