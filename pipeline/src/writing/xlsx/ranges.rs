//! Moves everything that names cells, apart from the cells themselves: validations, conditional
//! formats, filters, links, comments, pictures, charts and defined names.

use super::Damaged;
use super::xml::{Element, Fate};
use crate::writing::area::Area;
use crate::writing::formulas::{copied_down, grown, shifted};
use crate::writing::shift::{Shift, Shifts};

/// Works on the parts of one sheet; for those of the whole workbook, `sheet` is empty.
#[derive(Clone, Copy)]
pub(super) struct Mover<'a> {
    pub sheet: &'a str,
    pub shifts: &'a Shifts,
}

impl Mover<'_> {
    pub fn visit(self, element: &mut Element) -> Result<Fate, Damaged> {
        for name in ["location", "fmlaLink", "fmlaRange", "linkedCell", "listFillRange"] {
            if let Some(moved) = element.get(name).map(|formula| self.formula(&formula)) {
                element.set(name, moved);
            }
        }
        match element.name() {
            "conditionalFormatting" | "dataValidation" => return self.rule(element),
            name if is_formula(name) => element.set_text(&self.formula(&element.text())),
            "definedName" => self.defined_name(element),
            "worksheetSource" | "dataRef" => self.source(element),
            _ => {
                return self
                    .shifts
                    .of(self.sheet)
                    .map_or(Ok(Fate::Enter), |shift| move_place(element, shift));
            }
        }
        Ok(Fate::Keep)
    }

    fn formula(self, formula: &str) -> String {
        shifted(formula, self.sheet, None, self.shifts).into_owned()
    }

    /// A filter and a print area cover the table, so they take in rows added at its end.
    fn defined_name(self, element: &mut Element) {
        let covers_table =
            element.has("name", "_xlnm._FilterDatabase") || element.has("name", "_xlnm.Print_Area");
        let moved = match covers_table {
            true => grown(&element.text(), self.shifts).into_owned(),
            false => self.formula(&element.text()),
        };
        element.set_text(&moved);
    }

    /// The cells that a pivot table sums up. With an `id`, they are in another workbook.
    fn source(self, element: &mut Element) {
        let shift = self.shifts.of(&element.get("sheet").unwrap_or_default());
        if let Some(shift) = shift.filter(|_| element.get("id").is_none()) {
            move_attribute(element, "ref", |rows| shift.grown(rows));
        }
    }

    /// A rule's formulas are written for the first row of its range. If that row was deleted, they
    /// are taken to one that was not, moved with it, and brought back to the new first row.
    fn rule(self, rule: &mut Element) -> Result<Fate, Damaged> {
        let range = match rule.get("sqref") {
            Some(range) => range.into_owned(),
            None => rule.child("sqref")?.map(|range| range.text().into_owned()).unwrap_or_default(),
        };
        let still = Shift::default();
        let shift = self.shifts.of(self.sheet).unwrap_or(&still);
        let Some(moved) = move_list(&range, |rows| shift.grown(rows)) else {
            return Ok(Fate::Drop);
        };
        let top =
            |range: &str| range.split(' ').filter_map(Area::parse).map(|area| area.rows[0]).min();
        let (old_top, new_top) = (top(&range).unwrap_or(0), top(&moved).unwrap_or(0));
        let survivor = shift.origin(shift.row_or_next(old_top).max(new_top)).unwrap_or(old_top);
        let down = i64::from(survivor) - i64::from(old_top);
        let back = i64::from(new_top) - i64::from(shift.row_or_next(survivor));

        if rule.get("sqref").is_some() {
            rule.set("sqref", &moved);
        }
        rule.edit(&mut |part| {
            match part.name() {
                "sqref" => part.set_text(&moved),
                name if is_formula(name) && part.children()?.is_empty() => {
                    let formula = self.formula(&copied_down(&part.text(), down));
                    part.set_text(&copied_down(&formula, back));
                }
                "cfvo" if part.get("val").is_some() => {
                    part.set("val", self.formula(&part.get("val").unwrap_or_default()));
                }
                _ => return Ok(Fate::Enter),
            }
            Ok(Fate::Keep)
        })?;
        Ok(Fate::Keep)
    }
}

