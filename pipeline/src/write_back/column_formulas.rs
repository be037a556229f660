//! Which formulas a new row takes: those that are usual in their columns, and no row's own exception.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{Row, RowHandle, filled_form, own_areas};

use crate::tables::{Layout, Table};

/// How many rows to look at for a column's commonest formula.
const SAMPLE: usize = 500;

/// The formulas in one sheet of a table.
pub(super) struct ColumnFormulas<'a> {
    layout: &'a Layout,
    /// The table's, in order.
    rows: Vec<&'a Row>,
    /// Those of the sheet's columns that have any.
    columns: BTreeMap<u32, FormulaCounts>,
}

#[derive(Default)]
struct FormulaCounts {
    formulas: usize,
    has_blanks: bool,
    /// The position of a row with the commonest formula, if any is repeated.
    commonest: Option<usize>,
}

/// The cell whose formula new rows take in one column.
pub(super) struct FormulaSource {
    pub row: RowHandle,
    pub column: u32,
    /// The column has typed values too, or no one formula.
    pub is_mixed: bool,
    pub has_blanks: bool,
    /// Whether a row that has no value for the column takes it too.
    pub fills_in: bool,
    /// Present if the rows would go beyond the end that a chain starts from.
    pub start: Option<ChainStart>,
    /// The first row, if its formula only starts the chain and so is not one to copy.
    pub starter: Option<RowHandle>,
}

pub(super) struct ChainStart {
    pub is_typed: bool,
    pub refusal: Problem,
}

impl<'a> ColumnFormulas<'a> {
    /// One for each of the table's layouts.
    pub fn of(table: &'a Table) -> Vec<Self> {
        let empty = |layout| Self { layout, rows: Vec::new(), columns: BTreeMap::new() };
        let mut all: Vec<_> = table.layouts.iter().map(empty).collect();
        for record in table.all_rows() {
            let Some((_, row)) = record.source() else { continue };
            let own = &mut all[record.layout_index()];
            own.rows.push(row);
            for entry in row.entries.iter().filter(|entry| entry.formula.is_some()) {
                own.columns.entry(entry.column).or_default().formulas += 1;
            }
        }
        for own in &mut all {
            let mut columns = std::mem::take(&mut own.columns);
            for (&column, counts) in &mut columns {
                counts.has_blanks = own.rows.iter().any(|row| row.entry(column).is_none());
                counts.commonest = own.commonest(column);
            }
            own.columns = columns;
        }
        all
    }

    /// The table's first and last row in this sheet.
    pub fn ends(&self) -> impl Iterator<Item = RowHandle> {
        self.rows.first().into_iter().chain(self.rows.last()).map(|row| row.handle)
    }

    /// For rows that go under this one, or first.
    pub fn sources_to_copy(&self, above: Option<&Row>) -> Vec<FormulaSource> {
        let at = above.map_or(0, |above| self.rows.partition_point(|row| row.index <= above.index));
        self.columns.iter().filter_map(|(column, counts)| self.model(at, *column, counts)).collect()
    }

    /// The formula with which a row adds up others, as a total or a subtotal does.
    pub fn total_in(&self, row: &'a Row, lacks_key: bool) -> Option<(CellRef, &'a str)> {
        let at = self.rows.partition_point(|own| own.index < row.index);
        let [top, bottom] = [self.rows.first()?.index, self.rows.last()?.index];
        row.entries.iter().find_map(|entry| {
            let (column, formula) = (entry.column, entry.formula.as_deref()?.as_str());
            let sums = own_areas(formula, &self.layout.sheet.name).into_iter().any(|area| {
                let [first, last] = area.rows;
                let is_own_column = area.is_range() && area.columns == [column; 2];
                (first <= bottom && top <= last && !(first..=last).contains(&row.index))
                    && (lacks_key || is_own_column)
            });
            let is_usual =
                || [at.wrapping_sub(1), at + 1].iter().any(|it| self.are_alike([at, *it], column));
            (sums && !is_usual()).then_some((CellRef::new(row.index, column), formula))
        })
    }

    /// `at` is how many rows are above. Where the column's formula changes part of the way down,
    /// that of the neighbours counts.
    fn model(&self, at: usize, column: u32, counts: &FormulaCounts) -> Option<FormulaSource> {
        let (count, above) = (self.rows.len(), at.wrapping_sub(1));
        let pairs = [[above, at.wrapping_sub(2)], [above, at], [at, at + 1]];
        let run = pairs.into_iter().find(|pair| self.are_alike(*pair, column)).map(|pair| pair[0]);
        let (repeated, is_sparse) = (run.or(counts.commonest), counts.formulas * 2 < count);
        let nearest = || {
            let found =
                (0..at).rev().chain(at..count).find(|it| self.formula(*it, column).is_some())?;
            Some(if found == 0 && self.reach(1, column)[0] { 1 } else { found })
        };
        let chosen = repeated.or_else(|| if is_sparse { None } else { nearest() })?;

        let [reads_up, reads_down] = self.reach(chosen, column);
        let starts = |end: usize| end != chosen && !self.are_alike([end, chosen], column);
        let end = [(at == 0 && reads_up, 0), (at == count && reads_down, count - 1)];
        let end = end.into_iter().find(|(is_passed, end)| *is_passed && starts(*end));
        let formula = self.formula(chosen, column)?;
        let start = end.map(|(_, end)| {
            let place = self.layout.place().cell(CellRef::new(self.rows[end].index, column));
            let refusal = Problem::error("broken-chain").arg("formula", formula).at(place);
            ChainStart { is_typed: self.formula(end, column).is_none(), refusal }
        });
        let has_starter = reads_up && starts(0) && self.formula(0, column).is_some();
        let is_beside_blank = self.rows[at.saturating_sub(1)].entry(column).is_none();
        Some(FormulaSource {
            row: self.rows[chosen].handle,
            column,
            is_mixed: counts.formulas < count || (repeated.is_none() && count > 1 && !reads_up),
            has_blanks: counts.has_blanks,
            fills_in: (run.is_some() || !is_sparse) && !is_beside_blank,
            start,
            starter: has_starter.then_some(self.rows[0].handle),
        })
    }

    fn commonest(&self, column: u32) -> Option<usize> {
        let mut counts = HashMap::new();
        for at in (0..self.rows.len()).step_by(self.rows.len().div_ceil(SAMPLE)) {
            let Some(form) = self.form(at, column) else { continue };
            counts.entry(form).or_insert((0, Reverse(at))).0 += 1;
        }
        let (count, Reverse(at)) = counts.into_values().max()?;
        (count > 1).then_some(at)
    }

    /// Whether a row's formula counts on rows above it, and on rows below.
    fn reach(&self, at: usize, column: u32) -> [bool; 2] {
        let Some(formula) = self.formula(at, column) else { return [false; 2] };
        let (mut areas, row) = (own_areas(formula, &self.layout.sheet.name), self.rows[at].index);
        areas.retain(|area| area.fixed_rows() != [true; 2]);
        [areas.iter().any(|it| it.rows[0] < row), areas.iter().any(|it| it.rows[1] > row)]
    }

    fn are_alike(&self, [one, other]: [usize; 2], column: u32) -> bool {
        self.form(one, column).is_some_and(|form| Some(form) == self.form(other, column))
    }

    fn form(&self, at: usize, column: u32) -> Option<String> {
        Some(filled_form(self.formula(at, column)?, self.rows[at].index))
    }

    fn formula(&self, at: usize, column: u32) -> Option<&'a str> {
        Some(self.rows.get(at)?.entry(column)?.formula.as_deref()?)
    }
}
