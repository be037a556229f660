//! How a column presents itself: its description, and its width.

use bistro_pipeline::tables::{Column, Kind, Table};
use egui::Ui;

use super::cell::text_of;
use super::picker::is_picked;
use crate::look;

/// A column's name, type and description.
pub(super) fn describe(ui: &mut Ui, column: &Column) {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(look::strong(&column.name));
        ui.weak(format!("{}{}", column.kind, if column.optional { "?" } else { "" }));
    });
    if !column.description.is_empty() {
        ui.label(&column.description);
    }
}

/// Wide enough for the column's name and its first values.
pub(super) fn natural_width(table: &Table, column: usize) -> f32 {
    let schema = &table.schema.columns[column];
    let width = |text: &str| {
        text.chars().take(40).map(|c| if c.is_ascii() { 7.2 } else { 13.0 }).sum::<f32>()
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
    values.max(width(&schema.name) + 8.0).max(44.0) + 16.0
}
