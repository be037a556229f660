//! Edits a table by its rows and columns, whichever files, sheets and cells hold them.
//!
//! Each function changes a draft of the sources. The table may be from before other changes to
//! that draft, since rows are found by their handles.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::{Entry, Raw, RowHandle, Sheet, Workbook, WorkbookFormat, check_writable};

use super::cell_text::spell;
use super::columns::follow_addresses;
use super::header::{Columns, fresh_layout, without_constraints};
use super::records::{check_cell, check_column, check_deletion, check_rows};
use super::{lock_of, unreadable_file};
use crate::project::Sources;
use crate::tables::{Choice, Column, Kind, Layout, Names, Record, Table, Value};

/// A column of a table, or one that it is about to get.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub table: &'a Table,
    pub column: &'a Column,
    /// In the table's schema.
    pub index: Option<usize>,
}

impl<'a> Field<'a> {
    pub fn of(table: &'a Table, index: usize) -> Self {
        Self { table, column: &table.schema.columns[index], index: Some(index) }
    }

    /// `names` are the table's.
    pub fn named(table: &'a Table, names: &Names, column: &'a Column) -> Self {
        let index = names.position(&column.name);
        index.map_or(Self { table, column, index }, |index| Self::of(table, index))
    }

    /// The sheet's columns that held it when the layout was worked out.
    pub fn columns_in(self, layout: &Layout) -> &[u32] {
        self.index.map_or(&[], |index| &layout.columns[index])
    }
}

/// Sets one value; `Value::Blank` clears it. Adds the column, the key or the file if it is missing.
pub fn set_value(
    sources: &mut Sources,
    row: Record,
    column: usize,
    value: &Value,
) -> Result<(), Problem> {
    let is_current = |layout: &Layout| {
        sheet_in(sources, layout).is_some_and(|sheet| Arc::ptr_eq(sheet, &layout.sheet))
    };
    // The cell may spell the same value in a way of its own.
    if row.value(column) == value && row.origin(column).is_some_and(|at| is_current(at.layout)) {
        return Ok(());
    }
    set_field(sources, Some(row), Field::of(row.table, column), value)
}

/// Sets the column that says which variant a row is, and clears what only other variants have.
pub(super) fn set_variant(
    sources: &mut Sources,
    row: Record,
    variant: &Value,
) -> Result<(), Problem> {
    let schema = &row.table.schema;
    let Some(column) = schema.variant_position() else { return Ok(()) };
    set_value(sources, row, column, variant)?;
    let has = |column: &Column| column.variants.iter().any(|own| Some(&**own) == variant.as_str());
    let is_it = |choice: &Choice| Some(&*choice.name) == variant.as_str();
    let is_known = matches!(&schema.columns[column].kind, Kind::Enum(all) if all.iter().any(is_it));
    for (at, column) in schema.columns.iter().enumerate().filter(|_| is_known) {
        if !column.variants.is_empty() && !has(column) && lock_of(sources, row, at).is_none() {
            set_value(sources, row, at, &Value::Blank)?;
        }
    }
    Ok(())
}

/// Like [`set_field`] for many, in a time that grows only with the width of the row.
pub(super) fn set_fields(
    sources: &mut Sources,
    row: Record,
    values: &[(Field, Value)],
) -> Result<(), Problem> {
    let Some((layout, source)) = row.source().filter(|_| !values.is_empty()) else {
        return values
            .iter()
            .try_for_each(|(key, value)| set_field(sources, Some(row), *key, value));
    };
    values.iter().try_for_each(|(field, value)| check_cell(row, *field, value))?;
    let sheet = sheet_of(sources, layout)?;
    let index = index_of(sheet, layout, source.handle)?;
    write(sheet, layout, index, values)
}

