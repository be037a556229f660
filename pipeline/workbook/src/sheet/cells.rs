//! Setting cells, and adding and removing rows, in a sheet held in memory.
//!
//! Formulas are left as they are here. [`accept_edit`](crate::accept_edit) brings them up to date.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bistro_base::problems::CellRef;

use super::edit::{positions_by_handle, same_cells};
use crate::{Entry, Raw, Row, RowHandle, Sheet};

/// Starts above every handle that a file can give. It keeps a deleted row's handle from coming back.
static NEXT_HANDLE: AtomicU64 = AtomicU64::new(1 << 32);

/// Set in the handle of a row that was blank until it was typed into, and so moved no others.
const FILLS_A_BLANK: u64 = 1 << 48;

impl RowHandle {
    pub(crate) fn fills_a_blank(self) -> bool {
        self.0 & FILLS_A_BLANK != 0
    }
}

impl Row {
    /// Replaces a cell, formula and all.
    pub(crate) fn put(&mut self, entry: Entry) {
        let own = self.entries.binary_search_by_key(&entry.column, |own| own.column);
        match own {
            // In place, since a wide row may have every cell replaced in turn.
            Ok(at) if entry.value != Raw::Blank || entry.formula.is_some() => {
                Arc::make_mut(&mut self.entries)[at] = entry;
            }
            _ => self.put_all([entry]),
        }
    }

    pub(crate) fn put_all(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.entries = tidy(self.entries.iter().cloned().chain(entries).collect()).into();
    }
}

impl Sheet {
    /// Where the row is in `rows`.
    pub fn position_of(&self, handle: RowHandle) -> Option<usize> {
        // Handles are in order until a row is inserted above another.
        if let Ok(position) = self.rows.binary_search_by_key(&handle, |row| row.handle) {
            return Some(position);
        }
        // A row is seldom far from where the file had it, so look outwards from there.
        let guess = self.rows.partition_point(|row| u64::from(row.index) < handle.0);
        (0..=self.rows.len())
            .flat_map(|distance| [Some(guess + distance), guess.checked_sub(distance + 1)])
            .flatten()
            .find(|&position| self.rows.get(position).is_some_and(|row| row.handle == handle))
    }

    pub fn row(&self, handle: RowHandle) -> Option<&Row> {
        Some(&self.rows[self.position_of(handle)?])
    }

    /// Like [`row`](Self::row), and quick if the row has this index, however far it has come.
    pub fn row_near(&self, handle: RowHandle, index: u32) -> Option<&Row> {
        self.row_at(index).filter(|row| row.handle == handle).or_else(|| self.row(handle))
    }

    /// The merged range that covers a cell.
    pub fn merge_at(&self, cell: CellRef) -> Option<[CellRef; 2]> {
        self.merges.iter().copied().find(|[first, last]| {
            (first.row..=last.row).contains(&cell.row)
                && (first.column..=last.column).contains(&cell.column)
        })
    }

    /// Puts a value in one cell; `Raw::Blank` clears it. Does nothing if there is no such row.
    ///
    /// A range merged over several rows is split first, so that the other rows keep their value.
    pub fn set(&mut self, handle: RowHandle, column: u32, value: Raw) {
        if let Some(position) = self.position_of(handle) {
            self.set_in(position, column, value);
        }
    }

    /// Replaces a cell on purpose, whether it or `entry` is a formula or not. A formula is written
    /// as it should read once the whole edit is made, so it neither follows rows nor counts as a copy.
    pub fn replace(&mut self, handle: RowHandle, entry: Entry) {
        let Some(position) = self.position_of(handle) else { return };
        self.set_in(position, entry.column, entry.value.clone());
        self.replaced.insert((handle, entry.column));
        if entry.formula.is_some() || self.rows[position].entry(entry.column).is_some() {
            self.rows[position].put(entry);
        }
    }

