//! What the things in a room are called.

use bistro_base::tr;
use bistro_pipeline::selection::{Marks, Selection, Thing};

use super::scene::Scene;

pub(super) fn label(thing: &Thing, room: &str, scene: &Scene) -> String {
    let piece = |index: &usize| {
        let group = &scene.rooms.get(room)?.doc.furniture.get(*index)?.group;
        Some(scene.furniture_palette.group(group).map_or(group, |group| &group.name).clone())
    };
    match thing {
        Thing::Door { index, end } => {
            let other = scene.doors.pairs.get(*index).map(|pair| &pair.ends()[1 - end].room);
            let title =
                other.map(|id| scene.rooms.get(id).map_or(id.as_str(), |room| room.title()));
            tr!("map-door-to", room = title.unwrap_or_default())
        }
        Thing::Object(index) => {
            let object = scene.rooms.get(room).and_then(|placed| placed.doc.objects.get(*index));
            object.map(|object| object.kind.clone()).unwrap_or_default()
        }
        Thing::Piece(index) => piece(index).unwrap_or_default(),
        Thing::Spot(index) => tr!("map-spot-of", name = piece(index).unwrap_or_default()),
        Thing::Point { kind: Marks::Markers, name, .. } => tr!("map-marker-named", name = name),
        Thing::Point { kind: Marks::Routes, name, index } => {
            tr!("map-waypoint-of", name = name, number = index + 1)
        }
    }
}

/// Picks a wording in the names of undo steps, and in counts.
pub(super) fn kind_of(thing: &Thing) -> &'static str {
    match thing {
        Thing::Door { .. } => "door",
        Thing::Piece(_) => "furniture",
        Thing::Spot(_) => "spot",
        Thing::Object(_) => "object",
        Thing::Point { kind, .. } => kind_of_marks(*kind),
    }
}

pub(super) fn kind_of_marks(marks: Marks) -> &'static str {
    match marks {
        Marks::Markers => "marker",
        Marks::Routes => "waypoint",
    }
}

pub(super) fn kind_of_selection(selection: &Selection) -> &'static str {
    match selection.only_thing() {
        Some(thing) => kind_of(thing),
        None if selection.things.is_empty() => "cells",
        None => "selection",
    }
}

/// The other half of a door pair, or of a piece and its spot, with its room.
pub(super) fn partner(thing: &Thing, room: &str, scene: &Scene) -> Option<Selection> {
    let (room, partner) = match *thing {
        Thing::Door { index, end } => {
            let other = scene.doors.pairs.get(index)?.ends()[1 - end];
            (other.room.as_str(), Thing::Door { index, end: 1 - end })
        }
        Thing::Piece(index) => (room, Thing::Spot(index)),
        Thing::Spot(index) => (room, Thing::Piece(index)),
        _ => return None,
    };
    Some(Selection::of_thing(room, partner))
}
