//! `[packages]` in `bistro.toml`: which package each file is in, and what it may weigh.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Size;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Packages {
    /// The most that the main package may weigh; 4 MB by default.
    pub main_budget: Option<Size>,
    /// The most that the main package and the sub-packages may weigh together; 20 MB by default.
    pub total_budget: Option<Size>,
    /// Patterns of the bundle's files that are fetched from a server, and count against no budget.
    pub remote: Vec<String>,
    /// Sub-packages, by name.
    pub sub: BTreeMap<String, SubPackage>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SubPackage {
    /// Patterns of the bundle's files, such as `atlas/festival-*`.
    pub files: Vec<String>,
    pub budget: Option<Size>,
}
