//! What the lists offer: events for a transition, steps for an `enter`, and behaviors. The likeliest come first.

use std::sync::LazyLock;

use glam::DVec3;

use super::Offered;
use super::names::brings;
use super::script::{Script, inside};
use super::spell::spell;
use crate::builtins::LIBRARY;
use crate::check::is_helper;
use crate::diagnostic::Message;
use crate::input::Signal;
use crate::program::schema::EVENTS;
use crate::program::{BodyId, EventId, FieldId, Id, ObjectId, PartId, PartKind, Program, Type, Value};
use crate::source::FileId;
use crate::syntax::pieces::pieces;
use crate::syntax::quoted;
use crate::syntax::tree::{self, Declaration, DeclarationKind as Written, Parameter, TypeKind};
use crate::tools::descriptions::{Subject, comment};
use crate::tools::library::{self, Entry, Sort};
use crate::world::World;

/// How many other objects are named in a list.
const MOST_OTHERS: usize = 12;

#[derive(Clone)]
pub struct Offer<T> {
    pub value: T,
    /// As it will be written.
    pub code: String,
    pub about: String,
}

fn offer(code: impl Into<String>, about: String) -> Offer<String> {
    let code = code.into();
    Offer { value: code.clone(), code, about }
}

fn words(id: &'static str) -> String {
    Message::new(id).text()
}

pub fn events(script: &Script, world: &World, object: ObjectId, state: BodyId) -> Vec<Offer<String>> {
    let (program, body, is_scene) = (&*script.program, &script.program.bodies[state], object == ObjectId::SCENE);
    let built_in = |id: EventId| {
        offer(format!("on {}", EVENTS[id.index()].name), Subject::Event(&EVENTS[id.index()]).description())
    };
    let mut offers = Vec::from_iter((!is_scene).then(|| built_in(EventId::CLICK)));
    offers.push(offer("after 2s", words("edit_offer_after")));
    offers.extend((body.enter.is_some() || !body.machines.is_empty()).then(|| built_in(EventId::FINISHED)));

    // Those of `std` only where a part of this object sends them to itself.
    let texts: Vec<&str> = written_parts(script, world, object).map(|it| program.sources.text(it.span)).collect();
    for declaration in
        (0..program.sources.files().len() as u32).flat_map(|file| &script.tree(FileId(file)).declarations)
    {
        if let Written::Event { name, .. } = &declaration.kind
            && brings(script, body.span.file, name.span.file)
            && (!program.sources.is_standard(name.span) || texts.iter().any(|text| library::sends(text, &name.text)))
            && !is_helper(&name.text)
        {
            offers.push(offer(format!("on {}", name.text), about(declaration)));
        }
    }
    offers.push(offer("on key.space.pressed", words("edit_offer_key")));
    let main = script.main().id;
    let actions = program.outward(state).chain(
        (body.part != program.bodies[main].part && body.span.file == program.bodies[main].span.file).then_some(main),
    );
    let buttons = actions.flat_map(|body| &program.bodies[body].actions).map(|&it| &program.actions[it]);
    let buttons = buttons.filter(|it| it.action.signal == Signal::Button);
    offers.extend(buttons.map(|it| offer(format!("on {}.pressed", it.name), words("edit_offer_action"))));
    if !is_scene {
        offers.extend([EventId::HOVER, EventId::HOVER_END].map(built_in));
        let is_ghost = matches!(world.get(object, FieldId::BODY), Some(Value::Enum(_, 0)));
        offers.extend([EventId::CONTACT, EventId::CONTACT_END].map(built_in).into_iter().filter(|_| !is_ghost));
        offers.extend([EventId::GRAB, EventId::GAZE].map(built_in));
    }
    let clicked = |name| offer(format!("on {name}.click"), Message::new("edit_offer_other").arg("name", name).text());
    offers.extend(others(script, world, object, body.span.file).map(clicked));
    offers
}

