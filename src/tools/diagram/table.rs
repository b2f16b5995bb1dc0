//! What each state does with each event, as Markdown tables that also read well as they are.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use textwrap::core::display_width;

use super::excerpt;
use super::outline::{heading_and_condition, target_name, title};
use crate::diagnostic::Message;
use crate::program::{BodyId, BodyKind, PartId, Program};
use crate::source::Span;

/// What a body does on an event.
struct Entry {
    body: BodyId,
    event: String,
    deed: String,
}

pub fn table(program: &Program) -> String {
    let mut entries: FxHashMap<PartId, BTreeMap<Span, Entry>> = FxHashMap::default();
    let mut add = |span, body: BodyId, heading: &str, deed: String, condition: Option<String>| {
        let (event, guard) = heading.split_once(" if ").filter(|_| heading.starts_with("on ")).unzip();
        let event = event.unwrap_or(heading);
        // The names given to an event's values don't make it another event.
        let event =
            if event.starts_with("on ") && !event.contains(':') { event.split('(').next() } else { Some(event) };
        let conditions: Vec<_> = guard.map(|guard| format!("if {guard}")).into_iter().chain(condition).collect();
        let deed = if conditions.is_empty() { deed } else { format!("{deed} ({})", conditions.join(", ")) };
        let entry = Entry { body, event: event.unwrap_or_default().into(), deed };
        entries.entry(program.bodies[body].part).or_default().insert(span, entry);
    };
    for step in &program.chart.moves {
        let (heading, condition) = heading_and_condition(program, step);
        add(step.span, step.body, &heading, format!("-> {}", excerpt(&target_name(program, step))), condition);
    }
    let moving: rustc_hash::FxHashSet<_> = program.chart.moves.iter().map(|step| step.handler).collect();
    for (_, handler) in program.functions.iter().filter(|(id, it)| it.is_handler && !moving.contains(id)) {
        let heading = excerpt(program.sources.text(handler.span));
        if !["enter", "exit", "every tick"].contains(&heading.as_str()) {
            add(handler.span, handler.body, &heading, Message::new("diagram_stays").text(), None);
        }
    }
    let tables = program.chart.parts.iter().map(|part| {
        let entries: Vec<_> = entries.remove(part).unwrap_or_default().into_values().collect();
        format!("## {}\n\n{}", escaped(&title(program, *part)), drawn(&rows(program, *part, &entries)))
    });
    tables.collect::<Vec<_>>().join("\n\n")
}

fn rows(program: &Program, part: PartId, entries: &[Entry]) -> Vec<Vec<String>> {
    let (mut head, mut columns, mut cells) =
        (vec![Message::new("diagram_state").text()], FxHashMap::default(), BTreeMap::new());
    for Entry { body, event, deed } in entries {
        let column = *columns.entry(event).or_insert_with(|| {
            head.push(event.clone());
            head.len() - 1
        });
        cells.entry((*body, column)).or_insert_with(Vec::new).push(deed.as_str());
    }
    let (mut rows, mut pending) = (vec![head], vec![program.parts[part].root]);
    while let Some(id) = pending.pop() {
        let body = &program.bodies[id];
        pending.extend(body.machines.iter().flat_map(|&machine| &program.machines[machine].states).rev());
        let name = match body.kind {
            BodyKind::Root => Message::new("diagram_any").text(),
            BodyKind::Machine => format!("machine {}", body.name),
            _ => program.state_path(id),
        };
        let deeds =
            (1..rows[0].len()).map(|column| cells.get(&(id, column)).map(|it| it.join("; ")).unwrap_or_default());
        let row: Vec<_> = std::iter::once(name).chain(deeds).collect();
        if body.is_state() || row[1..].iter().any(|cell| !cell.is_empty()) {
            rows.push(row);
        }
    }
    rows
}

fn drawn(rows: &[Vec<String>]) -> String {
    let mut rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(|cell| escaped(cell)).collect()).collect();
    let widest = |column: usize| rows.iter().map(|row| display_width(&row[column])).fold(3, usize::max);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&widths).map(|(cell, width)| cell.clone() + &" ".repeat(width - display_width(cell)));
        format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Leaves alone what Markdown can't take for markup, such as the signs in `a < b * 2`.
fn escaped(text: &str) -> String {
    let letters: Vec<_> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let escape = |around: &[char]| {
        let is_markup = match around[1] {
            '\\' | '|' | '`' | '[' | '&' | '~' => true,
            '<' => !matches!(around[2], ' ' | '='),
            '*' => around[0] != ' ' || around[2] != ' ',
            '_' => !(around[0].is_alphanumeric() && around[2].is_alphanumeric()),
            _ => false,
        };
        is_markup.then_some('\\').into_iter().chain([around[1]])
    };
    letters.windows(3).flat_map(escape).collect()
}
