//! A headset and two controllers, made of a mouse and keys, for a scene with a `Rig`.
//!
//! It makes only the events that a real headset would, so the interface, the run and a recording can't tell them apart.

mod arm;
pub mod hint;
mod keys;

use glam::{DAffine3, DVec2, DVec3};

use super::pointers::{Aim, Pointer};
use super::{Interface, Sight};
use crate::geometry::{Viewpoint, angle};
use crate::input::{Control, Hand, InputEvent, Signal, Tracked};
use crate::sim::{Cursor, Run};
use crate::world::World;
use arm::{Arm, Around};
use keys::{Held, Job};

/// In metres and degrees a second.
const WALK: f64 = 1.6;
const RISE: f64 = 0.8;
const TURN: f64 = 90.0;
/// Degrees for a drag of the window's height, and for a count of a locked mouse.
const DRAG: f64 = 110.0;
const COUNT: f64 = 0.12;
/// How many notches of the wheel a held key is worth in a second.
const NOTCHES: f64 = 10.0;
/// The eyes stay this far above the floor, in metres.
const LOWEST: f64 = 0.2;

pub struct Simulator {
    /// Whether the scene has a rig to work just now.
    is_on: bool,
    /// Its position and rotation in the rig's space. Until the player moves it, it is the scene's.
    head: Option<[DVec3; 2]>,
    /// Where the player found it.
    first_head: [DVec3; 2],
    is_head_new: bool,
    /// By [`Hand`].
    arms: [Arm; 2],
    active: Hand,
    held: Vec<Held>,
    pub hint: hint::Hint,
    made: Vec<InputEvent>,
}

impl Default for Simulator {
    fn default() -> Self {
        Self {
            is_on: false,
            head: None,
            first_head: [DVec3::ZERO; 2],
            is_head_new: false,
            arms: Hand::BOTH.map(Arm::new),
            active: Hand::Right,
            held: Vec::new(),
            hint: hint::Hint::default(),
            made: Vec::new(),
        }
    }
}

impl Interface {
    /// One in which the mouse and keys stand in for a headset, whenever the scene has a `Rig`.
    pub fn simulating() -> Self {
        Self { simulator: Some(Simulator::default()), ..Self::default() }
    }

    /// Says whether the simulator takes a device's event.
    pub(super) fn simulate(&mut self, event: InputEvent, run: &mut Run) -> bool {
        self.with_simulator(run, |simulator, interface, run| simulator.is_on && simulator.take(event, interface, run))
    }

    pub(super) fn follow_simulator(&mut self, run: &mut Run, seconds: f64) {
        self.with_simulator(run, |simulator, interface, run| simulator.follow(interface, run, seconds));
    }

    fn with_simulator<T: Default>(
        &mut self,
        run: &mut Run,
        work: impl FnOnce(&mut Simulator, &Self, &mut Run) -> T,
    ) -> T {
        let Some(mut simulator) = self.simulator.take() else { return T::default() };
        let outcome = work(&mut simulator, self, run);
        simulator.made.drain(..).for_each(|event| self.route(event, run));
        self.simulator = Some(simulator);
        outcome
    }
}

impl Simulator {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Whether a hand is only being carried about, so that its ray would mean nothing.
    pub fn is_idle(&self, hand: Hand) -> bool {
        self.is_on && self.arms[hand as usize].is_idle
    }

    /// The player goes back to the middle of the room, with empty hands.
    pub fn restart(&mut self) {
        self.release_all();
        self.arms.iter_mut().for_each(|arm| arm.let_go(&mut self.made));
        (self.arms, self.is_head_new) = (Hand::BOTH.map(Arm::new), true);
        self.head = self.head.map(|_| self.first_head);
    }

    fn follow(&mut self, interface: &Interface, run: &mut Run, seconds: f64) {
        let is_on = run.world.own_rig().is_some() && run.world.view.eyes.is_none();
        if std::mem::replace(&mut self.is_on, is_on) && !is_on {
            *self = Self::default();
            self.made.extend(Hand::BOTH.map(InputEvent::HandLost));
        }
        if !is_on {
            return;
        }
        let (walk, rise) = (self.way(Job::Walk).normalize_or_zero() * WALK, self.way(Job::Rise).y * RISE);
        let step = DVec3::new(walk.x, rise, -walk.y) * seconds;
        self.move_head(&run.world, step, self.way(Job::Turn) * TURN * seconds);

        let reach = self.way(Job::Reach).y * NOTCHES * seconds;
        let twist = DVec2::new(self.way(Job::Tilt).y, self.way(Job::Twist).y) * TURN * seconds;
        self.arms[self.active as usize].reach(reach);
        self.arms[self.active as usize].twist(twist);
        self.move_arms(interface, run, seconds);
        self.hint.follow(run, self.active, seconds);
    }

