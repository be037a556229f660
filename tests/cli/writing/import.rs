//! `bistro import --table`.

use serde_json::json;

use super::book::{Book, parts, workbook};
use crate::harness::{Folder, Run};

const FOODS: &str = "tables/foods.csv";

fn import(folder: &Folder, file: &str, table: &str, flags: &[&str]) -> Run {
    folder.run(&[&["import", file, "--table", table], flags].concat())
}

fn new_menu(folder: &Folder) -> &Folder {
    folder.write(
        "new.xlsx",
        workbook(&[
            "ID|Name|Icon|Price|Income",
            "1|番茄炒蛋|foods/eggs|140|20",
            "3|Soup|foods/noodles|90|15",
        ]),
    )
}

#[test]
fn rows_are_added_changed_and_removed_in_the_tables_own_file() {
    let folder = Folder::tiny();
    import(new_menu(&folder), "new.xlsx", "foods", &[])
        .succeeds()
        .says("~ 1 番茄炒蛋: price 100 → 140")
        .says("+ 3 Soup")
        .says("- 2 Noodles")
        .says("foods: 1 added, 1 changed, 1 removed\n");
    assert_eq!(
        folder.read(FOODS),
        "id,name,icon,price,income\n1,番茄炒蛋,foods/eggs,140,20\n3,Soup,foods/noodles,90,15\n"
    );
    let again =
        import(&folder, "new.xlsx", "foods", &[]).succeeds().says("0 added, 0 changed, 0 removed");
    assert!(!again.stdout.contains("Wrote"));
}

#[test]
fn a_dry_run_writes_nothing() {
    let folder = Folder::tiny();
    let before = [folder.read(FOODS), folder.read("bistro.toml")];
    import(new_menu(&folder), "new.xlsx", "foods", &["--dry-run", "--default", "income=1"])
        .succeeds()
        .says("+ 3 Soup");
    assert_eq!([folder.read(FOODS), folder.read("bistro.toml")], before);
}

#[test]
fn errors_are_named_at_their_cells_and_change_nothing() {
    for (table, rows, cell) in [
        ("foods", "id,name,icon,price,income\n1,A,foods/eggs,2.5,1\n", "new.csv D2"),
        (
            "foods",
            "id,name,icon,price,income\n1,A,foods/eggs,1,1\n1,B,foods/eggs,1,1\n",
            "new.csv A3",
        ),
        ("foods", "income,id,name,icon,price\n1,1,A,foods/eggs,-5\n", "new.csv E2"),
        (
            "skins",
            "food_list,id,name,icon,icon2,price\n1|99,1,A,foods/eggs,foods/eggs,0\n",
            "new.csv A2",
        ),
    ] {
        let (folder, file) = (Folder::tiny(), format!("tables/{table}.csv"));
        let before = folder.write("new.csv", rows).read(&file);
        import(&folder, "new.csv", table, &[]).exits(1).says(cell).says("Nothing was imported");
        assert_eq!(folder.read(&file), before);
    }
}

#[test]
fn missing_art_and_what_breaks_elsewhere_are_warnings() {
    let folder = Folder::tiny();
    folder.write("new.csv", "id,name,icon,price,income\n2,A,foods/undrawn,1,1\n");
    import(&folder, "new.csv", "foods", &[])
        .succeeds()
        .says("foods/undrawn")
        .says("tables/skins.csv F2");
}

#[test]
fn chinese_headings_words_and_defaults_are_matched_and_remembered() {
    let folder = Folder::tiny();
    let rows = [
        "代号|品名|款式|group|level|price|备注",
        "1|木桌|桌子|table1|1|0|旧",
        "2|橡木桌|桌子|table1|2|600",
        "3|花瓶|装饰|vase|1|300",
        "4|金桌|桌子|table1|3|900",
    ];
    folder.write("家具.xlsx", workbook(&rows));
    import(&folder, "家具.xlsx", "furniture", &[])
        .exits(1)
        .says("代号, 品名, 款式, 备注")
        .says("--column");
    let columns = [
        "--column",
        "代号=id",
        "--column",
        "品名=name",
        "--column",
        "款式=kind",
        "--column",
        "备注=",
        "--default",
        "icon=furniture/table",
    ];
    import(&folder, "家具.xlsx", "furniture", &columns).exits(1).says("--value kind:桌子=VALUE");
    import(&folder, "家具.xlsx", "furniture", &["--value", "kind:桌子=tabel"])
        .exits(1)
        .says("did you mean `table`");
    let words = ["--value", "kind:桌子=table", "--value", "kind:装饰=decor"];
    import(&folder, "家具.xlsx", "furniture", &[&columns[..], &words].concat())
        .succeeds()
        .says("column 品名 → name");
    assert!(folder.read("tables/furniture.csv").ends_with(
        "3,花瓶,decor,vase,1,furniture/vase,300,7,3\n4,金桌,table,table1,3,furniture/table,900,,\n"
    ));

    folder.write("家具.xlsx", workbook(&rows[..4]));
    import(&folder, "家具.xlsx", "furniture", &[]).succeeds().says("- 4 金桌");
    assert!(folder.diagnostics().iter().all(|problem| problem["file"] != "bistro.toml"));
}

#[test]
fn the_projects_own_labels_match_without_being_told() {
    let folder = Folder::tiny();
    folder
        .write("tables/extra.csv", "id,power\nint,int\n编号,威力\n1,5\n")
        .write("new.csv", "编号,威力\n1,6\n");
    import(&folder, "new.csv", "extra", &[]).succeeds().says("power 5 → 6");
}

