//! Finding a value in a row or a column.

use std::rc::Rc;

use super::positions::part_of;
use super::wildcards::Wildcards;
use crate::formulas::array::{Array, Operand};
use crate::formulas::call::Parameter::{self, Branch, Cells, Value as One};
use crate::formulas::call::{Call, Function};
use crate::formulas::numbers::is_close;
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::value::{ErrorValue, Value, compare_numbers};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("VLOOKUP", &[One, Cells, One], |call| in_table(call, Direction::Down))
        .optional(&[One])
        .never_spread(),
    Function::new("HLOOKUP", &[One, Cells, One], |call| in_table(call, Direction::Across))
        .optional(&[One])
        .never_spread(),
    Function::new("MATCH", &[One, Cells], position).optional(&[One]),
    Function::new("LOOKUP", &[One, Parameter::Array], lookup).optional(&[Parameter::Array]),
    Function::new("XLOOKUP", &[One, Cells, Cells], in_other_line)
        .optional(&[Branch, One, One])
        .never_spread(),
];

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Down,
    Across,
}

impl Direction {
    fn of(line: &Operand) -> Outcome<Self> {
        match line.size() {
            (_, 1) => Ok(Self::Down),
            (1, _) => Ok(Self::Across),
            _ => Err(UNSUPPORTED),
        }
    }

    /// A row and a column, from how far along a line something is and which line that is.
    fn place<T>(self, along: T, line: T) -> (T, T) {
        if self == Self::Down { (along, line) } else { (line, along) }
    }

    fn length_and_lines(self, table: &Operand) -> (usize, usize) {
        self.place(table.size().0, table.size().1)
    }
}

/// The line to search, which is the first of `table`.
fn keys(call: &mut Call, table: &Operand, direction: Direction) -> Outcome<Rc<Array>> {
    if let Operand::Value(value) = table {
        return Err(if let Value::Error(error) = value { (*error).into() } else { UNSUPPORTED });
    }
    let first = part_of(table, direction.place(None, Some(0)));
    call.calculator.array(&first)
}

/// The position of the value in the first argument. Programs differ on whether `"1"` finds 1.
fn exact(call: &mut Call, keys: &Array, patterns: bool, from_end: bool) -> Outcome<Option<usize>> {
    let wanted = call.value(0)?;
    let wildcards = match &wanted {
        Value::Error(error) => return Err((*error).into()),
        Value::Text(text) if patterns => Wildcards::new(text),
        _ => None,
    };
    let mut candidates = match wildcards {
        Some(_) => Box::new(0..keys.values.len()),
        None => keys.candidates(&wanted),
    };
    if from_end {
        candidates = Box::new(Vec::from_iter(candidates).into_iter().rev());
    }
    for position in candidates {
        call.calculator.spend(2)?;
        let key = keys.at(position);
        let is_it = match (&wanted, key, &wildcards) {
            (_, Value::Text(text), Some(wildcards)) => wildcards.matches(text),
            (_, Value::Number(_), Some(wildcards)) => {
                require(!wildcards.matches(&key.text()?), DISPUTED).map(|()| false)?
            }
            (Value::Text(_), Value::Number(number), _) => {
                require(wanted.number_in() != Some(*number), DISPUTED).map(|()| false)?
            }
            // XLOOKUP finds a blank with a blank, and the others do not.
            (Value::Blank, Value::Blank, _) => require(patterns, UNSUPPORTED).map(|()| false)?,
            (Value::Blank, Value::Text(text), _) => {
                require(!text.is_empty(), DISPUTED).map(|()| false)?
            }
            (Value::Blank, ..) | (_, Value::Blank | Value::Error(_), _) => false,
            _ => wanted.equals(key)?,
        };
        if is_it {
            call.unless_excel_differs(matches!(key, Value::Number(_)) && *key != wanted)?;
            return Ok(Some(position));
        }
    }
    Ok(None)
}

/// The last position whose number is not above the one in the first argument. In keys that do not
/// rise, the result would depend on where a program happens to look.
fn nearest_below(call: &Call, keys: &Array) -> Outcome<Option<usize>> {
    let (wanted, sorted) = (sought_number(call)?, keys.sorted());
    require(sorted.is_rising && (keys.height > 1 || sorted.numbers.len() == keys.width), DISPUTED)?;
    // Errors are passed over alike only in such an array as that of `LOOKUP(2,1/(…),…)`.
    let is_uniform = sorted.numbers.first().map(|it| it.0) == sorted.numbers.last().map(|it| it.0);
    let is_made = matches!(call.operand(1)?, Operand::Array(_));
    require(sorted.first_odd_value.is_none() || is_made && is_uniform, DISPUTED)?;
    let count = sorted.numbers.partition_point(|(key, _)| compare_numbers(*key, wanted).is_le());
    let Some(&(key, position)) = sorted.numbers[..count].last() else { return Ok(None) };
    call.unless_excel_differs(key > wanted)?;
    require(keys.stored() == keys.height || position + 1 < keys.stored(), UNSUPPORTED)?;
    Ok(Some(position))
}

