//! How a column presents itself: its description, and its width.

use bistro_base::problems::CellRef;
use bistro_base::tr;
use bistro_pipeline::tables::{Kind, Table};
use bistro_pipeline::write_back::text_of;
use egui::Ui;

use super::choices::is_picked;
use crate::look;

/// A column's name, type and description.
pub(super) fn describe(ui: &mut Ui, table: &Table, at: usize) {
    let column = &table.schema.columns[at];
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(look::strong(&column.name));
        if !table.is_note(at) {
            ui.weak(format!("{}{}", column.kind, if column.optional { "?" } else { "" }));
        }
    });
    if !column.description.is_empty() {
        ui.label(&column.description);
    }
    if table.is_note(at) {
        ui.weak(tr!("tables-column-note"));
    } else if is_server_only(table, at) {
        ui.weak(tr!("tables-column-server-only"));
    }
}

/// A type in words.
pub(crate) fn kind_name(kind: &Kind) -> String {
    match kind {
        Kind::Int => tr!("form-type.int"),
        Kind::Float => tr!("form-type.float"),
        Kind::Bool => tr!("form-type.bool"),
        Kind::Text => tr!("form-type.string"),
        Kind::Date => tr!("form-type.date"),
        Kind::Enum(_) => tr!("form-type.enum"),
        Kind::Reference(table) => tr!("form-type.row-of", table = table),
        Kind::Sprite => tr!("form-type.sprite"),
        Kind::Asset => tr!("form-type.asset"),
        Kind::Room => tr!("form-type.room"),
        Kind::List(_) => tr!("form-type.list"),
        Kind::Any => tr!("form-type.any"),
        Kind::Declared(_) => kind.to_string(),
    }
}

pub(super) fn is_server_only(table: &Table, at: usize) -> bool {
    !table.is_note(at) && (table.schema.server_only || table.schema.columns[at].server_only)
}

/// What formulas call it, unless the sheet lacks it.
pub(super) fn letters(table: &Table, at: usize) -> Option<String> {
    let own = table.layouts.iter().find_map(|layout| layout.columns[at].first())?;
    Some(CellRef::column_letters(*own))
}

/// Wide enough for the column's name and its first values.
pub(super) fn natural_width(table: &Table, column: usize) -> f32 {
    let schema = &table.schema.columns[column];
    let width = |text: &str| {
        text.chars().take(48).map(|c| if c.is_ascii() { 7.2 } else { 13.0 }).sum::<f32>()
    };
    let sample =
        table.rows().take(12).chain(table.len().checked_sub(1).and_then(|last| table.row(last)));
    let widest = sample.map(|row| width(&text_of(row, column))).fold(0.0, f32::max);
    let values = match &schema.kind {
        Kind::List(_) if is_picked(&schema.kind) => 280.0,
        Kind::List(_) => (widest * 2.5).min(260.0),
        Kind::Reference(_) => 150.0,
        Kind::Sprite | Kind::Enum(_) => (widest + 30.0).max(70.0),
        Kind::Text => (widest + 10.0).max(80.0),
        // Room for a number that is a few digits longer than those seen.
        Kind::Int | Kind::Float => widest + 22.0,
        _ => widest,
    };
    let has_icon = is_server_only(table, column) || table.schema.key_position() == Some(column);
    let heading = width(&schema.name) * 1.1 + 22.0 + if has_icon { 14.0 } else { 0.0 };
    values.max(heading).max(if table.is_note_sheet() { 90.0 } else { 44.0 }) + 16.0
}
