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

/// The optional `settings` table, with the keys, kinds and defaults of a game's own struct. A key
/// that is not a number or a truth value is a sprite.
pub fn settings(defaults: &impl Serialize) -> Schema {
    let defaults = json!(defaults);
    let keys = defaults.as_object().into_iter().flatten().map(|(key, default)| match default {
        Json::Bool(truth) => Column::new(key, Kind::Bool).or(*truth),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => int(key).or(whole),
            None => float(key).or(number.as_f64().unwrap_or_default()),
        },
        _ => sprite(key).optional(),
    });
    Schema::key_value("settings", keys).optional()
}

/// A column's words are the attribute of its name in the message `<prefix>-<table>`, or else in
/// `<prefix>-any-table`.
pub fn described(prefix: &str, mut schema: Schema) -> Schema {
    for column in &mut schema.columns {
        let words = |table: &str| try_say(&format!("{prefix}-{table}.{}", column.name), &[]);
        column.description = words(&schema.name).or_else(|| words("any-table")).unwrap_or_default();
    }
    schema
}
