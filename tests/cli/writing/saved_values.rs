//! A formula's exported value is the spreadsheet's: after an edit, in a file that was never
//! calculated, and when a workbook that it reads has changed.

use rust_xlsxwriter as xlsx;
use serde_json::{Value, json};

use super::book::*;
use crate::harness::{Folder, fixture};

const WORKBOOK: &str = "xl/workbook.xml";

fn case(name: &str) -> Folder {
    Folder::copy_of(&fixture(&format!("cases/formulas/{name}")))
}

fn rows(folder: &Folder, file: &str) -> Value {
    folder.run(&["convert", file]).succeeds().json()
}

fn converted(bytes: &[u8]) -> crate::harness::Run {
    Folder::empty().write("t.xlsx", bytes).run(&["convert", "t.xlsx"])
}

#[test]
fn the_noise_of_floats_does_not_reach_whole_numbers_or_text() {
    let folder = case("recalc-number-text");
    folder.run(&["import", "in.csv", "--table", "t"]).succeeds();
    let expected = json!([
        {"id": 1, "x": 100, "label": "ATK +110", "whole": 115, "percent": "50%"},
        {"id": 2, "x": 9, "label": "ATK +9.9", "whole": 10, "percent": "5%"},
    ]);
    assert_eq!(rows(&folder, "tables/t.xlsx"), expected);
    let mut book = Book::open(workbook(&["4|=INT(LOG(A1))→0"]));
    assert_eq!(book.set("A1", number(1000)).unwrap().shown("B1"), "=INT(LOG(A1)) → 3");
}

#[test]
fn dates_count_from_the_workbooks_own_first_day() {
    let folder = case("recalc-1904");
    folder.run(&["import", "in.csv", "--table", "t"]).succeeds();
    assert_eq!(rows(&folder, "tables/t.xlsx")[0]["month"], 4);
}

#[test]
fn settings_that_change_results_refuse_the_edit_at_the_formula() {
    for name in ["recalc-precision-as-displayed", "recalc-subtotal-hidden"] {
        let folder = case(name);
        let before = folder.bytes("tables/t.xlsx");
        folder.run(&["import", "in.csv", "--table", "t"]).exits(1).says("locked-cell").says("C2");
        assert_eq!(folder.bytes("tables/t.xlsx"), before);
    }
}

#[test]
fn names_that_look_like_cells_stay_in_a_shared_formula() {
    let folder = case("shared-formula-chinese-name");
    folder.run(&["import", "in.csv", "--table", "t"]).succeeds();
    assert_eq!(Book::open(folder.bytes("tables/t.xlsx")).shown("C3"), "=B3*系数k1 → 8");

    for (file, table, cell, expected) in [
        ("del.csv", "foods", "C2", "=B2+'Lv1'!B3 → 230"),
        ("add.csv", "foods", "C5", "=B5+'Lv1'!B5 → 50"),
        ("bonus.csv", "Lv1", "C3", "=B3+'Lv1'!B3 → 1029"),
    ] {
        let folder = case("shared-formula-sheet-name");
        folder.run(&["import", file, "--table", table]).succeeds();
        assert_eq!(Book::open(folder.bytes("tables/menu.xlsx")).shown(cell), expected);
    }
}

#[test]
fn a_formula_that_the_edit_does_not_reach_gives_all_its_digits() {
    let mut book = Book::open(workbook(&["2|=1/3→0.333333333333333|=INT(A1*B1)→0"]));
    assert_eq!(book.set("A1", number(3)).unwrap().shown("C1"), "=INT(A1*B1) → 1");
}

#[test]
fn a_workbook_of_excels_gets_no_value_on_which_programs_disagree() {
    let lines = ["10|=ROUND(A1*1.15,0)→12|=ROUND(ROUND(A1*1.15,6),0)→12"];
    assert_eq!(refusal(Book::open(workbook(&lines)).set("A1", number(50))), "locked-cell B1");
    let mut book = Book::open(scripted(&lines));
    book.set("A1", number(50)).unwrap();
    assert!(book.shown("B1").ends_with("→ 57") && book.shown("C1").ends_with("→ 58"));
}

#[test]
fn a_circle_is_refused_and_a_deep_formula_does_not_crash() {
    let deep = format!("={}A1{}→1", "(".repeat(4000), ")".repeat(4000));
    for formula in ["=A1+C1→1", &deep] {
        let mut book = Book::open(workbook(&[&format!("1|{formula}|=B1*0→0")]));
        assert!(refusal(book.set("A1", number(2))).starts_with("locked-cell"));
    }
    let long = format!("={}A1→3001", "A1+".repeat(3000));
    let mut book = Book::open(workbook(&[&format!("1|{long}")]));
    assert!(book.set("A1", number(2)).unwrap().shown("B1").ends_with("→ 6002"));
}

