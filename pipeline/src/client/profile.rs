//! `[export]` in `bistro.toml`: the names and shapes that an existing client expects.

use std::collections::BTreeMap;

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How the bundle's JSON is named and shaped. Left at its defaults, it gives Bistro's own layout.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// The bundle's folder for these files. By default `config`.
    pub folder: Option<String>,
    /// What ships: tables, `position` and `world`. By default all of them.
    pub ship: Option<Vec<String>>,
    pub case: Case,
    pub shape: RowShape,
    pub blanks: Blanks,
    pub sprites: SpriteNames,
    /// With `up`, y counts from a room's bottom row, and grids are written bottom row first.
    pub y: Direction,
    /// What differs for one table, or for `position` or `world`.
    pub files: BTreeMap<String, FileProfile>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FileProfile {
    /// Its name in the folder, such as `food.json`.
    pub file: Option<String>,
    /// The columns that ship, in this order. By default all of them.
    pub columns: Option<Vec<String>>,
    /// From a column's name to its key. For `position`, from a room's id to its key.
    pub rename: BTreeMap<String, String>,
    pub case: Option<Case>,
    pub shape: Option<RowShape>,
    pub blanks: Option<Blanks>,
    pub sprites: Option<SpriteNames>,
}

/// How a column's name becomes a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    /// As the table has it.
    #[default]
    Keep,
    /// `food_list`
    Snake,
    /// `foodList`
    Camel,
    /// `FoodList`
    Pascal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RowShape {
    /// An array of rows, in sheet order.
    #[default]
    Array,
    /// An object of rows by id.
    Map,
}

/// What is written for a blank cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Blanks {
    /// The column's default, or nothing if it has none.
    #[default]
    Default,
    /// Nothing, even if the column has a default.
    Omit,
    /// `null`.
    Null,
    /// The column's default, or else `0`, `false`, `""` or `[]`.
    Empty,
}

/// How a table names a sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SpriteNames {
    /// `foods/eggs`
    #[default]
    Full,
    /// `eggs`: without the atlas.
    Short,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Down,
    Up,
}

pub(super) const POSITION: &str = "position";
pub(super) const WORLD: &str = "world";

impl Profile {
    pub(super) fn ships(&self, name: &str) -> bool {
        self.ship.as_ref().is_none_or(|names| names.iter().any(|own| own == name))
    }

    /// Where a table, `position` or `world` goes in the bundle.
    pub(crate) fn path_of(&self, name: &str) -> String {
        let file = self.files.get(name).and_then(|own| own.file.clone());
        let file = file.unwrap_or_else(|| format!("{name}.json"));
        match self.folder.as_deref().unwrap_or("config").trim_end_matches('/') {
            "" => file,
            folder => format!("{folder}/{file}"),
        }
    }
}

impl Case {
    pub(crate) fn apply(self, name: &str) -> String {
        match self {
            Self::Keep => name.to_owned(),
            Self::Snake => name.to_snake_case(),
            Self::Camel => name.to_lower_camel_case(),
            Self::Pascal => name.to_upper_camel_case(),
        }
    }
}
