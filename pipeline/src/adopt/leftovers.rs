//! What is left to do once a game has been brought in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use bistro_base::json::first_difference;
use bistro_base::problems::{Cause, Place, Problem, Severity};
use bistro_base::progress::Progress;
use indexmap::IndexMap;

use super::profile::Original;
use super::{Adopted, Draft, Options, Role, Survey, luban, places, read_json};
use crate::check::Snapshot;
use crate::client;
use crate::config::{CONFIG_FILE, FORMAT};
use crate::export_plan::shipped_names;
use crate::games::{self, AnyGame};
use crate::into_game::{Baseline, Compared};
use crate::tables::{Audience, Table};

/// Finishes `bistro.toml` and the list, by building in memory and comparing.
pub(super) fn list(
    mut project: Draft,
    survey: &Survey,
    originals: &[Original],
    options: Options,
    progress: &Progress,
) -> Adopted {
    let (snapshot, to_play) = choose_game(&mut project, survey, options, progress);
    let mut baseline = places::compare(&mut project, survey, &snapshot, progress);
    luban::explain_differences(&project, &snapshot, &mut baseline);
    let (mut reproduced, atlases) = match options.in_place {
        true => compare_in_place(&mut project, survey, originals, &snapshot, &baseline),
        false => (compare_bundle(&mut project, survey, originals, &snapshot, &baseline), [0; 2]),
    };
    reproduced[1] +=
        luban::files_left_out(&snapshot, survey) + luban::files_of_others(&project, &baseline);
    project.to_do.extend(one_of_each(snapshot.problems.iter()));
    let unplaced = snapshot
        .sources
        .rooms()
        .next()
        .map(|_| Problem::note("next-step").form("pages").at(Place::file("rooms")));
    project.to_do.extend(unplaced.into_iter().chain(to_play));
    let Draft { sources, to_do, in_place, .. } = project;
    Adopted { sources, reproduced, atlases, to_do, baseline, in_place }
}

/// Also gives what it would take to play a game that was not asked for, and whose tables are there.
fn choose_game(
    project: &mut Draft,
    survey: &Survey,
    options: Options,
    progress: &Progress,
) -> (Snapshot, Vec<Problem>) {
    let has_table = |name: &str| survey.finds.iter().any(|find| find.role == Role::named(name));
    let fits = |game: &&dyn AnyGame| {
        !game.usual_names().is_empty()
            && game.schemas(FORMAT).iter().all(|it| it.optional || has_table(&it.name))
    };
    let game = options.game.or_else(|| games::all().find(fits).map(AnyGame::name));
    let mut content_only = project.config.clone();
    let to_play = game.map(|game| {
        // After `format` and `name`, where a reader looks for it.
        project
            .config
            .as_object_mut()
            .and_then(|config| config.shift_insert(2, "game".into(), game.into()));
        // A game that has its own use for a name of format 2 keeps it.
        project.config["format"] = 1.into();
        let problems = project.check(progress).problems;
        if project.config.get("luban").is_none()
            && problems.iter().any(|it| it.is(Cause::LaterFormat))
        {
            content_only["format"] = 1.into();
            return problems;
        }
        project.config["format"] = FORMAT.into();
        project.check(progress).problems
    });
    if options.game.is_none() {
        project.config = content_only;
    }
    let snapshot = project.check(progress);
    let mut steps = Vec::new();
    if let Some((game, to_play)) = game.zip(to_play).filter(|_| options.game.is_none()) {
        steps.push(Problem::note("next-step").arg("game", game).at(Place::file(CONFIG_FILE)));
        steps.extend(one_of_each(
            to_play.iter().filter(|it| it.is_error() && !snapshot.problems.contains(it)),
        ));
    }
    (snapshot, steps)
}

