//! Edits to tables, written back into whichever files, sheets and cells hold them: values, formulas,
//! rows, columns and keys, whole imports, and empty workbooks to start from.

mod cell_text;
mod cells;
mod column_formulas;
mod columns;
mod copied_rows;
mod delete_table;
mod fill;
mod first_values;
pub mod furniture;
mod goals;
mod header;
mod import;
mod keys;
mod locks;
mod new_rows;
mod new_table;
mod records;
pub mod rename;
mod rows;
mod search;
pub mod sideways;
mod template;
mod tree;

pub use cell_text::{text_of, typed_value};
pub use cells::{CellEdit, Content, Written, clear, count_uses, put_all};
pub use columns::{ColumnEdit, missing_translations};
pub(crate) use copied_rows::{RowCopy, copy_rows, with_number};
pub use delete_table::{delete_table, files_to_delete, uses_of_table};
pub use fill::{Scale, Series, fill_down};
pub use first_values::add_valid_row;
pub use goals::{add_goal, change_goal, delete_goal};
pub use import::{CellChange, Import, Incoming, Match, RowChange, Word};
pub use keys::{FreeKeys, duplicate_rows};
pub use locks::{formula_of, lock_of, read_only_file, unreadable_file};
pub use new_rows::{NewRow, Position, add_row, add_rows};
pub use new_table::{add_table, check_table_name};
pub use rename::change_keys;
pub use rows::{delete_rows, set_value};
pub use search::Search;
pub use template::template;
pub use tree::{Slot, Tree, TreeNode};

bistro_base::catalogue!["table_edits"];
