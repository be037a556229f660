//! Changing workbooks: edits to sheets and tables, and writing them back into the designer's file.
//!
//! `rows`, `new_rows` and `keys` edit a table, by way of `cells`, which edits a sheet in memory. [`settle`] then
//! accepts the edit and has `formulas` follow it, and on saving [`patch`] has `xlsx` or `csv` change
//! the file, and `read_back` check the result.

mod cells;
pub mod clipboard;
mod column_formulas;
mod csv;
mod file;
mod formulas;
mod header;
mod import;
mod keys;
mod locks;
mod new_rows;
mod places;
mod read_back;
mod reorder;
mod room_ids;
mod rows;
mod sheet_edit;
mod shift;
mod spelling;
mod template;
mod xlsx;

pub use file::{check_writable, create, formula_reading, patch, settle, without_columns};
pub use formulas::{Linked, stale_links};
pub use import::{CellChange, Import, Incoming, Mapping, Match, RowChange, Word};
pub use keys::{FreeKeys, change_keys, duplicate_rows, starting_values};
pub use locks::{formula_of, is_open_in_a_spreadsheet, lock_of, unreadable_file};
pub use new_rows::{NewRow, Position, add_row, add_rows};
pub use read_back::check_patched;
pub(crate) use reorder::in_order;
pub use room_ids::follow_room;
pub use rows::{delete_rows, set_value, set_variant};
pub use sheet_edit::SheetEdit;
pub use spelling::typed_value;
pub use template::template;
pub use xlsx::with_grouping;
