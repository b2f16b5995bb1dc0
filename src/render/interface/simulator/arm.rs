//! How a simulated hand moves: it points at what the mouse is on, reaches for that, and carries it under the mouse.

use glam::{DAffine3, DMat3, DVec2, DVec3};

use super::super::Interface;
use super::super::pointers::Aim;
use crate::geometry::{Ray, Viewpoint, angle};
use crate::input::{Control, Hand, InputEvent};
use crate::program::ObjectId;
use crate::sim::Run;
use crate::world::{Hit, World};

/// Where the right hand waits, from the head: in the corner of the view.
const REST: DVec3 = DVec3::new(0.24, -0.17, -0.5);
/// A hand with nothing to point at is held up by this many degrees, so that its ray disturbs nothing.
const RAISED: f64 = 40.0;
/// In metres. What is further than the first is gripped from afar, by the ray.
const LONGEST: f64 = 8.0;
const SHORTEST: f64 = 0.3;
/// How far a notch of the wheel moves a hand, as a part of its distance.
const NOTCH: f64 = 0.06;
/// In seconds: how long reaching takes, how far a hand lags behind the mouse, and how far back a throw looks.
const REACHING: f64 = 0.15;
const LAG: f64 = 0.03;
const SWING: f64 = 0.05;
/// In metres a second. A mouse moves in steps, which mustn't toss what is being put down.
const SLOWEST_THROW: f64 = 0.5;
const FASTEST_THROW: f64 = 12.0;

pub struct Arm {
    hand: Hand,
    pub is_idle: bool,
    grasp: Grasp,
    /// In the head's space, so that it goes along with the view.
    place: DVec3,
    /// How far the wheel has stretched an open hand towards what it points at.
    stretch: f64,
    /// Pitch and roll, in degrees.
    twist: DVec2,
    /// What the mouse is on, with the spot in that object's own space.
    target: Option<(ObjectId, DVec3)>,
    /// These two are in the rig's space. The pose is the last that was sent.
    velocity: DVec3,
    pose: Option<[DVec3; 2]>,
}

#[derive(Clone, Copy)]
enum Grasp {
    Open,
    /// With the seconds to go. A key that has come up meanwhile still makes a whole grip.
    Reaching {
        left: f64,
        is_let_go: bool,
    },
    /// Under the mouse, this far into the view. A surface may be stopping it short of where it was wanted.
    Closed {
        wanted: f64,
        depth: f64,
    },
    /// Closed where it rests, on nothing within reach.
    Pointing,
}

/// What a hand goes by in one frame.
#[derive(Clone, Copy)]
pub struct Around<'a> {
    pub interface: &'a Interface,
    /// From the rig's space to the world's, and from the head's to the rig's.
    pub rig: DAffine3,
    pub head: DAffine3,
    pub eye: Viewpoint,
    /// The mouse's, if that works this hand.
    pub aim: Option<Aim>,
}

impl Arm {
    pub fn new(hand: Hand) -> Self {
        Self {
            hand,
            is_idle: true,
            grasp: Grasp::Open,
            place: rest(hand),
            stretch: 0.0,
            twist: DVec2::ZERO,
            target: None,
            velocity: DVec3::ZERO,
            pose: None,
        }
    }

    pub fn grip(&mut self, made: &mut Vec<InputEvent>) {
        match (self.grasp, self.target) {
            (Grasp::Open, Some(_)) => self.grasp = Grasp::Reaching { left: REACHING, is_let_go: false },
            (Grasp::Open, None) => self.close(Grasp::Pointing, made),
            (Grasp::Reaching { left, .. }, _) => self.grasp = Grasp::Reaching { left, is_let_go: false },
            _ => {}
        }
    }

    pub fn let_go(&mut self, made: &mut Vec<InputEvent>) {
        match &mut self.grasp {
            Grasp::Open => {}
            Grasp::Reaching { is_let_go, .. } => *is_let_go = true,
            _ => {
                self.squeeze("grip", false, made);
                (self.grasp, self.twist, self.stretch) = (Grasp::Open, DVec2::ZERO, 0.0);
            }
        }
    }

