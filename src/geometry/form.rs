//! From a shape to the model that draws it. Shapes that differ only in size share one.

use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use glam::DAffine3;
use rustc_hash::FxHashMap;

use super::{Level, Model, Pose, Ray, RayHit, Shape, Skeleton, Surface};

/// A model as a shape shows it.
#[derive(Clone, Debug)]
pub struct Form {
    pub model: Arc<Model>,
    /// From the model's own space to the shape's.
    pub placement: DAffine3,
    /// For a model from a file, what the scene asked for, so that a reload can ask again.
    pub request: Option<Arc<super::import::Request>>,
}

impl Form {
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

static SHARED: LazyLock<Mutex<FxHashMap<String, Weak<Model>>>> = LazyLock::new(Mutex::default);

impl Shape {
    /// What is drawn of it at a level, and at which of that model's own levels.
    pub fn form(&self, level: Level) -> Option<(Form, Level)> {
        match self {
            Shape::Model(form) => Some((form.clone(), level)),
            Shape::Levels(shapes) => shapes[level as usize].as_ref()?.form(Level::High),
            _ => {
                let (standard, scale) = self.standard();
                let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
                let known = shared.entry(format!("{standard:?}")).or_default();
                let model = known.upgrade().unwrap_or_else(|| {
                    Arc::new(Model::new(vec![(standard.mesh(), Surface::default())], Skeleton::default()))
                });
                *known = Arc::downgrade(&model);
                Some((Form { model, placement: DAffine3::from_scale(scale), request: None }, level))
            }
        }
    }

    /// For each of the two finer levels, the length in the shape's own space that must cover a pixel for it to be used.
    pub fn grains(&self) -> [f64; 2] {
        match self {
            Shape::Levels(_) => [300.0, 80.0].map(|pixels| 2.0 * self.sphere().1 / pixels),
            _ => [0.0; 2],
        }
    }

    /// As [`Shape::raycast`], for a model that a clip has moved.
    pub fn raycast_posed(&self, ray: Ray, _pose: Option<&Pose>) -> Option<RayHit> {
        self.raycast(ray)
    }
}
