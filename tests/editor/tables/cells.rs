//! Editing cells in the grid.

use bistro_base::disk::Blob;
use bistro_editor::shell::Tab;
use bistro_workbook::read_workbook;
use egui::{Event, Key, Modifiers, OutputCommand, vec2};

use super::{FOODS, workbook};
use crate::harness::{Folder, TestEditor};

#[test]
fn a_typed_price_reaches_the_game_and_the_file_and_is_undone() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    let before = editor.folder.read(FOODS);
    editor.enter("price, row 2", "140").assert_cursor("price, row 3");
    assert_eq!(editor.history(), ["Set price in foods"]);
    assert_eq!(
        editor.snapshot().tables.get("foods").unwrap().row(0).unwrap().get("price").as_i64(),
        Some(140)
    );
    assert!(editor.snapshot().playable.is_some());
    assert_eq!(editor.saved(FOODS), before.replace(",100,", ",140,"));
    assert_eq!(editor.ctrl(Key::Z).saved(FOODS), before);
}

#[test]
fn keys_move_the_cursor_and_escape_abandons_what_was_typed() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("id, row 2").key(Key::ArrowRight).key(Key::ArrowDown).assert_cursor("name, row 3");
    editor.key(Key::End).assert_cursor("price_diamond, row 3");
    editor.ctrl(Key::Home).key(Key::Tab).assert_cursor("name, row 2");
    editor.type_text("oops").key(Key::Escape);
    assert!(editor.history().is_empty());
    editor.key(Key::F2).key(Key::End).type_text("!").key(Key::Tab).assert_cursor("icon, row 2");
    assert_eq!(editor.value("name, row 2"), "番茄炒蛋!");
}

#[test]
fn clicking_elsewhere_or_saving_keeps_what_was_typed() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("price, row 2").type_text("7").click("income, row 3");
    assert_eq!(editor.value("price, row 2"), "7");
    assert!(editor.type_text("9").saved(FOODS).ends_with(",101,9\n"));
}

#[test]
fn a_wrong_value_is_kept_and_its_error_shown_at_its_cell() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.enter("price, row 2", "cheap").click("price, row 2");
    assert_eq!(editor.value("price, row 2"), "cheap");
    editor.assert_shows("`price` needs a whole number, not `cheap`");
    editor.click("Only rows with problems").assert_shows("1 of 2 rows");
}

#[test]
fn references_are_picked_by_name() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "skins");
    editor.click("food_list, row 2").key(Key::Enter).click("2 Noodles");
    assert_eq!(editor.value("food_list, row 2"), "1|2");
    editor.click("1 番茄炒蛋").key(Key::Escape);
    assert_eq!(editor.value("food_list, row 2"), "2");
    assert!(!editor.shows("Search the choices"));
}

#[test]
fn sprites_and_choices_are_found_by_typing() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "furniture");
    editor
        .enter("icon, row 2", "vas")
        .enter("kind, row 4", "tab")
        .enter("icon, row 3", "furniture/undrawn");
    let picked = ["icon, row 2", "kind, row 4", "icon, row 3"].map(|cell| editor.value(cell));
    assert_eq!(picked, ["furniture/vase", "table", "furniture/undrawn"]);
}

#[test]
fn rooms_are_found_by_typing() {
    let stages = "id,at\nint,room\n1,mid\n";
    let mut editor =
        TestEditor::at_table(Folder::tiny().write("tables/stages.csv", stages), "stages");
    assert_eq!(editor.enter("at, row 3", "lef").value("at, row 3"), "left1");
}

#[test]
fn a_truth_is_ticked_with_a_click_or_the_space_bar() {
    let mut editor = TestEditor::at_table(
        Folder::tiny().write("tables/extra.csv", "id,on\n1,yes\n2,no\n"),
        "extra",
    );
    editor.click_at(editor.find("on, row 3").rect().left_center() + vec2(14.0, 0.0));
    editor.key(Key::ArrowUp).type_text(" ");
    assert_eq!([editor.value("on, row 2"), editor.value("on, row 3")], ["false", "true"]);
    assert_eq!(editor.enter("on, row 2", "false").value("on, row 2"), "false");
}

#[test]
fn a_dragged_range_is_copied_as_excel_would() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    let corners = ["id, row 2", "name, row 2", "name, row 3", "name, row 3"]
        .map(|cell| editor.find(cell).rect().center());
    editor.drag(&corners).send([Event::Copy]);
    let copied = OutputCommand::CopyText("1\t番茄炒蛋\n2\tNoodles".to_owned());
    assert!(editor.harness.output().platform_output.commands.contains(&copied));
}

#[test]
fn a_block_from_excel_is_pasted_in_one_step_and_adds_the_rows_it_needs() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor
        .click("name, row 3")
        .paste("Rice\tfoods/eggs\t1,200\r\n\"Hot\npot\"\tfoods/noodles\t7\r\n");
    assert_eq!(editor.history(), ["Paste into foods"]);
    assert!(
        editor
            .saved(FOODS)
            .ends_with("2,Rice,foods/eggs,1200,25\n3,\"Hot\npot\",foods/noodles,7,\n")
    );
}

