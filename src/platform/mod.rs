//! The machine: its files, windows and devices. Nothing here knows the language.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[cfg(feature = "graphics")]
mod cursor;
#[cfg(feature = "graphics")]
mod devices;
mod disk;
#[cfg(feature = "graphics")]
pub mod headset;
mod logbook;
pub mod network;
pub mod pack;
#[cfg(feature = "graphics")]
mod pads;
#[cfg(feature = "graphics")]
mod screenshot;
#[cfg(feature = "graphics")]
mod speakers;
mod storage;
#[cfg(feature = "graphics")]
mod surface;
#[cfg(feature = "graphics")]
mod typing;
mod watcher;
#[cfg(feature = "graphics")]
pub mod window;

pub use disk::Disk;
pub use logbook::Logbook;
#[cfg(feature = "graphics")]
pub use pads::Pads;
#[cfg(feature = "graphics")]
pub use screenshot::{save_sheet, screenshot};
#[cfg(feature = "graphics")]
pub use speakers::Speakers;
pub use storage::{data_folder, free_name, is_read_only, keep_copy, remove_stale_drafts, try_writing, write_whole};
pub use watcher::Watcher;
