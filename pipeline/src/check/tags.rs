//! Finds tags that were meant to switch something and would not: misspelt, or in the wrong place.

use std::collections::{BTreeMap, BTreeSet};

use bistro_base::json::Extra;
use bistro_base::problems::{Place, Problem, is_typo, nearest};
use serde_json::Value as Json;

use super::Snapshot;
use crate::maps::room_place;
use crate::project::{DOORS_FILE, Sources, Variant};
use crate::tables::split_tags;

/// A room, a door, a piece of furniture, a layer or an object.
struct Tagged<'a> {
    tags: &'a [String],
    /// The keys that Bistro does not know, its own and its parts'.
    extras: Vec<&'a Extra>,
    place: Place,
}

pub(super) fn check(it: &Snapshot, problems: &mut Vec<Problem>) {
    let (declared, tagged) = (&it.config.tags, tagged(&it.sources, it.config.format));
    let in_tables = it.tables.iter().flat_map(|table| &table.tags);
    let in_rooms = tagged.iter().flat_map(|it| it.tags.iter().map(|tag| (tag, &it.place)));
    let mut uses = BTreeMap::new();
    for (tag, place) in in_tables.chain(in_rooms) {
        uses.entry((tag, &place.file, &place.sheet)).or_insert(place);
    }
    let used: BTreeSet<_> = uses.keys().map(|(tag, ..)| *tag).collect();
    // A `--without` that nothing has is refused by `check_choice`.
    let chosen = it.variant.without.iter().filter(|tag| used.contains(tag));
    let switches: BTreeSet<_> = declared.keys().chain(chosen).collect();

    let mut mistaken = BTreeSet::new();
    for ((tag, ..), place) in uses.iter().filter(|((tag, ..), _)| !declared.contains_key(*tag)) {
        let is_rival = |own: &&&String| declared.contains_key(**own) || !switches.contains(tag);
        if let Some(meant) = switches.iter().filter(is_rival).find(|own| stands_for(tag, own)) {
            let problem = Problem::error("misspelt-tag").arg("tag", *tag).arg("meant", *meant);
            let declaration =
                declared.contains_key(*meant).then(|| it.config.place(&["tags", meant]));
            problems
                .push(declaration.into_iter().fold(problem.at((*place).clone()), Problem::also_at));
            mistaken.insert(*meant);
        }
    }
    // `--without` may name a tag that only a misnamed column or key has.
    let is_switch = |tag: &str| {
        declared.keys().chain(&it.variant.without).any(|own| own == tag || stands_for(tag, own))
    };
    for table in it.tables.iter() {
        for (tag, place) in table.idle_tags.iter().filter(|(tag, _)| is_switch(tag)) {
            let problem = Problem::error("idle-tag").arg("tag", tag).arg("table", table.name());
            problems.push(problem.at(place.clone()));
        }
    }
    for Tagged { extras, place, .. } in &tagged {
        let keys = extras.iter().copied().flatten();
        let found = keys.filter_map(|(key, value)| idle_key(key, value, is_switch));
        problems.extend(found.map(|problem| problem.at(place.clone())));
    }
    if used.iter().any(|tag| !declared.contains_key(*tag)) {
        let is_unused = |tag: &&String| !used.contains(tag) && !mistaken.contains(tag);
        for tag in declared.iter().filter(|(_, on)| !**on).map(|(tag, _)| tag).filter(is_unused) {
            let problem = Problem::warning("unused-tag").arg("tag", tag);
            problems.push(problem.at(it.config.place(&["tags", tag])));
        }
    }
}

impl Snapshot {
    /// Refuses a choice that has a tag both on and off, or names one that the project lacks.
    pub(crate) fn check_choice(
        &self,
        Variant { with, without, .. }: &Variant,
    ) -> Result<(), Problem> {
        if let Some(tag) = with.intersection(without).next() {
            return Err(Problem::error("unknown-tag").form("both").arg("tag", tag));
        }
        // A file with errors may be the one that has the tag, unless the game plays for all that.
        let knows_all_tags = self.playable.is_some() || !self.has_errors();
        match with.union(without).find(|tag| knows_all_tags && !self.tags.contains(*tag)) {
            Some(tag) => {
                let suggestion = nearest(tag, self.tags.iter().map(String::as_str));
                Err(Problem::error("unknown-tag").arg("tag", tag).suggest(suggestion))
            }
            None => Ok(()),
        }
    }
}

/// Whether `typed` is a typo for `tag`, or a list with `tag` in it that was not read as a list.
fn stands_for(typed: &str, tag: &str) -> bool {
    let is_gap = |c: char| c.is_whitespace() || "/／&+".contains(c);
    let pieces = split_tags(&typed.replace(is_gap, "|"));
    is_typo(typed, tag)
        || (pieces.len() > 1 && pieces.iter().any(|it| it.eq_ignore_ascii_case(tag)))
}

/// Such as `"tag"`, or `"tags"` on one end of a door.
fn idle_key(key: &str, value: &Json, is_switch: impl Fn(&str) -> bool) -> Option<Problem> {
    if is_typo(key, "server_only") && *value != Json::Bool(false) {
        return Some(Problem::error("server-only-unmatched").form("room").arg("key", key));
    }
    let tags = (is_typo(key, "tags") || key == "标签").then(|| split_tags(&value.to_string()))?;
    let tag = tags.into_iter().find(|tag| is_switch(tag))?;
    Some(Problem::error("idle-tag").form("key").arg("tag", tag).arg("key", key))
}

fn tagged(sources: &Sources, format: u32) -> Vec<Tagged<'_>> {
    let mut all = Vec::new();
    for (id, room) in sources.rooms() {
        let extras = room.grid_from.iter().map(|from| &from.extra).chain([&room.extra]).collect();
        all.push(Tagged { tags: &room.tags, extras, place: room_place(id) });
        let pieces = room.furniture.iter().filter(|it| !it.tags.is_empty() || !it.extra.is_empty());
        all.extend(pieces.map(|piece| Tagged {
            tags: &piece.tags,
            extras: vec![&piece.extra],
            place: room_place(id).at(piece.at),
        }));
        if format >= 2 {
            let layers = room.layers.iter().map(|it| (&it.tags, &it.extra, None));
            let objects = room.objects.iter().map(|it| (&it.tags, &it.extra, Some(it.at.into())));
            let parts = layers.chain(objects).filter(|it| !it.0.is_empty() || !it.1.is_empty());
            all.extend(parts.map(|(tags, extra, at)| Tagged {
                tags,
                extras: vec![extra],
                place: Place { at, ..room_place(id) },
            }));
        }
    }
    all.extend(sources.doors().into_iter().flat_map(|doors| &doors.pairs).map(|pair| Tagged {
        tags: &pair.tags,
        extras: vec![&pair.extra, &pair.a.extra, &pair.b.extra],
        place: Place::file(DOORS_FILE).room(&pair.a.room).at(pair.a.at),
    }));
    all
}
