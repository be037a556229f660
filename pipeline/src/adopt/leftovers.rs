//! What is left to do once a game has been brought in.

use std::path::PathBuf;
use std::sync::Arc;

use bistro_base::problems::{Cause, Place, Problem, Severity};
use bistro_base::progress::Progress;
use indexmap::IndexMap;
use serde_json::Value as Json;

use super::profile::Original;
use super::{Draft, Options, Role, Survey};
use crate::client;
use crate::config::{CONFIG_FILE, FORMAT};
use crate::tables::{Audience, Table};

/// Finishes `bistro.toml`, adds to the list, and returns how many originals a build gives again.
pub(super) fn list(
    project: &mut Draft,
    survey: &Survey,
    originals: &[Original],
    options: Options,
    progress: &Progress,
) -> usize {
    let has_table = |name| survey.finds.iter().any(|find| find.role == Role::named(name));
    let could_play =
        options.restaurant || ["foods", "skins", "furniture"].into_iter().all(has_table);
    let mut content_only = project.config.clone();
    let to_play = could_play.then(|| {
        // After `format` and `name`, where a reader looks for it.
        project
            .config
            .as_object_mut()
            .and_then(|config| config.shift_insert(2, "game".into(), "restaurant".into()));
        // A game that has its own use for a name of format 2 keeps it.
        project.config["format"] = 1.into();
        let problems = project.check(progress).problems;
        if problems.iter().any(|it| it.is(Cause::LaterFormat)) {
            content_only["format"] = 1.into();
            return problems;
        }
        project.config["format"] = FORMAT.into();
        project.check(progress).problems
    });
    if !options.restaurant {
        project.config = content_only;
    }
    let snapshot = project.check(progress);

    let built = client::files(&snapshot, Audience::Client);
    let difference = |original: &Original| {
        let path = snapshot.config.export.path_of(&original.name);
        let bytes = built.iter().find(|(own, _)| *own == path).map(|(_, bytes)| bytes);
        let again = bytes.and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default();
        let problem = differs(first_difference(&original.json, &again)?);
        Some(problem.at(Place::file(&original.file)))
    };
    let differences: Vec<_> = originals.iter().filter_map(difference).collect();
    let reproduced = originals.len() - differences.len();
    project.to_do.extend(differences);

    // The game has JSON for its other tables, so this one may be the server's.
    let is_new = |table: &&Arc<Table>| {
        let path = snapshot.config.export.path_of(table.name());
        !originals.is_empty()
            && originals.iter().all(|original| original.name != table.name())
            && built.iter().any(|(own, _)| *own == path)
    };
    for table in snapshot.tables.iter().filter(is_new) {
        let file = table.layouts.first().map_or(CONFIG_FILE, |layout| &layout.file);
        let problem = Problem::warning("newly-shipped").arg("table", table.name());
        project.to_do.push(problem.at(Place::file(file)));
    }

    project.to_do.extend(project.atlases.iter().flat_map(|it| it.differences(&snapshot.art)));
    let is_page = |image: &&PathBuf| project.atlases.iter().any(|it| it.image() == *image);
    let mut loose = survey.images.iter().filter(|image| !is_page(image));
    let first =
        loose.next().map(|it| Problem::note("not-adopted").form("image").at(Place::path(it)));
    project.to_do.extend(first.map(|first| first.and_more(loose.count())));

    let skipped = survey.finds.iter().filter(|find| find.role == Role::Skip);
    project
        .to_do
        .extend(skipped.map(|it| Problem::note("not-adopted").at(Place::file(it.label()))));
    project.to_do.extend(one_of_each(snapshot.problems.iter()));
    let unplaced = snapshot
        .sources
        .rooms()
        .next()
        .map(|_| Problem::note("next-step").form("pages").at(Place::file("rooms")));
    project.to_do.extend(unplaced);
    if let Some(to_play) = to_play.filter(|_| !options.restaurant) {
        project.to_do.push(Problem::note("next-step").at(Place::file(CONFIG_FILE)));
        project.to_do.extend(one_of_each(
            to_play.iter().filter(|it| it.is_error() && !snapshot.problems.contains(it)),
        ));
    }
    reproduced
}

/// The first problem of each kind in each file, standing for the rest.
fn one_of_each<'a>(problems: impl Iterator<Item = &'a Problem>) -> Vec<Problem> {
    let mut kinds = IndexMap::new();
    for problem in problems.filter(|problem| problem.severity() != Severity::Note) {
        kinds.entry((problem.code(), &problem.place().file)).or_insert((problem, 0)).1 += 1;
    }
    kinds.into_values().map(|(first, count)| first.clone().and_more(count - 1)).collect()
}

pub(super) fn differs((at, old, new): (String, &Json, &Json)) -> Problem {
    let brief = |json: &Json| json.to_string().chars().take(60).collect::<String>();
    Problem::warning("export-differs").arg("at", at).arg("old", brief(old)).arg("new", brief(new))
}

/// The path to the first value that differs, and the two values. `1.0` is `1`, as it is to a client.
pub(super) fn first_difference<'a>(
    old: &'a Json,
    new: &'a Json,
) -> Option<(String, &'a Json, &'a Json)> {
    let inside = |step: String, found: Option<(String, _, _)>| {
        found.map(|(at, old, new)| (step + &at, old, new))
    };
    match (old, new) {
        (Json::Array(ours), Json::Array(theirs)) if ours.len() == theirs.len() => (0..ours.len())
            .find_map(|index| {
                inside(format!("[{index}]"), first_difference(&old[index], &new[index]))
            }),
        (Json::Object(ours), Json::Object(theirs)) => {
            ours.keys().chain(theirs.keys()).find_map(|key| {
                let in_one = (ours.contains_key(key) != theirs.contains_key(key))
                    .then(|| (String::new(), &old[key], &new[key]));
                inside(format!(".{key}"), in_one.or_else(|| first_difference(&old[key], &new[key])))
            })
        }
        // Whole numbers are compared exactly, since long ids differ in digits that a float lacks.
        _ if (old.is_f64() || new.is_f64()) && old.as_f64() == new.as_f64() => None,
        _ => (old != new).then(|| (String::new(), old, new)),
    }
}
