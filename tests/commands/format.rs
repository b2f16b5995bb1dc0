//! `vrflow fmt`.

use std::fs;

use super::harness::Folder;

#[test]
fn a_file_keeps_its_encoding_and_its_line_ends() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let (before, after) = ("\u{feff}var 门=1\r\nvar b=2", "\u{feff}var 门 = 1\r\nvar b = 2\r\n");
    let folder = Folder::with(before);
    folder.write("wide.vrflow", utf16(before));
    folder.run("fmt . --check").status(1).prints("scene.vrflow\nwide.vrflow\n").says("2 files need");
    assert_eq!(fs::read(folder.path("scene.vrflow")).unwrap(), before.as_bytes());

    folder.run("fmt .").status(0).says("Formatted 2 files");
    assert_eq!(fs::read(folder.path("scene.vrflow")).unwrap(), after.as_bytes());
    assert_eq!(fs::read(folder.path("wide.vrflow")).unwrap(), utf16(after));
    folder.run("fmt . --check").status(0).prints("");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn what_cannot_be_read_or_written_is_left_as_it_was() {
    let files: [(&str, &[u8]); 3] = [("broken", b"var a=(1"), ("latin", b"var gr\xF6\xDFe=1"), ("locked", b"var a=1")];
    let folder = Folder::with("var a=unknown");
    files.iter().for_each(|(name, bytes)| folder.write(&format!("{name}.vrflow"), bytes));
    let mut permissions = fs::metadata(folder.path("locked.vrflow")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("locked.vrflow"), permissions).unwrap();

    let ended = folder.run("fmt .").status(2).prints("scene.vrflow\n");
    ended.says("Left `broken.vrflow` as it was").says("UTF-8").says("`locked.vrflow` couldn't be written");
    for (name, bytes) in files {
        assert_eq!(fs::read(folder.path(&format!("{name}.vrflow"))).unwrap(), bytes);
    }
    folder.run("fmt broken.vrflow").status(1);
    folder.run("fmt missing.vrflow").status(2);
}
