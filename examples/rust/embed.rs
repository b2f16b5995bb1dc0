//! Plays `examples/hello.vrflow` inside a program: `cargo run --example embed`.

use vrflow::{Error, Happening, Object, Scene};

fn main() -> Result<(), Error> {
    let mut scene = Scene::load("examples/hello.vrflow")?;
    let ring: Object = scene.get("ring")?;
    scene.send(&ring, "click", &[])?;

    while scene.get::<f64>("time")? < 3.0 {
        for happening in scene.tick() {
            match happening {
                Happening::Transition { object, to, .. } => println!("{} is {to}", object.name()),
                Happening::Print(text) => println!("{text}"),
                Happening::Fault(fault) => eprintln!("{fault}"),
                _ => {}
            }
        }
    }

    let angle: f64 = scene.get("ring.rotation.y")?;
    println!("It has turned to {angle} degrees");
    Ok(())
}