    fn take(&mut self, event: InputEvent, interface: &Interface, run: &mut Run) -> bool {
        let InputEvent::Set { control, value } = event else {
            if event == InputEvent::FocusLost {
                self.release_all();
            }
            return false;
        };
        let (value, held) = (DVec2::from(value), self.held.iter().position(|held| held.control == control));
        let is_locked = run.cursor() == Cursor::Locked;
        match control {
            _ if !value.is_finite() => false,
            Control::MOUSE_POSITION if !is_locked && self.held.iter().any(|held| held.job == Job::Look) => {
                let drag = value - interface.mouse().unwrap_or(value);
                let aspect = interface.sight.map_or(1.0, |sight| sight.aspect());
                self.move_head(&run.world, DVec3::ZERO, drag * DVec2::new(aspect, -1.0) * DRAG);
                false
            }
            Control::MOUSE_MOTION if is_locked && self.hint.is_motion_free => {
                self.move_head(&run.world, DVec3::ZERO, value * COUNT);
                false
            }
            Control::MOUSE_WHEEL if !interface.can_scroll(Pointer::Mouse) && !run.uses(control) => {
                self.arms[self.active as usize].reach(value.y);
                true
            }
            _ if control.signal() != Signal::Button => false,
            _ if value.x < 0.5 => held.map(|index| self.release(index)).is_some(),
            _ if held.is_some() => true,
            _ => {
                let held = Held::of(control).filter(|_| !interface.claims(control) && !run.uses(control));
                held.map(|held| self.press(held, interface, run)).is_some()
            }
        }
    }

    fn press(&mut self, held: Held, interface: &Interface, run: &mut Run) {
        // The mouse may have moved since the last frame.
        self.move_arms(interface, run, 0.0);
        self.held.push(held);
        let arm = &mut self.arms[self.active as usize];
        match held.job {
            Job::Grip => arm.grip(&mut self.made),
            Job::Trigger => arm.squeeze("trigger", true, &mut self.made),
            Job::Hint => self.hint.cycle(),
            Job::Swap => {
                // What the hand holds stays in it, so that the other can work on that or take it over.
                if run.is_holding(self.active) {
                    self.held.retain(|held| held.job != Job::Grip);
                }
                while let Some(index) = self.held.iter().position(|held| held.job.is_the_hands()) {
                    self.release(index);
                }
                self.active = if self.active == Hand::Left { Hand::Right } else { Hand::Left };
            }
            _ => self.tell(held, true),
        }
    }

    fn release(&mut self, index: usize) {
        let (held, arm) = (self.held.remove(index), &mut self.arms[self.active as usize]);
        match held.job {
            Job::Grip => arm.let_go(&mut self.made),
            Job::Trigger => arm.squeeze("trigger", false, &mut self.made),
            _ => self.tell(held, false),
        }
    }

    fn release_all(&mut self) {
        (0..self.held.len()).rev().for_each(|index| self.release(index));
    }

    /// Of the stick, or of one of the small buttons.
    fn tell(&mut self, held: Held, is_down: bool) {
        let control = |name| Control::named(self.active.device(), name);
        self.made.push(match held.job {
            Job::Stick => InputEvent::vec2(control("stick"), self.way(Job::Stick).normalize_or_zero()),
            Job::Buttons => InputEvent::button(control(["a", "b", "menu", "stick_click"][held.place]), is_down),
            _ => return,
        });
    }

    /// Where the held keys of a job push, with +Y for up or on.
    fn way(&self, job: Job) -> DVec2 {
        let ways = self.held.iter().filter(|held| held.job == job).map(|held| held.way);
        ways.sum::<DVec2>().clamp(DVec2::NEG_ONE, DVec2::ONE)
    }

    /// `step` is as the head is turned, but level. `turn` is to the right and up.
    fn move_head(&mut self, world: &World, step: DVec3, turn: DVec2) {
        if step == DVec3::ZERO && turn == DVec2::ZERO {
            return;
        }
        if self.head.is_none() {
            self.first_head = resting_head(world);
        }
        let [position, rotation] = self.head.get_or_insert(self.first_head);
        *rotation = DVec3::new((rotation.x + turn.y).clamp(-85.0, 85.0), (rotation.y - turn.x) % 360.0, 0.0);
        *position += angle::matrix(DVec3::Y * rotation.y) * step;
        (position.y, self.is_head_new) = (position.y.max(LOWEST), true);
    }

    fn move_arms(&mut self, interface: &Interface, run: &mut Run, seconds: f64) {
        let Some((sight, rig)) = interface.sight.zip(run.world.rig()) else { return };
        let [position, rotation] = self.head.unwrap_or_else(|| resting_head(&run.world));
        if std::mem::take(&mut self.is_head_new) && self.head.is_some() {
            let (position, rotation) = (position.into(), rotation.into());
            self.made.push(InputEvent::Pose { part: Tracked::Head, position, rotation, velocity: None });
        }
        let (rig, head) =
            (run.world.transform(rig), DAffine3::from_mat3_translation(angle::matrix(rotation), position));
        let eye = eye(&run.world, rig * head, &sight);
        let spot = if run.cursor() == Cursor::Locked { Some(DVec2::splat(0.5)) } else { interface.mouse() };
        for (hand, arm) in Hand::BOTH.into_iter().zip(&mut self.arms) {
            let carrier = run.world.tracked(hand.tracked()).unwrap_or_default();
            let aim = |spot| Aim { ray: eye.ray(spot, sight.aspect()), on_screen: Some(spot), carrier };
            let aim = spot.filter(|_| hand == self.active).map(aim);
            arm.follow(Around { interface, rig, head, eye, aim }, run, seconds, &mut self.made);
        }
    }
}

fn resting_head(world: &World) -> [DVec3; 2] {
    let head = world.tracked(Tracked::Head).map_or(DAffine3::IDENTITY, |head| world.local_transform(head));
    [head.translation, angle::facing(-head.z_axis)]
}

/// The view as it will be once the run has the head's pose, so that a hand doesn't trail behind a walk.
fn eye(world: &World, head: DAffine3, sight: &Sight) -> Viewpoint {
    if !world.is_first_person() {
        return world.viewpoint();
    }
    let (_, rotation, position) = head.to_scale_rotation_translation();
    Viewpoint { position, rotation, fov: sight.viewpoint.fov }
}
