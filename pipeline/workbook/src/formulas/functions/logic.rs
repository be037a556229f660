//! Conditions, and questions about a value.

use super::totals::of_lists;
use crate::formulas::array::Operand;
use crate::formulas::call::Parameter::{Branch, Value as One};
use crate::formulas::call::{Call, Function};
use crate::formulas::refusal::{DISPUTED, Outcome, Stop, require};
use crate::formulas::value::{ErrorValue, Value};

const NOT_AVAILABLE: Value = Value::Error(ErrorValue::NotAvailable);

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("TRUE", &[], |_| Ok(true.into())),
    Function::new("FALSE", &[], |_| Ok(false.into())),
    Function::new("NA", &[], |_| Ok(NOT_AVAILABLE.into())),
    Function::new("IF", &[One, Branch], |call| match call.value(0)?.truth()? {
        true => branch(call, 1),
        false if call.count() > 2 => branch(call, 2),
        false => Ok(false.into()),
    })
    .optional(&[Branch]),
    Function::new("IFS", &[One, Branch], first_that_holds).repeating(&[One, Branch]).never_spread(),
    Function::new("SWITCH", &[One, One, One], switch).repeating(&[One]).never_spread(),
    Function::new("CHOOSE", &[One, Branch], |call| {
        let at = call.whole(0)?;
        require((1..call.count() as i64).contains(&at), ErrorValue::Value)?;
        branch(call, at as usize)
    })
    .repeating(&[Branch]),
    Function::new("IFERROR", &[One, Branch], |call| unless(call, is_error)),
    Function::new("IFNA", &[One, Branch], |call| unless(call, |value| *value == NOT_AVAILABLE)),
    Function::new("NOT", &[One], |call| Ok((!call.value(0)?.truth()?).into())),
    of_lists("AND", |call| Ok(truths(call)?.iter().all(|truth| *truth).into())),
    of_lists("OR", |call| Ok(truths(call)?.contains(&true).into())),
    of_lists("XOR", |call| Ok(truths(call)?.iter().fold(false, |odd, truth| odd ^ truth).into())),
    Function::new("ISERROR", &[One], |call| is(call, is_error)),
    Function::new("ISERR", &[One], |call| is(call, |it| is_error(it) && *it != NOT_AVAILABLE)),
    Function::new("ISNA", &[One], |call| is(call, |value| *value == NOT_AVAILABLE)),
    Function::new("ISBLANK", &[One], |call| is(call, |value| *value == Value::Blank)),
    Function::new("ISTEXT", &[One], |call| is(call, |value| matches!(value, Value::Text(_)))),
    Function::new("ISNUMBER", &[One], |call| {
        require(!matches!(call.value(0)?, Value::Bool(_)), DISPUTED)?;
        is(call, |value| matches!(value, Value::Number(_)))
    }),
    Function::new("ISEVEN", &[One], |call| Ok((!is_odd(call)?).into())),
    Function::new("ISODD", &[One], |call| Ok(is_odd(call)?.into())),
    Function::new("N", &[One], |call| match call.value(0)? {
        Value::Text(_) => Ok(0.0.into()),
        other => Ok(other.number()?.into()),
    })
    .never_spread(),
];

/// One that is left out is 0.
fn branch(call: &Call, at: usize) -> Outcome<Operand> {
    match call.operand(at)? {
        Operand::Value(Value::Blank) => Ok(0.0.into()),
        other => Ok(other),
    }
}

fn first_that_holds(call: &mut Call) -> Outcome<Operand> {
    for at in (0..call.count()).step_by(2) {
        if call.value(at)?.truth()? {
            return branch(call, at + 1);
        }
    }
    Ok(NOT_AVAILABLE.into())
}

fn switch(call: &mut Call) -> Outcome<Operand> {
    let (value, last) = (call.value(0)?, call.count() - 1);
    for at in (1..last).step_by(2) {
        let case = call.value(at)?;
        let is_alike = std::mem::discriminant(&case) == std::mem::discriminant(&value);
        require(is_alike || is_error(&value), DISPUTED)?;
        if value.equals(&case)? {
            return call.operand(at + 1);
        }
    }
    if last % 2 == 1 { call.operand(last) } else { Ok(NOT_AVAILABLE.into()) }
}

fn is_error(value: &Value) -> bool {
    matches!(value, Value::Error(_))
}

fn unless(call: &Call, fails: fn(&Value) -> bool) -> Outcome<Operand> {
    let value = call.value(0)?;
    if fails(&value) { branch(call, 1) } else { Ok(value.into()) }
}

fn is(call: &Call, test: fn(&Value) -> bool) -> Outcome<Operand> {
    Ok(test(&call.value(0)?).into())
}

fn is_odd(call: &Call) -> Outcome<bool> {
    require(matches!(call.value(0)?, Value::Number(_) | Value::Error(_)), DISPUTED)?;
    Ok(call.whole(0)? % 2 != 0)
}

/// Text and blanks in a range are passed over.
fn truths(call: &mut Call) -> Outcome<Vec<bool>> {
    let mut all = Vec::new();
    for at in 0..call.count() {
        let is_plain = !matches!(call.operand(at)?, Operand::Value(Value::Blank | Value::Text(_)));
        require(is_plain, DISPUTED)?;
        for (value, count) in call.whole_array(at)?.counted() {
            if !matches!(value, Value::Blank | Value::Text(_)) {
                all.extend(std::iter::repeat_n(value.truth()?, 2 - count % 2));
            }
        }
    }
    if all.is_empty() { Err(Stop::Error(ErrorValue::Value)) } else { Ok(all) }
}
