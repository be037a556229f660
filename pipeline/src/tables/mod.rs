//! Workbooks in, checked tables out.
//!
//! `formats` turns bytes into a [`Workbook`] of raw cells, and `finding` says which sheets make which
//! table. `header` and `outline` work out its columns; `fill` has `cells` give each cell its
//! [`Value`]; `rules` checks the rows against each other, and `links` against the rest of the
//! project. [`check`] runs those stages, and redoes only what has changed.

mod calendar;
mod cells;
mod config;
mod fill;
mod finding;
mod formats;
pub(crate) mod formulas;
mod header;
mod json;
mod layout;
mod links;
mod names;
mod outline;
mod rules;
mod schema;
mod set;
mod sheet;
mod spelling;
mod stage;
mod table;
mod tags;
mod tally;
mod value;

pub(crate) use calendar::days_of;
pub use cells::parse_cell;
pub use config::{ColumnConfig, ColumnSpec, SheetSource, SumRule, TableConfig};
pub use finding::stated_encoding;
pub(crate) use formats::{Archive, Attributes, Event, Fault, Relation, stated_separator};
pub use formats::{CsvRecord, csv_records, read_workbook, read_workbook_in, shows_date};
pub use formulas::function_names;
pub use json::{Audience, Field};
pub use layout::{HeaderRow, Layout, Origin, Pairs};
pub(crate) use names::Names;
pub use schema::{Choice, Column, Kind, Schema, Separators, Shape, same_name};
pub use set::{Tables, Use};
pub use sheet::{Entry, Expected, Raw, Row, RowHandle, Sheet, Workbook, WorkbookFormat};
pub use stage::{Inputs, Memo, check, read_table};
pub use table::{Record, Table};
pub(crate) use tags::split_tags;
pub(crate) use value::LIST_SEPARATORS;
pub use value::Value;
