//! The objects as the rows of a tree, with crowds folded, or as the list of those that a search finds.

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::program::{BodyId, ClassId, ObjectId, Part, PartId, PartKind, Program, Value};
use crate::sim::Run;
use crate::world::World;

/// This many siblings of one name fold into one row.
const CROWD: usize = 6;

#[derive(Default)]
pub struct Tree {
    /// Looks for a part of a name, a kind, a behavior or an active state, in any letter case.
    pub search: String,
    pub rows: Vec<Branch>,
    /// Objects, and the crowds among their children.
    opened: FxHashSet<(ObjectId, Option<EcoString>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    /// For a crowd, its first.
    pub object: ObjectId,
    /// How many it stands for, if it is a crowd.
    pub crowd: Option<u32>,
    pub depth: u32,
    /// Missing if it holds nothing.
    pub is_open: Option<bool>,
}

impl Tree {
    /// Makes the rows afresh. It looks at the children of open rows alone, or for a search at every object.
    pub fn follow(&mut self, run: &Run) {
        self.rows.clear();
        let (world, search) = (&run.world, self.search.trim().to_lowercase());
        if !search.is_empty() {
            let leaf = |object| Branch { object, crowd: None, depth: 0, is_open: None };
            return self.rows.extend(found(run, &search).map(leaf));
        }
        let mut pending = vec![Branch { object: ObjectId::SCENE, crowd: None, depth: 0, is_open: None }];
        while let Some(mut row) = pending.pop() {
            if row.crowd.is_none() && world.children(row.object).next().is_some() {
                row.is_open = Some(row.object == ObjectId::SCENE || self.opened.contains(&(row.object, None)));
            }
            self.rows.push(row);
            if row.crowd.is_none() && row.is_open == Some(true) {
                pending.extend(self.inside(world, row).into_iter().rev());
            }
        }
    }

    pub fn toggle(&mut self, world: &World, row: Branch) {
        let key = match row.crowd {
            Some(_) if world.exists(row.object) => {
                (world.object(row.object).parent, Some(world.name(row.object).into()))
            }
            _ => (row.object, None),
        };
        if !self.opened.remove(&key) {
            self.opened.insert(key);
        }
    }

    /// Opens what it takes for an object to have a row.
    pub fn reveal(&mut self, world: &World, object: ObjectId) {
        for (inner, outer) in world.upward(object).zip(world.upward(object).skip(1)) {
            self.opened.extend([(outer, None), (outer, Some(world.name(inner).into()))]);
        }
    }

    /// An object's children, each crowd where its first member stands.
    fn inside(&self, world: &World, outer: Branch) -> Vec<Branch> {
        let (mut groups, mut last) = (Vec::<Vec<ObjectId>>::new(), None);
        let mut places: FxHashMap<&str, usize> = FxHashMap::default();
        for child in world.children(outer.object) {
            let class = world.object(child).class;
            let place = match last {
                Some((same, place)) if same == class => place,
                _ => *places.entry(world.name(child)).or_insert(groups.len()),
            };
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(child);
            last = Some((class, place));
        }
        let mut rows = Vec::new();
        for group in groups {
            let mut row = Branch { object: group[0], crowd: None, depth: outer.depth + 1, is_open: None };
            if group.len() >= CROWD {
                let is_open = self.opened.contains(&(outer.object, Some(world.name(row.object).into())));
                rows.push(Branch { crowd: Some(group.len() as u32), is_open: Some(is_open), ..row });
                row.depth += 1;
                if !is_open {
                    continue;
                }
            }
            rows.extend(group.into_iter().map(|object| Branch { object, ..row }));
        }
        rows
    }
}

fn found<'a>(run: &'a Run, search: &str) -> impl Iterator<Item = ObjectId> + use<'a> {
    let (world, program) = (&run.world, &*run.world.program);
    let fits = |name: &str| name.to_lowercase().contains(search);
    let states: Vec<_> = program.bodies.iter().filter(|(_, body)| body.is_state() && fits(&body.name)).collect();
    let classes = program.classes.map(|class| {
        let is_named = fits(&class.name) || class.parts.iter().any(|&part| fits(&program.parts[part].name));
        let own = states.iter().filter(|(_, state)| class.parts.contains(&state.part));
        (is_named, own.map(|&(id, _)| id).collect::<Vec<BodyId>>())
    });
    world.all(PartId::OBJECT).filter(move |&object| {
        let (is_named, states) = &classes[world.object(object).class];
        *is_named || states.iter().any(|&state| run.is_in(object, state))
    })
}

