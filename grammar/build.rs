//! Compiles the grammar into a parser.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // These are embedded folder and all, and only this makes cargo notice a new file there.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=stdlib");
    lalrpop::Configuration::new().emit_rerun_directives(true).process_dir("grammar")
}
