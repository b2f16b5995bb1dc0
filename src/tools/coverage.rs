//! Which states and handlers of a scene its tests reached.

use crate::program::{BodyId, Id, PartId, Program};
use crate::sim::Journal;
use crate::source::Span;

/// How much of a handler's text names it.
const LONGEST_NAME: usize = 60;

/// Each list is in order of place.
pub struct Coverage {
    pub states: Vec<Spot>,
    pub handlers: Vec<Spot>,
}

pub struct Spot {
    pub name: String,
    pub span: Span,
    pub is_reached: bool,
}

pub fn coverage(program: &Program, journals: &[Journal]) -> Coverage {
    let states = program.bodies.iter().filter(|(_, body)| body.is_state()).map(|(id, body)| Spot {
        name: state_name(program, id),
        span: body.span,
        is_reached: journals.iter().any(|journal| journal.bodies.contains(id.index())),
    });
    let handlers = program.functions.iter().filter(|(_, function)| function.is_handler).map(|(id, function)| Spot {
        name: heading(program.sources.text(function.span)),
        span: function.span,
        is_reached: journals.iter().any(|journal| journal.functions.contains(id.index())),
    });
    Coverage { states: in_order(program, states.collect()), handlers: in_order(program, handlers.collect()) }
}

/// As in `door.open.wide`.
fn state_name(program: &Program, state: BodyId) -> String {
    match program.bodies[state].part {
        PartId::SCENE => program.state_path(state),
        part => format!("{}.{}", program.parts[part].name, program.state_path(state)),
    }
}

fn heading(handler: &str) -> String {
    let heading: String = handler.chars().take_while(|letter| !"{\r\n".contains(*letter)).take(LONGEST_NAME).collect();
    heading.trim_end().to_owned()
}

/// What was written once counts once, and `std` not at all.
fn in_order(program: &Program, mut spots: Vec<Spot>) -> Vec<Spot> {
    spots.retain(|spot| !program.sources.is_standard(spot.span));
    spots.sort_by_key(|spot| (spot.span, !spot.is_reached));
    spots.dedup_by_key(|spot| spot.span);
    spots
}
