//! JSON Schemas for every file of a bundle and of a project.

use std::fs;
use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_engine::points::Points;
use schemars::{JsonSchema, schema_for};
use serde_json::{Value as Json, json};
use walkdir::WalkDir;

use super::{Described, hints, renames_file};
use crate::check::Snapshot;
use crate::config::{Case, Config};
use crate::games::{self, AnyGame};
use crate::room_files::{DoorPair, LAYERS, OBJECTS, RoomDoc};
use crate::tables::Audience;

/// The folders that the schemas are written in.
pub(crate) const SCHEMA_FOLDERS: [&str; 2] = ["bundle", "project"];
const EXTENSION: &str = ".schema.json";

/// Each schema's path and text. That of `config/foods.json` is `bundle/config/foods.schema.json`.
pub(super) fn files(
    described: Vec<Described>,
    snapshot: &Snapshot,
    audience: Audience,
) -> Vec<(String, String)> {
    let game = snapshot.game.unwrap_or_else(games::unnamed);
    let (format, in_place) = (snapshot.config.format, snapshot.variant.in_place);
    let for_rules = [
        renames_file::file(snapshot, audience).map(|(path, _)| (path, renames())),
        (!snapshot.tables.points.0.is_empty()).then(|| (Points::FILE.into(), points())),
    ];
    let own = described.into_iter().map(|file| (file.path, file.schema));
    let own = own
        .chain(for_rules.into_iter().flatten().filter(|_| !in_place))
        .map(|(path, schema)| (format!("bundle/{}", path.trim_end_matches(".json")), schema));
    let fixed = [
        ("bundle/atlas", atlas()),
        ("project/bistro", config(game)),
        ("project/room", room(format)),
        ("project/scenario", game.scenario_schema().into()),
        ("project/doors", derived::<Vec<DoorPair>>()),
    ];
    let fixed = fixed.into_iter().chain((!in_place).then(|| ("bundle/manifest", manifest())));
    let all = own.chain(fixed.map(|(name, schema)| (name.to_owned(), schema)));
    let file = |(name, mut schema): (String, Json)| {
        hints::remove(&mut schema);
        schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
        let path = format!("{name}{EXTENSION}");
        schema["$comment"] = signature(&path).into();
        (path, format!("{schema:#}\n"))
    };
    all.map(file).collect()
}

/// It has the path, so that someone's copy of a schema is not taken for Bistro's.
fn signature(path: &str) -> String {
    format!("Written as {path} by `bistro build --schemas`: do not edit.")
}

/// Removes the schemas in `folder` that are Bistro's and not among `current`. Those at the paths of
/// the `server`'s are Bistro's whatever they hold.
pub(super) fn remove_outdated(
    folder: &Path,
    current: &[(String, String)],
    server: &[(String, String)],
) -> Result<(), Problem> {
    let top = folder.join(SCHEMA_FOLDERS[0]);
    let entries: Vec<_> = WalkDir::new(&top).into_iter().flatten().collect();
    for file in entries.iter().filter(|it| it.file_type().is_file()).map(|it| it.path()) {
        let path = file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/");
        let is_among = |files: &[(String, String)]| files.iter().any(|(own, _)| *own == path);
        let is_signed = || {
            let schema = fs::read(file).ok().and_then(|it| serde_json::from_slice(&it).ok());
            schema.is_some_and(|schema: Json| schema["$comment"] == signature(&path))
        };
        if path.ends_with(EXTENSION) && !is_among(current) && (is_among(server) || is_signed()) {
            fs::remove_file(file)
                .map_err(|error| disk::unwritable(&error).at(Place::path(file)))?;
            // A folder may be named after the table too. Only an empty one can be removed.
            let mut parents = file.ancestors().skip(1).take_while(|parent| *parent != top);
            _ = parents.try_for_each(fs::remove_dir);
        }
    }
    Ok(())
}

/// With the games' names, and the milestones of this one.
fn config(game: &dyn AnyGame) -> Json {
    let mut generator = schemars::SchemaGenerator::default();
    let reach = game.milestone_schema(&mut generator);
    let mut schema = Json::from(generator.into_root_schema_for::<Config>());
    schema["$defs"]["Goal"]["properties"]["reach"] = reach.into();
    schema["properties"]["game"]["enum"] = games::all().map(AnyGame::name).collect();
    schema
}

/// In format 1, two of the keys may hold anything.
fn room(format: u32) -> Json {
    let mut schema = derived::<RoomDoc>();
    if let (Some(keys), ..2) = (schema["properties"].as_object_mut(), format) {
        keys.retain(|key, _| ![LAYERS, OBJECTS].contains(&key.as_str()));
    }
    schema
}

fn derived<T: JsonSchema>() -> Json {
    schema_for!(T).into()
}

pub(super) fn of(kind: &str) -> Json {
    json!({ "type": kind })
}

pub(super) fn list(item: Json) -> Json {
    json!({ "type": "array", "items": item })
}

/// A name that ends in `?` is optional. Other keys are allowed, since later versions may add some.
pub(super) fn object(case: Case, members: &[(&str, Json)]) -> Json {
    let key = |name: &str| case.apply(name.trim_end_matches('?'));
    let properties: serde_json::Map<_, _> =
        members.iter().map(|(name, schema)| (key(name), schema.clone())).collect();
    let required: Vec<_> = members
        .iter()
        .filter(|(name, _)| !name.ends_with('?'))
        .map(|(name, _)| key(name))
        .collect();
    json!({ "type": "object", "properties": properties, "required": required })
}

fn keyed(members: &[(&str, Json)]) -> Json {
    object(Case::Keep, members)
}

pub(super) fn by_name(item: Json) -> Json {
    json!({ "type": "object", "additionalProperties": item })
}

fn manifest() -> Json {
    let md5 = json!({ "type": "string", "pattern": "^[0-9a-f]{32}$" });
    let file = keyed(&[
        ("path", of("string")),
        ("size", of("integer")),
        ("md5", md5),
        ("package?", of("string")),
    ]);
    keyed(&[
        ("format", json!({ "enum": Vec::from_iter(1..=crate::config::FORMAT) })),
        ("game?", of("string")),
        ("version", of("integer")),
        ("reshaped?", of("boolean")),
        ("files", list(file)),
    ])
}

fn renames() -> Json {
    let id = json!({ "type": ["integer", "string"] });
    let kind = json!({ "enum": ["row", "room", "group"] });
    list(keyed(&[("kind", kind), ("table?", of("string")), ("from", id.clone()), ("to", id)]))
}

fn points() -> Json {
    let pair = json!({ "type": "array", "items": of("integer"), "minItems": 2, "maxItems": 2 });
    by_name(keyed(&[("size", pair.clone()), ("points", by_name(pair))]))
}

fn atlas() -> Json {
    let numbers = |kind, names: &[&str]| {
        keyed(&names.iter().map(|name| (*name, of(kind))).collect::<Vec<_>>())
    };
    let (size, rectangle) =
        (numbers("integer", &["w", "h"]), numbers("integer", &["x", "y", "w", "h"]));
    let frame = keyed(&[
        ("frame", rectangle.clone()),
        ("rotated", of("boolean")),
        ("trimmed", of("boolean")),
        ("spriteSourceSize", rectangle),
        ("sourceSize", size.clone()),
        ("anchor?", numbers("number", &["x", "y"])),
    ]);
    let meta = keyed(&[
        ("image", of("string")),
        ("size", size),
        ("related_multi_packs?", list(of("string"))),
    ]);
    keyed(&[
        ("frames", by_name(frame)),
        ("animations?", by_name(list(of("string")))),
        ("meta", meta),
    ])
}
