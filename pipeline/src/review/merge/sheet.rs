//! Carries their changes to one sheet into ours, by row id and column name.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_base::tr;
use bistro_workbook::{Entry, Raw, RowHandle, Sheet};
use indexmap::IndexSet;

use super::Three;
use super::pair::Pair;
use crate::review::cell_content::CellContent;
use crate::review::keyed_sheet::{Key, KeyedSheet};

/// Which row and which column is in each place of a merged sheet.
pub(super) struct Keys {
    pub rows: HashMap<u32, Key>,
    pub columns: HashMap<u32, Key>,
}

impl Keys {
    pub fn of(sheet: &KeyedSheet) -> Self {
        Self {
            rows: sheet.rows.iter().map(|(key, row)| (row.index, key.clone())).collect(),
            columns: sheet.columns.iter().map(|(key, at)| (*at, key.clone())).collect(),
        }
    }

    pub fn take_out(&mut self, columns: &[u32]) {
        let kept = self.columns.drain().filter(|(at, _)| !columns.contains(at));
        let gone_before = |at: u32| columns.iter().filter(|gone| **gone < at).count() as u32;
        self.columns = kept.map(|(at, key)| (at - gone_before(at), key)).collect();
    }
}

/// `sides` are ours and theirs, each beside the base, and `merged` starts as a copy of our sheet.
/// With conflicts, what it is left holding means nothing.
pub(super) fn merge(
    sides: [&Pair; 2],
    number: usize,
    merged: &mut Sheet,
    place: &Place,
    conflicts: &mut Vec<Problem>,
) -> Keys {
    let books = Three { base: sides[0].to, ours: sides[0].from, theirs: sides[1].from };
    let sheets @ Three { base, ours, theirs } = books.map(|book| &book.sheets[number]);
    let columns =
        ours.columns.keys().chain(theirs.columns.keys()).chain(base.columns.keys()).collect();
    let mut merger = Merger {
        sheets,
        number,
        columns,
        added_columns: HashMap::new(),
        rows: ours.rows.iter().map(|(key, row)| (row.handle, key)).collect(),
        merged,
        place,
        conflicts,
        overwritten_formulas: Vec::new(),
    };
    if ours.has_ids() {
        merger.by_id(sides)
    } else {
        merger.by_position()
    }
    let mut overwritten = merger.overwritten_formulas.into_iter();
    merger.conflicts.extend(overwritten.next().map(|first| first.and_more(overwritten.len())));
    let rows = merger.merged.rows.iter();
    let rows = rows.filter_map(|row| Some((row.index, (*merger.rows.get(&row.handle)?).clone())));
    let mut columns = Keys::of(ours).columns;
    columns.extend(merger.added_columns.into_iter().map(|(key, at)| (at, key.clone())));
    Keys { rows: rows.collect(), columns }
}

/// Our columns that they deleted, each with its name. A merge only clears them.
pub(super) fn deleted_columns(sheets: Three<&KeyedSheet>) -> Vec<(String, u32)> {
    let deleted = sheets.ours.columns.iter().filter_map(|(column, at)| match column {
        Key::Named(name, _) if sheets.deleted(sheets.theirs, column) => Some((name.clone(), *at)),
        _ => None,
    });
    deleted.collect()
}

impl Three<&KeyedSheet<'_>> {
    fn deleted(self, sheet: &KeyedSheet, column: &Key) -> bool {
        matches!(column, Key::Named(..))
            && self.base.columns.contains_key(column)
            && !sheet.columns.contains_key(column)
    }
}

struct Merger<'a> {
    sheets: Three<&'a KeyedSheet<'a>>,
    number: usize,
    columns: IndexSet<&'a Key>,
    /// Where their new columns have been put, to the right of ours.
    added_columns: HashMap<&'a Key, u32>,
    /// Those of `merged`.
    rows: HashMap<RowHandle, &'a Key>,
    merged: &'a mut Sheet,
    place: &'a Place,
    conflicts: &'a mut Vec<Problem>,
    /// They are reported as one, since a whole column may have been pasted over.
    overwritten_formulas: Vec<Problem>,
}

impl<'a> Merger<'a> {
    fn by_position(&mut self) {
        let Three { base, ours, theirs } = self.sheets;
        let extent = |sheet: &KeyedSheet| {
            (sheet.rows.keys().last().cloned(), sheet.columns.values().max().copied())
        };
        let is_changed = |sheet: &KeyedSheet| {
            sheet.rows.keys().chain(base.rows.keys()).any(|row| self.differs(base, sheet, row))
        };
        // Rows or columns may have been inserted, and then the same address is not the same cell.
        if (extent(ours) != extent(base) || extent(theirs) != extent(base))
            && is_changed(ours)
            && is_changed(theirs)
        {
            return self
                .conflicts
                .push(Problem::error("not-carried-over").form("no-ids").at(self.place.clone()));
        }
        theirs
            .rows
            .keys()
            .chain(base.rows.keys())
            .collect::<IndexSet<_>>()
            .into_iter()
            .for_each(|row| self.merge_cells(row));
    }

