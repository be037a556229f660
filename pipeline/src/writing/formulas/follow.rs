//! Keeps the formulas of an edited workbook pointing at the rows that they pointed at before.

use std::collections::HashMap;
use std::sync::Arc;

use super::moving::{broke, carried, copied_down, shifted};
use crate::problems::{CellRef, Place, Problem};
use crate::tables::{Entry, Row, Sheet};
use crate::writing::shift::{Shift, Shifts};

/// For each formula of an inserted row that is a copy, the old row that it was copied from.
pub(super) type Copies = HashMap<CellRef, u32>;

/// Rewrites the formulas of `new`. Refuses if one was edited, or refers to a deleted row.
pub(super) fn follow(
    file: &str,
    old: &Sheet,
    new: &mut Arc<Sheet>,
    shifts: &Shifts,
) -> Result<Copies, Problem> {
    let still = Shift::default();
    let shift = shifts.of(&old.name).unwrap_or(&still);
    let mut follower = Follower { file, old, shifts, shift, sources: None, copies: Copies::new() };
    let mut rewritten = Vec::new();
    for (position, row) in new.rows.iter().enumerate() {
        let entries = match shift.origin(row.index) {
            Some(origin) => follower.kept(row, origin)?,
            None => follower.inserted(row)?,
        };
        rewritten.extend(entries.into_iter().map(|entry| (position, entry)));
    }
    for (position, entry) in rewritten {
        Arc::make_mut(new).rows[position].put(entry);
    }
    Ok(follower.copies)
}

struct Follower<'a> {
    file: &'a str,
    old: &'a Sheet,
    shifts: &'a Shifts,
    shift: &'a Shift,
    /// The old row of each formula, by column and text. Made when first needed.
    sources: Option<HashMap<(u32, &'a str), u32>>,
    copies: Copies,
}

impl Follower<'_> {
    /// The entries to rewrite in a row that was there before.
    fn kept(&self, row: &Row, origin: u32) -> Result<Vec<Entry>, Problem> {
        let mut rewritten = Vec::new();
        for (before, formula) in self.old.row_at(origin).into_iter().flat_map(formulas) {
            let moved = match self.shifts.is_empty() {
                true => formula.into(),
                false => shifted(formula, &self.old.name, Some(origin), self.shifts),
            };
            let place = || self.place(origin, before.column);
            let now = row.entry(before.column).and_then(|now| now.formula.as_deref());
            match now.map(String::as_str) {
                _ if broke(formula, &moved) => return Err(orphaned(formula).at(place())),
                Some(now) if now == moved => {}
                Some(now) if now == formula => rewritten.push(with_formula(before, &moved)),
                _ => return Err(super::formula_cell(formula).at(place())),
            }
        }
        Ok(rewritten)
    }

    fn inserted(&mut self, row: &Row) -> Result<Vec<Entry>, Problem> {
        let mut rewritten = Vec::new();
        for (entry, formula) in formulas(row) {
            let Some(source) = self.source_of(entry.column, formula) else { continue };
            let moved = shifted(formula, &self.old.name, None, self.shifts);
            let copy = match self.shift.row(source) {
                Some(now_at) => copied_down(&moved, i64::from(row.index) - i64::from(now_at)),
                None => carried(formula, &self.old.name, [source, row.index], self.shifts),
            };
            if broke(formula, &copy) {
                return Err(orphaned(formula).at(self.place(source, entry.column)));
            }
            rewritten.push(with_formula(entry, &copy));
            self.copies.insert(CellRef::new(row.index, entry.column), source);
        }
        Ok(rewritten)
    }

    fn source_of(&mut self, column: u32, formula: &str) -> Option<u32> {
        let old = self.old;
        let sources = self.sources.get_or_insert_with(|| {
            let cells = old.rows.iter().flat_map(|row| formulas(row).map(move |cell| (row, cell)));
            cells.map(|(row, (entry, formula))| ((entry.column, formula), row.index)).collect()
        });
        let sources: &HashMap<(u32, &str), u32> = sources;
        sources.get(&(column, formula)).copied()
    }

    fn place(&self, row: u32, column: u32) -> Place {
        Place::file(self.file).sheet(&self.old.name).cell(CellRef::new(row, column))
    }
}

pub(super) fn formulas(row: &Row) -> impl Iterator<Item = (&Entry, &str)> {
    row.entries.iter().filter_map(|entry| Some((entry, entry.formula.as_deref()?.as_str())))
}

fn with_formula(entry: &Entry, formula: &str) -> Entry {
    Entry { formula: Some(Arc::new(formula.to_owned())), ..entry.clone() }
}

fn orphaned(formula: &str) -> Problem {
    Problem::error("row-in-use").arg("formula", formula)
}
