//! F12: stands between a window and its scene, and pauses, steps and rewinds that as the inspector orders.

mod workshop;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::edit::Editing;
use super::live::Live;
use super::play::Play;
use super::stats::Stats;
use crate::input::{Control, Device, InputEvent};
use crate::render::{Counts, Inspector, Occasion, Order, Pace, Subject, Times};
use crate::tools::inspect::History;

const OPEN: Control = Control::named(Device::Key, "f12");
/// Seeking goes on in the next frame after this long, so that the window never freezes.
const MOST_SEEKING: Duration = Duration::from_millis(40);
/// How many milliseconds go into finding out what happened while the inspector was closed.
const MOST_RECALLING: f32 = 200.0;

#[derive(Default)]
pub struct Inspecting {
    /// Made when it is first opened.
    inspector: Option<Inspector>,
    editing: Editing,
    is_open: bool,
    pace: Pace,
    /// The moment that the run is on its way to.
    goal: Option<u64>,
    /// Whether the run has moved since the stage last followed it.
    is_stale: bool,
    /// The part of a tick that watching is ahead by.
    watched: f64,
    times: Times,
    latency: Stats,
    last_frame: Option<Instant>,
    /// The last of its moves, since a click may come before the next.
    mouse: Option<InputEvent>,
    /// What the scene has yet to hear.
    passed: Vec<InputEvent>,
}

impl Inspecting {
    pub fn new(play: &mut Play) -> Self {
        play.history = Some(History::new(&mut play.run));
        Self { editing: Editing::new(play.arguments), ..Self::default() }
    }

