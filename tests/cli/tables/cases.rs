//! The awkward files under `tests/cases/tables`, and other people's workbooks.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Map, Value, json};

use super::errors;
use crate::harness::{Folder, Run, fixture, public};

fn convert(file: &Path) -> Run {
    Folder::empty().run_capped(&["convert", file.to_str().unwrap(), "--format", "json"])
}

fn load(file: &Path) -> Value {
    let text = fs::read_to_string(file).unwrap();
    serde_json::from_str(text.trim_start_matches('\u{FEFF}')).unwrap()
}

fn cases() -> Map<String, Value> {
    load(&fixture("cases/tables/expected.json")).as_object().unwrap().clone()
}

#[track_caller]
fn assert_result(file: &Path, expected: &Value) {
    let run = convert(file);
    if let Some(rows) = expected.get("rows") {
        return assert_eq!(&run.succeeds().json(), rows, "{file:?}");
    }
    let errors = errors(run);
    let cells: Vec<_> = errors.iter().filter_map(|error| Some(error.split_once(' ')?.1)).collect();
    assert_eq!(json!(cells), expected["errors"], "{file:?}");
    assert!(!errors.is_empty(), "{file:?}");
}

#[test]
fn every_case_gives_its_rows_or_names_its_cells() {
    for (name, expected) in cases() {
        assert_result(&fixture("cases/tables").join(name), &expected);
    }
}

#[test]
fn each_fault_is_named_for_what_it_is() {
    for (name, words) in [
        ("cut-short.xlsx", "cut short"),
        ("empty.xlsx", "is empty"),
        ("error-value.xlsx", "#N/A"),
        ("formula-not-saved.xlsx", "no saved value"),
        ("list-became-number.xlsx", "thousands separators"),
        ("picture-in-cell.xlsx", "under `art/`"),
        ("repeated-column.xlsx", "already at C1"),
        ("repeated-key.xlsx", "already used at A2"),
        ("text-became-date.xlsx", "into the date 2026-01-02"),
        ("too-many-digits.xlsx", "more than 15 digits"),
        ("note-beside-table.xlsx", "warning[unnamed-column]"),
        ("title-and-blanks.xlsx", "row 3 was taken for a title"),
        ("header-described.xlsx", "row 2 was taken for descriptions"),
        ("gbk.csv", "read as GBK"),
        ("big5.csv", "read as Big5"),
    ] {
        convert(&fixture("cases/tables").join(name)).says(words);
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn the_cases_give_the_same_results_when_saved_as_xls_and_ods() {
    // LibreOffice calculates formulas as it loads, and cannot load a broken file.
    let changed = [
        "formula-not-saved.xlsx",
        "picture-in-cell.xlsx",
        "error-value.xlsx",
        "cut-short.xlsx",
        "empty.xlsx",
    ];
    let mut cases = cases();
    cases.retain(|name, _| name.ends_with(".xlsx") && !changed.contains(&name.as_str()));
    let folder = Folder::empty();
    let profile = tempfile::tempdir().unwrap();
    for extension in ["xls", "ods"] {
        let mut office = Command::new("soffice");
        office.arg(format!("-env:UserInstallation=file://{}", profile.path().display()));
        office.args(["--headless", "--convert-to", extension, "--outdir"]).arg(folder.root());
        office.args(cases.keys().map(|name| fixture("cases/tables").join(name)));
        assert!(office.output().unwrap().status.success());
        for (name, expected) in &cases {
            assert_result(&folder.path(name).with_extension(extension), expected);
        }
    }
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn flat_workbooks_give_what_their_own_exporters_gave() {
    let file = |name: &str| public("workbooks").join(name);
    let rows = |name: &str| convert(&file(name)).succeeds().json().as_array().unwrap().clone();
    let by_id = |name: &str, keeps_id: bool| {
        let keyed = |mut row: Value| {
            let id = row["id"].to_string().replace('"', "");
            row.as_object_mut().unwrap().retain(|key, _| keeps_id || key != "id");
            (id, row)
        };
        Value::Object(rows(&format!("{name}.xlsx")).into_iter().map(keyed).collect())
    };
    for (name, keeps_id) in [
        ("lifeRestart/achievement", true),
        ("oops-framework/RoleJob", false),
        ("oops-framework/Language", false),
    ] {
        assert_eq!(by_id(name, keeps_id), load(&file(&format!("{name}.json"))), "{name}");
    }
    let expected = |name| load(&file(&format!("luban_examples/test_tb{name}.json")));
    assert_eq!(json!(rows("luban_examples/test_range.xlsx")), expected("testrange"));
    assert_eq!(rows("luban_examples/全局常量配置表.xlsx")[0]["x7"], json!([1, 2, 3, 4]));
    let encodings = ["utf8", "ansi", "big5", "gb2312"];
    let joined = encodings.map(|e| rows(&format!("luban_examples/detect_csv_encoding_{e}.csv")));
    assert_eq!(json!(joined.concat()), expected("detectcsvencoding"));
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn layouts_that_cannot_be_read_are_refused_by_name() {
    for (name, words) in [
        ("calamine/pass_protected.xlsx", "encrypted"),
        ("luban_examples/#AutoImport1.xlsx", "`test.DemoEnum` is not a type"),
        ("tabtoy/Data.xlsx", "already at E1"),
        ("tabtoy/Sample.xlsx", "`Vec2` is not a type"),
    ] {
        convert(&public("workbooks").join(name)).exits(1).says(words);
    }
}
