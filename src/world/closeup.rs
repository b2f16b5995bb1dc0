//! Close-ups: the camera's flights to an object, and where it returns to.

use ecow::EcoString;
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::World;
use crate::geometry::{Aabb, Viewpoint, angle};
use crate::input::Tracked;
use crate::program::{BodyId, FieldId, ObjectId, Value};

/// In seconds: how long the view takes to clear after a close-up was undone at once.
const CLEARING: f64 = 0.3;
/// The `fill` at which a player who stands is within reach of the target.
const USUAL_FILL: f64 = 0.8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CloseUps {
    /// The earliest first.
    open: Vec<CloseUp>,
    /// What the framing camera shows in place of the whole scene.
    pub(super) focus: Option<Aabb>,
    /// The view that leaving a state has just undone. A close-up in the same tick flies on from there.
    #[serde(skip)]
    undone: Option<Shot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct CloseUp {
    /// It is undone when this object leaves this body. The body's key outlasts a reload.
    owner: (ObjectId, EcoString),
    home: Shot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shot {
    /// With its own `position` and `rotation`.
    Camera(ObjectId, [DVec3; 2]),
    /// What the framing camera frames, and how far it is zoomed out.
    Framed(Aabb, f64),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flight {
    from: Shot,
    goal: Goal,
    pub elapsed: f64,
    pub seconds: f64,
    has_jumped: bool,
}

/// What a close-up shows, and how.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Framing {
    pub target: ObjectId,
    /// From the target to the eye. With none, the eye stays on its side.
    pub side: Option<DVec3>,
    /// How much of the picture's width or height the target takes.
    pub fill: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Goal {
    /// Seen along this direction, and filling so much.
    Target(ObjectId, DVec3, f64),
    Home(CloseUp),
}

impl CloseUps {
    pub fn keys(&mut self) -> impl Iterator<Item = &mut EcoString> {
        self.open.iter_mut().map(|open| &mut open.owner.1)
    }
}

impl Flight {
    pub fn key(&mut self) -> Option<&mut EcoString> {
        if let Goal::Home(open) = &mut self.goal { Some(&mut open.owner.1) } else { None }
    }

    /// What it moves. The scene stands for the framing camera.
    pub fn camera(&self) -> ObjectId {
        self.from.camera()
    }
}

impl Shot {
    fn camera(self) -> ObjectId {
        if let Shot::Camera(camera, _) = self { camera } else { ObjectId::SCENE }
    }

    fn towards(self, end: Shot, fraction: f64) -> Shot {
        match (self, end) {
            _ if fraction >= 1.0 => end,
            (Shot::Camera(camera, [position, rotation]), Shot::Camera(_, [end_position, end_rotation])) => {
                let turn = angle::shortest(end_rotation - rotation);
                Shot::Camera(camera, [position.lerp(end_position, fraction), rotation + turn * fraction])
            }
            (Shot::Framed(bounds, zoom), Shot::Framed(end, end_zoom)) if !(bounds.is_empty() || end.is_empty()) => {
                let (min, max) = (bounds.min.lerp(end.min, fraction), bounds.max.lerp(end.max, fraction));
                Shot::Framed(Aabb { min, max }, zoom + (end_zoom - zoom) * fraction)
            }
            _ => end,
        }
    }
}

impl World {
    /// A second close-up by the same state keeps the first one's home.
    pub fn close_up(&mut self, caller: (ObjectId, BodyId), framing: Framing, seconds: f64) -> Flight {
        let Framing { target, side, fill } = framing;
        let rig = self.own_rig().filter(|_| self.is_first_person());
        let (owner, home) = (self.owner(caller), self.shot(rig.or(self.camera()).unwrap_or(ObjectId::SCENE)));
        let close_ups = &mut self.view.close_ups;
        if !close_ups.open.iter().any(|open| open.owner == owner && open.home.camera() == home.camera()) {
            close_ups.open.push(CloseUp { owner, home });
        }
        let (eye, from) = (self.viewpoint(), self.view.close_ups.undone.take());
        let direction = -side.unwrap_or(eye.position - self.subject(target).center());
        let direction = direction.normalize_or(eye.rotation * DVec3::NEG_Z);
        let from = from.filter(|from| from.camera() == home.camera()).unwrap_or(home);
        self.take_shot(from);
        Flight { from, goal: Goal::Target(target, direction, fill), elapsed: 0.0, seconds, has_jumped: false }
    }

    /// Ends the caller's own close-up, or else the latest. Gives nothing if there is none.
    pub fn pull_back(&mut self, caller: (ObjectId, BodyId), seconds: f64) -> Option<Flight> {
        let owner = self.owner(caller);
        self.undo_close_ups(|world, open| !world.exists(open.home.camera()));
        let likeness = |open: &&mut CloseUp| (open.owner == owner, open.owner.0 == owner.0);
        let open = self.view.close_ups.open.iter_mut().max_by_key(likeness)?;
        open.owner = owner;
        let open = open.clone();
        Some(Flight {
            from: self.shot(open.home.camera()),
            goal: Goal::Home(open),
            elapsed: 0.0,
            seconds,
            has_jumped: false,
        })
    }

    /// Puts the camera some part of the way along a flight. False if there is nowhere left to fly to.
    pub fn fly(&mut self, flight: &mut Flight, fraction: f64) -> bool {
        let end = match flight.goal {
            _ if !self.exists(flight.camera()) => return false,
            Goal::Target(target, direction, fill) if self.exists(target) => {
                self.close_shot(flight.camera(), target, direction, fill)
            }
            Goal::Home(ref open)
                if self.view.close_ups.open.contains(open) && open.home.camera() == flight.camera() =>
            {
                open.home
            }
            _ => return false,
        };
        if !self.is_first_person() {
            self.take_shot(flight.from.towards(end, fraction));
        } else {
            // Moving a player who stands still makes them ill, so the view goes dark and jumps.
            self.view.fade = (3.0 - (6.0 * fraction - 3.0).abs()).clamp(0.0, 1.0);
            if fraction >= 0.5 && !std::mem::replace(&mut flight.has_jumped, true) {
                self.take_shot(end);
            }
        }
        if let (Goal::Home(open), 1.0..) = (&flight.goal, fraction) {
            self.undo_close_ups(|_, other| other == open);
            (self.view.close_ups.undone, self.view.fade) = (None, 0.0);
        }
        true
    }

    /// Begins a tick of this many real seconds.
    #[inline]
    pub fn age_close_ups(&mut self, seconds: f64) {
        self.view.close_ups.undone = None;
        self.view.fade = (self.view.fade - seconds / CLEARING).max(0.0);
    }

    /// Undoes at once the close-ups of a body that is being left.
    #[inline]
    pub fn leave_close_ups(&mut self, object: ObjectId, body: BodyId) {
        if !self.view.close_ups.open.is_empty() {
            let owner = self.owner((object, body));
            self.undo_close_ups(|_, open| open.owner == owner);
        }
    }

    /// The same after a reload, for the bodies that are no longer active.
    pub fn keep_close_ups(&mut self, is_active: impl Fn(&World, ObjectId, &str) -> bool) {
        self.undo_close_ups(|world, CloseUp { owner, .. }| !is_active(world, owner.0, &owner.1));
    }

    /// One that a later close-up has taken over from hands its home on to that.
    fn undo_close_ups(&mut self, is_over: impl Fn(&World, &CloseUp) -> bool) {
        while let Some(index) = self.view.close_ups.open.iter().position(|open| is_over(self, open)) {
            let home = self.view.close_ups.open.remove(index).home;
            let has_camera = self.exists(home.camera());
            match self.view.close_ups.open[index..].iter_mut().find(|later| later.home.camera() == home.camera()) {
                Some(later) => later.home = home,
                None if has_camera => {
                    self.view.close_ups.undone = Some(self.shot(home.camera()));
                    self.take_shot(home);
                    self.view.fade = f64::from(self.is_first_person());
                }
                None => {}
            }
        }
        let close_ups = &mut self.view.close_ups;
        close_ups.focus.take_if(|_| close_ups.open.iter().all(|open| open.home.camera() != ObjectId::SCENE));
    }

    fn owner(&self, (object, body): (ObjectId, BodyId)) -> (ObjectId, EcoString) {
        (object, self.program.bodies[body].key.clone())
    }

    fn shot(&self, camera: ObjectId) -> Shot {
        match camera {
            ObjectId::SCENE => {
                Shot::Framed(self.view.close_ups.focus.unwrap_or(self.view.framed), self.view.orbit.distance)
            }
            _ => Shot::Camera(camera, [FieldId::POSITION, FieldId::ROTATION].map(|field| self.vec3(camera, field))),
        }
    }

    fn take_shot(&mut self, shot: Shot) {
        match shot {
            Shot::Camera(camera, [position, rotation]) if position.is_finite() && rotation.is_finite() => {
                self.set(camera, FieldId::POSITION, Value::Vec3(position));
                self.set(camera, FieldId::ROTATION, Value::Vec3(rotation));
            }
            Shot::Camera(..) => {}
            Shot::Framed(bounds, zoom) => (self.view.close_ups.focus, self.view.orbit.distance) = (Some(bounds), zoom),
        }
    }

    fn close_shot(&self, camera: ObjectId, target: ObjectId, direction: DVec3, fill: f64) -> Shot {
        let bounds = self.subject(target);
        if camera == ObjectId::SCENE {
            return Shot::Framed(bounds, USUAL_FILL / fill);
        }
        if let Some(head) = self.tracked(Tracked::Head).filter(|_| self.own_rig() == Some(camera)) {
            return self.standing_shot(camera, head, bounds, direction, fill);
        }
        let (rotation, parent) = (angle::facing(direction), self.object(camera).parent);
        let eye = Viewpoint { fov: self.fov(camera), ..self.viewpoint() };
        let (to_view, spread) = (angle::matrix(rotation).transpose(), eye.spread(self.view.aspect()) * fill);
        let needed = |corner: DVec3| {
            let seen = to_view * (corner - bounds.center());
            seen.z + (DVec2::new(seen.x, seen.y).abs() / spread).max_element().max(0.02)
        };
        let distance = bounds.corners().into_iter().map(needed).fold(0.0, f64::max);
        let position = self.transform(parent).inverse().transform_point3(bounds.center() - direction * distance);
        Shot::Camera(camera, [position, self.rotation_under(parent, rotation)])
    }

    /// Brings the player face to face with something. The floor stays level, and where it is unless that is out of sight.
    fn standing_shot(&self, rig: ObjectId, head: ObjectId, bounds: Aabb, direction: DVec3, fill: f64) -> Shot {
        let level = |direction: DVec3| direction.with_y(0.0).normalize_or(DVec3::NEG_Z);
        let (ahead, half) = (level(direction), bounds.size() / 2.0);
        let turn = angle::facing(ahead).y - angle::facing(level(self.ray_from(head).direction)).y;
        let (floor, parent) = (self.world_position(rig), self.object(rig).parent);
        let to_head = angle::matrix(DVec3::Y * turn) * (self.world_position(head) - floor);
        let distance = half.dot(ahead.abs()) + (half.max_element() * 1.5 * (USUAL_FILL / fill)).max(0.45);
        let eye = bounds.center() - ahead * distance;
        let is_in_sight = bounds.max.y > floor.y - 0.5 && bounds.min.y < floor.y + 3.0;
        let position = (eye - to_head).with_y(if is_in_sight { floor.y } else { eye.y - to_head.y });
        let rotation = self.rotation_under(parent, self.world_rotation(rig) + DVec3::Y * turn);
        Shot::Camera(rig, [self.transform(parent).inverse().transform_point3(position), rotation])
    }

    /// What has nothing to see counts as a box of one metre.
    fn subject(&self, target: ObjectId) -> Aabb {
        let (bounds, position) = (self.bounds(target), self.world_position(target));
        if bounds.size() == DVec3::ZERO { Aabb { min: position - 0.5, max: position + 0.5 } } else { bounds }
    }
}
