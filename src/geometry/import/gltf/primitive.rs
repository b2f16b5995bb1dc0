//! One of glTF's primitives, as a mesh.

use glam::{Vec2, Vec3};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;
use gltf::json::{Accessor, Index};

use super::data::Data;
use super::materials::Mapping;
use super::valid;
use crate::diagnostic::Message;
use crate::geometry::import::assemble::{shade_flat, to_byte, to_srgb};
use crate::geometry::import::damaged;
use crate::geometry::{Influence, Mesh, Morph, Topology, Vertex};

/// Its morphs and joints are numbered as in its mesh and its skin. `joints` is how many the skin has.
pub fn read(data: &Data, primitive: &Primitive, mapping: Mapping, joints: usize) -> Result<Mesh, Message> {
    let Some(positions) = attribute(primitive, Semantic::Positions) else { return Ok(Mesh::default()) };
    let count = data.count(positions)?;
    let vertex = |position| Vertex { position, normal: Vec3::ZERO, uv: Vec2::ZERO, color: [255; 4] };
    let mut vertices: Vec<Vertex> = vectors(data, positions, count)?.into_iter().map(vertex).collect();

    if let Some(normals) = attribute(primitive, Semantic::Normals) {
        let normals = vectors(data, normals, count)?;
        vertices.iter_mut().zip(normals).for_each(|(vertex, normal)| vertex.normal = normal.normalize_or_zero());
    }
    if let Some(uvs) = attribute(primitive, Semantic::TexCoords(mapping.set)) {
        for (vertex, uv) in vertices.iter_mut().zip(data.numbers(uvs, count, 2)?.chunks_exact(2)) {
            let uv = mapping.transform.transform_point2(Vec2::from_slice(uv));
            vertex.uv = if uv.is_finite() { uv } else { Vec2::ZERO };
        }
    }
    if let Some(colors) = attribute(primitive, Semantic::Colors(0)) {
        let width = data.width(colors)?.clamp(3, 4);
        for (vertex, color) in vertices.iter_mut().zip(data.numbers(colors, count, width)?.chunks_exact(width)) {
            let alpha = color.get(3).map_or(255, |&alpha| to_byte(alpha));
            vertex.color = [to_srgb(color[0]), to_srgb(color[1]), to_srgb(color[2]), alpha];
        }
    }

    let order = match primitive.indices {
        Some(indices) => data.places(indices, data.count(indices)?, count)?,
        None => (0..count as u32).collect(),
    };
    let (topology, indices) = connect(valid(primitive.mode)?, order);
    let (influences, morphs) = (influences(data, primitive, count, joints)?, morphs(data, primitive, count)?);
    let mut mesh = Mesh { topology, vertices, indices, influences, morphs, is_rounded: false };
    if topology == Topology::Triangles && mesh.vertices.iter().all(|vertex| vertex.normal == Vec3::ZERO) {
        shade_flat(&mut mesh);
    }
    mesh.vertices.iter_mut().filter(|vertex| vertex.normal == Vec3::ZERO).for_each(|vertex| vertex.normal = Vec3::Y);
    drop_unused(&mut mesh);
    Ok(mesh)
}

/// About how many bytes it will take, by what the file claims.
pub fn weight(data: &Data, primitive: &Primitive) -> Result<f64, Message> {
    let count = |index: Option<_>| index.map_or(Ok(0.0), |index| data.count(index).map(|count| count as f64));
    let (vertices, indices) = (count(attribute(primitive, Semantic::Positions))?, count(primitive.indices)?);
    let each = size_of::<Vertex>() + primitive.targets.as_ref().map_or(0, Vec::len) * 2 * size_of::<Vec3>();
    let made = if has_normals(primitive) { vertices } else { vertices.max(indices) };
    Ok(256.0 + made * each as f64 + 4.0 * indices)
}

pub fn has_normals(primitive: &Primitive) -> bool {
    attribute(primitive, Semantic::Normals).is_some()
}

fn attribute(primitive: &Primitive, semantic: Semantic) -> Option<Index<Accessor>> {
    primitive.attributes.get(&Checked::Valid(semantic)).copied()
}

