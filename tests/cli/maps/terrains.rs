//! Terrains from `bistro.toml`, and routes that must be walkable.

use serde_json::json;

use super::{WATER_AND_GRASS, findings, positions, project};

#[test]
fn terrains_are_exported_by_value_and_walked_on_as_they_say() {
    let folder = project(WATER_AND_GRASS, &[("a", json!({ "grid": [".草.~.#"] }))]);
    assert_eq!(positions(&folder, "a"), json!([0, 4, 0, 3, 0, 1]));
    assert_eq!(folder.json("build/config/world.json")["rooms"][0]["walkable"], json!([0, 4]));
    folder.run(&["route", "a:0,0", "a:2,0"]).succeeds();
    folder.run(&["route", "a:2,0", "a:4,0"]).exits(1);
}

#[test]
fn terrains_that_could_not_be_told_apart_are_refused() {
    for (terrain, words) in [
        ("symbol = '~'\nvalue = 9", "two terrains have the symbol `~`"),
        ("symbol = 'i'\nvalue = 3\nwalkable = true", "both have the value 3"),
        ("symbol = 'i'\nvalue = 1\nwalkable = true", "cannot have the value 1"),
        ("symbol = 'i'\nvalue = 7\ncolor = 'blue'", "`blue` is not a colour"),
    ] {
        let folder = project(&format!("{WATER_AND_GRASS}[[terrains]]\n{terrain}"), &[]);
        folder.run(&["check"]).exits(1).says(words).says("bistro.toml:");
    }
}

#[test]
fn a_route_that_must_be_walkable_is_stopped_at_the_cell_in_its_way() {
    let routes = json!({
        "lane_clear": [[0, 0], [4, 0], [4, 2]],
        "lane_wall": [[0, 0], [0, 1], [4, 1]],
        "lane_corner": [[0, 3], [1, 2]],
        "lane_flown": [[0, 1], [4, 1]],
        "sight": [[0, 1], [4, 1]],
    });
    let rules = "[routes.\"lane_*\"]\nwalkable = true\n[routes.lane_flown]\nwalkable = false";
    let grid = [".....", "..#..", ".....", ".#..."];
    let folder = project(rules, &[("a", json!({ "grid": grid, "routes": routes }))]);
    assert_eq!(findings(&folder), json!([["route-blocked", [1, 3]], ["route-blocked", [2, 1]]]));
}

#[test]
fn a_rule_that_fits_no_route_is_warned_of() {
    let room = json!({ "grid": ["."], "routes": { "patrol": [[0, 0]] } });
    let folder = project("[routes.patorl]\nwalkable = true", &[("a", room)]);
    assert_eq!(folder.diagnostic("unused-route-rule")["help"], "did you mean `patrol`?");
}
