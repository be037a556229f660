//! The references to a row that no schema can express.

use std::collections::HashMap;

use toml_edit::{DocumentMut, Item};

use crate::disk::Blob;
use crate::project::{Snapshot, Sources, scenario_path};
use crate::tables::{Use, Value};
use bistro_runtime::content::Category;

impl Snapshot {
    /// Every cell that refers to a wanted key of `table`. An achievement's `target` is an id in
    /// whichever table its `category` names.
    pub fn uses_of(&self, table: &str, is_wanted: impl Fn(&Value) -> bool) -> Vec<Use<'_>> {
        let mut uses = self.tables.uses_of(table, &is_wanted);
        let achievements = self.tables.get("achievements").filter(|_| self.config.is_restaurant());
        let rows = achievements.into_iter().flat_map(|achievements| achievements.all_rows());
        uses.extend(rows.filter_map(|row| {
            let shop: Category = serde_json::from_value(row.get("category").to_json()).ok()?;
            let column = row.table.schema.position("target")?;
            (shop.table() == table && is_wanted(row.value(column))).then_some(Use { row, column })
        }));
        uses
    }

    /// Carries changes of key, from old to new, into the scenarios, which list what is owned by id.
    pub fn follow_keys(&self, draft: &mut Sources, table: &str, keys: &HashMap<&Value, &Value>) {
        let new_id = |id: i64| keys.get(&Value::Int(id))?.as_i64();
        for (name, text) in self.sources.scenarios().filter(|_| self.config.is_restaurant()) {
            let Ok(mut scenario) = text.parse::<DocumentMut>() else { continue };
            let ids = scenario
                .get_mut(table)
                .and_then(Item::as_array_mut)
                .into_iter()
                .flat_map(|ids| ids.iter_mut());
            let mut followed = false;
            for id in ids {
                let Some(new) = id.as_integer().and_then(new_id) else { continue };
                let spacing = id.decor().clone();
                *id = new.into();
                *id.decor_mut() = spacing;
                followed = true;
            }
            if followed {
                draft.put_bytes(&scenario_path(name), Blob::new(scenario.to_string()));
            }
        }
    }
}
