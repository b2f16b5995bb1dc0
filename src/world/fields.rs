//! Reading and writing fields by id, and what must happen when certain ones are written.

use glam::DVec3;

use super::World;
use crate::program::{
    BoxColumnId, Column, ColumnId, ColumnLayout, FieldId, Flat, ObjectId, PartId, Value, next_random,
};

/// A task's hold on one word of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub task: u64,
    /// Whether only another task ends it, rather than any write.
    pub is_firm: bool,
}

impl World {
    /// Gives nothing if the object is gone or lacks the field.
    pub fn get(&self, object: ObjectId, field: FieldId) -> Option<Value> {
        let row = self.field_row(object, field)?;
        Some(match self.program.layout.fields[field] {
            Column::Words(column, flat) => {
                let mut words = [0.0; Flat::WIDEST];
                for (offset, word) in words[..flat.width()].iter_mut().enumerate() {
                    *word = self.columns[column.plus(offset)].values[row];
                }
                Value::from_words(flat, &words)
            }
            Column::Boxed(column) => self.box_columns[column][row].clone(),
        })
    }

    /// Does nothing if the object is gone or lacks the field.
    pub fn set(&mut self, object: ObjectId, field: FieldId, value: Value) {
        let Some(row) = self.field_row(object, field) else { return };
        match self.program.layout.fields[field] {
            Column::Words(column, _) => {
                let mut words = [0.0; Flat::WIDEST];
                let width = value.write_words(&mut words);
                for (offset, &word) in words[..width].iter().enumerate() {
                    self.write(column.plus(offset), row, word);
                }
            }
            Column::Boxed(column) => self.write_box(column, row, value),
        }
    }

    #[inline]
    pub fn write_box(&mut self, column: BoxColumnId, row: usize, value: Value) {
        self.box_columns[column][row] = value;
        if self.changes.is_tracking && self.program.layout.box_columns[column].part == PartId::OBJECT {
            self.touch(row);
        }
    }

    pub fn field_row(&self, object: ObjectId, field: FieldId) -> Option<usize> {
        let layout = &self.program.layout;
        let part = match layout.fields[field] {
            Column::Words(column, _) => layout.columns[column].part,
            Column::Boxed(column) => layout.box_columns[column].part,
        };
        self.row(object, part)
    }

    #[inline(always)]
    pub fn write(&mut self, column: ColumnId, row: usize, word: f64) {
        let words = &mut self.columns[column];
        words.values[row] = word;
        if words.is_watched {
            self.notice(column, row);
        }
    }

    /// Follows up a write to a watched column.
    #[inline(never)]
    pub fn notice(&mut self, column: ColumnId, row: usize) {
        let ColumnLayout { part, field, .. } = self.program.layout.columns[column];
        match field {
            Some(FieldId::VELOCITY | FieldId::SPIN) => self.moving.insert(row),
            Some(FieldId::PAUSED) => {
                let is_paused = self.columns[column].values[row] != 0.0;
                self.pauses_changed |= is_paused != self.paused.contains(row);
                if is_paused { self.paused.insert(row) } else { self.paused.remove(row) }
            }
            Some(FieldId::BODY) => {
                self.physics.is_needed |= self.columns[column].values[row] != 0.0;
                self.touch(row);
            }
            _ if part == PartId::OBJECT => self.touch(row),
            _ => {}
        }
        if !self.claims.is_empty() {
            let key = (self.rows[part].objects[row].slot() as u32, column);
            if self.claims.get(&key).is_some_and(|claim| !claim.is_firm) {
                self.claims.remove(&key);
            }
        }
    }

    /// The same for many rows.
    #[inline(always)]
    pub fn notice_all(&mut self, column: ColumnId, rows: impl Iterator<Item = usize>) {
        let ColumnLayout { part, field, .. } = self.program.layout.columns[column];
        match field {
            _ if !self.claims.is_empty() => rows.for_each(|row| self.notice(column, row)),
            Some(FieldId::VELOCITY | FieldId::SPIN) => rows.for_each(|row| self.moving.insert(row)),
            Some(FieldId::PAUSED | FieldId::BODY) => rows.for_each(|row| self.notice(column, row)),
            _ if part == PartId::OBJECT && self.changes.is_tracking => rows.for_each(|row| self.touch(row)),
            _ => {}
        }
    }

    /// The next of an object's random numbers, from 0 up to 1.
    #[inline]
    pub fn random(&mut self, object: ObjectId) -> f64 {
        let word = &mut self.columns[self.program.layout.random].values[object.slot()];
        let mut stream = word.to_bits();
        let roll = next_random(&mut stream);
        *word = f64::from_bits(stream);
        roll
    }

    /// Gives a word to a task, which ends the task that had it.
    pub fn claim(&mut self, object: ObjectId, column: ColumnId, claim: Claim) {
        self.columns[column].is_watched = true;
        self.claims.insert((object.slot() as u32, column), claim);
    }

    pub fn holds_claim(&self, object: ObjectId, column: ColumnId, task: u64) -> bool {
        self.claims.get(&(object.slot() as u32, column)).is_some_and(|claim| claim.task == task)
    }

    pub fn release_claim(&mut self, object: ObjectId, column: ColumnId, task: u64) {
        if self.holds_claim(object, column, task) {
            self.claims.remove(&(object.slot() as u32, column));
        }
    }

    // These read a property that every object has, or one of the scene's. The object must exist.

    #[inline]
    pub fn number(&self, object: ObjectId, property: FieldId) -> f64 {
        self.columns[self.program.layout.column(property)].values[object.slot()]
    }

    pub fn flag(&self, object: ObjectId, property: FieldId) -> bool {
        self.number(object, property) != 0.0
    }

    #[inline]
    pub fn vec3(&self, object: ObjectId, property: FieldId) -> DVec3 {
        DVec3::from_array(self.words(object, property))
    }

    pub fn color(&self, object: ObjectId, property: FieldId) -> [f32; 4] {
        self.words(object, property).map(|channel| channel.clamp(0.0, 1.0) as f32)
    }

    pub fn boxed(&self, object: ObjectId, property: FieldId) -> &Value {
        match self.program.layout.fields[property] {
            Column::Boxed(column) => &self.box_columns[column][object.slot()],
            Column::Words(..) => unreachable!("the property is flat"),
        }
    }

    #[inline]
    fn words<const N: usize>(&self, object: ObjectId, property: FieldId) -> [f64; N] {
        let column = self.program.layout.column(property);
        std::array::from_fn(|offset| self.columns[column.plus(offset)].values[object.slot()])
    }
}
