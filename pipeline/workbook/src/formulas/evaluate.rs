//! Works out one formula, given the values of the cells that it reads.

use std::rc::Rc;

use super::array::{Array, Operand, Range};
use super::calculator::WORTH_KEEPING;
use super::call::{Call, Function, Parameter};
use super::refusal::{DISPUTED, Outcome, Reason, Stop, UNSUPPORTED, require};
use super::syntax::{Expression, Operator, parse};
use super::tokens::{Kind, Scope, tokens};
use super::value::Value;
use super::{BookCell, Calculator, Pattern, functions};

/// How deep an expression may be, through the names that it uses. This bounds the stack.
const MAX_DEPTH: usize = 200;

/// What a range means where one value is wanted.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Its cell in the formula's own row or column.
    Intersect,
    /// All of its cells, so that the result is an array.
    Spread,
    /// Programs differ on which.
    Refuse,
}

struct Evaluator<'c, 'a> {
    calculator: &'c mut Calculator<'a>,
    spot: BookCell,
    is_array_formula: bool,
    depth: usize,
}

pub(super) fn evaluate(
    calculator: &mut Calculator,
    spot: BookCell,
    formula: &str,
) -> Outcome<Value> {
    let arrays = &calculator.metadata.arrays;
    let mode = match (!arrays.is_empty()).then(|| arrays.get(&Pattern::new(spot, formula))) {
        Some(Some(true)) => Mode::Spread,
        Some(Some(false)) => Mode::Refuse,
        _ => Mode::Intersect,
    };
    let is_array_formula = mode == Mode::Spread;
    let mut evaluator = Evaluator { calculator, spot, is_array_formula, depth: 0 };
    let result = evaluator.operand(&parse(formula).ok_or(UNSUPPORTED)?, mode)?;
    match evaluator.narrowed(result, mode)? {
        Operand::Value(value) => calculator.spend(value.size()).map(|()| value),
        // It would spill into the cells around it.
        _ => Err(UNSUPPORTED),
    }
}

impl Evaluator<'_, '_> {
    fn operand(&mut self, expression: &Expression, mode: Mode) -> Outcome<Operand> {
        self.calculator.spend(4)?;
        require(self.depth < MAX_DEPTH, UNSUPPORTED)?;
        self.depth += 1;
        let result = self.operand_within(expression, mode);
        self.depth -= 1;
        if let Ok(Operand::Value(value)) = &result {
            self.calculator.spend(value.size())?;
        }
        caught(result)
    }

    fn operand_within(&mut self, expression: &Expression, mode: Mode) -> Outcome<Operand> {
        match expression {
            Expression::Value(value) => Ok(value.clone().into()),
            Expression::Array(rows) => {
                Ok(Operand::Array(Array::new((rows.len(), rows[0].len()), rows.concat()).into()))
            }
            Expression::Area(scope, area) => {
                self.calculator.range(scope, *area, self.spot.0).map(Operand::Range)
            }
            Expression::Name(scope, name) => self.name(scope, name, mode),
            Expression::Table(name, specifier) => {
                let table = self.calculator.metadata.table(name).ok_or(UNSUPPORTED)?;
                table.range(specifier, self.spot.1.row).map(Operand::Range)
            }
            Expression::Call(name, arguments) => self.call(name, arguments, mode),
            Expression::Chain(first, rest) => {
                let mut left = self.operand(first, mode)?;
                for (operator, right) in rest {
                    let right = self.operand(right, mode)?;
                    left = caught(self.apply(*operator, [left, right], mode))?;
                }
                Ok(left)
            }
        }
    }

    fn name(&mut self, scope: &Scope, name: &str, mode: Mode) -> Outcome<Operand> {
        require(!matches!(scope, Scope::Elsewhere(_)), UNSUPPORTED)?;
        let sheet = self.calculator.sheet(scope, self.spot.0)?;
        let meaning = self.calculator.metadata.meaning_of(name, sheet).ok_or(UNSUPPORTED)?;
        // With relative references, a name means other cells in each place that it is used.
        let mut kinds = tokens(meaning).into_iter().map(|token| token.kind);
        require(
            !kinds.any(|kind| matches!(kind, Kind::Area(area) if !area.is_fixed())),
            UNSUPPORTED,
        )?;
        self.calculator.spend(meaning.len())?;
        // Only Excel calculates every name as an array formula.
        let mode = if mode == Mode::Intersect { Mode::Refuse } else { mode };
        self.operand(&parse(meaning).ok_or(UNSUPPORTED)?, mode)
    }

