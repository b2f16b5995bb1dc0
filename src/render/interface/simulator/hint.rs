//! The simulator's keys, on a card at the foot of the window. It names only those that work just now.

use egui::epaint::Fonts;
use egui::{Rect, Vec2, pos2, vec2};

use super::super::flow::{Flow, Look};
use super::super::plan::Card;
use super::super::theme;
use super::keys::{JOBS, Job, free_keys};
use crate::diagnostic::Message;
use crate::input::{Control, Hand, WidgetId};
use crate::sim::Run;

/// Asking which keys the scene uses reads all its code, so it is done only once in this many seconds.
const FRESH: f64 = 0.5;
/// In points.
const TEXT: f32 = 14.0;
const LINE: f32 = 28.0;
const PADDING: Vec2 = vec2(16.0, 6.0);
const KEY_PADDING: Vec2 = vec2(7.0, 1.0);
const MARGIN: f32 = 10.0;

#[derive(Default)]
pub struct Hint {
    /// What it says: keys, if any, with what they do.
    pub entries: Vec<(String, String)>,
    /// Whether a locked mouse may turn the head.
    pub is_motion_free: bool,
    length: Length,
    /// The one in use, and whether it holds something.
    hand: Option<(Hand, bool)>,
    /// The seconds until it is made again.
    left: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Length {
    #[default]
    Brief,
    Full,
    Hidden,
}

impl Hint {
    pub fn cycle(&mut self) {
        self.left = 0.0;
        self.length = match self.length {
            Length::Brief => Length::Full,
            Length::Full => Length::Hidden,
            Length::Hidden => Length::Brief,
        };
    }

    pub fn follow(&mut self, run: &Run, hand: Hand, seconds: f64) {
        self.left -= seconds;
        let is_holding = run.is_holding(hand);
        if self.hand.replace((hand, is_holding)) == Some((hand, is_holding)) && self.left > 0.0 {
            return;
        }
        (self.left, self.is_motion_free) = (FRESH, !run.uses(Control::MOUSE_MOTION));
        // A scene that reads a stick or a button needs its key named from the start.
        let reads = |names: &[&str]| {
            Hand::BOTH.iter().any(|hand| names.iter().any(|name| run.uses(Control::named(hand.device(), name))))
        };
        let is_shown = |job| match (self.length, job) {
            (Length::Hidden, _) => false,
            (Length::Full, _) => true,
            (_, Job::Stick) => reads(&["stick"]),
            (_, Job::Buttons) => reads(&["a", "b", "menu", "stick_click"]),
            (_, Job::Twist | Job::Tilt) => is_holding,
            (_, Job::Walk | Job::Look) => !is_holding,
            (_, Job::Turn) => !is_holding && run.uses(Control::MOUSE_RIGHT),
            _ => job != Job::Rise,
        };
        let entry = |&(job, words, sets): &(Job, &'static str, &[&str])| {
            let keys: Vec<_> = free_keys(sets, run).into_iter().map(name).collect();
            let words = match job {
                Job::Hint if self.length == Length::Full => "simulator_hide",
                Job::Grip if is_holding => "simulator_drop",
                _ => words,
            };
            (!keys.is_empty()).then(|| (keys.join(" "), Message::new(words).text()))
        };
        let title = Message::new(if hand == Hand::Left { "simulator_left" } else { "simulator_right" });
        let title = (self.length != Length::Hidden).then(|| (String::new(), title.text()));
        self.entries =
            title.into_iter().chain(JOBS.iter().filter(|(job, ..)| is_shown(*job)).filter_map(entry)).collect();
    }
}

/// For a screen of this size. Nothing if there is nothing to say, or no room to say it.
pub fn card(fonts: &mut Fonts, entries: &[(String, String)], size: Vec2, pixels_per_point: f32) -> Option<Card> {
    let mut flow = Flow::new(fonts, pixels_per_point);
    let most = size.x - 2.0 * (MARGIN + PADDING.x);
    // Each line's width, and its first part.
    let mut lines = vec![(0.0, 0)];
    for (keys, words) in entries {
        let (weight, ink) = if keys.is_empty() { (640.0, theme::ACCENT) } else { (400.0, theme::SOFT_INK) };
        let (key, words) = (flow.line_of(keys, TEXT - 1.0, 600.0, theme::INK), flow.line_of(words, TEXT, weight, ink));
        let cap = key.size() + 2.0 * KEY_PADDING;
        let indent = if keys.is_empty() { 0.0 } else { cap.x + 6.0 };
        let mut x = lines.last().map_or(0.0, |&(used, _)| if used > 0.0 { used + 18.0 } else { 0.0 });
        if x > 0.0 && x + indent + words.size().x > most {
            lines.push((0.0, flow.parts.len()));
            x = 0.0;
        }
        let middle = (lines.len() as f32 - 0.5) * LINE;
        lines.last_mut()?.0 = x + indent + words.size().x;
        if !keys.is_empty() {
            flow.add(pos2(x, middle - cap.y / 2.0), cap, Look::Key(key));
        }
        flow.add(pos2(x + indent, middle - words.size().y / 2.0), words.size(), Look::Text(words));
    }
    let inside = vec2(lines.iter().map(|line| line.0).fold(0.0, f32::max), lines.len() as f32 * LINE);
    let top = size.y - MARGIN - PADDING.y - inside.y;
    let mut end = flow.parts.len();
    for &(width, first) in lines.iter().rev() {
        let shift = vec2((size.x - width) / 2.0, top).round();
        flow.parts[first..end].iter_mut().for_each(|part| part.rect = part.rect.translate(shift));
        end = first;
    }
    let rect = Rect::from_min_size(pos2((size.x - inside.x) / 2.0, top), inside).expand2(PADDING);
    let is_shown = !entries.is_empty() && rect.height() < size.y / 2.0;
    is_shown.then_some(Card { id: WidgetId::default(), rect, parts: flow.parts, overflow: 0.0 })
}

/// As it is printed on the key.
fn name(key: Control) -> String {
    let words = |id| Message::new(id).text();
    match key.name() {
        _ if key == Control::MOUSE_RIGHT => words("simulator_key_drag"),
        "middle" => words("simulator_key_middle"),
        "wheel" => words("simulator_key_wheel"),
        "space" => words("simulator_key_space"),
        name => {
            let signs = "up ↑ left ← down ↓ right → equal + minus − backquote ` comma , period . slash / \
                page_up PgUp page_down PgDn home Home end End";
            let sign = signs.split(' ').skip_while(|&word| word != name).nth(1);
            sign.map_or_else(|| name.to_uppercase().replace("DIGIT", "").replace("NUMPAD", "Num"), str::to_owned)
        }
    }
}
