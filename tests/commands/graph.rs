//! `vrflow graph`.

use super::harness::Folder;

#[test]
fn each_format_goes_to_standard_output_and_errors_give_no_picture() {
    let folder = Folder::with("object lamp {\n  state off { on click -> lit }\n  state lit\n}");
    for (option, start) in [("", "<svg "), ("--format mermaid", "stateDiagram"), ("--format dot", "digraph")] {
        let ended = folder.run(&format!("graph scene.vrflow {option}")).status(0);
        assert!(ended.out.starts_with(start) && ended.out.contains("on click") && ended.err.is_empty(), "{ended:?}");
    }
    let table =
        "## object lamp\n\n| State | on click |\n| ----- | -------- |\n| off   | -> lit   |\n| lit   |          |\n";
    folder.run("graph scene.vrflow --format table").status(0).prints(table);

    Folder::with("state a { on click -> b }").run("graph scene.vrflow").status(1).prints("").says("error[");
    Folder::with("").run("graph scene.vrflow").status(0).says("no states");
    folder.run("graph missing.vrflow").status(2);
}