    /// The operand as one value or, where it is spread, as an array of several.
    fn narrowed(&mut self, operand: Operand, mode: Mode) -> Outcome<Operand> {
        let range = match (&operand, mode) {
            (Operand::Array(array), _) if operand.size() == (1, 1) => {
                return Ok(array.at(0).clone().into());
            }
            (Operand::Value(_) | Operand::Array(_), _) => return Ok(operand),
            (Operand::Range(range), _) if range.size() == (1, 1) => *range,
            (Operand::Range(_), Mode::Spread) => {
                return self.calculator.array(&operand).map(Operand::Array);
            }
            (Operand::Range(range), Mode::Intersect) => self.in_line(*range).ok_or(UNSUPPORTED)?,
            (Operand::Range(_), Mode::Refuse) => return Err(UNSUPPORTED),
        };
        self.calculator.cell((range.sheet, range.first())).map(Operand::Value)
    }

    fn in_line(&self, range: Range) -> Option<Range> {
        let pick = |ends @ [first, last]: [u32; 2], own: u32| match first == last {
            true => Some(ends),
            false => (first..=last).contains(&own).then_some([own; 2]),
        };
        let (rows, columns) =
            (pick(range.rows, self.spot.1.row)?, pick(range.columns, self.spot.1.column)?);
        matches!(range.size(), (1, _) | (_, 1)).then_some(Range { rows, columns, ..range })
    }

    fn apply(&mut self, operator: Operator, sides: [Operand; 2], mode: Mode) -> Outcome<Operand> {
        if operator == Operator::Span {
            return span(&sides);
        }
        // In LibreOffice, a formula that passes on a blank cell equals both 0 and "".
        let repeats_a_blank = sides.iter().any(|side| {
            matches!(side, Operand::Range(it) if self.calculator.repeats_a_blank((it.sheet, it.first())))
        });
        let [left, right] = sides;
        let sides = [self.narrowed(left, mode)?, self.narrowed(right, mode)?];
        if let [Operand::Value(left), Operand::Value(right)] = &sides {
            let has_empty_text = [left, right].contains(&&Value::Text("".into()));
            require(!(repeats_a_blank && has_empty_text && operator != Operator::Join), DISPUTED)?;
            return operator.apply(left, right).map(Operand::Value);
        }
        self.combine(&sides, |_, values| operator.apply(&values[0], &values[1]))
    }

    fn call(&mut self, name: &str, expressions: &[Expression], mode: Mode) -> Outcome<Operand> {
        let name = name.trim_start_matches("_xlfn.").to_ascii_uppercase();
        let function =
            functions::named(&name).ok_or_else(|| Stop::Refused(Reason::Function(name.into())))?;
        let parameters = function.parameters(expressions.len()).ok_or(UNSUPPORTED)?;
        // An argument that fails matters only if the function asks for it, as in a branch of IF.
        let argument = |(expression, parameter): (&Expression, &Parameter)| match parameter {
            Parameter::Value => {
                self.operand(expression, mode).and_then(|it| self.narrowed(it, mode))
            }
            Parameter::Branch => self.operand(expression, mode),
            Parameter::Array => self.operand(expression, Mode::Spread),
            Parameter::Cells if mode == Mode::Spread => self.operand(expression, mode),
            Parameter::Cells => self.operand(expression, Mode::Refuse),
        };
        let arguments: Vec<_> = expressions.iter().zip(&parameters).map(argument).collect();
        let is_spread = |(argument, parameter): (&Outcome<Operand>, &Parameter)| {
            *parameter == Parameter::Value && matches!(argument, Ok(Operand::Array(_)))
        };
        match arguments.iter().zip(&parameters).any(is_spread) {
            true => self.call_for_each(function, arguments, &parameters, mode),
            false => self.call_once(function, &arguments, mode),
        }
    }

