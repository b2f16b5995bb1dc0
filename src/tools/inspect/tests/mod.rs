//! A scene that is played with a history, as in a window.

mod model;
mod past;
mod plugins;

use super::*;
use crate::input::{Control, InputEvent};
use crate::program::{ObjectId, PartId};
use crate::sim::{Fed, Run};
use crate::testing::{program, start};
use crate::world::{Effect, Stage};

struct Played {
    run: Run,
    history: History,
    stage: Stage,
    printed: Vec<String>,
}

impl Played {
    fn new(scene: &str) -> Self {
        Self::of(start(scene))
    }

    fn of(mut run: Run) -> Self {
        let mut stage = Stage::default();
        stage.follow(&mut run.world);
        Self { history: History::new(&mut run), run, stage, printed: Vec::new() }
    }

    fn ticks(&mut self, count: u64) -> &mut Self {
        for _ in 0..count {
            self.run.tick();
            self.history.ticked(&mut self.run);
            let prints =
                self.run.take_effects().filter_map(|it| if let Effect::Print(text) = it { Some(text) } else { None });
            self.printed.extend(prints.map(String::from));
            self.stage.follow(&mut self.run.world);
        }
        self
    }

    fn key(&mut self, name: &str, is_down: bool) -> &mut Self {
        self.run.feed(InputEvent::button(Control::parse(name).unwrap(), is_down));
        self
    }

    fn go_to(&mut self, moment: u64) -> &mut Self {
        while !self.history.approach(&mut self.run, moment) {}
        self.stage.follow(&mut self.run.world);
        self
    }

    fn go_on(&mut self) -> &mut Self {
        self.history.branch(&mut self.run);
        self.history.arrears(&mut self.run).into_iter().for_each(|fed| self.run.feed_again(fed));
        self
    }

    fn object(&self, name: &str) -> ObjectId {
        self.run.world.all(PartId::OBJECT).find(|&object| self.run.world.name(object) == name).unwrap()
    }

    fn watch(&mut self, name: &str) -> &mut Self {
        let object = self.object(name);
        self.history.watch(&mut self.run, Some(object));
        self
    }
}
