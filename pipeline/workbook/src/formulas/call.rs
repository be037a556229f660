//! What a function takes, and its arguments in one call.

use std::rc::Rc;

use compact_str::CompactString;

use super::array::{Array, Operand, Range};
use super::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};
use super::value::Value;
use super::{BookCell, Calculator, numbers};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Parameter {
    Value,
    /// A range, an array or a value.
    Cells,
    /// Like `Cells`, and calculated as in an array formula.
    Array,
    /// Something that the function may hand back as it is.
    Branch,
}

pub(super) type Body = fn(&mut Call) -> Outcome<Operand>;

pub(super) struct Function {
    pub name: &'static str,
    required: &'static [Parameter],
    optional: &'static [Parameter],
    /// The optional parameters come any number of times, all of them each time.
    repeats: bool,
    /// Given an array for a value, it gives an array of results.
    pub spreads: bool,
    pub body: Body,
}

impl Function {
    pub const fn new(name: &'static str, required: &'static [Parameter], body: Body) -> Self {
        Self { name, required, optional: &[], repeats: false, spreads: true, body }
    }

    pub const fn optional(self, optional: &'static [Parameter]) -> Self {
        Self { optional, ..self }
    }

    pub const fn repeating(self, optional: &'static [Parameter]) -> Self {
        Self { optional, repeats: true, ..self }
    }

    pub const fn never_spread(self) -> Self {
        Self { spreads: false, ..self }
    }

    /// Nothing, if it does not take that many.
    pub fn parameters(&self, count: usize) -> Option<Vec<Parameter>> {
        let extra = count.checked_sub(self.required.len())?;
        let length = self.optional.len();
        let fits = if self.repeats { extra.is_multiple_of(length) } else { extra <= length };
        fits.then(|| {
            self.required.iter().chain(self.optional.iter().cycle()).take(count).copied().collect()
        })
    }
}

/// Arguments are counted from 0.
pub(super) struct Call<'c, 'a> {
    pub calculator: &'c mut Calculator<'a>,
    pub spot: BookCell,
    pub arguments: &'c [Outcome<Operand>],
    /// The call is part of an array's calculation.
    pub is_spread: bool,
}

impl Call<'_, '_> {
    pub fn count(&self) -> usize {
        self.arguments.len()
    }

    pub fn operand(&self, at: usize) -> Outcome<Operand> {
        self.arguments.get(at).cloned().unwrap_or(Ok(Value::Blank.into()))
    }

    /// It may be an error.
    pub fn value(&self, at: usize) -> Outcome<Value> {
        match self.operand(at)? {
            Operand::Value(value) => Ok(value),
            _ => Err(UNSUPPORTED),
        }
    }

    pub fn number(&self, at: usize) -> Outcome<f64> {
        self.value(at)?.number()
    }

    pub fn number_or(&self, at: usize, default: f64) -> Outcome<f64> {
        if at < self.count() { self.number(at) } else { Ok(default) }
    }

    /// Without its fraction.
    pub fn whole(&self, at: usize) -> Outcome<i64> {
        let number = self.number(at)?;
        let whole = numbers::tidy(number).trunc();
        self.unless_excel_differs(whole != number.trunc())?;
        require(whole.abs() < 1e9, UNSUPPORTED)?;
        Ok(whole as i64)
    }

    pub fn whole_or(&self, at: usize, default: i64) -> Outcome<i64> {
        if at < self.count() { self.whole(at) } else { Ok(default) }
    }

    pub fn text(&self, at: usize) -> Outcome<CompactString> {
        self.value(at)?.text()
    }

    pub fn truth_or(&self, at: usize, default: bool) -> Outcome<bool> {
        if at < self.count() { self.value(at)?.truth() } else { Ok(default) }
    }

    pub fn range(&self, at: usize) -> Outcome<Range> {
        match self.operand(at)? {
            Operand::Range(range) => Ok(range),
            Operand::Value(Value::Error(error)) => Err(error.into()),
            _ => Err(UNSUPPORTED),
        }
    }

    pub fn array(&mut self, at: usize) -> Outcome<Rc<Array>> {
        let operand = self.operand(at)?;
        self.calculator.array(&operand)
    }

    /// Like [`array`](Self::array), for a function that will visit all of it.
    pub fn whole_array(&mut self, at: usize) -> Outcome<Rc<Array>> {
        let array = self.array(at)?;
        self.calculator.spend(array.values.len()).map(|()| array)
    }

    /// Results are LibreOffice's. Where Excel's may be another, a workbook of Excel's gets neither.
    pub fn unless_excel_differs(&self, differs: bool) -> Outcome<()> {
        require(!(differs && self.calculator.metadata.is_from_excel), DISPUTED)
    }
}
