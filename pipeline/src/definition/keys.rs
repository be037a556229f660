//! Carries a row's change of id into the TOML files that name it.

use std::collections::HashMap;

use bistro_base::disk::Blob;
use toml_edit::{DocumentMut, Item};

use crate::project::{Sources, scenario_path};
use crate::tables::Value;

/// Changes the ids that each scenario has under `key`.
pub fn follow_in_scenarios(draft: &mut Sources, key: &str, keys: &HashMap<&Value, &Value>) {
    for (name, text) in draft.clone().scenarios() {
        let Ok(mut scenario) = text.parse::<DocumentMut>() else { continue };
        if renumber(scenario.get_mut(key), keys) {
            draft.put_bytes(&scenario_path(name), Blob::new(scenario.to_string()));
        }
    }
}

/// Changes an id, or each of a list of them, and says whether any was among `keys`.
pub fn renumber(item: Option<&mut Item>, keys: &HashMap<&Value, &Value>) -> bool {
    let ids: Vec<_> = match item.and_then(Item::as_value_mut) {
        Some(toml_edit::Value::Array(ids)) => ids.iter_mut().collect(),
        one => one.into_iter().collect(),
    };
    let mut followed = false;
    for id in ids {
        let new = id.as_integer().and_then(|old| keys.get(&Value::Int(old))?.as_i64());
        let Some(new) = new else { continue };
        let spacing = id.decor().clone();
        *id = new.into();
        *id.decor_mut() = spacing;
        followed = true;
    }
    followed
}
