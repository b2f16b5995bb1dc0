//! What there is to say about a model: its clips, its bounds and its levels of detail.

use serde::Serialize;

use crate::geometry::{Level, Model, Obb};

/// Lengths are in the model's own units, which glTF means as metres.
#[derive(Serialize)]
pub struct Summary {
    pub triangles: usize,
    pub clips: Vec<String>,
    /// The length of each clip.
    pub clip_seconds: Vec<f64>,
    pub bounds: Bounds,
    /// High first.
    pub levels: [Detail; 3],
}

#[derive(Serialize)]
pub struct Bounds {
    pub aabb: Block,
    pub sphere: Sphere,
    pub covariance: Block,
    pub fitted: Block,
}

#[derive(Serialize)]
pub struct Block {
    pub volume: f64,
    pub center: [f64; 3],
    /// Along each of the axes.
    pub size: [f64; 3],
    pub axes: [[f64; 3]; 3],
}

#[derive(Serialize)]
pub struct Sphere {
    pub volume: f64,
    pub center: [f64; 3],
    pub radius: f64,
}

#[derive(Serialize)]
pub struct Detail {
    pub triangles: usize,
    pub error: f64,
}

pub fn summary(model: &Model) -> Summary {
    let (bounds, clips) = (&model.bounds, &model.skeleton.clips);
    let block = |obb: Obb| Block {
        volume: obb.volume(),
        center: obb.center.into(),
        size: (obb.half * 2.0).into(),
        axes: obb.axes.to_cols_array_2d(),
    };
    let ball = bounds.sphere;
    let detail = |level| Detail { triangles: model.triangle_count(level), error: model.errors[level as usize] };
    Summary {
        triangles: model.triangle_count(Level::High),
        clips: clips.iter().map(|clip| clip.name.to_string()).collect(),
        clip_seconds: clips.iter().map(|clip| clip.seconds).collect(),
        bounds: Bounds {
            aabb: block(bounds.aabb.into()),
            sphere: Sphere { volume: ball.volume(), center: ball.center.into(), radius: ball.radius },
            covariance: block(bounds.covariance),
            fitted: block(bounds.fitted),
        },
        levels: Level::ALL.map(detail),
    }
}
