//! Which sheet, row and column of one version of a workbook each of another is, and so whether two
//! formulas mean the same. Differences and merges both start from this.

mod axis;
mod book;
mod cell_content;
mod changed_ids;
mod formula;
mod keyed_sheet;
mod keys;
mod line_map;
mod pair;
mod record_keys;
mod sheet_origins;
mod unnamed_rows;

pub(super) use axis::Span;
pub(super) use book::Book;
pub(super) use cell_content::{CellContent, with_plain_booleans};
pub(super) use formula::{Formula, Reference};
pub(super) use keyed_sheet::{Key, KeyedSheet, table_in};
pub(super) use keys::keyed_alike;
pub(super) use line_map::LineMap;
pub(super) use pair::{Pair, Pairs};
pub(super) use record_keys::are_needed as need_record_keys;
pub(super) use sheet_origins::sheet_origins;
