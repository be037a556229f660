//! Has the pipeline make a change, in the table as it is by then. This runs off the main thread.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::{Place, Problem};
use bistro_base::tr;
use bistro_pipeline::check::Snapshot;
use bistro_pipeline::project::Sources;
use bistro_pipeline::tables::{Record, Table};
use bistro_pipeline::write_back::{self, CellEdit, ColumnEdit, Content, NewRow, Position};

use super::cell_id::{CellId, RowId};
use super::change::{Change, ChangeResult};
use super::clipboard::Paste;
use super::listing::{Listing, shown_table};
use super::selection::{Block, Selection};
use super::sideways;

/// Finds what the user saw in a table that may have been edited since.
struct Target<'a> {
    snapshot: &'a Snapshot,
    seen: &'a Listing,
    table: &'a Table,
    rows: OnceCell<HashMap<RowId, Record<'a>>>,
}

impl Change {
    pub fn apply(
        &self,
        draft: &mut Sources,
        snapshot: &Arc<Snapshot>,
        seen: Option<&Listing>,
    ) -> Result<ChangeResult, Problem> {
        if let Self::NewTable { name, has_parameters } = self {
            write_back::add_table(draft, snapshot, name, *has_parameters)?;
            let place = Some(Place::file(format!("tables/{name}.xlsx")));
            return Ok(ChangeResult { place, ..ChangeResult::default() });
        }
        let gone = || Problem::error("row-gone");
        let seen = seen.ok_or_else(gone)?;
        let table = match self.needs_check(Some(seen)) && !Arc::ptr_eq(snapshot, &seen.snapshot) {
            true => Arc::new(shown_table(snapshot, seen.table.name()).ok_or_else(gone)?),
            false => Arc::clone(&seen.table),
        };
        Target { snapshot, seen, table: &table, rows: OnceCell::new() }.apply(self, draft)
    }
}

impl<'a> Target<'a> {
    fn apply(&self, change: &Change, draft: &mut Sources) -> Result<ChangeResult, Problem> {
        let (snapshot, table, mut result) = (self.snapshot, self.table, ChangeResult::default());
        match change {
            Change::Set(cell_id, content) => {
                let cell = self.row(cell_id.row).zip(self.column(cell_id.column));
                let (row, column) =
                    cell.ok_or_else(|| Problem::error("row-gone").at(table.own_place()))?;
                return self.put(draft, &[(row, column, content.clone())]);
            }
            Change::Paste(paste) => return self.paste(draft, paste),
            Change::Clear(block) => {
                self.cells(block)
                    .try_for_each(|(row, column)| write_back::clear(draft, row, column))?;
            }
            Change::FillDown(block) => {
                return self
                    .put(draft, &write_back::fill_down(&self.rows(block), &self.columns(block)));
            }
            Change::Series(block, series) => {
                return self.put(draft, &series.fill(&self.rows(block), &self.columns(block))?);
            }
            Change::Scale(block, scale) => {
                let cells = scale.apply(&self.rows(block), &self.columns(block))?;
                result = self.put(draft, &cells)?;
                result.warnings.extend(cells.is_empty().then(|| tr!("tables-no-numbers")));
            }
            Change::Replace { block, search, replacement } => {
                let replaced =
                    |(row, column)| Some((row, column, search.replace(row, column, replacement)?));
                let cells: Vec<_> = self.cells(block).filter_map(replaced).collect();
                result = self.put(draft, &cells)?;
                result
                    .notices
                    .extend((cells.len() > 1).then(|| tr!("tables-replaced", count = cells.len())));
            }
            Change::Add => {
                let row =
                    RowId::added(table, None, write_back::add_valid_row(draft, snapshot, table)?);
                result.selection = Some(Selection::at(first_to_fill(table, row)));
            }
            Change::Duplicate(block) => {
                let rows = self.rows(block);
                let handles = write_back::duplicate_rows(draft, &rows)?;
                let neighbour = rows.last().map(|row| RowId::of(*row));
                let cell_id =
                    |handle: &_| first_to_fill(table, RowId::added(table, neighbour, *handle));
                let ends = handles.last().zip(handles.first());
                result.selection =
                    ends.map(|(last, first)| Selection::between(cell_id(last), cell_id(first)));
            }
            Change::Delete(block) => {
                let rows = self.rows(block);
                write_back::delete_rows(draft, rows.iter().copied())?;
                let count =
                    write_back::count_uses(snapshot, table, rows.iter().map(|row| row.key()));
                result
                    .warnings
                    .extend((count > 0).then(|| tr!("tables-left-dangling", count = count)));
            }
            Change::AddRecord => {
                let records = snapshot.tables.get(table.name());
                return sideways::add(draft, records.ok_or_else(|| Problem::error("row-gone"))?);
            }
            Change::DuplicateRecords(block) => {
                return sideways::duplicate(draft, &sideways::selected(snapshot, self.seen, block));
            }
            Change::DeleteRecords(block) => {
                let records = sideways::selected(snapshot, self.seen, block);
                return sideways::delete(draft, snapshot, &records);
            }
            Change::Column(edit) => {
                edit.apply(draft, snapshot, table)?;
                result.column = match edit {
                    ColumnEdit::Add { name, .. }
                    | ColumnEdit::Move { name, .. }
                    | ColumnEdit::Rename { new: name, .. } => Some(name.clone()),
                    ColumnEdit::Delete(_) => None,
                };
            }
            Change::DeleteTable => write_back::delete_table(draft, snapshot, table)?,
            Change::NewTable { .. } => {}
        }
        Ok(result)
    }

