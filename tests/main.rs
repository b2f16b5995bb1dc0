//! Tests that drive the real `vrflow` program, and the public API. They are one binary, since each would link on its own.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "these tests stand where a user does")]

mod api {
    mod embedding;
    mod plugins;
}

mod commands {
    mod check;
    #[cfg(unix)]
    mod completions;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod devices;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod editing;
    mod examples;
    mod explore;
    mod files;
    mod format;
    mod graph;
    mod harness;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod headset;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod inspector;
    mod language;
    mod library;
    #[cfg(target_os = "linux")]
    mod limits;
    mod lsp;
    mod model;
    mod models;
    mod network;
    mod new;
    mod pack;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod pad;
    mod player;
    mod plugins;
    mod reload;
    mod run;
    mod saves;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod sound;
    mod test;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod widgets;
    #[cfg(all(feature = "graphics", target_os = "linux"))]
    mod window;
}

mod layers;
