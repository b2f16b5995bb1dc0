//! Makes a way to a finding as short as it can be while it still leads there.

use super::player::{Move, Step, Stop};

/// `leads_there` gives how many of the moves it takes, if they lead to the finding at all.
pub fn shrink(mut moves: Vec<Move>, leads_there: &mut dyn FnMut(&[Move]) -> Option<usize>, stop: Stop) -> Vec<Move> {
    let mut try_out = |moves: &mut Vec<Move>, mut shorter: Vec<Move>| {
        let Some(count) = (!stop()).then(|| leads_there(&shorter)).flatten() else { return false };
        shorter.truncate(count);
        *moves = shorter;
        true
    };
    loop {
        let before = moves.len();
        // Halves first, and then every short stretch: some moves only cancel out together.
        let halves = std::iter::successors(Some(before), |&length| Some(length / 2)).take_while(|&length| length > 4);
        for length in halves.chain([4, 3, 2, 1]) {
            let mut start = 0;
            while start + length <= moves.len() && !stop() {
                let shorter = [&moves[..start], &moves[start + length..]].concat();
                if !try_out(&mut moves, shorter) {
                    start += if length > 4 { length } else { 1 };
                }
            }
        }
        moves = with_waits_joined(moves);
        if moves.len() == before || stop() {
            break;
        }
    }
    let mut index = 0;
    while index < moves.len() {
        if let [Step::Wait(ticks)] = moves[index][..] {
            for shorter in round_lengths().take_while(|&shorter| shorter < ticks) {
                let mut changed = moves.clone();
                changed[index] = vec![Step::Wait(shorter)];
                if try_out(&mut moves, changed) {
                    break;
                }
            }
        }
        index += 1;
    }
    moves
}

pub fn with_waits_joined(mut moves: Vec<Move>) -> Vec<Move> {
    moves.dedup_by(|later, earlier| match (&later[..], &mut earlier[..]) {
        ([Step::Wait(more)], [Step::Wait(ticks)]) => {
            *ticks += more;
            true
        }
        _ => false,
    });
    moves
}

/// Waits that read well, in ticks at the usual rate.
fn round_lengths() -> impl Iterator<Item = u64> {
    let seconds = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600];
    [6, 30].into_iter().chain(seconds.map(|seconds| seconds * 60))
}
