//! Fits arguments to the signatures of built-ins. Each argument is checked once, however many share the name.

use rustc_hash::FxHashSet;

use super::arguments::{Mismatch, Opening, arrange};
use super::names::Meaning;
use super::types::list_of;
use crate::builtins::{Family, LIBRARY, Parameter, Pattern};
use crate::check::context::Checker;
use crate::check::index::Symbol;
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::{Diagnostic, Message};
use crate::input::Signal;
use crate::program::{BuiltinId, Type, Value};
use crate::source::Span;
use crate::syntax::tree::{self, Argument, Name};

pub struct Bound {
    pub builtin: BuiltinId,
    pub arguments: Vec<Expr>,
    pub result: Type,
}

/// A signature that fits so far.
#[derive(Clone)]
struct Candidate {
    builtin: BuiltinId,
    /// The parameter that each argument is for.
    places: Vec<usize>,
    variable: Variable,
}

/// What a signature's `T` or `Kind` stands for.
#[derive(Clone, Default)]
struct Variable {
    ty: Option<Type>,
    /// It is the type of a list's items, and can't grow to take in an argument.
    is_fixed: bool,
}

fn parameters(builtin: BuiltinId) -> &'static [Parameter] {
    &LIBRARY[builtin].signature.parameters
}

fn openings(builtin: BuiltinId) -> Vec<Opening<'static>> {
    let fixed = parameters(builtin).iter().filter(|parameter| parameter.pattern != Pattern::Columns);
    fixed.map(|parameter| (parameter.name, parameter.default.is_some())).collect()
}

fn places(builtin: BuiltinId, arguments: &[Argument]) -> Result<Vec<usize>, Mismatch> {
    let openings = openings(builtin);
    if openings.len() == parameters(builtin).len() {
        return arrange(&openings, arguments);
    }
    let unnamed = arguments.iter().rposition(|argument| argument.name.is_none()).map_or(0, |last| last + 1);
    let mut places = arrange(&openings, &arguments[..unnamed])?;
    let mut columns = FxHashSet::default();
    let is_twice = |argument: &Argument| argument.name.as_ref().is_some_and(|name| !columns.insert(name.text.clone()));
    if let Some(index) = arguments.iter().position(is_twice) {
        return Err(Mismatch::Twice(index));
    }
    places.resize(arguments.len(), openings.len());
    Ok(places)
}

/// The type that a pattern gives, once the call's `T` is known.
pub fn result_type(pattern: &Pattern, variable: Option<&Type>) -> Type {
    expected(pattern, variable).unwrap_or(Type::Error)
}

fn expected(pattern: &Pattern, variable: Option<&Type>) -> Option<Type> {
    match pattern {
        Pattern::Is(ty) | Pattern::Variable(ty) => Some(ty.clone()),
        Pattern::Any(_) | Pattern::Kind => variable.cloned(),
        Pattern::List(item) => expected(item, variable).map(list_of),
        Pattern::File => Some(Type::Text),
        Pattern::OneOf(_) | Pattern::Button | Pattern::Axis | Pattern::Action | Pattern::Columns => None,
    }
}

/// What tells `none` or a colour's name apart in an argument. Nothing is hinted that another signature wouldn't take.
fn hint(patterns: &[(&Pattern, Option<&Type>)], written: &tree::Expr) -> Option<Type> {
    let mut types = Vec::new();
    for &(pattern, variable) in patterns {
        match pattern {
            Pattern::OneOf(ways) => types.extend(ways.iter().map(|way| expected(way, variable))),
            _ => types.push(expected(pattern, variable)),
        }
    }
    let suits = |ty: &Type| match written.kind {
        tree::ExprKind::None => matches!(ty, Type::Object(_) | Type::Shape),
        tree::ExprKind::List(_) => matches!(ty, Type::List(_)),
        _ => false,
    };
    let suited = types.iter().flatten().find(|ty| suits(ty)).cloned();
    suited.or_else(|| types.first()?.clone().filter(|first| types.iter().all(|ty| ty.as_ref() == Some(first))))
}