    fn set_in(&mut self, position: usize, column: u32, value: Raw) {
        let cell = CellRef::new(self.rows[position].index, column);
        let merge = self.merge_at(cell);
        let holder = merge.map_or(cell, |[first, _]| first);
        if *self.value_at(holder) == value {
            return;
        }
        if let Some(merge) = merge.filter(|[first, last]| *first != cell || last.row > first.row) {
            self.split(merge);
        }
        self.rows[position].put(Entry::new(column, value));
    }

    /// Like [`set`](Self::set), by address. A blank row is filled in, and no rows move.
    pub fn set_at(&mut self, cell: CellRef, value: Raw) {
        if self.row_at(cell.row).is_some() || value != Raw::Blank || self.merge_at(cell).is_some() {
            let position = self.fill_in(cell.row);
            self.set_in(position, cell.column, value);
        }
    }

    /// Like [`set_at`](Self::set_at) for many cells of one row, which is then rebuilt only once.
    pub fn set_all(&mut self, index: u32, entries: Vec<Entry>) {
        let merges =
            self.merges.iter().filter(|[first, last]| (first.row..=last.row).contains(&index));
        let merged: Vec<_> = merges.map(|[first, last]| first.column..=last.column).collect();
        let mut free = Vec::new();
        for entry in entries {
            if merged.iter().any(|columns| columns.contains(&entry.column)) {
                self.set_at(CellRef::new(index, entry.column), entry.value);
            } else if *self.value_at(CellRef::new(index, entry.column)) != entry.value {
                free.push(entry);
            }
        }
        if !free.is_empty() {
            let position = self.fill_in(index);
            self.rows[position].put_all(free);
        }
    }

    pub fn entry_at(&self, cell: CellRef) -> Option<&Entry> {
        self.row_at(cell.row)?.entry(cell.column)
    }

    pub fn value_at(&self, cell: CellRef) -> &Raw {
        self.row_at(cell.row).map_or(&Raw::Blank, |row| row.value(cell.column))
    }

    /// Inserts a row at `index`, moving that row and those below it down.
    pub fn insert_row(&mut self, index: u32, entries: Vec<Entry>) -> RowHandle {
        self.insert_rows(index, vec![entries])[0]
    }

