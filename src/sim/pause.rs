//! What stands still while something is paused.

use super::Run;
use super::layers::Layer;
use super::overrides::Overrides;
use super::waits::WaitId;
use crate::program::{BodyId, BodyKind, FieldId, ObjectId, Program, Slot};
use crate::world::World;

impl Run {
    /// Whether an object is paused, or with a body, what that body holds.
    #[inline(always)]
    pub(super) fn stands_still(&self, program: &Program, object: ObjectId, body: Option<BodyId>) -> bool {
        stands_still(&self.world, &self.overrides, program, object, body)
    }

    pub(super) fn waits_still(&self, program: &Program, id: WaitId) -> bool {
        let block = self.waits.get(id).map(|waiting| waiting.block).filter(|block| !block.is_test);
        block.is_some_and(|block| self.stands_still(program, block.stay.object, Some(block.stay.body)))
    }
}

#[inline(always)]
pub(super) fn stands_still(
    world: &World,
    overrides: &Overrides,
    program: &Program,
    object: ObjectId,
    body: Option<BodyId>,
) -> bool {
    !world.paused.is_empty() && is_under_pause(world, overrides, program, object, body)
}

#[inline(never)]
fn is_under_pause(
    world: &World,
    overrides: &Overrides,
    program: &Program,
    object: ObjectId,
    body: Option<BodyId>,
) -> bool {
    world.upward(object).filter(|outer| world.paused.contains(outer.slot())).any(|paused| {
        let layers = overrides.get(&(paused, Slot::Field(FieldId::PAUSED))).into_iter().flat_map(|it| it.layers.iter());
        !layers.filter(|layer| layer.value.as_bool()).any(|layer| goes_on(world, program, layer, object, body))
    })
}

/// Whether something belongs to the machine whose state set `paused`: as one of its bodies, or as an object that one
/// of those declares.
fn goes_on(world: &World, program: &Program, layer: &Layer, mut object: ObjectId, mut body: Option<BodyId>) -> bool {
    while object != layer.object {
        if !world.exists(object) {
            return false;
        }
        (object, body) = (world.object(object).keeper, Some(world.object(object).kept_in));
    }
    let state = &program.bodies[layer.body];
    let named_machine = state.parent.filter(|&parent| program.bodies[parent].kind == BodyKind::Machine);
    let is_inside = |inner: BodyId| program.bodies[inner].machine == state.machine || Some(inner) == named_machine;
    body.is_some_and(|body| program.outward(body).any(is_inside))
}
