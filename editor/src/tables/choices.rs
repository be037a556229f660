//! The values that a cell may be given from a list, for each kind of column that has such a list.

use bistro_pipeline::check::Snapshot;
use bistro_pipeline::tables::{Kind, Value};

use super::cell_id::caption;

#[derive(Clone)]
pub(super) struct Choice {
    pub value: Value,
    pub label: String,
}

/// Whether values of this kind are picked rather than typed.
pub(super) fn is_picked(kind: &Kind) -> bool {
    let item = if let Kind::List(item) = kind { item } else { kind };
    matches!(item, Kind::Enum(_) | Kind::Reference(_) | Kind::Sprite | Kind::Asset | Kind::Room)
}

pub(super) fn options(snapshot: &Snapshot, kind: &Kind) -> Vec<Choice> {
    let named = |name: &str| Choice { value: name.into(), label: name.to_owned() };
    match kind {
        Kind::Enum(choices) => choices.iter().map(|choice| named(&choice.name)).collect(),
        Kind::Sprite => snapshot
            .art
            .atlases
            .values()
            .flat_map(|atlas| atlas.frames.keys())
            .map(|name| named(name))
            .collect(),
        Kind::Asset => snapshot.sources.asset_names().map(named).collect(),
        Kind::Room => snapshot.sources.rooms().map(|(id, _)| named(id)).collect(),
        Kind::Reference(table) => {
            let rows = snapshot.tables.get(table).into_iter().flat_map(|table| table.all_rows());
            rows.filter(|row| row.key().is_present())
                .map(|row| Choice { value: row.key().clone(), label: caption(row) })
                .collect()
        }
        _ => Vec::new(),
    }
}