    /// Inserts rows from `index` on. A formula that is cloned from a cell of this sheet is a copy
    /// of that cell, and follows to its new row. Any other stands as it is written.
    pub fn insert_rows(&mut self, index: u32, rows: Vec<Vec<Entry>>) -> Vec<RowHandle> {
        let count = u32::try_from(rows.len()).unwrap_or(u32::MAX);
        let position = self.rows.partition_point(|row| row.index < index);
        let corners = self.merges.iter_mut().flatten().map(|corner| &mut corner.row);
        let indexes = self.rows[position..].iter_mut().map(|row| &mut row.index);
        for row in corners.chain(indexes).filter(|row| **row >= index) {
            *row = row.saturating_add(count);
        }

        let handles = self.fresh_handles(rows.len());
        let mut under_merges = Vec::new();
        let mut added = Vec::with_capacity(rows.len());
        for ((entries, &handle), index) in rows.into_iter().zip(&handles).zip(index..=u32::MAX) {
            let is_merged =
                |entry: &Entry| self.merge_at(CellRef::new(index, entry.column)).is_some();
            let (merged, free): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_merged);
            under_merges.extend(merged.into_iter().map(|entry| (handle, entry)));
            added.push(Row { handle, index, entries: tidy(free).into() });
        }
        self.rows.splice(position..position, added);
        for (handle, entry) in under_merges {
            self.set(handle, entry.column, entry.value);
        }
        handles
    }

    /// Removes a row, moving those below it up.
    pub fn remove_row(&mut self, handle: RowHandle) {
        self.remove_rows(&BTreeSet::from([handle]));
    }

    pub fn remove_rows(&mut self, handles: &BTreeSet<RowHandle>) {
        let doomed = self.rows.iter().filter(|row| handles.contains(&row.handle));
        let gone: Vec<u32> = doomed.map(|row| row.index).collect();
        let gone_above = |index: u32| gone.partition_point(|&gone| gone < index) as u32;

        for [first, last] in std::mem::take(&mut self.merges) {
            let heir = (first.row..=last.row).find(|row| gone.binary_search(row).is_err());
            let Some(heir) = heir else { continue };
            self.copy_down(first, heir..=heir);
            let top = CellRef::new(heir - gone_above(heir), first.column);
            let bottom =
                CellRef::new(last.row - gone_above(last.row.saturating_add(1)), last.column);
            if top != bottom {
                self.merges.push([top, bottom]);
            }
        }
        self.rows.retain(|row| !handles.contains(&row.handle));
        for row in &mut self.rows {
            row.index -= gone_above(row.index);
        }
    }

    /// The position of the row with this index, which is made if it is blank.
    fn fill_in(&mut self, index: u32) -> usize {
        self.rows.binary_search_by_key(&index, |row| row.index).unwrap_or_else(|position| {
            let handle = RowHandle(self.fresh_handles(1)[0].0 | FILLS_A_BLANK);
            self.rows.insert(position, Row { handle, index, entries: Arc::default() });
            position
        })
    }

    /// Takes a merged range apart, and gives its value to each of its rows.
    pub fn split(&mut self, merge @ [first, last]: [CellRef; 2]) {
        self.merges.retain(|other| *other != merge);
        self.copy_down(first, first.row..=last.row);
    }

    /// Gives the value of a merged range's first cell to other rows of that range.
    fn copy_down(&mut self, first: CellRef, rows: std::ops::RangeInclusive<u32>) {
        let Some(value) = self.row_at(first.row).map(|row| row.value(first.column).clone()) else {
            return;
        };
        let start = self.rows.partition_point(|row| row.index < *rows.start());
        let within = self.rows[start..].iter_mut().take_while(|row| row.index <= *rows.end());
        for row in within.filter(|row| row.index != first.row) {
            row.put(Entry::new(first.column, value.clone()));
        }
    }

    fn fresh_handles(&self, count: usize) -> Vec<RowHandle> {
        // Rows recovered after a crash carry the handles of an earlier process.
        let highest = self.rows.iter().map(|row| row.handle.0 % FILLS_A_BLANK).max().unwrap_or(0);
        NEXT_HANDLE.fetch_max(highest.saturating_add(1), Ordering::Relaxed);
        let first = NEXT_HANDLE.fetch_add(count as u64, Ordering::Relaxed);
        (0..count as u64).map(|offset| RowHandle(first.wrapping_add(offset))).collect()
    }
}

/// In order of column, without blanks. Of two entries for one column, the later wins.
fn tidy(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.reverse();
    entries.sort_by_key(|entry| entry.column);
    entries.dedup_by_key(|entry| entry.column);
    entries.retain(|entry| entry.value != Raw::Blank || entry.formula.is_some());
    entries
}

/// The columns in which two rows differ, in order. A missing row is a blank one.
pub(crate) fn changed_columns(old: Option<&Row>, new: Option<&Row>) -> BTreeSet<u32> {
    if old.zip(new).is_some_and(|(old, new)| same_cells(old, new)) {
        return BTreeSet::new();
    }
    let columns = [old, new]
        .into_iter()
        .flatten()
        .flat_map(|row| row.entries.iter())
        .map(|entry| entry.column);
    columns
        .filter(|&at| old.and_then(|row| row.entry(at)) != new.and_then(|row| row.entry(at)))
        .collect()
}

/// The cells of `new` that are not as they are in `old`, with the position of their rows.
pub(crate) fn edited_cells(old: &Sheet, new: &Sheet) -> Vec<(usize, Entry)> {
    let mut edited = Vec::new();
    for (position, partner) in positions_by_handle(&new.rows, &old.rows).into_iter().enumerate() {
        let row = &new.rows[position];
        let columns = changed_columns(partner.map(|at| &old.rows[at]), Some(row));
        edited.extend(
            columns.into_iter().filter_map(|column| Some((position, row.entry(column)?.clone()))),
        );
    }
    edited
}
