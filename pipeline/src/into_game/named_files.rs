//! Looks in the game for the files that fields with `path=` name.

use bistro_base::problems::Problem;

use super::game::Game;
use crate::check::Snapshot;
use crate::tables::CappedProblems;

/// They are warnings, since a row often comes before its art.
pub(super) fn missing(snapshot: &Snapshot, game: &Game) -> Vec<Problem> {
    let Some(root) = snapshot.config.luban.as_ref().and_then(|it| it.path_root.as_ref()) else {
        return Vec::new();
    };
    let is_there = |path: &String| game.has(&format!("{root}/{path}").replace('\\', "/"));
    let mut problems = CappedProblems::default();
    let named = snapshot.tables.iter().flat_map(|table| &table.files);
    for file in named.filter(|file| !file.paths.iter().any(is_there)) {
        let problem = Problem::warning("missing-game-file").arg("name", &file.name);
        let problem = if file.name.is_empty() { problem.form("blank") } else { problem };
        problems.push(problem.arg("folder", root).at(file.place.clone()));
    }
    problems.finish()
}