    fn put(&self, draft: &mut Sources, cells: &[CellEdit]) -> Result<ChangeResult, Problem> {
        let written = write_back::put_all(draft, self.snapshot, cells)?;
        let some = |count: usize| Some(count).filter(|count| *count > 0);
        let notices = [
            some(written.followed).map(|count| tr!("tables-references-followed", count = count)),
            some(written.formulas_replaced)
                .map(|count| tr!("tables-formulas-replaced", count = count)),
        ];
        let warning = some(written.dangling).map(|count| tr!("tables-pasted-ids", count = count));
        Ok(ChangeResult {
            notices: notices.into_iter().flatten().collect(),
            warnings: Vec::from_iter(warning),
            ..ChangeResult::default()
        })
    }

    /// Lines with no row to go into become new rows.
    fn paste(&self, draft: &mut Sources, paste: &Paste) -> Result<ChangeResult, Problem> {
        let (table, lines) = (self.table, paste.top..paste.top + paste.height);
        let texts = |line: usize| {
            let texts = (paste.left..self.seen.width())
                .map_while(move |at| Some((at, paste.text_at(line, at)?)));
            texts.filter_map(|(at, text)| Some((at, self.column(at)?, text)))
        };
        let mut cells = Vec::new();
        for (line, row) in lines.clone().filter_map(|line| Some((line, self.line(line)?))) {
            cells.extend(texts(line).map(|(at, column, text)| {
                let formula = self.copied_formula(paste, line, at);
                (row, column, formula.unwrap_or_else(|| Content::pasted(table, column, text)))
            }));
        }
        let mut result = self.put(draft, &cells)?;
        let (key, mut free_keys) = (table.schema.key_position(), write_back::FreeKeys::of(table));
        let new_row = |line| {
            let value = |(_, column, text)| (column, write_back::typed_value(table, column, text));
            let mut values: Vec<_> = texts(line).map(value).collect();
            let lacking = key.filter(|key| !values.iter().any(|(column, _)| column == key));
            values.extend(lacking.map(|key| (key, free_keys.take(table.name()))));
            NewRow { copy_of: None, values }
        };
        let added: Vec<_> = lines.filter(|line| *line >= self.seen.len()).map(new_row).collect();
        if !added.is_empty() {
            write_back::add_rows(draft, table, Position::Last, &added)?;
            result.notices.push(tr!("tables-pasted-rows", count = added.len()));
        }
        if let Some(count @ 1..) =
            (paste.left + paste.filled_width()).checked_sub(self.seen.width())
        {
            result.warnings.push(tr!("tables-pasted-too-wide", count = count));
        }
        Ok(result)
    }

    /// As in a spreadsheet, a formula that was cut goes on reading the same cells.
    fn copied_formula(&self, paste: &Paste, line: usize, column: usize) -> Option<Content> {
        let (source, row, column) = paste.source_at(line, column)?;
        let is_here = row.table.name() == self.table.name() && !source.was_cut;
        let now = || {
            Some((
                self.row(RowId::of(row))?,
                self.table.schema.position(&row.table.schema.columns[column].name)?,
            ))
        };
        let (row, column) = is_here.then(now).flatten().unwrap_or((row, column));
        let file = row.source().map(|(layout, _)| layout.place());
        match Content::of(row, column) {
            Content::Copy { formula, .. }
                if source.was_cut
                    && self.table.layouts.iter().all(|it| Some(it.place()) == file) =>
            {
                Some(Content::Formula(formula))
            }
            copy @ Content::Copy { .. } => Some(copy),
            _ => None,
        }
    }

    fn row(&self, row: RowId) -> Option<Record<'a>> {
        if let Some(line) =
            self.seen.line_of(row).filter(|_| std::ptr::eq(self.table, &*self.seen.table))
        {
            return self.seen.row(line);
        }
        let by_id = || self.table.all_rows().into_iter().map(|row| (RowId::of(row), row)).collect();
        self.rows.get_or_init(by_id).get(&row).copied()
    }

    fn line(&self, line: usize) -> Option<Record<'a>> {
        self.row(RowId::of(self.seen.row(line)?))
    }

    fn column(&self, seen: usize) -> Option<usize> {
        self.table.schema.position(&self.seen.table.schema.columns.get(seen)?.name)
    }

    /// Those that are still there, in the order that they were seen in.
    fn rows(&self, block: &Block) -> Vec<Record<'a>> {
        block.lines.clone().filter_map(|line| self.line(line)).collect()
    }

    fn columns(&self, block: &Block) -> Vec<usize> {
        block.columns.clone().filter_map(|column| self.column(column)).collect()
    }

    fn cells(&self, block: &Block) -> impl Iterator<Item = (Record<'a>, usize)> + use<'a> {
        let columns = self.columns(block);
        let rows = self.rows(block).into_iter();
        rows.flat_map(move |row| columns.clone().into_iter().map(move |column| (row, column)))
    }
}

fn first_to_fill(table: &Table, row: RowId) -> CellId {
    let column = usize::from(table.schema.key.is_some() && table.schema.columns.len() > 1);
    CellId { row, column }
}
