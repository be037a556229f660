//! Placing furniture. A group stands in exactly one room, so placing one a second time copies its
//! rows of the furniture table as a new group.

use std::collections::BTreeSet;

use bistro_base::problems::Problem;

use super::{FreeKeys, NewRow, Position};
use crate::maps::operations::unknown_room;
use crate::project::Sources;
use crate::room_files::Piece;
use crate::tables::{Record, Table};
use crate::write_back;

/// Returns the piece's index in the room. `table` is the furniture table of `draft`, if it has one.
pub fn place(
    draft: &mut Sources,
    table: Option<&Table>,
    room: &str,
    mut piece: Piece,
) -> Result<usize, Problem> {
    let pieces = draft.rooms().flat_map(|(_, room)| &room.furniture);
    let placed: BTreeSet<_> = pieces.map(|piece| piece.group.clone()).collect();
    if let Some(table) = table.filter(|_| placed.contains(&piece.group)) {
        piece.group = copy_group(draft, table, &piece.group, placed)?;
    }
    let Some(room) = draft.room_mut(room) else { return Err(unknown_room(draft, room)) };
    room.furniture.push(piece);
    Ok(room.furniture.len() - 1)
}

/// Deletes every level of a group from the furniture table.
pub fn delete_group(draft: &mut Sources, table: &Table, group: &str) -> Result<(), Problem> {
    write_back::delete_rows(draft, levels(table, group))
}

fn levels<'a>(table: &'a Table, group: &str) -> Vec<Record<'a>> {
    table.all_rows().into_iter().filter(|row| row.get("group").to_string() == group).collect()
}

/// Returns the copy's name: `table7` after `table6`, or `vase2` after `vase`.
fn copy_group(
    draft: &mut Sources,
    table: &Table,
    group: &str,
    mut taken: BTreeSet<String>,
) -> Result<String, Problem> {
    taken.extend(table.all_rows().iter().map(|row| row.get("group").to_string()));
    let stem = group.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut names = (2..).map(|number: usize| format!("{stem}{number}"));
    let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
    let mut keys = FreeKeys::of(table);
    let copy = |row| {
        let key =
            table.schema.key_position().map(|it| (it, keys.take(&Record::key(row).to_string())));
        let group = table.schema.position("group").map(|column| (column, name.as_str().into()));
        NewRow { copy_of: Some(row), values: key.into_iter().chain(group).collect() }
    };
    let copies: Vec<_> = levels(table, group).into_iter().map(copy).collect();
    write_back::add_rows(draft, table, Position::Last, &copies)?;
    Ok(name)
}