#[test]
fn paste_in_the_menu_reaches_the_table_though_another_panel_had_the_keyboard() {
    let mut editor = TestEditor::tiny();
    editor.click("price, row 3").click("Map canvas").click("Tables").click("Paste cells");
    assert_eq!(editor.paste("5").value("price, row 3"), "5");
}

#[test]
fn one_value_fills_the_selection_and_delete_clears_it() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "furniture");
    editor.click("income, row 2").keys(Modifiers::SHIFT, Key::ArrowDown).paste("5\r\n");
    let incomes =
        |editor: &TestEditor| [2, 3, 4].map(|row| editor.value(&format!("income, row {row}")));
    assert_eq!(incomes(&editor), ["5", "5", "7"]);
    assert_eq!(incomes(editor.key(Key::Delete)), ["", "", "7"]);
}

#[test]
fn a_cell_that_a_formula_locks_says_so_before_anything_is_typed() {
    let file = workbook(&["id|slot|prize|level|odd", "1|3|=INDEX(A2:B2,B2-2)→1|3|=MYMACRO(D2)→8"]);
    let mut editor = TestEditor::at_table(Folder::tiny().write("tables/extra.xlsx", file), "extra");
    let mut is_locked = |cell: &str| {
        let beside = editor.click(cell).find(cell).rect().center() + vec2(3.0, 0.0);
        editor.pass(1.0).move_to(beside).pass(1.0).pass(1.0).shows("this edit feeds the formula")
    };
    assert_eq!(["level, row 2", "slot, row 2"].map(&mut is_locked), [true, false]);
}

#[test]
fn formulas_are_recalculated_and_what_cannot_be_is_locked_with_a_reason() {
    let file = workbook(&["id|price|double|level|odd", "1|10|=B2*2→20|3|=MYMACRO(D2)→8"]);
    let mut editor = TestEditor::at_table(Folder::tiny().write("tables/extra.xlsx", file), "extra");
    assert_eq!(editor.enter("price, row 2", "21").value("double, row 2"), "42");
    editor.enter("double, row 2", "1").assert_shows("A formula was typed over");
    editor.ctrl(Key::Z);
    editor.enter("level, row 2", "4").assert_shows("and Bistro does not calculate MYMACRO");
    editor.find("Open in Excel");
    assert_eq!(editor.history().len(), 1);
    let saved =
        read_workbook("extra", &editor.ctrl(Key::S).folder.bytes("tables/extra.xlsx")).unwrap();
    assert_eq!(saved.sheets[0].rows[1].value(2).to_string(), "42");
}

#[test]
fn a_list_is_typed_and_saved_with_its_declared_separator() {
    let folder = Folder::tiny();
    folder.write("tables/talk.csv", "id,says\nint,string[]#sep=;\n1,a|b;c\n");
    let mut editor = TestEditor::at_table(&folder, "talk");
    editor.click("says, row 3").key(Key::F2).key(Key::End).type_text(";d|e").key(Key::Enter);
    assert!(editor.saved("tables/talk.csv").ends_with("\n1,a|b;c;d|e\n"));
}

#[test]
fn a_table_can_be_edited_once_its_encoding_is_saved() {
    let folder = Folder::tiny();
    folder.write("tables/cakes.csv", b"id,name\n1,Cr\xE8me\n");
    let mut editor = folder.open();
    assert!(editor.problem_codes().contains(&"unknown-encoding"));
    let config = folder.read("bistro.toml") + "\n[tables.cakes]\nencoding = 'windows-1252'\n";
    editor.edit(|draft| draft.put_bytes("bistro.toml", Blob::new(config))).ctrl(Key::S);
    editor.wait_until(|editor| !editor.problem_codes().contains(&"unknown-encoding")).wait_idle();
    editor.show(Tab::Tables).ctrl(Key::Num0).click("Table cakes").enter("name, row 2", "Pâté");
    assert_eq!(editor.ctrl(Key::S).folder.bytes("tables/cakes.csv"), b"id,name\n1,P\xE2t\xE9\n");
}

#[test]
fn a_translation_is_typed_like_any_text_and_reaches_the_game() {
    let folder = Folder::tiny();
    folder
        .replace("bistro.toml", "format = 1", "format = 2\nlanguages = [\"en\", \"zh-CN\"]")
        .write(FOODS, "id,name,name@zh-CN,icon,price,income\n1,Eggs,,foods/eggs,100,20\n")
        .append(FOODS, "2,Noodles,面条,foods/noodles,101,25\n");
    let mut editor = TestEditor::at_table(&folder, "foods");
    assert!(editor.problem_codes().contains(&"missing-translation"));
    editor.click("name@zh-CN, row 2").type_text("炒蛋").key(Key::Enter);
    assert_eq!(editor.snapshot().texts["zh-CN"].get("foods", 1, "name"), Some("炒蛋"));
    assert!(editor.saved(FOODS).contains("1,Eggs,炒蛋,"));
}
