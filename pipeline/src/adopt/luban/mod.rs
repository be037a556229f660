//! Brings in a Luban project. Its definitions stay its own, so this only writes `[luban]`.

mod finding;
mod left_out;
mod output;
mod scripts;

use std::path::Path;

use bistro_base::disk;
use bistro_base::problems::{Place, Problem, has_errors};
use bistro_base::progress::Progress;
use serde_json::json;

pub(super) use finding::Found;

use super::{Draft, Find, Survey};
use crate::check::Snapshot;
use crate::client;
use crate::into_game::{Baseline, missing_named_files};
use crate::luban::table_name;
use crate::project::{LubanConf, Target};
use crate::tables::Audience;

pub(super) fn bring_in(
    project: &mut Draft,
    find: &Find,
    survey: &Survey,
    progress: &Progress,
) -> Result<(), Problem> {
    if project.config.get("luban").is_some() {
        return Err(Problem::warning("luban-not-adopted").at(Place::file(&find.file)));
    }
    let start = if project.in_place { "../" } else { "luban/" };
    let conf = finding::read_conf(&survey.folder, &find.file, start)?;
    conf.data_folder()?;
    for (path, file) in finding::files_of(&conf, &survey.folder, start, &mut project.to_do) {
        project.sources.put_bytes(&path, disk::read(&file)?);
    }
    project.config["luban"] = json!({ "config": conf.path });
    project.config["types"]["lenient"] = true.into();
    let Some(client) = choose_client(project, &conf) else { return Ok(()) };
    let has_all_of_it = |it: &&Target| client.groups.iter().all(|group| it.groups.contains(group));
    let wider: Vec<_> = conf.targets.iter().filter(has_all_of_it).map(|it| &*it.name).collect();
    let passed = scripts::options(&survey.luban.scripts, &wider, &mut project.to_do);
    scripts::follow(project, &passed);
    if let Some(folder) = scripts::path_root(&passed, &conf, &survey.folder) {
        project.config["luban"]["path_root"] = folder.into();
    }
    left_out::choose(project, &conf, &passed, progress);
    be_strict_if_possible(project, &survey.folder, progress);
    output::find(project, survey, &client.name, &wider, progress);
    Ok(())
}

/// How many of the game's JSON files are those of tables that are left out.
pub(super) fn files_left_out(snapshot: &Snapshot, survey: &Survey) -> usize {
    let config = &snapshot.config;
    let Some(folder) = config.into.as_ref().and_then(|it| it.table_folder.as_ref()) else {
        return 0;
    };
    let files =
        config.types.outside_tables.iter().map(|it| format!("{folder}/{}.json", table_name(it)));
    files.filter(|file| survey.luban.json_files.contains(file)).count()
}

/// How many are those of tables that the client does not get.
pub(super) fn files_of_others(project: &Draft, Baseline(built): &Baseline) -> usize {
    let wider = project.wider.iter().flat_map(|(_, files)| files);
    wider.filter(|file| built.iter().all(|own| !own.paths.contains(file))).count()
}

/// Gives each of Luban's files that a build would change its cause, where that is known.
pub(super) fn explain_differences(project: &Draft, snapshot: &Snapshot, baseline: &mut Baseline) {
    let Snapshot { config, tables, .. } = snapshot;
    let Some(into) = &config.into else { return };
    for table in tables.iter().filter(|table| config.is_lubans(table.name())) {
        let path = into.path_of(table.name(), config, tables);
        let Some(file) = baseline.0.iter_mut().find(|it| it.paths.first() == path.as_ref()) else {
            continue;
        };
        let wider = project.wider.as_ref().filter(|(_, files)| files.contains(&file.paths[0]));
        file.is_wider = wider.is_some() && file.difference.is_some();
        file.difference = file.difference.take().map(|problem| match wider {
            Some((target, _)) => problem.form("wider").arg("target", target),
            None if file.differs_in_text && left_out::is_localised(table) => {
                problem.form("language")
            }
            None => problem,
        });
    }
}

/// Without one called `client`, it is the one with the fewest groups that is not the server's.
fn choose_client<'a>(project: &mut Draft, conf: &'a LubanConf) -> Option<&'a Target> {
    let is_like = |it: &Target, word| it.name.to_lowercase().contains(word);
    let has = |it: &Target, name| it.groups.iter().any(|group| group == name);
    let others = conf.targets.iter().filter(|it| !is_like(it, "server") && it.groups != ["s"]);
    let client = others.min_by_key(|it| {
        (it.name != "client", !is_like(it, "client"), !has(it, "c"), has(it, "s"), it.groups.len())
    })?;
    if client.name != "client" {
        project.config["luban"]["client"] = json!(client.name);
        let problem = Problem::warning("luban-target").form("client").arg("target", &client.name);
        project.to_do.push(problem.at(conf.place_of(&client.name)));
    }
    let server = conf.targets.iter().filter(|it| is_like(it, "server") || it.groups == ["s"]);
    if let Some(server) =
        server.min_by_key(|it| it.name != "server").filter(|it| it.name != "server")
    {
        project.config["luban"]["server"] = json!(server.name);
    }
    Some(client)
}

/// Luban exports a broken reference. A project that has none is better off without that.
fn be_strict_if_possible(project: &mut Draft, game: &Path, progress: &Progress) {
    let outcome = |project: &mut Draft| {
        let snapshot = project.check(progress);
        let files = [Audience::Client, Audience::Server].map(|it| client::files(&snapshot, it));
        let missing = missing_named_files(&snapshot, game);
        (snapshot.errors().count(), has_errors(&missing), files)
    };
    let (lenient, config) = (outcome(project), project.config.clone());
    project.config["types"].as_object_mut().map(|types| types.shift_remove("lenient"));
    if outcome(project) != lenient {
        project.config = config;
    } else if project.config["types"] == json!({}) {
        project.config.as_object_mut().map(|config| config.shift_remove("types"));
    }
}
