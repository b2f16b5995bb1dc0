//! The program in a window, with ALSA set up to hand over what is played, or to have no card.

use std::io::Read;
use std::process::{Command, Stdio};

use super::harness::{Folder, finish};
use super::window::Screen;

const NO_CARD: &str = "pcm.!default { type hw; card absent }";
const TIMED: &str = r#"enter { beep(); music("tone.ogg"); narrate("tone.ogg"); print(time); quit() }"#;

fn command(folder: &Folder, screen: &Screen, alsa: &str, options: &str) -> Command {
    folder.write("tone.ogg", include_bytes!("../cases/sounds/tone.ogg"));
    folder.write("alsa.conf", alsa);
    let mut command = folder.command(&format!("run scene.vrflow --size 64x48 {options}"));
    command.env("DISPLAY", &screen.display).env("ALSA_CONFIG_PATH", folder.path("alsa.conf"));
    command
}

#[test]
fn a_sound_reaches_the_card_from_its_side() {
    let Some(screen) = Screen::open() else { return };
    let folder = Folder::with(
        r#"object: Camera { }
        object { position: (-1, 0, 0); every 0.2s { sound("tone.ogg") } }
        after 60s { quit() }"#,
    );
    // The card is standard output, which holds it back when nothing reads.
    let alsa = "pcm.!default { type file; file 1; format raw; slave.pcm { type null } }";
    let mut child = command(&folder, &screen, alsa, "").stdout(Stdio::piped()).spawn().unwrap();
    let (mut card, mut chunk) = (child.stdout.take().unwrap(), [0; 1 << 14]);
    let (mut peaks, mut chunks) = ([0.0_f32; 2], 0);
    while chunks < 4 && card.read_exact(&mut chunk).is_ok() {
        if chunk == [0; 1 << 14] {
            std::thread::sleep(std::time::Duration::from_millis(20));
            continue;
        }
        chunks += 1;
        for (at, sample) in chunk.as_chunks().0.iter().enumerate() {
            peaks[at % 2] = peaks[at % 2].max(f32::from_ne_bytes(*sample).abs());
        }
    }
    child.kill().ok();
    child.wait().unwrap();
    assert!(peaks[0] > 0.5 && peaks[0] > 3.0 * peaks[1] && peaks[1] > 0.1, "{peaks:?}");
}

#[test]
fn with_no_card_a_scene_keeps_its_time_and_one_line_says_so() {
    let Some(screen) = Screen::open() else { return };
    let run = |scene: &str, alsa: &str, options: &str| {
        let folder = Folder::with(scene);
        finish(&mut command(&folder, &screen, alsa, options)).status(0)
    };
    let silent = run(TIMED, NO_CARD, "").prints("0.5\n").says("plays without sound");
    assert_eq!(silent.err.lines().count(), 1, "{}", silent.err);
    assert_eq!(run(TIMED, NO_CARD, "--headless").prints("0.5\n").err, "");
    assert_eq!(run("after 0.5s { quit() }", NO_CARD, "").err, "");
}
