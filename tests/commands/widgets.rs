//! Widgets and the VR simulator in a real window, and replays of what was done there.

use super::harness::{Folder, Running};
use super::window::Screen;

struct Played {
    screen: Screen,
    folder: Folder,
    running: Running,
    window: String,
}

impl Played {
    /// In a window of 480 × 360 that has the focus, and recorded. Each line that the scene prints starts with `>`.
    fn start(scene: &str) -> Option<Self> {
        let screen = Screen::open()?;
        let folder =
            Folder::with(format!("{scene}\nafter 0.5s {{ print(\"> ready\") }}\non key.f9.pressed {{ quit() }}"));
        let mut command = folder.command("run scene.vrflow --size 480x360 --record run.jsonl");
        let mut running = Running::start(command.env("DISPLAY", &screen.display));
        running.wait_for("ready");
        let window = screen.xdotool("search --name ^scene.vrflow$").trim().to_owned();
        screen.xdotool(&format!("windowfocus --sync {window}"));
        Some(Self { screen, folder, running, window })
    }

    /// Moves the mouse, does something, and gives the line with some words that follows.
    #[track_caller]
    fn at(&mut self, (x, y): (u32, u32), deed: &str, words: &str) -> String {
        self.screen.xdotool(format!("mousemove --window {} {x} {y} {deed}", self.window).trim());
        self.running.wait_for(words)
    }

    /// Gives the recording.
    fn replay(mut self) -> String {
        self.screen.xdotool("key F9");
        assert_eq!(self.running.status(), Some(0));
        let replayed = self.folder.run("run scene.vrflow --headless --replay run.jsonl").status(0).says("matched");
        let printed: Vec<_> = self.running.heard.iter().filter(|line| line.starts_with('>')).collect();
        assert_eq!(replayed.out.lines().collect::<Vec<_>>(), printed);
        std::fs::read_to_string(self.folder.path("run.jsonl")).unwrap()
    }
}

#[test]
fn a_field_is_typed_in_and_a_button_clicked_and_that_replays() {
    let scene = r#"var word = ""
        ui(anchor: top) { field(word, label: "") }
        ui { button("Send") { print("> sent {word}") } }
        on key.h.pressed { print("> key") }"#;
    let Some(mut played) = Played::start(scene) else { return };
    played.screen.xdotool(&format!("mousemove --window {} 240 38 click 1 type Hi,there!", played.window));
    assert_eq!(played.at((240, 180), "key BackSpace click 1", "sent"), "> sent Hi,there");
    played.at((5, 5), "key h", "> key");
    assert_eq!(played.running.heard.iter().filter(|line| *line == "> key").count(), 1);
    played.replay();
}

#[test]
fn a_simulated_hand_carries_a_cup_and_that_replays() {
    let scene = r#"object: Rig
        object cup {
          shape: cylinder(0.1, 0.2); position: (0, 1.6, -1.5)
          on click { print("> clicked") }
          on grab(hand) { attach(hand); print("> taken by {hand}") }
          on activate { print("> used") }
          on let_go { detach(); print("> left at {position}") }
          when world_position.x < -0.5 { print("> carried") }
        }
        when head.position.z > 0.2 { print("> walked") }"#;
    let Some(mut played) = Played::start(scene) else { return };
    played.at((240, 180), "click 1", "clicked");
    assert_eq!(played.at((240, 180), "keydown space", "taken"), "> taken by right_hand");
    played.at((100, 180), "", "carried");
    played.at((100, 180), "key t", "used");
    played.at((100, 180), "keyup space", "left at (-0.");
    played.at((100, 180), "keydown s", "walked");
    let recording = played.replay();
    assert!(recording.contains(r#"{"pose":{"part":"head""#) && !recording.contains("key.space"));
}
