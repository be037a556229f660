//! Reading spreadsheets, through `bistro convert` and through projects.

mod cases;

use serde_json::Value;

use crate::desk::{Desk, Run};

fn convert(file: &str, bytes: impl AsRef<[u8]>) -> Run {
    Desk::empty().write(file, bytes).run_capped(&["convert", file, "--format", "json"])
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
