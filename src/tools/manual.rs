//! Writes the reference manual from the declarations of the built-ins.

use std::sync::Arc;

use crate::builtins::{Builtin, LIBRARY, Receiver, Role};
use crate::input::{Control, Signal, control_names};
use crate::program::schema::{Bundle, ENUMS, EVENTS, KINDS, PROPERTIES, RECORDS};
use crate::program::{PartId, Program, Value};
use crate::world::World;

/// Every built-in name, as Markdown. It is kept as `docs/reference.md`.
pub fn reference() -> String {
    // A world knows how a scene would write each type and value.
    let world = World::new(Arc::new(Program::builtin()), 0);
    let mut sections = vec![
        ("Reading this page", KEY.to_owned()),
        ("Properties", properties(&world)),
        ("Events", events(&world.program)),
    ];
    sections.extend(library());
    sections.extend([
        ("Devices", devices()),
        ("Bindings", BINDINGS.to_owned()),
        ("Enums", enums()),
        ("Records", bundles(&world.program, "Record", &RECORDS)),
    ]);
    let link = |title: &str| format!("[{title}](#{})", title.to_lowercase().replace(',', "").replace(' ', "-"));
    let contents: Vec<_> = sections.iter().map(|(title, _)| link(title)).collect();
    let sections: String = sections.iter().map(|(title, text)| format!("\n## {title}\n\n{text}")).collect();
    format!("{OPENING}\n{}\n{sections}", contents.join(" ·\n"))
}

const OPENING: &str = "\
<!-- Written by src/tools/manual.rs. To renew it: UPDATE_DOCS=1 cargo test manual -->
# Reference

Every name that a scene can use without declaring it. [The language](language.md) says how to put them together.
";

const NOT_YET: &str = "**Not yet.**";

const KEY: &str = "\
**Not yet** marks what `vrflow check` accepts, but a scene can't run.

In `object.move_to(place: place, speed: number = 1)`, `object.` stands for any object, as in `fox.move_to(gate)`; inside
that object, leave it out. Each argument has a name and a type. You may leave out one that has a `=` or a `?`. A type
after the brackets is what a function gives; with none, it is an action. These words stand for more than one type:

| Word | Stands for |
|---|---|
| `T` | Any type. Like the next four, it is the same one throughout a call. |
| `amount` | A `number`, a `vec2` or a `vec3`. |
| `vector` | A `vec2` or a `vec3`. |
| `blendable` | An `amount` or a `color`. |
| `sortable` | A `number` or a `text`. |
| `place` | A point in the world, as a `vec3`, or an object. |
| `Kind` | The name of a kind or a behavior. As a result, an object of it. |
| `button`, `axis`, `action` | An input action that is a button; one that is a number or a `vec2`; any of them. |
| `file` | A text that names a file, starting from the folder of the file in which it is written. |
| `var number` | A variable or a property that the widget changes. |
| `…` | Any number of named arguments. |
";

const BINDINGS: &str = "\
These stand to the right of `=` in an `input` block. The numbers in them are written out, or named by a `let`.

| Binding | Gives |
|---|---|
| `key.space` | One control of a device. |
| `key.space or pad.south` | Whichever is pressed, or pushed further. |
| `key.ctrl and key.s` | A chord: it counts while all its parts are down. |
| `mouse.wheel.y` | One direction of a `vec2`. |
| `wasd`, `arrows` | A `vec2` from those four keys, never longer than 1. |
| `axis(key.q, key.e)` | A number: -1 for the first, 1 for the second. |
| `directions(up: key.i, down: key.k, left: key.j, right: key.l)` | A `vec2` from any four buttons. |
| `pad.left_stick.dead_zone(0.2, 0.95)` | 0 up to the inner edge, rising to 1 at the outer. Without this, the edges are about 0.24 and 0.92 for a stick, and 0.008 and 0.92 for a trigger. |
| `mouse.motion.scale(0.1)` | The value times that factor. |
| `pad.right_stick.per_second()` | The value times `dt`, so that a stick adds up as the mouse does. |
| `pad.left_stick.invert()` | The opposite direction. |
| `pad.left_stick.invert_y()` | Up and down swapped. |
| `pad.left_stick.curve(2)` | The size raised to that power, for finer control near the middle. |
| `key.f.hold(0.5s)` | A button that goes down once it has been held that long. |
| `key.w.double_tap()` | A button that goes down on a second press within 0.3 seconds. |
";