    pub fn squeeze(&self, button: &str, is_down: bool, made: &mut Vec<InputEvent>) {
        made.push(InputEvent::button(Control::named(self.hand.device(), button), is_down));
    }

    /// Away from the player, for notches above 0.
    pub fn reach(&mut self, notches: f64) {
        let factor = (notches.clamp(-50.0, 50.0) * NOTCH).exp();
        match &mut self.grasp {
            _ if notches == 0.0 => {}
            Grasp::Closed { wanted, depth } => {
                *depth = (*depth * factor).clamp(SHORTEST, depth.max(LONGEST));
                *wanted = *depth;
            }
            _ => self.stretch = ((self.stretch + 1.0) * factor - 1.0).clamp(0.0, LONGEST),
        }
    }

    pub fn twist(&mut self, degrees: DVec2) {
        self.twist += degrees;
    }

    pub fn follow(&mut self, around: Around, run: &mut Run, seconds: f64, made: &mut Vec<InputEvent>) {
        let to_world = around.rig * around.head;
        let (wanted, looks_at) = self.goal(around, &mut run.world);
        let share = match &mut self.grasp {
            Grasp::Reaching { left, .. } => (seconds / std::mem::replace(left, *left - seconds)).min(1.0),
            _ => 1.0 - (-seconds / LAG).exp(),
        };
        let wanted = wanted.map(|it| to_world.inverse().transform_point3(it)).filter(|it| it.is_finite());
        let wanted = wanted.unwrap_or(self.place);
        if self.place.distance(wanted) > 1e-4 {
            self.place = self.place.lerp(wanted, share);
        }

        let position = around.head.transform_point3(self.place);
        let ahead = angle::facing(-around.head.z_axis).with_x(0.0);
        let base = match (looks_at.map(|point| around.rig.inverse().transform_point3(point)), self.grasp) {
            (Some(point), _) if point.is_finite() => angle::facing(point - position),
            (_, Grasp::Open | Grasp::Pointing) => ahead.with_x(RAISED),
            // Level, so that a cup stays upright.
            _ => ahead,
        };
        // A ray stays on the mouse however the hand is twisted.
        let rotation = base + DVec3::new(if looks_at.is_some() { 0.0 } else { self.twist.x }, 0.0, self.twist.y);
        self.is_idle = looks_at.is_none();
        self.send([position, rotation], angle::matrix(ahead), seconds, made);

        if let Grasp::Reaching { left: ..=0.0, is_let_go } = self.grasp {
            let depth =
                -(around.eye.rotation.inverse() * (to_world.transform_point3(self.place) - around.eye.position)).z;
            self.close(Grasp::Closed { wanted: depth, depth }, made);
            if is_let_go {
                self.let_go(made);
            }
        }
    }

    /// The reach that came before is no part of a throw.
    fn close(&mut self, grasp: Grasp, made: &mut Vec<InputEvent>) {
        (self.grasp, self.velocity) = (grasp, DVec3::ZERO);
        made.extend(self.pose.map(|pose| self.posed(pose, DVec3::ZERO)));
        self.squeeze("grip", true, made);
    }

