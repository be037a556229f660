//! Sums, counts, averages and ranks.

use std::ops::Range;

use super::arithmetic::divide;
use crate::formulas::array::{Array, MAX_VALUES, Operand};
use crate::formulas::call::Parameter::{self, Cells, Value as One};
use crate::formulas::call::{Body, Call, Function};
use crate::formulas::numbers::{self, is_close, sum};
use crate::formulas::refusal::{DISPUTED, Outcome, Stop, UNSUPPORTED, require};
use crate::formulas::value::{ErrorValue, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    of_lists("SUM", |call| total(call, |all| Ok(sum(all)))),
    of_lists("SUMSQ", |call| total(call, |all| Ok(sum(all.iter().map(|it| it * it))))),
    of_lists("PRODUCT", |call| total(call, product)),
    of_lists("AVERAGE", |call| total(call, average)),
    of_lists("MIN", |call| total(call, least)),
    of_lists("MAX", |call| total(call, most)),
    of_lists("MEDIAN", |call| total(call, median)),
    of_lists("STDEV", |call| total(call, |all| variance(all, 1.0).map(f64::sqrt))),
    of_lists("STDEV.S", |call| total(call, |all| variance(all, 1.0).map(f64::sqrt))),
    of_lists("STDEV.P", |call| total(call, |all| variance(all, 0.0).map(f64::sqrt))),
    of_lists("VAR", |call| total(call, |all| variance(all, 1.0))),
    of_lists("VAR.S", |call| total(call, |all| variance(all, 1.0))),
    of_lists("VAR.P", |call| total(call, |all| variance(all, 0.0))),
    of_lists("GEOMEAN", |call| match total(call, geometric_mean) {
        Err(Stop::Error(_)) => Err(DISPUTED),
        other => other,
    }),
    of_lists("COUNT", |call| count(call, 0, is_number)),
    of_lists("COUNTA", |call| count(call, 0, is_filled)),
    Function::new("COUNTBLANK", &[Cells], |call| {
        call.range(0)?;
        count(call, 0, |value| Ok(*value == Value::Blank || *value == Value::Text("".into())))
    }),
    Function::new("SUBTOTAL", &[One, Cells], subtotal).repeating(&[Cells]),
    Function::new("SUMPRODUCT", &[Parameter::Array], sum_of_products)
        .repeating(&[Parameter::Array]),
    Function::new("LARGE", &[Cells, One], |call| nth(call, |count, place| count - place)),
    Function::new("SMALL", &[Cells, One], |call| nth(call, |_, place| place - 1)),
    Function::new("PERCENTILE", &[Cells, One], percentile),
    Function::new("PERCENTILE.INC", &[Cells, One], percentile),
    Function::new("RANK", &[One, Cells], rank).optional(&[One]),
    Function::new("RANK.EQ", &[One, Cells], rank).optional(&[One]),
];

pub(super) type Total = fn(Vec<f64>) -> Outcome<f64>;

pub(super) const fn of_lists(name: &'static str, body: Body) -> Function {
    Function::new(name, &[Cells], body).repeating(&[Cells])
}

/// The number in a cell that is being totalled. Only LibreOffice counts a truth.
pub(super) fn counted(value: &Value) -> Outcome<Option<f64>> {
    match value {
        Value::Blank | Value::Text(_) => Ok(None),
        Value::Bool(_) => Err(DISPUTED),
        Value::Number(_) | Value::Error(_) => value.number().map(Some),
    }
}

fn numbers_in(call: &mut Call, arguments: Range<usize>) -> Outcome<Vec<f64>> {
    let mut all = Vec::new();
    for at in arguments {
        if let Operand::Value(value) = call.operand(at)? {
            require(!matches!(value, Value::Text(_)) || value.number_in().is_none(), DISPUTED)?;
            all.push(value.number()?);
            continue;
        }
        for (value, count) in call.whole_array(at)?.counted() {
            if let Some(number) = counted(value)? {
                call.calculator.spend(count - 1)?;
                require(all.len() + count <= MAX_VALUES, UNSUPPORTED)?;
                all.extend(std::iter::repeat_n(number, count));
            }
        }
    }
    Ok(all)
}

fn total(call: &mut Call, total: Total) -> Outcome<Operand> {
    Ok(total(numbers_in(call, 0..call.count())?)?.into())
}

fn product(all: Vec<f64>) -> Outcome<f64> {
    Ok(all.into_iter().reduce(|one, other| one * other).unwrap_or(0.0))
}

pub(super) fn average(all: Vec<f64>) -> Outcome<f64> {
    divide(sum(all.iter().copied()), all.len() as f64)
}

pub(super) fn least(all: Vec<f64>) -> Outcome<f64> {
    Ok(all.into_iter().reduce(f64::min).unwrap_or(0.0))
}

pub(super) fn most(all: Vec<f64>) -> Outcome<f64> {
    Ok(all.into_iter().reduce(f64::max).unwrap_or(0.0))
}

fn median(mut all: Vec<f64>) -> Outcome<f64> {
    require(!all.is_empty(), ErrorValue::Number)?;
    all.sort_by(f64::total_cmp);
    Ok((all[all.len() / 2] + all[(all.len() - 1) / 2]) / 2.0)
}

fn variance(all: Vec<f64>, correction: f64) -> Outcome<f64> {
    let mean = average(all.clone())?;
    let squares = sum(all.iter().map(|number| numbers::add(*number, -mean).powi(2)));
    divide(squares, all.len() as f64 - correction)
}

