//! Finds where in its files a program's objects, states and values are written.

use std::cell::OnceCell;
use std::sync::Arc;

use super::layout::List;
use crate::diagnostic::Message;
use crate::program::{BodyId, ClassId, ObjectId, PartId, PartKind, Program};
use crate::source::{FileId, Span, file_name};
use crate::syntax::parse;
use crate::syntax::tree::{Body, Declaration, DeclarationKind as Written};
use crate::world::World;

pub const MAIN: FileId = FileId(0);

/// A program with its trees, each read when it is first needed.
pub struct Script {
    pub program: Arc<Program>,
    trees: Vec<OnceCell<Body>>,
}

/// A body as it is written.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub id: BodyId,
    pub text: &'a str,
    /// Missing for a file.
    pub declaration: Option<&'a Declaration>,
    pub body: &'a Body,
}

impl Site<'_> {
    pub fn file(&self) -> FileId {
        self.body.span.file
    }

    pub fn list(&self) -> List<'_> {
        List::of_body(self.text, self.declaration.map(|it| it.span.start as usize), self.body)
    }

    /// The index after the last declaration of some sort. Tests stay at the end, so those after them don't count.
    pub fn after_last(&self, is_wanted: impl Fn(&Written) -> bool) -> Option<usize> {
        self.body.declarations[..self.end()].iter().rposition(|it| is_wanted(&it.kind)).map(|last| last + 1)
    }

    /// The index of the first test or goal, or else the one after all.
    pub fn end(&self) -> usize {
        let declarations = &self.body.declarations;
        let first = declarations.iter().position(|it| matches!(it.kind, Written::Test { .. } | Written::Goal(_)));
        first.unwrap_or(declarations.len())
    }

    /// The index after the declarations of some sorts that open the body.
    pub fn after_opening(&self, is_wanted: impl Fn(&Written) -> bool) -> usize {
        self.body.declarations.iter().take_while(|it| is_wanted(&it.kind)).count()
    }
}

impl Script {
    pub fn new(program: Arc<Program>) -> Self {
        Self { trees: vec![OnceCell::new(); program.sources.files().len()], program }
    }

    pub fn text(&self, file: FileId) -> &str {
        &self.program.sources.file(file).text
    }

    pub fn tree(&self, file: FileId) -> &Body {
        self.trees[file.0 as usize].get_or_init(|| parse(file, self.text(file)).body)
    }

    /// The files that aren't a part of `std`.
    pub fn own_files(&self) -> impl Iterator<Item = FileId> {
        (0..self.trees.len() as u32).map(FileId).filter(|&file| !self.program.sources.file(file).is_standard)
    }

    /// As `door.vrflow:12`.
    pub fn place(&self, span: Span) -> String {
        self.program.sources.place(span)
    }

    /// The declarations around a place, outermost first.
    pub fn around(&self, span: Span) -> impl Iterator<Item = &Declaration> {
        fn holder(body: &Body, span: Span) -> Option<&Declaration> {
            let later = body.declarations.partition_point(|it| it.span.start <= span.start);
            body.declarations[..later].last().filter(|it| span.start < it.span.end)
        }
        std::iter::successors(holder(self.tree(span.file), span), move |outer| holder(inside(outer)?, span))
    }

    pub fn site(&self, id: BodyId) -> Site<'_> {
        let span = self.program.bodies[id].span;
        let declaration = self.around(span).last().filter(|_| !span.range().is_empty());
        let body = declaration.and_then(inside).unwrap_or_else(|| self.tree(span.file));
        Site { id, text: self.text(span.file), declaration, body }
    }

    /// The list that a declaration stands in, with its index there.
    pub fn among(&self, declaration: &Declaration) -> (List<'_>, usize) {
        let span = declaration.span;
        let outer = self.around(span).take_while(|it| it.span != span).last();
        let body = outer.and_then(inside).unwrap_or_else(|| self.tree(span.file));
        let index = body.declarations.partition_point(|it| it.span.start < span.start);
        (List::of_body(self.text(span.file), outer.map(|it| it.span.start as usize), body), index)
    }

    /// The body of the file that the user named.
    pub fn main(&self) -> Site<'_> {
        self.top(MAIN)
    }

    pub fn top(&self, file: FileId) -> Site<'_> {
        let program = &self.program;
        let files = program.classes[ClassId::SCENE].parts.iter().filter(|&&part| part != PartId::SCENE);
        let mut roots = files.map(|&part| program.parts[part].root);
        self.site(roots.find(|&root| program.bodies[root].span.file == file).expect("each file is a part of the scene"))
    }

    /// The body that belongs to this object alone, or why it has none.
    pub fn own_body(&self, world: &World, object: ObjectId) -> Result<Site<'_>, Message> {
        if !world.exists(object) {
            return Err(Message::new("edit_gone"));
        } else if object == ObjectId::SCENE {
            return Ok(self.main());
        }
        let (program, id) = (&*self.program, world.object(object).class);
        let class = &program.classes[id];
        let refusal = |id| Message::new(id).arg("name", &class.name);
        let Some(&part) = class.parts.iter().find(|&&part| program.parts[part].kind == PartKind::Object) else {
            let is_built_in = id == ClassId::STAND_IN || ClassId::TRACKED.contains(&id);
            return Err(refusal(if is_built_in { "edit_built_in" } else { "edit_spawned" }));
        };
        if program.sources.is_standard(class.span) {
            return Err(refusal("edit_standard").arg("module", file_name(&program.sources.file(class.span.file).path)));
        }
        for outer in self.around(class.span) {
            match &outer.kind {
                Written::For { .. } => return Err(refusal("edit_looped").arg("place", self.place(outer.span))),
                Written::Kind { name, .. } | Written::Behavior { name, .. } => {
                    return Err(refusal("edit_part").arg("kind", &name.text).arg("place", self.place(class.span)));
                }
                _ => {}
            }
        }
        Ok(self.site(program.parts[part].root))
    }

    /// A state, or a part's root, that the user wrote.
    pub fn body_with_key(&self, key: &str) -> Result<Site<'_>, Message> {
        let (id, body) =
            self.program.bodies.iter().find(|(_, body)| body.key == key).ok_or(Message::new("edit_gone"))?;
        match self.program.sources.is_standard(body.span) {
            true => Err(Message::new("edit_standard_state")
                .arg("name", self.program.parts[body.part].name.trim_start_matches('_'))),
            false => Ok(self.site(id)),
        }
    }
}

pub fn inside(declaration: &Declaration) -> Option<&Body> {
    match &declaration.kind {
        Written::Object { body, .. }
        | Written::For { body, .. }
        | Written::State { body, .. }
        | Written::Machine { body, .. }
        | Written::Kind { body, .. }
        | Written::Behavior { body, .. } => Some(body),
        _ => None,
    }
}
