//! Operators, powers, logarithms and angles.

use crate::formulas::array::Operand;
use crate::formulas::call::Parameter::{Cells, Value as One};
use crate::formulas::call::{Call, Function};
use crate::formulas::numbers;
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::syntax::Operator;
use crate::formulas::value::{ErrorValue, Value};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("ABS", &[One], |call| of(call, f64::abs)),
    Function::new("SIGN", &[One], |call| of(call, |it| if it == 0.0 { 0.0 } else { it.signum() })),
    Function::new("SQRT", &[One], |call| of(call, f64::sqrt)),
    Function::new("POWER", &[One, One], |call| Ok(power(call.number(0)?, call.number(1)?)?.into())),
    Function::new("EXP", &[One], |call| of(call, f64::exp)),
    Function::new("LN", &[One], |call| of(call, f64::ln)),
    Function::new("LOG10", &[One], |call| of(call, f64::log10)),
    Function::new("LOG", &[One], logarithm).optional(&[One]),
    Function::new("PI", &[], |_| Ok(std::f64::consts::PI.into())),
    Function::new("SIN", &[One], |call| of_angle(call, f64::sin)),
    Function::new("COS", &[One], |call| of_angle(call, f64::cos)),
    Function::new("TAN", &[One], |call| of_angle(call, f64::tan)),
    Function::new("TANH", &[One], |call| of(call, f64::tanh)),
    Function::new("ASIN", &[One], |call| of(call, f64::asin)),
    Function::new("ACOS", &[One], |call| of(call, f64::acos)),
    Function::new("ATAN", &[One], |call| of(call, f64::atan)),
    Function::new("ATAN2", &[One, One], |call| {
        let (x, y) = (call.number(0)?, call.number(1)?);
        require(x != 0.0 || y != 0.0, DISPUTED).map(|()| (y + 0.0).atan2(x).into())
    }),
    Function::new("RADIANS", &[One], |call| of(call, f64::to_radians)),
    Function::new("DEGREES", &[One], |call| of(call, f64::to_degrees)),
    Function::new("FACT", &[One], factorial),
    Function::new("COMBIN", &[One, One], combinations),
    Function::new("GCD", &[Cells], |call| fold_whole(call, divisor)).repeating(&[Cells]),
    Function::new("LCM", &[Cells], |call| fold_whole(call, multiple)).repeating(&[Cells]),
];

impl Operator {
    pub(in crate::formulas) fn apply(self, left: &Value, right: &Value) -> Outcome<Value> {
        Ok(match self {
            Self::Equal => left.equals(right)?.into(),
            Self::NotEqual => (!left.equals(right)?).into(),
            Self::Less => left.compare(right)?.is_lt().into(),
            Self::LessOrEqual => left.compare(right)?.is_le().into(),
            Self::Greater => left.compare(right)?.is_gt().into(),
            Self::GreaterOrEqual => left.compare(right)?.is_ge().into(),
            Self::Join => format!("{}{}", left.text()?, right.text()?).into(),
            Self::Add => numbers::add(left.number()?, right.number()?).into(),
            Self::Subtract => numbers::add(left.number()?, -right.number()?).into(),
            Self::Multiply => (left.number()? * right.number()?).into(),
            Self::Divide => divide(left.number()?, right.number()?)?.into(),
            Self::Power => power(left.number()?, right.number()?)?.into(),
            Self::Span => return Err(UNSUPPORTED),
        })
    }
}

pub(super) fn divide(dividend: f64, divisor: f64) -> Outcome<f64> {
    require(divisor != 0.0, ErrorValue::DivisionByZero).map(|()| dividend / divisor)
}

fn of(call: &Call, function: fn(f64) -> f64) -> Outcome<Operand> {
    Ok(function(call.number(0)?).into())
}

fn of_angle(call: &Call, function: fn(f64) -> f64) -> Outcome<Operand> {
    require(call.number(0)?.abs() < 1e8, DISPUTED)?;
    of(call, function)
}

fn power(base: f64, exponent: f64) -> Outcome<f64> {
    let result = base.powf(exponent);
    // 0^0, an odd root of a negative number, and a result too small to hold.
    let is_odd_root =
        base < 0.0 && exponent.fract() != 0.0 && numbers::tidy(1.0 / exponent).abs() % 2.0 == 1.0;
    let vanishes = base != 0.0 && result.abs() < f64::MIN_POSITIVE;
    require(!(base == 0.0 && exponent == 0.0 || is_odd_root || vanishes), DISPUTED).map(|()| result)
}

fn logarithm(call: &mut Call) -> Outcome<Operand> {
    let (number, base) = (call.number(0)?, call.number_or(1, 10.0)?);
    require(number > 0.0 && base > 0.0, ErrorValue::Number)?;
    Ok(divide(number.ln(), base.ln())?.into())
}

fn factorial(call: &mut Call) -> Outcome<Operand> {
    let count = call.whole(0)?;
    require(call.number(0)? >= 0.0 && count <= 170, ErrorValue::Number)?;
    Ok((1..=count).rev().map(|factor| factor as f64).product::<f64>().into())
}

fn combinations(call: &mut Call) -> Outcome<Operand> {
    let (all, chosen) = (call.whole(0)?, call.whole(1)?);
    require(call.number(0)? >= 0.0 && call.number(1)? >= 0.0 && chosen <= all, ErrorValue::Number)?;
    let mut ways = 1.0;
    for step in 0..chosen.min(all - chosen) {
        ways = ways * (all - step) as f64 / (step + 1) as f64;
        require(ways < 1e12, UNSUPPORTED)?;
    }
    Ok(ways.into())
}

fn fold_whole(call: &mut Call, both: fn(f64, f64) -> f64) -> Outcome<Operand> {
    let mut all = Vec::new();
    for at in 0..call.count() {
        for value in &call.whole_array(at)?.values {
            require(matches!(value, Value::Number(_) | Value::Error(_)), DISPUTED)?;
            all.push(value.number()?);
        }
    }
    require(all.iter().all(|number| *number >= 0.0), ErrorValue::Number)?;
    let result = all.into_iter().map(numbers::floor).try_fold(None, |so_far, number| {
        let next = so_far.map_or(number, |so_far| both(so_far, number));
        require(next < 1e15, UNSUPPORTED).map(|()| Some(next))
    });
    Ok(result?.ok_or(UNSUPPORTED)?.into())
}

fn divisor(one: f64, other: f64) -> f64 {
    if other == 0.0 { one } else { divisor(other, one % other) }
}

fn multiple(one: f64, other: f64) -> f64 {
    if one == 0.0 { 0.0 } else { one / divisor(one, other) * other }
}
