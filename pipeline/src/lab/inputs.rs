//! The numbers that a designer may turn: settings, columns and formulas' parameters.

use std::collections::HashSet;

use bistro_base::problems::CellRef;
use bistro_workbook::Raw;
use indexmap::IndexMap;

use super::Lab;
use super::cell::{Cell, Target, address};
use super::names::{EVERY_ROW, value_at};
use crate::tables::{Kind, Layout, Shape, Value};

/// Cells that are turned together.
pub(super) struct Input {
    pub name: String,
    /// The words beside it or above it, where its name is only an address.
    pub label: Option<String>,
    pub cells: Vec<Cell>,
}

impl Input {
    fn of(cell: Cell, label: Option<String>) -> Self {
        Self { name: cell.name.clone(), label, cells: vec![cell] }
    }
}

impl Lab {
    /// Every setting, column and parameter that holds a number other than 0. Keys and references
    /// are names, and so are left out.
    pub(super) fn inputs(&self) -> Vec<Input> {
        let has_number = |cell: &Cell| {
            let values = cell.values(&self.base);
            values.iter().flat_map(Value::leaves).any(|it| it.as_f64().is_some_and(|it| it != 0.0))
        };
        let columns = self.columns().into_iter().map(|cell| Input::of(cell, None));
        columns.chain(self.parameters()).filter(|it| it.cells.iter().any(has_number)).collect()
    }

    fn columns(&self) -> Vec<Cell> {
        let tables = &self.base.tables;
        let uses = tables.iter().flat_map(|table| self.base.uses_of(table.name(), |_| true));
        let references: HashSet<_> = uses.map(|it| (it.row.table.name(), it.column)).collect();
        let mut cells = Vec::new();
        for table in tables.iter() {
            for (index, column) in table.schema.columns.iter().enumerate() {
                let is_name = table.schema.key_position() == Some(index)
                    || references.contains(&(table.name(), index));
                if matches!(column.kind.item(), Kind::Int | Kind::Float) && !is_name {
                    cells.extend(self.cell(&match table.schema.shape {
                        Shape::KeyValue => format!("{}.{}", table.name(), column.name),
                        Shape::Rows => format!("{}.{EVERY_ROW}.{}", table.name(), column.name),
                    }));
                }
            }
        }
        cells
    }

    /// The numbers that formulas read, and that are neither formulas nor values of a table. Those
    /// that fill a column beside a table's rows, such as `#step`, are one input.
    pub(super) fn parameters(&self) -> Vec<Input> {
        let (sources, tables) = (&self.base.sources, &self.base.tables);
        let mut by_column = IndexMap::<_, Vec<CellRef>>::new();
        for (file, name, at) in self.formulas.inputs(sources) {
            let Some(sheet) = sources.workbook(file).and_then(|it| it.sheet(name)) else {
                continue;
            };
            let entry = sheet.entry_at(at);
            if entry.is_some_and(|it| it.formula.is_none())
                && value_at(tables, file, sheet, at).is_none()
                && sheet_cell(file, name, at).number(&self.base).is_some()
            {
                by_column.entry((file, name, at.column)).or_default().push(at);
            }
        }
        let mut inputs = Vec::new();
        for ((file, sheet, _), places) in by_column {
            let cells = places.iter().map(|at| sheet_cell(file, sheet, *at));
            let mut layouts = tables.iter().flat_map(|table| &table.layouts);
            let layout = layouts.find(|it| it.file == file && it.sheet.name == sheet);
            match (layout.and_then(|it| heading_over(it, &places)), &places[..]) {
                (label @ Some(_), [first, .., last]) => {
                    let name = format!("{}:{last}", address(file, sheet, *first));
                    inputs.push(Input { name, label, cells: cells.collect() });
                }
                _ => inputs.extend(cells.map(|cell| {
                    let label = self.label_beside(&cell);
                    Input::of(cell, label)
                })),
            }
        }
        inputs
    }

    /// What a designer knows a cell by: its row's name, or the text beside it.
    pub fn label(&self, cell: &Cell) -> Option<String> {
        cell.row_name(&self.base).or_else(|| self.label_beside(cell))
    }

    /// The nearest text to the left of a cell that is in no table.
    fn label_beside(&self, cell: &Cell) -> Option<String> {
        let Target::Sheet { file, sheet, at } = &cell.target else { return None };
        let row = self.base.sources.workbook(file)?.sheet(sheet)?.row_at(at.row)?;
        let mut texts = row.entries.iter().filter(|it| matches!(it.value, Raw::Text(_)));
        Some(texts.rfind(|it| it.column < at.column)?.value.to_string())
    }
}

fn sheet_cell(file: &str, sheet: &str, at: CellRef) -> Cell {
    let target = Target::Sheet { file: file.into(), sheet: sheet.into(), at };
    Cell { name: address(file, sheet, at), target }
}

/// The heading of these cells' column, if they stand beside most of a table's rows.
fn heading_over(layout: &Layout, places: &[CellRef]) -> Option<String> {
    let rows = layout.sheet.rows.iter().filter(|row| row.index >= layout.first_data_row).count();
    let first = places.first().filter(|it| it.row >= layout.first_data_row)?;
    let mut header = layout.header.iter().filter_map(|(row, _)| layout.sheet.row_at(*row));
    let heading = header.find_map(|row| row.entry(first.column))?;
    (layout.pairs.is_none() && 2 * places.len() > rows).then(|| heading.value.to_string())
}
