//! The values that active states have given one property, in order of entry.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::program::{BodyId, ObjectId, Value};

/// So many are searched one by one.
const FEW: usize = 8;

/// What tells one layer from another: its object, body and index.
pub(super) type Setter = (ObjectId, BodyId, usize);

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub object: ObjectId,
    pub body: BodyId,
    /// Among the body's state values.
    pub index: usize,
    pub value: Value,
}

/// A whole crowd may set one property, so taking a layer out leaves a gap and moves no other.
#[derive(Clone, Debug, Default)]
pub(super) struct Layers {
    /// The last is never a gap.
    all: SmallVec<[Option<Layer>; 1]>,
    /// Empty while there are few.
    places: FxHashMap<Setter, usize>,
}

impl Layers {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.all.iter().flatten()
    }

    pub fn last(&self) -> Option<&Layer> {
        self.all.last()?.as_ref()
    }

    pub fn get(&self, setter: Setter) -> Option<&Layer> {
        self.all[self.place(setter)?].as_ref()
    }

    pub fn push(&mut self, layer: Layer) {
        if !self.places.is_empty() {
            self.places.insert(layer.setter(), self.all.len());
        }
        self.all.push(Some(layer));
        self.tidy();
    }

    /// Says whether it was the last.
    pub fn remove(&mut self, setter: Setter) -> bool {
        let Some(place) = self.place(setter) else { return false };
        self.all[place] = None;
        self.places.remove(&setter);
        while self.all.last().is_some_and(Option::is_none) {
            self.all.pop();
        }
        let was_last = place >= self.all.len();
        self.tidy();
        was_last
    }

    fn place(&self, setter: Setter) -> Option<usize> {
        if self.places.is_empty() {
            return self.all.iter().rposition(|layer| layer.as_ref().is_some_and(|layer| layer.setter() == setter));
        }
        self.places.get(&setter).copied()
    }

    /// Closes the gaps and lists the places anew, once less than half of a long row is listed.
    fn tidy(&mut self) {
        if self.all.len() > FEW.max(2 * self.places.len()) {
            self.all.retain(|layer| layer.is_some());
            self.places = self.iter().map(Layer::setter).zip(0..).collect();
        }
    }
}

impl Layer {
    fn setter(&self) -> Setter {
        (self.object, self.body, self.index)
    }
}
