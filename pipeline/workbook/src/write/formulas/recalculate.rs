//! Gives new values to the formulas that an edit reaches.
//!
//! Each is calculated twice. Over the cells as they were, it must not contradict the value that the
//! file saved, since that would show a setting or a use that is not understood here.

use std::cell::OnceCell;
use std::collections::HashSet;

use bistro_base::problems::{CellRef, Place, Problem};

use super::LinkedChange;
use super::dependents::reached;
use super::follow::Copies;
use super::reading::Formula;
use crate::formulas::area::Area;
use crate::formulas::{
    BookCell, Calculator, Metadata, Pattern, Reason, Refusal, Saved, formula_cells,
};
use crate::sheet::changed_columns;
use crate::write::shift::Shifts;
use crate::{Entry, Raw, Workbook};

/// A workbook at one moment.
#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub workbook: &'a Workbook,
    pub metadata: &'a Metadata,
}

pub(super) struct Change<'a> {
    pub file: &'a str,
    pub old: State<'a>,
    pub new: State<'a>,
    pub shifts: &'a Shifts,
    /// For each sheet.
    pub copies: &'a [Copies],
    /// The other workbooks that formulas may read. A formula that reads any other is refused.
    pub links: &'a [LinkedChange<'a>],
}

impl<'a> State<'a> {
    fn entry(self, (sheet, cell): BookCell) -> Option<&'a Entry> {
        self.workbook.sheets[sheet].entry_at(cell)
    }

    fn formula(self, spot: BookCell) -> Option<Formula<'a>> {
        let text = self.entry(spot)?.formula.as_deref()?;
        Some(Formula::new(spot, text, self.workbook, self.metadata))
    }

    pub fn formulas(self) -> Vec<Formula<'a>> {
        let what_ifs = self.metadata.blocks.iter().filter_map(|block| {
            let (spot, reads) =
                ((block.sheet, block.area.first()), vec![(block.sheet, block.inputs()?)]);
            Some(Formula {
                spot,
                text: "TABLE()".into(),
                reads,
                minds_position: false,
                links: Vec::new(),
            })
        });
        let formula = |(spot, _, text)| Formula::new(spot, text, self.workbook, self.metadata);
        formula_cells(self.workbook).map(formula).chain(what_ifs).collect()
    }

    fn place(self, file: &str, (sheet, cell): BookCell) -> Place {
        Place::file(file).sheet(&self.workbook.sheets[sheet].name).cell(cell)
    }

    fn locked(self, file: &str, Refusal { spot, reason }: Refusal) -> Problem {
        let problem = Problem::error("locked-cell");
        let problem = match reason {
            Reason::Unsupported => problem,
            Reason::Function(name) => problem.form("function").arg("function", &*name),
            Reason::Disputed => problem.form("disputed"),
            Reason::Circular => problem.form("circular"),
            Reason::RoundsAsShown => problem.form("precision"),
            Reason::TooMuchWork => problem.form("work"),
            Reason::Differs if self.entry(spot).is_some_and(|entry| entry.value == Raw::Blank) => {
                problem.form("unsaved")
            }
            Reason::Differs => problem.form("differs"),
        };
        let formula = self.entry(spot).and_then(|entry| entry.formula.as_deref());
        let formula = formula.filter(|text| !text.is_empty()).map_or("TABLE()", String::as_str);
        problem.arg("formula", formula).at(self.place(file, spot))
    }
}

