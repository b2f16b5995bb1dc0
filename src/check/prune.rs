//! Leaves out the models that a scene never names, so that a `use` of the library costs next to nothing.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// Those of the modules that are pruned.
pub const PREFIX: &str = "std.models.";

/// The modules' texts with spaces in place of what the other texts don't lead to, so that all spans still hold.
pub fn prune<'a>(modules: &[&'a str], others: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut pruned: Vec<String> = modules.iter().map(|text| " ".repeat(text.len())).collect();
    let mut keep = |module: usize, range: Range<usize>| {
        pruned[module].replace_range(range.clone(), &modules[module][range.clone()]);
        &modules[module][range]
    };
    let (mut left, mut pending) = (FxHashMap::<&str, Vec<_>>::default(), Vec::from_iter(others));
    for (module, text) in modules.iter().enumerate() {
        for (name, range) in declarations(text) {
            match name {
                Some(name) => left.entry(name).or_default().push((module, range)),
                None => _ = keep(module, range),
            }
        }
    }
    while let Some(text) = pending.pop().filter(|_| !left.is_empty()) {
        for word in words(text) {
            pending.extend(left.remove(word).into_iter().flatten().map(|(module, range)| keep(module, range)));
        }
    }
    pruned
}

/// Each with its comment, and with its name unless it is always needed. The text must be formatted.
fn declarations(text: &str) -> Vec<(Option<&str>, Range<usize>)> {
    let (mut found, mut at) = (Vec::<(_, Range<usize>)>::new(), 0);
    let mut comment = None;
    for line in text.split_inclusive('\n') {
        if line.starts_with('/') {
            comment.get_or_insert(at);
        } else if line.starts_with(char::is_alphabetic) {
            let name = words(line).nth(1).filter(|_| !line.starts_with("use "));
            found.push((name, comment.take().unwrap_or(at)..at + line.len()));
        } else if let Some((_, range)) = found.last_mut().filter(|_| comment.is_none()) {
            range.end = at + line.len();
        }
        at += line.len();
    }
    found
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_named_stays_and_in_its_place() {
        let module = "// Title\n\nuse std.a\n\nlet _A = [\n  1,\n]\n\n/// 猫\nkind Cat {\n  x: _A\n}\n\n/// Dog\nkind Dog { y: _B }\n";
        let pruned = prune(&[module, "let _B = 2\n"], ["object: Cat"].into_iter());
        let (kept, rest) = pruned[0].split_at(module.find("/// Dog").unwrap());
        assert!(module.starts_with(kept) && rest.trim().is_empty() && pruned[0].len() == module.len());
        assert_eq!(pruned[1].trim(), "");
    }

    #[test]
    fn a_scene_has_only_the_models_that_it_names() {
        let has = |scene: &str, kind: &str| crate::testing::program(scene).parts.values().any(|it| it.name == kind);
        let scene = "use std.models.traffic\nobject: Bus";
        assert!(has(scene, "Bus") && has(scene, "Model") && !has(scene, "Tractor"));
    }
}
