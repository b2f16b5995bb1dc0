//! Decides what a frame draws, with which mesh and in what order. Needs no GPU.

use std::mem::{Discriminant, discriminant};

use glam::{DAffine3, Vec3};
use rustc_hash::FxHashMap;

use super::view::View;
use crate::geometry::{Aabb, Shape};
use crate::world::still::{Item, Material};

pub struct Plan<'a> {
    /// The shapes of standard size that the parts are made of.
    pub shapes: FxHashMap<MeshKey, Shape>,
    /// Everything on the stage that can be drawn, in view or not. Parts with one mesh are neighbours.
    pub parts: Vec<Part<'a>>,
    /// Places in `parts` of those in view that nothing shows through.
    opaque: Vec<usize>,
    /// Those of the others in view, the farthest first.
    clear: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub mesh: MeshKey,
    /// From the standard shape to space around the eye.
    pub transform: DAffine3,
    /// Relative to the eye.
    pub bounds: Aabb,
    pub material: &'a Material,
}

/// Equal for standard shapes that can share a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeshKey(Discriminant<Shape>, [u32; 3]);

impl<'a> Plan<'a> {
    pub fn new(items: &'a [Item], view: &View) -> Self {
        let mut shapes = FxHashMap::default();
        let mut groups: Vec<Vec<Part>> = Vec::new();
        for (shape, part) in items.iter().filter_map(|item| place(item, view)) {
            let (group, _) = *shapes.entry(part.mesh).or_insert_with(|| {
                groups.push(Vec::new());
                (groups.len() - 1, shape)
            });
            groups[group].push(part);
        }
        let parts = groups.concat();

        let seen = (0..parts.len()).filter(|&part| view.may_see(parts[part].bounds));
        let (opaque, mut clear): (Vec<_>, Vec<_>) = seen.partition(|&part| parts[part].material.color[3] >= 1.0);
        // Of two around one centre, the inner goes first.
        let order = |part: usize| (-parts[part].bounds.center().length(), parts[part].bounds.size().element_sum());
        clear.sort_by(|&a, &b| {
            let (a, b) = (order(a), order(b));
            a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))
        });
        Self { shapes: shapes.into_iter().map(|(key, (_, shape))| (key, shape)).collect(), parts, opaque, clear }
    }

    pub fn opaque(&self) -> impl Iterator<Item = &Part<'a>> {
        self.opaque.iter().map(|&part| &self.parts[part])
    }

    pub fn clear(&self) -> impl Iterator<Item = &Part<'a>> {
        self.clear.iter().map(|&part| &self.parts[part])
    }

    /// Whether anything in view has a halo.
    pub fn glows(&self) -> bool {
        self.opaque().any(|part| Vec3::from_slice(&part.material.glow).max_element() * part.material.glow[3] > 0.0)
    }
}

fn place<'a>(item: &'a Item, view: &View) -> Option<(Shape, Part<'a>)> {
    let (shape, scale) = item.shape.standard();
    let mut transform = item.transform * DAffine3::from_scale(scale);
    transform.translation -= view.eye;
    // A mirrored mesh would be inside out. Every primitive is its own mirror image in X, so mirror it back.
    if transform.matrix3.determinant() < 0.0 {
        transform.matrix3.x_axis *= -1.0;
    }
    let own_bounds = shape.bounds();
    // Rings and capsules whose proportions are within half a percent share a mesh, which bounds their number.
    let mesh = MeshKey(discriminant(&shape), own_bounds.max.as_vec3().to_array().map(|side| side.to_bits() >> 15));
    let bounds = own_bounds.transformed(transform);
    let drawable = item.material.color[3] > 0.0 && bounds.min.as_vec3().is_finite() && bounds.max.as_vec3().is_finite();
    drawable.then_some((shape, Part { mesh, transform, bounds, material: &item.material }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::tests::{FRONT, RED, ball, item};

    fn view() -> View {
        View::new(FRONT, (100, 100))
    }

    #[test]
    fn shapes_that_differ_only_in_size_share_a_mesh() {
        let shapes = [1.0, 2.0, 0.3].into_iter().flat_map(|size| Shape::samples(size, size * 3.0));
        let items: Vec<_> = shapes.map(|shape| item(shape, [0.0; 3], RED)).collect();
        let plan = Plan::new(&items, &view());
        let mut runs: Vec<_> = plan.opaque().map(|part| part.mesh).collect();
        assert_eq!(runs.len(), 21);
        runs.dedup();
        assert_eq!((plan.shapes.len(), runs.len()), (7, 7));
    }

    #[test]
    fn only_what_reaches_into_the_view_is_drawn() {
        let seen = |position| Plan::new(&[ball(position, RED)], &view()).opaque().count() == 1;
        assert!(seen([0.0, 0.0, -1000.0]) && seen([5.5, 0.0, 0.0]) && seen([0.0, -5.5, 0.0]));
        assert!(!seen([0.0, 0.0, 7.0]) && !seen([7.5, 0.0, 0.0]) && !seen([0.0, -7.5, 0.0]));
        assert!(!seen([0.0, 0.0, -1e300]) && !seen([f64::NAN; 3]));
    }
}
