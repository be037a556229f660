//! Finds the game in a folder, which holds either a project or an exported bundle.

use std::io::ErrorKind;
use std::path::Path;

use bistro_pipeline::atlas::Art;
use bistro_pipeline::problems::{Place, Problem};
use bistro_pipeline::progress::Progress;
use bistro_pipeline::project::{CONFIG_FILE, Checker, Project, Variant};
use bistro_pipeline::{balance, bundle, disk};
use bistro_runtime::content::{BundleError, Content};

pub(super) enum Unplayable {
    ContentOnly,
    Broken(Vec<Problem>),
}

impl From<Problem> for Unplayable {
    fn from(problem: Problem) -> Self {
        Self::Broken(vec![problem])
    }
}

pub(super) fn game_in(folder: &Path, progress: &Progress) -> Result<(Content, Art), Unplayable> {
    if !folder.join(CONFIG_FILE).exists() && folder.join("manifest.json").exists() {
        let art = bundle::load_art(folder)?;
        let content = Content::from_bundle(|path| std::fs::read(folder.join(path)).ok());
        return Ok((content.map_err(|error| bundle_problem(folder, &error))?, art));
    }
    let project = Project::open(folder)?;
    let snapshot = Checker::default().check(project.sources(), &Variant::default(), progress);
    match snapshot.content {
        Some(content) => Ok((content, snapshot.art)),
        None if snapshot.has_errors() => {
            Err(Unplayable::Broken(snapshot.errors().cloned().collect()))
        }
        None => Err(Unplayable::ContentOnly),
    }
}

fn bundle_problem(folder: &Path, error: &BundleError) -> Problem {
    let (file, problem) = match error {
        BundleError::Missing(file) => (*file, disk::unreadable(&ErrorKind::NotFound.into())),
        BundleError::Unreadable(file, cause) => (*file, balance::format_problem(cause)),
        flaws => ("config", Problem::error("damaged-game-file").arg("cause", flaws.to_string())),
    };
    problem.at(Place::path(&folder.join(file)))
}
