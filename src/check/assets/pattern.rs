//! A text with gaps, such as `"step{n}.png"`, and the files that it can come to name.

use std::path::Path;

use ecow::{EcoString, eco_format};

use crate::check::load::beside;
use crate::check::typed::{Expr, ExprKind, Operator};
use crate::program::{AssetKind, Type, Value};
use crate::source::Files;

/// Stands for what is only known as the scene runs. No file's name holds it.
const GAP: char = '\0';

#[derive(Clone)]
pub struct Pattern(EcoString);

impl Pattern {
    /// Nothing for a value that isn't a text written here, whole or in part.
    pub fn of(text: &Expr) -> Option<Self> {
        let part = |part: &Expr| Self::of(part).map_or(GAP.into(), |pattern| pattern.0);
        match &text.kind {
            ExprKind::Constant(Value::Text(whole)) => Some(Self(whole.clone())),
            ExprKind::Text(parts) => {
                Some(Self(parts.iter().map(|(it, _)| part(it)).fold(EcoString::new(), |a, b| a + b)))
            }
            ExprKind::Binary(Operator::Add, left, right) if text.ty == Type::Text => {
                Some(Self(part(left) + part(right)))
            }
            _ => None,
        }
    }

    /// The text, if it has no gap.
    pub fn whole(&self) -> Option<&str> {
        (!self.0.contains(GAP)).then_some(&self.0)
    }

    pub fn kind(&self) -> Option<AssetKind> {
        AssetKind::of(&self.0)
    }

    /// The folders at its start, if it has no gap and they lie on a way from here.
    pub fn folder(&self) -> Option<EcoString> {
        let text = self.whole().filter(|text| !text.starts_with('/'))?;
        Some(text[..=text.rfind('/')?].into())
    }

    /// The same, when the first gap begins with a folder.
    pub fn inside(&self, folder: &str) -> Option<Self> {
        let (before, after) = self.0.split_once(GAP)?;
        Some(Self(eco_format!("{before}{folder}{GAP}{after}")))
    }

    /// The names that fit it and are there, in order. A gap stands for a part of one file's or folder's name.
    pub fn names(&self, files: &dyn Files, naming: &Path) -> Vec<EcoString> {
        let mut names = vec![EcoString::new()];
        for step in self.0.split_inclusive('/') {
            let (step, slash) = step.strip_suffix('/').map_or((step, ""), |step| (step, "/"));
            let further = |start: &EcoString| {
                let mut steps = if step.contains(GAP) { files.list(&beside(naming, start)) } else { vec![step.into()] };
                // Hidden files are editors' drafts, or what a Mac leaves on a stick.
                steps.retain(|name| name == step || !name.starts_with('.') && fits(step, name));
                steps.into_iter().map(|name| eco_format!("{start}{name}{slash}")).collect::<Vec<_>>()
            };
            names = names.iter().flat_map(further).collect();
        }
        names.retain(|name| files.identify(&beside(naming, name)).is_ok());
        names
    }
}

fn fits(step: &str, name: &str) -> bool {
    let mut pieces = step.split(GAP);
    let rest = pieces.next().and_then(|first| name.strip_prefix(first));
    let rest = rest.and_then(|rest| rest.strip_suffix(pieces.next_back()?));
    rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
}
