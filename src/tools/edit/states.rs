//! Adds and renames states, and adds transitions and steps to them.

use ecow::EcoString;

use super::Draft;
use super::layout::{List, Manner, Splice};
use super::script::{MAIN, Script, Site};
use crate::check::index::{Reach, Symbol, index};
use crate::diagnostic::Message;
use crate::program::{BodyId, BodyKind, ObjectId, Program};
use crate::source::{FileId, Files, read_text};
use crate::syntax::parse;
use crate::syntax::pieces::as_name;
use crate::syntax::tree::{Declaration, DeclarationKind as Written, Handler, StatementKind, Trigger};
use crate::tools::diagram::excerpt;
use crate::tools::editor::{Workspace, rename as rename_everywhere};
use crate::world::World;

pub fn add(
    script: &Script,
    files: &dyn Files,
    world: &World,
    object: ObjectId,
    inside: Option<&str>,
    name: &str,
) -> Result<Draft, Message> {
    let own = script.own_body(world, object)?;
    let site = inside.map_or(Ok(own), |key| script.body_with_key(key))?;
    let name = free_name(script, site.id, name)?;
    if let Some(place) = inherited_use(script, files, world, object, site.id, &name) {
        return Err(Message::new("edit_state_hides").arg("state", &name).arg("place", place));
    }
    let last = site.after_last(|kind| matches!(kind, Written::State { .. }));
    let manner = Manner::Paragraph { follows_its_like: last.is_some() };
    let splices = site.list().insert(last.unwrap_or(site.end()), &[format!("state {name}")], manner);
    let message = Message::new("edit_state").arg("state", name);
    Ok(Draft::in_file(script, site.file(), splices, message).about(world, object))
}

/// A name that none of a body's states has.
fn free_name(script: &Script, holder: BodyId, name: &str) -> Result<EcoString, Message> {
    let spelt = as_name(name.trim()).filter(|name| name != "back");
    let name = spelt.ok_or_else(|| Message::new("editor_rename_spelling").arg("name", name))?;
    match holds(&script.program, holder, &name) {
        true => Err(Message::new("edit_state_twice").arg("state", name)),
        false => Ok(name),
    }
}

/// Whether a `->` that looks in this body finds a state or a machine of this name.
fn holds(program: &Program, body: BodyId, name: &str) -> bool {
    let mut inner = program.bodies[body].machines.iter().flat_map(|&machine| &program.machines[machine].states);
    inner.any(|&it| program.bodies[it].name == name || (!program.bodies[it].is_state() && holds(program, it, name)))
}

/// A place where the user's text means another state of this object by the name, which the new one could hide.
fn inherited_use(
    script: &Script,
    files: &dyn Files,
    world: &World,
    object: ObjectId,
    holder: BodyId,
    name: &str,
) -> Option<String> {
    let program = &*script.program;
    let parts = &program.classes[world.object(object).class].parts;
    let namesakes = program.bodies.values().filter(|it| it.is_state() && it.name == name && parts.contains(&it.part));
    // Of those in the same part, only one that lies further out.
    let is_hidden = |parent: Option<BodyId>| parent.is_some_and(|parent| program.encloses(parent, holder));
    let hidden = namesakes.filter(|it| it.part != program.bodies[holder].part || is_hidden(it.parent));
    let hidden: Vec<_> = hidden.map(|it| it.span).collect();
    hidden.first()?;
    let index = index(files, &program.sources.file(MAIN).path, &program.plugins, Reach::Names);
    let mut uses = index.mentions.iter().filter(|it| !index.sources.is_standard(it.span));
    let found = uses.find(|it| {
        let declared = index.declaration(it.symbol).filter(|_| matches!(it.symbol, Symbol::State(_)));
        declared.is_some_and(|declared| declared != it.span && hidden.contains(&declared))
    });
    Some(index.sources.place(found?.span))
}

/// In every file that names it, also in those of other scenes nearby.
pub fn rename(script: &Script, files: &dyn Files, key: &str, name: &str) -> Result<Draft, Message> {
    let (program, site) = (&*script.program, script.body_with_key(key)?);
    let state = &program.bodies[site.id];
    let name = free_name(script, state.parent.ok_or(Message::new("edit_gone"))?, name)?;
    let mut workspace = Workspace::new(files, Vec::new());
    workspace.plugins = program.plugins.clone();
    // An open file is known to the workspace wherever it lies.
    for file in script.own_files().map(|file| program.sources.file(file)) {
        workspace.set_text(&workspace.identify(&file.path), Some(file.clone()));
    }
    let path = workspace.identify(&program.sources.file(site.file()).path);
    let places = rename_everywhere(&mut workspace, &path, state.span.start as usize, &name)?;

    let message = Message::new("edit_renamed").arg("old", &state.name).arg("state", &name);
    let mut draft = Draft::new(script, Vec::new(), message);
    for in_file in places.chunk_by(|a, b| a.path == b.path) {
        let path = &in_file[0].path;
        let text = read_text(files, path).map_err(|_| super::changed(path))?;
        let is_name = |range| text.get(range).and_then(as_name).is_some_and(|old| old == state.name);
        if !in_file.iter().all(|place| is_name(place.range())) {
            return Err(super::changed(path));
        }
        draft.add(path, &text, in_file.iter().map(|place| Splice::new(place.range(), name.as_str())).collect());
    }
    Ok(draft)
}

