//! Turns a message into words, with Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::{Argument, Language, Message, shortened};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

type Bundle = FluentBundle<FluentResource>;

/// Each is read only when it is first needed.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [LazyLock<Bundle>; 2] = [LazyLock::new(|| load("en")), LazyLock::new(|| load("zh"))];
    &BUNDLES[language as usize]
}

fn load(tag: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    // Terminals draw the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    let files = LOCALES.get_dir(tag).expect("each language has a folder").files();
    for file in files.filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl")) {
        let text = file.contents_utf8().expect("the catalogue is UTF-8");
        let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| errors);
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