    fn by_id(&mut self, [our_base, their_base]: [&Pair; 2]) {
        let Three { base, ours, theirs } = self.sheets;
        let mut doomed = BTreeSet::new();
        for row in ours.rows.keys().chain(theirs.rows.keys()).collect::<IndexSet<_>>() {
            match (base.rows.contains_key(row), ours.rows.get(row), theirs.rows.contains_key(row)) {
                (true, Some(own), false) => {
                    self.refuse_edits_of_deleted(row, our_base);
                    doomed.insert(own.handle);
                }
                (true, None, _) => self.refuse_edits_of_deleted(row, their_base),
                (false, Some(_), false) => self.refuse_use_of_deleted_columns(row, ours, theirs),
                (false, None, _) => self.refuse_use_of_deleted_columns(row, theirs, ours),
                (_, Some(_), true) => self.merge_cells(row),
            }
        }
        self.reorder();
        self.insert_rows();
        self.merged.remove_rows(&doomed);
    }

    fn merge_cells(&mut self, row: &'a Key) {
        let Three { base, ours, theirs } = self.sheets;
        // Two new rows that got the same id may be different things, and so may two rows with no
        // id that both sides changed: one side may have sorted them. These must agree in every cell.
        let must_agree = match row {
            Key::Index(_) | Key::Below(..) => {
                self.differs(base, ours, row)
                    && self.differs(base, theirs, row)
                    && (ours.is_table
                        || self.was_another(ours, row)
                        || self.was_another(theirs, row))
            }
            _ => !base.rows.contains_key(row),
        };
        for column in self.columns.clone() {
            let content = self.sheets.map(|sheet| sheet.content(row, column));
            let in_both = ours.columns.contains_key(column) && theirs.columns.contains_key(column);
            match content.each_ref().winner() {
                _ if content.ours == content.theirs => {}
                Some(_) if must_agree && in_both => self.conflict(row, column),
                Some(winner) if *winner == content.ours && !self.sheets.deleted(theirs, column) => {
                }
                Some(CellContent::Value(_) | CellContent::Untyped(_))
                    if content.ours == content.base
                        && matches!(content.ours, CellContent::Formula(_)) =>
                {
                    let place = Place { cell: ours.cell(row, column), ..self.place.clone() };
                    let problem = Problem::error("not-carried-over").form("overwritten");
                    self.overwritten_formulas
                        .push(problem.arg("formula", ours.shown(row, column)).at(place));
                }
                Some(CellContent::Value(_) | CellContent::Untyped(_))
                    if content.ours == content.base && !self.sheets.deleted(ours, column) =>
                {
                    let value =
                        theirs.entry(row, column).map_or(Raw::Blank, |entry| entry.value.clone());
                    let at = ours
                        .row_index(row)
                        .map(|index| CellRef::new(index, self.our_column(column)));
                    at.into_iter().for_each(|at| self.merged.set_at(at, value.clone()));
                }
                // A formula of theirs is missed when the result is read back.
                Some(CellContent::Formula(_)) if content.ours == content.base => {}
                _ => self.conflict(row, column),
            }
        }
    }

    fn reorder(&mut self) {
        let Three { base, ours, theirs } = self.sheets;
        let in_all =
            |row: &&Key| [base, ours, theirs].iter().all(|sheet| sheet.rows.contains_key(*row));
        let orders = self.sheets.map(|sheet| sheet.rows.keys().filter(in_all).collect::<Vec<_>>());
        match orders.each_ref().winner() {
            Some(order) => {
                self.merged
                    .reorder(&Vec::from_iter(order.iter().map(|row| ours.rows[*row].handle)));
            }
            None => self
                .conflicts
                .push(Problem::error("merge-conflict").form("order").at(self.place.clone())),
        }
    }

