//! Keeps the formulas of an edited workbook pointing at the rows that they pointed at before.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use bistro_base::problems::{CellRef, Place, Problem};

use super::moving::{chained, copied, filled_form, lost_a_reference, runs_alike, scattered};
use crate::write::shift::{Shift, Shifts};
use crate::{Entry, Row, Sheet};

/// For each formula of an inserted row that is a copy, the old row that it was copied from.
pub(super) type Copies = HashMap<CellRef, u32>;

/// Rewrites the formulas of `new`. Refuses if one was edited without being
/// [replaced](Sheet::replace), or can no longer refer to its rows.
pub(super) fn follow(
    file: &str,
    old: &Sheet,
    new: &mut Arc<Sheet>,
    shifts: &Shifts,
) -> Result<Copies, Problem> {
    let still = Shift::default();
    let shift = shifts.of(&old.name).unwrap_or(&still);
    let mut follower =
        Follower { file, old, new, shifts, shift, sources: OnceCell::new(), copies: Copies::new() };
    let mut rewritten = Vec::new();
    for (position, row) in new.rows.iter().enumerate() {
        let entries = match shift.origin(row.index) {
            Some(origin) => follower.kept(row, origin)?,
            None => follower.inserted(row)?,
        };
        rewritten.extend((!entries.is_empty()).then_some((position, entries)));
    }
    let copies = follower.copies;
    for (position, entries) in rewritten {
        Arc::make_mut(new).rows[position].put_all(entries);
    }
    Ok(copies)
}

struct Follower<'a> {
    file: &'a str,
    old: &'a Sheet,
    new: &'a Sheet,
    shifts: &'a Shifts,
    shift: &'a Shift,
    /// The old row of each formula, by its column and the text that its clones share. Made when
    /// first needed.
    sources: OnceCell<HashMap<(u32, *const u8), u32>>,
    copies: Copies,
}

impl Follower<'_> {
    /// The entries to rewrite in a row that was there before.
    fn kept(&self, row: &Row, origin: u32) -> Result<Vec<Entry>, Problem> {
        let mut rewritten = Vec::new();
        let before = self.old.row_at(origin).into_iter().flat_map(formulas);
        for (before, formula) in before.filter(|(entry, _)| !self.is_replaced(row, entry)) {
            let place = || self.place(origin, before.column);
            let is_link = |index| {
                let copy = self.copy_at(CellRef::new(index, before.column));
                copy.is_some_and(|copy| copy == filled_form(formula, origin))
            };
            let moved = match self.shifts.is_empty() {
                true => Some(formula.into()),
                false => chained(formula, &self.old.name, origin, self.shifts, is_link),
            };
            let forked = || Problem::error("broken-chain").form("order").arg("formula", formula);
            let moved = moved.ok_or_else(|| forked().at(place()))?;
            self.check_order(formula, CellRef::new(origin, before.column))
                .map_err(|problem| problem.arg("formula", formula).at(place()))?;
            let now = row.entry(before.column).and_then(|now| now.formula.as_deref());
            match now.map(String::as_str) {
                _ if lost_a_reference(formula, &moved) => return Err(orphaned(formula).at(place())),
                Some(now) if now == moved => {}
                Some(now) if now == formula => rewritten.push(with_formula(before, &moved)),
                _ => return Err(super::formula_cell(formula).at(place())),
            }
        }
        Ok(rewritten)
    }

    /// Refuses a formula that has no meaning in the rows' new order.
    fn check_order(&self, formula: &str, cell: CellRef) -> Result<(), Problem> {
        if !self.shifts.reorders() {
            return Ok(());
        }
        let sheet = &self.old.name;
        if let Some(range) = scattered(formula, sheet, Some(cell.row), self.shifts) {
            return Err(Problem::error("range-scattered").arg("range", range.to_string()));
        }
        // A running total is one only if its column has it in the place that its row goes to.
        let place = self.shift.row(cell.row).and_then(|row| self.shift.places().origin(row));
        let Some(place) = place.filter(|place| *place != cell.row) else { return Ok(()) };
        let there = self.old.row_at(place).and_then(|row| row.entry(cell.column)?.formula.as_ref());
        match runs_alike(sheet, (formula, cell.row), (there.map_or("", |it| it), place)) {
            true => Ok(()),
            false => Err(Problem::error("range-scattered").form("running")),
        }
    }

    fn inserted(&mut self, row: &Row) -> Result<Vec<Entry>, Problem> {
        let mut rewritten = Vec::new();
        for (entry, formula) in formulas(row) {
            let source = self.source_of(entry.column, formula);
            let Some(source) = source.filter(|_| !self.is_replaced(row, entry)) else { continue };
            let copy = copied(formula, &self.old.name, [source, row.index], self.shifts);
            if lost_a_reference(formula, &copy) {
                return Err(orphaned(formula).at(self.place(source, entry.column)));
            }
            rewritten.push(with_formula(entry, &copy));
            self.copies.insert(CellRef::new(row.index, entry.column), source);
        }
        Ok(rewritten)
    }

    /// The [`filled_form`] of the formula that a cell of an inserted row is a copy of.
    fn copy_at(&self, cell: CellRef) -> Option<String> {
        let formula = self.new.entry_at(cell)?.formula.as_deref()?;
        Some(filled_form(formula, self.source_of(cell.column, formula)?))
    }

    fn is_replaced(&self, row: &Row, entry: &Entry) -> bool {
        self.new.replaced.contains(&(row.handle, entry.column))
    }

    /// The same words in two cells are two formulas, so a copy is told by the text that it shares.
    fn source_of(&self, column: u32, formula: &str) -> Option<u32> {
        let old = self.old;
        let sources = self.sources.get_or_init(|| {
            let cells = old.rows.iter().flat_map(|row| formulas(row).map(move |cell| (row, cell)));
            cells.map(|(row, (entry, text))| ((entry.column, text.as_ptr()), row.index)).collect()
        });
        sources.get(&(column, formula.as_ptr())).copied()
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
