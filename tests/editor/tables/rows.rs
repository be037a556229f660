//! Sorting, filtering, adding and deleting rows, and following references.

use egui::{Event, Key, Modifiers, PointerButton};

use super::FOODS;
use crate::harness::{Folder, TestEditor};

#[test]
fn a_column_of_numbers_and_text_sorts_its_numbers_first() {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 2\n[tables.mixed.columns]\nx = \"any\"\n");
    folder.write("tables/mixed.csv", "id,x\n1,1.10x\n2,1.5\n3,0x\n4,1.25\n");
    let mut editor = TestEditor::at_table(&folder, "mixed");
    editor.click("Sort by x");
    let mut rows = [2, 3, 4, 5];
    rows.sort_by_key(|row| editor.find(&format!("Row {row}")).rect().top() as i32);
    assert_eq!(rows, [5, 3, 4, 2]);
}

#[test]
fn sorting_and_filtering_change_the_view_and_not_the_file() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "furniture");
    let order = |editor: &TestEditor| {
        let mut rows = [2, 3, 4];
        rows.sort_by_key(|row| editor.find(&format!("Row {row}")).rect().top() as i32);
        rows
    };
    assert_eq!(order(editor.click("Sort by price")), [2, 4, 3]);
    assert_eq!(order(editor.click("Sort by price")), [3, 4, 2]);
    editor.fill("Filter rows", "OAK").assert_shows("1 of 3 rows");
    assert!(editor.history().is_empty());
    assert!(
        editor
            .enter("price, row 3", "1")
            .saved("tables/furniture.csv")
            .contains("Oak table,table,table1,2,furniture/table,1,")
    );
}

#[test]
fn a_dish_is_added_and_filled_in_from_the_keyboard() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("Add row").assert_cursor("name, row 4");
    assert!(editor.snapshot().playable.is_some(), "the game goes on meanwhile");
    editor
        .type_text("Soup")
        .key(Key::Tab)
        .type_text("egg")
        .key(Key::Enter)
        .key(Key::Tab)
        .type_text("90")
        .key(Key::Enter);
    assert!(editor.saved(FOODS).ends_with("\n3,Soup,foods/eggs,90,0\n"));
    assert!(!editor.snapshot().has_errors());
}

#[test]
fn rows_are_duplicated_and_deleted_from_the_menu_and_by_keys() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor
        .click("Row 2")
        .keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::D)
        .assert_cursor("name, row 3");
    assert!(editor.saved(FOODS).contains("100,20\n3,番茄炒蛋,foods/eggs,100,20\n2,"));
    let first = editor.find("name, row 2").rect().center();
    editor.drag_with(PointerButton::Secondary, Modifiers::NONE, &[first]).click("Delete rows");
    editor.assert_shows("A cell still refers to what was deleted");
    assert_eq!(editor.value("id, row 2"), "3");
    assert_eq!(editor.history(), ["Duplicate a row in foods", "Delete a row from foods"]);
}

#[test]
fn the_first_row_of_a_table_with_no_file_makes_one() {
    let folder = Folder::tiny();
    std::fs::remove_file(folder.path("tables/achievements.csv")).unwrap();
    let mut editor = TestEditor::at_table(&folder, "achievements");
    editor.assert_shows("No rows yet");
    editor.click("Add row").type_text("First").key(Key::Enter).ctrl(Key::S);
    assert_eq!(TestEditor::at_table(&folder, "achievements").value("name, row 4"), "First");
    assert!(folder.path("tables/achievements.xlsx").exists());
}

#[test]
fn a_table_whose_file_is_damaged_says_so_and_takes_no_rows() {
    let mut editor =
        TestEditor::at_table(Folder::tiny().write(FOODS, "id,name\n1,\"open\n2,b\n"), "foods");
    editor.assert_shows("never closed");
    assert!(editor.click("Add row").history().is_empty());
}

#[test]
fn changing_an_id_changes_what_refers_to_it_in_one_step() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.enter("id, row 2", "2").assert_shows("another row already has the id 2");
    editor.enter("id, row 2", "40");
    assert_eq!(editor.history().len(), 1);
    assert!(editor.saved("tables/skins.csv").ends_with(",0,40\n"));
    assert!(!editor.snapshot().has_errors());
}

#[test]
fn a_row_lists_where_it_is_used_and_a_reference_leads_back() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("name, row 3").assert_shows("Nothing refers to this row");
    editor
        .click("name, row 2")
        .click("skins 1 Scholar · food_list")
        .assert_cursor("food_list, row 2");
    editor.key(Key::F12).assert_shows("Rows of foods");
}

