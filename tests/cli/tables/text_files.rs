//! CSV and TSV, as people and programs save them.

use serde_json::json;

use super::{convert, errors, rows};

const MENU: &str = "id,name\n1,番茄炒蛋\n2,面条\n";

#[test]
fn separators_line_ends_and_padding_make_no_difference() {
    for text in [
        MENU.replace(',', ";"),
        MENU.replace(',', "\t"),
        MENU.replace(',', "|"),
        MENU.replace(',', ", "),
        MENU.replace('\n', "\r"),
        MENU.replace('\n', "\r\r\n"),
        MENU.replace('\n', ",,\r\n") + ",,\n\x1A",
        format!("\"sep=^\"\r\n{}", MENU.replace(',', "^")),
        format!("Menu, spring\n{}", MENU.replace(',', ";")),
        MENU.trim_end().to_owned(),
    ] {
        assert_eq!(rows(&text), rows(MENU), "{text:?}");
    }
    assert_eq!(rows(MENU)[1], json!({"id": 2, "name": "面条"}));
}

#[test]
fn a_control_character_is_kept_but_a_nul_is_named() {
    for control in ['\x01', '\x08', '\x0B', '\x1B', '\x1F', '\x7F'] {
        let note = format!("热的{control}好吃");
        assert_eq!(rows(&format!("id,note\n1,{note}\n")), json!([{"id": 1, "note": note}]));
    }
    assert_eq!(errors(convert("t.csv", "id,a,b\n1,x,y\0z\n")), ["unreadable-workbook C2"]);
}

#[test]
fn quotes_hold_separators_quotes_and_line_breaks() {
    let csv = "id,name\r\n1,\"a,\"\"b\"\"\r\nc\"\r\n2,5\" nail\r\n3,\"Big\" Joe\r\n";
    let names = ["a,\"b\"\nc", "5\" nail", "\"Big\" Joe"];
    assert_eq!(rows(csv), json!([1, 2, 3].map(|id| json!({"id": id, "name": names[id - 1]}))));
}

#[test]
fn cells_are_numbered_as_excel_shows_them() {
    let csv = "sep=,\nid,name,price\nint,string,int\n\n1,\"two\nlines\",5\n2,x,y\n";
    assert_eq!(errors(convert("t.csv", csv)), ["wrong-type C5"]);
}

#[test]
fn a_quote_that_runs_away_is_refused_where_it_opens() {
    for rest in ["2,Rice\n", "2,\"Rice\"\n"] {
        let csv = format!("id,name\n1,\"Soup\n{rest}");
        assert_eq!(errors(convert("t.csv", csv)), ["unclosed-quote B2"]);
    }
}

#[test]
fn a_separator_outside_quotes_does_not_shift_a_row_in_silence() {
    assert_eq!(errors(convert("t.csv", "id,price\n1,5\n2,1,200\n")), ["row-too-long C3"]);
    convert("t.csv", "id,name\n1,Soup,hot\n").succeeds().says("put it in quotes");
}

#[test]
fn conflict_markers_are_refused_by_line() {
    let run = convert("t.csv", "id,n\n<<<<<<< HEAD\n1,5\n=======\n1,6\n>>>>>>> theirs\n");
    let problem = &run.exits(1).json()["diagnostics"][0];
    assert_eq!((&problem["code"], &problem["line"]), (&json!("conflict-markers"), &json!(2)));
}

#[test]
fn other_kinds_of_file_are_refused_for_what_they_are() {
    for (bytes, words) in [
        (&b"<html><table><tr><td>1,2"[..], "this is HTML"),
        (b"[{\"id\": 1, \"n\": 2}]", "this is JSON"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01", "not a workbook"),
        (b"just some words", "not a workbook"),
        (b"\xEF\xBB\xBF\r\n", "is empty"),
    ] {
        convert("t.xls", bytes).exits(1).says(words).says("t.xls");
    }
    assert_eq!(convert("t.xls", MENU).succeeds().json(), rows(MENU));
}

#[test]
fn a_number_split_by_a_comma_or_joined_over_a_space_is_not_misread() {
    let errors = |csv: &str| super::errors(super::convert("table.csv", csv));
    assert_eq!(errors("id,price,note\n1,1,200,\n2,50,\n"), ["row-too-long B2"]);
    assert_eq!(errors("id,list\nint,int[]\n1,100 200\n"), ["ambiguous-number B3"]);
}