fn vectors(data: &Data, index: Index<Accessor>, count: usize) -> Result<Vec<Vec3>, Message> {
    Ok(data.numbers(index, count, 3)?.chunks_exact(3).map(Vec3::from_slice).collect())
}

/// Spells out strips, loops and fans.
fn connect(mode: Mode, mut order: Vec<u32>) -> (Topology, Vec<u32>) {
    let whole = |mut order: Vec<u32>, corners: usize| {
        order.truncate(order.len() / corners * corners);
        order
    };
    match mode {
        Mode::Points => (Topology::Points, order),
        Mode::Lines => (Topology::Lines, whole(order, 2)),
        Mode::LineStrip | Mode::LineLoop => {
            order.extend(order.first().copied().filter(|_| mode == Mode::LineLoop));
            (Topology::Lines, order.windows(2).flatten().copied().collect())
        }
        Mode::Triangles => (Topology::Triangles, whole(order, 3)),
        Mode::TriangleStrip => {
            let triangle = |(at, three): (usize, &[u32])| [three[0], three[1 + at % 2], three[2 - at % 2]];
            (Topology::Triangles, order.windows(3).enumerate().flat_map(triangle).collect())
        }
        Mode::TriangleFan => {
            (Topology::Triangles, order.windows(2).skip(1).flat_map(|two| [two[0], two[1], order[0]]).collect())
        }
    }
}

/// Keeps the four strongest joints of each vertex.
fn influences(data: &Data, primitive: &Primitive, count: usize, joints: usize) -> Result<Vec<Influence>, Message> {
    let mut influences = Vec::new();
    for set in (0..4).filter(|_| joints > 0) {
        let lists = attribute(primitive, Semantic::Joints(set)).zip(attribute(primitive, Semantic::Weights(set)));
        let Some((places, weights)) = lists else { break };
        influences.resize(count, Influence { joints: [0; 4], weights: [0.0; 4] });
        let pulls = data.numbers(places, count, 4)?.into_iter().zip(data.numbers(weights, count, 4)?);
        for (at, (joint, weight)) in pulls.enumerate().filter(|(_, (_, weight))| *weight > 0.0) {
            if joint as usize >= joints {
                return Err(damaged("damage_reference"));
            }
            let own = &mut influences[at / 4];
            let weakest = (1..4).fold(0, |least, at| if own.weights[at] < own.weights[least] { at } else { least });
            if weight > own.weights[weakest] {
                (own.joints[weakest], own.weights[weakest]) = (joint as u16, weight);
            }
        }
    }
    for Influence { weights, .. } in &mut influences {
        let sum: f32 = weights.iter().sum();
        *weights = if sum.is_normal() { weights.map(|weight| weight / sum) } else { [1.0, 0.0, 0.0, 0.0] };
    }
    Ok(influences)
}

fn morphs(data: &Data, primitive: &Primitive, count: usize) -> Result<Vec<Morph>, Message> {
    let shifts = |index: Option<_>| index.map_or_else(|| Ok(vec![Vec3::ZERO; count]), |it| vectors(data, it, count));
    let targets = primitive.targets.iter().flatten().enumerate();
    targets
        .map(|(weight, it)| Ok(Morph { weight, positions: shifts(it.positions)?, normals: shifts(it.normals)? }))
        .collect()
}

/// Primitives may share one long list of vertices, of which each uses a part.
fn drop_unused(mesh: &mut Mesh) {
    fn keep<T>(items: &mut Vec<T>, is_used: &[bool]) {
        let mut is_used = is_used.iter();
        items.retain(|_| is_used.next() == Some(&true));
    }
    let mut is_used = vec![false; mesh.vertices.len()];
    mesh.indices.iter().for_each(|&index| is_used[index as usize] = true);
    if !is_used.contains(&false) {
        return;
    }
    let next = |count: &mut u32, &is_used: &bool| Some(std::mem::replace(count, *count + u32::from(is_used)));
    let places: Vec<u32> = is_used.iter().scan(0, next).collect();
    mesh.indices.iter_mut().for_each(|index| *index = places[*index as usize]);
    keep(&mut mesh.vertices, &is_used);
    keep(&mut mesh.influences, &is_used);
    for morph in &mut mesh.morphs {
        keep(&mut morph.positions, &is_used);
        keep(&mut morph.normals, &is_used);
    }
}