fn geometric_mean(all: Vec<f64>) -> Outcome<f64> {
    require(!all.is_empty() && all.iter().all(|number| *number > 0.0), DISPUTED)?;
    Ok(average(all.into_iter().map(f64::ln).collect())?.exp())
}

fn is_number(value: &Value) -> Outcome<bool> {
    require(!matches!(value, Value::Bool(_)), DISPUTED).map(|()| matches!(value, Value::Number(_)))
}

fn is_filled(value: &Value) -> Outcome<bool> {
    Ok(*value != Value::Blank)
}

fn count(call: &mut Call, from: usize, counts: fn(&Value) -> Outcome<bool>) -> Outcome<Operand> {
    let mut found = 0;
    for at in from..call.count() {
        let is_plain = !matches!(call.operand(at)?, Operand::Value(Value::Blank | Value::Text(_)));
        require(is_plain, UNSUPPORTED)?;
        for (value, count) in call.whole_array(at)?.counted() {
            found += if counts(value)? { count } else { 0 };
        }
    }
    Ok(found.into())
}

/// It leaves out hidden rows and other subtotals, and is calculated only where there are none.
fn subtotal(call: &mut Call) -> Outcome<Operand> {
    for at in 1..call.count() {
        let range = call.range(at)?;
        let has_hidden_rows =
            call.calculator.metadata.sheets_with_hidden_rows.contains(&range.sheet);
        let rows = &call.calculator.sheets[range.sheet].sheet.rows;
        let within = |[first, last]: [u32; 2], at: u32| (first..=last).contains(&at);
        let entries =
            rows.iter().filter(|row| within(range.rows, row.index)).flat_map(|row| &*row.entries);
        let mut formulas =
            entries.filter(|it| within(range.columns, it.column)).flat_map(|it| &it.formula);
        let has_subtotals = formulas.any(|formula| formula.to_uppercase().contains("SUBTOTAL("));
        call.calculator.spend(rows.len())?;
        require(!has_hidden_rows && !has_subtotals, UNSUPPORTED)?;
    }
    let total: Total = match call.whole(0)? {
        1 | 101 => average,
        2 | 102 => return count(call, 1, is_number),
        3 | 103 => return count(call, 1, is_filled),
        4 | 104 => most,
        5 | 105 => least,
        9 | 109 => |all| Ok(sum(all)),
        _ => return Err(UNSUPPORTED),
    };
    Ok(total(numbers_in(call, 1..call.count())?)?.into())
}

fn sum_of_products(call: &mut Call) -> Outcome<Operand> {
    let parts = (0..call.count()).map(|at| call.whole_array(at)).collect::<Outcome<Vec<_>>>()?;
    let size = |array: &Array| (array.height, array.width);
    require(parts.iter().all(|part| size(part) == size(&parts[0])), UNSUPPORTED)?;
    let products = Array::combine(&parts, |factors| {
        let factors = factors.map(|factor| Ok(counted(factor)?.unwrap_or(0.0)));
        Ok(factors.product::<Outcome<f64>>()?.into())
    })?;
    let terms = products.counted().map(|(value, count)| Ok(value.number()? * count as f64));
    Ok(sum(terms.collect::<Outcome<Vec<_>>>()?).into())
}

fn sorted_numbers(array: &Array) -> Outcome<&[(f64, usize)]> {
    let sorted = array.sorted();
    sorted.first_odd_value.map(|at| counted(array.at(at))).transpose()?;
    let repeats = |(value, count): (&Value, usize)| count > 1 && matches!(value, Value::Number(_));
    require(array.stored() == array.height || !array.counted().any(repeats), UNSUPPORTED)?;
    Ok(&sorted.numbers)
}

fn nth(call: &mut Call, index: fn(usize, usize) -> usize) -> Outcome<Operand> {
    let (array, place) = (call.array(0)?, call.number(1)?);
    let all = sorted_numbers(&array)?;
    require(place.fract() == 0.0 && call.value(1)? == place.into(), DISPUTED)?;
    require((1.0..=all.len() as f64).contains(&place), ErrorValue::Number)?;
    Ok(all[index(all.len(), place as usize)].0.into())
}

fn percentile(call: &mut Call) -> Outcome<Operand> {
    let (array, share) = (call.array(0)?, call.number(1)?);
    let all = sorted_numbers(&array)?;
    require(!all.is_empty() && (0.0..=1.0).contains(&share), ErrorValue::Number)?;
    let place = share * (all.len() - 1) as f64;
    let below = numbers::floor(place);
    let [low, high] = [0, 1].map(|step| all[(below as usize + step).min(all.len() - 1)].0);
    Ok((low + (place - below) * (high - low)).into())
}

fn rank(call: &mut Call) -> Outcome<Operand> {
    let (number, array) = (call.number(0)?, call.array(1)?);
    let all = sorted_numbers(&array)?;
    let below = all.partition_point(|(own, _)| *own < number);
    let above = all.len() - all.partition_point(|(own, _)| *own <= number);
    // One that is not there, or that has a neighbour within the noise, is ranked differently.
    let neighbours = [below.wrapping_sub(1), all.len() - above];
    let is_crowded =
        neighbours.iter().any(|at| all.get(*at).is_some_and(|it| is_close(it.0, number)));
    require(below + above < all.len() && !is_crowded, DISPUTED)?;
    Ok((1 + if call.truth_or(2, false)? { below } else { above }).into())
}
