//! Turns a message into words, with Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Argument, Message};

const ENGLISH: &[&str] = &[
    include_str!("../../locales/en/syntax.ftl"),
    include_str!("../../locales/en/check.ftl"),
    include_str!("../../locales/en/warnings.ftl"),
    include_str!("../../locales/en/run.ftl"),
    include_str!("../../locales/en/input.ftl"),
    include_str!("../../locales/en/shapes.ftl"),
    include_str!("../../locales/en/models.ftl"),
    include_str!("../../locales/en/physics.ftl"),
    include_str!("../../locales/en/interface.ftl"),
    include_str!("../../locales/en/inspector.ftl"),
    include_str!("../../locales/en/sound.ftl"),
    include_str!("../../locales/en/network.ftl"),
    include_str!("../../locales/en/platform.ftl"),
    include_str!("../../locales/en/headset.ftl"),
    include_str!("../../locales/en/editor.ftl"),
    include_str!("../../locales/en/cli.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Terminals draw the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    for text in ENGLISH {
        let resource = FluentResource::try_new((*text).to_owned()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("the catalogue is valid Fluent")).expect("ids are unique");
    }
    bundle
});

/// The words of a message, or of one of its attributes if it has that.
pub(super) fn format(message: &Message, attribute: Option<&str>) -> Option<String> {
    let entry = BUNDLE.get_message(message.id);
    debug_assert!(entry.is_some(), "`{}` isn't in the catalogue", message.id);
    let pattern = match attribute {
        Some(name) => entry?.get_attribute(name)?.value(),
        None => entry?.value()?,
    };
    let mut args = FluentArgs::new();
    for (name, argument) in &message.args {
        match argument {
            Argument::Text(text) => args.set(*name, text.as_str()),
            Argument::Count(count) => args.set(*name, *count),
            Argument::Words(words) => args.set(*name, words.text()),
        }
    }
    let mut errors = Vec::new();
    let words = BUNDLE.format_pattern(pattern, Some(&args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "`{}`: {errors:?}", message.id);
    Some(words)
}
