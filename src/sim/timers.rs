//! The queue of timers. Setting one and taking it out each cost a constant, and one that isn't due costs nothing.
//!
//! Times are whole *flicks*, so that no error builds up and equal times are equal. Every usual tick rate, and the
//! millisecond, is a whole number of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::program::ObjectId;

pub(super) const FLICKS_A_SECOND: f64 = 705_600_000.0;
/// A timer is due once its time has passed to within this: a microsecond.
pub(super) const SLACK: i64 = 705;

/// A bucket spans 2^21 flicks, about 3 ms, and the ring of them about 12 s.
const BUCKET_BITS: u32 = 21;
const BUCKETS: usize = 4096;
const CHUNK: usize = 32;
const NO_CHUNK: u32 = u32::MAX;

#[inline]
pub(super) fn to_flicks(seconds: f64) -> i64 {
    // A century is as good as never, and leaves room to add.
    (seconds.clamp(0.0, 3e9) * FLICKS_A_SECOND + 0.5) as i64
}

/// Ordered by when it is due, and then by when it was first set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Timer {
    pub due: i64,
    pub moment: u64,
    pub length: i64,
    /// `none` for a block that waits.
    pub object: ObjectId,
    /// Into the layout's timers, or else among the waits.
    pub index: u32,
}

#[derive(Clone)]
struct Chunk {
    timers: [Timer; CHUNK],
    count: u32,
    next: u32,
}

#[derive(Clone)]
pub(super) struct Timers {
    /// The first and last chunk of each bucket. Chunks are pooled, so that a steady scene allocates nothing.
    buckets: Vec<(u32, u32)>,
    chunks: Vec<Chunk>,
    free: Vec<u32>,
    /// The number of the first bucket that may hold anything.
    cursor: i64,
    /// Those beyond the ring.
    far: BinaryHeap<Reverse<Timer>>,
    /// Those that stand still, with the time that they have left in place of `due`.
    pub held: Vec<Timer>,
    /// Those of this tick, in order.
    pub due: Vec<Timer>,
    count: usize,
    /// How many there must be before it is worth looking for those whose state was left.
    purge_at: usize,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            buckets: vec![(NO_CHUNK, NO_CHUNK); BUCKETS],
            chunks: Vec::new(),
            free: Vec::new(),
            cursor: 0,
            far: BinaryHeap::new(),
            held: Vec::new(),
            due: Vec::new(),
            count: 0,
            purge_at: 0,
        }
    }
}

impl Timers {
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn insert(&mut self, timer: Timer) {
        self.count += 1;
        let number = (timer.due >> BUCKET_BITS).max(self.cursor);
        if number - self.cursor >= BUCKETS as i64 {
            return self.far.push(Reverse(timer));
        }
        let bucket = number as usize % BUCKETS;
        let chunk = match self.chunks.get_mut(self.buckets[bucket].1 as usize) {
            Some(chunk) if (chunk.count as usize) < CHUNK => chunk,
            _ => self.add_chunk(bucket),
        };
        chunk.timers[chunk.count as usize % CHUNK] = timer;
        chunk.count += 1;
    }

    #[inline(never)]
    fn add_chunk(&mut self, bucket: usize) -> &mut Chunk {
        let index = self.free.pop().unwrap_or_else(|| {
            self.chunks.push(Chunk { timers: [Timer::default(); CHUNK], count: 0, next: NO_CHUNK });
            self.free.reserve(self.chunks.capacity());
            self.chunks.len() as u32 - 1
        });
        let (first, last) = &mut self.buckets[bucket];
        *self.chunks.get_mut(*last as usize).map_or(first, |last| &mut last.next) = index;
        *last = index;
        &mut self.chunks[index as usize]
    }

    /// Fills `due` with the timers that are due at this time.
    pub fn take_due(&mut self, now: i64) {
        let (limit, mut due) = (now + SLACK, std::mem::take(&mut self.due));
        due.clear();
        // Room for all, so that a tick in which many happen to be due allocates nothing either.
        due.reserve(self.count);
        let last = limit >> BUCKET_BITS;
        for number in self.cursor..=last.min(self.cursor + BUCKETS as i64 - 1) {
            let start = due.len();
            self.empty_bucket(number as usize % BUCKETS, &mut due);
            due[start..].sort_unstable();
        }
        self.cursor = last;
        let in_order = due.len();
        while let Some(Reverse(timer)) = self.far.peek().copied().filter(|timer| timer.0.due <= limit) {
            due.push(timer);
            self.far.pop();
        }
        if due.len() > in_order {
            due.sort_unstable();
        }
        self.count -= due.len();
        let early = due.partition_point(|timer| timer.due <= limit);
        due.drain(early..).for_each(|timer| self.insert(timer));
        self.due = due;
    }

    fn empty_bucket(&mut self, bucket: usize, into: &mut Vec<Timer>) {
        let mut index = std::mem::replace(&mut self.buckets[bucket], (NO_CHUNK, NO_CHUNK)).0;
        while let Some(chunk) = self.chunks.get_mut(index as usize) {
            into.extend_from_slice(&chunk.timers[..chunk.count as usize]);
            self.free.push(index);
            (index, chunk.count, chunk.next) = (chunk.next, 0, NO_CHUNK);
        }
    }

    /// Every timer, with the time that it has left in place of `due`.
    pub fn all(&self, now: i64) -> impl Iterator<Item = Timer> + '_ {
        let near = self.chunks.iter().flat_map(|chunk| &chunk.timers[..chunk.count as usize]);
        let running = near.chain(self.far.iter().map(|timer| &timer.0));
        running.map(move |&timer| Timer { due: timer.due - now, ..timer }).chain(self.held.iter().copied())
    }

    /// Whether so many have been set since the last `clear` that most may be stale.
    pub fn is_cluttered(&self) -> bool {
        self.count + self.held.len() > self.purge_at + 4096
    }

    /// Takes out every timer, to put back as many as `kept`.
    pub fn clear(&mut self, kept: usize) {
        self.buckets.fill((NO_CHUNK, NO_CHUNK));
        self.chunks.clear();
        self.free.clear();
        self.far.clear();
        self.held.clear();
        (self.count, self.purge_at) = (0, 2 * kept);
    }
}
