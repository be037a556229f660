//! The sprites that auto-tiling chooses, as the bundle gives them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{built_room, draw, findings, project, set_room};
use crate::harness::Folder;

const BLOBS: [u8; 47] = [
    0, 1, 4, 5, 7, 16, 17, 20, 21, 23, 28, 29, 31, 64, 65, 68, 69, 71, 80, 81, 84, 85, 87, 92, 93,
    95, 112, 113, 116, 117, 119, 124, 125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245,
    247, 253, 255,
];

fn with_hedge(keys: &str, shapes: impl IntoIterator<Item = u8>, rows: &[&str]) -> Folder {
    let config = format!("[[terrains]]\nsymbol = \"h\"\nvalue = 2\nsprite = \"t/h\"\n{keys}\n");
    let folder = project(&config, json!({ "grid": rows }));
    draw(&folder, shapes.into_iter().map(|shape| format!("t/h_{shape}")));
    folder
}

/// What follows `t/h` in the name of each cell's sprite, or `-`.
fn endings(tiles: &Value) -> Vec<String> {
    let ending = |cell: &Value| {
        let tile = &tiles["palette"][cell.as_u64()?.checked_sub(1)? as usize];
        Some(tile["sprite"].as_str()?.trim_start_matches("t/h").trim_start_matches('_').to_owned())
    };
    tiles["cells"].as_array().unwrap().iter().map(|it| ending(it).unwrap_or("-".into())).collect()
}

fn built(folder: &Folder) -> Vec<String> {
    endings(&built_room(folder, &[])["tiles"])
}

#[test]
fn edges_count_the_four_sides_clockwise_from_the_top() {
    let folder = with_hedge("autotile = \"edges\"", 0..16, &[".h.h", "hhh.", ".hh."]);
    assert_eq!(built(&folder).join(" "), "- 4 - 0 2 15 12 - - 3 9 -");
}

#[test]
fn a_blob_counts_a_corner_only_between_two_joined_sides() {
    let folder = with_hedge("autotile = \"blob\"", BLOBS, &[".h.h", "hhh.", ".hh."]);
    assert_eq!(built(&folder).join(" "), "- 16 - 0 4 93 112 - - 7 193 -");
}

#[test]
fn every_neighbourhood_is_one_of_47_blobs() {
    let row = |bits: [Option<u8>; 3]| -> String {
        let symbol = move |set: u32, bit: Option<u8>| {
            if bit.is_none_or(|it| set >> it & 1 == 1) { 'h' } else { '.' }
        };
        (0..256).flat_map(|set| bits.map(|bit| symbol(set, bit)).into_iter().chain(['.'])).collect()
    };
    let rows = [[Some(7), Some(0), Some(1)], [Some(6), None, Some(2)], [Some(5), Some(4), Some(3)]]
        .map(row);
    let all =
        built(&with_hedge("autotile = \"blob\"", BLOBS, &rows.each_ref().map(String::as_str)));
    let middles: BTreeSet<u8> =
        (0..256).map(|set| all[1024 + set * 4 + 1].parse().unwrap()).collect();
    assert_eq!(middles, BLOBS.into());
}

#[test]
fn a_terrain_may_join_others_and_the_outside() {
    let joined = |keys| {
        built(&with_hedge(&format!("autotile = \"edges\"\n{keys}"), 0..16, &["h#"])).remove(0)
    };
    assert_eq!(["", "joins = [\"#\"]", "joins_outside = true"].map(joined), ["0", "2", "13"]);
}

#[test]
fn variants_follow_the_seed_and_stay_put_when_a_far_cell_is_painted() {
    let row = "h".repeat(60);
    let folder = with_hedge("variants = 3", [], &[&row]);
    draw(&folder, ["t/h", "t/h_v2", "t/h_v3"]);
    let first = built(&folder);
    assert_eq!(BTreeSet::from_iter(first.iter().map(String::as_str)), ["", "v2", "v3"].into());
    set_room(&folder, "a", json!({ "grid": [row.replacen('h', ".", 1), ".".repeat(60)] }));
    assert_eq!(built(&folder)[1..60], first[1..]);
    assert_ne!(built(folder.append("bistro.toml", "seed = 1\n"))[1..60], first[1..]);
}

#[test]
fn a_layer_is_tiled_on_its_own_and_blocks_nothing() {
    let folder = with_hedge("autotile = \"edges\"", 0..16, &["h.."]);
    set_room(
        &folder,
        "a",
        json!({ "grid": ["h.."], "layers": [{ "name": "x", "above": true, "grid": [".hh"] }] }),
    );
    let room = built_room(&folder, &[]);
    assert_eq!(endings(&room["tiles"]), ["0", "-", "-"]);
    assert_eq!(endings(&room["layers"][0]["tiles"]), ["-", "2", "8"]);
    assert_eq!(room["layers"][0]["above"], true);
    assert_eq!(folder.json("build/config/position.json")["a"], json!([2, 0, 0]));
}

#[test]
fn missing_sprites_are_named() {
    let folder =
        with_hedge("autotile = \"edges\"\nvariants = 2", (0..16).filter(|it| it % 7 != 6), &["."]);
    assert_eq!(findings(&folder), json!([["missing-sprite", 5]]));
    folder.run(&["check"]).says("lacks 2 of its 16 sprites: `t/h_6`, `t/h_13`");
    draw(&folder, ["t/h_6", "t/h_13"]);
    folder.run(&["check"]).exits(1).says("`t/h_15_v2`");
    draw(&folder, ["t/h_5_v2"]);
    assert_eq!(findings(&folder), json!([]));
}

#[test]
fn auto_tiling_needs_a_sprite_and_terrains_to_join() {
    let config = "[[terrains]]\nsymbol = \"h\"\nvalue = 2\nautotile = \"blob\"\njoins = [\"?\"]\n";
    assert_eq!(
        findings(&project(config, json!({}))),
        json!([["bad-terrain", 5], ["bad-terrain", 6]])
    );
}
