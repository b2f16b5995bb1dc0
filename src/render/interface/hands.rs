//! Each tracked hand's ray as a pointer for widgets, and where the hand is drawn.

use glam::{DAffine3, DVec2, DVec3};

use super::gear::{self, Controller};
use super::pointers::{Aim, Pointer};
use super::simulator::Simulator;
use super::trail::Trail;
use super::{Interface, Passed, Sight};
use crate::geometry::{Ray, angle};
use crate::input::{Control, Device, Hand, InputEvent, Tracked};
use crate::program::FieldId;
use crate::sim::Run;
use crate::world::World;

/// Those that show on a controller. The first works widgets.
const BUTTONS: [&str; 5] = ["trigger", "grip", "stick_click", "a", "b"];
/// A stick that is pushed less far than this is at rest.
const AT_REST: f64 = 0.25;
/// How many notches of a wheel a stick is worth in a second.
const NOTCHES: f64 = 12.0;
/// In degrees.
const ASIDE: f64 = 55.0;
/// A head that is nearer to the view than this, in metres, would only be in its way.
const OUT_OF_THE_WAY: f64 = 0.6;

#[derive(Default)]
pub struct Hands {
    /// By [`Hand`].
    each: [Tracking; 2],
    head: Trail,
    pub rig: Trail,
}

#[derive(Default)]
struct Tracking {
    /// The latest, in the rig's own space. The run may not have taken it yet.
    pose: Option<DAffine3>,
    trail: Trail,
    /// What the run was last told.
    is_covered: bool,
    /// By [`BUTTONS`].
    down: [bool; 5],
    stick: DVec2,
    /// Whether the interface has the stick, until that is at rest again.
    scrolls: bool,
}

pub fn hand_of(device: Device) -> Option<Hand> {
    Hand::BOTH.into_iter().find(|hand| hand.device() == device)
}

impl Interface {
    pub(super) fn take_pose(&mut self, part: Tracked, position: DVec3, rotation: DVec3, run: &mut Run) {
        let Some(hand) = Hand::BOTH.into_iter().find(|hand| hand.tracked() == part) else { return };
        let pose = DAffine3::from_mat3_translation(angle::matrix(rotation), position);
        if pose.is_finite() {
            self.hands.each[hand as usize].pose = Some(pose);
            self.aim_hand(hand, run);
        }
    }

    /// Says whether the interface takes it. A button and its amount are one control.
    pub(super) fn take_hand_control(&mut self, hand: Hand, control: Control, value: DVec2, run: &mut Run) -> bool {
        let name = control.name().trim_end_matches("_amount");
        let Some(button) = BUTTONS.iter().position(|&button| button == name) else {
            return name == "stick" && self.take_stick(hand, value);
        };
        let (down, pointer) = (&mut self.hands.each[hand as usize].down[button], Pointer::Hand(hand));
        let was_down = std::mem::replace(down, control.is_down_at(value, *down));
        match (button, was_down, *down) {
            (0, false, true) => {
                self.aim_hand(hand, run);
                self.press(pointer)
            }
            (0, true, false) => self.release(pointer),
            // A pull that the scene has stays the scene's, wherever the ray goes.
            _ => button == 0 && (self.is_down(pointer) || !was_down) && self.covers(pointer),
        }
    }

    fn take_stick(&mut self, hand: Hand, stick: DVec2) -> bool {
        let is_on_tall_card = self.can_scroll(Pointer::Hand(hand));
        let own = &mut self.hands.each[hand as usize];
        let was_at_rest = std::mem::replace(&mut own.stick, stick).length() < AT_REST;
        own.scrolls = stick.length() >= AT_REST && if was_at_rest { is_on_tall_card } else { own.scrolls };
        own.scrolls
    }

    /// The run lets go of its buttons by itself.
    pub(super) fn lose_hand(&mut self, hand: Hand) {
        let own = &mut self.hands.each[hand as usize];
        *own = Tracking { is_covered: own.is_covered, ..Tracking::default() };
        self.withdraw(Pointer::Hand(hand));
    }

