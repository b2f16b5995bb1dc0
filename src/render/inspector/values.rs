//! The panel with the selected object's behaviors, variables and properties. Those that can be edited have a field.

mod fields;
mod palette;
#[cfg(test)]
mod tests;

use ecow::EcoString;
use egui::{Id, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use fields::{Change, Fields, Scrub, tick_box, well};
use palette::{Palette, color32};

use super::look::{self, BLUE, EDGE, FAINT, INK, SMALL, SOFT, pen, words};
use super::picker::{Choice, Line, Picker, opener};
use super::{Desk, Subject};
use crate::diagnostic::Message;
use crate::program::{BodyId, FieldId, ObjectId, Value};
use crate::source::Span;
use crate::tools::edit::{Edit, Manuscript, Offered, can_write, spell_any_color};
use crate::tools::inspect::{Row, caption, values};
use crate::world::World;

#[derive(Default)]
pub struct Values {
    fields: Fields,
    /// With the object that it is for.
    opened: Option<(ObjectId, Opened)>,
}

/// What lies over the panel. A value's comes with the key of its field.
enum Opened {
    Behaviors(Picker<Offered>),
    Choices(EcoString, Picker<Value>),
    Colors(EcoString, Palette),
}

/// The selected object.
struct Owner<'a> {
    world: &'a World,
    manuscript: &'a Manuscript,
    object: ObjectId,
    active: Vec<BodyId>,
}

impl Values {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, Subject { run, manuscript, .. }: &mut Subject) {
        let (object, panel) = (desk.selected, ui.max_rect());
        desk.trial = None;
        self.opened.take_if(|(own, _)| *own != object || !run.world.exists(object));
        if !run.world.exists(object) {
            return look::remark(ui, words("inspector_gone"));
        }
        let values = values(run, object, desk.shows_all_properties);
        let owner = Owner { world: &run.world, manuscript, object, active: run.bodies_of(object) };
        let (world, program) = (&run.world, &run.world.program);
        look::header(ui, |ui| {
            look::label(ui, pen(INK).bold().size(15.0), world.name(object));
            look::label(ui, pen(SOFT), &caption(world, object));
            let span = program.classes[world.object(object).class].span;
            if span != Span::default() && ui.available_width() > 60.0 {
                look::at_right(ui, |ui| drop(look::label(ui, pen(FAINT).size(SMALL), &look::place(program, span))));
            }
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if !values.variables.is_empty() {
                look::label(ui, pen(FAINT).bold().size(SMALL), &words("inspector_variables"));
                values.variables.iter().for_each(|row| self.row(ui, desk, &owner, row));
                ui.add_space(6.0);
            }
            look::header(ui, |ui| {
                look::label(ui, pen(FAINT).bold().size(SMALL), &words("inspector_properties"));
                look::at_right(ui, |ui| {
                    ui.add_space(8.0);
                    look::switch(ui, &mut desk.shows_all_properties, "inspector_all_properties");
                    if object != ObjectId::SCENE {
                        self.offer_behaviors(ui, desk, &owner);
                    }
                });
            });
            values.properties.iter().chain(&values.measures).for_each(|row| self.row(ui, desk, &owner, row));
        });
        self.show_opened(ui, desk, &owner, panel);
    }

    fn offer_behaviors(&mut self, ui: &mut Ui, desk: &mut Desk, &Owner { world, manuscript, object, .. }: &Owner) {
        let leave = manuscript.may_change(world, object);
        let button = opener(ui, "fields_behavior", leave.is_ok());
        match leave {
            _ if !button.clicked() => {}
            Err(reason) => desk.refuse(reason),
            Ok(()) => {
                let title = Message::new("fields_behaviors").arg("name", world.name(object)).text();
                let choices = manuscript.behaviors(world, object).into_iter().map(Choice::from).collect();
                let picker = Picker::new(ui, button.rect.left_bottom(), title, Line::Search, choices);
                self.opened = Some((object, Opened::Behaviors(picker)));
            }
        }
    }

    fn show_opened(&mut self, ui: &Ui, desk: &mut Desk, owner: &Owner, panel: Rect) {
        let is_over = match self.opened.as_mut().map(|(_, opened)| opened) {
            None => false,
            Some(Opened::Behaviors(picker)) => picker.show(ui, panel).ends(|behavior| {
                desk.edits.push(Edit::AddBehavior { object: owner.object, behavior });
            }),
            Some(Opened::Choices(key, picker)) => {
                picker.show(ui, panel).ends(|it| owner.take(desk, key, Change::Done(it)))
            }
            Some(Opened::Colors(key, palette)) => palette.show(ui, panel).is_none_or(|(change, closes)| {
                owner.take(desk, key, change);
                closes
            }),
        };
        self.opened.take_if(|_| is_over);
    }

    fn row(&mut self, ui: &mut Ui, desk: &mut Desk, owner: &Owner, row: &Row) {
        let (rect, response) = look::row(ui, false);
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (Owner { world, manuscript, object, active }, [name, cell]) = (owner, look::cells(rect, [0.38, 0.62]));
        let named = pen(if row.is_usual { FAINT } else { SOFT }).write(ui.painter(), name, &row.name);
        pen(look::GREEN).size(SMALL).write(ui.painter(), name.with_min_x(named.right() + 5.0), &row.state);
        let field = row.field.map(|id| (id, &world.program.fields[id])).filter(|(_, field)| can_write(&field.ty));
        let mut notes =
            Vec::from_iter(row.field.filter(|_| response.hovered()).and_then(|it| manuscript.description(world, it)));
        let is_cut = match field.map(|(id, field)| (id, manuscript.may_set_during(world, *object, &field.key, active)))
        {
            Some((id, Ok(()))) => {
                self.field(
                    ui,
                    desk,
                    owner,
                    id,
                    &row.value,
                    cell.with_max_x(rect.right() - 2.0).shrink2(vec2(0.0, 1.0)),
                );
                false
            }
            refused => {
                if let Some((_, Err(reason))) = refused {
                    notes.push(reason.text());
                    if response.clicked() {
                        desk.refuse(reason);
                    }
                }
                draw(ui, desk, world, row, cell, &response)
            }
        };
        if is_cut || named.right() > name.right() - 16.0 {
            notes.insert(0, format!("{}: {}", row.name, world.brief(&row.value)));
        }
        if !notes.is_empty() {
            response.on_hover_text(notes.join("\n"));
        }
    }

    fn field(&mut self, ui: &mut Ui, desk: &mut Desk, owner: &Owner, field: FieldId, value: &Value, cell: Rect) {
        let (program, object) = (&*owner.world.program, owner.object);
        let (key, below) = (&program.fields[field].key, cell.left_bottom() + vec2(0.0, 3.0));
        let id = Id::unique((object, key));
        let change = match *value {
            Value::Bool(is_on) if tick_box(ui, id, cell, is_on) => Change::Done(Value::Bool(!is_on)),
            Value::Bool(_) => Change::None,
            Value::Text(ref text) => {
                self.fields.text(ui, id, cell, text).map_or(Change::None, |text| Change::Done(Value::Text(text.into())))
            }
            Value::Color(channels) => {
                if well(ui, id, cell, Sense::CLICK).clicked() {
                    self.opened = Some((object, Opened::Colors(key.clone(), Palette::new(ui, below, channels))));
                }
                let rest = swatch(ui, cell.shrink2(vec2(3.0, 0.0)), channels);
                pen(INK).write(ui.painter(), rest, &spell_any_color(channels));
                Change::None
            }
            Value::Enum(choices, index) => {
                let names = &program.enums[choices].values;
                if well(ui, id, cell, Sense::CLICK).clicked() {
                    let choice = |(index, name): (u32, &EcoString)| Choice {
                        value: Value::Enum(choices, index),
                        title: name.into(),
                        about: String::new(),
                    };
                    let (title, all) = (program.fields[field].name.to_string(), (0..).zip(names).map(choice).collect());
                    self.opened = Some((
                        object,
                        Opened::Choices(
                            key.clone(),
                            Picker::new(ui, below, title, Line::None, all).marking(index as usize),
                        ),
                    ));
                }
                pen(INK).write(ui.painter(), cell.shrink2(vec2(5.0, 0.0)), &names[index as usize]);
                look::triangle(ui.painter(), cell.right_center() - vec2(10.0, 0.0), Vec2::DOWN, 3.6, FAINT);
                Change::None
            }
            _ => self.numbers(ui, owner, field, value, id, cell),
        };
        owner.take(desk, key, change);
    }

    /// The other numbers of a vector stay as the text has them, whatever play has made of them.
    fn numbers(
        &mut self,
        ui: &mut Ui,
        owner: &Owner,
        field: FieldId,
        value: &Value,
        id: Id,
        cell: Rect,
    ) -> Change<Value> {
        let (mut words, flat) = ([0.0; 4], owner.world.program.fields[field].ty.flat());
        let count = value.write_words(&mut words);
        let change = self.fields.numbers(ui, id, cell, &words[..count], Scrub::of(field, &words[..count]));
        change.map(|(index, number)| {
            let starting = owner.manuscript.starting_value(owner.world, owner.object, field, &owner.active);
            starting.iter().for_each(|starting| _ = starting.write_words(&mut words));
            words[index] = number;
            flat.map_or(Value::Nothing, |flat| Value::from_words(flat, &words))
        })
    }
}