fn is_formula(name: &str) -> bool {
    let of_tables = matches!(name, "calculatedColumnFormula" | "totalsRowFormula");
    of_tables
        || matches!(name, "f" | "formula" | "formula1" | "formula2" | "FmlaLink" | "FmlaRange")
}

/// Moves whatever an element says of where it lies on its own sheet.
fn move_place(element: &mut Element, shift: &Shift) -> Result<Fate, Damaged> {
    let (exact, growing) = (|rows| shift.span(rows), |rows| shift.grown(rows));
    Ok(match element.name() {
        "sheetViews" | "mergeCells" | "dimension" => Fate::Keep,
        "autoFilter" | "sortState" | "sortCondition" => move_attribute(element, "ref", growing),
        "protectedRange" | "ignoredError" => move_attribute(element, "sqref", growing),
        "cellWatch" | "inputCells" | "cellSmartTags" => move_attribute(element, "r", exact),
        "sparklineGroup" => move_sparklines(element, shift)?,
        "shape" => move_note(element, shift)?,
        "rowBreaks" => {
            element.edit(&mut |page_break| {
                page_break.set("id", shift.row_or_next(page_break.number("id").unwrap_or(0)));
                Ok(Fate::Keep)
            })?;
            Fate::Keep
        }
        // The corner of a picture or a chart.
        "row" => {
            if let Ok(row) = element.text().trim().parse() {
                element.set_text(&shift.row_or_next(row).to_string());
            }
            Fate::Keep
        }
        _ => move_attribute(element, "ref", exact),
    })
}

/// Drops the element if none of its cells are left.
fn move_attribute(
    element: &mut Element,
    name: &str,
    moved: impl Fn([u32; 2]) -> Option<[u32; 2]>,
) -> Fate {
    match element.get(name).map(|list| move_list(&list, moved)) {
        Some(Some(list)) => element.set(name, list),
        Some(None) => return Fate::Drop,
        None => {}
    }
    Fate::Enter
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
fn move_sparklines(group: &mut Element, shift: &Shift) -> Result<Fate, Damaged> {
    group.edit(&mut |element| {
        if element.name() != "sparkline" {
            return Ok(Fate::Enter);
        }
        let cell = element
            .child("sqref")?
            .and_then(|cell| move_list(&cell.text(), |rows| shift.span(rows)));
        let Some(cell) = cell else { return Ok(Fate::Drop) };
        element.edit(&mut |part| {
            if part.name() == "sqref" {
                part.set_text(&cell);
            }
            Ok(Fate::Keep)
        })?;
        Ok(Fate::Keep)
    })?;
    Ok(if group.child("sparklines")?.is_some() { Fate::Enter } else { Fate::Drop })
}

/// Moves the box that shows a comment, or a form control.
fn move_note(shape: &mut Element, shift: &Shift) -> Result<Fate, Damaged> {
    let mut is_orphan = false;
    shape.edit(&mut |element| {
        let old: Vec<u32> =
            element.text().split(',').map_while(|part| part.trim().parse().ok()).collect();
        let mut numbers = old.clone();
        match (element.name(), &mut numbers[..]) {
            ("ClientData", _) => return Ok(Fate::Enter),
            ("Row", [row]) => {
                is_orphan = shift.row(*row).is_none();
                *row = shift.row_or_next(*row);
            }
            ("Anchor", [_, _, top, _, _, _, bottom, _]) => {
                let height = bottom.saturating_sub(*top);
                *top = shift.row_or_next(*top);
                *bottom = top.saturating_add(height);
            }
            _ => {}
        }
        if numbers != old {
            element.set_text(&numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", "));
        }
        Ok(Fate::Keep)
    })?;
    Ok(if is_orphan { Fate::Drop } else { Fate::Enter })
}
