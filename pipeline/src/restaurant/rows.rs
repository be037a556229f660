//! The game's typed rows, deserialised from the checked tables.

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_runtime::content::Draft;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::advice;
use crate::tables::{Audience, Table, Tables, Value};

/// The rows of the last check, which a change to a room leaves as they are.
#[derive(Default)]
pub(crate) struct Memo {
    tables: Vec<Arc<Table>>,
    rows: Option<Rows>,
}

pub(super) struct Rows {
    /// Without its world.
    pub draft: Draft,
    /// The tables with errors, whose bad cells have stand-in values so that the rest can be checked.
    pub damaged: BTreeSet<&'static str>,
    pub advice: Vec<Problem>,
}

impl Memo {
    pub(super) fn rows(&mut self, tables: &Tables) -> &Rows {
        if !self.tables.iter().map(Arc::as_ptr).eq(tables.iter().map(Arc::as_ptr)) {
            *self = Self { tables: tables.iter().cloned().collect(), rows: None };
        }
        self.rows.get_or_insert_with(|| Rows::new(tables))
    }
}

impl Rows {
    fn new(tables: &Tables) -> Self {
        let mut reader = Reader { tables, damaged: BTreeSet::new() };
        let mut draft = Draft::default();
        draft.foods = reader.rows("foods");
        draft.skins = reader.rows("skins");
        draft.furniture = reader.rows("furniture");
        draft.achievements = reader.rows("achievements");
        draft.daily_tasks = reader.rows("daily_tasks");
        draft.settings = reader.rows("settings").pop().unwrap_or_default();
        let advice = advice::check(&draft, tables, &reader.damaged);
        Self { draft, damaged: reader.damaged, advice }
    }
}

struct Reader<'a> {
    tables: &'a Tables,
    damaged: BTreeSet<&'static str>,
}

impl Reader<'_> {
    fn rows<T: Default + Serialize + DeserializeOwned>(&mut self, name: &'static str) -> Vec<T> {
        let table = self
            .tables
            .get(name)
            .filter(|table| table.schema.optional || !table.layouts.is_empty());
        let Some(table) = table else {
            self.damaged.insert(name);
            return Vec::new();
        };
        let fields = table.schema.fields(Audience::Server);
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
