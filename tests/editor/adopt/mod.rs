//! The guided import of an existing game.

use serde_json::json;

use crate::harness::Folder;

#[test]
fn a_dropped_game_is_reviewed_made_and_opened() {
    let folder = Folder::tiny();
    let game = folder.outside("game");
    std::fs::create_dir_all(&game).unwrap();
    std::fs::write(game.join("food.json"), json!([{ "id": 1, "foodName": "面条" }]).to_string())
        .unwrap();
    std::fs::write(game.join("position.json"), json!({ "attic": vec![0; 273] }).to_string())
        .unwrap();

    let mut editor = folder.open();
    editor.drop_files(&[game]).wait_idle().assert_shows("food.json");
    editor.click("Make the project").wait_idle().assert_shows("2 of the game's 2 JSON files");
    editor.click("Open the project").wait_idle();
    assert_eq!(editor.sources().room("attic").unwrap().grid.size(), [13, 21]);
    assert_eq!(editor.snapshot().tables.get("foods").unwrap().len(), 1);
}

#[test]
fn the_width_of_a_flat_room_is_not_guessed() {
    let game = Folder::empty();
    game.write("position.json", json!({ "field": vec![0; 26 * 26] }).to_string());
    let mut editor = Folder::tiny().open();
    editor.drop_files(&[game.root().to_owned()]).click("Make the project");
    editor.assert_shows("676 values could be a room of several shapes");
}

#[test]
fn a_game_is_brought_in_with_the_keyboard_alone() {
    let folder = Folder::tiny();
    let game = Folder::empty();
    game.write("food.json", json!([{ "id": 1 }]).to_string());
    let mut editor = folder.open();
    editor.command("Bring in an existing game").type_text(game.root().to_str().unwrap());
    editor.key(egui::Key::Enter).assert_shows("food.json");
    editor.key(egui::Key::Enter).assert_shows("Open the project");
}

#[test]
fn a_game_is_brought_in_where_it_lies_and_export_updates_its_own_files() {
    let (folder, game) = (Folder::tiny(), Folder::empty());
    game.write("excel/tea.csv", "id,price\n1,30\n")
        .write("assets/tea.json", r#"[{"id": 1, "price": 30}]"#);
    let mut editor = folder.open();
    editor.drop_files(&[game.root().to_owned()]).wait_idle().assert_shows("where they lie");
    editor.click("Make the project").wait_idle().click("Open the project").wait_idle();
    editor.edit(|draft| {
        let sheet = draft.workbook_mut("../excel/tea.csv").unwrap().sheet_mut("").unwrap();
        sheet.set_at("B2".parse().unwrap(), bistro_workbook::Raw::Text("45".into()));
    });
    editor.ctrl(egui::Key::S).click("Export").assert_shows("Updated 1 file");
    assert_eq!(game.read("excel/tea.csv"), "id,price\n1,45\n");
    assert_eq!(game.read("assets/tea.json"), r#"[{"id": 1, "price": 45}]"#);

    game.replace("assets/tea.json", "45", "50");
    editor.click("Export").assert_shows("it was left as it is");
}
