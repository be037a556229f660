//! Placing and moving furniture.

use bistro_editor::shell::Tab;
use egui::Key;

use super::{OnTheMap, in_project, tiny, with_tool};
use crate::harness::TestEditor;

fn pieces(editor: &TestEditor, room: &str) -> Vec<String> {
    let pieces = editor.room(room).furniture.iter();
    pieces.map(|piece| format!("{} at {} spot {}", piece.group, piece.at, piece.spot)).collect()
}

#[test]
fn a_group_that_is_not_placed_is_offered_first_and_keeps_its_footprint_clear_of_the_wall() {
    let folder = tiny();
    folder.replace("tables/furniture.csv", "stay_seconds", "stay_seconds,width");
    folder.append("tables/furniture.csv", "4,Bench,decor,bench,1,furniture/vase,400,9,3,3\n");
    let mut editor = in_project(&folder, Key::T);
    editor.left(&[("mid", 5, 4)]);
    assert_eq!(pieces(&editor, "mid")[1], "bench at 3,4 spot 4,3");
    assert!(editor.problem_codes().is_empty());
}

#[test]
fn placing_a_group_again_copies_its_rows_and_dragging_on_sets_the_spot() {
    let mut editor = with_tool(Key::T);
    editor.click("table1").left(&[("left1", 4, 4), ("left1", 5, 4), ("left1", 4, 5)]);
    editor.left(&[("left1", 1, 1)]).ctrl(Key::S);
    assert_eq!(pieces(&editor, "left1")[1..], ["table2 at 4,4 spot 4,5", "table3 at 1,1 spot 2,1"]);
    let table = editor.folder.read("tables/furniture.csv");
    assert!(
        table.contains("\n4,Plain table,table,table2,1,")
            && table.contains("\n7,Oak table,table,table3,2,"),
        "{table}"
    );
    assert_eq!((editor.history().len(), editor.problem_codes()), (2, vec![]));
}

#[test]
fn a_piece_takes_its_spot_along_and_the_spot_drags_alone() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 3, 1), ("mid", 2, 4), ("left1", 4, 1)]);
    editor.left(&[("left1", 5, 1), ("left1", 4, 2)]);
    assert_eq!(pieces(&editor, "left1")[1], "table1 at 4,1 spot 4,2");
    assert!(pieces(&editor, "mid").is_empty());
}

#[test]
fn the_inspector_edits_the_selected_piece() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 3, 1)]).fill("Art offset y", "-6.5").key(Key::Enter);
    editor.fill("Cell x", "2").key(Key::Enter);
    assert_eq!(pieces(&editor, "mid"), ["table1 at 2,1 spot 3,1"]);
    assert_eq!(editor.room("mid").furniture[0].offset, Some([0.0, -6.5]));
}

#[test]
fn a_half_typed_number_goes_to_its_own_piece_when_another_is_clicked() {
    let mut editor = with_tool(Key::V);
    editor.left(&[("mid", 3, 1)]).fill("Art offset y", "-6").left(&[("left1", 1, 5)]);
    let offsets = ["mid", "left1"].map(|room| editor.room(room).furniture[0].offset);
    assert_eq!(offsets, [Some([0.0, -6.0]), None]);
}

#[test]
fn a_removed_piece_can_be_deleted_from_the_table_too() {
    let folder = tiny();
    std::fs::remove_file(folder.path("tables/achievements.csv")).unwrap();
    let mut editor = in_project(&folder, Key::T);
    editor.right(&[("left1", 1, 5)]);
    assert!(editor.snapshot().has_errors());
    editor.click("vase").click("Delete from the table").ctrl(Key::S);
    assert!(
        !editor.snapshot().has_errors() && !folder.read("tables/furniture.csv").contains("vase")
    );
}

#[test]
fn furniture_is_not_placed_dragged_nudged_or_typed_onto_a_wall() {
    let mut editor = with_tool(Key::T);
    editor.left(&[("mid", 3, 2)]).assert_shows("would stand on a wall");
    editor.key(Key::V).left(&[("mid", 3, 1), ("mid", 1, 1), ("mid", 0, 1)]).key(Key::ArrowUp);
    editor.fill("Cell y", "2").key(Key::Enter);
    assert_eq!(
        (editor.history(), pieces(&editor, "mid")),
        (vec![], vec!["table1 at 3,1 spot 4,1".into()])
    );
}

#[test]
fn all_the_groups_that_are_not_placed_are_deleted_from_the_table_at_once() {
    let folder = tiny();
    let spare =
        "4,Urn,decor,urn,1,furniture/vase,400,9,3\n5,Jug,decor,jug,1,furniture/vase,400,9,3\n";
    let mut editor = in_project(folder.append("tables/furniture.csv", spare), Key::T);
    assert!(!editor.click("Delete all 2 from the table").snapshot().has_errors());
}

#[test]
fn furniture_goes_by_its_name_in_the_editors_language() {
    let folder = tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2\nlanguages = [\"zh-CN\"]");
    folder.replace("tables/furniture.csv", "stay_seconds", "stay_seconds,name@zh-CN");
    folder.replace("tables/furniture.csv", "300,7,3", "300,7,3,花瓶");
    let mut editor = in_project(&folder, Key::T);
    editor.command("Simplified Chinese").show(Tab::Map).point_at(("left1", 1, 5));
    editor.assert_shows("花瓶");
}
