//! What the panel can ask to have done to a table. Cells are named by the lines and columns of the
//! listing that the user saw.

use bistro_base::problems::Place;
use bistro_base::tr;
use bistro_pipeline::tables::{Record, Value};
use bistro_pipeline::write_back::{ColumnEdit, Content, Scale, Search, Series};

use super::cell_id::{CellId, RowId};
use super::clipboard::Paste;
use super::listing::Listing;
use super::selection::{Block, Selection};

pub(super) enum Change {
    Set(CellId, Content),
    Paste(Paste),
    Clear(Block),
    FillDown(Block),
    Series(Block, Series),
    Scale(Block, Scale),
    Replace {
        block: Block,
        search: Search,
        replacement: String,
    },
    Add,
    Duplicate(Block),
    Delete(Block),
    /// These three are for a table that runs sideways.
    AddRecord,
    DuplicateRecords(Block),
    DeleteRecords(Block),
    Column(ColumnEdit),
    NewTable {
        name: String,
        has_parameters: bool,
    },
    DeleteTable,
}

/// What to tell the user, and where to leave the cursor.
#[derive(Default)]
pub(super) struct ChangeResult {
    pub notices: Vec<String>,
    pub warnings: Vec<String>,
    pub selection: Option<Selection>,
    /// The name of a column for the cursor.
    pub column: Option<String>,
    pub place: Option<Place>,
}

impl Change {
    /// Whether it depends on other cells, and so must wait until earlier edits have been checked.
    pub fn needs_check(&self, seen: Option<&Listing>) -> bool {
        let key = seen.and_then(|seen| seen.table.schema.key_position());
        !matches!(self, Self::Set(cell_id, _) if Some(cell_id.column) != key)
    }

    pub fn names_rows(&self) -> bool {
        !matches!(
            self,
            Self::Add
                | Self::AddRecord
                | Self::Column(_)
                | Self::NewTable { .. }
                | Self::DeleteTable
        )
    }

    /// Whether keys that are typed after it are meant for rows or columns that it has yet to make.
    pub fn moves_the_cursor(&self) -> bool {
        matches!(
            self,
            Self::Add
                | Self::AddRecord
                | Self::DuplicateRecords(_)
                | Self::DeleteRecords(_)
                | Self::Duplicate(_)
                | Self::Column(_)
                | Self::NewTable { .. }
        )
    }

    /// What it will put in a cell of any listing, where that is known at a glance.
    pub fn content_for(&self, seen: &Listing, row: Record, column: usize) -> Option<Content> {
        let is_same_table = seen.table.name() == row.table.name();
        let line = seen.line_of(RowId::of(row)).filter(|_| is_same_table)?;
        let column = seen.table.schema.position(&row.table.schema.columns[column].name)?;
        match self {
            Self::Set(cell_id, content) => {
                (*cell_id == CellId::of(row, column)).then(|| content.clone())
            }
            Self::Paste(paste) => {
                Some(Content::pasted(&seen.table, column, paste.text_at(line, column)?))
            }
            Self::Clear(block) if block.contains(line, column) => {
                Some(Content::Value(Value::Blank))
            }
            Self::FillDown(block) if block.contains(line, column) => {
                let first = Content::of(seen.row(*block.lines.start())?, column);
                Some(first).filter(|content| matches!(content, Content::Value(_)))
            }
            _ => None,
        }
    }

    /// As the history shows it.
    pub fn name(&self, seen: Option<&Listing>) -> String {
        let table = seen.map_or("", |seen| seen.table.name());
        let count = |block: &Block| block.lines.end() + 1 - block.lines.start();
        match self {
            Self::Set(cell_id, _) => {
                let column = seen.and_then(|seen| seen.table.schema.columns.get(cell_id.column));
                tr!("tables-step-set", table = table, column = column.map_or("", |it| &it.name))
            }
            Self::Paste(_) => tr!("tables-step-paste", table = table),
            Self::Clear(_) => tr!("tables-step-clear", table = table),
            Self::FillDown(_) => tr!("tables-step-fill", table = table),
            Self::Series(..) => tr!("tables-step-series", table = table),
            Self::Scale(..) => tr!("tables-step-scale", table = table),
            Self::Replace { search, .. } => {
                tr!("tables-step-replace", table = table, text = &search.text)
            }
            Self::Add => tr!("tables-step-add", table = table),
            Self::Duplicate(block) => {
                tr!("tables-step-duplicate", table = table, count = count(block))
            }
            Self::Delete(block) => tr!("tables-step-delete", table = table, count = count(block)),
            Self::AddRecord => tr!("tables-step-add-record", table = table),
            Self::DuplicateRecords(_) => tr!("tables-step-duplicate-records", table = table),
            Self::DeleteRecords(_) => tr!("tables-step-delete-records", table = table),
            Self::Column(ColumnEdit::Add { name, .. }) => {
                tr!("tables-step-add-column", table = table, column = name)
            }
            Self::Column(ColumnEdit::Rename { old, new }) => {
                tr!("tables-step-rename-column", table = table, old = old, new = new)
            }
            Self::Column(ColumnEdit::Move { name, .. }) => {
                tr!("tables-step-move-column", table = table, column = name)
            }
            Self::Column(ColumnEdit::Delete(name)) => {
                tr!("tables-step-delete-column", table = table, column = name)
            }
            Self::NewTable { name, .. } => tr!("tables-step-new-table", table = name),
            Self::DeleteTable => tr!("tables-step-delete-table", table = table),
        }
    }
}
