//! The ways into editing from outside the panels: an empty scene, and files that are dropped on the window.

use super::Inspecting;
use crate::cli::play::Play;
use crate::program::{ClassId, PartId};
use crate::render::{Inspector, Occasion};
use crate::world::World;

impl Inspecting {
    pub fn occasion(&self, play: &Play) -> Occasion {
        match self.is_open {
            true if self.inspector.as_ref().is_some_and(Inspector::is_editing) => Occasion::Editing,
            false if play.history.is_some() && is_empty(&play.run.world) => Occasion::Welcome,
            _ => Occasion::Playing,
        }
    }
}

/// Whether the scene has nothing to show and nothing to do.
fn is_empty(world: &World) -> bool {
    let program = &*world.program;
    let is_idle = |&part: &PartId| {
        let body = &program.bodies[program.parts[part].root];
        let handlers = [body.ons.len(), body.whens.len(), body.timers.len(), body.ticks.len()];
        (body.enter, handlers, [body.objects.len(), body.machines.len(), body.ui.len()]) == (None, [0; 4], [0; 3])
    };
    world.population() == 1 && program.classes[ClassId::SCENE].parts.iter().all(is_idle)
}
