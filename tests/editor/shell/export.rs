//! Exporting the bundle.

use bistro_pipeline::games::restaurant::Restaurant;
use bistro_runtime::content::{Cell, Location};
use egui::Key;
use serde_json::json;

use super::build_wall;
use crate::harness::{Folder, TestEditor};

#[test]
fn paint_then_door_then_undo_then_export() {
    let mut editor = TestEditor::tiny();
    let cell = |editor: &TestEditor, room, at| editor.panels().map.cell_position(room, at).unwrap();
    let steps_to_vase = |editor: &TestEditor| {
        let content = editor.snapshot().content::<Restaurant>().unwrap();
        let vase = content.world().locate(&Location::new("left1", Cell { x: 1, y: 4 })).unwrap();
        content.route(content.entrance(), vase).unwrap().steps
    };
    let the_long_way = steps_to_vase(&editor);

    editor.click("Brush");
    editor.drag(&[cell(&editor, "left1", [4, 5]), cell(&editor, "left1", [5, 5])]);
    editor.click("Door");
    for (room, at) in [("mid", [1, 4]), ("left1", [2, 4]), ("mid", [5, 4]), ("left1", [5, 1])] {
        editor.click_at(cell(&editor, room, at));
    }
    assert_eq!(editor.history(), ["Paint Wall", "Add door", "Add door"]);
    assert!(steps_to_vase(&editor) < the_long_way);

    editor.ctrl(Key::Z).click("Export");
    let beach = editor.folder.json("build/config/position.json")["left1"].clone();
    assert_eq!(beach.as_array().unwrap()[5 * 7..6 * 7], [1, 1, 0, 1, 1, 1, 1]);
    let doors = editor.folder.json("build/config/world.json")["doors"].clone();
    assert_eq!(doors.as_array().unwrap().len(), 2);
    assert_eq!(doors[1]["b"], json!({ "room": "left1", "at": [2, 4] }));
}

#[test]
fn the_bundle_has_unsaved_edits_and_an_error_leaves_it_as_it_was() {
    let mut editor = TestEditor::tiny();
    editor.edit(build_wall).click("Export").assert_shows("Exported");
    assert_eq!(editor.folder.json("build/config/position.json")["mid"][5 * 7 + 1], 1);

    let manifest = editor.folder.bytes("build/manifest.json");
    editor.edit(|draft| draft.remove("art/foods/eggs.png")).ctrl(Key::E);
    editor.assert_shows("Nothing was exported");
    editor.assert_shows("foods/eggs");
    assert_eq!(editor.folder.bytes("build/manifest.json"), manifest);
}

#[test]
fn another_folder_can_be_chosen_but_not_the_projects_own() {
    let mut editor = TestEditor::tiny();
    let (root, out) = (editor.folder.root().to_owned(), editor.folder.outside("cdn"));
    editor.command("Export the bundle to").type_text(root.to_str().unwrap()).key(Key::Enter);
    editor.assert_shows("Nothing was exported");
    editor
        .click("Close")
        .command("Export the bundle to")
        .type_text(out.to_str().unwrap())
        .key(Key::Enter);
    assert!(out.join("manifest.json").exists() && root.join("bistro.toml").exists());
}

#[test]
fn a_warning_that_only_an_export_finds_is_shown() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[packages]\nremote = [\"assets/musik/*\"]\n");
    folder.open().click("Export").assert_shows("assets/musik/*");
    assert!(folder.path("build/manifest.json").exists());
}
