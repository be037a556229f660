//! What a lane battle can be played with, but is almost surely not meant.

use bistro_base::problems::{Problem, nearest};
use bistro_engine::world::Room;
use bistro_moba::{Draft, Side, Skill, Unit, UnitKind};

use super::Moba;
use crate::definition::{Definition, place_in};
use crate::maps::room_place;
use crate::tables::Tables;

/// The items that a hero can hold.
const SLOTS: f64 = 6.0;

pub(super) fn all(draft: &Draft, tables: &Tables) -> Vec<Problem> {
    let mut found = Vec::new();
    for room in &draft.world.rooms {
        let has_base = Side::BOTH.iter().any(|it| room.markers.contains_key(it.base_marker()));
        if draft.matches.iter().any(|it| it.room == room.id) {
            found.extend(misspelt_markers(room));
        } else if has_base && !draft.matches.is_empty() {
            let problem = Problem::warning("room-of-no-match").arg("room", &room.id);
            found.push(problem.at(room_place(&room.id)));
        }
    }
    for (row, unit) in draft.units.iter().enumerate() {
        let skills = draft.skills.iter().filter(|skill| unit.skills.contains(&skill.id));
        found.extend(skills.filter(|skill| is_never_cast(draft, unit, skill)).map(|skill| {
            let problem = Problem::warning("skill-never-cast").arg("id", skill.id.0);
            problem.at(place_in(tables, "units", row, "skills"))
        }));
    }
    found
}

/// A project may have markers of its own, so only those that are close to the game's are suspect.
fn misspelt_markers(room: &Room) -> Vec<Problem> {
    let known = || Moba::ROOMS.markers.iter().map(|kind| kind.name);
    let unknown = room.markers.iter().filter(|(name, _)| known().all(|it| it != name.as_str()));
    let suspect = unknown.filter_map(|(name, cells)| {
        let problem = Problem::warning("misspelt-marker").arg("marker", name);
        let place = room_place(&room.id).at(*cells.first()?);
        Some(problem.suggest(Some(nearest(name, known())?)).at(place))
    });
    suspect.collect()
}

/// Even at the highest level, and with the best items. Other units gain levels without end.
fn is_never_cast(draft: &Draft, unit: &Unit, skill: &Skill) -> bool {
    let (mana, levels) = (unit.stats.mana as f64, draft.settings.max_level);
    if unit.kind != UnitKind::Hero {
        return skill.mana > unit.stats.mana && mana * unit.growth == 0.0;
    }
    let of_item = draft.items.iter().map(|item| item.bonus.mana).max().unwrap_or(0) as f64;
    let most = mana * (1.0 + unit.growth * (levels as f64 - 1.0)) + SLOTS * of_item;
    skill.level > levels || skill.mana as f64 > most
}
