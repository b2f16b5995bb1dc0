//! `vrflow library`, and the hint for a missing `use`.

use super::harness::Folder;

fn library(words: &str) -> String {
    Folder::with("").run(&format!("library {words}")).status(0).out
}

fn has_row(out: &str, start: &str) -> bool {
    out.lines().any(|line| line.split_whitespace().collect::<Vec<_>>().join(" ").starts_with(start))
}

#[test]
fn the_list_has_every_module_and_a_description_for_each_part() {
    let (english, chinese) = (library(""), library("--lang zh"));
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/stdlib");
    for file in walkdir::WalkDir::new(root).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let path = file.path().strip_prefix(root).unwrap().with_extension("");
        let module = format!("std.{}", path.display()).replace(['/', '\\'], ".");
        assert!(has_row(&english, &module), "{module}");
    }
    assert!(has_row(&english, "behavior Grabbable Can be picked up") && !english.contains(" _"), "{english}");
    assert_eq!(english.lines().count(), chinese.lines().count());
    assert_eq!(chinese.lines().find(|line| !line.is_empty() && line.is_ascii()), None);
}

#[test]
fn a_search_is_in_both_languages_and_any_letter_case() {
    for words in ["拉杆", "SWITCH faces", "springs_back"] {
        assert!(has_row(&library(&format!("{words} --lang zh")), "kind Lever"), "{words}");
        assert!(has_row(&library(words), "kind Lever") && !library(words).contains("Teleporting"), "{words}");
    }
    let module = library("vr");
    assert!(has_row(&module, "event teleported") && module.contains("brings all of `std.interaction`"), "{module}");
    Folder::with("").run("library Grabable").status(0).prints("").says("Did you mean `Grabbable`?");
}

#[test]
fn a_name_shows_all_that_the_part_has_from_its_helpers_too() {
    let out = library("dial");
    for row in
        ["use std.interaction", "object: Dial { }", "to = 10", "locked = false While true", "changed(value: number)"]
    {
        assert!(has_row(&out, row), "`{row}` isn't in:\n{out}");
    }
    assert!(has_row(&library("Door"), "open() Opens it") && !out.contains(" _"), "{out}");
}

#[test]
fn every_line_shown_for_a_kind_behavior_or_event_works() {
    let (folder, list) = (Folder::with(""), library(""));
    let rows = list.lines().filter_map(|line| line.split_whitespace().collect::<Vec<_>>().first_chunk().copied());
    let names: Vec<[&str; 2]> = rows.filter(|[sort, _]| ["kind", "behavior", "event"].contains(sort)).collect();
    assert!(names.len() > 20);
    for [sort, name] in names {
        let page = library(name);
        let usage = page.split(&format!("{sort} {name}")).nth(1).unwrap().split("\n\n").nth(1).unwrap();
        folder.write(&format!("{sort}-{name}.vrflow"), usage);
    }
    folder.run("check .").status(0);
}

#[test]
fn a_name_from_std_is_told_its_use() {
    for (scene, module) in [
        ("object { with Grabbable }", "interaction"),
        ("enter { print(all(Socket)) }", "interaction"),
        ("enter { spawn Dial }", "interaction"),
        ("on teleported { }", "vr"),
        ("enter { send switched_on }", "interaction"),
        ("let first = Question(asks: \"?\", right: \"a\", wrong: [\"b\"])", "teaching"),
        ("var asked: [Question] = []", "teaching"),
    ] {
        let out = Folder::with(scene).run("check scene.vrflow --format short").status(1).out;
        assert!(out.contains(&format!("`use std.{module}`")) && out.lines().count() == 1, "{scene}: {out}");
    }
}

#[test]
fn json_lists_the_models_and_words_narrow_it() {
    let names = |words: &str| -> Vec<String> {
        let models: Vec<serde_json::Value> = serde_json::from_str(&library(&format!("{words} --json"))).unwrap();
        let line =
            |it: &serde_json::Value| ["module", "category", "name"].map(|key| it[key].as_str().unwrap()).join(" ");
        models.iter().map(line).collect()
    };
    assert!(names("").len() >= 105 && names("plants").iter().all(|line| line.starts_with("std.models.plants plants ")));
    assert_eq!([names("熊猫"), names("PANDA")], [["std.models.animals animals Panda"]; 2]);
    let trees = names("tree").join(" ");
    assert!(trees.contains("OakTree") && !trees.contains("StreetLamp"), "{trees}");
    assert_eq!(names("zzz"), [""; 0]);
}

#[test]
#[cfg(feature = "graphics")]
fn a_sheet_shows_each_model_above_its_name() {
    let folder = Folder::with("");
    folder.run("library zzz --sheet none.png").status(2).says("No model mentions `zzz`");
    if !super::harness::has_gpu() {
        return;
    }
    folder.run("library fire station --sheet sheet.png").status(0);
    let sheet = image::open(folder.path("sheet.png")).unwrap().into_rgb8();
    let count = |rows: std::ops::Range<u32>, fits: fn([u8; 3]) -> bool| {
        sheet.enumerate_pixels().filter(|(_, y, pixel)| rows.contains(y) && fits(pixel.0)).count()
    };
    assert!(count(0..256, |[red, green, _]| red / 2 > green) > 3000, "its red walls");
    assert!(count(256..sheet.height(), |[red, ..]| red < 100) > 100, "its name");
}
