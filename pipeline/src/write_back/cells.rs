//! What a person puts in cells: values and formulas, each of which replaces whatever was there.

use std::collections::HashSet;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::formulas::stored_form;
use bistro_workbook::formulas::tokens::copied;
use bistro_workbook::{Entry, Raw, WorkbookFormat};

use super::rows::{Field, cell_for, set_variant, sheet_in, sheet_of};
use super::{change_keys, formula_of, set_value, typed_value};
use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::{Kind, Record, Table, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Value(Value),
    /// As it is to read in its cell, without the `=`.
    Formula(String),
    /// A formula whose relative references move with it. In another file it is only its value.
    Copy {
        formula: String,
        file: String,
        from: CellRef,
        value: String,
    },
}

/// A row, one of its columns, and what to put there.
pub type CellEdit<'a> = (Record<'a>, usize, Content);

/// What came of [`put_all`], in numbers of cells.
#[derive(Default)]
pub struct Written {
    /// They referred to a key that changed, and have the new one.
    pub followed: usize,
    /// They refer to a key that was written over.
    pub dangling: usize,
    /// They were formulas, and are values or blank.
    pub formulas_replaced: usize,
}

impl Content {
    /// What a copy of the cell brings along.
    pub fn of(row: Record, column: usize) -> Self {
        match (formula_of(row, column).zip(row.origin(column)), row.value(column)) {
            (Some((formula, at)), _) => Self::Copy {
                formula: formula.to_owned(),
                file: at.layout.file.clone(),
                from: at.cell,
                value: row.raw(column).to_string(),
            },
            (None, Value::Invalid) => Self::Value(row.raw(column).to_string().as_str().into()),
            (None, value) => Self::Value(value.clone()),
        }
    }

    /// Text that starts with `=` is a formula, unless a `'` comes first.
    pub fn typed(table: &Table, column: usize, text: &str) -> Self {
        let unguarded = text.strip_prefix('\'').filter(|rest| Self::needs_guard(rest));
        match text.strip_prefix(['=', '＝']).filter(|formula| !formula.trim().is_empty()) {
            Some(formula) => Self::Formula(formula.to_owned()),
            None => Self::Value(typed_value(table, column, unguarded.unwrap_or(text))),
        }
    }

    /// Like [`typed`](Self::typed), but in a column of text all that is pasted is text.
    pub fn pasted(table: &Table, column: usize, text: &str) -> Self {
        match table.schema.columns[column].kind.item() {
            Kind::Text | Kind::Any => Self::Value(typed_value(table, column, text)),
            _ => Self::typed(table, column, text),
        }
    }

    /// Whether this text can only be typed with a `'` before it.
    pub fn needs_guard(text: &str) -> bool {
        text.trim_start_matches('\'').starts_with(['=', '＝'])
    }
}

/// Puts content in cells of one table.
///
/// References follow new keys only if those rows get nothing else new. Otherwise these are other
/// rows, or the same in another order, and a reference must go on meaning the same key.
pub fn put_all(
    sources: &mut Sources,
    snapshot: &Snapshot,
    cells: &[CellEdit],
) -> Result<Written, Problem> {
    let Some(table) = cells.first().map(|(row, ..)| row.table) else {
        return Ok(Written::default());
    };
    let mut written = Written::default();
    for (row, column, _) in cells.iter().filter(|(.., it)| matches!(it, Content::Value(_))) {
        written.formulas_replaced += usize::from(drop_formula(sources, *row, *column)?);
    }
    if let [(row, column, Content::Value(variant))] = cells
        && Some(*column) == table.schema.variant_position()
    {
        return set_variant(sources, *row, variant).map(|()| written);
    }
    let (key, mut keys, mut altered) = (table.schema.key_position(), Vec::new(), HashSet::new());
    let mut others = Vec::new();
    for cell @ (row, column, content) in cells {
        match content {
            Content::Value(value) if value == row.value(*column) => others.push(cell),
            Content::Value(value) if Some(*column) == key => keys.push((*row, value)),
            _ => {
                altered.insert(row.index);
                others.push(cell);
            }
        }
    }
    if !keys.is_empty() && keys.iter().all(|(row, _)| !altered.contains(&row.index)) {
        others.into_iter().try_for_each(|cell| put(sources, cell))?;
        return Ok(Written { followed: change_keys(sources, snapshot, &keys)?.len(), ..written });
    }
    cells.iter().try_for_each(|cell| put(sources, cell))?;
    let new_keys: HashSet<_> = keys.iter().map(|(_, key)| *key).collect();
    let gone = keys.iter().map(|(row, _)| row.key()).filter(|key| !new_keys.contains(key));
    Ok(Written { dangling: count_uses(snapshot, table, gone), ..written })
}

