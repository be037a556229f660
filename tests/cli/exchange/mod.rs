//! `bistro import --room` and `bistro export`.

mod choosing;
mod export;
mod import;
mod public_maps;
mod tiled;

use crate::desk::Desk;

fn content_only() -> Desk {
    let desk = Desk::empty();
    desk.write("bistro.toml", "format = 1\nname = \"Maps\"\n");
    desk
}

fn grid(desk: &Desk, room: &str) -> Vec<String> {
    serde_json::from_value(desk.json(&format!("rooms/{room}.json"))["grid"].take()).unwrap()
}
