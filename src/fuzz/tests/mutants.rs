//! Makes new scenes by editing and splicing the project's own.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use walkdir::WalkDir;

use crate::check::check;
use crate::fuzz::play::show;
use crate::program::Program;
use crate::source::MemoryFiles;
use crate::syntax::pieces::{Piece, pieces};

const FOLDERS: [&str; 5] = ["tests/conformance/pass", "tests/cases/pass", "tests/stdlib", "examples", "src/fuzz"];

const NUMBERS: [&str; 9] = ["0", "1", "2", "-1", "0.5", "7", "0.001", "100", "-100000"];
/// Only for values that no loop counts to, since a runaway takes an unoptimised build many seconds.
const EXTREMES: [&str; 6] = ["0", "-1", "pow(10, 9)", "pow(10, 38)", "-pow(10, 308)", "pow(10, -300)"];
const BLOCKS: [&str; 7] =
    ["enter", "exit", "after 0.05s", "every 0.1s", "every tick", "when time > 0.1", "on finished"];
const STATEMENTS: &str = r#"
    destroy self
    destroy parent
    for other in children { destroy other }
    for other in children { other.detach() }
    attach(pick(children))
    attach(pick(parent.children))
    attach(left_hand); wait dt; detach()
    paused = not paused
    paused = true; wait 0.05s; paused = false
    visible = not visible
    body = pick([dynamic, solid, trigger, character, ghost])
    collider = pick([hull, exact, ball, nothing])
    shape = none
    devices = []
    look_at(self)
    move_to(parent, speed: 9)
    close_up(self, over: 0.1s); pull_back(over: 0.1s)
    race { wait 0.1s; animate scale to 0 over 0.2s }
    start { wait dt; destroy self }
    print(bounds.size); print(raycast(position, forward, 9).object)
    scale = NUMBER
    position = (NUMBER, NUMBER, 0)
    rotation.x = NUMBER
    velocity.y = NUMBER
    spin.z = NUMBER
    mass = NUMBER
    shape = box(NUMBER, 1, NUMBER)
    animate position.x to NUMBER over 0.1s
    wait NUMBER
    wait dt
    -> back
    save("a"); wait 0.05s; load("a")
    if time > 0.1 { restart() }"#;

/// Every file that the scenes may name, and the paths of the scenes.
static CORPUS: LazyLock<(MemoryFiles, Vec<PathBuf>)> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = ["tests", "examples", "src/fuzz"].into_iter().flat_map(|folder| WalkDir::new(root.join(folder)));
    let files = entries.flatten().filter(|it| it.path().extension().is_some_and(|ending| ending != "rs"));
    let read = files.filter_map(|it| Some((it.path().strip_prefix(root).ok()?.into(), std::fs::read(it.path()).ok()?)));
    let files = MemoryFiles(read.collect());
    let is_scene = |path: &&PathBuf| {
        path.extension().is_some_and(|ending| ending == "vrflow")
            && FOLDERS.iter().any(|folder| path.parent() == Some(Path::new(folder)))
            // Models and crowds would take most of the time.
            && !text_of(&files, path).lines().any(|line| line == "use std" || line.starts_with("use std.models"))
            && !path.ends_with("crowds.vrflow")
    };
    let scenes = files.0.keys().filter(is_scene).cloned().collect();
    (files, scenes)
});

fn text_of<'a>(files: &'a MemoryFiles, path: &Path) -> &'a str {
    str::from_utf8(&files.0[path]).unwrap()
}

