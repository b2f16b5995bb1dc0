//! The files that a scene names, read and ready, so that a run never touches a disk.

use std::sync::Arc;

use ecow::EcoString;
use rustc_hash::FxHashMap;

use super::Sound;
use crate::diagnostic::{Argument, Message};
use crate::geometry::{Image, Model};

/// By the text that the running scene names them with.
#[derive(Clone, Debug, Default)]
pub struct Assets(FxHashMap<EcoString, Asset>);

#[derive(Clone, Debug)]
pub enum Asset {
    Model(Arc<Model>),
    Image(Arc<Image>),
    Sound(Sound),
}

/// A new kind also needs a line in `check::assets::load::read`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AssetKind {
    Model,
    Image,
    Sound,
}

impl AssetKind {
    pub const ALL: &[Self] = &[Self::Model, Self::Image, Self::Sound];

    /// What the built-in of this name takes as its `file`.
    pub fn taken_by(builtin: &str) -> Option<Self> {
        match builtin {
            "model" => Some(Self::Model),
            "image" | "image_file" => Some(Self::Image),
            "sound" | "narrate" | "music" => Some(Self::Sound),
            _ => None,
        }
    }

    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Model => &["glb", "gltf", "obj"],
            Self::Image => &["png", "jpg", "jpeg"],
            Self::Sound => &["wav", "ogg", "mp3", "flac"],
        }
    }

    /// The kind that a name's ending tells.
    pub fn of(name: &str) -> Option<Self> {
        let (_, ending) = name.rsplit_once('.')?;
        Self::ALL.iter().copied().find(|kind| kind.endings().iter().any(|own| own.eq_ignore_ascii_case(ending)))
    }
}

impl Assets {
    pub fn model(&self, name: &str) -> Result<Arc<Model>, Message> {
        let Some(Asset::Model(model)) = self.0.get(name) else { return Err(missing(name, AssetKind::Model)) };
        Ok(model.clone())
    }

    pub fn image(&self, name: &str) -> Result<Arc<Image>, Message> {
        let Some(Asset::Image(image)) = self.0.get(name) else { return Err(missing(name, AssetKind::Image)) };
        Ok(image.clone())
    }

    pub fn sound(&self, name: &str) -> Result<&Sound, Message> {
        let Some(Asset::Sound(sound)) = self.0.get(name) else { return Err(missing(name, AssetKind::Sound)) };
        Ok(sound)
    }

    /// In no particular order.
    pub fn models(&self) -> impl Iterator<Item = &Model> {
        self.0.values().filter_map(|asset| if let Asset::Model(model) = asset { Some(&**model) } else { None })
    }

    pub fn insert(&mut self, name: EcoString, asset: Asset) {
        self.0.insert(name, asset);
    }
}

fn missing(name: &str, kind: AssetKind) -> Message {
    let message = match AssetKind::of(name) {
        _ if name.contains('\\') => Message::new("missing-file_backslash").arg("meant", name.replace('\\', "/")),
        Some(own) if own == kind => Message::new("missing-file_unread"),
        _ => {
            let endings: Vec<String> = kind.endings().iter().map(|ending| format!("`.{ending}`")).collect();
            Message::new("missing-file_kind").arg("endings", Argument::List(endings))
        }
    };
    message.arg("name", name)
}
