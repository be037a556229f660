//! Rooms and doors: their files, their checks, rooms drawn in sheets, and `bistro route`.

mod checks;
mod editing;
mod files;
mod line;
mod route;
mod selection;
mod sheet_rooms;
mod terrains;

use serde_json::{Value, json};

use crate::harness::Folder;

/// A content-only project with these rooms.
fn project(config: &str, rooms: &[(&str, Value)]) -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", format!("format = 1\nname = \"Maps\"\n{config}"));
    for (id, room) in rooms {
        folder.write(&format!("rooms/{id}.json"), format!("{room:#}"));
    }
    folder
}

/// Each diagnostic's code, and its cell if it has one. The tiny project's own warning is left out.
fn findings(folder: &Folder) -> Value {
    let all = folder.diagnostics().into_iter().filter(|found| found["code"] != "unordered-dish");
    all.map(|found| json!([found["code"], found["at"]])).collect()
}

/// The exported cells of a room.
fn positions(folder: &Folder, room: &str) -> Value {
    folder.run(&["build"]).succeeds();
    folder.json("build/config/position.json")[room].clone()
}

const WATER_AND_GRASS: &str = r##"
[[terrains]]
symbol = "~"
value = 3
name = "Water"
color = "#4aa3df"

[[terrains]]
symbol = "草"
value = 4
name = "Grass"
walkable = true
"##;
