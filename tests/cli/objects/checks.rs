//! What is wrong with an object is found at its cell, and what is wrong with its type at its line.

use serde_json::{Value, json};

use super::{CHEST, chest, findings, project, set_room};

#[test]
fn a_field_is_checked_as_a_cell_of_its_type_would_be() {
    for (fields, code, words) in [
        (json!({ "dish": 9 }), "unknown-reference", "does not exist in foods"),
        (json!({ "dish": "Soup" }), "unknown-reference", "did you mean `2`"),
        (json!({ "dish": 1, "gold": -1 }), "out-of-range", "at least 0"),
        (json!({ "dish": 1, "gold": 1.5 }), "wrong-type", "whole number"),
        (json!({ "dish": [1] }), "wrong-type", "does not fit `dish`"),
        (json!({ "dish": null }), "missing-value", "needs a value for `dish`"),
        (json!({ "dish": 1, "glod": 2 }), "unknown-field", "did you mean `gold`"),
    ] {
        let folder = project(CHEST, json!({ "objects": [chest([1, 2], fields.clone())] }));
        assert_eq!(findings(&folder), json!([[code, [1, 2]]]), "{fields}");
        folder.run(&["check"]).exits(1).says(words).says("rooms/a.json");
    }
}

#[test]
fn fields_name_sprites_assets_and_rooms_that_must_exist() {
    let config = "[objects.exit.fields]\nto = \"room\"\nicon = \"sprite[]\"\nsound = \"asset\"\n";
    let fields = json!({ "to": "b", "icon": ["ui/none"], "sound": "x.mp3" });
    let folder =
        project(config, json!({ "objects": [{ "type": "exit", "at": [0, 0], "fields": fields }] }));
    let mut codes: Vec<_> = folder.diagnostics().iter().map(|it| it["code"].to_string()).collect();
    codes.sort();
    assert_eq!(codes.join(" "), r#""missing-asset" "missing-sprite" "unknown-room""#);
}

#[test]
fn a_reference_to_a_row_that_is_off_is_an_error_unless_the_object_is_off_too() {
    let mut object = chest([0, 0], json!({ "dish": 3 }));
    let folder = project(CHEST, json!({ "objects": [object] }));
    folder.run(&["check", "--without", "festival"]).exits(1).says("switched off");
    object["tags"] = json!(["festival"]);
    set_room(&folder, "a", json!({ "objects": [object] }));
    folder.run(&["check", "--without", "festival"]).succeeds();
}

#[test]
fn objects_must_be_of_a_known_type_inside_their_room_and_apart() {
    let at = |at| chest(at, json!({ "dish": 1 }));
    let zone = json!({ "type": "zone", "at": [0, 0] });
    let table = json!([{ "group": "table", "at": [1, 0], "spot": [1, 1] }]);
    for (room, expected) in [
        (
            json!({ "objects": [{ "type": "chets", "at": [1, 1] }] }),
            json!([["unknown-object-type", [1, 1]]]),
        ),
        (json!({ "objects": [at([4, 0])] }), json!([["off-grid", [4, 0]]])),
        (json!({ "objects": [at([0, -1])] }), json!([["off-grid", [0, -1]]])),
        (json!({ "objects": [at([0, 0]), at([1, 0])] }), json!([["object-overlap", [1, 0]]])),
        (
            json!({ "objects": [at([0, 0])], "furniture": table }),
            json!([["object-overlap", [1, 0]]]),
        ),
        (json!({ "objects": [at([0, 0]), zone] }), json!([])),
        (json!({ "objects": [zone, zone] }), json!([["stacked-objects", [0, 0]]])),
    ] {
        assert_eq!(
            findings(&project(&format!("{CHEST}[objects.zone]\n"), room.clone())),
            expected,
            "{room}"
        );
    }
}

#[test]
fn each_room_has_between_min_and_max_of_a_type() {
    let starts = |count: i32| {
        let objects: Value = (0..count).map(|x| json!({ "type": "start", "at": [x, 0] })).collect();
        json!({ "objects": objects })
    };
    let folder = project("[objects.start]\nmin = 1\nmax = 2\n", starts(3));
    set_room(&folder, "b", starts(0));
    set_room(&folder, "c", starts(2));
    assert_eq!(findings(&folder), json!([["object-count", [2, 0]], ["object-count", null]]));
    folder.run(&["check"]).says("room `b` has 0 of `start`, but needs at least 1");
}

#[test]
fn a_unique_field_is_unique_across_rooms() {
    let key = json!({ "objects": [{ "type": "key", "at": [2, 1], "fields": { "id": 7 } }] });
    let folder = project("[objects.key.fields]\nid = \"int#unique\"\n", key.clone());
    set_room(&folder, "b", key);
    assert_eq!(findings(&folder), json!([["repeated-key", [2, 1]]]));
}

#[test]
fn a_mistake_in_a_type_is_reported_once_at_its_line() {
    for (config, code) in [
        ("[objects.a]\nsize = [0, 1]", "bad-object-type"),
        ("[objects.a]\nsprite = \"no/such\"", "missing-sprite"),
        ("[objects.a]\nblock = true", "bad-config"),
        ("[objects.a.fields]\nx = \"itn?\"", "unknown-type"),
        ("[objects.a.fields]\nx = \"ref(food)?\"", "bad-reference-column"),
        ("[objects.a.fields]\nx = { type = \"int\", default = \"many\" }", "wrong-type"),
        ("[objects.a.fields]\nx = { server_only = true }", "bad-object-type"),
    ] {
        let folder = project(config, json!({ "objects": [{ "type": "a", "at": [0, 0] }] }));
        assert_eq!(findings(&folder), json!([[code, 3]]), "{config}");
    }
}

#[test]
fn an_object_of_the_wrong_shape_is_an_error_at_its_line() {
    let folder = project(CHEST, json!({}));
    folder.write(
        "rooms/a.json",
        "{\"grid\": [\"..\"], \"objects\": [\n{\"type\": \"chest\", \"at\": 3}]}",
    );
    assert_eq!(findings(&folder), json!([["wrong-json-value", 2]]));
    folder.run(&["route", "a:0,0", "a:1,0"]).exits(1);
}

#[test]
fn an_object_that_blocks_is_in_the_way_of_walks_routes_and_doors() {
    let config = format!("{CHEST}[routes.lane]\nwalkable = true\n");
    let objects = json!([chest([1, 0], json!({ "dish": 1 }))]);
    let folder =
        project(&config, json!({ "objects": objects, "routes": { "lane": [[0, 0], [4, 0]] } }));
    folder.write(
        "doors.json",
        r#"[{"a": {"room": "a", "at": [2, 0]}, "b": {"room": "a", "at": [4, 2]}}]"#,
    );
    assert_eq!(findings(&folder), json!([["door-blocked", [2, 0]], ["route-blocked", [1, 0]]]));
    folder.remove("doors.json").run(&["route", "a:0,0", "a:3,0"]).succeeds().says("5 steps");
    folder.replace("bistro.toml", "blocks = true", "blocks = false");
    folder.run(&["route", "a:0,0", "a:3,0"]).succeeds().says("3 steps");
}

#[test]
fn layers_need_known_terrains_their_own_names_and_the_size_of_their_room() {
    let layer = |name, rows: &[&str]| json!({ "name": name, "grid": rows });
    for (layers, expected) in [
        (json!([layer("x", &["..", ".?"])]), json!([["unknown-terrain", [1, 1]]])),
        (
            json!([layer("x", &["..", ".."]), layer("x", &["..", ".."])]),
            json!([["layer-name-taken", null]]),
        ),
        (json!([layer("x", &["###"])]), json!([["layer-size", null]])),
        (json!([layer("x", &["..", "#"])]), json!([["layer-size", [1, 1]]])),
    ] {
        assert_eq!(
            findings(&project("", json!({ "grid": ["..", ".."], "layers": layers }))),
            expected
        );
    }
}
