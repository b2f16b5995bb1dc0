//! The head and the hands: their poses, gazing, grabbing, and each hand's ray as a pointer.

use glam::DVec3;

use super::Run;
use super::pointer::{Source, is_wanted};
use crate::input::{Change, Control, DeviceSet, Hand, InputEvent, Tracked};
use crate::program::{ClassId, Edge, EventId, FieldId, ObjectId, PartId, Program, Value};
use crate::world::{Aim, World};

/// A grip takes what is within this many metres before what the hand points at.
const REACH: f64 = 0.1;
/// For how many seconds a velocity holds with no new pose. Poses needn't come on every tick.
const VELOCITY_LASTS: f64 = 0.04;

#[derive(Clone, Default)]
pub(super) struct Hands {
    /// By [`Tracked`]. Missing for what isn't tracked.
    poses: [Option<Posed>; 3],
    /// The object that took each hand's `grab`.
    pub held: [ObjectId; 2],
    pub gazed: ObjectId,
}

/// In the rig's own space.
#[derive(Clone, Copy)]
struct Posed {
    position: DVec3,
    rotation: DVec3,
    velocity: DVec3,
    tick: u64,
    /// The last position of an earlier tick, and that tick.
    before: Option<(DVec3, u64)>,
}

impl Run {
    /// The head or a hand, while that is tracked.
    pub fn posed(&self, part: Tracked) -> Option<ObjectId> {
        self.hands.poses[part as usize].and(self.world.tracked(part))
    }

    pub fn is_holding(&self, hand: Hand) -> bool {
        self.world.is_alive(self.hands.held[hand as usize])
    }

    /// The events that tell a scene which starts afresh where the player is.
    pub(super) fn lasting_poses(&self) -> impl Iterator<Item = InputEvent> {
        let eyes = self.world.view.eyes.map(InputEvent::Eyes);
        let pose = |(part, posed): (Tracked, Option<Posed>)| {
            let Posed { position, rotation, .. } = posed?;
            Some(InputEvent::Pose { part, position: position.into(), rotation: rotation.into(), velocity: None })
        };
        eyes.into_iter().chain(Tracked::ALL.into_iter().zip(self.hands.poses).filter_map(pose))
    }

    pub(super) fn work_hands(&mut self, program: &Program, change: &Change) {
        match change.event {
            InputEvent::Pose { part, position, rotation, velocity } => {
                self.take_pose(program, part, [position.into(), rotation.into()], velocity.map(DVec3::from))
            }
            InputEvent::Eyes(eyes) => self.world.view.eyes = Some(eyes),
            InputEvent::HandCovered(hand, is_covered) => self.pointers.cover(Source::Hand(hand), is_covered),
            InputEvent::HandLost(hand) => self.lose_hand(program, hand),
            InputEvent::HeadsetOn => drop(self.announce(program, EventId::HEADSET_ON, ObjectId::SCENE, &[])),
            InputEvent::HeadsetOff => {
                Hand::BOTH.into_iter().for_each(|hand| self.lose_hand(program, hand));
                self.announce(program, EventId::HEADSET_OFF, ObjectId::SCENE, &[]);
            }
            _ => {}
        }
        for hand in Hand::BOTH {
            let edge = |run: &Self, name| {
                run.controls.devices.edge(change, Control::named(hand.device(), name), DeviceSet::ALL)
            };
            match edge(self, "grip") {
                Some(Edge::Pressed) => self.grab(program, hand),
                Some(Edge::Released) => self.let_go(program, hand),
                None => {}
            }
            match edge(self, "trigger") {
                Some(Edge::Pressed) => self.pull_trigger(program, hand),
                Some(Edge::Released) => self.release_pointer(program, Source::Hand(hand)),
                None => {}
            }
        }
    }

    /// Done on every tick, since the rig, or which one counts, may change under a player who keeps still.
    #[inline]
    pub(super) fn follow_rig(&mut self, program: &Program) {
        if !self.world.rows[PartId::RIG].objects.is_empty() {
            self.world.place_stand_in();
            Tracked::ALL.into_iter().for_each(|part| self.place_tracked(part));
            for hand in Hand::BOTH {
                let is_free = !self.world.is_alive(self.hands.held[hand as usize]);
                if is_free && self.hands.poses[hand.tracked() as usize].is_some() {
                    self.aim_hand(hand);
                }
            }
        }
        if is_wanted(program, EventId::GAZE) || is_wanted(program, EventId::GAZE_END) {
            self.gaze(program);
        }
    }

    /// Gives the scene a rig, if it has none.
    pub(super) fn need_rig(&mut self, program: &Program) {
        if self.world.rig().is_none()
            && let Some(rig) = self.world.create(ClassId::STAND_IN, ObjectId::SCENE, program.parts[PartId::SCENE].root)
        {
            self.give_birth(program, rig, Vec::new());
            self.admit(program, rig);
        }
    }

    fn take_pose(
        &mut self,
        program: &Program,
        part: Tracked,
        [position, rotation]: [DVec3; 2],
        velocity: Option<DVec3>,
    ) {
        let (tick, tick_rate) = (self.ticks, self.tick_rate());
        let last = self.hands.poses[part as usize];
        let before =
            last.and_then(|last| if last.tick == tick { last.before } else { Some((last.position, last.tick)) });
        let measured = before.map_or(DVec3::ZERO, |(from, then)| {
            let seconds = (tick - then) as f64 / tick_rate;
            (position - from) / if seconds > VELOCITY_LASTS { 1.0 / tick_rate } else { seconds }
        });
        let velocity = velocity.unwrap_or(measured);
        self.hands.poses[part as usize] = Some(Posed { position, rotation, velocity, tick, before });
        self.note_hands();
        self.need_rig(program);
        self.world.place_stand_in();
        self.place_tracked(part);
    }

