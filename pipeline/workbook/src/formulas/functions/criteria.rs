//! Counts and totals of the cells that meet conditions such as `">10"`.

use std::rc::Rc;

use super::totals::{Total, average, counted, least, most};
use super::wildcards::Wildcards;
use crate::formulas::array::{Array, Operand};
use crate::formulas::call::Parameter::{Cells, Value as One};
use crate::formulas::call::{Body, Call, Function};
use crate::formulas::numbers;
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use crate::formulas::syntax::{COMPARISONS, Operator};
use crate::formulas::value::{ErrorValue, Value, is_truth};

const SUM: Total = |all| Ok(numbers::sum(all));

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("COUNTIF", &[Cells, One], count),
    Function::new("COUNTIFS", &[Cells, One], count).repeating(&[Cells, One]),
    Function::new("SUMIF", &[Cells, One], |call| total_if(call, SUM)).optional(&[Cells]),
    Function::new("AVERAGEIF", &[Cells, One], |call| total_if(call, average)).optional(&[Cells]),
    of_several("SUMIFS", |call| total_if_all(call, SUM)),
    of_several("AVERAGEIFS", |call| total_if_all(call, average)),
    of_several("MINIFS", |call| total_if_all(call, least)),
    of_several("MAXIFS", |call| total_if_all(call, most)),
];

const fn of_several(name: &'static str, body: Body) -> Function {
    Function::new(name, &[Cells, Cells, One], body).repeating(&[Cells, One])
}

struct Criterion {
    cells: Rc<Array>,
    operator: Operator,
    /// As it was given, after the operator. `""` alone is blank.
    target: Value,
    wildcards: Option<Wildcards>,
}

impl Criterion {
    /// From a range and the argument after it.
    fn new(call: &mut Call, at: usize) -> Outcome<Self> {
        call.range(at)?;
        let (operator, target) = match call.value(at + 1)? {
            Value::Blank => (Operator::Equal, Value::Number(0.0)),
            Value::Error(_) => return Err(DISPUTED),
            Value::Text(text) if text.is_empty() => (Operator::Equal, Value::Blank),
            Value::Text(text) => {
                let split =
                    |(sign, operator): &(&str, _)| Some((*operator, text.strip_prefix(sign)?));
                let (operator, rest) =
                    COMPARISONS.iter().find_map(split).unwrap_or((Operator::Equal, &text));
                let is_number = numbers::parse(rest).is_some();
                let orders = !matches!(operator, Operator::Equal | Operator::NotEqual);
                require(is_number || !orders && !may_be_other_than_text(rest), DISPUTED)?;
                (operator, Value::Text(rest.into()))
            }
            other => (Operator::Equal, other),
        };
        let wildcards = if let Value::Text(text) = &target { Wildcards::new(text) } else { None };
        Ok(Self { cells: call.array(at)?, operator, target, wildcards })
    }

    fn is_met_at(&self, position: usize) -> Outcome<bool> {
        let (cell, target) = (self.cells.at(position), &self.target);
        let is_equal = match (cell, target.number_in()) {
            (Value::Error(_), _) => {
                return require(
                    self.operator != Operator::NotEqual && self.wildcards.is_none(),
                    DISPUTED,
                )
                .map(|()| false);
            }
            (Value::Bool(_), Some(_)) if matches!(target, Value::Bool(_)) => cell == target,
            (_, Some(number)) => return self.is_met_by_number(cell, number),
            (Value::Blank, None) => target.text()?.is_empty(),
            (Value::Text(text), None) if text.is_empty() => {
                // Programs differ on whether a formula's "" is blank for "=", "<>" and "*".
                let is_doubtful =
                    cell == target || self.wildcards.as_ref().is_some_and(|it| it.matches(""));
                require(!is_doubtful, DISPUTED).map(|()| *target == Value::Blank)?
            }
            (Value::Text(text), None) => match &self.wildcards {
                Some(wildcards) => wildcards.matches(text),
                None => cell.equals(target)?,
            },
            // Only LibreOffice lets a pattern match a number.
            (_, None) => {
                let matches = |it: &Wildcards| cell.text().map_or(true, |text| it.matches(&text));
                require(!self.wildcards.as_ref().is_some_and(matches), DISPUTED).map(|()| false)?
            }
        };
        Ok(is_equal == (self.operator == Operator::Equal))
    }

