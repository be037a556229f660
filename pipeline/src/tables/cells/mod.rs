//! Gives one cell its value, by the type of its column.

mod infer;
pub(super) mod json;
mod list;
mod number;

pub(super) use infer::{Doubt, Inference, looks_like_data};
pub(super) use number::{Notation, Numeral, abbreviation, has_lost_digits};

use bistro_base::names::same_name;
use bistro_base::problems::{Cause, CellRef, Place, Problem, nearest};
use bistro_workbook::{Entry, Raw, RowHandle, Sheet, as_shown, calendar, trim};
use compact_str::ToCompactString;
use serde_json::Value as Json;

use super::records::Reader;
use super::{Choice, Column, Kind, Value};

/// What a cell would mean in this column. The problem has no place.
pub fn parse_cell(column: &Column, raw: &Raw) -> Result<Value, Problem> {
    CellReader::new(column).read(&column.kind, &Entry::new(0, raw.clone()), |_| false)
}

#[derive(Clone, Copy)]
pub(super) struct CellReader<'a> {
    pub column: &'a Column,
    pub notation: Notation,
    /// Whether the table that the column refers to has text for keys, so that `007` is not 7.
    pub refers_to_text: bool,
    /// Whether the cell is in a CSV file, where text may be what is left of a number.
    pub is_in_text_file: bool,
}

impl<'a> CellReader<'a> {
    pub fn new(column: &'a Column) -> Self {
        Self {
            column,
            notation: Notation::default(),
            refers_to_text: false,
            is_in_text_file: false,
        }
    }

    /// `is_among` says whether the cell is in one of its sheet's lists of specially shown cells.
    pub fn read(
        self,
        kind: &Kind,
        entry: &Entry,
        is_among: impl Fn(fn(&Sheet) -> &[(RowHandle, u32)]) -> bool,
    ) -> Result<Value, Problem> {
        let about_it = |problem: Problem| about(problem.in_column(&self.column.name), &entry.value);
        if let Some(problem) = lost_value(entry) {
            return Err(about_it(problem));
        }
        let value = match &entry.value {
            Raw::Number(number)
                if matches!(kind, Kind::List(_))
                    && number.abs() >= 1000.0
                    && is_among(|sheet| &sheet.grouped) =>
            {
                Err(Problem::error("list-became-number"))
            }
            Raw::Date(days) if is_among(|sheet| &sheet.elapsed) => {
                match (kind, calendar::duration(*days)) {
                    (Kind::Date, Some(duration)) => Ok(duration.as_str().into()),
                    (_, Some(duration)) => {
                        Err(about(Problem::error("became-date").form("time"), &duration))
                    }
                    (_, None) => self.value(kind, &entry.value),
                }
            }
            raw if raw.is_blank() => Ok(Value::Blank),
            raw => self.value(kind, raw),
        };
        value.map_err(about_it)
    }

    /// A value of a JSON file. Text is read as it would be in a cell.
    pub fn read_json(self, json: &Json) -> Result<Value, Problem> {
        let kind = &self.column.kind;
        let raw = match json {
            Json::String(text) => Raw::Text(text.as_str().into()),
            Json::Number(number) if number.is_f64() => {
                Raw::Number(number.as_f64().unwrap_or_default())
            }
            other => Raw::Text(other.to_string().into()),
        };
        let value = match (kind, json) {
            (_, Json::Null) => Ok(Value::Blank),
            (Kind::Any, _) => Ok(Value::Json(Box::new(json.clone()))),
            (Kind::List(item), Json::Array(items)) => self.json_list(item, items.clone()),
            (_, Json::Array(_) | Json::Object(_)) => Err(Problem::error("wrong-type")),
            _ if raw.is_blank() => Ok(Value::Blank),
            _ => self.value(kind, &raw),
        };
        value.map_err(|problem| about(problem.in_column(&self.column.name), &raw))
    }

    fn value(self, kind: &Kind, raw: &Raw) -> Result<Value, Problem> {
        match (kind, raw) {
            (Kind::Declared(own), _) => Reader::new(&own.types)
                .read_cell(&self.column.name, &own.kind, raw, CellRef::new(0, 0))
                .map_err(|problem| problem.at(Place::default())),
            (Kind::Date, Raw::Date(_)) => {
                date(raw).ok_or_else(|| Problem::error("wrong-type").form("day"))
            }
            (Kind::Date, _) => date(raw).ok_or_else(|| Problem::error("wrong-type").form("date")),
            (_, Raw::Date(days)) if *days < 1.0 => Err(Problem::error("became-date").form("time")),
            (_, Raw::Date(_)) => Err(Problem::error("became-date")),
            (Kind::Float, _) => self.within_range(self.number(raw, false)?),
            (_, Raw::Number(number)) if has_lost_digits(*number) => {
                Err(Problem::error("too-many-digits"))
            }
            (_, Raw::Text(text)) if self.is_rounded(kind, text) => {
                Err(Problem::error("too-many-digits").form("exponent"))
            }
            (Kind::Int, _) => self.within_range(self.number(raw, true)?),
            (Kind::Bool, _) => {
                truth(raw).map(Value::Bool).ok_or_else(|| Problem::error("wrong-type").form("bool"))
            }
            (Kind::Text, Raw::Text(text)) => Ok(Value::Text(text.clone())),
            (Kind::Text, _) => Ok(Value::Text(raw.to_compact_string())),
            (Kind::Enum(choices), _) => choose(choices, trim(&raw.to_compact_string())),
            (Kind::Reference(_), _) => {
                let number = (!self.refers_to_text).then(|| self.number(raw, true).ok());
                Ok(number.flatten().unwrap_or_else(|| trim(&raw.to_compact_string()).into()))
            }
            (Kind::Sprite | Kind::Asset, _) => {
                Ok(trim(&raw.to_compact_string()).replace('\\', "/").as_str().into())
            }
            (Kind::Room, _) => Ok(trim(&raw.to_compact_string()).into()),
            (Kind::List(item), _) => self.list(item, raw),
            (Kind::Any, _) => json::read(raw).map(|json| Value::Json(Box::new(json))),
        }
    }

