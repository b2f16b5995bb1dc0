//! From a shape to the model that draws it. Shapes that differ only in size share one.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use glam::{DAffine3, DVec2};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::import::Request;
use super::{Level, Model, Shape};

/// A model as a shape shows it.
#[derive(Clone, Debug)]
pub struct Form {
    pub model: Arc<Model>,
    /// From the model's own space to the shape's.
    pub placement: DAffine3,
    /// What the scene asked for, so that a reload or a save can ask again. Missing for a primitive's.
    pub origin: Option<Arc<Origin>>,
}

#[derive(Debug)]
pub enum Origin {
    File(Request),
    /// With a depth it is extruded, and else turned on a lathe.
    Outline(Vec<DVec2>, Option<f64>),
}

impl Form {
    pub fn request(&self) -> Option<&Request> {
        if let Origin::File(request) = self.origin.as_deref()? { Some(request) } else { None }
    }

    /// The most that the placement stretches a length.
    pub(super) fn scale(&self) -> f64 {
        (0..3).map(|axis| self.placement.matrix3.col(axis).length()).fold(0.0, f64::max)
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model) && self.placement == other.placement
    }
}

/// The models that are in use, by what they were made from.
pub(super) struct Shared<K>(Mutex<FxHashMap<K, Weak<Model>>>);

impl<K: Eq + Hash> Shared<K> {
    pub const fn new() -> Self {
        Self(Mutex::new(FxHashMap::with_hasher(FxBuildHasher)))
    }

    pub fn get_or_make<E>(&self, key: K, make: impl FnOnce() -> Result<Model, E>) -> Result<Arc<Model>, E> {
        let mut models = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(model) = models.get(&key).and_then(Weak::upgrade) {
            return Ok(model);
        }
        // Those that no one uses any more go before the table would grow.
        if models.len() == models.capacity() {
            models.retain(|_, model| model.strong_count() > 0);
        }
        let model = Arc::new(make()?);
        models.insert(key, Arc::downgrade(&model));
        Ok(model)
    }
}

impl Shape {
    /// What is drawn of it at a level, and at which of that model's own levels.
    pub fn form(&self, level: Level) -> Option<(Form, Level)> {
        static FIXED: [OnceLock<Arc<Model>>; 6] = [const { OnceLock::new() }; 6];
        static PROPORTIONED: Shared<(bool, u64)> = Shared::new();
        match self {
            Shape::Model(form) => return Some((form.clone(), level)),
            Shape::Levels(shapes) => return shapes[level as usize].as_ref()?.form(Level::High),
            _ => {}
        }
        let (standard, scale) = self.standard();
        let fixed = |place: usize| FIXED[place].get_or_init(|| Arc::new(standard.tessellated())).clone();
        let proportioned = |key| {
            let Ok(model) = PROPORTIONED.get_or_make::<Infallible>(key, || Ok(standard.tessellated()));
            model
        };
        let model = match standard {
            Shape::Box { .. } => fixed(0),
            Shape::Sphere { .. } => fixed(1),
            Shape::Cylinder { .. } => fixed(2),
            Shape::Cone { .. } => fixed(3),
            Shape::Capsule { radius, .. } => proportioned((false, radius.to_bits())),
            Shape::Torus { thickness, .. } => proportioned((true, thickness.to_bits())),
            Shape::Rounded { .. } => fixed(4),
            _ => fixed(5),
        };
        Some((Form { model, placement: DAffine3::from_scale(scale), origin: None }, level))
    }

    /// As [`Self::grains`], by the size on screen alone.
    pub fn grains_by_size(&self) -> [f64; 2] {
        let diameter = 2.0 * self.sphere().1;
        [300.0, 80.0].map(|pixels| diameter / pixels)
    }

    /// For each of the two finer levels, the length in the shape's own space that must cover a pixel for it to be used.
    pub fn grains(&self) -> [f64; 2] {
        match self {
            Shape::Levels(_) => self.grains_by_size(),
            Shape::Model(form) => [form.model.errors[1], form.model.errors[2]].map(|error| error * form.scale()),
            _ => [Level::Medium, Level::Low].map(|level| self.error(level)),
        }
    }
}
