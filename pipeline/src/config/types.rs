//! `[enums.NAME]`, `[structures.NAME]` and `[types]` in `bistro.toml`. A name may have a module
//! before it, as `item.Quality` does.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::problems::{Place, Problem};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// A named enum, which sheets spell by name and which is exported as a number.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EnumConfig {
    /// Whether a cell may hold several values, as `READ|WRITE`.
    pub flags: bool,
    pub description: String,
    pub values: Vec<EnumValueConfig>,
    /// Where it is declared, if not in `bistro.toml`.
    #[serde(skip)]
    pub place: Option<Place>,
    /// What could not be made out there.
    #[serde(skip)]
    pub mistakes: Vec<Problem>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnumValueConfig {
    pub name: String,
    /// By default one more than the number before it, from 0.
    pub value: Option<EnumNumber>,
    /// Another word that sheets may use for it.
    pub alias: Option<String>,
    #[serde(default)]
    pub description: String,
}

/// A number, or text such as `"0x10"` or, among flags, `"READ|WRITE"`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum EnumNumber {
    Number(i64),
    Spelt(String),
}

/// A named structure. One that is the parent of another has no values of its own.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StructureConfig {
    /// The structure whose fields come before its own.
    pub parent: Option<String>,
    /// Another word that sheets may use for its name.
    pub alias: Option<String>,
    /// The characters that separate its fields, if they share one cell.
    pub sep: Option<String>,
    pub description: String,
    pub fields: Vec<FieldConfig>,
    /// Where it is declared, if not in `bistro.toml`.
    #[serde(skip)]
    pub place: Option<Place>,
    /// What could not be made out there.
    #[serde(skip)]
    pub mistakes: Vec<Problem>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FieldConfig {
    pub name: String,
    /// Such as `int?`, `(list#sep=|),Reward` or `map,int,string`.
    #[serde(rename = "type")]
    pub kind: String,
    /// Another heading that sheets may use for it.
    pub alias: Option<String>,
    /// Whether it stays out of the client's bundle.
    #[serde(default)]
    pub server_only: bool,
    /// If it has groups, the client gets it only if one of them is among `client_groups`.
    #[serde(default)]
    pub groups: Vec<String>,
    #[serde(default)]
    pub description: String,
    /// Where it is declared, if not where its structure is.
    #[serde(skip)]
    pub place: Option<Place>,
}

/// How tables of records are read.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TypeSettings {
    /// The groups of fields that the client gets. By default `c` and `client`.
    pub client_groups: Option<Vec<String>>,
    /// The groups of fields that the server gets. By default it gets every field.
    pub server_groups: Option<Vec<String>>,
    /// Every group that there is, where luban.conf lists them.
    #[serde(skip)]
    pub all_groups: Option<Vec<String>>,
    /// The time zone of `datetime` cells, such as `UTC`. By default `Asia/Shanghai`.
    pub time_zone: Option<String>,
    /// Words that a cell may hold in place of a number.
    #[schemars(with = "BTreeMap<String, Constant>")]
    pub constants: IndexMap<String, Constant>,
    /// Names that `ref=` may use for several tables at once.
    pub ref_groups: BTreeMap<String, Vec<String>>,
    /// The table whose keys a `text` cell must name, as `ref=` would spell it.
    pub texts: Option<String>,
    /// Tables that are kept outside the project. References to them are not checked.
    pub outside_tables: BTreeSet<String>,
    /// Whether to go on wherever Luban does. A value that breaks `ref=`, `range=` or the like is
    /// then only a warning.
    pub lenient: bool,
}

impl TypeSettings {
    /// Whether a cell must give the value that Luban finds in it, however odd.
    pub(crate) fn follows_luban(&self) -> bool {
        self.lenient || self.all_groups.is_some()
    }
}

/// A number, or its digits as text.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Constant {
    Number(serde_json::Number),
    Spelt(String),
}
