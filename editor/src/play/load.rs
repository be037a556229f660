//! Finds the game in a folder, which holds either a project or an exported bundle.

use std::path::Path;
use std::sync::Arc;

use bistro_base::problems::Problem;
use bistro_base::progress::Progress;
use bistro_pipeline::art::Art;
use bistro_pipeline::balance::Playable;
use bistro_pipeline::bundle;
use bistro_pipeline::check::{Checker, Texts};
use bistro_pipeline::config::CONFIG_FILE;
use bistro_pipeline::project::{Project, Variant};

pub(super) struct Loaded {
    pub game: Arc<dyn Playable>,
    pub art: Art,
    pub texts: Arc<Texts>,
}

pub(super) enum Unplayable {
    ContentOnly,
    Broken(Vec<Problem>),
}

impl From<Problem> for Unplayable {
    fn from(problem: Problem) -> Self {
        Self::Broken(vec![problem])
    }
}

pub(super) fn game_in(folder: &Path, progress: &Progress) -> Result<Loaded, Unplayable> {
    if !folder.join(CONFIG_FILE).exists() && folder.join("manifest.json").exists() {
        let (art, texts) = (bundle::load_art(folder)?, bundle::load_texts(folder)?);
        let game = bundle::load_game(folder).map_err(Unplayable::Broken)?;
        return Ok(Loaded { game, art, texts: texts.into() });
    }
    let project = Project::open(folder)?;
    let snapshot = Checker::default().check(project.sources(), &Variant::default(), progress);
    match snapshot.playable {
        Some(game) => Ok(Loaded { game, art: snapshot.art, texts: snapshot.texts }),
        None if snapshot.has_errors() => {
            Err(Unplayable::Broken(snapshot.errors().cloned().collect()))
        }
        None => Err(Unplayable::ContentOnly),
    }
}
