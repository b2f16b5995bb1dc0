//! Turns an edit into new bytes for files, once the scene is known to pass its check with them, and remembers how to
//! take it back.

use std::path::PathBuf;

use ecow::EcoString;

use super::script::Script;
use super::{Draft, Edit, Model, Settings, changed, objects, states, values};
use crate::check::Checked;
use crate::diagnostic::Message;
use crate::program::{ObjectId, PartId};
use crate::sim::{Fed, Run};
use crate::source::{Digest, Files, MAX_SOURCE_BYTES, SourceFile, file_name, read_encoded, read_text};
use crate::tools::diagram::excerpt;
use crate::tools::editor::{Drafts, Texts};

/// Checks the scene as these files have it.
pub type Check<'a> = &'a mut dyn FnMut(&dyn Files) -> Checked;

/// An edit that is ready to be written.
pub struct Revision {
    /// Empty if the text says it already.
    pub files: Vec<Rewrite>,
    /// The scene as it will be.
    pub checked: Checked,
    pub message: Message,
    /// The key of the class whose object it is about.
    subject: Option<EcoString>,
    values: Settings,
    course: Course,
}

pub struct Rewrite {
    /// Its one spelling.
    pub path: PathBuf,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

enum Course {
    New(Step),
    Back,
    Forth,
}

/// The edits that can be undone and redone, the next of each last.
#[derive(Default)]
pub struct Steps {
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// Each pair holds what was so before the edit, and what after.
struct Step {
    patches: Vec<Patch>,
    subjects: [Option<EcoString>; 2],
    message: Message,
}

/// Only the bytes that differ, so that there is room for every step.
struct Patch {
    path: PathBuf,
    start: usize,
    bytes: [Vec<u8>; 2],
    wholes: [Digest; 2],
}

impl Steps {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Changes nothing. The refusal says why the edit can't be made.
    pub fn revise(&self, files: &dyn Files, run: &Run, edit: &Edit, check: Check) -> Result<Revision, Message> {
        let (step, side, course, id) = match edit {
            Edit::Undo => (self.done.last().ok_or(Message::new("edit_nothing_done"))?, 0, Course::Back, "edit_undone"),
            Edit::Redo => {
                (self.undone.last().ok_or(Message::new("edit_nothing_undone"))?, 1, Course::Forth, "edit_redone")
            }
            _ => return revise(files, run, edit, check),
        };
        let rewrites: Vec<_> = step.patches.iter().map(|patch| patch.towards(side, files)).collect::<Result<_, _>>()?;
        let (checked, message) = (passed(files, &rewrites, check)?, Message::new(id).arg("edit", step.message.clone()));
        Ok(Revision {
            files: rewrites,
            checked,
            message,
            subject: step.subjects[side].clone(),
            values: Vec::new(),
            course,
        })
    }

