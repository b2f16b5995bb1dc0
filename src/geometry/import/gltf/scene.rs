//! glTF's tree of nodes, as a few meshes and a skeleton.
//!
//! Meshes are stored where they stand at rest, and joined by material. One that clips move as a whole gets a joint.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::json::animation::Property;
use gltf::json::mesh::Primitive;
use gltf::json::validation::Checked;
use gltf::json::{Index, Node, Root, Skin};
use rustc_hash::{FxHashMap, FxHashSet};

use super::data::Data;
use super::materials::{self, Mapping};
use super::{clips, get, primitive};
use crate::diagnostic::Message;
use crate::geometry::import::{MAX_BYTES, Parts, assemble, damaged};
use crate::geometry::skeleton::{Bone, Joint, Local};
use crate::geometry::{Influence, Mesh, Skeleton, Surface, Topology, clip};

/// A node, at the same place as its bone.
struct Placed<'a> {
    node: &'a Node,
    /// At rest, from its space to the model's.
    world: Affine3A,
    /// The nearest bone that clips move, among it and those above it, and the way from its space to that bone's.
    mover: Option<(usize, Affine3A)>,
    /// Its places among a pose's morphs. Empty unless clips change them.
    morphs: Range<usize>,
    is_shown: bool,
}

/// Meshes that are alike in this are joined.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Likeness {
    material: Option<usize>,
    topology: Topology,
    is_unlit: bool,
    has_joints: bool,
    /// Sets apart each mesh with morphs, which would otherwise be spread over all that it is joined with.
    serial: Option<usize>,
}

struct Builder<'a> {
    data: &'a Data<'a>,
    nodes: Vec<Placed<'a>>,
    /// By the file's order of nodes.
    handles: Vec<clips::Handles>,
    skeleton: Skeleton,
    /// The first joint of each skin, and the joint of each bone that moves meshes as a whole.
    skins: FxHashMap<usize, usize>,
    movers: FxHashMap<usize, usize>,
    materials: BTreeMap<usize, (Surface, Mapping)>,
    parts: Vec<(Mesh, Surface)>,
    joined: FxHashMap<Likeness, usize>,
}

pub fn read(data: &Data) -> Result<Parts, Message> {
    let mut builder = Builder {
        data,
        nodes: Vec::new(),
        handles: vec![None; data.root.nodes.len()],
        skeleton: Skeleton::default(),
        skins: FxHashMap::default(),
        movers: FxHashMap::default(),
        materials: BTreeMap::new(),
        parts: Vec::new(),
        joined: FxHashMap::default(),
    };
    builder.place_nodes()?;
    let drawn = builder.drawn()?;
    drawn.into_iter().try_for_each(|(bone, primitive)| builder.add(bone, primitive))?;

    let Builder { mut parts, mut skeleton, handles, .. } = builder;
    skeleton.clips = clips::read(data, &handles)?;
    skeleton.rest = skeleton.pose([]);
    if skeleton.clips.is_empty() {
        parts.iter_mut().for_each(|(mesh, _)| assemble::settle_joints(mesh, &skeleton.rest));
        skeleton = Skeleton::default();
    }
    Ok((parts, skeleton))
}

