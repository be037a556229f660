//! Typing formulas, and the `#` columns and sheets that they read.

use bistro_workbook::read_workbook;
use egui::{Event, Key, Modifiers, OutputCommand};

use super::workbook;
use crate::harness::{Folder, TestEditor};

const FILE: &str = "tables/extra.xlsx";

fn extra() -> TestEditor {
    let file = workbook(&["id|#step|gold|gems", "1|1|=B2*10→10|0", "2|2|0|0", "3|3|0|0"]);
    TestEditor::at_table(Folder::tiny().write(FILE, file), "extra")
}

#[test]
fn a_formula_is_typed_with_clicks_for_its_cells_and_saved_with_its_value() {
    let mut editor = extra();
    editor
        .click("gems, row 2")
        .type_text("=")
        .click("gold, row 2")
        .type_text("+")
        .click("#step, row 3");
    editor.key(Key::Enter).click("gems, row 2");
    assert_eq!([editor.value("Formula bar"), editor.value("gems, row 2")], ["=C2+B3", "12"]);
    assert_eq!(editor.enter("#step, row 2", "4").value("gems, row 2"), "42");
    let saved = read_workbook(FILE, &editor.ctrl(Key::S).folder.bytes(FILE)).unwrap();
    let cell = saved.sheets[0].rows[1].entry(3).unwrap();
    assert_eq!(
        (cell.formula.as_deref().unwrap().as_str(), &*cell.value.to_string()),
        ("C2+B3", "42")
    );
}

#[test]
fn a_pasted_formula_shifts_unless_only_its_value_is_asked_for() {
    let mut editor = extra();
    editor.click("gold, row 2").send([Event::Copy]);
    assert!(
        editor
            .harness
            .output()
            .platform_output
            .commands
            .contains(&OutputCommand::CopyText("10".into()))
    );
    editor.click("gold, row 3").keys(Modifiers::SHIFT, Key::ArrowRight).paste("10");
    assert_eq!([editor.value("Formula bar"), editor.value("gems, row 3")], ["=C3*10", "200"]);
    editor.click("gold, row 4").command("Paste values only").paste("10");
    assert_eq!(editor.value("Formula bar"), "10");
}

#[test]
fn a_refused_formula_is_there_to_be_mended() {
    let mut editor = extra();
    editor.enter("gems, row 2", "=SUN(B2:B4)").assert_shows("Bistro does not calculate SUN");
    assert!(editor.history().is_empty() && editor.value("gems, row 2") == "0");
    assert_eq!(editor.click("gems, row 2").key(Key::F2).value("Editing gems"), "=SUN(B2:B4)");
    editor.ctrl(Key::A).type_text("=SUM(B2:B4)").key(Key::Enter);
    assert!(editor.value("gems, row 2") == "6" && !editor.shows("does not calculate"));
    editor
        .click("Table foods")
        .enter("price, row 2", "=1+1")
        .assert_shows("a CSV file cannot hold");
}

#[test]
fn a_new_table_has_parameters_that_its_formulas_follow() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("New table…").type_text("Foods").assert_shows("already has a table `foods`");
    editor
        .ctrl(Key::A)
        .type_text("monsters")
        .click("With a #params sheet, for numbers that formulas share");
    editor.click("Create").assert_shows("Rows of monsters");
    editor.click("Add column…").type_text("health").key(Key::Enter);
    editor
        .click("Table #params")
        .click("Add row")
        .type_text("base")
        .key(Key::Tab)
        .type_text("50")
        .key(Key::Enter);
    editor.click("Table monsters").click("Add row").enter("health, row 4", "=#params!$B$2*A4+1");
    editor.click("Add row").click("Table #params").enter("B, row 2", "70").click("Table monsters");
    assert_eq!([editor.value("health, row 4"), editor.value("health, row 5")], ["71", "141"]);
    let folder = editor.ctrl(Key::S).folder.clone();
    let editor = TestEditor::at_table(&folder, "monsters");
    assert_eq!(editor.value("health, row 5"), "141");
    assert!(!editor.snapshot().has_errors());
}
