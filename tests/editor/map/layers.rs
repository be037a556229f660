//! The layer list, and painting and selecting on layers.

use egui::Key;

use super::objects::in_format_2;
use super::{OnTheMap, in_project};
use crate::harness::TestEditor;

/// With a wall on the layer, on the first two cells of floor in row 4 of `mid`.
fn with_a_layer() -> TestEditor {
    let mut editor = in_project(&in_format_2(""), Key::B);
    editor.click("Add layer").left(&[("mid", 1, 4), ("mid", 2, 4)]);
    editor
}

fn row(editor: &TestEditor, room: &str, y: usize) -> String {
    Vec::from(editor.room(room).layers[0].grid.clone()).remove(y)
}

fn names(editor: &TestEditor) -> Vec<&str> {
    editor.room("mid").layers.iter().map(|layer| layer.name.as_str()).collect()
}

#[test]
fn every_paint_tool_works_on_the_chosen_layer_and_not_on_the_grid() {
    let mut editor = with_a_layer();
    let grid = editor.rows("mid");
    assert_eq!((row(&editor, "mid", 4), grid[4].as_str()), (".##....".into(), "#.....#"));
    editor.key(Key::E).left(&[("mid", 1, 4)]).key(Key::P).left(&[("mid", 4, 4), ("mid", 6, 4)]);
    assert_eq!(row(&editor, "mid", 4), "..#.###");
    // The grid has a wall there, and the layer nothing.
    editor.key(Key::I).left(&[("mid", 0, 0)]).key(Key::F).left(&[("mid", 5, 4)]);
    assert_eq!((row(&editor, "mid", 4), editor.rows("mid")), ("..#....".into(), grid));
    assert_eq!(editor.history().len(), 5);
}

#[test]
fn the_list_is_there_with_the_tool_that_the_map_starts_with() {
    let mut editor = in_project(&in_format_2(""), Key::V);
    editor.assert_shows("Room grid");
    assert_eq!(names(editor.click("Add layer")), ["Layer 1"]);
}

#[test]
fn painting_in_a_room_that_lacks_the_layer_adds_it_in_the_same_step() {
    let mut editor = with_a_layer();
    assert_eq!(row(editor.left(&[("left1", 1, 1)]), "left1", 1), ".#.....");
    assert!(editor.ctrl(Key::Z).room("left1").layers.is_empty());
}

#[test]
fn layers_are_renamed_reordered_and_deleted_and_hiding_is_no_edit() {
    let mut editor = with_a_layer();
    editor
        .fill("Layer name", "Rugs")
        .key(Key::Enter)
        .click("Add layer")
        .click("Move the layer down");
    assert_eq!(names(&editor), ["Layer 1", "Rugs"]);
    editor.fill("Layer name", "Rugs").key(Key::Enter).assert_shows("already has a layer");
    editor.click("Hide Rugs").click("Show Rugs").click("Over furniture and people");
    assert!(editor.room("mid").layers[0].above);
    assert_eq!(names(editor.click("Delete the layer")), ["Rugs"]);
    assert_eq!((row(&editor, "mid", 4), editor.history().len()), (".##....".into(), 7));
    assert_eq!(
        editor.left(&[("mid", 1, 1)]).rows("mid")[1],
        "##....#",
        "the grid is painted again"
    );
}

#[test]
fn a_selection_takes_only_the_chosen_layer_and_else_all_of_them() {
    let mut editor = with_a_layer();
    editor.key(Key::R).left(&[("mid", 0, 4), ("mid", 3, 4)]).key(Key::X).key(Key::ArrowRight);
    assert_eq!(
        (row(&editor, "mid", 4), editor.rows("mid")[4].as_str()),
        ("..##...".into(), "#.....#")
    );

    editor.key(Key::Escape).click("Layer 1").click("Room grid");
    editor
        .left(&[("mid", 0, 4), ("mid", 2, 4)])
        .command("Copy")
        .command("Paste")
        .left(&[("left1", 4, 1)]);
    assert_eq!(
        (row(&editor, "left1", 1), editor.rows("left1")[1].as_str()),
        (".....#.".into(), "#..#..#")
    );
    assert_eq!(row(editor.key(Key::Delete), "left1", 1), ".......");
}

#[test]
fn layers_and_objects_survive_a_crash() {
    let mut editor = in_project(&in_format_2("[objects.zone]\n"), Key::B);
    editor.click("Add layer").left(&[("mid", 1, 4)]).key(Key::O).left(&[("mid", 2, 4)]);
    let (folder, room) = (editor.folder.clone(), editor.room("mid").clone());
    assert_eq!((room.layers.len(), room.objects.len()), (1, 1));
    drop(editor);
    // The dead editor's last thread may still hold its journal.
    let mut attempts = std::iter::repeat_with(|| folder.open()).take(5);
    let mut editor = attempts.find(|editor| editor.shows("Recover unsaved work?")).unwrap();
    assert_eq!(*editor.click("Recover").room("mid"), room);
}
