//! Moves everything that names cells, apart from the cells themselves: validations, conditional
//! formats, filters, links, comments, charts and defined names.

use indexmap::IndexMap;

use super::element::{Action, Element};
use super::{Damaged, drawings};
use crate::formulas::area::Area;
use crate::write::column_order::sorted_and_joined;
use crate::write::formulas::{copied, copied_down, grown, scattered, shifted, shifted_rule};
use crate::write::shift::{Shift, Shifts};

/// Those in which a form control names its cells.
pub(super) const FORMULA_ATTRIBUTES: [&str; 4] =
    ["fmlaLink", "fmlaRange", "linkedCell", "listFillRange"];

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

    pub fn visit(&mut self, element: &mut Element) -> Result<Action, Damaged> {
        if let Some(target) = element.get("location").map(|target| target.into_owned()) {
            element.set("location", shifted(&target, self.sheet, None, self.shifts));
        }
        for name in FORMULA_ATTRIBUTES {
            if let Some(moved) = element.get(name).map(|formula| self.formula(&formula)) {
                element.set(name, moved);
            }
        }
        match element.name() {
            "conditionalFormatting" | "dataValidation" => return self.rule(element),
            // These are written for each row of an Excel table, as a rule's are.
            "calculatedColumnFormula" => element.set_text(&self.rule_formula(&element.text())),
            name if is_formula(name) => element.set_text(&self.formula(&element.text())),
            "definedName" => self.defined_name(element),
            "worksheetSource" | "dataRef" => self.source(element),
            _ => {
                let shift = self.shifts.of(self.sheet);
                return shift.map_or(Ok(Action::Enter), |shift| self.place(element, shift));
            }
        }
        Ok(Action::Keep)
    }

    fn formula(&mut self, formula: &str) -> String {
        self.note(scattered(formula, self.sheet, None, self.shifts), formula);
        shifted(formula, self.sheet, None, self.shifts).into_owned()
    }

    fn rule_formula(&mut self, formula: &str) -> String {
        let (moved, scattered) = shifted_rule(formula, self.sheet, self.shifts);
        self.note(scattered, formula);
        moved.into_owned()
    }

    fn note(&mut self, scattered: Option<Area>, owner: &str) {
        if self.scattered.is_none() {
            self.scattered = scattered.map(|area| (area, owner.to_owned()));
        }
    }

    /// A filter and a print area cover the table, so they take in rows added at its end. A custom
    /// view has its own, under names that end in `.wvu.` and a word.
    fn defined_name(&mut self, element: &mut Element) {
        let name = element.get("name").unwrap_or_default().into_owned();
        let meaning = element.text().into_owned();
        let covers_table = matches!(&*name, "_xlnm._FilterDatabase" | "_xlnm.Print_Area");
        let moved = if covers_table || name.contains(".wvu.") {
            grown(&meaning, self.shifts)
        } else {
            // As in a rule, what is not fixed is counted from the cell that uses the name.
            let (moved, scattered) = shifted_rule(&meaning, self.sheet, self.shifts);
            self.note(scattered, &name);
            moved
        };
        element.set_text(&moved);
    }

    /// The cells that a pivot table sums up. With an `id`, they are in another workbook.
    fn source(&mut self, element: &mut Element) {
        let sheet = element.get("sheet").unwrap_or_default().into_owned();
        if let Some(shift) = self.shifts.of(&sheet).filter(|_| element.get("id").is_none()) {
            self.note_if_scattered(element, shift, &sheet);
            move_attribute(element, "ref", |rows| shift.grown(rows));
        }
    }

    fn note_if_scattered(&mut self, element: &Element, shift: &Shift, sheet: &str) {
        let area = element.area("ref");
        if let Some(area) = area.filter(|area| shift.scatters(area.rows)) {
            self.note(Some(area), &format!("{sheet}!{area}"));
        }
    }

    /// A rule's formulas are written for the first row of its range. If that is a new row, they are
    /// copied to it. If it was deleted, they are taken to one that was not, moved with it, and
    /// brought back to the new first row.
    fn rule(&mut self, rule: &mut Element) -> Result<Action, Damaged> {
        let range = rule_range(rule)?;
        let still = Shift::default();
        let shift = self.shifts.of(self.sheet).unwrap_or(&still);
        let Some(moved) = move_pieces(&range, shift) else { return Ok(Action::Drop) };
        let top = |range: &str| Area::parse_list(range).map(|area| area.rows[0]).min().unwrap_or(0);
        let (old_top, new_top, places) = (top(&range), top(&moved), shift.places());
        let is_one_row = Area::parse_list(&range).all(|area| area.rows == [old_top; 2]);
        let survivor = places.origin(places.row_or_next(old_top).max(new_top)).unwrap_or(old_top);
        let down = i64::from(survivor) - i64::from(old_top);
        let back = i64::from(new_top) - i64::from(places.row_or_next(survivor));

        if rule.get("sqref").is_some() {
            rule.set("sqref", &moved);
        }
        rule.edit(&mut |part| {
            match part.name() {
                "sqref" => part.set_text(&moved),
                name if is_formula(name) && part.children()?.is_empty() => {
                    let formula = if shift.origin(new_top).is_none()
                        && new_top < places.row_or_next(old_top)
                    {
                        let formula = part.text();
                        self.note(shifted_rule(&formula, self.sheet, self.shifts).1, &formula);
                        copied(&formula, self.sheet, [old_top, new_top], self.shifts).into_owned()
                    } else if is_one_row && shift.row(old_top).is_some() {
                        self.formula(&part.text())
                    } else {
                        let formula = self.rule_formula(&copied_down(&part.text(), down));
                        copied_down(&formula, back).into_owned()
                    };
                    part.set_text(&formula);
                }
                "cfvo" if part.get("val").is_some() => {
                    part.set("val", self.formula(&part.get("val").unwrap_or_default()));
                }
                _ => return Ok(Action::Enter),
            }
            Ok(Action::Keep)
        })?;
        Ok(Action::Keep)
    }

    /// Moves whatever an element says of where it lies on its own sheet.
    fn place(&mut self, element: &mut Element, shift: &Shift) -> Result<Action, Damaged> {
        let (exact, places) = (|rows| shift.span(rows), shift.places());
        Ok(match element.name() {
            "sheetViews" | "mergeCells" | "dimension" => Action::Keep,
            "autoFilter" | "sortState" | "sortCondition" => {
                move_attribute(element, "ref", |rows| places.grown(rows))
            }
            "protectedRange" | "ignoredError" => {
                match element.get("sqref").map(|list| move_pieces(&list, shift)) {
                    Some(Some(list)) => element.set("sqref", list),
                    Some(None) => return Ok(Action::Drop),
                    None => {}
                }
                Action::Enter
            }
            "cellWatch" | "inputCells" | "cellSmartTags" => move_attribute(element, "r", exact),
            "sparklineGroup" => move_sparklines(element, shift)?,
            "shape" => drawings::move_note(element, shift)?,
            "twoCellAnchor" | "oneCellAnchor" | "anchor" => drawings::move_anchor(element, shift)?,
            "rowBreaks" => {
                element.edit(&mut |page_break| {
                    page_break.set("id", places.row_or_next(page_break.number("id").unwrap_or(0)));
                    Ok(Action::Keep)
                })?;
                Action::Keep
            }
            _ => {
                self.note_if_scattered(element, shift, self.sheet);
                move_attribute(element, "ref", exact)
            }
        })
    }
}

