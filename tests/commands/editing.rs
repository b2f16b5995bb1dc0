//! Building a scene with the mouse, in a real window.

use super::harness::{Folder, Running};
use super::window::Screen;

type Place = (u32, u32);

// In the panels' own points. A window of 640 × 360 shows 1280 × 720 of those.
const MIDDLE: Place = (640, 360);
const EDIT: Place = (1202, 22);
const UNDO: Place = (730, 22);
const SEARCH: Place = (376, 548);
const FIRST_MODEL: Place = (334, 604);
const NEW_STATE: Place = (1240, 64);
const FIRST_NAME: Place = (1000, 158);
const STATES: [Place; 2] = [(1042, 308), (1120, 238)];
const FIRST_EVENT: Place = (1000, 324);

const BUILT: &str = "use std.models.equipment

object whiteboard: Whiteboard {
  position: (-0.7, 0, 2.6)
  rotation: (0, 180, 0)

  state idle { on click -> active }
  state active
}
";

const TRIAL: &str = r#"use "scene.vrflow"
test "a click" {
  expect whiteboard is idle and whiteboard.position == (-0.7, 0, 2.6)
  click(whiteboard)
  expect whiteboard is active
}
"#;

/// The window takes in every event in order, however slowly it draws. So only what they lead to is waited for.
struct User {
    running: Running,
    screen: Screen,
    folder: Folder,
}

impl User {
    fn open(scene: &str) -> Option<Self> {
        let (screen, folder) = (Screen::open()?, Folder::with(scene));
        let mut command = folder.command("run scene.vrflow --size 640x360 --trace");
        let running = Running::start(command.env("DISPLAY", &screen.display));
        screen.focus("scene.vrflow");
        Some(Self { running, screen, folder })
    }

    fn click(&self, (x, y): Place) {
        self.screen.xdotool(&format!("mousemove {} {} click 1", x / 2, y / 2));
    }

    fn drag(&self, from: Place, to: Place) {
        let [from, to] = [from, to].map(|(x, y)| format!("mousemove {} {}", x / 2, y / 2));
        self.screen.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
    }

    /// The file's text, once the program has said these words.
    #[track_caller]
    fn after(&mut self, words: &str) -> String {
        self.running.wait_for(words);
        std::fs::read_to_string(self.folder.path("scene.vrflow")).unwrap()
    }
}

#[test]
fn from_an_empty_file_to_a_model_with_two_states_and_back() {
    let Some(mut user) = User::open("") else { return };
    let mut texts = vec![String::new()];
    user.click(MIDDLE);
    user.click(SEARCH);
    user.screen.xdotool("type --delay 0 whiteboard");
    user.drag(FIRST_MODEL, (580, 330));
    texts.push(user.after("Added `whiteboard`"));
    user.drag((580, 330), (480, 380));
    texts.push(user.after("Set `position`"));
    assert_ne!(texts[1], texts[2]);
    for name in ["idle", "active"] {
        user.click(NEW_STATE);
        user.click(FIRST_NAME);
        texts.push(user.after(&format!("Added the state `{name}`")));
    }
    user.drag(STATES[0], STATES[1]);
    user.click(FIRST_EVENT);
    assert_eq!(user.after("Joined `idle` to `active`"), BUILT);

    user.folder.run("check scene.vrflow --deny-warnings").status(0);
    user.folder.run("fmt scene.vrflow --check").status(0);
    user.folder.write("trial.vrflow", TRIAL);
    user.folder.run("test trial.vrflow").status(0);

    // The scene's own camera has the model in the middle.
    user.screen.xdotool("key F12");
    user.click((640, 240));
    user.running.wait_for("whiteboard: idle -> active");

    user.screen.xdotool("key F12");
    user.click(EDIT);
    user.click(UNDO);
    while let Some(earlier) = texts.pop() {
        assert_eq!(user.after("Undone:"), earlier);
        user.screen.xdotool("key ctrl+z");
    }
    assert_eq!(user.after("There is nothing to undo."), "");
    user.screen.xdotool("key ctrl+shift+z");
    assert!(user.after("Done again:").contains("object whiteboard: Whiteboard"));

    // The copy is selected by the time that the next key counts.
    user.screen.xdotool("key ctrl+d Delete");
    assert!(user.after("Deleted `whiteboard2`").contains("object whiteboard: Whiteboard"));
}
