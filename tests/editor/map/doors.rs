//! Door pairs.

use egui::Key;

use super::{OnTheMap, with_tool};
use crate::harness::TestEditor;

fn doors(editor: &TestEditor) -> Vec<String> {
    let pairs = editor.sources().doors().into_iter().flat_map(|doors| &doors.pairs);
    let arrow = |one_way| if one_way { "->" } else { "<->" };
    pairs
        .map(|it| {
            format!("{}:{} {} {}:{}", it.a.room, it.a.at, arrow(it.one_way), it.b.room, it.b.at)
        })
        .collect()
}

#[test]
fn two_clicks_make_a_pair_and_open_the_walls_in_one_step() {
    let mut editor = with_tool(Key::D);
    editor.left(&[("mid", 0, 5)]);
    assert!(editor.history().is_empty());
    editor.left(&[("left1", 6, 5)]);
    assert_eq!(doors(&editor)[1], "mid:0,5 <-> left1:6,5");
    assert_eq!(editor.rows("mid")[5], "......#");
    assert_eq!((editor.history(), editor.problem_codes()), (vec!["Add door"], vec![]));
}

#[test]
fn escape_forgets_the_first_click() {
    let mut editor = with_tool(Key::D);
    editor.left(&[("mid", 1, 1)]).key(Key::Escape).left(&[("left1", 1, 1)]);
    assert_eq!(doors(&editor).len(), 1);
    editor.assert_shows("Click where it leads");
}

#[test]
fn either_end_drags_even_into_another_room() {
    let mut editor = with_tool(Key::D);
    editor.left(&[("left1", 6, 3), ("left1", 6, 1), ("left1", 5, 1)]);
    editor.left(&[("mid", 0, 3), ("left1", 1, 1)]);
    assert_eq!(doors(&editor), ["left1:1,1 <-> left1:5,1"]);
    assert_eq!(editor.rows("left1")[1], "#.....#", "the wall that it passed over is whole");
    assert_eq!(editor.history(), ["Move door", "Move door"]);
}

#[test]
fn a_door_is_made_one_way_by_shift_or_in_the_inspector() {
    let mut editor = with_tool(Key::D);
    editor.left(&[("mid", 1, 1)]).shift(&[("left1", 1, 1)]);
    editor.left(&[("mid", 0, 3)]).click("One-way").click("Reverse");
    assert_eq!(doors(&editor), ["left1:6,3 -> mid:0,3", "mid:1,1 -> left1:1,1"]);
}

#[test]
fn deleting_one_end_deletes_the_pair() {
    let mut editor = with_tool(Key::D);
    assert!(doors(editor.right(&[("left1", 6, 3)])).is_empty());
    editor.ctrl(Key::Z).key(Key::V).left(&[("mid", 0, 3)]).key(Key::Delete);
    assert!(doors(&editor).is_empty());
}

#[test]
fn tags_typed_in_the_inspector_are_kept_when_something_else_is_clicked() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 0, 3)]).fill("Tags", "summer，night").left(&[("mid", 3, 1)]);
    assert_eq!(editor.sources().doors().unwrap().pairs[0].tags, ["summer", "night"]);
    assert_eq!(editor.history(), ["Change door"]);
}
