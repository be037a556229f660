//! Workbooks in, checked tables out.
//!
//! `formats` turns bytes into a [`Workbook`] of raw cells. `header` and `outline` work out what a
//! sheet's columns are, `cells` gives each cell its [`Value`], and `rules` and `links` check the
//! rows against each other and the rest of the project. [`check`] does all that for a project.

mod calendar;
mod config;
mod json;
mod layout;
mod schema;
mod set;
mod sheet;
mod stage;
mod table;
mod value;

pub use config::{ColumnConfig, ColumnSpec, SheetSource, SumRule, TableConfig};
pub use json::{Audience, Field};
pub use layout::{HeaderRow, Layout, Origin, Pairs};
pub use schema::{Choice, Column, Kind, Schema, Shape, same_name};
pub use set::{Tables, Use};
pub use sheet::{Entry, Raw, Row, RowHandle, Sheet, Workbook, WorkbookFormat};
pub use stage::{Inputs, Memo, check, parse_cell, read_table, read_workbook};
pub use table::{Record, Table};
pub use value::Value;

/// How deep lists, objects and JSON may nest in a cell, a type or a column's name.
const MOST_NESTING: usize = 64;
