//! The tables panel, and the dialog that imports a workbook.
//!
//! The panel shows a `listing` of the latest check in a `grid` and a `form`. What the user does
//! there is a `change`, which waits in the `edit_queue` until the pipeline's `write_back` has turned
//! it into an edit on another thread.

mod actions;
mod apply_change;
mod bar;
mod cell;
mod cell_id;
mod cell_lookups;
mod change;
mod choices;
mod clipboard;
mod columns;
mod commands;
mod cursor_input;
mod dialogs;
mod edit_queue;
mod editing;
mod field;
mod follow;
mod form;
mod formula_bar;
mod grid;
mod grid_cell;
mod grid_heading;
mod import;
mod input_queue;
mod list_order;
mod listing;
mod live;
mod menus;
mod panel;
mod picker;
mod plot;
mod replace_bar;
mod selection;
mod side;
mod sideways;

pub(crate) use columns::kind_name;
use commands::TablesCommand;
pub(crate) use field::PickedFields;
pub(crate) use import::ImportDialog;
pub use panel::TablesPanel;

bistro_base::catalogue!["table_tools"];
