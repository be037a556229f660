//! What a new row starts with, so that the project stays valid while the row is filled in.

use bistro_base::problems::Problem;
use bistro_workbook::RowHandle;

use super::column_formulas::ColumnFormulas;
use super::{FreeKeys, add_row};
use crate::check::{Checker, Snapshot};
use crate::project::Sources;
use crate::tables::{Column, Kind, Record, Table, Value};

/// Each is a check of the project, though only the first is of all of it.
const MAX_TRIALS: usize = 40;
/// In a longer table, the trials would keep the row from appearing for seconds.
const MAX_ROWS_TRIED: usize = 5_000;

type Values = Vec<(usize, Value)>;

/// Adds a row at the end, with a free key and a stand-in wherever a value is needed.
///
/// Only the game knows its rules, such as that a group's levels count up. So where a check finds
/// fault with a stand-in, others are tried.
pub fn add_valid_row(
    sources: &mut Sources,
    snapshot: &Snapshot,
    table: &Table,
) -> Result<RowHandle, Problem> {
    let mut values = if table.is_note_sheet() { Vec::new() } else { stand_ins(table) };
    if !table.is_note_sheet() && table.len() <= MAX_ROWS_TRIED {
        let checker = Checker::default();
        values = Trials { sources, snapshot, table, checker, left: MAX_TRIALS }.mend(values);
    }
    add_row(sources, table, values)
}

struct Trials<'a> {
    sources: &'a Sources,
    snapshot: &'a Snapshot,
    table: &'a Table,
    checker: Checker,
    left: usize,
}

impl Trials<'_> {
    fn mend(&mut self, mut values: Values) -> Values {
        let (mut faulty, mut tried) = (self.faulty(&values).unwrap_or_default(), Vec::new());
        while let Some(column) = faulty.iter().copied().find(|column| !tried.contains(column)) {
            tried.push(column);
            for other in self.others(column) {
                let mut trial = values.clone();
                trial.retain(|(own, _)| *own != column);
                trial.push((column, other));
                if let Some(found) = self.faulty(&trial).filter(|found| !found.contains(&column)) {
                    (values, faulty) = (trial, found);
                    break;
                }
            }
        }
        values
    }

    /// The columns in which a row with these values has errors.
    fn faulty(&mut self, values: &Values) -> Option<Vec<usize>> {
        self.left = self.left.checked_sub(1)?;
        let add = |draft: &mut Sources| add_row(draft, self.table, values.clone());
        let (edit, handle) = self.sources.try_edit_with(add).ok()?;
        let result =
            self.checker.check_game(&edit.applied_to(self.sources), &self.snapshot.variant);
        let table = result.tables.get(self.table.name())?;
        let is_new = |row: &Record| row.source().is_some_and(|(_, own)| own.handle == handle);
        let row = table.all_rows().into_iter().find(is_new)?;
        let is_faulty = |at: &usize| {
            let name = &self.table.schema.columns[*at].name;
            let place = table.schema.position(name).map(|column| row.place(column));
            let is_about = |error: &Problem| error.column().is_none_or(|own| own == name);
            result.errors().any(|error| Some(error.place()) == place.as_ref() && is_about(error))
        };
        let columns = 0..self.table.schema.columns.len();
        Some(
            columns
                .filter(|at| Some(*at) != self.table.schema.key_position())
                .filter(is_faulty)
                .collect(),
        )
    }

    /// What else a column might hold, the likeliest first.
    fn others(&self, column: usize) -> Vec<Value> {
        let (sources, schema) = (self.sources, &self.table.schema.columns[column]);
        let last = self.table.all_rows().pop().map(|row| row.exported(column).clone());
        let number = last.as_ref().and_then(Value::as_f64).unwrap_or(0.0);
        let items: Vec<Value> = match schema.kind.item() {
            Kind::Int => vec![Value::Int(number as i64 + 1), Value::Int(1), Value::Int(0)],
            Kind::Float => vec![Value::Float(1.0), Value::Float(0.0)],
            Kind::Enum(choices) => choices.iter().map(|it| it.name.as_str().into()).collect(),
            Kind::Room => sources.rooms().map(|(id, _)| id.into()).collect(),
            Kind::Reference(table) => {
                let first = self.snapshot.tables.get(table).and_then(|table| table.row(0));
                first.map(|row| row.key().clone()).into_iter().collect()
            }
            Kind::Sprite => {
                let names = crate::art::sprite_names(sources.paths());
                names.iter().take(1).map(|name| Value::Text(name.into())).collect()
            }
            Kind::Asset => {
                let paths = sources.asset_names();
                paths.take(1).map(Value::from).collect()
            }
            Kind::Date => vec!["2000-01-01".into()],
            _ => Vec::new(),
        };
        let listed = |item| (0..schema.kind.depth()).fold(item, |it, _| Value::List([it].into()));
        last.filter(Value::is_present).into_iter().chain(items.into_iter().map(listed)).collect()
    }
}

/// A free key, and a value for each column that needs one. Formulas are left to fill their own.
fn stand_ins(table: &Table) -> Values {
    let last = table.all_rows().pop();
    let sources_to_copy = last.and_then(|last| {
        let (layout, row) = last.source()?;
        Some((layout, ColumnFormulas::of(table)[last.layout_index()].sources_to_copy(Some(row))))
    });
    let is_formula = |column: usize| {
        sources_to_copy.as_ref().is_some_and(|(layout, sources_to_copy)| {
            let mut filling = sources_to_copy.iter().filter(|it| it.fills_in && it.start.is_none());
            filling.any(|it| layout.columns[column].contains(&it.column))
        })
    };
    let has_formulas = (0..table.schema.columns.len()).any(is_formula);
    let key = FreeKeys::of(table).take(table.name());
    let start = |(at, column): (usize, &Column)| {
        let least = column.nearest_to_zero();
        let value = match &column.kind {
            _ if is_formula(at) => return None,
            _ if Some(at) == table.schema.key_position() => key.clone(),
            // The row's formulas may read it.
            _ if table.is_note(at) => last?.value(at).as_f64().filter(|_| has_formulas)?.into(),
            // A row with nothing in it would not be a row.
            _ if table.schema.key.is_none() && (0..at).all(|before| table.is_note(before)) => {
                last.map_or(Value::Int(1), |row| row.value(at).clone())
            }
            _ if column.optional || !column.variants.is_empty() => return None,
            Kind::Int => Value::Int(least.ceil() as i64),
            Kind::Float => Value::Float(least),
            Kind::Bool => Value::Bool(false),
            Kind::Enum(choices) => choices.first()?.name.as_str().into(),
            Kind::Text => format!("{}{key}", column.name).as_str().into(),
            _ => last.filter(|_| !column.unique)?.value(at).clone(),
        };
        Some((at, value))
    };
    table.schema.columns.iter().enumerate().filter_map(start).collect()
}