fn properties(world: &World) -> String {
    let mut text = String::from(
        "Start one off as in `color: red`, and reach another object's as `door.color`. Of an object's properties, the \
        scene has\nonly `paused`, `devices`, `name` and `children`.\n",
    );
    for (kind, part) in KINDS.iter().zip((0..).map(PartId)) {
        let base = kind.base.map(|base| format!("It has the properties of `{}`.", KINDS[base.0 as usize].name));
        let about = sentences([Some(kind.docs), base.as_deref()]);
        text += &format!("\n### {}\n\n{about}\n", kind.name);
        let stored = PROPERTIES.iter().filter(|property| property.owner == part).map(|property| {
            let start = match &property.default {
                _ if property.read_only => "read only".into(),
                Value::Text(text) => code(&format!("\"{text}\"")),
                value => code(&world.shown(value)),
            };
            [
                code(&format!("{}: {}", property.name, world.program.type_name(&property.ty))),
                start,
                property.docs.into(),
            ]
        });
        let computed = LIBRARY.values().filter(|builtin| owner(builtin) == Some(part)).map(|builtin| {
            let (path, start) = (builtin.signature.text, if builtin.setter.is_some() { "" } else { "read only" });
            [code(path.split_once('.').map_or(path, |(_, rest)| rest)), start.into(), describe(builtin)]
        });
        let rows: Vec<_> = stored.chain(computed).collect();
        if !rows.is_empty() {
            text += &format!("\n{}", table(["Property", "At first", "Meaning"], rows));
        }
    }
    text
}

/// Whose property a built-in is, if it is one.
fn owner(builtin: &Builtin) -> Option<PartId> {
    match builtin.signature.receiver {
        Receiver::Object(part) if builtin.role == Role::Value => Some(part),
        _ => None,
    }
}

fn events(program: &Program) -> String {
    let about = "Handle one with `on name`. One that *goes up* passes to the object's parent if nothing hears it.";
    format!("{about}\n\n{}", bundles(program, "Event", &EVENTS))
}

fn bundles(program: &Program, heading: &str, bundles: &[Bundle]) -> String {
    let row = |bundle: &Bundle| {
        let members: Vec<_> =
            bundle.members.iter().map(|(name, ty)| format!("{name}: {}", program.type_name(ty))).collect();
        let members = if members.is_empty() { String::new() } else { format!("({})", members.join(", ")) };
        let docs = [Some(bundle.docs), bundle.bubbles.then_some("Goes up.")];
        [code(&format!("{}{members}", bundle.name)), sentences(docs)]
    };
    table([heading, "Meaning"], bundles.iter().map(row))
}

fn library() -> Vec<(&'static str, String)> {
    let builtins: Vec<_> = LIBRARY.values().filter(|builtin| owner(builtin).is_none()).collect();
    let row = |builtin: &&Builtin| [code(builtin.signature.text), describe(builtin)];
    let topics = builtins.chunk_by(|a, b| a.topic == b.topic);
    topics.map(|topic| (topic[0].topic, table(["Name", "Meaning"], topic.iter().map(row)))).collect()
}

fn describe(builtin: &Builtin) -> String {
    sentences([(!builtin.runs()).then_some(NOT_YET), Some(builtin.docs), builtin.takes_time.then_some("Takes time.")])
}

fn devices() -> String {
    let devices = [("key", "`key`"), ("mouse", "`mouse`"), ("touch", "`touch`")]
        .into_iter()
        .chain([("pad", "`pad`, `pad1` to `pad8`"), ("xr.left", "`xr.left`, `xr.right`")]);
    let row = |(device, title): (&str, &str)| {
        let giving = |signal| {
            let fits = |name: &&str| Control::find(device, name).is_some_and(|control| control.signal() == signal);
            list(control_names(device).filter(fits))
        };
        [title.into(), giving(Signal::Button), giving(Signal::Number), giving(Signal::Vec2)]
    };
    let about = "Write a control after its device: `key.space`. Keys are named for their places on a US keyboard. \
        `pad` is whichever\npads the object's `devices` names. `position` runs from 0 to 1 from the top left; \
        `motion` and `wheel` are this tick's.";
    format!("{about}\n\n{}", table(["Device", "Buttons", "Numbers", "`vec2`s"], devices.map(row)))
}

