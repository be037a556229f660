//! JSON in a cell.

use bistro_base::problems::Problem;
use bistro_base::{MAX_NESTING, json};
use bistro_workbook::{Raw, as_shown, trim};
use serde_json::Value as Json;

use crate::tables::Value;

pub enum Unread {
    NotJson(serde_json::Error),
    /// It is JSON, but cannot be read without loss.
    Lossy(Problem),
}

/// Text that does not start like JSON is a JSON string.
pub(super) fn read(raw: &Raw) -> Result<Json, Problem> {
    match raw {
        Raw::Number(number) => Ok(Value::Float(as_shown(*number)).to_json()),
        Raw::Bool(truth) => Ok((*truth).into()),
        other => {
            let text = other.to_string();
            match parse(trim(&text)) {
                Ok(json) => Ok(json),
                Err(Unread::Lossy(problem)) => Err(problem),
                Err(Unread::NotJson(error)) if trim(&text).starts_with(['[', '{']) => {
                    Err(Problem::error("wrong-type").form("json").arg("cause", error.to_string()))
                }
                Err(Unread::NotJson(_)) => Ok(text.into()),
            }
        }
    }
}

pub fn parse(text: &str) -> Result<Json, Unread> {
    let problem = match json::from_text(text).map_err(|(error, _)| error) {
        Ok(json) if !has_rounded_integer(text, &json) => return Ok(json),
        Ok(_) => Problem::error("too-many-digits").form("json"),
        Err(json::Error::TooDeep) => Problem::error("cell-too-deep").arg("limit", MAX_NESTING),
        Err(json::Error::RepeatedKey(key)) => Problem::error("repeated-json-key").arg("key", key),
        Err(json::Error::NotJson(error)) => return Err(Unread::NotJson(error)),
    };
    Err(Unread::Lossy(problem))
}

/// The parser takes an integer of more than 64 bits for a float.
fn has_rounded_integer(text: &str, json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().any(|item| has_rounded_integer(text, item)),
        Json::Object(fields) => fields.values().any(|field| has_rounded_integer(text, field)),
        Json::Number(number) if number.is_f64() => {
            let mut numerals = text.split(|c: char| !c.is_ascii_digit() && c != '.');
            let size = number.as_f64().unwrap_or_default().abs();
            size >= i64::MAX as f64
                && numerals.any(|it| !it.contains('.') && it.parse() == Ok(size))
        }
        _ => false,
    }
}
