//! Rounding and remainders, where the last bit of a float can change the result by a whole step.

use super::arithmetic::divide;
use crate::formulas::array::Operand;
use crate::formulas::call::Parameter::Value as One;
use crate::formulas::call::{Call, Function};
use crate::formulas::numbers::{self, ceil, floor, is_close, scaled, tidy};
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::value::ErrorValue;

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("INT", &[One], |call| Ok(floor(call.number(0)?).into())),
    Function::new("ROUND", &[One, One], round),
    Function::new("ROUNDUP", &[One, One], |call| round_towards(call, ceil)),
    Function::new("ROUNDDOWN", &[One, One], |call| round_towards(call, floor)),
    Function::new("TRUNC", &[One], |call| round_towards(call, floor)).optional(&[One]),
    Function::new("MROUND", &[One, One], to_nearest_multiple),
    Function::new("CEILING", &[One, One], |call| to_multiple(call, ceil)),
    Function::new("FLOOR", &[One, One], |call| {
        require(call.number(1)? != 0.0 || call.number(0)? == 0.0, ErrorValue::DivisionByZero)?;
        to_multiple(call, floor)
    }),
    Function::new("CEILING.MATH", &[One], |call| to_step(call, ceil)).optional(&[One, One]),
    Function::new("FLOOR.MATH", &[One], |call| to_step(call, floor)).optional(&[One, One]),
    Function::new("EVEN", &[One], |call| away_from_zero(call, |it| ceil(it / 2.0) * 2.0)),
    Function::new("ODD", &[One], |call| {
        away_from_zero(call, |it| (ceil(it) / 2.0).floor() * 2.0 + 1.0)
    }),
    Function::new("MOD", &[One, One], remainder),
    Function::new("QUOTIENT", &[One, One], |call| {
        let quotient = divide(call.number(0)?, call.number(1)?)?;
        call.unless_excel_differs(tidy(quotient).trunc() != quotient.trunc())?;
        Ok(tidy(quotient).trunc().into())
    }),
];

fn number_and_places(call: &Call) -> Outcome<(f64, i32)> {
    let (number, places) = (call.number(0)?, call.whole(1)?);
    require(places.abs() <= 20, UNSUPPORTED).map(|()| (number, places as i32))
}

/// Applies `whole` to the number's size, with its point moved by `places`.
fn at_places(number: f64, places: i32, whole: impl Fn(f64) -> f64) -> f64 {
    let moved = scaled(number.abs(), places);
    let is_whole_already = places >= 0 && number.fract() == 0.0 || moved >= (1u64 << 52) as f64;
    if is_whole_already { number } else { scaled(whole(moved), -places).copysign(number) }
}

/// Excel rounds the 15 digits that it shows. So does LibreOffice, except to a whole number: there
/// `50*1.15` is a little under 57.5.
fn round(call: &mut Call) -> Outcome<Operand> {
    let (number, places) = number_and_places(call)?;
    let rounded = match places {
        0 => number.round(),
        _ => at_places(number, places, |moved| floor(moved + 0.5)),
    };
    let as_shown = at_places(number, places, |moved| tidy(moved).round());
    call.unless_excel_differs(rounded != as_shown)?;
    Ok(rounded.into())
}

/// LibreOffice first rounds to 12 digits, and Excel to 15.
fn round_towards(call: &Call, whole: fn(f64) -> f64) -> Outcome<Operand> {
    let (number, places) = number_and_places(call)?;
    let is_shortened = call.count() > 1 && places < 12 && number.fract() != 0.0;
    let shortened = if is_shortened { numbers::to_digits(number, 12) } else { number };
    let [rounded, as_shown] = [shortened, number].map(|number| at_places(number, places, whole));
    call.unless_excel_differs(rounded != as_shown)?;
    // Where that has cost a digit that was asked for, LibreOffice's own versions differ.
    require(rounded == as_shown || scaled(number.abs(), places) < 1e10, DISPUTED)?;
    Ok(rounded.into())
}

fn to_nearest_multiple(call: &mut Call) -> Outcome<Operand> {
    let (number, step) = (call.number(0)?, call.number(1)?);
    require(number * step >= 0.0, DISPUTED)?;
    let Ok(steps) = divide(number, step) else { return Ok(0.0.into()) };
    call.unless_excel_differs(steps.round() != tidy(steps).round())?;
    Ok((steps.round() * step).into())
}

fn to_multiple(call: &Call, whole: fn(f64) -> f64) -> Outcome<Operand> {
    let (number, step) = (call.number(0)?, call.number(1)?);
    require(number <= 0.0 || step >= 0.0, ErrorValue::Number)?;
    Ok(divide(number, step).map_or(0.0, |steps| whole(steps) * step).into())
}

/// A third argument turns the direction round for a negative number.
fn to_step(call: &Call, whole: fn(f64) -> f64) -> Outcome<Operand> {
    let (number, step) = (call.number(0)?, call.number_or(1, 1.0)?.abs());
    require(step != 0.0, UNSUPPORTED)?;
    let step = if call.number(2)? != 0.0 && number < 0.0 { -step } else { step };
    Ok((whole(number / step) * step).into())
}

fn away_from_zero(call: &Call, whole: fn(f64) -> f64) -> Outcome<Operand> {
    let number = call.number(0)?;
    Ok((whole(number.abs()) * if number < 0.0 { -1.0 } else { 1.0 }).into())
}

fn remainder(call: &mut Call) -> Outcome<Operand> {
    let (number, divisor) = (call.number(0)?, call.number(1)?);
    let quotient = divide(number, divisor)?;
    require(quotient.abs() < 1e12, DISPUTED)?;
    let rest = numbers::add(number, -floor(quotient) * divisor);
    require((0.0..1.0).contains(&(rest / divisor)) || rest == 0.0, DISPUTED)?;
    // Excel keeps the noise, so that MOD(0.3,0.1) is nearly 0.1.
    let is_tidied = rest == 0.0 && number % divisor != 0.0;
    call.unless_excel_differs(is_tidied || is_close(rest, divisor))?;
    Ok(rest.into())
}
