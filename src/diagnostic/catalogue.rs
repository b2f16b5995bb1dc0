//! Turns a message into words, with Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Argument, Language, Message, shortened};

const ENGLISH: &[&str] = &[
    include_str!("../../locales/en/reference.ftl"),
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

const CHINESE: &[&str] = &[
    include_str!("../../locales/zh/reference.ftl"),
    include_str!("../../locales/zh/syntax.ftl"),
    include_str!("../../locales/zh/check.ftl"),
    include_str!("../../locales/zh/warnings.ftl"),
    include_str!("../../locales/zh/run.ftl"),
    include_str!("../../locales/zh/input.ftl"),
    include_str!("../../locales/zh/shapes.ftl"),
    include_str!("../../locales/zh/models.ftl"),
    include_str!("../../locales/zh/physics.ftl"),
    include_str!("../../locales/zh/interface.ftl"),
    include_str!("../../locales/zh/sound.ftl"),
    include_str!("../../locales/zh/network.ftl"),
    include_str!("../../locales/zh/platform.ftl"),
    include_str!("../../locales/zh/headset.ftl"),
    include_str!("../../locales/zh/editor.ftl"),
    include_str!("../../locales/zh/cli.ftl"),
    include_str!("../../locales/zh/inspector.ftl"),
    include_str!("../../locales/zh/builtins.ftl"),
    include_str!("../../locales/zh/std.ftl"),
];

type Bundle = FluentBundle<FluentResource>;

/// Each is read only when it is first needed.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [LazyLock<Bundle>; 2] =
        [LazyLock::new(|| load("en", ENGLISH)), LazyLock::new(|| load("zh", CHINESE))];
    &BUNDLES[language as usize]
}

fn load(tag: &str, files: &[&str]) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    // Terminals draw the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    for text in files {
        let resource = FluentResource::try_new((*text).to_owned()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("the catalogue is valid Fluent")).expect("ids are unique");
    }
    bundle
}

/// The words of a message, or of one of its attributes if it has that. What isn't translated yet is English.
pub(super) fn format(message: &Message, attribute: Option<&str>) -> Option<String> {
    let mut bundles = [Language::current(), Language::English].into_iter().map(bundle);
    let found = bundles.find_map(|bundle| Some((bundle, bundle.get_message(message.id)?)));
    debug_assert!(found.is_some(), "`{}` isn't in the catalogue", message.id);
    let (bundle, entry) = found?;
    let pattern = match attribute {
        Some(name) => entry.get_attribute(name)?.value(),
        None => entry.value()?,
    };
    let mut args = FluentArgs::new();
    for (name, argument) in &message.args {
        match argument {
            Argument::Text(text) => args.set(*name, text.as_str()),
            Argument::Count(count) => args.set(*name, *count),
            Argument::Words(words) => args.set(*name, words.text()),
            Argument::List(items) => {
                args.set(*name, shortened(&items.join(&Message::new("between_items").text())).to_string());
            }
        }
    }
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "`{}`: {errors:?}", message.id);
    Some(words)
}

/// The words for something whose English stands in the code, such as a built-in's description.
pub fn translation(key: &str) -> Option<String> {
    let bundle = bundle(Language::current());
    Some(bundle.format_pattern(bundle.get_message(key)?.value()?, None, &mut Vec::new()).into_owned())
}
