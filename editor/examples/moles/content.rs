//! What a designer decides, and what makes it unplayable.

use std::sync::Arc;

use bistro_engine::world::{Cell, Room, World};
use bistro_engine::{Flaw, Site};
use serde::{Deserialize, Serialize};

/// A row of the table `moles`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    pub id: i64,
    pub name: String,
    pub look: Look,
    pub points: i64,
    pub stay_seconds: f64,
    pub weight: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    #[default]
    Brown,
    Gold,
    Bomb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub round_seconds: f64,
    pub gap_seconds: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { round_seconds: 30.0, gap_seconds: 0.4 }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("there are no moles")]
    NoMoles,
    #[error("there are no holes")]
    NoHoles,
    #[error("a hole is not on open ground")]
    HoleBlocked,
    #[error("{value} is not from {min} to {max}")]
    OutOfRange { value: f64, min: f64, max: f64 },
}

/// Content on which no round can fail.
#[derive(Debug, PartialEq)]
pub struct Garden {
    pub room: Room,
    /// In reading order.
    pub holes: Vec<Cell>,
    pub kinds: Vec<Kind>,
    pub settings: Settings,
}

impl Garden {
    /// The game is played in the world's first room.
    pub fn new(
        world: &World,
        kinds: Vec<Kind>,
        settings: Settings,
    ) -> Result<Arc<Self>, Vec<Flaw<Fault>>> {
        let room = world.rooms.first().cloned().unwrap_or_default();
        let mut holes = room.markers.get("hole").cloned().unwrap_or_default();
        holes.sort_by_key(|hole| (hole.y, hole.x));
        holes.dedup();

        let mut flaws = Vec::new();
        for hole in holes.iter().filter(|hole| !room.grid.is_walkable(**hole)) {
            flaws.push(Flaw::in_room(&room.id, *hole, Fault::HoleBlocked));
        }
        flaws.extend(holes.is_empty().then(|| Flaw::new(Site::World, Fault::NoHoles)));
        flaws.extend(kinds.is_empty().then(|| Flaw::new(Site::Table("moles"), Fault::NoMoles)));
        let mut limit = |site, value: f64, min, max| {
            if !(min..=max).contains(&value) {
                flaws.push(Flaw::new(site, Fault::OutOfRange { value, min, max }));
            }
        };
        limit(Site::Setting("round_seconds"), settings.round_seconds, 5.0, 600.0);
        limit(Site::Setting("gap_seconds"), settings.gap_seconds, 0.1, 10.0);
        for (row, kind) in kinds.iter().enumerate() {
            let site = |column| Site::Row { table: "moles", row, column };
            limit(site("points"), kind.points as f64, -100.0, 100.0);
            limit(site("stay_seconds"), kind.stay_seconds, 0.2, 10.0);
            limit(site("weight"), kind.weight as f64, 1.0, 100.0);
        }
        if flaws.is_empty() { Ok(Self { room, holes, kinds, settings }.into()) } else { Err(flaws) }
    }

    pub fn kind(&self, id: i64) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.id == id)
    }
}