/// What tells an object from others of its name: its kinds and behaviors, or else its shape.
pub fn caption(world: &World, object: ObjectId) -> String {
    let (program, name) = (&*world.program, world.name(object));
    let class = if world.exists(object) { world.object(object).class } else { ClassId::SCENE };
    let parts =
        program.classes[class].parts.iter().filter(|&&part| part != PartId::LIGHT).map(|&it| &program.parts[it]);
    let parts = parts.filter(|part| matches!(part.kind, PartKind::Kind | PartKind::Behavior) && part.name != name);
    let is_private =
        |part: &&Part| part.name.starts_with('_') && program.sources.is_standard(program.bodies[part.root].span);
    let all = || program.classes[class].parts.iter().map(|&it| &program.parts[it]);
    // `Car` says all that its bases in `std` would.
    let is_base = |part: &&Part| {
        let body = &program.bodies[part.root];
        let mut kinds = all().filter(|other| other.kind == PartKind::Kind && !is_private(other));
        part.kind == PartKind::Kind
            && program.sources.is_standard(body.span)
            && kinds.any(|it| it.includes.contains(&body.part))
    };
    let parts = parts.filter(|part| !is_private(part) && !is_base(part));
    let names: Vec<&str> = parts.map(|part| part.name.as_str()).collect();
    match (name == "object" && names.is_empty()).then(|| world.shape(object)).flatten() {
        Some(shape) => world.brief(&Value::Shape(Some(shape.clone()))).split('(').take(1).collect(),
        None => names.join(", "),
    }
}

/// The innermost active states, as in `open.wide, blinking`.
pub fn state_names(run: &Run, object: ObjectId) -> String {
    let program = &*run.world.program;
    let mut states = run.bodies_of(object);
    states.retain(|&body| program.bodies[body].is_state() && !is_inner(program, body));
    let is_innermost = |&&state: &&BodyId| !states.iter().any(|&it| it != state && program.encloses(state, it));
    states.iter().filter(is_innermost).map(|&state| program.state_path(state)).collect::<Vec<_>>().join(", ")
}

/// Those that have a diagram, the user's own first.
pub fn parts_with_states(world: &World, object: ObjectId) -> Vec<PartId> {
    let (program, parts) = (&*world.program, world.tenant(object).into_iter().flat_map(|tenant| &tenant.parts));
    let mut roots: Vec<BodyId> = parts.map(|&(part, _)| program.parts[part].root).collect();
    let states = |root: BodyId| program.bodies[root].machines.iter().flat_map(|&it| &program.machines[it].states);
    roots.retain(|&root| states(root).any(|&state| !is_inner(program, state)));
    roots.sort_by_key(|&root| {
        (program.sources.is_standard(program.bodies[root].span), program.bodies[root].name.starts_with('_'))
    });
    roots.into_iter().map(|root| program.bodies[root].part).collect()
}

/// Whether a body is, or lies in, a state that `std` keeps to itself, which would mean nothing to the user.
pub(super) fn is_inner(program: &Program, body: BodyId) -> bool {
    let mut around = program.outward(body).map(|body| &program.bodies[body]);
    around.any(|body| body.parent.is_some() && body.name.starts_with('_') && program.sources.is_standard(body.span))
}

/// What a click on an object means: a nameless piece stands for the nearest object around it that has states.
pub fn holder_of_states(world: &World, object: ObjectId) -> ObjectId {
    let mut around = world.upward(object).take_while(|&outer| outer != ObjectId::SCENE);
    around.find(|&it| world.name(it) != "object" || !parts_with_states(world, it).is_empty()).unwrap_or(object)
}
