//! A scene in memory, edited as the inspector would.

mod chance;
mod objects;
mod states;
mod values;

use std::sync::Arc;

use super::*;
use crate::check::check as check_files;
use crate::program::PartId;
use crate::sim::{Options, Run};
use crate::source::{Files, MemoryFiles};

const MAIN: &str = "main.vrflow";

struct Scene {
    files: MemoryFiles,
    run: Run,
    steps: Steps,
}

impl Scene {
    fn new(text: impl Into<Vec<u8>>) -> Self {
        Self::of(MemoryFiles::default().with(MAIN, text))
    }

    fn of(files: MemoryFiles) -> Self {
        let checked = check_files(&files, Path::new(MAIN));
        let titles: Vec<_> = checked.diagnostics.iter().map(|it| it.title()).collect();
        let program = checked.program.unwrap_or_else(|| panic!("{titles:?}\n{}", checked.sources.files()[0].text));
        Self { files, run: Run::start(Arc::new(program), Options::default()), steps: Steps::default() }
    }

    /// Gives the object to select.
    fn make(&mut self, edit: &Edit) -> Result<Option<ObjectId>, Message> {
        let check = &mut |files: &dyn Files| check_files(files, Path::new(MAIN));
        let mut revision = self.steps.revise(&self.files, &self.run, edit, check)?;
        for Rewrite { path, before, after } in &revision.files {
            assert_eq!(self.files.0.insert(path.clone(), after.clone()).as_ref(), Some(before));
        }
        assert_ne!(revision.message.text(), revision.message.id);
        self.run.reload(Arc::new(revision.checked.program.take().unwrap()));
        let (select, values) = self.steps.take(revision, &self.run);
        values.into_iter().for_each(|fed| self.run.feed_again(fed));
        Ok(select)
    }

    fn text(&self, path: &str) -> &str {
        std::str::from_utf8(&self.files.0[Path::new(path)]).unwrap()
    }

    /// The oldest of that name.
    fn object(&self, name: &str) -> ObjectId {
        let world = &self.run.world;
        let named = world.all(PartId::OBJECT).filter(|&it| world.name(it) == name);
        named.min_by_key(|&it| world.object(it).serial).unwrap_or_else(|| panic!("there is no `{name}`"))
    }

    /// The key of the state with this path, the user's own first.
    fn state(&self, path: &str) -> EcoString {
        let program = &self.run.world.program;
        let states = program.bodies.iter().filter(|&(id, body)| body.is_state() && program.state_path(id) == path);
        states.min_by_key(|(_, body)| program.sources.is_standard(body.span)).unwrap().1.key.clone()
    }

    fn value(&self, object: ObjectId, name: &str) -> String {
        let world = &self.run.world;
        let mut named = world.program.fields.iter().filter(|(_, field)| field.name == name);
        world.shown(&named.find_map(|(field, _)| world.get(object, field)).unwrap()).into()
    }
}

/// Each case is a text, and what the edit makes of it: another text, or `!` and the refusal's id. Undoing must give
/// back the first, and redoing the second.
#[track_caller]
fn check(edit: impl Fn(&Scene) -> Edit, cases: &[(&str, &str)]) {
    for &(before, after) in cases {
        let mut scene = Scene::new(before);
        match scene.make(&edit(&scene)) {
            Err(refusal) => assert_eq!(format!("!{}", refusal.id), after, "{}\n{before}", refusal.text()),
            Ok(_) if before == after => assert!(scene.text(MAIN) == before && !scene.steps.can_undo(), "{before}"),
            Ok(_) => {
                for (edit, expected) in [(Edit::Undo, after), (Edit::Redo, before), (Edit::Undo, after)] {
                    assert_eq!(scene.text(MAIN), expected);
                    scene.make(&edit).unwrap();
                }
            }
        }
    }
}

fn offered(module: &str, name: &str) -> Offered {
    Offered { module: Some(module).filter(|it| !it.is_empty()).map(Into::into), name: name.into() }
}

fn place(module: &str, name: &str) -> Edit {
    Edit::Place {
        model: Model::Kind(offered(module, name)),
        position: DVec3::new(1.000_000_1, -0.0, 2.0),
        values: Vec::new(),
    }
}

fn vec3(x: f64, y: f64, z: f64) -> Value {
    Value::Vec3(DVec3::new(x, y, z))
}

