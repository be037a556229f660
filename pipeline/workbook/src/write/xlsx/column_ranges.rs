//! Where [all that names cells](super::ranges) goes when columns are added, moved or deleted.

use bistro_base::problems::{CellRef, Problem};

use super::Damaged;
use super::drawings::{change_box, noted_line};
use super::element::{Action, Element};
use super::ranges::{Mover, move_breaks, move_cells};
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

    /// Nothing unless it is this sheet whose columns change.
    fn own_order(&self) -> Option<&'a ColumnOrder> {
        (self.sheet == self.change.sheet).then_some(self.change.order)
    }

    fn moved(&self, formula: &str) -> Result<String, Obstacle> {
        let ColumnChange { sheet, order, .. } = self.change;
        with_areas_of(formula, [self.sheet, sheet], |area| order.area(area)).map(Into::into)
    }

    /// A rule's formula must go on meaning the same in each of its columns.
    fn moved_in_each_column(&self, formula: &str, cells: [&str; 2]) -> Result<String, Obstacle> {
        let still = ColumnOrder::default();
        let order = self.own_order().unwrap_or(&still);
        let left = |list| Area::parse_list(list).map(|area| area.columns[0]).min().unwrap_or(0);
        let [old_left, new_left] = cells.map(left);
        let across = |formula: &str, from, to| {
            copied(formula, CellRef::new(0, from), CellRef::new(0, to)).into_owned()
        };
        let in_column = |old| self.moved(&across(formula, old_left, old));
        let moved = in_column(order.origin(new_left).unwrap_or(old_left))?;
        for Area { columns: [first, last], .. } in Area::parse_list(cells[0]) {
            for old in first..=last.min(first + self.change.order.width() + 1) {
                let Some(new) = order.column(old) else { continue };
                if in_column(old)? != across(&moved, new_left, new) {
                    return Err(Obstacle::Scattered);
                }
            }
        }
        Ok(moved)
    }

    fn or_refuse(&mut self, moved: Result<String, Obstacle>, owner: &str) -> String {
        moved.unwrap_or_else(|obstacle| {
            self.refusal.get_or_insert_with(|| obstacle.refusal(owner));
            String::new()
        })
    }
}

impl Mover for ColumnMover<'_> {
    fn formula(&mut self, formula: &str) -> String {
        let moved = self.moved(formula);
        self.or_refuse(moved, &format!("={formula}"))
    }

    fn table_formula(&mut self, formula: &str) -> String {
        self.formula(formula)
    }

    fn link_target(&mut self, target: &str) -> String {
        self.formula(target)
    }

    /// A filter and a print area take in whatever comes between their columns.
    fn defined_name(&mut self, name: &str, meaning: &str) -> String {
        let order = self.change.order;
        let is_view = name.starts_with("_xlnm.") || name.contains(".wvu.");
        let change = |area: Area| match order.area(area) {
            Err(Obstacle::Scattered) if is_view => {
                area.with_columns(|columns| order.span(columns)).ok_or(Obstacle::Deleted)
            }
            // What has no `$` is counted from each cell that uses the name.
            Ok(new) if new != area && area.fixed_columns() != [true; 2] => Err(Obstacle::Scattered),
            other => other,
        };
        let moved = with_areas_of(meaning, ["", self.change.sheet], change).map(Into::into);
        self.or_refuse(moved, name)
    }

    /// A pivot table knows its fields by their order.
    fn pivot_source(&mut self, sheet: &str, area: Area) -> Option<Area> {
        let order = (sheet == self.change.sheet).then_some(self.change.order)?;
        let moved = order.area(area).ok().filter(|_| order.keeps_together(area.columns));
        if moved.is_none() {
            self.refusal = Some(Problem::error("columns-held").arg("range", area.to_string()));
        }
        moved
    }

    fn covered_cells(&self, element: &str, list: &str) -> Option<String> {
        // A new column has another type, so what validates its neighbours would not suit it.
        let takes_added = element != "dataValidation";
        self.own_order().map_or(Some(list.to_owned()), |it| move_pieces(list, it, takes_added))
    }

    fn rule_formula(&mut self, formula: &str, cells: [&str; 2]) -> String {
        let moved = self.moved_in_each_column(formula, cells);
        self.or_refuse(moved, &format!("={formula}"))
    }

    fn place(&mut self, element: &mut Element) -> Result<Action, Damaged> {
        let Some(order) = self.own_order() else { return Ok(Action::Enter) };
        Ok(match element.name() {
            "autoFilter" => move_filter(element, order)?,
            // The cell that a sparkline is drawn in.
            "sqref" => {
                let cell = element.text().into_owned();
                let moved = move_pieces(&cell, order, true).ok_or(Obstacle::Deleted);
                element.set_text(&self.or_refuse(moved, &cell));
                Action::Keep
            }
            "shape" => move_note(element, order)?,
            "twoCellAnchor" | "oneCellAnchor" | "anchor" => move_anchor(element, order)?,
            "colBreaks" => move_breaks(element, |column| order.column_or_next(column))?,
            _ => move_spans(element, order),
        })
    }
}

/// Moves areas that are separated by spaces, and may fall into pieces.
fn move_pieces(list: &str, order: &ColumnOrder, takes_added: bool) -> Option<String> {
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

fn move_spans(element: &mut Element, order: &ColumnOrder) -> Action {
    move_cells(element, |area| area.with_columns(|columns| order.span(columns)))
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
    Ok(move_spans(filter, order))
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
