//! The sound card, kept on a thread of its own.
//!
//! kira's own back end waits for the card to open, gives up if there is none, and panics if one won't open again.
//! With this one, sound runs on unheard until a card is there.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use kira::backend::{Backend, Renderer};

use crate::diagnostic::Message;

/// Frames a second, while there is no card to say.
const IDLE_RATE: u32 = 8000;
/// How often to look for a card, or for another that the user has chosen.
const RETRY: Duration = Duration::from_secs(2);
const IDLE_STEP: Duration = Duration::from_millis(50);

pub struct Device {
    /// The thread ends once this is dropped.
    renderer: Option<Arc<Mutex<Renderer>>>,
    trouble: Option<Receiver<Message>>,
}

impl Device {
    pub(super) fn trouble(&mut self) -> Option<Message> {
        let message = self.trouble.as_ref()?.try_recv().ok()?;
        self.trouble = None;
        Some(message)
    }
}

impl Backend for Device {
    type Settings = ();
    type Error = io::Error;

    fn setup((): (), _: usize) -> io::Result<(Self, u32)> {
        Ok((Self { renderer: None, trouble: None }, IDLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> io::Result<()> {
        let renderer = Arc::downgrade(self.renderer.insert(Arc::new(Mutex::new(renderer))));
        let (sender, receiver) = mpsc::channel();
        self.trouble = Some(receiver);
        thread::Builder::new().name("speakers".into()).spawn(move || attend(&renderer, &sender)).map(drop)
    }
}

type Shared = Weak<Mutex<Renderer>>;

fn attend(renderer: &Shared, trouble: &Sender<Message>) {
    let mut has_played = false;
    while renderer.strong_count() > 0 {
        quieten();
        if play(renderer).is_some() {
            has_played = true;
            idle(renderer, RETRY / 8);
        } else {
            trouble.send(Message::new(if has_played { "sound_device_lost" } else { "sound_no_device" })).ok();
            idle(renderer, RETRY);
        }
    }
}

/// Plays on the default card until it fails or another takes its place. Gives nothing if none would open.
fn play(renderer: &Shared) -> Option<()> {
    let host = cpal::default_host();
    let card = host.default_output_device()?;
    let config = card.default_output_config().ok()?;
    with(renderer, |renderer| renderer.on_change_sample_rate(config.sample_rate()));
    let (failed, failure) = mpsc::sync_channel(1);
    let open = match config.sample_format() {
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I32 => open::<i32>,
        _ => open::<f32>,
    };
    let stream = open(&card, config.config(), renderer.clone(), failed)?;
    stream.play().ok()?;
    let id = card.id().ok();
    let is_default = || host.default_output_device().and_then(|card| card.id().ok()) == id;
    while failure.recv_timeout(RETRY) == Err(mpsc::RecvTimeoutError::Timeout)
        && renderer.strong_count() > 0
        && is_default()
    {}
    Some(())
}

fn open<T: SizedSample + FromSample<f32>>(
    card: &cpal::Device,
    config: StreamConfig,
    renderer: Shared,
    failed: mpsc::SyncSender<()>,
) -> Option<cpal::Stream> {
    let mut mixed = Vec::new();
    let fill = move |out: &mut [T], _: &_| {
        if mixed.capacity() == 0 {
            quieten();
        }
        mixed.clear();
        mixed.resize(out.len(), 0.0);
        render(&renderer, &mut mixed, config.channels);
        out.iter_mut().zip(&mixed).for_each(|(out, &sample)| *out = T::from_sample(sample));
    };
    let fail = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            failed.try_send(()).ok();
        }
    };
    card.build_output_stream(config, fill, fail, None).ok()
}

/// Lets sounds go on unheard, so that they end, and are in step when a card comes.
fn idle(renderer: &Shared, length: Duration) {
    with(renderer, |renderer| renderer.on_change_sample_rate(IDLE_RATE));
    let (start, mut unheard) = (Instant::now(), [0.0; IDLE_RATE as usize * IDLE_STEP.as_millis() as usize / 1000]);
    for step in (1..).map(|count| IDLE_STEP * count).take_while(|&step| step <= length) {
        render(renderer, &mut unheard, 1);
        thread::sleep(step.saturating_sub(start.elapsed()));
    }
}

fn render(renderer: &Shared, out: &mut [f32], channels: u16) {
    with(renderer, |renderer| {
        renderer.on_start_processing();
        renderer.process(out, channels);
    });
}

/// The card's thread and ours take turns, so neither ever waits here.
fn with(renderer: &Shared, work: impl FnOnce(&mut Renderer)) {
    if let Some(renderer) = renderer.upgrade()
        && let Ok(mut renderer) = renderer.lock()
    {
        work(&mut renderer);
    }
}

/// Keeps ALSA's complaints on this thread from the terminal, and drops those so far.
fn quieten() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}
