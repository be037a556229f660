//! Where [all that names cells](super::ranges) goes when rows are added, moved or deleted.

use indexmap::IndexMap;

use super::element::{Action, Element};
use super::ranges::{Mover, move_breaks, move_cells, move_list};
use super::{Damaged, drawings};
use crate::formulas::area::Area;
use crate::write::column_order::sorted_and_joined;
use crate::write::formulas::{copied, copied_down, grown, scattered, shifted, shifted_rule};
use crate::write::shift::{Shift, Shifts};

/// Works on the parts of one sheet; for those of the whole workbook, `sheet` is empty.
pub(super) struct RowMover<'a> {
    sheet: &'a str,
    shifts: &'a Shifts,
    /// The first range that cannot keep its rows, and the formula or the name that has it.
    pub scattered: Option<(Area, String)>,
}

impl<'a> RowMover<'a> {
    pub fn new(sheet: &'a str, shifts: &'a Shifts) -> Self {
        Self { sheet, shifts, scattered: None }
    }

    /// A formula that is counted from each of several cells. `owner` is it, or its name.
    fn counted_formula(&mut self, formula: &str, owner: &str) -> String {
        let (moved, scattered) = shifted_rule(formula, self.sheet, self.shifts);
        self.note(scattered, owner);
        moved.into_owned()
    }

    fn note(&mut self, scattered: Option<Area>, owner: &str) {
        if self.scattered.is_none() {
            self.scattered = scattered.map(|area| (area, owner.to_owned()));
        }
    }

    fn note_if_scattered(&mut self, area: Area, shift: &Shift, sheet: &str) {
        if shift.scatters(area.rows) {
            self.note(Some(area), &format!("{sheet}!{area}"));
        }
    }
}

impl Mover for RowMover<'_> {
    fn formula(&mut self, formula: &str) -> String {
        self.note(scattered(formula, self.sheet, None, self.shifts), formula);
        shifted(formula, self.sheet, None, self.shifts).into_owned()
    }

    fn table_formula(&mut self, formula: &str) -> String {
        self.counted_formula(formula, formula)
    }

    fn link_target(&mut self, target: &str) -> String {
        shifted(target, self.sheet, None, self.shifts).into_owned()
    }

    /// A filter and a print area cover the table, so they take in rows added at its end. A custom
    /// view has its own, under names that end in `.wvu.` and a word.
    fn defined_name(&mut self, name: &str, meaning: &str) -> String {
        if matches!(name, "_xlnm._FilterDatabase" | "_xlnm.Print_Area") || name.contains(".wvu.") {
            grown(meaning, self.shifts).into_owned()
        } else {
            self.counted_formula(meaning, name)
        }
    }

    fn pivot_source(&mut self, sheet: &str, area: Area) -> Option<Area> {
        let shift = self.shifts.of(sheet)?;
        self.note_if_scattered(area, shift, sheet);
        area.with_rows(|rows| shift.grown(rows))
    }

    fn covered_cells(&self, _: &str, list: &str) -> Option<String> {
        self.shifts.of(self.sheet).map_or(Some(list.to_owned()), |shift| move_pieces(list, shift))
    }

    /// If the rule's first row is a new one, the formula is copied to it. If that was deleted, it is
    /// taken to one that was not, moved with it, and brought back to the new first row.
    fn rule_formula(&mut self, formula: &str, cells: [&str; 2]) -> String {
        let still = Shift::default();
        let shift = self.shifts.of(self.sheet).unwrap_or(&still);
        let top = |list| Area::parse_list(list).map(|area| area.rows[0]).min().unwrap_or(0);
        let ([old_top, new_top], places) = (cells.map(top), shift.places());
        if shift.origin(new_top).is_none() && new_top < places.row_or_next(old_top) {
            self.note(shifted_rule(formula, self.sheet, self.shifts).1, formula);
            return copied(formula, self.sheet, [old_top, new_top], self.shifts).into_owned();
        }
        let is_one_row = Area::parse_list(cells[0]).all(|area| area.rows == [old_top; 2]);
        if is_one_row && shift.row(old_top).is_some() {
            return self.formula(formula);
        }
        let survivor = places.origin(places.row_or_next(old_top).max(new_top)).unwrap_or(old_top);
        let formula = copied_down(formula, i64::from(survivor) - i64::from(old_top));
        let back = i64::from(new_top) - i64::from(places.row_or_next(survivor));
        copied_down(&self.counted_formula(&formula, &formula), back).into_owned()
    }

    fn place(&mut self, element: &mut Element) -> Result<Action, Damaged> {
        let Some(shift) = self.shifts.of(self.sheet) else { return Ok(Action::Enter) };
        let places = shift.places();
        Ok(match element.name() {
            "sheetViews" | "mergeCells" | "dimension" => Action::Keep,
            "autoFilter" | "sortState" | "sortCondition" => {
                move_cells(element, |area| area.with_rows(|rows| places.grown(rows)))
            }
            "sparklineGroup" => move_sparklines(element, shift)?,
            "shape" => drawings::move_note(element, shift)?,
            "twoCellAnchor" | "oneCellAnchor" | "anchor" => drawings::move_anchor(element, shift)?,
            "rowBreaks" => move_breaks(element, |row| places.row_or_next(row))?,
            _ => {
                if let Some(area) = element.area("ref") {
                    self.note_if_scattered(area, shift, self.sheet);
                }
                move_cells(element, |area| area.with_rows(|rows| shift.span(rows)))
            }
        })
    }
}

/// Like [`move_list`] for a format, which takes in rows added below it and may fall into pieces.
fn move_pieces(list: &str, shift: &Shift) -> Option<String> {
    let stays = |area: Area| {
        shift.grown(area.rows) == shift.places().grown(area.rows) && !shift.scatters(area.rows)
    };
    if Area::parse_list(list).all(stays) {
        return move_list(list, |area| area.with_rows(|rows| shift.grown(rows)));
    }
    let mut by_columns = IndexMap::<_, Vec<_>>::new();
    for area in Area::parse_list(list) {
        by_columns.entry(area.columns).or_default().extend(shift.pieces(area.rows));
    }
    let mut moved = Vec::new();
    for (columns, pieces) in by_columns {
        moved.extend(sorted_and_joined(pieces).into_iter().map(|rows| Area::block(rows, columns)));
    }
    // A rule's formulas are written for its first cell, so that is kept in its top row.
    moved.sort_by_key(|area| area.rows[0]);
    (!moved.is_empty()).then(|| Area::write_list(&moved))
}

/// Moves the cells that sparklines are drawn in. A group cannot be left with none.
fn move_sparklines(group: &mut Element, shift: &Shift) -> Result<Action, Damaged> {
    group.edit(&mut |element| {
        if element.name() != "sparkline" {
            return Ok(Action::Enter);
        }
        let cell = element.child("sqref")?.and_then(|cell| {
            move_list(&cell.text(), |area| area.with_rows(|rows| shift.span(rows)))
        });
        let Some(cell) = cell else { return Ok(Action::Drop) };
        element.edit(&mut |part| {
            if part.name() == "sqref" {
                part.set_text(&cell);
            }
            Ok(Action::Keep)
        })?;
        Ok(Action::Keep)
    })?;
    Ok(if group.child("sparklines")?.is_some() { Action::Enter } else { Action::Drop })
}
