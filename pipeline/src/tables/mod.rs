//! Workbooks in, checked tables out.
//!
//! `discovery` says which sheets make which table. `header` and `structure` work out its columns;
//! `read_values` has `cells` give each cell its [`Value`]; `rules` checks the rows against each
//! other, and `links` against the rest of the project. [`check()`] runs those steps, and redoes
//! only what has changed. `types` resolves named enums and structures, and `records` does the
//! first steps for a table whose rows are such a structure.

mod capped_problems;
mod cells;
mod check;
mod chinese_headings;
mod config_place;
mod discovery;
mod fields;
mod header;
mod json;
mod layout;
mod left_out;
mod links;
mod names;
mod read_values;
mod records;
mod rules;
mod schema;
mod set;
mod sheet_view;
mod spelt_options;
mod structure;
mod table;
mod tags;
mod type_syntax;
mod types;
mod value;

pub(crate) use capped_problems::CappedProblems;
pub use cells::parse_cell;
pub use check::{Inputs, Memo, check, read_table};
pub(crate) use chinese_headings::take_column_meant;
pub use fields::declared_columns;
pub use json::{Audience, Field};
pub use layout::{Layout, Origin, Pairs};
pub use left_out::AllLeftOut;
pub use links::Targets;
pub(crate) use names::Names;
pub use records::{Heading, Mention, NamedFile, RecordSheet};
pub use schema::{Choice, Column, Kind, Schema, Shape};
pub use set::{Tables, Use};
pub use sheet_view::NoteSheet;
pub use spelt_options::spelt_options;
pub use table::{Record, Table};
pub(crate) use tags::split_tags;
pub use types::{
    Base, Constraint, Declared, EnumType, EnumValue, StructField, StructType, TYPE_KEY, Target,
    Type, Types,
};
pub(crate) use value::LIST_SEPARATORS;
pub use value::{StructValue, Value};

bistro_base::catalogue!["records"];
