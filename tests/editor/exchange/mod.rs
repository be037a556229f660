//! Importing and exporting a room in the editor.

use egui::Key;

use crate::harness::Folder;

fn rows(editor: &crate::harness::TestEditor, room: &str) -> Vec<String> {
    editor.sources().room(room).unwrap().grid.rows().map(String::from_iter).collect()
}

#[test]
fn a_dropped_map_is_shown_first_and_becomes_a_room_in_one_step() {
    let folder = Folder::tiny();
    let map = folder.outside("cellar.tmx");
    let layer =
        r#"<layer name="walls" width="2" height="2"><data encoding="csv">7,0,0,0</data></layer>"#;
    std::fs::write(&map, format!("<map>{layer}</map>")).unwrap();
    let mut editor = folder.open();
    editor.drop_files(&[map]).wait_idle().assert_shows("2 × 2, 1 blocked; a new room");
    editor
        .click("Rows are stored bottom up")
        .click("Keep each value as a terrain")
        .wait_idle()
        .click("Import room");

    assert_eq!(rows(&editor, "cellar"), ["..", "7."]);
    assert!(editor.sources().room("cellar").unwrap().page.is_some());
    assert_eq!(editor.history(), ["Import room cellar"]);
    editor.ctrl(Key::Z);
    assert!(
        editor.sources().room("cellar").is_none()
            && !editor.sources().config_text().unwrap().contains("terrains")
    );
}

#[test]
fn a_typed_path_and_an_existing_id_replace_that_rooms_grid() {
    let folder = Folder::tiny();
    let map = folder.outside("open.json");
    std::fs::write(&map, serde_json::json!(vec![0; 49]).to_string()).unwrap();
    let mut editor = folder.open();
    editor.command("Import a room").fill("Map file", map.to_str().unwrap()).wait_idle();
    editor
        .fill("Room id", "left1")
        .fill("Cells in a row", "7")
        .key(Key::Enter)
        .wait_idle()
        .click("Import room");
    assert_eq!(rows(&editor, "left1"), ["......."; 7]);
}

#[test]
fn a_room_is_exported_in_the_format_chosen() {
    let folder = Folder::tiny();
    folder.open().command("Export a room").click("Picture").click("Export room").wait_idle();
    let picture =
        ["left1.png", "mid.png"].into_iter().find(|file| folder.path(file).exists()).unwrap();
    assert_eq!(image::open(folder.path(picture)).unwrap().width(), 7 * 48);
}
