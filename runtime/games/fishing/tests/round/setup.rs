//! A pond with no fish in it, and ways to put a round into any position.

use std::sync::Arc;

use bistro_engine::fixed::{Point, point};
use bistro_engine::world::{Cell, Grid, Room, World};
use bistro_engine::{Millis, Save, Simulation};
use bistro_fishing::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The ids of the pond's spawns.
pub const FOOD: i64 = 1;
pub const URCHIN: i64 = 2;
pub const BOOST: i64 = 3;
pub const SHIELD: i64 = 4;
/// The ids of its personalities, and of the rivals that have them. The first never moves.
pub const STILL: i64 = 1;
pub const HUNTER: i64 = 2;
pub const FEEDER: i64 = 3;
pub const WANDERER: i64 = 4;

pub fn from<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

pub fn pond(width: u32, height: u32, is_rock: impl Fn(i32, i32) -> bool) -> Arc<World> {
    let cells = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
    let values = cells.map(|(x, y)| is_rock(x, y).into()).collect();
    let mut room = Room::new("pond", Grid::new(width, height, values, &[0]).unwrap());
    let rivals = (0..12).map(|index| Cell::new(3 + 3 * index, 36));
    room.markers.insert(PLAYER_START.into(), vec![Cell::new(10, 10)]);
    room.markers.insert(RIVAL_START.into(), rivals.collect());
    Arc::new(World::new(vec![room], vec![]))
}

/// `mode` has the columns that differ from those of a round with no end, no fish and no rival.
pub fn draft(mut mode: Value) -> Draft {
    for (key, value) in [("id", json!(1)), ("room", json!("pond")), ("fish", json!(0))] {
        mode.as_object_mut().unwrap().entry(key).or_insert(value);
    }
    let rivals = (1..=4).map(|id| json!({"id": id, "name": format!("R{id}"), "personality": id}));
    Draft {
        world: pond(120, 40, |_, _| false),
        modes: vec![from(mode)],
        spawns: from(json!([
            {"id": FOOD, "chance": 70, "size": 1, "swim_speed": 0},
            {"id": URCHIN, "chance": 20, "size": -3, "stay_seconds": 10},
            {"id": BOOST, "chance": 5, "effect": "speed"},
            {"id": SHIELD, "chance": 5, "effect": "shield"},
        ])),
        rivals: from(rivals.collect()),
        personalities: from(json!([
            {"id": STILL, "name": "still", "effort": 0},
            {"id": HUNTER, "name": "hunter", "kind": "hunter", "sight": 10, "effort": 0.5},
            {"id": FEEDER, "name": "feeder", "kind": "feeder", "sight": 12},
            {"id": WANDERER, "name": "wanderer", "kind": "wanderer"},
        ])),
        settings: from(json!({"start_shield_seconds": 0})),
        ..Draft::default()
    }
}

/// The middle of a cell.
pub fn at(x: i32, y: i32) -> Point {
    point(x, y) * CELL + Point::splat(CELL / 2)
}

pub struct Pond {
    pub round: Round,
    pub events: Vec<Event>,
}

impl Pond {
    pub fn waiting(draft: Draft) -> Self {
        let round = Round::start(Content::new(draft).unwrap(), &Scenario::default(), 1);
        Self { round, events: Vec::new() }
    }

    /// A person has the player's fish.
    pub fn of(draft: Draft) -> Self {
        let mut pond = Self::waiting(draft);
        pond.steer(0, 0);
        pond
    }

    pub fn new(mode: Value) -> Self {
        Self::of(draft(mode))
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.round.apply(command, |_, event| self.events.push(event))
    }

    pub fn steer(&mut self, x: i8, y: i8) -> &mut Self {
        self.apply(Command::Steer { x, y }).unwrap();
        self
    }

    pub fn pass(&mut self, seconds: f64) -> &mut Self {
        let until = self.round.now() + Millis::from_seconds(seconds);
        self.round.advance_to(until, |_, event| self.events.push(event));
        self
    }

    pub fn swimmer(&self, index: usize) -> &Swimmer {
        &self.round.swimmers()[index]
    }

    pub fn save(&self) -> Value {
        serde_json::from_str(&Save::of(&self.round).to_json()).unwrap()
    }

    /// Goes on from a changed save.
    pub fn change(&mut self, change: impl FnOnce(&mut Value)) -> &mut Self {
        let mut save = self.save();
        change(&mut save);
        let save = Save::from_json(save.to_string().as_bytes()).unwrap();
        self.round = Round::migrate(&save, self.round.content().clone()).0;
        self
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Draft)) -> Vec<Gone> {
        let mut draft = self.round.content().draft().clone();
        edit(&mut draft);
        let moved = Round::migrate(&Save::of(&self.round), Content::new(draft).unwrap());
        self.round = moved.0;
        moved.1
    }

    pub fn put(&mut self, index: usize, at: Point, score: i32) -> &mut Self {
        self.change(|save| {
            let swimmer = &mut save["swimmers"][index];
            (swimmer["at"], swimmer["score"]) = (json!(at), json!(score));
        })
    }

    /// Adds fish at rest, and raises the mode's stock to hold them.
    pub fn drop_fish(&mut self, spawn: i64, places: &[Point]) -> &mut Self {
        let born = self.round.tick();
        let mut save = self.save();
        let fish = save["fish"].as_array_mut().unwrap();
        fish.extend(places.iter().map(|at| {
            json!({"spawn": spawn, "school": 1, "score": 0, "at": at, "velocity": [0, 0], "born": born})
        }));
        let count = fish.len() as i64;
        self.edit(|draft| draft.modes[0].fish = count);
        self.change(|old| *old = save)
    }

    pub fn deaths(&self) -> Vec<(u8, Cause, Option<u8>)> {
        let death = |event: &Event| match *event {
            Event::Died { who, cause, by, .. } => Some((who.index, cause, by.map(|by| by.index))),
            _ => None,
        };
        self.events.iter().filter_map(death).collect()
    }
}