#[test]
fn the_workbook_keeps_its_formulas_and_takes_the_new_order() {
    let folder = Folder::tiny();
    folder.write(
        "tables/extra.xlsx",
        workbook(&[
            "id|price|double|#note",
            "1|10|=B2*2→20|keep",
            "2|20|=B3*2→40",
            "3|30|=B4*2→60",
        ]),
    );
    folder.write("new.csv", "id,price,size\n2,21,\n3,30,\n4,40,9\n1,10,\n");
    import(&folder, "new.csv", "extra", &[]).succeeds().says("1 moved").says("size is new");
    let book = Book::open(folder.bytes("tables/extra.xlsx"));
    let shown = ["C2", "C4", "E4", "A5", "C5", "D5"].map(|cell| book.shown(cell));
    assert_eq!(shown, ["=B2*2 → 42", "=B4*2 → 80", "9", "1", "=B5*2 → 20", "keep"]);
}

#[test]
fn replacing_every_row_keeps_the_formula_column_and_its_total() {
    let folder = Folder::tiny();
    folder.write(
        "tables/extra.xlsx",
        workbook(&["id|price|double", "1|10|=B2*2→20", "2|20|=B3*2→40", "|||=SUM(C2:C3)→60"]),
    );
    folder.write("new.csv", "id,price\n7,1\n8,2\n9,3\n");
    import(&folder, "new.csv", "extra", &[]).succeeds();
    let book = Book::open(folder.bytes("tables/extra.xlsx"));
    assert_eq!(["C4", "D5"].map(|cell| book.shown(cell)), ["=B4*2 → 6", "=SUM(C2:C4) → 12"]);
}

#[test]
fn a_new_table_is_the_file_itself_where_it_can_be() {
    let folder = Folder::tiny();
    import(new_menu(&folder), "new.xlsx", "snacks", &[]).succeeds().says("2 added");
    assert_eq!(parts(&folder.bytes("tables/snacks.xlsx")), parts(&folder.bytes("new.xlsx")));
}

#[test]
fn a_column_for_the_server_stays_out_of_the_bundle() {
    let folder = Folder::tiny();
    folder.write(
        "new.csv",
        "##var,id,名称,odds\n##type,int,string,int#min=1\n##group,,,s\n,1,Box,5\n",
    );
    import(&folder, "new.csv", "loot", &["--column", "名称=name"]).succeeds();
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("build/config/loot.json"), json!([{"id": 1, "name": "Box"}]));
}

#[test]
fn a_json_table_comes_out_of_the_build_value_for_value() {
    let rows = json!([
        {"id": 1, "code": "007", "on": true, "rate": 0.5, "ids": [1, 2], "drop": {"item": "x", "odds": 3}, "mixed": "12", "text": "", "hash": u64::MAX},
        {"id": 2, "code": "12", "on": false, "rate": 2, "ids": [], "mixed": [{"a": 1}], "big": 9007199254740993_i64, "words": ["a,b"]},
    ]);
    let folder = Folder::tiny();
    import(folder.write("old.json", rows.to_string()), "old.json", "old", &[]).succeeds();
    folder.write("map.json", r#"{"5": {"power": 1}, "6": {"power": 2}}"#);
    import(&folder, "map.json", "map", &[]).succeeds();
    import(
        folder.write("set.json", r#"{"startGold": 9, "daily_task_count": 1}"#),
        "set.json",
        "settings",
        &[],
    )
    .succeeds();
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("build/config/old.json"), rows);
    assert_eq!(
        folder.json("build/config/map.json"),
        json!([{"id": 5, "power": 1}, {"id": 6, "power": 2}])
    );
    assert_eq!(folder.json("build/config/settings.json")["start_gold"], 9);
}

#[test]
fn a_file_that_is_no_table_or_a_bad_name_is_refused() {
    let folder = Folder::tiny();
    import(&folder, "none.xlsx", "foods", &[]).exits(1).says("none.xlsx");
    import(folder.write("a.json", "[1, 2]"), "a.json", "foods", &[]).exits(1).says("not a table");
    import(folder.write("b.json", "[{\n\"id\": }]"), "b.json", "foods", &[])
        .exits(1)
        .says("b.json:2");
    import(folder.write("c.json", r#"[{"id": 1}, {"id": 1}]"#), "c.json", "other", &[])
        .exits(1)
        .says("row 2");
    import(folder.write("d.json", r#"{"1": {}, "1": {}}"#), "d.json", "other", &[])
        .exits(1)
        .says("twice");
    import(new_menu(&folder), "new.xlsx", "../up", &[]).exits(2);
    import(&folder, "new.xlsx", "foods", &["--sheet", "mneu"]).exits(1).says("`menu`");
    import(folder.write("tables/broken.xlsx", "PK\x03\x04"), "new.xlsx", "broken", &[])
        .exits(1)
        .says("tables/broken.xlsx");
    folder.run(&["import", "new.xlsx"]).exits(2);
}

#[test]
fn a_map_is_handed_to_the_room_import() {
    let folder = Folder::tiny();
    folder
        .write("grid.json", "[[0, 1], [0, 0]]")
        .run(&["import", "grid.json", "--room", "shed"])
        .succeeds();
    assert_eq!(folder.json("rooms/shed.json")["grid"], json!([".#", ".."]));
}

#[test]
fn a_damaged_workbook_is_in_the_way_of_its_table_whatever_its_capitals() {
    let folder = Folder::tiny();
    folder.write("tables/Loot.xlsx", "PK\x03\x04").write("new.csv", "id,name\n1,Box\n");
    import(&folder, "new.csv", "loot", &[]).exits(1).says("table-in-the-way");
    assert!(!folder.path("tables/loot.csv").exists());
}
