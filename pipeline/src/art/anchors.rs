//! A sprite's pivot and named points, which are kept in `bistro.toml` under `[art.sprites]`.

use std::collections::BTreeSet;

use bistro_atlas::Header;
use bistro_base::problems::Problem;
use bistro_engine::points::{Points, SpritePoints};

use super::{ANCHORS, Recipe, sprite_name};
use crate::config::{CONFIG_FILE, Config, place_in};
use crate::project::Sources;

/// The sizes and points of these sprites as they were drawn, without packing them. One that is
/// missing or unreadable is left out: packing reports it.
pub fn points_of(
    sprites: &BTreeSet<String>,
    sources: &Sources,
    config: &Config,
    recipes: &[Recipe],
) -> Points {
    let measure = |sprite: &String| {
        let recipe = recipes.iter().find(|recipe| recipe.name == *sprite);
        let layers = recipe.into_iter().flat_map(|it| &it.layers).map(|(layer, _)| layer);
        let mut names = layers.chain([sprite]);
        let configs = names.clone().filter_map(|name| config.art.sprites.get(name));
        let points = configs.flat_map(|it| it.points.clone()).collect();
        let lowest = names.next().map(String::as_str);
        let (path, bytes) = sources.images().find(|(path, _)| sprite_name(path) == lowest)?;
        let size = Header::read(path, &bytes.read()).ok()?.size;
        Some((sprite.clone(), SpritePoints { size, points }))
    };
    Points(sprites.iter().filter_map(measure).collect())
}

/// Places or removes a named point, in pixels from the top left of the sprite's own image.
pub fn set_point(
    sources: &mut Sources,
    sprite: &str,
    name: &str,
    at: Option<[i32; 2]>,
) -> Result<(), Problem> {
    sources.edit_config(|config| config.set(&["art", "sprites", sprite, "points", name], at))
}

/// Sets or removes the pivot, as fractions of the sprite's size.
pub fn set_anchor(
    sources: &mut Sources,
    sprite: &str,
    at: Option<[f64; 2]>,
) -> Result<(), Problem> {
    // TOML would be given no value for it, which is how a pivot is removed.
    if let Some(part) = at.into_iter().flatten().find(|part| !part.is_finite()) {
        let problem = Problem::error("bad-art-option").arg("key", "anchor").arg("value", part);
        let problem = problem.arg("least", *ANCHORS.start()).arg("most", *ANCHORS.end());
        let text = sources.config_text().unwrap_or_default();
        return Err(problem.at(place_in(CONFIG_FILE, text, &["art", "sprites", sprite, "anchor"])));
    }
    let at = at.map(|at| at.map(|part| (part * 1e3).round() / 1e3));
    sources.edit_config(|config| config.set(&["art", "sprites", sprite, "anchor"], at))
}
