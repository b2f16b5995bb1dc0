//! `--stats`: the size of a run, what its last frame drew, and how long input took to show.

use std::path::Path;
use std::time::Instant;

use serde_json::json;

use crate::diagnostic::Message;
#[cfg(feature = "graphics")]
use crate::render::Counts;

#[derive(Default)]
pub struct Stats {
    /// When each event happened that no frame has shown yet.
    waiting: Vec<Instant>,
    /// How many of those the scene has taken in.
    taken: usize,
    /// In milliseconds.
    latencies: Vec<f32>,
    frames: u64,
    /// When the first and the last frame were drawn.
    span: Option<(Instant, Instant)>,
    /// Those of the last frame.
    #[cfg(feature = "graphics")]
    pub counts: Option<Counts>,
}

impl Stats {
    /// A tick has left no event waiting.
    pub fn taken(&mut self) {
        self.taken = self.waiting.len();
    }

    pub fn write(&mut self, path: &Path, ticks: u64, objects: usize) -> Result<(), Message> {
        self.latencies.sort_by(f32::total_cmp);
        let rounded = |milliseconds: f64| (milliseconds * 100.0).round() / 100.0;
        let latency = self.latencies.len().checked_sub(1).map(|last| {
            let at = |percent: usize| rounded(self.latencies[(last * percent).div_ceil(100)].into());
            json!({ "events": last + 1, "median": at(50), "p95": at(95), "max": at(100) })
        });
        let span = self.span.filter(|_| self.frames > 1).map(|(first, last)| (last - first).as_secs_f64());
        let stats = json!({
            "ticks": ticks,
            "objects": objects,
            "frames": self.frames,
            "frame_ms": span.map(|seconds| rounded(seconds * 1000.0 / (self.frames - 1) as f64)),
            "input_latency_ms": latency,
        });
        #[cfg(feature = "graphics")]
        let stats = self.with_counts(stats);
        std::fs::write(path, format!("{stats:#}\n")).map_err(|error| {
            Message::new("cannot-save_report").arg("path", path.display().to_string()).arg("cause", &error)
        })
    }
}

#[cfg(feature = "graphics")]
impl Stats {
    pub fn happened(&mut self, when: Instant) {
        self.waiting.push(when);
    }

    /// A frame has been handed to the screen.
    pub fn shown(&mut self, now: Instant, counts: Counts) {
        self.counts = Some(counts);
        let shown = self.waiting.drain(..std::mem::take(&mut self.taken));
        self.latencies.extend(shown.map(|then| (now - then).as_secs_f32() * 1000.0));
        self.frames += 1;
        self.span.get_or_insert((now, now)).1 = now;
    }

    /// In milliseconds, for a reader that keeps them itself.
    pub fn take_latencies(&mut self) -> impl Iterator<Item = f32> {
        self.latencies.drain(..)
    }

    fn with_counts(&self, mut stats: serde_json::Value) -> serde_json::Value {
        let Counts { draw_calls, triangles, culled, levels: [high, medium, low] } = self.counts.unwrap_or_default();
        stats["draw_calls"] = draw_calls.into();
        stats["triangles"] = triangles.into();
        stats["culled"] = culled.into();
        stats["levels"] = json!({ "high": high, "medium": medium, "low": low });
        stats
    }
}

#[cfg(all(test, feature = "graphics"))]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_event_counts_until_the_first_frame_after_the_tick_that_took_it() {
        let (start, mut stats) = (Instant::now(), Stats::default());
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        stats.happened(at(0));
        stats.shown(at(125), Counts::default());
        stats.taken();
        stats.happened(at(250));
        stats.shown(at(500), Counts::default());
        assert_eq!(stats.latencies, [500.0]);
        stats.taken();
        stats.shown(at(1000), Counts::default());
        assert_eq!(stats.latencies, [500.0, 750.0]);
    }
}
