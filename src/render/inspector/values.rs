//! The panel with the selected object's variables and properties.

use egui::{Color32, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};

use super::look::{self, BLUE, EDGE, FAINT, INK, SMALL, SOFT, pen, words};
use super::{Desk, Subject};
use crate::diagnostic::Message;
use crate::program::Value;
use crate::source::Span;
use crate::tools::inspect::{Row, caption, values};
use crate::world::World;

#[derive(Default)]
pub struct Values;

impl Values {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, Subject { run, .. }: &mut Subject) {
        let object = desk.selected;
        if !run.world.exists(object) {
            return look::remark(ui, words("inspector_gone"));
        }
        let values = values(run, object, desk.shows_all_properties);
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
                values.variables.iter().for_each(|row| draw(ui, desk, world, row));
                ui.add_space(6.0);
            }
            ui.horizontal(|ui| {
                look::label(ui, pen(FAINT).bold().size(SMALL), &words("inspector_properties"));
                look::at_right(ui, |ui| {
                    ui.add_space(8.0);
                    look::switch(ui, &mut desk.shows_all_properties, "inspector_all_properties");
                });
            });
            values.properties.iter().chain(&values.measures).for_each(|row| draw(ui, desk, world, row));
        });
    }
}

fn draw(ui: &mut Ui, desk: &mut Desk, world: &World, row: &Row) {
    let (rect, response) = look::row(ui, false);
    if !ui.is_rect_visible(rect) {
        return;
    }
    let ([name, mut cell], painter) = (look::cells(rect, [0.42, 0.58]), ui.painter());
    let named = pen(if row.is_usual { FAINT } else { SOFT }).write(painter, name, &row.name);
    pen(look::GREEN).size(SMALL).write(painter, name.with_min_x(named.right() + 5.0), &row.state);
    let (mut text, mut color) = (world.brief(&row.value).to_string(), if row.is_usual { FAINT } else { INK });
    match row.value {
        Value::Color(channels) => {
            let [red, green, blue, alpha] = channels.map(|channel| (channel * 255.0).round() as u8);
            let swatch = Rect::from_center_size(cell.left_center() + vec2(6.5, 0.0), vec2(13.0, 13.0));
            let fill = Color32::from_rgba_unmultiplied(red, green, blue, alpha);
            painter.rect(swatch, 3.0, fill, Stroke::new(1.0, EDGE), StrokeKind::Outside);
            cell.set_left(swatch.right() + 6.0);
        }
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
    if pen(color).write(painter, cell, &text).right() > cell.right() - 16.0 || named.right() > name.right() - 16.0 {
        response.on_hover_text(format!("{}: {text}", row.name));
    }
}
