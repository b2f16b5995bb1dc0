//! Gives an id to all that the files declare, and enters each name in its body. No name is looked up yet.

use ecow::{EcoString, eco_format};

use super::context::{ActionNote, Callee, Checker, FieldNote, Item, Loop, Makeup, Names, Origin, Progress, Scope};
use super::typed::Role;
use super::{graph, standard};
use crate::diagnostic::Diagnostic;
use crate::input::{Action, Signal};
use crate::program::schema::ENUMS;
use crate::program::{
    Body, BodyId, BodyKind, Class, ClassId, Declared, Enum, EnumId, Event, Field, FieldId, InputAction, Machine,
    MachineId, Part, PartId, PartKind, Record, Setting, Slot, Type,
};
use crate::source::{FileId, Span};
use crate::syntax::tree::{self, Declaration, DeclarationKind as Written, Name, Storage};

pub fn declare(checker: &mut Checker) {
    for (id, choices) in (0..).map(EnumId).zip(ENUMS.iter()) {
        for (index, value) in (0..).zip(choices.values) {
            checker.choices_named.entry(value).or_default().push((id, index));
        }
    }
    let units = checker.units;
    for (file, unit) in (0..).map(FileId).zip(units) {
        let key = if file.0 == 0 { "main".into() } else { eco_format!("file:{}", unit.place) };
        let makeup = Makeup { file, ..Makeup::default() };
        let part = checker.add_part("scene".into(), key, PartKind::Scene, Span::new(file, 0, 0), makeup);
        checker.program.parts[part].includes.push(PartId::SCENE);
        checker.file_parts.push(part);
    }
    let uses = |file: FileId| {
        let unit = &units[file.0 as usize];
        unit.parsed
            .body
            .declarations
            .iter()
            .filter_map(|declaration| unit.uses.get(&declaration.span))
            .copied()
            .collect()
    };
    for file in graph::groups([FileId(0)], uses).into_iter().flatten() {
        checker.program.classes[ClassId::SCENE].parts.push(checker.file_parts[file.0 as usize]);
        checker.declare_body(checker.file_root(file), &units[file.0 as usize].parsed.body);
    }
    // A module of `std` that is checked by its path sees what it would as a module.
    let hides = !standard::is_source(&checker.sources.file(FileId(0)).path);
    for body in checker.program.bodies.ids() {
        if units[checker.parts[checker.part_of(body)].file.0 as usize].is_standard {
            checker.scopes[body].offered = Some(Box::new(offered([&checker.scopes[body]], hides)));
        }
    }
    for (file, _) in (0..).map(FileId).zip(units).filter(|(_, unit)| unit.is_standard) {
        let scopes = checker.brought_by(file).into_iter().map(|file| &checker.scopes[checker.file_root(file)]);
        let (aliased, root) = (offered(scopes, hides), checker.file_root(file));
        checker.scopes[root].aliased = Some(Box::new(aliased));
    }
}

fn offered<'a: 's, 's>(scopes: impl IntoIterator<Item = &'s Scope<'a>>, hides_helpers: bool) -> Scope<'a> {
    fn keep<'a, T: Clone>(kept: &mut Names<'a, T>, names: &Names<'a, T>, hides_helpers: bool) {
        let offered = names.iter().filter(|(name, _)| !(hides_helpers && standard::is_helper(name)));
        kept.extend(offered.map(|(&name, item)| (name, item.clone())));
    }
    let mut kept = Scope::default();
    for scope in scopes {
        keep(&mut kept.values, &scope.values, hides_helpers);
        keep(&mut kept.inner, &scope.inner, hides_helpers);
        keep(&mut kept.routines, &scope.routines, hides_helpers);
        keep(&mut kept.events, &scope.events, hides_helpers);
        keep(&mut kept.states, &scope.states, hides_helpers);
    }
    kept
}

