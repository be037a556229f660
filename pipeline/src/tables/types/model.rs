//! Named types once their names are resolved.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;

use super::text_rules::{PathRule, Pattern};
use crate::config::TypeSettings;

/// The key under which a value says which of a structure's descendants it is.
pub const TYPE_KEY: &str = "$type";

/// Every named type of a project, by its full name, in the order of declaration.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Types {
    pub enums: IndexMap<String, Arc<EnumType>>,
    /// Those that headers declare are here too.
    pub structures: IndexMap<String, Arc<StructType>>,
    pub settings: TypeSettings,
    /// From a table's full name to its own.
    pub(in crate::tables) table_names: BTreeMap<String, String>,
    /// Those whose declarations have errors, which have been reported.
    pub(in crate::tables) broken: BTreeSet<String>,
}

// So that an `Arc` of it is equal to itself without a look inside.
impl Eq for Types {}

#[derive(Clone, Debug, PartialEq)]
pub struct EnumType {
    /// With its module: `item.Quality`.
    pub name: String,
    pub is_flags: bool,
    pub description: String,
    pub values: Vec<EnumValue>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EnumValue {
    pub name: String,
    pub alias: Option<String>,
    pub number: i64,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StructType {
    /// With its module: `item.Reward`.
    pub name: String,
    pub alias: Option<String>,
    /// Full names. A structure with children has no values of its own.
    pub parent: Option<String>,
    pub children: Vec<String>,
    pub sep: Option<String>,
    pub description: String,
    /// Its ancestors' fields, then its own.
    pub fields: Vec<StructField>,
    /// How many of them are its ancestors'.
    pub inherited: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StructField {
    pub name: String,
    pub alias: Option<String>,
    pub kind: Type,
    /// By its own word, or by its groups.
    pub server_only: bool,
    pub client_only: bool,
    pub description: String,
}

/// A type with what is spelt on it, such as `int?#range=[1,9]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    pub base: Base,
    /// Whether it may have no value, which is then left out of the export.
    pub optional: bool,
    pub sep: Option<String>,
    /// Whether `\n` in a text stands for a line break.
    pub escapes: bool,
    pub constraints: Vec<Constraint>,
}

/// A type, with the named types that it may use.
#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    pub kind: Type,
    pub types: Arc<Types>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Base {
    Bool,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    String,
    /// The key of a translated text.
    Text,
    /// Exported as seconds since 1970.
    DateTime,
    /// Exported as its number.
    Enum(Arc<EnumType>),
    /// By full name, since a structure may hold itself.
    Struct(String),
    Array(Box<Type>),
    List(Box<Type>),
    Set(Box<Type>),
    /// Exported as an array of `[key, value]`.
    Map(Box<Type>, Box<Type>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Constraint {
    /// A key of any of these.
    Reference(Arc<[Target]>),
    /// The least and the greatest number.
    Range(Option<f64>, Option<f64>),
    /// The least and the greatest number of items.
    Size(Option<f64>, Option<f64>),
    /// One of these, as a cell would spell them.
    OneOf(Vec<String>),
    /// `int!`: not 0, false or empty.
    NotDefault,
    /// No two items of a list have the same value in this field.
    UniqueBy(String),
    Matches(Pattern),
    /// A `regex=` that cannot be checked.
    UnknownPattern(String),
    /// The name of one of the game's files.
    Path {
        rule: PathRule,
        allows_empty: bool,
    },
}

/// What `ref=` names: `item.TbItem`, `code@item.TbItem` or `item.TbItem?`.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// The table's own name, even if `ref=` spells its full name.
    pub table: String,
    /// A column other than the key.
    pub column: Option<String>,
    /// Whether 0 or empty text refers to nothing.
    pub allows_default: bool,
}

/// `item` and `Reward`, for `item.Reward`.
pub(super) fn split_name(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or(("", name))
}

impl Types {
    /// The structures that a value of this one may be: itself, or its childless descendants.
    pub fn concrete<'a>(&'a self, base: &'a Arc<StructType>) -> Vec<&'a Arc<StructType>> {
        let (mut found, mut left) = (Vec::new(), vec![base]);
        while let Some(own) = left.pop() {
            found.extend(own.children.is_empty().then_some(own));
            left.extend(own.children.iter().rev().filter_map(|name| self.structures.get(name)));
        }
        found
    }

    /// Every structure that a value of this type may be or hold.
    pub fn structures_in<'a>(&'a self, kind: &'a Type) -> BTreeSet<&'a str> {
        let (mut found, mut left) = (BTreeSet::new(), vec![kind]);
        while let Some(kind) = left.pop() {
            left.extend(kind.parts());
            let Base::Struct(name) = &kind.base else { continue };
            if let (true, Some(base)) = (found.insert(name.as_str()), self.structures.get(name)) {
                for own in self.concrete(base) {
                    found.insert(&own.name);
                    left.extend(own.fields.iter().map(|field| &field.kind));
                }
            }
        }
        found
    }

    /// The own name of the table that `ref=` names.
    pub(in crate::tables) fn table_name<'a>(&'a self, spelt: &'a str) -> &'a str {
        self.table_names.get(spelt).map_or(spelt, String::as_str)
    }
}

impl StructType {
    pub fn short_name(&self) -> &str {
        split_name(&self.name).1
    }

    /// What a value has under [`TYPE_KEY`] where `base` is expected.
    pub fn name_under(&self, base: &Self) -> &str {
        let is_beside = split_name(&self.name).0 == split_name(&base.name).0;
        if is_beside { self.short_name() } else { &self.name }
    }

    pub(in crate::tables) fn is_called(&self, word: &str) -> bool {
        [Some(self.short_name()), Some(&self.name), self.alias.as_deref()].contains(&Some(word))
    }
}

impl EnumType {
    pub(in crate::tables) fn named(&self, word: &str) -> Option<&EnumValue> {
        self.values.iter().find(|own| own.name == word || own.alias.as_deref() == Some(word))
    }
}

impl Type {
    pub fn new(base: Base) -> Self {
        Self { base, optional: false, sep: None, escapes: false, constraints: Vec::new() }
    }

    /// The type of an item of an array, a list or a set.
    pub fn item(&self) -> Option<&Self> {
        match &self.base {
            Base::Array(item) | Base::List(item) | Base::Set(item) => Some(item),
            _ => None,
        }
    }

    /// Whether a value of it is one word.
    pub fn is_single(&self) -> bool {
        self.parts().is_empty() && !matches!(self.base, Base::Struct(_))
    }

    pub(super) fn parts(&self) -> Vec<&Self> {
        match &self.base {
            Base::Map(key, value) => vec![key, value],
            _ => Vec::from_iter(self.item()),
        }
    }
}

/// With its separators, and without its constraints.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match &self.base {
            Base::Bool => "bool",
            Base::Byte => "byte",
            Base::Short => "short",
            Base::Int => "int",
            Base::Long => "long",
            Base::Float => "float",
            Base::Double => "double",
            Base::String => "string",
            Base::Text => "text",
            Base::DateTime => "datetime",
            Base::Enum(own) => &own.name,
            Base::Struct(name) => name,
            Base::Array(_) => "array",
            Base::List(_) => "list",
            Base::Set(_) => "set",
            Base::Map(..) => "map",
        };
        match self.sep.as_ref().map(|sep| sep.replace('#', "\\#")) {
            Some(sep) => write!(f, "({word}#sep={sep})")?,
            None => f.write_str(word)?,
        }
        self.parts().iter().try_for_each(|part| write!(f, ",{part}"))
    }
}
