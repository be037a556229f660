//! Parses JSON without losing anything: a repeated key is refused rather than dropped.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::MAX_NESTING;
use crate::problems::{Place, Problem};

/// One step of the way from a file's root to a value in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// Why a text was not read.
pub enum Error {
    NotJson(serde_json::Error),
    TooDeep,
    RepeatedKey(String),
}

/// Any JSON text, within the limit on nesting and with no key repeated. An error comes with its line.
pub fn from_text(text: &str) -> Result<Value, (Error, usize)> {
    let refusal = Cell::new(None);
    let reader = Reader { depth: 0, stop_at: None, refusal: &refusal };
    read(text.trim_start_matches('\u{feff}'), reader).map_err(|error| {
        let line = error.line().max(1);
        (refusal.take().unwrap_or(Error::NotJson(error)), line)
    })
}

/// Like [`from_text`] for a file, with its mistake as a problem.
pub fn parse(file: &str, text: &str) -> Result<Value, Problem> {
    let text = text.trim_start_matches('\u{feff}');
    from_text(text).map_err(|(error, line)| {
        let problem = match error {
            Error::NotJson(error) => syntax_problem(text, &error),
            Error::TooDeep => Problem::error("json-too-deep").arg("limit", MAX_NESTING),
            Error::RepeatedKey(key) => Problem::error("repeated-json-key").arg("key", key),
        };
        problem.at(Place::file(file).line(line))
    })
}

/// Values carry no positions, so this parses the text and stops at the value.
pub fn line_of(text: &str, path: &[Step]) -> usize {
    let reader = Reader { depth: 0, stop_at: Some(path), refusal: &Cell::new(None) };
    let Err(stop) = read(text, reader) else { return 1 };
    // After an opening bracket the parser has already gone on to whatever comes next.
    let lines = text.split_inclusive('\n').take(stop.line().saturating_sub(1));
    let read = text.floor_char_boundary(lines.map(str::len).sum::<usize>() + stop.column());
    text[..read].trim_end().lines().count().max(1)
}

fn read(text: &str, reader: Reader) -> serde_json::Result<Value> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = reader.deserialize(&mut json)?;
    json.end().map(|()| value)
}

fn syntax_problem(text: &str, error: &serde_json::Error) -> Problem {
    let problem = Problem::error("invalid-json");
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let found = rest.chars().next();
    let is_in_word = |c: &char| !c.is_whitespace() && !",]}".contains(*c);
    let word: String = rest.chars().take_while(is_in_word).take(30).collect();
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    match found {
        _ if text.trim().is_empty() => problem.form("empty"),
        _ if error.is_eof() => problem.form("cut-short"),
        _ if cause == "trailing comma" => problem.form("trailing-comma"),
        Some('/') => problem.form("comment"),
        Some(mark @ ('，' | '：' | '“' | '”' | '‘' | '’' | '\'' | '【' | '】' | '｛' | '｝')) => {
            problem.form("punctuation").arg("mark", mark)
        }
        Some(space) if space.is_whitespace() && !space.is_ascii() => problem.form("space"),
        Some(_) if cause == "expected value" && !word.is_empty() => {
            problem.form("word").arg("word", word)
        }
        _ => problem.arg("column", error.column()).arg("cause", cause),
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    depth: usize,
    /// The rest of the way to the value that is sought, while this value is on it.
    stop_at: Option<&'a [Step<'a>]>,
    /// Why reading stopped, which serde's own error could only carry as English.
    refusal: &'a Cell<Option<Error>>,
}

impl Reader<'_> {
    fn child(self, step: Step) -> Self {
        let on_the_way = self.stop_at.filter(|path| path.first() == Some(&step));
        Self { depth: self.depth + 1, stop_at: on_the_way.map(|path| &path[1..]), ..self }
    }

    fn refuse<E: de::Error>(self, why: Error) -> E {
        self.refusal.set(Some(why));
        E::custom("refused")
    }

    fn pass<E: de::Error>(self) -> Result<(), E> {
        match self.stop_at {
            Some([]) => Err(E::custom("found")),
            _ => Ok(()),
        }
    }

    fn enter<E: de::Error>(self) -> Result<(), E> {
        if self.depth >= MAX_NESTING {
            return Err(self.refuse(Error::TooDeep));
        }
        self.pass()
    }

    fn leaf<E: de::Error>(self, value: impl Into<Value>) -> Result<Value, E> {
        self.pass().map(|()| value.into())
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        self.leaf(())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Value, E> {
        self.leaf(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Value, E> {
        self.leaf(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Value, E> {
        self.leaf(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        self.leaf(value)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Value, E> {
        self.leaf(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.enter()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child(Step::Index(items.len())))? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        self.enter()?;
        let mut fields = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            if fields.contains_key(&key) {
                return Err(self.refuse(Error::RepeatedKey(key)));
            }
            let value = object.next_value_seed(self.child(Step::Key(&key)))?;
            fields.insert(key, value);
        }
        Ok(fields.into())
    }
}
