//! Workbooks in, checked tables out.
//!
//! `discovery` says which sheets make which table. `header` and `outline` work out its columns;
//! `fill` has `cells` give each cell its [`Value`]; `rules` checks the rows against each other, and
//! `links` against the rest of the project. [`check()`] runs those stages, and redoes only what has
//! changed.

mod cells;
mod check;
mod config_place;
mod discovery;
mod fill;
mod header;
mod json;
mod layout;
mod links;
mod names;
mod outline;
mod rules;
mod schema;
mod set;
mod table;
mod tags;
mod tally;
mod type_syntax;
mod value;

pub use cells::parse_cell;
pub use check::{Inputs, Memo, check, read_table};
pub use json::{Audience, Field};
pub use layout::{Layout, Origin, Pairs};
pub(crate) use names::Names;
pub use schema::{Choice, Column, Kind, Schema, Shape};
pub use set::{Tables, Use};
pub use table::{Record, Table};
pub(crate) use tags::split_tags;
pub(crate) use value::LIST_SEPARATORS;
pub use value::Value;
