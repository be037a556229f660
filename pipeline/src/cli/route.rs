//! `bistro route`.

use bistro_base::problems::{Problem, nearest};
use bistro_base::tr;
use bistro_engine::world::Misplaced;
use bistro_engine::world::nav::{self, Walk};
use bistro_engine::world::{Cell, Location, Position, World};
use serde_json::json;

use super::project_args::ProjectArgs;
use super::terminal::{self, Format, plain};
use super::{Failure, Outcome};
use crate::check::Checker;
use crate::maps;

/// Find the best walk between two cells, across any number of doors
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bistro route mid:6,18 left1:3,4
  bistro route mid:6,18 mid:2,3 --format json

A straight step costs 10, a diagonal one 14 and a door nothing. Only rooms, doors and the furniture
table need be right. Exit status: 1 if there is no walk, 2 for a room or tag that does not exist.")]
pub(super) struct Args {
    /// Where the walk starts: a room's id and a cell, counted from 0 at the top left
    #[arg(value_name = "ROOM:X,Y", value_parser = location)]
    from: Location,
    /// Where it ends
    #[arg(value_name = "ROOM:X,Y", value_parser = location)]
    to: Location,
    /// How to print the walk
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    project: ProjectArgs,
}

fn location(text: &str) -> Result<Location, String> {
    let parse = || {
        let (room, cell) = text.rsplit_once([':', '：'])?;
        let (x, y) = cell.split_once([',', '，'])?;
        Some(Location::new(room, Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
    };
    parse().ok_or_else(|| tr!("route-bad-cell"))
}

pub(super) fn run(args: Args) -> Outcome {
    let variant = args.project.variant();
    if !(variant.with.is_empty() && variant.without.is_empty()) {
        // Any table may be the one that has the tag, and a misspelt one would switch nothing.
        args.project.check_as(&mut Checker::default(), &args.project.open()?, &variant)?;
    }
    let world = maps::open_world(&args.project.root()?, &variant)?;
    let ends = [&args.from, &args.to];
    if let Some(end) = ends.iter().find(|end| world.room(&end.room).is_none()) {
        let suggestion = nearest(&end.room, world.rooms.iter().map(|room| room.id.as_str()));
        let problem = Problem::error("unknown-room").arg("room", &end.room);
        return Err(Failure::Refused(problem.suggest(suggestion)));
    }
    let [from, to] = ends.map(|end| stand_on(&world, end));
    let walk = nav::route(&world, from?, to?).ok_or_else(|| {
        let [from, to] = ends.map(|end| format!("{}:{}", end.room, end.at));
        Problem::error("no-route").arg("from", from).arg("to", to)
    })?;
    match args.format {
        Format::Text => terminal::say(text(&world, &walk)),
        Format::Json => {
            let cell = |it: &Position| json!([world.rooms[it.room].id, it.at.x, it.at.y]);
            let cells: Vec<_> = walk.cells.iter().map(cell).collect();
            let walk = json!({ "cost": walk.cost, "steps": walk.steps, "cells": cells });
            terminal::stream(terminal::Syntax::Json, |out| writeln!(out, "{walk}"))
        }
    }
}

fn stand_on(world: &World, end: &Location) -> Result<Position, Problem> {
    world.locate(end).map_err(|fault| {
        let problem = match fault {
            Misplaced::OffGrid => Problem::error("no-route").form("off-grid"),
            _ => Problem::error("no-route").form("blocked"),
        };
        problem
            .arg("cell", format!("{}:{}", end.room, end.at))
            .at(maps::room_place(&end.room).at(end.at))
    })
}

/// The length, then a line for each room on the way.
fn text(world: &World, walk: &Walk) -> String {
    let mut text = tr!("route-length", steps = walk.steps, cost = walk.cost);
    for stretch in walk.cells.chunk_by(|a, b| a.room == b.room) {
        let cells: Vec<_> = stretch.iter().map(|position| position.at.to_string()).collect();
        text += &format!("\n{}: {}", plain(&world.rooms[stretch[0].room].id), cells.join(" "));
    }
    text
}
