//! Writing into tables of records, and renaming what they refer to.

use bistro_base::problems::Problem;
use bistro_pipeline::tables::{Record, Table, Value};
use bistro_pipeline::write_back::{self, ColumnEdit, Content, sideways};
use serde_json::json;

use super::records::{QUESTS, project};
use super::{exported, workbook};
use crate::harness::Folder;
use crate::writing::rows::edit;

const T: &str = "tables/t.csv";

/// Types into a cell, as the editor does.
fn enter(folder: &Folder, row: usize, column: &str, text: &str) -> Result<(), Problem> {
    edit(folder, "t", |draft, snapshot, table| {
        let cells = table.in_sheet_order();
        let column = cells.schema.position(column).unwrap();
        let content = Content::typed(&cells, column, text);
        write_back::put_all(draft, snapshot, &[(cells.row(row).unwrap(), column, content)])
            .map(drop)
    })
}

fn delete(folder: &Folder, rows: &[usize]) -> Result<(), Problem> {
    edit(folder, "t", |draft, _, table| {
        let cells = table.in_sheet_order();
        write_back::delete_rows(draft, rows.iter().map(|row| cells.row(*row).unwrap()))
    })
}

#[test]
fn no_edit_splits_a_record_or_joins_two() {
    let folder = project("", QUESTS);
    for refused in [
        enter(&folder, 1, "id", "9"),
        enter(&folder, 1, "quality", "EPIC"),
        enter(&folder, 0, "id", ""),
        delete(&folder, &[0]),
    ] {
        assert_eq!(refused.unwrap_err().code(), "record-edit");
    }
    folder
        .write("new.csv", "id\n7\n")
        .run(&["import", "new.csv", "--table", "t"])
        .says("record-edit");
    folder.run(&["template", "t"]).says("record-edit");
    assert_eq!(folder.read(T), QUESTS);
    enter(&folder, 1, "rewards.count", "8").unwrap();
    assert_eq!(folder.read(T), QUESTS.replace("102,1", "102,8"));
    delete(&folder, &[0, 1]).unwrap();
    assert_eq!(exported(&folder, "t"), json!([{"id": 2, "quality": 0, "rewards": []}]));
}

#[test]
fn a_first_row_is_duplicated_with_its_record_and_a_later_one_as_an_item() {
    let duplicated = |row| {
        let folder = project("", QUESTS);
        edit(&folder, "t", |draft, _, table| {
            write_back::duplicate_rows(draft, &[table.in_sheet_order().row(row).unwrap()]).map(drop)
        })
        .unwrap();
        folder.read(T)
    };
    assert_eq!(duplicated(0), QUESTS.replace("\n,2,", "\n,3,RARE,101,2,0.9\n,,,102,1,0.1\n,2,"));
    assert_eq!(duplicated(1), QUESTS.replace("\n,2,", "\n,,,102,1,0.1\n,2,"));
}

#[test]
fn a_sideways_table_is_written_in_its_own_cells() {
    let one = "##var#column,##type,\nseats,int,4\nbest,Quality,RARE\n";
    let folder = project("", one);
    enter(&folder, 0, "best", "EPIC").unwrap();
    assert_eq!(folder.read(T), one.replace("RARE", "EPIC"));
    let two = "##var#column,##type,,\nid,int,1,2\nseats,int,4,6\nat,Point,1:1,2:2\n";
    let folder = project("", two);
    let set = |column: &str| {
        edit(&folder, "t", |draft, _, table: &Table| {
            write_back::set_value(
                draft,
                table.row(1).unwrap(),
                table.schema.position(column).unwrap(),
                &Value::Int(7),
            )
        })
    };
    set("seats").unwrap();
    enter(&folder, 3, "C", "5:5").unwrap();
    assert_eq!(set("at").unwrap_err().code(), "record-edit");
    assert_eq!(delete(&folder, &[2]).unwrap_err().code(), "record-edit");
    assert_eq!(folder.read(T), two.replace("4,6", "4,7").replace("1:1", "5:5"));
}

#[test]
fn a_sideways_record_is_copied_and_deleted_with_all_its_columns_and_its_formulas() {
    let sheet = "##var#column,##type\nid,int,1,,2\nprice,int,10,,20\n*at,int[],7,8,9\ntwice,int";
    let mut book = workbook(&[("t", sheet)]);
    for (column, formula, value) in [(2, "C3*2", "20"), (4, "E3*2", "40")] {
        let formula = rust_xlsxwriter::Formula::new(formula).set_result(value);
        book.worksheet_from_index(0).unwrap().write(4, column, formula).unwrap();
    }
    let folder = project("", "");
    folder.remove(T).write("tables/t.xlsx", book.save_to_buffer().unwrap());
    fn at(table: &Table) -> Vec<Record<'_>> {
        sideways::records_at(table, 0, &[3].into())
    }
    edit(&folder, "t", |draft, _, table| sideways::duplicate_records(draft, &at(table)).map(drop))
        .unwrap();
    edit(&folder, "t", |draft, _, table| sideways::delete_records(draft, &at(table))).unwrap();
    enter(&folder, 2, "D", "50").unwrap();
    assert_eq!(
        exported(&folder, "t"),
        json!([
            { "id": 2, "price": 20, "at": [9], "twice": 40 },
            { "id": 3, "price": 50, "at": [7, 8], "twice": 100 },
        ])
    );
}

#[test]
fn a_renamed_key_is_followed_into_the_piece_that_names_it() {
    let csv = "##var,id,prizes#sep=;,*more\n##type,int,\"list,Reward\",\"list,int#ref=items\"\n\
        ,1,101;101;null;102;1;null;101;3;null,102\n,,,101\n";
    let folder = project("", csv);
    folder.run(&["uses", "row", "items.101"]).succeeds().says("D4");
    folder.run(&["rename", "row", "items.101", "7"]).succeeds();
    assert!(folder.read(T).ends_with("\n,1,7;101;null;102;1;null;7;3;null,102\n,,,7\n"));
    let folder =
        project("", "##var,id,v#format=json\n##type,int,\"list,int#ref=items\"\n,1,[101]\n");
    folder.run(&["rename", "row", "items.101", "7"]).exits(2).says("C3");
}

#[test]
fn a_key_of_two_columns_pairs_imported_rows_and_follows_a_renamed_column() {
    let folder = project("key = \"id+level\"", "id,level,hp,#note\n1,1,10,a\n1,2,20,b\n");
    folder
        .write("new.csv", "id,level,hp\n1,2,25\n")
        .run(&["import", "new.csv", "--table", "t"])
        .succeeds();
    assert_eq!(folder.read(T), "id,level,hp,#note\n1,2,25,b\n");
    let rename = ColumnEdit::Rename { old: "level".into(), new: "rank".into() };
    edit(&folder, "t", |draft, snapshot, table| {
        rename.apply(draft, snapshot, &table.in_sheet_order())
    })
    .unwrap();
    assert!(folder.read("bistro.toml").contains("id+rank"));
}
