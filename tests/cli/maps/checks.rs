//! What `bistro check` finds in rooms and doors, and where it says that is.

use serde_json::json;

use super::{findings, positions, project};
use crate::harness::Folder;

#[test]
fn one_short_row_is_blamed_rather_than_all_the_others() {
    let folder = project("", &[("a", json!({ "grid": ["..", "...", "..."] }))]);
    assert_eq!(findings(&folder), json!([["ragged-grid", [2, 0]]]));
}

#[test]
fn an_unknown_symbol_is_reported_once_at_its_first_cell() {
    let folder = project("", &[("a", json!({ "grid": ["...", ".xx", "x.x"] }))]);
    assert_eq!(findings(&folder), json!([["unknown-terrain", [1, 1]]]));
    folder.run(&["check"]).exits(1).says("`x` is not a terrain (4 cells have it)");
}

#[test]
fn a_bad_door_is_reported_at_its_end_and_nothing_that_follows_from_it_is() {
    for (old, new, code, at) in [
        ("[6, 3]", "[7, 3]", "door-off-grid", [7, 3]),
        ("[6, 3]", "[6, 2]", "door-blocked", [6, 2]),
        ("[6, 3]", "[1, 5]", "door-blocked", [1, 5]),
        ("left1", "letf1", "unknown-room", [6, 3]),
    ] {
        let folder = Folder::tiny();
        folder.replace("doors.json", old, new);
        assert_eq!(findings(&folder), json!([[code, at]]));
        let found = folder.diagnostic(code);
        assert_eq!((&found["file"], &found["line"]), (&json!("doors.json"), &json!(7)));
    }
}

#[test]
fn furniture_blocks_the_largest_width_and_height_among_its_levels() {
    let piece = json!([{ "group": "sofa", "at": [1, 0], "spot": [0, 0] }]);
    let folder = project("", &[("a", json!({ "grid": ["....", "...."], "furniture": piece }))]);
    folder.write("tables/furniture.csv", "id,group,width,height\n1,sofa,2,1\n2,sofa,1,2\n");
    assert_eq!(positions(&folder, "a"), json!([0, 1, 1, 0, 0, 1, 1, 0]));
}

#[test]
fn furniture_that_overlaps_or_sticks_out_is_reported() {
    let pieces = json!([
        { "group": "sofa", "at": [0, 0], "spot": [0, 1] },
        { "group": "lamp", "at": [1, 0], "spot": [1, 9] },
        { "group": "bench", "at": [3, 1], "spot": [2, 1] },
    ]);
    let folder = project("", &[("a", json!({ "grid": ["....", "...."], "furniture": pieces }))]);
    folder.write("tables/furniture.csv", "id,group,width\n1,sofa,2\n2,lamp,1\n3,bench,2\n");
    let expected =
        json!([["furniture-overlap", [1, 0]], ["off-grid", [1, 9]], ["off-grid", [3, 1]]]);
    assert_eq!(findings(&folder), expected);
}

#[test]
fn markers_and_routes_must_stay_on_the_grid() {
    let room = json!({
        "grid": ["..", ".."],
        "markers": { "spawn": [[0, 0], [-1, 0], [-2, 0]] },
        "routes": { "lane": [[0, 0], [0, 2]] },
    });
    let folder = project("", &[("a", room)]);
    assert_eq!(findings(&folder), json!([["off-grid", [-1, 0]], ["off-grid", [0, 2]]]));
}

#[test]
fn two_rooms_cannot_share_a_page_but_may_both_have_none() {
    let on = |page| json!({ "grid": ["."], "page": page });
    let rooms = [
        ("a", on(json!([1, 0]))),
        ("b", on(json!([1, 0]))),
        ("c", on(json!(null))),
        ("d", on(json!(null))),
    ];
    let folder = project("", &rooms);
    assert_eq!(findings(&folder), json!([["page-taken", null]]));
    let found = folder.diagnostic("page-taken");
    assert_eq!((&found["room"], &found["related"][0]["room"]), (&json!("b"), &json!("a")));
}

#[test]
fn a_missing_background_is_placed_at_its_line_with_the_nearest_name() {
    let folder = Folder::tiny();
    folder.replace("rooms/mid.json", "\"grid\"", "\"background\": \"foods/egs\",\n\"grid\"");
    let found = folder.diagnostic("missing-sprite");
    assert_eq!((&found["file"], &found["line"]), (&json!("rooms/mid.json"), &json!(4)));
    assert_eq!(found["help"], "did you mean `foods/eggs`?");
}

#[test]
fn a_restaurant_room_that_no_door_leads_into_is_warned_of() {
    let folder = Folder::tiny();
    folder.write("rooms/attic.json", r#"{"grid": ["."]}"#);
    assert_eq!(folder.diagnostic("unreachable-room")["severity"], "warning");

    let ends = [r#"{"room": "attic", "at": [0, 0]}"#, r#"{"room": "mid", "at": [1, 1]}"#];
    folder.replace(
        "doors.json",
        "[",
        &format!(r#"[{{"one_way": true, "a": {}, "b": {}}},"#, ends[0], ends[1]),
    );
    assert_eq!(folder.diagnostic("unreachable-room")["room"], "attic");
    folder.replace("doors.json", "true", "false");
    assert_eq!(findings(&folder), json!([]));
}

#[test]
fn a_room_that_is_switched_off_takes_its_doors_and_furniture_with_it() {
    let folder = Folder::tiny();
    folder.replace("rooms/left1.json", "{", r#"{"tags": ["summer"],"#);
    folder.replace("tables/furniture.csv", "stay_seconds", "stay_seconds,tags");
    folder.replace("tables/furniture.csv", "300,7,3", "300,7,3,summer");
    folder.remove("tables/achievements.csv");
    let world = |flags: &[&str]| {
        folder.run(&[&["build"], flags].concat()).succeeds();
        let world = folder.json("build/config/world.json");
        ["rooms", "doors"].map(|list| world[list].as_array().unwrap().len())
    };
    assert_eq!(world(&[]), [2, 1]);
    assert_eq!(world(&["--without", "summer"]), [1, 0]);
}

#[test]
fn furniture_is_switched_off_by_its_own_tag_or_by_its_rows() {
    let pieces = json!([
        { "group": "tree", "at": [0, 0], "spot": [2, 0], "tags": ["winter"] },
        { "group": "sled", "at": [1, 0], "spot": [2, 0] },
    ]);
    let folder = project(
        "[tags]\nwinter = false",
        &[("a", json!({ "grid": ["..."], "furniture": pieces }))],
    );
    folder.write("tables/furniture.csv", "id,group,tags\n1,tree,\n2,sled,winter\n");
    assert_eq!(positions(&folder, "a"), json!([0, 0, 0]));
    folder.run(&["build", "--with", "winter"]).succeeds();
    assert_eq!(folder.json("build/config/position.json")["a"], json!([1, 1, 0]));
}
