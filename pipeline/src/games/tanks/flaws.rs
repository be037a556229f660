//! Gives each of the tank battle's flaws a code, and knows those that only echo another error.

use bistro_base::problems::Problem;
use bistro_engine::Site;
use bistro_tanks::{CELLS, Fault, Flaw, Side};

use super::Tanks;
use crate::definition::{Definition, RowReader, row_problem};
use crate::maps::{Maps, room_place};
use crate::tables::Tables;

/// Whether the flaw may only follow from an error that has been reported where it was made.
pub(super) fn is_echo(flaw: &Flaw, reader: &RowReader, maps: &Maps) -> bool {
    let shared = if let Fault::Row(fault) = &flaw.fault { Some(fault) } else { None };
    reader.is_echo(&flaw.site, shared).unwrap_or_else(|| match (&flaw.site, &flaw.fault) {
        (_, Fault::NotAnEnemy(_) | Fault::NotAPlayerTank(_)) => reader.damaged.contains("tanks"),
        (Site::Room { .. }, _) | (_, Fault::UnknownRoom(_)) => !maps.complete,
        _ => false,
    })
}

/// Such a room is not checked, which its designer would not guess.
pub(super) fn rooms_of_no_stage(tables: &Tables, maps: &Maps) -> Vec<Problem> {
    let Some(stages) = tables.get("stages") else { return Vec::new() };
    let named: Vec<_> = stages.all_rows().iter().map(|row| row.get("room").as_str()).collect();
    let unused = maps.world.rooms.iter().filter(|room| {
        !named.contains(&Some(&room.id))
            && Tanks::ROOMS.markers.iter().any(|kind| room.markers.contains_key(kind.name))
    });
    let warn = |id: &str| Problem::warning("room-of-no-stage").arg("room", id).at(room_place(id));
    unused.map(|room| warn(&room.id)).collect()
}

pub(super) fn problem_of(flaw: &Flaw) -> Problem {
    let about_base = |code, side: Side| {
        Problem::error(code).arg("marker", side.base_marker().unwrap_or_default())
    };
    let about_spawn = |code, side: Side| Problem::error(code).arg("marker", side.spawn_marker());
    match &flaw.fault {
        Fault::NoRows => Problem::error("no-stages"),
        Fault::Row(fault) => row_problem(&flaw.site, fault),
        Fault::RepeatedName => Problem::error("repeated-player"),
        Fault::NoName => Problem::error("repeated-player").form("blank"),
        Fault::UnknownRoom(room) => Problem::error("unknown-room").arg("room", room),
        Fault::NoPlayerTank => Problem::error("no-player-tank"),
        Fault::NotAnEnemy(id) => Problem::error("wrong-tank-side").arg("id", *id),
        Fault::NotAPlayerTank(id) => Problem::error("wrong-tank-side").form("enemy").arg("id", *id),
        Fault::NoEnemies => Problem::error("no-enemies"),
        Fault::WrongSize { width, height } => Problem::error("wrong-field-size")
            .arg("width", *width)
            .arg("height", *height)
            .arg("cells", CELLS),
        Fault::StrayMarker(marker) => Problem::error("stray-marker").arg("marker", *marker),
        Fault::NoBase(side) => about_base("no-base", *side),
        Fault::ExtraBase { side, first } => match &flaw.site {
            Site::Room { room, .. } => {
                about_base("extra-base", *side).also_at(room_place(room).at(*first))
            }
            _ => about_base("extra-base", *side),
        },
        Fault::BaseBlocked(side) => about_base("base-blocked", *side),
        Fault::NoSpawn(side) => about_spawn("no-spawn", *side),
        Fault::SpawnBlocked(side) => about_spawn("spawn-blocked", *side),
        Fault::BaseUnreachable(side) => {
            about_base("base-unreachable", *side).arg("spawn", side.opponent().spawn_marker())
        }
    }
}