#[test]
fn a_workbook_that_was_never_calculated_is_calculated_when_it_is_read() {
    let folder = Folder::copy_of(&fixture("cases/formulas"));
    assert_eq!(
        folder.run(&["convert", "uncalculated-zero.xlsx"]).succeeds().stdout.matches("200").count(),
        1
    );

    let zeros = scripted(&["id|a|b|c", "3|=A2*2→0|=B2&\"x\"→0|=B2<0→0"]);
    let asks = r#" fullCalcOnLoad="1""#;
    let resaved_as_is =
        reworded(&reworded(&zeros, WORKBOOK, asks, ""), WORKBOOK, "\"xl\"", "\"Calc\"");
    let manual = scripted(&["id|a|b|c", "3|=A2*2→4|=B2&\"x\"→4x|=B2<0→FALSE"]);
    let manual = reworded(&manual, WORKBOOK, asks, r#" calcMode="manual""#);
    for file in [zeros, resaved_as_is, manual] {
        assert_eq!(
            converted(&file).succeeds().json(),
            json!([{"id": 3, "a": 6, "b": "6x", "c": false}])
        );
    }
}

#[test]
fn a_value_in_doubt_that_cannot_be_calculated_is_an_error() {
    let run = |line: &str| converted(&scripted(&["id|a|b", line]));
    run("1|=MYMACRO()→0|=B2+1→0").exits(1).says("formula-not-saved").says("B2").says("C2");
    assert_eq!(run("1|=MYMACRO()→7|=B2+1→0").succeeds().json()[0]["b"], 8);
    // The other formula shows that the saved values are old.
    run("1|=MYMACRO()→7|=A2+1→5").exits(1).says("formula-not-saved").says("B2");
}

#[test]
fn a_length_of_time_stays_one_when_it_is_calculated() {
    let mut book = xlsx::Workbook::new();
    let sheet = book.add_worksheet();
    fill(sheet, &["hours|time", "36"]);
    sheet
        .write_formula_with_format(1, 1, "=A2/24", &xlsx::Format::new().set_num_format("[h]:mm:ss"))
        .unwrap();
    let file = book.save_to_buffer().unwrap();
    let from_1904 = reworded(&file, WORKBOOK, "<workbookPr ", r#"<workbookPr date1904="1" "#);
    for file in [file, from_1904] {
        assert_eq!(converted(&file).succeeds().json()[0]["time"], "36:00:00");
    }
}

fn linked(change: impl Fn(Vec<u8>) -> Vec<u8>) -> Folder {
    let mut base = xlsx::Workbook::new();
    fill(base.add_worksheet().set_name("base").unwrap(), &["id|price", "1|10"]);
    let folder = Folder::empty();
    folder
        .write("bistro.toml", "format = 1\n")
        .write("tables/base.xlsx", base.save_to_buffer().unwrap())
        .write(
            "tables/d.xlsx",
            change(std::fs::read(fixture("cases/formulas/linked.xlsx")).unwrap()),
        )
        .write("dear.csv", "id,price\n1,500\n");
    folder
}

#[test]
fn an_edit_to_a_linked_workbook_is_an_error_at_the_formula_that_reads_it() {
    let links = "xl/externalLinks/_rels/externalLink1.xml.rels";
    for target in ["base.xlsx", r"file:///D:\My%20Game\tables\Base.xlsx"] {
        let folder = linked(|file| reworded(&file, links, "base.xlsx", target));
        folder.run(&["build"]).succeeds();
        folder.run(&["import", "dear.csv", "--table", "base"]).succeeds();
        let stale = folder.diagnostic("stale-link");
        assert_eq!((&stale["file"], &stale["cell"]), (&json!("tables/d.xlsx"), &json!("B2")));
        folder.run(&["build"]).exits(1).says("`1000`");
    }
    let folder = linked(|file| file);
    folder.run(&["import", "dear.csv", "--table", "base"]).succeeds();
    folder.run(&["convert", "tables/d.xlsx"]).exits(1).says("stale-link");
}

#[test]
fn a_link_that_cannot_be_calculated_is_judged_by_the_cells_that_it_copied() {
    let copies = r#"<sheetNames><sheetName val="base"/></sheetNames><sheetDataSet><sheetData sheetId="0">
        <row r="2"><cell r="B2"><v>10</v></cell></row></sheetData></sheetDataSet></externalBook>"#;
    let folder = linked(|file| {
        let file = reworded(&file, "xl/externalLinks/externalLink1.xml", "</externalBook>", copies);
        reworded(&file, SHEET, "[1]base!B2*2", "MYMACRO([1]base!B2)")
    });
    folder.run(&["check"]).succeeds();
    folder.run(&["import", "dear.csv", "--table", "base"]).succeeds();
    folder.run(&["check"]).exits(1).says("stale-link");
}

#[test]
fn an_xls_file_that_was_never_calculated_is_an_error_at_its_formulas() {
    let folder = Folder::copy_of(&fixture("cases/formulas"));
    folder.run(&["convert", "uncalculated.xls"]).exits(1).says("formula-not-saved").says("C2");
}

#[test]
fn a_range_that_a_function_stretches_is_not_left_stale() {
    let lines = ["1|10|=SUMIF(A1:A3,1,B1)+SUM(A1:A3)→63", "1|20", "1|30"];
    assert_eq!(refusal(Book::open(workbook(&lines)).set("B3", number(5))), "locked-cell C1");
}
