//! Takes everything that names cells along with their columns: validations, conditional formats,
//! filters, links, comments, drawings, charts and defined names.

use bistro_base::problems::{CellRef, Problem};

use super::Damaged;
use super::drawings::{change_box, noted_line};
use super::element::{Action, Element};
use super::row_ranges::{FORMULA_ATTRIBUTES, is_formula, rule_range};
use crate::formulas::area::Area;
use crate::formulas::tokens::copied;
use crate::write::column_order::{ColumnOrder, Obstacle, with_areas_of};
use crate::write::columns::ColumnChange;

/// Works on the parts of one sheet; for those of the whole workbook, `sheet` is empty.
pub(super) struct ColumnMover<'a> {
    sheet: &'a str,
    change: ColumnChange<'a>,
    /// For the first thing that cannot follow its columns.
    pub refusal: Option<Problem>,
}

impl<'a> ColumnMover<'a> {
    pub fn new(sheet: &'a str, change: ColumnChange<'a>) -> Self {
        Self { sheet, change, refusal: None }
    }

    pub fn visit(&mut self, element: &mut Element) -> Result<Action, Damaged> {
        let action = match element.name() {
            "conditionalFormatting" | "dataValidation" => return self.rule(element),
            "definedName" => {
                self.defined_name(element);
                Action::Keep
            }
            "worksheetSource" | "dataRef" => {
                self.source(element);
                Action::Keep
            }
            name if is_formula(name) => {
                element.set_text(&self.formula(&element.text()));
                Action::Keep
            }
            _ if self.sheet == self.change.sheet => self.place(element)?,
            _ => Action::Enter,
        };
        for name in FORMULA_ATTRIBUTES.into_iter().chain(["location"]) {
            if let Some(formula) = element.get(name).filter(|_| action != Action::Drop) {
                let moved = self.formula(&formula);
                element.set(name, moved);
            }
        }
        Ok(action)
    }

    fn moved(&self, formula: &str) -> Result<String, Obstacle> {
        let ColumnChange { sheet, order, .. } = self.change;
        with_areas_of(formula, [self.sheet, sheet], |area| order.area(area)).map(Into::into)
    }

    fn formula(&mut self, formula: &str) -> String {
        let moved = self.moved(formula);
        self.or_refuse(moved, &format!("={formula}"))
    }

    fn or_refuse(&mut self, moved: Result<String, Obstacle>, owner: &str) -> String {
        moved.unwrap_or_else(|obstacle| {
            self.refusal.get_or_insert_with(|| obstacle.refusal(owner));
            String::new()
        })
    }

    /// A filter and a print area take in whatever comes between their columns.
    fn defined_name(&mut self, element: &mut Element) {
        let (name, order) = (element.get("name").unwrap_or_default(), self.change.order);
        let is_view = name.starts_with("_xlnm.") || name.contains(".wvu.");
        let change = |area: Area| match order.area(area) {
            Err(Obstacle::Scattered) if is_view => {
                area.with_columns(|columns| order.span(columns)).ok_or(Obstacle::Deleted)
            }
            // What has no `$` is counted from each cell that uses the name.
            Ok(new) if new != area && area.fixed_columns() != [true; 2] => Err(Obstacle::Scattered),
            other => other,
        };
        let moved = with_areas_of(&element.text(), ["", self.change.sheet], change).map(Into::into);
        let moved = self.or_refuse(moved, &name);
        element.set_text(&moved);
    }

    /// The cells that a pivot table sums up, whose fields it knows by their order.
    fn source(&mut self, element: &mut Element) {
        let is_here = element.has("sheet", self.change.sheet) && element.get("id").is_none();
        let area = element.area("ref");
        let Some(area) = area.filter(|_| is_here) else { return };
        match self.change.order.area(area) {
            Ok(new) if self.change.order.keeps_together(area.columns) => element.set("ref", new),
            _ => self.refusal = Some(Problem::error("columns-held").arg("range", area.to_string())),
        }
    }

