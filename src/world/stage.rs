//! What there is to see, as plain data for the renderer. It follows a world, and notes what has changed.

use std::sync::Arc;

use glam::{DAffine3, DMat3, DVec3};

use super::{Bits, World};
use crate::geometry::{Aabb, Image, Level, Model, Orbit, Pose, Viewpoint};
use crate::program::{FieldId, ObjectId, PartId, schema};

/// What goes faster than this, in metres a second, has jumped, and isn't drawn on its way.
const FASTEST: f64 = 150.0;
/// What `highlighted` adds to a glow. It is bluish so that it shows on white too.
const HIGHLIGHT: [f32; 4] = [0.3, 0.42, 0.56, 1.0];

/// Colours are sRGB with alpha, from 0 to 1. Places and directions are in world space. A `blend` runs from 0 for the
/// tick before the last to 1 for the last.
#[derive(Clone, Debug)]
pub struct Stage {
    pub viewpoint: Viewpoint,
    pub sky: [f32; 4],
    /// Scales the light that comes from the sky. Usually 1.
    pub ambient: f32,
    /// 0 for clear air.
    pub fog: f32,
    /// From 0 for a clear view to 1 for a black one.
    pub fade: f32,
    /// With none, the stage gets daylight.
    pub lights: Vec<Light>,
    /// The visible objects that have a shape, by slot.
    pub items: Vec<Option<Item>>,
    /// The slots of the items that have come, gone or changed. Whoever draws the stage empties it afterwards.
    pub changed: Bits,
    /// The slots of the items that moved in the last tick.
    pub moving: Bits,
    pub(super) earlier: Earlier,
}

/// What the tick before the last showed.
#[derive(Clone, Debug, Default)]
pub(super) struct Earlier {
    camera: Option<ObjectId>,
    viewpoint: Option<Viewpoint>,
    lights: Vec<Light>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub object: ObjectId,
    pub model: Arc<Model>,
    /// Which of the model's levels to draw.
    pub level: Level,
    /// The object's `detail`. It differs from `level` where the levels are made by hand.
    pub detail: Level,
    /// From the model's own space to the world's. It may mirror or flatten.
    pub transform: DAffine3,
    /// The same in the tick before, if that differs.
    pub earlier: Option<Box<DAffine3>>,
    /// Nothing while the model is at rest.
    pub pose: Option<Arc<Pose>>,
    /// The same in the tick before, if that differs and a clip was playing.
    pub earlier_pose: Option<Arc<Pose>>,
    pub material: Material,
}

/// What an object makes of its model's surfaces.
#[derive(Clone, Debug)]
pub struct Material {
    /// Multiplies their colour. Its alpha includes the object's `opacity`.
    pub color: [f32; 4],
    /// Black for none.
    pub glow: [f32; 4],
    /// See [`crate::geometry::Shape::rounding`].
    pub rounding: f32,
    // Each of these takes the place of theirs.
    pub metal: Option<f32>,
    pub rough: Option<f32>,
    pub texture: Option<Arc<Image>>,
}

/// A brightness of 1 is the usual strength of each kind.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub object: ObjectId,
    pub kind: LightKind,
    pub position: DVec3,
    pub direction: DVec3,
    pub color: [f32; 4],
    pub brightness: f32,
    pub range: f32,
    pub shadows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightKind {
    Sun,
    Lamp,
    /// With the cone's full width in degrees.
    Spot(f32),
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            viewpoint: Orbit::framing(Aabb::EMPTY).viewpoint(1.0),
            sky: [0.0, 0.0, 0.0, 1.0],
            ambient: 1.0,
            fog: 0.0,
            fade: 0.0,
            lights: Vec::new(),
            items: Vec::new(),
            changed: Bits::default(),
            moving: Bits::default(),
            earlier: Earlier::default(),
        }
    }
}

impl Stage {
    /// Takes in what has changed in a world since the last call: after each tick, and after a reload or a restart.
    pub fn follow(&mut self, world: &mut World) {
        world.update_gauges();
        let mut stale = std::mem::take(&mut world.survey.for_stage);
        let is_new = !std::mem::replace(&mut world.is_staged, true);
        if is_new {
            stale = (0..self.items.len().max(world.tenants.len())).collect();
        }
        stale.include(&std::mem::take(&mut self.moving));
        let reach = if is_new { -1.0 } else { FASTEST / world.number(ObjectId::SCENE, FieldId::TICK_RATE).max(1.0) };

        self.items.resize(self.items.len().max(world.tenants.len()), None);
        let chooser = world.level_chooser();
        for slot in stale.iter() {
            let (old, mut new) = (self.items[slot].take(), world.item(slot, &chooser));
            if let (Some(old), Some(new)) = (&old, &mut new)
                && (old.object == new.object && Arc::ptr_eq(&old.model, &new.model) && old.transform != new.transform)
                && old.transform.translation.distance(new.transform.translation) < reach
            {
                new.earlier = Some(Box::new(old.transform));
                self.moving.insert(slot);
            }
            if let (Some(old), Some(new)) = (&old, &mut new)
                && (old.object == new.object && Arc::ptr_eq(&old.model, &new.model) && !is_new)
                && (old.pose.is_some() && new.pose.is_some() && old.pose != new.pose)
            {
                new.earlier_pose.clone_from(&old.pose);
                self.moving.insert(slot);
            }
            if old.is_some() || new.is_some() {
                self.changed.insert(slot);
            }
            self.items[slot] = new;
        }

        let (viewpoint, camera) = (world.viewpoint(), world.camera());
        let is_cut = self.earlier.camera != camera || self.viewpoint.position.distance(viewpoint.position) >= reach;
        let lights = world.all(PartId::LIGHT).filter_map(|light| world.light(light)).collect();
        self.earlier = Earlier {
            camera,
            viewpoint: Some(std::mem::replace(&mut self.viewpoint, viewpoint)).filter(|_| !is_cut),
            lights: std::mem::replace(&mut self.lights, lights),
        };
        self.sky = world.color(ObjectId::SCENE, FieldId::SKY);
        self.ambient = world.number(ObjectId::SCENE, FieldId::AMBIENT) as f32;
        self.fog = world.number(ObjectId::SCENE, FieldId::FOG).max(0.0) as f32;
        self.fade = world.number(ObjectId::SCENE, FieldId::FADE).max(world.view.fade).min(1.0) as f32;
    }

