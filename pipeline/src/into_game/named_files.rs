//! Looks in the game for the files that fields with `path=` name.

use std::path::Path;

use bistro_base::disk::is_portable;
use bistro_base::problems::{Problem, Severity};

use crate::check::Snapshot;
use crate::project::tidy_path;
use crate::tables::CappedProblems;

/// Like any broken reference, they are errors unless the project is lenient.
pub(crate) fn missing_named_files(snapshot: &Snapshot, game: &Path) -> Vec<Problem> {
    let Some(root) = snapshot.config.luban.as_ref().and_then(|it| it.path_root.as_ref()) else {
        return Vec::new();
    };
    let is_there = |path: &String| {
        let path = tidy_path(&format!("{root}/{path}"));
        is_portable(&path) && game.join(path).is_file()
    };
    let severity = if snapshot.config.types.lenient { Severity::Warning } else { Severity::Error };
    let mut problems = CappedProblems::default();
    let named = snapshot.tables.iter().flat_map(|table| &table.files);
    for file in named.filter(|file| !file.paths.iter().any(is_there)) {
        let problem = Problem::error("missing-game-file").with_severity(severity);
        let problem = problem.arg("name", &file.name);
        let problem = if file.name.is_empty() { problem.form("blank") } else { problem };
        problems.push(problem.arg("folder", root).at(file.place.clone()));
    }
    problems.finish()
}
