//! A flat thing that holds cards: the screen, or a panel. Where a panel is, and how finely it is painted.

use egui::epaint::Fonts;
use egui::{Pos2, pos2};
use glam::{DAffine3, DMat3, DQuat, DVec2, DVec3};

use super::Sight;
use super::paint::Marks;
use super::plan::{METRES_A_POINT, Plan};
use super::trail::Trail;
use crate::geometry::Ray;
use crate::input::WidgetId;
use crate::world::widget::{Group, Panel, Place, Widget};

/// The most pixels that a panel's texture has across or down.
const LONGEST_SIDE: f32 = 4096.0;

#[derive(Default)]
pub struct Board {
    /// A panel has its group's.
    pub id: WidgetId,
    pub plan: Plan,
    pub marks: Marks,
    /// From a unit square to the world. Missing for the screen, unless that floats.
    pub placement: Option<DAffine3>,
    /// The frame in which its plan or its marks last changed.
    pub changed: u64,
    pub is_in_view: bool,
    /// What a panel's plan was made of.
    widgets: Vec<Widget>,
    asked_size: Option<DVec2>,
    metres: DVec2,
    trail: Trail,
}

impl Board {
    pub fn new(id: WidgetId) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.plan.cards.is_empty()
    }

    pub fn has_controls(&self) -> bool {
        self.plan.cards.iter().any(|card| card.controls().next().is_some())
    }

    pub fn is_stale(&self, group: &Group, panel: &Panel, sight: &Sight) -> bool {
        self.is_blank()
            || (self.asked_size, self.plan.pixels_per_point) != (panel.size, self.fineness(panel, sight))
            || self.widgets != group.widgets
    }

    pub fn lay_out(&mut self, fonts: &mut Fonts, group: &Group, sight: &Sight) {
        let Place::World(panel) = &group.place else { return };
        // How fine it should be depends on its size, and that on the plan.
        let mut fineness = if self.is_blank() { 1.0 } else { self.fineness(panel, sight) };
        for _ in 0..2 {
            (self.plan, self.metres) = Plan::panel(fonts, group, panel.size.map(DVec2::abs), fineness);
            if std::mem::replace(&mut fineness, self.fineness(panel, sight)) == fineness {
                break;
            }
        }
        (self.widgets, self.asked_size) = (group.widgets.clone(), panel.size);
    }

    /// Pixels a point: the least power of two that the view can't outdo, kept until it is far too many.
    fn fineness(&self, panel: &Panel, sight: &Sight) -> f32 {
        let metres = self.metres * panel.scale;
        let distance = (panel.position.distance(sight.viewpoint.position) - metres.length() / 4.0).max(0.1);
        let pixels_a_metre = f64::from(sight.size.1) / 2.0 / sight.viewpoint.spread(1.0).y / distance;
        let seen = (pixels_a_metre * metres.x) as f32 / self.plan.size.x;
        let now = self.plan.pixels_per_point;
        let wanted = if (seen..seen * 2.6).contains(&now) { now } else { seen.log2().ceil().exp2() };
        wanted.min((LONGEST_SIDE / self.plan.size.max_elem()).log2().floor().exp2()).clamp(1.0, 8.0)
    }

    /// Puts a panel where its object is drawn, between the last two ticks.
    pub fn follow(&mut self, panel: Panel, tick: u64, sight: &Sight) {
        let now = DAffine3::from_rotation_translation(panel.rotation, panel.position);
        let (_, rotation, position) = self.trail.follow(now, tick, sight.blend).to_scale_rotation_translation();
        let rotation = if panel.faces_viewer { facing(sight) } else { rotation };
        let metres = self.metres * panel.scale;
        let lift = rotation * DVec3::Y * if panel.stands { metres.y / 2.0 } else { 0.0 };
        let position = position + lift;
        self.placement = Some(DAffine3::from_scale_rotation_translation(metres.extend(1.0), rotation, position));
    }

    /// Where a ray meets its plane from the front, on the board or beside it, and after what distance.
    pub fn meet(&self, ray: Ray) -> Option<(Pos2, f64)> {
        let inverse = self.placement?.inverse();
        let (origin, direction) = (inverse.transform_point3(ray.origin), inverse.transform_vector3(ray.direction));
        let distance = (origin.z > 0.0 && direction.z < 0.0).then(|| -origin.z / direction.z)?;
        let local = (origin + direction * distance).as_vec3();
        let at = pos2((local.x + 0.5) * self.plan.size.x, (0.5 - local.y) * self.plan.size.y);
        at.is_finite().then_some((at, distance))
    }

    pub fn to_world(&self, at: Pos2) -> Option<DVec3> {
        let part = at.to_vec2() / self.plan.size;
        Some(self.placement?.transform_point3(DVec3::new(f64::from(part.x) - 0.5, 0.5 - f64::from(part.y), 0.0)))
    }

    /// False only if none of a panel is in view, or it would be smaller than a pixel or two.
    pub fn may_be_seen(panel: &Panel, sight: &Sight) -> bool {
        let size = panel.size.map_or(DVec2::splat(700.0 * METRES_A_POINT), DVec2::abs) * panel.scale;
        let (spread, radius) = (sight.spread(), size.length() * if panel.stands { 1.0 } else { 0.5 });
        let local = sight.viewpoint.rotation.inverse() * (panel.position - sight.viewpoint.position);
        let beyond = (local.truncate().abs() + spread * local.z) / (spread * spread + 1.0).map(f64::sqrt);
        size.min_element() > 1e-4
            && beyond.max_element() < radius
            && size.length() * f64::from(sight.size.1) > 4.0 * spread.y * local.length()
    }
}

/// Square on to the view, but level however the head is tilted.
fn facing(sight: &Sight) -> DQuat {
    let back = sight.viewpoint.rotation * DVec3::Z;
    let right = DVec3::Y.cross(back);
    if right.length() < 0.01 {
        return sight.viewpoint.rotation;
    }
    DQuat::from_mat3(&DMat3::from_cols(right.normalize(), back.cross(right.normalize()), back))
}
