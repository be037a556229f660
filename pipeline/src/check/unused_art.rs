//! Finds art that ships although nothing in the game shows it.

use std::collections::BTreeSet;

use bistro_base::problems::{Place, Problem};

use crate::art::{self, Recipe};
use crate::config::Config;
use crate::definition::first_few;
use crate::project::Sources;
use crate::tables::Tables;

/// Art that only switched-off content uses counts as used.
pub(super) fn check(
    sources: &Sources,
    config: &Config,
    tables: &Tables,
    recipes: &[Recipe],
    problems: &mut Vec<Problem>,
) {
    let mut used: BTreeSet<&str> = tables.sprites_named();
    used.extend(sources.rooms().filter_map(|(_, room)| room.background.as_deref()));
    used.extend(config.terrains.iter().filter_map(|terrain| terrain.sprite.as_deref()));
    used.extend(recipes.iter().flat_map(|recipe| &recipe.layers).map(|(layer, _)| layer.as_str()));
    let sprites = sources.images().filter_map(|(path, _)| Some((path, art::sprite_name(path)?)));
    let mut unused: Vec<_> = sprites.filter(|(_, name)| !used.contains(name)).collect();
    if !unused.is_empty() {
        // A column of the project's own may name sprites without being declared to.
        let cells = tables.iter().flat_map(|table| table.all_rows());
        let values = cells.flat_map(|row| {
            (0..row.table.schema.columns.len()).map(move |column| row.value(column))
        });
        let texts = values.flat_map(|value| value.leaves()).filter_map(|value| value.as_str());
        let named: BTreeSet<_> = texts.filter(|text| text.contains('/')).collect();
        unused.retain(|(_, name)| !named.contains(name));
    }
    let warning =
        |(path, name)| Problem::warning("unused-art").arg("sprite", name).at(Place::file(path));
    problems.extend(first_few(unused.into_iter().map(warning)));
}