pub struct Dice(TestRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

/// A scene's text, which always passes the check.
pub struct Mutant {
    pub path: &'static Path,
    pub text: String,
}

impl Mutant {
    /// One of the project's scenes, with one of its tests at most.
    pub fn new(dice: &mut Dice) -> Self {
        let path = dice.pick(&CORPUS.1).unwrap();
        let mut text = text_of(&CORPUS.0, path).to_owned();
        let mut tests: Vec<_> = items(&text).filter(|item| text[item.clone()].starts_with("test \"")).collect();
        let kept = dice.pick(tests.clone());
        tests.retain(|test| Some(test) != kept.as_ref());
        tests.into_iter().rev().for_each(|test| text.replace_range(test, ""));
        Self { path, text }
    }

    pub fn program(&self) -> Arc<Program> {
        self.check(&self.text).expect("the scene passes the check")
    }

    /// Tries one edit, and keeps it if the scene still passes the check.
    pub fn edit(&mut self, dice: &mut Dice) -> Option<Arc<Program>> {
        let (place, new) = change(&self.text, dice).filter(|(place, new)| self.text[place.clone()] != *new)?;
        let mut text = self.text.clone();
        text.replace_range(place, &new);
        let before = std::mem::replace(&mut self.text, text);
        // If the checker panics, the text that made it is the one to show.
        self.check(&self.text).or_else(|| {
            self.text = before;
            None
        })
    }

    fn check(&self, text: &str) -> Option<Arc<Program>> {
        let checked = check(&CORPUS.0.clone().with(self.path.to_str()?, text), self.path);
        checked.diagnostics.first().into_iter().for_each(|diagnostic| show(diagnostic, &checked.sources));
        checked.program.map(Arc::new)
    }
}

impl Drop for Mutant {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("Edited from {}:\n{}", self.path.display(), self.text);
        }
    }
}

/// A stretch of the text, and what to put there.
fn change(text: &str, dice: &mut Dice) -> Option<(Range<usize>, String)> {
    let pieces = pieces(text);
    let all = |wanted| pieces.iter().filter(move |(piece, _)| *piece == wanted).map(|(_, range)| range.clone());
    let item = dice.pick(items(text))?;
    let statement = dice.pick(STATEMENTS.lines().skip(1))?.replace("NUMBER", dice.pick(EXTREMES)?);
    Some(match dice.below(12) {
        0 | 1 => (item, String::new()),
        2 => (item.end..item.end, text[item].into()),
        3 => (item.start..item.start, text[dice.pick(items(text))?].into()),
        4 => {
            let other = text_of(&CORPUS.0, dice.pick(&CORPUS.1)?);
            (item.start..item.start, other[dice.pick(items(other))?].into())
        }
        5 => (dice.pick(all(Piece::Number))?, dice.pick(NUMBERS)?.into()),
        6 => (dice.pick(all(Piece::Name))?, text[dice.pick(all(Piece::Name))?].into()),
        7 => {
            let name = &text[dice.pick(all(Piece::Name))?];
            let (mut renamed, uses) = (text.to_owned(), all(Piece::Name).filter(|it| text[it.clone()] == *name));
            uses.rev().for_each(|it| renamed.insert(it.end, '2'));
            (0..text.len(), renamed)
        }
        8 => (item.start..item.start, statement + "\n"),
        _ => {
            let opens_body = |it: &Range<usize>| ["object", "kind", "state", "behavior"].contains(&&text[it.clone()]);
            let word = dice.pick(all(Piece::Word).filter(opens_body))?.end;
            let inside = word + text[word..].find('{')? + 1;
            (inside..inside, format!("\n{} {{ {} }}\n", dice.pick(BLOCKS)?, statement.trim()))
        }
    })
}

/// Each declaration and statement: a line, with those after it that its brackets hold.
fn items(text: &str) -> impl Iterator<Item = Range<usize>> {
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    starts.filter_map(|start| {
        let (mut depth, mut end) = (0, start);
        for line in text[start..].split_inclusive('\n') {
            depth += line.matches(['{', '(', '[']).count();
            depth = depth.checked_sub(line.matches(['}', ')', ']']).count())?;
            end += line.len();
            if depth == 0 {
                break;
            }
        }
        text[start..end].trim_start().starts_with(char::is_alphabetic).then_some(start..end)
    })
}