/// Empties a cell, even of a formula.
pub fn clear(sources: &mut Sources, row: Record, column: usize) -> Result<(), Problem> {
    drop_formula(sources, row, column)?;
    set_value(sources, row, column, &Value::Blank)
}

/// How many cells refer to these keys of a table.
pub fn count_uses<'a>(
    snapshot: &Snapshot,
    table: &Table,
    keys: impl Iterator<Item = &'a Value>,
) -> usize {
    let keys: HashSet<_> = keys.filter(|key| key.is_present()).collect();
    if keys.is_empty() { 0 } else { snapshot.uses_of(table.name(), |key| keys.contains(key)).len() }
}

fn put(sources: &mut Sources, (row, column, content): &CellEdit) -> Result<(), Problem> {
    let (row, column) = (*row, *column);
    let own = row.source().map(|(layout, _)| layout).or(row.origin(column).map(|it| it.layout));
    let own_file = own.or(row.table.layouts.last()).map(|layout| layout.file.as_str());
    let workbook = own_file.and_then(|file| sources.workbook(file));
    let is_csv = workbook.is_some_and(|it| matches!(it.format, WorkbookFormat::Text { .. }));
    let mut put_text = |text: &str| {
        drop_formula(sources, row, column)?;
        set_value(sources, row, column, &typed_value(row.table, column, text))
    };
    let (formula, from) = match content {
        Content::Value(value) => return set_value(sources, row, column, value),
        Content::Copy { file, value, .. } if own_file != Some(file) => return put_text(value),
        Content::Formula(text) if is_csv => {
            return match row.table.schema.columns[column].kind.item() {
                Kind::Text | Kind::Any => put_text(&format!("={text}")),
                _ => Err(Problem::error("bad-formula").form("csv").at(row.place(column))),
            };
        }
        Content::Formula(formula) => (formula, None),
        Content::Copy { formula, from, .. } => (formula, Some(*from)),
    };
    let (layout, cell) = cell_for(sources, row, Field::of(row.table, column))?;
    let Some(workbook) = sources.workbook(&layout.file) else { return Ok(()) };
    let formula = stored_form(&copied(formula, from.unwrap_or(cell), cell), workbook)
        .map_err(|problem| problem.at(layout.place().cell(cell)))?;
    let sheet = sheet_of(sources, &layout)?;
    if let Some(own) = sheet.row_at(cell.row) {
        // This stands until the edit is accepted, and says whether the cell shows a date.
        let value = match own.value(cell.column) {
            old @ Raw::Date(_) => old.clone(),
            _ if row.table.schema.columns[column].kind == Kind::Date => Raw::Date(0.0),
            old => old.clone(),
        };
        let entry = Entry { column: cell.column, value, formula: Some(Arc::new(formula)) };
        if own.entry(cell.column) != Some(&entry) {
            sheet.replace(own.handle, entry);
        }
    }
    Ok(())
}

/// Blanks the cell if it is a formula by now, and says whether it was.
fn drop_formula(sources: &mut Sources, row: Record, column: usize) -> Result<bool, Problem> {
    let Some(origin) = row.origin(column) else { return Ok(false) };
    let now = sheet_in(sources, origin.layout).and_then(|sheet| sheet.row(origin.handle));
    let is_formula = now.and_then(|row| row.entry(origin.cell.column)?.formula.as_ref()).is_some();
    if is_formula {
        let blank = Entry::new(origin.cell.column, Raw::Blank);
        sheet_of(sources, origin.layout)?.replace(origin.handle, blank);
    }
    Ok(is_formula)
}
