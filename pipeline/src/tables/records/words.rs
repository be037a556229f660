//! Gives one word its value: a cell, or what lies between two separators in one.

use std::borrow::Cow;

use bistro_base::problems::{CellRef, Problem};
use bistro_workbook::{Raw, as_shown, calendar, trim};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{SignedDuration, civil};

use super::reader::{Reader, Reading};
use crate::config::Constant;
use crate::tables::Value;
use crate::tables::cells::{Notation, Numeral, abbreviation, has_lost_digits, truth};
use crate::tables::types::{Base, EnumType, Type};

pub(super) const NULL: &str = "null";

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub content: Content<'a>,
    pub cell: CellRef,
    /// Where it starts in the cell's text. A default or a heading is not there.
    pub offset: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Content<'a> {
    Text(&'a str),
    Other(&'a Raw),
}

impl<'a> Word<'a> {
    pub fn of(raw: &'a Raw, cell: CellRef) -> Self {
        let content =
            if let Raw::Text(text) = raw { Content::Text(text) } else { Content::Other(raw) };
        Self { content, cell, offset: Some(0) }
    }

    /// One that counts as being in this cell, and is not its text or a piece of it.
    pub fn implied(text: &'a str, cell: CellRef) -> Self {
        Self { content: Content::Text(text), cell, offset: None }
    }

    /// Numbers and truth values are spelt as Luban's clients know them.
    pub fn text(&self) -> Cow<'a, str> {
        match self.content {
            Content::Text(text) => text.into(),
            Content::Other(Raw::Bool(truth)) => if *truth { "True" } else { "False" }.into(),
            Content::Other(Raw::Number(number)) if *number != 0.0 && number.abs() < 1e-4 => {
                let text = format!("{number:e}");
                let (digits, exponent) = text.split_once("e-").unwrap_or_default();
                format!("{digits}E-{exponent:0>2}").into()
            }
            Content::Other(Raw::Number(number)) => number.to_string().into(),
            Content::Other(raw) => raw.to_string().into(),
        }
    }

    pub fn is(&self, text: &str) -> bool {
        matches!(self.content, Content::Text(own) if own == text)
    }
}

