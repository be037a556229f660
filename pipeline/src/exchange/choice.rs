//! Which of a map's layers is meant. Where two are as likely, the user has to say.

use bistro_base::problems::{Problem, nearest};
use heck::ToSnakeCase;

use super::layer::{ForeignMap, Layer};
use super::{Imported, Options};

const MAX_LISTED: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Made to hold numbers: an IntGrid, a sheet or an array.
    Values,
    Tiles,
    Objects,
}

/// Why no layer was chosen.
pub enum NoLayer {
    /// Nothing has the name that was asked for.
    Unknown(Problem),
    Ambiguous(Problem),
}

impl ForeignMap {
    /// The layer asked for. What is not asked is taken only if the map leaves no doubt of it.
    pub fn choose(
        &self,
        room: &str,
        level: Option<&str>,
        name: Option<&str>,
    ) -> Result<&Layer, NoLayer> {
        let mut layers: Vec<_> = self.layers().iter().collect();
        // Arrays by name are as much levels as layers.
        let has_levels = layers.iter().any(|layer| layer.level.is_some());
        let (level, name) = if has_levels { (level, name) } else { (None, name.or(level)) };
        layers = match level {
            Some(level) => self.named(layers, level, Layer::level_name)?,
            None => likeliest(layers, |layer| layer.is_in_level_like(room)),
        };
        if layers.iter().any(|layer| layer.level != layers[0].level) {
            return Err(NoLayer::Ambiguous(self.ambiguity("level", &layers, Layer::level_name)));
        }
        layers = match name {
            Some(name) => self.named(layers, name, Layer::unique_name)?,
            None => likeliest(layers, |layer| layer.likelihood(room)),
        };
        match layers[..] {
            [layer] => Ok(layer),
            _ => Err(NoLayer::Ambiguous(self.ambiguity("layer", &layers, Layer::unique_name))),
        }
    }

    /// The position of the layer to show first, to a user who sees it and can pick another.
    pub fn first_offer(&self, room: &str) -> usize {
        let rank = |layer: &Layer| (layer.is_in_level_like(room), layer.likelihood(room));
        let layers = self.layers().iter().enumerate().rev();
        layers.max_by_key(|(_, layer)| rank(layer)).map_or(0, |(index, _)| index)
    }

    /// Refuses tiles that were taken for want of anything likelier, if what collides may be
    /// elsewhere: they left nowhere to walk, or a tileset cannot be read.
    pub fn check_guess(
        &self,
        layer: &Layer,
        imported: &Imported,
        options: Options,
    ) -> Result<(), Problem> {
        let all: Vec<_> = self.layers().iter().filter(|it| it.level == layer.level).collect();
        let is_scenery = layer.kind == Kind::Tiles && !layer.is_for_collisions;
        if let Some(doubt) = layer.doubt.as_ref().filter(|_| is_scenery) {
            let problem = Problem::error("ambiguous-layer").form("tileset");
            return Err(problem.arg("cause", doubt.message()).at(doubt.place().clone()));
        }
        let is_all_wall = imported.blocked == imported.grid.rows().flatten().count();
        match all.len() > 1 && is_scenery && is_all_wall && !options.keep_values {
            true => Err(self.ambiguity("layer", &all, Layer::unique_name)),
            false => Ok(()),
        }
    }

    /// Those with this name: in full, or else less a number, or else less their groups too.
    fn named<'a>(
        &self,
        layers: Vec<&'a Layer>,
        wanted: &str,
        name: fn(&Layer) -> String,
    ) -> Result<Vec<&'a Layer>, NoLayer> {
        let closeness = |layer: &Layer| {
            let full = name(layer);
            let bare = layer.twin.and_then(|it| full.strip_suffix(&format!(" ({it})")));
            let bare = bare.unwrap_or(&full);
            [bare.ends_with(&format!("/{wanted}")), bare == wanted, full == wanted]
                .into_iter()
                .rposition(|matches| matches)
        };
        if layers.iter().any(|layer| closeness(layer).is_some()) {
            return Ok(likeliest(layers, closeness));
        }
        let names = names_of(&layers, name);
        let problem =
            Problem::error("unknown-layer").arg("name", wanted).arg("names", listed(&names));
        let meant = nearest(wanted, names.iter().map(String::as_str));
        Err(NoLayer::Unknown(problem.suggest(meant).at(self.place.clone())))
    }

    fn ambiguity(&self, what: &str, layers: &[&Layer], name: fn(&Layer) -> String) -> Problem {
        let names = listed(&names_of(layers, name));
        Problem::error("ambiguous-layer")
            .arg("what", what)
            .arg("names", names)
            .at(self.place.clone())
    }
}

impl Layer {
    fn level_name(&self) -> String {
        self.level.clone().unwrap_or_default()
    }

    /// LDtk starts a level's name with a capital.
    fn is_in_level_like(&self, room: &str) -> bool {
        self.level_name().rsplit('/').next().is_some_and(|name| name.eq_ignore_ascii_case(room))
    }

    /// How many things speak for it. Objects that are not said to collide are the last resort.
    fn likelihood(&self, room: &str) -> Option<usize> {
        let signs = [self.name == room, self.is_for_collisions, self.kind == Kind::Values];
        let count = signs.into_iter().filter(|sign| *sign).count();
        (self.kind != Kind::Objects || self.is_for_collisions).then_some(count)
    }
}

/// Whether a name says "collisions", in any of the usual words, and not "no collisions".
pub(super) fn speaks_of_collisions(name: &str) -> bool {
    const WORDS: [&str; 9] =
        ["colli", "block", "obstacle", "impass", "碰撞", "阻挡", "障碍", "不可行走", "不可通行"];
    let name = name.to_snake_case();
    let is_denied = |before: &str| {
        let last = before.trim_end_matches('_').rsplit('_').next().unwrap_or_default();
        ["no", "non", "not", "un", "without"].contains(&last) || last.ends_with(['无', '非', '不'])
    };
    let mut found = WORDS.iter().flat_map(|word| name.match_indices(word));
    ["solid", "solids", "is_solid"].contains(&name.as_str())
        || found.any(|(at, _)| !is_denied(&name[..at]))
}

/// Those that share the highest rank.
fn likeliest<R: Ord>(mut layers: Vec<&Layer>, rank: impl Fn(&Layer) -> R) -> Vec<&Layer> {
    let best = layers.iter().map(|layer| rank(layer)).max();
    layers.retain(|layer| Some(rank(layer)) == best);
    layers
}

fn names_of(layers: &[&Layer], name: fn(&Layer) -> String) -> Vec<String> {
    let mut names: Vec<_> = layers.iter().map(|layer| name(layer)).collect();
    names.dedup();
    names
}

fn listed(names: &[String]) -> String {
    let shown = names.iter().take(MAX_LISTED).map(|name| format!("`{name}`"));
    shown.chain((names.len() > MAX_LISTED).then(|| "…".into())).collect::<Vec<_>>().join(", ")
}
