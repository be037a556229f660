//! What `bistro.toml` asks of routes, and the cells that a route passes through.

use bistro_base::problems::{Problem, nearest};
use bistro_engine::world::{Cell, Grid, Location, Position, Room, World};
use globset::{Glob, GlobMatcher};

use crate::config::{Config, RouteConfig};
use crate::project::Sources;

/// The route whose first cell is where visitors come in.
pub const QUEUE: &str = "queue";

/// Where visitors come in, if that can be stood on.
pub fn entrance(world: &World) -> Option<Position> {
    let starts = |room: &Room| Some(Location::new(&room.id, *room.routes.get(QUEUE)?.first()?));
    world.locate(&world.rooms.iter().find_map(starts)?).ok()
}

pub(super) struct RouteRules<'a> {
    config: &'a Config,
    patterns: Vec<(GlobMatcher, &'a RouteConfig)>,
}

impl<'a> RouteRules<'a> {
    /// Warns of a rule that fits no route, since a typo in its name would switch the check off.
    pub fn new(config: &'a Config, sources: &Sources, problems: &mut Vec<Problem>) -> Self {
        let names = || sources.rooms().flat_map(|(_, room)| room.routes.keys()).map(String::as_str);
        let mut patterns = Vec::new();
        for (key, rule) in &config.routes {
            let pattern = Glob::new(key).ok().map(|glob| glob.compile_matcher());
            let fits = |name| name == key || pattern.as_ref().is_some_and(|it| it.is_match(name));
            if !names().any(fits) && sources.unreadable().next().is_none() {
                let problem = Problem::warning("unused-route-rule").arg("route", key);
                let place = config.place(&["routes", key]);
                problems.push(problem.suggest(nearest(key, names())).at(place));
            }
            patterns.extend(pattern.map(|pattern| (pattern, rule)));
        }
        Self { config, patterns }
    }

    /// A rule under the route's own name overrides any pattern.
    pub fn must_be_walkable(&self, name: &str) -> bool {
        match self.config.routes.get(name) {
            Some(rule) => rule.walkable,
            None => self.patterns.iter().any(|(it, rule)| rule.walkable && it.is_match(name)),
        }
    }
}

/// The cells nearest to the straight line between two cells, ends included. They are the same
/// cells in either direction.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = i64::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)));
    (0..=steps).map(move |step| {
        let along = |start: i32, end: i32| {
            let twice = 2 * (i64::from(end) - i64::from(start)) * step + steps;
            start + twice.div_euclid(2 * steps.max(1)) as i32
        };
        Cell::new(along(from.x, to.x), along(from.y, to.y))
    })
}

/// The first cell that stops a walk along the line: one on it, or beside a diagonal step of it.
pub(super) fn first_obstacle(grid: &Grid, from: Cell, to: Cell) -> Option<Cell> {
    let mut previous = from;
    line(from, to).find_map(|cell| {
        let needed = [cell, Cell::new(previous.x, cell.y), Cell::new(cell.x, previous.y)];
        previous = cell;
        needed.into_iter().find(|cell| !grid.is_walkable(*cell))
    })
}
