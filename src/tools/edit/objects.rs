//! Places, copies and deletes objects, and gives them behaviors.

use std::path::Path;

use ecow::{EcoString, eco_format};
use glam::DVec3;

use super::layout::{Manner, Splice, spliced};
use super::names::{add_use, fresh, reach, way_to};
use super::script::{MAIN, Script, Site};
use super::values::Holder;
use super::{Draft, Offered, Settings, spell};
use crate::check::index::{Reach, index};
use crate::diagnostic::Message;
use crate::geometry::Model;
use crate::program::{AssetKind, ObjectId, Value};
use crate::source::{Files, Span};
use crate::syntax::quoted;
use crate::syntax::tree::{Declaration, DeclarationKind as Written, Name};
use crate::world::World;

/// In metres. A model whose longest side lies outside these was made in another unit, and gets the usual size.
const LIKELY_SIZES: std::ops::RangeInclusive<f64> = 0.02..=50.0;
const USUAL_SIZE: f64 = 2.0;

pub fn place_kind(
    script: &Script,
    files: &dyn Files,
    kind: &Offered,
    position: DVec3,
    values: &Settings,
) -> Result<Draft, Message> {
    let (path, line) = reach(script, files, MAIN, kind);
    let name = fresh(script, &kind.name);
    let mut settings = vec![setting(script, "position", &Value::Vec3(position))?];
    for (name, value) in values {
        settings.push(setting(script, name, value)?);
    }
    let declaration = format!("object {name}: {path} {{ {} }}", settings.join("; "));
    Ok(place(script, &name, declaration, line))
}

/// Once the model has been read, its lowest point goes on the position.
pub fn place_file(
    script: &Script,
    files: &dyn Files,
    path: &Path,
    position: DVec3,
    model: Option<&Model>,
) -> Result<Draft, Message> {
    let way = model_name(script, files, path)?;
    let name = fresh(script, &path.file_stem().unwrap_or_default().to_string_lossy());
    let (longest, lowest) =
        model.map_or((1.0, 0.0), |it| (it.bounds.aabb.size().max_element(), it.at_rest().bounds.aabb.min.y));
    let (size, factor) = match longest > 0.0 && !LIKELY_SIZES.contains(&longest) {
        true => (format!(", size: {USUAL_SIZE}"), USUAL_SIZE / longest),
        false => (String::new(), 1.0),
    };
    let position = setting(script, "position", &Value::Vec3(position - DVec3::Y * lowest * factor))?;
    Ok(place(script, &name, format!("object {name} {{ shape: model({}{size}); {position} }}", quoted(&way)), None))
}

/// The text by which the scene names a model's file.
pub fn model_name(script: &Script, files: &dyn Files, path: &Path) -> Result<String, Message> {
    let shown = path.file_name().unwrap_or_default().to_string_lossy();
    if AssetKind::of(&shown) != Some(AssetKind::Model) {
        return Err(Message::new("edit_no_model").arg("file", &*shown));
    }
    way_to(files, &script.program.sources.file(MAIN).path, path)
        .ok_or_else(|| Message::new("edit_odd_path").arg("file", &*shown))
}

fn setting(script: &Script, name: &str, value: &Value) -> Result<String, Message> {
    let value = spell::tidy(value).ok_or_else(|| Message::new("edit_unfit").arg("value", name))?;
    Ok(format!("{name}: {}", spell::spell(&script.program, &value)))
}

/// Below the main file's other objects, or else below all but its tests.
fn place(script: &Script, name: &str, declaration: String, line: Option<String>) -> Draft {
    let main = script.main();
    let last = main.after_last(|kind| matches!(kind, Written::Object { .. } | Written::For { .. }));
    let (index, manner) = (last.unwrap_or(main.end()), Manner::Paragraph { follows_its_like: last.is_some() });
    let splices = match line {
        // Both would go to the one place.
        Some(line) if main.body.declarations.is_empty() => {
            main.list().insert(0, &[line, String::new(), declaration], manner)
        }
        _ => {
            let used = line.into_iter().flat_map(|line| add_use(script, MAIN, line));
            used.chain(main.list().insert(index, &[declaration], manner)).collect()
        }
    };
    let message = Message::new("edit_placed").arg("name", name);
    let made = eco_format!("{}/object:{name}", script.program.bodies[main.id].key);
    Draft { subjects: [None, Some(made)], ..Draft::in_file(script, MAIN, splices, message) }
}

