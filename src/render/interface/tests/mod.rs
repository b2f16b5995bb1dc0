//! A player at a scene, with no window.

mod hands;
mod keys;
mod layout;
mod pictures;
mod pointers;
mod simulator;

use std::path::Path;
use std::sync::Arc;

use egui::Rect;

use super::*;
use crate::check::check;
use crate::input::Control as Key;
use crate::source::MemoryFiles;
use crate::world::Effect;

const CAMERA: &str = "object eye: Camera { position: (0, 0, 2) }\n";

struct Player {
    run: Run,
    interface: Interface,
    sight: Sight,
}

impl Player {
    /// At 1280 × 720, after the first frame.
    fn new(scene: &str) -> Self {
        Self::with(MemoryFiles::default(), scene)
    }

    fn with(files: MemoryFiles, scene: &str) -> Self {
        Self::start(files, &format!("{CAMERA}{scene}"), Interface::default())
    }

    fn start(files: MemoryFiles, scene: &str, interface: Interface) -> Self {
        let checked = check(&files.with("main.vrflow", scene.to_owned()), Path::new("main.vrflow"));
        let errors: Vec<_> = checked.diagnostics.iter().map(|error| error.title()).collect();
        let run = Run::start(Arc::new(checked.program.unwrap_or_else(|| panic!("{errors:?}"))), Default::default());
        let viewpoint = run.world.viewpoint();
        let sight = Sight { size: (1280, 720), density: 1.0, viewpoint, blend: 1.0, time: 0.0 };
        let mut player = Self { run, interface, sight };
        player.frame();
        player
    }

    /// With no tick.
    fn frame(&mut self) {
        self.pass_on();
        self.sight.viewpoint = self.run.world.viewpoint();
        self.interface.update(&mut self.run, self.sight);
    }

    fn pass_on(&mut self) {
        for passed in self.interface.take_passed() {
            match passed {
                Passed::Input(event) => self.run.feed(event),
                Passed::Widget(event) => self.run.feed_widget(event),
            }
        }
    }

    /// Lets all that was done take effect, and gives what the scene printed.
    fn play(&mut self) -> Vec<String> {
        for tick in 0.. {
            self.pass_on();
            if tick > 1 && !self.run.has_input_waiting() {
                break;
            }
            self.run.tick();
            self.frame();
        }
        self.printed()
    }

    /// As [`Self::play`], while the frames' clock runs.
    fn wait(&mut self, seconds: f64) -> Vec<String> {
        for _ in 0..(seconds * 60.0).round() as u32 {
            self.pass_on();
            self.run.tick();
            self.sight.time += 1.0 / 60.0;
            self.frame();
        }
        self.printed()
    }

    fn printed(&mut self) -> Vec<String> {
        let line = |effect| match effect {
            Effect::Print(line) => Some(line.to_string()),
            Effect::Fault(fault) => panic!("{}", fault.title()),
            _ => None,
        };
        self.run.take_effects().filter_map(line).collect()
    }

    fn take(&mut self, event: InputEvent) -> &mut Self {
        self.interface.take(event, &mut self.run);
        self
    }

    fn set(&mut self, key: &str, is_down: bool) -> &mut Self {
        self.take(InputEvent::button(Key::parse(key).unwrap(), is_down))
    }

    fn tap(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').for_each(|key| _ = self.set(key, true).set(key, false));
        self
    }

    fn write(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| _ = self.interface.type_in(egui::Event::Text(letter.into())));
        self
    }

    fn control(&self, label: &str) -> Found<'_> {
        self.interface.controls().find(|found| found.control.label == label).expect(label)
    }

    fn rect(&self, label: &str) -> Rect {
        self.control(label).part.rect
    }

    fn cards(&self) -> Vec<Rect> {
        self.interface.screen.plan.cards.iter().map(|card| card.rect).collect()
    }

    fn focused(&self) -> &str {
        self.interface.focus.on.and_then(|id| self.interface.find(id)).map_or("", |found| &found.control.label)
    }

    /// Where a control is seen, from 0 to 1.
    fn spot(&self, label: &str) -> DVec2 {
        let Found { board, card, part, .. } = self.control(label);
        let pixel = self.sight.to_pixels(board, part.rect.center() - vec2(0.0, self.interface.scroll(card)));
        self.in_view(pixel)
    }

    fn in_view(&self, pixel: Pos2) -> DVec2 {
        DVec2::new(f64::from(pixel.x) / f64::from(self.sight.size.0), f64::from(pixel.y) / f64::from(self.sight.size.1))
    }

    fn move_to(&mut self, spot: DVec2) -> &mut Self {
        self.take(InputEvent::vec2(Key::MOUSE_POSITION, spot))
    }

    fn hover(&mut self, label: &str) -> &mut Self {
        self.move_to(self.spot(label))
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.hover(label).tap("mouse.left")
    }
}

const NOTHING: [&str; 0] = [];