    /// Puts each of their new rows under the row that it is under in their sheet.
    fn insert_rows(&mut self) {
        let Three { base, ours, theirs } = self.sheets;
        let positions: HashMap<_, _> =
            self.merged.rows.iter().enumerate().map(|(at, row)| (row.handle, at)).collect();
        let (mut runs, mut above) = (BTreeMap::<u32, Vec<&'a Key>>::new(), None);
        for row in theirs.rows.keys() {
            if let Some(own) = ours.rows.get(row) {
                above = Some(positions[&own.handle]);
            } else if !base.rows.contains_key(row) {
                // A row with no id stays right under the row that it may be part of.
                if let (Some(position), Key::Named(..)) = (&mut above, row) {
                    *position += self.our_new_rows_after(*position);
                }
                runs.entry(above.map_or(0, |at| self.merged.rows[at].index + 1))
                    .or_default()
                    .push(row);
            }
        }
        // From the bottom up, the places still to be filled have not moved.
        for (index, rows) in runs.into_iter().rev() {
            let entries = rows.iter().map(|row| self.their_values(row)).collect();
            self.rows.extend(self.merged.insert_rows(index, entries).into_iter().zip(rows));
        }
    }

    /// Where both added rows in one place, ours come first.
    fn our_new_rows_after(&self, position: usize) -> usize {
        let Three { base, theirs, .. } = self.sheets;
        let below =
            self.merged.rows[position + 1..].iter().map_while(|row| self.rows.get(&row.handle));
        below
            .take_while(|row| !base.rows.contains_key(**row) && !theirs.rows.contains_key(**row))
            .count()
    }

    /// Its formulas are written once every row is in its place.
    fn their_values(&mut self, row: &Key) -> Vec<Entry> {
        let theirs = self.sheets.theirs;
        let entry = |column: &'a Key| {
            let value = theirs.entry(row, column)?.value.clone();
            Some(Entry::new(self.our_column(column), value))
        };
        theirs.columns.keys().filter_map(entry).collect()
    }

    fn our_column(&mut self, column: &'a Key) -> u32 {
        let ours = &self.sheets.ours.columns;
        let free =
            ours.values().chain(self.added_columns.values()).max().map_or(0, |last| last + 1);
        match (ours.get(column), column) {
            (Some(at), _) => *at,
            (None, Key::Index(at)) if !self.sheets.ours.has_ids() || *at >= free => {
                *self.added_columns.entry(column).or_insert(*at)
            }
            (None, _) => *self.added_columns.entry(column).or_insert(free),
        }
    }

    /// `keeper` is the side that still has the row, beside the base.
    fn refuse_edits_of_deleted(&mut self, row: &Key, keeper: &Pair) {
        let (number, base) = (self.number, self.sheets.base);
        let sheet = &keeper.from.sheets[number];
        let is_edited = |column: &&Key| {
            !keeper.holds_same(number, sheet.content(row, column), base.content(row, column))
        };
        sheet.columns.keys().filter(is_edited).for_each(|column| self.conflict(row, column));
    }

    fn refuse_use_of_deleted_columns(&mut self, row: &Key, adder: &KeyedSheet, other: &KeyedSheet) {
        for column in adder.columns.keys().filter(|column| adder.entry(row, column).is_some()) {
            if self.sheets.deleted(other, column) {
                self.conflict(row, column);
            }
        }
    }

    /// Whether this side's row holds just what the base had in another. A line of a drawing may do
    /// so by chance, but not one that has a word in it.
    fn was_another(&self, side: &KeyedSheet, row: &Key) -> bool {
        let is_word =
            |entry: &Entry| matches!(&entry.value, Raw::Text(it) if it.chars().count() > 1);
        let own = side.rows.get(row).filter(|own| own.entries.iter().any(is_word));
        own.is_some_and(|own| self.sheets.base.rows.values().any(|it| it.entries == own.entries))
    }

    fn differs(&self, one: &KeyedSheet, other: &KeyedSheet, row: &Key) -> bool {
        self.columns.iter().any(|column| one.content(row, column) != other.content(row, column))
    }

    fn conflict(&mut self, row: &Key, column: &Key) {
        let Three { base, ours, theirs } = self.sheets;
        let shown = |sheet: &KeyedSheet| match sheet.shown(row, column) {
            _ if ours.has_ids() && base.rows.contains_key(row) && !sheet.rows.contains_key(row) => {
                tr!("merge-row-deleted")
            }
            _ if self.sheets.deleted(sheet, column) => tr!("merge-column-deleted"),
            text if text.is_empty() => tr!("diff-blank"),
            text => text,
        };
        let cell = ours.cell(row, column);
        let what = match (row, column) {
            (Key::Named(id, _), Key::Named(name, _)) => {
                tr!("merge-row-and-column", id = id, column = name)
            }
            _ => cell.or(theirs.cell(row, column)).map(String::from).unwrap_or_default(),
        };
        let place = Place { cell, ..self.place.clone() };
        self.conflicts.push(super::tree::conflict(&what, &shown(ours), &shown(theirs)).at(place));
    }
}