impl Change<'_> {
    /// The formula cells that the edit reaches, with their new values.
    pub fn new_values(&self) -> Result<Vec<(BookCell, Entry)>, Problem> {
        let changed = self.changed_cells();
        let in_block =
            |(sheet, cell): &&BookCell| self.new.metadata.block_at(*sheet, *cell).is_some();
        if let Some(&spot) = changed.iter().find(in_block) {
            return Err(Problem::error("formula-cell")
                .form("array")
                .at(self.new.place(self.file, spot)));
        }
        let all = self.new.formulas();
        let is_relinked = |formula| self.links.iter().any(|link| link.reaches(formula));
        let stale = (0..all.len()).filter(|&at| self.is_stale(&all[at]) || is_relinked(&all[at]));
        let stale = stale.collect();
        let wanted: Vec<_> =
            reached(&all, changed, stale).into_iter().map(|at| all[at].spot).collect();
        self.check_saved_values(&wanted)?;

        let outdated: HashSet<_> = wanted.iter().collect();
        let worth =
            |spot, _: &Raw| if outdated.contains(&spot) { Saved::Outdated } else { Saved::Trusted };
        let own = Calculator::new(self.new.workbook, self.new.metadata, &worth);
        let mut calculator = self.links.iter().fold(own, |it, to| it.with_link(to.number, to.new));
        let dated = OnceCell::new();
        let new_value = |spot: &BookCell| {
            let value = calculator.result(*spot).map_err(|refusal| self.locked(refusal))?;
            let entry =
                self.new.entry(*spot).cloned().unwrap_or(Entry::new(spot.1.column, Raw::Blank));
            // A cell that showed "" or an error is a date if its like are.
            let is_date = || {
                let pattern =
                    Pattern::new(*spot, entry.formula.as_deref().map_or("", String::as_str));
                matches!(entry.value, Raw::Date(_))
                    || dated.get_or_init(|| self.dated()).contains(&pattern)
            };
            let value = match value {
                Raw::Number(serial) if !matches!(entry.value, Raw::Number(_)) && is_date() => {
                    Raw::Date(self.new.metadata.epoch.days(serial))
                }
                other => other,
            };
            Ok((*spot, Entry { value, ..entry }))
        };
        wanted.iter().map(new_value).collect()
    }

    fn check_saved_values(&self, wanted: &[BookCell]) -> Result<(), Problem> {
        let own = Calculator::new(self.old.workbook, self.old.metadata, &|_, _| Saved::Trusted);
        let mut calculator = self.links.iter().fold(own, |it, to| it.with_link(to.number, to.old));
        let mut refusals =
            wanted.iter().filter_map(|spot| calculator.result(self.source(*spot)?).err());
        let differing = refusals.find(|refusal| refusal.reason == Reason::Differs);
        differing.map_or(Ok(()), |refusal| Err(self.old.locked(self.file, refusal)))
    }

    /// Whether the edit has put this formula in its cell on purpose.
    fn is_replaced(&self, (sheet, cell): BookCell) -> bool {
        let sheet = &self.new.workbook.sheets[sheet];
        sheet
            .row_at(cell.row)
            .is_some_and(|row| sheet.replaced.contains(&(row.handle, cell.column)))
    }

    /// Names the cell as the file has it, since the edit is not made, unless it brings the formula.
    fn locked(&self, refusal: Refusal) -> Problem {
        let is_typed = self.is_replaced(refusal.spot);
        if is_typed
            && refusal.reason == Reason::Unsupported
            && let Some(formula) = self.new.entry(refusal.spot).and_then(|it| it.formula.as_deref())
        {
            let problem = Problem::error("bad-formula").form("unknown").arg("formula", formula);
            return problem.at(self.new.place(self.file, refusal.spot));
        }
        match self.source(refusal.spot).filter(|_| !is_typed) {
            Some(spot) => self.old.locked(self.file, Refusal { spot, ..refusal }),
            None => self.new.locked(self.file, refusal),
        }
    }

    fn dated(&self) -> HashSet<Pattern> {
        let dates =
            formula_cells(self.old.workbook).filter(|(_, it, _)| matches!(it.value, Raw::Date(_)));
        dates.map(|(spot, _, formula)| Pattern::new(spot, formula)).collect()
    }

    /// The cells, in the edited workbook, whose values differ from before.
    fn changed_cells(&self) -> Vec<BookCell> {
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
        if self.is_replaced(formula.spot) {
            return true;
        }
        if self.shifts.is_empty() {
            return earlier != entry;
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

    fn origin(&self, (sheet, cell): BookCell) -> Option<BookCell> {
        let row = self.shifts.origin(&self.new.workbook.sheets[sheet].name, cell.row)?;
        Some((sheet, CellRef { row, ..cell }))
    }

    /// The old formula that this one was, or is a copy of.
    fn source(&self, spot @ (sheet, cell): BookCell) -> Option<BookCell> {
        let copied = self.copies[sheet].get(&cell).map(|&row| (sheet, CellRef { row, ..cell }));
        let had_formula =
            |old: &BookCell| self.old.entry(*old).is_some_and(|entry| entry.formula.is_some());
        copied.or_else(|| self.origin(spot).filter(had_formula))
    }
}
