//! Gives each of the restaurant's flaws a code, and leaves out those that only echo another error.

use std::collections::BTreeSet;

use bistro_base::problems::{Cause, Problem, nearest};
use bistro_runtime::content::{Condition, Fault, Flaw, Site};

use super::Restaurant;
use crate::definition::{out_of_range, place_in, report_flaws, unknown_id};
use crate::maps::{Maps, room_place};
use crate::tables::Tables;

pub(super) fn report(
    mut flaws: Vec<Flaw>,
    tables: &Tables,
    damaged: &BTreeSet<&str>,
    maps: &Maps,
    problems: &mut Vec<Problem>,
) {
    flaws.retain(|flaw| !is_echo(flaw, tables, damaged, maps));
    // A setting left at its default has no cell, and can only be wrong about the daily tasks.
    for flaw in &mut flaws {
        if matches!(flaw.site, Site::Setting(key) if place_in(tables, "settings", 0, key).is_nowhere())
        {
            flaw.site = Site::Table("daily_tasks");
        }
    }
    report_flaws::<Restaurant>(flaws.iter(), tables, problems);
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
        (_, Fault::ConditionLoops(_) | Fault::TooFewStars { .. } | Fault::NeverHolds(_)) => {
            !damaged.is_empty()
        }
        (_, Fault::TargetOfOtherKind(_)) => damaged.contains("furniture"),
        (_, Fault::AreaRoomMissing(_)) => !maps.complete,
        (_, Fault::TooFewTasks { .. }) => damaged.contains("settings"),
        (_, Fault::UnknownGroup(_)) => damaged.contains("furniture"),
        (_, Fault::NotPlaced(_) | Fault::NoQueue | Fault::Unreachable(_) | Fault::NoWayBack(_)) => {
            !maps.complete
        }
        _ => false,
    }
}

pub(super) fn problem_of(flaw: &Flaw) -> Problem {
    let (table, column) = match flaw.site {
        Site::Row { table, column, .. } => (table, column),
        Site::Table(table) => (table, ""),
        _ => ("", ""),
    };
    match &flaw.fault {
        Fault::NoRows => Problem::error("empty-shop").arg("table", table),
        Fault::OutOfRange { value, .. }
            if (table, column, *value) == ("boosts", "seconds", 0.0) =>
        {
            Problem::error("boost-without-time")
        }
        Fault::OutOfRange { value, min, max } => out_of_range(&flaw.site, *value, *min, *max),
        Fault::UnknownId { table: target, id } if table == "upgrades" || column == "requires" => {
            unknown_id(target, *id).form("listed")
        }
        Fault::UnknownId { table, id } => unknown_id(table, *id),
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
        Fault::TooManyDecimals(value) => bad_number(column, *value),
        Fault::NotWhole(value) => bad_number(column, *value).form("whole"),
        Fault::TargetNotAllowed => Problem::error("bad-target"),
        Fault::TargetOfOtherKind(id) => Problem::error("bad-target").form("kind").arg("id", *id),
        Fault::Overflows => Problem::error("effect-overflows"),
        Fault::NoWeight => Problem::error("no-weight"),
        Fault::BadCondition(text) => bad_condition(text),
        Fault::ConditionLoops(condition) => never_holds(*condition).form("loop"),
        Fault::TooFewStars { needed, possible } => {
            never_holds(Condition::Stars(*needed)).form("stars").arg("possible", *possible)
        }
        Fault::NeverHolds(condition) => never_holds(*condition),
        Fault::AreaRoomRepeated(room) => Problem::error("bad-area").arg("room", room),
        Fault::AreaHoldsFirstTable(room) => {
            Problem::error("bad-area").form("first").arg("room", room)
        }
        // Only a bundle gets this far with these: a project's tables and maps find them first.
        Fault::AreaRoomMissing(room) => Problem::error("unknown-room").arg("room", room),
        Fault::RepeatedId => Problem::error("unplayable").form("id"),
        Fault::UnknownRoom | Fault::OffGrid | Fault::Blocked => {
            Problem::error("unplayable").form("door")
        }
        _ => Problem::error("unplayable"),
    }
}

fn bad_number(column: &str, value: f64) -> Problem {
    // As text, since a message would round it.
    Problem::error("too-many-decimals").arg("column", column).arg("value", value.to_string())
}

fn bad_condition(text: &str) -> Problem {
    let meant = text.split_once([':', '：', '=', ' ']).and_then(|(kind, number)| {
        let known = Condition::KINDS.iter().copied();
        let kind = known.clone().find(|it| *it == kind).or_else(|| nearest(kind, known))?;
        Condition::parse(&format!("{kind}:{number}"))
    });
    let problem = Problem::error("bad-condition").arg("found", text);
    problem.arg("kinds", Condition::KINDS.join(", ")).suggest(meant.map(|it| it.to_string()))
}

fn never_holds(condition: Condition) -> Problem {
    Problem::error("never-holds").arg("condition", condition.to_string())
}