impl<'a> Checker<'a> {
    fn declare_body(&mut self, body: BodyId, written: &'a tree::Body) {
        self.scopes[body].declarations = &written.declarations;
        let mut machine = None;
        for declaration in &written.declarations {
            match &declaration.kind {
                Written::Variable(variable) => self.declare_variable(body, variable, declaration),
                Written::Object { .. } | Written::For { .. } => {
                    let declared = self.declare_objects(body, declaration, &[]);
                    self.program.bodies[body].objects.extend(declared);
                }
                Written::State { name, is_final, body: inside } => {
                    let machine = *machine.get_or_insert_with(|| {
                        let machine = self.program.machines.push(Machine::default());
                        self.program.bodies[body].machines.push(machine);
                        machine
                    });
                    let kind = if *is_final { BodyKind::FinalState } else { BodyKind::State };
                    self.declare_state(body, name, kind, Some(machine), inside);
                }
                Written::Machine { name, body: inside } => {
                    self.declare_state(body, name, BodyKind::Machine, None, inside)
                }
                Written::Input(input) => self.declare_input(body, input),
                Written::Function(function) => self.declare_routine(body, function),
                Written::Error(names) => self.lost.extend(names.iter().map(|name| name.text.clone())),
                Written::Setting { .. } | Written::With { .. } | Written::Ui { .. } => {}
                Written::Handler(_) | Written::Always(_) => {}
                _ => self.declare_in_file(body, declaration),
            }
        }
    }

    /// What belongs at the top of a file is declared there wherever it stands, so that its uses still check.
    fn declare_in_file(&mut self, body: BodyId, declaration: &'a Declaration) {
        let file = declaration.span.file;
        let root = self.file_root(file);
        self.require_top(body, declaration);
        match &declaration.kind {
            Written::Use { alias, .. } => self.declare_use(declaration.span, alias.as_ref()),
            Written::Kind { name, base, body: inside } | Written::Behavior { name, requires: base, body: inside } => {
                let (kind, word) = match declaration.kind {
                    Written::Kind { .. } => (PartKind::Kind, "kind"),
                    _ => (PartKind::Behavior, "behavior"),
                };
                let makeup = Makeup { file, outer: Some(root), written_base: base.as_ref(), ..Makeup::default() };
                let part = self.add_part(name.text.clone(), self.key(root, word, name), kind, name.span, makeup);
                self.name_value(root, name, Item::Part(part));
                self.declare_body(self.root(part), inside);
            }
            Written::Event { name, is_network, parameters } => {
                let event = self.program.events.push(Event {
                    name: name.text.clone(),
                    parameters: Vec::new(),
                    bubbles: false,
                    is_network: *is_network,
                    is_standard: self.sources.is_standard(name.span),
                });
                self.events.push(Some(name.span));
                self.headings.push((Callee::Event(event), name, root, parameters));
                let first = *self.scopes[root].events.entry(&name.text).or_insert(event);
                if first != event {
                    self.report_twice(name, self.events[first]);
                }
            }
            Written::Enum { name, values } => {
                let texts = values.iter().map(|value| value.text.clone()).collect();
                let id = self.program.enums.push(Enum { name: name.text.clone(), values: texts });
                self.name_value(root, name, Item::Enum(id));
                for (index, value) in (0..).zip(values) {
                    let known = self.choices_named.entry(&value.text).or_default();
                    match known.last() {
                        Some(&(of, first)) if of == id => self.report_twice(value, Some(values[first as usize].span)),
                        _ => known.push((id, index)),
                    }
                }
            }
            Written::Record { name, fields } => {
                let key = self.key(root, "record", name);
                let record = Record { name: name.text.clone(), key, members: Vec::new(), may_nest: false };
                let id = self.program.records.push(record);
                self.name_value(root, name, Item::Record(id));
                self.headings.push((Callee::Record(id), name, root, fields));
            }
            _ => {}
        }
    }

