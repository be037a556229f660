//! Gathers cells into a [`Sheet`], and holds every format to the same limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use bistro_base::problems::CellRef;
use compact_str::CompactString;

use super::error::ReadError;
use super::number_format::Shown;
use crate::{Entry, Raw, Row, RowHandle, Sheet};

const MAX_ROWS: u32 = 1 << 20;
pub(super) const MAX_COLUMNS: u32 = 1 << 14;
pub(super) const MAX_CELLS: usize = 20_000_000;
pub(super) const MAX_UNPACKED: usize = 1 << 30;
pub(super) const MAX_TEXT_BYTES: usize = 16 << 20;
/// What it takes to keep track of a sheet or a part of the file.
pub(super) const BOOKKEEPING: usize = 1 << 12;

/// What one workbook has taken so far: its sheets share the limits, since all are held at once.
/// A small file can repeat a long text a million times, so the size of its parts is no bound.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_UNPACKED { Err(ReadError::TooLargeInMemory) } else { Ok(()) }
    }

    /// Refuses at once what would be refused after this many more cells.
    pub fn expect_cells(&self, count: usize) -> Result<(), ReadError> {
        if self.cells.saturating_add(count) > MAX_CELLS {
            Err(ReadError::TooManyCells)
        } else {
            Ok(())
        }
    }
}

pub(super) struct SheetBuilder {
    pub budget: Budget,
    sheet: Sheet,
    /// The row being gathered, and its cells so far.
    row: u32,
    entries: Vec<Entry>,
    last: Option<CellRef>,
    is_in_order: bool,
}

impl SheetBuilder {
    pub fn new(name: &str, hidden: bool, budget: Budget) -> Self {
        let sheet = Sheet { name: name.to_owned(), hidden, ..Sheet::default() };
        Self { budget, sheet, row: 0, entries: Vec::new(), last: None, is_in_order: true }
    }

    pub fn push(&mut self, row: u32, entry: Entry) -> Result<(), ReadError> {
        let is_empty = match &entry.value {
            Raw::Text(text) => text.is_empty(),
            other => matches!(other, Raw::Blank),
        };
        if is_empty && entry.formula.is_none() {
            return Ok(());
        }
        if row >= MAX_ROWS {
            return Err(ReadError::TooManyRows);
        }
        if entry.column >= MAX_COLUMNS {
            return Err(ReadError::TooManyColumns);
        }
        self.budget.expect_cells(1)?;
        self.budget.cells += 1;
        let formula = entry.formula.as_ref().map_or(0, |text| size_of::<Entry>() + text.len());
        // A table will have its own copy of the text.
        self.budget.spend(size_of::<Entry>() + 2 * heap_size(&entry.value) + formula)?;
        if row != self.row {
            self.budget.spend(size_of::<Row>())?;
            self.end_row();
            self.row = row;
        }
        let cell = Some(CellRef::new(row, entry.column));
        self.is_in_order &= self.last < cell;
        self.last = cell;
        self.entries.push(entry);
        Ok(())
    }

    /// Like [`push`](Self::push), and notes what only the cell's format says.
    pub fn push_shown(&mut self, row: u32, entry: Entry, shown: Shown) -> Result<(), ReadError> {
        let cell = (RowHandle(row.into()), entry.column);
        match entry.value {
            Raw::Number(number)
                if shown == Shown::Grouped && number.abs() >= 1000.0 && entry.formula.is_none() =>
            {
                self.sheet.grouped.push(cell);
            }
            // A formula's next result may be longer than a day.
            _ if shown == Shown::Duration && entry.formula.is_some() => {
                self.sheet.elapsed.push(cell)
            }
            Raw::Date(days) if shown.is_elapsed(days) && !(0.0..1.0).contains(&days) => {
                self.sheet.elapsed.push(cell);
            }
            _ => {}
        }
        self.push(row, entry)
    }

    /// Notes that Luban reads a cell as the second text, where it is pushed with the first.
    pub fn note_luban_text(
        &mut self,
        cell: CellRef,
        texts: [CompactString; 2],
    ) -> Result<(), ReadError> {
        self.budget.spend(2 * size_of::<Entry>() + texts[0].len() + texts[1].len())?;
        let cells = &mut Arc::make_mut(&mut self.sheet.luban_texts).cells;
        cells.push((RowHandle(cell.row.into()), cell.column, texts));
        Ok(())
    }