    /// A hand that holds something has no ray, and its trigger is that thing's.
    fn aim_hand(&mut self, hand: Hand, run: &mut Run) {
        let pose = self.hands.each[hand as usize].pose.filter(|_| !run.is_holding(hand));
        let aim = |world: &World| {
            let ray = ray_along(world.transform(world.rig()?) * pose?)?;
            Some(Aim { ray, on_screen: None, carrier: world.tracked(hand.tracked())? })
        };
        match aim(&run.world) {
            Some(aim) => self.point(Pointer::Hand(hand), aim, &mut run.world),
            None => self.withdraw(Pointer::Hand(hand)),
        }
    }

    pub(super) fn follow_hands(&mut self, run: &mut Run, seconds: f64) {
        for hand in Hand::BOTH {
            self.aim_hand(hand, run);
            let Tracking { stick, scrolls, .. } = self.hands.each[hand as usize];
            if scrolls {
                self.turn_wheel(Pointer::Hand(hand), stick.y * NOTCHES * seconds);
            }
        }
    }

    pub(super) fn tell_of_hands(&mut self) {
        for hand in Hand::BOTH {
            let is_covered = self.covers(Pointer::Hand(hand));
            if std::mem::replace(&mut self.hands.each[hand as usize].is_covered, is_covered) != is_covered {
                self.outbox.push(Passed::Input(InputEvent::HandCovered(hand, is_covered)));
            }
        }
    }

    pub(super) fn show_hands(&mut self, run: &mut Run, rig: DAffine3, sight: &Sight) {
        let mut props = Vec::new();
        for hand in Hand::BOTH {
            let Some(object) = run.posed(hand.tracked()) else { continue };
            let (is_holding, world) = (run.is_holding(hand), &mut run.world);
            let own = &mut self.hands.each[hand as usize];
            let glided = own.trail.follow(world.transform(object), run.ticks, sight.blend);
            // A wearer feels any lag, but a hand mustn't run ahead of what it holds.
            let latest = own.pose.filter(|_| world.view.eyes.is_some() && !is_holding);
            let transform = latest.map_or(glided, |pose| rig * pose);
            if !world.holds_throughout(object, FieldId::VISIBLE) {
                continue;
            }
            if world.shape(object).is_none() {
                let Tracking { stick, down, .. } = self.hands.each[hand as usize];
                // Straight ahead of the view, it would hide a small thing that it holds.
                let is_aside = is_holding && self.simulator.as_ref().is_some_and(Simulator::is_on);
                let aside = if !is_aside {
                    0.0
                } else if hand == Hand::Left {
                    -ASIDE
                } else {
                    ASIDE
                };
                let transform = transform * DAffine3::from_rotation_y(aside.to_radians());
                gear::controller(&mut props, transform, Controller { hand, stick, down });
            }
            let is_idle = self.simulator.as_ref().is_some_and(|simulator| simulator.is_idle(hand));
            let Some(ray) = ray_along(transform).filter(|_| !is_holding && !is_idle) else { continue };
            let on_card = self.card_ahead(Aim { ray, on_screen: None, carrier: object }, world);
            let is_other = |world: &World, other| !world.is_within(other, object);
            let end = on_card.or_else(|| Some((world.raycast_among(ray, f64::INFINITY, is_other)?.distance, false)));
            gear::ray(&mut props, ray, end, sight.viewpoint.position, self.is_down(Pointer::Hand(hand)));
        }
        let has_player = Tracked::ALL.into_iter().any(|part| run.posed(part).is_some());
        if let Some(head) = run.world.tracked(Tracked::Head).filter(|_| has_player && !run.world.is_first_person()) {
            let transform = self.hands.head.follow(run.world.transform(head), run.ticks, sight.blend);
            let is_bare = run.world.shape(head).is_none() && run.world.holds_throughout(head, FieldId::VISIBLE);
            if is_bare && transform.translation.distance(sight.viewpoint.position) > OUT_OF_THE_WAY {
                gear::headset(&mut props, transform);
            }
        }
        self.props = props;
    }
}

fn ray_along(transform: DAffine3) -> Option<Ray> {
    Some(Ray { origin: transform.translation, direction: -transform.z_axis.try_normalize()? })
}
