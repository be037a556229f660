//! Importing and exporting a room in the editor.

use egui::Key;

use crate::desk::Folder;

fn rows(desk: &crate::desk::Desk, room: &str) -> Vec<String> {
    desk.sources().room(room).unwrap().grid.rows().map(String::from_iter).collect()
}

#[test]
fn a_dropped_map_is_shown_first_and_becomes_a_room_in_one_step() {
    let folder = Folder::tiny();
    let map = folder.outside("cellar.tmx");
    let layer =
        r#"<layer name="walls" width="2" height="2"><data encoding="csv">7,0,0,0</data></layer>"#;
    std::fs::write(&map, format!("<map>{layer}</map>")).unwrap();
    let mut desk = folder.open();
    desk.drop_files(&[map]).settle().assert_shows("2 × 2, 1 blocked; a new room");
    desk.click("Rows are stored bottom up")
        .click("Keep each value as a terrain")
        .settle()
        .click("Import room");

    assert_eq!(rows(&desk, "cellar"), ["..", "7."]);
    assert!(desk.sources().room("cellar").unwrap().page.is_some());
    assert_eq!(desk.history(), ["Import room cellar"]);
    desk.ctrl(Key::Z);
    assert!(
        desk.sources().room("cellar").is_none()
            && !desk.sources().config_text().unwrap().contains("terrains")
    );
}

#[test]
fn a_typed_path_and_an_existing_id_replace_that_rooms_grid() {
    let folder = Folder::tiny();
    let map = folder.outside("open.json");
    std::fs::write(&map, serde_json::json!(vec![0; 49]).to_string()).unwrap();
    let mut desk = folder.open();
    desk.command("Import a room").fill("Map file", map.to_str().unwrap()).settle();
    desk.fill("Room id", "left1")
        .fill("Cells in a row", "7")
        .key(Key::Enter)
        .settle()
        .click("Import room");
    assert_eq!(rows(&desk, "left1"), ["......."; 7]);
}

#[test]
fn a_room_is_exported_in_the_format_chosen() {
    let folder = Folder::tiny();
    folder.open().command("Export a room").click("Picture").click("Export room").settle();
    let picture =
        ["left1.png", "mid.png"].into_iter().find(|file| folder.path(file).exists()).unwrap();
    assert_eq!(image::open(folder.path(picture)).unwrap().width(), 7 * 48);
}
