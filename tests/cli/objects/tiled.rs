//! Objects and layers to Tiled and back.

use std::process::Command;

use serde_json::{Value, json};

use super::{CHEST, chest, project};
use crate::harness::Folder;

const MORE: &str = r#"note = "string?"
loot = "int[]?"
data = "any?"
solid = "bool?"
rate = "float?"

[objects.door]

[[terrains]]
symbol = "h"
value = 1

[[terrains]]
symbol = "c"
value = 0
walkable = true
"#;

fn furnished() -> (Folder, Value) {
    let fields = json!({
        "dish": 2, "gold": 5_000_000_000_u64, "note": "a < \"b\"\n二", "loot": [1, 2], "data": "3",
        "solid": true, "rate": 0.5,
    });
    let room = json!({
        "grid": ["#h...", "..c..", "....."],
        "layers": [
            { "name": "blocks", "grid": ["cc...", ".....", "....h"] },
            { "name": "屋顶", "above": true, "tags": ["festival"], "grid": ["....#", ".....", "....."] },
        ],
        "objects": [chest([3, 1], fields), { "type": "door", "at": [0, 2], "tags": ["festival", "b"] }],
    });
    let folder = project(&format!("{CHEST}{MORE}"), room.clone());
    folder.write(
        "doors.json",
        r#"[{"a": {"room": "a", "at": [2, 0]}, "b": {"room": "a", "at": [4, 2]}}]"#,
    );
    folder.run(&["export", "a", "a.tmx"]).succeeds();
    (folder, room)
}

#[test]
fn an_exported_room_comes_back_whole() {
    let (folder, room) = furnished();
    folder.run(&["import", "a.tmx", "--room", "b"]).succeeds().says("2 layers; 2 objects");
    assert_eq!(folder.json("rooms/b.json"), room);
}

#[test]
fn what_is_moved_or_deleted_in_tiled_is_so_in_the_room() {
    let (folder, _) = furnished();
    let map = folder
        .read("a.tmx")
        .replace(r#"type="chest" x="96" y="32""#, r#"type="chest" x="30" y="66""#);
    let kept = map.lines().filter(|line| !line.contains("festival|b"));
    folder.write("a.tmx", kept.collect::<Vec<_>>().join("\n"));
    folder.run(&["import", "a.tmx", "--room", "a"]).succeeds();
    let objects = folder.json("rooms/a.json")["objects"].clone();
    assert_eq!((objects.as_array().unwrap().len(), &objects[0]["at"]), (1, &json!([1, 2])));
}

#[test]
fn a_sheet_of_values_leaves_terrains_that_share_one_as_they_were() {
    let (folder, room) = furnished();
    folder.run(&["export", "a", "a.xlsx"]).succeeds();
    folder.run(&["import", "a.xlsx", "--room", "a"]).succeeds();
    assert_eq!(folder.json("rooms/a.json"), room);
}

const FOREIGN: &str = r#"<map width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="4" type="door"/></tileset>
 <layer name="Collisions" width="3" height="2"><data encoding="csv">1,0,0,0,0,0</data></layer>
 <layer name="Deco" width="3" height="2"><data encoding="csv">0,0,1,0,0,0</data></layer>
 <group name="g" offsetx="16"><objectgroup name="Entities">
  <object id="1" class="chest" x="3" y="20"><properties>
   <property name="dish" type="int" value="1"/><property name="locked" type="bool" value="true"/>
   <property name="note">two
lines</property></properties><point/></object>
  <object id="2" gid="5" x="16" y="16" width="16" height="16"/>
  <object id="3" type="cloud" x="0" y="0" width="16" height="16" rotation="45"/>
  <object id="4" template="door.tx" x="-16" y="16"/>
 </objectgroup></group>
</map>"#;

fn foreign(map: &str) -> Folder {
    let folder = project(&format!("{CHEST}{MORE}"), json!({}));
    folder
        .write("m.tmx", map)
        .write("door.tx", r#"<template><object type="door" width="16" height="16"/></template>"#);
    folder
}

#[test]
fn points_tiles_and_templates_of_a_declared_class_become_objects() {
    let folder = foreign(&FOREIGN.replace('\n', "\r\n"));
    folder
        .run(&["import", "m.tmx", "--room", "b", "--looks", "Deco"])
        .succeeds()
        .says("chest.locked");
    let door = |x, y| json!({ "type": "door", "at": [x, y] });
    let expected = json!({
        "grid": ["#..", "..."],
        "layers": [{ "name": "Deco", "grid": ["..#", "..."] }],
        "objects": [chest([1, 1], json!({ "dish": 1, "note": "two\nlines" })), door(2, 0), door(0, 1)],
    });
    assert_eq!(folder.json("rooms/b.json"), expected);
}

#[test]
fn objects_are_not_dropped_for_want_of_their_template_or_their_tileset() {
    let import = |folder: &Folder| folder.run(&["import", "m.tmx", "--room", "b"]).exits(1);
    let folder = foreign(FOREIGN);
    import(folder.write("door.tx", "<template>\n<object>")).says("door.tx:2");
    import(folder.remove("door.tx")).says("`door.tx`, which is not there");
    let linked = FOREIGN.replace(r#"firstgid="1""#, r#"firstgid="1" source="t.tsx""#);
    import(&foreign(&linked)).says("`t.tsx`, which is not there");
}

#[test]
fn a_turned_object_is_refused_by_its_id() {
    let folder = foreign(&FOREIGN.replace("cloud", "door"));
    folder.run(&["import", "m.tmx", "--room", "b"]).exits(1).says("object 3 is turned");
    assert!(!folder.path("rooms/b.json").exists());
}

#[test]
#[ignore = "needs Tiled"]
fn a_room_survives_being_saved_by_tiled() {
    let (folder, room) = furnished();
    for (format, file) in [("json", "back.tmj"), ("tmx", "back.tmx")] {
        let mut tiled = Command::new("tiled");
        tiled.args(["--export-map", format, "a.tmx", file]).current_dir(folder.root());
        tiled.env("QT_QPA_PLATFORM", "offscreen").env("HOME", folder.root());
        assert!(tiled.status().unwrap().success());
        folder.run(&["import", file, "--room", format]).succeeds();
        assert_eq!(folder.json(&format!("rooms/{format}.json")), room);
    }
}