impl Owner<'_> {
    fn take(&self, desk: &mut Desk, key: &EcoString, change: Change<Value>) {
        if let Change::Trial(value) | Change::Done(value) = &change {
            let field = self.world.program.fields.iter().find(|(_, field)| field.key == *key);
            desk.trial = field.map(|(field, _)| (field, value.clone()));
        }
        match change {
            Change::None | Change::Trial(_) => {}
            Change::Done(value) => {
                desk.edits.push(Edit::Set { object: self.object, values: vec![(key.clone(), value)] })
            }
            Change::Nonsense(reason) => desk.refuse(reason),
        }
    }
}

/// Gives what is left of the cell.
fn swatch(ui: &Ui, cell: Rect, channels: [f64; 4]) -> Rect {
    let swatch = Rect::from_center_size(cell.left_center() + vec2(6.5, 0.0), vec2(13.0, 13.0));
    ui.painter().rect(swatch, 3.0, color32(channels), Stroke::new(1.0, EDGE), StrokeKind::Outside);
    cell.with_min_x(swatch.right() + 6.0)
}

/// A value that can only be read. Says whether it was cut short.
fn draw(ui: &Ui, desk: &mut Desk, world: &World, row: &Row, mut cell: Rect, response: &Response) -> bool {
    let (mut text, mut color) = (world.brief(&row.value).to_string(), if row.is_usual { FAINT } else { INK });
    match row.value {
        Value::Color(channels) => cell = swatch(ui, cell, channels),
        Value::List(ref items) if items.len() > 4 => {
            text = format!("{}  {text}", Message::new("inspector_items").arg("count", items.len()).text());
        }
        Value::Object(other) if world.exists(other) => {
            color = BLUE;
            if response.clicked() {
                desk.select(other);
            }
        }
        _ => {}
    }
    pen(color).write(ui.painter(), cell, &text).right() > cell.right() - 16.0
}
