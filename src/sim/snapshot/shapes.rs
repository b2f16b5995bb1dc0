//! Shapes that outlast their program.

use ecow::EcoString;
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use triomphe::Arc;

use crate::geometry::import::Request;
use crate::geometry::{Origin, Shape};
use crate::program::Assets;

/// A shape as the call that made it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::sim) enum Described {
    Box(DVec3),
    RoundedBox(DVec3, f64),
    Sphere(f64),
    Cylinder(f64, f64),
    Cone(f64, f64),
    Capsule(f64, f64),
    Torus(f64, f64),
    Plane(DVec2),
    Lathe(Vec<DVec2>),
    Extrude(Vec<DVec2>, f64),
    Model { file: EcoString, turn: f64, size: Option<f64> },
    Lod(Box<[Option<Described>; 3]>),
}

impl Described {
    pub fn new(shape: &Shape) -> Self {
        match *shape {
            Shape::Box { size } => Self::Box(size),
            Shape::Rounded { size, radius } => Self::RoundedBox(size, radius),
            Shape::Sphere { radius } => Self::Sphere(radius),
            Shape::Cylinder { radius, height } => Self::Cylinder(radius, height),
            Shape::Cone { radius, height } => Self::Cone(radius, height),
            Shape::Capsule { radius, height } => Self::Capsule(radius, height),
            Shape::Torus { radius, thickness } => Self::Torus(radius, thickness),
            Shape::Plane { size } => Self::Plane(size),
            Shape::Levels(ref levels) => Self::Lod(Box::new(levels.each_ref().map(|it| it.as_deref().map(Self::new)))),
            Shape::Model(ref form) => match form.origin.as_deref().expect("a scene's model has an origin") {
                &Origin::File(Request { ref name, turn, size }) => Self::Model { file: name.clone(), turn, size },
                Origin::Outline(outline, None) => Self::Lathe(outline.clone()),
                Origin::Outline(outline, Some(depth)) => Self::Extrude(outline.clone(), *depth),
            },
        }
    }

    /// Nothing, if the scene no longer names one of its models.
    pub fn make(&self, assets: &Assets) -> Option<Arc<Shape>> {
        Some(Arc::new(match *self {
            Self::Box(size) => Shape::Box { size },
            Self::RoundedBox(size, radius) => Shape::Rounded { size, radius },
            Self::Sphere(radius) => Shape::Sphere { radius },
            Self::Cylinder(radius, height) => Shape::Cylinder { radius, height },
            Self::Cone(radius, height) => Shape::Cone { radius, height },
            Self::Capsule(radius, height) => Shape::Capsule { radius, height },
            Self::Torus(radius, thickness) => Shape::Torus { radius, thickness },
            Self::Plane(size) => Shape::Plane { size },
            Self::Lathe(ref outline) => Shape::lathe(outline).ok()?,
            Self::Extrude(ref outline, depth) => Shape::extrusion(outline, depth).ok()?,
            Self::Model { ref file, turn, size } => {
                Shape::Model(Request { name: file.clone(), turn, size }.form(assets.model(file).ok()?))
            }
            Self::Lod(ref levels) => {
                let [high, medium, low] = levels.each_ref().map(|level| match level {
                    Some(Self::Lod(_)) => None,
                    Some(level) => level.make(assets).map(Some),
                    None => Some(None),
                });
                Shape::Levels([high?, medium?, low?])
            }
        }))
    }
}

/// A shape with its models as their files are now. One that the scene no longer names stays as it was.
pub(super) fn renewed(shape: &Arc<Shape>, assets: &Assets) -> Arc<Shape> {
    let new = match &**shape {
        Shape::Model(form) => form.request().and_then(|request| {
            let model = assets.model(&request.name).ok().filter(|model| !std::sync::Arc::ptr_eq(model, &form.model))?;
            Some(Shape::Model(request.clone().form(model)))
        }),
        Shape::Levels(levels) => {
            Some(Shape::Levels(levels.each_ref().map(|level| level.as_ref().map(|level| renewed(level, assets)))))
        }
        _ => None,
    };
    new.map_or_else(|| shape.clone(), Arc::new)
}
