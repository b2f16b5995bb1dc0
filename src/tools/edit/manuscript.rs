//! The text of a running scene, and what of it the mouse may change.

use crate::diagnostic::Message;
use crate::program::{ObjectId, PartKind};
use crate::world::World;

/// Each `may_` gives the reason why not, and is quick enough to ask in every frame.
#[derive(Default)]
pub struct Manuscript {
    /// Why nothing at all can be edited now.
    pub lock: Option<Message>,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Manuscript {
    /// Whether a model can be added to the scene.
    pub fn may_place(&self) -> Result<(), Message> {
        self.lock.clone().map_or(Ok(()), Err)
    }

    /// Whether an object can be duplicated or deleted.
    pub fn may_change(&self, world: &World, object: ObjectId) -> Result<(), Message> {
        self.may_place()?;
        match is_declared(world, object) {
            true => Ok(()),
            false => Err(Message::new("edit_undeclared").arg("name", world.name(object))),
        }
    }

    /// Whether one of an object's properties or variables can be given a value.
    pub fn may_set(&self, world: &World, object: ObjectId, _name: &str) -> Result<(), Message> {
        self.may_change(world, object)
    }

    /// What a click on an object means to someone who edits: a part of a model stands for the object that the scene
    /// declares. Anything else stands for itself.
    pub fn whole(&self, world: &World, object: ObjectId) -> ObjectId {
        let mut keepers =
            std::iter::successors(Some(object), |&it| Some(world.keeper(it)).filter(|&it| world.exists(it)));
        keepers.find(|&it| is_declared(world, it)).unwrap_or(object)
    }
}

fn is_declared(world: &World, object: ObjectId) -> bool {
    let program = &*world.program;
    let class = world.exists(object).then(|| &program.classes[world.object(object).class]);
    class.is_some_and(|class| {
        class.parts.iter().any(|&part| program.parts[part].kind == PartKind::Object)
            && class.loop_fields.is_empty()
            && !class.key.contains("/kind:")
            && !program.sources.is_standard(class.span)
    })
}
