//! Short ways to write a game's schemas.

use bistro_base::words::try_say;
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::tables::{Column, Kind, Schema};

pub fn int(name: &str) -> Column {
    Column::new(name, Kind::Int)
}

pub fn float(name: &str) -> Column {
    Column::new(name, Kind::Float)
}

pub fn text(name: &str) -> Column {
    Column::new(name, Kind::Text)
}

pub fn sprite(name: &str) -> Column {
    Column::new(name, Kind::Sprite)
}

pub fn reference(name: &str, table: &str) -> Column {
    Column::new(name, Kind::reference(table))
}

/// A table with a column for each field of a game's row struct, keyed by `id`. A field that is not
/// among `others` is a number or a truth value, with the row's as its default, or else a sprite.
/// The fields of a struct within it are the columns `stats.health` and so on.
pub fn table(name: &str, row: &impl Serialize, others: &[Column]) -> Schema {
    Schema::new(name, of_fields(row, &[others, &[int("id")]].concat()))
}

/// The optional `settings` table, made from a game's struct as [`table`] is.
pub fn settings(defaults: &impl Serialize, others: &[Column]) -> Schema {
    Schema::key_value("settings", of_fields(defaults, others)).optional()
}

fn of_fields(defaults: &impl Serialize, others: &[Column]) -> Vec<Column> {
    let fields = flat_fields("", json!(defaults));
    let column = |(key, default): &(String, Json)| {
        others.iter().find(|it| it.name == *key).cloned().unwrap_or_else(|| match default {
            Json::Bool(truth) => Column::new(key, Kind::Bool).or(*truth),
            Json::Number(number) => match number.as_i64() {
                Some(whole) => int(key).or(whole),
                None => float(key).or(number.as_f64().unwrap_or_default()),
            },
            _ => sprite(key).optional(),
        })
    };
    fields.iter().map(column).collect()
}

fn flat_fields(name: &str, value: Json) -> Vec<(String, Json)> {
    let Json::Object(fields) = value else { return vec![(name.into(), value)] };
    let path = |key: String| if name.is_empty() { key } else { format!("{name}.{key}") };
    fields.into_iter().flat_map(|(key, value)| flat_fields(&path(key), value)).collect()
}

/// A column's words are the attribute of its name in the message `<prefix>-<table>`, or else in
/// `<prefix>-any-table`. There, `stats.health` is `stats-health`.
pub fn described(prefix: &str, mut schema: Schema) -> Schema {
    for column in &mut schema.columns {
        let attribute = column.name.replace('.', "-");
        let words = |table: &str| try_say(&format!("{prefix}-{table}.{attribute}"), &[]);
        column.description = words(&schema.name).or_else(|| words("any-table")).unwrap_or_default();
    }
    schema
}
