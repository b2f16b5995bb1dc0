// Which eye a vertex is for, when one pass draws for both.

struct Corner {
    @builtin(vertex_index) index: u32,
    @builtin(view_index) eye: u32,
}

fn eye_of(corner: Corner) -> u32 {
    return corner.eye;
}

fn eye_seeing(passed_on: u32) -> u32 {
    return passed_on;
}
