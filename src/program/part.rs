//! What objects are made of: parts, their fields, and the classes that combine them.

use ecow::EcoString;

use super::{BodyId, FieldId, PartId, Setting, Type};
use crate::source::Span;

/// A file, kind, behavior, or the body of a declared object. Its fields are columns, with a row for each object that
/// has it.
#[derive(Clone, Debug)]
pub struct Part {
    /// A nameless object's is its kind's, or `object`. A file's is `scene`.
    pub name: EcoString,
    pub key: EcoString,
    pub kind: PartKind,
    /// Every other part that an object with this one is sure to have: base kinds, what a behavior requires, added
    /// behaviors, and theirs. `PartId::OBJECT` is left out.
    pub includes: Vec<PartId>,
    pub root: BodyId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// `PartId::OBJECT`, whose row is the object's slot.
    Base,
    /// A file, or `PartId::SCENE`. Only the scene has it, so it has one row.
    Scene,
    Kind,
    Behavior,
    Object,
}

/// A stored property, a `var` or `let` of any body, the reference to a named child, or a nameless object's copy of
/// the variable of a `for` around it.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: EcoString,
    pub key: EcoString,
    /// Where it is declared. It lies in that body's part.
    pub body: BodyId,
    pub ty: Type,
}

/// How to make one sort of object: the scene, a declared object, or a kind that is spawned.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The value of its objects' `name`: their declared name, else their kind's, else `object`.
    pub name: EcoString,
    /// A nameless object's ends in its kind and its number among its body's nameless objects of that kind.
    pub key: EcoString,
    pub span: Span,
    /// Of an object's declaration.
    pub fingerprint: u64,
    /// In the order that they are entered, each once, built-in kinds included and `PartId::OBJECT` left out.
    pub parts: Vec<PartId>,
    /// The strongest setting of each variable of the parts' roots, and of each property that has one. They are
    /// computed in this order unless one is needed sooner.
    pub settings: Vec<Setting>,
    /// Where the variables of the `for`s around the declaration go, outermost first.
    pub loop_fields: Vec<FieldId>,
}
