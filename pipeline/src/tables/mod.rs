//! Workbooks in, checked tables out.

mod sheet;

pub use sheet::{Entry, Raw, Row, RowHandle, Sheet, Workbook, WorkbookFormat};