pub(super) fn is_formula(name: &str) -> bool {
    let of_tables = matches!(name, "calculatedColumnFormula" | "totalsRowFormula");
    of_tables
        || matches!(name, "f" | "formula" | "formula1" | "formula2" | "FmlaLink" | "FmlaRange")
}

/// The cells that a rule is on. One that is among the extensions has them in a child.
pub(super) fn rule_range(rule: &Element) -> Result<String, Damaged> {
    Ok(match rule.get("sqref") {
        Some(range) => range.into_owned(),
        None => rule.child("sqref")?.map(|range| range.text().into_owned()).unwrap_or_default(),
    })
}

/// Like [`move_list`] for a format, which takes in rows added below it and may fall into pieces.
fn move_pieces(list: &str, shift: &Shift) -> Option<String> {
    let stays = |area: Area| {
        shift.grown(area.rows) == shift.places().grown(area.rows) && !shift.scatters(area.rows)
    };
    if Area::parse_list(list).all(stays) {
        return move_list(list, |rows| shift.grown(rows));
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

/// Drops the element if none of its cells are left.
fn move_attribute(
    element: &mut Element,
    name: &str,
    moved: impl Fn([u32; 2]) -> Option<[u32; 2]>,
) -> Action {
    match element.get(name).map(|list| move_list(&list, moved)) {
        Some(Some(list)) => element.set(name, list),
        Some(None) => return Action::Drop,
        None => {}
    }
    Action::Enter
}

/// Moves areas that are separated by spaces. What is not an area stays as it is.
fn move_list(list: &str, moved: impl Fn([u32; 2]) -> Option<[u32; 2]>) -> Option<String> {
    let moved = list.split(' ').filter_map(|text| match Area::parse(text) {
        Some(area) => area
            .with_rows(&moved)
            .map(|new| if new == area { text.into() } else { new.to_string() }),
        None => Some(text.to_owned()),
    });
    let left: Vec<_> = moved.collect();
    (!left.is_empty()).then(|| left.join(" "))
}

/// Moves the cells that sparklines are drawn in. A group cannot be left with none.
fn move_sparklines(group: &mut Element, shift: &Shift) -> Result<Action, Damaged> {
    group.edit(&mut |element| {
        if element.name() != "sparkline" {
            return Ok(Action::Enter);
        }
        let cell = element
            .child("sqref")?
            .and_then(|cell| move_list(&cell.text(), |rows| shift.span(rows)));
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
