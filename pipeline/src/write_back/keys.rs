//! Free keys for new rows.

use std::collections::HashSet;

use bistro_base::problems::Problem;
use bistro_workbook::RowHandle;

use super::records::with_their_rows;
use super::{NewRow, Position, add_rows};
use crate::project::Sources;
use crate::tables::{Kind, Record, Table, Value};

/// Gives out keys that no row has.
pub struct FreeKeys {
    taken: HashSet<String>,
    /// The highest key so far, if keys are numbers.
    highest: Option<i64>,
}

impl FreeKeys {
    pub fn of(table: &Table) -> Self {
        let rows = table.all_rows();
        let kind = table.schema.key_column().map(|key| &key.kind);
        let highest = rows.iter().filter_map(|row| row.key().as_i64()).max().unwrap_or(0);
        match kind {
            Some(Kind::Int) => Self { taken: HashSet::new(), highest: Some(highest) },
            _ => Self {
                taken: rows.iter().map(|row| row.key().to_string()).collect(),
                highest: None,
            },
        }
    }

    /// The next number, or else `like` with a number after it.
    pub fn take(&mut self, like: &str) -> Value {
        if let Some(highest) = &mut self.highest {
            *highest = highest.saturating_add(1);
            return Value::Int(*highest);
        }
        let stem = like.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
        let mut numbered = std::iter::once(like.to_owned())
            .chain((2..).map(|number: u64| format!("{stem}_{number}")));
        numbered.find(|key| self.taken.insert(key.clone())).unwrap_or_default().as_str().into()
    }
}

/// Copies rows to below the last of them, each with a free key.
pub fn duplicate_rows(sources: &mut Sources, rows: &[Record]) -> Result<Vec<RowHandle>, Problem> {
    let rows = with_their_rows(rows);
    let Some(&last) = rows.last() else { return Ok(Vec::new()) };
    let mut keys = FreeKeys::of(last.table);
    let copy = |row: &Record<'_>| {
        // The later rows of a record have none.
        let key = last
            .table
            .schema
            .key_position()
            .filter(|_| !last.table.has_records() || row.key().is_present());
        key.map(|key| (key, keys.take(&row.key().to_string()))).into_iter().collect()
    };
    let copies: Vec<_> = rows
        .iter()
        .map(copy)
        .zip(&rows)
        .map(|(values, row)| NewRow { copy_of: Some(*row), values })
        .collect();
    add_rows(sources, last.table, Position::After(last), &copies)
}
