//! The references to a row that no schema can express.

use bistro_runtime::content::{Category, Condition, Effect};
use serde_json::Value as Json;

use super::milestone::Milestone;
use crate::definition::{Renaming, TomlUses};
use crate::tables::{Record, Tables, Use, Value};

pub(super) fn uses<'a>(
    tables: &'a Tables,
    table: &str,
    is_wanted: &dyn Fn(&Value) -> bool,
) -> Vec<Use<'a>> {
    let is_required = |Use { row, column }: &Use| {
        let texts = row.value(*column).leaves().filter_map(Value::as_str);
        texts.filter_map(|text| id_in(text, table)).any(|id| is_wanted(&id.into()))
    };
    let targets = targets(tables, table, is_wanted).into_iter();
    targets.chain(cells(tables, "requires").filter(is_required)).collect()
}

pub(super) fn targets<'a>(
    tables: &'a Tables,
    table: &str,
    is_wanted: &dyn Fn(&Value) -> bool,
) -> Vec<Use<'a>> {
    let is_target = |Use { row, column }: &Use| {
        shop_of_target(*row).is_some_and(|shop| shop.table() == table)
            && row.value(*column).leaves().any(is_wanted)
    };
    cells(tables, "target").filter(is_target).collect()
}

/// Those of the game's columns of this name, and not of the project's own.
pub(super) fn cells<'a>(tables: &'a Tables, name: &'a str) -> impl Iterator<Item = Use<'a>> {
    tables.iter().flat_map(move |table| {
        let column = table.schema.position(name).filter(|at| *at < table.game_columns);
        let of_column = |column| table.all_rows().into_iter().map(move |row| Use { row, column });
        column.into_iter().flat_map(of_column)
    })
}

/// A `target` has ids of whichever shop an achievement's `category` or an upgrade's `effect` names.
fn shop_of_target(row: Record) -> Option<Category> {
    match row.table.name() {
        "upgrades" => serde_json::from_value::<Effect>(row.get("effect").to_json()).ok()?.shop(),
        _ => serde_json::from_value(row.get("category").to_json()).ok(),
    }
}

/// The id that a condition names in `table`.
pub(super) fn id_in(condition: &str, table: &str) -> Option<i64> {
    match Condition::parse(condition)? {
        Condition::Owns(item) if item.category().table() == table => Some(item.id()),
        Condition::Claimed(id) if table == "achievements" => Some(id.0),
        _ => None,
    }
}

pub(super) fn follow_in_condition(text: &str, renaming: &Renaming) -> Option<String> {
    let new = renaming.of_value(&id_in(text, renaming.table()?)?.into())?;
    Some(format!("{}:{new}", text.split_once(':')?.0))
}

pub(super) fn upgrade_groups(tables: &Tables) -> Vec<Use<'_>> {
    cells(tables, "group").filter(|it| it.row.table.name() == "upgrades").collect()
}

/// In the scenarios, the goals and the prices that may be tuned.
pub(super) fn uses_in_toml(renaming: &Renaming, files: &mut TomlUses) {
    let Some(table) = renaming.table() else { return };
    let id = |it: &Json| it.is_number().then(|| renaming.of_json(it)).flatten();
    files.in_scenarios(&[table], &id);
    if let Some(key) = Milestone::key_for_id_in(table) {
        files.in_config(&["goals", "*", "reach", key], &id);
    }
    if table == "players" {
        files
            .in_config(&["goals", "*", "player"], &|it| Some(renaming.of(it.as_str()?)?.to_json()));
    }
    let rules = files.config()["tune"]["prices"].as_array().cloned().unwrap_or_default();
    for (index, _) in rules.iter().enumerate().filter(|(_, rule)| rule["table"] == table) {
        files.in_config(&["tune", "prices", &index.to_string(), "ids"], &id);
    }
}
