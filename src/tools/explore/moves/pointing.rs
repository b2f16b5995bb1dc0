//! Clicks, drags, and what a hand or a gaze can do to objects.

use glam::{DVec2, DVec3};
use rustc_hash::FxHashMap;

use super::Moves;
use crate::input::{Control, Device, Tracked};
use crate::program::{EventId, FieldId, Id, ObjectId, PartId, Type, Value};
use crate::sim::Cursor;
use crate::tools::explore::place::Lens;
use crate::tools::explore::player::{Move, Player, Step};
use crate::world::{Aim, World};

const GRIP: Control = Control::named(Device::RightHand, "grip");
const TRIGGER: Control = Control::named(Device::RightHand, "trigger");
/// So many objects of one class get usual moves, and the rest of a crowd rare ones.
const MOST_USUAL: usize = 48;
/// The most objects that are dragged or carried, and the most that each is taken to.
const MOST_CARRIED: usize = 48;
/// How far a drag to nowhere in particular goes, as a share of the view.
const STROKE: f64 = 0.2;

const CLICKS: [EventId; 4] = [EventId::CLICK, EventId::POINTER_DOWN, EventId::POINTER_UP, EventId::HOVER];
const DRAGS: [EventId; 3] = [EventId::DRAG_START, EventId::DRAG, EventId::DRAG_END];
const GRABS: [EventId; 3] = [EventId::GRAB, EventId::LET_GO, EventId::ACTIVATE];

pub fn add(player: &mut Player, lens: &Lens, heard: &[(EventId, ObjectId)], moves: &mut Moves) {
    if heard.is_empty() {
        return;
    }
    let (is_locked, second) = (player.run.cursor() == Cursor::Locked, Step::Wait(player.ticks_in(1.0)));
    let world = &mut player.run.world;
    let is_sketch = world.all(PartId::OBJECT).all(|object| world.shape(object).is_none());
    let mut hearing = |events: &[EventId]| {
        let mut objects: Vec<_> = heard.iter().filter(|it| events.contains(&it.0)).map(|it| it.1).collect();
        objects.dedup();
        objects.retain(|&object| is_open_to_pointers(world, object));
        let count = objects.len();
        objects.retain(|&object| is_sketch || world.descendants(object).any(|piece| can_be_hit(world, piece)));
        // It may be given a shape later, which a place needn't show.
        moves.has_gaps |= objects.len() < count;
        objects
    };
    let [clicked, dragged, grabbed] = [&CLICKS[..], &DRAGS, &GRABS].map(&mut hearing);
    let [bins, used, gazed] = [EventId::DROP, EventId::ACTIVATE, EventId::GAZE].map(|event| hearing(&[event]));
    let lingered = hearing(&[EventId::POINTER_DOWN, EventId::POINTER_UP, EventId::HOVER, EventId::HOVER_END]);

    let mut counts = FxHashMap::<_, usize>::default();
    for object in clicked {
        let count = counts.entry(world.object(object).class).or_default();
        *count += 1;
        let list = if *count <= MOST_USUAL { &mut moves.usual } else { &mut moves.rare };
        list.push(vec![Step::Act("click", vec![Value::Object(object)])]);
    }
    let (down, up) = (Step::on("press", Control::MOUSE_LEFT), Step::on("release", Control::MOUSE_LEFT));
    for aim in lingered.into_iter().take(MOST_CARRIED).filter_map(|object| aim(world, object, is_locked)) {
        moves.rare.push(vec![aim.0.clone()]);
        moves.rare.push(vec![aim.0, down.clone()]);
    }

    let mut carried = dragged.clone();
    if !bins.is_empty() {
        // Anything at all can be dropped, though the scene most likely means something that has a name.
        let is_meant = |object| world.shape(object).is_some() && (lens.is_exact || world.name(object) != "object");
        let others = world.all(PartId::OBJECT).filter(|&it| is_meant(it) && is_open_to_pointers(world, it));
        carried.extend(others.filter(|other| !dragged.contains(other)).take(MOST_CARRIED + 1));
    }
    let (sockets, landmarks) =
        if carried.is_empty() && grabbed.is_empty() { Default::default() } else { targets(world, lens) };
    moves.has_gaps |= carried.len().max(grabbed.len()).max(bins.len()) > MOST_CARRIED;
    let bin_aims: Vec<_> = bins.iter().take(MOST_CARRIED).map(|&bin| (bin, aim(world, bin, is_locked))).collect();
    for object in carried.into_iter().take(MOST_CARRIED) {
        let Some((start, point)) = aim(world, object, is_locked) else {
            moves.has_gaps = true;
            continue;
        };
        let drag = |end: Step| vec![start.clone(), down.clone(), end, up.clone()];
        let is_draggable = dragged.contains(&object);
        for (_, aim) in bin_aims.iter().filter(|(bin, _)| !world.is_within(*bin, object)) {
            moves.has_gaps |= aim.is_none();
            let list = if is_draggable || dragged.is_empty() { &mut moves.usual } else { &mut moves.rare };
            list.extend(aim.as_ref().map(|aim| drag(aim.0.clone())));
        }
        if is_draggable && !is_fixed(world, object) {
            let to = |&target: &ObjectId| (target != object).then(|| drag(point_at(Value::Object(target))));
            moves.usual.extend(sockets.iter().filter_map(to));
            if sockets.is_empty() { &mut moves.usual } else { &mut moves.rare }.extend(landmarks.iter().filter_map(to));
        }
        for way in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].into_iter().filter(|_| is_draggable) {
            let end = (point + way * STROKE).clamp(DVec2::ZERO, DVec2::ONE);
            moves.rare.push(drag(point_at(Value::Vec2((end * 1e3).round() / 1e3))));
        }
    }

    let (Some(hand), Some(head)) = (world.tracked(Tracked::RightHand), world.tracked(Tracked::Head)) else { return };
    for object in grabbed.into_iter().take(MOST_CARRIED) {
        // Only a shape can be gripped, and its middle is surely in reach of it.
        let piece = world.descendants(object).find(|&piece| can_be_hit(world, piece)).unwrap_or(object);
        let (middle, origin) = (world.middle(piece), world.world_position(object));
        let start =
            if piece == object && middle.distance(origin) < 0.05 { Value::Object(object) } else { spot(middle) };
        let pose = |place: Value| Step::Act("pose", vec![Value::Object(hand), place]);
        let grab = |between: Move| {
            [vec![pose(start.clone()), Step::on("press", GRIP)], between, vec![Step::on("release", GRIP)]].concat()
        };
        // The mouse can do as much with most things, and is quicker to read.
        let is_for_hands = !heard
            .iter()
            .any(|&(event, other)| other == object && (event == EventId::CLICK || event == EventId::DRAG_START));
        let list = if is_for_hands { &mut moves.usual } else { &mut moves.rare };
        list.push(grab(Vec::new()));
        if !is_fixed(world, object) {
            let targets = sockets.iter().chain(landmarks.iter().filter(|_| is_for_hands)).filter(|&&it| it != object);
            list.extend(targets.map(|&target| grab(vec![pose(Value::Object(target)), Step::Wait(2)])));
        }
        moves.usual.extend(used.contains(&object).then(|| grab(vec![Step::on("tap", TRIGGER)])));
        if is_for_hands {
            moves.rare.push(grab(vec![pose(spot(middle + DVec3::Y * 0.5)), second.clone()]));
            moves.rare.push(vec![pose(start.clone()), Step::on("press", GRIP)]);
        }
    }
    for object in gazed.into_iter().take(MOST_CARRIED) {
        moves.usual.push(vec![Step::Act("pose", [head, head, object].map(Value::Object).into())]);
    }
}

