//! The sprites and the assets that a part of the content names, whether or not they exist.

use std::collections::HashSet;

use bistro_base::json::Extra;
use serde_json::Value as Json;

use crate::art;
use crate::check::Snapshot;
use crate::tables::{Kind, LIST_SEPARATORS, Table, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// What the client gets.
    Shipped,
    /// What is switched off or server-only.
    Hidden,
}

/// Names are in lower case, since a row that is off is not checked and may have a wrong capital.
pub(super) struct Mentions {
    part: Part,
    sprites: HashSet<String>,
    assets: HashSet<String>,
}

impl Mentions {
    pub fn of(snapshot: &Snapshot, part: Part) -> Self {
        let mut it = Self { part, sprites: HashSet::new(), assets: HashSet::new() };
        if snapshot.art.atlases.is_empty() && snapshot.sources.assets().next().is_none() {
            return it;
        }
        snapshot.tables.iter().for_each(|table| it.add_table(table));
        it.add_rooms(snapshot);
        it.add_terrains(snapshot);
        let [shipped, hidden] = art::recipes_by_audience(&snapshot.config, &snapshot.tables);
        for recipe in if part == Part::Shipped { shipped } else { hidden } {
            it.add_sprite(&recipe.name);
            recipe.layers.iter().for_each(|(layer, _)| it.add_sprite(layer));
        }
        if part == Part::Shipped {
            it.add_what_may_be_meant(snapshot);
        }
        it
    }

    pub fn is_empty(&self) -> bool {
        self.sprites.is_empty() && self.assets.is_empty()
    }

    pub fn has_sprite(&self, name: &str) -> bool {
        self.sprites.contains(&name.to_lowercase())
    }

    /// Engines load `music/boss.mp3` as `music/boss`.
    pub fn has_asset(&self, path: &str) -> bool {
        let name = path.strip_prefix("assets/").unwrap_or(path).to_lowercase();
        let stem = name.rsplit_once('.').map(|(stem, _)| stem);
        self.assets.contains(&name) || stem.is_some_and(|stem| self.assets.contains(stem))
    }

    /// The client's code may add a folder or an extension, and a file that is missing breaks the
    /// game. Only a name that is plainly one file's is taken to mean no other.
    fn add_what_may_be_meant(&mut self, snapshot: &Snapshot) {
        let mut sprites = HashSet::new();
        for atlas in snapshot.art.atlases.values() {
            sprites.extend(atlas.frames.keys().map(|name| name.to_lowercase()));
            sprites.extend(atlas.all_animations().into_keys().map(|name| name.to_lowercase()));
        }
        let named = self.sprites.iter().map(|name| stem(name.trim_start_matches("art/")));
        let vague = Endings::of(named.filter(|name| !sprites.contains(*name)));
        let meant: Vec<_> = sprites.into_iter().filter(|name| vague.fit(name)).collect();
        self.sprites.extend(meant);

        let paths = snapshot.sources.asset_names().map(normal);
        let paths: Vec<_> = paths.collect();
        let in_folders = paths.iter().filter(|path| path.contains('/')).map(|path| stem(path));
        let plain: HashSet<_> = paths.iter().map(String::as_str).chain(in_folders).collect();
        let named = self.assets.iter().map(|name| name.trim_start_matches("assets/"));
        let vague = Endings::of(named.filter(|name| !plain.contains(name)).map(stem));
        let meant: Vec<_> = paths.iter().filter(|path| vague.fit(stem(path))).cloned().collect();
        self.assets.extend(meant);
    }

    pub fn takes(&self, ships: bool) -> bool {
        ships == (self.part == Part::Shipped)
    }

