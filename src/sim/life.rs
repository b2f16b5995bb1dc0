//! Spawning and destroying, and the lifetimes of objects.

use std::sync::Arc;

use super::activity::Stay;
use super::fault::{MAX_CALLS, MAX_CHAIN};
use super::machine::Way;
use super::waits::WaitId;
use super::{Run, with_room};
use crate::builtins::LIBRARY;
use crate::diagnostic::Message;
use crate::program::{BodyId, ClassId, ObjectId, PartId, Program, Slot, Value};
use crate::world::Life;

/// Stands for an object as a whole, as what another lasts no longer than.
pub(super) const WHOLE: BodyId = BodyId(0);

#[derive(Clone, Default)]
pub(super) struct Lives {
    /// What is to happen once the running block ends or waits.
    pub unsettled: Vec<Unsettled>,
    /// Those that have left, and can be read until the queue is empty.
    departed: Vec<ObjectId>,
    /// The parts whose rows are mostly gaps.
    pub sparse: Vec<PartId>,
    /// How many `spawn`s are computing starting values, each for the one before.
    spawning: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Unsettled {
    Enter(ObjectId),
    Leave(ObjectId),
    /// It waits inside an action of an object that has gone.
    Wake(WaitId),
}

impl Lives {
    #[inline(always)]
    pub fn is_quiet(&self) -> bool {
        self.unsettled.is_empty() && self.departed.is_empty()
    }
}

impl Run {
    /// `runner` is the stay of the block that spawns.
    pub(super) fn spawn(
        &mut self,
        program: &Program,
        class: ClassId,
        slots: &Arc<[Slot]>,
        mut given: Vec<(Slot, Value)>,
        runner: Stay,
    ) -> Result<ObjectId, Message> {
        if self.depth >= MAX_CHAIN || self.lives.spawning >= MAX_CALLS {
            return Err(Message::new("never-settles_spawns").arg("name", &program.classes[class].name));
        }
        let is_parent = |slot: Slot| matches!(slot, Slot::Computed(id) if LIBRARY[id].signature.name == "parent");
        let parent = given.iter().position(|(slot, _)| is_parent(*slot)).map(|index| given.remove(index).1.as_object());
        let (keeper, body) = match parent.filter(|&parent| self.world.exists(parent)) {
            Some(parent) => (parent, WHOLE),
            None => (ObjectId::SCENE, self.home(program, self.stack.frame().this, runner)),
        };
        let object = self.world.create(class, keeper, body).ok_or_else(|| Message::new("limit_objects"))?;
        self.world.object_mut(object).given = Some(slots.clone());
        self.lives.spawning += 1;
        with_room(|| self.give_birth(program, object, given));
        self.lives.spawning -= 1;
        self.lives.unsettled.push(Unsettled::Enter(object));
        self.clock.needs_framing |= self.world.view.framed.is_empty() && self.world.may_show(object);
        if !self.world.is_alive(keeper) {
            self.destroy(object)?;
        }
        Ok(object)
    }

    /// The outermost state of the scene that spawning code belongs to. The scene's actions go by their caller.
    fn home(&self, program: &Program, this: ObjectId, runner: Stay) -> BodyId {
        let (mut object, mut body) = (if this == ObjectId::SCENE { runner.object } else { this }, runner.body);
        while object != ObjectId::SCENE && self.world.exists(object) {
            (object, body) = (self.world.object(object).keeper, self.world.object(object).kept_in);
        }
        program.outward(body).filter(|&body| program.bodies[body].is_state()).last().unwrap_or(WHOLE)
    }

    pub(super) fn destroy(&mut self, object: ObjectId) -> Result<(), Message> {
        if object == ObjectId::SCENE {
            return Err(Message::new("bad-argument_scene"));
        }
        if self.world.is_alive(object) {
            self.lives.unsettled.push(Unsettled::Leave(object));
            self.doom(object);
        }
        Ok(())
    }

    /// Hides an object, and all that goes with it, from `all` and `nearest`.
    fn doom(&mut self, object: ObjectId) {
        let mut doomed = smallvec::SmallVec::<[ObjectId; 8]>::from_slice(&[object]);
        while let Some(object) = doomed.pop() {
            self.world.tenants[object.slot()].life = Life::Doomed;
            let kept = self.world.object(object).kept.iter().flat_map(|(_, roster)| &roster.0);
            doomed.extend(kept.copied().filter(|&kept| self.world.is_alive(kept)));
        }
    }

