//! A sound file, checked and ready to play.

use std::convert::Infallible;
use std::hash::BuildHasher;
use std::io::{Cursor, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use kira::Frame;
use kira::sound::streaming::Decoder;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;

use crate::diagnostic::{Message, contain};
use crate::source::Files;

const MAX_SOUND_BYTES: usize = 256 << 20;
/// About ten seconds. A longer sound is decoded only as it plays.
const MOST_DECODED_FRAMES: usize = 500_000;
/// More than a packet ever draws on those before it, and twice what encoders misstate a length by.
const SLACK_FRAMES: usize = 4608;

#[derive(Clone)]
pub struct Sound {
    /// Frames a second.
    pub rate: u32,
    /// In frames. Never zero.
    pub length: usize,
    /// Tells whether the file was saved with other contents.
    pub fingerprint: u64,
    pub samples: Samples,
}

#[derive(Clone)]
pub enum Samples {
    Decoded(Arc<[Frame]>),
    /// The file itself, for a [`Stream`].
    Packed(Arc<[u8]>),
}

#[derive(Clone, Copy)]
enum Flaw {
    Empty,
    Format,
    Channels,
    CutOff,
    Damaged,
}

impl Sound {
    pub fn load(files: &dyn Files, path: &Path) -> Result<Self, Message> {
        let name = path.display().to_string();
        let large =
            || Message::new("unreadable-file_sound_large").arg("name", &*name).arg("limit", MAX_SOUND_BYTES >> 20);
        if files.size(path).is_some_and(|size| size > MAX_SOUND_BYTES as u64) {
            return Err(large());
        }
        match files.read(path, MAX_SOUND_BYTES + 1) {
            Ok(bytes) if bytes.len() > MAX_SOUND_BYTES => Err(large()),
            Ok(bytes) => Self::read(&name, &bytes),
            Err(error) => Err(Message::new("unreadable-file").arg("path", name).arg("cause", &error)),
        }
    }

    fn read(name: &str, bytes: &[u8]) -> Result<Self, Message> {
        // symphonia trusts some of a header's numbers.
        let sound = contain(|| Self::decode(bytes)).unwrap_or(Err(Flaw::Damaged));
        sound.map_err(|flaw| {
            let message = match flaw {
                Flaw::Empty => Message::new("unreadable-file_sound_empty"),
                Flaw::Format => Message::new("unreadable-file_sound_format"),
                Flaw::Channels => Message::new("unreadable-file_sound_channels"),
                Flaw::CutOff => Message::new("unreadable-file_sound_cut"),
                Flaw::Damaged => Message::new("unreadable-file_sound_damaged"),
            };
            message.arg("name", name)
        })
    }

    pub fn seconds(&self) -> f64 {
        self.length as f64 / f64::from(self.rate)
    }

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.is_empty() {
            return Err(Flaw::Empty);
        }
        let file: Arc<[u8]> = without_tag(bytes).ok_or(Flaw::CutOff)?.into();
        let mut reader = Reader::open(&file)?;
        let (mut frames, mut length) = (Vec::new(), 0_usize);
        // Past the first seconds, only the packets' lengths and checksums are read, which is quick.
        while let Some(packet) = reader.next()? {
            length = length.saturating_add(packet.dur.get() as usize);
            if length <= MOST_DECODED_FRAMES {
                frames.extend(reader.decode(&packet).ok_or(Flaw::Damaged)?);
            }
        }
        if reader.promised.is_some_and(|promised| promised > length.saturating_add(reader.slack())) {
            return Err(Flaw::CutOff);
        }
        let samples = match length {
            0 => return Err(Flaw::Empty),
            1..=MOST_DECODED_FRAMES => Samples::Decoded(frames.into()),
            _ => Samples::Packed(file),
        };
        Ok(Self { rate: reader.rate, length, fingerprint: rustc_hash::FxBuildHasher.hash_one(bytes), samples })
    }
}

impl std::fmt::Debug for Sound {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} frames at {} Hz", self.length, self.rate)
    }
}

/// Skips an ID3 tag, whose cover picture could pass for sound.
fn without_tag(bytes: &[u8]) -> Option<&[u8]> {
    let Some(size) = bytes.strip_prefix(b"ID3").and_then(|header| header.get(3..7)) else { return Some(bytes) };
    bytes.get(10 + size.iter().fold(0, |sum, &byte| sum << 7 | usize::from(byte & 0x7F))..)
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Wav,
    Ogg,
    Flac,
    Mp3,
}

impl Format {
    /// By its first bytes, since a search for MP3 finds some in any file.
    fn of(file: &[u8]) -> Option<Self> {
        match &file[file.iter().position(|&byte| byte != 0)?..] {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => Some(Self::Wav),
            [b'O', b'g', b'g', b'S', ..] => Some(Self::Ogg),
            [b'f', b'L', b'a', b'C', ..] => Some(Self::Flac),
            [0xFF, second, ..] if second & 0xE6 == 0xE2 => Some(Self::Mp3),
            _ => None,
        }
    }
}

