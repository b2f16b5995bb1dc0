use std::f64::consts::TAU;

use super::*;
use crate::testing::wav;

/// Each is half a second of 440 Hz, at half of full strength.
const TONES: [(&str, &[u8]); 4] = [
    ("wav", include_bytes!("../../../tests/cases/sounds/tone.wav")),
    ("ogg", include_bytes!("../../../tests/cases/sounds/tone.ogg")),
    ("mp3", include_bytes!("../../../tests/cases/sounds/tone.mp3")),
    ("flac", include_bytes!("../../../tests/cases/sounds/tone.flac")),
];

fn refusal(bytes: &[u8]) -> &'static str {
    Sound::read("a", bytes).unwrap_err().id.trim_start_matches("unreadable-file_sound_")
}

#[test]
fn every_format_gives_the_tone_and_its_exact_length() {
    for (name, bytes) in TONES {
        let sound = Sound::read(name, bytes).unwrap();
        assert_eq!(sound.seconds(), 0.5, "{name}");
        let Samples::Decoded(frames) = &sound.samples else { panic!("{name} is short") };
        let tone = |at: usize| 0.5 * (TAU * 440.0 * at as f64 / f64::from(sound.rate)).sin();
        let error: f64 = frames.iter().enumerate().map(|(at, frame)| (f64::from(frame.right) - tone(at)).abs()).sum();
        assert!(error / (sound.length as f64) < 0.03, "{name}: {error}");
    }
}

#[test]
fn a_file_that_is_cut_off_is_refused() {
    for (name, bytes) in TONES {
        for length in (0..bytes.len() * 3 / 4).step_by(37) {
            assert!(Sound::read(name, &bytes[..length]).is_err(), "{name} cut at {length}");
        }
        assert_eq!(refusal(&bytes[..bytes.len() * 3 / 4]), "cut", "{name}");
    }
}

#[test]
fn a_changed_byte_is_found_where_there_are_checksums() {
    for (name, bytes) in TONES {
        for at in (0..120).chain((120..bytes.len()).step_by(101)) {
            let mut damaged = bytes.to_vec();
            damaged[at] ^= 0xFF;
            let is_refused = Sound::read(name, &damaged).is_err();
            assert!(is_refused || at < 200 || ["wav", "mp3"].contains(&name), "{name} at {at}");
        }
    }
}

#[test]
fn other_files_are_refused_by_their_cause() {
    assert_eq!(refusal(b""), "empty");
    assert_eq!(refusal(&wav(0.0, |_| 0.0)), "empty");
    assert_eq!(refusal(&[b"\0\0\0\x20ftypM4A ", TONES[2].1].concat()), "format");
    assert_eq!(refusal(include_bytes!("../../../tests/cases/sounds/tone.opus")), "format");
    let mut surround = wav(0.3, |_| 0.0);
    (surround[22], surround[32]) = (6, 12);
    assert_eq!(refusal(&surround), "channels");
}

#[test]
fn a_long_file_stays_packed_and_streams_from_any_frame() {
    let sound = Sound::read("long", &wav(100.0, |time| time / 100.0)).unwrap();
    let Samples::Packed(file) = &sound.samples else { panic!("it was decoded") };
    assert_eq!(sound.seconds(), 100.0);
    let mut stream = Stream::new(&sound, file.clone());
    for frame in [400_000, 0, 799_000] {
        let Ok(reached) = stream.seek(frame);
        let Ok(frames) = stream.decode();
        assert!(reached <= frame && frame - reached < 100_000);
        assert!((frames[0].left - reached as f32 / 800_000.0).abs() < 1e-4);
    }
}

#[test]
fn a_huge_file_is_refused_unread() {
    struct Huge;
    impl Files for Huge {
        fn read(&self, _: &Path, _: usize) -> std::io::Result<Vec<u8>> {
            panic!("it was read")
        }

        fn identify(&self, path: &Path) -> std::io::Result<std::path::PathBuf> {
            Ok(path.into())
        }

        fn size(&self, _: &Path) -> Option<u64> {
            Some(MAX_SOUND_BYTES as u64 + 1)
        }
    }
    assert_eq!(Sound::load(&Huge, Path::new("a.wav")).unwrap_err().id, "unreadable-file_sound_large");
}
