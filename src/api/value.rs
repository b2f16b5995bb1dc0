//! A scene's values as Rust holds them.

use ecow::EcoString;

use crate::program::{ObjectId, Objects};

/// A copy of a value of the scene, or one on its way there. Those that go in are held to the declared type.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A `number`, which must be finite.
    Number(f64),
    /// A `bool`.
    Bool(bool),
    /// A `text`.
    Text(String),
    /// A `vec2`.
    Vec2([f64; 2]),
    /// A `vec3`.
    Vec3([f64; 3]),
    /// A `color`: sRGB and alpha, each from 0 to 1.
    Color([f64; 4]),
    /// The name of one of an enum's values. On the way in, a [`Text`](Self::Text) will do too.
    Choice(String),
    /// An object.
    Object(Object),
    /// `none`, in place of an object.
    None,
    /// A list.
    List(Vec<Value>),
    /// A record's fields by name, in the order declared. On the way in, any order will do.
    Record(Vec<(String, Value)>),
}

/// Stands for one object of the scene that it came from. Once that object is gone, it counts as `none`.
///
/// Ask for it again after the scene's `restart()` or `load`, which replace the objects.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    id: ObjectId,
    name: EcoString,
}

impl Object {
    /// Its declared name, or else its kind's. The scene's is `scene`.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn new(id: ObjectId, name: &EcoString) -> Self {
        Self { id, name: name.clone() }
    }

    pub(super) fn find(scene: &dyn Objects, id: ObjectId) -> Option<Self> {
        Some(Self::new(id, &scene.program().classes[scene.class(id)?].name))
    }

    /// After a restart, or in another scene, its id may be that of something else.
    pub(super) fn id_in(&self, scene: &dyn Objects) -> ObjectId {
        if Self::find(scene, self.id).as_ref() == Some(self) { self.id } else { ObjectId::NONE }
    }
}

/// A Rust type that a [`Value`] can be read as. Implement it to read records and enums as your own types.
pub trait FromValue: Sized {
    /// Gives nothing if the value is of another type.
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! convert {
    ($($rust:ty: $variant:ident $(| $other:ident)?,)*) => {$(
        impl From<$rust> for Value {
            fn from(inner: $rust) -> Self {
                Self::$variant(inner)
            }
        }

        impl FromValue for $rust {
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(inner) $(| Value::$other(inner))? = value { Some(inner) } else { None }
            }
        }
    )*};
}

convert! {
    f64: Number,
    bool: Bool,
    String: Text | Choice,
    [f64; 2]: Vec2,
    [f64; 3]: Vec3,
    [f64; 4]: Color,
    Object: Object,
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Option<Object>> for Value {
    fn from(object: Option<Object>) -> Self {
        object.map_or(Self::None, Self::Object)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl FromValue for Value {
    fn from_value(value: Value) -> Option<Self> {
        Some(value)
    }
}

impl FromValue for Option<Object> {
    fn from_value(value: Value) -> Option<Self> {
        if value == Value::None { Some(None) } else { Object::from_value(value).map(Some) }
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::List(items) = value { items.into_iter().map(T::from_value).collect() } else { None }
    }
}
