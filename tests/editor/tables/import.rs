//! The import dialog.

use egui::Key;

use super::{FOODS, workbook};
use crate::desk::Desk;

#[test]
fn a_dropped_workbook_shows_its_changes_first_and_is_one_step() {
    let mut desk = Desk::tiny();
    desk.drop_file(
        "Foods v2.xlsx",
        workbook(&["id|name|icon|price|income", "1|番茄炒蛋|foods/eggs|140|20"]),
    );
    desk.assert_shows("0 added, 1 changed, 1 removed");
    desk.assert_shows("1 番茄炒蛋: price 100 → 140");
    assert!(desk.history().is_empty());
    assert_eq!(desk.click("Import").history(), ["Import foods"]);
    assert_eq!(desk.saved(FOODS), "id,name,icon,price,income\n1,番茄炒蛋,foods/eggs,140,20\n");
}

#[test]
fn columns_words_and_defaults_are_matched_in_the_dialog_and_remembered() {
    let mut desk = Desk::tiny();
    let file = "id,叫法,kind,award_gold\n1,赚钱,收入,5\n2,再赚,收入,6\n";
    desk.drop_file("任务.csv", file);
    desk.click("Into table").click("daily_tasks").assert_shows("To mend before importing");
    desk.click("Import").assert_shows("Import a table");
    desk.click("Column for 叫法")
        .click("name")
        .click("Meaning of 收入")
        .click("earn")
        .fill("Default for count", "800");
    desk.click("Import");
    assert!(
        desk.saved("tables/daily_tasks.csv").ends_with("\n1,赚钱,earn,2,5\n2,再赚,earn,800,6\n")
    );

    desk.drop_file("daily_tasks.csv", file);
    desk.assert_shows("already holds exactly these rows");
}

#[test]
fn an_unknown_sheet_becomes_a_new_table_and_is_shown() {
    let mut desk = Desk::tiny();
    desk.drop_file("drinks.csv", "id,name\n1,Tea\n");
    desk.click("Import").assert_shows("Rows of drinks");
}

#[test]
fn a_damaged_file_says_why_and_escape_changes_nothing() {
    let mut desk = Desk::tiny();
    desk.drop_file("foods.xlsx", &workbook(&["id"])[..900]);
    desk.assert_shows("cut short");
    assert!(!desk.key(Key::Escape).shows("Import a table"));
    assert!(desk.history().is_empty());
}
