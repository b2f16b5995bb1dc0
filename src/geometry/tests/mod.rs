//! Bounds, levels, picking and outlines, on shapes made here.

mod models;

use std::sync::Arc;

use glam::{Affine3A, DAffine3, DMat3, DVec2, DVec3, Vec3};

use super::angle::{cos, matrix, sin};
use super::triangles::{Triangle, Triangles};
use super::*;

fn turns() -> impl Iterator<Item = DMat3> {
    (0..6).map(|it| matrix(DVec3::new(37.0, 71.0, 113.0) * f64::from(it)))
}

fn points_of(mesh: &Mesh) -> Vec<DVec3> {
    mesh.vertices.iter().map(|vertex| vertex.position.as_dvec3()).collect()
}

fn shape_of(mesh: Mesh, surface: Surface, skeleton: Skeleton) -> Shape {
    let model = Arc::new(Model::new(vec![(mesh, surface)], skeleton));
    Shape::Model(Form { model, placement: DAffine3::IDENTITY, origin: None })
}

fn model_of(shape: &Shape) -> Arc<Model> {
    shape.form(Level::High).unwrap().0.model
}

fn outline(points: &[[f64; 2]]) -> Vec<DVec2> {
    points.iter().map(|&point| point.into()).collect()
}

/// That which a closed mesh encloses. It is below zero if the mesh is inside out.
fn volume(shape: &Shape) -> f64 {
    let model = model_of(shape);
    let (mesh, points) = (&model.pieces[0].levels[0], points_of(&model.pieces[0].levels[0]));
    let corners = mesh.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(|it| points[it as usize]));
    corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

#[track_caller]
fn assert_holds(bounds: &Bounds, points: &[DVec3]) {
    let slack = bounds.aabb.min.abs().max(bounds.aabb.max.abs()).max_element() * 1e-9;
    for obb in [bounds.aabb.into(), bounds.covariance, bounds.fitted] {
        assert!((obb.axes * obb.axes.transpose()).abs_diff_eq(DMat3::IDENTITY, 1e-9) && obb.axes.determinant() > 0.0);
        let holds = |point: &DVec3| (obb.axes.transpose() * (point - obb.center)).abs().cmple(obb.half + slack).all();
        assert!(points.iter().all(holds), "{obb:?}");
    }
    assert!(points.iter().all(|point| point.distance(bounds.sphere.center) <= bounds.sphere.radius + slack));
}

#[test]
fn solid_flat_thin_and_single_point_boxes_are_fitted_exactly_however_turned() {
    let sizes = [[1.0, 1.0, 1.0], [1.0, 1.0, 2.0], [0.0, 1.0, 1.0], [1e-4, 1.0, 3.0], [0.0, 0.0, 2.0], [0.0; 3]];
    for (size, scale) in sizes.map(DVec3::from).into_iter().flat_map(|size| [1e-12, 1.0, 1e12].map(|it| (size, it))) {
        for turn in turns() {
            // More vertices at one corner lead the covariance astray.
            let corners = Aabb { min: DVec3::ZERO, max: size }.corners().into_iter().chain([size; 5]);
            let points: Vec<_> = corners.map(|corner| (turn * corner + 0.5) * scale).collect();
            let bounds = Bounds::around(&points, points.len());
            assert_holds(&bounds, &points);
            let mut found = (bounds.fitted.half * 2.0 / scale).to_array();
            found.sort_by(f64::total_cmp);
            assert!(size.abs_diff_eq(found.into(), 1e-6), "{size} at {scale}: {found:?}");
            assert!((bounds.sphere.radius * 2.0 / scale - size.length()).abs() < 1e-6);
        }
    }
}

#[test]
fn the_covariance_box_of_a_cube_is_the_cube_and_a_brick_is_found_when_turned() {
    let cube = Aabb { min: DVec3::ZERO, max: DVec3::ONE }.corners();
    assert_eq!(Bounds::around(&cube, 8).covariance.volume(), 1.0);
    for turn in turns() {
        let brick = cube.map(|corner| turn * (corner * DVec3::new(1.0, 2.0, 3.0)));
        assert!((Bounds::around(&brick, 8).covariance.volume() - 6.0).abs() < 1e-6);
    }
}

#[test]
fn a_model_of_nothing_has_empty_bounds_and_is_never_hit() {
    let shape = shape_of(Mesh::default(), Surface::default(), Skeleton::default());
    assert!(shape.bounds_at(DAffine3::from_rotation_x(1.0)).is_empty());
    assert_eq!((shape.fitted().half, shape.sphere().1), (DVec3::ZERO, 0.0));
    assert_eq!(shape.raycast(Ray { origin: DVec3::Z, direction: DVec3::NEG_Z }), None);
}

