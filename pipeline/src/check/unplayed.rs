//! Warns of what looks like a part of the game, and is only the project's own: a name that a later
//! format gives a meaning, or a setting that the game does not know.

use bistro_base::problems::{Cause, Problem};

use super::Snapshot;
use crate::config::FORMAT;
use crate::tables::{Schema, Shape, Table};

pub(super) fn check(it: &Snapshot, problems: &mut Vec<Problem>) {
    let Some(game) = it.game else { return };
    for newest in game.schemas(FORMAT) {
        let mut tables = it.tables.iter().filter(|table| !table.layouts.is_empty());
        let is_it = |name: &str| bistro_base::names::same_name(name, &newest.name);
        match tables.find(|table| is_it(table.name())) {
            Some(table) if table.game_columns == 0 => {
                let problem = later_name().form("table").arg("name", table.name());
                problems.push(problem.at(table.own_place()));
            }
            Some(table) => check_columns(table, &newest, problems),
            None => {}
        }
    }
}

fn check_columns(table: &Table, newest: &Schema, problems: &mut Vec<Problem>) {
    let is_setting = table.schema.shape == Shape::KeyValue;
    let own = table.schema.columns.iter().enumerate().skip(table.game_columns);
    for (index, column) in own.filter(|(_, column)| column.suffix().is_none()) {
        let problem = match newest.column(&column.name) {
            Some(_) if is_setting => later_name().form("setting"),
            Some(_) => later_name().form("column"),
            // What only the server gets was never meant for the game.
            None if is_setting && !column.server_only => Problem::warning("unplayed-setting"),
            None => continue,
        };
        let place = table.name_place(index);
        // A misspelling has its own warning, which says the same.
        if !problem.is(Cause::LaterFormat) && problems.iter().any(|it| *it.place() == place) {
            continue;
        }
        problems.push(problem.arg("name", &column.name).at(place));
    }
}

fn later_name() -> Problem {
    Problem::warning("needs-format-2").because(Cause::LaterFormat)
}
