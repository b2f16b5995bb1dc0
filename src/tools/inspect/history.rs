//! The last minute of a run: copies of it now and then, and all that it was fed in between.
//!
//! A *moment* is the run right after a tick, counted from the window's opening. It comes before what was fed next, so
//! going on from just before a click is going on without it. Restarts and reloads are replayed like any input.

use std::collections::VecDeque;
use std::sync::Arc;

use super::log::{Log, Sort, What};
use super::outside::Outside;
use crate::input::InputEvent;
use crate::program::ObjectId;
use crate::sim::{Fed, Run};
use crate::world::Effect;

const SECONDS: f64 = 60.0;
/// In bytes: all the copies together, and the largest that is made. A larger one would make the scene stutter, which
/// only someone who has opened the inspector has asked for.
const UNWATCHED: Room = Room { all: 64 << 20, one: 16 << 20 };
const WATCHED: Room = Room { all: 512 << 20, one: 256 << 20 };

#[derive(Clone, Copy)]
struct Room {
    all: usize,
    one: usize,
}

pub struct History {
    pub log: Log,
    /// Oldest first.
    pub marks: VecDeque<Mark>,
    /// Oldest first. There are none while the scene is too large.
    copies: VecDeque<Kept>,
    /// Each with the moment that it came after.
    fed: VecDeque<(u64, Fed)>,
    now: u64,
    last: u64,
    /// How many ticks make a minute.
    span: u64,
    next_copy: u64,
    /// The run as it was left, while an earlier moment stands in for it.
    present: Option<Box<(Run, Outside)>>,
    /// What the run has been told of the devices by now.
    told: Outside,
    /// How those really are, which differs after a pause or going back.
    real: Outside,
    /// Whether the log goes back only to the copy that a jump began from.
    is_log_short: bool,
    /// The selected object, while the inspector is open.
    watched: Option<ObjectId>,
}

/// A moment that is worth going back to: the first to show a fault, a reload or a restart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub moment: u64,
    pub sort: Sort,
}

struct Kept {
    moment: u64,
    run: Run,
    told: Outside,
    weight: usize,
}

impl History {
    pub fn new(run: &mut Run) -> Self {
        let mut history = Self {
            log: Log::default(),
            marks: VecDeque::new(),
            copies: VecDeque::new(),
            fed: VecDeque::new(),
            now: 0,
            last: 0,
            span: 0,
            next_copy: 0,
            present: None,
            told: Outside::default(),
            real: Outside::default(),
            is_log_short: false,
            watched: None,
        };
        run.fed = Some(Vec::new());
        history.keep_copy(run);
        history
    }

    /// The moment that the run is at.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// The earliest moment that can be gone back to.
    pub fn first(&self) -> u64 {
        let oldest = self.copies.front().map_or(self.last, |kept| kept.moment);
        oldest.max(self.last.saturating_sub(self.span))
    }

    pub fn last(&self) -> u64 {
        self.last
    }

    pub fn is_in_past(&self) -> bool {
        self.present.is_some()
    }

    /// In bytes, of all the copies. It is zero while the scene is too large for any.
    pub fn weight(&self) -> usize {
        self.copies.iter().map(|kept| kept.weight).sum()
    }

    /// Call this right after each tick that is played for the first time, while its effects are still in the run.
    pub fn ticked(&mut self, run: &mut Run) {
        self.take_fed(run);
        (self.now, self.last) = (self.now + 1, self.now + 1);
        let others = self.besides_notes(run, self.now);
        let marked = others.iter().map(What::sort).filter(|&sort| sort != Sort::Print);
        self.marks.extend(marked.map(|sort| Mark { moment: self.now, sort }));
        if self.watched.is_some() {
            self.log.add(self.now, others, run);
        }
        if self.now >= self.next_copy {
            self.keep_copy(run);
        }
    }

    /// Says which object is selected, or with nothing that the inspector is closed.
    pub fn watch(&mut self, run: &mut Run, watched: Option<ObjectId>) {
        if self.watched.is_none() && self.copies.is_empty() {
            self.next_copy = self.now;
        }
        self.watched = watched;
        self.log.watch(watched.unwrap_or_default());
        run.take_notes_of(watched);
    }

    /// Writes the log up to now, unless it is written, by playing a copy for at most this many ticks.
    pub fn recall(&mut self, most_ticks: u64) {
        let is_wanting = std::mem::take(&mut self.is_log_short) || !self.log.covers(self.now);
        let start = self.copies.iter().find(|kept| kept.moment + most_ticks >= self.now);
        let Some(kept) = start.filter(|kept| kept.moment < self.now && is_wanting) else { return };
        let (mut run, from) = (self.revive(kept), kept.moment);
        self.log.clear();
        for moment in from..self.now {
            self.replay(&mut run, moment);
        }
    }

    /// Brings the run nearer to a moment, by a jump or by one tick. Says whether it is there.
    pub fn approach(&mut self, run: &mut Run, moment: u64) -> bool {
        self.take_fed(run);
        let moment = moment.clamp(self.first(), self.last);
        if moment == self.last {
            self.return_to_present(run);
        }
        if moment == self.now {
            return true;
        }
        let Some(kept) = self.copies.iter().rfind(|kept| kept.moment <= moment) else { return true };
        if moment < self.now || kept.moment > self.now + 1 {
            if !self.log.covers(moment) {
                self.log.clear();
                self.is_log_short = true;
            }
            let earlier = self.revive(kept);
            self.now = kept.moment;
            let left = (std::mem::replace(run, earlier), std::mem::replace(&mut self.told, kept.told.clone()));
            self.present.get_or_insert_with(|| Box::new(left));
        } else {
            between(&self.fed, self.now).for_each(|fed| self.told.take(fed));
            self.replay(run, self.now);
            self.now += 1;
        }
        moment == self.now
    }

