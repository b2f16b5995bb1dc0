//! The gizmos' sums: what is held follows the pointer, whatever the parent.

use glam::{DAffine3, DMat3, DVec3};

use super::super::gizmo::{Gizmo, Grip, Handle};
use crate::geometry::{Ray, angle};

const EYE: DVec3 = DVec3::new(7.0, 9.0, 13.0);
const FINE: f64 = 1e-9;

fn placed(position: [f64; 3], rotation: [f64; 3], scale: [f64; 3]) -> DAffine3 {
    let matrix = angle::matrix(rotation.into()) * DMat3::from_diagonal(scale.into());
    DAffine3::from_mat3_translation(matrix, position.into())
}

/// Under no parent, and under ones that are moved, turned, squashed and mirrored.
fn gizmos() -> [Gizmo; 4] {
    let parents = [
        DAffine3::IDENTITY,
        placed([3.0, 1.0, -2.0], [0.0, 70.0, 0.0], [2.0; 3]),
        placed([-1.0, 2.0, 0.5], [20.0, -35.0, 10.0], [0.5, 3.0, 1.5]),
        placed([0.0; 3], [0.0, 20.0, 0.0], [-1.0, 1.0, 1.0]),
    ];
    let [position, rotation, scale] = [[0.33, 0.5, -0.27], [10.0, 40.0, -20.0], [1.0, 2.0, -0.5]].map(DVec3::from);
    parents.map(|parent| Gizmo { parent, position, rotation, scale })
}

fn in_world(gizmo: &Gizmo) -> DAffine3 {
    gizmo.parent * placed(gizmo.position.into(), gizmo.rotation.into(), gizmo.scale.into())
}

fn pull_from(eye: DVec3, gizmo: &Gizmo, handle: Handle, [from, to]: [DVec3; 2], step: f64) -> Option<DVec3> {
    let ray = |point: DVec3| Ray { origin: eye, direction: (point - eye).normalize() };
    gizmo.pull(&Grip { handle, ray: ray(from), point: from, size: 1.0 }, ray(to), step)
}

fn pull(gizmo: &Gizmo, handle: Handle, points: [DVec3; 2], step: f64) -> DVec3 {
    pull_from(EYE, gizmo, handle, points, step).unwrap()
}

#[track_caller]
fn assert_near(found: DVec3, wanted: DVec3) {
    assert!(found.abs_diff_eq(wanted, 1e-6), "{found} isn't {wanted}");
}

#[test]
fn an_arrow_moves_the_object_as_far_as_the_pointer_and_changes_one_number() {
    for (gizmo, axis) in gizmos().into_iter().flat_map(|gizmo| [0, 1, 2].map(|axis| (gizmo, axis))) {
        let (origin, way) = (gizmo.origin(), gizmo.direction(Handle::Along(axis)));
        let position = pull(&gizmo, Handle::Along(axis), [origin + way, origin + way * 2.7], FINE);
        assert_near(Gizmo { position, ..gizmo }.origin(), origin + way * 1.7);
        assert_eq!(position.cmpne(gizmo.position).bitmask(), 1 << axis);
    }
}

#[test]
fn along_the_ground_it_keeps_its_height_and_snaps_to_the_grid() {
    for gizmo in gizmos() {
        let (held, way) = (gizmo.origin() + DVec3::new(0.2, 1.0, 0.0), DVec3::new(2.4, 0.0, -1.2));
        let moved = |step| Gizmo { position: pull(&gizmo, Handle::Ground, [held, held + way], step), ..gizmo }.origin();
        assert_near(moved(FINE), gizmo.origin() + way);
        assert_near(moved(1.0), (gizmo.origin() + way).round().with_y(gizmo.origin().y));
        assert_eq!(pull_from(EYE, &gizmo, Handle::Ground, [held, EYE + DVec3::ONE], 1.0), None, "the sky is no place");
    }
}

#[test]
fn a_ring_turns_what_is_held_to_the_pointer_and_changes_one_number() {
    for (gizmo, axis) in gizmos().into_iter().flat_map(|gizmo| [0, 1, 2].map(|axis| (gizmo, axis))) {
        let axle = gizmo.direction(Handle::Around(axis));
        let held = gizmo.origin() + axle.any_orthonormal_vector();
        let turned = Gizmo { rotation: gizmo.rotation + DVec3::AXES[axis] * 110.0, ..gizmo };
        let reached = (in_world(&turned) * in_world(&gizmo).inverse()).transform_point3(held);
        let eye = gizmo.origin() + axle * 9.0 + DVec3::ONE;
        assert_near(pull_from(eye, &gizmo, Handle::Around(axis), [held, reached], FINE).unwrap(), turned.rotation);
    }
}

#[test]
fn a_ring_that_is_seen_from_its_edge_turns_with_its_near_side() {
    let gizmo = Gizmo { position: DVec3::ZERO, rotation: DVec3::Y * 170.0, ..gizmos()[0] };
    let rotation = pull_from(DVec3::Z * 10.0, &gizmo, Handle::Around(1), [DVec3::ZERO, DVec3::X * 0.7], 15.0);
    assert_near(rotation.unwrap(), DVec3::Y * -150.0);
}

#[test]
fn a_knob_stretches_one_of_the_objects_own_axes_and_never_to_nothing() {
    for (gizmo, axis) in gizmos().into_iter().flat_map(|gizmo| [0, 1, 2].map(|axis| (gizmo, axis))) {
        let (origin, way) =
            (gizmo.origin(), in_world(&gizmo).matrix3.col(axis).normalize() * gizmo.scale[axis].signum());
        let stretched = |to: f64| pull(&gizmo, Handle::Stretch(axis), [origin + way, origin + way * to], 0.1);
        assert_near(stretched(3.0), gizmo.scale * (DVec3::ONE + DVec3::AXES[axis] * 2.0));
        assert_eq!(stretched(-1.0)[axis], 0.1f64.copysign(gizmo.scale[axis]));
    }
}

#[test]
fn the_middle_scales_evenly_also_what_is_smaller_than_a_step() {
    for scale in [DVec3::new(1.0, 2.0, -0.5), DVec3::splat(0.01)] {
        let gizmo = Gizmo { position: DVec3::ZERO, scale, ..gizmos()[0] };
        let points = [DVec3::ZERO, DVec3::new(1.0, 1.0, 0.0).normalize()];
        assert_near(pull_from(DVec3::Z * 10.0, &gizmo, Handle::Evenly, points, 0.1).unwrap(), scale * 2.0);
    }
}

#[test]
fn steps_are_metres_under_a_scaled_parent_and_give_tidy_numbers() {
    let [plain, doubled, ..] = gizmos();
    let moved = |gizmo: Gizmo, step| {
        let (origin, way) = (gizmo.origin(), gizmo.direction(Handle::Along(0)));
        pull(&gizmo, Handle::Along(0), [origin, origin + way * 0.36], step).x
    };
    assert_eq!([moved(plain, 0.1), moved(plain, 0.25), moved(doubled, 0.5)], [0.7, 0.75, 0.5]);
}
