//! What a foreign map has besides its grid, objects and layers for looks, and how a room takes it.

use std::collections::BTreeSet;

use bistro_base::json::{self, Extra};
use bistro_base::problems::Problem;
use bistro_engine::world::Cell;
use serde_json::Value as Json;

use super::layer::{ForeignMap, Layer, Marks, Reading, Role};
use super::tmx_writer::TAGS;
use crate::maps::{ObjectType, ObjectTypes};
use crate::room_files::{Grid, RoomDoc, RoomLayer, RoomObject};
use crate::tables::{Kind, split_tags};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Contents {
    /// Of any class. Only those of a type that the project declares are taken.
    pub objects: Vec<ForeignObject>,
    /// Why an object's template or tileset cannot be read, which may give it its class or fields.
    pub objects_doubt: Option<Problem>,
    pub looks: Vec<Looks>,
    /// Whether Bistro exported the map, so that what it lacks has been deleted from it.
    pub is_whole_room: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ForeignObject {
    pub kind: String,
    /// Its top left cell, or why it has none.
    pub at: Result<Cell, Problem>,
    pub properties: Extra,
}

/// A layer that is only drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Looks {
    pub name: String,
    pub above: bool,
    pub tags: Vec<String>,
    pub marks: Marks,
}

impl ForeignMap {
    /// Adds layers for looks to the cells of the `chosen` layer: those `asked` for, and in a map
    /// that Bistro exported, all its other tile layers.
    pub fn add_looks(
        &self,
        marks: &mut Marks,
        chosen: &Layer,
        asked: &[&Layer],
    ) -> Result<(), Problem> {
        marks.contents.is_whole_room = chosen.role == Role::OwnGrid;
        for layer in self.layers().iter().filter(|it| !std::ptr::eq(*it, chosen)) {
            let (above, tags) = match &layer.role {
                Role::Looks { above, tags } if chosen.role == Role::OwnGrid => {
                    (*above, tags.clone())
                }
                _ if asked.iter().any(|it| std::ptr::eq(*it, layer)) => (false, Vec::new()),
                _ => continue,
            };
            let name = layer.unique_name();
            let own = self.read_like(layer, Reading::default(), Some(marks.size))?;
            if own.size != marks.size {
                return Err(
                    self.placed(Problem::error("inexact-map").form("looks").arg("name", name))
                );
            }
            marks.contents.looks.push(Looks { name, above, tags, marks: own });
        }
        Ok(())
    }
}

impl Contents {
    /// Each of `grids` is that of one of the layers for looks.
    pub fn put_layers(&self, room: &mut RoomDoc, grids: Vec<Grid>) {
        let earlier =
            if self.is_whole_room { std::mem::take(&mut room.layers) } else { Vec::new() };
        for (Looks { name, above, tags, .. }, grid) in self.looks.iter().zip(grids) {
            if let Some(own) = room.layers.iter_mut().find(|it| it.name == *name) {
                own.grid = grid;
                continue;
            }
            let extra = earlier.iter().find(|it| it.name == *name).map(|it| it.extra.clone());
            let (name, above, tags) = (name.clone(), *above, tags.clone());
            room.layers.push(RoomLayer {
                name,
                above,
                tags,
                grid,
                extra: extra.unwrap_or_default(),
            });
        }
    }

    /// Replaces the room's objects of the types that the map has. `height` is that of a map whose
    /// rows are stored bottom up. Gives how many were put, and the properties that are no field.
    pub fn put_objects(
        &self,
        room: &mut RoomDoc,
        types: &ObjectTypes,
        height: Option<i32>,
    ) -> Result<(usize, BTreeSet<String>), Problem> {
        if let Some(doubt) = self.objects_doubt.as_ref().filter(|_| types.iter().next().is_some()) {
            return Err(doubt.clone());
        }
        let (mut objects, mut left_out) = (Vec::new(), BTreeSet::new());
        for foreign in &self.objects {
            let Some(kind) = types.get(&foreign.kind) else { continue };
            let mut object = foreign.as_object(kind, &mut left_out)?;
            object.at.y = height.map_or(object.at.y, |it| it - object.at.y - kind.size()[1]);
            let was = room.objects.iter().find(|it| it.at == object.at && it.kind == object.kind);
            object.extra = was.map(|it| it.extra.clone()).unwrap_or_default();
            objects.push(object);
        }
        let present: BTreeSet<_> = objects.iter().map(|it| it.kind.clone()).collect();
        room.objects.retain(|it| match self.is_whole_room {
            true => types.get(&it.kind).is_none(),
            false => !present.contains(&it.kind),
        });
        let count = objects.len();
        room.objects.extend(objects);
        Ok((count, left_out))
    }
}

impl ForeignObject {
    fn as_object(
        &self,
        kind: &ObjectType,
        left_out: &mut BTreeSet<String>,
    ) -> Result<RoomObject, Problem> {
        let mut object = RoomObject::new(&kind.name, self.at.clone()?);
        for (name, value) in &self.properties {
            match kind.field(name) {
                Some(column) => {
                    // Tiled has no lists and no large numbers, so they travel as JSON in a text.
                    let fits = |json: &Json| match column.kind {
                        Kind::Any => true,
                        Kind::List(_) => json.is_array(),
                        Kind::Int | Kind::Float => json.is_number(),
                        _ => false,
                    };
                    let read = value.as_str().and_then(|it| json::from_text(it).ok()).filter(fits);
                    object.fields.insert(name.clone(), read.unwrap_or_else(|| value.clone()));
                }
                None if name == TAGS => object.tags = tags_in(value),
                None => drop(left_out.insert(format!("{}.{name}", kind.name))),
            }
        }
        Ok(object)
    }
}

pub(super) fn tags_in(property: &Json) -> Vec<String> {
    split_tags(property.as_str().unwrap_or_default())
}
