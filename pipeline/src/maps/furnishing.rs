//! Placing furniture.

use super::Piece;
use super::operations::unknown_room;
use crate::problems::Problem;
use crate::project::Sources;
use crate::tables::Table;

/// Returns the piece's index in the room.
pub fn place(
    draft: &mut Sources,
    _table: Option<&Table>,
    room: &str,
    piece: Piece,
) -> Result<usize, Problem> {
    let Some(room) = draft.room_mut(room) else { return Err(unknown_room(draft, room)) };
    room.furniture.push(piece);
    Ok(room.furniture.len() - 1)
}

/// Deletes every level of a group from the furniture table.
pub fn delete_group(draft: &mut Sources, table: &Table, group: &str) -> Result<(), Problem> {
    let rows = table.all_rows().into_iter().filter(|row| row.get("group").to_string() == group);
    for (layout, row) in rows.filter_map(|row| row.source()) {
        let sheet = draft.workbook_mut(&layout.file).and_then(|it| it.sheet_mut(&layout.sheet.name));
        sheet.into_iter().for_each(|sheet| sheet.remove_row(row.handle));
    }
    Ok(())
}
