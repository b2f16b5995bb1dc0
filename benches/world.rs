//! Measures bounds, picking and drawing. The code is in `src/measure`.

fn main() {
    vrflow::measure::main();
}
