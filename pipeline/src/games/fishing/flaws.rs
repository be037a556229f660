//! Gives each of the fishing game's flaws a code, and knows those that only echo another error.

use bistro_base::problems::Problem;
use bistro_engine::Site;
use bistro_fishing::{Fault, Flaw};

use crate::definition::{RowReader, row_problem};
use crate::maps::Maps;

/// Whether the flaw may only follow from an error that has been reported where it was made.
pub(super) fn is_echo(flaw: &Flaw, reader: &RowReader, maps: &Maps) -> bool {
    let shared = if let Fault::Row(fault) = &flaw.fault { Some(fault) } else { None };
    reader.is_echo(&flaw.site, shared).unwrap_or(match (&flaw.site, &flaw.fault) {
        (Site::Room { .. }, _) | (_, Fault::UnknownRoom(_) | Fault::TooManyFish(_)) => {
            !maps.complete
        }
        _ => false,
    })
}

pub(super) fn problem_of(flaw: &Flaw) -> Problem {
    let at_start = |code, marker: &str| Problem::error(code).arg("marker", marker);
    match &flaw.fault {
        Fault::Row(fault) => row_problem(&flaw.site, fault),
        Fault::NoRows(table) => Problem::error("fishing-no-rows").arg("table", *table),
        Fault::RepeatedName(name) => Problem::error("fishing-repeated-name").arg("name", name),
        Fault::WrongSum(sum) => {
            Problem::error("wrong-sum").arg("column", "chance").arg("sum", *sum).arg("total", 100)
        }
        Fault::TooManyRivals { count, max } => {
            Problem::error("too-many-rivals").arg("count", *count).arg("max", *max)
        }
        Fault::TooManyFish(max) => Problem::error("too-many-fish").arg("max", *max),
        Fault::UnknownRoom(room) => Problem::error("unknown-room").arg("room", room),
        Fault::NoStart(marker) => at_start("no-swimmer-start", marker),
        Fault::StartBlocked(marker) => at_start("swimmer-start-blocked", marker),
        Fault::StartCutOff(marker) => at_start("swimmer-start-cut-off", marker),
    }
}
