//! Plays scenes into a back end that keeps the samples.

use std::f64::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use kira::backend::Renderer;

use super::*;
use crate::check::check;
use crate::program::Program;
use crate::sim::Options;
use crate::source::MemoryFiles;
use crate::testing::wav;

const RATE: usize = 12_000;

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn tone(hertz: f64, seconds: f64) -> Vec<u8> {
    wav(seconds, |time| 0.5 * (TAU * hertz * time).sin())
}

fn program(scene: &str, saved: Option<(&str, Vec<u8>)>) -> Arc<Program> {
    let mut files = MemoryFiles::default().with("scene.vrflow", scene);
    files = files.with("low.wav", tone(200.0, 1.0)).with("high.wav", tone(500.0, 2.0));
    // Its level tells how far it has played.
    files = files.with("ramp.wav", wav(4.0, |time| time / 10.0));
    files = saved.into_iter().fold(files, |files, (name, bytes)| files.with(name, bytes));
    let checked = check(&files, Path::new("scene.vrflow"));
    Arc::new(checked.program.unwrap_or_else(|| panic!("{:?}", checked.diagnostics)))
}

struct Room {
    run: Run,
    speakers: Speakers<Tape>,
}

impl Room {
    fn new(scene: &str) -> Self {
        Self::playing(program(scene, None))
    }

    fn playing(program: Arc<Program>) -> Self {
        Self { run: Run::start(program, Options::default()), speakers: Speakers::open().unwrap() }
    }

    /// Lets the first time pass, and gives what is heard in the second.
    fn hear(&mut self, after: f64, seconds: f64) -> Heard {
        let mut samples = Vec::new();
        for _ in 0..((after + seconds) * 60.0).round() as usize {
            self.speakers.follow(&mut self.run);
            let (renderer, mut tick) = (self.speakers.manager.backend_mut().0.as_mut().unwrap(), [0.0; RATE / 30]);
            renderer.on_start_processing();
            renderer.process(&mut tick, 2);
            samples.extend(tick.chunks(2).map(|frame| [f64::from(frame[0]), f64::from(frame[1])]));
            self.run.tick();
        }
        assert_eq!(self.run.take_effects().collect::<Vec<_>>(), []);
        Heard(samples.split_off((after * RATE as f64).round() as usize))
    }
}

struct Heard(Vec<[f64; 2]>);

impl Heard {
    /// At the left and the right, as a part of the files' own.
    fn levels(&self, hertz: f64) -> [f64; 2] {
        [0, 1].map(|ear| {
            let waves = self.0.iter().enumerate().map(|(at, it)| (it[ear], TAU * hertz * at as f64 / RATE as f64));
            let (x, y) = waves.fold((0.0, 0.0), |(x, y), (it, angle)| (x + it * angle.cos(), y + it * angle.sin()));
            4.0 * x.hypot(y) / self.0.len() as f64
        })
    }

    #[track_caller]
    fn has(&self, hertz: f64, level: f64) -> &Self {
        let levels = self.levels(hertz);
        assert!(levels.iter().all(|found| (found - level).abs() < 0.02), "{hertz} Hz is at {levels:?}, not {level}");
        self
    }

