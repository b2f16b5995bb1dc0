//! What `--stats` counts of a frame, and that drawing less doesn't show.

use serde_json::{Value, json};

use super::harness::{Folder, has_gpu, models};

const FIELD: &str = include_str!("../../benches/field.vrflow");

fn stats(folder: &Folder, options: &str) -> Value {
    folder.run(&format!("run scene.vrflow --headless --stats stats.json {options}")).status(0);
    serde_json::from_slice(&std::fs::read(folder.path("stats.json")).unwrap()).unwrap()
}

#[test]
fn stats_count_what_is_in_view_at_the_end() {
    let folder = Folder::with(
        "object: Camera
        let cube = box(1, 1, 1)
        kind Crate { shape: lod(cube, cube, cube) }
        object: Crate { position: (0, 0, -2) }
        object: Crate { position: (0, 0, -50) }
        object: Crate { position: (1, 0, -50) }
        object: Crate { position: (0, 0, 50) }
        object: Crate { position: (0, 0, -2); visible: false }
        object: Crate { position: (0, 0, -9); after 0.1s { position.z = 9 } }",
    );
    let counts = |options| {
        let stats = stats(&folder, options);
        json!(["draw_calls", "triangles", "culled", "levels"].map(|name| &stats[name]))
    };
    assert_eq!(counts("--ticks 0"), json!([1, 48, 1, {"high": 1, "medium": 1, "low": 2}]));
    let later = json!([1, 36, 2, {"high": 1, "medium": 0, "low": 2}]);
    assert_eq!(counts("--ticks 9"), later);
    if has_gpu() {
        assert_eq!(counts("--ticks 9 --screenshot shot.png"), later);
    }
}

#[test]
fn a_field_of_heads_takes_few_calls_and_triangles_and_looks_as_in_full() {
    let Some(models) = models().filter(|_| has_gpu()) else { return };
    let folder = Folder::with("");
    std::fs::copy(models.join("static/Suzanne-geom.glb"), folder.path("Suzanne-geom.glb")).unwrap();
    let [(usual, picture), (full, full_picture)] = [1, 1_000_000].map(|bias| {
        folder.write("scene.vrflow", format!("{FIELD}lod_bias: {bias}\n"));
        let stats = stats(&folder, "--ticks 1 --screenshot shot.png");
        (stats, image::open(folder.path("shot.png")).unwrap().into_rgb8())
    });
    let number = |value: &Value| value.as_u64().unwrap();
    let seen = number(&full["levels"]["high"]);
    assert!(seen > 1500 && seen + number(&usual["culled"]) >= 2500, "{full}");
    assert!(number(&usual["draw_calls"]) <= 30, "{usual}");
    assert!(number(&usual["triangles"]) * 4 <= number(&full["triangles"]), "{usual} {full}");
    let gaps = picture.iter().zip(full_picture.iter()).map(|(a, b)| f64::from(a.abs_diff(*b)));
    let mean = gaps.sum::<f64>() / picture.len() as f64;
    assert!(mean < 3.0, "{mean}");
}