    fn call_once(
        &mut self,
        function: &'static Function,
        arguments: &[Outcome<Operand>],
        mode: Mode,
    ) -> Outcome<Operand> {
        let is_large = |(height, width): (usize, usize)| height * width >= WORTH_KEEPING;
        let part_of_key = |argument: &Outcome<Operand>| match argument.as_ref().ok()? {
            Operand::Value(value) => Some(Ok(value.clone())),
            Operand::Range(range) => Some(Err(*range)),
            Operand::Array(_) => None,
        };
        let is_worth_keeping =
            mode != Mode::Spread && arguments.iter().flatten().any(|it| is_large(it.size()));
        let key =
            is_worth_keeping.then(|| arguments.iter().map(part_of_key).collect::<Option<Vec<_>>>());
        let key = key.flatten().map(|key| (function.name, key));
        if let Some(result) = key.as_ref().and_then(|key| self.calculator.calls.get(key)) {
            return Ok(result.clone());
        }
        let is_spread = mode == Mode::Spread;
        let mut call = Call { calculator: self.calculator, spot: self.spot, arguments, is_spread };
        let result = caught((function.body)(&mut call))?;
        self.calculator.calls.extend(key.map(|key| (key, result.clone())));
        Ok(result)
    }

    /// Calls a function of single values with each value of some arrays.
    fn call_for_each(
        &mut self,
        function: &'static Function,
        mut arguments: Vec<Outcome<Operand>>,
        parameters: &[Parameter],
        mode: Mode,
    ) -> Outcome<Operand> {
        // Excel spreads these only in an array formula, or not at all.
        require(self.is_array_formula || !parameters.contains(&Parameter::Branch), DISPUTED)?;
        require(function.spreads && mode == Mode::Spread, DISPUTED)?;
        let is_single =
            |at: &usize| matches!(parameters[*at], Parameter::Value | Parameter::Branch);
        let singles: Vec<_> = (0..parameters.len()).filter(is_single).collect();
        let parts = singles.iter().map(|at| arguments[*at].clone()).collect::<Outcome<Vec<_>>>()?;
        self.combine(&parts, |evaluator, values| {
            for (at, value) in singles.iter().zip(values) {
                arguments[*at] = Ok(value.clone().into());
            }
            let result = evaluator.call_once(function, &arguments, Mode::Refuse)?;
            match evaluator.narrowed(result, Mode::Refuse)? {
                Operand::Value(value) => Ok(value),
                _ => Err(UNSUPPORTED),
            }
        })
    }

    fn combine(
        &mut self,
        parts: &[Operand],
        mut each: impl FnMut(&mut Self, &[Value]) -> Outcome<Value>,
    ) -> Outcome<Operand> {
        let parts =
            parts.iter().map(|part| self.calculator.array(part)).collect::<Outcome<Vec<_>>>()?;
        let mut values = Vec::new();
        let array = Array::combine(&parts, |at_one_place| {
            self.calculator.spend(4)?;
            values.clear();
            values.extend(at_one_place.cloned());
            let value = each(self, &values)?;
            self.calculator.spend(value.size()).map(|()| value)
        })?;
        Ok(Operand::Array(Rc::new(array)))
    }
}

/// An error is a value, which a function such as IFERROR may deal with.
fn caught(result: Outcome<Operand>) -> Outcome<Operand> {
    match result {
        Err(Stop::Error(error)) => Ok(Value::Error(error).into()),
        other => other,
    }
}

fn span(sides: &[Operand; 2]) -> Outcome<Operand> {
    match sides {
        [Operand::Range(one), Operand::Range(other)] if one.sheet == other.sheet => {
            let both =
                |one: [u32; 2], other: [u32; 2]| [one[0].min(other[0]), one[1].max(other[1])];
            let (rows, columns) = (both(one.rows, other.rows), both(one.columns, other.columns));
            Ok(Operand::Range(Range { rows, columns, ..*one }))
        }
        _ => Err(UNSUPPORTED),
    }
}
