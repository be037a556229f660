//! Checks that no formula gives another value because columns were added, moved or deleted.

use bistro_base::problems::{CellRef, Place, Problem};

use super::reading::Formula;
use super::recalculate::State;
use crate::Workbook;
use crate::formulas::{Calculator, Metadata, Reason, Saved};
use crate::write::column_order::ColumnOrder;

/// References have followed their columns, but the `4` of `VLOOKUP(A2,A:D,4)` has not.
pub(in crate::write) fn check_same_values(
    file: &str,
    [(old, metadata), new]: [(&Workbook, &Metadata); 2],
    sheet: usize,
    order: &ColumnOrder,
) -> Result<(), Problem> {
    if (0..old.sheets[sheet].width().max(1)).all(|column| order.column(column) == Some(column)) {
        return Ok(());
    }
    let may_change = |formula: &Formula| {
        let reads = || formula.reads.iter().filter(|(own, _)| *own == sheet);
        let counts_columns =
            formula.minds_position || formula.text.to_ascii_uppercase().contains("COLUMN");
        reads().any(|(_, area)| counts_columns || !order.keeps_together(area.columns))
            || counts_columns && formula.spot.0 == sheet
    };
    let mut calculator = Calculator::new(new.0, new.1, &|_, _| Saved::Trusted);
    for formula in (State { workbook: old, metadata }).formulas().into_iter().filter(may_change) {
        let (own, cell) = formula.spot;
        let column = if own == sheet { order.column(cell.column) } else { Some(cell.column) };
        let Some(column) = column else { continue };
        if let Err(refusal) = calculator.result((own, CellRef { column, ..cell })) {
            let form = if refusal.reason == Reason::Differs { "value" } else { "unknown" };
            let place = Place::file(file).sheet(&old.sheets[own].name).cell(cell);
            let problem = Problem::error("column-in-use").form(form);
            return Err(problem.arg("owner", format!("={}", formula.text)).at(place));
        }
    }
    Ok(())
}
