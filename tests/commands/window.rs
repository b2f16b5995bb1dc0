//! The program in a real window, on an X server of the test's own, worked with xdotool.

use std::process::Command;

use super::harness::{Folder, Running, eventually, finish, has_gpu, skip};

const SCENE: &str = r#"input { jump = key.space }
var clicks = 0
var jumps = 0
object: Camera { position: (0, 0, 4) }
object crate {
  shape: box(1, 1, 1)
  state shut { on click { clicks += 1; -> open } }
  state open {
    enter { print("opened") }
    on click { clicks += 1; print("old: clicks={clicks} jumps={jumps}") }
  }
}
on jump.pressed { jumps += 1; print("jumped {jumps}") }
after 0.1s { print("ready") }
"#;

pub struct Screen {
    pub display: String,
    _server: Running,
}

impl Screen {
    /// Skips the calling test if the machine lacks something.
    pub fn open() -> Option<Self> {
        if ["Xvfb", "xdotool"].iter().any(|tool| Command::new(tool).arg("-help").output().is_err()) {
            skip("Xvfb or xdotool isn't installed");
            return None;
        }
        has_gpu().then(|| {
            let options = "-displayfd 1 -nolisten tcp -noreset -screen 0 640x480x24";
            let mut server = Running::start(Command::new("Xvfb").args(options.split(' ')));
            let number = std::iter::repeat_with(|| server.wait_for("")).find(|line| line.parse::<u32>().is_ok());
            Self { display: format!(":{}", number.unwrap()), _server: server }
        })
    }

    /// Waits for the window with this title to show, and gives it the keyboard.
    pub fn focus(&self, title: &str) {
        let mut search = Command::new("xdotool");
        search.args(["search", "--onlyvisible", "--name", &format!("^{title}$")]).env("DISPLAY", &self.display);
        let window = eventually("the window", || finish(&mut search).out.lines().next().map(str::to_owned));
        self.xdotool(&format!("windowfocus --sync {window}"));
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        finish(Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display)).status(0).out
    }
}

#[test]
fn a_click_a_key_and_a_save_give_new_behaviour_with_the_old_state() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(SCENE);
    let mut running = Running::start(folder.command("run scene.vrflow --size 320x240").env("DISPLAY", &screen.display));
    running.wait_for("ready");
    let window = screen.xdotool("search --name ^scene.vrflow$").trim().to_owned();
    screen.xdotool(&format!("windowfocus --sync {window}"));
    let click = |x: u32| screen.xdotool(&format!("mousemove --window {window} {x} 120 click 1"));

    click(10);
    click(160);
    running.wait_for("opened");
    screen.xdotool("key space");
    running.wait_for("jumped 1");

    folder.save("scene.vrflow", &SCENE.replace("old:", "new:"));
    running.wait_for("Reloaded.");
    click(160);
    assert_eq!(running.wait_for("new:"), "new: clicks=2 jumps=1");

    folder.save("scene.vrflow", &SCENE.replace("clicks += 1", "clicks += oops"));
    running.wait_for("the last good version goes on");
    click(160);
    assert_eq!(running.wait_for("new:"), "new: clicks=3 jumps=1");

    screen.xdotool("key ctrl+F5");
    running.wait_for("ready");
    click(160);
    running.wait_for("opened");
    click(160);
    assert_eq!(running.wait_for("new:"), "new: clicks=2 jumps=0");
}

#[test]
fn a_window_closes_after_its_ticks_and_a_fault_there_is_no_failure() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with("var n = 0\nevery tick { n += 1; print(n) }\nenter { print(1 / n) }");
    let mut command = folder.command("run scene.vrflow --ticks 3 --size 64x48 --screenshot shot.png");
    finish(command.env("DISPLAY", &screen.display)).status(0).prints("1\n2\n3\n").says("scene.vrflow:3:");
    assert_eq!(image::image_dimensions(folder.path("shot.png")).unwrap(), (64, 48));
}

#[test]
fn no_display_says_what_to_do() {
    Folder::with(SCENE).run("run scene.vrflow").status(2).prints("").says("error[no-display]").says("--headless");
}

#[test]
fn no_gpu_says_what_to_do_and_matters_only_for_pictures() {
    let folder = Folder::with(SCENE);
    let without_gpu = |arguments: &str, display: &str| {
        let mut command = folder.command(arguments);
        for name in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
            command.env(name, folder.path("none.json"));
        }
        finish(command.env("WGPU_BACKEND", "vulkan").env("DISPLAY", display))
    };
    without_gpu("run scene.vrflow --headless --ticks 9", "").status(0).prints("ready\n");
    without_gpu("run scene.vrflow --headless --ticks 0 --screenshot a.png", "").status(2).says("error[no-gpu]");
    if let Some(screen) = Screen::open() {
        without_gpu("run scene.vrflow", &screen.display).status(2).says("error[no-gpu]").says("help:");
    }
}
