//! Deleting whole tables.

use bistro_editor::shell::Tab;
use egui::Key;

use crate::harness::{Folder, TestEditor};

const LOOT: &str = "id,name\n1,Sword\n";

fn content_only(config: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", format!("format = 2\n{config}")).write("tables/loot.csv", LOOT);
    folder
}

fn asked_to_delete(folder: &Folder, table: &str) -> TestEditor {
    let mut editor = TestEditor::at_table(folder, table);
    editor.command("Delete table");
    editor
}

#[test]
fn a_table_goes_with_its_sections_in_one_step_that_survives_a_crash() {
    let kept = "[tables.monsters.columns]\ndrop = \"ref(loot)\"\n\n\
        [objects.chest.fields]\nprize = \"ref(loot)\"\n";
    let own = "[tables.loot]\nkey = \"id\"\n[tables.loot.columns]\nname = \"string\"\n\
        [import.loot.columns]\nTitle = \"name\"\n[export.files.loot]\nfile = \"l.json\"\n\
        [[tune.cells]]\ncell = \"loot.1.id\"\n";
    let folder = content_only(&[kept, own].concat());
    let before = folder.write("tables/monsters.csv", "id,drop\n1,1\n").read("bistro.toml");
    let mut editor = asked_to_delete(&folder, "loot");
    editor.assert_shows("the column drop of monsters");
    editor.assert_shows("the field prize of chest");
    editor.click("Delete").assert_shows("Rows of monsters");
    assert_eq!(editor.history(), ["Delete the table loot"]);
    assert!(editor.ctrl(Key::Z).sources().contains("tables/loot.csv"));
    assert_eq!(editor.sources().config_text(), Some(before.as_str()));
    editor.command("Redo");
    drop(editor);

    // The dead editor's last thread may hold its journal a little longer.
    let mut attempts = std::iter::repeat_with(|| folder.open()).take(5);
    let mut editor = attempts.find(|editor| editor.shows("Recover unsaved work?")).unwrap();
    editor.click("Recover").ctrl(Key::S);
    assert!(!folder.path("tables/loot.csv").exists());
    assert_eq!(folder.read("bistro.toml").trim(), format!("format = 2\n{kept}").trim());
}

#[test]
fn a_table_that_cannot_go_says_why() {
    let mut book = rust_xlsxwriter::Workbook::new();
    for name in ["arms", "gems"] {
        let sheet = book.add_worksheet().set_name(name).unwrap();
        sheet.write_row(0, 0, ["id", "name"]).unwrap().write_row(1, 0, ["1", "a"]).unwrap();
    }
    let folder = Folder::tiny();
    folder.write("tables/items.xlsx", book.save_to_buffer().unwrap());
    std::fs::write(folder.outside("far.csv"), LOOT).unwrap();
    folder.write("tables/twin.csv", LOOT);
    folder.write("tables/old/twin.csv", LOOT);
    folder.append("bistro.toml", "\n[tables.far]\nfile = \"../far.csv\"\n");
    let mut editor = TestEditor::at_table(&folder, "foods");
    for (table, reason) in [
        ("foods", "the game needs"),
        ("arms", "also holds the table `gems`"),
        ("far", "is outside the project's tables/"),
        ("twin", "would take its place"),
    ] {
        editor.click(&format!("Table {table}")).command("Delete table").key(Key::Enter);
        editor.assert_shows(reason);
        assert!(editor.key(Key::Escape).history().is_empty());
    }
}

#[test]
fn the_blank_sample_is_emptied_for_a_game_of_ones_own() {
    let folder = Folder::sample("blank");
    let mut editor =
        TestEditor::at_table(folder.replace("bistro.toml", "game = ", "# "), "furniture");
    editor.command("Delete table").click("the furniture in mid");
    editor.edit(|draft| draft.room_mut("mid").unwrap().furniture.clear()).show(Tab::Tables);
    for table in ["furniture", "skins", "foods"] {
        editor.click(&format!("Table {table}")).command("Delete table").click("Delete");
    }
    assert_eq!(editor.snapshot().tables.iter().count(), 0);
    assert!(!editor.snapshot().has_errors(), "{:?}", editor.problem_codes());
    editor.click("New table…").type_text("loot").key(Key::Enter).assert_shows("Rows of loot");
}