    /// Call this once its files are written, and the run has its program. Gives the object that it is about, and what
    /// the run must be fed for that to have the new values, whatever play had made of the old or was animating.
    pub fn take(&mut self, revision: Revision, run: &Run) -> (Option<ObjectId>, Vec<Fed>) {
        match revision.course {
            Course::New(step) if step.patches.is_empty() => {}
            Course::New(step) => {
                self.done.push(step);
                self.undone.clear();
            }
            Course::Back => self.undone.extend(self.done.pop()),
            Course::Forth => self.done.extend(self.undone.pop()),
        }
        let (world, program) = (&run.world, &*run.world.program);
        let class = program.classes.iter().find(|(_, class)| Some(&class.key) == revision.subject.as_ref());
        let object = class.and_then(|(class, _)| world.all(PartId::OBJECT).find(|&it| world.object(it).class == class));
        let fed = revision.values.into_iter().filter_map(|(key, value)| {
            let (object, (field, _)) = (object?, program.fields.iter().find(|(_, field)| field.key == key)?);
            Some(Fed::Value(object, field, value))
        });
        (object, fed.collect())
    }
}

fn revise(files: &dyn Files, run: &Run, edit: &Edit, check: Check) -> Result<Revision, Message> {
    let (script, world) = (&Script::new(run.world.program.clone()), &run.world);
    for file in script.own_files().map(|file| script.program.sources.file(file)) {
        if !read_text(files, &file.path).is_ok_and(|text| text == file.text) {
            return Err(changed(&file.path));
        }
    }
    let draft = match edit {
        Edit::Place { model: Model::Kind(kind), position, values } => {
            objects::place_kind(script, files, kind, *position, values)
        }
        Edit::Place { model: Model::File(path), position, .. } => {
            // The check reads the model, and so tells its size.
            let trial = encoded(files, &objects::place_file(script, files, path, *position, None)?)?;
            let (checked, name) = (passed(files, &trial, check)?, objects::model_name(script, files, path)?);
            let model = checked.program.and_then(|program| program.assets.model(&name).ok());
            objects::place_file(script, files, path, *position, model.as_deref())
        }
        Edit::Set { object, values } => values::set(script, run, *object, values),
        Edit::Duplicate { object, values } => objects::duplicate(script, files, world, *object, values),
        Edit::Delete { object } => objects::delete(script, world, *object),
        Edit::AddState { object, inside, name } => states::add(script, files, world, *object, inside.as_deref(), name),
        Edit::RenameState { state, name } => states::rename(script, files, state, name),
        Edit::AddTransition { from, to, heading } => states::add_transition(script, from, to, heading),
        Edit::AddAction { state, step } => states::add_action(script, state, step),
        Edit::AddBehavior { object, behavior } => objects::add_behavior(script, files, world, *object, behavior),
        Edit::Undo | Edit::Redo => unreachable!("the steps know these"),
    }?;
    let rewrites = encoded(files, &draft)?;
    let checked = passed(files, &rewrites, check)?;
    let Draft { message, subjects, values, .. } = draft;
    let subject = subjects[1].clone();
    let step = Step { patches: rewrites.iter().map(Patch::of).collect(), subjects, message: message.clone() };
    Ok(Revision { files: rewrites, checked, message, subject, values, course: Course::New(step) })
}

/// Each file in the encoding that it has.
fn encoded(files: &dyn Files, draft: &Draft) -> Result<Vec<Rewrite>, Message> {
    let rewrite = |(path, [old, new]): (&PathBuf, &[String; 2])| {
        let (_, encoding) =
            read_encoded(files, path).ok().filter(|(text, _)| text == old).ok_or_else(|| changed(path))?;
        let path = files.identify(path).map_err(|_| changed(path))?;
        Ok(Rewrite { path, before: encoding.encode(old), after: encoding.encode(new) })
    };
    draft.texts.iter().filter(|(_, [old, new])| old != new).map(rewrite).collect()
}

/// The scene with these files, or its first error as the refusal.
fn passed(files: &dyn Files, rewrites: &[Rewrite], check: Check) -> Result<Checked, Message> {
    let text = |Rewrite { path, after, .. }: &Rewrite| {
        (path.clone(), SourceFile::new(path.clone(), encoding_rs::UTF_8.decode(after).0.into_owned()))
    };
    if let Some(large) = rewrites.iter().find(|it| it.after.len() > MAX_SOURCE_BYTES) {
        let path = large.path.display().to_string();
        return Err(Message::new("unreadable-file_large").arg("path", path).arg("limit", MAX_SOURCE_BYTES >> 20));
    }
    let checked = check(&Drafts { texts: &Texts::from_iter(rewrites.iter().map(text)), beneath: files });
    let Some(error) = checked.diagnostics.iter().find(|it| it.is_error()) else { return Ok(checked) };
    let line = error.span.map(|span| {
        let file = checked.sources.file(span.file);
        excerpt(&file.text[file.line_range(file.line(span.start))])
    });
    Err(Message::new("edit_mistake").arg("title", error.message.clone()).arg("code", line.unwrap_or_default()))
}

impl Patch {
    fn of(Rewrite { path, before, after }: &Rewrite) -> Self {
        let start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let (old, new) = (&before[start..], &after[start..]);
        let kept = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        let bytes = [old, new].map(|rest| rest[..rest.len() - kept].to_vec());
        Self { path: path.clone(), start, bytes, wholes: [before, after].map(|whole| Digest::of(whole)) }
    }

    /// To side 0 is back, and to side 1 forth. The file must be as the other side left it.
    fn towards(&self, side: usize, files: &dyn Files) -> Result<Rewrite, Message> {
        let is_as_left = |bytes: &Vec<u8>| Digest::of(bytes) == self.wholes[1 - side];
        let before = files.read(&self.path, MAX_SOURCE_BYTES + 1).ok().filter(is_as_left);
        let before = before.ok_or_else(|| Message::new("edit_changed_since").arg("file", file_name(&self.path)))?;
        let rest = &before[self.start + self.bytes[1 - side].len()..];
        Ok(Rewrite {
            path: self.path.clone(),
            after: [&before[..self.start], &self.bytes[side], rest].concat(),
            before,
        })
    }
}
