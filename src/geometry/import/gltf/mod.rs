//! glTF 2.0, as text or packed in a `.glb`.
//!
//! The `gltf` crate reads the JSON. Its readers and even its validation panic on damaged files, so everything is
//! looked up here, with each index checked.

mod clips;
mod data;
mod materials;
mod primitive;
mod scene;

use std::path::Path;

use gltf::json::root::Get;
use gltf::json::validation::Checked;
use gltf::json::{Index, Root};
use serde_json::Value;

use super::{Parts, damaged};
use crate::diagnostic::Message;
use crate::source::Files;

/// What a file may require besides `KHR_materials_…`, which are shown as nearly as they can be.
const HARMLESS: [&str; 3] = ["KHR_lights_punctual", "KHR_mesh_quantization", "KHR_texture_transform"];

pub fn read(files: &dyn Files, path: &Path, bytes: &[u8]) -> Result<Parts, Message> {
    let (text, packed) = if bytes.starts_with(b"glTF") { unpack(bytes)? } else { (bytes, None) };
    let root = describe(text)?;
    scene::read(&data::Data::new(files, path, &root, packed)?)
}

/// The JSON of a `.glb`, and its numbers.
fn unpack(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Message> {
    let cut = || damaged("damage_cut");
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    if word(4).ok_or_else(cut)? == 1 {
        return Err(Message::new("unreadable-file_old_model"));
    }
    let whole = word(8).and_then(|length| bytes.get(..length)).ok_or_else(cut)?;
    let chunk = |at: usize| whole.get(at + 8..)?.get(..word(at)?);
    let text = chunk(12).ok_or_else(cut)?;
    Ok((text, chunk(20 + text.len())))
}

fn describe(text: &[u8]) -> Result<Root, Message> {
    let text = encoding_rs::UTF_8.decode(text).0;
    let mut json: Value = serde_json::from_str(text.trim_end_matches('\0'))
        .map_err(|error| damaged(if error.is_eof() { "damage_cut" } else { "damage_text" }))?;
    if json["asset"]["version"].as_str().is_some_and(|version| version.starts_with('1')) {
        return Err(Message::new("unreadable-file_old_model"));
    }
    let required = json["extensionsRequired"].as_array().into_iter().flatten().filter_map(Value::as_str);
    required.into_iter().try_for_each(admit)?;
    prune(&mut json);
    serde_json::from_value(json).map_err(|_| damaged("damage_text"))
}

fn admit(extension: &str) -> Result<(), Message> {
    let packed = |method| Message::new("unreadable-file_packed_model").arg("method", method);
    let pictures = |format| Message::new("unreadable-file_packed_textures").arg("format", format);
    Err(match extension {
        "KHR_draco_mesh_compression" => packed("Draco"),
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => packed("meshopt"),
        "KHR_texture_basisu" => pictures("KTX2"),
        "EXT_texture_webp" => pictures("WebP"),
        "EXT_texture_avif" => pictures("AVIF"),
        _ if HARMLESS.contains(&extension) || extension.starts_with("KHR_materials_") => return Ok(()),
        _ => Message::new("unreadable-file_extension").arg("name", extension),
    })
}

/// Takes out or fills in what a sound file may have or lack, but the crate would refuse.
fn prune(json: &mut Value) {
    fn drop_extras(json: &mut Value) {
        match json {
            Value::Object(members) => {
                members.remove("extras");
                members.values_mut().for_each(drop_extras);
            }
            Value::Array(items) => items.iter_mut().for_each(drop_extras),
            _ => {}
        }
    }
    fn list<'a>(json: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
        json.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten()
    }
    drop_extras(json);
    if let Some(members) = json.as_object_mut() {
        members.retain(|name, _| name != "cameras" && name != "extensions");
    }
    for scene in list(json, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    for channels in list(json, "animations").filter_map(|clip| clip.get_mut("channels")?.as_array_mut()) {
        channels.retain(|channel| !channel["target"]["node"].is_null());
    }
}

fn get<T>(root: &Root, index: Index<T>) -> Result<&T, Message>
where
    Root: Get<T>,
{
    root.get(index).ok_or_else(|| damaged("damage_reference"))
}

fn valid<T>(checked: Checked<T>) -> Result<T, Message> {
    if let Checked::Valid(value) = checked { Ok(value) } else { Err(damaged("damage_text")) }
}
