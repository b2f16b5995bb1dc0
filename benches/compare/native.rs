//! `agents` in plain Rust, as the limit that an interpreter is held against.

use std::hint::black_box;

const DT: f64 = 1.0 / 60.0;
const SLACK: f64 = 1e-6;

struct Agent {
    position: [f64; 3],
    heading: [f64; 3],
    elapsed: f64,
    duration: f64,
    laps: u32,
    is_resting: bool,
}

pub fn agents(ticks: u32) {
    let agent = |i: u32| Agent {
        position: [0.0; 3],
        heading: [1.0, 0.0, 0.5],
        elapsed: 0.0,
        duration: 0.5 + f64::from(i % 50) / 100.0,
        laps: 0,
        is_resting: false,
    };
    let mut agents: Vec<Agent> = (0..10_000).map(agent).collect();
    for tick in 1..=ticks {
        // Keeps the compiler from leaving out the components that are never printed.
        black_box(&mut agents).iter_mut().for_each(step);
        if tick == 600 {
            let laps: u32 = agents.iter().map(|agent| agent.laps).sum();
            println!("laps={laps} x={:.2}", agents.iter().map(|agent| agent.position[0]).sum::<f64>());
        }
    }
}

fn step(agent: &mut Agent) {
    agent.elapsed += DT;
    if !agent.is_resting {
        agent.position.iter_mut().zip(agent.heading).for_each(|(position, heading)| *position += heading * DT);
        if agent.elapsed >= agent.duration - SLACK {
            (agent.elapsed, agent.is_resting) = (0.0, true);
        }
    } else if agent.elapsed >= 0.25 - SLACK {
        agent.heading = agent.heading.map(|heading| -heading);
        (agent.laps, agent.elapsed, agent.is_resting) = (agent.laps + 1, 0.0, false);
    }
}