pub fn actions(script: &Script, world: &World, object: ObjectId, state: BodyId) -> Vec<Offer<String>> {
    let (program, file) = (&*script.program, script.program.bodies[state].span.file);
    let built_in = |code: String| {
        let builtin = LIBRARY.values().find(|it| code.split('(').next() == Some(it.signature.name));
        offer(code, builtin.map(|it| Subject::Builtin(it).description()).unwrap_or_default())
    };
    let mut offers = Vec::new();
    if object != ObjectId::SCENE {
        offers
            .extend(written_parts(script, world, object).filter_map(inside).flat_map(|body| calls(program, body, "")));
        for child in world.children(object).filter(|&child| is_named_in(world, object, child)) {
            let owner = format!("{}.", world.name(child));
            offers.extend(
                written_parts(script, world, child).filter_map(inside).flat_map(|it| calls(program, it, &owner)),
            );
        }
        for clip in world.forms(object).take(1).flat_map(|form| &form.model.skeleton.clips) {
            offers.extend(["play", "loop_clip"].map(|action| built_in(format!("{action}({})", quoted(&clip.name)))));
        }
        let aside = ((world.world_position(object) + DVec3::X * 3.0) * 100.0).round() / 100.0;
        offers.extend([
            offer("color = gold", words("edit_offer_color")),
            offer("animate rotation.y to rotation.y + 90 over 1s", words("edit_offer_turn")),
            offer("animate position.y to position.y + 1 over 1s", words("edit_offer_rise")),
            offer("animate scale to scale * 1.5 over 0.5s", words("edit_offer_grow")),
            offer("visible = false", words("edit_offer_hide")),
            offer("visible = true", words("edit_offer_show")),
            built_in(format!("move_to({}, speed: 2)", spell(program, &Value::Vec3(aside)))),
            built_in("close_up(self)".into()),
        ]);
    }
    offers.push(offer("wait 1s", words("edit_offer_wait")));
    offers.push(built_in("beep(440, 0.2s)".into()));
    offers.push(built_in(format!("print({})", quoted(&program.bodies[state].name))));
    offers.extend(calls(program, script.tree(file), ""));
    for declaration in &script.tree(file).declarations {
        if let Written::Event { name, parameters, .. } = &declaration.kind {
            offers.extend(arguments(program, parameters).map(|arguments| {
                let arguments = if arguments.is_empty() { arguments } else { format!("({arguments})") };
                offer(format!("broadcast {}{arguments}", name.text), about(declaration))
            }));
        }
    }
    let others = others(script, world, object, file).filter(|_| object != ObjectId::SCENE);
    offers.extend(others.flat_map(|it| [format!("move_to({it}, speed: 2)"), format!("turn_to({it})")]).map(built_in));
    offers.push(built_in("restart()".into()));
    offers
}

/// A call of each action of a body for which there are arguments to give.
fn calls(program: &Program, body: &tree::Body, owner: &str) -> Vec<Offer<String>> {
    let call = |declaration: &Declaration| match &declaration.kind {
        Written::Function(function) if function.is_action && !is_helper(&function.name.text) => {
            let arguments = arguments(program, &function.parameters).filter(|_| !is_for_tests(program, function))?;
            Some(offer(format!("{owner}{}({arguments})", function.name.text), about(declaration)))
        }
        _ => None,
    };
    body.declarations.iter().filter_map(call).collect()
}

fn is_for_tests(program: &Program, action: &tree::Function) -> bool {
    let text = program.sources.text(action.block.span);
    let is_call = |word: &str| LIBRARY.values().any(|it| it.tests_only && it.signature.name == word);
    pieces(text)
        .into_iter()
        .any(|(_, at)| &text[at.clone()] == "expect" || (text[at.end..].starts_with('(') && is_call(&text[at])))
}