    /// For a stage that is drawn only at the end: keeps the world choosing levels, and takes in nothing else.
    pub fn wait_on(&mut self, world: &mut World) {
        if !world.is_staged {
            self.follow(world);
        }
    }

    pub fn viewpoint_at(&self, blend: f64) -> Viewpoint {
        let (now, Some(then)) = (self.viewpoint, self.earlier.viewpoint) else { return self.viewpoint };
        Viewpoint {
            position: then.position.lerp(now.position, blend),
            rotation: if then.rotation == now.rotation {
                now.rotation
            } else {
                then.rotation.slerp(now.rotation, blend)
            },
            fov: then.fov + (now.fov - then.fov) * blend,
        }
    }

    pub fn lights_at(&self, blend: f64) -> impl Iterator<Item = Light> + '_ {
        self.lights.iter().enumerate().map(move |(index, &now)| {
            let then = self.earlier.lights.get(index).filter(|then| then.object == now.object).unwrap_or(&now);
            let direction = then.direction.lerp(now.direction, blend).normalize_or(now.direction);
            Light { position: then.position.lerp(now.position, blend), direction, ..now }
        })
    }
}

impl Item {
    pub fn transform_at(&self, blend: f64) -> DAffine3 {
        let (now, Some(then)) = (self.transform, &self.earlier) else { return self.transform };
        // A straight line between two turns would shrink the object.
        let [x, y, z] = [0, 1, 2].map(|axis| {
            let (then, now) = (then.matrix3.col(axis), now.matrix3.col(axis));
            then.lerp(now, blend).normalize_or_zero() * (then.length() + (now.length() - then.length()) * blend)
        });
        DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), then.translation.lerp(now.translation, blend))
    }
}

impl World {
    /// Makes a stage that has followed another world take in all of this one.
    pub fn restage(&mut self) {
        self.is_staged = false;
    }

    fn item(&self, slot: usize, chooser: impl Fn(&World, ObjectId) -> Level) -> Option<Item> {
        let spot = self.survey.spots.get(slot).filter(|spot| spot.is_visible && !self.is_too_small(slot))?;
        let object = self.occupant(slot);
        let (shape, detail) = (self.shape(object)?, chooser(self, object));
        let (form, level) = shape.form(detail)?;
        let own = |object, property: FieldId| {
            let (number, usual) = (self.number(object, property), &schema::PROPERTIES[property.0 as usize].default);
            (number != usual.as_number()).then(|| number.clamp(0.0, 1.0) as f32)
        };
        // What is set on a whole takes the place of its parts' own, as on a model's.
        let changed = |property| {
            let of_whole = self.exists(spot.whole).then(|| own(spot.whole, property)).flatten();
            of_whole.filter(|_| self.whole_of(object) == spot.whole).or_else(|| own(object, property))
        };
        let mut color = self.color(object, FieldId::COLOR);
        color[3] *= changed(FieldId::OPACITY).unwrap_or(1.0);
        let (metal, rough) = (changed(FieldId::METAL), changed(FieldId::ROUGH));
        let mut glow = spot.glow;
        if spot.is_highlighted {
            glow = [0, 1, 2, 3].map(|part| (glow[part] * glow[3] + HIGHLIGHT[part]).min(1.0));
        }
        Some(Item {
            object,
            pose: self.pose_of(object, &form.model),
            model: form.model,
            level,
            detail,
            transform: spot.transform * form.placement,
            earlier: None,
            earlier_pose: None,
            material: Material {
                color,
                glow,
                rounding: shape.rounding(detail) as f32,
                metal,
                rough,
                texture: self.texture(object),
            },
        })
    }

    fn light(&self, object: ObjectId) -> Option<Light> {
        let spot = Some(&self.survey.spots[object.slot()]).filter(|spot| spot.is_visible)?;
        let number = |property| self.get(object, property).map(|value| value.as_number().max(0.0) as f32);
        let kind = match (self.row(object, PartId::SUN), self.row(object, PartId::SPOT)) {
            (Some(_), _) => LightKind::Sun,
            (_, Some(_)) => LightKind::Spot(number(FieldId::ANGLE)?),
            _ => LightKind::Lamp,
        };
        Some(Light {
            object,
            kind,
            position: spot.transform.translation,
            direction: -self.turn(object).z_axis,
            color: self.color(object, FieldId::COLOR),
            brightness: number(FieldId::BRIGHTNESS)?,
            range: number(FieldId::RANGE)?,
            shadows: self.get(object, FieldId::SHADOWS)?.as_bool(),
        })
    }
}
