//! Files that are cut off, corrupt, too large, or of another kind.

use image::ImageFormat;
use serde_json::{Value, json};

use super::*;
use crate::geometry::import::fixtures::{encoded, png};
use crate::geometry::{Image, Model, import};
use crate::source::Files;

/// Has one of nearly everything.
fn rich() -> Gltf {
    let mut gltf = Gltf::triangle(1.0).slide("a", 1.0, [1.0; 3]);
    gltf = gltf.clip("b", "weights", "CUBICSPLINE", &[0.0, 1.0], &[0.5; 6]);
    gltf = gltf.clip("c", "rotation", "LINEAR", &[0.0, 1.0], &[0.5; 8]);
    let (uvs, weights, binds) =
        (gltf.floats("VEC2", &[0.5; 6]), gltf.floats("VEC4", &[0.25; 12]), gltf.floats("MAT4", &[1.0; 16]));
    let (joints, indices) = (gltf.accessor("VEC4", 5121, 3, &[0; 12]), gltf.accessor("SCALAR", 5121, 3, &[0, 1, 2]));
    let (place, picture) = (gltf.view(&[1]), gltf.view(&png([5; 4])));
    let sparse =
        json!({ "count": 1, "indices": { "bufferView": place, "componentType": 5121 }, "values": { "bufferView": 0 } });
    let shifts = gltf.add("accessors", json!({ "type": "VEC3", "componentType": 5126, "count": 3, "sparse": sparse }));
    let attributes =
        json!({ "POSITION": 0, "TEXCOORD_0": uvs, "COLOR_0": weights, "JOINTS_0": joints, "WEIGHTS_0": weights });
    let targets = json!([{ "POSITION": shifts }]);
    *gltf.primitive() =
        json!({ "attributes": attributes, "indices": indices, "material": 0, "mode": 4, "targets": targets });
    gltf.json["bufferViews"][0]["byteStride"] = json!(12);
    gltf.json["nodes"] = json!([{ "mesh": 0, "children": [1], "scale": [1, 2, 3] }, { "mesh": 0, "skin": 0 }]);
    gltf.add("skins", json!({ "joints": [0], "inverseBindMatrices": binds }));
    gltf.add("images", json!({ "bufferView": picture }));
    gltf.add("samplers", json!({ "wrapS": 10497 }));
    gltf.add("textures", json!({ "source": 0, "sampler": 0 }));
    gltf.add("materials", json!({ "normalTexture": { "index": 0, "scale": 2 }, "emissiveFactor": [1, 1, 1] }));
    gltf
}

fn pointers(json: &Value, start: String, found: &mut Vec<String>) {
    match json {
        Value::Object(members) => members.iter().for_each(|(name, it)| pointers(it, format!("{start}/{name}"), found)),
        Value::Array(items) => items.iter().zip(0..).for_each(|(it, at)| pointers(it, format!("{start}/{at}"), found)),
        _ => {}
    }
    found.push(start);
}

fn refusal(name: &str, bytes: impl Into<Vec<u8>>) -> &'static str {
    read(&MemoryFiles::default().with(name, bytes), name).unwrap_err().id
}

fn picture(bytes: &[u8]) -> Result<(u32, u32), &'static str> {
    let read = import::image(&MemoryFiles::default().with("a.png", bytes), Path::new("a.png"));
    read.map(|image| image.dimensions()).map_err(|message| message.id)
}

#[test]
fn a_model_that_is_cut_off_anywhere_is_an_error() {
    assert_eq!(glb(&rich()).1.clips.len(), 3);
    for whole in [rich().glb(), rich().text(None)] {
        (0..whole.len())
            .step_by(3)
            .for_each(|end| assert_eq!(refusal("a.glb", &whole[..end]), "unreadable-file_model"));
    }
    let gltf = Gltf::triangle(1.0);
    let files = MemoryFiles::default().with("a.gltf", gltf.text(Some("a.bin")));
    assert_eq!(read(&files, "a.gltf").unwrap_err().id, "missing-file_side");
    assert_eq!(read(&files.with("a.bin", &gltf.bytes[..30]), "a.gltf").unwrap_err().id, "unreadable-file_model");
}

