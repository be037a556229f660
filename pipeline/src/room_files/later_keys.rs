//! `layers` and `objects`, which a format 1 project may use for something of its own.
//!
//! A room's file does not say its format. So a value of another shape is kept among the room's own
//! keys, and it is for the check, which knows the format, to say whether that is a mistake.

use bistro_base::json::Extra;
use bistro_base::problems::{Place, Problem};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

use super::json_reader::{Fields, Node, Tree};
use super::{RoomDoc, RoomLayer, RoomObject};

pub const LAYERS: &str = "layers";
pub const OBJECTS: &str = "objects";

impl RoomDoc {
    /// Those of the two keys that its file has, in any shape.
    pub(crate) fn later_keys(&self) -> impl Iterator<Item = &'static str> {
        let has = |(key, count): &(&str, usize)| *count > 0 || self.extra.contains_key(*key);
        self.later_counts().into_iter().filter(has).map(|(key, _)| key)
    }

    /// Whether this one of the two keys holds something that was not read as layers or objects.
    pub(crate) fn has_unread(&self, key: &str) -> bool {
        self.extra.get(key).is_some_and(|value| !is_nothing(value))
    }

    /// Why the two keys of a room's text cannot be read, by line.
    pub(crate) fn shape_problems(file: &str, text: &str) -> Vec<Problem> {
        let Ok(tree) = Tree::parse(file, text) else { return Vec::new() };
        let Ok(mut keys) = tree.root().fields() else { return Vec::new() };
        let layers = keys.optional(LAYERS, |list| list.list(RoomLayer::read)).err();
        let objects = keys.optional(OBJECTS, |list| list.list(RoomObject::read)).err();
        layers.into_iter().chain(objects).collect()
    }

    /// Whether layers or objects have been added under a key that is already in use.
    pub(crate) fn has_key_twice(&self) -> bool {
        self.later_counts().iter().any(|(key, count)| *count > 0 && self.extra.contains_key(*key))
    }

    /// Gives them that key, unless it holds something that would be lost.
    pub(crate) fn free_later_keys(&mut self, file: &str) -> Result<(), Problem> {
        for (key, _) in self.later_counts().into_iter().filter(|(_, count)| *count > 0) {
            if self.has_unread(key) {
                return Err(Problem::error("key-in-use").arg("key", key).at(Place::file(file)));
            }
            self.extra.shift_remove(key);
        }
        Ok(())
    }

    fn later_counts(&self) -> [(&'static str, usize); 2] {
        [(LAYERS, self.layers.len()), (OBJECTS, self.objects.len())]
    }
}

fn is_nothing(value: &Json) -> bool {
    value.is_null() || value.as_array().is_some_and(Vec::is_empty)
}

/// Leaves the key among the rest unless it lists such items.
pub(super) fn read_list<T>(
    keys: &mut Fields,
    key: &'static str,
    read: fn(&Node) -> Result<T, Problem>,
) -> Vec<T> {
    let items = |list: &Node| list.list(read).ok().filter(|items| !items.is_empty());
    keys.if_it_fits(key, items).unwrap_or_default()
}

impl Serialize for RoomDoc {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for RoomDoc {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut keys = <Extra as Deserialize>::deserialize(deserializer)?;
        let own =
            [take_own::<RoomLayer>(&mut keys, LAYERS), take_own::<RoomObject>(&mut keys, OBJECTS)];
        let mut room = Self::deserialize(Json::Object(keys)).map_err(D::Error::custom)?;
        room.extra.extend(own.into_iter().flatten());
        Ok(room)
    }
}

fn take_own<T: DeserializeOwned>(keys: &mut Extra, key: &str) -> Option<(String, Json)> {
    let fits = Vec::<T>::deserialize(keys.get(key)?).is_ok_and(|items| !items.is_empty());
    if fits { None } else { keys.shift_remove_entry(key) }
}
