//! The names in braces that the row of `[export.doors]` may have.

use serde_json::Value as Json;

/// What a row can name in braces, besides the keys of its own that a door's end has.
pub(crate) const DOOR_FACTS: [&str; 11] = [
    "id",
    "room",
    "x",
    "y",
    "index",
    "to_room",
    "to_x",
    "to_y",
    "to_index",
    "one_way",
    "one_way_number",
];

/// Each name in braces, anywhere in a row.
pub(crate) fn names_in(pattern: &Json) -> Vec<&str> {
    match pattern {
        Json::Object(members) => members.values().flat_map(names_in).collect(),
        Json::Array(items) => items.iter().flat_map(names_in).collect(),
        Json::String(text) => text.split('{').skip(1).map(|rest| name_and_rest(rest).0).collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn name_and_rest(after_brace: &str) -> (&str, &str) {
    after_brace.split_once('}').unwrap_or((after_brace, ""))
}