fn enums() -> String {
    table(["Enum", "Values"], ENUMS.iter().map(|choices| [code(choices.name), list(choices.values.iter().copied())]))
}

fn table<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let rows: String = rows.into_iter().map(line).collect();
    format!("{}{}|\n{rows}", line(headings.map(String::from)), "|---".repeat(N))
}

fn sentences<const N: usize>(sentences: [Option<&str>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(code).collect::<Vec<_>>().join(", ")
}

fn code(text: &str) -> String {
    format!("`{text}`")
}

#[cfg(test)]
#[allow(clippy::disallowed_methods, reason = "the manual is files")]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::check::check;
    use crate::diagnostic::Diagnostic;
    use crate::geometry::import::fixtures::Gltf;
    use crate::program::AssetKind;
    use crate::source::MemoryFiles;
    use crate::tools::test;

    fn root() -> &'static Path {
        Path::new(env!("CARGO_MANIFEST_DIR"))
    }

    #[test]
    fn the_reference_is_up_to_date() {
        let path = root().join("docs/reference.md");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&path, reference()).unwrap();
        }
        let kept = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(kept == reference(), "docs/reference.md is stale: run `UPDATE_DOCS=1 cargo test manual`");
    }

    #[test]
    fn the_bindings_shown_can_be_bound() {
        let cells = BINDINGS.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
        for binding in cells.flat_map(|(cell, _)| cell.split("`, `")) {
            let files = MemoryFiles::default().with("scene.vrflow", format!("input {{ shown = {binding} }}"));
            assert!(check(&files, Path::new("scene.vrflow")).program.is_some(), "{binding}");
        }
    }

    /// A snippet may have warnings only if its fence says `vrflow warns`. One that opens with `// NAME.vrflow` can be
    /// used by those after it.
    #[test]
    fn the_snippets_check_and_pass_their_tests() {
        let folders = [root().into(), root().join("docs")].map(|folder| std::fs::read_dir(folder).unwrap());
        let pages = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
        let (mut problems, mut count) = (Vec::new(), 0);
        for page in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
            let (text, mut files) = (std::fs::read_to_string(&page).unwrap(), MemoryFiles::default());
            for (start, fence) in text.match_indices("```vrflow") {
                let (marks, rest) = text[start + fence.len()..].split_once('\n').unwrap();
                let (snippet, _) = rest.split_once("```").unwrap();
                let name = snippet.lines().next().and_then(|line| line.strip_prefix("// "));
                let name = name.filter(|name| name.ends_with(".vrflow")).unwrap_or("snippet.vrflow");
                files = files.with(name, snippet);
                for sound in snippet.split('"').filter(|text| AssetKind::of(text) == Some(AssetKind::Sound)) {
                    files = files.with(sound, crate::testing::wav(1.0, |_| 0.0));
                }
                for model in snippet.split('"').filter(|text| text.ends_with(".glb")) {
                    let clips = ["Survey", "Walk", "Run"].into_iter();
                    let gltf = clips.fold(Gltf::triangle(1.0), |gltf, clip| gltf.slide(clip, 1.0, [0.0; 3]));
                    files = files.with(model, gltf.glb());
                }
                let checked = check(&files, Path::new(name));
                let mut found = checked.diagnostics;
                found.retain(|diagnostic| diagnostic.is_error() || marks.trim() != "warns");
                if let Some(program) = checked.program.map(Arc::new) {
                    found.extend(program.tests.iter().filter_map(|case| test::run(&program, case).failure));
                }
                let describe = |diagnostic: &Diagnostic| {
                    let within = diagnostic.span.map_or(0, |span| checked.sources.file(span.file).line(span.start));
                    format!("{}:{}: {}", page.display(), text[..start].lines().count() + 1 + within, diagnostic.title())
                };
                problems.extend(found.iter().map(describe));
                count += 1;
            }
        }
        assert!(count > 0 && problems.is_empty(), "\n{}", problems.join("\n"));
    }
}
