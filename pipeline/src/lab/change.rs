//! A new value for a cell, and typing it into a draft of the sources.

use std::fmt;
use std::str::FromStr;

use bistro_base::problems::{CellRef, Place, Problem};
use bistro_workbook::formulas::formula_cells;
use bistro_workbook::{Entry, Raw, RowHandle, WorkbookFormat};

use super::cell::{Cell, Target, untyped_value, value_of};
use super::decimal::Decimal;
use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::{Column, Kind, Value};
use crate::write_back;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub value: NewValue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NewValue {
    /// As if it were typed into the cell.
    Typed(String),
    /// `*1.2`. A column of whole numbers stays whole.
    Times(Decimal),
}

impl FromStr for NewValue {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let Some(factor) = text.trim_start().strip_prefix('*') else {
            return Ok(Self::Typed(text.into()));
        };
        let bad = || Problem::error("bad-change").form("factor").arg("text", text);
        Decimal::parse(factor).map(Self::Times).ok_or_else(bad)
    }
}

impl fmt::Display for NewValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Typed(text) => text.fmt(f),
            Self::Times(factor) => write!(f, "*{factor}"),
        }
    }
}

/// As `--set` takes it.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell.name(), self.value)
    }
}

/// The two sides of `CELL=VALUE`.
pub(super) fn split(text: &str) -> Result<(&str, &str), Problem> {
    text.split_once('=').ok_or_else(|| Problem::error("bad-change").arg("text", text))
}

impl Change {
    pub fn to_number(cell: &Cell, number: f64) -> Self {
        Self { cell: cell.clone(), value: NewValue::Typed(number.to_string()) }
    }

    /// The value for a program to read: a number where the cell takes one.
    pub(super) fn to_json(&self, snapshot: &Snapshot) -> serde_json::Value {
        match (&self.value, self.cell.records(snapshot).next()) {
            (NewValue::Times(_), _) => self.value.to_string().into(),
            (NewValue::Typed(text), None) => untyped_value(&Raw::Text(text.into())).to_json(),
            (NewValue::Typed(text), Some((row, column))) => {
                write_back::typed_value(row.table, column, text).to_json()
            }
        }
    }

    pub(super) fn is_scaling(&self) -> bool {
        matches!(self.value, NewValue::Times(_))
    }

    /// `cell` is this change's cell as `now` has it, and `now` is what `draft` comes to.
    pub(super) fn type_into(
        &self,
        draft: &mut Sources,
        cell: &Cell,
        now: &Snapshot,
    ) -> Result<(), Problem> {
        let unscalable = |form| {
            Problem::error("bad-change").form(form).arg("name", cell.name()).at(cell.place(now))
        };
        let olds = cell.values(now);
        let is_reference = |column: &Column| matches!(column.kind.item(), Kind::Reference(_));
        let has_number = olds.iter().flat_map(Value::leaves).any(|it| it.as_f64().is_some());
        if self.is_scaling() && (!has_number || cell.column(now).is_some_and(is_reference)) {
            return Err(unscalable("not-a-number"));
        }
        for file in cell.files(now) {
            open(draft, file)?;
        }
        if let Target::Sheet { file, sheet, at } = &cell.target {
            let value = match &self.value {
                NewValue::Typed(text) => untyped_value(&Raw::Text(text.into())),
                NewValue::Times(by) => scaled(&olds[0], *by).ok_or_else(|| unscalable("size"))?,
            };
            let row = now.sources.workbook(file).and_then(|it| it.sheet(sheet)?.row_at(at.row));
            row.into_iter()
                .for_each(|row| put(draft, (file, sheet), row.handle, *at, value.to_raw()));
        }
        for (row, column) in cell.records(now).filter(|it| olds.len() == 1 || it.0.has(it.1)) {
            let old = value_of(row, column);
            let value = match &self.value {
                NewValue::Typed(text) => write_back::typed_value(row.table, column, text),
                NewValue::Times(by) => scaled(old, *by).ok_or_else(|| unscalable("size"))?,
            };
            if let Some(at) = row.origin(column) {
                let own = at.layout.columns[column].iter().copied().chain([at.cell.column]);
                let entries = at.layout.sheet.row_at(at.cell.row);
                for entry in
                    own.filter_map(|own| entries?.entry(own).filter(|it| it.formula.is_some()))
                {
                    let sheet = (&*at.layout.file, &*at.layout.sheet.name);
                    let cell = CellRef::new(at.cell.row, entry.column);
                    put(draft, sheet, at.handle, cell, entry.value.clone());
                }
            }
            if !self.is_scaling() || value != *old {
                write_back::set_value(draft, row, column, &value)?;
            }
        }
        Ok(())
    }
}

/// Lets a workbook be changed in memory, unless it may have formulas that cannot follow.
fn open(draft: &mut Sources, file: &str) -> Result<(), Problem> {
    let Some(workbook) = draft.workbook_mut(file) else { return Ok(()) };
    match workbook.format {
        WorkbookFormat::Xlsx | WorkbookFormat::Text { .. } => {}
        WorkbookFormat::Ods if formula_cells(workbook).next().is_none() => {
            workbook.format = WorkbookFormat::Xlsx;
        }
        _ => return Err(Problem::error("bad-change").form("format").at(Place::file(file))),
    }
    Ok(())
}

/// Replaces a cell, formula and all.
fn put(draft: &mut Sources, (file, sheet): (&str, &str), row: RowHandle, at: CellRef, value: Raw) {
    if let Some(sheet) = draft.workbook_mut(file).and_then(|it| it.sheet_mut(sheet)) {
        sheet.replace(row, Entry::new(at.column, value));
    }
}

/// What is not a number stays as it is. `None` if a result is too large.
fn scaled(value: &Value, by: Decimal) -> Option<Value> {
    Some(match value {
        Value::Int(whole) => Decimal::from(*whole).times(by)?.rounded()?.into(),
        Value::Float(number) => {
            let exact = Decimal::of(*number).and_then(|number| number.times(by));
            let product = exact.map_or(number * by.to_f64(), Decimal::to_f64);
            Some(product).filter(|it| it.is_finite())?.into()
        }
        Value::List(items) => {
            Value::List(items.iter().map(|item| scaled(item, by)).collect::<Option<_>>()?)
        }
        other => other.clone(),
    })
}