/// Of the game's JSON files and of its atlases: how many a build leaves alone, and how many there are.
fn compare_in_place(
    project: &mut Draft,
    survey: &Survey,
    originals: &[Original],
    snapshot: &Snapshot,
    Baseline(compared): &Baseline,
) -> ([usize; 2], [usize; 2]) {
    project.to_do.extend(compared.iter().filter_map(|it| it.difference.clone()));
    project.to_do.extend(project.atlases.iter().filter_map(|it| it.normal_map()));
    let is_unplaced = |name: &&str| {
        let into = snapshot.config.into.as_ref();
        !snapshot.config.is_lubans(name)
            && into
                .and_then(|into| into.path_of(name, &snapshot.config, &snapshot.tables))
                .is_none()
    };
    let shipped = shipped_names(&snapshot.config, &snapshot.tables).into_iter();
    let unplaced: Vec<_> =
        shipped.filter(is_unplaced).filter_map(|name| snapshot.tables.get(name)).collect();
    project.to_do.extend(unplaced.first().map(|first| {
        let names = Vec::from_iter(unplaced.iter().map(|table| table.name())).join(", ");
        Problem::note("next-step").form("no-json").arg("tables", names).at(first.own_place())
    }));
    let doors = survey.finds.iter().filter(|find| find.role == Role::Doors && !find.is_json());
    project.to_do.extend(
        doors.map(|it| Problem::note("next-step").form("doors").at(Place::file(it.label()))),
    );

    let count = |is_atlas: bool, found: Vec<&String>| {
        let compared = || compared.iter().filter(|it| it.is_atlas == is_atlas);
        let own = |it: &'_ Compared| it.paths[usize::from(is_atlas)..].to_vec();
        let all: BTreeSet<_> = found.into_iter().cloned().chain(compared().flat_map(own)).collect();
        [compared().filter(|it| it.difference.is_none()).flat_map(own).count(), all.len()]
    };
    let atlases = survey.finds.iter().filter(|find| find.role == Role::Atlas);
    (
        count(false, originals.iter().map(|it| &it.file).collect()),
        count(true, atlases.map(|it| &it.file).collect()),
    )
}

/// How many of the game's JSON files a bundle has again, and how many there are.
fn compare_bundle(
    project: &mut Draft,
    survey: &Survey,
    originals: &[Original],
    snapshot: &Snapshot,
    Baseline(compared): &Baseline,
) -> [usize; 2] {
    let built = client::files(snapshot, Audience::Client);
    let files: BTreeMap<_, _> = originals.iter().map(|it| (&it.file, &it.name)).collect();
    let difference = |(file, name): (&&String, &&String)| {
        let path = snapshot.config.export.path_of(name);
        let bytes = built.iter().find(|(own, _)| *own == path).map(|(_, bytes)| bytes);
        let again = bytes.and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default();
        let original = read_json(&survey.folder.join(file)).unwrap_or_default();
        Some(Baseline::differs(first_difference(&original, &again)?).at(Place::file(*file)))
    };
    let is_lubans = |it: &&Compared| !it.is_atlas && !files.contains_key(&it.paths[0]);
    let of_luban = || compared.iter().filter(is_lubans);
    let mut differences: Vec<_> = files.iter().filter_map(difference).collect();
    differences.extend(of_luban().filter_map(|it| it.difference.clone()));
    let count = files.len() + of_luban().count();
    let reproduced = count - differences.len();
    project.to_do.extend(differences);

    // The game has JSON for its other tables, so this one may be the server's.
    let is_new = |table: &&Arc<Table>| {
        let path = snapshot.config.export.path_of(table.name());
        !originals.is_empty()
            && !snapshot.config.is_lubans(table.name())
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
    [reproduced, count]
}

/// The first problem of each kind in each file, standing for the rest.
fn one_of_each<'a>(problems: impl Iterator<Item = &'a Problem>) -> Vec<Problem> {
    let mut kinds = IndexMap::new();
    for problem in problems.filter(|problem| problem.severity() != Severity::Note) {
        kinds.entry((problem.code(), &problem.place().file)).or_insert((problem, 0)).1 += 1;
    }
    kinds.into_values().map(|(first, count)| first.clone().and_more(count - 1)).collect()
}