/// With no row, sets a key of a table of keys and values that is still to be made.
pub(super) fn set_field(
    sources: &mut Sources,
    row: Option<Record>,
    field: Field,
    value: &Value,
) -> Result<(), Problem> {
    if let Some(row) = row.filter(|row| row.source().is_some()) {
        return set_fields(sources, row, &[(field, value.clone())]);
    }
    let origin = row.zip(field.index).and_then(|(row, column)| row.origin(column));
    let layout = match origin {
        Some(origin) => Cow::Borrowed(origin.layout),
        None if !value.is_present() && field.table.layouts.is_empty() => return Ok(()),
        None => last_layout(sources, field.table)?,
    };
    check_column(field, &layout, value)?;
    let Some(pairs) = &layout.pairs else {
        // A record that runs sideways has a cell for each field.
        let Some(origin) = origin else { return Ok(()) };
        let sheet = sheet_of(sources, &layout)?;
        let cell = CellRef { row: index_of(sheet, &layout, origin.handle)?, ..origin.cell };
        let entry = entry_for(sheet, &layout, cell, |old| spell(field, value, old))?;
        sheet.set_at(cell, entry.value);
        return Ok(());
    };
    let sheet = sheet_of(sources, &layout)?;
    let key = Raw::Text(field.column.name.as_str().into());
    let added = || sheet.rows.iter().find(|row| *row.value(pairs.key_column) == key);
    let index = match origin.map(|origin| origin.handle).or_else(|| Some(added()?.handle)) {
        Some(handle) => index_of(sheet, &layout, handle)?,
        None if !value.is_present() => return Ok(()),
        None => {
            let mut keyed = sheet.rows.iter().filter(|row| row.entry(pairs.key_column).is_some());
            let first = keyed.clone().find(|row| row.index >= layout.first_data_row);
            let keyed = keyed.next_back();
            sheet.table_ends.extend(first.into_iter().chain(keyed).map(|row| row.handle));
            let index = keyed.map_or(0, |row| row.index + 1).max(layout.first_data_row);
            sheet.insert_row(index, vec![Entry::new(pairs.key_column, key)]);
            index
        }
    };
    let cell = CellRef::new(index, pairs.value_column);
    let entry = entry_for(sheet, &layout, cell, |old| spell(field, value, old))?;
    sheet.set_at(cell, entry.value);
    Ok(())
}

/// The one cell of a row's field, which is added to the sheet if it is missing.
pub(super) fn cell_for<'a>(
    sources: &mut Sources,
    row: Record<'a>,
    field: Field<'a>,
) -> Result<(Cow<'a, Layout>, CellRef), Problem> {
    let any = Value::Int(0);
    if let Some((layout, source)) = row.source() {
        check_cell(row, field, &any)?;
        if layout.records.is_some() {
            check_column(field, layout, &any)?;
        }
        let sheet = sheet_of(sources, layout)?;
        let (index, mut columns) =
            (index_of(sheet, layout, source.handle)?, Columns::new(sheet, layout));
        let [column] = columns.of(field, &any)[..] else {
            return Err(Problem::error("bad-formula").form("spread").at(row.own_place()));
        };
        for (index, headings) in columns.headings {
            sheet.set_all(index, headings);
        }
        return Ok((Cow::Borrowed(layout), CellRef::new(index, column)));
    }
    if let Some(origin) = field.index.and_then(|column| row.origin(column)) {
        let index = index_of(sheet_of(sources, origin.layout)?, origin.layout, origin.handle)?;
        return Ok((Cow::Borrowed(origin.layout), CellRef { row: index, ..origin.cell }));
    }
    set_field(sources, Some(row), field, &any)?;
    let (layout, key) =
        (last_layout(sources, field.table)?, Raw::Text(field.column.name.as_str().into()));
    let cell = sheet_in(sources, &layout).zip(layout.pairs.as_ref()).and_then(|(sheet, pairs)| {
        let row = sheet.rows.iter().find(|row| *row.value(pairs.key_column) == key)?;
        Some(CellRef::new(row.index, pairs.value_column))
    });
    let cell = cell.ok_or_else(|| gone(&layout))?;
    // Formulas are calculated as changes to a file, so one that this edit has made needs its bytes.
    if field.table.layouts.is_empty() && sources.original_workbook(&layout.file).is_none() {
        let bytes = sources.bytes(&layout.file).ok_or_else(|| gone(&layout))??;
        sources.put_bytes(&layout.file, bytes);
    }
    Ok((layout, cell))
}

