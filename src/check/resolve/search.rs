//! Where a name is looked for: outward from a body, inside an object, and among the built-ins.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::builtins::{LIBRARY, Receiver, Role};
use crate::check::context::{Checker, Item, Scope};
use crate::check::standard::is_helper;
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::Diagnostic;
use crate::program::schema::PROPERTIES;
use crate::program::{BodyId, BuiltinId, FieldId, Part, PartId, PartKind, Slot, Type};
use crate::source::{FileId, Span};
use crate::syntax::tree::Name;

#[derive(Clone, Copy)]
pub struct Found<T> {
    pub item: T,
    /// The body in which it was found.
    pub body: BodyId,
    /// How many objects outward that is.
    pub steps: usize,
    /// Another body with an equal claim.
    pub rival: Option<BodyId>,
}

/// The built-ins of that name and role, in the order declared.
pub fn built_ins(name: &str, wanted: impl Fn(Role) -> bool) -> impl Iterator<Item = BuiltinId> {
    static BY_NAME: LazyLock<FxHashMap<&str, Vec<BuiltinId>>> = LazyLock::new(|| {
        let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
        LIBRARY.iter().for_each(|(id, builtin)| by_name.entry(builtin.signature.name).or_default().push(id));
        by_name
    });
    BY_NAME.get(name).into_iter().flatten().copied().filter(move |&id| wanted(LIBRARY[id].role))
}

pub fn is_called(role: Role) -> bool {
    matches!(role, Role::Function | Role::Action)
}

/// The stored property of that name, whoever has it.
pub fn stored_property(name: &str) -> Option<FieldId> {
    static BY_NAME: LazyLock<FxHashMap<&str, FieldId>> =
        LazyLock::new(|| PROPERTIES.iter().map(|property| property.name).zip((0..).map(FieldId)).collect());
    BY_NAME.get(name).copied()
}

/// A variable, a child or an input action: what can be reached through a dot.
pub fn member_in(scope: &Scope, name: &str) -> Option<Item> {
    let own = scope.values.get(name).filter(|item| matches!(item, Item::Field(_) | Item::Action(_)));
    own.or_else(|| scope.inner.get(name)).copied()
}

pub fn value_in(scope: &Scope, name: &str) -> Option<Item> {
    let own = scope.values.get(name).copied();
    own.or_else(|| scope.items.get(name).copied().map(Item::Field)).or_else(|| scope.inner.get(name).copied())
}

