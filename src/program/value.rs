//! Values, boxed or in words.

use ecow::EcoString;
use glam::{DVec2, DVec3};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use triomphe::Arc;

use super::{ActionId, EnumId, Flat, RecordId};
use crate::geometry::Shape;
use crate::input::Control;

/// A value that knows its type. Its numbers are always finite. Lists and records are shared until one is changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// What an action gives, and what stands for an optional argument that was left out.
    #[default]
    Nothing,
    Number(f64),
    Bool(bool),
    Vec2(DVec2),
    Vec3(DVec3),
    /// sRGB and alpha, from 0 to 1.
    Color([f64; 4]),
    Enum(EnumId, u32),
    Object(ObjectId),
    Input(InputRef),
    Text(EcoString),
    List(Arc<Vec<Value>>),
    Record(RecordId, Arc<Vec<Value>>),
    Shape(Option<Arc<Shape>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputRef {
    Control(Control),
    Action(ObjectId, ActionId),
}

/// A slot in the world, and which of that slot's tenants is meant, so that a reference to a destroyed object never
/// comes to mean another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(u64);

impl ObjectId {
    pub const NONE: Self = Self(0);
    pub const SCENE: Self = Self::new(0, 1);

    /// Generations count from 1.
    pub const fn new(slot: u32, generation: u32) -> Self {
        Self((generation as u64) << 32 | slot as u64)
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    pub fn generation(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// As `"5.1"`: the slot, then the generation.
impl Serialize for ObjectId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}.{}", self.slot(), self.generation()))
    }
}

impl<'de> Deserialize<'de> for ObjectId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = EcoString::deserialize(deserializer)?;
        let read = |(slot, generation): (&str, &str)| Some(Self::new(slot.parse().ok()?, generation.parse().ok()?));
        text.split_once('.').and_then(read).ok_or_else(|| de::Error::custom("not an object"))
    }
}

/// A word is an `f64`. Numbers, bools (0 or 1) and enum values (their index) are that number; references and the
/// simulation's own counters are its bits, and only ever moved or compared as bits.
pub mod word {
    use super::ObjectId;

    #[inline]
    pub fn from_object(object: ObjectId) -> f64 {
        f64::from_bits(object.0)
    }

    #[inline]
    pub fn to_object(word: f64) -> ObjectId {
        ObjectId(word.to_bits())
    }
}

impl Value {
    /// The most items in a list.
    pub const MAX_ITEMS: usize = 10_000_000;
    /// The most bytes in a text.
    pub const MAX_TEXT: usize = 16 << 20;
    /// The most lists and records inside each other.
    pub const MAX_DEPTH: usize = 256;
    /// Going through more items than this is sure to make a block a runaway.
    pub const MAX_SCANNED: usize = 1_700_000_000;

    pub fn list(items: Vec<Value>) -> Self {
        Self::List(Arc::new(items))
    }

    pub fn color(bytes: [u8; 4]) -> Self {
        Self::Color(bytes.map(|byte| f64::from(byte) / 255.0))
    }

    /// One of the CSS colours.
    pub fn named_color(name: &str) -> Option<Self> {
        if name == "transparent" {
            return Some(Self::color([0; 4]));
        }
        // The table ignores letter case, which matters in names.
        let (spelling, &[red, green, blue]) = csscolorparser::NAMED_COLORS.get_entry(name.into())?;
        (spelling.as_str() == name).then(|| Self::color([red, green, blue, 255]))
    }

    pub fn color_names() -> impl Iterator<Item = &'static str> {
        csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str()).chain(["transparent"])
    }

    #[inline]
    pub fn from_words(flat: Flat, words: &[f64]) -> Self {
        match flat {
            Flat::Number => Self::Number(words[0]),
            Flat::Bool => Self::Bool(words[0] != 0.0),
            Flat::Vec2 => Self::Vec2(DVec2::from_slice(words)),
            Flat::Vec3 => Self::Vec3(DVec3::from_slice(words)),
            Flat::Color => Self::Color(std::array::from_fn(|channel| words[channel])),
            Flat::Enum(id) => Self::Enum(id, words[0] as u32),
            Flat::Object => Self::Object(word::to_object(words[0])),
        }
    }

    /// Writes a value of a flat type at the start of `words`, and says how many it took: none for a boxed type.
    #[inline]
    pub fn write_words(&self, words: &mut [f64]) -> usize {
        fn put<const N: usize>(words: &mut [f64], new: [f64; N]) -> usize {
            words[..N].copy_from_slice(&new);
            N
        }
        match self {
            Self::Number(number) => put(words, [*number]),
            Self::Bool(truth) => put(words, [f64::from(*truth)]),
            Self::Vec2(vector) => put(words, vector.to_array()),
            Self::Vec3(vector) => put(words, vector.to_array()),
            Self::Color(color) => put(words, *color),
            Self::Enum(_, index) => put(words, [f64::from(*index)]),
            Self::Object(object) => put(words, [word::from_object(*object)]),
            _ => 0,
        }
    }

    /// Whether it is a text, a list or a record.
    pub fn holds_more(&self) -> bool {
        matches!(self, Self::Text(_) | Self::List(_) | Self::Record(..))
    }

    /// What writing it out in so many bytes counts as, in items. Digits take far longer than copied letters.
    pub fn cost_to_show(&self, bytes: usize) -> usize {
        match self.items().first() {
            None | Some(Self::Text(_)) if !matches!(self, Self::Record(..)) => bytes + 4 * self.items().len(),
            _ => 16 * bytes,
        }
    }

    // The checker has proved the types, so these give a blank value for any other rather than fail.

    pub fn as_number(&self) -> f64 {
        if let Self::Number(number) = self { *number } else { 0.0 }
    }

    pub fn as_bool(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn as_vec2(&self) -> DVec2 {
        if let Self::Vec2(vector) = self { *vector } else { DVec2::ZERO }
    }

    pub fn as_vec3(&self) -> DVec3 {
        if let Self::Vec3(vector) = self { *vector } else { DVec3::ZERO }
    }

    pub fn as_object(&self) -> ObjectId {
        if let Self::Object(object) = self { *object } else { ObjectId::NONE }
    }

    pub fn as_text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// The items of a list, or the fields of a record.
    #[inline]
    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) | Self::Record(_, items) => items,
            _ => &[],
        }
    }
}
