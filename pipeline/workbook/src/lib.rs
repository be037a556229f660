//! Sheets in and out, and their formulas. It knows no project, schema or table.
//!
//! `read` turns a file's bytes into a [`Workbook`] of raw cells, which `sheet` edits in memory.
//! [`accept_edit`] has the formulas follow an edit, and [`patch`] carries it into the file.
//!
//! This library is internal to Bistro and may change in any release.

pub mod calendar;
pub mod clipboard;
pub mod extras;
pub mod formulas;
mod lock_file;
mod read;
mod sheet;
mod write;

pub use lock_file::check_not_open;
pub(crate) use read::shows_date;
pub use read::{
    Archive, Attributes, CsvRecord, Event, ReadError, Relation, csv_records, read_workbook,
    read_workbook_in,
};
pub use sheet::{
    Entry, Expected, Raw, Row, RowHandle, Sheet, SheetEdit, Workbook, WorkbookFormat, as_shown,
    pairs_in_order, trim,
};
pub use write::{
    ColumnChange, ColumnOrder, Input, Linked, LinkedChange, Recalculator, Tab, accept_edit,
    add_sheet, change_columns, change_sheets, check_patched, check_writable, create, filled_form,
    formula_cell, own_areas, patch, patch_extras, stale_links, undated_workbook, unwritable,
    with_missing_values, write_value,
};

bistro_base::catalogue!["editing", "formulas", "read", "write"];
