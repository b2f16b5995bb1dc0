//! What glTF can say.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;
use serde_json::json;

use super::*;
use crate::geometry::import::fixtures::png;
use crate::geometry::{Alpha, Layer, Wrap};

/// Where the first mesh's second vertex is, at a moment of the first clip.
fn corner_at((parts, skeleton): &Parts, seconds: f64) -> Vec3 {
    let pose = skeleton.pose([Layer { clip: skeleton.clips.first(), seconds, weight: 1.0 }]);
    parts[0].0.positions(&pose).nth(1).unwrap()
}

#[test]
fn the_bytes_may_be_packed_in_the_text_or_beside_it() {
    let gltf = Gltf::triangle(2.0);
    let files = MemoryFiles::default()
        .with("in/a.glb", gltf.glb())
        .with("in/b.gltf", [b"\xEF\xBB\xBF".to_vec(), gltf.text(None)].concat())
        .with("in/c.GLTF", gltf.text(Some("my%20%E9%97%A8.bin")))
        .with("in/d.gltf", gltf.text(Some("C:\\Users\\Li\\my 门.bin")))
        .with("in/my 门.bin", gltf.bytes.clone());
    for name in ["in/a.glb", "in/b.gltf", "in/c.GLTF", "in/d.gltf"] {
        let mesh = &read(&files, name).unwrap().0[0].0;
        assert_eq!((areas(mesh), mesh.vertices[0].normal), (vec![4.0 * Vec3::Z], Vec3::Z), "{name}");
    }
}

#[test]
fn still_nodes_are_baked_and_joined_and_a_mirrored_one_still_faces_out() {
    let mut gltf = Gltf::triangle(1.0);
    gltf.json["nodes"] = json!([
        { "mesh": 0, "children": [1], "translation": [0, 0, 5], "extras": "anything" },
        { "mesh": 0, "matrix": [-2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 3, 0, 1] },
        { "mesh": 0 },
    ]);
    gltf.json["scenes"] = json!([{}, { "nodes": [2] }, { "nodes": [0] }]);
    gltf.json["scene"] = json!(2);
    let (parts, skeleton) = glb(&gltf);
    let mesh = &parts[0].0;
    assert!(parts.len() == 1 && mesh.influences.is_empty() && skeleton.rest.joints.is_empty());
    assert_eq!(areas(mesh), [Vec3::Z, 2.0 * Vec3::Z]);
    assert_eq!((mesh.vertices[4].position, mesh.vertices[4].normal), (Vec3::new(-2.0, 3.0, 5.0), Vec3::Z));
}

#[test]
fn quantised_interleaved_and_sparse_numbers() {
    let mut gltf = Gltf::triangle(1.0);
    let shorts: [i16; 12] = [0, 0, 0, 7, 32_767, 0, 0, 7, 0, -32_768, 0, 7];
    let positions = gltf.accessor("VEC3", 5122, 3, bytemuck::cast_slice(&shorts));
    let (indices, values) = (gltf.view(&[0]), gltf.view(bytemuck::cast_slice(&[0i16, 0, 32_767])));
    gltf.json["bufferViews"][1]["byteStride"] = json!(8);
    gltf.json["accessors"][positions]["normalized"] = json!(true);
    gltf.json["accessors"][positions]["sparse"] = json!({
        "count": 1, "indices": { "bufferView": indices, "componentType": 5121 }, "values": { "bufferView": values },
    });
    let colors = gltf.floats("VEC3", &[0.215_86; 9]);
    gltf.primitive()["attributes"] = json!({ "POSITION": positions, "COLOR_0": colors, "_OWN": 0 });
    gltf.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    let vertices = &glb(&gltf).0[0].0.vertices;
    assert_eq!(Vec::from_iter(vertices.iter().map(|it| it.position)), [Vec3::Z, Vec3::X, Vec3::NEG_Y]);
    assert_eq!(vertices[0].color, [128, 128, 128, 255]);
}

#[test]
fn strips_fans_and_loops_are_spelt_out() {
    let mesh = |mode: u32, order: &[u8]| {
        let mut gltf = Gltf::triangle(1.0);
        let square = gltf.floats("VEC3", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0]);
        let indices = gltf.accessor("SCALAR", 5121, order.len(), order);
        *gltf.primitive() = json!({ "attributes": { "POSITION": square }, "indices": indices, "mode": mode });
        glb(&gltf).0.remove(0)
    };
    assert_eq!(areas(&mesh(5, &[0, 1, 3, 2]).0), [Vec3::Z; 2]);
    assert_eq!(areas(&mesh(6, &[0, 1, 2, 3]).0), [Vec3::Z; 2]);
    let (ring, surface) = mesh(2, &[1, 2, 3]);
    assert_eq!((ring.topology, ring.vertices.len(), surface.is_unlit), (Topology::Lines, 3, true));
    assert_eq!(ring.indices, [0, 1, 1, 2, 2, 0]);
}

