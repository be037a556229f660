//! Every number of a project that is worth varying, for a person to choose from.

use super::Lab;
use super::cell::{Cell, value_of};
use super::inputs::Input;
use crate::tables::{Kind, Record, Shape, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// The name of its cell.
    pub name: String,
    /// Its row's name, its description, or the label beside it.
    pub about: String,
    pub value: f64,
}

impl Lab {
    /// Formulas' parameters, then settings, then the other tables and the columns beside them.
    pub fn numbers(&self) -> Vec<Number> {
        let (parameters, columns): (Vec<_>, _) =
            self.parameters().into_iter().partition(|it| it.cells.len() == 1);
        let in_sheet = |Input { label, cells, .. }| {
            cells.into_iter().filter_map(move |cell| {
                let about = label.clone().unwrap_or_default();
                Some(Number { value: cell.number(&self.base)?, name: cell.name, about })
            })
        };
        let mut tables: Vec<_> = self.base.tables.iter().collect();
        tables.sort_by_key(|table| table.schema.shape != Shape::KeyValue);
        let tables = tables.into_iter().flat_map(|table| in_table(table));
        let [parameters, columns] =
            [parameters, columns].map(|it| it.into_iter().flat_map(in_sheet));
        parameters.chain(tables).chain(columns).collect()
    }
}

fn in_table(table: &Table) -> impl Iterator<Item = Number> {
    let columns = 0..table.schema.columns.len();
    table.rows().flat_map(move |row| columns.clone().filter_map(move |at| Number::at(row, at)))
}

impl Number {
    /// `None` for a key, a reference, and whatever else is no amount.
    pub fn at(row: Record, column: usize) -> Option<Self> {
        let schema = &row.table.schema;
        let own = schema.columns.get(column).filter(|_| Some(column) != schema.key_position())?;
        let value = value_of(row, column).as_f64();
        let value = value.filter(|_| matches!(own.kind, Kind::Int | Kind::Float))?;
        let about = match schema.shape {
            Shape::KeyValue => own.description.clone(),
            Shape::Rows => row.name().unwrap_or_default().to_owned(),
        };
        Some(Self { name: Cell::of(row, column).name, about, value })
    }
}
