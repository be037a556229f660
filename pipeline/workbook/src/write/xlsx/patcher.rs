//! Takes a workbook's file through an edit, part by part.

use std::sync::Arc;

use super::element::{Action, Element};
use super::package::Package;
use super::ranges::follow;
use super::row_ranges::RowMover;
use super::rows::RowPatcher;
use super::styles::Styles;
use super::{Damaged, Metadata};
use crate::formulas::area::Area;
use crate::write::shift::{Shift, Shifts};
use crate::{Sheet, Workbook};

pub(super) struct Patcher<'a> {
    pub saved: &'a Workbook,
    pub now: &'a Workbook,
    pub shifts: &'a Shifts,
    /// As it is once the rows have moved.
    pub metadata: &'a Metadata,
}

pub(super) enum Refusal {
    Damaged,
    /// A name, a rule or a chart cannot keep the rows of its range.
    Scattered {
        sheet: String,
        range: Area,
        owner: String,
    },
}

impl From<Damaged> for Refusal {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}

impl Patcher<'_> {
    pub fn patch(&self, package: &mut Package) -> Result<(), Refusal> {
        let mut styles = Styles::read(package, &self.metadata.workbook_part)?;
        let mut formulas_moved = false;
        let sheets = self.saved.sheets.iter().zip(&self.now.sheets);
        for ((saved, now), part) in sheets.zip(&self.metadata.sheet_parts) {
            if !Arc::ptr_eq(saved, now) && saved != now {
                formulas_moved |= !formulas(saved).eq(formulas(now));
                self.patch_cells(
                    package,
                    part.as_ref().ok_or(Damaged)?,
                    [saved, now],
                    &mut styles,
                )?;
            }
            if let Some(part) = part.as_ref().filter(|_| !self.shifts.is_empty()) {
                self.move_sheet_ranges(package, part, &now.name)?;
            }
        }
        if !self.shifts.is_empty() {
            self.move_workbook_ranges(package)?;
        }
        if formulas_moved {
            forget_calculation_order(package, self.metadata)?;
        }
        Ok(styles.write(package)?)
    }

    fn patch_cells(
        &self,
        package: &mut Package,
        part: &str,
        [saved, now]: [&Sheet; 2],
        styles: &mut Styles,
    ) -> Result<(), Damaged> {
        let still = Shift::default();
        let shift = self.shifts.of(&now.name).unwrap_or(&still);
        let mut rows = RowPatcher {
            saved,
            now,
            shift,
            styles,
            epoch: self.metadata.epoch,
            detaches_formulas: !shift.is_still() || !formulas(saved).eq(formulas(now)),
            frozen_rows: 0,
            column_styles: Vec::new(),
        };
        let mut has_cells = false;
        package.edit(part, |element| {
            match element.name() {
                "worksheet" => {
                    if saved.merges.is_empty() && !now.merges.is_empty() {
                        element.put("mergeCells", &element.sibling("mergeCells").to_xml())?;
                    }
                    return Ok(Action::Enter);
                }
                "sheetViews" | "sheetView" | "cols" => return Ok(Action::Enter),
                "pane" if element.get("state").is_some_and(|state| state.starts_with("frozen")) => {
                    rows.frozen_rows = element.number("ySplit").unwrap_or(0);
                }
                "col" => {
                    if let [Some(first), Some(last), Some(style)] =
                        ["min", "max", "style"].map(|name| element.number(name))
                    {
                        rows.column_styles.push([first, last, style]);
                    }
                }
                "dimension" if extent(saved) != extent(now) => element.set("ref", extent(now)),
                "sheetData" => {
                    has_cells = true;
                    rows.patch(element)?;
                }
                "mergeCells" if saved.merges != now.merges => {
                    return Ok(write_merges(element, now));
                }
                _ => {}
            }
            Ok(Action::Keep)
        })?;
        if has_cells { Ok(()) } else { Err(Damaged) }
    }

    fn move_sheet_ranges(
        &self,
        package: &mut Package,
        part: &str,
        sheet: &str,
    ) -> Result<(), Refusal> {
        let mut mover = RowMover::new(sheet, self.shifts);
        package.edit(part, |element| match element.name() {
            "sheetData" => Ok(Action::Keep),
            _ => follow(element, &mut mover),
        })?;
        for part in attached_parts(package, part, self.shifts.of(sheet).is_some())? {
            package.edit(&part, |element| match element.name() {
                "table" => Ok(self.move_table(element)),
                _ => follow(element, &mut mover),
            })?;
        }
        refuse_scattered(mover, sheet)
    }

    fn move_table(&self, element: &mut Element) -> Action {
        if let Some(table) = element.get("displayName").and_then(|name| self.metadata.table(&name))
        {
            element.set("ref", table.area);
        }
        Action::Enter
    }

    fn move_workbook_ranges(&self, package: &mut Package) -> Result<(), Refusal> {
        let mut mover = RowMover::new("", self.shifts);
        for part in package
            .names()
            .into_iter()
            .filter(|part| names_cells(part))
            .chain([self.metadata.workbook_part.clone()])
        {
            package.edit(&part, |element| follow(element, &mut mover))?;
        }
        refuse_scattered(mover, "")
    }
}

