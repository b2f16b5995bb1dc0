//! What a network event must be like to mean the same on another computer.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::context::{Callee, Checker};
use crate::diagnostic::Diagnostic;
use crate::program::Type;

impl Checker<'_> {
    pub fn check_network_events(&mut self) {
        let (mut named, mut errors) = (FxHashMap::default(), Vec::new());
        for &(callee, name, _, written) in &self.headings {
            let Callee::Event(id) = callee else { continue };
            let event = &self.program.events[id];
            if !event.is_network {
                continue;
            }
            // Within one file, any event's name is taken only once.
            let first = *named.entry(&name.text).or_insert(name.span);
            if first.file != name.span.file {
                let error = Diagnostic::error("duplicate-name_network", name.span).arg("name", &name.text);
                errors.push(error.related(first, "first"));
            }
            for (parameter, written) in event.parameters.iter().zip(written) {
                let id = match self.bound_to_the_scene(&parameter.ty) {
                    Some(Type::Shape) => "wrong-type_network-shape",
                    Some(_) => "wrong-type_network",
                    None => continue,
                };
                errors
                    .push(Diagnostic::error(id, written.ty.span).arg("name", &name.text).arg("value", &parameter.name));
            }
        }
        errors.into_iter().for_each(|error| self.report(error));
    }

    /// An object or a shape, anywhere in a type.
    fn bound_to_the_scene<'t>(&'t self, ty: &'t Type) -> Option<&'t Type> {
        let (mut pending, mut seen) = (vec![ty], FxHashSet::default());
        while let Some(ty) = pending.pop() {
            match ty {
                Type::Object(_) | Type::Shape => return Some(ty),
                Type::List(item) => pending.push(item),
                Type::Record(id) if seen.insert(id) => {
                    pending.extend(self.program.records[*id].members.iter().map(|member| &member.ty));
                }
                _ => {}
            }
        }
        None
    }
}