impl<'a> Checker<'a> {
    /// Looks outward from the body at hand: first through all that the user declared, and then through `std`.
    pub fn search<T>(&self, find: impl Fn(&Scope<'a>) -> Option<T>) -> Option<Found<T>> {
        self.by_author(find, |find| {
            let mut bodies = self.holders().enumerate();
            bodies.find_map(|(steps, body)| Some(Found { steps, ..self.around(body, find)? }))
        })
    }

    /// The body at hand, then each one that declares the object, kind or behavior before it.
    pub fn holders(&self) -> impl Iterator<Item = BodyId> {
        std::iter::successors(Some(self.frame.body), |&body| self.parts[self.part_of(body)].outer)
    }

    /// Looks outward from a body, but no further than its own object.
    pub fn search_object<T>(&self, from: BodyId, find: impl Fn(&Scope<'a>) -> Option<T>) -> Option<Found<T>> {
        self.by_author(find, |find| self.around(from, find))
    }

    /// Looks into an object from outside.
    pub fn search_members<T>(&self, part: PartId, find: impl Fn(&Scope<'a>) -> Option<T>) -> Option<Found<T>> {
        if part != PartId::SCENE {
            return self.search_object(self.root(part), find);
        }
        let file = self.file_root(self.parts[self.own_part()].file);
        self.by_author(find, |find| self.around(file, find).or_else(|| self.among(&self.file_parts, find)))
    }

    /// Keeps the user's names and those of `std` apart, so that neither ever changes what the other's code means.
    fn by_author<T>(
        &self,
        find: impl Fn(&Scope<'a>) -> Option<T>,
        walk: impl Fn(&dyn Fn(&Scope<'a>) -> Option<T>) -> Option<Found<T>>,
    ) -> Option<Found<T>> {
        if self.is_in_standard() {
            return walk(&|scope| scope.offered.as_ref().and_then(|_| find(scope)));
        }
        let own = walk(&|scope| if scope.offered.is_none() { find(scope) } else { None });
        own.or_else(|| walk(&|scope| find(scope.offered.as_ref()?)))
    }

    fn is_in_standard(&self) -> bool {
        self.scopes[self.frame.body].offered.is_some()
    }

    /// What the code at hand may see of a body's names.
    pub fn scope(&self, body: BodyId) -> &Scope<'a> {
        self.scopes[body].offered.as_deref().filter(|_| !self.is_in_standard()).unwrap_or(&self.scopes[body])
    }

    /// What lies behind the name that `use … as` gives a file.
    pub fn aliased(&self, file: FileId) -> &Scope<'a> {
        let scope = &self.scopes[self.file_root(file)];
        scope.aliased.as_deref().unwrap_or(scope)
    }

    fn around<T>(&self, from: BodyId, find: &dyn Fn(&Scope<'a>) -> Option<T>) -> Option<Found<T>> {
        let found = |body| Some(Found { item: find(&self.scopes[body])?, body, steps: 0, rival: None });
        self.program.outward(from).find_map(found).or_else(|| {
            let part = self.part_of(from);
            let [used, standard] = &self.parts[part].used;
            [&self.program.parts[part].includes, used, standard].into_iter().find_map(|parts| self.among(parts, find))
        })
    }

    fn among<T>(&self, parts: &[PartId], find: &dyn Fn(&Scope<'a>) -> Option<T>) -> Option<Found<T>> {
        let roots = parts.iter().map(|&part| self.root(part));
        let mut found = roots.filter_map(|body| Some((find(&self.scopes[body])?, body)));
        let (item, body) = found.next()?;
        Some(Found { item, body, steps: 0, rival: found.next().map(|(_, body)| body) })
    }

    /// The scopes that `search_object` looks through.
    pub fn scopes_of(&self, from: BodyId) -> impl Iterator<Item = &Scope<'a>> {
        let part = self.part_of(from);
        let files = if part == PartId::SCENE { &self.file_parts[..] } else { &[] };
        let parts = self.program.parts[part].includes.iter().chain(self.parts[part].used.iter().flatten()).chain(files);
        self.program.outward(from).chain(parts.map(|&part| self.root(part))).map(|body| self.scope(body))
    }

    /// The scopes that `search` looks through.
    pub fn scopes_in_reach(&self) -> impl Iterator<Item = &Scope<'a>> {
        self.holders().flat_map(|body| self.scopes_of(body))
    }

    /// Reports a name that two parts or files share, and gives nothing then.
    pub fn sole<T>(&mut self, found: Found<T>, name: &Name) -> Option<Found<T>> {
        let Some(rival) = found.rival else { return Some(found) };
        let [first, second] = [found.body, rival].map(|body| self.part_of(body));
        let error = if self.is_scene(first) {
            let path = |part| self.sources.file(self.parts[part].file).path.display().to_string();
            Diagnostic::error("ambiguous-name_files", name.span).arg("first", path(first)).arg("second", path(second))
        } else {
            let error = Diagnostic::error("ambiguous-name_parts", name.span);
            error.arg("first", self.name_beside(first, second)).arg("second", self.name_beside(second, first))
        };
        self.report(error.arg("name", &name.text));
        None
    }

    /// One of `std`'s helpers goes by the name of what brings it along, on an object that has the other part too.
    fn name_beside(&self, part: PartId, other: PartId) -> &str {
        let parts = &self.program.parts;
        let has = |holder: &Part, part| holder.includes.contains(&part);
        let holders =
            parts.values().filter(|holder| is_helper(&parts[part].name) && has(holder, part) && has(holder, other));
        let mut bringers = holders.flat_map(|holder| &holder.includes).map(|&bringer| &parts[bringer]);
        let bringer = bringers.find(|it| has(it, part) && !has(it, other) && !is_helper(&it.name));
        &bringer.unwrap_or(&parts[part]).name
    }

    /// `self`
    pub fn this(&self, span: Span) -> Expr {
        match self.own_part() {
            part if self.is_scene(part) => scene(span),
            part => Expr::new(span, Type::Object(part), ExprKind::This),
        }
    }

    /// The way to the object in which a `search` has ended.
    pub fn way_to<T>(&self, found: &Found<T>, span: Span) -> Expr {
        self.holders().skip(1).take(found.steps).fold(self.this(span), |inner, body| match self.part_of(body) {
            part if self.program.parts[part].kind == PartKind::Scene => scene(span),
            part => Expr::new(span, Type::Object(part), ExprKind::Owner(Box::new(inner))),
        })
    }

    /// A built-in property that an object with this part has.
    pub fn property(&self, part: PartId, name: &str) -> Option<Slot> {
        let stored = stored_property(name).filter(|&field| match PROPERTIES[field.0 as usize].owner {
            PartId::OBJECT if self.is_scene(part) => matches!(field, FieldId::PAUSED | FieldId::DEVICES),
            owner => self.has(part, owner),
        });
        let computed = || built_ins(name, |role| role == Role::Value).find(|&builtin| self.receives(part, builtin));
        stored.map(Slot::Field).or_else(|| computed().map(Slot::Computed))
    }

    pub fn property_names(&self, part: PartId) -> impl Iterator<Item = &'static str> {
        let computed = LIBRARY.values().map(|builtin| builtin.signature.name);
        let names = PROPERTIES.iter().map(|property| property.name).chain(computed);
        names.filter(move |name| self.property(part, name).is_some())
    }

    /// Whether something of this name is called without being declared.
    pub fn is_built_in_callee(&self, name: &str) -> bool {
        built_ins(name, is_called).next().is_some() || self.program.plugins.routine(name).is_some()
    }

    /// Whether an object with this part can stand before that built-in's dot.
    pub fn receives(&self, part: PartId, builtin: BuiltinId) -> bool {
        match LIBRARY[builtin].signature.receiver {
            Receiver::Object(PartId::OBJECT) if self.is_scene(part) => LIBRARY[builtin].for_scene_too,
            Receiver::Object(needed) => self.has(part, needed),
            Receiver::Nothing | Receiver::List => false,
        }
    }

    /// Whether an earlier mistake may be why a name is unknown here.
    pub fn is_excused(&self, name: &Name) -> bool {
        self.is_lost(name) || self.holders().any(|body| self.parts[self.part_of(body)].is_incomplete)
    }

    /// The same, for what only a file declares.
    pub fn is_excused_in_file(&self, name: &Name) -> bool {
        self.is_lost(name) || self.parts[self.file_parts[name.span.file.0 as usize]].is_incomplete
    }

    /// The same, for a name inside an object with this part.
    pub fn is_excused_in(&self, part: PartId, name: &Name) -> bool {
        self.is_lost(name) || self.parts[part].is_incomplete || self.is_scene(part) && self.is_excused_in_file(name)
    }

    fn is_lost(&self, name: &Name) -> bool {
        self.lost.contains(&name.text) || self.frame.lost.contains(&name.text)
    }
}

pub fn scene(span: Span) -> Expr {
    Expr::new(span, Type::Object(PartId::SCENE), ExprKind::Scene)
}
