//! The text of a running scene, and what of it the mouse may change.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::objects::declaration;
use super::offers::{self, Offer};
use super::script::{MAIN, Script};
use super::values::{Holder, Spot};
use super::{Offered, read_only};
use crate::diagnostic::Message;
use crate::program::schema::PROPERTIES;
use crate::program::{BodyId, FieldId, Id, ObjectId, PartKind, Value};
use crate::sim::Run;
use crate::source::FileId;
use crate::syntax::tree::DeclarationKind;
use crate::tools::descriptions::Subject;
use crate::tools::diagram::excerpt;
use crate::world::World;

/// Each `may_` gives the reason why not, and is quick enough to ask in every frame.
#[derive(Default)]
pub struct Manuscript {
    /// Why nothing at all can be edited now.
    pub lock: Option<Message>,
    pub read_only: Vec<FileId>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// That of the program that was last asked about.
    script: RefCell<Option<Rc<Script>>>,
}

impl Manuscript {
    /// Whether a model can be added to the scene.
    pub fn may_place(&self) -> Result<(), Message> {
        self.lock.clone().map_or(Ok(()), Err)?;
        let script = self.script.borrow().clone().filter(|_| self.read_only.contains(&MAIN));
        script.map_or(Ok(()), |script| self.may_write(&script, MAIN))
    }

    /// Whether an object can be duplicated or deleted, or be given a behavior.
    pub fn may_change(&self, world: &World, object: ObjectId) -> Result<(), Message> {
        let script = self.script(world);
        let site = script.own_body(world, object)?;
        declaration(&site)?;
        self.may_write(&script, site.file())
    }

    /// Whether one of an object's properties or variables can be given a value.
    pub fn may_set(&self, world: &World, object: ObjectId, name: &str) -> Result<(), Message> {
        self.may_set_during(world, object, name, &[])
    }

    /// The same, given its active bodies, one of which may have set the value.
    pub fn may_set_during(
        &self,
        world: &World,
        object: ObjectId,
        name: &str,
        active: &[BodyId],
    ) -> Result<(), Message> {
        let script = self.script(world);
        let holder = Holder::new(&script, world, object)?;
        match holder.spot(holder.field(name)?, active)? {
            Spot::Over(written, _) => self.may_write(&script, written.span.file),
            Spot::New => self.may_write(&script, holder.site.file()),
        }
    }

    /// What the text gives a field, unless that must be worked out.
    pub fn starting_value(&self, world: &World, object: ObjectId, field: FieldId, active: &[BodyId]) -> Option<Value> {
        Holder::new(&self.script(world), world, object).ok()?.starting_value(field, active)
    }

    /// What a property or a variable is for, if that is said.
    pub fn description(&self, world: &World, id: FieldId) -> Option<String> {
        if let Some(property) = PROPERTIES.get(id.index()) {
            return Some(Subject::Property(property).description());
        }
        let (script, field) = (self.script(world), &world.program.fields[id]);
        let is_it =
            |kind: &DeclarationKind| matches!(kind, DeclarationKind::Variable(it) if it.name.text == field.name);
        let declared = script.site(field.body).body.declarations.iter().find(|it| is_it(&it.kind));
        declared.map(offers::about).filter(|about| !about.is_empty())
    }

    /// The first lines of what a state holds.
    pub fn excerpt(&self, world: &World, state: BodyId) -> String {
        const MOST_LINES: usize = 8;
        let script = self.script(world);
        let texts = script.site(state).body.declarations.iter().map(|it| excerpt(world.program.sources.text(it.span)));
        let shown = texts
            .take(MOST_LINES + 1)
            .enumerate()
            .map(|(index, line)| if index < MOST_LINES { line } else { "…".into() });
        shown.collect::<Vec<_>>().join("\n")
    }

    /// The root of the part that is the object's alone, if states can be added to it.
    pub fn own_root(&self, world: &World, object: ObjectId) -> Result<BodyId, Message> {
        let script = self.script(world);
        let site = script.own_body(world, object)?;
        self.may_write(&script, site.file()).map(|()| site.id)
    }

    /// Whether the states in a body of this object can be changed.
    pub fn may_change_states(&self, world: &World, object: ObjectId, body: BodyId) -> Result<(), Message> {
        let script = self.script(world);
        script.own_body(world, object)?;
        self.may_write(&script, script.body_with_key(&world.program.bodies[body].key)?.file())
    }

    /// What a click on an object means to someone who edits: a part of a model stands for the object that the scene
    /// declares. Anything else stands for itself.
    pub fn whole(&self, world: &World, mut object: ObjectId) -> ObjectId {
        let (program, mut inner) = (&*world.program, object);
        while world.exists(world.keeper(inner)) && inner != ObjectId::SCENE {
            let (keeper, own) = (world.keeper(inner), world.object(inner));
            let is_declared =
                program.classes[own.class].parts.iter().any(|&it| program.parts[it].kind == PartKind::Object);
            if !is_declared {
                break;
            } else if matches!(
                program.parts[program.bodies[own.kept_in].part].kind,
                PartKind::Kind | PartKind::Behavior
            ) {
                object = keeper;
            }
            inner = keeper;
        }
        object
    }

    /// Headings for a handler in a state of this object.
    pub fn events(&self, run: &Run, object: ObjectId, state: BodyId) -> Vec<Offer<String>> {
        offers::events(&self.script(&run.world), &run.world, object, state)
    }

    /// Steps for the `enter` of a state of this object.
    pub fn actions(&self, run: &Run, object: ObjectId, state: BodyId) -> Vec<Offer<String>> {
        offers::actions(&self.script(&run.world), &run.world, object, state)
    }

    /// Those that the object could have and hasn't.
    pub fn behaviors(&self, world: &World, object: ObjectId) -> Vec<Offer<Offered>> {
        offers::behaviors(&self.script(world), world, object)
    }

    /// Call this when the run may have another program.
    pub fn follow(&self, world: &World) {
        self.script(world);
    }

    fn script(&self, world: &World) -> Rc<Script> {
        let mut known = self.script.borrow_mut();
        known.take_if(|script| !Arc::ptr_eq(&script.program, &world.program));
        known.get_or_insert_with(|| Rc::new(Script::new(world.program.clone()))).clone()
    }

    fn may_write(&self, script: &Script, file: FileId) -> Result<(), Message> {
        self.lock.clone().map_or(Ok(()), Err)?;
        if self.read_only.contains(&file) { Err(read_only(&script.program.sources.file(file).path)) } else { Ok(()) }
    }
}