    fn require_top(&mut self, body: BodyId, declaration: &Declaration) {
        if body != self.file_root(declaration.span.file) {
            let span = self.first_word(declaration.span);
            self.report(Diagnostic::error("misplaced_top", span).arg("word", self.text(span)));
        }
    }

    fn declare_use(&mut self, span: Span, alias: Option<&'a Name>) {
        let used = self.units[span.file.0 as usize].uses.get(&span).copied();
        let part = self.file_parts[span.file.0 as usize];
        match (alias, used) {
            (Some(alias), _) => self.name_value(self.root(part), alias, Item::Module(used)),
            (None, None) => self.parts[part].is_incomplete = true,
            (None, Some(file)) => {
                for file in self.brought_by(file) {
                    let other = self.file_parts[file.0 as usize];
                    let seen = &mut self.parts[part].used[usize::from(self.units[file.0 as usize].is_standard)];
                    if other != part && !seen.contains(&other) {
                        seen.push(other);
                    }
                }
            }
        }
    }

    /// A file, after the modules that it passes on. One of `std` does so with those that it uses without `as`.
    fn brought_by(&self, file: FileId) -> Vec<FileId> {
        let passed_on = |file: FileId| {
            let unit = &self.units[file.0 as usize];
            let is_plain = |it: &&Declaration| unit.is_standard && matches!(it.kind, Written::Use { alias: None, .. });
            let plain = unit.parsed.body.declarations.iter().filter(is_plain);
            plain.filter_map(|declaration| unit.uses.get(&declaration.span)).copied().collect()
        };
        graph::groups([file], passed_on).concat()
    }

    fn declare_variable(&mut self, body: BodyId, variable: &'a tree::Variable, declaration: &Declaration) {
        let (name, span) = (&variable.name, variable.value.span);
        if variable.storage == Storage::Stored {
            self.require_top(body, declaration);
            self.program.stored.push(self.program.fields.next_id());
        }
        let field = self.program.fields.next_id();
        let role = if variable.storage == Storage::Let { Role::Constant(field) } else { Role::Value };
        let value = self.reserve(body, role, &format!("var {}", name.text), span, span);
        self.add_field(body, name, "var", Type::Error, Origin::Variable(variable, value));
        self.name_field(body, name, field);
        let (setting, part) = (Setting { slot: Slot::Field(field), value }, self.part_of(body));
        match self.program.bodies[body].kind {
            BodyKind::Root => self.parts[part].defaults.push(setting),
            _ => self.program.bodies[body].variables.push(setting),
        }
    }

    /// An `object`, or a `for` with those inside it. `around` holds the `for`s that it stands in.
    fn declare_objects(&mut self, body: BodyId, declaration: &'a Declaration, around: &[usize]) -> Option<Declared> {
        match &declaration.kind {
            Written::Object { name, kind, body: inside } => {
                if let (Some(name), [_, ..]) = (name, around) {
                    self.report(Diagnostic::error("misplaced_named-in-for", name.span).arg("name", &name.text));
                }
                let span = name.as_ref().map_or(self.first_word(declaration.span), |name| name.span);
                let part = self.add_object(body, name.as_ref(), kind.as_ref(), span);
                let root = self.root(part);
                let mut loop_fields = Vec::new();
                for (depth, &index) in around.iter().enumerate() {
                    let item = self.loops[index].item;
                    let field = self.add_field(root, item, "item", Type::Error, Origin::Item(index));
                    // Its name is left out, so that renaming it loses nothing.
                    self.program.fields[field].key = eco_format!("{}/item{depth}", self.program.bodies[root].key);
                    self.scopes[root].items.insert(&item.text, field);
                    loop_fields.push(field);
                }
                let Part { name, key, .. } = self.program.parts[part].clone();
                let fingerprint = self.fingerprint(declaration.span);
                let class =
                    self.program.classes.push(Class { name, key, span, fingerprint, loop_fields, ..Class::default() });
                self.parts[part].class = Some(class);
                self.declare_body(root, inside);
                Some(Declared::Object { class, field: self.parts[part].field })
            }
            Written::For { item, list, body: inside } => {
                let function = self.reserve(body, Role::Value, &format!("for {}", item.text), list.span, list.span);
                let within = [around, &[self.loops.len()]].concat();
                self.loops.push(Loop { item, list, function, around: around.to_vec(), progress: Progress::Waiting });
                let inside = inside.declarations.iter().filter_map(|inner| self.declare_objects(body, inner, &within));
                Some(Declared::Each { list: function, inside: inside.collect() })
            }
            Written::Error(names) => {
                self.lost.extend(names.iter().map(|name| name.text.clone()));
                None
            }
            other => {
                if let Written::Variable(variable) = other {
                    self.lost.insert(variable.name.text.clone());
                }
                self.report(Diagnostic::error("misplaced_in-for", self.first_word(declaration.span)));
                None
            }
        }
    }