    fn add_table(&mut self, table: &Table) {
        let rows = table.all_rows();
        for (index, column) in table.schema.columns.iter().enumerate() {
            let kind = column.kind.item();
            if !matches!(
                kind,
                Kind::Sprite
                    | Kind::Asset
                    | Kind::Text
                    | Kind::Any
                    | Kind::Enum(_)
                    | Kind::Declared(_)
            ) {
                continue;
            }
            let is_for_client = !table.schema.server_only && !column.server_only;
            for row in &rows {
                // A structure may have server-only fields. What ships too is not withheld.
                if self.part == Part::Hidden && matches!(kind, Kind::Declared(_)) {
                    self.add_json(&row.value(index).to_whole_json());
                }
                if !self.takes(is_for_client && row.is_on()) {
                    continue;
                }
                if *row.value(index) == Value::Invalid {
                    self.add_text(&row.raw(index).to_string());
                }
                // The two differ in a tier, and the art is the same in all of those.
                let (own, exported) = (row.value(index), row.exported(index));
                let both = [Some(own), (exported != own).then_some(exported)];
                both.into_iter()
                    .flatten()
                    .flat_map(Value::leaves)
                    .for_each(|it| self.add(kind, it));
            }
        }
        if self.part == Part::Hidden {
            for text in &table.off_values {
                self.add_sprite(text);
                self.add_text(text);
            }
        }
    }

    pub fn add(&mut self, kind: &Kind, value: &Value) {
        match (kind, value) {
            (Kind::Sprite, Value::Text(name)) => self.add_sprite(name),
            (Kind::Asset, Value::Text(name)) => self.add_asset(name),
            (_, Value::Text(text)) => self.add_text(text),
            (_, Value::Json(json)) => self.add_json(json),
            (_, Value::Map(_) | Value::Struct(_)) => self.add_json(&value.to_json()),
            _ => {}
        }
    }

    pub fn add_extra(&mut self, extra: &Extra, ships: bool) {
        if self.takes(ships) {
            extra.values().for_each(|value| self.add_json(value));
        }
    }

    pub fn add_json(&mut self, json: &Json) {
        match json {
            Json::String(text) => self.add_text(text),
            Json::Array(items) => items.iter().for_each(|item| self.add_json(item)),
            Json::Object(members) => {
                for (key, value) in members {
                    self.add_text(key);
                    self.add_json(value);
                }
            }
            _ => {}
        }
    }

    /// Text of no declared meaning may be a path, or a list of them, or markup with one in quotes.
    fn add_text(&mut self, text: &str) {
        let is_end = |c: char| LIST_SEPARATORS.contains(&c) || "\"'[]<>=:".contains(c);
        for piece in [text].into_iter().chain(text.split(is_end)) {
            // A bare word is too little to leave a file out for, and enough to keep one.
            if self.part == Part::Shipped || piece.contains(['/', '\\', '.']) {
                self.add_sprite(piece);
                self.add_asset(piece);
            }
        }
    }

    pub fn add_sprite(&mut self, name: &str) {
        let name = normal(name);
        let in_art = format!("art/{}", name.strip_prefix("art/").unwrap_or(&name));
        let bare = art::sprite_name(&in_art).unwrap_or(&in_art["art/".len()..]).to_owned();
        self.sprites.extend([name, bare]);
    }

    pub fn add_asset(&mut self, name: &str) {
        let name = normal(name);
        self.assets.extend(name.strip_prefix("assets/").map(str::to_owned));
        self.assets.insert(name);
    }
}

/// Names that may lack a path's first folders, or have more.
struct Endings<'a> {
    whole: HashSet<&'a str>,
    shortened: HashSet<&'a str>,
}

impl<'a> Endings<'a> {
    fn of(names: impl Iterator<Item = &'a str>) -> Self {
        let whole: HashSet<_> = names.collect();
        Self { shortened: whole.iter().flat_map(|name| after_folders(name)).collect(), whole }
    }

    fn fit(&self, path: &str) -> bool {
        self.shortened.contains(path)
            || self.whole.contains(path)
            || after_folders(path).any(|end| self.whole.contains(end))
    }
}

/// `b/c` and `c` for `a/b/c`. No real path is deeper than this looks, though a text may be.
fn after_folders(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').take(16).map(|(at, _)| &path[at + 1..])
}

/// Without its extension, which the `5` of `1.5` is not.
fn stem(path: &str) -> &str {
    let is_extension = |end: &str| {
        end.chars().all(|c| c.is_ascii_alphanumeric()) && end.contains(char::is_alphabetic)
    };
    path.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(path, |(stem, _)| stem)
}

fn normal(path: &str) -> String {
    let path = path.trim().replace('\\', "/").to_lowercase();
    path.trim_start_matches("./").trim_start_matches('/').to_owned()
}
