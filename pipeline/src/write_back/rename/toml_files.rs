//! The uses of a name in `bistro.toml` and the scenarios.

use bistro_base::problems::Place;
use bistro_base::tr;
use serde_json::Value as Json;

use super::walk::Walk;
use crate::config::{CONFIG_FILE, POSITION, TomlFile, place_in};
use crate::definition::{Renaming, Replacement, Subject, TomlUse, TomlUses};
use crate::project::stem;

/// Where `bistro.toml` has a sprite's name, or a list of them.
const SPRITES: &[&[&str]] = &[
    &["terrains", "*", "sprite"],
    &["objects", "*", "sprite"],
    &["art", "compose", "*", "layers"],
    &["art", "packing", "order"],
    &["art", "packing", "animations", "*"],
    &["art", "atlases", "*", "order"],
    &["art", "atlases", "*", "animations", "*"],
];

impl Walk<'_> {
    pub fn follow_in_toml(&mut self, renaming: &Renaming) {
        let mut files = TomlUses::of(self.draft);
        let key = |name: &str| renaming.of_text(name);
        match &renaming.subject {
            Subject::Room => files.keys_in_config(&["export", "files", POSITION, "rename"], &key),
            Subject::Tag => files.keys_in_config(&["tags"], &key),
            Subject::ObjectType => files.keys_in_config(&["objects"], &key),
            Subject::Field(kind) => files.keys_in_config(&["objects", kind, "fields"], &key),
            Subject::Group | Subject::Word(..) => {}
            Subject::Sprite => {
                let name = |it: &Json| key(it.as_str()?).map(Json::from);
                SPRITES.iter().for_each(|pattern| files.in_config(pattern, &name));
                files.keys_in_config(&["art", "sprites"], &key);
                self.follow_atlases(renaming, &mut files);
            }
            Subject::Row(table) => files.in_config(&["tune", "cells", "*", "cell"], &|cell| {
                let rest = cell.as_str()?.strip_prefix(table.as_str())?.strip_prefix('.')?;
                rest.match_indices('.').find_map(|(dot, _)| {
                    Some(format!("{table}.{}{}", key(&rest[..dot])?, &rest[dot..]).into())
                })
            }),
        }
        self.follow_in_defaults(renaming, &mut files);
        for (kind, field) in self.fields_naming(renaming) {
            renaming.in_column_spec(&["objects", &kind, "fields", &field], &mut files);
        }
        if let Some(game) = self.snapshot.game {
            game.uses_in_toml(renaming, &self.snapshot.tables, &mut files);
        }
        files.found.sort_by(|a, b| a.file.cmp(&b.file));
        for uses in files.found.chunk_by(|a, b| a.file == b.file) {
            self.write_toml(renaming, uses);
        }
    }

    /// `uses` are of one file.
    fn write_toml(&mut self, renaming: &Renaming, uses: &[TomlUse]) {
        let file = &uses[0].file;
        let text = self.snapshot.sources.text(file).unwrap_or_default();
        let place = |it: &TomlUse| {
            place_in(file, text, &Vec::from_iter(it.path.iter().map(String::as_str)))
        };
        for it in uses {
            let keys = it.path.iter().filter(|key| key.parse::<usize>().is_err());
            let key = Vec::from_iter(keys.map(String::as_str)).join(".");
            let what = match &**file {
                CONFIG_FILE => key,
                scenario => tr!("rename-use.scenario", key = key, scenario = stem(scenario)),
            };
            self.note(place(it), what);
        }
        if self.is_listing {
            return;
        }
        let mut taken = None;
        let written = self.draft.edit_toml(file, |toml| taken = replace_all(toml, uses));
        self.or_refuse(written, &Place::file(file));
        if let Some(path) = taken {
            let keys = Vec::from_iter(path.iter().map(String::as_str));
            let problem = renaming.taken(keys.last().unwrap_or(&""));
            self.refuse(problem.at(place_in(CONFIG_FILE, text, &keys)));
        }
    }
}

/// Returns the path of a key that was in the way.
fn replace_all(toml: &mut TomlFile, uses: &[TomlUse]) -> Option<Vec<String>> {
    let mut keys = Vec::new();
    for TomlUse { path, new, .. } in uses {
        match new {
            Replacement::Value(value) => toml.set(path, value.clone()),
            Replacement::Key(name) => {
                keys.extend(path.split_last().map(|(old, parent)| (parent, old, name)))
            }
        }
    }
    // By way of names that nothing has, since two may be changing places.
    let beside = |parent: &[String], key: &str| [parent, &[key.to_owned()]].concat();
    let aside = |old: &str| format!("\0{old}");
    keys.iter().for_each(|(parent, old, _)| toml.rename(&beside(parent, old), &aside(old)));
    for (parent, old, new) in keys {
        if toml.get(&beside(parent, new)).is_some() {
            return Some(beside(parent, new));
        }
        toml.rename(&beside(parent, &aside(old)), new);
    }
    None
}