pub fn delete_rows<'a>(
    sources: &mut Sources,
    rows: impl IntoIterator<Item = Record<'a>>,
) -> Result<(), Problem> {
    let mut by_sheet: Vec<(&Layout, BTreeSet<RowHandle>)> = Vec::new();
    let rows: Vec<_> = rows.into_iter().collect();
    let Some(table) = rows.first().map(|row| row.table) else { return Ok(()) };
    rows.iter().try_for_each(|row| check_rows(row.table))?;
    for (layout, row) in rows.into_iter().filter_map(Record::source) {
        match by_sheet.iter_mut().find(|(own, _)| std::ptr::eq(*own, layout)) {
            Some((_, handles)) => _ = handles.insert(row.handle),
            None => by_sheet.push((layout, BTreeSet::from([row.handle]))),
        }
    }
    for (layout, handles) in by_sheet {
        let listed = layout.sheet.rows.iter().filter(|row| handles.contains(&row.handle));
        check_deletion(table, layout, &listed.map(|row| row.index).collect())?;
        let sheet = sheet_of(sources, layout)?;
        let doomed = sheet.rows.iter().filter(|row| handles.contains(&row.handle));
        let gone: Vec<u32> = doomed.map(|row| row.index).collect();
        sheet.remove_rows(&handles);
        // The cells of a `#` sheet have no other name than their address.
        if layout.header.is_empty() {
            follow_addresses(sources, layout, |cell| {
                let above = gone.binary_search(&cell.row).err()?;
                Some(CellRef { row: cell.row - above as u32, ..cell })
            })?;
        }
    }
    Ok(())
}

/// Writes into the sheet's row with this index.
pub(super) fn write(
    sheet: &mut Sheet,
    layout: &Layout,
    row: u32,
    values: &[(Field, Value)],
) -> Result<(), Problem> {
    let (mut columns, mut entries) = (Columns::new(sheet, layout), BTreeMap::new());
    for (field, value) in values {
        check_column(*field, layout, value)?;
        if layout.records.is_some() && field.columns_in(layout).is_empty() {
            continue;
        }
        let own = columns.of(*field, value);
        for (item, &column) in own.iter().enumerate() {
            let raw = |old: &Raw| match own.len() {
                1 => spell(*field, value, old),
                _ => value.items().get(item).map(Value::to_raw).unwrap_or_default(),
            };
            entries.insert(column, entry_for(sheet, layout, CellRef::new(row, column), raw)?);
        }
    }
    for (index, headings) in columns.headings {
        sheet.set_all(index, headings);
    }
    sheet.set_all(row, entries.into_values().collect());
    Ok(())
}

/// What to put in a cell, given what it holds, unless that is a formula.
fn entry_for(
    sheet: &Sheet,
    layout: &Layout,
    cell: CellRef,
    raw: impl FnOnce(&Raw) -> Raw,
) -> Result<Entry, Problem> {
    let old = sheet.entry_at(cell);
    let raw = raw(old.map_or(&Raw::Blank, |old| &old.value));
    if let Some(formula) = old.filter(|old| old.value != raw).and_then(|old| old.formula.as_ref()) {
        return Err(bistro_workbook::formula_cell(formula).at(layout.place().cell(cell)));
    }
    Ok(Entry::new(cell.column, raw))
}

/// Where a row is in the sheet now.
fn index_of(sheet: &Sheet, layout: &Layout, handle: RowHandle) -> Result<u32, Problem> {
    sheet.row(handle).map(|row| row.index).ok_or_else(|| gone(layout))
}

/// The table's last sheet. If it has none, a new workbook is added for it.
pub(super) fn last_layout<'a>(
    sources: &mut Sources,
    table: &'a Table,
) -> Result<Cow<'a, Layout>, Problem> {
    if let Some(layout) = table.layouts.last() {
        return Ok(Cow::Borrowed(layout));
    }
    if let Some(problem) = unreadable_file(sources, table) {
        return Err(problem.clone());
    }
    let layout = fresh_layout(&without_constraints(&table.schema));
    if !sources.contains(&layout.file) {
        let workbook =
            Workbook { format: WorkbookFormat::Xlsx, sheets: vec![layout.sheet.clone()] };
        sources.add_workbook(&layout.file, workbook);
    }
    Ok(Cow::Owned(layout))
}

pub(super) fn sheet_in<'a>(sources: &'a Sources, layout: &Layout) -> Option<&'a Arc<Sheet>> {
    sources.workbook(&layout.file)?.sheet(&layout.sheet.name)
}

pub(super) fn sheet_of<'a>(
    sources: &'a mut Sources,
    layout: &Layout,
) -> Result<&'a mut Sheet, Problem> {
    let unreadable = || Problem::error("not-saved-over").at(Place::file(&layout.file));
    let workbook = sources.workbook_mut(&layout.file).ok_or_else(unreadable)?;
    check_writable(&layout.file, workbook)?;
    workbook.sheet_mut(&layout.sheet.name).ok_or_else(|| gone(layout))
}

pub(super) fn gone(layout: &Layout) -> Problem {
    Problem::error("row-gone").at(layout.place())
}