#[test]
fn objects_that_use_a_row_are_told_apart_by_room_and_cell() {
    let chest = |x| format!(r#"{{"type": "chest", "at": [{x}, 0], "fields": {{"prize": 1}}}}"#);
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 2\n[objects.chest.fields]\nprize = \"ref(loot)\"\n");
    let room = format!(r#"{{"grid": ["..."], "objects": [{}, {}]}}"#, chest(0), chest(2));
    folder.write("tables/loot.csv", "id,name\n1,Sword\n").write("rooms/cave.json", room);
    let editor = TestEditor::at_table(&folder, "loot");
    editor.assert_shows("the object chest · cave:0,0");
    editor.assert_shows("the object chest · cave:2,0");
}

#[test]
fn a_long_table_draws_only_the_rows_in_view_and_a_problem_leads_to_its_cell() {
    let rows: String =
        (1..=3000).map(|id| format!("{id},{}\n", if id == 2500 { "x" } else { "1" })).collect();
    let mut editor = TestEditor::at_table(
        Folder::tiny().write("tables/long.csv", format!("id,power\nint,int\n{rows}")),
        "long",
    );
    assert!(editor.shows("power, row 3") && !editor.shows("power, row 100"));
    editor.click("id, row 3").ctrl(Key::ArrowDown).assert_cursor("id, row 3002");
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Page,
        delta: egui::vec2(0.0, 3.0),
        phase: egui::TouchPhase::Move,
        modifiers: Modifiers::NONE,
        source: egui::MouseWheelSource::Trackpad,
    };
    editor.key(Key::ArrowRight).move_to(egui::pos2(400.0, 500.0)).send([wheel]).pass(1.0).pass(1.0);
    assert!(!editor.shows("power, row 3002"));
    editor.send(["4", "5"].map(|digit| Event::Text(digit.into()))).wait_idle().key(Key::Enter);
    assert_eq!(editor.value("power, row 3002"), "45", "what is typed out of view is all kept");
    let place = editor.snapshot().errors().next().unwrap().place().clone();
    editor
        .click("Table foods")
        .with_context(|_, cx| cx.request(bistro_editor::panel::Request::Reveal(place)));
    editor.wait_idle().assert_cursor("power, row 2502");
}

#[test]
fn a_file_saved_outside_shows_in_the_grid() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.folder.replace(FOODS, ",100,", ",555,");
    editor.wait_until(|editor| editor.value("price, row 2") == "555");
    assert!(editor.enter("income, row 2", "1").saved(FOODS).contains(",555,1\n"));
}

#[test]
fn a_half_typed_cell_does_not_land_in_another_row_of_a_reloaded_file() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("price, row 2").type_text("7");
    editor.folder.replace(FOODS, "income\n", "income\n9,Soup,foods/eggs,1,1\n");
    editor.wait_until(|editor| editor.shows("price, row 4")).assert_shows("changed outside");
    editor.key(Key::Enter);
    assert_eq!([editor.value("price, row 2"), editor.value("price, row 3")], ["1", "100"]);
}

#[test]
fn pasted_ids_are_swapped_with_all_that_refers_to_them_in_one_step() {
    let folder = Folder::tiny();
    folder.append(FOODS, "3,Soup,foods/eggs,5,1\n").replace(
        "tables/skins.csv",
        "0,1\n",
        "0,1;2;3\n",
    );
    folder.write("scenarios/fed.toml", "foods = [3, 1, 2]\n");
    let mut editor = TestEditor::at_table(&folder, "foods");
    editor.click("id, row 2").paste("3\n9\n").assert_shows("another row already has the id 3");
    editor.paste("2\t番茄炒蛋\n1\tNoodles\n");
    assert_eq!(editor.history(), ["Paste into foods"]);
    assert!(editor.saved("tables/skins.csv").ends_with(",0,2;1;3\n"));
    assert_eq!(folder.read("scenarios/fed.toml"), "foods = [3, 2, 1]\n");
    assert_eq!([editor.value("id, row 2"), editor.value("id, row 3")], ["2", "1"]);
}

#[test]
fn rows_pasted_in_another_order_keep_what_refers_to_them() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("id, row 2").paste("2\tNoodles\n1\t番茄炒蛋\n");
    assert!(editor.saved("tables/skins.csv").ends_with(",0,1\n") && !editor.shows("still refer"));
    assert_eq!(editor.value("id, row 2"), "2");
}

#[test]
fn a_paste_says_what_it_left_unchanged_or_left_out() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor
        .click("id, row 2")
        .paste("7\tRice\n")
        .assert_shows("a cell still refers to their old ids");
    editor
        .click("income, row 2")
        .paste("1\t2\t3\t4\n")
        .assert_shows("2 columns were past the table's last");
}
