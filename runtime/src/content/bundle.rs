//! The bundle's `config/` files: reading them all, and writing `world.json`.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Content, Door, Draft, Flaw, Grid, Room, World};
use crate::format::{self, FormatError};

const MANIFEST: &str = "manifest.json";
const WORLD: &str = "config/world.json";
const POSITION: &str = "config/position.json";

/// Why a bundle cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BundleError {
    /// The bundle lacks the file at this path.
    #[error("{0} is missing")]
    Missing(&'static str),
    /// The file at this path cannot be read.
    #[error("{0}: {1}")]
    Unreadable(&'static str, FormatError),
    /// An export profile has changed its JSON, for another client.
    #[error("the bundle is reshaped for another client")]
    Reshaped,
    /// The files read, but do not make a game.
    #[error("{}", .0.iter().map(Flaw::to_string).collect::<Vec<_>>().join("; "))]
    Unplayable(Vec<Flaw>),
}

#[derive(Serialize, Deserialize)]
struct WorldFile {
    rooms: Vec<SizedRoom>,
    #[serde(default)]
    doors: Vec<Door>,
}

#[derive(Serialize, Deserialize)]
struct SizedRoom {
    #[serde(flatten)]
    room: Room,
    width: u32,
    height: u32,
    /// The values in `position.json` that can be walked on.
    walkable: Vec<i32>,
}

impl World {
    /// The bundle's `config/world.json`.
    pub fn to_world_json(&self) -> Value {
        let sized = |room: &Room| SizedRoom {
            room: room.clone(),
            width: room.grid.width(),
            height: room.grid.height(),
            walkable: room.grid.walkable_values().to_vec(),
        };
        json!(WorldFile {
            rooms: self.rooms.iter().map(sized).collect(),
            doors: self.doors.clone()
        })
    }
}

impl Content {
    /// Loads an exported bundle. `read` gives the bytes at a path such as `config/foods.json`, or
    /// `None` if there is no such file.
    pub fn from_bundle(mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Self, BundleError> {
        let manifest = read(MANIFEST).ok_or(BundleError::Missing(MANIFEST))?;
        format::check(&manifest).map_err(|error| BundleError::Unreadable(MANIFEST, error))?;
        let manifest: Value =
            format::parse(&manifest).map_err(|error| BundleError::Unreadable(MANIFEST, error))?;
        if manifest["reshaped"] == true {
            return Err(BundleError::Reshaped);
        }
        let mut files = Files { read, manifest };
        let draft = Draft {
            world: Arc::new(files.world()?),
            foods: files.required("config/foods.json")?,
            skins: files.required("config/skins.json")?,
            furniture: files.required("config/furniture.json")?,
            achievements: files.optional("config/achievements.json")?.unwrap_or_default(),
            daily_tasks: files.optional("config/daily_tasks.json")?.unwrap_or_default(),
            settings: files.optional("config/settings.json")?.unwrap_or_default(),
        };
        Self::new(draft).map_err(BundleError::Unplayable)
    }
}

struct Files<F> {
    read: F,
    manifest: Value,
}

impl<F: FnMut(&str) -> Option<Vec<u8>>> Files<F> {
    fn optional<T: DeserializeOwned>(
        &mut self,
        path: &'static str,
    ) -> Result<Option<T>, BundleError> {
        let parsed = (self.read)(path).map(|bytes| format::parse(&bytes));
        // Taken for an empty table, a lost file would wipe the player's progress in it.
        let mut listed = self.manifest["files"].as_array().into_iter().flatten();
        if parsed.is_none() && listed.any(|file| file["path"] == path) {
            return Err(BundleError::Missing(path));
        }
        parsed.transpose().map_err(|error| BundleError::Unreadable(path, error))
    }

    fn required<T: DeserializeOwned>(&mut self, path: &'static str) -> Result<T, BundleError> {
        self.optional(path)?.ok_or(BundleError::Missing(path))
    }

    fn world(&mut self) -> Result<World, BundleError> {
        let WorldFile { rooms, doors } = self.required(WORLD)?;
        let mut cells: BTreeMap<String, Vec<i32>> = self.required(POSITION)?;
        let rooms = rooms.into_iter().map(|SizedRoom { room, width, height, walkable }| {
            let values = cells.remove(&room.id).unwrap_or_default();
            match Grid::new(width, height, values, &walkable) {
                Some(grid) => Ok(Room { grid, ..room }),
                None => Err(BundleError::Unreadable(POSITION, FormatError::Impossible(room.id))),
            }
        });
        Ok(World { rooms: rooms.collect::<Result<_, _>>()?, doors })
    }
}