    fn is_met_by_number(&self, cell: &Value, number: f64) -> Outcome<bool> {
        let holds = |operator: Operator| match cell.number_in() {
            Some(own) => operator.apply(&own.into(), &number.into())?.truth(),
            None => Ok(false),
        };
        let is_alike = matches!(cell, Value::Number(_)) && !matches!(self.target, Value::Bool(_));
        match self.operator {
            _ if is_alike => holds(self.operator),
            Operator::Equal if *cell == self.target => Ok(true),
            // A truth, or a number kept as text, counts as a number in some programs.
            Operator::Equal | Operator::NotEqual => require(!holds(Operator::Equal)?, DISPUTED)
                .map(|()| self.operator == Operator::NotEqual),
            _ => require(!matches!(cell, Value::Bool(_)), DISPUTED).map(|()| false),
        }
    }
}

/// Whether a spreadsheet might read it as a date, a time, money, a truth or an error.
fn may_be_other_than_text(text: &str) -> bool {
    let is_in_number = |c: char| c.is_numeric() || "-+/:., %$¥￥€£()年月日".contains(c);
    text.contains(char::is_numeric) && text.chars().all(is_in_number)
        || is_truth(text)
        || ErrorValue::at_start_of(text).is_some()
}

/// The positions below `stored` that meet all the criteria.
fn positions(call: &mut Call, criteria: &[Criterion], stored: usize) -> Outcome<Vec<usize>> {
    let is_exact = |it: &&Criterion| {
        it.operator == Operator::Equal
            && it.wildcards.is_none()
            && it.target.search_key() != Value::Blank
    };
    let searches = criteria.iter().filter(is_exact).map(|it| it.cells.candidates(&it.target));
    let candidates = searches.min_by_key(|search| search.size_hint().0);
    let mut found = Vec::new();
    for position in candidates.unwrap_or_else(|| Box::new(0..stored)) {
        call.calculator.spend(2)?;
        if criteria.iter().try_fold(true, |all, it| Outcome::Ok(all && it.is_met_at(position)?))? {
            found.push(position);
        }
    }
    Ok(found)
}

/// The pairs of arguments from `first` on, whose ranges are as large as the first argument.
fn criteria(call: &mut Call, first: usize) -> Outcome<Vec<Criterion>> {
    let places = (first..call.count()).step_by(2);
    let criterion = |at| {
        require(call.range(at)?.size() == call.range(0)?.size(), ErrorValue::Value)?;
        Criterion::new(call, at)
    };
    places.map(criterion).collect()
}

fn count(call: &mut Call) -> Outcome<Operand> {
    let criteria = criteria(call, 0)?;
    let stored = criteria.iter().map(|it| it.cells.values.len()).max().unwrap_or(0);
    let (height, width) = call.range(0)?.size();
    // The last stored row stands for all those below it.
    let weight = |position| if position + width < stored { 1 } else { 1 + height - stored / width };
    Ok(positions(call, &criteria, stored)?.into_iter().map(weight).sum::<usize>().into())
}

fn total_if(call: &mut Call, total: Total) -> Outcome<Operand> {
    let totalled = if call.count() > 2 { 2 } else { 0 };
    // A spreadsheet stretches one range to the size of the other.
    require(call.range(totalled)?.size() == call.range(0)?.size(), UNSUPPORTED)?;
    let criteria = [Criterion::new(call, 0)?];
    total_where(call, totalled, &criteria, total)
}

fn total_if_all(call: &mut Call, total: Total) -> Outcome<Operand> {
    let criteria = criteria(call, 1)?;
    total_where(call, 0, &criteria, total)
}

fn total_where(
    call: &mut Call,
    at: usize,
    criteria: &[Criterion],
    total: Total,
) -> Outcome<Operand> {
    let cells = call.array(at)?;
    let found = positions(call, criteria, cells.values.len())?.into_iter();
    let all = found.filter_map(|position| counted(cells.at(position)).transpose());
    Ok(total(all.collect::<Outcome<_>>()?)?.into())
}
