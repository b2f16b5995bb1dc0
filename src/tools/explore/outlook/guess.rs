//! What is known of a value that is still to be computed.

use crate::program::{ObjectId, Value, word};
use crate::world::World;

/// Lists and records of more than so many items in all aren't looked into.
const MOST_ITEMS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    /// One that is there now, or `none`.
    Object(ObjectId),
    /// One that is still to be made, or `none`.
    New,
    Any,
}

impl Who {
    pub const SCENE: Self = Self::Object(ObjectId::SCENE);
    pub const NONE: Self = Self::Object(ObjectId::NONE);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    /// The bits of a register.
    Word(u64),
    /// What a field or a box holds.
    Value(Value),
    /// As [`Who::New`].
    New,
    Any,
}

impl Guess {
    /// An object in a list may come to equal `none`, which nothing here would notice.
    pub fn of(world: &World, value: Value) -> Self {
        let (mut inside, mut count) = (vec![value.items()], 0);
        while let Some(items) = inside.pop() {
            count += items.len();
            if count > MOST_ITEMS || items.iter().any(|item| matches!(item, Value::Object(_))) {
                return Self::Any;
            }
            inside.extend(items.iter().map(Value::items));
        }
        let is_gone = matches!(value, Value::Object(object) if !world.exists(object));
        Self::Value(if is_gone { Value::Object(ObjectId::NONE) } else { value })
    }

    /// Where a run would fault, this goes on knowing nothing.
    pub fn computed(number: Option<f64>) -> Self {
        number.filter(|number| number.is_finite()).map_or(Self::Any, |number| Self::Word(number.to_bits()))
    }

    pub fn truth(truth: Option<bool>) -> Self {
        Self::computed(truth.map(f64::from))
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Word(bits) = self { Some(f64::from_bits(*bits)) } else { None }
    }

    pub fn value(&self) -> Option<&Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub fn object(&self) -> Who {
        match self {
            Self::Word(bits) => Who::Object(word::to_object(f64::from_bits(*bits))),
            Self::Value(Value::Object(object)) => Who::Object(*object),
            Self::New => Who::New,
            _ => Who::Any,
        }
    }

    /// What is known of something that is the one or the other.
    pub fn join(&self, other: &Self) -> Self {
        match (self.object(), other.object()) {
            _ if self == other => self.clone(),
            (Who::New, Who::NONE) | (Who::NONE, Who::New) => Self::New,
            _ => Self::Any,
        }
    }
}

impl From<Who> for Guess {
    fn from(who: Who) -> Self {
        match who {
            Who::Object(object) => Self::Word(word::from_object(object).to_bits()),
            Who::New => Self::New,
            Who::Any => Self::Any,
        }
    }
}
