//! Saves, restarting and logs.

use ecow::EcoString;

use super::{Builtin, Call, Outcome, action, done, function};
use crate::diagnostic::Message;
use crate::program::Value;
use crate::world::{Cell, DataEffect, Effect, Jump, Row, SaveSlot, log_name};

/// What a row costs besides its letters. It keeps a runaway loop from filling the disk.
const A_ROW: usize = 16_000;

pub(super) fn all() -> Vec<Builtin> {
    vec![
        action("save(slot: text)", "Saves the whole scene under a name, at the end of this tick.", |call| {
            let slot = SaveSlot::new(&call.text(0))?;
            call.world.data.ask_to_save(slot)?;
            done(Value::Nothing)
        }),
        action("load(slot: text)", "Goes on from a save, at the end of this tick.", |call| {
            let slot = SaveSlot::new(&call.text(0))?;
            if !call.world.data.has_save(&slot) {
                return Err(Message::new("bad-argument_no_save").arg("name", call.text(0)));
            }
            call.world.data.jump = Some(Jump::Load(slot));
            done(Value::Nothing)
        }),
        function("has_save(slot: text): bool", "Whether there is a save of that name.", |call| {
            // The name may be that of a field which the player has yet to fill in.
            let name = call.text(0);
            done(Value::Bool(!name.trim().is_empty() && call.world.data.has_save(&SaveSlot::new(&name)?)))
        }),
        action(
            "restart()",
            "Starts the scene again at the end of this tick, keeping only its stored variables.",
            |call| {
                call.world.data.jump = Some(Jump::Restart);
                done(Value::Nothing)
            },
        ),
        action("log(file: text, …)", "Adds a row to a CSV file. The arguments' names are its columns.", log),
    ]
}

pub(super) fn logged() -> Builtin {
    let docs = "The rows that this test's scene has logged to a file, after one that names the columns.";
    Builtin { tests_only: true, ..function("logged(file: text): [[text]]", docs, read_log) }
}

fn log(call: &mut Call) -> Result<Outcome, Message> {
    let file = log_name(&call.text(0))?;
    let cell = |value: &Value| Cell { text: call.world.shown(value), is_number: matches!(value, Value::Number(_)) };
    let row: Row = call.arguments[1..].chunks(2).map(|pair| (pair[0].as_text().into(), cell(&pair[1]))).collect();
    if row.is_empty() {
        return Err(Message::new("bad-argument_no_columns"));
    }
    call.items += A_ROW + row.iter().map(|(_, cell)| cell.text.len()).sum::<usize>();
    call.world.data.logged.iter_mut().for_each(|rows| rows.push((file.clone(), row.clone())));
    call.world.effects.push(Effect::Data(DataEffect::Log(file, row)));
    done(Value::Nothing)
}

fn read_log(call: &mut Call) -> Result<Outcome, Message> {
    let file = log_name(&call.text(0))?;
    let all = call.world.data.logged.as_deref().unwrap_or_default();
    let rows: Vec<&Row> = all.iter().filter(|(name, _)| *name == file).map(|(_, row)| row).collect();
    let mut columns: Vec<EcoString> = Vec::new();
    for (column, _) in rows.iter().copied().flatten() {
        if !columns.contains(column) {
            columns.push(column.clone());
        }
    }
    let cell = |row: &Row, column| row.iter().find(|(name, _)| name == column).map(|(_, cell)| cell.text.clone());
    let cells = rows.iter().map(|row| columns.iter().map(|column| cell(row, column).unwrap_or_default()).collect());
    let table = (!rows.is_empty()).then(|| columns.clone()).into_iter().chain(cells);
    let table = table.map(|row| Value::list(row.into_iter().map(Value::Text).collect())).collect();
    call.items += all.len() + rows.len() * columns.len();
    done(Value::list(table))
}
