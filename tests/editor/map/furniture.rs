//! Placing and moving furniture.

use bistro_editor::shell::Tab;
use egui::Key;

use super::{OnTheMap, in_project, tiny, with_tool};
use crate::desk::Desk;

fn pieces(desk: &Desk, room: &str) -> Vec<String> {
    let pieces = desk.room(room).furniture.iter();
    pieces.map(|piece| format!("{} at {} spot {}", piece.group, piece.at, piece.spot)).collect()
}

#[test]
fn a_group_that_is_not_placed_is_offered_first_and_keeps_its_footprint_clear_of_the_wall() {
    let folder = tiny();
    folder.replace("tables/furniture.csv", "stay_seconds", "stay_seconds,width");
    folder.append("tables/furniture.csv", "4,Bench,decor,bench,1,furniture/vase,400,9,3,3\n");
    let mut desk = in_project(&folder, Key::T);
    desk.left(&[("mid", 5, 4)]);
    assert_eq!(pieces(&desk, "mid")[1], "bench at 3,4 spot 4,3");
    assert!(desk.problem_codes().is_empty());
}

#[test]
fn placing_a_group_again_copies_its_rows_and_dragging_on_sets_the_spot() {
    let mut desk = with_tool(Key::T);
    desk.click("table1").left(&[("left1", 4, 4), ("left1", 5, 4), ("left1", 4, 5)]);
    desk.left(&[("left1", 1, 1)]).ctrl(Key::S);
    assert_eq!(pieces(&desk, "left1")[1..], ["table2 at 4,4 spot 4,5", "table3 at 1,1 spot 2,1"]);
    let table = desk.folder.read("tables/furniture.csv");
    assert!(
        table.contains("\n4,Plain table,table,table2,1,")
            && table.contains("\n7,Oak table,table,table3,2,"),
        "{table}"
    );
    assert_eq!((desk.history().len(), desk.problem_codes()), (2, vec![]));
}

#[test]
fn a_piece_takes_its_spot_along_and_the_spot_drags_alone() {
    let mut desk = with_tool(Key::V);
    desk.left(&[("mid", 3, 1), ("mid", 2, 4), ("left1", 4, 1)]);
    desk.left(&[("left1", 5, 1), ("left1", 4, 2)]);
    assert_eq!(pieces(&desk, "left1")[1], "table1 at 4,1 spot 4,2");
    assert!(pieces(&desk, "mid").is_empty());
}

#[test]
fn the_inspector_edits_the_selected_piece() {
    let mut desk = with_tool(Key::V);
    desk.left(&[("mid", 3, 1)]).fill("Art offset y", "-6.5").key(Key::Enter);
    desk.fill("Cell x", "2").key(Key::Enter);
    assert_eq!(pieces(&desk, "mid"), ["table1 at 2,1 spot 3,1"]);
    assert_eq!(desk.room("mid").furniture[0].offset, Some([0.0, -6.5]));
}

#[test]
fn a_half_typed_number_goes_to_its_own_piece_when_another_is_clicked() {
    let mut desk = with_tool(Key::V);
    desk.left(&[("mid", 3, 1)]).fill("Art offset y", "-6").left(&[("left1", 1, 5)]);
    let offsets = ["mid", "left1"].map(|room| desk.room(room).furniture[0].offset);
    assert_eq!(offsets, [Some([0.0, -6.0]), None]);
}

#[test]
fn a_removed_piece_can_be_deleted_from_the_table_too() {
    let folder = tiny();
    std::fs::remove_file(folder.path("tables/achievements.csv")).unwrap();
    let mut desk = in_project(&folder, Key::T);
    desk.right(&[("left1", 1, 5)]);
    assert!(desk.snapshot().has_errors());
    desk.click("vase").click("Delete from the table").ctrl(Key::S);
    assert!(!desk.snapshot().has_errors() && !folder.read("tables/furniture.csv").contains("vase"));
}

#[test]
fn furniture_is_not_placed_dragged_nudged_or_typed_onto_a_wall() {
    let mut desk = with_tool(Key::T);
    desk.left(&[("mid", 3, 2)]).assert_shows("would stand on a wall");
    desk.key(Key::V).left(&[("mid", 3, 1), ("mid", 1, 1), ("mid", 0, 1)]).key(Key::ArrowUp);
    desk.fill("Cell y", "2").key(Key::Enter);
    assert_eq!(
        (desk.history(), pieces(&desk, "mid")),
        (vec![], vec!["table1 at 3,1 spot 4,1".into()])
    );
}

#[test]
fn all_the_groups_that_are_not_placed_are_deleted_from_the_table_at_once() {
    let folder = tiny();
    let spare =
        "4,Urn,decor,urn,1,furniture/vase,400,9,3\n5,Jug,decor,jug,1,furniture/vase,400,9,3\n";
    let mut desk = in_project(folder.append("tables/furniture.csv", spare), Key::T);
    assert!(!desk.click("Delete all 2 from the table").snapshot().has_errors());
}

#[test]
fn furniture_goes_by_its_name_in_the_editors_language() {
    let folder = tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2\nlanguages = [\"zh-CN\"]");
    folder.replace("tables/furniture.csv", "stay_seconds", "stay_seconds,name@zh-CN");
    folder.replace("tables/furniture.csv", "300,7,3", "300,7,3,花瓶");
    let mut desk = in_project(&folder, Key::T);
    desk.command("Simplified Chinese").show(Tab::Map).point_at(("left1", 1, 5));
    desk.assert_shows("花瓶");
}
