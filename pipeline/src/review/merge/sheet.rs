//! Carries their changes to one sheet into ours, by row id and column name.

use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexSet;

use super::Three;
use crate::problems::{CellRef, Place, Problem};
use crate::review::keyed_sheet::{Held, Key, KeyedSheet};
use crate::tables::{Entry, Raw, RowHandle, Sheet};
use crate::tr;
use crate::writing::in_order;

/// `merged` starts as a copy of our sheet. With conflicts, what it is left holding means nothing.
pub(super) fn merge(sheets: Three<&KeyedSheet>, merged: &mut Sheet, place: &Place) -> Vec<Problem> {
    let Three { base, ours, theirs } = sheets;
    let columns =
        ours.columns.keys().chain(theirs.columns.keys()).chain(base.columns.keys()).collect();
    let mut merger = Merger {
        sheets,
        columns,
        added_columns: HashMap::new(),
        merged,
        place,
        conflicts: Vec::new(),
        overwritten_formulas: Vec::new(),
    };
    if ours.has_ids() {
        merger.by_id()
    } else {
        merger.by_position()
    }
    let mut overwritten = merger.overwritten_formulas.into_iter();
    merger.conflicts.extend(overwritten.next().map(|first| first.and_more(overwritten.len())));
    merger.conflicts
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
    columns: IndexSet<&'a Key>,
    /// Where their new columns have been put, to the right of ours.
    added_columns: HashMap<&'a Key, u32>,
    merged: &'a mut Sheet,
    place: &'a Place,
    conflicts: Vec<Problem>,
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

    fn by_id(&mut self) {
        let Three { base, ours, theirs } = self.sheets;
        let mut doomed = BTreeSet::new();
        let unmoved = self.sheets.map(|sheet| sheet.has_rows_as_in(base));
        for row in ours.rows.keys().chain(theirs.rows.keys()).collect::<IndexSet<_>>() {
            match (base.rows.contains_key(row), ours.rows.get(row), theirs.rows.contains_key(row)) {
                (true, Some(own), false) => {
                    self.refuse_edits_of_deleted(row, ours, unmoved.ours);
                    doomed.insert(own.handle);
                }
                (true, None, _) => self.refuse_edits_of_deleted(row, theirs, unmoved.theirs),
                (false, Some(_), false) => self.refuse_use_of_deleted_columns(row, ours, theirs),
                (false, None, _) => self.refuse_use_of_deleted_columns(row, theirs, ours),
                (_, Some(_), true) => self.merge_cells(row),
            }
        }
        let moved = self.moved_rows();
        doomed.extend(moved.iter().map(|row| ours.rows[*row].handle));
        self.insert_rows(&moved);
        self.merged.remove_rows(&doomed);
    }

    fn merge_cells(&mut self, row: &'a Key) {
        let Three { base, ours, theirs } = self.sheets;
        // Two new rows that got the same id may be different things, and so may two rows with no
        // id that both sides changed: one side may have sorted them. These must agree in every cell.
        let must_agree = match row {
            Key::Index(_) | Key::Below(..) => {
                ours.is_table && self.differs(base, ours, row) && self.differs(base, theirs, row)
            }
            _ => !base.rows.contains_key(row),
        };
        for column in self.columns.clone() {
            let held = self.sheets.map(|sheet| sheet.held(row, column));
            let in_both = ours.columns.contains_key(column) && theirs.columns.contains_key(column);
            match held.each_ref().winner() {
                _ if held.ours == held.theirs => {}
                Some(_) if must_agree && in_both => self.conflict(row, column),
                Some(winner) if *winner == held.ours && !self.sheets.deleted(theirs, column) => {}
                Some(Held::Value(_))
                    if held.ours == held.base && matches!(held.ours, Held::Formula(_)) =>
                {
                    let place = Place { cell: ours.cell(row, column), ..self.place.clone() };
                    let problem = Problem::error("not-carried-over").form("overwritten");
                    self.overwritten_formulas
                        .push(problem.arg("formula", ours.shown(row, column)).at(place));
                }
                Some(Held::Value(_))
                    if held.ours == held.base && !self.sheets.deleted(ours, column) =>
                {
                    let value =
                        theirs.entry(row, column).map_or(Raw::Blank, |entry| entry.value.clone());
                    let at = ours
                        .row_index(row)
                        .map(|index| CellRef::new(index, self.our_column(column)));
                    at.into_iter().for_each(|at| self.merged.set_at(at, value.clone()));
                }
                // A formula of theirs is left to the check that every one of them has arrived.
                Some(Held::Formula(_)) if held.ours == held.base => {}
                _ => self.conflict(row, column),
            }
        }
    }

    /// The rows that they have moved. Moving them is deleting them and adding them again.
    fn moved_rows(&mut self) -> HashSet<&'a Key> {
        let Three { base, ours, theirs } = self.sheets;
        let in_all =
            |row: &&Key| [base, ours, theirs].iter().all(|sheet| sheet.rows.contains_key(*row));
        let orders = self.sheets.map(|sheet| sheet.rows.keys().filter(in_all).collect::<Vec<_>>());
        match orders.each_ref().winner() {
            Some(order) => {
                let places: Vec<_> = order.iter().map(|row| ours.rows.get_index_of(*row)).collect();
                let staying: HashSet<_> =
                    in_order(&places).into_iter().map(|(at, _)| order[at]).collect();
                order.iter().copied().filter(|row| !staying.contains(row)).collect()
            }
            None => {
                self.conflicts
                    .push(Problem::error("merge-conflict").form("order").at(self.place.clone()));
                HashSet::new()
            }
        }
    }

    /// Puts each of their new and moved rows under the row that it is under in their sheet.
    fn insert_rows(&mut self, moved: &HashSet<&Key>) {
        let Three { base, ours, theirs } = self.sheets;
        let mut runs: Vec<(Option<RowHandle>, Vec<Vec<Entry>>)> = vec![(None, Vec::new())];
        for row in theirs.rows.keys() {
            let above = runs[runs.len() - 1].0;
            let entries = match ours.rows.get(row) {
                Some(own) if moved.contains(row) => {
                    self.merged.row(own.handle).map(|it| it.entries.to_vec()).unwrap_or_default()
                }
                Some(own) => {
                    runs.push((
                        Some(self.last_of_our_new_rows(row).unwrap_or(own.handle)),
                        Vec::new(),
                    ));
                    continue;
                }
                None if base.rows.contains_key(row) => continue,
                None => self.their_entries(row, above),
            };
            runs.last_mut().into_iter().for_each(|(_, rows)| rows.push(entries.clone()));
        }
        // From the bottom up, the rows still to be found have not moved.
        for (above, rows) in runs.into_iter().rev().filter(|(_, rows)| !rows.is_empty()) {
            let index =
                above.and_then(|handle| self.merged.row(handle)).map_or(0, |row| row.index + 1);
            self.merged.insert_rows(index, rows);
        }
    }

    /// Where both added rows in one place, ours come first.
    fn last_of_our_new_rows(&self, under: &Key) -> Option<RowHandle> {
        let Three { base, ours, theirs } = self.sheets;
        let below = ours.rows.get_range(ours.rows.get_index_of(under)? + 1..)?.iter();
        let new = below.take_while(|(row, _)| {
            !base.rows.contains_key(*row) && !theirs.rows.contains_key(*row)
        });
        new.last().map(|(_, row)| row.handle)
    }

    /// A formula is taken from the row above, which is how it is made to point at its own row.
    fn their_entries(&mut self, row: &Key, above: Option<RowHandle>) -> Vec<Entry> {
        let theirs = self.sheets.theirs;
        let entry = |column: &'a Key| {
            let entry = theirs.entry(row, column)?;
            let column = self.our_column(column);
            let model = above
                .and_then(|handle| self.merged.row(handle)?.entry(column))
                .filter(|it| it.formula.is_some());
            Some(
                model
                    .filter(|_| entry.formula.is_some())
                    .cloned()
                    .unwrap_or_else(|| Entry::new(column, entry.value.clone())),
            )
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

    /// `unmoved` if the keeper's rows are where the base has them, so that formulas compare exactly.
    fn refuse_edits_of_deleted(&mut self, row: &Key, keeper: &KeyedSheet, unmoved: bool) {
        let base = self.sheets.base;
        let is_edited = |column: &&Key| {
            keeper.held(row, column) != base.held(row, column)
                || (unmoved && keeper.shown(row, column) != base.shown(row, column))
        };
        keeper.columns.keys().filter(is_edited).for_each(|column| self.conflict(row, column));
    }

    fn refuse_use_of_deleted_columns(&mut self, row: &Key, adder: &KeyedSheet, other: &KeyedSheet) {
        for column in adder.columns.keys().filter(|column| adder.entry(row, column).is_some()) {
            if self.sheets.deleted(other, column) {
                self.conflict(row, column);
            }
        }
    }

    fn differs(&self, one: &KeyedSheet, other: &KeyedSheet, row: &Key) -> bool {
        self.columns.iter().any(|column| one.held(row, column) != other.held(row, column))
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
