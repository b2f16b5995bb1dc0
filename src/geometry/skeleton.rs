//! What moves a model: its joints and its clips.

use super::Pose;

#[derive(Clone, Debug, Default)]
pub struct Skeleton {
    /// How the model stands when no clip plays.
    pub rest: Pose,
}

impl Skeleton {
    /// Enough of the poses that its clips pass through for bounds to hold them all. The rest pose isn't among them.
    pub fn samples(&self) -> Vec<Pose> {
        Vec::new()
    }
}