#[test]
fn a_primitive_has_the_bounds_and_hits_of_a_model_of_its_triangles() {
    for shape in Shape::samples(0.5, 3.0).into_iter().chain([Shape::Cone { radius: 2.0, height: 1.0 }]) {
        let model = shape_of(shape.mesh(Level::High), Surface::default(), Skeleton::default());
        let ((center, radius), (found, reach)) = (shape.sphere(), model.sphere());
        assert!(center.distance(found) < 1e-3 && (radius - reach).abs() < 1e-5, "{shape:?}");
        for turn in turns() {
            let stretch = DMat3::from_diagonal(DVec3::new(1.0, -2.0, 0.5));
            let transform = DAffine3::from_mat3_translation(turn * stretch, DVec3::ONE);
            let (exact, found) = (shape.bounds_at(transform), model.bounds_at(transform));
            assert!(exact.min.abs_diff_eq(found.min, 0.02) && exact.max.abs_diff_eq(found.max, 0.02), "{shape:?}");

            let direction = turn * DVec3::new(0.1, -1.0, 0.2);
            let target = if let Shape::Torus { radius, .. } = shape { radius } else { 0.1 };
            let ray = Ray { origin: DVec3::X * target - direction * 9.0, direction };
            let [exact, found] = [&shape, &model].map(|it| it.raycast(ray).expect("a hit"));
            assert!(
                (exact.distance - found.distance).abs() < 0.05 && exact.normal.dot(found.normal) > 0.95,
                "{shape:?}"
            );
        }
    }
}

#[test]
fn a_model_is_hit_on_the_sides_that_are_drawn_and_where_its_pose_puts_it() {
    let mut mesh = Shape::Plane { size: DVec2::ONE }.mesh(Level::High);
    mesh.indices.truncate(6);
    mesh.influences = vec![Influence { joints: [0; 4], weights: [1.0, 0.0, 0.0, 0.0] }; mesh.vertices.len()];
    let pose = |x| Pose { joints: vec![Affine3A::from_translation(Vec3::X * x)], morphs: Vec::new() };
    let upright = |x, y: f64| Ray { origin: DVec3::new(x, y, 0.0), direction: DVec3::Y * -y };
    for is_double_sided in [false, true] {
        let skeleton = Skeleton { rest: pose(0.0), ..Skeleton::default() };
        let shape = shape_of(mesh.clone(), Surface { is_double_sided, ..Surface::default() }, skeleton);
        assert_eq!(shape.raycast(upright(0.0, 2.0)), Some(RayHit { distance: 1.0, normal: DVec3::Y }));
        assert_eq!(shape.raycast(upright(0.0, -2.0)).map(|hit| hit.normal), is_double_sided.then_some(DVec3::NEG_Y));
        let hits = [-0.48, 0.53].map(|x| shape.raycast_posed(upright(x, 2.0), Some(&pose(0.05))).is_some());
        assert_eq!(hits, [false, true]);
    }
}

#[test]
fn shapes_of_one_kind_and_nearly_one_proportion_share_a_model_while_it_is_used() {
    let capsule = |radius, height| model_of(&Shape::Capsule { radius, height });
    let first = capsule(0.0123, 1.0);
    assert!(Arc::ptr_eq(&first, &capsule(0.036_901, 3.0)) && !Arc::ptr_eq(&first, &capsule(0.02, 1.0)));
    assert_eq!(Arc::strong_count(&first), 1);
    let [small, large] = [1.0, 5.0].map(|radius| model_of(&Shape::Sphere { radius }));
    assert!(Arc::ptr_eq(&small, &large));
    let wedge = outline(&[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]);
    assert_eq!(Shape::extrusion(&wedge, 1.0), Shape::extrusion(&wedge, 1.0));
    assert_ne!(Shape::extrusion(&wedge, 1.0), Shape::extrusion(&wedge, 2.0));
}

/// How far the vertices of a model's high level are from another level.
fn distance_to(model: &Model, level: Level) -> f64 {
    distance_in(model, level, &model.skeleton.rest)
}

fn distance_in(model: &Model, level: Level, pose: &Pose) -> f64 {
    let posed = |mesh: &Mesh| mesh.positions(pose).collect::<Vec<_>>();
    let solids = || model.pieces.iter().filter(|piece| piece.levels[0].triangle_count() > 0);
    let triangles = |mesh: &Mesh| Triangle::all(&posed(mesh), &mesh.indices, true).collect::<Vec<_>>();
    let coarse = Triangles::new(solids().flat_map(|piece| triangles(&piece.levels[level as usize])).collect());
    let points = solids().flat_map(|piece| posed(&piece.levels[0]));
    points.map(|point| f64::from(coarse.nearest(point, 0.0).1)).fold(0.0, f64::max)
}

