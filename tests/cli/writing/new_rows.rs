//! The formulas of a row that is added, and the ranges that take it in.

use bistro_pipeline::tables::Value;
use bistro_pipeline::write_back::{self, NewRow, Position};
use proptest::prelude::*;
use rust_xlsxwriter as xlsx;
use serde_json::json;

use super::book::*;
use super::properties::cases;
use super::rows::edit;
use crate::harness::{Folder, Run};

fn with_table(file: Vec<u8>) -> Folder {
    let folder = Folder::tiny();
    folder.write("tables/x.xlsx", file);
    folder
}

fn import(folder: &Folder, rows: &str) -> Run {
    folder.write("new.csv", rows).run(&["import", "new.csv", "--table", "x"])
}

fn saved(folder: &Folder) -> Book {
    Book::open(folder.bytes("tables/x.xlsx"))
}

fn imported(lines: &[&str], rows: &str) -> Book {
    let folder = with_table(workbook(lines));
    import(&folder, rows).succeeds();
    saved(&folder)
}

const DOUBLES: [&str; 3] = ["id|n|v", "1|10|=B2*2→20", "2|20|=B3*2→40"];
const CHAIN: [&str; 4] = ["id|n|v", "1|10|=B2→10", "2|20|=C2+B3→30", "3|30|=C3+B4→60"];

#[test]
fn a_new_row_takes_the_formula_of_a_column_that_the_file_has_too() {
    let folder = with_table(workbook(&DOUBLES));
    import(&folder, "id,n,v\n1,10,20\n2,20,40\n3,30,61\n").exits(1).says("gives 60");
    import(&folder, "id,n,v\n1,10,20\n2,20,40\n3,30,60\n4,1,\n").succeeds();
    import(&folder, "id,n\n1,10\n2,20\n3,500\n4,1\n").succeeds();
    assert_eq!(["C4", "C5"].map(|it| saved(&folder).shown(it)), ["=B4*2 → 1000", "=B5*2 → 2"]);
}

#[test]
fn a_column_with_typed_values_takes_those_that_its_formula_does_not_give() {
    let lines = ["id|n|v|w", "1|10|=B2*2→20|=C2+1→21", "2|20|=B3*2→40|=C3+1→41", "3|1|7|=C4+1→8"];
    let book = imported(&lines, "id,n,v,w\n1,10,20,21\n2,20,40,41\n3,1,7,8\n4,4,8,9\n5,5,99,100\n");
    assert_eq!(["C5", "C6", "D6"].map(|it| book.shown(it)), ["=B5*2 → 8", "99", "=C6+1 → 100"]);
}

#[test]
fn a_pasted_row_takes_the_formula_which_must_give_its_value() {
    let folder = with_table(workbook(&DOUBLES));
    let paste = |values: [i64; 3]| {
        let row = NewRow { copy_of: None, values: (0..).zip(values.map(Value::Int)).collect() };
        edit(&folder, "x", |draft, _, table| {
            write_back::add_rows(draft, table, Position::Last, &[row]).map(drop)
        })
    };
    assert_eq!(paste([3, 30, 61]).unwrap_err().code(), "formula-cell");
    paste([3, 30, 60]).unwrap();
    assert_eq!(saved(&folder).shown("C4"), "=B4*2 → 60");
}

#[test]
fn a_new_row_takes_the_usual_formula_and_not_its_neighbours_exception() {
    let lines = [&DOUBLES[..], &["3|1|=B4*1000→1000|=MAX(B2:B5)→20", "4|1|7"]].concat();
    let book = imported(&lines, "id,n\n1,10\n2,20\n3,1\n8,30\n4,1\n9,40\n");
    assert_eq!(["C5", "D5", "C7"].map(|it| book.shown(it)), ["=B5*2 → 60", "", "=B7*2 → 80"]);
    assert_eq!(book.shown("D4"), "=MAX(B2:B7) → 40");
}