/// Like [`nearest_below`], in numbers that fall.
fn nearest_above(call: &mut Call, keys: &Array) -> Outcome<Option<usize>> {
    let wanted = sought_number(call)?;
    call.calculator.spend(keys.values.len())?;
    let number = |key: &Value| if let Value::Number(key) = key { Ok(*key) } else { Err(DISPUTED) };
    let keys = keys.values.iter().map(number).collect::<Outcome<Vec<_>>>()?;
    require(keys.is_sorted_by(|one, other| one > other), DISPUTED)?;
    call.unless_excel_differs(keys.iter().any(|key| *key < wanted && is_close(*key, wanted)))?;
    Ok(keys.iter().rposition(|key| compare_numbers(*key, wanted).is_ge()))
}

/// Text is ordered by the program's language.
fn sought_number(call: &Call) -> Outcome<f64> {
    require(matches!(call.value(0)?, Value::Number(_) | Value::Error(_)), DISPUTED)?;
    call.number(0)
}

fn in_table(call: &mut Call, direction: Direction) -> Outcome<Operand> {
    let (table, line) = (call.operand(1)?, call.whole(2)?);
    let keys = keys(call, &table, direction)?;
    let found = match call.truth_or(3, true)? {
        true => nearest_below(call, &keys)?,
        false => exact(call, &keys, true, false)?,
    };
    let is_inside = (1..=direction.length_and_lines(&table).1 as i64).contains(&line);
    require(is_inside || found.is_some(), DISPUTED)?;
    require(is_inside, if line < 1 { ErrorValue::Value } else { ErrorValue::Reference })?;
    let found = found.ok_or(ErrorValue::NotAvailable)?;
    value_of(call, &part_of(&table, direction.place(Some(found), Some(line as usize - 1))))
}

fn position(call: &mut Call) -> Outcome<Operand> {
    let line = call.operand(1)?;
    let keys = keys(call, &line, Direction::of(&line)?)?;
    let found = match call.number_or(2, 1.0)? {
        0.0 => exact(call, &keys, true, false)?,
        1.0 => nearest_below(call, &keys)?,
        -1.0 => nearest_above(call, &keys)?,
        _ => return Err(UNSUPPORTED),
    };
    Ok((found.ok_or(ErrorValue::NotAvailable)? + 1).into())
}

fn lookup(call: &mut Call) -> Outcome<Operand> {
    let (table, results) = (call.operand(1)?, call.operand(call.count() - 1)?);
    let direction =
        if table.size().1 > table.size().0 { Direction::Across } else { Direction::Down };
    let along = if call.count() > 2 {
        Direction::of(&table).and(Direction::of(&results))?
    } else {
        direction
    };
    let (length, lines) = along.length_and_lines(&results);
    require(length == direction.length_and_lines(&table).0, UNSUPPORTED)?;
    let keys = keys(call, &table, direction)?;
    let found = nearest_below(call, &keys)?.ok_or(ErrorValue::NotAvailable)?;
    value_of(call, &part_of(&results, along.place(Some(found), Some(lines - 1))))
}

/// These give a value, where INDEX and XLOOKUP give a cell.
fn value_of(call: &mut Call, cell: &Operand) -> Outcome<Operand> {
    Ok(call.calculator.array(cell)?.at(0).clone().into())
}

fn in_other_line(call: &mut Call) -> Outcome<Operand> {
    let (line, results) = (call.operand(1)?, call.operand(2)?);
    let direction = Direction::of(&line)?;
    let keys = keys(call, &line, direction)?;
    let [length, other] = [&line, &results].map(|it| direction.length_and_lines(it).0);
    require(length == other && length > 1, UNSUPPORTED)?;
    let from_end = match call.whole_or(5, 1)? {
        1 => false,
        -1 => true,
        _ => return Err(UNSUPPORTED),
    };
    let found = match call.whole(4)? {
        0 => exact(call, &keys, false, from_end)?,
        2 => exact(call, &keys, true, from_end)?,
        side @ (-1 | 1) if !from_end => nearest(call, &keys, side > 0)?,
        _ => return Err(UNSUPPORTED),
    };
    match (found, call.operand(3)) {
        (Some(found), _) => Ok(part_of(&results, direction.place(Some(found), None))),
        (None, Ok(Operand::Value(Value::Blank))) => Err(ErrorValue::NotAvailable.into()),
        (None, otherwise) => otherwise,
    }
}

/// The first position of the wanted number, or else of the next above or below it.
fn nearest(call: &Call, keys: &Array, above: bool) -> Outcome<Option<usize>> {
    let (wanted, sorted) = (sought_number(call)?, keys.sorted());
    let numbers = &sorted.numbers;
    let first_from =
        |number: f64| numbers.partition_point(|(key, _)| compare_numbers(*key, number).is_lt());
    let next = numbers.get(first_from(wanted)).filter(|(key, _)| above || is_close(*key, wanted));
    let previous = || numbers[..first_from(wanted)].last().filter(|_| !above);
    let Some((key, _)) = next.or_else(previous) else {
        // Text and blanks count as above every number.
        return require(!above || numbers.len() == keys.values.len(), UNSUPPORTED).map(|()| None);
    };
    call.unless_excel_differs(*key != wanted && is_close(*key, wanted))?;
    Ok(Some(numbers[first_from(*key)].1))
}
