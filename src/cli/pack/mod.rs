//! `vrflow pack`: what a packed folder holds, and where.

mod deliver;
mod gather;
pub mod start;

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::console::Console;
use super::{Outcome, Status, folders, report, scenes};
use crate::check::Checked;
use crate::diagnostic::Message;
use crate::platform::data_folder;
use crate::platform::pack::Manifest;
use crate::program::Plugins;

/// Ends the name of the copy of the program that plays in a headset.
const FOR_HEADSET: &str = "-vr";
/// The folder for the files that can't keep their place.
const GATHERED: &str = "gathered";
/// Where the renderer looks for fonts.
const FONTS: &str = "fonts";
/// Windows has no OpenXR loader of its own, and looks for one beside the program.
const LOADER: &str = "openxr_loader.dll";

/// What is to be written. Its paths start at the packed folder.
#[derive(Default)]
struct Plan {
    /// Lists no files yet.
    manifest: Manifest,
    /// Each file, with the one that it is a copy of.
    copies: BTreeMap<PathBuf, PathBuf>,
    program: PathBuf,
    for_headset: PathBuf,
}

pub fn pack(file: &Path, out: &Path, plugins: &Arc<Plugins>, console: &mut Console) -> Outcome {
    if file.is_dir() {
        return Err(Message::new("unreadable-file_is_folder").arg("path", file.display().to_string()));
    }
    let checked = scenes::load(file, plugins);
    report::show(&checked, console);
    if checked.program.is_none() {
        console.remark(&Message::new("packed_nothing"));
        return Ok(scenes::status(&checked));
    }
    let mut plan = Plan::new(file)?;
    plan.add_used(&gather::used_files(file, out, plugins)?, &scenes::identity(file));
    add_font(&mut plan, &checked, console);
    deliver::deliver(&plan, out)?;

    let packed = Message::new("packed").arg("scene", folders::shown(file)).arg("folder", folders::shown(out));
    let packed = packed.arg("program", folders::shown(&plan.program)).arg("headset", folders::shown(&plan.for_headset));
    packed.text().lines().for_each(|line| console.print(line));
    Ok(Status::Success)
}

impl Plan {
    /// The program and the scene.
    fn new(file: &Path) -> Result<Self, Message> {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        // A program with no ending would have the name of one of the folders.
        let aside = if [GATHERED, FONTS].contains(&&*name.to_lowercase()) { "-play" } else { "" };
        let scene = format!("{name}.vrflow").into();
        let [program, for_headset] = [aside, FOR_HEADSET].map(|ending| format!("{name}{ending}{EXE_SUFFIX}").into());
        let own = std::env::current_exe().map_err(|error| Message::new("cannot-pack_program").arg("cause", &error))?;
        let manifest = Manifest { version: Manifest::VERSION, scene, ..Manifest::default() };
        let mut plan = Self { manifest, program, for_headset, ..Self::default() };
        let loader = Some(own.with_file_name(LOADER)).filter(|loader| loader.is_file());
        plan.copies.extend(loader.map(|loader| (LOADER.into(), loader)));
        plan.copies.extend([(plan.program.clone(), own), (plan.manifest.scene.clone(), file.to_owned())]);
        Ok(plan)
    }

    /// A file in or below the scene's folder keeps its place if that is free. The others are gathered, each folder's
    /// in a numbered one.
    fn add_used(&mut self, used: &BTreeMap<PathBuf, PathBuf>, scene: &Path) {
        let mut taken: Vec<PathBuf> = self.copies.keys().cloned().collect();
        taken.extend([self.for_headset.clone(), data_folder(&self.manifest.scene)]);
        taken.extend([GATHERED, Manifest::NAME].map(PathBuf::from));
        let is_free = |place: &Path| match place.components().next() {
            Some(Component::Normal(first)) => !taken.iter().any(|name| first.eq_ignore_ascii_case(name)),
            _ => false,
        };
        // A file that has two names is still packed once, since it must join the scene once.
        let mut homes = BTreeMap::from([(scene, self.manifest.scene.clone())]);
        for (place, source) in used.iter().filter(|(place, _)| is_free(place)) {
            homes.entry(source).or_insert_with(|| place.clone());
        }
        let mut numbers = BTreeMap::new();
        for (place, source) in used {
            let home = homes.entry(source).or_insert_with(|| {
                let next = numbers.len() + 1;
                let number = numbers.entry(source.parent()).or_insert(next).to_string();
                Path::new(GATHERED).join(number).join(source.file_name().unwrap_or_default())
            });
            self.copies.insert(home.clone(), source.clone());
            self.manifest.moved.extend((home != place).then(|| (place.clone(), home.clone())));
        }
    }
}

/// Windows and macOS come with Chinese fonts, but Linux may not.
#[cfg(all(feature = "graphics", target_os = "linux"))]
fn add_font(plan: &mut Plan, checked: &Checked, console: &mut Console) {
    use crate::render::fonts::{free_chinese_font, is_east_asian};
    use crate::syntax::pieces::{Piece, pieces};

    let may_show_chinese = |text: &str| {
        let mut shown = pieces(text).into_iter().filter(|(piece, _)| matches!(piece, Piece::Text | Piece::Name));
        shown.any(|(_, range)| text[range].contains(is_east_asian))
    };
    if !checked.sources.own().any(|file| may_show_chinese(&file.text)) {
        return;
    }
    match free_chinese_font() {
        Some(font) => drop(plan.copies.insert(Path::new(FONTS).join(font.file_name().unwrap_or_default()), font)),
        None => console.warning(Message::new("no-font_pack")),
    }
}

#[cfg(not(all(feature = "graphics", target_os = "linux")))]
fn add_font(_: &mut Plan, _: &Checked, _: &mut Console) {}
