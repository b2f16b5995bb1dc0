//! Decides what a frame draws, with which mesh and in what order. Needs no GPU.

use glam::{DAffine3, Vec3};
use rustc_hash::FxHashMap;

use super::view::View;
use crate::geometry::{Aabb, Level, Mesh};
use crate::world::{Item, Material, Stage};

pub struct Plan<'a> {
    /// The shapes of standard size that the parts are made of.
    pub shapes: FxHashMap<MeshKey, &'a Mesh>,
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
    pub detail: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeshKey(usize);

/// What the scene's main pass drew in a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The objects with a shape that lie outside the view.
    pub culled: usize,
    /// The objects in view, by their `detail`.
    pub levels: [usize; 3],
}

impl<'a> Plan<'a> {
    pub fn new(stage: &'a Stage, blend: f64, view: &View) -> Self {
        let mut shapes = FxHashMap::default();
        let mut groups: Vec<Vec<Part>> = Vec::new();
        for (shape, part) in stage.items.iter().flatten().flat_map(|item| place(item, blend, view)) {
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

    pub fn counts(&self) -> Counts {
        let mut counts =
            Counts { culled: self.parts.len() - self.opaque.len() - self.clear.len(), ..Counts::default() };
        let mut last = None;
        for part in self.opaque().chain(self.clear()) {
            counts.draw_calls += usize::from(last.replace(part.mesh) != Some(part.mesh));
            counts.triangles += self.shapes[&part.mesh].triangle_count();
            counts.levels[part.detail as usize] += 1;
        }
        counts
    }

    /// Whether anything in view has a halo.
    pub fn glows(&self) -> bool {
        self.opaque().any(|part| Vec3::from_slice(&part.material.glow).max_element() * part.material.glow[3] > 0.0)
    }
}

fn place<'a>(item: &'a Item, blend: f64, view: &View) -> impl Iterator<Item = (&'a Mesh, Part<'a>)> {
    let mut transform = item.transform_at(blend);
    transform.translation -= view.eye;
    if transform.matrix3.determinant() < 0.0 {
        transform.matrix3.x_axis *= -1.0;
    }
    let bounds = item.model.bounds.aabb.transformed(transform);
    let drawable = item.material.color[3] > 0.0 && bounds.min.as_vec3().is_finite() && bounds.max.as_vec3().is_finite();
    let meshes = item.model.pieces.iter().map(|piece| &piece.levels[item.level as usize]);
    meshes.filter(move |mesh| drawable && mesh.triangle_count() > 0).map(move |mesh| {
        let key = MeshKey(std::ptr::from_ref(mesh).addr());
        (mesh, Part { mesh: key, transform, bounds, material: &item.material, detail: item.detail })
    })
}
