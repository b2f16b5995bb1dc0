//! `vrflow model`.

use serde_json::Value;

use super::harness::Folder;

/// Two by two by one, stood on an edge.
const BRICK: &str = "v 0 0 0\nv 1.2 1.6 0\nv -0.4 2.8 0\nv -1.6 1.2 0\nv 0 0 1\nv 1.2 1.6 1\nv -0.4 2.8 1\nv -1.6 1.2 1\n\
                     f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

fn folder() -> Folder {
    let folder = Folder::with("");
    folder.write("brick.obj", BRICK);
    folder
}

#[test]
fn the_tables_give_clips_bounds_and_levels() {
    let out = folder().run("model brick.obj").status(0).out;
    let lines: Vec<_> = out.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in ["It has no clips.", "aligned box 2.8 × 2.8 × 1 7.84", "fitted box 2 × 2 × 1 4", "low 12 0 always"]
    {
        assert!(lines.iter().any(|found| found == line), "{out}");
    }
}

#[test]
fn json_gives_the_same() {
    let json: Value = serde_json::from_str(&folder().run("model brick.obj --json").status(0).out).unwrap();
    assert_eq!((&json["triangles"], &json["clips"]), (&12.into(), &Value::Array(Vec::new())));
    let volume = |kind: &str| json["bounds"][kind]["volume"].as_f64().unwrap();
    for (kind, expected) in [("aabb", 7.84), ("sphere", 4.5 * std::f64::consts::PI), ("fitted", 4.0)] {
        assert!((volume(kind) - expected).abs() < 1e-4, "{json}");
    }
    assert!(volume("covariance") >= volume("fitted") - 1e-4);
    assert_eq!(json["levels"], Value::Array(vec![serde_json::json!({"triangles": 12, "error": 0.0}); 3]));
}

#[test]
fn a_missing_file_is_a_wrong_call_and_a_damaged_one_is_an_error() {
    let folder = folder();
    folder.run("model gone.glb").status(2).prints("").says("gone.glb");
    folder.write("cut.glb", b"glTF\x02\0\0\0\xff\0\0\0");
    folder.run("model cut.glb --json").status(1).prints("").says("cut.glb");
}
