//! Gives each of the runtime's flaws a code and a place in the designer's files.

use std::collections::{BTreeSet, HashSet};

use bistro_base::problems::{Cause, Place, Problem};
use bistro_runtime::content::{Fault, Flaw, Site};

use crate::config::CONFIG_FILE;
use crate::maps::{Maps, room_place};
use crate::project::DOORS_FILE;
use crate::tables::Tables;

pub(super) fn report(
    flaws: &[Flaw],
    tables: &Tables,
    damaged: &BTreeSet<&str>,
    maps: &Maps,
    problems: &mut Vec<Problem>,
) {
    let errors = problems.iter().filter(|problem| problem.is_error());
    let taken: HashSet<Place> =
        errors.map(|problem| problem.place().clone()).filter(|it| it.cell.is_some()).collect();
    for flaw in flaws.iter().filter(|flaw| !is_echo(flaw, tables, damaged, maps)) {
        let place = place_of(&flaw.site, tables);
        if !taken.contains(&place) {
            problems.push(problem_of(flaw).at(place));
        }
    }
}

/// To a designer, a blank `food_list` is the same mistake as `[]`.
pub(super) fn name_blank_food_lists(tables: &Tables, problems: &mut [Problem]) {
    let Some(skins) = tables.get("skins") else { return };
    for problem in problems.iter_mut().filter(|problem| problem.is(Cause::MissingValue)) {
        if (0..skins.len()).any(|row| skins.place(row, "food_list") == *problem.place()) {
            *problem = Problem::error("empty-food-list").at(problem.place().clone());
        }
    }
}

/// Whether the flaw may only follow from an error that has been reported where it was made.
fn is_echo(flaw: &Flaw, tables: &Tables, damaged: &BTreeSet<&str>, maps: &Maps) -> bool {
    let is_typed = |table: &str, row: usize, column: &str| {
        tables
            .get(table)
            .and_then(|table| table.row(row))
            .is_some_and(|row| row.get(column).is_present())
    };
    match (&flaw.site, &flaw.fault) {
        (Site::Row { table, row, column }, Fault::OutOfRange { .. }) => {
            !is_typed(table, *row, column)
        }
        (Site::Row { table, .. } | Site::Table(table), _) if damaged.contains(table) => true,
        (_, Fault::UnknownId { table, .. }) => damaged.contains(table),
        (_, Fault::TooFewTasks { .. }) => damaged.contains("settings"),
        (_, Fault::UnknownGroup(_)) => damaged.contains("furniture"),
        (_, Fault::NotPlaced(_) | Fault::NoQueue | Fault::Unreachable(_) | Fault::NoWayBack(_)) => {
            !maps.complete
        }
        _ => false,
    }
}

fn place_of(site: &Site, tables: &Tables) -> Place {
    let place = match site {
        Site::Table(name) => tables.get(name).map(|table| table.own_place()),
        Site::Row { table, row, column } => {
            tables.get(table).map(|table| table.place(*row, column))
        }
        Site::Setting(key) => {
            // A setting left at its default can only be wrong about the daily tasks.
            let typed = tables
                .get("settings")
                .map(|table| table.place(0, key))
                .filter(|it| !it.is_nowhere());
            typed.or_else(|| Some(tables.get("daily_tasks")?.own_place()))
        }
        Site::Room { room, at } => Some(room_place(room).at(*at)),
        Site::Door { end, .. } => Some(Place::file(DOORS_FILE).room(&end.room).at(end.at)),
        _ => Some(Place::file("rooms")),
    };
    place.filter(|place| !place.is_nowhere()).unwrap_or_else(|| Place::file(CONFIG_FILE))
}

pub(super) fn problem_of(flaw: &Flaw) -> Problem {
    let (table, column) = match flaw.site {
        Site::Row { table, column, .. } => (table, column),
        Site::Table(table) => (table, ""),
        Site::Setting(key) => ("settings", key),
        _ => ("", ""),
    };
    match &flaw.fault {
        Fault::NoRows => Problem::error("empty-shop").arg("table", table),
        Fault::OutOfRange { value, min, max } => {
            let problem = match table {
                "settings" => Problem::error("setting-out-of-range"),
                _ if column.starts_with("price") && *value < 0.0 => {
                    Problem::error("negative-price")
                }
                _ => Problem::error("number-out-of-range"),
            };
            problem.arg("column", column).arg("value", *value).arg("min", *min).arg("max", *max)
        }
        Fault::UnknownId { table, id } => {
            Problem::error("unknown-reference").form("target").arg("table", *table).arg("id", *id)
        }
        Fault::EmptyFoodList => Problem::error("empty-food-list"),
        Fault::FirstNotTable => Problem::error("no-first-table"),
        Fault::LevelMissing { group, level } => {
            Problem::error("level-missing").arg("group", group).arg("level", *level)
        }
        Fault::LevelRepeated { group, level } => {
            Problem::error("level-repeated").arg("group", group).arg("level", *level)
        }
        Fault::MixedKinds(group) => Problem::error("mixed-group").arg("group", group),
        Fault::NotPlaced(group) => {
            Problem::error("group-not-placed").because(Cause::AddedLater).arg("group", group)
        }
        Fault::PlacedTwice { group, first } => Problem::error("group-placed-twice")
            .arg("group", group)
            .also_at(room_place(&first.room).at(first.at)),
        Fault::UnknownGroup(group) => Problem::error("unknown-group").arg("group", group),
        Fault::NoQueue => Problem::error("no-queue"),
        Fault::SeveralQueues(first) => Problem::error("several-queues")
            .arg("room", &first.room)
            .also_at(room_place(&first.room).at(first.at)),
        Fault::EntranceBlocked => Problem::error("entrance-blocked"),
        Fault::SpotBlocked(group) => Problem::error("spot-blocked").arg("group", group),
        Fault::Unreachable(group) => Problem::error("unreachable-spot").arg("group", group),
        Fault::NoWayBack(group) => Problem::error("no-way-back").arg("group", group),
        Fault::NoTarget => Problem::error("no-target").arg("column", column),
        Fault::ChainLoops => Problem::error("chain-loops"),
        Fault::TooFewTasks { drawn, rows } => {
            Problem::error("too-few-tasks").arg("drawn", *drawn).arg("rows", *rows)
        }
        // Only a bundle gets this far with these: a project's tables and maps find them first.
        Fault::RepeatedId => Problem::error("unplayable").form("id"),
        Fault::UnknownRoom | Fault::OffGrid | Fault::Blocked => {
            Problem::error("unplayable").form("door")
        }
        _ => Problem::error("unplayable"),
    }
}
