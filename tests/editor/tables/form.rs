//! The form of the selected row, and of a table of keys and values.

use egui::Key;

use crate::harness::{Folder, TestEditor};

#[test]
fn the_form_edits_the_selected_row_even_if_the_selection_moves_on() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("id, row 3").fill("Field name", "Ramen").click("id, row 2");
    assert_eq!([editor.value("name, row 2"), editor.value("name, row 3")], ["番茄炒蛋", "Ramen"]);
    assert_eq!(
        editor.click("Field icon").click("foods/noodles").value("icon, row 2"),
        "foods/noodles"
    );
}

#[test]
fn enter_opens_a_list_of_the_form_and_leaves_it_open() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("Field name").key(Key::Tab).key(Key::Enter).type_text("noo").key(Key::Enter);
    assert_eq!(editor.value("icon, row 2"), "foods/noodles");
}

#[test]
fn the_form_follows_the_rows_variant() {
    let folder = Folder::tiny();
    folder.write(
        "tables/skills.csv",
        "id,type,amount,effect.food\nint,string,int,ref(foods)\n1,heal,5,\n2,feed,,2\n",
    );
    folder.append(
        "bistro.toml",
        "[tables.skills.variants]\nheal = [\"amount\"]\nfeed = [\"effect\"]\n",
    );
    let mut editor = TestEditor::at_table(&folder, "skills");
    let fields = |editor: &TestEditor| {
        ["Field amount", "Field effect.food"].map(|field| editor.shows(field))
    };
    assert_eq!(fields(editor.click("id, row 4")), [false, true]);
    assert_eq!(fields(editor.click("id, row 3")), [true, false]);

    // What the new variant has no use for is cleared in the same step.
    assert_eq!(fields(editor.click("Field type").click("feed")), [false, true]);
    editor.click("Field effect.food").click("2 Noodles");
    assert!(editor.saved("tables/skills.csv").contains("\n1,feed,,2\n"));
    assert!(!editor.snapshot().has_errors());
}

#[test]
fn settings_are_a_form_of_every_key() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "settings");
    editor.fill("Field start_gold", "900").key(Key::Enter).click("Field refused_customers_tour");
    assert!(
        editor
            .saved("tables/settings.csv")
            .ends_with("\nstart_gold,900\nrefused_customers_tour,TRUE\n")
    );
}
