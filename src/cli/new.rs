//! `vrflow new`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::arguments::Template;
use super::console::Console;
use super::folders::{filling, shown, typed};
use super::{Outcome, Status};
use crate::diagnostic::{Language, Message};
use crate::syntax::quoted;

pub fn new(folder: &Path, template: Template, console: &mut Console) -> Outcome {
    // People who have seen `vrflow run lab.vrflow` write `vrflow new lab.vrflow`.
    let is_scene = folder.extension().is_some_and(|ending| ending == "vrflow");
    let folder = &if is_scene { folder.with_extension("") } else { folder.to_owned() };
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    if folder.symlink_metadata().is_ok() && !is_empty {
        return Err(Message::new("cannot-save_exists").arg("path", shown(folder)));
    }
    let refusal = |error| Message::new("cannot-save_project").arg("path", shown(folder)).arg("cause", &error);
    let whole = std::path::absolute(folder).map_err(refusal)?;
    // A name that starts with a dot would hide the scene.
    let name = whole.file_name().and_then(|name| name.to_str()).map(|name| name.trim_start_matches('.'));
    let name = name.filter(|name| !name.trim().is_empty() && !name.contains(char::is_control));
    let name = name.ok_or_else(|| Message::new("wrong-call_name").arg("name", shown(folder)))?;

    let file = folder.join(format!("{name}.vrflow"));
    let write = || {
        let written = File::create_new(&file)?.write_all(scene(template, name).as_bytes());
        written.inspect_err(|_| drop(fs::remove_file(&file)))
    };
    filling(folder, write).map_err(refusal)?;
    let made = Message::new("made").arg("path", shown(&file)).arg("typed", typed(&file));
    made.text().lines().for_each(|line| console.print(line));
    Ok(Status::Success)
}

fn scene(template: Template, title: &str) -> String {
    macro_rules! in_each_language {
        ($name:literal) => {
            match Language::current() {
                Language::English => include_str!(concat!("../../templates/en/", $name, ".vrflow")),
                Language::Chinese => include_str!(concat!("../../templates/zh/", $name, ".vrflow")),
            }
        };
    }
    let text = match template {
        Template::Desktop => in_each_language!("desktop"),
        Template::Vr => in_each_language!("vr"),
        Template::Lesson => in_each_language!("lesson"),
    };
    text.replacen("title: \"NAME\"", &format!("title: {}", quoted(title)), 1)
}
