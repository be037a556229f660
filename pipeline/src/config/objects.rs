//! `[objects.NAME]` in `bistro.toml`: the types of object that rooms may hold.

use std::collections::BTreeMap;

use bistro_base::json::exact_lists;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Color, ColumnSpec};

/// A type of object: `[objects.chest]`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ObjectConfig {
    /// Its colour where it has no sprite, such as `"#d9a441"`.
    #[serde(alias = "colour")]
    #[schemars(with = "Option<String>")]
    pub color: Option<Color>,
    /// A sprite that stands on its footprint, and is drawn as wide as that.
    pub sprite: Option<String>,
    /// Its footprint, in cells across and down.
    #[serde(deserialize_with = "exact_lists")]
    pub size: [i32; 2],
    /// Whether nobody can walk on its footprint.
    pub blocks: bool,
    /// The fewest that each room must have.
    pub min: Option<u32>,
    /// The most that a room may have.
    pub max: Option<u32>,
    /// Each field's type, or its type and constraints, as for a table's columns.
    #[schemars(with = "BTreeMap<String, ColumnSpec>")]
    pub fields: IndexMap<String, ColumnSpec>,
}

impl Default for ObjectConfig {
    fn default() -> Self {
        Self {
            color: None,
            sprite: None,
            size: [1, 1],
            blocks: false,
            min: None,
            max: None,
            fields: IndexMap::new(),
        }
    }
}

impl ObjectConfig {
    /// Its colour, or one that its name picks.
    pub fn rgb(&self, name: &str) -> [u8; 3] {
        self.color.unwrap_or_else(|| Color::spare(name.bytes().map(usize::from).sum())).0
    }
}