impl Checker<'_> {
    /// `item` is the type of the items of the list before the dot. `hoped` is a hint for the result.
    pub fn bind(
        &mut self,
        builtins: Vec<BuiltinId>,
        name: &Name,
        arguments: &[Argument],
        item: Option<Type>,
        hoped: Option<&Type>,
    ) -> Option<Bound> {
        self.note(name, || builtins.first().copied().map(Symbol::Builtin));
        let variable = Variable { is_fixed: item.is_some(), ty: item };
        let candidate = |&builtin: &BuiltinId| {
            Some(Candidate { builtin, places: places(builtin, arguments).ok()?, variable: variable.clone() })
        };
        let mut candidates: Vec<Candidate> = builtins.iter().filter_map(candidate).collect();
        if candidates.is_empty() {
            let builtin = *builtins.first()?;
            let mismatch = places(builtin, arguments).err()?;
            self.offer_arguments(
                arguments,
                parameters(builtin)
                    .iter()
                    .map(|it| (it.name, if let Pattern::Is(ty) = &it.pattern { Some(ty) } else { None })),
            );
            self.refuse_arguments(mismatch, name, usage(builtin), &openings(builtin), arguments);
            return None;
        }

        let mut order: Vec<usize> = (0..arguments.len()).collect();
        order.sort_by_cached_key(|&index| self.reliance(&arguments[index].value));
        let mut meanings = vec![Meaning::BuiltIns; arguments.len()];
        let mut is_sound = true;
        for index in order {
            let written = &arguments[index].value;
            let pattern = |candidate: &Candidate| &parameters(candidate.builtin)[candidate.places[index]].pattern;
            let patterns = candidates.iter().map(|candidate| {
                // A colour or enum that is hoped for tells what the names in `pick([calm, angry])` are.
                let is_result = matches!(LIBRARY[candidate.builtin].signature.result, Pattern::Any(_));
                let hoped = hoped.filter(|ty| is_result && matches!(ty, Type::Color | Type::Enum(_) | Type::Error));
                (pattern(candidate), candidate.variable.ty.as_ref().or(hoped))
            });
            let hint = if is_sound { hint(&patterns.collect::<Vec<_>>(), written) } else { Some(Type::Error) };
            let meaning = self.meaning(written, hint.as_ref());
            let mut fitting = candidates.clone();
            fitting.retain_mut(|candidate| self.takes(pattern(candidate), &meaning, &mut candidate.variable));
            if matches!(&meaning, Meaning::Value(value) if value.is_error()) {
                is_sound = false;
            } else if fitting.is_empty() {
                let wanted = candidates.iter().map(|candidate| (pattern(candidate), &candidate.variable)).collect();
                self.refuse_argument(wanted, meaning.clone(), written.span, Some(usage(candidates[0].builtin)));
                is_sound = false;
            } else {
                candidates = fitting;
            }
            meanings[index] = meaning;
        }
        let chosen = candidates.into_iter().next().filter(|_| is_sound)?;
        Some(self.complete(chosen, name, arguments, meanings))
    }

    fn complete(&mut self, chosen: Candidate, name: &Name, written: &[Argument], meanings: Vec<Meaning>) -> Bound {
        let Candidate { builtin, places, variable } = chosen;
        self.note_builtin(builtin);
        self.note_built_in_call(builtin, name, written);
        let fixed = parameters(builtin).iter().filter(|parameter| parameter.pattern != Pattern::Columns);
        let default = |parameter: &Parameter| {
            let value = parameter.default.clone().unwrap_or_default();
            let ty = match value {
                Value::Nothing => Type::Nothing,
                Value::Number(_) => Type::Number,
                _ => result_type(&parameter.pattern, None),
            };
            Expr::constant(name.span, ty, value)
        };
        let mut arguments: Vec<Expr> = fixed.map(default).collect();
        for ((meaning, place), written) in meanings.into_iter().zip(places).zip(written) {
            let pattern = &parameters(builtin)[place].pattern;
            let value = self.convert(pattern, meaning, written.value.span);
            match written.name.as_ref().filter(|_| *pattern == Pattern::Columns) {
                Some(column) => {
                    arguments.extend([Expr::constant(column.span, Type::Text, Value::Text(column.text.clone())), value])
                }
                None => arguments[place] = value,
            }
        }
        Bound { builtin, arguments, result: result_type(&LIBRARY[builtin].signature.result, variable.ty.as_ref()) }
    }

    /// A value for a property that takes this pattern.
    pub fn value_like(&mut self, written: &tree::Expr, pattern: &Pattern) -> Expr {
        let meaning = self.meaning(written, hint(&[(pattern, None)], written).as_ref());
        if self.takes(pattern, &meaning, &mut Variable::default()) {
            return self.convert(pattern, meaning, written.span);
        }
        self.refuse_argument(vec![(pattern, &Variable::default())], meaning, written.span, None);
        Expr::error(written.span)
    }

    fn takes(&self, pattern: &Pattern, meaning: &Meaning, variable: &mut Variable) -> bool {
        let value = match (pattern, meaning) {
            (Pattern::OneOf(ways), _) => return ways.iter().any(|way| self.takes(way, meaning, variable)),
            (Pattern::Kind, &Meaning::Part(part)) => {
                variable.ty = Some(Type::Object(part));
                return true;
            }
            (_, Meaning::Value(value)) => value,
            _ => return false,
        };
        let read = match (&value.ty, self.signal(value)) {
            (Type::Input, Signal::Number) => &Type::Number,
            (Type::Input, Signal::Vec2) => &Type::Vec2,
            (ty, _) => ty,
        };
        let is_input = value.ty == Type::Input;
        match pattern {
            Pattern::Button => is_input && self.can_be_button(value),
            Pattern::Axis => is_input && self.takes_type(&Pattern::Any(Family::All), read, variable),
            Pattern::Action => matches!(value.kind, ExprKind::Action(..)),
            _ => self.takes_type(pattern, read, variable),
        }
    }

    fn takes_type(&self, pattern: &Pattern, ty: &Type, variable: &mut Variable) -> bool {
        match (pattern, ty) {
            (_, Type::Error) => true,
            (Pattern::Is(wanted) | Pattern::Variable(wanted), _) => self.fits(ty, wanted),
            (Pattern::Any(family), _) if family.holds(ty) => {
                let known = match &variable.ty {
                    Some(fixed) if variable.is_fixed => return self.fits(ty, fixed),
                    Some(known) => self.join(known, ty),
                    None => Some(ty.clone()),
                };
                known.map(|known| variable.ty = Some(known)).is_some()
            }
            (Pattern::List(pattern), Type::List(item)) => self.takes_type(pattern, item, variable),
            (Pattern::OneOf(ways), _) => ways.iter().any(|way| self.takes_type(way, ty, variable)),
            (Pattern::Columns, _) => Family::All.holds(ty),
            (Pattern::File, Type::Text) => true,
            _ => false,
        }
    }

    /// Turns what a pattern takes into the argument for it.
    fn convert(&mut self, pattern: &Pattern, meaning: Meaning, span: Span) -> Expr {
        match (pattern, meaning) {
            (Pattern::OneOf(ways), meaning) => {
                let way = ways.iter().find(|way| self.takes(way, &meaning, &mut Variable::default()));
                self.convert(way.unwrap_or(&Pattern::Columns), meaning, span)
            }
            (_, Meaning::Part(part)) => Expr::constant(span, Type::Number, Value::Number(part.0.into())),
            (Pattern::Button | Pattern::Axis | Pattern::Action, Meaning::Value(input)) => input,
            (_, meaning) => {
                let value = self.settle(meaning, span);
                match pattern {
                    Pattern::Variable(_) => self.assignable(value),
                    _ => value,
                }
            }
        }
    }

    fn refuse_argument(
        &mut self,
        wanted: Vec<(&Pattern, &Variable)>,
        meaning: Meaning,
        span: Span,
        usage: Option<&str>,
    ) {
        let (pattern, variable) = wanted[0];
        let found = match meaning {
            Meaning::Value(input) if input.ty == Type::Input && *pattern == Pattern::Button => {
                return self.report(self.not_a_button(&input));
            }
            Meaning::Value(input) if input.ty == Type::Input && matches!(pattern, Pattern::Axis | Pattern::Action) => {
                input
            }
            meaning => self.settle(meaning, span),
        };
        if found.is_error() {
            return;
        }
        let only =
            expected(pattern, variable.ty.as_ref()).filter(|_| wanted.iter().all(|(other, _)| *other == pattern));
        let error = match only {
            None if *pattern == Pattern::Button => {
                Diagnostic::error("wrong-type_button", span).arg("found", self.describe(&found.ty))
            }
            Some(ty) if !matches!(pattern, Pattern::Kind | Pattern::File | Pattern::Variable(_)) => {
                self.mismatch(&found, &ty)
            }
            _ => {
                let mut ways: Vec<Message> =
                    wanted.iter().map(|(pattern, variable)| self.describe_pattern(pattern, variable)).collect();
                ways.dedup();
                let error = Diagnostic::error("wrong-type", span).arg("found", self.describe(&found.ty));
                error.arg("wanted", either(ways))
            }
        };
        self.report(
            usage.into_iter().fold(error, |error, usage| error.note(Message::new("usage-note").arg("usage", usage))),
        );
    }

    fn describe_pattern(&self, pattern: &Pattern, variable: &Variable) -> Message {
        match (pattern, &variable.ty) {
            (Pattern::Is(ty), _) | (Pattern::Any(_), Some(ty)) => self.describe(ty),
            (Pattern::Any(Family::All) | Pattern::Columns, _) => Message::new("type_any"),
            (Pattern::Any(Family::Amount), _) => Message::new("type_amount"),
            (Pattern::Any(Family::Vector), _) => Message::new("type_vector"),
            (Pattern::Any(Family::Blendable), _) => Message::new("type_blendable"),
            (Pattern::Any(Family::Sortable), _) => Message::new("type_sortable"),
            (Pattern::List(item), None) if **item == Pattern::Any(Family::All) => Message::new("type_any-list"),
            (Pattern::List(item), _) => Message::new("type_list-of").arg("item", self.describe_pattern(item, variable)),
            (Pattern::OneOf(ways), _) => either(ways.iter().map(|way| self.describe_pattern(way, variable)).collect()),
            (Pattern::Kind, _) => Message::new("type_kind-name"),
            (Pattern::Button, _) => Message::new("type_button"),
            (Pattern::Axis, _) => Message::new("type_axis"),
            (Pattern::Action, _) => Message::new("type_action"),
            (Pattern::File, _) => Message::new("type_file"),
            (Pattern::Variable(ty), _) => Message::new("type_variable").arg("type", self.describe(ty)),
        }
    }
}

fn either(ways: Vec<Message>) -> Message {
    let joined =
        ways.into_iter().reduce(|first, second| Message::new("type_either").arg("first", first).arg("second", second));
    joined.unwrap_or(Message::new("type_any"))
}

/// A signature without what stands before its dot.
fn usage(builtin: BuiltinId) -> &'static str {
    let signature = &LIBRARY[builtin].signature;
    signature.text.find(&format!("{}(", signature.name)).map_or(signature.text, |start| &signature.text[start..])
}
