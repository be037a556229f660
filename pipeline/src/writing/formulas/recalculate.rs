//! Gives new values to the formulas that an edit reaches.
//!
//! Each is calculated twice. Over the cells as they were, it must give the value that the file
//! saved; only then is its value over the edited cells believed.

use std::collections::BTreeMap;

use super::dependents::reached;
use super::engine::calculate;
use super::follow::{Copies, formulas};
use super::reading::{Formula, Spot};
use crate::problems::{CellRef, Place, Problem};
use crate::tables::{Entry, Raw, Workbook};
use crate::writing::area::Area;
use crate::writing::cells::changed_columns;
use crate::writing::shift::Shifts;
use crate::writing::xlsx::{Epoch, Outline};

/// A workbook at one moment.
#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub workbook: &'a Workbook,
    pub outline: &'a Outline,
}

pub(super) struct Change<'a> {
    pub file: &'a str,
    pub old: State<'a>,
    pub new: State<'a>,
    pub shifts: &'a Shifts,
    /// For each sheet.
    pub copies: &'a [Copies],
}

impl<'a> State<'a> {
    fn entry(self, (sheet, cell): Spot) -> Option<&'a Entry> {
        self.workbook.sheets[sheet].row_at(cell.row)?.entry(cell.column)
    }

    fn formula(self, spot: Spot) -> Option<Formula<'a>> {
        let text = self.entry(spot)?.formula.as_deref()?;
        let mut formula = Formula::new(spot, text, self.workbook, self.outline);
        formula.is_calculable &= self.outline.block_at(spot.0, spot.1).is_none();
        Some(formula)
    }

    pub fn formulas(self) -> Vec<Formula<'a>> {
        let sheets = self.workbook.sheets.iter().enumerate();
        let rows = sheets.flat_map(|(at, sheet)| sheet.rows.iter().map(move |row| (at, row)));
        let spots = rows.flat_map(|(sheet, row)| {
            formulas(row).map(move |(entry, _)| (sheet, CellRef::new(row.index, entry.column)))
        });
        let what_ifs = self.outline.blocks.iter().filter_map(|block| {
            let (spot, reads) =
                ((block.sheet, block.area.first()), vec![(block.sheet, block.inputs()?)]);
            Some(Formula {
                spot,
                text: "TABLE()".into(),
                reads,
                minds_position: false,
                is_calculable: false,
            })
        });
        spots.filter_map(|spot| self.formula(spot)).chain(what_ifs).collect()
    }
}

