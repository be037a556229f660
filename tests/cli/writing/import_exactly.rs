//! After an import the table holds the file's values, or the import was refused.

use rust_xlsxwriter as xlsx;
use serde_json::{Value, json};

use super::book::{Book, fill, workbook};
use crate::harness::{Folder, Run};

fn import(folder: &Folder, file: &str, rows: &str, flags: &[&str]) -> Run {
    folder.write(file, rows).run(&[&["import", file, "--table", "x"], flags].concat())
}

fn built(folder: &Folder, table: &str) -> Value {
    folder.run(&["build"]).succeeds();
    folder.json(&format!("build/config/{table}.json"))
}

#[test]
fn a_row_that_moves_goes_on_reading_the_same_cells_of_other_sheets() {
    let mut file = xlsx::Workbook::new();
    fill(
        file.add_worksheet().set_name("x").unwrap(),
        &["id|w", "1|='#b'!A1+A2→11", "2|='#b'!A2+A3→22", "3|='#b'!A3+A4→33"],
    );
    fill(file.add_worksheet().set_name("#b").unwrap(), &["10", "20", "30"]);
    let folder = Folder::tiny();
    folder.write("tables/x.xlsx", file.save_to_buffer().unwrap());
    import(&folder, "new.csv", "id,w\n2,22\n3,33\n1,11\n", &[]).succeeds().says("1 moved");
    assert_eq!(Book::open(folder.bytes("tables/x.xlsx")).shown("B4"), "='#b'!A1+A4 → 11");
}

#[test]
fn a_formula_column_must_give_the_files_values_once_recalculated() {
    let folder = Folder::tiny();
    folder.write("tables/x.xlsx", workbook(&["id|w|d", "1|10|=B2*2→20"]));
    import(&folder, "new.csv", "id,w,d\n1,11,20\n", &[])
        .exits(1)
        .says("new.csv C2")
        .says("gives 22");
    import(&folder, "new.csv", "id,w,d\n1,11,22\n", &[]).succeeds();
    assert_eq!(Book::open(folder.bytes("tables/x.xlsx")).shown("C2"), "=B2*2 → 22");
}

#[test]
fn a_table_with_no_row_of_types_takes_the_files_types() {
    let typed = json!([{"id": 1, "w": "12", "l": [1, 2], "s": "34"}]);
    for (file, rows, expected) in [
        ("new.csv", "id,w\n1,5.5\n".to_owned(), json!([{"id": 1, "w": 5.5}])),
        ("new.csv", "id,w\n1,007\n".to_owned(), json!([{"id": 1, "w": "007"}])),
        ("new.json", typed.to_string(), typed.clone()),
    ] {
        let folder = Folder::tiny();
        import(folder.write("tables/x.csv", "id,w\n1,5\n"), file, &rows, &[]).succeeds();
        assert_eq!(built(&folder, "x"), expected);
    }
}

#[test]
fn a_hidden_sheet_that_is_asked_for_is_the_one_imported() {
    let mut file = xlsx::Workbook::new();
    fill(file.add_worksheet(), &["id", "1"]);
    fill(file.add_worksheet().set_name("secret").unwrap().set_hidden(true), &["id", "2"]);
    let folder = Folder::tiny();
    folder.write("new.xlsx", file.save_to_buffer().unwrap());
    folder.run(&["import", "new.xlsx", "--table", "x", "--sheet", "secret"]).succeeds();
    assert_eq!(built(&folder, "x"), json!([{"id": 2}]));
}

#[test]
fn a_new_table_obeys_its_pinned_header() {
    for (flags, column) in [(&[][..], "w"), (&["--column", "w=v"], "v")] {
        let folder = Folder::tiny();
        folder.append("bistro.toml", "[tables.x]\nheader = [\"skip\", \"skip\", \"names\"]\n");
        import(&folder, "new.csv", "a,b\nc,d\nid,w\n1,5\n2,6\n", flags).succeeds();
        assert_eq!(built(&folder, "x"), json!([{"id": 1, column: 5}, {"id": 2, column: 6}]));
    }
}

#[test]
fn a_tables_name_matches_in_any_case() {
    let folder = Folder::tiny();
    folder.write("new.csv", folder.read("tables/foods.csv").replace(",100,", ",140,"));
    folder
        .run(&["import", "new.csv", "--table", "Foods"])
        .succeeds()
        .says("Wrote tables/foods.csv");
}

#[test]
fn rows_that_tags_keep_apart_may_share_a_key() {
    let folder = Folder::tiny();
    folder
        .append("bistro.toml", "[tags]\nwinter = false\n")
        .write("tables/x.csv", "id,w,tags\n1,5,summer\n1,6,winter\n");
    import(&folder, "new.csv", "id,w,tags\n1,5,summer\n1,7,winter\n", &[])
        .succeeds()
        .says("0 added, 1 changed");
    import(&folder, "new.csv", "id,w,tags\n1,5,summer\n1,7,\n", &[]).exits(1).says("new.csv A3");
}

#[test]
fn a_setting_that_the_file_lacks_is_removed() {
    let folder = Folder::tiny();
    folder
        .append("tables/settings.csv", "start_gold,9\n")
        .write("new.csv", "key,value\ndaily_task_count,1\n");
    folder.run(&["import", "new.csv", "--table", "settings"]).succeeds().says("- start_gold");
    assert_eq!(built(&folder, "settings")["start_gold"], 400);
}
