//! Typed objects, layers and auto-tiling, from a project's files to its bundle and its games.

mod checks;
mod export;
mod format_1;
mod games;
mod review;
mod tiled;
mod tiling;

use serde_json::{Value, json};

use crate::atlas::pictures::{png, solid};
use crate::harness::Folder;

const CHEST: &str = r#"
[objects.chest]
blocks = true
size = [2, 1]

[objects.chest.fields]
dish = "ref(foods)"
gold = "int#min=0#default=5"
"#;

/// A content-only project with a table of foods, and one room, `a`, of 5 × 3 cells of floor.
fn project(config: &str, room: Value) -> Folder {
    let folder = Folder::empty();
    folder
        .write("bistro.toml", format!("format = 2\n{config}"))
        .write("tables/foods.csv", "id,name,tags\n1,Eggs,\n2,Soup,\n3,Cake,festival\n");
    set_room(&folder, "a", room);
    folder
}

fn set_room(folder: &Folder, id: &str, mut room: Value) {
    if room["grid"].is_null() && room["grid_from"].is_null() {
        room["grid"] = json!([".....", ".....", "....."]);
    }
    folder.write(&format!("rooms/{id}.json"), format!("{room:#}"));
}

fn chest(at: [i32; 2], fields: Value) -> Value {
    json!({ "type": "chest", "at": at, "fields": fields })
}

/// Each diagnostic's code, and its cell or else its line.
fn findings(folder: &Folder) -> Value {
    let place = |it: &Value| it.get("at").unwrap_or(&it["line"]).clone();
    folder.diagnostics().iter().map(|it| json!([it["code"], place(it)])).collect()
}

/// The first room of the built `world.json`.
fn built_room(folder: &Folder, flags: &[&str]) -> Value {
    folder.run(&[&["build", "--fast"], flags].concat()).succeeds();
    folder.json("build/config/world.json")["rooms"][0].clone()
}

fn draw(folder: &Folder, sprites: impl IntoIterator<Item = impl AsRef<str>>) {
    for (seed, sprite) in (0..).zip(sprites) {
        folder.write(&format!("art/{}.png", sprite.as_ref()), png(&solid([8, 8], seed)));
    }
}