    fn peak(&self) -> f64 {
        self.0.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// How many seconds of the ramp have played.
    #[track_caller]
    fn has_reached(&self, seconds: f64) {
        let reached = 10.0 * self.0.last().unwrap()[0];
        assert!((reached - seconds).abs() < 0.06, "it is at {reached}, not {seconds}");
    }
}

fn placed(camera: &str, bell: &str) -> Room {
    Room::new(&format!("object: Camera {{ {camera} }}\nobject {{ enter {{ sound(\"high.wav\") }}; {bell} }}"))
}

#[test]
fn a_sound_has_its_volume_and_pitch_and_ends() {
    let mut room = Room::new(r#"object: Camera { position: (90, 0, 0) }; enter { sound("low.wav", 0.5, pitch: 2) }"#);
    room.hear(0.0, 0.4).has(400.0, 0.5).has(200.0, 0.0);
    assert_eq!(room.hear(0.2, 0.2).peak(), 0.0);
}

#[test]
fn a_sound_comes_from_its_side_and_follows_its_object() {
    let mut room = placed("", "position: (3, 0, 0); after 0.3s { position.x = -3 }; after 0.6s { destroy self }");
    let [left, right] = room.hear(0.0, 0.2).levels(500.0);
    assert!(right > 3.0 * left && left > 0.1);
    for _ in 0..2 {
        let mirrored = room.hear(0.2, 0.2).levels(500.0);
        assert!((mirrored[0] - right).abs() + (mirrored[1] - left).abs() < 0.01);
    }
    let [left, right] = placed("rotation: (0, 180, 0)", "position: (3, 0, 0)").hear(0.0, 0.2).levels(500.0);
    assert!(left > 3.0 * right);
}

#[test]
fn a_sound_fades_with_distance_but_the_framing_camera_always_hears_it() {
    for (distance, level) in [(0, 1.0), (1, 1.0), (9, 0.5), (73, 0.1)] {
        placed("", &format!("position: (0, 0, -{distance})")).hear(0.0, 0.2).has(500.0, level);
    }
    for side in [1, 20, 2000] {
        let scene = format!("object {{ shape: box({side}, 1, {side}); enter {{ sound(\"high.wav\") }} }}");
        assert!(Room::new(&scene).hear(0.0, 0.2).levels(500.0)[0] > 0.3, "{side}");
    }
}

#[test]
fn the_scenes_volume_scales_everything() {
    let mut room = Room::new(
        r#"volume: 0.25
        enter { music("low.wav"); sound("high.wav"); beep(800, 5s) }
        after 0.5s { volume = 0; narrate("high.wav") }"#,
    );
    room.hear(0.1, 0.3).has(200.0, 0.25).has(500.0, 0.25).has(800.0, 0.15);
    assert_eq!(room.hear(0.2, 0.5).peak(), 0.0);
}

#[test]
fn a_voice_stops_with_its_block_or_for_another() {
    let mut room = Room::new(
        r#"state talking { enter { narrate("high.wav") }; after 0.5s -> quiet }
        state quiet { after 0.5s { narrate("high.wav") }; after 1s { narrate("low.wav") } }"#,
    );
    room.hear(0.0, 0.5).has(500.0, 1.0);
    assert_eq!(room.hear(0.05, 0.45).peak(), 0.0);
    room.hear(0.0, 0.5).has(500.0, 1.0);
    room.hear(0.1, 0.9).has(200.0, 1.0).has(500.0, 0.0);
}

#[test]
fn music_loops_ducks_changes_and_stops() {
    let mut room = Room::new(
        r#"enter { music("low.wav", 0.5); wait 3s; narrate("high.wav"); wait 1s; music("high.wav", 0.5) }
        after 8s { music("") }"#,
    );
    room.hear(0.1, 2.9).has(200.0, 0.5);
    room.hear(0.5, 1.5).has(200.0, 0.15).has(500.0, 1.0);
    room.hear(0.5, 0.5).has(200.0, 0.5);
    let fading = room.hear(0.45, 0.1);
    assert!([200.0, 500.0].iter().all(|&hertz| (0.28..0.4).contains(&fading.levels(hertz)[0])));
    room.hear(0.55, 0.9).has(200.0, 0.0).has(500.0, 0.5);
    assert_eq!(room.hear(1.1, 0.2).peak(), 0.0);
}

#[test]
fn the_same_music_only_changes_its_volume() {
    let mut room = Room::new(r#"enter { music("ramp.wav", 0.5); wait 1s; music("ramp.wav") }"#);
    room.hear(0.0, 1.0).has_reached(0.5);
    room.hear(0.0, 1.0).has_reached(2.0);
}

#[test]
fn a_beep_has_its_length_and_no_click() {
    let heard = Room::new("enter { beep(110, 0.202s) }").hear(0.0, 0.4);
    let steepest = heard.0.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f64::max);
    assert!(steepest < 1.05 * heard.peak() * TAU * 110.0 / RATE as f64);
    let length = heard.0.iter().rposition(|frame| frame[0] != 0.0).unwrap();
    assert!(length.abs_diff(RATE * 202 / 1000) < 3);
    heard.has(110.0, 0.29);
}

#[test]
fn a_pause_holds_voices_and_sounds_where_they_are() {
    for action in ["narrate", "sound"] {
        for target in ["guide", "scene"] {
            let mut room = Room::new(&format!(
                "object: Camera; object guide {{ enter {{ {action}(\"ramp.wav\") }} }}
                state going {{ after 1s -> held }}
                state held {{ {target}.paused: true; after 1s -> done }}
                state done"
            ));
            room.hear(0.0, 1.0).has_reached(1.0);
            assert_eq!(room.hear(0.05, 0.95).peak(), 0.0);
            room.hear(0.0, 1.0).has_reached(2.0);
        }
        Room::new(&format!("time_scale: 0.5; enter {{ {action}(\"ramp.wav\") }}")).hear(0.0, 2.0).has_reached(1.0);
    }
}

#[test]
fn a_pause_menu_and_music_are_heard() {
    let mut room = Room::new(
        r#"enter { music("low.wav", 0.5) }
        state menu { paused: true; enter { beep(800, 1s); sound("high.wav", 0.3) } }"#,
    );
    room.hear(0.1, 0.5).has(200.0, 0.5).has(500.0, 0.3).has(800.0, 0.6);
    Room::new(r#"state menu { paused: true; enter { narrate("high.wav") } }"#).hear(0.0, 0.5).has(500.0, 1.0);
}

#[test]
fn a_restart_stops_everything() {
    let mut room =
        Room::new(r#"after 0.5s { music("low.wav"); sound("high.wav"); beep(800, 9s); narrate("ramp.wav") }"#);
    assert!(room.hear(0.6, 0.1).peak() > 0.5);
    room.run.restart();
    assert_eq!(room.hear(0.05, 0.4).peak(), 0.0);
}

#[test]
fn a_reload_keeps_music_and_voice_going_and_takes_a_saved_file() {
    for (action, reached) in [("music", 1.5), ("narrate", 3.5)] {
        let scene = format!("enter {{ {action}(\"ramp.wav\") }}");
        let mut room = Room::new(&scene);
        room.hear(1.0, 0.0);
        room.run.reload(program(&format!("var added = 1\n{scene}"), None));
        room.hear(0.0, 1.0).has_reached(2.0);
        room.run.reload(program(&scene, Some(("ramp.wav", wav(5.0, |time| -time / 10.0)))));
        room.hear(0.0, 1.5).has_reached(-reached);
    }
}

#[test]
fn long_music_streams() {
    let mut room = Room::playing(program(r#"enter { music("long.wav") }"#, Some(("long.wav", tone(300.0, 70.0)))));
    // Another thread decodes it, at its own pace.
    let is_heard = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        (room.hear(0.0, 0.1).levels(300.0)[0] - 1.0).abs() < 0.02
    });
    assert!(is_heard);
}

#[test]
fn thousands_of_sounds_neither_pile_up_nor_clip_nor_crowd_out_another() {
    let mut room = Room::new(
        r#"object: Camera
        every tick { repeat 1000 { sound("low.wav") } }
        after 0.1s { sound("high.wav", 8); repeat 1000 { sound("low.wav") } }"#,
    );
    let heard = room.hear(0.5, 0.2);
    assert!(heard.levels(500.0)[0] > 0.2);
    // Only the crests touch the limit. Clipping would hold most frames there.
    assert!(heard.0.iter().filter(|frame| frame[0].abs() > 0.999).count() < heard.0.len() / 10);
    assert!(room.speakers.sounds.len() <= MOST_VOICES);
    (0..20).for_each(|_| room.run.tick());
    assert_eq!(room.run.world.sounds.cues.len(), 4);
}

#[test]
fn of_a_crowd_the_nearest_are_heard() {
    let crowd = r#"for i in 1..200 { object { position: (0, 0, (i - 100) * 500); enter { sound("high.wav") } } }"#;
    assert!(Room::new(&format!("object: Camera\n{crowd}")).hear(0.0, 0.2).levels(500.0)[0] > 1.0);
}
