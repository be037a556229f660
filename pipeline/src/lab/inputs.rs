//! The numbers that a designer may turn: settings, columns and formulas' parameters.

use std::collections::HashSet;

use bistro_base::problems::CellRef;

use super::Lab;
use super::cell::{Cell, Target, address};
use super::names::{EVERY_ROW, value_at};
use crate::tables::{Kind, Shape, Value};

impl Lab {
    /// Every setting, column and parameter that holds a number other than 0. Keys and references
    /// are names, and so are left out.
    pub fn inputs(&self) -> Vec<Cell> {
        let has_number = |cell: &Cell| {
            let values = cell.values(&self.base);
            values.iter().flat_map(Value::leaves).any(|it| it.as_f64().is_some_and(|it| it != 0.0))
        };
        self.columns().into_iter().chain(self.parameters()).filter(has_number).collect()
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

    /// The cells that formulas read, and that are neither formulas nor values of a table.
    pub(super) fn parameters(&self) -> Vec<Cell> {
        let (sources, tables) = (&self.base.sources, &self.base.tables);
        let parameter = |(file, name, at): (&str, &str, CellRef)| {
            let sheet = sources.workbook(file)?.sheet(name)?;
            let target = Target::Sheet { file: file.into(), sheet: name.into(), at };
            let cell = Cell { name: address(file, name, at), target };
            let is_typed = sheet.row_at(at.row)?.entry(at.column)?.formula.is_none();
            (is_typed && value_at(tables, file, sheet, at).is_none()).then_some(cell)
        };
        self.formulas.inputs(sources).into_iter().filter_map(parameter).collect()
    }
}
