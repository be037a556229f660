//! Calculates chosen formulas with IronCalc. Every other cell is given to it as its saved value.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use ironcalc_base::Model;
use ironcalc_base::expressions::token::{Error, get_error_by_english_name};
use ironcalc_base::language::get_language;
use ironcalc_base::types::{Cell, FormulaValue, Table, TableColumn};

use super::moving::without_blank_rows;
use super::reading::{Formula, Spot};
use crate::problems::CellRef;
use crate::tables::{Raw, Workbook};
use crate::writing::xlsx::{Epoch, Outline};

/// Whether the engine has this function, and would give the same answer twice.
pub(super) fn knows(function: &str) -> bool {
    let changes = matches!(function, "RAND" | "RANDBETWEEN" | "RANDARRAY" | "NOW" | "TODAY");
    !changes && get_language("en").is_ok_and(|english| english.functions.lookup(function).is_some())
}

/// The value of each formula that the engine could calculate.
pub(super) fn calculate(
    workbook: &Workbook,
    outline: &Outline,
    formulas: &[&Formula],
) -> BTreeMap<Spot, Raw> {
    let formulas: Vec<_> =
        formulas.iter().copied().filter(|formula| formula.is_calculable).collect();
    let run = || {
        let mut model = empty_model(workbook, outline)?;
        load_inputs(&mut model, workbook, outline, &formulas)?;
        // The engine visits all million rows of `A:A`. A formula that counts them will disagree
        // with its saved value, and so is not believed.
        let last = workbook
            .sheets
            .iter()
            .filter_map(|sheet| sheet.rows.last())
            .map(|row| row.index + 1)
            .max();
        for formula in &formulas {
            let text = without_blank_rows(&formula.text, last.unwrap_or(0));
            let (sheet, row, column) = address(formula.spot);
            model.update_cell_with_formula(sheet, row, column, format!("={text}"))?;
        }
        model.evaluate();
        let values = formulas
            .iter()
            .filter_map(|formula| Some((formula.spot, result(&model, formula.spot)?)));
        Ok::<_, String>(values.collect())
    };
    // A fault in the engine must lock a cell, not lose the designer's work.
    catch_unwind(AssertUnwindSafe(run)).ok().and_then(Result::ok).unwrap_or_default()
}

fn empty_model(workbook: &Workbook, outline: &Outline) -> Result<Model<'static>, String> {
    let mut model = Model::new_empty("", "en", "UTC", "en")?;
    for (position, sheet) in workbook.sheets.iter().enumerate() {
        match position {
            0 => model.rename_sheet_by_index(0, &sheet.name)?,
            _ => model.add_sheet(&sheet.name)?,
        }
    }
    for table in &outline.tables {
        let column = |(id, name): (u32, &String)| TableColumn {
            id,
            name: name.clone(),
            ..Default::default()
        };
        let described = Table {
            name: table.name.clone(),
            display_name: table.name.clone(),
            sheet_name: workbook.sheets[table.sheet].name.clone(),
            reference: table.area.to_string(),
            totals_row_count: table.totals_rows,
            header_row_count: table.header_rows,
            header_row_dxf_id: None,
            data_dxf_id: None,
            totals_row_dxf_id: None,
            columns: (1..).zip(&table.columns).map(column).collect(),
            style_info: Default::default(),
            has_filters: false,
        };
        model.workbook.tables.insert(table.name.clone(), described);
    }
    Model::from_workbook(model.workbook, "en")
}

/// Loads the cells that the formulas read, so that one edit of a huge sheet stays cheap.
fn load_inputs(
    model: &mut Model,
    workbook: &Workbook,
    outline: &Outline,
    formulas: &[&Formula],
) -> Result<(), String> {
    let reads = formulas.iter().flat_map(|formula| &formula.reads);
    let spans: BTreeSet<_> = reads.map(|(sheet, area)| (*sheet, area.rows)).collect();
    let mut loaded_until = (0, 0);
    for (sheet, [first, last]) in spans {
        let (_, first) = (sheet, first).max(loaded_until);
        loaded_until = loaded_until.max((sheet, last + 1));
        let rows = &workbook.sheets[sheet].rows;
        let from = rows.partition_point(|row| row.index < first);
        for row in rows[from..].iter().take_while(|row| row.index <= last) {
            for entry in row.entries.iter() {
                let spot = (sheet, CellRef::new(row.index, entry.column));
                load(model, spot, &entry.value, outline.epoch)?;
            }
        }
    }
    Ok(())
}

fn load(model: &mut Model, spot: Spot, value: &Raw, epoch: Epoch) -> Result<(), String> {
    let (sheet, row, column) = address(spot);
    match value {
        Raw::Blank => Ok(()),
        Raw::Text(text) => model.update_cell_with_text(sheet, row, column, text),
        Raw::Number(number) => model.update_cell_with_number(sheet, row, column, *number),
        Raw::Date(days) => model.update_cell_with_number(sheet, row, column, epoch.serial(*days)),
        Raw::Bool(flag) => model.update_cell_with_bool(sheet, row, column, *flag),
        Raw::Error(name) => {
            let error = get_error_by_english_name(name).unwrap_or(Error::VALUE);
            model.workbook.worksheet_mut(sheet)?.set_cell_with_error(row, column, error, 0)
        }
    }
}

fn result(model: &Model, spot: Spot) -> Option<Raw> {
    let (sheet, row, column) = address(spot);
    let cell = model.workbook.worksheet(sheet).ok()?.cell(row, column)?;
    let (Cell::CellFormula { v: value, .. } | Cell::ArrayFormula { v: value, r: (1, 1), .. }) =
        &*cell
    else {
        return None;
    };
    match value {
        FormulaValue::Boolean(flag) => Some(Raw::Bool(*flag)),
        FormulaValue::Number(number) if number.is_finite() => Some(Raw::Number(*number)),
        FormulaValue::Text(text) => Some(Raw::Text(text.into())),
        // The other errors are the engine's way of saying that it does not understand.
        FormulaValue::Error {
            ei: error @ (Error::DIV | Error::NA | Error::NUM | Error::VALUE),
            ..
        } => Some(Raw::Error(error.to_string().into())),
        _ => None,
    }
}

fn address((sheet, cell): Spot) -> (u32, i32, i32) {
    let from_one =
        |index: u32| i32::try_from(index).map_or(i32::MAX, |index| index.saturating_add(1));
    (sheet as u32, from_one(cell.row), from_one(cell.column))
}
