//! What moves a model: its joints and its clips.

use glam::{Affine3A, Quat, Vec3};

use super::Pose;
use super::clip::{Clip, slerp};

/// A joint that throws things further than this is taken to hide them, so that poses stay finite.
const FURTHEST: f32 = 1e12;

#[derive(Clone, Debug, Default)]
pub struct Skeleton {
    /// How the model stands when no clip plays.
    pub rest: Pose,
    /// Each has a name of its own.
    pub clips: Vec<Clip>,
    /// Parents first.
    pub bones: Vec<Bone>,
    /// In the order of a pose's.
    pub joints: Vec<Joint>,
}

#[derive(Clone, Copy, Debug)]
pub struct Bone {
    pub parent: Option<usize>,
    /// What stands between it and its parent, and never moves.
    pub offset: Affine3A,
    pub rest: Local,
}

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub bone: usize,
    /// From the vertices as they are stored to the bone's space.
    pub bind: Affine3A,
}

/// How a bone stands on its parent.
#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

/// A pose bone by bone, which is the form in which clips are mixed.
#[derive(Clone)]
pub(super) struct Stance {
    pub bones: Vec<Local>,
    pub morphs: Vec<f32>,
}

/// A moment of a clip, as it is mixed over those before it.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    /// Without one, it is the rest pose.
    pub clip: Option<&'a Clip>,
    pub seconds: f64,
    /// From 0 to 1, which hides those before it.
    pub weight: f64,
}

impl Skeleton {
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// Mixes each layer over those before it, and the first over the rest pose.
    pub fn pose<'a>(&self, layers: impl IntoIterator<Item = Layer<'a>>) -> Pose {
        let rest =
            Stance { bones: self.bones.iter().map(|bone| bone.rest).collect(), morphs: self.rest.morphs.clone() };
        let mut mixed = rest.clone();
        for Layer { clip, seconds, weight } in layers {
            let mut stance = rest.clone();
            clip.into_iter().for_each(|clip| clip.apply(seconds as f32, &mut stance));
            if weight < 1.0 { mixed.approach(&stance, weight as f32) } else { mixed = stance }
        }
        let mut places: Vec<Affine3A> = Vec::with_capacity(self.bones.len());
        for (bone, local) in self.bones.iter().zip(&mixed.bones) {
            let own = bone.offset * local.matrix();
            places.push(bone.parent.map_or(own, |parent| places[parent] * own));
        }
        let is_sound = |matrix: &Affine3A| matrix.to_cols_array().iter().all(|number| number.abs() < FURTHEST);
        let joints = self.joints.iter().map(|joint| places[joint.bone] * joint.bind);
        let morphs = mixed.morphs.into_iter().map(|weight| if weight.abs() < FURTHEST { weight } else { 0.0 });
        Pose {
            joints: joints.map(|matrix| Some(matrix).filter(is_sound).unwrap_or(Affine3A::ZERO)).collect(),
            morphs: morphs.collect(),
        }
    }

    /// Enough of the poses that its clips pass through for bounds to hold them all. The rest pose isn't among them.
    pub fn samples(&self) -> Vec<Pose> {
        let most = (1024 / self.clips.len().max(1)).clamp(4, 96);
        let poses = self.clips.iter().flat_map(|clip| {
            let moments = clip.moments(most).into_iter();
            moments.map(move |seconds| self.pose([Layer { clip: Some(clip), seconds, weight: 1.0 }]))
        });
        let mut poses: Vec<Pose> = poses.collect();
        poses.dedup();
        poses
    }
}

impl Local {
    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

impl Stance {
    fn approach(&mut self, other: &Stance, fraction: f32) {
        for (own, other) in self.bones.iter_mut().zip(&other.bones) {
            own.translation = own.translation.lerp(other.translation, fraction);
            own.rotation = slerp(own.rotation, other.rotation, fraction);
            own.scale = own.scale.lerp(other.scale, fraction);
        }
        self.morphs.iter_mut().zip(&other.morphs).for_each(|(own, other)| *own += (other - *own) * fraction);
    }
}