impl Change<'_> {
    /// The formula cells that the edit reaches, with their new values.
    pub fn new_values(&self) -> Result<Vec<(Spot, Entry)>, Problem> {
        let changed = self.changed_cells();
        let in_block = |(sheet, cell): &&Spot| self.new.outline.block_at(*sheet, *cell).is_some();
        if let Some(&spot) = changed.iter().find(in_block) {
            return Err(Problem::error("formula-cell").form("array").at(self.place(spot)));
        }
        let all = self.new.formulas();
        let stale = (0..all.len()).filter(|&at| self.is_stale(&all[at])).collect();
        let wanted: Vec<_> = reached(&all, changed, stale).into_iter().map(|at| &all[at]).collect();
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let earlier: Vec<_> =
            wanted.iter().filter_map(|now| self.old.formula(self.source(now.spot)?)).collect();
        let before = calculate(self.old.workbook, self.old.outline, &Vec::from_iter(&earlier));
        let after = calculate(self.new.workbook, self.new.outline, &wanted);
        wanted.iter().map(|formula| self.believed(formula, &before, &after)).collect()
    }

    fn believed(
        &self,
        formula: &Formula,
        before: &BTreeMap<Spot, Raw>,
        after: &BTreeMap<Spot, Raw>,
    ) -> Result<(Spot, Entry), Problem> {
        let spot = formula.spot;
        let epoch = self.new.outline.epoch;
        // A formula that was not in the workbook must give the value that it came with.
        let (saved, calculated) = match self.source(spot) {
            Some(source) => (self.old.entry(source), before.get(&source)),
            None => (self.new.entry(spot), after.get(&spot)),
        };
        let written = saved.and_then(|entry| entry.formula.as_deref());
        let locked = || {
            let problem =
                Problem::error("locked-cell").at(self.place(self.source(spot).unwrap_or(spot)));
            problem.arg("formula", written.map_or(&*formula.text, String::as_str))
        };
        let (Some(saved), Some(calculated), Some(value), Some(entry)) =
            (saved, calculated, after.get(&spot), self.new.entry(spot))
        else {
            return Err(locked());
        };
        if !agrees(&saved.value, calculated, epoch) {
            return Err(locked().form("differs"));
        }
        let value = match (&saved.value, value) {
            _ if agrees(&saved.value, value, epoch) => saved.value.clone(),
            (Raw::Date(_), Raw::Number(days)) => Raw::Date(epoch.days(*days)),
            _ => value.clone(),
        };
        Ok((spot, Entry { value, ..entry.clone() }))
    }

    /// The cells, in the edited workbook, whose values differ from before.
    fn changed_cells(&self) -> Vec<Spot> {
        let mut changed = Vec::new();
        for (at, (old, new)) in
            self.old.workbook.sheets.iter().zip(&self.new.workbook.sheets).enumerate()
        {
            for row in &new.rows {
                let before =
                    self.shifts.origin(&new.name, row.index).and_then(|origin| old.row_at(origin));
                let columns = changed_columns(before, Some(row)).into_iter();
                let edited = columns.filter(|&column| {
                    before.map_or(&Raw::Blank, |old| old.value(column)) != row.value(column)
                });
                changed.extend(edited.map(|column| (at, CellRef::new(row.index, column))));
            }
        }
        changed
    }

    /// Whether a formula needs calculating even if no cell that it reads has a new value.
    fn is_stale(&self, formula: &Formula) -> bool {
        let Some(origin) = self.origin(formula.spot) else { return true };
        let Some(entry) = self.new.entry(formula.spot).filter(|entry| entry.formula.is_some())
        else {
            return false;
        };
        let Some(earlier) = self.old.entry(origin).filter(|entry| entry.formula.is_some()) else {
            return true;
        };
        if self.shifts.is_empty() {
            return earlier.value != entry.value;
        }
        let moved_whole = |((sheet, old), (_, new)): (&(usize, Area), &(usize, Area))| {
            let Some(shift) = self.shifts.of(&self.old.workbook.sheets[*sheet].name) else {
                return old == new;
            };
            shift.keeps_together(old.rows)
                && shift.span(old.rows) == Some(new.rows)
                && old.height() == new.height()
        };
        formula.minds_position
            || self.old.formula(origin).is_none_or(|earlier| {
                earlier.reads.len() != formula.reads.len()
                    || !earlier.reads.iter().zip(&formula.reads).all(moved_whole)
            })
    }

    fn origin(&self, (sheet, cell): Spot) -> Option<Spot> {
        let row = self.shifts.origin(&self.new.workbook.sheets[sheet].name, cell.row)?;
        Some((sheet, CellRef { row, ..cell }))
    }

    /// The old formula that this one was, or is a copy of.
    fn source(&self, spot @ (sheet, cell): Spot) -> Option<Spot> {
        let copied = self.copies[sheet].get(&cell).map(|&row| (sheet, CellRef { row, ..cell }));
        let had_formula =
            |old: &Spot| self.old.entry(*old).is_some_and(|entry| entry.formula.is_some());
        copied.or_else(|| self.origin(spot).filter(had_formula))
    }

    fn place(&self, (sheet, cell): Spot) -> Place {
        Place::file(self.file).sheet(&self.new.workbook.sheets[sheet].name).cell(cell)
    }
}

/// Files keep 15 to 17 digits, and engines differ in the last of them.
fn agrees(saved: &Raw, calculated: &Raw, epoch: Epoch) -> bool {
    let close = |one: f64, other: f64| (one - other).abs() <= 1e-14 * one.abs().max(other.abs());
    match (saved, calculated) {
        (Raw::Number(saved), Raw::Number(number)) => close(*saved, *number),
        (Raw::Date(saved), Raw::Number(days)) => close(*saved, epoch.days(*days)),
        (Raw::Blank, Raw::Text(text)) => text.is_empty(),
        _ => saved == calculated,
    }
}