#[test]
fn a_row_added_within_a_chain_joins_it() {
    let book = imported(&CHAIN, "id,n\n1,10\n9,5\n2,20\n8,1\n7,1\n3,30\n6,3\n");
    let shown = ["C3", "C4", "C7", "C8"].map(|it| book.shown(it));
    assert_eq!(shown, ["=C2+B3 → 15", "=C3+B4 → 35", "=C6+B7 → 67", "=C7+B8 → 70"]);

    let folder = with_table(workbook(&CHAIN));
    edit(&folder, "x", |draft, _, table| {
        write_back::duplicate_rows(draft, &table.all_rows()[..1]).map(drop)
    })
    .unwrap();
    assert_eq!(saved(&folder).shown("C5"), "=C4+B5 → 70");
}

#[test]
fn a_row_that_cannot_join_a_chain_is_refused() {
    let folder = with_table(workbook(&CHAIN));
    import(&folder, "id,n\n9,5\n1,10\n2,20\n3,30\n").exits(1).says("that it starts from");
    import(&folder, "id,n\n1,10\n9,5\n3,30\n2,20\n").exits(1).says("parts the two");
}

#[test]
fn a_running_total_of_one_group_leaves_out_a_row_added_to_the_group_above() {
    let sums =
        ["1|1|=SUM(B$2:B2)→1", "2|2|=SUM(B$2:B3)→3", "3|4|=SUM(B$4:B4)→4", "4|8|=SUM(B$4:B5)→12"];
    let book = imported(&[&["id|n|v"], &sums[..]].concat(), "id,n\n1,1\n2,2\n9,50\n3,4\n4,8\n");
    assert_eq!(["C4", "C6"].map(|it| book.shown(it)), ["=SUM(B$2:B4) → 53", "=SUM(B$5:B6) → 12"]);
}

