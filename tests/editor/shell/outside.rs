//! Files that another program changes while the editor is open.

use bistro_pipeline::games::restaurant::Restaurant;
use egui::Key;

use super::{build_wall, has_wall, wall_is_saved};
use crate::harness::{Folder, TestEditor};

fn hall_name(editor: &TestEditor) -> Option<&str> {
    editor.sources().room("mid")?.name.as_deref()
}

fn rename_hall_outside(editor: &mut TestEditor) -> &mut TestEditor {
    editor.folder.replace("rooms/mid.json", "Hall", "Lobby");
    editor.wait_until(|editor| editor.shows("Changed outside the editor")).wait_idle()
}

#[test]
fn a_changed_price_reaches_the_game_and_leaves_the_history_alone() {
    let mut editor = TestEditor::tiny();
    editor.edit(build_wall).folder.replace("tables/foods.csv", ",101,", ",140,");
    editor.wait_until(|editor| editor.shows("Reloaded tables/foods.csv")).wait_idle();
    assert_eq!(editor.snapshot().content::<Restaurant>().unwrap().draft().foods[1].price, 140);
    assert_eq!(editor.history(), ["Test edit"]);

    assert!(!has_wall(editor.ctrl(Key::Z)) && !editor.workspace().is_unsaved());
}

#[test]
fn a_file_that_vanishes_is_a_problem_until_it_is_back() {
    let mut editor = TestEditor::tiny();
    let image = editor.folder.bytes("art/foods/eggs.png");
    std::fs::remove_file(editor.folder.path("art/foods/eggs.png")).unwrap();
    editor.wait_until(|editor| editor.problem_codes().contains(&"missing-sprite"));
    editor.folder.write("art/foods/eggs.png", image);
    editor.wait_until(|editor| !editor.problem_codes().contains(&"missing-sprite"));
    assert!(!editor.workspace().is_unsaved());
}

#[test]
fn reloading_a_file_with_unsaved_edits_is_asked_and_can_be_undone() {
    let mut editor = TestEditor::tiny();
    rename_hall_outside(editor.edit(build_wall)).key(Key::Escape).click("Reload");
    assert_eq!((hall_name(&editor), has_wall(&editor)), (Some("Lobby"), false));
    assert!(!editor.workspace().is_unsaved());

    editor.ctrl(Key::Z);
    assert_eq!((hall_name(&editor), has_wall(&editor)), (Some("Hall"), true));
}

#[test]
fn keeping_ones_own_edits_replaces_the_file_only_on_saving() {
    let mut editor = TestEditor::tiny();
    rename_hall_outside(editor.edit(build_wall)).click("Keep my edits");
    assert_eq!(editor.folder.json("rooms/mid.json")["name"], "Lobby");
    editor.ctrl(Key::S);
    assert!(wall_is_saved(&editor.folder));
}

#[test]
fn a_price_changed_in_a_workbook_shows_in_the_table_and_the_running_game() {
    let folder = Folder::tiny();
    let write_foods = |price: u32| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet().set_name("foods").unwrap();
        sheet.write_row(0, 0, ["name", "icon", "id", "price", "income"]).unwrap();
        sheet.write_row(1, 0, ["Eggs", "foods/eggs"]).unwrap();
        sheet.write_row(1, 2, [1, price, 20]).unwrap();
        folder.write("tables/foods.xlsx", workbook.save_to_buffer().unwrap());
    };
    std::fs::remove_file(folder.path("tables/foods.csv")).unwrap();
    std::fs::remove_file(folder.path("tables/achievements.csv")).unwrap();
    write_foods(100);
    let mut editor = folder.open();
    let price = |editor: &TestEditor| editor.game().content().draft().foods[0].price;
    assert_eq!(price(&editor), 100);
    write_foods(873);
    editor.wait_until(|editor| price(editor) == 873).wait_idle().assert_shows("873");
}

#[test]
fn an_outside_version_that_does_not_load_is_pointed_out() {
    let mut editor = TestEditor::tiny();
    editor.edit(build_wall).folder.write("rooms/mid.json", "<<<<<<< HEAD\n");
    editor.wait_until(|editor| editor.shows("Changed outside the editor")).wait_idle();
    editor.assert_shows("nothing can be saved until you mend it");
}

#[test]
fn the_settings_dialog_warns_before_replacing_an_outside_change() {
    let mut editor = TestEditor::tiny();
    editor.command("Edit bistro.toml as text").fill("bistro.toml", "format = 1");
    editor.folder.replace("bistro.toml", "Tiny", "Other");
    editor.wait_until(|editor| editor.shows("Apply anyway")).wait_idle().click("Cancel");
    assert_eq!(editor.snapshot().config.name, "Other");
}

#[test]
fn a_reload_keeps_the_redo_steps_that_come_before_any_to_its_file() {
    let mut editor = TestEditor::tiny();
    editor.edit(build_wall).edit(|draft| draft.room_mut("left1").unwrap().name = None);
    editor.ctrl(Key::Z).ctrl(Key::Z).folder.replace("rooms/left1.json", "Beach", "Shore");
    editor.wait_until(|editor| editor.shows("Reloaded rooms/left1.json")).wait_idle();
    assert!(has_wall(editor.ctrl(Key::Y).ctrl(Key::Y)));
    assert_eq!(editor.sources().room("left1").unwrap().name.as_deref(), Some("Shore"));
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_reloaded_and_saved_where_it_really_is() {
    let folder = Folder::tiny();
    let (link, real) = (folder.path("rooms/mid.json"), folder.outside("mid.json"));
    std::fs::rename(&link, &real).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let mut editor = folder.open();
    for [old, new] in [["Hall", "Lobby"], ["Lobby", "Foyer"]] {
        std::fs::write(&real, folder.read("rooms/mid.json").replace(old, new)).unwrap();
        editor.wait_until(|editor| hall_name(editor) == Some(new)).wait_idle();
    }
    editor.edit(build_wall).ctrl(Key::S);
    assert!(link.is_symlink() && wall_is_saved(&folder));
}
