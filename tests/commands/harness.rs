//! A folder of scenes, and the program running in it.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Folder(tempfile::TempDir);

impl Folder {
    /// Holds `scene.vrflow`.
    pub fn with(scene: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("scene.vrflow", scene);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// Saves by renaming, as many editors do.
    pub fn save(&self, name: &str, text: &str) {
        self.write("draft", text);
        std::fs::rename(self.path("draft"), self.path(name)).unwrap();
    }

    /// The arguments are parted by spaces. There is no display, nothing chooses colour, and the words are English.
    pub fn command(&self, arguments: &str) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_vrflow").as_ref(), arguments)
    }

    /// The same, for another program than `vrflow`.
    pub fn command_of(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        // Mesa prints errors when it asks a missing desktop which card to use.
        command.env("NODEVICE_SELECT", "1").env("VRFLOW_LANG", "en");
        command
    }

    pub fn run(&self, arguments: &str) -> Ended {
        finish(&mut self.command(arguments))
    }
}

#[derive(Debug)]
pub struct Ended {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn finish(command: &mut Command) -> Ended {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ended {
    #[track_caller]
    pub fn status(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.out, self.err);
        self
    }

    /// All of standard output.
    #[track_caller]
    pub fn prints(self, out: &str) -> Self {
        assert_eq!(self.out, out, "\n{}", self.err);
        self
    }

    /// A part of standard error.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "`{words}` isn't in:\n{}", self.err);
        self
    }
}

/// A program that goes on until this is dropped.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
    /// Every line so far of both streams.
    pub heard: Vec<String>,
    /// Those that no `wait_for` has given yet. The two streams come in no fixed order.
    unclaimed: Vec<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        forward(child.stdout.take().unwrap(), sender.clone());
        forward(child.stderr.take().unwrap(), sender);
        Self { child, lines, heard: Vec::new(), unclaimed: Vec::new() }
    }

    /// Gives the first line with these words that hasn't been given before.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(at) = self.unclaimed.iter().position(|line| line.contains(words)) {
                return self.unclaimed.remove(at);
            }
            assert!(self.hear(deadline), "`{words}` never came after:\n{}", self.heard.join("\n"));
        }
    }

    /// Waits for the program to end by itself.
    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.hear(deadline) {}
        assert!(Instant::now() < deadline, "it never ended after:\n{}", self.heard.join("\n"));
        self.child.wait().unwrap().code()
    }

    fn hear(&mut self, deadline: Instant) -> bool {
        let rest = deadline.checked_duration_since(Instant::now());
        let Some(line) = rest.and_then(|rest| self.lines.recv_timeout(rest).ok()) else { return false };
        self.heard.push(line.clone());
        self.unclaimed.push(line);
        true
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn forward(stream: impl Read + Send + 'static, lines: Sender<String>) {
    std::thread::spawn(move || BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|it| lines.send(it)));
}

/// Asks again and again, until there is an answer.
#[cfg(all(feature = "graphics", target_os = "linux"))]
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(Instant::now() < deadline, "{what} never came");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Says that the calling test is skipped, or fails it where nothing may be.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("VRFLOW_NO_SKIP").is_none(), "{reason}, and VRFLOW_NO_SKIP is set");
    // `eprintln!` would be captured, and so never shown.
    let line = format!("skipped {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
}

/// Skips the calling test if there is nothing to draw with.
#[cfg(feature = "graphics")]
pub fn has_gpu() -> bool {
    let ended = Folder::with("").run("run scene.vrflow --headless --ticks 0 --size 8x8 --screenshot probe.png");
    let is_missing = ended.err.contains("error[no-gpu]");
    if is_missing {
        skip("there is no GPU");
    }
    !is_missing
}