/// If the state has a handler with this heading already, that one leads to the target from now on.
pub fn add_transition(script: &Script, from: &str, to: &str, heading: &str) -> Result<Draft, Message> {
    let (site, to, heading) = (script.body_with_key(from)?, script.body_with_key(to)?.id, heading.trim());
    let wanted = one_handler(&format!("{heading} -> target")).filter(|it| it.heading.range() == (0..heading.len()));
    let wanted = wanted.ok_or_else(|| Message::new("edit_no_event").arg("code", heading))?;
    let arrow = format!("-> {}", way(&script.program, site.id, to)?);
    let is_same = |handler: &Handler| cue(site.text, handler) == cue(heading, &wanted);

    let (splices, id) = match handlers(&site).find(|(_, handler)| is_same(handler)) {
        Some((declaration, Handler { block, .. })) => match block.statements.last() {
            Some(last) if matches!(last.kind, StatementKind::Transition(_)) => {
                (vec![Splice::new(last.span.range(), arrow)], "edit_redirected")
            }
            _ => {
                let list = List::of_block(site.text, declaration.span.start as usize, block);
                (list.insert(block.statements.len(), &[arrow], Manner::Line), "edit_transition")
            }
        },
        None => {
            let index = site.after_last(|kind| matches!(kind, Written::Handler(_)));
            let index = index.unwrap_or_else(|| site.after_opening(|it| !matches!(it, Written::State { .. })));
            (site.list().insert(index, &[format!("{heading} {arrow}")], Manner::Line), "edit_transition")
        }
    };
    let [from, to] = [site.id, to].map(|state| &script.program.bodies[state].name);
    let message = Message::new(id).arg("from", from).arg("to", to).arg("code", excerpt(heading));
    Ok(Draft::in_file(script, site.file(), splices, message))
}

/// What sets a handler off, whatever it calls the event's values.
fn cue(text: &str, handler: &Handler) -> String {
    let span = match &handler.trigger {
        Trigger::On { event, guard: None } if event.captures.iter().all(|it| it.ty.is_none()) => {
            handler.heading.to(event.path.span)
        }
        _ => handler.heading,
    };
    text[span.range()].split_whitespace().collect()
}

/// The shortest path by which one state's handler names another.
fn way(program: &Program, from: BodyId, to: BodyId) -> Result<String, Message> {
    let mut names = Vec::new();
    for (step, holder) in program.outward(to).zip(program.outward(to).skip(1)) {
        let name = program.bodies[step].name.as_str();
        names.insert(0, name);
        // The search goes outward from the handler, and ends at the first body that has the name.
        if program.outward(from).find(|&body| holds(program, body, name)) == Some(holder) {
            return Ok(names.join("."));
        }
    }
    Err(Message::new("edit_out_of_reach").arg("from", &program.bodies[from].name).arg("to", &program.bodies[to].name))
}

/// Before a last step after which nothing runs.
pub fn add_action(script: &Script, key: &str, step: &str) -> Result<Draft, Message> {
    let (site, step) = (script.body_with_key(key)?, step.trim());
    let enter = format!("enter {{ {step} }}");
    let is_one = |it: &Handler| matches!(&it.block.statements[..], [only] if enter[only.span.range()] == *step);
    one_handler(&enter).filter(is_one).ok_or_else(|| Message::new("edit_no_step").arg("code", step))?;

    let splices = match handlers(&site).find(|(_, handler)| matches!(handler.trigger, Trigger::Enter)) {
        Some((declaration, Handler { block, .. })) => {
            let is_final =
                |kind: &StatementKind| matches!(kind, StatementKind::Transition(_) | StatementKind::Forever(_));
            let index = block.statements.iter().take_while(|it| !is_final(&it.kind)).count();
            List::of_block(site.text, declaration.span.start as usize, block).insert(
                index,
                &[step.into()],
                Manner::Line,
            )
        }
        None => {
            let index = site.after_opening(|kind| !matches!(kind, Written::Handler(_) | Written::State { .. }));
            site.list().insert(index, &[enter], Manner::Line)
        }
    };
    let state = &script.program.bodies[site.id];
    let name = if state.kind == BodyKind::Root { &script.program.parts[state.part].name } else { &state.name };
    let message = Message::new("edit_step").arg("state", name).arg("code", excerpt(step));
    Ok(Draft::in_file(script, site.file(), splices, message))
}

fn handlers<'a>(site: &Site<'a>) -> impl Iterator<Item = (&'a Declaration, &'a Handler)> + use<'a> {
    let declarations = site.body.declarations.iter();
    declarations.filter_map(|it| if let Written::Handler(handler) = &it.kind { Some((it, handler)) } else { None })
}

/// Nothing, unless the text is one handler on one line.
fn one_handler(text: &str) -> Option<Handler> {
    let parsed = parse(FileId::default(), text);
    match <[Declaration; 1]>::try_from(parsed.body.declarations).ok()? {
        _ if !parsed.diagnostics.is_empty() || text.contains(['\r', '\n']) => None,
        [Declaration { kind: Written::Handler(handler), .. }] => Some(handler),
        _ => None,
    }
}
