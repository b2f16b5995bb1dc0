//! Reads small files, right and wrong.

#[test]
fn a_correct_file_has_no_errors() {
    let parsed = super::parse(Default::default(), "object door {\n  state shut { on click -> open }\n}");
    assert_eq!((parsed.body.declarations.len(), parsed.diagnostics.len()), (1, 0));
}
