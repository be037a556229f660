//! What the game's client is given: JSON in its own shape, types, a loader, schemas and the rules.

mod csharp;
mod door_file;
mod game_files;
mod hints;
mod json_schemas;
mod named_types;
mod object_schema;
mod renames_file;
mod shared_files;
mod table_schema;
mod typescript;
mod world_files;

use std::collections::HashSet;
use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_engine::points::Points;
use heck::ToUpperCamelCase;
use serde_json::{Value as Json, json};

use door_file::DoorFile;
pub(crate) use door_file::id_value;
pub use game_files::{LeftOut, write_game};
pub(crate) use json_schemas::SCHEMA_FOLDERS;
use named_types::KnownTypes;

use crate::check::Snapshot;
use crate::config::{DOOR_LIST, IntoConfig};
use crate::export_plan::TableFile;
use crate::tables::{Audience, Shape};

/// The bundle's JSON for the tables, rooms and translations: each file's path in the bundle, and its bytes.
pub fn files(snapshot: &Snapshot, audience: Audience) -> Vec<(String, Vec<u8>)> {
    let profile = &snapshot.config.export;
    let tables = TableFile::all(profile, &snapshot.tables, audience);
    let tables = tables.iter().map(|file| (file.table.name(), file.text()));
    let world = world_files::texts(&snapshot.maps.world_for(audience), profile);
    let doors = DoorFile::of(snapshot).map(|file| (DOOR_LIST, file.text()));
    let all = tables.chain(world).chain(doors);
    let texts = snapshot.text_files(profile).into_iter();
    let texts = texts.map(|file| (file.path(), format!("{:#}\n", file.to_json())));
    let all = shared_files::texts(profile, all).into_iter().chain(texts);
    let all = all.chain(renames_file::file(snapshot, audience));
    let points = Some(&snapshot.tables.points).filter(|points| !points.0.is_empty());
    let all = all.chain(points.map(|it| (Points::FILE.into(), format!("{}\n", json!(it)))));
    all.map(|(path, text)| (path, text.into_bytes())).collect()
}

/// Writes `content.ts`, with this project's types and loader, and `updater.ts`.
pub fn write_typescript(
    snapshot: &Snapshot,
    audience: Audience,
    folder: &Path,
) -> Result<(), Problem> {
    let texts = describe_texts(snapshot);
    write_code(folder, typescript::files(&describe_written(snapshot, audience), &texts))
}

/// Writes `Content.cs`, with this project's classes and loader, and `ContentJson.cs`.
pub fn write_csharp(snapshot: &Snapshot, audience: Audience, folder: &Path) -> Result<(), Problem> {
    write_code(folder, csharp::files(&describe_written(snapshot, audience)))
}

/// Writes JSON Schemas: for the files that are built under `bundle/`, and for the project's under `project/`.
/// Removes those of files that the bundle no longer has.
pub fn write_schemas(
    snapshot: &Snapshot,
    audience: Audience,
    folder: &Path,
) -> Result<(), Problem> {
    let [files, server] = [audience, Audience::Server].map(|audience| {
        let mut described = shared_files::schemas(describe_written(snapshot, audience));
        described.extend(describe_texts(snapshot));
        json_schemas::files(described, snapshot, audience)
    });
    json_schemas::remove_outdated(folder, &files, &server)?;
    write_all(folder, files)
}

/// What each file of generated code says of itself.
const WRITTEN_BY: &str = "Written by `bistro build --";

/// Writes nothing if the studio has a file of its own under one of these names.
fn write_code(folder: &Path, files: [(&str, String); 2]) -> Result<(), Problem> {
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    match paths.find(|path| path.exists() && !has_mark(path, WRITTEN_BY)) {
        Some(path) => Err(Problem::error("bad-output").form("own-file").at(Place::path(&path))),
        None => write_all(folder, files),
    }
}

fn has_mark(file: &Path, mark: &str) -> bool {
    std::fs::read(file).is_ok_and(|bytes| memchr::memmem::find(&bytes, mark.as_bytes()).is_some())
}

