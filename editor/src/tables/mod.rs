//! The tables panel, and the dialog that imports a workbook.
//!
//! The panel shows a `listing` of the latest check in a `grid` and a `form`. What the user does
//! there is queued in `editing` as a `change`, which the pipeline's `writing` turns into an edit.

mod bar;
mod cell;
mod cell_id;
mod cell_lookups;
mod change;
mod columns;
mod commands;
mod cursor_input;
mod editing;
mod form;
mod grid;
mod grid_cell;
mod import;
mod input_queue;
mod listing;
mod panel;
mod picker;
mod selection;
mod side;

pub use commands::TablesCommand;
pub use import::ImportDialog;
pub use panel::TablesPanel;
