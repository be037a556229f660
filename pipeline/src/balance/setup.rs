//! A game's checked content, with the players and scenarios that its project offers.

use bistro_base::problems::{Place, Problem, nearest};
use bistro_engine::Simulation;

use super::{Balance, Names, Plan, Question};
use crate::config::suggestion_in;
use crate::definition::{Content, Profile, Scenario};
use crate::project::{Sources, scenario_path};
use crate::tables::Tables;

/// Of more names than this, an error gives only the first two and the last.
const MAX_LISTED: usize = 40;

#[derive(Clone, PartialEq)]
pub struct Setup<D: Balance> {
    pub content: Content<D>,
    pub players: Vec<(String, Profile<D>)>,
    /// The game's own first. A file takes the place of one with its name.
    pub scenarios: Vec<(String, Scenario<D>)>,
    pub names: Names,
}

impl<D: Balance> Setup<D> {
    /// Checks the scenarios, even where there is no content to play them on.
    pub fn new(
        content: Option<Content<D>>,
        names: Names,
        sources: &Sources,
        tables: &Tables,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let mut scenarios = content.as_ref().map(D::built_in_scenarios).unwrap_or_default();
        for (name, text) in sources.scenarios() {
            scenarios.retain(|(own, _)| own != name);
            let read = read_scenario::<D>(name, text, content.as_ref(), tables, problems);
            scenarios.extend(read.map(|scenario| (name.to_owned(), scenario)));
        }
        let content = content?;
        Some(Self { players: D::players(&content, tables), content, scenarios, names })
    }

    pub fn player(&self, name: &str) -> Result<&Profile<D>, Problem> {
        find(&self.players, name, Problem::error("unknown-player"))
    }

    /// With no name, a new game.
    pub fn scenario(&self, name: Option<&str>) -> Result<Scenario<D>, Problem> {
        let named =
            name.map(|name| find(&self.scenarios, name, Problem::error("unknown-scenario")));
        Ok(named.transpose()?.cloned().unwrap_or_default())
    }

    pub fn plan(&self, question: &Question) -> Result<Plan<D>, Problem> {
        let mut question = question.clone();
        if question.players.is_empty() {
            question.players.push(D::DEFAULT_PLAYER.into());
        }
        let players = question.players.iter().map(|name| self.player(name).cloned());
        let players: Vec<_> = players.collect::<Result<_, _>>()?;
        let mut scenario = self.scenario(question.scenario.as_deref())?;
        if question.owns_all {
            scenario = D::owning_all(&scenario).ok_or_else(|| Problem::error("nothing-to-own"))?;
        }
        if players.len() > 1 {
            let sides = D::Game::start(self.content.clone(), &scenario, 0).sides().len().max(1);
            if players.len() > sides {
                return Err(Problem::error("too-many-players").arg("sides", sides));
            }
        }
        let (content, names) = (self.content.clone(), self.names.clone());
        Ok(Plan { question, content, players, scenario, names })
    }
}

fn find<'a, T>(all: &'a [(String, T)], name: &str, unknown: Problem) -> Result<&'a T, Problem> {
    all.iter().find(|(own, _)| own == name).map(|(_, found)| found).ok_or_else(|| {
        let known: Vec<_> = all.iter().map(|(own, _)| own.as_str()).collect();
        let problem = unknown.arg("name", name).arg("count", known.len());
        let listed = match &known[..] {
            [first, second, .., last] if known.len() > MAX_LISTED => {
                format!("{first}, {second} … {last}")
            }
            all => all.join(", "),
        };
        problem.arg("known", listed).suggest(nearest(name, known))
    })
}

/// The text of the scenario most like this moment of a game.
pub fn scenario_text<D: Balance>(game: &D::Game) -> String {
    toml::to_string(&D::scenario_of(game)).unwrap_or_default()
}

fn read_scenario<D: Balance>(
    name: &str,
    text: &str,
    content: Option<&Content<D>>,
    tables: &Tables,
    problems: &mut Vec<Problem>,
) -> Option<Scenario<D>> {
    let place = |offset: Option<usize>| {
        Place::file(scenario_path(name)).offset_in(text, offset.unwrap_or(0))
    };
    let file = toml::from_str(text).map_err(|error| {
        let cause = error.message().trim();
        let problem = Problem::error("bad-scenario").arg("cause", cause);
        let problem = problem.suggest(suggestion_in(cause));
        problems.push(problem.at(place(error.span().map(|span| span.start))));
    });
    let file = file.ok()?;
    let mut report = |key: &str, problem: Problem| {
        let table = toml::de::DeTable::parse(text).ok();
        let offset = table.and_then(|table| Some(table.get_ref().get(key)?.span().start));
        problems.push(problem.at(place(offset)));
    };
    let scenario = D::scenario(file, tables, &mut report);
    if let Some((key, problem)) = content.and_then(|it| D::scenario_mistake(it, &scenario)) {
        report(key, problem);
    }
    Some(scenario)
}
