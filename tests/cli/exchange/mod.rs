//! `bistro import --room` and `bistro export`.

mod choosing;
mod export;
mod import;
mod public_maps;
mod tiled;

use crate::harness::Folder;

fn content_only() -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 1\nname = \"Maps\"\n");
    folder
}

fn grid(folder: &Folder, room: &str) -> Vec<String> {
    serde_json::from_value(folder.json(&format!("rooms/{room}.json"))["grid"].take()).unwrap()
}
