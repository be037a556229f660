//! Reads the atlases of a bundle that was exported.

use std::collections::BTreeMap;
use std::path::Path;

use bistro_atlas::Atlas;
use bistro_base::problems::Problem;

use super::Manifest;
use super::assemble::ATLAS_FOLDER;
use crate::art::Art;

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
