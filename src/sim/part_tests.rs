//! The parts of `std` that keep a place in a list must bear edits to that list while they run.

use super::Run;
use crate::input::{Deed, WidgetEvent};
use crate::testing::{program, start};
use crate::world::widget::Widget;

fn leaves(widgets: Vec<Widget>) -> Vec<Widget> {
    let opened = |widget| if let Widget::Row(inner) = widget { leaves(inner) } else { vec![widget] };
    widgets.into_iter().flat_map(opened).collect()
}

fn widgets(run: &mut Run) -> Vec<Widget> {
    run.interface().into_iter().flat_map(|group| leaves(group.widgets)).collect()
}

/// Two seconds on, and with no fault on the way.
fn labels(run: &mut Run) -> Vec<String> {
    (0..120).for_each(|_| run.tick());
    let label = |widget| if let Widget::Label { text, .. } = widget { Some(text.to_string()) } else { None };
    let labels = widgets(run).into_iter().filter_map(label).collect();
    assert_eq!(run.take_effects().collect::<Vec<_>>(), []);
    labels
}

fn press(run: &mut Run, label: &str) {
    let button = widgets(run).into_iter().find_map(|widget| match widget {
        Widget::Control(control) if control.label == label => Some(control.id),
        _ => None,
    });
    run.feed_widget(WidgetEvent { id: button.unwrap(), deed: Deed::Press });
    (0..2).for_each(|_| run.tick());
}

#[test]
fn a_procedure_takes_up_steps_that_are_added_reworded_or_removed() {
    let scene = |tasks: &[&str]| {
        let steps = tasks.iter().map(|task| format!("object: Step {{ task: \"{task}\"; has_button: true }}\n"));
        format!("use std.teaching\nobject: Procedure {{\n{}}}", steps.collect::<String>())
    };
    let mut run = start(&scene(&["a", "c"]));
    press(&mut run, "Next");
    assert_eq!(labels(&mut run), ["2 / 2", "c"]);
    let edits: [(&[&str], _); 3] =
        [(&["a", "b", "c"], ["2 / 3", "b"]), (&["a", "B", "c"], ["2 / 3", "B"]), (&["a", "c"], ["2 / 2", "c"])];
    for (tasks, shown) in edits {
        run.reload(program(&scene(tasks)));
        assert_eq!(labels(&mut run), shown);
    }
    press(&mut run, "Next");
    assert_eq!(labels(&mut run)[1], "Score 100");
}

#[test]
fn a_quiz_keeps_its_place_and_ends_if_that_is_gone() {
    let scene = |more| format!("use std.teaching\nobject: Quiz {{ questions: [Question(\"a\", \"1\", []), {more}] }}");
    let mut run = start(&scene(r#"Question("b", "2", ["3"])"#));
    ["1", "Next"].into_iter().for_each(|button| press(&mut run, button));
    run.reload(program(&scene(r#"Question("B", "4", [])"#)));
    assert_eq!(labels(&mut run), ["2 / 2", "B"]);
    press(&mut run, "4");
    run.reload(program(&scene("")));
    assert_eq!(labels(&mut run)[1], "Score 100");
}

#[test]
fn a_tour_keeps_its_place_and_ends_if_that_is_gone() {
    let scene = |more| format!("use std.teaching\nobject: Tour {{ stops: [Stop(none, \"a\"), {more}] }}");
    let mut run = start(&scene(r#"Stop(none, "b")"#));
    press(&mut run, "Next");
    run.reload(program(&scene(r#"Stop(none, "B")"#)));
    assert_eq!(labels(&mut run), ["2 / 2", "B"]);
    run.reload(program(&scene("")));
    assert_eq!(labels(&mut run), [""; 0]);
}

#[test]
fn an_edited_talk_starts_again_and_a_removed_one_falls_silent() {
    let scene = |talk| format!("use std.teaching\nobject {{ with Dialogue; enter {{ {talk} }} }}");
    let mut run = start(&scene(r#"say("a")"#));
    assert_eq!(labels(&mut run), ["a"]);
    run.reload(program(&scene(r#"say("b")"#)));
    assert_eq!(labels(&mut run), ["b"]);
    run.reload(program(&scene("")));
    assert_eq!(labels(&mut run), [""; 0]);
}
