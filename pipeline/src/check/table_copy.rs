//! Knows a copy of a table of which the client gets only a part, even one that is out of date.

use std::collections::HashSet;

use bistro_workbook::Row;

use crate::config::HeaderRow;
use crate::tables::{Kind, Layout, Table};

/// A table is known by this many of its first rows.
const COMPARED_ROWS: usize = 1000;

pub(super) fn values_in(rows: &[Row]) -> HashSet<String> {
    let entries = rows.iter().flat_map(|row| row.entries.iter());
    entries.map(|entry| entry.value.to_string().trim().to_owned()).collect()
}

pub(super) fn withholds(table: &Table) -> bool {
    table.schema.columns.iter().any(|column| column.server_only) || withholds_values(table)
}

/// Whether a sheet with these values has what the client is not to get of this sheet of the table.
pub(super) fn gives_away(values: &HashSet<String>, table: &Table, layout: &Layout) -> bool {
    let rows = &layout.sheet.rows;
    let names = layout.row_of(HeaderRow::Names).and_then(|index| layout.sheet.row_at(index));
    let Some(names) = names.or(rows.first()) else { return false };
    let headings = values_in(std::slice::from_ref(names));
    if 2 * headings.intersection(values).count() <= headings.len() {
        return false;
    }
    let own = values_in(&rows[..rows.len().min(COMPARED_ROWS)]);
    if 2 * own.intersection(values).count() <= own.len().min(values.len()) {
        return false;
    }
    let columns = table.schema.columns.iter().zip(&layout.columns);
    columns.filter(|(column, _)| column.server_only).any(|(column, places)| {
        let has_heading = |at: &u32| values.contains(names.value(*at).to_string().trim());
        values.contains(&column.name) || !layout.is_sideways() && places.iter().any(has_heading)
    }) || withholds_values(table)
}

/// Other than those of whole columns.
fn withholds_values(table: &Table) -> bool {
    let has_server_fields = |column: usize| {
        let mut values = table.rows().map(|row| row.value(column));
        matches!(table.schema.columns[column].kind.item(), Kind::Declared(_))
            && values.any(|value| value.to_json() != value.to_whole_json())
    };
    table.schema.server_only
        || table.row(table.len()).is_some()
        || !table.off_values.is_empty()
        || (0..table.schema.columns.len()).any(has_server_fields)
}
