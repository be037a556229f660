//! Writes `[into]`, which says where the game keeps each file, and compares a build with those files.

use std::collections::BTreeSet;

use bistro_base::problems::{Cause, Place, Problem};
use bistro_base::progress::Progress;
use serde_json::{Value as Json, json};

use super::profile::Original;
use super::{Draft, Survey};
use crate::check::Snapshot;
use crate::config::FORMAT;
use crate::export_plan::shipped_names;
use crate::games;
use crate::into_game::Baseline;
use crate::tables::Table;

pub(super) fn write(
    project: &mut Draft,
    survey: &Survey,
    originals: &[Original],
    progress: &Progress,
) {
    let snapshot = project.check(progress);
    let shipped = shipped_names(&snapshot.config, &snapshot.tables);
    let mut into = Some(project.config["into"].take()).filter(Json::is_object).unwrap_or(json!({}));
    for Original { name, file, .. } in originals.iter().filter(|it| shipped.contains(&&*it.name)) {
        into["tables"][name] = json!(file);
    }
    for (name, files) in super::atlases::places(&project.atlases, &survey.folder) {
        into["atlases"][name] = json!(files);
    }
    project.config["into"] = into;
}

/// A sheet that the game has no JSON for, and whose flags may keep all of it from the client, is
/// the server's.
pub(super) fn mark_server_tables(project: &mut Draft, originals: &[Original], progress: &Progress) {
    let snapshot = project.check(progress);
    let unclear = snapshot.errors().filter(|error| error.is(Cause::UnclearFlags));
    let mut names: BTreeSet<_> =
        unclear.filter_map(|it| table_with(it, &snapshot, project)).collect();
    let withheld = snapshot.tables.iter().filter(|table| {
        let columns = &table.schema.columns;
        !columns.is_empty() && columns.iter().all(|column| column.server_only)
    });
    names.extend(withheld.map(|table| table.name().to_owned()));
    for name in names.iter().filter(|name| originals.iter().all(|it| it.name != **name)) {
        let section = project.config.get_mut("tables").and_then(|it| it.get_mut(name));
        if let Some(section) = section.filter(|_| !originals.is_empty()) {
            section["server_only"] = true.into();
        }
    }
}

/// A bundle has every table, and a game that has JSON for its others never gave players these.
/// Those of the game that the project is to play are needed.
pub(super) fn withhold_tables_without_json(
    project: &mut Draft,
    originals: &[Original],
    game: Option<&str>,
    progress: &Progress,
) {
    let snapshot = project.check(progress);
    let has_json = |table: &Table| originals.iter().any(|it| it.name == table.name());
    if !snapshot.tables.iter().any(|table| has_json(table)) {
        return;
    }
    let game = game.and_then(|name| games::named(name).ok());
    let played = game.map(|game| game.schemas(FORMAT)).unwrap_or_default();
    for table in snapshot.tables.iter().filter(|it| !has_json(it) && !it.schema.server_only) {
        let section = project.config.get_mut("tables").and_then(|it| it.get_mut(table.name()));
        if let Some(section) = section.filter(|_| played.iter().all(|it| it.name != table.name())) {
            section["server_only"] = true.into();
            let problem = Problem::note("next-step").form("withheld").arg("table", table.name());
            project.to_do.push(problem.at(table.own_place()));
        }
    }
}

/// One table with an error would stop every build, so in place it is left to the game's own tools.
pub(super) fn leave_out_tables_with_errors(project: &mut Draft, progress: &Progress) {
    loop {
        let snapshot = project.check(progress);
        let faulty = snapshot
            .errors()
            .filter_map(|error| Some((error, table_with(error, &snapshot, project)?)));
        let (faulty, mut names) = (Vec::from_iter(faulty), BTreeSet::new());
        for (error, name) in faulty {
            if names.insert(name.clone()) {
                let left_out = Problem::warning("not-adopted").form("table").arg("table", &name);
                project.to_do.extend([left_out.at(error.place().clone()), error.clone()]);
            }
        }
        if names.is_empty() {
            return;
        }
        names.iter().for_each(|name| project.remove_table(name));
    }
}

/// The name of the table that an error is in, if it is one of those that `adopt` has declared.
fn table_with(error: &Problem, snapshot: &Snapshot, project: &Draft) -> Option<String> {
    let Place { file, sheet, .. } = error.place();
    let is_there = |name: &&String| {
        let section = &project.config["tables"][*name];
        let in_sheet = |table: &Table| table.layouts.iter().any(|it| it.place().sheet == *sheet);
        let table =
            snapshot.tables.get(name).filter(|it| !it.layouts.is_empty() && sheet.is_some());
        section["file"].as_str() == Some(file.as_deref().unwrap_or_default())
            && table.map_or(
                section["sheet"]
                    .as_str()
                    .is_none_or(|it| sheet.as_deref().is_none_or(|own| own == it)),
                |it| in_sheet(it),
            )
    };
    project.config["tables"].as_object()?.keys().find(is_there).cloned()
}

/// Builds in memory, and compares each file that has a place in the game.
pub(super) fn compare(
    project: &mut Draft,
    survey: &Survey,
    snapshot: &Snapshot,
    progress: &Progress,
) -> Baseline {
    let root = survey.folder_in_place();
    Baseline::of(snapshot, &root, &survey.folder, progress).unwrap_or_else(|problems| {
        project.to_do.extend(problems);
        Baseline::default()
    })
}
