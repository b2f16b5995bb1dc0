//! Plays a run as the commands do, with all that they would ask of it and say of it.

use std::sync::Arc;

use crate::diagnostic::draw::{Look, draw};
use crate::diagnostic::{Diagnostic, Language, Message};
use crate::sim::Run;
use crate::source::Sources;
use crate::world::{DataEffect, Effect, SaveSlot, Stage};

const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

/// A debug build panics at a message that is missing, or lacks an argument.
pub fn say(message: &Message) {
    LANGUAGES.into_iter().for_each(|language| assert!(!language.during(|| message.text()).is_empty()));
}

pub fn show(diagnostic: &Diagnostic, sources: &Sources) {
    for span in diagnostic.span.iter().chain(diagnostic.fix.iter().map(|edit| &edit.span)) {
        assert!(sources.file(span.file).text.get(span.range()).is_some(), "{diagnostic:?} points outside its file");
    }
    for language in LANGUAGES {
        language.during(|| draw(diagnostic, sources, Look { has_color: false, width: Some(80) }));
    }
}

/// Takes the effects, and gives the lines that were printed.
pub fn settle(run: &mut Run) -> Vec<String> {
    let (program, mut printed) = (run.world.program.clone(), Vec::new());
    for effect in run.take_effects() {
        match effect {
            Effect::Print(line) => printed.push(line.into()),
            Effect::Fault(fault) => show(&fault, &program.sources),
            Effect::Data(DataEffect::Reset(message) | DataEffect::Refused(_, message)) => say(&message),
            _ => {}
        }
    }
    printed
}

/// What a frame does after its ticks.
pub fn look(run: &mut Run, stage: &mut Stage) {
    stage.follow(&mut run.world);
    run.interface();
    run.digest();
    settle(run);
}

pub fn play(run: &mut Run, ticks: usize) {
    let mut stage = Stage::default();
    look(run, &mut stage);
    (0..ticks).for_each(|_| run.tick());
    look(run, &mut stage);
}

/// The text of a save of the run as it is, unless it can't be saved.
pub fn save(run: &mut Run) -> Option<Arc<str>> {
    settle(run);
    run.world.data.ask_to_save(SaveSlot::new("fuzz").ok()?).ok()?;
    run.finish_writing();
    run.take_effects().find_map(|effect| match effect {
        Effect::Data(DataEffect::Save(_, text)) => Some(text),
        _ => None,
    })
}
