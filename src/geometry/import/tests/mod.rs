//! Reading models and pictures: small ones made here, damaged ones, and the public ones.

mod damage;
mod gltf;
mod obj;
mod public;

use std::path::Path;

use glam::Vec3;

use super::fixtures::Gltf;
use super::{Parts, parts};
use crate::diagnostic::Message;
use crate::geometry::{Mesh, Pose, Topology};
use crate::source::MemoryFiles;

/// Whatever is read keeps the promises that meshes make to the renderer.
fn read(files: &MemoryFiles, name: &str) -> Result<Parts, Message> {
    let read = parts(files, Path::new(name));
    match &read {
        Ok((parts, skeleton)) => parts.iter().for_each(|(mesh, _)| assert_sound(mesh, &skeleton.rest)),
        Err(message) => assert!(message.attribute("label").is_some() && message.attribute("help").is_some()),
    }
    read
}

fn assert_sound(mesh: &Mesh, rest: &Pose) {
    let corners = [Topology::Points, Topology::Lines, Topology::Triangles].iter().position(|it| *it == mesh.topology);
    assert_eq!(mesh.indices.len() % (corners.unwrap() + 1), 0);
    assert!(mesh.indices.iter().all(|&index| (index as usize) < mesh.vertices.len()));
    assert!(mesh.vertices.iter().all(|vertex| vertex.normal.is_normalized() && vertex.uv.is_finite()));
    assert!(mesh.influences.is_empty() || mesh.influences.len() == mesh.vertices.len());
    assert!(mesh.influences.iter().all(|it| (it.weights.iter().sum::<f32>() - 1.0).abs() < 1e-4));
    assert!(mesh.positions(rest).all(|point| point.is_finite()));
}

fn try_glb(gltf: &Gltf) -> Result<Parts, Message> {
    read(&MemoryFiles::default().with("a.glb", gltf.glb()), "a.glb")
}

fn glb(gltf: &Gltf) -> Parts {
    try_glb(gltf).unwrap()
}

#[track_caller]
fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 1e-4), "{found} isn't {expected:?}");
}

/// Twice the area of each triangle, along the way that it faces.
fn areas(mesh: &Mesh) -> Vec<Vec3> {
    let area = |corners: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|at| mesh.vertices[corners[at] as usize].position);
        (b - a).cross(c - a)
    };
    mesh.indices.chunks(3).map(area).collect()
}
