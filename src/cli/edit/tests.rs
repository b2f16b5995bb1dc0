//! Edits of real files, with the watcher beside them and no window.

use std::fs;

use clap::Parser;

use super::super::arguments::Command;
use super::super::console::Console;
use super::super::follow::follow;
use super::super::play::Play;
use super::*;
use crate::platform::pack::Manifest;
use crate::program::{FieldId, Value};
use crate::tools::inspect::History;

fn arguments(file: &Path, more: &[&str]) -> arguments::Run {
    match Command::parse_from(["vrflow", "run", file.to_str().unwrap()].iter().chain(more)) {
        Command::Run(arguments) => arguments,
        _ => unreachable!(),
    }
}

fn with_scene(text: &str, test: impl FnOnce(&Path, &mut Live, &mut Editing)) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("scene.vrflow");
    fs::write(&file, text).unwrap();
    let (arguments, mut console, following) = (arguments(&file, &[]), Console::new(), follow(&file, &Arc::default()));
    let program = following.news.recv().unwrap().unwrap().program.unwrap();
    let mut play = Play::new(program, &arguments, &mut console).unwrap();
    play.history = Some(History::new(&mut play.run));
    test(&file, &mut Live::new(play, &[], following), &mut Editing::new(&arguments));
}

fn fog(amount: f64) -> Edit {
    Edit::Set { object: ObjectId::SCENE, values: vec![("fog".into(), Value::Number(amount))] }
}

/// Saves as an editor would, and waits until the scene has heard of it.
fn save(file: &Path, text: &str, live: &mut Live) {
    write_whole(file, text.as_bytes()).unwrap();
    let news = live.following.news.recv().unwrap().unwrap();
    assert_eq!(news.sources.files()[0].text, text, "the mouse's own writing is no news");
    live.take(Ok(news));
}

#[test]
fn an_edit_reloads_once_and_none_is_made_while_the_text_has_a_mistake() {
    with_scene("fog: 0", |file, live, editing| {
        for amount in [1.0, 2.0, 3.0] {
            assert!(!editing.make(&fog(amount), live).is_refused);
            assert_eq!(live.play.run.world.number(ObjectId::SCENE, FieldId::FOG), amount);
        }
        save(file, "fog: thick", live);
        assert_eq!([fog(4.0), Edit::Undo].map(|edit| editing.make(&edit, live).message.id), ["edit_broken"; 2]);
        save(file, "fog: 3 // Mine.", live);
        assert_eq!(editing.make(&Edit::Undo, live).message.id, "edit_changed_since");
        save(file, "fog: 3", live);
        editing.make(&Edit::Undo, live);
        assert_eq!(fs::read_to_string(file).unwrap(), "fog: 2");
    });
}

#[test]
fn an_edit_in_the_past_makes_that_the_present_unless_the_text_was_another_then() {
    with_scene("fog: 1; every tick { fog += 1 }", |_, live, editing| {
        let go_to = |Play { history, run, .. }: &mut Play, moment| {
            while !history.as_mut().unwrap().approach(run, moment) {}
            run.world.number(ObjectId::SCENE, FieldId::FOG)
        };
        (0..5).for_each(|_| live.play.tick());
        // The text says so already, and still the past must be played again with it.
        editing.make(&fog(1.0), live);
        (0..5).for_each(|_| live.play.tick());
        assert_eq!(go_to(&mut live.play, 7), 3.0);

        assert!(!editing.make(&fog(50.0), live).is_refused);
        assert_eq!(live.play.history.as_ref().map(|it| (it.last(), it.is_in_past())), Some((7, false)));
        go_to(&mut live.play, 2);
        assert_eq!(editing.make(&fog(60.0), live).message.id, "edit_outdated");
        assert_eq!(go_to(&mut live.play, 7), 50.0);
    });
}

#[test]
fn a_replay_a_packed_scene_and_a_read_only_file_are_left_alone() {
    with_scene("fog: 0", |file, live, editing| {
        let mut refusal = |editing: &mut Editing| editing.make(&fog(1.0), live).message.id;
        assert_eq!(refusal(&mut Editing::new(&arguments(file, &["--replay", "run.jsonl"]))), "edit_replay");

        let manifest = Manifest { version: Manifest::VERSION, scene: "scene.vrflow".into(), ..Manifest::default() };
        fs::write(file.with_file_name(Manifest::NAME), serde_json::to_vec(&manifest).unwrap()).unwrap();
        assert_eq!(refusal(&mut Editing::new(&arguments(file, &[]))), "edit_packed");

        let mut permissions = fs::metadata(file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
        assert_eq!(refusal(editing), "edit_read_only");
        assert_eq!(editing.manuscript.may_place(), Err(read_only(file)));
        assert_eq!(fs::read_to_string(file).unwrap(), "fog: 0");
    });
}

#[test]
#[cfg(unix)]
fn files_are_written_all_or_none_through_links_and_keep_their_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [first, second, link] = ["first", "second", "link"].map(|name| folder.path().join(name));
    [&first, &second].into_iter().for_each(|path| fs::write(path, "old").unwrap());
    symlink(&first, &link).unwrap();
    let rewrites = [&link, &second].map(|it| Rewrite { path: it.clone(), before: "old".into(), after: "new".into() });
    let texts = || [&first, &second].map(|path| fs::read_to_string(path).unwrap());
    let allow = |path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();

    fs::write(&second, "theirs").unwrap();
    assert_eq!((write_all(&rewrites), texts()), (Err(changed(&second)), ["old".into(), "theirs".into()]));
    fs::write(&second, "old").unwrap();
    allow(&second, 0o444);
    assert_eq!((write_all(&rewrites), texts()), (Err(read_only(&second)), ["old".into(), "old".into()]));

    allow(&second, 0o640);
    // A folder stands where the second file's draft would go.
    let draft = second.with_added_extension(format!("{}.new", std::process::id()));
    fs::create_dir(&draft).unwrap();
    assert_eq!((write_all(&rewrites).unwrap_err().id, texts()), ("edit_unwritten", ["old".into(), "old".into()]));
    fs::remove_dir(&draft).unwrap();
    assert_eq!((write_all(&rewrites), texts()), (Ok(()), ["new".into(), "new".into()]));
    assert!(link.is_symlink() && fs::metadata(&second).unwrap().permissions().mode() & 0o777 == 0o640);
}
