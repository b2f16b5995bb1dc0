//! Going back in a scene that uses plugins.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Played;
use crate::check::{Cache, check_with};
use crate::sim::{Options, Run};
use crate::source::MemoryFiles;

const SCENE: &str = "var sum = 0\nenter { ask() }\nevery tick { ask() }\non answered(n) { sum += half(n) }";

#[test]
fn the_past_has_the_same_events_and_does_no_action_twice() {
    let (mut plugins, calls) = (crate::Plugins::new(), Arc::new(AtomicU32::new(0)));
    let counted = calls.clone();
    let answer = move |call: &mut crate::Call| {
        Ok(call.broadcast("answered", &[f64::from(counted.fetch_add(1, Relaxed)).into()])?)
    };
    plugins.event("answered(n: number)", "").unwrap();
    plugins.action("ask()", "", answer.clone()).unwrap();
    plugins.every_tick(answer);
    plugins.function("half(n: number): number", "", |call| Ok(call.get::<f64>("n")? / 2.0)).unwrap();
    let files = MemoryFiles::default().with("main.vrflow", SCENE);
    let checked = check_with(&files, Path::new("main.vrflow"), &plugins.0, &mut Cache::default(), &|_, _, _| {});
    let mut played = Played::of(Run::start(Arc::new(checked.program.unwrap()), Options::default()));

    let mut digests = vec![played.run.digest()];
    for moment in 0..150 {
        if moment == 100 {
            played.run.restart();
        }
        digests.push(played.ticks(1).run.digest());
    }
    assert_eq!(calls.load(Relaxed), 302);
    for moment in (0..=150).rev() {
        assert_eq!(played.go_to(moment).run.digest(), digests[moment as usize], "at {moment}");
    }
    assert_eq!(calls.load(Relaxed), 302);
    played.go_to(70).go_on().ticks(1);
    assert_eq!(calls.load(Relaxed), 304);
}
