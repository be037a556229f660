//! The references to a row that no schema can express.

use std::collections::HashMap;

use bistro_base::problems::Problem;
use bistro_runtime::content::{Category, Condition, Effect};
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{DocumentMut, Item, TableLike};

use super::milestone::Milestone;
use crate::definition::{follow_in_scenarios, renumber};
use crate::project::Sources;
use crate::tables::{Record, Tables, Use, Value};

pub(super) fn uses<'a>(
    tables: &'a Tables,
    table: &str,
    is_wanted: &dyn Fn(&Value) -> bool,
) -> Vec<Use<'a>> {
    let is_target = |Use { row, column }: &Use| {
        shop_of_target(*row).is_some_and(|shop| shop.table() == table)
            && row.value(*column).leaves().any(is_wanted)
    };
    let is_required = |Use { row, column }: &Use| {
        let texts = row.value(*column).leaves().filter_map(Value::as_str);
        texts.filter_map(|text| id_in(text, table)).any(|id| is_wanted(&id.into()))
    };
    let targets = cells(tables, "target").filter(is_target);
    targets.chain(cells(tables, "requires").filter(is_required)).collect()
}

/// Those of the game's columns of this name, and not of the project's own.
fn cells<'a>(tables: &'a Tables, name: &'a str) -> impl Iterator<Item = Use<'a>> {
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
fn id_in(condition: &str, table: &str) -> Option<i64> {
    match Condition::parse(condition)? {
        Condition::Owns(item) if item.category().table() == table => Some(item.id()),
        Condition::Claimed(id) if table == "achievements" => Some(id.0),
        _ => None,
    }
}

pub(super) fn follow_in_condition(
    text: &str,
    table: &str,
    keys: &HashMap<&Value, &Value>,
) -> Option<String> {
    let new = keys.get(&Value::Int(id_in(text, table)?))?;
    Some(format!("{}:{new}", text.split_once(':')?.0))
}

/// Carries changes of key into the scenarios, the goals and what may be tuned.
pub(super) fn follow_keys(
    draft: &mut Sources,
    table: &str,
    keys: &HashMap<&Value, &Value>,
) -> Result<(), Problem> {
    follow_in_scenarios(draft, table, keys);
    let Some(Ok(mut config)) = draft.config_text().map(str::parse::<DocumentMut>) else {
        return Ok(());
    };
    let mut pacing = Pacing { table, keys, followed: false };
    for section in ["goals", "tune"] {
        config.get_mut(section).into_iter().for_each(|it| pacing.visit_item_mut(it));
    }
    if pacing.followed { draft.edit_config(|old| *old = config) } else { Ok(()) }
}

/// Finds the ids in goals and price rules, whether they are written as sections or inline.
struct Pacing<'a> {
    table: &'a str,
    keys: &'a HashMap<&'a Value, &'a Value>,
    followed: bool,
}

impl VisitMut for Pacing<'_> {
    fn visit_table_like_mut(&mut self, section: &mut dyn TableLike) {
        let key = match section.get("table").and_then(Item::as_str) {
            Some(table) => (table == self.table).then_some("ids"),
            None => Milestone::key_for_id_in(self.table),
        };
        self.followed |= renumber(key.and_then(|key| section.get_mut(key)), self.keys);
        visit_mut::visit_table_like_mut(self, section);
    }
}