    fn note_hands(&mut self) {
        self.world.view.has_hand = Hand::BOTH.map(|hand| self.hands.poses[hand.tracked() as usize].is_some());
    }

    fn place_tracked(&mut self, part: Tracked) {
        let Some((object, rig)) = self.world.tracked(part).zip(self.world.rig()) else { return };
        let mut velocity = self.world.vec3(rig, FieldId::VELOCITY);
        let write = |world: &mut World, field, value: DVec3| {
            if value.is_finite() && value != world.vec3(object, field) {
                world.set(object, field, Value::Vec3(value));
            }
        };
        if let Some(posed) = self.hands.poses[part as usize] {
            write(&mut self.world, FieldId::POSITION, posed.position);
            write(&mut self.world, FieldId::ROTATION, posed.rotation);
            if (self.ticks - posed.tick) as f64 <= (VELOCITY_LASTS * self.tick_rate()).max(1.0) {
                velocity += self.world.transform(rig).transform_vector3(posed.velocity);
            }
        }
        write(&mut self.world, FieldId::VELOCITY, velocity);
    }

    fn aim_hand(&mut self, hand: Hand) -> Option<ObjectId> {
        let object = self.world.tracked(hand.tracked())?;
        self.pointers.aim(Source::Hand(hand), Aim::From(object));
        Some(object)
    }

    /// What is near but takes no `grab`, as the table under a cup, doesn't keep the hand from the next nearest,
    /// or from what it points at.
    fn grab(&mut self, program: &Program, hand: Hand) {
        self.need_rig(program);
        let Some(object) = self.world.tracked(hand.tracked()) else { return };
        let mut near = self.world.within_reach(object, REACH, |_, _| true);
        near.extend(self.world.pointed_at(Aim::From(object)).map(|hit| hit.object));
        self.world.view.pointer = Aim::From(object);
        let taker =
            near.into_iter().find_map(|near| self.announce(program, EventId::GRAB, near, &[Value::Object(object)]));
        if let Some(taker) = taker {
            self.hands.held[hand as usize] = taker;
            self.remove_pointer(program, Source::Hand(hand));
        }
    }

    /// The nearest thing in a hand's reach that has an `on grab`, or lies in something that has.
    pub(super) fn graspable(&mut self, program: &Program, hand: Hand) -> Option<ObjectId> {
        let takers = Some(&program.layout.events[EventId::GRAB].handlers).filter(|parts| !parts.is_empty())?;
        let takes = |world: &World, outer| takers.iter().any(|&part| world.row(outer, part).is_some());
        let counts = |world: &World, object| world.upward(object).any(|it| it != ObjectId::SCENE && takes(world, it));
        let near = self.world.within_reach(self.world.tracked(hand.tracked())?, REACH, counts);
        near.into_iter().find(|&object| !self.stands_still(program, object, None))
    }

    fn let_go(&mut self, program: &Program, hand: Hand) {
        let held = std::mem::take(&mut self.hands.held[hand as usize]);
        let object = self.world.tracked(hand.tracked()).unwrap_or_default();
        self.announce_end(program, EventId::LET_GO, held, Some(object));
    }

    fn pull_trigger(&mut self, program: &Program, hand: Hand) {
        self.need_rig(program);
        let held = self.hands.held[hand as usize];
        if self.world.is_alive(held) {
            let object = self.world.tracked(hand.tracked()).unwrap_or_default();
            // What has passed into the other hand is that one's to use.
            let mut others = Hand::BOTH.into_iter().filter(|&other| other != hand);
            if !others.any(|other| self.world.tracked(other.tracked()).is_some_and(|it| self.world.is_within(held, it)))
            {
                self.announce(program, EventId::ACTIVATE, held, &[Value::Object(object)]);
            }
        } else if self.aim_hand(hand).is_some() {
            self.press_pointer(program, Source::Hand(hand));
        }
    }

    /// Its buttons come up too, which clicks nothing and throws nothing.
    fn lose_hand(&mut self, program: &Program, hand: Hand) {
        self.hands.poses[hand.tracked() as usize] = None;
        self.note_hands();
        self.place_tracked(hand.tracked());
        self.remove_pointer(program, Source::Hand(hand));
        self.let_go(program, hand);
    }

    /// With no head of the scene's own or a headset's, the player looks at the middle of the view.
    fn gaze(&mut self, program: &Program) {
        let has_head = self.hands.poses[Tracked::Head as usize].is_some() || self.world.own_rig().is_some();
        let aim = self.world.tracked(Tracked::Head).filter(|_| has_head).map_or(Aim::Ahead, Aim::From);
        let seen = self.world.pointed_at(aim).map(|hit| hit.object);
        let object = seen.filter(|&object| !self.stands_still(program, object, None)).unwrap_or_default();
        let before = std::mem::replace(&mut self.hands.gazed, object);
        if before != object {
            let whole = self.shared_whole(before, object);
            self.announce_move(program, [EventId::GAZE_END, EventId::GAZE], [Some(before), Some(object)], whole);
        }
    }
}
