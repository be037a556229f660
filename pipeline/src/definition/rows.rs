//! A game's typed rows, deserialised from the checked tables.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::tables::{Tables, Value};

pub struct RowReader<'a> {
    tables: &'a Tables,
    /// The tables with errors, whose bad cells have stand-in values so that the rest can be checked.
    pub damaged: BTreeSet<&'static str>,
}

impl<'a> RowReader<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        Self { tables, damaged: BTreeSet::new() }
    }

    /// The rows that are switched on. A table of keys and values has one.
    pub fn rows<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Vec<T> {
        let table = self.tables.get(name);
        let Some(table) = table.filter(|it| it.schema.optional || !it.layouts.is_empty()) else {
            self.damaged.insert(name);
            return Vec::new();
        };
        let fields = table.game_fields();
        let mut rows = Vec::new();
        for row in table.rows() {
            let json = row.to_json(&fields);
            let typed = T::deserialize(&json).ok();
            let mut cells = (0..table.schema.columns.len()).map(|column| row.value(column));
            if typed.is_none() || cells.any(|value| *value == Value::Invalid) {
                self.damaged.insert(name);
            }
            rows.push(typed.unwrap_or_else(|| with_stand_ins(json)));
        }
        rows
    }
}

fn with_stand_ins<T: Default + Serialize + DeserializeOwned>(partial: Json) -> T {
    let mut whole = json!(T::default());
    if let (Json::Object(whole), Json::Object(partial)) = (&mut whole, partial) {
        whole.extend(partial);
    }
    T::deserialize(whole).unwrap_or_default()
}