    /// In the world: where it is to go, unless it stays, and what it is to point at.
    fn goal(
        &mut self,
        Around { interface, rig, head, eye, aim }: Around,
        world: &mut World,
    ) -> (Option<DVec3>, Option<DVec3>) {
        let rest = (rig * head).transform_point3(rest(self.hand));
        match (&mut self.grasp, aim) {
            (Grasp::Reaching { .. }, _) => {
                let target = self.target.filter(|&(object, _)| world.is_alive(object));
                (target.map(|(object, spot)| world.transform(object).transform_point3(spot)), None)
            }
            (Grasp::Closed { wanted, depth }, Some(aim)) => {
                let slant = aim.ray.direction.dot(eye.rotation * DVec3::NEG_Z);
                *depth = wanted.min(room_for_load(world, aim) * slant);
                (Some(aim.ray.at(*depth / slant)), None)
            }
            (Grasp::Closed { .. }, None) => (None, None),
            (_, Some(aim)) if !interface.is_on_screen_control(aim) => {
                let on_card = interface.card_ahead(aim, world).map(|(distance, _)| aim.ray.at(distance));
                let hit = cast(world, aim.ray, aim.carrier).filter(|_| on_card.is_none());
                let point = on_card.or(hit.map(|hit| hit.point)).unwrap_or(aim.ray.at(100.0));
                let spot = |hit: Hit| (hit.object, world.transform(hit.object).inverse().transform_point3(hit.point));
                self.target = hit.filter(|hit| hit.point.distance(rest) < LONGEST).map(spot);
                // It may press a little way into what it points at, and keeps its heading as it does.
                let (way, distance) = (point - rest).normalize_and_length();
                self.stretch = self.stretch.min(distance + 0.02);
                (Some(rest + way * self.stretch), Some(point + way * if self.stretch > 0.0 { 0.3 } else { 0.0 }))
            }
            _ => {
                self.target = None;
                (Some(rest), None)
            }
        }
    }

    /// `level` is the way that the player faces.
    fn send(&mut self, pose: [DVec3; 2], level: DMat3, seconds: f64, made: &mut Vec<InputEvent>) {
        let [position, rotation] = self.pose.unwrap_or(pose);
        let was_swinging = self.velocity.length() >= SLOWEST_THROW;
        if seconds > 0.0 {
            self.velocity = self.velocity.lerp((pose[0] - position) / seconds, 1.0 - (-seconds / SWING).exp());
        }
        let has_moved = !position.abs_diff_eq(pose[0], 1e-6) || !rotation.abs_diff_eq(pose[1], 1e-4);
        if has_moved || was_swinging || self.pose.is_none() {
            let swing = if self.velocity.length() < SLOWEST_THROW { DVec3::ZERO } else { self.velocity };
            // A mouse has no way to swing forward, so a flick upward does.
            let onward = if matches!(self.grasp, Grasp::Closed { .. }) { swing.y.max(0.0) } else { 0.0 };
            made.push(self.posed(pose, (swing - level.z_axis * onward).clamp_length_max(FASTEST_THROW)));
            self.pose = Some(pose);
        }
    }

    fn posed(&self, [position, rotation]: [DVec3; 2], velocity: DVec3) -> InputEvent {
        let (position, rotation, velocity) = (position.into(), rotation.into(), Some(velocity.into()));
        InputEvent::Pose { part: self.hand.tracked(), position, rotation, velocity }
    }
}

fn rest(hand: Hand) -> DVec3 {
    REST.with_x(if hand == Hand::Left { -REST.x } else { REST.x })
}

fn cast(world: &mut World, ray: Ray, hand: ObjectId) -> Option<Hit> {
    world.raycast_among(ray, f64::INFINITY, |world, object| !world.is_within(object, hand))
}

/// How far along the mouse's ray a hand can go before what it carries stands on something, or meets a wall.
fn room_for_load(world: &mut World, Aim { ray, carrier, .. }: Aim) -> f64 {
    let load = world.children(carrier).map(|child| world.bounds(child)).filter(|bounds| !bounds.is_empty());
    let Some(bottom) = load.map(|bounds| bounds.min.y).reduce(f64::min) else { return f64::INFINITY };
    let Some(hit) = cast(world, ray, carrier) else { return f64::INFINITY };
    let height = if hit.normal.y > 0.7 { (world.world_position(carrier).y - bottom).max(0.0) } else { 0.0 };
    (hit.distance - height / -ray.direction.y.min(-1e-3)).max(SHORTEST)
}
