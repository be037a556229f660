//! Gives a game's flaws their places in the designer's files, and words those that games share.

use std::collections::HashSet;

use bistro_base::problems::{Place, Problem};
use bistro_engine::rows::RowFault;
use bistro_engine::{Flaw, Site};

use super::{Definition, Fault};
use crate::config::CONFIG_FILE;
use crate::maps::room_place;
use crate::project::DOORS_FILE;
use crate::tables::{Table, Tables};

/// Past this many of one kind, the rest are only counted.
const MAX_LISTED: usize = 10;

/// Adds a problem for each flaw, except at a cell that has an error already.
pub fn report_flaws<'a, D: Definition>(
    flaws: impl Iterator<Item = &'a Flaw<Fault<D>>>,
    tables: &Tables,
    problems: &mut Vec<Problem>,
) {
    let errors = problems.iter().filter(|problem| problem.is_error());
    let taken: HashSet<Place> =
        errors.map(|problem| problem.place().clone()).filter(|it| it.cell.is_some()).collect();
    for flaw in flaws {
        let place = place_of(&flaw.site, tables);
        if !taken.contains(&place) {
            problems.push(D::flaw_problem(flaw).at(place));
        }
    }
}

fn place_of(site: &Site, tables: &Tables) -> Place {
    let place = match site {
        Site::Table(name) => tables.get(name).map(|table| table.own_place()).unwrap_or_default(),
        Site::Column { table, column } => {
            let named = |table: &Table| Some(table.name_place(table.schema.position(column)?));
            tables.get(table).and_then(|table| named(table)).unwrap_or_default()
        }
        Site::Row { table, row, column } => place_in(tables, table, *row, column),
        Site::Setting(key) => place_in(tables, "settings", 0, key),
        Site::Room { room, at } => room_place(room).at(*at),
        Site::Door { end, .. } => Place::file(DOORS_FILE).room(&end.room).at(end.at),
        _ => Place::file("rooms"),
    };
    if place.is_nowhere() { Place::file(CONFIG_FILE) } else { place }
}

/// One cell of a table, by its row's index among those that are switched on.
pub fn place_in(tables: &Tables, table: &str, row: usize, column: &str) -> Place {
    tables.get(table).map(|table| table.place(row, column)).unwrap_or_default()
}

/// A number in a row, or a setting, that is too small or too large.
pub fn out_of_range(site: &Site, value: f64, min: f64, max: f64) -> Problem {
    let problem = match *site {
        Site::Setting(key) => Problem::error("setting-out-of-range").arg("column", key),
        Site::Row { column, .. } if column.starts_with("price") && value < 0.0 => {
            Problem::error("negative-price").arg("column", column)
        }
        Site::Row { column, .. } => Problem::error("number-out-of-range").arg("column", column),
        _ => Problem::error("number-out-of-range").arg("column", ""),
    };
    problem.arg("value", value).arg("min", min).arg("max", max)
}

/// A reference to a row that does not exist.
pub fn unknown_id(table: &str, id: i64) -> Problem {
    Problem::error("unknown-reference").form("target").arg("table", table).arg("id", id)
}

/// A fault that a row of any game can have.
pub fn row_problem(site: &Site, fault: &RowFault) -> Problem {
    match *fault {
        RowFault::Repeated => Problem::error("unplayable").form("id"),
        RowFault::OutOfRange { value, min, max } => out_of_range(site, value, min, max),
        RowFault::UnknownId { table, id } => unknown_id(table, id),
    }
}

/// The first few of many problems of one kind. The last says how many more there are.
pub fn first_few(problems: impl Iterator<Item = Problem>) -> Vec<Problem> {
    let mut problems = problems.fuse();
    let mut listed: Vec<_> = problems.by_ref().take(MAX_LISTED).collect();
    let more = problems.count();
    let last = listed.pop();
    listed.extend(last.map(|last| last.and_more(more)));
    listed
}
