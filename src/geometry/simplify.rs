//! Chooses how coarse a model's medium and low levels are, and puts them together.

use super::draft::{Draft, Source};
use super::{Ball, Mesh, Piece, Pose, Surface};

/// Simplifying stops at whichever limit it meets first.
struct Target {
    /// As a share of the model's diameter. So the level serves until the model is at least 1 / `error` pixels wide.
    error: f32,
    /// As a share of the model's triangles.
    share: f32,
    /// Even a share is too many of a very fine model.
    enough: f32,
}

const MEDIUM: Target = Target { error: 0.01, share: 0.2, enough: 8000.0 };
const LOW: Target = Target { error: 0.04, share: 0.04, enough: 600.0 };

/// A level that keeps more than this of the one before is hardly worth having, and may stray twice as far.
const MOST_KEPT: f32 = 0.6;
/// What a very fine model is thinned to before its levels are made.
const WORKING_TRIANGLES: f32 = 24_000.0;
const WORKING_ERROR: f32 = 0.002;
/// How many poses a level must follow.
const POSES: usize = 5;

/// The pieces, and each level's error.
pub(super) fn levels(parts: Vec<(Mesh, Surface)>, rest: &Pose, poses: &[Pose], ball: Ball) -> (Vec<Piece>, [f64; 3]) {
    let is_solid = |mesh: &Mesh| mesh.triangle_count() > 0 && ball.radius > 0.0;
    let weld = |(mesh, surface): (Mesh, Surface)| (if is_solid(&mesh) { mesh.welded() } else { mesh }, surface);
    let parts: Vec<_> = parts.into_iter().map(weld).collect();
    let stride = (poses.len() / POSES).max(1);
    let poses: Vec<_> = poses.iter().skip(stride / 2).step_by(stride).take(POSES).collect();
    let solids = parts.iter().filter(|(mesh, _)| is_solid(mesh));
    let mut sources: Vec<_> = solids.map(|(mesh, surface)| Source::new(mesh, surface, rest, &poses, ball)).collect();

    let high: Vec<_> = sources.iter().map(|source| Draft { indices: source.indices.to_vec(), error: 0.0 }).collect();
    let whole = triangle_count(&high);
    // Each attempt takes time in step with the triangles, so a very fine model is first thinned once for all of them.
    if whole > 2.0 * WORKING_TRIANGLES {
        sources.iter_mut().for_each(|source| source.thin(WORKING_TRIANGLES / whole, WORKING_ERROR));
    }
    let medium = coarser(&sources, &high, whole, MEDIUM);
    let low = coarser(&sources, &medium, whole, LOW);
    let error = |drafts: &[Draft]| f64::from(drafts.iter().map(|it| it.error).fold(0.0, f32::max)) * 2.0 * ball.radius;
    let (errors, mut drafts) = ([0.0, error(&medium), error(&low)], medium.iter().zip(&low));
    let piece = |(mesh, surface): (Mesh, Surface)| {
        let [medium, low] = match is_solid(&mesh).then(|| drafts.next()).flatten() {
            Some((medium, low)) => [medium, low].map(|draft| mesh.with_indices(&draft.indices)),
            None => [mesh.clone(), mesh.clone()],
        };
        Piece { levels: [mesh, medium, low], surface }
    };
    (parts.into_iter().map(piece).collect(), errors)
}

/// The level after `finer`, with a draft for each source.
fn coarser(sources: &[Source], finer: &[Draft], whole: f32, target: Target) -> Vec<Draft> {
    let left = sources.iter().map(|source| source.indices.len() / 3).sum::<usize>() as f32;
    let share = target.enough.min(target.share * whole) / left;
    let within = |limit: f32| -> Vec<Draft> {
        let draft = |(source, finer): (&Source, &Draft)| {
            let Draft { indices, error } = source.draft(share, limit);
            if indices.len() < finer.indices.len() {
                Draft { indices, error: finer.error.max(source.error + error) }
            } else {
                finer.clone()
            }
        };
        sources.iter().zip(finer).map(draft).collect()
    };
    let drafts = within(target.error);
    if triangle_count(&drafts) > triangle_count(finer) * MOST_KEPT { within(2.0 * target.error) } else { drafts }
}

fn triangle_count(drafts: &[Draft]) -> f32 {
    drafts.iter().map(|draft| draft.indices.len() / 3).sum::<usize>() as f32
}
