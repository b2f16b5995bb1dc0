//! Choosing each object's level of detail, by how many pixels a metre covers where it is.

use glam::DVec3;

use super::World;
use crate::geometry::Level;
use crate::program::{FieldId, ObjectId};

/// How far to either side of a threshold an object stays on the side that it was on.
const LAG: f64 = 0.15;

#[derive(Clone, Default)]
pub(super) struct Levels {
    /// By slot.
    gauges: Vec<Gauge>,
    /// That which the levels were last chosen for.
    lens: Option<Lens>,
    /// The slots that have a new gauge since then.
    unchosen: super::Bits,
}

#[derive(Clone, Copy, Default)]
struct Gauge {
    /// `none` for an object with no shape.
    object: ObjectId,
    center: DVec3,
    /// In metres: a level is fine enough while its grain covers less than a pixel.
    grains: [f64; 2],
    level: Option<Level>,
    /// In metres: it is drawn while this covers a pixel.
    speck: f64,
    is_too_small: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
struct Lens {
    eye: DVec3,
    /// Pixels a metre, at one metre.
    power: f64,
}

impl Gauge {
    fn vanishes(&self, lens: Lens) -> bool {
        let threshold = self.is_too_small.map_or(1.0, |is_too_small| if is_too_small { 1.0 + LAG } else { 1.0 - LAG });
        self.speck.is_finite() && self.speck * lens.power < self.center.distance(lens.eye) * threshold
    }

    fn choose(&self, lens: Lens) -> Level {
        let distance = self.center.distance(lens.eye);
        let needs = |finer: Level| {
            let threshold = self.level.map_or(1.0, |level| if level <= finer { 1.0 - LAG } else { 1.0 + LAG });
            self.grains[finer as usize] * lens.power > distance * threshold
        };
        [Level::High, Level::Medium].into_iter().find(|&level| needs(level)).unwrap_or(Level::Low)
    }
}

impl World {
    /// Does nothing where no one can tell: if nothing is drawn, and the scene never reads `detail`.
    #[inline]
    pub fn choose_levels(&mut self) {
        if self.is_staged || self.program.reads_detail {
            self.choose_changed_levels();
        }
    }

    fn choose_changed_levels(&mut self) {
        self.update_gauges();
        let lens = self.lens();
        let (Levels { gauges, lens: last, unchosen }, for_stage) = (&mut self.levels, &mut self.survey.for_stage);
        let (count, unchosen) = (gauges.len(), std::mem::take(unchosen));
        let choose = |slot: usize| {
            let gauge = &mut gauges[slot];
            let level = (gauge.object != ObjectId::NONE).then(|| gauge.choose(lens));
            let is_too_small = level.map(|_| gauge.vanishes(lens));
            if (gauge.level, gauge.is_too_small) != (level, is_too_small) {
                (gauge.level, gauge.is_too_small) = (level, is_too_small);
                for_stage.insert(slot);
            }
        };
        if last.replace(lens) == Some(lens) { unchosen.iter().for_each(choose) } else { (0..count).for_each(choose) }
    }

    /// Those of the objects that have one. Between two thresholds, a level depends on what it was before.
    pub(super) fn chosen_levels(&self) -> Vec<(ObjectId, Level)> {
        self.levels.gauges.iter().filter_map(|gauge| Some((gauge.object, gauge.level?))).collect()
    }

    pub(super) fn restore_levels(&mut self, levels: &[(ObjectId, Level)]) {
        self.levels.gauges.resize(self.tenants.len(), Gauge::default());
        for &(object, level) in levels {
            if let Some(gauge) = self.levels.gauges.get_mut(object.slot()) {
                *gauge = Gauge { object, level: Some(level), ..Gauge::default() };
            }
        }
    }

    /// The level of an object with a shape, or else the highest among its children.
    pub fn detail(&mut self, object: ObjectId) -> Level {
        self.update_gauges();
        let (chooser, mut objects, mut highest) = (self.level_chooser(), vec![object], None);
        while let Some(object) = objects.pop() {
            match self.shape(object) {
                Some(_) => highest = highest.into_iter().chain([chooser(self, object)]).min(),
                None => objects.extend(self.children(object)),
            }
        }
        highest.unwrap_or(Level::High)
    }

    /// Whether an object with a shape is left out for its `hide_below`. The gauges must be up to date.
    pub(super) fn is_too_small(&self, slot: usize) -> bool {
        let gauge = &self.levels.gauges[slot];
        gauge.object != ObjectId::NONE
            && gauge.speck.is_finite()
            && gauge.is_too_small.unwrap_or_else(|| gauge.vanishes(self.lens()))
    }

    /// Gives the level that an object has, or would get if it has none yet. The gauges must be up to date.
    pub(super) fn level_chooser(&self) -> impl Fn(&World, ObjectId) -> Level + use<> {
        let lens = self.lens();
        move |world, object| {
            let gauge = &world.levels.gauges[object.slot()];
            gauge.level.unwrap_or_else(|| gauge.choose(lens))
        }
    }

    pub(super) fn update_gauges(&mut self) {
        self.update_survey();
        let stale = std::mem::take(&mut self.survey.for_levels);
        self.levels.gauges.resize(self.survey.spots.len(), Gauge::default());
        self.levels.unchosen.include(&stale);
        for slot in stale.iter() {
            let (object, old) = (self.occupant(slot), self.levels.gauges[slot]);
            let shape = self.exists(object).then(|| self.shape(object)).flatten();
            self.levels.gauges[slot] = shape.map_or_else(Gauge::default, |shape| {
                let transform = self.survey.spots[slot].transform;
                let scale = super::transform::largest_scale(transform);
                // Or a house of boxes would be `low` while it fills the view.
                let least =
                    if self.survey.spots[slot].whole != ObjectId::NONE { shape.grains_by_size() } else { [0.0; 2] };
                let grains = shape.grains();
                let pixels = self.number(object, FieldId::HIDE_BELOW);
                // The side of a square as large as its broadest side, so that a thin rod goes before a plate.
                let size = || {
                    let stretch = DVec3::from([0, 1, 2].map(|axis| transform.matrix3.col(axis).length()));
                    let size = shape.bounds().size() * stretch;
                    (size * DVec3::new(size.y, size.z, size.x)).max_element().sqrt()
                };
                Gauge {
                    object,
                    speck: if pixels > 0.0 { size() / pixels } else { f64::INFINITY },
                    is_too_small: old.is_too_small.filter(|_| old.object == object),
                    center: transform.transform_point3(shape.bounds().center()),
                    grains: [0, 1].map(|level| grains[level].max(least[level]) * scale),
                    level: old.level.filter(|_| old.object == object),
                }
            });
        }
    }

    fn lens(&self) -> Lens {
        let viewpoint = self.viewpoint();
        let bias = self.number(ObjectId::SCENE, FieldId::LOD_BIAS).max(0.0);
        let height = self.view.eyes.map_or(self.view.size.y, |eyes| eyes.height.into());
        Lens { eye: viewpoint.position, power: height / 2.0 / viewpoint.spread(1.0).y * bias }
    }
}