struct Reader {
    format: Format,
    packets: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    /// The length that the file states.
    promised: Option<usize>,
}

impl Reader {
    fn open(file: &Arc<[u8]>) -> Result<Self, Flaw> {
        let (format, cursor) = (Format::of(file).ok_or(Flaw::Format)?, Cursor::new(file.clone()));
        // Where it can seek in an MP3 that states no length, symphonia guesses one.
        let source: Box<dyn MediaSource> =
            if format == Format::Mp3 { Box::new(ReadOnlySource::new(cursor)) } else { Box::new(cursor) };
        let stream = MediaSourceStream::new(source, Default::default());
        let probe = symphonia::default::get_probe();
        let packets = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
        let track = packets.default_track(TrackType::Audio).ok_or(Flaw::Format)?;
        let settings = track.codec_params.as_ref().and_then(|settings| settings.audio()).ok_or(Flaw::Format)?;
        if settings.channels.as_ref().is_some_and(|channels| channels.count() > 2) {
            return Err(Flaw::Channels);
        }
        Ok(Self {
            format,
            decoder: symphonia::default::get_codecs().make_audio_decoder(settings, &Default::default())?,
            track: track.id,
            rate: settings.sample_rate.filter(|rate| (1000..=768_000).contains(rate)).ok_or(Flaw::Damaged)?,
            promised: track.num_frames.map(|frames| frames as usize),
            packets,
        })
    }

    fn slack(&self) -> usize {
        if matches!(self.format, Format::Mp3 | Format::Ogg) { SLACK_FRAMES / 2 } else { 0 }
    }

    fn next(&mut self) -> Result<Option<Packet>, Flaw> {
        loop {
            match self.packets.next_packet().map_err(Flaw::from) {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                // symphonia 0.6 leaves an MP3's padding in its packets' lengths.
                Ok(Some(mut packet)) if self.format == Format::Mp3 => {
                    packet.dur = packet.dur.saturating_sub(packet.trim_start).saturating_sub(packet.trim_end);
                    return Ok(Some(packet));
                }
                // A WAV that was written into a pipe states no length, and simply ends.
                Err(Flaw::CutOff) if self.format == Format::Wav && self.promised.is_none() => return Ok(None),
                packet => return packet,
            }
        }
    }

    /// Gives just as many frames as the packet says that it holds.
    fn decode(&mut self, packet: &Packet) -> Option<Vec<Frame>> {
        let buffer = self.decoder.decode(packet).ok()?;
        let mut samples: Vec<f32> = Vec::new();
        buffer.copy_to_vec_interleaved(&mut samples);
        let sane = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-4.0, 4.0) };
        let frames = samples.chunks_exact(buffer.num_planes().max(1));
        let mut frames: Vec<_> = frames.map(|it| Frame::new(sane(it[0]), sane(it[it.len() - 1]))).collect();
        frames.resize(packet.dur.get() as usize, Frame::ZERO);
        Some(frames)
    }
}

impl From<Error> for Flaw {
    fn from(error: Error) -> Self {
        match error {
            Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Self::CutOff,
            Error::Unsupported(_) | Error::ResetRequired => Self::Format,
            _ => Self::Damaged,
        }
    }
}

/// Decodes a long sound as it plays. What won't decode is silent.
pub struct Stream {
    file: Arc<[u8]>,
    rate: u32,
    length: usize,
    reader: Option<Reader>,
}

impl Stream {
    pub fn new(sound: &Sound, file: Arc<[u8]>) -> Self {
        Self { file, rate: sound.rate, length: sound.length, reader: None }
    }
}

impl Decoder for Stream {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        self.rate
    }

    fn num_frames(&self) -> usize {
        self.length
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        let frames = self.reader.as_mut().and_then(|reader| {
            let packet = reader.next().ok()??;
            Some(reader.decode(&packet).unwrap_or_else(|| vec![Frame::ZERO; packet.dur.get() as usize]))
        });
        Ok(frames.unwrap_or_else(|| vec![Frame::ZERO; SLACK_FRAMES]))
    }

    /// Counts packets from the start, which is exact in every format, so that a loop has no gap.
    fn seek(&mut self, frame: usize) -> Result<usize, Infallible> {
        self.reader = Reader::open(&self.file).ok();
        let mut reached = 0;
        while reached + 16 * SLACK_FRAMES < frame
            && let Some(Ok(Some(packet))) = self.reader.as_mut().map(Reader::next)
        {
            reached += packet.dur.get() as usize;
        }
        Ok(reached)
    }
}

#[cfg(test)]
mod tests;
