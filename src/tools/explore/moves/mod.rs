//! What a player can do at a place, as far as it can make a difference to a cone.

mod keys;
mod pointing;
mod widgets;

pub use keys::ways;

use super::place::Lens;
use super::player::{Move, Player};
use crate::program::{EventId, Id, ObjectId, Source, Trigger};

#[derive(Default)]
pub struct Moves {
    pub usual: Vec<Move>,
    /// Those that seldom lead anywhere that the others don't.
    pub rare: Vec<Move>,
    /// Whether a player could do something of weight that isn't among them.
    pub has_gaps: bool,
}

/// Looking at the widgets may leave a fault for the player to notice.
pub fn moves(player: &mut Player, lens: &Lens) -> Moves {
    let mut moves = Moves::default();
    widgets::add(player, lens, &mut moves);
    let heard = heard(player, lens);
    pointing::add(player, lens, &heard, &mut moves);
    keys::add(player, lens, &mut moves);
    moves
}

/// The pointers' and hands' events that something is waiting for, each with the object that must get it.
fn heard(player: &mut Player, lens: &Lens) -> Vec<(EventId, ObjectId)> {
    let (program, mut sources) = (player.run.world.program.clone(), Vec::new());
    for (id, body) in program.bodies.iter() {
        for on in body.ons.iter().filter(|on| lens.cone.acting.contains(on.run.index())) {
            let (Trigger::Event(event) | Trigger::Listener(event, _)) = on.trigger else { continue };
            let owners: Vec<_> = player.run.objects_in(id).take_while(|_| program.events[event].bubbles).collect();
            for owner in owners {
                let source = match on.trigger {
                    Trigger::Listener(_, Source::Part(part)) => Source::Part(part),
                    Trigger::Listener(_, Source::Object(function)) => {
                        Source::Object(player.run.peek(function, owner).unwrap_or_default().as_object())
                    }
                    _ => Source::Object(owner),
                };
                if sources.last() != Some(&(event, source)) {
                    sources.push((event, source));
                }
            }
        }
    }
    let waits = player.run.pending(|handler| lens.cone.runs(handler)).into_iter().filter_map(|it| it.awaits);
    sources.extend(waits.filter(|&(event, _)| program.events[event].bubbles));
    let (world, mut heard) = (&player.run.world, Vec::new());
    for (event, source) in sources {
        match source {
            Source::Object(object) => heard.push((event, object)),
            Source::Part(part) => heard.extend(world.all(part).map(|object| (event, object))),
        }
    }
    heard.retain(|&(_, object)| object != ObjectId::SCENE && world.is_alive(object));
    heard.sort_unstable_by_key(|&(event, object)| (world.object(object).serial, event));
    heard.dedup();
    heard
}
