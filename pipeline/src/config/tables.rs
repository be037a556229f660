//! `[tables.NAME]` in `bistro.toml`.

use std::collections::BTreeMap;

use bistro_base::encoding::Encoding;
use bistro_base::problems::Place;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::TomlFile;

/// Where a table is, and what its columns hold.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TableConfig {
    /// The file that holds the table, such as `tables/menu.xlsx`.
    pub file: Option<String>,
    /// The sheet that holds the table.
    pub sheet: Option<String>,
    /// Several sheets whose rows make one table, in this order.
    pub join: Vec<SheetSource>,
    /// The encoding of its CSV files, where they are not Unicode: `gbk`, `big5`, `windows-1252`…
    #[schemars(with = "Option<String>")]
    pub encoding: Option<Encoding>,
    /// What each row above the data holds, from row 1.
    pub header: Vec<HeaderRow>,
    /// From a column's name in the sheet to its name in the table.
    #[schemars(with = "BTreeMap<String, String>")]
    pub rename: IndexMap<String, String>,
    /// The column whose values name the rows. By default `id`, or the one marked with `$`; in a
    /// table of records, the first field. `a+b` is a key of two columns, and `""` is none.
    pub key: Option<String>,
    /// Columns that each name the rows on their own, beside the key.
    pub indexes: Vec<String>,
    /// The structure that each record is, which makes this a table of records.
    pub record: Option<String>,
    /// Whether that structure is declared by the header of the first sheet.
    pub fields_from_header: bool,
    /// Whether the table has exactly one record.
    pub single: bool,
    /// Another name that `ref=` may use for the table, such as `item.TbItem`.
    pub full_name: Option<String>,
    /// Whether the sheet is a list of keys and values, exported as one object.
    pub key_value: bool,
    /// Whether the whole table stays out of the client's bundle.
    pub server_only: bool,
    /// Whether the whole table stays out of the server's bundle.
    pub client_only: bool,
    /// The column whose tags switch rows on and off. By default `tags`; `""` for none.
    pub tags: Option<String>,
    /// Each column's type, or its type and constraints.
    #[schemars(with = "BTreeMap<String, ColumnSpec>")]
    pub columns: IndexMap<String, ColumnSpec>,
    /// The column that says which variant a row is. By default `type`.
    pub variant: Option<String>,
    /// For each variant, the columns that only its rows have.
    #[schemars(with = "BTreeMap<String, Vec<String>>")]
    pub variants: IndexMap<String, Vec<String>>,
    /// Columns that must add up to a total.
    pub sums: Vec<SumRule>,
    /// Where it is declared, if not in `bistro.toml`.
    #[serde(skip)]
    pub place: Option<Place>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SheetSource {
    pub file: String,
    /// By default the first visible sheet with a table.
    pub sheet: Option<String>,
}

/// A type as a type row spells it, such as `"int?"`, or a table of options.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[serde(untagged)]
pub enum ColumnSpec {
    Type(String),
    Options(Box<ColumnConfig>),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ColumnConfig {
    /// As a type row spells it: `int`, `ref(foods)[]`, `enum(a,b)`.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    /// Whether the column may be absent, and its cells blank.
    pub optional: Option<bool>,
    /// The value of a blank cell, and of every row if the sheet lacks the column.
    pub default: Option<serde_json::Value>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// Whether no two rows may have the same value.
    pub unique: bool,
    /// Whether the column stays out of the client's bundle.
    pub server_only: Option<bool>,
    pub description: Option<String>,
    /// For an enum: from another word that sheets use to the value that it means.
    #[schemars(with = "BTreeMap<String, String>")]
    pub aliases: IndexMap<String, String>,
    /// These are spelt only in the type.
    #[serde(skip)]
    pub separators: Separators,
}

/// A column whose numbers must add up to `total`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SumRule {
    pub column: String,
    pub total: f64,
    /// Rows that share a value in this column are added up on their own.
    pub per: Option<String>,
}

/// What a row above the data holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum HeaderRow {
    Names,
    Types,
    /// Descriptions or labels.
    Descriptions,
    /// Which of the client and the server get each column.
    Flags,
    /// A title, a comment or a blank row.
    Skip,
}

/// What `sep=` declares, by the depth of the list. Any one of the characters separates.
pub type Separators = BTreeMap<usize, String>;

impl TomlFile {
    /// Sets or, with `null`, removes one option of the [`ColumnSpec`] at this path. A column that
    /// has only a type is written as that type.
    pub fn set_column_option(
        &mut self,
        column: &[impl AsRef<str>],
        option: &str,
        value: impl Into<serde_json::Value>,
    ) {
        let old = self.get(column).unwrap_or_default();
        let mut options = match &old {
            serde_json::Value::String(_) => [("type".into(), old.clone())].into_iter().collect(),
            _ => old.as_object().cloned().unwrap_or_default(),
        };
        options.insert(option.into(), value.into());
        options.retain(|_, value| !value.is_null());
        match options.get("type").filter(|_| options.len() == 1 && !old.is_object()) {
            Some(kind) => self.set(column, kind.clone()),
            None if options.is_empty() && old.is_null() => {}
            None => self.set(column, options),
        }
    }
}

// Not `untagged`, which would answer a misspelt option with "did not match any variant".
impl<'de> Deserialize<'de> for ColumnSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpecVisitor)
    }
}

struct SpecVisitor;

impl<'de> Visitor<'de> for SpecVisitor {
    type Value = ColumnSpec;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a type such as \"int\", or a table of options")
    }

    fn visit_str<E>(self, kind: &str) -> Result<ColumnSpec, E> {
        Ok(ColumnSpec::Type(kind.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<ColumnSpec, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(ColumnSpec::Options)
    }
}
