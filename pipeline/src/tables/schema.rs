//! A schema is a value: it drives reading, checking, forms, templates and generated types.

use std::fmt;
use std::sync::Arc;

use bistro_base::names::same_name;

use super::{Base, Declared, Type, Types, Value};
use crate::config::{Separators, SumRule};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schema {
    pub name: String,
    pub shape: Shape,
    /// Flat: the fields of a nested object are the columns `a.b` and `a.c`.
    pub columns: Vec<Column>,
    /// The column whose values name the rows.
    pub key: Option<String>,
    /// The columns that name the rows together, where no one column does.
    pub joint_key: Vec<String>,
    /// Other columns that each name the rows.
    pub indexes: Vec<String>,
    /// Whether it has exactly one row.
    pub single: bool,
    /// In a table of records, the full name of the structure that each row is.
    pub record: Option<String>,
    pub types: Arc<Types>,
    /// The column that says which variant a row is. See [`Column::variants`].
    pub variant: Option<String>,
    pub sums: Vec<SumRule>,
    /// Whether a project may lack this table.
    pub optional: bool,
    /// Whether the whole table stays out of the client's bundle.
    pub server_only: bool,
    /// Whether it stays out of the server's.
    pub client_only: bool,
    /// Whether it is only for Bistro's own runs, and stays out of the server's bundle too.
    pub never_ships: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// A row of the sheet is a row of the table. Exported as an array.
    #[default]
    Rows,
    /// The sheet has the columns `key` and `value`. Each key is a column of the schema, and the
    /// table has exactly one row. Exported as an object.
    KeyValue,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub kind: Kind,
    /// Whether the column may be absent, and its cells blank.
    pub optional: bool,
    /// What is exported for a blank cell.
    pub default: Option<Value>,
    /// The least and the greatest number allowed; in a list, for each item.
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub unique: bool,
    pub separators: Separators,
    pub server_only: bool,
    pub client_only: bool,
    pub description: String,
    /// The variants whose rows have this column. Empty if all rows do.
    pub variants: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Int,
    Float,
    Bool,
    Text,
    Date,
    Enum(Vec<Choice>),
    /// A key of the table of this name.
    Reference(String),
    Sprite,
    /// A file's path under `assets/`.
    Asset,
    /// A room's id.
    Room,
    List(Box<Kind>),
    /// JSON.
    Any,
    /// A named enum or structure, or any other type of a field that is more than a plain value.
    Declared(Arc<Declared>),
}

/// One value of an enum, and the other words that a sheet may use for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub aliases: Vec<String>,
}

impl Schema {
    /// A table of rows. A column named `id` is its key.
    pub fn new(name: &str, columns: impl IntoIterator<Item = Column>) -> Self {
        let columns: Vec<_> = columns.into_iter().collect();
        let key = columns.iter().map(|column| &column.name).find(|name| *name == "id").cloned();
        Self { name: name.to_owned(), columns, key, ..Self::default() }
    }

    /// A table of keys and values, in which each of `keys` has its own type and default.
    pub fn key_value(name: &str, keys: impl IntoIterator<Item = Column>) -> Self {
        Self { shape: Shape::KeyValue, key: None, ..Self::new(name, keys) }
    }

    pub fn keyed_by(self, column: &str) -> Self {
        Self { key: Some(column.to_owned()), ..self }
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// The index of the column with this name, or else with the [`same_name`].
    pub fn position(&self, name: &str) -> Option<usize> {
        let names = || self.columns.iter().map(|column| column.name.as_str());
        names().position(|own| own == name).or_else(|| names().position(|own| same_name(own, name)))
    }

    pub fn column(&self, name: &str) -> Option<&Column> {
        Some(&self.columns[self.position(name)?])
    }

    pub fn key_position(&self) -> Option<usize> {
        self.position(self.key.as_deref()?)
    }

    pub fn key_column(&self) -> Option<&Column> {
        self.column(self.key.as_deref()?)
    }

    pub fn variant_position(&self) -> Option<usize> {
        self.position(self.variant.as_deref()?)
    }
}

impl Column {
    /// A column that every row must fill.
    pub fn new(name: &str, kind: Kind) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            optional: false,
            default: None,
            min: None,
            max: None,
            unique: false,
            separators: Separators::new(),
            server_only: false,
            client_only: false,
            description: String::new(),
            variants: Vec::new(),
        }
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// Makes the column optional, with this value for a blank cell.
    pub fn or(self, default: impl Into<Value>) -> Self {
        Self { default: Some(default.into()), ..self.optional() }
    }

