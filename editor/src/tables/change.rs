//! What the panel can ask to have done to a table, and the edit that each request becomes.

use std::collections::{HashMap, HashSet};

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::project::Sources;
use bistro_pipeline::tables::{Record, Table, Value};
use bistro_pipeline::write_back::{self, NewRow, Position};

use super::cell_id::{CellId, RowId};
use super::selection::Selection;

#[derive(Clone, Debug)]
pub(super) enum Change {
    Set(CellId, Value),
    /// Text for cells from `column` on. Lines with no row to go into become new rows.
    Paste {
        rows: Vec<RowId>,
        column: usize,
        lines: Vec<Vec<String>>,
    },
    Clear {
        rows: Vec<RowId>,
        columns: Vec<usize>,
    },
    Add,
    Duplicate(Vec<RowId>),
    Delete(Vec<RowId>),
}

/// What to tell the user, and where to leave the cursor.
#[derive(Default)]
pub(super) struct ChangeResult {
    pub notices: Vec<String>,
    pub warnings: Vec<String>,
    pub selection: Option<Selection>,
}

impl Change {
    /// Whether it depends on other cells, and so must wait until earlier edits have been checked.
    pub fn needs_check(&self, table: &Table) -> bool {
        !matches!(self, Self::Set(cell_id, _) if Some(cell_id.column) != table.schema.key_position())
    }

    /// As the history shows it.
    pub fn name(&self, table: &Table) -> String {
        let name = table.name();
        match self {
            Self::Set(cell_id, _) => {
                let column =
                    table.schema.columns.get(cell_id.column).map_or("", |column| &column.name);
                tr!("tables-step-set", table = name, column = column)
            }
            Self::Paste { .. } => tr!("tables-step-paste", table = name),
            Self::Clear { .. } => tr!("tables-step-clear", table = name),
            Self::Add => tr!("tables-step-add", table = name),
            Self::Duplicate(rows) => tr!("tables-step-duplicate", table = name, count = rows.len()),
            Self::Delete(rows) => tr!("tables-step-delete", table = name, count = rows.len()),
        }
    }

    pub fn apply(
        &self,
        draft: &mut Sources,
        snapshot: &Snapshot,
        table: &Table,
    ) -> Result<ChangeResult, Problem> {
        match self {
            Self::Set(cell_id, value) => set(draft, snapshot, table, *cell_id, value),
            Self::Paste { rows, column, lines } => {
                paste(draft, snapshot, table, &records(table, rows), *column, lines)
            }
            Self::Clear { rows, columns } => {
                for row in records(table, rows) {
                    let mut own =
                        columns.iter().filter(|column| **column < table.schema.columns.len());
                    own.try_for_each(|&column| {
                        write_back::set_value(draft, row, column, &Value::Blank)
                    })?;
                }
                Ok(ChangeResult::default())
            }
            Self::Add => {
                let handle = write_back::add_row(draft, table, write_back::starting_values(table))?;
                let row = RowId::added(table, None, handle);
                Ok(ChangeResult {
                    selection: Some(Selection::at(first_to_fill(table, row))),
                    ..ChangeResult::default()
                })
            }
            Self::Duplicate(rows) => {
                let handles = write_back::duplicate_rows(draft, &records(table, rows))?;
                let cell_id = |handle: &_| {
                    first_to_fill(table, RowId::added(table, rows.last().copied(), *handle))
                };
                let selection = handles
                    .last()
                    .zip(handles.first())
                    .map(|(last, first)| Selection::between(cell_id(last), cell_id(first)));
                Ok(ChangeResult { selection, ..ChangeResult::default() })
            }
            Self::Delete(rows) => delete(draft, snapshot, table, &records(table, rows)),
        }
    }
}

fn set(
    draft: &mut Sources,
    snapshot: &Snapshot,
    table: &Table,
    cell_id: CellId,
    value: &Value,
) -> Result<ChangeResult, Problem> {
    let row = cell_id.row.find(table).filter(|_| cell_id.column < table.schema.columns.len());
    let Some(row) = row else { return Ok(ChangeResult::default()) };
    if Some(cell_id.column) == table.schema.variant_position() {
        return write_back::set_variant(draft, row, value).map(|()| ChangeResult::default());
    }
    if Some(cell_id.column) != table.schema.key_position() {
        return write_back::set_value(draft, row, cell_id.column, value)
            .map(|()| ChangeResult::default());
    }
    renumber(draft, snapshot, &[(row, value)])
}

fn renumber(
    draft: &mut Sources,
    snapshot: &Snapshot,
    keys: &[(Record, &Value)],
) -> Result<ChangeResult, Problem> {
    let count = write_back::change_keys(draft, snapshot, keys)?;
    let notice = (count > 0).then(|| tr!("tables-references-followed", count = count));
    Ok(ChangeResult { notices: Vec::from_iter(notice), ..ChangeResult::default() })
}

