//! Parses a formula's text. What is not understood gives nothing.

use std::iter::Peekable;

use super::area::Area;
use super::tokens::{Kind, Scope, Token, tokens};
use super::value::{ErrorValue, Value};

/// Excel's own limit on nested functions.
const MAX_DEPTH: usize = 64;

pub(super) enum Expression<'a> {
    Value(Value),
    /// Its rows.
    Array(Vec<Vec<Value>>),
    Area(Scope<'a>, Area),
    Name(Scope<'a>, &'a str),
    /// An Excel table, and what stands in the brackets after its name.
    Table(&'a str, &'a str),
    Call(&'a str, Vec<Self>),
    /// Operators that bind alike, applied from the left. A list keeps a long sum shallow.
    Chain(Box<Self>, Vec<(Operator, Self)>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Join,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    /// `:` between two references.
    Span,
}

/// Those that start with another come before it.
pub(super) const COMPARISONS: &[(&str, Operator)] = &[
    ("<>", Operator::NotEqual),
    ("<=", Operator::LessOrEqual),
    (">=", Operator::GreaterOrEqual),
    ("=", Operator::Equal),
    ("<", Operator::Less),
    (">", Operator::Greater),
];

/// From the loosest to the tightest. A sign binds tighter still, so `-2^2` is 4.
const LEVELS: [&[(&str, Operator)]; 5] = [
    COMPARISONS,
    &[("&", Operator::Join)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide)],
    &[("^", Operator::Power)],
];

pub(super) fn parse(formula: &str) -> Option<Expression<'_>> {
    let mut parser = Parser { formula, at: 0, tokens: tokens(formula).into_iter().peekable() };
    let expression = parser.level(0, MAX_DEPTH)?;
    parser.rest().is_empty().then_some(expression)
}

struct Parser<'a> {
    formula: &'a str,
    at: usize,
    tokens: Peekable<std::vec::IntoIter<Token<'a>>>,
}

impl<'a> Parser<'a> {
    fn rest(&mut self) -> &'a str {
        let rest = self.formula[self.at..].trim_ascii_start();
        self.at = self.formula.len() - rest.len();
        rest
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    fn level(&mut self, level: usize, depth: usize) -> Option<Expression<'a>> {
        let Some(operators) = LEVELS.get(level) else { return self.signed(depth) };
        let (first, mut rest) = (self.level(level + 1, depth)?, Vec::new());
        while let Some((_, operator)) = operators.iter().find(|(text, _)| self.eat(text)) {
            rest.push((*operator, self.level(level + 1, depth)?));
        }
        Some(chain(first, rest))
    }

    fn signed(&mut self, depth: usize) -> Option<Expression<'a>> {
        let by = |operator, number| (operator, Expression::Value(Value::Number(number)));
        let mut signs = Vec::new();
        while self.rest().starts_with(['+', '-']) {
            signs.extend(self.rest().starts_with('-').then(|| by(Operator::Multiply, -1.0)));
            self.at += 1;
        }
        let (first, mut rest) = (self.operand(depth)?, Vec::new());
        while self.eat(":") {
            rest.push((Operator::Span, self.operand(depth)?));
        }
        rest.append(&mut signs);
        while self.eat("%") {
            rest.push(by(Operator::Divide, 100.0));
        }
        Some(chain(first, rest))
    }

    fn operand(&mut self, depth: usize) -> Option<Expression<'a>> {
        if self.eat("(") {
            let inner = self.level(0, depth.checked_sub(1)?)?;
            return self.eat(")").then_some(inner);
        }
        if self.eat("{") {
            return self.array();
        }
        while self.tokens.next_if(|token| token.start < self.at).is_some() {}
        let Some(token) = self.tokens.next_if(|token| token.start == self.at) else {
            return self.literal().map(Expression::Value);
        };
        if let Some(truth) = self.truth(&token) {
            return Some(Expression::Value(truth));
        }
        self.at = token.at.end;
        match token.kind {
            Kind::Area(area) => Some(Expression::Area(token.scope, area)),
            Kind::Name(name) if token.end > self.at => {
                let inside = self.formula[self.at + 1..token.end].strip_suffix(']')?;
                self.at = token.end;
                (token.scope == Scope::Here).then_some(Expression::Table(name, inside))
            }
            Kind::Name(name) => Some(Expression::Name(token.scope, name)),
            Kind::Function(name) if token.scope == Scope::Here => {
                Some(Expression::Call(name, self.arguments(depth.checked_sub(1)?)?))
            }
            Kind::Function(_) | Kind::Span => None,
        }
    }

    fn truth(&mut self, token: &Token) -> Option<Value> {
        matches!(token.kind, Kind::Name(name) if super::value::is_truth(name))
            .then(|| self.literal())?
    }

    /// One that is left out is blank.
    fn arguments(&mut self, depth: usize) -> Option<Vec<Expression<'a>>> {
        let mut arguments = Vec::new();
        self.eat("(");
        while !self.eat(")") {
            (arguments.is_empty() || self.eat(",")).then_some(())?;
            arguments.push(match self.rest().starts_with([',', ')']) {
                true => Expression::Value(Value::Blank),
                false => self.level(0, depth)?,
            });
        }
        Some(arguments)
    }

    fn array(&mut self) -> Option<Expression<'a>> {
        let mut rows = vec![vec![self.literal()?]];
        while !self.eat("}") {
            match self.eat(";") {
                true => rows.push(Vec::new()),
                false => self.eat(",").then_some(())?,
            }
            rows.last_mut()?.push(self.literal()?);
        }
        rows.iter().all(|row| row.len() == rows[0].len()).then_some(Expression::Array(rows))
    }

    fn literal(&mut self) -> Option<Value> {
        let rest = self.rest();
        let starts_with =
            |word: &str| rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let (value, length) = match ErrorValue::at_start_of(rest) {
            Some(error) => (Value::Error(error), error.name().len()),
            None if starts_with("TRUE") => (Value::Bool(true), 4),
            None if starts_with("FALSE") => (Value::Bool(false), 5),
            None if starts_with("\"") => {
                let mut is_open = false;
                let is_after = |c| {
                    is_open ^= c == '"';
                    !is_open && c != '"'
                };
                let length = rest.find(is_after).unwrap_or(rest.len());
                let inside = rest[1..length].strip_suffix('"')?;
                (Value::Text(inside.replace("\"\"", "\"").into()), length)
            }
            None => {
                let mut before = 'E';
                let is_after = |c: char| match (std::mem::replace(&mut before, c), c) {
                    (_, '0'..='9' | '.' | 'E' | 'e') | ('E' | 'e', '+' | '-') => false,
                    (_, _) => true,
                };
                let length = rest.find(is_after).unwrap_or(rest.len());
                (Value::from(rest[..length].parse::<f64>().ok()?), length)
            }
        };
        self.at += length;
        Some(value)
    }
}

fn chain<'a>(first: Expression<'a>, rest: Vec<(Operator, Expression<'a>)>) -> Expression<'a> {
    if rest.is_empty() { first } else { Expression::Chain(first.into(), rest) }
}
