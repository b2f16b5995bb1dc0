//! Measures bounds, picking and drawing. The code is in `src/measure`.

/// As in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    vrflow::measure::main();
}