#[test]
fn materials_and_their_extensions() {
    let part = |material| {
        let mut gltf = Gltf::triangle(1.0);
        let (uvs, picture) = (gltf.floats("VEC2", &[0.0, 0.0, 1.0, 0.0, 0.0, 1.0]), gltf.view(&png([9, 8, 7, 255])));
        *gltf.primitive() = json!({ "attributes": { "POSITION": 0, "TEXCOORD_1": uvs }, "material": 0 });
        gltf.add("images", json!({ "bufferView": picture, "mimeType": "image/png" }));
        gltf.add("samplers", json!({ "magFilter": 9728, "wrapS": 33071, "wrapT": 33648 }));
        gltf.add("textures", json!({ "source": 0, "sampler": 0 }));
        gltf.add("materials", material);
        glb(&gltf).0.remove(0)
    };
    let moved = json!({ "offset": [0.5, 0], "scale": [2, 2], "rotation": std::f64::consts::FRAC_PI_2 });
    let color = json!({ "index": 0, "texCoord": 1, "extensions": { "KHR_texture_transform": moved } });
    let (mesh, surface) = part(json!({
        "pbrMetallicRoughness": { "baseColorTexture": color, "metallicFactor": 0.25 },
        "occlusionTexture": { "index": 0 },
        "emissiveFactor": [1, 0.5, 0],
        "alphaMode": "MASK",
        "extensions": { "KHR_materials_emissive_strength": { "emissiveStrength": 4 }, "KHR_materials_unlit": {} },
    }));
    assert!(mesh.vertices[1].uv.abs_diff_eq(Vec2::new(0.5, -2.0), 1e-5));
    assert_eq!((surface.metal, surface.emission, surface.alpha), (0.25, [4.0, 2.0, 0.0], Alpha::Cut(0.5)));
    assert!(surface.is_unlit && surface.occlusion_texture.is_none());
    let texture = surface.color_texture.unwrap();
    assert_eq!((texture.wrap, texture.is_pixelated), ([Wrap::Clamp, Wrap::Mirror], true));
    assert_eq!(texture.image.as_raw(), &[9, 8, 7, 255]);

    let older = json!({ "diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.75, 0.25], "glossinessFactor": 0.75 });
    let (_, gold) = part(json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": older } }));
    assert_eq!((gold.color, gold.metal, gold.rough), ([1.0, 0.75, 0.25, 1.0], 1.0, 0.25));
    let (_, glass) = part(json!({ "extensions": { "KHR_materials_transmission": { "transmissionFactor": 1 } } }));
    assert_eq!((glass.alpha, glass.color[3]), (Alpha::Blended, 0.25));
    let (_, velvet) = part(json!({
        "pbrMetallicRoughness": { "baseColorFactor": [0, 0, 0, 1] },
        "extensions": { "KHR_materials_sheen": { "sheenColorFactor": [0, 0, 1] } },
    }));
    assert_eq!(velvet.color, [0.0, 0.0, 0.2, 1.0]);
}

#[test]
fn step_linear_and_cubic_curves() {
    let slide = |curve, values: &[f32]| glb(&Gltf::triangle(1.0).clip("a", "translation", curve, &[1.0, 3.0], values));
    let heights = |parts: Parts| [0.0, 1.5, 2.0, 9.0].map(|seconds| corner_at(&parts, seconds).y);
    assert_eq!(heights(slide("STEP", &[0.0, 0.0, 0.0, 0.0, 8.0, 0.0])), [0.0, 0.0, 0.0, 8.0]);
    assert_eq!(heights(slide("LINEAR", &[0.0, 0.0, 0.0, 0.0, 8.0, 0.0])), [0.0, 2.0, 4.0, 8.0]);
    // The parabola 2t², whose slope is 8 after two seconds.
    let cubic = [9.0, 0.0, 0.0, 8.0, 8.0, 9.0].map(|y| [0.0, y, 0.0]);
    assert_eq!(heights(slide("CUBICSPLINE", cubic.as_flattened())), [0.0, 0.5, 2.0, 8.0]);
}

#[test]
fn a_turn_goes_the_short_way_at_an_even_pace() {
    let quarter = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, -FRAC_1_SQRT_2, -FRAC_1_SQRT_2];
    let parts = glb(&Gltf::triangle(1.0).clip("a", "rotation", "LINEAR", &[0.0, 3.0], &quarter));
    assert_near(corner_at(&parts, 1.0), [0.75f32.sqrt(), 0.5, 0.0]);
}

#[test]
fn a_child_moves_with_its_node_even_one_that_starts_as_nothing() {
    for start in [0, 3] {
        let mut gltf = Gltf::triangle(1.0).clip("grow", "scale", "LINEAR", &[0.0], &[2.0; 3]);
        gltf.json["nodes"] =
            json!([{ "children": [1], "scale": [start, start, start] }, { "mesh": 0, "translation": [0, 1, 0] }]);
        let parts = glb(&gltf);
        assert_near(corner_at(&parts, 0.0), [2.0, 2.0, 0.0]);
        assert_near(parts.0[0].0.positions(&parts.1.rest).nth(1).unwrap(), [start as f32, start as f32, 0.0]);
    }
}

#[test]
fn a_skin_follows_its_joints_and_not_its_node() {
    let mut gltf = Gltf::triangle(1.0);
    let (joints, weights) = (gltf.accessor("VEC4", 5121, 3, &[0, 1, 0, 0].repeat(3)), [1.0, 3.0, 0.0, 0.0].repeat(3));
    let weights = gltf.floats("VEC4", &weights);
    let binds = [glam::Mat4::IDENTITY, glam::Mat4::from_translation(Vec3::Z)].map(|it| it.to_cols_array());
    let binds = gltf.floats("MAT4", binds.as_flattened());
    gltf.primitive()["attributes"] = json!({ "POSITION": 0, "JOINTS_0": joints, "WEIGHTS_0": weights });
    gltf.json["nodes"] = json!([{}, {}, { "mesh": 0, "skin": 0, "translation": [50, 0, 0] }]);
    gltf.json["scenes"][0]["nodes"] = json!([2]);
    gltf.add("skins", json!({ "joints": [0, 1], "inverseBindMatrices": binds }));
    let still = &glb(&gltf).0[0].0;
    assert!(still.influences.is_empty());
    assert_near(still.vertices[1].position, [1.0, 0.0, 0.75]);
    assert_near(corner_at(&glb(&gltf.slide("a", 1.0, [0.0, 8.0, 0.0])), 1.0), [1.0, 2.0, 0.75]);
}

#[test]
fn morphs_move_with_their_clip_or_else_are_baked() {
    let mut gltf = Gltf::triangle(1.0);
    let shifts = gltf.floats("VEC3", &[0.0, 0.0, 4.0].repeat(3));
    gltf.primitive()["targets"] = json!([{}, { "POSITION": shifts }]);
    gltf.json["meshes"][0]["weights"] = json!([0, 0.25]);
    gltf.json["nodes"][0]["scale"] = json!([1, 1, 2]);
    let still = &glb(&gltf).0[0].0;
    assert_eq!((still.morphs.len(), still.vertices[0].position.z), (0, 2.0));
    let parts = glb(&gltf.clip("a", "weights", "LINEAR", &[0.0, 1.0], &[1.0, 0.0, 1.0, 1.0]));
    assert_near(corner_at(&parts, 0.5), [1.0, 0.0, 4.0]);
}

#[test]
fn every_clip_gets_a_name_of_its_own_and_bounds_hold_them_all() {
    let mut gltf = Gltf::triangle(1.0).slide("Run", 0.1, [5.0, 0.0, 0.0]).slide("Run", 2.0, [0.0, -3.0, 0.0]);
    gltf = gltf.clip("", "translation", "LINEAR", &[0.0, 0.013, 1.0], &[0.0, 0.0, 0.0, 0.0, 0.0, 7.0, 0.0, 0.0, 0.0]);
    let (parts, skeleton) = glb(&gltf);
    let clips = Vec::from_iter(skeleton.clips.iter().map(|clip| (clip.name.as_str(), clip.seconds)));
    assert_eq!(clips, [("Run", 0.1), ("Run 2", 2.0), ("clip3", 1.0)]);
    assert_near(crate::geometry::Model::new(parts, skeleton).bounds.aabb.size().as_vec3(), [6.0, 4.0, 7.0]);
}
