//! Reads the world into lanes, and checks later that what was read is still there.

use std::ops::Range;

use super::chunk::Chunk;
use super::kernel::{LANES, Lanes};
use super::plan::{Input, Value};
use crate::program::{Flat, InputRef, ObjectId, PartId, Program, word};
use crate::sim::activity::is_in;
use crate::sim::{Run, boxes};

/// Columns longer than this are unlikely to stay in the cache from one tick to the next.
const CACHED: usize = 50_000;

/// Fills a range of `out`. A lane with no object gets something harmless.
#[inline(always)]
pub(super) fn fetch<'a>(
    run: &Run,
    program: &Program,
    input: Input,
    chunk: &Chunk,
    lanes: impl Fn(Value) -> &'a [f64; LANES],
    range: Range<usize>,
    out: &mut [f64; LANES],
) {
    let (world, out) = (&run.world, &mut out[range.clone()]);
    let objects = |value: Value| lanes(value)[range.clone()].iter().map(|&word| word::to_object(word));
    let rows = |value: Value| lanes(value)[range.clone()].iter().map(|row| (row.to_bits() as usize).wrapping_sub(1));
    match input {
        Input::This => fill(out, chunk.objects[range].iter().map(|&object| word::from_object(object))),
        Input::Carried(word) => out.copy_from_slice(&chunk.carried[word][range]),
        Input::Own(column) | Input::Base(column) => {
            let values = &world.columns[column].values;
            match (chunk.first(input), input) {
                (Some(first), _) => {
                    out.copy_from_slice(&values[first..][range]);
                    prefetch(values, first);
                }
                (None, Input::Own(_)) => fill(out, chunk.rows[range].iter().map(|&row| values[row as usize])),
                (None, _) => fill(out, chunk.objects[range].iter().map(|object| values[object.slot()])),
            }
        }
        Input::Row { object, part: PartId::OBJECT } => {
            // The scene is always in the first slot, so `none` matches nothing.
            let tenants = &world.rows[PartId::OBJECT].objects[..];
            let Some(last) = tenants.len().checked_sub(1) else { return };
            let row =
                |object: ObjectId| u64::from(tenants[object.slot().min(last)] == object) * (object.slot() as u64 + 1);
            fill(out, objects(object).map(|object| f64::from_bits(row(object))));
        }
        Input::Row { object, part } => {
            fill(
                out,
                objects(object).map(|object| f64::from_bits(world.row(object, part).map_or(0, |row| row as u64 + 1))),
            );
        }
        Input::Field { row, column } => {
            let values = &world.columns[column].values[..];
            let Some(last) = values.len().checked_sub(1) else { return };
            fill(out, rows(row).map(|row| values[row.min(last)]));
        }
        Input::Boxed { path, word } => {
            let (values, indices) = (&world.box_columns[path.column], path.index.map(&lanes));
            let read = |(row, lane): (usize, usize)| {
                let (mut value, mut words) = (values.get(row)?, [0.0; Flat::WIDEST]);
                if let Some(indices) = indices {
                    value = &value.items()[boxes::whole_index(indices[lane], value.items().len())?];
                }
                if let Some(member) = path.member {
                    value = value.items().get(member as usize)?;
                }
                value.write_words(&mut words);
                Some(word.map_or(value.items().len() as f64, |word| words[word]))
            };
            fill(out, rows(path.row).zip(range.clone()).map(|place| read(place).unwrap_or(f64::NAN)));
        }
        Input::IsUnnested(object) => {
            fill(out, objects(object).map(|it| (it != ObjectId::SCENE && !world.nested.contains(it.slot())).into()));
        }
        Input::InState { object, state } => {
            let holds = |object| {
                world.row(object, program.bodies[state].part).is_some_and(|row| is_in(world, program, row, state))
            };
            fill(out, objects(object).map(|object| holds(object).into()));
        }
        Input::Same(a, b) => fill(out, objects(a).zip(objects(b)).map(|(a, b)| world.same(a, b).into())),
        Input::Owner(object) => fill(out, objects(object).map(|object| word::from_object(world.keeper(object)))),
        Input::Read { object, input, reading, word } => {
            let read = |object: ObjectId| {
                let input =
                    if let InputRef::Action(_, action) = input { InputRef::Action(object, action) } else { input };
                let mut words = [0.0; Flat::WIDEST];
                if world.exists(object) {
                    run.read_input(input, object, reading).write_words(&mut words);
                }
                words[word]
            };
            fill(out, objects(object).map(read));
        }
    }
}

/// Whether reading these lanes again gives the same bits.
pub(super) fn still_holds(
    run: &Run,
    program: &Program,
    inputs: &[(Value, Input)],
    chunk: &Chunk,
    registers: &[Lanes],
    again: &mut Lanes,
    range: Range<usize>,
) -> bool {
    inputs.iter().all(|&(value, input)| {
        let now = match (input.column(), chunk.first(input)) {
            (Some(column), Some(first)) => &run.world.columns[column].values[first + range.start..first + range.end],
            _ => {
                fetch(run, program, input, chunk, |value| &registers[value].0, range.clone(), &mut again.0);
                &again.0[range.clone()]
            }
        };
        now.iter()
            .zip(&registers[value].0[range.clone()])
            .fold(0, |differ, (now, then)| differ | now.to_bits() ^ then.to_bits())
            == 0
    })
}

#[inline(always)]
fn fill(out: &mut [f64], values: impl Iterator<Item = f64>) {
    // `for_each` isn't inlined here, and so wouldn't get the wide vectors.
    for (out, value) in out.iter_mut().zip(values) {
        *out = value;
    }
}

/// Asks for memory that a later chunk will read. The processor doesn't see that coming among so many columns.
#[inline(always)]
pub(super) fn prefetch<T>(column: &[T], first: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(ahead) = column.get(first + 3 * LANES..first + 4 * LANES).filter(|_| column.len() > CACHED) {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        for line in ahead.chunks(64 / size_of::<T>()) {
            // SAFETY: every x86-64 processor has this instruction, and it is only a hint about a valid address.
            unsafe { _mm_prefetch::<_MM_HINT_T1>(line.as_ptr().cast()) };
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (column, first, CACHED);
}
