//! OBJ and MTL, as people save them.

use super::*;
use crate::geometry::Alpha;
use crate::geometry::import::fixtures::png;

const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

fn obj(text: &str) -> Result<Mesh, Message> {
    Ok(read(&MemoryFiles::default().with("a.obj", text), "a.obj")?.0.remove(0).0)
}

#[test]
fn materials_and_pictures_with_any_name_in_any_encoding() {
    let model = format!(
        "mtllib 我的 材质.mtl\n{SQUARE}vt 0.25 0\nusemtl\t红 色\nf 1 2 3\nusemtl wood\nf 1/1 3/1 4/1\nusemtl 红 色\nf -1 -4 -2"
    );
    let library = "newmtl 红 色\nKd 1 0 0 # red\nKe 0.5\nd 0.5\nNs 250\n\nnewmtl wood\n\tKd 0 0 0\n\
                   \tmap_Kd -s 1 1 1 -clamp on C:\\Users\\Li\\木 纹.png\nmap_Bump -bm 1 gone.png\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| encoding_rs::GB18030.encode(text).0.into(),
    ];
    for encode in encodings {
        let files = MemoryFiles::default().with("in/a.obj", encode(&model)).with("in/我的 材质.mtl", encode(library));
        let (parts, _) = read(&files.with("in/木 纹.png", png([1, 2, 3, 255])), "in/a.obj").unwrap();
        let [(red_mesh, red), (wood_mesh, wood)] = &parts[..] else { panic!("{} parts", parts.len()) };
        assert_eq!((red.color, red.emission, red.rough), ([1.0, 0.0, 0.0, 0.5], [0.5; 3], 0.5));
        assert_eq!((red.alpha, areas(red_mesh)), (Alpha::Blended, vec![Vec3::Z; 2]));
        assert_eq!((wood.color, wood_mesh.vertices[0].uv.to_array()), ([1.0; 4], [0.25, 1.0]));
        assert_eq!(wood.color_texture.as_ref().unwrap().image.as_raw(), &[1, 2, 3, 255]);
    }
}

#[test]
fn a_missing_library_is_no_error_and_a_renamed_one_is_found() {
    let files = MemoryFiles::default().with("a.obj", format!("mtllib old.mtl\n{SQUARE}usemtl m\nf 1 2 3"));
    assert_eq!(read(&files, "a.obj").unwrap().0[0].1.color, [1.0; 4]);
    assert_eq!(read(&files.with("a.mtl", "newmtl m\nKd 0 1 0"), "a.obj").unwrap().0[0].1.color, [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn a_face_with_a_dent_is_not_filled_in() {
    let mesh = obj("v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 \\\n 4 5 6").unwrap();
    assert!(areas(&mesh).iter().all(|area| area.z >= 0.0));
    assert_eq!(areas(&mesh).iter().sum::<Vec3>(), 6.0 * Vec3::Z);
}

#[test]
fn without_normals_gentle_folds_are_smooth_and_sharp_ones_stay_sharp() {
    let folded = |depth: f32| obj(&format!("{SQUARE}v 2 0 {depth}\nf 1 2 3\nf 2 5 3")).unwrap().vertices.len();
    assert_eq!((folded(0.3), folded(3.0)), (4, 6));
    let mixed = obj(&format!("{SQUARE}vn 0 2 0\nvn -nan(ind) 0 0\nf 1//1 2//2 3")).unwrap();
    assert_eq!(Vec::from_iter(mixed.vertices.iter().map(|it| it.normal)), [Vec3::Y, Vec3::Z, Vec3::Z]);
}

#[test]
fn vertex_colours_and_lines() {
    let mesh = obj("v 0 0 0 1 0.5 0\nv 1 0 0 0 128 255 255\nv 0 1 0\nl 1 2 3").unwrap();
    assert_eq!((mesh.topology, &mesh.indices[..]), (Topology::Lines, &[0, 1, 1, 2][..]));
    let colors = Vec::from_iter(mesh.vertices.iter().map(|vertex| vertex.color));
    assert_eq!(colors, [[255, 128, 0, 255], [0, 128, 255, 255], [255; 4]]);
}

#[test]
fn a_broken_line_is_named() {
    for line in ["f 1 2", "f 1 2 5", "f 0 1 2", "f -9 1 2", "v 1 2", "v 1,5 2 3"] {
        let label = obj(&format!("{SQUARE}{line}")).unwrap_err().attribute("label").unwrap();
        assert!(label.contains("line 5"), "{line}: {label}");
    }
    assert!(obj(SQUARE).is_err() && obj("").is_err() && obj("v nan 0 0\nf 1 1 1").is_err());
}