    /// The value of a cell that stores this text, which Luban takes as it is.
    pub fn text(&mut self, cell: CellRef, stored: &str) -> Result<Raw, ReadError> {
        let text = plain_text(stored);
        if text.is_empty() || text != stored {
            self.note_luban_text(cell, [text.clone(), stored.into()])?;
        }
        Ok(Raw::Text(text))
    }

    /// `widths` has the number of fields in each line of a CSV file.
    pub fn note_short_lines(&mut self, widths: &[u32]) {
        let widest = widths.iter().copied().max().unwrap_or(0);
        let lines = (0..).map(RowHandle).zip(widths.iter().copied());
        Arc::make_mut(&mut self.sheet.luban_texts).short_lines =
            lines.filter(|(_, width)| (2..widest).contains(width)).collect();
    }

    pub fn merge(&mut self, first: CellRef, last: CellRef) -> Result<(), ReadError> {
        if first != last && first.row <= last.row && first.column <= last.column {
            let last = CellRef::new(last.row.min(MAX_ROWS), last.column.min(MAX_COLUMNS));
            self.sheet.merges.push([first, last]);
        }
        self.budget.spend(2 * size_of::<Entry>())
    }

    /// Notes the Total Row of an Excel table, with its first and last column.
    pub fn total_row(&mut self, row: u32, columns: [u32; 2]) -> Result<(), ReadError> {
        self.sheet.totals.push((RowHandle(row.into()), columns));
        self.budget.spend(BOOKKEEPING)
    }

    /// The sheet, and the budget for the next one.
    pub fn finish(mut self) -> Result<(Arc<Sheet>, Budget), ReadError> {
        self.budget.spend(BOOKKEEPING)?;
        self.end_row();
        if !self.is_in_order {
            self.sheet.rows = sorted(std::mem::take(&mut self.sheet.rows));
            self.sheet.grouped.sort_unstable();
            self.sheet.elapsed.sort_unstable();
        }
        // A table will copy a merged text into each of its rows.
        for [first, last] in &self.sheet.merges {
            let size = self.sheet.row_at(first.row).map(|row| heap_size(row.value(first.column)));
            let copies = (last.row.saturating_sub(first.row) as usize).min(self.sheet.rows.len());
            self.budget.spend(size.unwrap_or(0).saturating_mul(copies))?;
        }
        Ok((Arc::new(self.sheet), self.budget))
    }

    fn end_row(&mut self) {
        if !self.entries.is_empty() {
            self.sheet.rows.push(row(self.row, self.entries.drain(..)));
        }
    }
}

fn row(index: u32, entries: impl Iterator<Item = Entry>) -> Row {
    Row { handle: RowHandle(index.into()), index, entries: entries.collect() }
}

/// Of two cells with one address, the later wins.
fn sorted(rows: Vec<Row>) -> Vec<Row> {
    let mut by_index = BTreeMap::<u32, Vec<Entry>>::new();
    for row in rows {
        by_index.entry(row.index).or_default().extend(row.entries.iter().cloned());
    }
    let in_order = |(index, mut entries): (u32, Vec<Entry>)| {
        entries.reverse();
        entries.sort_by_key(|entry| entry.column);
        entries.dedup_by_key(|entry| entry.column);
        row(index, entries.into_iter())
    };
    by_index.into_iter().map(in_order).collect()
}

fn heap_size(value: &Raw) -> usize {
    match value {
        Raw::Text(text) | Raw::Error(text) if text.is_heap_allocated() => text.len(),
        _ => 0,
    }
}

/// Adds to a cell's text, within the limit on its length.
pub(super) fn append(text: &mut String, more: &str) -> Result<(), ReadError> {
    if text.len() + more.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLongText);
    }
    text.push_str(more);
    Ok(())
}

/// A cell's text, with every line ending as `\n`.
pub(super) fn plain_text(text: &str) -> CompactString {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