/// The parts of a sheet that may refer to any cells and, if its own have moved, those that lie on them.
pub(super) fn attached_parts(
    package: &Package,
    sheet: &str,
    has_moved: bool,
) -> Result<Vec<String>, Damaged> {
    let relations = package.relations(sheet)?.into_iter().filter(|it| match &*it.kind {
        "comments" | "threadedComment" | "drawing" | "vmlDrawing" | "pivotTable" => has_moved,
        kind => matches!(kind, "table" | "ctrlProp"),
    });
    Ok(relations.map(|relation| relation.part).collect())
}

/// Whether a part belongs to no sheet, and may refer to the cells of any.
pub(super) fn names_cells(part: &str) -> bool {
    part.ends_with(".xml")
        && (part.contains("charts/chart") || part.contains("pivotcachedefinition"))
}

/// Excel takes a stale list of formula cells for damage, and makes a new one if there is none.
pub(super) fn forget_calculation_order(
    package: &mut Package,
    metadata: &Metadata,
) -> Result<(), Damaged> {
    let owner = &metadata.workbook_part;
    let relations = package.relations(owner)?;
    let chain = relations.iter().find(|relation| relation.kind == "calcChain");
    chain.map_or(Ok(()), |chain| package.remove(owner, chain))
}

fn refuse_scattered(mover: RowMover, sheet: &str) -> Result<(), Refusal> {
    let refusal = |(range, owner)| Refusal::Scattered { sheet: sheet.to_owned(), range, owner };
    mover.scattered.map(refusal).map_or(Ok(()), Err)
}

/// Each formula's row, column and text.
pub(super) fn formulas(sheet: &Sheet) -> impl Iterator<Item = (u32, u32, &Arc<String>)> {
    let entries =
        sheet.rows.iter().flat_map(|row| row.entries.iter().map(|entry| (row.index, entry)));
    entries.filter_map(|(row, entry)| Some((row, entry.column, entry.formula.as_ref()?)))
}

/// From `A1` to the last row and the last column that hold something.
pub(super) fn extent(sheet: &Sheet) -> Area {
    let ends = sheet.rows.iter().filter_map(|row| Some((row.index, row.entries.last()?.column)));
    let (row, column) = ends.fold((0, 0), |most, end| (end.0.max(most.0), end.1.max(most.1)));
    Area::block([0, row], [0, column])
}

pub(super) fn write_merges(list: &mut Element, sheet: &Sheet) -> Action {
    let mut xml = String::new();
    for [first, last] in &sheet.merges {
        let mut merge = list.sibling("mergeCell");
        merge.set("ref", format!("{first}:{last}"));
        merge.write(&mut xml);
    }
    list.set_inner(xml);
    list.set("count", sheet.merges.len());
    if sheet.merges.is_empty() { Action::Drop } else { Action::Keep }
}