    /// Enters what was spawned and leaves what was destroyed, from that place in the list on.
    #[inline(never)]
    pub(super) fn settle(&mut self, program: &Program, from: usize) {
        let (mut index, depth) = (from, self.depth);
        while let Some(&unsettled) = self.lives.unsettled.get(index) {
            index += 1;
            self.depth = depth + 1;
            with_room(|| match unsettled {
                Unsettled::Enter(object) => self.admit(program, object),
                Unsettled::Leave(object) => self.moving(program, |run| run.leave_object(program, object)),
                Unsettled::Wake(id) => self.wake(program, id),
            });
        }
        self.lives.unsettled.truncate(from);
        self.depth = depth;
    }

    /// Enters an object, with all that comes of that.
    pub(super) fn admit(&mut self, program: &Program, object: ObjectId) {
        self.moving(program, |run| run.enter_object(program, object));
    }

    /// Enters those of its parts that aren't active.
    fn enter_object(&mut self, program: &Program, object: ObjectId) {
        let mut index = 0;
        let present = |run: &Self| run.world.tenant(object).is_some_and(|tenant| tenant.life != Life::Left);
        while present(self)
            && let Some(&(part, row)) = self.world.tenants[object.slot()].parts.get(index)
        {
            index += 1;
            let root = program.parts[part].root;
            if self.state(&program.layout.bodies[root].machine, row as usize).is_none() {
                self.enter(program, object, root, row as usize, Way::default());
            }
        }
    }

    /// Enters the objects that a body declares.
    pub(super) fn enter_kept(&mut self, program: &Program, stay: Stay) {
        let kept = self.world.object(stay.object).kept.iter().rfind(|(body, _)| *body == stay.body);
        for object in kept.map(|(_, roster)| roster.0.clone()).unwrap_or_default() {
            with_room(|| self.enter_object(program, object));
        }
    }

    fn leave_object(&mut self, program: &Program, object: ObjectId) {
        if self.world.tenant(object).is_none_or(|tenant| tenant.life == Life::Left) {
            return;
        }
        self.world.tenants[object.slot()].life = Life::Left;
        self.lives.departed.push(object);
        for index in (0..self.world.tenants[object.slot()].parts.len()).rev() {
            let (part, row) = self.world.tenants[object.slot()].parts[index];
            if let Some(root) = self.state(&program.layout.bodies[program.parts[part].root].machine, row as usize) {
                self.leave(program, object, root, row as usize);
            }
        }
        // Also those of the bodies that it never came to enter.
        while let Some(&(body, _)) = self.world.object(object).kept.last() {
            with_room(|| self.dismiss_kept(program, object, body));
        }
        self.part_from_others(object);
        if !self.waits.visitors.is_empty() {
            let visitors = self.waits.visitors.remove(&object).unwrap_or_default();
            self.lives.unsettled.extend(visitors.into_iter().map(Unsettled::Wake));
        }
    }

    /// Destroys the objects that go with a body, the youngest first, and then any that their `exit`s spawned.
    pub(super) fn dismiss_kept(&mut self, program: &Program, keeper: ObjectId, body: BodyId) {
        let depth = self.depth;
        while let Some(index) = self.world.object(keeper).kept.iter().rposition(|(kept_in, _)| *kept_in == body) {
            let (_, roster) = self.world.object_mut(keeper).kept.remove(index);
            for &object in &roster.0 {
                if self.world.is_alive(object) {
                    self.doom(object);
                }
            }
            roster.0.into_iter().rev().for_each(|object| self.leave_object(program, object));
            self.depth += 1;
        }
        self.depth = depth;
    }

    /// Lets go of the objects that have left. One that was only attached to any of them stays where it is.
    pub(super) fn reap(&mut self) {
        let mut departed = std::mem::take(&mut self.lives.departed);
        for &object in &departed {
            for child in self.world.children(object).rev().collect::<Vec<_>>() {
                let former = std::mem::take(&mut self.world.object_mut(child).former_parent);
                if !(self.world.is_alive(former) && self.world.reparent(child, former)) {
                    self.world.reparent(child, ObjectId::SCENE);
                }
            }
        }
        for object in departed.drain(..) {
            for &(part, _) in &self.world.tenants[object.slot()].parts {
                let rows = &self.world.rows[part];
                if rows.gaps >= 64 && 2 * rows.gaps >= rows.objects.len() && !self.lives.sparse.contains(&part) {
                    self.lives.sparse.push(part);
                }
            }
            self.world.remove(object);
        }
        self.lives.departed = departed;
        if !self.world.rows[PartId::CAMERA].objects.is_empty() {
            self.choose_camera();
        }
    }
}
