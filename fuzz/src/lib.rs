//! What the targets that read JSON share: their first inputs, and changes that leave JSON well formed.

use std::path::Path;

use serde_json::Value as Json;

/// Values at the edges of what a file may hold.
const STRAYS: &str = r#"[
    0, 1, -1, 2, 3, 0.5, 1e-9, 1e-300, 255, 65535, 1e9, 4294967295, 1e18, 9223372036854775807, -9223372036854775808,
    18446744073709551615, 3e38, 1e154, 1.7e308, -1.7e308, true, false, null, "", "0.0", "1.0", "3.1", "900.7", "门", [], {}
]"#;

/// Declares a target from its module in `vrflow::fuzz`.
#[macro_export]
macro_rules! json_target {
    ($name:ident) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::sow(stringify!($name), vrflow::fuzz::$name::samples()),
            |bytes: &[u8]| vrflow::fuzz::$name::take(bytes)
        );
        libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(bytes, size, most, seed)
        });
    };
}

/// Adds files that this very build has written to a target's corpus.
#[allow(clippy::disallowed_methods, reason = "a corpus is a folder")]
pub fn sow(target: &str, samples: Vec<String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    std::fs::create_dir_all(&folder).expect("the corpus can be made");
    for (index, sample) in samples.iter().enumerate() {
        std::fs::write(folder.join(format!("sample-{index}")), sample).expect("the corpus can be written");
    }
}

/// Changes the first `size` bytes, and gives their new count. libFuzzer's own changes seldom get past a parser.
pub fn mutate(bytes: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut dice = fastrand::Rng::with_seed(seed.into());
    let changed = if dice.u8(..4) == 0 { None } else { changed(&bytes[..size], &mut dice) };
    match changed.filter(|text| text.len() <= most) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
}

/// The bytes are one document, or one on each line.
fn changed(bytes: &[u8], dice: &mut fastrand::Rng) -> Option<String> {
    let lines: Result<Vec<Json>, _> = serde_json::Deserializer::from_slice(bytes).into_iter().collect();
    let (mut whole, mut places) = (Json::Array(lines.ok()?), Vec::new());
    list_places(&whole, String::new(), &mut places);
    let other = whole.pointer(dice.choice(&places)?)?.clone();
    let place = dice.choice(&places)?;
    // The same member of another item has the same type.
    let member = place.rsplit('/').next();
    let peers: Vec<_> = places.iter().filter(|other| other.rsplit('/').next() == member).collect();
    let peer = whole.pointer(dice.choice(peers)?)?.clone();
    let strays: Vec<Json> = serde_json::from_str(STRAYS).expect("these are JSON");

    match (whole.pointer_mut(place)?, dice.u8(..8)) {
        (Json::Array(items), how @ ..6) if !items.is_empty() => {
            let (from, to) = (dice.usize(..items.len()), dice.usize(..items.len()));
            match how {
                0 | 1 => drop(items.remove(from)),
                2 | 3 => items.insert(to, items[from].clone()),
                _ => items.swap(from, to),
            }
        }
        (Json::Object(members), ..3) => drop(members.remove(&dice.choice(members.keys())?.clone())),
        (value, 0) => *value = other,
        (value, 1..4) => *value = peer,
        (value, _) => *value = dice.choice(strays)?,
    }
    Some(whole.as_array()?.iter().map(|line| format!("{line}\n")).collect())
}

/// Every value of a document, by its pointer.
fn list_places(json: &Json, at: String, places: &mut Vec<String>) {
    match json {
        Json::Object(members) => {
            for (name, member) in members {
                list_places(member, format!("{at}/{}", name.replace('~', "~0").replace('/', "~1")), places);
            }
        }
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| list_places(item, format!("{at}/{index}"), places));
        }
        _ => {}
    }
    places.push(at);
}
