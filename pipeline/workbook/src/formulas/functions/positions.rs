//! Cells by their position, and the positions of cells.

use crate::formulas::area::{LAST_COLUMN, LAST_ROW};
use crate::formulas::array::{Array, Operand, Range};
use crate::formulas::call::Parameter::{Cells, Value as One};
use crate::formulas::call::{Call, Function};
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::syntax::{Expression, parse};
use crate::formulas::tokens::Scope;
use crate::formulas::value::{ErrorValue, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("INDEX", &[Cells, One], index).optional(&[One]).never_spread(),
    Function::new("OFFSET", &[Cells, One, One], offset).optional(&[One, One]).never_spread(),
    Function::new("INDIRECT", &[One], indirect).never_spread(),
    Function::new("ROW", &[], |call| counting(call, true)).optional(&[Cells]),
    Function::new("COLUMN", &[], |call| counting(call, false)).optional(&[Cells]),
    Function::new("ROWS", &[Cells], |call| Ok(table(call)?.size().0.into())),
    Function::new("COLUMNS", &[Cells], |call| Ok(table(call)?.size().1.into())),
];

/// Like [`Range::part`], for an array too.
pub(super) fn part_of(table: &Operand, (row, column): (Option<usize>, Option<usize>)) -> Operand {
    match table {
        Operand::Range(range) => Operand::Range(range.part(row, column)),
        Operand::Array(array) => Operand::Array(array.part(row, column).into()),
        Operand::Value(_) => table.clone(),
    }
}

fn table(call: &Call) -> Outcome<Operand> {
    match call.operand(0)? {
        array @ Operand::Array(_) => Ok(array),
        _ => call.range(0).map(Operand::Range),
    }
}

fn index(call: &mut Call) -> Outcome<Operand> {
    let (table, first, second) = (table(call)?, call.whole(1)?, call.whole(2)?);
    let (height, width) = table.size();
    require(call.count() > 2 || height == 1 || width == 1, UNSUPPORTED)?;
    let (row, column) = if call.count() == 2 && height == 1 { (0, first) } else { (first, second) };
    require(row >= 0 && column >= 0, ErrorValue::Value)?;
    // LibreOffice reads along a single row here, if it is an array or the column is 0.
    require(height > 1 || row <= 1, DISPUTED)?;
    require(row as usize <= height && column as usize <= width, ErrorValue::Reference)?;
    Ok(part_of(&table, ((row as usize).checked_sub(1), (column as usize).checked_sub(1))))
}

fn offset(call: &mut Call) -> Outcome<Operand> {
    let range = call.range(0)?;
    let moved = |[first, last]: [u32; 2], at: usize, end: u32| {
        let is_given = call.value(at + 2)? != Value::Blank;
        let length = if is_given { call.whole(at + 2)? } else { i64::from(last - first) + 1 };
        require(length >= 0, DISPUTED)?;
        let first = i64::from(first) + call.whole(at)?;
        require(
            length > 0 && first >= 0 && first + length - 1 <= end.into(),
            ErrorValue::Reference,
        )?;
        Outcome::Ok([first as u32, (first + length - 1) as u32])
    };
    let (rows, columns) = (moved(range.rows, 1, LAST_ROW)?, moved(range.columns, 2, LAST_COLUMN)?);
    Ok(Operand::Range(Range { rows, columns, ..range }))
}

fn indirect(call: &mut Call) -> Outcome<Operand> {
    match parse(&call.text(0)?) {
        Some(Expression::Area(scope @ (Scope::Here | Scope::Sheet(_)), area)) => {
            call.calculator.range(&scope, area, call.spot.0).map(Operand::Range)
        }
        _ => Err(UNSUPPORTED),
    }
}

/// The numbers of a range's rows or columns.
fn counting(call: &mut Call, down: bool) -> Outcome<Operand> {
    let (sheet, cell) = call.spot;
    let own = Range { sheet, rows: [cell.row; 2], columns: [cell.column; 2] };
    let range = if call.count() == 0 { own } else { call.range(0)? };
    let [first, last] = if down { range.rows } else { range.columns };
    let last = if call.is_spread { last } else { first };
    let values: Vec<_> = (first..=last).map(|index| f64::from(index + 1).into()).collect();
    call.calculator.spend(values.len())?;
    Ok(match &values[..] {
        [one] => Operand::Value(Value::clone(one)),
        _ => Operand::Array(
            Array::new(if down { (values.len(), 1) } else { (1, values.len()) }, values).into(),
        ),
    })
}