#[test]
fn a_flat_shaded_ball_simplifies_and_its_thin_aerial_stays() {
    let (mut mesh, mut parts) = (Mesh::default(), Vec::new());
    for (shape, y) in [(Shape::Sphere { radius: 1.0 }, 0.0), (Shape::Cylinder { radius: 0.002, height: 2.0 }, 2.0)] {
        let smooth = shape.mesh(Level::High);
        let points: Vec<_> = smooth.vertices.iter().map(|vertex| vertex.position + Vec3::Y * y).collect();
        parts.extend(Triangle::all(&points, &smooth.indices, false));
    }
    for Triangle { corners: [a, b, c], .. } in parts {
        for corner in [a, b, c] {
            mesh.indices.push(mesh.vertices.len() as u32);
            mesh.vertex(corner.as_dvec3(), (b - a).cross(c - a).normalize().as_dvec3(), DVec2::ZERO);
        }
    }
    let model = Model::new(vec![(mesh, Surface::default())], Skeleton::default());
    let [high, medium, low] = Level::ALL.map(|level| model.triangle_count(level));
    assert!(medium <= high / 4 && low <= medium / 2, "{high}, {medium}, {low}");
    for (level, most) in [(Level::Medium, 0.04), (Level::Low, 0.16)] {
        let (error, mesh) = (model.errors[level as usize], &model.pieces[0].levels[level as usize]);
        assert!(distance_to(&model, level) <= error * 1.001 && error <= most * 1.001, "{error}");
        assert!(mesh.vertices.len() <= mesh.indices.len());
    }
}

#[test]
fn a_lathe_faces_outward_in_either_order_and_only_an_open_one_has_an_inside() {
    let can = outline(&[[0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 2.0], [0.0, 2.0]]);
    let washer = outline(&[[1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [1.0, 0.0]]);
    for (points, expected) in [(&can, 2.0), (&washer, 3.0)] {
        let (reversed, mirrored) = (points.iter().rev().copied(), points.iter().map(|it| it.with_x(-it.x)));
        for points in [points.clone(), reversed.collect(), mirrored.collect()] {
            let shape = Shape::lathe(&points).unwrap();
            assert!((volume(&shape) / std::f64::consts::PI / expected - 1.0).abs() < 0.005, "{points:?}");
            let piece = &model_of(&shape).pieces[0];
            let is_square = |vertex: &Vertex| [0.0, 1.0].contains(&vertex.normal.y.abs());
            assert!(!piece.surface.is_double_sided && piece.levels[0].vertices.iter().all(is_square));
        }
    }
    let cup = Shape::lathe(&can[..4]).unwrap();
    assert_eq!(cup.raycast(Ray { origin: DVec3::new(0.2, 3.0, 0.1), direction: DVec3::NEG_Y }).unwrap().distance, 3.0);
}

#[test]
fn a_curved_lathe_is_smooth_and_its_levels_keep_to_their_errors() {
    let arc: Vec<_> = (0..=60).map(|step| f64::from(step) * 3.0).map(|it| DVec2::new(sin(it), cos(it))).collect();
    let model = model_of(&Shape::lathe(&arc).unwrap());
    assert!(model.pieces[0].levels[0].vertices.iter().all(|vertex| vertex.normal.abs_diff_eq(vertex.position, 1e-5)));
    assert!(model.triangle_count(Level::Low) < 120);
    assert!([Level::Medium, Level::Low].iter().all(|&it| distance_to(&model, it) <= model.errors[it as usize]));
}

#[test]
fn an_extrusion_fills_its_outline_from_any_start_in_either_direction() {
    let star = (0..10).map(|it| (f64::from(it) * 36.0, f64::from(1 + it % 2)));
    let framed = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1]];
    let steps = [[0, 0], [1, 0], [2, 0], [3, 0], [3, 0], [3, 3], [2, 3], [2, 2], [1, 2], [1, 1], [0, 1], [0, 0]];
    let whole = |points: &[[i32; 2]]| points.iter().map(|it| it.map(f64::from).into()).collect::<Vec<DVec2>>();
    let outlines = [
        (star.map(|(turn, reach)| DVec2::new(sin(turn), cos(turn)) * reach).collect(), 10.0 * sin(36.0)),
        (whole(&framed), 8.0),
        (whole(&steps), 6.0),
    ];
    for (mut points, area) in outlines {
        for round in 0..2 * points.len() {
            if round == points.len() {
                points.reverse()
            } else {
                points.rotate_left(1)
            }
            let shape = Shape::extrusion(&points, -2.0).unwrap_or_else(|error| panic!("{points:?}: {error:?}"));
            assert!((volume(&shape) - 2.0 * area).abs() < 1e-5, "{points:?}");
            assert_eq!((shape.bounds().min.z, shape.bounds().max.z), (-1.0, 1.0));
        }
    }
}

proptest::proptest! {
    #[test]
    fn any_outline_gives_a_sound_shape_or_a_refusal(points in proptest::collection::vec([-2..3, -2..3], 0..8)) {
        let points: Vec<DVec2> = points.iter().map(|point| point.map(f64::from).into()).collect();
        let radii: Vec<_> = points.iter().map(|point| point.abs()).collect();
        for shape in [Shape::lathe(&radii), Shape::extrusion(&points, 1.0), Shape::extrusion(&points, 0.0)].iter().flatten() {
            for mesh in &model_of(shape).pieces[0].levels {
                assert!(mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len()));
                assert!(mesh.vertices.iter().all(|it| it.normal.is_normalized() && it.uv.is_finite()));
            }
        }
    }
}
