//! The rows above a table's data: writing them for a new table, and adding a column to them.

use std::sync::Arc;

use super::rows::Field;
use crate::problems::CellRef;
use crate::tables::{
    Column, Entry, HeaderRow, Kind, Layout, Pairs, Raw, Row, RowHandle, Schema, Shape, Sheet, Value,
};

/// The layout of a new sheet with names, types and any descriptions, and no data.
pub(super) fn fresh_layout(schema: &Schema) -> Layout {
    let text = |text: &str| Raw::Text(text.into());
    let (mut header, mut rows) = (vec![HeaderRow::Names], Vec::new());
    let pairs = (schema.shape == Shape::KeyValue).then(|| Pairs {
        key_column: 0,
        value_column: 1,
        rows: vec![None; schema.columns.len()],
    });
    if pairs.is_some() {
        rows.push(vec![Entry::new(0, text("key")), Entry::new(1, text("value"))]);
    } else {
        header.push(HeaderRow::Types);
        header.extend(
            schema
                .columns
                .iter()
                .any(|column| !column.description.is_empty())
                .then_some(HeaderRow::Descriptions),
        );
        rows.extend(header.iter().map(|role| {
            let cells =
                (0..).zip(&schema.columns).map(|(at, column)| (at, heading(schema, column, *role)));
            cells
                .filter(|(_, heading)| !heading.is_empty())
                .map(|(at, heading)| Entry::new(at, text(&heading)))
                .collect()
        }));
    }
    let rows = (0..).zip(rows).map(|(index, entries)| Row {
        handle: RowHandle(index.into()),
        index,
        entries: entries.into(),
    });
    let sheet = Sheet { name: sheet_name(&schema.name), rows: rows.collect(), ..Sheet::default() };
    let columns = (0..)
        .take(schema.columns.len())
        .map(|at| if pairs.is_some() { Vec::new() } else { vec![at] });
    Layout {
        file: format!("tables/{}.xlsx", schema.name),
        sheet: Arc::new(sheet),
        first_data_row: header.len() as u32,
        header: (0..).zip(header).collect(),
        columns: columns.collect(),
        pairs,
    }
}

/// For a header that need not repeat what the game or `bistro.toml` already says of its columns.
pub(super) fn without_constraints(schema: &Schema) -> Schema {
    let bare = |column: &Column| Column {
        min: None,
        max: None,
        default: None,
        unique: false,
        ..column.clone()
    };
    Schema { columns: schema.columns.iter().map(bare).collect(), ..schema.clone() }
}

/// What a header row says of a column.
fn heading(schema: &Schema, column: &Column, role: HeaderRow) -> String {
    let is_key = schema.key.as_ref() == Some(&column.name);
    match role {
        HeaderRow::Names if is_key && column.name != "id" => format!("${}", column.name),
        HeaderRow::Names => column.name.clone(),
        HeaderRow::Types => {
            let parts = [
                Some(column.spelt_kind(if column.optional && !is_key { "?" } else { "" })),
                column.min.map(|min| format!("#min={min}")),
                column.max.map(|max| format!("#max={max}")),
                column.unique.then(|| "#unique".to_owned()),
                column
                    .default
                    .as_ref()
                    .map(|default| format!("#default={}", column.text_of(default))),
            ];
            parts.into_iter().flatten().collect()
        }
        HeaderRow::Descriptions => column.description.clone(),
        HeaderRow::Flags | HeaderRow::Skip => String::new(),
    }
}

/// The sheet's columns that are to hold `value`, with any that it lacks added at the right.
///
/// There are several only for a list that is spread over columns named `tag[]`.
pub(super) fn columns_for(
    sheet: &mut Sheet,
    layout: &Layout,
    field: Field,
    value: &Value,
) -> Vec<u32> {
    let mut own = field.columns_in(layout).to_vec();
    if own.len() == 1 && !matches!(field.column.kind, Kind::List(_)) {
        return own;
    }
    let names = layout.row_of(HeaderRow::Names).and_then(|index| sheet.row_at(index));
    let name = own.first().zip(names).map(|(at, names)| names.value(*at).clone());
    let name = name.unwrap_or_else(|| Raw::Text(field.column.name.as_str().into()));
    // An earlier call may have added some since the layout was worked out.
    let namesakes =
        names.iter().flat_map(|names| names.entries.iter()).filter(|entry| entry.value == name);
    let added: Vec<_> =
        namesakes.map(|entry| entry.column).filter(|at| !own.contains(at)).collect();
    own.extend(added);
    let is_spread = name.to_string().trim().ends_with("[]");
    while own.len() < if is_spread { value.items().len() } else { value.is_present().into() } {
        own.push(add_column(sheet, layout, field, own.first().copied()));
    }
    own
}

/// Heads a free column like `twin`, or else as the field's own.
fn add_column(sheet: &mut Sheet, layout: &Layout, field: Field, twin: Option<u32>) -> u32 {
    let free =
        sheet.rows.iter().filter_map(|row| Some(row.entries.last()?.column + 1)).max().unwrap_or(0);
    let schema = &field.table.schema;
    // Whoever gets the key gets the new column.
    let key = schema.key_position().and_then(|key| layout.columns[key].first());
    let key = key.or(layout.columns.iter().flatten().next()).copied();
    let column = match field.index {
        Some(index) => without_constraints(schema).columns.swap_remove(index),
        None => field.column.clone(),
    };
    for &(index, role) in &layout.header {
        let heading = match twin.or(key.filter(|_| role == HeaderRow::Flags)) {
            Some(model) => sheet.row_at(index).map(|row| row.value(model).clone()),
            None => Some(heading(schema, &column, role))
                .filter(|text| !text.is_empty())
                .map(|text| Raw::Text(text.into())),
        };
        sheet.set_at(CellRef::new(index, free), heading.unwrap_or_default());
    }
    free
}

/// Excel allows 31 characters, and not all of them.
fn sheet_name(table: &str) -> String {
    table.chars().map(|c| if "[]:*?/\\'".contains(c) { '_' } else { c }).take(31).collect()
}
