//! From an object's `shape`, `collider` and scale to one of rapier's shapes.

use std::sync::Arc;

use glam::{DMat3, DVec3, Mat3, Quat, Vec3};
use rapier3d::prelude::{Pose, SharedShape};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::bodies::Role;
use super::hulls::{self, THINNEST, Triangles};
use crate::geometry::{Form, Level, Model, Shape, angle};
use crate::program::{FieldId, ObjectId};
use crate::world::World;

/// Metres.
const LARGEST: f64 = 1e6;
/// How far a solid plane reaches below its surface at most, and as a share of its width.
const PLANE_DEPTH: (f32, f32) = (0.25, 0.02);
/// How many straight pieces make a torus.
const RING_PIECES: u32 = 24;

/// A shape, and where it lies in its object.
pub(super) type Placed = (Pose, SharedShape);

/// In the order of the language's `Collider`, less `nothing`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Fit {
    Fitted,
    Aligned,
    Ball,
    Hull,
    Exact,
}

/// All that a collider is made from.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Recipe {
    #[serde(skip, default = "unknown")]
    pub shape: triomphe::Arc<Shape>,
    fit: Fit,
    role: Role,
    /// From the object's own space to metres along its turned axes.
    stretch: DMat3,
}

pub(super) fn finest(world: &World, object: ObjectId) -> Option<&triomphe::Arc<Shape>> {
    let mut shape = world.shape(object)?;
    while let Shape::Levels(levels) = &**shape {
        shape = levels.iter().flatten().next()?;
    }
    Some(shape)
}

/// A shape that no recipe is like.
fn unknown() -> triomphe::Arc<Shape> {
    Shape::Levels([None, None, None]).into()
}

impl Recipe {
    pub fn new(world: &World, object: ObjectId, role: Role) -> Option<Self> {
        let fits = [Fit::Fitted, Fit::Aligned, Fit::Ball, Fit::Hull, Fit::Exact];
        let fit = *fits.get(world.number(object, FieldId::COLLIDER) as usize)?;
        let shape = finest(world, object)?;
        let stretch = if world.nested.contains(object.slot()) {
            world.turn(object).transpose() * world.transform(object).matrix3
        } else {
            DMat3::from_diagonal(world.vec3(object, FieldId::SCALE))
        };
        (stretch.is_finite() && !shape.bounds().is_empty()).then(|| Self { shape: shape.clone(), fit, role, stretch })
    }

    /// Turning a parent changes the last digits of a child's stretch.
    pub fn is_like(&self, other: &Self) -> bool {
        self.fit == other.fit
            && self.stretch.abs_diff_eq(other.stretch, 1e-9 * largest(self.stretch))
            && (triomphe::Arc::ptr_eq(&self.shape, &other.shape) || self.shape == other.shape)
    }
}

/// The shapes that are slow to make, kept for all the objects that have the same model.
#[derive(Clone, Default)]
pub(super) struct Forms {
    /// Each model's convex pieces, in its own space.
    pieces: FxHashMap<(usize, Build), Kept<Arc<Pieces>>>,
    made: FxHashMap<(usize, Build, [u32; 12]), Kept<Placed>>,
    /// How many may be kept before the unused ones are dropped.
    room: usize,
}

/// The corners of each.
type Pieces = Vec<Vec<Vec3>>;
/// With its model, so that no other gets that address.
type Kept<T> = (Arc<Model>, T);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Build {
    Hull,
    /// Several hulls, which unlike triangles have an inside, and so a mass.
    Pieces,
    Surface,
    /// Triangles that can tell what is inside them.
    Enclosure,
}

