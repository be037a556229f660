//! The players and scenarios that a project offers.

use std::collections::BTreeMap;

use bistro_base::problems::{Problem, nearest};
use bistro_runtime::game::Scenario;
use bistro_runtime::player::Habits;

use super::{players, scenario};
use crate::check::Snapshot;
use crate::project::Sources;
use crate::tables::Tables;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// The built-in players first.
    pub players: Vec<Habits>,
    /// By name. Those that do not read are left out.
    pub scenarios: BTreeMap<String, Scenario>,
}

impl Setup {
    pub fn of(snapshot: &Snapshot) -> Self {
        let read =
            |(name, text): (&str, &str)| Some((name.to_owned(), scenario::parse(name, text).ok()?));
        Self {
            players: players::read(&snapshot.tables),
            scenarios: snapshot.sources.scenarios().filter_map(read).collect(),
        }
    }

    pub fn player(&self, name: &str) -> Result<&Habits, Problem> {
        self.players.iter().find(|player| player.name == name).ok_or_else(|| {
            let names = self.players.iter().map(|player| player.name.as_str());
            unknown(Problem::error("unknown-player"), name, names.collect())
        })
    }

    pub fn scenario(&self, name: &str) -> Result<&Scenario, Problem> {
        self.scenarios.get(name).ok_or_else(|| {
            let names = self.scenarios.keys().map(String::as_str);
            unknown(Problem::error("unknown-scenario"), name, names.collect())
        })
    }
}

fn unknown(problem: Problem, name: &str, known: Vec<&str>) -> Problem {
    let problem =
        problem.arg("name", name).arg("count", known.len()).arg("known", known.join(", "));
    problem.suggest(nearest(name, known))
}

/// Checks the scenarios. Goals are checked only where they are judged, so that they never hold up
/// a build or the preview.
pub fn check(sources: &Sources, tables: &Tables, problems: &mut Vec<Problem>) {
    for (name, text) in sources.scenarios() {
        match scenario::parse(name, text) {
            Ok(read) => scenario::check(name, text, &read, tables, problems),
            Err(problem) => problems.push(problem),
        }
    }
}
