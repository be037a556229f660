//! The list of problems, and a project that is broken.

use bistro_editor::shell::Tab;
use egui::Key;

use crate::harness::{Folder, TestEditor};

fn message_of(editor: &TestEditor, file: &str) -> String {
    let problems = &editor.snapshot().problems;
    let found = problems
        .iter()
        .find(|problem| problem.is_error() && problem.place().file.as_deref() == Some(file));
    found.unwrap_or_else(|| panic!("no error in {file} among {problems:#?}")).message()
}

#[test]
fn a_broken_project_opens_and_lists_each_file() {
    let folder = Folder::tiny();
    folder
        .write("rooms/left1.json", "{")
        .write("tables/extra.xlsx", "no zip")
        .write("art/foods/eggs.png", "no png");
    let mut editor = folder.open();
    editor.show(Tab::Problems).command("Fill the window");
    for file in ["rooms/left1.json", "tables/extra.xlsx", "art/foods/eggs.png"] {
        editor.assert_shows(&message_of(&editor, file));
    }
    let room = message_of(&editor, "rooms/left1.json");
    editor.click(&room).assert_shows("Open in another program");
    assert!(!editor.fill("Filter problems", "EGGS").shows(&room));
    editor.assert_shows(&message_of(&editor, "art/foods/eggs.png"));
}

#[test]
fn a_click_goes_to_the_panel_that_edits_the_place() {
    let folder = Folder::tiny();
    folder.replace("tables/foods.csv", ",101,", ",lots,").replace("doors.json", "[0, 3]", "[0, 0]");
    let mut editor = folder.open();
    for (file, tab) in [("tables/foods.csv", Tab::Tables), ("doors.json", Tab::Map)] {
        let message = message_of(&editor, file);
        assert_eq!(editor.click(&message).harness.state().focused(), tab);
    }
}

#[test]
fn a_mistake_in_the_settings_is_mended_in_place() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "version = \n");
    let mut editor = folder.open();
    // The line at fault comes up selected.
    editor.key(Key::F8).type_text("version = 7").click("Apply");
    assert_eq!(
        (editor.snapshot().config.version, editor.snapshot().has_errors()),
        (Some(7), false)
    );
    assert_eq!(editor.history(), ["Edit bistro.toml"]);
}