impl Forms {
    pub fn make(&mut self, Recipe { shape, fit, role, stretch }: &Recipe) -> Placed {
        // A model's own bounds hold all that its clips do, and would keep its feet off the floor.
        let shape = match &**shape {
            Shape::Model(form) if *fit != Fit::Exact && !form.model.skeleton.clips.is_empty() => {
                &Shape::Model(Form { model: form.model.at_rest().clone(), ..form.clone() })
            }
            still => still,
        };
        // A character would stand on one corner of a tilted box.
        let is_upright = *role == Role::Character && *fit == Fit::Fitted && matches!(shape, Shape::Model(_));
        let (bounds, stretch) = (shape.bounds(), *stretch);
        match (if is_upright { Fit::Aligned } else { *fit }, shape) {
            (Fit::Aligned, _) => block(stretch, bounds.center(), DMat3::from_diagonal(bounds.size() / 2.0)),
            (Fit::Ball, _) => {
                let (center, radius) = shape.sphere();
                let radius = length(radius * largest(stretch)).max(THINNEST);
                (Pose::from_translation(metres(stretch * center)), SharedShape::ball(radius))
            }
            (Fit::Fitted, Shape::Model(_)) => {
                let fitted = shape.fitted();
                block(stretch, fitted.center, fitted.axes * DMat3::from_diagonal(fitted.half))
            }
            (Fit::Exact, Shape::Model(_)) => self.of_mesh(
                shape,
                stretch,
                match role {
                    Role::Solid => Build::Surface,
                    Role::Trigger => Build::Enclosure,
                    _ => Build::Pieces,
                },
            ),
            (Fit::Hull, Shape::Torus { .. }) | (_, Shape::Model(_) | Shape::Levels(_)) => {
                self.of_mesh(shape, stretch, Build::Hull)
            }
            (_, &Shape::Torus { radius, thickness }) => ring(stretch, radius.abs(), thickness.abs() / 2.0),
            (_, Shape::Plane { .. }) if *role == Role::Solid => slab(stretch, bounds.size() / 2.0),
            (_, Shape::Box { .. } | Shape::Rounded { .. } | Shape::Plane { .. }) => {
                block(stretch, DVec3::ZERO, DMat3::from_diagonal(bounds.size() / 2.0))
            }
            _ => round(shape, stretch).unwrap_or_else(|| self.of_mesh(shape, stretch, Build::Hull)),
        }
    }

    fn of_mesh(&mut self, shape: &Shape, stretch: DMat3, build: Build) -> Placed {
        let Some((Form { model, placement, .. }, _)) = shape.form(Level::High) else { return hulls::around(&[]) };
        let linear = stretch * placement.matrix3;
        let linear = Mat3::from_cols_array(&linear.to_cols_array().map(|it| length(it) + 0.0));
        let transform = glam::Affine3A::from_mat3_translation(linear, metres(stretch * placement.translation));
        let address = Arc::as_ptr(&model) as usize;
        let key = (address, build, transform.to_cols_array().map(f32::to_bits));
        if let Some((_, placed)) = self.made.get(&key) {
            return placed.clone();
        }
        let moved = |point: &Vec3| metres(transform.transform_point3(*point).as_dvec3());
        let is_hollow = matches!(build, Build::Surface | Build::Enclosure);
        let surface = is_hollow.then(|| {
            let mut triangles = Triangles::of(&model);
            triangles.points = triangles.points.iter().map(moved).collect();
            triangles.surface(linear.determinant() < 0.0, build == Build::Enclosure)
        });
        let placed = surface.flatten().unwrap_or_else(|| {
            let build = if is_hollow { Build::Hull } else { build };
            let (_, pieces) = self.pieces.entry((address, build)).or_insert_with(|| {
                let pieces = if build == Build::Pieces {
                    Triangles::of(&model).pieces()
                } else {
                    vec![hulls::corners(&model.hull)]
                };
                (model.clone(), Arc::new(pieces))
            });
            hulls::join(
                pieces.iter().map(|piece| hulls::around(&piece.iter().map(moved).collect::<Vec<_>>())).collect(),
            )
        });
        if self.made.len() >= self.room {
            self.made.retain(|_, (_, (_, shape))| Arc::strong_count(&shape.0) > 1);
            self.pieces.retain(|_, (model, _)| Arc::strong_count(model) > 2);
            self.room = 2 * self.made.len() + 16;
        }
        self.made.insert(key, (model, placed.clone()));
        placed
    }
}

/// The box that reaches along three half edges from a centre.
fn block(stretch: DMat3, center: DVec3, half_edges: DMat3) -> Placed {
    let (center, edges) = (stretch * center, stretch * half_edges);
    let Some((turn, half)) = square(edges) else {
        let corners = crate::geometry::Aabb { min: DVec3::NEG_ONE, max: DVec3::ONE }.corners();
        return hulls::around(&corners.map(|corner| metres(center + edges * corner)));
    };
    (Pose::from_parts(metres(center), turn), SharedShape::cuboid(half.x, half.y, half.z))
}

