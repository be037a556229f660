//! Files that hold several tables, each under a key of its own.

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::Described;
use crate::config::Profile;
use crate::export_plan::bracketed_lines;

/// From the text of each table, by its name, to that of each file, by its path.
pub(super) fn texts<'a>(
    profile: &Profile,
    tables: impl Iterator<Item = (&'a str, String)>,
) -> Vec<(String, String)> {
    let (mut files, mut shared) = (Vec::new(), IndexMap::<_, IndexMap<_, _>>::new());
    for (name, text) in tables {
        let Some(key) = profile.part_of(name) else {
            files.push((profile.path_of(name), text));
            continue;
        };
        let parts = shared.entry(profile.path_of(name)).or_default();
        parts.insert(key, text.trim_end().to_owned());
        for (key, value) in &profile.files[name].beside {
            parts.entry(key.as_str()).or_insert_with(|| value.to_string());
        }
    }
    let text = |parts: IndexMap<&str, String>| {
        bracketed_lines(
            '{',
            parts.into_iter().map(|(key, text)| format!("{}:{text}", json!(key))),
            '}',
        )
    };
    files.extend(shared.into_iter().map(|(path, parts)| (path, text(parts))));
    files
}

/// One for each file, from one for each table.
pub(super) fn schemas(tables: Vec<Described>) -> Vec<Described> {
    let mut files = IndexMap::new();
    for mut table in tables {
        let Some(key) = table.part.take() else {
            files.insert(table.path.clone(), table);
            continue;
        };
        let empty = json!({ "type": "object", "properties": {}, "required": [], "$defs": {} });
        let mut own = std::mem::replace(&mut table.schema, empty);
        let file = &mut files.entry(table.path.clone()).or_insert(table).schema;
        if let Some(Json::Object(named)) =
            own.as_object_mut().and_then(|it| it.shift_remove("$defs"))
        {
            named.into_iter().for_each(|(name, schema)| file["$defs"][name] = schema);
        }
        file["required"].as_array_mut().into_iter().for_each(|keys| keys.push(json!(key)));
        file["properties"][key] = own;
    }
    files.into_values().collect()
}