fn paste(
    draft: &mut Sources,
    snapshot: &Snapshot,
    table: &Table,
    rows: &[Record],
    from: usize,
    lines: &[Vec<String>],
) -> Result<ChangeResult, Problem> {
    let values = |line: &Vec<String>| -> Vec<_> {
        let cells = (from..table.schema.columns.len()).zip(line);
        cells.map(|(column, text)| (column, write_back::typed_value(table, column, text))).collect()
    };
    if let ([row], [line]) = (rows, lines)
        && line.len() == 1
        && let [(column, value)] = &values(line)[..]
    {
        return set(draft, snapshot, table, CellId::of(*row, *column), value);
    }
    let mut cells = Vec::new();
    for (&row, line) in rows.iter().zip(lines) {
        cells.extend(values(line).into_iter().map(|(column, value)| (row, column, value)));
    }
    let mut change_result = paste_over(draft, snapshot, table, &cells)?;
    let key = table.schema.key_position();
    let mut free_keys = write_back::FreeKeys::of(table);
    let new_row = |line| {
        let mut values = values(line);
        let lacking = key.filter(|key| !values.iter().any(|(column, _)| column == key));
        values.extend(lacking.map(|key| (key, free_keys.take(table.name()))));
        NewRow { copy_of: None, values }
    };
    let added: Vec<_> = lines.iter().skip(rows.len()).map(new_row).collect();
    if !added.is_empty() {
        write_back::add_rows(draft, table, Position::Last, &added)?;
        change_result.notices.push(tr!("tables-pasted-rows", count = added.len()));
    }
    let widest =
        lines.iter().filter_map(|line| line.iter().rposition(|text| !text.is_empty())).max();
    if let Some(count @ 1..) =
        widest.and_then(|last| (from + last + 1).checked_sub(table.schema.columns.len()))
    {
        change_result.warnings.push(tr!("tables-pasted-too-wide", count = count));
    }
    Ok(change_result)
}

/// References follow pasted ids only if those rows get nothing else new. Otherwise these are other
/// rows, or the same in another order, and a reference must go on meaning the same id.
fn paste_over(
    draft: &mut Sources,
    snapshot: &Snapshot,
    table: &Table,
    cells: &[(Record, usize, Value)],
) -> Result<ChangeResult, Problem> {
    let changed = cells.iter().filter(|(row, column, value)| row.value(*column) != value);
    let (keys, others): (Vec<_>, Vec<_>) =
        changed.partition(|(_, column, _)| Some(*column) == table.schema.key_position());
    let keys: Vec<_> = keys.into_iter().map(|(row, _, key)| (*row, key)).collect();
    let altered: HashSet<_> = others.iter().map(|(row, ..)| row.index).collect();
    let write = |(row, column, value): &(Record, usize, Value)| {
        write_back::set_value(draft, *row, *column, value)
    };
    if !keys.is_empty() && keys.iter().all(|(row, _)| !altered.contains(&row.index)) {
        others.into_iter().try_for_each(write)?;
        return renumber(draft, snapshot, &keys);
    }
    cells.iter().try_for_each(write)?;
    let pasted: HashSet<_> = keys.iter().map(|(_, key)| *key).collect();
    let gone = keys.iter().map(|(row, _)| row.key()).filter(|key| !pasted.contains(key));
    let count = count_uses(snapshot, table, gone);
    let warning = count.map(|count| tr!("tables-pasted-ids", count = count));
    Ok(ChangeResult { warnings: Vec::from_iter(warning), ..ChangeResult::default() })
}

/// How many cells refer to these keys, if any does.
fn count_uses<'a>(
    snapshot: &Snapshot,
    table: &Table,
    keys: impl Iterator<Item = &'a Value>,
) -> Option<usize> {
    let keys: HashSet<_> = keys.filter(|key| key.is_present()).collect();
    let count = || snapshot.uses_of(table.name(), |key| keys.contains(key)).len();
    (!keys.is_empty()).then(count).filter(|count| *count > 0)
}

fn delete(
    draft: &mut Sources,
    snapshot: &Snapshot,
    table: &Table,
    rows: &[Record],
) -> Result<ChangeResult, Problem> {
    write_back::delete_rows(draft, rows.iter().copied())?;
    let count = count_uses(snapshot, table, rows.iter().map(|row| row.key()));
    let warning = count.map(|count| tr!("tables-left-dangling", count = count));
    Ok(ChangeResult { warnings: Vec::from_iter(warning), ..ChangeResult::default() })
}

/// The rows that are still there, in the order given.
fn records<'a>(table: &'a Table, rows: &[RowId]) -> Vec<Record<'a>> {
    let by_id: HashMap<_, _> =
        table.all_rows().into_iter().map(|row| (RowId::of(row), row)).collect();
    rows.iter().filter_map(|row| by_id.get(row).copied()).collect()
}

fn first_to_fill(table: &Table, row: RowId) -> CellId {
    let column =
        usize::from(table.schema.key_position() == Some(0) && table.schema.columns.len() > 1);
    CellId { row, column }
}