impl Reader<'_> {
    /// The value of a word of a cell, where `null` is none and `""` is empty text.
    pub(super) fn in_cell(&mut self, kind: &Type, word: Word) -> Reading {
        let is_text = matches!(kind.base, Base::String | Base::Text);
        match () {
            _ if word.is(NULL) && kind.optional => Ok(Value::Blank),
            _ if word.is(NULL) && is_text => {
                Err(self.wrong(Problem::error("wrong-type").form("null"), &word))
            }
            _ if word.is("\"\"") && is_text => self.single(kind, Word::implied("", word.cell)),
            _ => self.single(kind, word),
        }
    }

    pub(super) fn single(&mut self, kind: &Type, word: Word) -> Reading {
        let value = match (&kind.base, word.content) {
            (Base::DateTime, _) => self.seconds(&word),
            (_, Content::Other(Raw::Date(_))) => Err(Problem::error("became-date")),
            (Base::Float | Base::Double, _) => self.fraction(&kind.base, &word),
            (_, Content::Other(Raw::Number(number))) if has_lost_digits(*number) => {
                Err(Problem::error("too-many-digits"))
            }
            (Base::Bool, _) => truth(&Raw::Text(word.text().into()))
                .map(Value::Bool)
                .ok_or_else(|| Problem::error("wrong-type").form("bool")),
            (Base::String | Base::Text, _) if kind.escapes => unescaped(&word.text())
                .map(|text| text.as_str().into())
                .ok_or_else(|| Problem::error("wrong-type").form("escape")),
            (Base::String | Base::Text, _) => Ok(Value::Text(word.text().into())),
            (Base::Enum(own), _) => Ok(Value::Int(self.choice(own, kind, &word)?)),
            (Base::Byte, _) => self.whole(&word, 0, u8::MAX.into()),
            (Base::Short, _) => self.whole(&word, i16::MIN.into(), i16::MAX.into()),
            (Base::Int, _) => self.whole(&word, i32::MIN.into(), i32::MAX.into()),
            (Base::Long, _) => self.whole(&word, i64::MIN, i64::MAX),
            _ => Err(Problem::error("wrong-type")),
        };
        let value = value.map_err(|problem| self.wrong(problem, &word))?;
        Ok(self.checked(kind, value, word))
    }

    /// The value of a blank cell, for a type that must have one.
    pub(super) fn zero(&mut self, kind: &Type, cell: CellRef) -> Reading {
        let value = match &kind.base {
            Base::Bool => Value::Bool(false),
            Base::Byte | Base::Short | Base::Int | Base::Long => Value::Int(0),
            Base::Float | Base::Double => Value::Float(0.0),
            Base::String | Base::Text => "".into(),
            Base::Enum(own) if own.is_flags || own.values.iter().any(|it| it.number == 0) => {
                Value::Int(0)
            }
            _ => return Err(self.missing(cell)),
        };
        Ok(self.checked(kind, value, Word::implied("", cell)))
    }

    /// The word's text, or the number that it stands for.
    fn digits(&self, word: &Word) -> String {
        let text = word.text();
        let constant = self.types.settings.constants.get(trim(&text));
        match constant.filter(|_| trim(&text).parse::<i64>().is_err()) {
            Some(Constant::Number(number)) => number.to_string(),
            Some(Constant::Spelt(digits)) => trim(digits).to_owned(),
            None => trim(&text).to_owned(),
        }
    }

    fn whole(&self, word: &Word, min: i64, max: i64) -> Result<Value, Problem> {
        let text = self.digits(word);
        let exact = |number: f64| {
            (number.fract() == 0.0 && !has_lost_digits(number)).then_some(number as i64)
        };
        let number = match (word.content, text.strip_prefix("0x").or(text.strip_prefix("0X"))) {
            (Content::Other(Raw::Number(number)), _) => exact(as_shown(*number)),
            (_, Some(digits)) if max == i64::from(i32::MAX) => {
                u32::from_str_radix(digits, 16).ok().map(|bits| i64::from(bits as i32))
            }
            _ => numeral(&text, true)
                .filter(|_| abbreviation(&text).is_none())
                .and_then(|it| it.as_i64().or_else(|| exact(it.as_f64()?))),
        };
        match number.ok_or_else(|| Problem::error("wrong-type").form("int"))? {
            number if number < min => {
                Err(Problem::error("out-of-range").form("low").arg("limit", min.to_string()))
            }
            number if number > max => {
                Err(Problem::error("out-of-range").arg("limit", max.to_string()))
            }
            number => Ok(Value::Int(number)),
        }
    }

    /// A `float` keeps the digits that 32 bits can tell apart.
    fn fraction(&self, base: &Base, word: &Word) -> Result<Value, Problem> {
        let text = self.digits(word);
        let text = match text.parse::<f64>() {
            Ok(_) => text,
            Err(_) => numeral(&text, false).unwrap_or_default().to_string(),
        };
        let text = match base {
            Base::Float => text.parse::<f32>().map(|it| it.to_string()).unwrap_or_default(),
            _ => text,
        };
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        number.map(Value::Float).ok_or_else(|| Problem::error("wrong-type").form("float"))
    }

    pub(super) fn choice(&self, own: &EnumType, kind: &Type, word: &Word) -> Result<i64, Problem> {
        let (text, sep) = (word.text(), kind.sep.as_deref().unwrap_or("|"));
        let number = |piece: &str| {
            let is_known =
                |it: &i64| own.is_flags || own.values.iter().any(|own| own.number == *it);
            let named = own.named(trim(piece)).map(|value| value.number);
            named.or_else(|| trim(piece).parse().ok().filter(is_known)).ok_or_else(|| {
                let names: Vec<_> = own.values.iter().map(|it| it.name.as_str()).collect();
                self.unknown_choice(trim(piece), &names, word.cell)
            })
        };
        match own.is_flags || self.types.settings.lenient {
            true => text.split(sep).try_fold(0, |all, piece| Ok(all | number(piece)?)),
            false => number(&text),
        }
    }

    /// Since 1970, for a time of day in the project's zone.
    fn seconds(&self, word: &Word) -> Result<Value, Problem> {
        const MILLIS_A_DAY: f64 = 86_400_000.0;
        const SECONDS_BEFORE_1970: i64 = 25_569 * 86_400;
        let days = match word.content {
            Content::Other(Raw::Date(days)) => {
                Some(*days).filter(|it| *it >= calendar::FIRST_SURE_DAY)
            }
            // The hour may stand alone.
            Content::Text(text) => calendar::days_of(trim(text))
                .or_else(|| calendar::days_of(&format!("{}:00", trim(text)))),
            Content::Other(_) => None,
        };
        let no_date = || Problem::error("wrong-type").form("date");
        let days = days.ok_or_else(no_date)?;
        let since = (days * MILLIS_A_DAY).round() as i64 / 1000 - SECONDS_BEFORE_1970;
        let start = civil::date(1970, 1, 1).at(0, 0, 0, 0);
        let time = start.checked_add(SignedDuration::from_secs(since)).map_err(|_| no_date())?;
        let name = self.types.settings.time_zone.as_deref().unwrap_or("Asia/Shanghai");
        let zone = TimeZone::get(name);
        let zone = zone.map_err(|_| Problem::error("wrong-type").form("zone").arg("zone", name))?;
        let offset = match zone.to_ambiguous_timestamp(time).offset() {
            AmbiguousOffset::Unambiguous { offset }
            | AmbiguousOffset::Fold { after: offset, .. } => offset,
            AmbiguousOffset::Gap { .. } => {
                return Err(Problem::error("wrong-type").form("skipped-time").arg("zone", name));
            }
        };
        // Luban drops the seconds of the local times before there were zones.
        Ok(Value::Int(since - i64::from(offset.seconds() / 60 * 60)))
    }
}

/// A comma is more likely a separator that was not declared than a mark in a number.
fn numeral(text: &str, is_whole: bool) -> Option<Value> {
    let numeral = Numeral::read(text).filter(|_| !text.contains([',', '，', ' ']))?;
    numeral.resolve(Notation::default(), is_whole)
}

/// With `\n`, `\t`, `\u4e2d` and the like turned into their characters.
pub(super) fn unescaped(text: &str) -> Option<String> {
    let (mut plain, mut characters) = (String::new(), text.chars());
    while let Some(c) = characters.next() {
        if c != '\\' {
            plain.push(c);
            continue;
        }
        plain.push(match characters.next()? {
            'a' => '\x07',
            'b' => '\x08',
            'e' => '\x1b',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'v' => '\x0b',
            mark @ ('x' | 'u') => {
                let count = if mark == 'x' { 2 } else { 4 };
                let digits: String = characters.by_ref().take(count).collect();
                char::from_u32(
                    u32::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == count)?,
                )?
            }
            other if other.is_alphanumeric() => return None,
            other => other,
        });
    }
    Some(plain)
}
