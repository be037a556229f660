//! A game's typed rows, deserialised from the checked tables.

use std::collections::BTreeSet;

use bistro_base::problems::Problem;
use bistro_engine::rows::RowFault;
use bistro_engine::{Flaw, Site};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{Content, Definition, Fault, report_flaws};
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

    /// The `settings` table, with the default of each key that it lacks.
    pub fn settings<T: Default + Serialize + DeserializeOwned>(&mut self) -> T {
        self.rows("settings").pop().unwrap_or_default()
    }

    /// Whether a flaw may only follow from a table's error, which has been reported where it was
    /// made. `None` if that is for the game to say. `fault` is the flaw's, if any game can have it.
    pub fn is_echo(&self, site: &Site, fault: Option<&RowFault>) -> Option<bool> {
        match (site, fault) {
            // The stand-in for a bad cell is always in range.
            (_, Some(RowFault::OutOfRange { .. })) => Some(false),
            (Site::Row { table, .. } | Site::Column { table, .. } | Site::Table(table), _)
                if self.damaged.contains(table) =>
            {
                Some(true)
            }
            (_, Some(RowFault::UnknownId { table, .. })) => Some(self.damaged.contains(table)),
            _ => None,
        }
    }

    /// The content that was made of these rows, unless anything is wrong with it. Each flaw is
    /// reported, but for those that `is_echo` says only follow from another error.
    pub fn finish<D: Definition>(
        &self,
        made: Result<Content<D>, Vec<Flaw<Fault<D>>>>,
        is_echo: impl Fn(&Flaw<Fault<D>>, &[Problem]) -> bool,
        problems: &mut Vec<Problem>,
    ) -> Option<Content<D>> {
        let report = |mut flaws: Vec<_>| {
            flaws.retain(|flaw| !is_echo(flaw, problems));
            report_flaws::<D>(flaws.iter(), self.tables, problems);
        };
        made.map_err(report).ok().filter(|_| self.damaged.is_empty())
    }
}

fn with_stand_ins<T: Default + Serialize + DeserializeOwned>(partial: Json) -> T {
    let mut whole = json!(T::default());
    if let (Json::Object(whole), Json::Object(partial)) = (&mut whole, partial) {
        whole.extend(partial);
    }
    T::deserialize(whole).unwrap_or_default()
}
