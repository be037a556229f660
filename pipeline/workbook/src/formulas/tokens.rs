//! Finds what a formula refers to. The rest of its text is never touched, so formulas that
//! cannot be calculated still move correctly.

use std::borrow::Cow;
use std::ops::Range;

use bistro_base::problems::CellRef;

use super::area::Area;

pub struct Token<'a> {
    /// Where it is in the formula, after any `Sheet!`.
    pub at: Range<usize>,
    /// Where it starts, counting any `Sheet!`.
    pub start: usize,
    /// Where it ends, counting any `[column]`.
    pub end: usize,
    pub scope: Scope<'a>,
    pub kind: Kind<'a>,
}

#[derive(Clone, PartialEq)]
pub enum Scope<'a> {
    Here,
    Sheet(Cow<'a, str>),
    /// `Jan:Dec!A1`.
    Sheets,
    /// Another workbook: `[1]Prices`.
    Elsewhere(Cow<'a, str>),
}

impl Scope<'_> {
    /// For another workbook, its number among the links and the sheet's name.
    pub fn link(&self) -> Option<(usize, &str)> {
        let Self::Elsewhere(text) = self else { return None };
        let (number, sheet) = text.strip_prefix('[')?.split_once(']')?;
        Some((number.parse().ok()?, sheet))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind<'a> {
    Area(Area),
    Function(&'a str),
    /// A defined name, or an Excel table.
    Name(&'a str),
    /// A `:` between things that are not plain cells, as in `A1:INDEX(…)`.
    Span,
}

pub fn tokens(formula: &str) -> Vec<Token<'_>> {
    let mut scanner = Scanner { formula, at: 0 };
    let mut found = Vec::new();
    while let Some(next) = scanner.rest().chars().next() {
        let start = scanner.at;
        match next {
            '"' => drop(scanner.quoted('"')),
            '#' => {
                scanner.at += 1;
                scanner.take(|c| c.is_ascii_alphanumeric() || c == '/' || c == '_');
                scanner.at += usize::from(scanner.rest().starts_with(['!', '?']));
            }
            ':' => {
                scanner.at += 1;
                found.push(Token {
                    at: start..start + 1,
                    start,
                    end: start + 1,
                    scope: Scope::Here,
                    kind: Kind::Span,
                });
            }
            _ if next == '\'' || next == '[' || is_in_word(next) => found.extend(scanner.operand()),
            _ => scanner.at += next.len_utf8(),
        }
    }
    found
}

/// The formula with some of its tokens' text replaced.
pub fn rewrite<'a>(
    formula: &'a str,
    mut replacement: impl FnMut(&Token<'a>) -> Option<(usize, String)>,
) -> Cow<'a, str> {
    let (mut rewritten, mut copied) = (String::new(), 0);
    for token in tokens(formula) {
        if let Some((from, text)) = replacement(&token) {
            rewritten.push_str(&formula[copied..from]);
            rewritten.push_str(&text);
            copied = token.at.end;
        }
    }
    if copied == 0 && rewritten.is_empty() {
        formula.into()
    } else {
        (rewritten + &formula[copied..]).into()
    }
}

/// The formula of the cell `from`, as it reads when copied to the cell `to`.
pub fn copied(formula: &str, from: CellRef, to: CellRef) -> Cow<'_, str> {
    let step = |from: u32, to: u32| i64::from(to) - i64::from(from);
    rewrite(formula, |token| {
        let Kind::Area(area) = token.kind else { return None };
        let copy = area.copied(step(from.row, to.row), step(from.column, to.column));
        let text = || copy.map_or_else(|| "#REF!".to_owned(), |copy| copy.to_string());
        (copy != Some(area)).then(|| (token.at.start, text()))
    })
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '$' | '\\' | '?') || !c.is_ascii()
}

struct Scanner<'a> {
    formula: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.formula[self.at..]
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, c: char) -> bool {
        let found = self.rest().starts_with(c);
        self.at += usize::from(found);
        found
    }

    /// The text between quotes, in which a doubled quote is one.
    fn quoted(&mut self, quote: char) -> String {
        let mut text = String::new();
        self.eat(quote);
        loop {
            text.push_str(self.take(|c| c != quote));
            if !(self.eat(quote) && self.eat(quote)) {
                return text;
            }
            text.push(quote);
        }
    }

    /// Passes `[…]`, which nests, and in which `'` escapes the next character.
    fn brackets(&mut self) -> bool {
        if !self.eat('[') {
            return false;
        }
        let (mut depth, mut escaped) = (1, false);
        for c in self.rest().chars() {
            self.at += c.len_utf8();
            depth += if escaped { 0 } else { i32::from(c == '[') - i32::from(c == ']') };
            escaped = !escaped && c == '\'';
            if depth == 0 {
                break;
            }
        }
        true
    }

    /// One word, or two joined by a colon.
    fn words(&mut self) -> (&'a str, &'a str) {
        let (start, first) = (self.at, self.take(is_in_word));
        if self.eat(':') {
            self.take(is_in_word);
        }
        (first, &self.formula[start..self.at])
    }

    fn scope(&mut self) -> Scope<'a> {
        if self.rest().starts_with('\'') {
            let name = self.quoted('\'');
            self.eat('!');
            return match name {
                _ if name.contains('[') => Scope::Elsewhere(name.into()),
                _ if name.contains(':') => Scope::Sheets,
                _ => Scope::Sheet(name.into()),
            };
        }
        let (book, elsewhere) = (self.at, self.brackets());
        let (first, both) = self.words();
        match self.eat('!') {
            true if elsewhere => Scope::Elsewhere(self.formula[book..self.at - 1].into()),
            true if first == both => Scope::Sheet(first.into()),
            true if Area::parse(first).is_none() => Scope::Sheets,
            _ => {
                self.at = book;
                Scope::Here
            }
        }
    }

    fn operand(&mut self) -> Option<Token<'a>> {
        let start = self.at;
        let scope = self.scope();
        let from = self.at;
        let (first, both) = self.words();
        let whole = Area::parse(both).filter(|_| !self.rest().starts_with(['(', '!', '[']));
        let kind = if let Some(area) = whole {
            Kind::Area(area)
        } else {
            self.at = from + first.len();
            match Area::parse(first) {
                _ if self.rest().starts_with('(') => Kind::Function(first),
                Some(area) => Kind::Area(area),
                None if first.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
                    return None;
                }
                None => Kind::Name(first),
            }
        };
        let at = from..self.at;
        if matches!(kind, Kind::Name(_)) {
            self.brackets();
        }
        // `[price]` is a name that is empty: that of the formula's own Excel table.
        (self.at > from).then_some(Token { at, start, end: self.at, scope, kind })
    }
}
