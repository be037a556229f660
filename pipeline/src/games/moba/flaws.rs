//! Gives each of the lane battle's flaws a code, and knows those that only echo another error.

use bistro_base::problems::Problem;
use bistro_engine::Site;
use bistro_moba::{Fault, Flaw, UnitKind};

use crate::definition::{RowReader, row_problem};
use crate::maps::{Maps, room_place};

/// Whether the flaw may only follow from an error that has been reported where it was made.
pub(super) fn is_echo(flaw: &Flaw, reader: &RowReader, maps: &Maps, known: &[Problem]) -> bool {
    let shared = if let Fault::Row(fault) = &flaw.fault { Some(fault) } else { None };
    reader.is_echo(&flaw.site, shared).unwrap_or_else(|| match (&flaw.site, &flaw.fault) {
        (_, Fault::WrongKind { .. }) => reader.damaged.contains("units"),
        (Site::Room { .. }, _) | (_, Fault::UnknownRoom(_)) if !maps.complete => true,
        // A project may itself ask that its routes be walkable.
        (Site::Room { room, at }, _) => {
            known.iter().any(|it| it.is_error() && *it.place() == room_place(room).at(*at))
        }
        _ => false,
    })
}

pub(super) fn problem_of(flaw: &Flaw) -> Problem {
    let about = |code, marker: &str| Problem::error(code).arg("marker", marker);
    match &flaw.fault {
        Fault::Row(fault) => row_problem(&flaw.site, fault),
        Fault::NoRows => Problem::error("no-matches"),
        Fault::RepeatedName => Problem::error("repeated-player"),
        Fault::NoName => Problem::error("repeated-player").form("blank"),
        Fault::WrongCount { count, min, max } => Problem::error("wrong-list-length")
            .arg("count", *count)
            .arg("min", *min)
            .arg("max", *max),
        Fault::WrongKind { id, wanted } => {
            let kind = match wanted {
                UnitKind::Hero => "hero",
                UnitKind::Minion => "minion",
                UnitKind::Building => "building",
            };
            Problem::error("wrong-unit-kind").arg("id", *id).arg("kind", kind)
        }
        Fault::CannotWalk => Problem::error("unit-cannot-walk"),
        Fault::DoesNothing => {
            let column = if let Site::Row { column, .. } = flaw.site { column } else { "" };
            Problem::error("useless-skill").arg("column", column)
        }
        Fault::ReachesNobody => Problem::error("useless-skill").form("reach"),
        Fault::SummonLoop => Problem::error("summon-loop"),
        Fault::RecipeLoop(path) => {
            let ids = Vec::from_iter(path.iter().map(ToString::to_string));
            Problem::error("recipe-loop").arg("path", ids.join(" → "))
        }
        Fault::TooManyParts(max) => Problem::error("recipe-too-large").arg("max", *max),
        Fault::CheaperThanParts(cost) => Problem::error("cheaper-than-parts").arg("cost", *cost),
        Fault::UnknownRoom(room) => Problem::error("unknown-room").arg("room", room),
        Fault::TooLarge { what, max } => {
            Problem::error("map-too-large").arg("what", *what).arg("max", *max)
        }
        Fault::NoBase(side) => about("no-base", side.base_marker()).form("lanes"),
        Fault::ExtraBase { side, first } => {
            let problem = about("extra-base", side.base_marker()).form("lanes");
            match &flaw.site {
                Site::Room { room, .. } => problem.also_at(room_place(room).at(*first)),
                _ => problem,
            }
        }
        Fault::Blocked(marker) => about("marker-blocked", marker),
        Fault::Taken(marker) => about("marker-blocked", marker).form("taken"),
        Fault::CutOff(marker) => about("marker-cut-off", marker),
        Fault::NoLane => Problem::error("no-lane"),
        Fault::LaneMissesBase { lane, side } => {
            about("lane-misses-base", side.base_marker()).arg("lane", lane)
        }
        Fault::LaneBlocked(lane) => Problem::error("lane-blocked").arg("lane", lane),
        Fault::TowerOffLane(side) => about("tower-off-lane", side.tower_marker()),
    }
}