/// A value for each parameter that needs one.
fn arguments(program: &Program, parameters: &[Parameter]) -> Option<String> {
    let argument = |parameter: &Parameter| {
        let TypeKind::Named(_) = &parameter.ty.kind else { return None };
        let types = [Type::Number, Type::Bool, Type::Text, Type::Vec2, Type::Vec3, Type::Color].into_iter();
        let mut types = types.chain(program.enums.ids().map(Type::Enum));
        let value = match types.find(|ty| program.type_name(ty) == program.sources.text(parameter.ty.span))? {
            Type::Number => Value::Number(1.0),
            Type::Bool => Value::Bool(true),
            Type::Text => Value::Text(words("edit_offer_text").into()),
            Type::Color => Value::named_color("gold")?,
            Type::Enum(id) if program.enums[id].values.is_empty() => return None,
            ty => program.blank(&ty),
        };
        Some(format!("{}: {}", parameter.name.text, spell(program, &value)))
    };
    Some(parameters.iter().filter(|it| it.default.is_none()).map(argument).collect::<Option<Vec<_>>>()?.join(", "))
}

pub fn behaviors(script: &Script, world: &World, object: ObjectId) -> Vec<Offer<Offered>> {
    static STANDARD: LazyLock<Vec<Entry>> = LazyLock::new(library::modules);
    let program = &*script.program;
    let has = |name: &str| parts(world, object).any(|part| program.parts[part].name == name);
    let mut offers = Vec::new();
    let mut add = |module: Option<&str>, name: &str, requires: Option<&str>, about| {
        let value = Offered { module: module.map(Into::into), name: name.into() };
        offers.extend((!has(name) && requires.is_none_or(has)).then(|| Offer { value, code: name.into(), about }));
    };
    for declaration in script.own_files().flat_map(|file| &script.tree(file).declarations) {
        if let Written::Behavior { name, requires, .. } = &declaration.kind {
            let requires = requires.as_ref().and_then(|kind| kind.names.last()).map(|kind| kind.text.as_str());
            add(None, &name.text, requires, about(declaration));
        }
    }
    for (module, entry) in STANDARD.iter().flat_map(|module| module.members.iter().map(move |it| (module, it))) {
        if entry.sort == Sort::Behavior {
            let requires = entry.usage.strip_prefix("object: ").and_then(|rest| rest.split(' ').next());
            add(Some(&module.name), &entry.name, requires, entry.first_sentence());
        }
    }
    offers
}

pub fn about(declaration: &Declaration) -> String {
    comment(declaration.docs.to_string()).replace('\n', " ")
}

fn parts(world: &World, object: ObjectId) -> impl Iterator<Item = PartId> {
    world.tenant(object).into_iter().flat_map(|tenant| &tenant.parts).map(|&(part, _)| part)
}

/// The declarations of an object's kinds, behaviors and own body.
fn written_parts<'a>(script: &'a Script, world: &'a World, object: ObjectId) -> impl Iterator<Item = &'a Declaration> {
    parts(world, object).filter_map(|part| script.site(script.program.parts[part].root).declaration)
}

fn is_named_in(world: &World, outer: ObjectId, child: ObjectId) -> bool {
    let (program, name) = (&*world.program, world.name(child));
    let mut fields = parts(world, outer).flat_map(|part| &program.layout.parts[part].fields);
    !is_helper(name)
        && fields.any(|&it| program.fields[it].name == name && world.get(outer, it) == Some(Value::Object(child)))
}

/// The names of the other objects at the top of a file, cameras and lights apart.
fn others<'a>(script: &'a Script, world: &'a World, object: ObjectId, file: FileId) -> impl Iterator<Item = &'a str> {
    let (program, root) = (&*script.program, script.top(file).id);
    let declared = program.fields.values().filter(move |field| field.body == root);
    let is_wanted = move |part: PartId, name: &str| {
        let part = &program.parts[part];
        let is_unseen = [PartId::CAMERA, PartId::LIGHT, PartId::RIG].iter().any(|it| part.includes.contains(it));
        part.kind == PartKind::Object && part.name == name && !is_unseen && name != world.name(object)
    };
    let others = declared.filter(move |field| matches!(field.ty, Type::Object(part) if is_wanted(part, &field.name)));
    others.map(|field| field.name.as_str()).take(MOST_OTHERS)
}
