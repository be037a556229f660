//! `[import.TABLE]` in `bistro.toml`: how other people's sheets are matched to a table.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use toml_edit::{DocumentMut, Item, TableLike};

/// How an imported sheet's columns and words are matched to the table's.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Mapping {
    /// From a heading in the sheet to the table's column; `""` leaves the column out.
    pub columns: BTreeMap<String, String>,
    /// For each enum column, from a word in the sheet to the value that it means.
    pub values: BTreeMap<String, BTreeMap<String, String>>,
    /// What new rows get in columns that the sheet lacks.
    pub defaults: BTreeMap<String, serde_json::Value>,
}

impl Mapping {
    /// This mapping, with `newer` deciding wherever both say something.
    pub fn overridden_by(mut self, newer: &Self) -> Self {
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
        Some(default.as_str().map_or_else(|| default.to_string(), str::to_owned))
    }

    /// Writes what differs from `known`, which is what the file says now.
    pub(crate) fn remember(&self, known: &Self, table: &str, config: &mut DocumentMut) {
        let mut store = |path: &[&str], key: &str, value: Option<toml_edit::Value>| {
            let section = ["import", table].into_iter().chain(path.iter().copied());
            match (section_at(config, section), value) {
                (Some(section), Some(value)) => _ = section.insert(key, Item::Value(value)),
                (Some(section), None) => _ = section.remove(key),
                (None, _) => {}
            }
        };
        for (heading, column) in
            self.columns.iter().filter(|(key, own)| known.columns.get(*key) != Some(own))
        {
            store(&["columns"], heading, Some(column.into()));
        }
        for (column, words) in &self.values {
            let old = known.values.get(column);
            for (word, value) in
                words.iter().filter(|(key, own)| old.and_then(|old| old.get(*key)) != Some(own))
            {
                store(&["values", column], word, Some(value.into()));
            }
        }
        for column in self.defaults.keys().chain(known.defaults.keys()) {
            let text = self.default_text(column);
            if text != known.default_text(column) {
                let number = |text: &str| {
                    text.parse::<i64>().ok().filter(|number| number.to_string() == text)
                };
                store(
                    &["defaults"],
                    column,
                    text.map(|text| number(&text).map_or_else(|| text.into(), Into::into)),
                );
            }
        }
    }
}

/// The table at a path, made if need be. Nothing if the path runs into a plain value.
pub(crate) fn section_at<'a, 'k>(
    config: &'a mut DocumentMut,
    path: impl IntoIterator<Item = &'k str>,
) -> Option<&'a mut dyn TableLike> {
    let mut item = config.as_item_mut();
    for key in path {
        let mut fresh = toml_edit::Table::new();
        fresh.set_implicit(true);
        let fresh = if item.is_table() {
            Item::Table(fresh)
        } else {
            toml_edit::value(fresh.into_inline_table())
        };
        item = item.as_table_like_mut()?.entry(key).or_insert(fresh);
    }
    item.as_table_like_mut()
}
