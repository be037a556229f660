//! Changing workbooks: edits to sheets and tables, and writing them back into the designer's file.

mod cells;
mod file;
mod sheet_edit;

pub use file::{create, patch, settle};
pub use sheet_edit::SheetEdit;
