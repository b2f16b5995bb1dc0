//! The ways into editing from outside the panels: an empty scene, and files that are dropped on the window.

use std::path::{Path, PathBuf};

use glam::{DVec2, DVec3};

use super::Inspecting;
use crate::cli::dropped::{bring, models_among};
use crate::cli::live::Live;
use crate::cli::play::Play;
use crate::diagnostic::Message;
use crate::input::InputEvent;
use crate::program::{ClassId, PartId};
use crate::render::{Inspector, Occasion, Order};
use crate::tools::edit::{Edit, Model, Outcome};
use crate::world::World;

/// In metres, between models that are dropped together.
const APART: f64 = 2.0;

impl Inspecting {
    pub fn occasion(&self, play: &Play) -> Occasion {
        match self.is_open {
            true if self.inspector.as_ref().is_some_and(Inspector::is_editing) => Occasion::Editing,
            false if play.history.is_some() && is_empty(&play.run.world) => Occasion::Welcome,
            _ => Occasion::Playing,
        }
    }

    pub fn place_files(&mut self, files: Vec<PathBuf>, live: &mut Live) {
        let play = &mut live.play;
        let Some(seen) = play.stage.as_ref().filter(|_| play.history.is_some()).map(|it| it.viewpoint) else { return };
        let ray = match (self.mouse, self.open()) {
            (_, Some(inspector)) => inspector.ray(seen),
            (Some(InputEvent::Set { value, .. }), None) => seen.ray(value.into(), play.run.world.view.aspect()),
            _ => seen.ray(DVec2::splat(0.5), 1.0),
        };
        if !self.is_open {
            self.show_panels(play);
        }
        if self.occasion(play) != Occasion::Editing {
            self.obey(Order::Edit, play);
        }
        let Some(landing) = self.open().map(|inspector| inspector.landing(&play.run.world, ray)) else { return };
        for (place, file) in models_among(files).iter().enumerate() {
            let placed = self.place_file(file, landing + DVec3::X * APART * place as f64, live);
            let outcome = placed.unwrap_or_else(|message| {
                live.play.console.warning(message.clone());
                Outcome { message, is_refused: true, select: None }
            });
            self.inspector.iter_mut().for_each(|inspector| inspector.edited(outcome.clone()));
        }
    }

    fn place_file(&mut self, file: &Path, position: DVec3, live: &mut Live) -> Result<Outcome, Message> {
        self.editing.follow(live);
        self.editing.manuscript.may_place()?;
        let brought = bring(file, &live.play.arguments.file)?;
        let model = Model::File(brought.path.clone());
        let mut outcome = self.editing.make(&Edit::Place { model, position, values: Vec::new() }, live);
        if outcome.is_refused {
            brought.take_back();
        } else if brought.is_copied() {
            outcome.message = Message::new("workshop_copied").arg("edit", outcome.message);
        }
        Ok(outcome)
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
