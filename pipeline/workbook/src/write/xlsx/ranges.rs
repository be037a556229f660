//! Finds everything in a part that names cells, apart from the cells themselves: validations,
//! conditional formats, filters, links, comments, drawings, charts and defined names.
//!
//! Where those cells went is for `row_ranges` or `column_ranges` to say.

use super::Damaged;
use super::element::{Action, Element};
use crate::formulas::area::Area;

/// Those in which a form control names its cells.
pub(super) const FORMULA_ATTRIBUTES: [&str; 4] =
    ["fmlaLink", "fmlaRange", "linkedCell", "listFillRange"];

/// Has the parts of one sheet, or those of the whole workbook, follow cells that have moved. It
/// keeps a note of the first thing that cannot. A list of cells is `None` if none of them are left.
pub(super) trait Mover {
    fn formula(&mut self, formula: &str) -> String;

    /// The formula that an Excel table gives each cell of a column.
    fn table_formula(&mut self, formula: &str) -> String;

    fn link_target(&mut self, target: &str) -> String;

    fn defined_name(&mut self, name: &str, meaning: &str) -> String;

    /// The cells that a pivot table sums up, unless they stay as they are.
    fn pivot_source(&mut self, sheet: &str, area: Area) -> Option<Area>;

    /// The cells that an element of this name gives a format or a rule to.
    fn covered_cells(&self, element: &str, list: &str) -> Option<String>;

    /// A rule's formula is written for the first of its `cells`, which are the old and the new.
    fn rule_formula(&mut self, formula: &str, cells: [&str; 2]) -> String;

    /// Moves whatever else an element says of where it lies on its own sheet.
    fn place(&mut self, element: &mut Element) -> Result<Action, Damaged>;
}

pub(super) fn follow(element: &mut Element, mover: &mut impl Mover) -> Result<Action, Damaged> {
    let mut action = Action::Keep;
    match element.name() {
        "conditionalFormatting" | "dataValidation" => return follow_rule(element, mover),
        "calculatedColumnFormula" => element.set_text(&mover.table_formula(&element.text())),
        name if is_formula(name) => element.set_text(&mover.formula(&element.text())),
        "definedName" => {
            let name = element.get("name").unwrap_or_default();
            let meaning = mover.defined_name(&name, &element.text());
            element.set_text(&meaning);
        }
        "worksheetSource" | "dataRef" => {
            // With an `id`, the cells are in another workbook.
            let area = element.area("ref").filter(|_| element.get("id").is_none());
            let sheet = element.get("sheet").unwrap_or_default();
            if let Some(moved) = area.and_then(|area| mover.pivot_source(&sheet, area)) {
                element.set("ref", moved);
            }
        }
        "protectedRange" | "ignoredError" => {
            let name = element.name().to_owned();
            action = change_cells(element, "sqref", |list| mover.covered_cells(&name, list));
        }
        _ => action = mover.place(element)?,
    }
    if action != Action::Drop {
        for name in FORMULA_ATTRIBUTES {
            change_attribute(element, name, |formula| mover.formula(formula));
        }
        change_attribute(element, "location", |target| mover.link_target(target));
    }
    Ok(action)
}

fn follow_rule(rule: &mut Element, mover: &mut impl Mover) -> Result<Action, Damaged> {
    // One that is among the extensions has its cells in a child.
    let old = match rule.get("sqref") {
        Some(cells) => cells.into_owned(),
        None => rule.child("sqref")?.map(|cells| cells.text().into_owned()).unwrap_or_default(),
    };
    let Some(new) = mover.covered_cells(rule.name(), &old) else { return Ok(Action::Drop) };
    change_attribute(rule, "sqref", |_| new.clone());
    rule.edit(&mut |part| {
        match part.name() {
            "sqref" => part.set_text(&new),
            name if is_formula(name) && part.children()?.is_empty() => {
                part.set_text(&mover.rule_formula(&part.text(), [&old, &new]));
            }
            "cfvo" if part.get("val").is_some() => {
                change_attribute(part, "val", |formula| mover.formula(formula));
            }
            _ => return Ok(Action::Enter),
        }
        Ok(Action::Keep)
    })?;
    Ok(Action::Keep)
}

pub(super) fn is_formula(name: &str) -> bool {
    let of_tables = matches!(name, "calculatedColumnFormula" | "totalsRowFormula");
    of_tables
        || matches!(name, "f" | "formula" | "formula1" | "formula2" | "FmlaLink" | "FmlaRange")
}

pub(super) fn change_attribute(
    element: &mut Element,
    name: &str,
    change: impl FnOnce(&str) -> String,
) {
    if let Some(new) = element.get(name).map(|old| change(&old)) {
        element.set(name, new);
    }
}

/// Drops the element if none of the cells in this attribute are left.
fn change_cells(
    element: &mut Element,
    name: &str,
    change: impl FnOnce(&str) -> Option<String>,
) -> Action {
    match element.get(name).map(|list| change(&list)) {
        Some(Some(list)) => element.set(name, list),
        Some(None) => return Action::Drop,
        None => {}
    }
    Action::Enter
}

/// Moves the cells that an element is on, and drops it if none are left.
pub(super) fn move_cells(element: &mut Element, moved: impl Fn(Area) -> Option<Area>) -> Action {
    let is_of_one_cell = matches!(element.name(), "cellWatch" | "inputCells" | "cellSmartTags");
    change_cells(element, if is_of_one_cell { "r" } else { "ref" }, |list| move_list(list, moved))
}

/// Moves areas that are separated by spaces. What is not an area stays as it is.
pub(super) fn move_list(list: &str, moved: impl Fn(Area) -> Option<Area>) -> Option<String> {
    let moved = list.split(' ').filter_map(|text| match Area::parse(text) {
        Some(old) => moved(old).map(|new| if new == old { text.into() } else { new.to_string() }),
        None => Some(text.to_owned()),
    });
    let left: Vec<_> = moved.collect();
    (!left.is_empty()).then(|| left.join(" "))
}

/// Each page break is given by the row or the column that starts the next page.
pub(super) fn move_breaks(
    list: &mut Element,
    moved: impl Fn(u32) -> u32,
) -> Result<Action, Damaged> {
    list.edit(&mut |page_break| {
        page_break.set("id", moved(page_break.number("id").unwrap_or(0)));
        Ok(Action::Keep)
    })?;
    Ok(Action::Keep)
}