    /// A rule's formulas are written for the first column of its range. They must go on meaning
    /// the same in each of the others.
    fn rule(&mut self, rule: &mut Element) -> Result<Action, Damaged> {
        let range = rule_range(rule)?;
        let (still, change) = (ColumnOrder::default(), self.change);
        let order = if self.sheet == change.sheet { change.order } else { &still };
        // A new column has another type, so what validates its neighbours would not suit it.
        let takes_added = rule.name() != "dataValidation";
        let Some(moved) = move_list(&range, order, takes_added) else { return Ok(Action::Drop) };
        let left =
            |range: &str| Area::parse_list(range).map(|area| area.columns[0]).min().unwrap_or(0);
        let (old_left, new_left) = (left(&range), left(&moved));
        let columns: Vec<_> = Area::parse_list(&range)
            .flat_map(|area| {
                let [first, last] = area.columns;
                first..=last.min(first + change.order.width() + 1)
            })
            .filter_map(|old| Some([old, order.column(old)?]))
            .collect();
        let across = |formula: &str, from, to| {
            copied(formula, CellRef::new(0, from), CellRef::new(0, to)).into_owned()
        };

        if rule.get("sqref").is_some() {
            rule.set("sqref", &moved);
        }
        rule.edit(&mut |part| {
            match part.name() {
                "sqref" => part.set_text(&moved),
                name if is_formula(name) && part.children()?.is_empty() => {
                    let formula = part.text().into_owned();
                    let in_column = |old| self.moved(&across(&formula, old_left, old));
                    let first = in_column(order.origin(new_left).unwrap_or(old_left));
                    let first = first.and_then(|first| {
                        for &[old, new] in &columns {
                            let is_same = in_column(old)? == across(&first, new_left, new);
                            is_same.then_some(()).ok_or(Obstacle::Scattered)?;
                        }
                        Ok(first)
                    });
                    part.set_text(&self.or_refuse(first, &format!("={formula}")));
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
    fn place(&mut self, element: &mut Element) -> Result<Action, Damaged> {
        let order = self.change.order;
        Ok(match element.name() {
            "autoFilter" => move_filter(element, order)?,
            "protectedRange" | "ignoredError" => {
                match element.get("sqref").map(|list| move_list(&list, order, true)) {
                    Some(Some(list)) => element.set("sqref", list),
                    Some(None) => return Ok(Action::Drop),
                    None => {}
                }
                Action::Enter
            }
            // The cell that a sparkline is drawn in.
            "sqref" => {
                let cell = element.text().into_owned();
                let moved = move_list(&cell, order, true).ok_or(Obstacle::Deleted);
                element.set_text(&self.or_refuse(moved, &cell));
                Action::Keep
            }
            "cellWatch" | "inputCells" | "cellSmartTags" => move_attribute(element, "r", order),
            "shape" => move_note(element, order)?,
            "twoCellAnchor" | "oneCellAnchor" | "anchor" => move_anchor(element, order)?,
            _ => move_attribute(element, "ref", order),
        })
    }
}

/// Moves areas that are separated by spaces. Nothing if none of their cells are left.
fn move_list(list: &str, order: &ColumnOrder, takes_added: bool) -> Option<String> {
    let moved = Area::parse_list(list).flat_map(|area| {
        let pieces = match order.span(area.columns) {
            Some(span) if takes_added && !order.scatters(area.columns) => vec![span],
            _ => order.pieces(area.columns),
        };
        pieces.into_iter().filter_map(move |piece| area.with_columns(|_| Some(piece)))
    });
    let moved: Vec<_> = moved.map(|area| area.to_string()).collect();
    (!moved.is_empty()).then(|| moved.join(" "))
}

/// Drops the element if none of its cells are left.
fn move_attribute(element: &mut Element, name: &str, order: &ColumnOrder) -> Action {
    let Some(area) = element.area(name) else {
        return Action::Enter;
    };
    match area.with_columns(|columns| order.span(columns)) {
        Some(new) if new != area => element.set(name, new),
        Some(_) => {}
        None => return Action::Drop,
    }
    Action::Enter
}

/// A filter counts its columns from its first.
fn move_filter(filter: &mut Element, order: &ColumnOrder) -> Result<Action, Damaged> {
    let columns = filter.area("ref").map(|area| area.columns);
    if let Some(([old, _], [new, _])) = columns.and_then(|old| Some((old, order.span(old)?))) {
        filter.edit(&mut |part| {
            let Some(offset) = part.number("colId") else { return Ok(Action::Keep) };
            let moved = order.column(old.saturating_add(offset));
            let Some(offset) = moved.and_then(|it| it.checked_sub(new)) else {
                return Ok(Action::Drop);
            };
            part.set("colId", offset);
            Ok(Action::Keep)
        })?;
    }
    Ok(move_attribute(filter, "ref", order))
}

/// A picture or a chart goes with the column of its corner, and keeps its size in columns.
fn move_anchor(anchor: &mut Element, order: &ColumnOrder) -> Result<Action, Damaged> {
    let mut corner = None;
    anchor.edit(&mut |element| {
        match (element.name(), element.text().trim().parse::<u32>()) {
            ("from" | "to", _) => return Ok(Action::Enter),
            ("col", Ok(column)) => {
                let left = *corner.get_or_insert(column);
                let new = order.column_or_next(left).saturating_add(column.saturating_sub(left));
                element.set_text(&new.to_string());
            }
            _ => {}
        }
        Ok(Action::Keep)
    })?;
    Ok(Action::Enter)
}

/// Moves the box that shows a comment, or a form control.
fn move_note(shape: &mut Element, order: &ColumnOrder) -> Result<Action, Damaged> {
    let column = noted_line(shape, "Column")?;
    if column.is_some_and(|old| order.column(old).is_none()) {
        return Ok(Action::Drop);
    }
    change_box(shape, |name, numbers| match (name, numbers) {
        ("Column", [column]) => *column = order.column_or_next(*column),
        ("Anchor", [left, _, _, _, right, _, _, _]) => {
            let (from, width) = (column.unwrap_or(*left), right.saturating_sub(*left));
            *left = left.saturating_add(order.column_or_next(from)).saturating_sub(from);
            *right = left.saturating_add(width);
        }
        _ => {}
    })
}
