// Which eye a vertex is for, when there is only one.

struct Corner {
    @builtin(vertex_index) index: u32,
}

fn eye_of(corner: Corner) -> u32 {
    return 0u;
}

// Lets the compiler know that it is always the same.
fn eye_seeing(passed_on: u32) -> u32 {
    return 0u;
}
