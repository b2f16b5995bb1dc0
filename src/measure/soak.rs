//! A simulated hour with spawning and 1,000 reloads, and the memory that is held as it goes.

use std::path::Path;

use super::verdict;
use crate::render::Gpu;
use crate::render::soak::Soak;

const SPELLS: usize = 5;
const ROUNDS_A_SPELL: usize = 200;

pub fn run(_: Option<&Path>) {
    let Ok(gpu) = Gpu::offscreen() else {
        return println!("The soak is unmeasured: it needs a GPU, which may be a software one.");
    };
    println!("The most that is held in each spell of {ROUNDS_A_SPELL} reloads, on {}\n", gpu.adapter.get_info().name);
    println!(
        "| Minutes | Reloads | Objects made | Process, MiB | GPU, MiB | GPU resources |\n|--:|--:|--:|--:|--:|--:|"
    );
    let (mut soak, mut spells) = (Soak::new(&gpu), Vec::new());
    for spell in 1..=SPELLS {
        let mut most = [f64::NAN; 3];
        for _ in 0..ROUNDS_A_SPELL {
            soak.round();
            let held = soak.held();
            let mebibytes = held.bytes.map_or(f64::NAN, |bytes| bytes as f64 / f64::from(1 << 20));
            let now = [resident_mebibytes().unwrap_or(f64::NAN), mebibytes, held.resources as f64];
            most = std::array::from_fn(|index| most[index].max(now[index]));
        }
        let [process, graphics, resources] = most;
        let (minutes, reloads, made) = (soak.run.time() / 60.0, spell * ROUNDS_A_SPELL, soak.run.world.made);
        println!("| {minutes:.0} | {reloads} | {made} | {process:.0} | {graphics:.2} | {resources} |");
        spells.push(most);
    }
    let has_grown = spells[0].iter().zip(spells[SPELLS - 1]).any(|(first, last)| last > 1.1 * first);
    println!("\nTarget, the last spell within a tenth of the first: {}. NaN is unmeasured.", verdict(!has_grown));
}

/// Only Linux says.
fn resident_mebibytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 1024.0)
}
