//! Whether a camera that trembles around the thresholds changes any object's level.

use std::path::Path;

use super::{start, verdict};
use crate::geometry::Level;
use crate::world::Stage;

const TICKS: usize = 600;

pub fn run(_: Option<&Path>) {
    let scene = |from: f64| {
        start(&format!(
            "object: Camera {{ position: (0, 0, {from}); every tick {{ position.z = -position.z }} }}
             for i in 0..<2000 {{
               object {{
                 shape: if i % 2 == 0 then sphere(1) else lod(sphere(1), box(1, 1, 1), box(1, 1, 1))
                 position: (0, 0, -3 - i * 0.05)
               }}
             }}"
        ))
    };
    // The levels that each end of the tremble would give, to objects that had none yet.
    let [near, far] = [-0.25, 0.25].map(|from| {
        let mut stage = Stage::default();
        stage.follow(&mut scene(from).world);
        levels(&stage)
    });
    let (mut run, mut stage) = (scene(0.25), Stage::default());
    // As in a window, the stage is there before the first tick chooses levels.
    stage.follow(&mut run.world);
    let tick = |_| {
        run.tick();
        stage.follow(&mut run.world);
        levels(&stage)
    };
    let seen: Vec<_> = (0..=TICKS).map(tick).collect();
    let changes: usize = seen.windows(2).map(|two| differing(&two[0], &two[1])).sum();
    let astride = differing(&near, &far);
    println!("A camera trembles by half a metre before a row of 2,000 objects, of which {astride} lie on a threshold.");
    println!("Changes of level in {TICKS} ticks: {changes}. Target, none: {}.", verdict(changes == 0 && astride > 0));
}

fn levels(stage: &Stage) -> Vec<Level> {
    stage.items.iter().flatten().map(|item| item.detail).collect()
}

fn differing(a: &[Level], b: &[Level]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}
