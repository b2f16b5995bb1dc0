//! What may stand at an editor's cursor, where that is a value, a member or the start of a line.
//!
//! Each place where a name is looked up asks here first. The first to ask about the cursor's name gives the answer.

use ecow::EcoString;

use super::members::READINGS;
use super::names::Meaning;
use super::notes::{COMPONENTS, color, type_symbol};
use super::search::is_called;
use super::types::built_in_types;
use super::widgets::inner_widgets;
use crate::builtins::{self, Builtin, LIBRARY, Receiver};
use crate::check::context::{Callee, Checker, Item, Scope};
use crate::check::index::{Answer, Offer, Symbol, Vocabulary};
use crate::check::typed::Role;
use crate::input::{Control, DEVICE_NAMES, Signal, control_names};
use crate::program::schema::ENUMS;
use crate::program::{BodyKind, BuiltinId, EnumId, PartId, Type, Value};
use crate::source::Span;
use crate::syntax::tree::{self, Argument, DeclarationKind, Name};

const IN_ANY_BODY: &str =
    "object state on enter exit when after every var let ui panel input fn action machine final for always";
const AT_THE_TOP: &str = "use kind behavior event enum record test goal stored network";
const IN_ANY_BLOCK: &str = "let if else for repeat";
const IN_CODE: &str = "var while forever return self";
const WITH_EFFECT: &str = "send broadcast spawn destroy start";
const TAKING_TIME: &str = "wait animate together race do";

