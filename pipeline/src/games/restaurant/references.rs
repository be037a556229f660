//! The references to a row that no schema can express.

use std::collections::HashMap;

use bistro_base::problems::Problem;
use bistro_runtime::content::Category;
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{DocumentMut, Item, TableLike};

use super::milestone::Milestone;
use crate::definition::{follow_in_scenarios, renumber};
use crate::project::Sources;
use crate::tables::{Tables, Use, Value};

/// An achievement's `target` is an id in whichever table its `category` names.
pub(super) fn achievement_targets<'a>(
    tables: &'a Tables,
    table: &str,
    is_wanted: &dyn Fn(&Value) -> bool,
) -> Vec<Use<'a>> {
    let rows = tables.get("achievements").into_iter().flat_map(|it| it.all_rows());
    let uses = rows.filter_map(|row| {
        let shop: Category = serde_json::from_value(row.get("category").to_json()).ok()?;
        let column = row.table.schema.position("target")?;
        (shop.table() == table && is_wanted(row.value(column))).then_some(Use { row, column })
    });
    uses.collect()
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
