//! The import dialog.

use egui::Key;

use super::{FOODS, workbook};
use crate::harness::TestEditor;

#[test]
fn a_dropped_workbook_shows_its_changes_first_and_is_one_step() {
    let mut editor = TestEditor::tiny();
    editor.drop_file(
        "Foods v2.xlsx",
        workbook(&["id|name|icon|price|income", "1|番茄炒蛋|foods/eggs|140|20"]),
    );
    editor.assert_shows("0 added, 1 changed, 1 removed");
    editor.assert_shows("1 番茄炒蛋: price 100 → 140");
    assert!(editor.history().is_empty());
    assert_eq!(editor.click("Import").history(), ["Import foods"]);
    assert_eq!(editor.saved(FOODS), "id,name,icon,price,income\n1,番茄炒蛋,foods/eggs,140,20\n");
}

#[test]
fn columns_words_and_defaults_are_matched_in_the_dialog_and_remembered() {
    let mut editor = TestEditor::tiny();
    let file = "id,叫法,kind,award_gold\n1,赚钱,收入,5\n2,再赚,收入,6\n";
    editor.drop_file("任务.csv", file);
    editor.click("Into table").click("daily_tasks").assert_shows("To mend before importing");
    editor.click("Import").assert_shows("Import a table");
    editor
        .click("Column for 叫法")
        .click("name")
        .click("Meaning of 收入")
        .click("earn")
        .fill("Default for count", "800");
    editor.click("Import");
    assert!(
        editor.saved("tables/daily_tasks.csv").ends_with("\n1,赚钱,earn,2,5\n2,再赚,earn,800,6\n")
    );

    editor.drop_file("daily_tasks.csv", file);
    editor.assert_shows("already holds exactly these rows");
}

#[test]
fn an_unknown_sheet_becomes_a_new_table_and_is_shown() {
    let mut editor = TestEditor::tiny();
    editor.drop_file("drinks.csv", "id,name\n1,Tea\n");
    editor.click("Import").assert_shows("Rows of drinks");
}

#[test]
fn a_damaged_file_says_why_and_escape_changes_nothing() {
    let mut editor = TestEditor::tiny();
    editor.drop_file("foods.xlsx", &workbook(&["id"])[..900]);
    editor.assert_shows("cut short");
    assert!(!editor.key(Key::Escape).shows("Import a table"));
    assert!(editor.history().is_empty());
}
