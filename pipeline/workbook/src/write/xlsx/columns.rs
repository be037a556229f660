//! Takes a workbook's file through a change of columns: its cells, their widths, and each part that
//! names them.

use std::collections::BTreeMap;

use bistro_base::problems::{CellRef, Place, Problem};

use super::column_ranges::ColumnMover;
use super::element::{Action, Element};
use super::package::Package;
use super::patcher::{
    attached_parts, extent, forget_calculation_order, formulas, names_cells, write_merges,
};
use super::ranges::follow;
use super::rows::{cells_of, rows_of};
use super::{Damaged, Metadata, cell, unpatchable};
use crate::write::column_order::ColumnOrder;
use crate::write::columns::ColumnChange;
use crate::{Sheet, Workbook};

/// `books` are what `bytes` hold, and what they are to hold.
pub(in crate::write) fn change_columns(
    file: &str,
    bytes: &[u8],
    books: [&Workbook; 2],
    metadata: &Metadata,
    change: ColumnChange,
) -> Result<Vec<u8>, Problem> {
    let mut refusal = None;
    let changed = Package::open(bytes).and_then(|mut package| {
        let sheets = books[0].sheets.iter().zip(&books[1].sheets).zip(&metadata.sheet_parts);
        for ((old, new), part) in sheets {
            let Some(part) = part else { continue };
            let mut mover = ColumnMover::new(&old.name, change);
            change_sheet(&mut package, part, [old, new], &mut mover, change)?;
            let place = || Place::file(file).sheet(&old.name);
            refusal = refusal.take().or(mover.refusal.map(|it| it.at(place())));
        }
        let mut mover = ColumnMover::new("", change);
        let parts = package.names().into_iter().filter(|part| names_cells(part));
        for part in parts.chain([metadata.workbook_part.clone()]) {
            package.edit(&part, |element| follow(element, &mut mover))?;
        }
        refusal = refusal.take().or(mover.refusal.map(|it| it.at(Place::file(file))));
        forget_calculation_order(&mut package, metadata)?;
        package.into_bytes()
    });
    refusal.map_or(changed.map_err(|_| unpatchable(file)), Err)
}

fn change_sheet(
    package: &mut Package,
    part: &str,
    [old, new]: [&Sheet; 2],
    mover: &mut ColumnMover,
    change: ColumnChange,
) -> Result<(), Damaged> {
    let (is_own, still) = (old.name == change.sheet, ColumnOrder::default());
    let order = if is_own { change.order } else { &still };
    package.edit(part, |element| {
        match element.name() {
            "sheetData" if is_own || !formulas(old).eq(formulas(new)) => {
                move_cells(element, new, order, change.header_rows)?;
            }
            "cols" if is_own => return move_widths(element, order),
            "dimension" if is_own => element.set("ref", extent(new)),
            "mergeCells" if old.merges != new.merges => return Ok(write_merges(element, new)),
            "sheetData" | "cols" | "dimension" | "mergeCells" | "sheetViews" => {}
            _ => return follow(element, mover),
        }
        Ok(Action::Keep)
    })?;
    for part in attached_parts(package, part, is_own)? {
        package.edit(&part, |element| follow(element, mover))?;
    }
    Ok(())
}

fn move_cells(
    data: &mut Element,
    wanted: &Sheet,
    order: &ColumnOrder,
    header_rows: u32,
) -> Result<(), Damaged> {
    let mut xml = String::with_capacity(data.inner().len());
    for (index, mut row) in rows_of(data)? {
        let (old, mut cells) = (cells_of(&row)?, BTreeMap::new());
        for (column, model) in order.added().filter(|_| index < header_rows) {
            if let Some(model) = old.get(&model) {
                cells.insert(column, cell::like(model, CellRef::new(index, column), false)?);
            }
        }
        for (column, mut element) in old {
            let Some(column) = order.column(column) else { continue };
            element.set("r", CellRef::new(index, column));
            let entry = wanted.row_at(index).and_then(|row| row.entry(column));
            if let Some(formula) = entry.and_then(|entry| entry.formula.as_deref()) {
                set_formula(&mut element, formula, order)?;
            }
            cells.insert(column, element);
        }
        let inner = cells.into_values().map(|cell| cell.to_xml()).collect();
        row.set_inner(inner);
        row.unset("spans");
        row.write(&mut xml);
    }
    data.set_inner(xml);
    Ok(())
}

/// Cells no longer share a formula's text, since they may not all have moved alike.
fn set_formula(cell: &mut Element, text: &str, order: &ColumnOrder) -> Result<(), Damaged> {
    cell.edit(&mut |formula| {
        if formula.name() != "f" {
            return Ok(Action::Keep);
        }
        if formula.has("t", "shared") {
            ["t", "si", "ref"].into_iter().for_each(|name| formula.unset(name));
        }
        if !formula.has("t", "dataTable") {
            formula.set_text(text);
        }
        for name in ["ref", "r1", "r2"] {
            if let Some(area) = formula.area(name) {
                formula.set(name, order.area(area).map_err(|_| Damaged)?);
            }
        }
        Ok(Action::Keep)
    })
}

/// Each column keeps its width, its style and whether it is hidden.
fn move_widths(list: &mut Element, order: &ColumnOrder) -> Result<Action, Damaged> {
    let mut runs = BTreeMap::new();
    for run in list.children()? {
        let end = |name| run.number(name).and_then(|it| it.checked_sub(1)).ok_or(Damaged);
        let columns @ [first, last] = [end("min")?, end("max")?];
        let mut add = |mut run: Element, [first, last]: [u32; 2]| {
            run.set("min", first + 1);
            run.set("max", last + 1);
            runs.insert(first, run.to_xml());
        };
        order.pieces(columns).into_iter().for_each(|piece| add(run.clone(), piece));
        for (column, _) in order.added().filter(|(_, model)| (first..=last).contains(model)) {
            if let Some(width) = run.get("width").filter(|_| !run.is_on("hidden")) {
                let mut added = run.sibling("col");
                added.set("width", width);
                added.set("customWidth", 1);
                add(added, [column; 2]);
            }
        }
    }
    let action = if runs.is_empty() { Action::Drop } else { Action::Keep };
    list.set_inner(runs.into_values().collect());
    Ok(action)
}
