//! Which objects are in a batch's lanes, and writing their results back.

use std::ops::Range;

use multiversion::multiversion;

use super::fetch::prefetch;
use super::kernel::{LANES, Lanes, ones, those};
use super::plan::{Input, Outputs, Plan, Store, Sum};
use super::{Job, Purpose};
use crate::program::{ObjectId, PartId, Program, word};
use crate::sim::Run;
use crate::sim::activity::Stay;
use crate::sim::machine::Go;
use crate::sim::queue::{CARRIED, Queued};
use crate::world::{Bits, World};

/// With at least this many of 128 rows in a row active, idle lanes cost less than gathering the others would.
const DENSE: u32 = 40;

#[derive(Clone)]
pub(super) struct Chunk {
    /// It holds all the members among the rows from `from` up to `end`.
    pub from: usize,
    pub end: usize,
    part: PartId,
    /// The lowest of its objects' slots, and how far above that the highest is.
    pub slots: (u32, u32),
    /// The members' bits for those rows, from the word that holds `from` on.
    members: Vec<u64>,
    /// How many lanes have a row.
    pub count: usize,
    pub active: u128,
    pub dropped: u128,
    /// Lane 0's row and slot, if the others' follow them.
    first_row: Option<usize>,
    first_slot: Option<usize>,
    /// Only if they don't follow each other.
    pub rows: [u32; LANES],
    pub objects: [ObjectId; LANES],
    /// In a wave of events, their words, and the slots of their targets, which are in no order.
    pub carried: [[f64; LANES]; CARRIED],
    targets: Bits,
}

impl Default for Chunk {
    fn default() -> Self {
        Self {
            from: 0,
            end: 0,
            part: PartId::OBJECT,
            slots: (0, 0),
            members: Vec::new(),
            count: 0,
            active: 0,
            dropped: 0,
            first_row: None,
            first_slot: None,
            rows: [0; LANES],
            objects: [ObjectId::NONE; LANES],
            carried: [[0.0; LANES]; CARRIED],
            targets: Bits::default(),
        }
    }
}

impl Chunk {
    /// Takes the next members from a row on. False if there are none.
    pub fn fill(&mut self, run: &Run, program: &Program, job: Job, from: usize) -> bool {
        let (members, function) = (run.members(job), &program.functions[job.function]);
        let Some(from) = members.next(from) else { return false };
        let (objects, word) = (&run.world.rows[function.part].objects, from / 64);
        self.clear(function.part);
        self.from = from;
        self.members.clear();
        self.members.reserve(objects.len() / 64 + 2);
        self.members.extend([members.word(word) >> (from % 64) << (from % 64), members.word(word + 1)]);
        self.active = u128::from(self.members[0]) | u128::from(self.members[1]) << 64;
        self.first_row = (self.active.count_ones() >= DENSE).then_some(word * 64);
        if let Some(first) = self.first_row {
            self.count = LANES.min(objects.len() - first);
            self.objects[..self.count].copy_from_slice(&objects[first..][..self.count]);
            prefetch(objects, first);
        } else {
            self.gather(members, objects);
        }
        self.end = (word + self.members.len()) * 64;
        (self.first_slot, self.slots) = survey(&self.objects[..self.count]);
        if !run.world.paused.is_empty() && job.purpose != Purpose::Always {
            let paused =
                ones(self.active).filter(|&lane| run.stands_still(program, self.objects[lane], Some(function.body)));
            self.active &= !paused.fold(0, |bits, lane| bits | 1 << lane);
        }
        true
    }

    /// Takes events, each with its target's row, up to the first whose target has had one already.
    #[inline(always)]
    pub fn fill_with_events(&mut self, part: PartId, events: impl Iterator<Item = (Queued, u32)>) {
        self.clear(part);
        for (lane, (event, row)) in (0..LANES).zip(events) {
            self.targets.insert(event.target.slot());
            if self.targets.len() == lane {
                break;
            }
            (self.rows[lane], self.objects[lane], self.count) = (row, event.target, lane + 1);
            self.carried.iter_mut().zip(event.words).for_each(|(words, word)| words[lane] = word);
        }
        (self.first_row, self.active) = (None, below(self.count));
        (self.first_slot, self.slots) = survey(&self.objects[..self.count]);
    }

    fn clear(&mut self, part: PartId) {
        if !self.targets.is_empty() {
            self.objects[..self.count].iter().for_each(|object| self.targets.remove(object.slot()));
        }
        (self.part, self.count, self.dropped) = (part, 0, 0);
    }

    /// Whether an object may be that of this lane or of an earlier one.
    pub fn has_by(&self, world: &World, object: ObjectId, lane: usize) -> bool {
        if !self.targets.is_empty() {
            return self.targets.contains(object.slot()) && self.objects[..=lane].contains(&object);
        }
        world.row(object, self.part).is_some_and(|row| (self.from..=self.row(lane)).contains(&row))
    }

    /// Takes whole words of members for as long as they fit.
    fn gather(&mut self, members: &Bits, objects: &[ObjectId]) {
        let (first_word, mut count) = (self.from / 64, self.active.count_ones() as usize);
        for index in first_word + 2..objects.len().div_ceil(64) {
            let word = members.word(index);
            count += word.count_ones() as usize;
            if count > LANES {
                break;
            }
            self.members.push(word);
        }
        for (index, &(mut word)) in (first_word..).zip(&self.members) {
            while word != 0 {
                let row = index * 64 + word.trailing_zeros() as usize;
                (self.rows[self.count], self.objects[self.count]) = (row as u32, objects[row]);
                self.count += 1;
                word &= word - 1;
            }
        }
        self.active = below(self.count);
    }

