//! The embedded samples: each is a clean start, and holds what the manual says it does.

mod broken;
mod games;
mod restaurant;

use serde_json::Value;

use crate::harness::Folder;

/// A new project from the sample, which has nothing to report, with its bundle in `build/`.
pub fn built(sample: &str) -> Folder {
    let folder = Folder::sample(sample);
    assert_eq!(folder.diagnostics(), Vec::<Value>::new());
    folder.run(&["build", "--fast"]).succeeds();
    folder
}

fn rows(folder: &Folder, table: &str) -> Vec<Value> {
    folder.json(&format!("build/config/{table}.json")).as_array().unwrap().clone()
}

fn numbers<'a>(rows: impl IntoIterator<Item = &'a Value>, column: &str) -> Vec<i64> {
    rows.into_iter().map(|row| row[column].as_i64().unwrap()).collect()
}

#[test]
fn samples_hold_only_sources() {
    let names: Vec<_> = bistro_samples::all().iter().map(|sample| sample.name).collect();
    assert_eq!(names, ["basketball", "blank", "fishing", "moba", "restaurant", "tanks"]);
    for (path, _) in bistro_samples::all().iter().flat_map(|sample| sample.files) {
        assert!(!path.starts_with("build/") && !path.starts_with('.'), "{path}");
    }
}

#[test]
fn blank_sample_serves_customers() {
    let folder = built("blank");
    let report = folder.run(&["simulate", "--for", "5m", "--format", "json"]).succeeds().json();
    assert!(report["runs"][0]["served"].as_u64().unwrap() >= 10, "{report}");
}
