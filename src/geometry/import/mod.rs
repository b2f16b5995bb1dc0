//! Reads models and pictures from their files. No file, however damaged, makes this panic.

mod assemble;
#[cfg(test)]
pub mod fixtures;
mod gltf;
mod mtl;
mod obj;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ecow::EcoString;
use glam::{DAffine3, DVec3};

use super::{Form, Image, Mesh, Model, Origin, Skeleton, Surface, angle};
use crate::diagnostic::Message;
use crate::source::Files;

/// The largest model, picture or sound.
const MAX_BYTES: usize = 1 << 30;

/// The endings of models that other programs read.
const FOREIGN: [&str; 18] = [
    "3ds", "3mf", "abc", "blend", "c4d", "dae", "fbx", "ma", "max", "mb", "ply", "skp", "step", "stl", "stp", "usd",
    "usdc", "usdz",
];

/// What a model is made of, before it has levels and bounds.
type Parts = (Vec<(Mesh, Surface)>, Skeleton);

/// Reads a glTF or OBJ model, with the files that it names.
pub fn model(files: &dyn Files, path: &Path) -> Result<Model, Message> {
    parts(files, path).map(|(parts, skeleton)| Model::new(parts, skeleton))
}

/// Reads all that [`model`] does and fails as it would, but makes nothing of it.
#[cfg(feature = "graphics")]
pub fn verify(files: &dyn Files, path: &Path) -> Result<(), Message> {
    parts(files, path).map(drop)
}

/// Reads a PNG or a JPEG.
pub fn image(files: &dyn Files, path: &Path) -> Result<Arc<Image>, Message> {
    super::image::decode(&read(files, path)?).map_err(|message| message.arg("path", shown(path)))
}

/// The bytes of a model or a picture.
pub fn read(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Message> {
    let is_large = files.size(path).is_some_and(|size| size > MAX_BYTES as u64);
    let message = match (!is_large).then(|| files.read(path, MAX_BYTES + 1)) {
        Some(Ok(bytes)) if bytes.len() <= MAX_BYTES => return Ok(bytes),
        Some(Err(error)) if error.kind() == ErrorKind::NotFound => Message::new("missing-file_asset"),
        Some(Err(error)) => Message::new("unreadable-file").arg("cause", &error),
        _ => Message::new("unreadable-file_large_asset"),
    };
    Err(message.arg("path", shown(path)))
}

/// What a scene asks of a model's file.
#[derive(Clone, Debug)]
pub struct Request {
    pub name: EcoString,
    /// Degrees about Y.
    pub turn: f64,
    /// What its longest side is scaled to.
    pub size: Option<f64>,
}

impl Request {
    pub fn form(self, model: Arc<Model>) -> Form {
        let scale = self.size.map(|size| size.abs() / model.bounds.aabb.size().max_element());
        // A single point has no side to scale.
        let scale = scale.filter(|scale| scale.is_finite()).unwrap_or(1.0);
        let placement = DAffine3::from_mat3(angle::matrix(DVec3::new(0.0, self.turn, 0.0)) * scale);
        Form { model, placement, origin: Some(Arc::new(Origin::File(self))) }
    }
}

fn parts(files: &dyn Files, path: &Path) -> Result<Parts, Message> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let about = |message: Message| message.arg("model", shown(path));
    if FOREIGN.contains(&ending.as_str()) {
        return Err(about(Message::new("unreadable-file_foreign_model").arg("ending", ending)));
    }
    let bytes = read(files, path)?;
    let parts = match ending.as_str() {
        _ if bytes.starts_with(b"glTF") => gltf::read(files, path, &bytes),
        _ if bytes.starts_with(b"version https://git-lfs") => Err(Message::new("unreadable-file_pointer")),
        _ if ::image::guess_format(&bytes).is_ok() => Err(Message::new("unreadable-file_picture_model")),
        "gltf" | "glb" => gltf::read(files, path, &bytes),
        "obj" => obj::read(files, path, &bytes),
        _ => Err(Message::new("unreadable-file_not_model")),
    };
    let (mut parts, skeleton) = parts.map_err(about)?;
    parts.retain(|(mesh, _)| !mesh.indices.is_empty());
    if parts.is_empty() {
        return Err(about(Message::new("unreadable-file_empty_model")));
    }
    if !parts.iter().all(|(mesh, _)| assemble::is_finite(mesh)) {
        return Err(about(damaged("damage_numbers")));
    }
    Ok((parts, skeleton))
}

fn damaged(cause: &'static str) -> Message {
    Message::new("unreadable-file_model").arg("cause", Message::new(cause))
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// Where a file lies that a model names. Programs on Windows write backslashes, and often the whole path on the
/// machine that it was made on, so the file is also looked for beside the model.
fn side_file(files: &dyn Files, naming: &Path, name: &str) -> PathBuf {
    let (folder, name) = (naming.parent().unwrap_or(Path::new("")), name.replace('\\', "/"));
    let (written, bare) = (folder.join(&name), folder.join(name.rsplit('/').next().unwrap_or_default()));
    if files.identify(&written).is_err() && files.identify(&bare).is_ok() { bare } else { written }
}