    #[inline(always)]
    pub fn row(&self, lane: usize) -> usize {
        self.first_row.map_or(self.rows[lane] as usize, |first| first + lane)
    }

    /// Where lane 0 lies in an own column, if the other lanes follow it.
    #[inline(always)]
    pub fn first(&self, place: Input) -> Option<usize> {
        match place {
            Input::Own(_) => self.first_row,
            Input::Base(_) => self.first_slot,
            _ => None,
        }
    }

    /// Whether the same of these rows are members as when it was filled.
    pub fn has_same_members(&self, members: &Bits, rows: Range<usize>) -> bool {
        (rows.start / 64..rows.end.div_ceil(64)).all(|index| {
            let within = below((rows.end - index * 64).min(64)) & !below(rows.start.saturating_sub(index * 64));
            (members.word(index) ^ self.members[index - self.from / 64]) & within as u64 == 0
        })
    }

    /// Writes what a range of lanes stored, and carries out their other effects in order. Does nothing, and says so,
    /// if the events or a sum might pass their limit.
    pub fn commit(
        &self,
        run: &mut Run,
        program: &Program,
        plan: &Plan,
        registers: &[Lanes],
        range: Range<usize>,
    ) -> bool {
        let Outputs { stores, sends, sums, moves } = &plan.outputs;
        let is_huge = |sum: &Sum| run.world.columns[sum.column].values[0].abs() > 1e307;
        if !run.queue.has_room_for(sends.len() * LANES) || sums.iter().any(is_huge) {
            return false;
        }
        if range.is_empty() {
            return true;
        }
        write_back(&mut run.world, self, stores, registers, range.clone());
        let masks =
            sends.iter().map(|it| it.mask).chain(sums.iter().map(|it| it.mask)).chain(moves.iter().map(|it| it.1));
        let busy = masks.fold(0, |lanes, mask| lanes | members_of(&registers[mask]));
        let is_noted = run.journal.is_some();
        for lane in ones(busy & below(range.end) & !below(range.start)) {
            if is_noted {
                run.note_lane(program, self.objects[lane]);
            }
            let word = |value: usize| registers[value].0[lane];
            let is_in = |mask: usize| word(mask).to_bits() != 0;
            for send in sends.iter().filter(|send| is_in(send.mask)) {
                let target = word::to_object(word(send.target));
                if run.world.exists(target) {
                    run.queue.push(send.event, target, run.depth + 1, send.words.iter().map(|&value| word(value)));
                }
            }
            for sum in sums.iter().filter(|sum| is_in(sum.mask)) {
                run.world.write(sum.column, 0, run.world.columns[sum.column].values[0] + word(sum.value));
            }
            if let Some(&(route, _)) = moves.iter().find(|&&(_, mask)| is_in(mask)) {
                let stay =
                    Stay { object: self.objects[lane], body: program.layout.routes[route].from, moment: run.moment };
                run.go(program, Go { stay, route, depth: run.depth }, self.row(lane));
            }
        }
        true
    }
}

/// The first object's slot if the others follow it, and the range of all their slots.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl+avx512bw", "x86_64+avx2+fma"))]
fn survey(objects: &[ObjectId]) -> (Option<usize>, (u32, u32)) {
    let (first, slots) = (objects[0].slot() as u32, || objects.iter().map(|object| object.slot() as u32));
    if slots().enumerate().fold(0, |strays, (lane, slot)| strays | slot.wrapping_sub(lane as u32) ^ first) == 0 {
        return (Some(first as usize), (first, objects.len() as u32));
    }
    let (lowest, highest) = (slots().fold(u32::MAX, u32::min), slots().fold(0, u32::max));
    (None, (lowest, highest - lowest))
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl+avx512bw", "x86_64+avx2+fma"))]
fn write_back(world: &mut World, chunk: &Chunk, stores: &[Store], registers: &[Lanes], range: Range<usize>) {
    // Hidden from the compiler, which would make a masked store of the blend. AMD's AVX2 is slow at those.
    let (all, nothing) = std::hint::black_box((u64::MAX, 0));
    for store in stores {
        let Some(column) = store.place.column() else { continue };
        let (values, mask) = (&registers[store.value].0, &registers[store.mask].0);
        let row = |lane: usize| match store.place {
            Input::Field { row, .. } => registers[row].0[lane].to_bits() as usize - 1,
            Input::Base(_) => chunk.objects[lane].slot(),
            _ => chunk.row(lane),
        };
        let written = || ones(those(mask, |_| true) & below(range.end) & !below(range.start));
        let words = &mut world.columns[column];
        match chunk.first(store.place) {
            Some(first) => {
                let old = &mut words.values[first + range.start..first + range.end];
                for ((old, &new), &mask) in old.iter_mut().zip(&values[range.clone()]).zip(&mask[range.clone()]) {
                    let taken = if mask != 0.0 { all } else { nothing };
                    *old = f64::from_bits(new.to_bits() & taken | old.to_bits() & !taken);
                }
            }
            None => written().for_each(|lane| words.values[row(lane)] = values[lane]),
        }
        if words.is_watched {
            world.notice_all(column, written().map(row));
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl+avx512bw", "x86_64+avx2+fma"))]
fn members_of(mask: &Lanes) -> u128 {
    those(&mask.0, |_| true)
}

/// The bits below a place.
#[inline(always)]
fn below(place: usize) -> u128 {
    1u128.checked_shl(place as u32).map_or(u128::MAX, |bit| bit - 1)
}
