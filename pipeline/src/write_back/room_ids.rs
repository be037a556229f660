//! Carries a room's new id into the tables that name it.

use bistro_base::names::same_name;
use bistro_base::problems::Problem;
use toml_edit::visit_mut::VisitMut;
use toml_edit::{DocumentMut, Formatted};

use super::keys::replaced;
use super::{change_keys, formula_of, set_value};
use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::{Kind, Use, Value};

/// Changes the cells of type `room` that hold `id`, and such columns' defaults in `bistro.toml`.
pub fn follow_room(
    sources: &mut Sources,
    snapshot: &Snapshot,
    id: &str,
    new_id: &str,
) -> Result<(), Problem> {
    let (old, new) = (Value::from(id), Value::from(new_id));
    let mut cells = snapshot.tables.cells_naming(&Kind::Room, |named| *named == old);
    // A formula that gives the id is recalculated, or its error is reported by the next check.
    cells.retain(|cell| formula_of(cell.row, cell.column).is_none());
    let (keys, others): (Vec<_>, Vec<_>) =
        cells.into_iter().partition(|it| it.row.table.schema.key_position() == Some(it.column));
    for keys in keys.chunk_by(|a, b| a.row.table.name() == b.row.table.name()) {
        let changes: Vec<_> = keys.iter().map(|cell| (cell.row, &new)).collect();
        change_keys(sources, snapshot, &changes)?;
    }
    let ids = |named: &Value| (*named == old).then(|| new.clone());
    for Use { row, column } in others {
        set_value(sources, row, column, &replaced(row.value(column), &ids))?;
    }
    follow_defaults(sources, snapshot, Renaming { id, new_id, followed: false })
}

fn follow_defaults(
    sources: &mut Sources,
    snapshot: &Snapshot,
    mut renaming: Renaming,
) -> Result<(), Problem> {
    let Some(Ok(mut config)) = sources.config_text().map(str::parse::<DocumentMut>) else {
        return Ok(());
    };
    for (name, section) in &snapshot.config.tables {
        let table = snapshot.tables.iter().find(|table| same_name(table.name(), name));
        let kind_of = |column| Some(table?.schema.column(column)?.kind.item());
        for column in section.columns.keys().filter(|it| kind_of(it) == Some(&Kind::Room)) {
            let steps = ["tables", name, "columns", column, "default"];
            // `get_mut` on an item would add the key that it lacks.
            let default = steps.into_iter().try_fold(config.as_item_mut(), |item, step| {
                item.as_table_like_mut()?.get_mut(step)
            });
            default.into_iter().for_each(|default| renaming.visit_item_mut(default));
        }
    }
    if renaming.followed { sources.edit_config(|old| *old = config) } else { Ok(()) }
}

struct Renaming<'a> {
    id: &'a str,
    new_id: &'a str,
    followed: bool,
}

impl VisitMut for Renaming<'_> {
    fn visit_string_mut(&mut self, text: &mut Formatted<String>) {
        if text.value() == self.id {
            let spacing = text.decor().clone();
            *text = Formatted::new(self.new_id.to_owned());
            *text.decor_mut() = spacing;
            self.followed = true;
        }
    }
}
