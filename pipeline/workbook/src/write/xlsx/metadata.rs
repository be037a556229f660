//! Takes a workbook's names, Excel tables and blocks of cells along when rows move.

use bistro_base::problems::{Place, Problem};

use crate::Workbook;
use crate::formulas::area::Area;
use crate::formulas::{Block, ExcelTable, Metadata};
use crate::write::formulas::shifted;
use crate::write::shift::{Shift, Shifts};

impl ExcelTable {
    /// It must keep its header, its totals and one row between them.
    fn area_after(&self, shift: &Shift) -> Option<Area> {
        self.area.with_rows(|rows @ [first, last]| {
            let [top, bottom] = match (self.header_rows, self.totals_rows) {
                (1, _) if shift.row(first).is_none() => return None,
                (_, 1) => [shift.grown(rows)?[0], shift.row(last)?],
                _ => shift.grown(rows)?,
            };
            (bottom >= top + self.header_rows + self.totals_rows).then_some([top, bottom])
        })
    }
}

impl Metadata {
    /// The metadata once the rows have moved. Refuses a move that would break a block or a table.
    pub(in crate::write) fn shifted(
        &self,
        file: &str,
        workbook: &Workbook,
        shifts: &Shifts,
    ) -> Result<Self, Problem> {
        let mut metadata = self.clone();
        let name_of = |sheet: usize| workbook.sheets.get(sheet).map_or("", |sheet| &sheet.name);
        let refusal = |sheet: usize, area: Area| {
            let place = Place::file(file).sheet(name_of(sheet)).cell(area.first());
            Problem::error("rows-held").arg("range", area.to_string()).at(place)
        };
        for Block { sheet, area, .. } in &mut metadata.blocks {
            let Some(shift) = shifts.of(name_of(*sheet)) else { continue };
            let moved =
                area.with_rows(|rows| shift.span(rows).filter(|_| shift.keeps_together(rows)));
            *area = moved.ok_or_else(|| refusal(*sheet, *area))?;
        }
        for table in &mut metadata.tables {
            let Some(shift) = shifts.of(name_of(table.sheet)) else { continue };
            table.area = table
                .area_after(shift)
                .ok_or_else(|| refusal(table.sheet, table.area).form("table"))?;
        }
        for name in &mut metadata.names {
            name.meaning = shifted(&name.meaning, "", None, shifts).into_owned();
        }
        Ok(metadata)
    }
}
