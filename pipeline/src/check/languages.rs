//! Checks a project's translations as a whole, and gathers them for the game's screen.

use std::collections::BTreeMap;

use bistro_base::names::same_name;
use bistro_base::problems::{Cause, Problem, nearest};
use bistro_engine::view::Translations;

use super::Snapshot;
use crate::config::{Config, Profile};
use crate::maps::room_place;

/// By language. That of the plain text has none.
pub type Texts = BTreeMap<String, Translations>;

pub(super) fn check(it: &Snapshot, problems: &mut Vec<Problem>) {
    it.text_files(&it.config.export).iter().for_each(|file| file.check(problems));
    for (id, room) in it.sources.rooms() {
        let keys = room.extra.iter().filter_map(|(key, text)| {
            let problem =
                room_key_problem(&it.config, key.strip_prefix("name@")?, text.is_string());
            Some(problem?.arg("name", key).at(room_place(id)))
        });
        problems.extend(keys);
    }
}

fn room_key_problem(config: &Config, language: &str, is_text: bool) -> Option<Problem> {
    let known = config.other_languages();
    if config.format < 2 {
        Some(Problem::warning("needs-format-2").because(Cause::LaterFormat))
    } else if !known.iter().any(|own| same_name(own, language)) {
        let meant = nearest(language, known.iter().map(String::as_str));
        Some(Problem::error("bad-translation").form("room").arg("found", language).suggest(meant))
    } else {
        (!is_text).then(|| Problem::error("bad-translation").form("room-text"))
    }
}

/// The game knows its tables by their own names, whatever an export profile makes of them.
pub(super) fn texts(it: &Snapshot) -> Texts {
    let files = it.text_files(&Profile::default()).into_iter();
    let read = |json| serde_json::from_value(json).unwrap_or_default();
    files.map(|file| (file.language.to_owned(), read(file.to_json()))).collect()
}
