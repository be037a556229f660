//! Tables of records, which are edited as their sheets lie.

use egui::Key;

use crate::harness::{Folder, TestEditor};

const CONFIG: &str = r#"format = 2
[enums.Quality]
values = [{ name = "COMMON" }, { name = "RARE" }]

[structures.Reward]
fields = [{ name = "quality", type = "Quality" }, { name = "count", type = "int" }]
"#;
const QUESTS: &str = "##var,id,[*rewards,*rewards]\n##type,int,Reward[],\n##var,,quality,count\n,1,RARE,2\n,,RARE,x\n";

#[test]
fn a_later_row_of_a_record_shows_its_problem_and_picks_from_its_enum() {
    let folder = Folder::empty();
    folder.write("bistro.toml", CONFIG).write("tables/quests.csv", QUESTS);
    let mut editor = TestEditor::at_table(&folder, "quests");
    assert!(editor.snapshot().has_errors());
    editor.enter("rewards.count, row 5", "3");
    editor.click("rewards.quality, row 5").type_text("com").key(Key::Enter);
    assert_eq!(editor.saved("tables/quests.csv"), QUESTS.replace("RARE,x", "COMMON,3"));
    assert!(!editor.snapshot().has_errors());
}

#[test]
fn the_records_of_a_sideways_table_are_added_copied_and_deleted_as_columns() {
    const SHOPS: &str = "##var#column,##type,\nid,int,1\nseats,int,4\n";
    let folder = Folder::empty();
    folder.write("bistro.toml", CONFIG).write("tables/shops.csv", SHOPS);
    let mut editor = TestEditor::at_table(&folder, "shops");
    editor.click("C, row 3").click("Duplicate records").click("Add record");
    editor.enter("E, row 3", "6").click("C, row 2").click("Delete records");
    assert_eq!(
        editor.saved("tables/shops.csv"),
        "##var#column,##type\nid,int,2,3\nseats,int,4,6\n"
    );
    assert_eq!(editor.history().len(), 4);
    editor.ctrl(Key::Z).ctrl(Key::Z).ctrl(Key::Z).ctrl(Key::Z);
    assert_eq!(editor.saved("tables/shops.csv"), SHOPS);
}
