//! `[import.TABLE]` in `bistro.toml`: how other people's sheets are matched to a table.

use std::collections::BTreeMap;

use bistro_base::json::unquoted;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value as Json;

use super::TomlFile;

/// How an imported sheet's columns and words are matched to the table's.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Mapping {
    /// From a heading in the sheet to the table's column; `""` leaves the column out.
    pub columns: BTreeMap<String, String>,
    /// For each enum column, from a word in the sheet to the value that it means.
    pub values: BTreeMap<String, BTreeMap<String, String>>,
    /// What new rows get in columns that the sheet lacks.
    pub defaults: BTreeMap<String, Json>,
}

impl Mapping {
    /// This mapping, with `newer` deciding wherever both say something.
    pub(crate) fn overridden_by(mut self, newer: &Self) -> Self {
        self.columns.extend(newer.columns.clone());
        self.defaults.extend(newer.defaults.clone());
        for (column, words) in &newer.values {
            self.values.entry(column.clone()).or_default().extend(words.clone());
        }
        self
    }

    /// The default of a column, as one would type it.
    pub fn default_text(&self, column: &str) -> Option<String> {
        let (_, default) =
            self.defaults.iter().find(|(name, _)| bistro_base::names::same_name(name, column))?;
        Some(unquoted(default))
    }

    /// Writes what differs from `known`, which is what the file says now.
    pub(crate) fn remember(&self, known: &Self, table: &str, config: &mut TomlFile) {
        for (heading, column) in &self.columns {
            config.set(&["import", table, "columns", heading], column.as_str());
        }
        for (column, words) in &self.values {
            for (word, value) in words {
                config.set(&["import", table, "values", column, word], value.as_str());
            }
        }
        for column in self.defaults.keys().chain(known.defaults.keys()) {
            let text = self.default_text(column);
            if text != known.default_text(column) {
                let number = |text: &str| {
                    text.parse::<i64>().ok().filter(|number| number.to_string() == text)
                };
                let value = text.map(|text| number(&text).map_or_else(|| text.into(), Json::from));
                config.set(&["import", table, "defaults", column], value);
            }
        }
    }
}
