//! The public test models.
#![allow(clippy::disallowed_methods, reason = "the cases are files")]

use super::*;
use crate::geometry::Aabb;

/// Every file in the folder, by its path from there.
fn public() -> Option<MemoryFiles> {
    let folder = crate::testing::models()?;
    let paths = walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    let file = |path: std::path::PathBuf| Some((path.strip_prefix(&folder).ok()?.into(), std::fs::read(&path).ok()?));
    Some(MemoryFiles(paths.filter_map(file).collect()))
}

#[test]
fn all_are_read_but_for_draco() {
    let Some(files) = public() else { return };
    let names = files.0.keys().map(|path| path.to_str().unwrap());
    let names: Vec<&str> = names.filter(|name| name.ends_with(".glb") || name.ends_with(".gltf")).collect();
    let refused: Vec<_> = names.iter().filter_map(|name| read(&files, name).err()).map(|it| it.text()).collect();
    assert!(names.len() > 30 && refused.len() == 1 && refused[0].contains("Draco"), "{refused:?}");

    let clips = read(&files, "animated/Fox.glb").unwrap().1.clips;
    assert_eq!(Vec::from_iter(clips.iter().map(|clip| &clip.name)), ["Survey", "Walk", "Run"]);
}

#[test]
fn their_triangles_and_boxes_are_those_of_the_table() {
    let Some(files) = public() else { return };
    let table = String::from_utf8(files.0[Path::new("bounds.csv")].clone()).unwrap();
    assert!(table.lines().count() > 20);
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let (parts, skeleton) = read(&files, cells[0]).unwrap();
        let triangles: usize = parts.iter().map(|(mesh, _)| mesh.triangle_count()).sum();
        let points = parts.iter().flat_map(|(mesh, _)| mesh.positions(&skeleton.rest)).map(|it| it.as_dvec3());
        let volume = points.fold(Aabb::EMPTY, Aabb::including).size().element_product();
        assert_eq!(triangles.to_string(), cells[1], "{row}");
        assert!((volume / cells[2].parse::<f64>().unwrap() - 1.0).abs() < 1e-4, "{row}: {volume}");
    }
}
