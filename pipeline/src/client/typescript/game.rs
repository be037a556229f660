//! `game.ts`: one game's types, before the code that calls `rules.wasm`.

use bistro_engine::points::Points;
use bistro_engine::renames::Renames;
use serde_json::{Value as Json, json};

use super::types::{comment, type_of};
use crate::config::{FORMAT, POSITION, Profile, WORLD};
use crate::definition::ClientTypes;
use crate::games::AnyGame;

const CALLS: &str = include_str!("game_calls.ts");

pub(in crate::client) fn game_file(game: &dyn AnyGame, types: ClientTypes) -> String {
    // Those of the latest format, since an update may bring a bundle that has moved to it.
    let schemas = game.schemas(FORMAT);
    let names = schemas.iter().map(|schema| schema.name.as_str()).chain([WORLD, POSITION]);
    let paths = names.map(|name| Profile::default().path_of(name));
    let paths = Vec::from_iter(paths.chain([Renames::FILE, Points::FILE].map(String::from)));

    let ClientTypes { command, event, refusal, state, others } = types;
    let at = json!({ "at": { "$ref": "#/$defs/Millis" } });
    let own = [
        ("Command", command),
        ("GameEvent", by_kind(event, &at)),
        ("Refusal", by_kind(refusal, &json!({}))),
        ("State", state),
    ];
    let all = own.into_iter().map(|(name, schema)| (name.to_owned(), schema)).chain(others);
    let types: String = all.map(|(name, schema)| declaration(&name, schema)).collect();
    format!(
        "// The game's rules, by way of rules.wasm. Written by `bistro build --typescript`: do not edit.\n\
         {}\nconst GAME = {};\nconst FILES = {:#};\n\n{CALLS}",
        types.replace("[`", "`").replace("`]", "`").replace("`None`", "`null`"),
        json!(game.name()),
        json!(paths),
    )
}

fn declaration(name: &str, mut schema: Json) -> String {
    write_out_tuples(&mut schema);
    let variant = |it: &Json| format!("\n{}  | {}", comment(it, "  "), type_of(it, "    "));
    let body = match schema["oneOf"].as_array() {
        Some(variants) => variants.iter().map(variant).collect(),
        None => format!(" {}", type_of(&schema, "")),
    };
    format!("\n{}export type {name} ={body};\n", comment(&schema, ""))
}

/// Makes each list of a fixed length a tuple.
fn write_out_tuples(schema: &mut Json) {
    if let Some(length) = schema["minItems"].as_u64().filter(|it| schema["maxItems"] == *it) {
        schema["prefixItems"] = vec![schema["items"].clone(); length as usize].into();
    }
    match schema {
        Json::Object(members) => members.values_mut().for_each(write_out_tuples),
        Json::Array(items) => items.iter_mut().for_each(write_out_tuples),
        _ => {}
    }
}

/// An enum's `"name"` and `{name: data}` as `{kind, data}` after the `shared` keys, which a
/// `switch` can tell apart. `byKind` in `game_calls.ts` does the same to the values.
fn by_kind(mut schema: Json, shared: &Json) -> Json {
    for variant in schema["oneOf"].as_array_mut().into_iter().flatten() {
        let mut keys = shared.clone();
        match variant["properties"].as_object().and_then(|it| it.iter().next()) {
            Some((kind, data)) => {
                keys["kind"] = json!({ "const": kind });
                keys["data"] = data.clone();
            }
            None => {
                keys["kind"] = variant.clone();
                keys["kind"]["description"] = Json::Null;
            }
        }
        let required: Vec<_> = keys.as_object().into_iter().flat_map(|it| it.keys()).collect();
        let description = &variant["description"];
        *variant = json!({
            "description": description, "type": "object", "required": required, "properties": keys,
        });
    }
    schema
}
