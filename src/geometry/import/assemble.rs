//! What every format needs for making meshes: moving them, joining them, and giving them normals.

use glam::{Affine3A, Mat3A, Vec3};

use crate::geometry::{Influence, Mesh, Morph, Pose, Topology, Vertex};

/// Further out, the sums on a mesh would overflow.
const FURTHEST: f32 = 1e12;

pub fn is_finite(mesh: &Mesh) -> bool {
    let is_near = |point: &Vec3| point.abs().cmplt(Vec3::splat(FURTHEST)).all();
    let mut shifts = mesh.morphs.iter().flat_map(|morph| morph.positions.iter().chain(&morph.normals));
    mesh.vertices.iter().all(|vertex| is_near(&vertex.position) && vertex.uv.is_finite()) && shifts.all(is_near)
}

/// Adds a mesh that has no morphs to another.
pub fn append(mesh: &mut Mesh, other: Mesh) {
    if mesh.vertices.is_empty() {
        *mesh = other;
        return;
    }
    let first = mesh.vertices.len() as u32;
    mesh.indices.extend(other.indices.iter().map(|index| first + index));
    mesh.vertices.extend(other.vertices);
    mesh.influences.extend(other.influences);
}

pub fn transform(mesh: &mut Mesh, matrix: Affine3A) {
    if matrix == Affine3A::IDENTITY {
        return;
    }
    let turn = for_normals(matrix.matrix3);
    for (index, vertex) in mesh.vertices.iter_mut().enumerate() {
        let normal = turn * vertex.normal;
        for morph in &mut mesh.morphs {
            morph.positions[index] = matrix.transform_vector3(morph.positions[index]);
            morph.normals[index] = Some(turn * morph.normals[index] / normal.length())
                .filter(|shift| shift.is_finite())
                .unwrap_or_default();
        }
        vertex.position = matrix.transform_point3(vertex.position);
        vertex.normal = normal.normalize_or(vertex.normal);
    }
    if matrix.matrix3.determinant() < 0.0 {
        turn_inside_out(mesh);
    }
}

/// Mirroring does this to triangles, and doing it again mends them.
pub fn turn_inside_out(mesh: &mut Mesh) {
    if mesh.topology == Topology::Triangles {
        mesh.indices.chunks_exact_mut(3).for_each(|corners| corners.swap(1, 2));
    }
}

/// Leaves a mesh for good as its morphs make it.
pub fn settle_morphs(mesh: &mut Mesh, weights: &[f32]) {
    for Morph { weight, positions, normals } in std::mem::take(&mut mesh.morphs) {
        let Some(&weight) = weights.get(weight).filter(|weight| **weight != 0.0) else { continue };
        for ((vertex, shift), turn) in mesh.vertices.iter_mut().zip(positions).zip(normals) {
            vertex.position += shift * weight;
            vertex.normal = (vertex.normal + turn * weight).normalize_or(vertex.normal);
        }
    }
}

/// Leaves a mesh for good as its joints make it.
pub fn settle_joints(mesh: &mut Mesh, pose: &Pose) {
    for (vertex, Influence { joints, weights }) in mesh.vertices.iter_mut().zip(std::mem::take(&mut mesh.influences)) {
        let (mut position, mut matrix) = (Vec3::ZERO, Mat3A::ZERO);
        for (joint, weight) in joints.map(|joint| pose.joints[usize::from(joint)]).into_iter().zip(weights) {
            position += joint.transform_point3(vertex.position) * weight;
            matrix += joint.matrix3 * weight;
        }
        (vertex.position, vertex.normal) =
            (position, (for_normals(matrix) * vertex.normal).normalize_or(vertex.normal));
    }
}

/// Gives each triangle corners of its own, with its normal.
pub fn shade_flat(mesh: &mut Mesh) {
    fn spread<T: Copy>(items: &mut Vec<T>, indices: &[u32]) {
        if !items.is_empty() {
            *items = indices.iter().map(|&index| items[index as usize]).collect();
        }
    }
    spread(&mut mesh.vertices, &mesh.indices);
    spread(&mut mesh.influences, &mesh.indices);
    for corners in mesh.vertices.as_chunks_mut::<3>().0 {
        let normal = face_normal(corners.map(|corner| corner.position)).unwrap_or(Vec3::Y);
        corners.iter_mut().for_each(|corner| corner.normal = normal);
    }
    for morph in &mut mesh.morphs {
        spread(&mut morph.positions, &mesh.indices);
        let turn = |(corners, shifts): (&[Vertex], &[Vec3])| {
            let normal = face_normal(std::array::from_fn(|at| corners[at].position + shifts[at]));
            [normal.map_or(Vec3::ZERO, |normal| normal - corners[0].normal); 3]
        };
        morph.normals = mesh.vertices.chunks_exact(3).zip(morph.positions.chunks_exact(3)).flat_map(turn).collect();
    }
    mesh.indices = (0..mesh.vertices.len() as u32).collect();
}

fn face_normal([a, b, c]: [Vec3; 3]) -> Option<Vec3> {
    (b - a).as_dvec3().cross((c - a).as_dvec3()).try_normalize().map(|normal| normal.as_vec3())
}

/// As the inverse's transpose, but for its scale. A matrix that flattens has this too.
fn for_normals(matrix: Mat3A) -> Mat3A {
    let Mat3A { x_axis: x, y_axis: y, z_axis: z } = matrix;
    Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y)) * 1f32.copysign(matrix.determinant())
}

/// From an amount of light to a byte of sRGB.
pub fn to_srgb(light: f32) -> u8 {
    to_byte(if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055 })
}

pub fn to_byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// Holds a number from a file between 0 and 1.
pub fn fraction(number: f32) -> f32 {
    if number > 0.0 { number.min(1.0) } else { 0.0 }
}
