//! The clips that models are playing.

use std::sync::Arc;

use super::World;
use crate::geometry::{Image, Pose};
use crate::program::ObjectId;

impl World {
    /// How a clip has moved an object's model. Nothing if it is at rest.
    pub fn pose(&self, _object: ObjectId) -> Option<Arc<Pose>> {
        None
    }

    /// The picture that an object's `texture` names.
    pub fn texture(&self, _object: ObjectId) -> Option<Arc<Image>> {
        None
    }
}