    pub fn open(&mut self) -> Option<&mut Inspector> {
        self.inspector.as_mut().filter(|_| self.is_open)
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether the scene stands still, or only repeats itself, and so must be fed nothing.
    pub fn holds(&self) -> bool {
        self.pace != Pace::Playing
    }

    pub fn take(&mut self, event: InputEvent, play: &mut Play) {
        if let InputEvent::Set { control: Control::MOUSE_POSITION, .. } = event {
            self.mouse = Some(event);
        }
        match event {
            InputEvent::Set { control: OPEN, value } if play.history.is_some() => match self.is_open {
                _ if value[0] == 0.0 => {}
                true => self.obey(Order::Close, play),
                false => self.show_panels(play),
            },
            InputEvent::Set { control: Control::MOUSE_LEFT, value: [1.0, _] } | InputEvent::Finger { .. }
                if self.occasion(play) == Occasion::Welcome =>
            {
                self.show_panels(play)
            }
            _ => {
                let passed = self.open().map_or_else(|| vec![event], |inspector| inspector.take(event));
                self.passed.extend(passed);
                self.follow_orders(play);
            }
        }
    }

    /// The devices' events that are the scene's, in order.
    pub fn take_passed(&mut self) -> Vec<InputEvent> {
        std::mem::take(&mut self.passed)
    }

    /// The scene has been given an event from this time.
    pub fn happened(&mut self, when: Instant) {
        if self.is_open {
            self.latency.happened(when);
        }
    }

    /// Lets time pass, at the pace that was ordered.
    pub fn advance(&mut self, live: &mut Live, elapsed: Duration) -> ControlFlow<()> {
        self.follow_orders(&mut live.play);
        if let Some(history) = live.play.history.as_ref().filter(|_| self.pace == Pace::Watching) {
            self.watched += elapsed.as_secs_f64().min(0.25) * live.play.run.tick_rate();
            self.goal.get_or_insert(history.now() + self.watched as u64);
            self.watched = self.watched.fract();
        }
        self.seek(&mut live.play, MOST_SEEKING);
        self.follow_edits(live);

        live.is_held = self.holds();
        if live.is_held {
            // What waits out a pause says nothing of speed.
            self.latency = Stats::default();
        }
        let (start, before) = (Instant::now(), live.play.ticks);
        let flow = live.pass(elapsed);
        if live.play.ticks > before {
            self.times.ticks.add(start.elapsed().as_secs_f32() * 1000.0 / (live.play.ticks - before) as f32);
            if !live.play.run.has_input_waiting() {
                self.latency.taken();
            }
        }
        flow
    }

    /// Lays out the panels, if they are open. Gives the size of the scene's picture.
    pub fn lay_out(&mut self, live: &mut Live, size: (u32, u32), density: f32, time: f64) -> (u32, u32) {
        let (blend, Play { run, stage, history, .. }) = (live.blend(), &mut live.play);
        let (Some(inspector), Some(stage), Some(history), true) = (&mut self.inspector, stage, history, self.is_open)
        else {
            return size;
        };
        inspector.update(
            Subject {
                run,
                stage,
                history,
                manuscript: &self.editing.manuscript,
                times: &self.times,
                pace: self.pace,
                blend,
            },
            size,
            density,
            time,
        )
    }

    pub fn shown(&mut self, counts: Counts) {
        if self.is_open {
            let now = Instant::now();
            self.last_frame
                .replace(now)
                .into_iter()
                .for_each(|last| self.times.frames.add((now - last).as_secs_f32() * 1000.0));
            self.latency.shown(now, counts);
            self.latency.take_latencies().for_each(|latency| self.times.latencies.add(latency));
            self.times.counts = counts;
        }
    }

    /// Makes the moment that shows the present, with the latest text of the scene.
    pub fn settle_here(&mut self, play: &mut Play) {
        self.inspector.iter_mut().for_each(Inspector::forget_draft);
        self.seek(play, Duration::MAX);
        if let Some(latest) = play.branch().filter(|latest| !Arc::ptr_eq(latest, &play.run.world.program)) {
            play.reload(Arc::unwrap_or_clone(latest));
        }
    }

    /// An empty scene has nothing to inspect, and opens for editing.
    fn show_panels(&mut self, play: &mut Play) {
        let is_empty = self.occasion(play) == Occasion::Welcome;
        self.inspector.get_or_insert_with(|| Inspector::new(&play.run));
        (self.is_open, self.last_frame) = (true, None);
        self.mouse.into_iter().for_each(|moved| self.take(moved, play));
        self.follow_orders(play);
        self.recall(play);
        if is_empty {
            self.obey(Order::Edit, play);
        }
    }

    fn follow_orders(&mut self, play: &mut Play) {
        let Some((orders, selected)) = self.open().map(|it| (it.take_orders(), it.selected())) else { return };
        play.history.iter_mut().for_each(|history| history.watch(&mut play.run, Some(selected)));
        orders.into_iter().for_each(|order| self.obey(order, play));
    }

    fn follow_edits(&mut self, live: &mut Live) {
        // One that was made just before closing counts too.
        for edit in self.inspector.as_mut().map(Inspector::take_edits).unwrap_or_default() {
            self.seek(&mut live.play, Duration::MAX);
            let outcome = self.editing.make(&edit, live);
            self.inspector.iter_mut().for_each(|inspector| inspector.edited(outcome.clone()));
        }
        if self.is_open {
            self.editing.follow(live);
        }
    }

    fn obey(&mut self, order: Order, play: &mut Play) {
        let Some(history) = &play.history else { return };
        let (from, first, last) = (self.goal.unwrap_or(history.now()), history.first(), history.last());
        match order {
            Order::PauseOrGoOn if self.pace == Pace::Paused => self.go_on(play),
            Order::PauseOrGoOn => self.pace = Pace::Paused,
            Order::Edit => {
                self.seek(play, Duration::MAX);
                self.pace = Pace::Paused;
                self.inspector.iter_mut().for_each(|inspector| inspector.begin_editing(&play.run.world));
            }
            Order::Watch => self.pace = Pace::Watching,
            Order::GoTo(moment) => (self.pace, self.goal) = (Pace::Paused, Some(moment.clamp(first, last))),
            Order::StepSeconds(seconds) => self.obey(Order::Step(seconds * play.run.tick_rate().round() as i64), play),
            Order::Step(ticks) if ticks < 0 || from < last => {
                self.obey(Order::GoTo(from.saturating_add_signed(ticks)), play)
            }
            Order::Step(ticks) => {
                self.seek(play, Duration::MAX);
                self.pace = Pace::Paused;
                catch_up_on_devices(play);
                (0..ticks).for_each(|_| {
                    if !play.is_over() {
                        play.tick()
                    }
                });
            }
            Order::Close => {
                self.passed.extend(self.inspector.iter_mut().flat_map(Inspector::close));
                (self.is_open, self.latency) = (false, Stats::default());
                if self.holds() {
                    self.go_on(play);
                }
                play.history.iter_mut().for_each(|history| history.watch(&mut play.run, None));
            }
        }
    }

    fn go_on(&mut self, play: &mut Play) {
        if self.inspector.as_mut().is_some_and(Inspector::end_editing) {
            play.run.world.restage();
            play.follow_world();
        }
        self.seek(play, Duration::MAX);
        if play.arguments.replay.is_some() && play.history.as_ref().is_some_and(History::is_in_past) {
            // A recording has only the one future.
            self.pace = Pace::Watching;
            return;
        }
        self.settle_here(play);
        catch_up_on_devices(play);
        self.pace = Pace::Playing;
    }

    fn seek(&mut self, play: &mut Play, most: Duration) {
        let (Some(goal), Some(history)) = (self.goal, &mut play.history) else { return };
        let start = Instant::now();
        self.is_stale |= goal != history.now();
        while !history.approach(&mut play.run, goal) {
            if start.elapsed() > most {
                return;
            }
        }
        self.goal = None;
        if self.pace == Pace::Watching && !history.is_in_past() {
            self.pace = if play.arguments.replay.is_some() { Pace::Playing } else { Pace::Paused };
        }
        if std::mem::take(&mut self.is_stale) {
            play.follow_world();
            self.recall(play);
        }
    }

    fn recall(&self, play: &mut Play) {
        // A tick that was never timed is taken to be slow.
        let tick = self.times.ticks.median_and_worst().map_or(1.0, |(usual, _)| usual.max(0.001));
        play.history
            .iter_mut()
            .filter(|_| self.is_open)
            .for_each(|history| history.recall((MOST_RECALLING / tick) as u64));
    }
}

/// Lets go of the keys that were down at this moment and no longer are, and the like.
fn catch_up_on_devices(play: &mut Play) {
    let arrears = play.history.as_mut().map(|history| history.arrears(&mut play.run));
    arrears.into_iter().flatten().for_each(|fed| play.feed(fed));
}
