//! The form of the selected row, and of a table of keys and values.

use egui::Key;

use crate::desk::{Desk, Folder};

#[test]
fn the_form_edits_the_selected_row_even_if_the_selection_moves_on() {
    let mut desk = Desk::at_table(&Folder::tiny(), "foods");
    desk.click("id, row 3").fill("Field name", "Ramen").click("id, row 2");
    assert_eq!([desk.value("name, row 2"), desk.value("name, row 3")], ["番茄炒蛋", "Ramen"]);
    assert_eq!(
        desk.click("Field icon").click("foods/noodles").value("icon, row 2"),
        "foods/noodles"
    );
}

#[test]
fn enter_opens_a_list_of_the_form_and_leaves_it_open() {
    let mut desk = Desk::at_table(&Folder::tiny(), "foods");
    desk.click("Field name").key(Key::Tab).key(Key::Enter).type_text("noo").key(Key::Enter);
    assert_eq!(desk.value("icon, row 2"), "foods/noodles");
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
    let mut desk = Desk::at_table(&folder, "skills");
    let fields = |desk: &Desk| ["Field amount", "Field effect.food"].map(|field| desk.shows(field));
    assert_eq!(fields(desk.click("id, row 4")), [false, true]);
    assert_eq!(fields(desk.click("id, row 3")), [true, false]);

    // What the new variant has no use for is cleared in the same step.
    assert_eq!(fields(desk.click("Field type").click("feed")), [false, true]);
    desk.click("Field effect.food").click("2 Noodles");
    assert!(desk.saved("tables/skills.csv").contains("\n1,feed,,2\n"));
    assert!(!desk.snapshot().has_errors());
}

#[test]
fn settings_are_a_form_of_every_key() {
    let mut desk = Desk::at_table(&Folder::tiny(), "settings");
    desk.fill("Field start_gold", "900").key(Key::Enter).click("Field refused_customers_tour");
    assert!(
        desk.saved("tables/settings.csv")
            .ends_with("\nstart_gold,900\nrefused_customers_tour,TRUE\n")
    );
}
