//! Placing objects, filling in their fields, and moving and copying them with the rest.

use egui::Key;
use serde_json::{Value, json};

use super::{OnTheMap, in_project, tiny};
use crate::harness::{Folder, TestEditor};

const TYPES: &str = r#"
[objects.chest]
blocks = true
size = [2, 1]
max = 2

[objects.chest.fields]
dish = "ref(foods)"
gold = "int#min=0#default=5"
locked = "bool?"
serial = "int#unique#min=1"

[objects.zone]
size = [2, 2]
"#;

pub(super) fn in_format_2(config: &str) -> Folder {
    let folder = tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2").append("bistro.toml", config);
    folder
}

fn with_a_chest() -> TestEditor {
    let mut editor = in_project(&in_format_2(TYPES), Key::O);
    editor.left(&[("mid", 1, 4)]);
    editor
}

fn objects(editor: &TestEditor, room: &str) -> Value {
    json!(editor.room(room).objects)
}

fn chest(x: i32, y: i32, serial: i32) -> Value {
    json!({ "type": "chest", "at": [x, y], "fields": { "dish": 1, "serial": serial } })
}

#[test]
fn a_placed_object_is_valid_and_one_undo_step() {
    let mut editor = with_a_chest();
    assert_eq!(objects(&editor, "mid"), json!([chest(1, 4, 1)]));
    assert_eq!((editor.problem_codes(), editor.history()), (vec![], vec!["Add object"]));
    editor.click("zone").shift(&[("mid", 1, 4)]);
    assert_eq!(objects(&editor, "mid")[1], json!({ "type": "zone", "at": [1, 4] }));
    assert_eq!(objects(editor.ctrl(Key::Z).ctrl(Key::Z), "mid"), json!([]));
}

#[test]
fn the_form_picks_ticks_and_types_values_and_refuses_a_wrong_one() {
    let mut editor = with_a_chest();
    editor.click("Field dish").click("2 Noodles").click("Field locked");
    editor.fill("gold", "12").key(Key::Enter);
    let filled = json!({ "dish": 2, "serial": 1, "locked": true, "gold": 12 });
    assert_eq!((&objects(&editor, "mid")[0]["fields"], editor.history().len()), (&filled, 4));
    editor.fill("gold", "-3").key(Key::Enter).assert_shows("must be at least 0");
    assert_eq!(objects(&editor, "mid")[0]["fields"], filled);
    editor.click("gold").ctrl(Key::A).key(Key::Backspace).key(Key::Enter);
    assert_eq!(objects(&editor, "mid")[0]["fields"].get("gold"), None);
}

#[test]
fn a_value_that_is_no_field_is_shown_until_it_is_removed() {
    let folder = in_format_2(TYPES);
    let zone = r#""objects": [{"type": "zone", "at": [1, 4], "fields": {"old": 3}}], "page""#;
    let mut editor = in_project(folder.replace("rooms/mid.json", "\"page\"", zone), Key::V);
    assert_eq!(editor.problem_codes(), ["unknown-field"]);
    assert!(editor.left(&[("mid", 1, 4)]).click("Remove old").problem_codes().is_empty());
}

#[test]
fn an_object_is_dragged_into_another_room_and_deleted_by_a_right_click() {
    let mut editor = with_a_chest();
    editor.left(&[("mid", 2, 4), ("left1", 5, 1)]);
    assert_eq!(
        [objects(&editor, "mid"), objects(&editor, "left1")],
        [json!([]), json!([chest(4, 1, 1)])]
    );
    assert_eq!(objects(editor.right(&[("left1", 4, 1)]), "left1"), json!([]));
}

#[test]
fn an_object_that_blocks_is_refused_on_furniture_doors_others_and_beyond_its_max() {
    let mut editor = with_a_chest();
    for (cell, reason) in
        [((2, 1), "would overlap"), ((0, 3), "door would be blocked"), ((0, 4), "would overlap")]
    {
        editor.left(&[("mid", cell.0, cell.1)]).assert_shows(reason);
    }
    editor.left(&[("mid", 4, 4)]).left(&[("mid", 0, 0)]).assert_shows("at most 2");
    assert_eq!(objects(&editor, "mid"), json!([chest(1, 4, 1), chest(4, 4, 2)]));
}

#[test]
fn objects_are_flipped_with_a_selection() {
    let mut editor = with_a_chest();
    editor.key(Key::R).left(&[("mid", 5, 4), ("mid", 1, 4)]).key(Key::X);
    assert_eq!(objects(&editor, "mid"), json!([chest(4, 4, 1)]));
}

#[test]
fn copies_of_an_object_and_of_its_room_get_unique_values_of_their_own() {
    let mut editor = with_a_chest();
    editor.ctrl(Key::D).key(Key::Escape).command("Duplicate room");
    let serials = |room| {
        Vec::from_iter(editor.room(room).objects.iter().map(|it| it.fields["serial"].clone()))
    };
    assert_eq!([serials("mid"), serials("mid1")], [[1, 2], [3, 4]]);
    assert!(!editor.problem_codes().contains(&"repeated-key"));
}

#[test]
fn in_format_1_a_rooms_own_objects_are_left_alone() {
    let folder = tiny();
    let own = r#""objects": [{"type": "zone", "at": [1, 4]}], "page""#;
    let mut editor = in_project(folder.replace("rooms/mid.json", "\"page\"", own), Key::O);
    editor.left(&[("mid", 2, 4)]).assert_shows("format 2");
    editor.key(Key::R).left(&[("mid", 5, 4), ("mid", 1, 4)]).key(Key::X).key(Key::Delete);
    assert_eq!(objects(&editor, "mid"), json!([{ "type": "zone", "at": [1, 4] }]));
    assert!(!editor.shows("Add layer"));
}
