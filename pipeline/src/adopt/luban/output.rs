//! Finds the folder of JSON that Luban wrote for the client, and the target and the format that it has.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::json::is_same;
use bistro_base::problems::{Place, Problem};
use bistro_base::progress::Progress;
use serde_json::{Value as Json, json};

use crate::adopt::{Draft, Survey, read_json};
use crate::client;
use crate::config::CONFIG_FILE;
use crate::tables::Audience;

/// By their names in the folder.
type Files = BTreeMap<String, Json>;

/// One way of building, held against one folder.
struct Fit<'a> {
    folder: &'a str,
    target: &'a str,
    json2: bool,
    same: BTreeSet<String>,
    missing: BTreeSet<String>,
}

/// `wider` are the targets that have all the groups of the client's.
pub(super) fn find(
    project: &mut Draft,
    survey: &Survey,
    client: &str,
    wider: &[&str],
    progress: &Progress,
) {
    let targets = [client].into_iter().chain(wider.iter().copied().filter(|it| *it != client));
    let ways = targets.flat_map(|target| [(target, false), (target, true)]);
    let builds: Vec<_> = ways
        .map(|(target, json2)| (target, json2, build(project, target, json2, progress)))
        .collect();
    let folders = folders(survey, builds.iter().flat_map(|(.., files)| files.keys()).collect());
    let mut fits = Vec::new();
    for (folder, found) in &folders {
        let each = builds.iter().map(|(target, json2, built)| {
            let is_there =
                |name: &&String| found.get(*name).is_some_and(|it| is_same(it, &built[*name]));
            let same = built.keys().filter(is_there).cloned().collect();
            let missing = built.keys().filter(|name| !found.contains_key(*name)).cloned().collect();
            Fit { folder, target, json2: *json2, same, missing }
        });
        fits.extend(each.reduce(|best, next| if next.beats(&best) { next } else { best }));
    }
    let most = fits.iter().map(|fit| fit.same.len()).max().unwrap_or(0);
    fits.retain(|fit| fit.same.len() * 2 >= most);
    fits.sort_by_key(|fit| {
        let has = |word| fit.folder.to_lowercase().contains(word);
        (
            has("server"),
            fit.target != client,
            most - fit.same.len(),
            fit.missing.len(),
            !has("assets"),
        )
    });
    let note = |form| Problem::note("luban-output").form(form);
    let Some(best) = fits.first().filter(|fit| !fit.folder.to_lowercase().contains("server"))
    else {
        return project.to_do.push(note("none").at(Place::file(CONFIG_FILE)));
    };
    project.config["into"]["table_folder"] = json!(best.folder);
    if best.json2 {
        project.config["luban"]["json2"] = true.into();
    }
    if best.target != client {
        let path = |name: &String| format!("{}/{name}", best.folder);
        project.wider = Some((best.target.to_owned(), best.same.iter().map(path).collect()));
        let problem =
            Problem::warning("luban-target").arg("target", best.target).arg("client", client);
        project.to_do.push(problem.at(Place::file(best.folder)));
        let is_clients = |name: &String| builds[0].2.contains_key(name);
        let unshipped = best.same.iter().filter(|name| !is_clients(name));
        let problem = Problem::warning("luban-target").form("table").arg("client", client);
        project.to_do.extend(unshipped.map(|name| problem.clone().at(Place::file(path(name)))));
    }
    let others = fits[1..]
        .iter()
        .map(|it| note("other").arg("folder", best.folder).at(Place::file(it.folder)));
    project.to_do.extend(others);
}

impl Fit<'_> {
    /// A wider target must account for all that the other does, and add no file to the game.
    fn beats(&self, other: &Self) -> bool {
        self.same.len() > other.same.len()
            && (self.json2 != other.json2 || self.same.is_superset(&other.same))
            && self.missing.is_subset(&other.missing)
    }
}

fn build(project: &mut Draft, target: &str, json2: bool, progress: &Progress) -> Files {
    let settings = project.config["luban"].clone();
    project.config["luban"]["client"] = target.into();
    project.config["luban"]["json2"] = json2.into();
    let snapshot = project.check(progress);
    project.config["luban"] = settings;
    let mut files = BTreeMap::from_iter(client::files(&snapshot, Audience::Client));
    let export = &snapshot.config.export;
    let tables = snapshot.config.tables.iter().filter(|(_, table)| table.full_name.is_some());
    let named = tables.filter_map(|(name, _)| {
        let json = serde_json::from_slice(&files.remove(&export.path_of(name))?).ok()?;
        Some((export.files.get(name)?.file.clone()?, json))
    });
    named.collect()
}

/// Each of the game's folders that has files of these names.
fn folders<'a>(survey: &'a Survey, names: BTreeSet<&String>) -> BTreeMap<&'a str, Files> {
    let mut folders = BTreeMap::<_, Files>::new();
    for file in &survey.luban.json_files {
        let cuts = file.match_indices('/').map(|(at, _)| (&file[..at], file[at + 1..].to_owned()));
        for (folder, name) in cuts.filter(|(_, name)| names.contains(name)) {
            let json = read_json(&survey.folder.join(file)).unwrap_or_default();
            folders.entry(folder).or_default().insert(name, json);
        }
    }
    folders
}