    /// Unless a cell is formatted so, Excel abbreviates from 12 digits on, to 6 at most.
    fn is_rounded(self, kind: &Kind, text: &str) -> bool {
        match kind {
            // `1.2E+03` is short enough to have been meant.
            Kind::Int | Kind::Reference(_) => abbreviation(text).is_some_and(|it| it.1 >= 6),
            // Idle games keep amounts such as `1.5E+30` as text.
            Kind::Text | Kind::Any if self.is_in_text_file => {
                matches!(abbreviation(text), Some((3..=5, 11..)))
            }
            _ => false,
        }
    }

    fn number(self, raw: &Raw, is_whole: bool) -> Result<Value, Problem> {
        let wrong = || match is_whole {
            true => Problem::error("wrong-type").form("int"),
            false => Problem::error("wrong-type").form("float"),
        };
        let number = match raw {
            Raw::Number(number) if number.is_finite() => Value::Float(as_shown(*number)),
            Raw::Text(text) => {
                let numeral = Numeral::read(text).ok_or_else(wrong)?;
                let number = numeral.resolve(self.notation, is_whole);
                number.ok_or_else(|| Problem::error("ambiguous-number"))?
            }
            _ => return Err(wrong()),
        };
        match number {
            Value::Int(number) if !is_whole => Ok(Value::Float(number as f64)),
            Value::Float(number) if is_whole && has_lost_digits(number) => {
                Err(Problem::error("too-many-digits").form("text"))
            }
            Value::Float(number) if is_whole && number.fract() != 0.0 => Err(wrong()),
            Value::Float(number) if is_whole => Ok(Value::Int(number as i64)),
            number => Ok(number),
        }
    }

    fn within_range(self, value: Value) -> Result<Value, Problem> {
        match (value.as_f64(), self.column.min, self.column.max) {
            (Some(number), Some(min), _) if number < min => {
                Err(Problem::error("out-of-range").form("low").arg("limit", min))
            }
            (Some(number), _, Some(max)) if number > max => {
                Err(Problem::error("out-of-range").arg("limit", max))
            }
            _ => Ok(value),
        }
    }
}

/// Why a cell has no value of any type.
pub(super) fn lost_value(entry: &Entry) -> Option<Problem> {
    let is_picture = |text: &str| text.contains("DISPIMG(");
    Some(match &entry.value {
        _ if entry.formula.as_deref().is_some_and(|formula| is_picture(formula)) => {
            Problem::error("picture-in-cell")
        }
        Raw::Text(text) if text.starts_with('=') && is_picture(text) => {
            Problem::error("picture-in-cell")
        }
        Raw::Blank if entry.formula.is_some() => Problem::error("formula-not-saved"),
        Raw::Error(_) => Problem::error("error-value"),
        _ => return None,
    })
}

/// Adds the value found to a problem that has none yet, cut to a length that fits in a message.
pub(super) fn about(problem: Problem, found: &impl ToString) -> Problem {
    const MAX_CHARACTERS: usize = 60;
    problem.or_arg("found", || {
        let mut found = found.to_string();
        if let Some((end, _)) = found.char_indices().nth(MAX_CHARACTERS) {
            found.replace_range(end.., "…");
        }
        found
    })
}

fn date(raw: &Raw) -> Option<Value> {
    let date = match raw {
        Raw::Date(days) => calendar::from_days(*days),
        Raw::Text(text) => {
            calendar::from_text(trim(text)).or_else(|| calendar::duration_from_text(trim(text)))
        }
        _ => None,
    };
    Some(date?.as_str().into())
}

/// The words that can mean nothing else.
fn truth_word(text: &str) -> Option<bool> {
    either(text, &["true", "yes", "是"], &["false", "no", "否"])
}

pub(super) fn truth(raw: &Raw) -> Option<bool> {
    let text = raw.to_compact_string();
    truth_word(&text)
        .or_else(|| either(&text, &["1", "１", "y", "on", "真"], &["0", "０", "n", "off", "假"]))
}

fn either(text: &str, yes: &[&str], no: &[&str]) -> Option<bool> {
    let text = trim(text);
    let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_among(yes) { Some(true) } else { is_among(no).then_some(false) }
}

fn choose(choices: &[Choice], word: &str) -> Result<Value, Problem> {
    let words = || {
        let names = choices.iter().map(|choice| (choice.name.as_str(), choice));
        names.chain(choices.iter().flat_map(|c| c.aliases.iter().map(move |a| (a.as_str(), c))))
    };
    // `-1` is not another way to write `1`.
    let is_alike = |own: &str| same_name(own, word) && word.starts_with(char::is_alphabetic);
    let found = words().find(|(own, _)| *own == word).or_else(|| words().find(|w| is_alike(w.0)));
    found.map(|(_, choice)| choice.name.as_str().into()).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.name.as_str()).collect();
        let likely = nearest(word, words().map(|(own, _)| own));
        Problem::error("unknown-choice")
            .because(Cause::UnknownChoice(word.to_owned()))
            .arg("choices", names.join(", "))
            .suggest(likely)
    })
}