impl Checker<'_> {
    /// `list` is called only if the name there is the one at the cursor.
    #[inline]
    pub fn ask(&self, span: Span, expected: Option<&Type>, list: impl FnOnce() -> Vec<Offer>) {
        if self.cursor.is_some_and(|cursor| (cursor.file, cursor.start) == (span.file, span.start))
            && let Some(notes) = &self.notes
            && notes.borrow().answer.is_none()
        {
            let answer = Answer { offers: list(), expected: expected.cloned() };
            notes.borrow_mut().answer = Some(answer);
        }
    }

    pub fn offer_values(&self, name: &Name, hint: Option<&Type>) {
        self.ask(name.span, hint, || {
            let mut offers: Vec<Offer> = match hint {
                Some(Type::Color) => colors().collect(),
                Some(&Type::Enum(id)) => self.choice_offers(id),
                _ => Vec::new(),
            };
            offers.extend(self.names_in_reach());
            if hint.is_none() {
                let declared = self.program.enums.ids().skip(ENUMS.len());
                offers.extend(declared.flat_map(|id| self.choice_offers(id)).chain(colors()));
            }
            offers.retain(|offer| !self.is_action(offer.symbol));
            offers
        });
    }

    /// For a call that may lack arguments yet, and so is refused before any of them is looked at.
    pub fn offer_arguments<'p>(
        &self,
        arguments: &[Argument],
        parameters: impl Iterator<Item = (&'p str, Option<&'p Type>)>,
    ) {
        let Some(place) = self.cursor.and_then(|at| arguments.iter().position(|it| it.value.span.start == at.start))
        else {
            return;
        };
        let Argument { name: label, value: tree::Expr { kind: tree::ExprKind::Name(name), .. } } = &arguments[place]
        else {
            return;
        };
        let is_meant = |&(index, (known, _)): &(usize, (&str, _))| {
            label.as_ref().map_or(index == place, |label| label.text == known)
        };
        self.offer_values(name, parameters.enumerate().find(is_meant).and_then(|(_, (_, ty))| ty));
    }

    pub fn offer_statements(&self, span: Span) {
        self.ask(span, None, || {
            let mut offers = words(IN_ANY_BLOCK);
            offers.extend(words(if self.frame.within.is_loop { "break continue" } else { "" }));
            if self.frame.role == Role::Ui {
                let is_inner = |builtin: &Builtin| inner_widgets().any(|name| name == builtin.signature.name);
                offers.extend(library(|_, builtin| {
                    matches!(builtin.role, builtins::Role::Widget(_)) && is_inner(builtin)
                }));
                return offers;
            }
            let own = match self.frame.role {
                Role::Fn => &[IN_CODE][..],
                Role::Tick | Role::Exit => &[IN_CODE, WITH_EFFECT],
                Role::Test | Role::Action => &[IN_CODE, WITH_EFFECT, TAKING_TIME, "expect"],
                _ => &[IN_CODE, WITH_EFFECT, TAKING_TIME],
            };
            offers.extend(own.iter().flat_map(|own| words(own)));
            offers.extend(self.names_in_reach().into_iter().filter(|offer| match offer.symbol {
                symbol if self.is_action(symbol) => self.frame.role != Role::Fn,
                Symbol::Builtin(id) => LIBRARY[id].role == builtins::Role::Value,
                Symbol::Part(part) => part == PartId::SCENE,
                Symbol::Routine(_)
                | Symbol::Plugin(_)
                | Symbol::Enum(_)
                | Symbol::Record(_)
                | Symbol::Action(_)
                | Symbol::Word(..) => false,
                _ => true,
            }));
            offers
        });
    }

    /// At the start of a line in a body.
    pub fn offer_declarations(&self, name: &Name) {
        self.ask(name.span, None, || {
            let (body, own) = (self.frame.body, self.own_part());
            let is_set = |offer: &Offer| {
                self.scopes[body].declarations.iter().any(|declaration| {
                    matches!(&declaration.kind, DeclarationKind::Setting { target, .. } if self.text(target.span) == offer.name)
                })
            };
            let mut offers = self.settings(self.whole(own));
            offers.retain(|offer| !is_set(offer));
            offers.extend(words(IN_ANY_BODY));
            match self.program.bodies[body].kind {
                BodyKind::Root => offers.extend(words(if self.is_scene(own) { AT_THE_TOP } else { "with" })),
                _ => offers.extend(
                    (self.names_in_reach().into_iter())
                        .filter(|offer| matches!(offer.symbol, Symbol::Child(_) | Symbol::Part(PartId::SCENE))),
                ),
            }
            offers
        });
    }

    /// What `name: value` can set in an object with this part.
    pub fn settings(&self, part: PartId) -> Vec<Offer> {
        let mut offers = self.object_members(part);
        offers.retain(|offer| match offer.symbol {
            Symbol::Variable(_) => true,
            Symbol::Property(_) | Symbol::Builtin(_) => {
                self.property(part, &offer.name).is_some_and(|slot| self.unwritable(slot, Span::default()).is_none())
            }
            _ => false,
        });
        offers.into_iter().map(|offer| Offer { is_label: true, ..offer }).collect()
    }

    /// After `door.` in a state, where a child leads on to settings of its own.
    pub fn offer_settings_of(&self, part: PartId, name: &Name) {
        self.ask(name.span, None, || {
            let children = self.object_members(part).into_iter().filter(|it| matches!(it.symbol, Symbol::Child(_)));
            self.settings(part).into_iter().chain(children).collect()
        });
    }

    pub fn offer_members(&self, of: &Meaning, name: &Name) {
        self.ask(name.span, None, || self.members_of(of));
    }

    pub fn members_of(&self, of: &Meaning) -> Vec<Offer> {
        let components = |range: std::ops::Range<usize>| vocabulary(Vocabulary::Component, &COMPONENTS[range]);
        let value = match *of {
            Meaning::Value(ref value) => value,
            Meaning::Part(part) if self.has(self.own_part(), part) => return self.object_members(part),
            Meaning::Part(_) | Meaning::Record => return Vec::new(),
            Meaning::Enum(id) => return self.choice_offers(id),
            Meaning::Module(file) => return self.declared_in(self.aliased(file)),
            Meaning::BuiltIns => return self.built_in_offers(),
            Meaning::Device(device) => return controls(device),
        };
        match value.ty {
            Type::Input if self.can_be_button(value) => {
                vocabulary(Vocabulary::Reading, &READINGS.map(|(name, _)| name))
            }
            Type::Input if self.signal(value) == Signal::Vec2 => components(0..2),
            Type::Vec2 => components(0..2),
            Type::Vec3 => components(0..3),
            Type::Color => components(3..7),
            Type::List(_) => library(|_, builtin| matches!(builtin.role, builtins::Role::Edit(_))),
            Type::Object(_) => self.views(value).into_iter().flat_map(|part| self.object_members(part)).collect(),
            Type::Record(id) => {
                let members = self.program.records[id].members.iter().enumerate();
                members.map(|(index, member)| offer(&member.name, Symbol::Member(Callee::Record(id), index))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn object_members(&self, part: PartId) -> Vec<Offer> {
        let mut offers: Vec<Offer> = self.scopes_of(self.root(part)).flat_map(|it| self.declared_in(it)).collect();
        offers.retain(|offer| {
            use Symbol::*;
            matches!(offer.symbol, Variable(_) | Constant(_) | Child(_) | Action(_) | Routine(_))
        });
        offers.extend(self.properties(part));
        offers.extend(library(|id, builtin| self.can_call(builtin) && self.receives(part, id)));
        offers
    }

    pub fn names_in_reach(&self) -> Vec<Offer> {
        let local = |name| Some(offer(name, Symbol::Local(self.frame.local(self.frame.find(name)?).span)));
        let declared = self.scopes_in_reach().flat_map(|scope| self.declared_in(scope));
        self.frame.names().filter_map(local).chain(declared).chain(self.built_in_offers()).collect()
    }

    pub fn declared_in(&self, scope: &Scope) -> Vec<Offer> {
        let values = scope.values.iter().chain(&scope.inner).filter_map(|(name, item)| {
            let symbol = match *item {
                Item::Field(field) | Item::Twins(field, _) => self.field_symbol(field),
                Item::Action(action) => Symbol::Action(action),
                Item::Part(part) => Symbol::Part(part),
                Item::Enum(id) => Symbol::Enum(id),
                Item::Record(id) => Symbol::Record(id),
                Item::Module(_) => self.alias(name)?,
            };
            Some(offer(name, symbol))
        });
        let items = scope.items.iter().map(|(name, &field)| offer(name, self.field_symbol(field)));
        values.chain(items).chain(scope.routines.iter().map(|(name, &id)| offer(name, Symbol::Routine(id)))).collect()
    }

    fn built_in_offers(&self) -> Vec<Offer> {
        let own = self.own_part();
        let mut offers: Vec<Offer> = self.properties(own).chain(self.properties(PartId::SCENE)).collect();
        offers.extend(library(|id, builtin| match builtin.signature.receiver {
            Receiver::Nothing => builtin.role == builtins::Role::Value || self.can_call(builtin),
            _ => self.can_call(builtin) && self.receives(own, id),
        }));
        offers.extend(self.program.plugins.headings().map(|(id, heading)| offer(&heading.name, Symbol::Plugin(id))));
        let types = built_in_types().filter_map(|(name, ty)| Some(offer(name, type_symbol(&ty)?)));
        offers.extend(types.filter(|offer| !matches!(offer.symbol, Symbol::Word(..))));
        offers
            .extend(devices().into_iter().chain(words("builtin")).chain([offer("scene", Symbol::Part(PartId::SCENE))]));
        offers
    }

    fn properties(&self, part: PartId) -> impl Iterator<Item = Offer> {
        self.property_names(part)
            .filter_map(move |name| Some(offer(name, self.slot_symbol(self.property(part, name)?))))
    }

    fn choice_offers(&self, id: EnumId) -> Vec<Offer> {
        (0..).zip(&self.program.enums[id].values).map(|(index, name)| offer(name, Symbol::Choice(id, index))).collect()
    }

    fn can_call(&self, builtin: &Builtin) -> bool {
        is_called(builtin.role) && (!builtin.tests_only || matches!(self.frame.role, Role::Test | Role::Action))
    }

    fn is_action(&self, symbol: Symbol) -> bool {
        match symbol {
            Symbol::Routine(id) => self.functions[id].role == Role::Action,
            Symbol::Builtin(id) => LIBRARY[id].role == builtins::Role::Action,
            Symbol::Plugin(id) => self.program.plugins.heading(id).is_action(),
            _ => false,
        }
    }
}

pub fn offer(name: &str, symbol: Symbol) -> Offer {
    Offer { name: EcoString::from(name), symbol, is_label: false }
}

pub fn vocabulary(vocabulary: Vocabulary, words: &[&'static str]) -> Vec<Offer> {
    words.iter().map(|word| offer(word, Symbol::Word(vocabulary, word))).collect()
}

pub fn words(words: &'static str) -> Vec<Offer> {
    vocabulary(Vocabulary::Language, &Vec::from_iter(words.split_whitespace()))
}

fn colors() -> impl Iterator<Item = Offer> {
    Value::color_names().filter_map(|name| Some(offer(name, color(name)?)))
}

pub fn devices() -> Vec<Offer> {
    let names = DEVICE_NAMES.into_iter().filter(|name| !name.contains('.')).chain(["xr"]);
    vocabulary(Vocabulary::Device, &Vec::from_iter(names))
}

/// A device's controls, or the hands of `xr`.
pub fn controls(device: &str) -> Vec<Offer> {
    let hand = |hand: &'static str| {
        Some(offer(hand.strip_prefix(device)?.strip_prefix('.')?, Symbol::Word(Vocabulary::Device, hand)))
    };
    let control = |name| Some(offer(name, Symbol::Control(Control::find(device, name)?)));
    DEVICE_NAMES.into_iter().filter_map(hand).chain(control_names(device).filter_map(control)).collect()
}

fn library(wanted: impl Fn(BuiltinId, &Builtin) -> bool) -> Vec<Offer> {
    let wanted = LIBRARY.iter().filter(|&(id, builtin)| wanted(id, builtin));
    wanted.map(|(id, builtin)| offer(builtin.signature.name, Symbol::Builtin(id))).collect()
}
