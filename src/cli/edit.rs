//! Makes the inspector's edits: has each checked, writes its files, and reloads the scene at once.

#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, PoisonError};

use super::arguments;
use super::follow::Reader;
use super::live::Live;
use crate::check::check_with;
use crate::diagnostic::Message;
use crate::platform::pack::SceneFiles;
use crate::platform::{Disk, is_read_only, try_writing, write_whole};
use crate::program::ObjectId;
use crate::source::{FileId, Files, MAX_SOURCE_BYTES, file_name};
use crate::tools::edit::{Edit, Manuscript, Model, Outcome, Rewrite, Steps, changed, read_only};

#[derive(Default)]
pub struct Editing {
    pub manuscript: Manuscript,
    steps: Steps,
    /// Why nothing can be edited in this whole run.
    ban: Option<Message>,
}

impl Editing {
    pub fn new(arguments: &arguments::Run) -> Self {
        let ban = match SceneFiles::of(&arguments.file).is_packed() {
            true => Some(Message::new("edit_packed")),
            false => arguments.replay.as_ref().map(|_| Message::new("edit_replay")),
        };
        Self { ban, ..Self::default() }
    }

    /// Brings the manuscript up to date.
    pub fn follow(&mut self, live: &Live) {
        let world = &live.play.run.world;
        let is_latest =
            Arc::ptr_eq(&world.program, &live.latest) || world.program.sources.has_same_texts(&live.latest.sources);
        self.manuscript.lock = match &self.ban {
            None if live.is_broken => Some(Message::new("edit_broken")),
            None if !is_latest => Some(Message::new("edit_outdated")),
            ban => ban.clone(),
        };
        let files = (0..).map(FileId).zip(world.program.sources.files());
        let locked = files.filter(|(_, file)| !file.is_standard && is_read_only(&file.path));
        self.manuscript.read_only = locked.map(|(id, _)| id).collect();
        (self.manuscript.can_undo, self.manuscript.can_redo) = (self.steps.can_undo(), self.steps.can_redo());
        self.manuscript.follow(world);
    }

    pub fn make(&mut self, edit: &Edit, live: &mut Live) -> Outcome {
        let reader = Arc::clone(&live.following.reader);
        let mut reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
        live.take_news();
        self.follow(live);
        let outcome = match self.try_to_make(edit, live, &mut reader) {
            Ok((message, select)) => Outcome { message, is_refused: false, select },
            Err(message) => Outcome { message, is_refused: true, select: None },
        };
        live.play.console.remark(&outcome.message);
        outcome
    }

    fn try_to_make(
        &mut self,
        edit: &Edit,
        live: &mut Live,
        reader: &mut Reader,
    ) -> Result<(Message, Option<ObjectId>), Message> {
        self.manuscript.lock.clone().map_or(Ok(()), Err)?;
        let (main, plugins) = (&live.play.arguments.file, &live.latest.plugins);
        // Comparing large models with their files would hold the picture up. The watcher sees to those in use.
        reader.cache.is_trusted = !matches!(edit, Edit::Place { model: Model::File(_), .. });
        let check = &mut |files: &dyn Files| check_with(files, main, plugins, &mut reader.cache, &|_, _, _| {});
        let revision = self.steps.revise(&Disk, &live.play.run, edit, check);
        reader.cache.is_trusted = false;

        let mut revision = revision?;
        write_all(&revision.files)?;
        let (checked, message) = (std::mem::take(&mut revision.checked), revision.message.clone());
        reader.written = Some(checked.sources.clone());
        live.take(Ok(checked));
        let (select, values) = self.steps.take(revision, &live.play.run);
        values.into_iter().for_each(|fed| live.play.feed(fed));
        live.play.follow_world();
        // The user may have selected another object by now.
        let is_news =
            |it: &ObjectId| !matches!(edit, Edit::Set { object, .. } | Edit::AddState { object, .. } if object == it);
        Ok((message, select.filter(is_news)))
    }
}

/// All of them or none.
fn write_all(files: &[Rewrite]) -> Result<(), Message> {
    for Rewrite { path, before, .. } in files {
        // It may have been saved during the check.
        if !Disk.read(path, MAX_SOURCE_BYTES + 1).is_ok_and(|bytes| bytes == *before) {
            return Err(changed(path));
        }
        try_writing(path).map_err(|error| match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => read_only(path),
            _ => unwritten(path, &error),
        })?;
    }
    for (index, Rewrite { path, after, .. }) in files.iter().enumerate() {
        if let Err(error) = write_whole(path, after) {
            // One that can't be put back keeps all its text, with the edit in it.
            files[..index].iter().for_each(|written| drop(write_whole(&written.path, &written.before)));
            return Err(unwritten(path, &error));
        }
    }
    Ok(())
}

fn unwritten(path: &Path, error: &io::Error) -> Message {
    Message::new("edit_unwritten").arg("file", file_name(path)).arg("cause", error)
}
