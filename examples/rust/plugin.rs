//! The whole `vrflow` command, with a pretend laboratory scale: `cargo run --example plugin -- run docs/scale.vrflow`.

use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use vrflow::{Error, Plugins};

fn main() -> Result<ExitCode, Error> {
    let mut plugins = Plugins::new();
    let load = Arc::new(Mutex::new(0.0));

    plugins.event("settled(grams: number)", "The scale has come to rest.")?;

    let grams = load.clone();
    plugins.function("weight(): number", "The grams on the scale.", move |_| Ok(*grams.lock().unwrap()))?;

    let grams = load.clone();
    plugins.action("pour(grams: number = 50)", "Adds salt to the scale.", move |call| {
        let total = *grams.lock().unwrap() + call.get::<f64>("grams")?;
        if total > 500.0 {
            return Err("the scale holds only 500 g".into());
        }
        *grams.lock().unwrap() = total;
        call.broadcast("settled", &[total.into()])?;
        Ok(())
    })?;

    plugins.action("empty_scale()", "Takes everything off the scale.", move |_| {
        *load.lock().unwrap() = 0.0;
        Ok(())
    })?;

    Ok(vrflow::main_with(&plugins))
}