    fn add_object(&mut self, body: BodyId, name: Option<&'a Name>, kind: Option<&'a tree::Path>, span: Span) -> PartId {
        let (shown, key) = match name {
            Some(name) => (name.text.clone(), self.key(body, "object", name)),
            None => {
                let kind = kind.and_then(|kind| kind.names.last()).map_or("object".into(), |name| name.text.clone());
                (kind.clone(), self.numbered(eco_format!("{}/object:{kind}", self.program.bodies[body].key)))
            }
        };
        let makeup = Makeup { file: span.file, outer: Some(body), written_base: kind, ..Makeup::default() };
        let part = self.add_part(shown, key, PartKind::Object, span, makeup);
        let is_first = |body| self.program.machines[self.program.bodies[body].machine].states[0] == body;
        if self.program.outward(body).all(is_first) {
            let holder = self.part_of(body);
            self.parts[holder].holds.push((part, kind.map_or(span, |kind| kind.span)));
        }
        if let Some(name) = name {
            let field = self.add_field(body, name, "object", Type::Object(part), Origin::Child);
            self.parts[part].field = Some(field);
            if self.name_field(body, name, field) {
                for outer in self.program.outward(body).skip(1) {
                    let item = self.scopes[outer].inner.entry(&name.text).or_insert(Item::Field(field));
                    match *item {
                        Item::Field(first) if first != field => *item = Item::Twins(first, field),
                        _ => {}
                    }
                }
            }
        }
        part
    }

    /// A state of that machine, or else a `machine name { … }`.
    fn declare_state(
        &mut self,
        parent: BodyId,
        name: &'a Name,
        kind: BodyKind,
        machine: Option<MachineId>,
        inside: &'a tree::Body,
    ) {
        if name.text == "back" && machine.is_some() {
            self.report(Diagnostic::error("reserved-state", name.span));
        }
        let key = self.key(parent, if machine.is_some() { "state" } else { "machine" }, name);
        let part = self.part_of(parent);
        let body =
            Body { name: name.text.clone(), key, span: name.span, kind, part, parent: Some(parent), ..Body::default() };
        let id = match machine {
            Some(machine) => {
                let id = self.program.bodies.push(Body { machine, ..body });
                self.program.machines[machine].states.push(id);
                self.parts[part].states.entry(&name.text).or_default().push(id);
                self.states_named.entry(&name.text).or_default().push(id);
                id
            }
            None => self.program.add_lone_body(body),
        };
        self.scopes.push(Scope::default());

        // A body's own state stands first among those of its name, before any that its machines hold.
        let known = self.scopes[parent].states.entry(&name.text).or_default();
        match known.first().map(|&first| &self.program.bodies[first]) {
            Some(first) if first.parent == Some(parent) => self.report_twice(name, Some(first.span)),
            _ => {
                known.insert(0, id);
                let machines = self.program.outward(parent).map(|body| &self.program.bodies[body]);
                for outer in machines.take_while(|body| body.kind == BodyKind::Machine).filter_map(|body| body.parent) {
                    self.scopes[outer].states.entry(&name.text).or_default().push(id);
                }
            }
        }
        self.declare_body(id, inside);
    }

