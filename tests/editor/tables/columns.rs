//! The grid's columns: their marks, and adding, renaming, moving and deleting them.

use egui::{Key, Modifiers, PointerButton};

use super::{FOODS, workbook};
use crate::harness::{Folder, TestEditor};

impl TestEditor {
    fn heading_menu(&mut self, column: &str, item: &str) -> &mut Self {
        let heading = self.find(&format!("Sort by {column}")).rect().center();
        self.drag_with(PointerButton::Secondary, Modifiers::NONE, &[heading]).click(item)
    }
}

#[test]
fn each_change_of_a_column_is_one_step_and_undoing_them_all_gives_the_files_back() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    let before = [editor.folder.read(FOODS), editor.folder.read("bistro.toml")];
    editor.click("id, row 2").keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::D);
    editor.heading_menu("name", "Add column…").type_text("hot").click("Type").click("Yes or no");
    editor.click("Add").assert_cursor("hot, row 3");
    editor.type_text(" ").heading_menu("hot", "Rename column…").type_text("spicy").key(Key::Enter);
    editor.keys(Modifiers::ALT, Key::ArrowRight).assert_cursor("spicy, row 3");
    assert!(editor.saved(FOODS).starts_with("id,name,icon,spicy,price,income\n1,番茄炒蛋,foods/eggs,,100,20\n3,番茄炒蛋,foods/eggs,TRUE,"));
    assert!(editor.folder.read("bistro.toml").contains("spicy = \"bool?\""));
    editor.heading_menu("price", "Delete column").assert_shows("one of the game's columns");
    assert!(!editor.heading_menu("spicy", "Delete column").shows("spicy, row"));
    assert_eq!(editor.history().len(), 6);
    (0..6).for_each(|_| _ = editor.ctrl(Key::Z));
    assert_eq!([editor.saved(FOODS), editor.folder.read("bistro.toml")], before);
}

#[test]
fn a_moved_column_and_a_typed_formula_survive_a_crash() {
    let folder = Folder::tiny();
    folder.write("tables/extra.xlsx", workbook(&["id|gold|gems", "1|10|0"]));
    let mut editor = TestEditor::at_table(&folder, "extra");
    editor.click("gems, row 2").keys(Modifiers::ALT, Key::ArrowLeft).enter("gems, row 2", "=C2*3");
    drop(editor);
    let attempts = std::iter::repeat_with(|| folder.open());
    let mut editor = attempts.take(5).find(|editor| editor.shows("Recover unsaved work?")).unwrap();
    editor.click("Recover").ctrl(Key::S);
    let mut editor = TestEditor::at_table(&folder, "extra");
    editor.click("gems, row 2");
    assert_eq!([editor.value("Formula bar"), editor.value("gems, row 2")], ["=C2*3", "30"]);
}

#[test]
fn a_listed_language_offers_its_column() {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2\nlanguages = [\"en\", \"zh-CN\"]");
    let mut editor = TestEditor::at_table(&folder, "foods");
    editor.click("name, row 3").click("Add name@zh-CN").type_text("面条").key(Key::Enter);
    assert!(
        editor.saved(FOODS).contains("\n2,Noodles,面条,foods/") && !editor.shows("Add name@zh-CN")
    );
}

#[test]
fn the_id_stays_in_view_and_server_only_columns_are_marked() {
    let line = |cell: fn(u32) -> String| (0..40).map(cell).collect::<Vec<_>>().join(",");
    let (names, values) = (line(|at| format!("power_{at}")), line(|at| at.to_string()));
    let folder = Folder::tiny();
    folder.write("tables/wide.csv", format!("id,{names}\n1,{values}\n"));
    folder.append("bistro.toml", "[tables.wide.columns]\npower_1 = { server_only = true }\n");
    let mut editor = TestEditor::at_table(&folder, "wide");
    assert!(
        editor.value("Sort by power_1").contains("Server only")
            && editor.value("Sort by power_2").is_empty()
    );
    let id = editor.find("id, row 2").rect();
    editor.click("id, row 2").key(Key::End).assert_cursor("power_39, row 2");
    assert!(!editor.shows("power_0, row 2"));
    assert_eq!(editor.find("id, row 2").rect(), id);
    assert_eq!(editor.find("power_39, row 2").rect().y_range(), id.y_range());
}
