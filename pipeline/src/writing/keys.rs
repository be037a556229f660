//! Keys: choosing free ones for new rows, and changing one along with all that refers to it.

use std::collections::HashSet;

use super::{NewRow, Position, add_rows, formula_of, set_value};
use crate::problems::Problem;
use crate::project::{Snapshot, Sources};
use crate::tables::{Column, Kind, Record, RowHandle, Table, Value};

/// Gives out keys that no row has.
pub struct FreeKeys {
    taken: HashSet<String>,
    /// The highest key so far, if keys are numbers.
    highest: Option<i64>,
}

impl FreeKeys {
    pub fn of(table: &Table) -> Self {
        let rows = table.all_rows();
        let kind = table.schema.key_position().map(|key| &table.schema.columns[key].kind);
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
    let Some(&last) = rows.last() else { return Ok(Vec::new()) };
    let mut keys = FreeKeys::of(last.table);
    let copy = |row: &Record<'_>| {
        let key = last.table.schema.key_position();
        key.map(|key| (key, keys.take(&row.key().to_string()))).into_iter().collect()
    };
    let copies: Vec<_> = rows
        .iter()
        .map(copy)
        .zip(rows)
        .map(|(values, row)| NewRow { copy_of: Some(*row), values })
        .collect();
    add_rows(sources, last.table, Position::After(last), &copies)
}

/// The values that a new row starts with, so that the game goes on while it is filled in: a free
/// key, and a stand-in for each column that needs a value. Formulas are left to fill their own.
pub fn starting_values(table: &Table) -> Vec<(usize, Value)> {
    let last = table.all_rows().pop();
    let is_formula = |column| last.is_some_and(|row| formula_of(row, column).is_some());
    let key = FreeKeys::of(table).take(table.name());
    let start = |(at, column): (usize, &Column)| {
        let least = 0f64.max(column.min.unwrap_or(0.0)).min(column.max.unwrap_or(f64::MAX));
        let value = match &column.kind {
            _ if is_formula(at) => return None,
            _ if Some(at) == table.schema.key_position() => key.clone(),
            // A row with nothing in it would not be a row.
            _ if at == 0 && table.schema.key.is_none() => {
                last.map_or(Value::Int(1), |row| row.value(0).clone())
            }
            _ if column.optional || !column.variants.is_empty() => return None,
            Kind::Int => Value::Int(least.ceil() as i64),
            Kind::Float => Value::Float(least),
            Kind::Bool => Value::Bool(false),
            Kind::Enum(choices) => choices.first()?.name.as_str().into(),
            Kind::Text => format!("{}{key}", column.name).as_str().into(),
            _ => last.filter(|_| !column.unique)?.value(at).clone(),
        };
        Some((at, value))
    };
    table.schema.columns.iter().enumerate().filter_map(start).collect()
}

/// Changes a row's key, and all that refers to it. Returns how many cells did.
///
/// If another row has the old key too, they go on referring to that row.
pub fn change_key(
    sources: &mut Sources,
    snapshot: &Snapshot,
    row: Record,
    key: &Value,
) -> Result<usize, Problem> {
    let Some(column) = row.table.schema.key_position() else { return Ok(0) };
    let others: Vec<_> =
        row.table.all_rows().into_iter().filter(|other| other.index != row.index).collect();
    if !row.key().is_present()
        || row.key() == key
        || others.iter().any(|other| other.key() == row.key())
    {
        return set_value(sources, row, column, key).and(Ok(0));
    }
    let uses = snapshot.uses_of(row.table.name(), row.key());
    // Once two rows' references were mixed, nothing could tell them apart again.
    if let Some(owner) = others.iter().find(|other| other.key() == key) {
        let problem = Problem::error("key-taken").arg("key", key.to_string());
        return Err(problem.at(row.place(column)).also_at(owner.place(column)));
    }
    if !uses.is_empty() && std::mem::discriminant(key) != std::mem::discriminant(row.key()) {
        let problem = Problem::error("key-taken").form("invalid").arg("key", key.to_string());
        return Err(problem.arg("count", uses.len()).at(row.place(column)));
    }
    set_value(sources, row, column, key)?;
    for cell in &uses {
        // A formula that gives the key is recalculated, or its error is reported by the next check.
        if formula_of(cell.row, cell.column).is_none() {
            set_value(
                sources,
                cell.row,
                cell.column,
                &replaced(cell.row.value(cell.column), row.key(), key),
            )?;
        }
    }
    snapshot.follow_key(sources, row.table.name(), row.key(), key);
    Ok(uses.len())
}

fn replaced(value: &Value, old: &Value, new: &Value) -> Value {
    match value {
        Value::List(items) => {
            Value::List(items.iter().map(|item| replaced(item, old, new)).collect())
        }
        _ if value == old => new.clone(),
        _ => value.clone(),
    }
}
