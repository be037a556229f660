//! Reading spreadsheets, through `bistro convert` and through projects.

mod calamine_agrees;
mod cases;
mod cells;
mod damage;
mod encodings;
mod formats;
mod headers;
mod luban_cells;
mod projects;
mod rebuilding;
mod record_edits;
mod records;
mod rooms;
mod rules;
mod text_files;
mod xls;

use bistro_base::problems::has_errors;
use bistro_base::progress::Progress;
use bistro_pipeline::check::{Checker, Snapshot};
use bistro_pipeline::project::{Project, Variant};
use bistro_pipeline::tables::Audience;
use serde_json::Value;

use crate::harness::{Folder, Run};

fn convert(file: &str, bytes: impl AsRef<[u8]>) -> Run {
    Folder::empty().write(file, bytes).run_capped(&["convert", file, "--format", "json"])
}

#[track_caller]
fn rows(csv: &str) -> Value {
    convert("table.csv", csv).succeeds().json()
}

/// Each error of a failed run, as its code and its cell.
#[track_caller]
fn errors(run: Run) -> Vec<String> {
    let report = run.exits(1).json();
    let errors = report["diagnostics"].as_array().unwrap().iter();
    errors.filter(|problem| problem["severity"] == "error").map(summary).collect()
}

fn summary(problem: &Value) -> String {
    let words = ["code", "cell"].into_iter().filter_map(|key| problem[key].as_str());
    words.collect::<Vec<_>>().join(" ")
}

/// A content-only project with this in its `bistro.toml`, and these files under `tables/`.
fn project(config: &str, tables: &[(&str, &str)]) -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", format!("format = 1\nname = \"Test\"\n{config}"));
    for (file, text) in tables {
        folder.write(&format!("tables/{file}"), text);
    }
    folder
}

/// What `bistro check` reports, each as its code and its cell.
fn problems(folder: &Folder) -> Vec<String> {
    // The tiny restaurant has a dish that nobody orders.
    let problems = folder.diagnostics().into_iter().filter(|own| own["code"] != "unordered-dish");
    problems.map(|problem| summary(&problem)).collect()
}

fn snapshot(folder: &Folder, variant: &Variant) -> Snapshot {
    let project = Project::open(folder.root()).unwrap();
    Checker::default().check(project.sources(), variant, &Progress::default())
}

/// The table as the client gets it. The project must have no errors.
#[track_caller]
fn exported_in(folder: &Folder, variant: &Variant, table: &str) -> Value {
    let snapshot = snapshot(folder, variant);
    assert!(!has_errors(&snapshot.problems), "{:#?}", snapshot.problems);
    snapshot.tables.get(table).unwrap().to_json(Audience::Client)
}

#[track_caller]
fn exported(folder: &Folder, table: &str) -> Value {
    exported_in(folder, &Variant::default(), table)
}

/// A workbook with these sheets, each given as lines of comma-separated cells.
fn workbook(sheets: &[(&str, &str)]) -> rust_xlsxwriter::Workbook {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            for (column, cell) in (0..).zip(line.split(',')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook
}
