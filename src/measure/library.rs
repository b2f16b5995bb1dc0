//! What the model library costs: at start-up, and in a town.

use std::path::Path;

use super::{quickest, start, verdict};
use crate::render::count;
use crate::tools::models::{models, town};
use crate::world::Stage;

const TOWN: usize = 5000;

pub fn run(_: Option<&Path>) {
    let mut modules: Vec<_> = models().iter().map(|model| model.module.as_str()).collect();
    modules.dedup();
    let time = |uses: &[&str]| {
        let scene: String = uses.iter().map(|module| format!("use {module}\n")).collect();
        quickest(20, || start(&(scene.clone() + "object { shape: box(1, 1, 1) }"))) * 1e3
    };
    let bare = time(&[]);
    println!("Checking and starting a scene of one box takes {bare:.2} ms. It reads no module that it doesn't `use`.");
    println!("\n| A `use` that nothing needs | Adds, in ms |\n|---|--:|");
    modules.iter().for_each(|module| println!("| `{module}` | {:.1} |", time(&[module]) - bare));
    let all = time(&modules) - bare;
    println!("| All seven | {all:.1} |\n\nTarget, under 20 ms: {}.\n", verdict(all < 20.0));

    let scene = town(TOWN);
    let starting = quickest(3, || start(&scene));
    let (mut run, mut stage) = (start(&scene), Stage::default());
    stage.follow(&mut run.world);
    let ticking = quickest(20, || run.tick());
    let following = quickest(20, || (run.tick(), stage.follow(&mut run.world)));
    let counts = count(&stage, (1280, 720));
    println!(
        "A town of {TOWN} models, with {} objects, starts in {starting:.2} s. A tick takes {:.1} ms, or {:.1} ms with the stage.",
        stage.items.len(),
        ticking * 1e3,
        following * 1e3
    );
    let verdict = verdict(counts.draw_calls < 100);
    println!("It draws {} triangles in {} calls. Target, under 100: {verdict}.", counts.triangles, counts.draw_calls);
}