/// A plane with some depth under it.
fn slab(stretch: DMat3, half: DVec3) -> Placed {
    let (pose, shape) = block(stretch, DVec3::ZERO, DMat3::from_diagonal(half));
    let Some(half) = shape.as_cuboid().map(|cuboid| cuboid.half_extents) else { return (pose, shape) };
    let depth = (PLANE_DEPTH.1 * 2.0 * half.x.min(half.z)).clamp(2.0 * THINNEST, PLANE_DEPTH.0);
    (pose.prepend_translation(Vec3::NEG_Y * depth / 2.0), SharedShape::cuboid(half.x, depth / 2.0, half.z))
}

/// A sphere, cylinder, cone or capsule, if the stretch leaves it one.
fn round(shape: &Shape, stretch: DMat3) -> Option<Placed> {
    let size = shape.bounds().size();
    let (turn, half) = square(stretch * DMat3::from_diagonal(size / 2.0))?;
    let is_same = |a: f32, b: f32| (a - b).abs() <= 1e-4 * a;
    let made = match shape {
        _ if !is_same(half.x, half.z) => return None,
        Shape::Cylinder { .. } => SharedShape::cylinder(half.y, half.x),
        Shape::Cone { .. } => SharedShape::cone(half.y, half.x),
        _ if size.x == size.y && is_same(half.x, half.y) => SharedShape::ball(half.x),
        Shape::Capsule { .. } if is_same(half.x / half.y, (size.x / size.y) as f32) => {
            SharedShape::capsule_y(half.y - half.x, half.x)
        }
        _ => return None,
    };
    Some((Pose::from_rotation(turn), made))
}

fn ring(stretch: DMat3, radius: f64, tube: f64) -> Placed {
    let outward = |piece: u32| {
        let degrees = f64::from(piece) * 360.0 / f64::from(RING_PIECES);
        DVec3::new(angle::cos(degrees), 0.0, angle::sin(degrees))
    };
    let is_even = square(stretch).is_some_and(|(_, size)| size.max_element() <= 1.0001 * size.min_element());
    let piece = |index: u32| {
        let ends = [outward(index), outward(index + 1)];
        let [a, b] = ends.map(|end| metres(stretch * end * radius));
        if is_even && a.distance(b) > THINNEST {
            return (Pose::IDENTITY, SharedShape::capsule(a, b, length(tube * largest(stretch)).max(THINNEST)));
        }
        let rim = |end: DVec3| {
            let around = (0..12).map(|step| f64::from(step) * 30.0);
            around.map(move |it| {
                metres(stretch * (end * (radius + tube * angle::cos(it)) + DVec3::Y * tube * angle::sin(it)))
            })
        };
        hulls::around(&ends.into_iter().flat_map(rim).collect::<Vec<_>>())
    };
    hulls::join((0..RING_PIECES).map(piece).collect())
}

/// The turn and the lengths of three edges that stand at right angles. The turn keeps the way of the second, and
/// takes no account of the other two being mirrored.
fn square(edges: DMat3) -> Option<(Quat, Vec3)> {
    let edges = [edges.x_axis, edges.y_axis, edges.z_axis].map(|edge| super::engine::point(edge).as_dvec3());
    let sizes = Vec3::from_array(edges.map(|edge| length(edge.length()).max(THINNEST)));
    let [x, y, z] = edges.map(DVec3::try_normalize);
    let across = |a: Option<DVec3>, b: Option<DVec3>| a?.cross(b?).try_normalize();
    let beside = |axis: DVec3, other: Option<DVec3>| {
        let other = other.unwrap_or(DVec3::ZERO);
        (axis - other * other.dot(axis)).try_normalize().unwrap_or_else(|| other.any_orthonormal_vector())
    };
    if [(x, y), (y, z), (z, x)].into_iter().any(|(a, b)| a.zip(b).is_some_and(|(a, b)| a.dot(b).abs() > 1e-4)) {
        return None;
    }
    let up =
        y.or(across(z, x).map(|up| if up.y < 0.0 { -up } else { up })).unwrap_or_else(|| beside(DVec3::Y, x.or(z)));
    let right = beside(x.or(across(Some(up), z)).unwrap_or(DVec3::X), Some(up));
    Some((Quat::from_mat3(&DMat3::from_cols(right, up, right.cross(up)).as_mat3()).normalize(), sizes))
}

fn largest(stretch: DMat3) -> f64 {
    crate::world::transform::largest_scale(glam::DAffine3::from_mat3(stretch))
}

fn length(length: f64) -> f32 {
    if length.is_nan() { 0.0 } else { length.clamp(-LARGEST, LARGEST) as f32 }
}

fn metres(point: DVec3) -> Vec3 {
    Vec3::from_array(point.to_array().map(length))
}
