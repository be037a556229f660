//! Reads the game, the atlases and the translations of a bundle that was exported.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bistro_atlas::Atlas;
use bistro_base::disk;
use bistro_base::problems::{Place, Problem};
use bistro_engine::view::Translations;

use super::Manifest;
use super::assemble::ATLAS_FOLDER;
use crate::art::Art;
use crate::balance::Playable;
use crate::check::Texts;
use crate::definition::format_problem;
use crate::games;

/// The game that the manifest of the bundle in this folder names.
pub fn load_game(folder: &Path) -> Result<Arc<dyn Playable>, Vec<Problem>> {
    let here = |problem: Problem| vec![problem.at(Place::path(folder))];
    let manifest = Manifest::read(folder).map_err(|problem| vec![problem])?;
    let game = manifest.game.as_deref().map_or(Ok(games::unnamed()), games::named).map_err(here)?;
    game.load_bundle(folder).map_err(|problems| match super::verify(folder) {
        // A build refuses a game with flaws, so an undamaged bundle was never laid out for this one.
        Ok(_) => here(Problem::error("bundle-for-another-client")),
        Err(_) => problems,
    })
}

/// The pages and frames of the bundle in this folder.
pub fn load_art(folder: &Path) -> Result<Art, Problem> {
    let manifest = Manifest::read(folder)?;
    let pages = manifest.files.iter().filter_map(|entry| {
        let stem = entry.path.strip_prefix(ATLAS_FOLDER)?.strip_suffix(".json")?;
        let (atlas, page) = stem.rsplit_once('-')?;
        Some(((atlas, page.parse::<usize>().ok()?), &entry.path))
    });
    let mut atlases = BTreeMap::<&str, Atlas>::new();
    for ((name, _), path) in pages.collect::<BTreeMap<_, _>>() {
        let atlas =
            atlases.entry(name).or_insert_with(|| Atlas { name: name.into(), ..Atlas::default() });
        atlas.add_file(&folder.join(path))?;
    }
    Ok(Art { atlases: atlases.into_iter().map(|(name, it)| (name.into(), it.into())).collect() })
}

/// The translations of the bundle in this folder.
pub fn load_texts(folder: &Path) -> Result<Texts, Problem> {
    let manifest = Manifest::read(folder)?;
    let languages = manifest.files.iter().filter(|_| manifest.format >= 2).filter_map(|entry| {
        let language = Path::new(&entry.path).file_stem()?.to_str()?;
        (entry.path == Translations::path(language)).then(|| (language, folder.join(&entry.path)))
    });
    languages
        .map(|(language, path)| match Translations::from_json(disk::read(&path)?.bytes()) {
            Ok(translations) => Ok((language.to_owned(), translations)),
            Err(error) => Err(format_problem(&error).at(Place::path(&path))),
        })
        .collect()
}