fn is_open_to_pointers(world: &World, object: ObjectId) -> bool {
    [FieldId::VISIBLE, FieldId::PICKABLE].into_iter().all(|property| world.holds_throughout(object, property))
}

fn can_be_hit(world: &World, object: ObjectId) -> bool {
    world.shape(object).is_some() && is_open_to_pointers(world, object)
}

/// Whether it is one of the library's levers, dials, doors and drawers, which can't be carried anywhere.
fn is_fixed(world: &World, object: ObjectId) -> bool {
    world.tenants[object.slot()].parts.iter().any(|&(part, _)| world.program.parts[part].name == "_Movable")
}

/// Where something is worth taking: the library's sockets, and the objects that the cone names or hears touched.
fn targets(world: &World, lens: &Lens) -> (Vec<ObjectId>, Vec<ObjectId>) {
    let program = &*world.program;
    let sockets = program.parts.iter().filter(|(_, part)| part.name == "Socket").flat_map(|(part, _)| world.all(part));
    let touched = program.layout.events[EventId::CONTACT].handlers.iter().flat_map(|&part| world.all(part));
    let mut landmarks: Vec<_> = touched.take(MOST_CARRIED).collect();
    for (id, field) in
        program.fields.iter().filter(|(id, _)| lens.cone.has_space && lens.cone.fields.contains(id.index()))
    {
        let body = &program.bodies[field.body];
        if matches!(field.ty, Type::Object(_))
            && !program.sources.is_standard(body.span)
            && !FieldId::TRACKED.contains(&id)
        {
            let owners = world.all(body.part).take(MOST_CARRIED);
            landmarks.extend(owners.filter_map(|owner| Some(world.get(owner, id)?.as_object())));
        }
    }
    landmarks.retain(|&object| object != ObjectId::SCENE && world.is_alive(object));
    landmarks.sort_unstable();
    landmarks.dedup();
    landmarks.truncate(MOST_CARRIED);
    (sockets.take(MOST_CARRIED).collect(), landmarks)
}

/// A step that puts the mouse on an object, and where in the view that is. Nothing if none of it can be seen.
fn aim(world: &mut World, object: ObjectId, is_locked: bool) -> Option<(Step, DVec2)> {
    let (eye, aspect, bounds) = (world.viewpoint(), world.view.aspect(), world.bounds(object));
    let middle = world.middle(object);
    let shares = if is_locked { &[][..] } else { &[0.0, 0.45, 0.9] };
    for &share in shares {
        for corner in bounds.corners().into_iter().take(if share == 0.0 { 1 } else { 8 }) {
            let seen = eye.rotation.inverse()
                * (if share == 0.0 { middle } else { middle.lerp(corner, share) } - eye.position);
            let across = seen.truncate() / (-seen.z * eye.spread(aspect));
            let point = (DVec2::new(1.0 + across.x, 1.0 - across.y) * 5e3).round() / 1e4;
            if seen.z < 0.0
                && across.abs().max_element() <= 1.0
                && world.pointed_at(Aim::Picture(point)).is_some_and(|hit| world.is_within(hit.object, object))
            {
                return Some((point_at(if share == 0.0 { Value::Object(object) } else { Value::Vec2(point) }), point));
            }
        }
    }
    None
}

fn point_at(target: Value) -> Step {
    Step::Act("point_at", vec![target])
}

fn spot(point: DVec3) -> Value {
    Value::Vec3((point * 1e3).round() / 1e3)
}