/// Of the object `a`.
fn set(name: &'static str, value: Value) -> impl Fn(&Scene) -> Edit {
    move |scene| Edit::Set { object: scene.object("a"), values: vec![(name.into(), value.clone())] }
}

#[test]
fn a_file_keeps_its_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{text}").into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let first = encode("// 门 🚪\r\nobject a { mass: 1 }");
        let mut scene = Scene::new(first.clone());
        scene.make(&set("mass", Value::Number(25.0))(&scene)).unwrap();
        assert_eq!(scene.files.0[Path::new(MAIN)], encode("// 门 🚪\r\nobject a { mass: 25 }"));
        scene.make(&Edit::Undo).unwrap();
        assert_eq!(scene.files.0[Path::new(MAIN)], first);
    }
}

#[test]
fn a_file_that_changed_meanwhile_is_left_alone_until_it_is_as_it_was() {
    let mut scene = Scene::new("object a { }");
    let refusal = |scene: &mut Scene, edit: &Edit| {
        let kept = scene.files.0.insert(MAIN.into(), "object a { } // mine".into()).unwrap();
        let id = scene.make(edit).unwrap_err().id;
        assert_eq!(scene.files.0.insert(MAIN.into(), kept).unwrap(), b"object a { } // mine");
        scene.make(edit).unwrap();
        id
    };
    assert_eq!(scene.make(&Edit::Undo).unwrap_err().id, "edit_nothing_done");
    let edit = set("mass", Value::Number(2.0))(&scene);
    assert_eq!(refusal(&mut scene, &edit), "edit_changed");
    assert_eq!([Edit::Undo, Edit::Redo].map(|edit| refusal(&mut scene, &edit)), ["edit_changed_since"; 2]);

    scene.make(&Edit::Undo).unwrap();
    scene.make(&set("mass", Value::Number(3.0))(&scene)).unwrap();
    assert_eq!(scene.make(&Edit::Redo).unwrap_err().id, "edit_nothing_undone");
    scene.files.0.clear();
    assert_eq!([edit, Edit::Undo].map(|it| scene.make(&it).unwrap_err().id), ["edit_changed", "edit_changed_since"]);
}

#[test]
fn a_value_is_described_by_its_comment_and_starts_as_the_text_says() {
    let mut scene = Scene::new("object a {\n/// How fast.\nvar pace = 2; var n = pace; every tick { pace += n } }");
    scene.run.tick();
    let (world, manuscript) = (&scene.run.world, Manuscript::default());
    let fields =
        ["pace", "n", "mass"].map(|name| world.program.fields.iter().find(|(_, it)| it.name == name).unwrap().0);
    let descriptions = fields.map(|field| manuscript.description(world, field).unwrap_or_default());
    assert_eq!(descriptions, ["How fast.", "", "In kilograms."]);
    let starting = fields.map(|field| manuscript.starting_value(world, scene.object("a"), field, &[]));
    assert_eq!(starting, [Some(Value::Number(2.0)), None, Some(Value::Number(1.0))]);
}

#[test]
fn the_manuscript_says_beforehand_what_is_left_alone() {
    let scene = Scene::new(
        "kind Cart { object wheel { object hub { } } }; kind Ball { object spot { } }
         object cart: Cart { position: (1 + 1, 0, 0); object load { } }
         for i in 1..2 { object: Cart }; enter { spawn Ball }",
    );
    let (world, mut manuscript) = (&scene.run.world, Manuscript::default());
    let wholes = ["hub", "load", "spot", "scene"].map(|it| world.name(manuscript.whole(world, scene.object(it))));
    assert_eq!(wholes, ["cart", "load", "Ball", "scene"]);
    let id = |answer: Result<(), Message>| answer.err().map_or("", |refusal| refusal.id);
    let changes = ["cart", "hub", "Cart", "Ball", "scene"].map(|it| id(manuscript.may_change(world, scene.object(it))));
    assert_eq!(changes, ["", "edit_part", "edit_looped", "edit_spawned", "edit_scene"]);
    let cart = scene.object("cart");
    assert_eq!(
        ["position", "scale", "shape"].map(|it| id(manuscript.may_set(world, cart, it))),
        ["edit_computed", "", "edit_intricate"]
    );
    manuscript.read_only.push(FileId(0));
    assert_eq!([manuscript.may_place(), manuscript.may_set(world, cart, "scale")].map(id), ["edit_read_only"; 2]);
}
