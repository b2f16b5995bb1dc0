//! Spells moves as the statements of a test, in a file that uses the scene.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::player::{Move, Player, Step};
use crate::input::Tracked;
use crate::program::{BodyId, Declared, FieldId, InputRef, ObjectId, PartId, PartKind, Program, Value};
use crate::source::FileId;
use crate::world::World;

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub lines: Vec<String>,
    /// The scene's files whose names it uses.
    pub files: BTreeSet<u32>,
}

/// Objects are named as they stand when their step comes, so this plays the moves once more.
pub fn script(program: &Arc<Program>, moves: &[Move]) -> Script {
    let (mut player, mut script) = (Player::new(program), Script::default());
    player.is_relentless = true;
    for steps in moves.chunk_by(|a, b| a == b) {
        let mut turns = Vec::new();
        for steps in steps {
            let mut lines = Vec::new();
            for step in steps {
                let mut speller = Speller { program, world: &player.run.world, files: &mut script.files };
                lines.push(speller.step(step, player.run.tick_rate()));
                player.step(step, &|| false).ok();
            }
            turns.push(lines.join("; "));
        }
        for same in turns.chunk_by(|a, b| a == b) {
            match same.len() {
                1 | 2 => script.lines.extend_from_slice(same),
                count => script.lines.push(format!("repeat {count} {{ {} }}", same[0])),
            }
        }
    }
    script
}

/// A built-in's name, where the scene may have taken the plain one for something of its own.
pub fn builtin(program: &Program, name: &str) -> String {
    let of_scene = |part: PartId| program.parts[part].kind == PartKind::Scene && part != PartId::SCENE;
    let first = name.split('.').next().unwrap_or(name);
    let is_taken = program.fields.values().any(|it| it.name == first && of_scene(program.bodies[it.body].part))
        || program.functions.values().any(|it| it.name == first && of_scene(it.part));
    if is_taken { format!("builtin.{name}") } else { name.to_owned() }
}

pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '\n' => quoted.push_str("\\n"),
            '\t' => quoted.push_str("\\t"),
            '"' | '\\' | '{' | '}' => quoted.extend(['\\', letter]),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

struct Speller<'a> {
    program: &'a Program,
    world: &'a World,
    files: &'a mut BTreeSet<u32>,
}

impl Speller<'_> {
    fn step(&mut self, step: &Step, tick_rate: f64) -> String {
        match step {
            Step::Look => format!("expect {}(\"\")", builtin(self.program, "shows")),
            Step::Wait(ticks) => {
                // The shortest number of seconds that a test rounds up to just these ticks.
                let exact = *ticks as f64 / tick_rate;
                let rounded = [1.0, 1e1, 1e2, 1e3, 1e4].map(|scale| (exact * scale + 1e-9).floor() / scale);
                let fits = |seconds: &f64| ((seconds - 1e-6) * tick_rate).ceil() == *ticks as f64;
                format!("wait {}s", rounded.into_iter().find(fits).unwrap_or(exact))
            }
            Step::Act(name, arguments) => {
                let mut arguments: Vec<_> = arguments.iter().map(|argument| self.value(argument)).collect();
                let optional = match *name {
                    "click_button" => arguments.get_mut(1).zip(Some("index: ")),
                    "set_widget" => arguments.get_mut(2).zip(Some("index: ")),
                    "pose" => arguments.get_mut(2).zip(Some("facing: ")),
                    _ => None,
                };
                optional.into_iter().for_each(|(argument, name)| argument.insert_str(0, name));
                format!("{}({})", builtin(self.program, name), arguments.join(", "))
            }
        }
    }

    fn value(&mut self, value: &Value) -> String {
        // Adding zero turns -0 into 0.
        let numbers = |all: &[f64]| all.iter().map(|number| (number + 0.0).to_string()).collect::<Vec<_>>().join(", ");
        match value {
            Value::Number(number) => numbers(&[*number]),
            Value::Vec2(vector) => format!("({})", numbers(&vector.to_array())),
            Value::Vec3(vector) => format!("({})", numbers(&vector.to_array())),
            Value::Text(text) => quoted(text),
            Value::Input(InputRef::Control(control)) => builtin(self.program, &control.to_string()),
            Value::Object(object) => self.object(*object).0,
            _ => self.world.shown(value).into(),
        }
    }

    /// By its name, or else by its turn among those of its kind, or among its parent's children. With it come the parts
    /// that the checker knows it to have.
    fn object(&mut self, object: ObjectId) -> (String, Vec<PartId>) {
        let (program, world) = (self.program, self.world);
        if !world.exists(object) {
            return ("none".into(), Vec::new());
        }
        let (entry, class) = (world.object(object), &program.classes[world.object(object).class]);
        if object == ObjectId::SCENE {
            return ("scene".into(), class.parts.clone());
        }
        if let Some(part) = Tracked::ALL.into_iter().position(|part| world.tracked(part) == Some(object)) {
            return (builtin(program, &program.fields[FieldId::TRACKED[part]].name), Vec::new());
        }
        if let Some(field) = self.name_of(object) {
            let (owner, parts) = self.object(entry.keeper);
            let name = &program.fields[field].name;
            let has_name = |&&other: &&FieldId| program.fields[other].name == *name;
            let all = program.classes[world.object(entry.keeper).class].parts.iter().chain([&PartId::OBJECT]);
            let is_alone = all.flat_map(|&part| &program.layout.parts[part].fields).filter(has_name).count() == 1;
            if is_alone && parts.contains(&program.bodies[entry.kept_in].part) {
                let is_top = entry.keeper == ObjectId::SCENE;
                self.files.extend(is_top.then_some(class.span.file.0));
                return (if is_top { name.to_string() } else { format!("{owner}.{name}") }, class.parts.clone());
            }
        }
        let is_nameable = |part: &&PartId| {
            let (part, span) = (&program.parts[**part], program.bodies[program.parts[**part].root].span);
            part.kind == PartKind::Kind
                && span != Default::default()
                && !program.sources.is_standard(span)
                && program.parts.values().filter(|it| it.name == part.name && it.kind != PartKind::Object).count() == 1
        };
        if let Some(&kind) = class.parts.iter().rfind(is_nameable) {
            let FileId(file) = program.bodies[program.parts[kind].root].span.file;
            self.files.insert(file);
            let (turn, part) = (world.all(kind).position(|other| other == object).unwrap_or(0), &program.parts[kind]);
            return (
                format!("{}({})[{turn}]", builtin(program, "all"), part.name),
                [&part.includes[..], &[kind]].concat(),
            );
        }
        let turn = world.children_as_written(entry.parent).iter().position(|&child| child == object).unwrap_or(0);
        (format!("{}.children[{turn}]", self.object(entry.parent).0), Vec::new())
    }

    /// The field that its declaration names, if a test may say that.
    fn name_of(&self, object: ObjectId) -> Option<FieldId> {
        let entry = self.world.object(object);
        let body: BodyId = entry.kept_in;
        let field = self.program.bodies[body].objects.iter().find_map(|declared| match declared {
            Declared::Object { class, field } if *class == entry.class => *field,
            _ => None,
        })?;
        let is_hidden = self.program.sources.is_standard(self.program.classes[entry.class].span)
            && (self.program.fields[field].name.starts_with('_') || entry.keeper == ObjectId::SCENE);
        (!is_hidden && self.world.get(entry.keeper, field) == Some(Value::Object(object))).then_some(field)
    }
}
