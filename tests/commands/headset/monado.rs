//! Monado, a real OpenXR runtime, with a head and two controllers that a test moves. `tests/monado` sets it up.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use glam::Quat;
use image::RgbImage;

use crate::commands::harness::{Folder, Running, finish};

// Where things lie in the packet of Monado's remote driver.
pub const HEAD: usize = 104;
pub const LEFT: usize = 136;
pub const RIGHT: usize = 256;
// And within a controller.
pub const VELOCITY: usize = 28;
pub const TRIGGER: usize = 72;
pub const SQUEEZE: usize = 76;
pub const STICK: usize = 84;
pub const TRACKPAD_FORCE: usize = 92;
pub const AWAKE: usize = 105;
pub const A: usize = 108;
pub const B: usize = 110;
pub const STICK_CLICK: usize = 114;
/// Each eye has half the screen across, and so many degrees.
pub const FOV: f32 = 85.0;
/// The height over the width of what an eye sees.
pub const SHAPE: f32 = 0.07 / 0.065;
/// Metres between the eyes.
pub const EYE_GAP: f32 = 0.063;

/// A scene's folder, a screen for the headset and one for the mirror.
pub struct Room {
    pub headset: Screen,
    pub desk: Screen,
    pub folder: Folder,
    tree: PathBuf,
}

pub struct Monado {
    remote: TcpStream,
    packet: [u8; 376],
    _service: Running,
}

pub struct Screen {
    display: String,
    file: PathBuf,
    _server: Running,
}

impl Room {
    pub fn with(scene: &str) -> Self {
        let tree = PathBuf::from(std::env::var_os("VRFLOW_MONADO").expect("these tests run by `./dev test-headset`"));
        let addresses = finish(Command::new("ip").args(["-oneline", "link", "show", "up"])).status(0).out;
        assert_eq!(addresses.lines().count(), 1, "Monado may start only where loopback is the whole network");
        let folder = Folder::with(scene);
        folder
            .write("monado/config_v0.json", r#"{"active":"remote","remote":{"version":0,"port":4242,"view_count":2}}"#);
        std::fs::copy(env!("CARGO_BIN_EXE_vrflow"), folder.path("vrflow")).unwrap();
        let (headset, desk) = (Screen::open(&folder, "headset", "960x540"), Screen::open(&folder, "desk", "480x270"));
        Self { headset, desk, folder, tree }
    }

    /// A command that runs in the tree, in the scene's folder. Its words are parted by spaces.
    pub fn command(&self, words: &str) -> Command {
        let folder = Path::new("/").join(self.folder.path("").strip_prefix(&self.tree).unwrap());
        let mut command = Command::new("chroot");
        command.arg(&self.tree).args(["env", "-C"]).arg(&folder).args(words.split(' '));
        command.env_clear().env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin").env("NODEVICE_SELECT", "1");
        command.envs(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|name| (name, &folder)));
        command.env("XDG_CACHE_HOME", "/tmp/cache").env("DISPLAY", &self.desk.display);
        command.env("XR_RUNTIME_JSON", "/usr/share/openxr/1/openxr_monado.json");
        command
    }

    /// The head is 1.6 m up and looks ahead. Both controllers are awake, and hang by the player's sides.
    pub fn start_monado(&self) -> Monado {
        let socket = self.folder.path("monado_comp_ipc");
        _ = std::fs::remove_file(&socket);
        let settings = "XRT_NO_STDIN=1 XRT_COMPOSITOR_FORCE_XCB=1 XRT_COMPOSITOR_SCALE_PERCENTAGE=50";
        let mut command = self.command(&format!("{settings} monado-service"));
        let service = Running::start(command.env("DISPLAY", &self.headset.display));
        let mut remote = until("Monado listens", || TcpStream::connect("127.0.0.1:4242").ok());
        until("Monado is ready", || socket.exists().then_some(()));
        remote.set_nodelay(true).unwrap();
        let mut packet = [0; 376];
        (0..2).for_each(|_| remote.read_exact(&mut packet).unwrap());
        let mut monado = Monado { remote, packet, _service: service };
        monado.pose(HEAD, [0.0, 1.6, 0.0], 0.0);
        for (hand, x) in [(LEFT, -0.3), (RIGHT, 0.3)] {
            monado.pose(hand, [x, 0.8, 0.2], 180.0);
            monado.switch(hand + AWAKE, true);
        }
        monado
    }

    pub fn play(&self, options: &str) -> Running {
        Running::start(&mut self.command(format!("./vrflow run scene.vrflow --xr --size 480x270 {options}").trim()))
    }
}

impl Monado {
    /// `yaw` is in degrees to the left.
    pub fn pose(&mut self, part: usize, position: [f32; 3], yaw: f32) {
        self.set(part, &[&Quat::from_rotation_y(yaw.to_radians()).to_array()[..], &position].concat());
    }

    pub fn set(&mut self, at: usize, numbers: &[f32]) {
        self.send(at, &numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>());
    }

    pub fn switch(&mut self, at: usize, is_on: bool) {
        self.send(at, &[is_on.into()]);
    }

    fn send(&mut self, at: usize, bytes: &[u8]) {
        self.packet[at..][..bytes.len()].copy_from_slice(bytes);
        self.remote.write_all(&self.packet).unwrap();
    }
}

impl Screen {
    /// Its socket is in the namespace alone, so it can't be mistaken for a screen of the machine's.
    fn open(folder: &Folder, name: &str, size: &str) -> Self {
        let place = folder.path(name);
        std::fs::create_dir(&place).unwrap();
        let options =
            format!("-displayfd 1 -nolisten tcp -nolisten unix -noreset -nocursor -screen 0 {size}x24 -fbdir");
        let mut server = Running::start(Command::new("Xvfb").args(options.split(' ')).arg(&place));
        let number = std::iter::repeat_with(|| server.wait_for("")).find(|line| line.parse::<u32>().is_ok());
        Self { display: format!(":{}", number.unwrap()), file: place.join("Xvfb_screen0"), _server: server }
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        finish(Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display)).status(0).out
    }

    /// Waits for a picture in which `find` finds something. `VRFLOW_PICTURES` names a folder to keep it in.
    pub fn wait_for<T>(&self, name: &str, find: impl Fn(&RgbImage) -> Option<T>) -> T {
        until(name, || {
            let picture = self.picture();
            if let Some(folder) = std::env::var_os("VRFLOW_PICTURES") {
                picture.save(Path::new(&folder).join(format!("{name}.png"))).unwrap();
            }
            find(&picture)
        })
    }

    /// Xvfb keeps it as an XWD file, whose pixels come last.
    fn picture(&self) -> RgbImage {
        let bytes = std::fs::read(&self.file).unwrap();
        let [width, height] = [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()));
        let pixels = bytes[bytes.len() - (width * height * 4) as usize..].chunks(4);
        RgbImage::from_vec(width, height, pixels.flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()).unwrap()
    }
}

fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "this never came: {what}");
        std::thread::sleep(Duration::from_millis(200));
    }
}
