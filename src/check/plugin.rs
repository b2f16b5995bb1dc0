//! Checks a plugin's signature as the one declaration of a scene, so that it is read just as VRFlow's own are.

use std::path::Path;

use super::context::{Callee, Checker, Fallback};
use super::resolve::built_in_type;
use super::{Checked, load};
use crate::builtins::{LIBRARY, Role};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::{Heading, Member, Plugins, Type};
use crate::source::MemoryFiles;
use crate::syntax::tree::{Declaration, DeclarationKind};

/// What messages call the file.
const FILE: &str = "plugin";

/// `word` is `action`, `fn` or `event`. A failure holds the errors, and the text that they point into.
pub fn check_signature(word: &str, signature: &str, docs: &str, earlier: &Plugins) -> Result<Heading, Box<Checked>> {
    let text = format!("{word} {signature}{}", if word == "event" { "" } else { " {}" });
    let (files, end) = (MemoryFiles::default().with(FILE, text.as_str()), text.len());
    super::with_room(|| {
        let (units, mut checked) = load::load(&files, Path::new(FILE), load::Models::Named);
        if !checked.diagnostics.is_empty() {
            return Err(Box::new(checked));
        }
        let mut checker = Checker::new(&files, &units, &checked.sources, &Default::default());
        let heading = if is_signature_alone(&units[0].parsed.body.declarations, end) {
            super::find_names(&mut checker);
            checker.diagnostics.retain(|error| error.message.id != "wrong-return_missing");
            heading(&mut checker, docs, earlier)
        } else {
            let message = Message::new("bad-signature").arg("signature", signature);
            checker.report(Diagnostic::new(Severity::Error, message, None));
            None
        };
        checked.diagnostics = checker.diagnostics;
        heading.filter(|_| checked.diagnostics.is_empty()).ok_or(Box::new(checked))
    })
}

fn is_signature_alone(declarations: &[Declaration], end: usize) -> bool {
    match declarations {
        [Declaration { kind: DeclarationKind::Function(function), .. }] => {
            function.block.span.range() == (end - 2..end)
        }
        [Declaration { kind: DeclarationKind::Event { .. }, .. }] => true,
        _ => false,
    }
}

fn heading(checker: &mut Checker, docs: &str, earlier: &Plugins) -> Option<Heading> {
    let &(callee, name, _, written) = checker.headings.first().filter(|_| checker.diagnostics.is_empty())?;
    let text = name.text.as_str();
    let (result, is_taken) = match callee {
        Callee::Routine(id) => {
            let is_built_in = LIBRARY.values().any(|it| it.signature.name == text && it.role != Role::Value);
            let is_taken = is_built_in || built_in_type(text).is_some() || earlier.routine(text).is_some();
            (checker.functions[id].result.clone(), is_taken)
        }
        _ => (Type::Nothing, earlier.built_in_event(text).is_some()),
    };
    if is_taken {
        checker.report(Diagnostic::error("name-taken", name.span).arg("name", text));
    }
    let mut parameters = Vec::new();
    for (parameter, written) in checker.parameters[&callee].clone().into_iter().zip(written) {
        let default = match parameter.default {
            Some(Fallback::Constant(value)) => Some(value),
            Some(Fallback::Computed(_)) => {
                checker.report(Diagnostic::error("bad-signature_default", written.span));
                None
            }
            None => None,
        };
        parameters.push(Member { name: parameter.name, ty: parameter.ty, default });
    }
    if parameters.iter().map(|parameter| &parameter.ty).chain([&result]).any(holds_shape) {
        checker.report(Diagnostic::error("bad-signature_shape", name.span));
    }
    let written = written.iter().map(|parameter| checker.text(parameter.span).to_owned()).collect();
    Some(Heading { name: name.text.clone(), parameters, written, result, docs: docs.to_owned() })
}

fn holds_shape(ty: &Type) -> bool {
    if let Type::List(item) = ty { holds_shape(item) } else { *ty == Type::Shape }
}
