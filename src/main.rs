//! The `vrflow` program.

fn main() -> std::process::ExitCode {
    vrflow::main()
}