    pub fn return_to_present(&mut self, run: &mut Run) {
        if let Some(present) = self.present.take() {
            (*run, self.told) = *present;
            self.now = self.last;
            run.take_notes_of(self.watched);
            run.world.restage();
        }
    }

    /// Makes this moment the present, and forgets what came after it. Gives the run as that had left it.
    pub fn branch(&mut self, run: &mut Run) -> Option<Run> {
        let (abandoned, _) = *self.present.take()?;
        let now = self.now;
        self.copies.retain(|kept| kept.moment <= now);
        self.fed.retain(|(moment, _)| *moment < now);
        self.marks.retain(|mark| mark.moment <= now);
        self.log.forget_after(now);
        (self.last, self.next_copy, run.fed) = (now, now, Some(Vec::new()));
        Some(abandoned)
    }

    /// Hears a device's event in place of a run that stands still.
    pub fn hold_back(&mut self, run: &mut Run, event: InputEvent) {
        self.take_fed(run);
        event.tidy().into_iter().for_each(|event| self.real.take(&Fed::Input(event)));
    }

    /// What the run must be fed before it goes on, to have the devices as they really are.
    pub fn arrears(&mut self, run: &mut Run) -> Vec<Fed> {
        self.take_fed(run);
        self.told.way_to(&self.real)
    }

    fn take_fed(&mut self, run: &mut Run) {
        for fed in run.fed.iter_mut().flat_map(|fed| fed.drain(..)) {
            self.told.take(&fed);
            self.real.take(&fed);
            self.fed.push_back((self.now, fed));
        }
    }

    /// Plays the tick after a moment again. What it prints, plays or sends has been heard already.
    fn replay(&mut self, run: &mut Run, moment: u64) {
        run.play_again(|run| {
            between(&self.fed, moment).for_each(|fed| run.feed_again(fed.clone()));
            run.tick();
        });
        if self.log.wants(moment + 1) {
            let others = self.besides_notes(run, moment + 1);
            self.log.add(moment + 1, others, run);
        }
        silence(run);
    }

    /// What the log says of the tick that led to a moment, besides its events and transitions.
    fn besides_notes(&self, run: &Run, moment: u64) -> Vec<What> {
        const MOST_PRINTS: usize = 64;
        let deeds = between(&self.fed, moment - 1).filter_map(|fed| match fed {
            Fed::Restart => Some(What::Restart),
            Fed::Reload(_) => Some(What::Reload),
            _ => None,
        });
        let prints = run.world.effects.iter().filter_map(|effect| match effect {
            Effect::Print(text) if self.watched.is_some() => Some(What::Print(text.chars().take(200).collect())),
            _ => None,
        });
        let faults = run.world.effects.iter().filter_map(|effect| match effect {
            Effect::Fault(fault) => Some(What::Fault(Arc::new((**fault).clone()))),
            _ => None,
        });
        deeds.chain(prints.take(MOST_PRINTS)).chain(faults).collect()
    }

    fn revive(&self, kept: &Kept) -> Run {
        let mut run = kept.run.clone();
        run.fed = None;
        run.take_notes_of(self.watched);
        run.world.restage();
        silence(&mut run);
        run
    }

    /// Every second, or as often as there is room for.
    fn keep_copy(&mut self, run: &Run) {
        let room = if self.watched.is_some() { WATCHED } else { UNWATCHED };
        let (second, weight) = (run.tick_rate().ceil() as u64, run.weight(room.one));
        self.span = (SECONDS * run.tick_rate()).ceil() as u64;
        let start = self.now.saturating_sub(self.span);
        if weight <= room.one {
            self.copies.push_back(Kept { moment: self.now, run: run.clone(), told: self.told.clone(), weight });
            self.next_copy = self.now + second.max(self.span * weight as u64 / room.all as u64);
        } else {
            // Copies from before the scene grew last out their minute.
            self.next_copy = self.now + second;
            self.copies.pop_back_if(|kept| kept.moment < start);
        }
        while self.copies.get(1).is_some_and(|next| next.moment <= start) {
            self.copies.pop_front();
        }
        while self.copies.len() > 1 && self.weight() > room.all {
            // The one between the closest two is missed least.
            let gap = |index: &usize| self.copies[index + 1].moment - self.copies[index - 1].moment;
            let spare = (1..self.copies.len() - 1).min_by_key(gap).unwrap_or(0);
            self.copies.remove(spare);
        }
        let oldest = self.copies.front().map_or(self.now, |kept| kept.moment);
        self.fed.drain(..self.fed.partition_point(|(moment, _)| *moment < oldest));
        self.marks.retain(|mark| mark.moment >= start);
    }
}

/// What was fed between a moment and the next.
fn between(fed: &VecDeque<(u64, Fed)>, moment: u64) -> impl Iterator<Item = &Fed> {
    let first = fed.partition_point(|(at, _)| *at < moment);
    fed.range(first..).take_while(move |(at, _)| *at == moment).map(|(_, fed)| fed)
}

fn silence(run: &mut Run) {
    run.world.effects.clear();
    run.world.sounds.cues.clear();
    run.notes();
}