impl<'a> Builder<'a> {
    /// Gives each node a bone, parents first. Those outside the scene may still be a skin's joints.
    fn place_nodes(&mut self) -> Result<(), Message> {
        let root = self.data.root;
        let (mut moved, mut morphed) = (FxHashSet::default(), FxHashSet::default());
        for target in root.animations.iter().flat_map(|clip| &clip.channels).map(|channel| &channel.target) {
            let is_morph = target.path == Checked::Valid(Property::MorphTargetWeights);
            if is_morph { &mut morphed } else { &mut moved }.insert(target.node.value());
        }
        let (shown, mut pending) = (shown(root)?, tops(root));
        while let Some((index, parent)) = pending.pop() {
            let (node, bone) = (get(root, index)?, self.nodes.len());
            if self.handles[index.value()].is_some() {
                return Err(damaged("damage_tree"));
            }
            let offset = node.matrix.map_or(Affine3A::IDENTITY, |it| Affine3A::from_mat4(Mat4::from_cols_array(&it)));
            let rest = Local {
                translation: node.translation.map_or(Vec3::ZERO, Vec3::from_array),
                rotation: node.rotation.map_or(Quat::IDENTITY, |it| clip::rotation(it.0)),
                scale: node.scale.map_or(Vec3::ONE, Vec3::from_array),
            };
            let (own, above) = (offset * rest.matrix(), parent.map(|parent| &self.nodes[parent]));
            let first = self.skeleton.rest.morphs.len();
            if morphed.contains(&index.value()) {
                self.skeleton.rest.morphs.extend(morph_weights(root, node)?);
            }
            let placed = Placed {
                node,
                world: above.map_or(own, |above| above.world * own),
                mover: match moved.contains(&index.value()) {
                    true => Some((bone, Affine3A::IDENTITY)),
                    false => above.and_then(|above| above.mover).map(|(mover, way)| (mover, way * own)),
                },
                morphs: first..self.skeleton.rest.morphs.len(),
                is_shown: above.is_some_and(|above| above.is_shown) || shown.contains(&index.value()),
            };
            self.handles[index.value()] = Some((bone, placed.morphs.clone()));
            self.skeleton.bones.push(Bone { parent, offset, rest });
            self.nodes.push(placed);
            pending.extend(node.children.iter().flatten().rev().map(|&child| (child, Some(bone))));
        }
        // Only a circle of nodes has no top.
        if self.nodes.len() < root.nodes.len() { Err(damaged("damage_tree")) } else { Ok(()) }
    }

    /// Each primitive in the scene, with its bone. A small file that repeats a mesh without end is refused here.
    fn drawn(&self) -> Result<Vec<(usize, &'a Primitive)>, Message> {
        let (mut drawn, mut room) = (Vec::new(), MAX_BYTES as f64 + 3.0 * self.data.size as f64);
        let mut spend = |bytes: f64| {
            room -= bytes;
            if room < 0.0 { Err(Message::new("unreadable-file_large_model")) } else { Ok(()) }
        };
        spend(clips::weight(self.data)?)?;
        for (bone, placed) in self.nodes.iter().enumerate() {
            let Some(mesh) = placed.node.mesh.filter(|_| placed.is_shown) else { continue };
            for primitive in &get(self.data.root, mesh)?.primitives {
                spend(primitive::weight(self.data, primitive)?)?;
                drawn.push((bone, primitive));
            }
        }
        Ok(drawn)
    }

    fn add(&mut self, bone: usize, primitive: &Primitive) -> Result<(), Message> {
        let (root, node) = (self.data.root, self.nodes[bone].node);
        let (surface, mapping) = match primitive.material {
            Some(index) => match self.materials.entry(index.value()) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => new.insert(materials::read(self.data, get(root, index)?)?).clone(),
            },
            None => Default::default(),
        };
        let joints = node.skin.map(|skin| get(root, skin)).transpose()?.map_or(0, |skin| skin.joints.len());
        let mut mesh = primitive::read(self.data, primitive, mapping, joints)?;

        let morphs = self.nodes[bone].morphs.clone();
        if !morphs.is_empty() {
            mesh.morphs.iter_mut().for_each(|morph| morph.weight += morphs.start);
        } else if !mesh.morphs.is_empty() {
            assemble::settle_morphs(&mut mesh, &morph_weights(root, node)?);
        }
        match node.skin.filter(|_| !mesh.influences.is_empty()) {
            Some(skin) => self.bind_to_skin(&mut mesh, skin)?,
            None => self.bind_to_node(&mut mesh, bone),
        }
        if self.skeleton.joints.len() > usize::from(u16::MAX) {
            return Err(Message::new("unreadable-file_many_joints"));
        }