    fn declare_input(&mut self, body: BodyId, input: &'a tree::Input) {
        self.lost.extend(input.lost.iter().map(|name| name.text.clone()));
        for written in &input.actions {
            let (name, action) = (&written.name, Action { signal: Signal::Button, bindings: Vec::new() });
            let id = self.program.actions.push(InputAction { name: name.text.clone(), span: name.span, body, action });
            self.actions.push(ActionNote { written, is_known: false });
            self.program.bodies[body].actions.push(id);
            self.name_value(body, name, Item::Action(id));
        }
    }

    fn declare_routine(&mut self, body: BodyId, function: &'a tree::Function) {
        let name = &function.name;
        let role = if function.is_action { Role::Action } else { Role::Fn };
        let text = Span { start: name.span.end, end: function.block.span.end.max(name.span.end), ..name.span };
        let id = self.reserve(body, role, &format!("{}()", name.text), name.span, text);
        self.functions[id].name = name.text.clone();
        self.routines.push((id, function));
        self.headings.push((Callee::Routine(id), name, body, &function.parameters));
        let first = *self.scopes[body].routines.entry(&name.text).or_insert(id);
        if first != id {
            self.report_twice(name, Some(self.functions[first].span));
        }
    }

    fn add_part(&mut self, name: EcoString, key: EcoString, kind: PartKind, span: Span, makeup: Makeup<'a>) -> PartId {
        let part = self.parts.push(makeup);
        let root =
            self.program.add_lone_body(Body { name: name.clone(), key: key.clone(), span, part, ..Body::default() });
        self.scopes.push(Scope::default());
        self.program.parts.push(Part { name, key, kind, includes: Vec::new(), root })
    }

    fn add_field(&mut self, body: BodyId, name: &Name, word: &str, ty: Type, origin: Origin<'a>) -> FieldId {
        let progress = if ty == Type::Error { Progress::Waiting } else { Progress::Done };
        self.fields.push(FieldNote { span: name.span, origin, progress });
        let key = self.key(body, word, name);
        self.program.fields.push(Field { name: name.text.clone(), key, body, ty })
    }

    /// Says whether the name was free.
    fn name_field(&mut self, body: BodyId, name: &'a Name, field: FieldId) -> bool {
        if !(standard::is_helper(&name.text) && self.sources.is_standard(name.span)) {
            self.fields_named.entry(&name.text).or_default().push(field);
        }
        self.name_value(body, name, Item::Field(field));
        self.scopes[body].values[name.text.as_str()] == Item::Field(field)
    }

    fn name_value(&mut self, body: BodyId, name: &'a Name, item: Item) {
        let first = *self.scopes[body].values.entry(&name.text).or_insert(item);
        if first != item {
            let span = match first {
                Item::Field(field) => Some(self.fields[field].span),
                Item::Action(action) => Some(self.program.actions[action].span),
                Item::Part(part) => Some(self.program.bodies[self.root(part)].span),
                _ => None,
            };
            self.report_twice(name, span);
        }
    }

    pub fn report_twice(&mut self, name: &Name, first: Option<Span>) {
        let error = Diagnostic::error("duplicate-name", name.span).arg("name", &name.text);
        self.report(first.into_iter().fold(error, |error, span| error.related(span, "first")));
    }

    fn key(&self, body: BodyId, word: &str, name: &Name) -> EcoString {
        eco_format!("{}/{word}:{}", self.program.bodies[body].key, name.text)
    }

    pub fn first_word(&self, span: Span) -> Span {
        let length = self.text(span).find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        length.filter(|&length| length > 0).map_or(span, |length| Span { end: span.start + length as u32, ..span })
    }
}
