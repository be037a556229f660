//! JSON in a cell.

use bistro_base::MAX_NESTING;
use bistro_base::problems::{Place, Problem};
use bistro_workbook::trim;
use bistro_workbook::{Raw, as_shown};
use serde_json::Value as Json;

use crate::tables::Value;

/// Text that does not start like JSON is a JSON string.
pub(super) fn read(raw: &Raw) -> Result<Json, Problem> {
    match raw {
        Raw::Number(number) => Ok(Value::Float(as_shown(*number)).to_json()),
        Raw::Bool(truth) => Ok((*truth).into()),
        other => {
            let text = other.to_string();
            match parse(trim(&text)) {
                Err(problem) if is_not_json(&problem) && !trim(&text).starts_with(['[', '{']) => {
                    Ok(text.into())
                }
                parsed => parsed,
            }
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Json, Problem> {
    match bistro_base::json::parse("", text) {
        Ok(json) if has_rounded_integer(text, &json) => {
            Err(Problem::error("too-many-digits").form("json"))
        }
        Ok(json) => Ok(json),
        Err(problem) => Err(match problem.code() {
            "json-too-deep" => Problem::error("cell-too-deep").arg("limit", MAX_NESTING),
            "repeated-json-key" => problem.at(Place::default()),
            _ => {
                // The messages for files speak of lines.
                let cause = serde_json::from_str::<Json>(text).err().map(|it| it.to_string());
                Problem::error("wrong-type").form("json").arg("cause", cause.unwrap_or_default())
            }
        }),
    }
}

/// As against JSON that cannot be read without loss.
pub(super) fn is_not_json(problem: &Problem) -> bool {
    problem.code() == "wrong-type"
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