        let likeness = Likeness {
            material: primitive.material.map(|index| index.value()),
            topology: mesh.topology,
            is_unlit: surface.is_unlit || mesh.topology != Topology::Triangles && !primitive::has_normals(primitive),
            has_joints: !mesh.influences.is_empty(),
            serial: (!mesh.morphs.is_empty()).then_some(self.parts.len()),
        };
        let place = *self.joined.entry(likeness).or_insert_with(|| {
            self.parts.push((Mesh::default(), Surface { is_unlit: likeness.is_unlit, ..surface }));
            self.parts.len() - 1
        });
        assemble::append(&mut self.parts[place].0, mesh);
        Ok(())
    }

    fn bind_to_node(&mut self, mesh: &mut Mesh, bone: usize) {
        let Placed { world, mover, .. } = self.nodes[bone];
        let Some((mover, way)) = mover else { return assemble::transform(mesh, world) };
        // A part that is shrunk to nothing until a clip brings it out is stored in its bone's space instead.
        let bind =
            Some(self.nodes[mover].world).filter(|it| it.matrix3.determinant().is_normal()).map(|it| it.inverse());
        assemble::transform(mesh, if bind.is_some() { world } else { way });
        let joint = *self.movers.entry(mover).or_insert_with(|| {
            self.skeleton.joints.push(Joint { bone: mover, bind: bind.unwrap_or_default() });
            self.skeleton.joints.len() - 1
        });
        let influence = Influence { joints: [joint as u16; 4], weights: [1.0, 0.0, 0.0, 0.0] };
        mesh.influences = vec![influence; mesh.vertices.len()];
    }

    fn bind_to_skin(&mut self, mesh: &mut Mesh, skin: Index<Skin>) -> Result<(), Message> {
        let first = *self.skins.entry(skin.value()).or_insert(self.skeleton.joints.len());
        if first == self.skeleton.joints.len() {
            let skin = get(self.data.root, skin)?;
            let binds = skin.inverse_bind_matrices.map(|it| self.data.numbers(it, self.data.count(it)?, 16));
            let binds = binds.transpose()?.unwrap_or_default();
            let mut binds = binds.chunks_exact(16).map(|numbers| Affine3A::from_mat4(Mat4::from_cols_slice(numbers)));
            for node in &skin.joints {
                let Some(&Some((bone, _))) = self.handles.get(node.value()) else {
                    return Err(damaged("damage_reference"));
                };
                self.skeleton.joints.push(Joint { bone, bind: binds.next().unwrap_or_default() });
            }
        }
        let joints = mesh.influences.iter_mut().flat_map(|influence| &mut influence.joints);
        joints.for_each(|joint| *joint = joint.wrapping_add(first as u16));
        let Joint { bone, bind } = self.skeleton.joints[first];
        if (self.nodes[bone].world * bind).matrix3.determinant() < 0.0 {
            assemble::turn_inside_out(mesh);
        }
        Ok(())
    }
}

/// The nodes that have no parent, the last first.
fn tops(root: &Root) -> Vec<(Index<Node>, Option<usize>)> {
    let children = root.nodes.iter().flat_map(|node| node.children.iter().flatten());
    let children: FxHashSet<usize> = children.map(Index::value).collect();
    (0..root.nodes.len()).rev().filter(|at| !children.contains(at)).map(|at| (Index::new(at as u32), None)).collect()
}

/// The tops of the default scene, or else of the first. A file with no scene shows all that it has.
fn shown(root: &Root) -> Result<FxHashSet<usize>, Message> {
    if root.scenes.is_empty() {
        return Ok((0..root.nodes.len()).collect());
    }
    let scene = get(root, root.scene.unwrap_or(Index::new(0)))?;
    scene.nodes.iter().map(|&node| get(root, node).map(|_| node.value())).collect()
}

/// One for each of its mesh's morphs, at rest.
fn morph_weights(root: &Root, node: &Node) -> Result<Vec<f32>, Message> {
    let Some(mesh) = node.mesh.map(|mesh| get(root, mesh)).transpose()? else { return Ok(Vec::new()) };
    let mut weights = node.weights.as_ref().or(mesh.weights.as_ref()).cloned().unwrap_or_default();
    weights.resize(mesh.primitives.iter().filter_map(|it| it.targets.as_ref()).map(Vec::len).max().unwrap_or(0), 0.0);
    Ok(weights)
}