    pub fn at_least(self, min: impl Into<f64>) -> Self {
        Self { min: Some(min.into()), ..self }
    }

    pub fn at_most(self, max: impl Into<f64>) -> Self {
        Self { max: Some(max.into()), ..self }
    }

    pub fn described(self, description: impl Into<String>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Its type as a type row spells it, with the separators of its lists. `mark` is `?` or nothing.
    pub fn spelt_kind(&self, mark: &str) -> String {
        if self.separators.is_empty() {
            return format!("{}{mark}", self.kind);
        }
        let list_of = |item, depth| match self.separators.get(&depth) {
            Some(separators) => format!("(list#sep={separators}),{item}"),
            None => format!("list,{item}"),
        };
        (1..=self.kind.depth()).fold(format!("{}{mark}", self.kind.item()), list_of)
    }

    /// For `particles@low` or `name@zh-CN`: the column that it stands in for, and in which tier or
    /// language. Such a column is never exported under its own name.
    pub fn suffix(&self) -> Option<(&str, &str)> {
        self.name.rsplit_once('@').filter(|(base, end)| !base.is_empty() && !end.is_empty())
    }

    /// The number nearest to 0 that its limits allow.
    pub(crate) fn nearest_to_zero(&self) -> f64 {
        0f64.max(self.min.unwrap_or(0.0)).min(self.max.unwrap_or(f64::MAX))
    }
}

impl Kind {
    /// That of the column for a field of this type.
    pub(super) fn of(kind: &Type, types: &Arc<Types>) -> Self {
        match kind.base {
            Base::Bool => Self::Bool,
            Base::Byte | Base::Short | Base::Int | Base::Long => Self::Int,
            Base::Float | Base::Double => Self::Float,
            Base::String | Base::Text => Self::Text,
            _ => Self::Declared(Arc::new(Declared { kind: kind.clone(), types: types.clone() })),
        }
    }

    pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let choice = |name: &str| Choice { name: name.to_owned(), aliases: Vec::new() };
        Self::Enum(names.into_iter().map(choice).collect())
    }

    pub fn reference(table: &str) -> Self {
        Self::Reference(table.to_owned())
    }

    /// A list of values of this kind.
    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    /// The kind of a list's innermost items; any other kind itself.
    pub fn item(&self) -> &Self {
        match self {
            Self::List(item) => item.item(),
            other => other,
        }
    }

    /// 1 for a list, 2 for a list of lists, and 0 for anything else.
    pub fn depth(&self) -> usize {
        if let Self::List(item) = self { 1 + item.depth() } else { 0 }
    }

    pub fn item_mut(&mut self) -> &mut Self {
        match self {
            Self::List(item) => item.item_mut(),
            other => other,
        }
    }

    pub(super) fn holds_numbers(&self) -> bool {
        matches!(self.item(), Self::Int | Self::Float)
    }
}

/// As a type row spells it.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => f.write_str("int"),
            Self::Float => f.write_str("float"),
            Self::Bool => f.write_str("bool"),
            Self::Text => f.write_str("string"),
            Self::Date => f.write_str("date"),
            Self::Enum(choices) => {
                let names: Vec<_> = choices.iter().map(|choice| choice.name.as_str()).collect();
                write!(f, "enum({})", names.join(","))
            }
            Self::Reference(table) => write!(f, "ref({table})"),
            Self::Sprite => f.write_str("sprite"),
            Self::Asset => f.write_str("asset"),
            Self::Room => f.write_str("room"),
            Self::List(item) => write!(f, "{item}[]"),
            Self::Any => f.write_str("any"),
            Self::Declared(own) => own.kind.fmt(f),
        }
    }
}