/// A value that can't be set stays as the original has it.
pub fn duplicate(
    script: &Script,
    files: &dyn Files,
    world: &World,
    object: ObjectId,
    values: &Settings,
) -> Result<Draft, Message> {
    let holder = Holder::new(script, world, object)?;
    let declaration = declaration(&holder.site)?;
    let values: Vec<_> = values.iter().filter_map(|(name, value)| holder.prepare(name, value, &[]).ok()).collect();
    let mut changes: Vec<Splice> = holder.write(&values).into_iter().map(|(_, splice)| splice).collect();

    let original = &script.program.classes[world.object(object).class];
    let (name, made) = match &declaration.kind {
        Written::Object { name: Some(old), .. } => {
            let name = fresh(script, &old.text);
            changes.extend(mentions(script, files, old, declaration.span).map(|it| Splice::new(it.range(), &name)));
            let made = eco_format!("{}{name}", original.key.strip_suffix(old.text.as_str()).unwrap_or_default());
            (name, Some(made))
        }
        _ => (original.name.to_string(), next_nameless(&original.key)),
    };
    let copy = spliced(holder.site.text, declaration.span.range(), changes);
    let (list, index) = script.among(declaration);
    let splices = list.insert(index + 1, &[copy], Manner::Paragraph { follows_its_like: true });
    let message = Message::new("edit_duplicated").arg("name", name);
    let subjects = [Some(original.key.clone()), made];
    Ok(Draft { subjects, ..Draft::in_file(script, holder.site.file(), splices, message) })
}

/// Where a declaration names its own object.
fn mentions(script: &Script, files: &dyn Files, name: &Name, within: Span) -> impl Iterator<Item = Span> + use<> {
    let index = index(files, &script.program.sources.file(MAIN).path, &script.program.plugins, Reach::Names);
    let own = index.mentions_in(within.file).iter().filter(|it| index.declaration(it.symbol) == Some(name.span));
    let inside = own.map(|it| it.span).filter(|it| within.range().contains(&it.range().start));
    // `self` stands for it too.
    let named = inside.filter(|&it| index.sources.text(it) == index.sources.text(name.span));
    std::collections::BTreeSet::from_iter(named.chain([name.span])).into_iter()
}

/// A nameless object's key ends in its number among those of its kind.
fn next_nameless(key: &str) -> Option<EcoString> {
    let (stem, number) = key.rsplit_once('#')?;
    Some(eco_format!("{stem}#{}", number.parse::<usize>().ok()? + 1))
}

pub fn delete(script: &Script, world: &World, object: ObjectId) -> Result<Draft, Message> {
    let site = script.own_body(world, object)?;
    let (list, index) = script.among(declaration(&site)?);
    let message = Message::new("edit_deleted").arg("name", world.name(object));
    let subjects = [Some(script.program.classes[world.object(object).class].key.clone()), None];
    Ok(Draft { subjects, ..Draft::in_file(script, site.file(), list.remove(index), message) })
}

pub fn add_behavior(
    script: &Script,
    files: &dyn Files,
    world: &World,
    object: ObjectId,
    behavior: &Offered,
) -> Result<Draft, Message> {
    let site = script.own_body(world, object)?;
    declaration(&site)?;
    let (path, line) = reach(script, files, site.file(), behavior);
    let index = site.after_last(|kind| matches!(kind, Written::With { .. }));
    let index = index.unwrap_or_else(|| site.after_opening(|kind| matches!(kind, Written::Setting { .. })));
    let mut splices = site.list().insert(index, &[format!("with {path}")], Manner::Brief);
    splices.extend(line.into_iter().flat_map(|line| add_use(script, site.file(), line)));
    let message = Message::new("edit_behavior").arg("name", world.name(object)).arg("behavior", &behavior.name);
    Ok(Draft::in_file(script, site.file(), splices, message).about(world, object))
}

pub fn declaration<'a>(site: &Site<'a>) -> Result<&'a Declaration, Message> {
    site.declaration.ok_or(Message::new("edit_scene"))
}
