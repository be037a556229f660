//! The built-in scenarios of a game whose stages are the rows of a table, each with a `room`.

use std::collections::BTreeSet;

use super::{Renaming, Subject, TomlUses};
use crate::tables::Tables;

/// A stage goes by its room's id. A later stage in the same room has its own id after that.
pub fn stage_names<'a>(stages: impl IntoIterator<Item = (&'a str, i64)>) -> Vec<String> {
    let mut rooms = BTreeSet::new();
    let name =
        |(room, id)| if rooms.insert(room) { String::from(room) } else { format!("{room}-{id}") };
    stages.into_iter().map(name).collect()
}

/// Whether a table has rows, and none with this id. One with no rows has an error of its own.
pub fn lacks_row(tables: &Tables, table: &str, id: i64) -> bool {
    let table = tables.get(table).filter(|table| !table.is_empty());
    table.is_some_and(|table| table.rows().all(|row| row.key().as_i64() != Some(id)))
}

/// Follows a stage or a room into the scenario files, which have a stage's id at `key`, and into
/// the goals, which have its name.
pub fn stage_uses(
    table: &str,
    key: &str,
    renaming: &Renaming,
    tables: &Tables,
    files: &mut TomlUses,
) {
    let (of_stages, of_rooms) =
        (renaming.table() == Some(table), renaming.subject == Subject::Room);
    if of_stages {
        files.in_scenarios(&[key], &|id| renaming.of_json(id));
    }
    let mut names = Vec::new();
    for stage in tables.get(table).into_iter().flat_map(|table| table.all_rows()) {
        let (room, id) = (stage.get("room").to_string(), stage.key().to_string());
        let new = |old: &String, is_it: bool| {
            renaming.of_text(old).filter(|_| is_it).unwrap_or_else(|| old.clone())
        };
        let (new_room, new_id) = (new(&room, of_rooms), new(&id, of_stages));
        names.push((format!("{room}-{id}"), format!("{new_room}-{new_id}")));
        names.push((room, new_room));
    }
    names.retain(|(old, new)| old != new && !files.has_scenario(old));
    files.in_config(&["goals", "*", "scenario"], &|name| {
        names.iter().find(|(old, _)| name == old).map(|(_, new)| new.as_str().into())
    });
}
