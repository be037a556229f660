//! A project's own text, such as the names of its rows, in one other language.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use serde_json::Value;

use crate::format::{self, FormatError};

type ByName<T> = BTreeMap<String, T>;

/// One of a bundle's `text/` files: `{table: {id: {column: text}}}`. The default translates nothing.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Translations(ByName<ByName<ByName<Value>>>);

impl Translations {
    /// The table under which rooms have their `name`.
    pub const ROOMS: &str = "rooms";

    pub(super) const NONE: &Self = &Self(BTreeMap::new());

    /// Where a bundle has them, for a language such as `zh-CN`. That of the plain text has no file.
    pub fn path(language: &str) -> String {
        format!("text/{language}.json")
    }

    /// Reads such a file.
    pub fn from_json(json: &[u8]) -> Result<Self, FormatError> {
        format::parse(json)
    }

    /// The text of one cell, if it has been translated.
    pub fn get(&self, table: &str, id: impl Display, column: &str) -> Option<&str> {
        self.0.get(table)?.get(&id.to_string())?.get(column)?.as_str()
    }
}
