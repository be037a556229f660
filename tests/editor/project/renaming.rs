//! Renaming in the editor: one step, with every use, and the running game keeps what it owns.

use bistro_editor::shell::Tab;
use bistro_pipeline::definition::Subject;
use bistro_pipeline::write_back::rename::{Thing, rename};
use bistro_runtime::content::{FoodId, Item};
use bistro_runtime::game::Game;
use egui::Key;

use crate::harness::{Folder, TestEditor};

#[test]
fn undoing_a_sprites_rename_moves_its_file_back() {
    let folder = Folder::tiny();
    let (picture, foods) = (folder.bytes("art/foods/eggs.png"), folder.read("tables/foods.csv"));
    let mut editor = folder.open();
    editor.show(Tab::Art).fill("Find a sprite", "eggs").click("foods/eggs").click("Rename sprite…");
    editor.submit("New name", "foods/omelette").ctrl(Key::S);
    assert_eq!(editor.history(), ["Rename sprite foods/eggs"]);
    assert_eq!(editor.panels().art.selected_sprite(), Some("foods/omelette"));
    assert!(!folder.path("art/foods/eggs.png").exists() && !editor.snapshot().has_errors());
    editor.ctrl(Key::Z).ctrl(Key::S);
    assert_eq!(
        (folder.bytes("art/foods/eggs.png"), folder.read("tables/foods.csv")),
        (picture, foods)
    );
    assert!(!folder.path("art/foods/omelette.png").exists());
}

#[test]
fn a_use_is_a_link_to_its_place() {
    let mut editor = TestEditor::tiny();
    editor.command("Find uses").click("What to find").click("row of foods").pick("Choose one", "1");
    editor.click("skins.1.food_list");
    assert_eq!(editor.harness.state().focused(), Tab::Tables);
}

#[test]
fn a_taken_name_is_refused_as_it_is_typed() {
    let mut editor = TestEditor::at_page(&Folder::tiny(), "Names and uses");
    editor.click("What to find").click("group").pick("Choose one", "vase").click("Rename…");
    editor.submit("New name", "table1").assert_shows("there is already a group `table1`");
    assert!(editor.history().is_empty());
    editor.submit("New name", "urn").assert_shows("group: vase → urn");
    editor.assert_shows("urn has 2 uses");
}

#[test]
fn the_objects_in_rooms_follow_a_renamed_field() {
    let folder = Folder::tiny();
    let chest = r#""objects": [{"type": "chest", "at": [1, 1], "fields": {"gold": 2}}], "markers""#;
    folder.replace("bistro.toml", "format = 1", "format = 2").replace(
        "rooms/mid.json",
        "\"markers\"",
        chest,
    );
    let mut editor = TestEditor::at_page(
        folder.append("bistro.toml", "objects.chest.fields.gold = \"int\"\n"),
        "Objects",
    );
    editor.click("chest").click("gold").click("Rename gold…").submit("New name", "coins");
    assert_eq!(editor.sources().room("mid").unwrap().objects[0].fields["coins"], 2);
    assert!(editor.config_text().ends_with("objects.chest.fields.coins = \"int\"\n"));
}

#[test]
fn the_running_game_keeps_what_it_owns_through_a_rename_and_its_undoing() {
    let folder = Folder::tiny();
    let mut editor = folder.write("scenarios/busy.toml", "foods = [2]\n").open();
    let owns = |editor: &TestEditor, id| {
        editor.panels().preview.game::<Game>().unwrap().owns(Item::Food(FoodId(id)))
    };
    let thing = Thing::new(Subject::Row("foods".into()), "2");
    let edit = rename(editor.sources(), &thing, "40", &Default::default()).unwrap().edit;
    assert!(owns(editor.edit(|draft| edit.apply(draft)), 40));
    assert!(owns(editor.ctrl(Key::Z), 2));
}