fn write_all(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<(), Problem> {
    // An untouched file does not set off the client's own rebuild.
    let is_current = |path: &Path, bytes: &[u8]| std::fs::read(path).is_ok_and(|old| old == bytes);
    let files = files.into_iter().map(|(name, bytes)| (folder.join(name), bytes));
    let mut stale = files.filter(|(path, bytes)| !is_current(path, bytes.as_ref()));
    stale.try_for_each(|(path, bytes)| disk::write(&path, bytes.as_ref()))
}

/// One of the files that [`files`] gives.
struct Described {
    /// A table's name, `position`, `world`, `door_list` or a language.
    name: String,
    path: String,
    /// Its key in that file, if the file holds several tables.
    part: Option<String>,
    /// Its named types are under `$defs`, and another file means the same by those names.
    schema: Json,
}

fn describe(snapshot: &Snapshot, audience: Audience) -> Vec<Described> {
    let profile = &snapshot.config.export;
    let mut taken: HashSet<String> = RESERVED_TYPES.iter().map(|name| (*name).to_owned()).collect();
    taken.extend(snapshot.config.other_languages().first().map(|_| "Translations".to_owned()));
    let tables = TableFile::all(profile, &snapshot.tables, audience);
    let known = &KnownTypes::new(snapshot, audience, &mut taken);
    let tables = tables
        .iter()
        .map(|file| (file.table.name(), file.schema(known, || type_name(file, &mut taken))));
    let tables = Vec::from_iter(tables).into_iter();
    let described = |(name, mut schema): (&str, Json)| {
        known.define_in(&mut schema);
        let full_name = snapshot.config.tables.get(name).and_then(|it| it.full_name.as_ref());
        if let Some(title) = full_name.and_then(|it| it.rsplit('.').next()) {
            schema["title"] = title.into();
        }
        let part = profile.part_of(name).map(Into::into);
        Described { name: name.into(), path: profile.path_of(name), part, schema }
    };
    let doors = DoorFile::of(snapshot).map(|file| (DOOR_LIST, file.schema()));
    tables
        .chain(world_files::schemas(snapshot, known, &mut taken))
        .chain(doors)
        .map(described)
        .collect()
}

/// `None` unless the build is into a game that keeps its files elsewhere than a bundle does.
fn places_in_game(snapshot: &Snapshot) -> Option<&IntoConfig> {
    snapshot.config.into.as_ref().filter(|_| snapshot.variant.in_place)
}

/// The files that this build writes, at the paths where it writes them.
fn describe_written(snapshot: &Snapshot, audience: Audience) -> Vec<Described> {
    let all = describe(snapshot, audience);
    let Some(into) = places_in_game(snapshot) else { return all };
    let placed = |file: Described| {
        let path = into.path_of(&file.name, &snapshot.config, &snapshot.tables)?;
        Some(Described { path, ..file })
    };
    all.into_iter().filter_map(placed).collect()
}

fn describe_texts(snapshot: &Snapshot) -> Vec<Described> {
    let files = snapshot.text_files(&snapshot.config.export).into_iter();
    files
        .filter(|_| places_in_game(snapshot).is_none())
        .map(|it| Described {
            name: it.language.into(),
            path: it.path(),
            part: None,
            schema: it.schema(),
        })
        .collect()
}

/// The names that the world's types, the loader and TypeScript itself have taken.
const RESERVED_TYPES: [&str; 15] = [
    "Cell",
    "Content",
    "Door",
    "DoorEnd",
    "DoorListRow",
    "Error",
    "Map",
    "Object",
    "Partial",
    "Placement",
    "Promise",
    "ReadJson",
    "Record",
    "Room",
    "World",
];

/// `FoodsRow` for `foods`, and `Settings` for `settings`.
fn type_name(file: &TableFile, taken: &mut HashSet<String>) -> String {
    let mut name = file.table.name().to_upper_camel_case();
    if !name.starts_with(char::is_alphabetic) {
        name.insert_str(0, "Table");
    }
    if file.table.schema.shape == Shape::Rows {
        name += "Row";
    }
    while !taken.insert(name.clone()) {
        name.push('_');
    }
    name
}
