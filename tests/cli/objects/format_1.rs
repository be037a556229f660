//! In format 1, `objects` and `layers` are the project's own.

use bistro_pipeline::config::Terrains;
use bistro_pipeline::maps::operations;
use bistro_pipeline::project::Sources;
use bistro_pipeline::room_files::{RoomDoc, RoomObject};
use serde_json::{Value, json};

use super::{CHEST, built_room, chest, findings, project, set_room};

fn own_values() -> [Value; 3] {
    let layers = json!([{ "name": "x", "grid": ["#"] }]);
    [
        json!({ "objects": [chest([0, 0], json!({ "dish": 99 }))], "layers": layers }),
        json!({ "objects": { "tree": 3 }, "layers": 2 }),
        json!({ "objects": [], "layers": ["sky", "ground"] }),
    ]
}

#[test]
fn they_are_warned_of_and_change_nothing_in_the_bundle() {
    let folder = project("", json!({}));
    folder.replace("bistro.toml", "format = 2", "format = 1");
    let plain = (built_room(&folder, &[]), folder.read("build/config/position.json"));
    folder.append("bistro.toml", CHEST);
    for room in own_values() {
        set_room(&folder, "a", room);
        let all = findings(&folder);
        let codes: Vec<_> = all.as_array().unwrap().iter().map(|it| &it[0]).collect();
        assert_eq!(codes, ["needs-format-2"; 3]);
        assert_eq!((built_room(&folder, &[]), folder.read("build/config/position.json")), plain);
    }
}

#[test]
fn the_keys_of_auto_tiling_are_warned_of() {
    let folder =
        project("[[terrains]]\nsymbol = \"h\"\nvalue = 2\nautotile = \"blob\"\n", json!({}));
    folder.replace("bistro.toml", "format = 2", "format = 1");
    assert_eq!(findings(&folder), json!([["needs-format-2", 5]]));
}

fn sources(format: u32, mut room: Value) -> Sources {
    room["grid"] = json!(["."]);
    let [config, room] = [format!("format = {format}"), room.to_string()];
    Sources::from_files([("bistro.toml", config.as_bytes()), ("rooms/a.json", room.as_bytes())])
}

fn resized(mut draft: Sources) -> Value {
    operations::resize_room(&mut draft, &Terrains::default(), "a", [2, 1], [1, 0]).unwrap();
    serde_json::from_str(&draft.room("a").unwrap().to_text()).unwrap()
}

#[test]
fn a_resize_leaves_them_alone_and_the_recovery_file_keeps_them() {
    for own in own_values() {
        let saved = resized(sources(1, own.clone()));
        assert_eq!([&saved["objects"], &saved["layers"]], [&own["objects"], &own["layers"]]);
        let room = RoomDoc::parse("", &saved.to_string()).unwrap();
        assert_eq!(serde_json::from_str::<RoomDoc>(&json!(room).to_string()).unwrap(), room);
    }
}

#[test]
fn in_format_2_they_follow_a_resize() {
    let [typed, ..] = own_values();
    let saved = resized(sources(2, typed));
    assert_eq!(
        [&saved["objects"][0]["at"], &saved["layers"][0]["grid"]],
        [&json!([1, 0]), &json!([".#"])]
    );
}

#[test]
fn an_object_is_not_added_over_something_unread() {
    let add = |draft: &mut Sources| {
        draft.room_mut("a").unwrap().objects.push(RoomObject::new("chest", [0, 0].into()));
    };
    let [_, unread, empty] = own_values().map(|room| sources(2, room));
    assert_eq!(unread.edit(add).unwrap_err().code(), "key-in-use");
    let edited = empty.edit(add).unwrap().applied_to(&empty);
    assert!(edited.room("a").unwrap().to_text().contains("chest"));
}