#[test]
fn a_range_over_the_whole_table_takes_in_rows_added_at_either_end() {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet().set_name("x").unwrap();
    let share =
        |row: u32, n: u32| format!("{row}|{n}|=B{row}/SUM($B$2:$B$4)→{}", f64::from(n) / 100.0);
    fill(sheet, &["id|n|share", &share(2, 20), &share(3, 30), &share(4, 50), "|||=SUM(B2:B4)→100"]);
    let rule = xlsx::DataValidation::new().allow_custom("=COUNTIF($A$2:$A$4,A2)=1".into());
    sheet.add_data_validation(1, 0, 3, 0, &rule).unwrap();
    let changes = xlsx::ConditionalFormatFormula::new().set_rule("=$B2<>$B1");
    sheet.add_conditional_format(1, 1, 3, 1, &changes).unwrap();
    let lookup = "=IFERROR(VLOOKUP(9,x!A2:B4,2,FALSE),0)→0";
    let sums = ["=SUM(all)→100", lookup, "=SUM(x!B2:B3)→50", "=x!B2→20"];
    fill(book.add_worksheet().set_name("#sums").unwrap(), &sums);
    book.define_name("all", "=x!$B$2:$B$4").unwrap();
    let folder = with_table(book.save_to_buffer().unwrap());
    import(&folder, "id,n\n8,60\n2,20\n3,30\n4,50\n9,40\n").succeeds();

    let book = saved(&folder);
    assert_eq!(book.shown("C2"), "=B2/SUM($B$2:$B$6) → 0.3");
    assert_eq!(book.shown("C3"), "=B3/SUM($B$2:$B$6) → 0.1");
    assert_eq!(book.shown("D7"), "=SUM(B2:B6) → 200");
    assert_eq!(book.shown("#sums!A1"), "=SUM(all) → 200");
    assert_eq!(book.shown("#sums!A2"), "=IFERROR(VLOOKUP(9,x!A2:B6,2,FALSE),0) → 40");
    assert_eq!(book.shown("#sums!A3"), "=SUM(x!B3:B4) → 50");
    assert_eq!(book.shown("#sums!A4"), "=x!B3 → 20");
    let sheet = book.part(SHEET);
    for text in [r#"sqref="A2:A6""#, "COUNTIF($A$2:$A$6,A2)", r#"sqref="B2:B6""#, "$B2&lt;&gt;$B1"]
    {
        assert!(sheet.contains(text), "no {text} in {sheet}");
    }
}

#[test]
fn a_range_across_the_only_row_stays_in_that_row() {
    let lines = ["id|a|b|sum", "1|1|2|=SUM(B2:C2)→3", "||||=SUM(D2:D2)→3"];
    let book = imported(&lines, "id,a,b\n8,4,4\n1,1,2\n9,5,5\n");
    assert_eq!(["D3", "E5"].map(|it| book.shown(it)), ["=SUM(B3:C3) → 3", "=SUM(D2:D4) → 21"]);
}

#[test]
fn the_total_row_of_an_excel_table_is_not_data() {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet().set_name("x").unwrap();
    fill(sheet, &["id|n", "1|10", "2|20"]);
    let columns = [
        xlsx::TableColumn::new().set_header("id").set_total_label("Total"),
        xlsx::TableColumn::new().set_header("n").set_total_function(xlsx::TableFunction::Sum),
    ];
    let table = xlsx::Table::new().set_total_row(true).set_columns(&columns);
    sheet.add_table(0, 0, 3, 1, &table).unwrap();
    let folder = with_table(book.save_to_buffer().unwrap());
    import(&folder, "id,n\n1,11\n2,20\n3,4\n").succeeds();
    assert!(saved(&folder).shown("B5").ends_with("→ 35"));
    folder.run(&["build"]).succeeds();
    let rows = json!([{"id": 1, "n": 11}, {"id": 2, "n": 20}, {"id": 3, "n": 4}]);
    assert_eq!(folder.json("build/config/x.json"), rows);
}

#[test]
fn a_column_named_without_its_excel_table_is_that_of_the_formulas_own() {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet().set_name("x").unwrap();
    fill(sheet, &["id|n|v", "1|10|=[[#This Row],[n]]*2→20"]);
    sheet.add_table(0, 0, 1, 2, &xlsx::Table::new()).unwrap();
    let folder = with_table(book.save_to_buffer().unwrap());
    import(&folder, "id,n\n1,11\n2,4\n").succeeds();
    let shown = ["C2", "C3"].map(|it| saved(&folder).shown(it));
    assert_eq!(shown, ["=[[#This Row],[n]]*2 → 22", "=[[#This Row],[n]]*2 → 8"]);
}

#[test]
fn an_import_does_not_delete_a_total_that_is_read_as_a_row() {
    for total in ["|=SUM(B2:B3)→30", "|=B2+B3→30", "99|=SUM(B2:B3)→30"] {
        let folder = with_table(workbook(&["id|n", "1|10", "2|20", total]));
        import(&folder, "id,n\n1,11\n2,20\n").exits(1).says("B4").says("adds up others");
    }
}

proptest! {
    #![proptest_config(cases(40))]

    /// The table has the ids 1 to 5, and each weighs a power of two.
    #[test]
    fn running_totals_are_right_after_any_inserts_deletes_and_moves(
        ids in prop::sample::subsequence(vec![6u32, 1, 2, 7, 8, 3, 4, 9, 5, 10], 1..=10)
            .prop_flat_map(|ids| prop_oneof![Just(ids.clone()), Just(ids).prop_shuffle()])
    ) {
        let mut lines = vec!["id|n|before|so_far|rest|after|all".to_owned()];
        lines.extend((1..=5).map(|id| {
            let (row, next, n) = (id + 1, id + 2, 1 << id);
            let before = format!("=SUM(B$1:B{id})→{}|=SUM(B$2:B{row})→{}", n - 2, 2 * n - 2);
            let after = format!("=SUM(B{row}:B$6)→{}|=SUM(B{next}:B$7)→{}", 64 - n, 64 - 2 * n);
            format!("{id}|{n}|{before}|{after}|=SUM(B$2:B$6)→62")
        }));
        let rows: String = ids.iter().map(|id| format!("{id},{}\n", 1 << id)).collect();
        let book = imported(&Vec::from_iter(lines.iter().map(String::as_str)), &format!("id,n\n{rows}"));
        let (all, mut before) = (ids.iter().map(|id| 1 << id).sum::<u32>(), 0);
        for (row, id) in book.now.sheets[0].rows[1..].iter().zip(&ids) {
            let so_far = before + (1 << id);
            let wanted = [before, so_far, all - before, all - so_far, all].map(number);
            prop_assert_eq!([2, 3, 4, 5, 6].map(|at| row.value(at).clone()), wanted);
            before = so_far;
        }
    }
}