#[test]
fn no_wrong_value_or_byte_makes_an_unsound_model() {
    let (gltf, mut places, mut outcomes) = (rich(), Vec::new(), [0, 0]);
    let mut attempt = |bytes: Vec<u8>| {
        let read = read(&MemoryFiles::default().with("a.glb", bytes), "a.glb");
        outcomes[usize::from(read.is_ok())] += 1;
        if let Ok((parts, skeleton)) = read
            && outcomes[1] % 8 == 0
        {
            assert!(Model::new(parts, skeleton).bounds.aabb.size().is_finite());
        }
    };
    pointers(&gltf.json, String::new(), &mut places);
    for place in places {
        for wrong in [json!(0), json!(1), json!(u32::MAX), json!(u64::MAX), json!(-1e39), json!(null), json!([])] {
            let mut gltf = gltf.clone();
            *gltf.json.pointer_mut(&place).unwrap() = wrong;
            attempt(gltf.glb());
        }
    }
    let whole = gltf.glb();
    for at in (0..20).chain(whole.len() - gltf.bytes.len() - 8..whole.len()) {
        for byte in [0x7F, 0xFF] {
            attempt([&whole[..at], &[byte], &whole[at + 1..]].concat());
        }
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

#[test]
fn sizes_that_a_small_file_only_claims_are_refused() {
    let mut gltf = Gltf::triangle(1.0);
    gltf.json["accessors"][0] = json!({ "type": "VEC3", "componentType": 5126, "count": 3_000_000_000u32 });
    assert_eq!(refusal("a.glb", gltf.glb()), "unreadable-file_large_model");
    gltf.json["accessors"][0]["count"] = json!(20_000_000);
    assert_eq!(refusal("a.glb", gltf.glb()), "unreadable-file_model");

    gltf.json["accessors"][0]["count"] = json!(60_000);
    gltf.json["nodes"] = json!(vec![json!({ "mesh": 0 }); 1000]);
    gltf.json["scenes"] = json!([]);
    assert_eq!(refusal("a.glb", gltf.glb()), "unreadable-file_large_model");

    struct Huge;
    impl Files for Huge {
        fn read(&self, _: &Path, _: usize) -> std::io::Result<Vec<u8>> {
            panic!("it is too large to read")
        }
        fn identify(&self, path: &Path) -> std::io::Result<std::path::PathBuf> {
            Ok(path.into())
        }
        fn size(&self, _: &Path) -> Option<u64> {
            Some((1 << 30) + 1)
        }
    }
    assert_eq!(import::model(&Huge, Path::new("a.glb")).unwrap_err().id, "unreadable-file_large_asset");
}

#[test]
fn other_kinds_of_file_are_told_apart() {
    let requiring = |extension: &str| {
        let mut gltf = Gltf::triangle(1.0);
        gltf.json["extensionsRequired"] = json!([extension]);
        try_glb(&gltf).unwrap_err().text()
    };
    assert!(requiring("KHR_draco_mesh_compression").contains("Draco"));
    assert!(requiring("EXT_meshopt_compression").contains("meshopt"));
    assert!(requiring("KHR_texture_basisu").contains("KTX2"));
    assert!(requiring("ACME_magic").contains("ACME_magic"));
    assert_eq!(refusal("a.FBX", "Kaydara"), "unreadable-file_foreign_model");
    assert_eq!(refusal("a.png", png([0; 4])), "unreadable-file_picture_model");
    assert_eq!(refusal("a.txt", "hello"), "unreadable-file_not_model");
    assert_eq!(refusal("a.glb", "version https://git-lfs.github.com/spec/v1"), "unreadable-file_pointer");
    assert_eq!(refusal("a.gltf", r#"{"asset": {"version": "1.0"}}"#), "unreadable-file_old_model");
    assert_eq!(refusal("a.gltf", r#"{"asset": {"version": "2.0"}}"#), "unreadable-file_empty_model");
    assert_eq!(picture(b"GIF89a and so on"), Err("unreadable-file_not_picture"));
}

#[test]
fn a_picture_that_is_cut_off_or_too_large_is_an_error() {
    let noise = image::RgbImage::from_fn(40, 30, |x, y| image::Rgb([(x * y * 37) as u8, (x * 91) as u8, y as u8]));
    // A PNG's last 12 bytes only say that it is over.
    for (format, spare) in [(ImageFormat::Png, 24), (ImageFormat::Jpeg, 0)] {
        let whole = encoded(noise.clone(), format);
        assert_eq!(picture(&whole), Ok((40, 30)));
        for end in (0..whole.len() - spare).step_by(7) {
            assert_eq!(picture(&whole[..end]), Err("unreadable-file_picture"), "{format:?} {end}");
        }
    }
    assert_eq!(picture(&encoded(Image::new(16_384, 1), ImageFormat::Png)), Ok((16_384, 1)));
    assert_eq!(picture(&encoded(Image::new(1, 16_385), ImageFormat::Png)), Err("unreadable-file_large_picture"));

    let mut jpeg = encoded(noise, ImageFormat::Jpeg);
    let sides = jpeg.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap() + 5;
    jpeg[sides..][..4].fill(0x3F);
    assert_eq!(picture(&jpeg), Err("unreadable-file_picture"));
    jpeg[sides..][..4].fill(0x7F);
    assert_eq!(picture(&jpeg), Err("unreadable-file_large_picture"));
}
