//! The simulation: a pure function of a program, a seed and input events. It knows no syntax, file or clock.
//!
//! A [`Run`] is plain data. Its methods take the program as an argument, so that they can hold on to a body or a
//! handler while they change the run.

mod act;
mod activity;
mod batch;
mod birth;
mod block;
mod boxes;
#[cfg(test)]
mod clip_tests;
mod conditions;
mod contacts;
mod controls;
mod deliver;
mod digest;
mod edges;
mod fault;
mod grips;
mod hands;
mod interpret;
mod journal;
mod layers;
mod life;
mod machine;
mod memory;
mod nesting;
mod notes;
mod outlive;
mod overrides;
#[cfg(test)]
mod part_tests;
mod pause;
mod peers;
mod playing;
mod plugins;
mod pointer;
mod probe;
mod queue;
mod rebind;
mod recording;
mod saving;
mod schedule;
mod screen;
mod snapshot;
mod sound;
mod stack;
mod stored;
mod testing;
#[cfg(test)]
mod tests;
mod tick;
mod timers;
mod ui;
mod versioned;
mod waits;

use std::sync::Arc;

pub use journal::Journal;
pub use notes::{Note, Noted, Sender};
pub use playing::Pending;
pub use probe::Fed;
pub use recording::{Beginning, Ending, Recorder, Replay};
pub use screen::Cursor;
pub use snapshot::{LARGEST_SAVE, Save};
pub use sound::Narration;
pub use stored::Stored;

use crate::input::{Bindings, InputEvent};
use crate::program::{BodyId, ClassId, FieldId, ObjectId, Program};
use crate::world::{Data, Effect, World};

/// One playing of a scene.
#[derive(Clone)]
pub struct Run {
    pub world: World,
    /// How many ticks have passed. Neither a restart nor a load sets it back.
    pub ticks: u64,
    pub journal: Option<Box<Journal>>,
    /// While this is there, it gets all that is done to the run from outside.
    pub fed: Option<Vec<Fed>>,
    /// Counts up with each entry, timer and wait, and so says which of two came first.
    moment: u64,
    /// How many events and transitions led to what is running, in this tick.
    depth: u32,
    clock: tick::Clock,
    activity: activity::Activity,
    stack: stack::Stack,
    batches: batch::Batches,
    queue: queue::Queue,
    timers: timers::Timers,
    waits: waits::Waits,
    moves: machine::Moves,
    births: birth::Births,
    lives: life::Lives,
    overrides: overrides::Overrides,
    faults: fault::Faults,
    controls: controls::Controls,
    pointers: pointer::Pointers,
    hands: hands::Hands,
    test: testing::Test,
    /// As they were when this run began.
    stored: Stored,
    watched: stored::Watched,
    /// Where the widgets go while a UI block runs.
    widgets: Vec<ui::Widget>,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    pub journal: Option<Journal>,
    /// The player's own.
    pub bindings: Bindings,
    pub data: Data,
    pub stored: Stored,
}

impl Run {
    /// Enters the scene, and lets it settle.
    pub fn start(program: Arc<Program>, options: Options) -> Self {
        let mut run = Self::empty(program.clone(), options);
        let scene = run.world.create(ClassId::SCENE, ObjectId::NONE, BodyId::default());
        debug_assert_eq!(scene, Some(ObjectId::SCENE));
        if program.needs_stand_in() {
            run.need_rig(&program);
        }
        run.give_birth(&program, ObjectId::SCENE, Vec::new());
        run.watch_stored(&program);
        if program.needs_stand_in() {
            run.world.frame_all();
            run.world.place_stand_in();
        }
        run.measure_tick();
        run.admit(&program, ObjectId::SCENE);
        run.react(&program);
        run.world.frame_all();
        run
    }

    /// Starts again from the beginning, with the same view, pads and bindings.
    pub fn restart(&mut self) {
        self.as_one(Fed::Restart, |run| run.start_again(run.world.program.clone()));
    }

    fn start_again(&mut self, program: Arc<Program>) {
        let poses: Vec<_> = self.lasting_poses().collect();
        self.notice_stored(&self.world.program.clone());
        let old = std::mem::replace(self, Self::start(program, self.options()));
        self.ticks = old.ticks;
        self.world.effects.splice(..0, old.world.effects);
        self.fit_view((old.world.view.size.x as u32, old.world.view.size.y as u32));
        self.pointers.covered = old.pointers.covered;
        poses.into_iter().for_each(|event| self.feed(event));
        old.controls.devices.lasting().for_each(|event| self.feed(event));
        old.controls.peers.lasting().for_each(|event| self.feed_network(event));
    }

    /// Those for a run that takes this one's place.
    fn options(&self) -> Options {
        let journal = self.journal.as_ref().map(|old| old.afresh());
        let (bindings, data) = (self.controls.chosen.bindings.clone(), self.world.data.clone());
        Options { seed: self.world.seed, journal, bindings, data, stored: self.stored() }
    }

    fn empty(program: Arc<Program>, options: Options) -> Self {
        let mut world = World::new(program.clone(), options.seed);
        world.data = options.data;
        Self {
            activity: activity::Activity::new(&program),
            controls: controls::Controls::new(&program, options.bindings),
            world,
            ticks: 0,
            journal: options.journal.map(Box::new),
            fed: None,
            moment: 0,
            depth: 0,
            clock: Default::default(),
            stack: Default::default(),
            batches: Default::default(),
            queue: Default::default(),
            timers: Default::default(),
            waits: Default::default(),
            moves: Default::default(),
            births: Default::default(),
            lives: Default::default(),
            overrides: Default::default(),
            faults: Default::default(),
            pointers: Default::default(),
            hands: Default::default(),
            test: Default::default(),
            stored: options.stored,
            watched: Vec::new(),
            widgets: Vec::new(),
        }
    }

    /// Queues a device's event for the next tick.
    pub fn feed(&mut self, event: InputEvent) {
        self.keep_fed(|| Fed::Input(event));
        self.controls.devices.feed(event);
    }

    /// Whether some event that was fed has yet to take effect.
    pub fn has_input_waiting(&self) -> bool {
        self.controls.devices.has_pending()
    }

    /// Gives the view its size at once: the event alone would come too late for a picture of start-up.
    pub fn fit_view(&mut self, (width, height): (u32, u32)) {
        self.world.view.size = (f64::from(width.max(1)), f64::from(height.max(1))).into();
        self.feed(InputEvent::Resized { width, height });
    }

    /// What the scene has printed, reported or asked for since this was last called.
    pub fn take_effects(&mut self) -> std::vec::Drain<'_, Effect> {
        self.world.effects.drain(..)
    }

    /// Ticks a second.
    pub fn tick_rate(&self) -> f64 {
        self.world.number(ObjectId::SCENE, FieldId::TICK_RATE).clamp(1.0, 1000.0)
    }

    /// The scene's `time`.
    pub fn time(&self) -> f64 {
        self.world.number(ObjectId::SCENE, FieldId::TIME)
    }

    pub fn title(&self) -> &str {
        self.world.boxed(ObjectId::SCENE, FieldId::TITLE).as_text()
    }

    #[inline]
    fn next_moment(&mut self) -> u64 {
        self.moment += 1;
        self.moment
    }
}

/// Lets a recursion that a scene drives go on, however small the thread's stack is.
fn with_room<T>(go_on: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, go_on)
}
