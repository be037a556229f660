//! What stands in a room and can be picked up: a door's end, furniture and its spot, a marker, a
//! waypoint.

use std::collections::BTreeMap;

use bistro_base::problems::Problem;
use bistro_base::tr;
use bistro_engine::world::{Cell, Location};
use bistro_pipeline::config::FLOOR;
use bistro_pipeline::maps::operations;
use bistro_pipeline::project::Sources;
use bistro_pipeline::room_files::RoomDoc;

use super::area::{self, Area};
use super::scene::{PlacedRoom, Scene};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    /// `end` is 0 for `a` and 1 for `b`.
    Door {
        index: usize,
        end: usize,
    },
    Piece {
        room: String,
        index: usize,
    },
    Spot {
        room: String,
        index: usize,
    },
    Point {
        room: String,
        kind: Marks,
        name: String,
        index: usize,
    },
}

/// The two kinds of named cells that a room has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marks {
    Markers,
    Routes,
}

impl Marks {
    /// Picks a wording in the names of undo steps.
    pub fn singular(self) -> &'static str {
        match self {
            Self::Markers => "marker",
            Self::Routes => "waypoint",
        }
    }

    pub fn of(self, room: &RoomDoc) -> &BTreeMap<String, Vec<Cell>> {
        match self {
            Self::Markers => &room.markers,
            Self::Routes => &room.routes,
        }
    }

    pub fn of_mut(self, room: &mut RoomDoc) -> &mut BTreeMap<String, Vec<Cell>> {
        match self {
            Self::Markers => &mut room.markers,
            Self::Routes => &mut room.routes,
        }
    }
}

impl Thing {
    /// Everything on a cell, topmost first.
    pub fn all_at(scene: &Scene, at: &Location) -> Vec<Self> {
        let Some(site) = scene.rooms.get(&at.room) else { return Vec::new() };
        let room = || at.room.clone();
        let mut found = Vec::new();
        for (index, pair) in scene.doors.pairs.iter().enumerate() {
            let here =
                |end: &usize| (&pair.ends()[*end].room, pair.ends()[*end].at) == (&at.room, at.at);
            found.extend((0..2).filter(here).map(|end| Self::Door { index, end }));
        }
        for kind in [Marks::Markers, Marks::Routes] {
            for (name, cells) in kind.of(&site.doc) {
                let here = (0..cells.len()).filter(|index| cells[*index] == at.at);
                found.extend(here.map(|index| Self::Point {
                    room: room(),
                    kind,
                    name: name.clone(),
                    index,
                }));
            }
        }
        let pieces = || site.doc.furniture.iter().enumerate().rev();
        let spots = pieces().filter(|(_, piece)| piece.spot == at.at);
        found.extend(spots.map(|(index, _)| Self::Spot { room: room(), index }));
        let covering = pieces().filter(|(_, piece)| scene.footprint(piece).contains(at.at));
        found.extend(covering.map(|(index, _)| Self::Piece { room: room(), index }));
        found
    }

    /// Where it is, if it still exists. A door to a room that does not is found at its other end.
    pub fn find<'a>(&self, scene: &'a Scene) -> Option<(&'a PlacedRoom, Area)> {
        match self {
            Self::Door { index, end } => {
                let ends = scene.doors.pairs.get(*index)?.ends();
                let mut ends = [ends[*end], ends[1 - end]].into_iter();
                ends.find_map(|end| Some((scene.rooms.get(&end.room)?, Area::of_cell(end.at))))
            }
            Self::Piece { room, index } => {
                let site = scene.rooms.get(room)?;
                Some((site, scene.footprint(site.doc.furniture.get(*index)?)))
            }
            Self::Spot { room, index } => {
                let site = scene.rooms.get(room)?;
                Some((site, Area::of_cell(site.doc.furniture.get(*index)?.spot)))
            }
            Self::Point { room, kind, name, index } => {
                let site = scene.rooms.get(room)?;
                Some((site, Area::of_cell(*kind.of(&site.doc).get(name)?.get(*index)?)))
            }
        }
    }

    /// The other half of a door pair, or of a piece and its spot.
    pub fn partner(&self) -> Option<Self> {
        match self.clone() {
            Self::Door { index, end } => Some(Self::Door { index, end: 1 - end }),
            Self::Piece { room, index } => Some(Self::Spot { room, index }),
            Self::Spot { room, index } => Some(Self::Piece { room, index }),
            Self::Point { .. } => None,
        }
    }

    /// The room that it cannot be dragged out of.
    pub fn home(&self) -> Option<&str> {
        match self {
            Self::Door { .. } | Self::Piece { .. } => None,
            Self::Spot { room, .. } | Self::Point { room, .. } => Some(room),
        }
    }

    pub fn label(&self, scene: &Scene) -> String {
        let piece = |room: &String, index: &usize| {
            let group = &scene.rooms.get(room)?.doc.furniture.get(*index)?.group;
            Some(scene.furniture_palette.group(group).map_or(group, |group| &group.name).clone())
        };
        match self {
            Self::Door { index, end } => {
                let other = scene.doors.pairs.get(*index).map(|pair| &pair.ends()[1 - end].room);
                tr!("map-door-to", room = other.cloned().unwrap_or_default())
            }
            Self::Piece { room, index } => piece(room, index).unwrap_or_default(),
            Self::Spot { room, index } => {
                tr!("map-spot-of", name = piece(room, index).unwrap_or_default())
            }
            Self::Point { kind: Marks::Markers, name, .. } => tr!("map-marker-named", name = name),
            Self::Point { kind: Marks::Routes, name, index, .. } => {
                tr!("map-waypoint-of", name = name, number = index + 1)
            }
        }
    }

    /// Picks a wording in the names of undo steps.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Door { .. } => "door",
            Self::Piece { .. } => "furniture",
            Self::Spot { .. } => "spot",
            Self::Point { kind, .. } => kind.singular(),
        }
    }

    /// Moves it, and returns what it is called there. Furniture takes its spot along.
    pub fn move_to(
        &self,
        draft: &mut Sources,
        scene: &Scene,
        to: &Location,
    ) -> Result<Self, Problem> {
        match self {
            Self::Door { index, end } => {
                open_wall(draft, scene, to)?;
                operations::change_doors(draft, |doors| {
                    if let Some(pair) = doors.pairs.get_mut(*index) {
                        let end = if *end == 0 { &mut pair.a } else { &mut pair.b };
                        (end.room, end.at) = (to.room.clone(), to.at);
                    }
                })?;
            }
            Self::Piece { room, index } => {
                return Ok(move_piece(draft, scene, room, *index, to).unwrap_or(self.clone()));
            }
            Self::Spot { room, index } => {
                if let Some(piece) =
                    draft.room_mut(room).and_then(|it| it.furniture.get_mut(*index))
                {
                    piece.spot = to.at;
                }
            }
            Self::Point { room, kind, name, index } => {
                let cells = draft.room_mut(room).and_then(|room| kind.of_mut(room).get_mut(name));
                if let Some(cell) = cells.and_then(|cells| cells.get_mut(*index)) {
                    *cell = to.at;
                }
            }
        }
        Ok(self.clone())
    }

    /// A door goes with both its ends, and a spot with its furniture.
    pub fn remove(&self, draft: &mut Sources) -> Result<(), Problem> {
        match self {
            Self::Door { index, .. } => {
                operations::change_doors(draft, |doors| drop(take(&mut doors.pairs, *index)))?;
            }
            Self::Piece { room, index } | Self::Spot { room, index } => {
                draft.room_mut(room).map(|room| take(&mut room.furniture, *index));
            }
            Self::Point { room, kind, name, index } => {
                if let Some(named) = draft.room_mut(room).map(|room| kind.of_mut(room)) {
                    named.get_mut(name).map(|cells| take(cells, *index));
                    named.retain(|other, cells| other != name || !cells.is_empty());
                }
            }
        }
        Ok(())
    }
}

/// A door on a wall could never be used, so putting one there makes the opening too.
pub(super) fn open_wall(draft: &mut Sources, scene: &Scene, at: &Location) -> Result<(), Problem> {
    let mut grid = operations::grid_of(draft, &scene.terrains, &at.room)?;
    if grid.get(at.at).is_some_and(|symbol| !scene.terrains.is_walkable(symbol)) {
        grid.set(at.at, FLOOR);
        operations::set_grid(draft, &scene.terrains, &at.room, grid)?;
    }
    Ok(())
}

fn move_piece(
    draft: &mut Sources,
    scene: &Scene,
    room: &str,
    index: usize,
    to: &Location,
) -> Option<Thing> {
    let inside = scene.rooms.get(&to.room)?.area();
    let mut piece = take(&mut draft.room_mut(room)?.furniture, index)?;
    let at = Area { at: to.at, ..scene.footprint(&piece) }.pushed_into(inside).at;
    piece.spot = inside.nearest(area::shifted(piece.spot, area::offset(piece.at, at)));
    piece.at = at;
    let furniture = &mut draft.room_mut(&to.room)?.furniture;
    let index = if room == to.room { index } else { furniture.len() };
    furniture.insert(index, piece);
    Some(Thing::Piece { room: to.room.clone(), index })
}

fn take<T>(items: &mut Vec<T>, index: usize) -> Option<T> {
    (index < items.len()).then(|| items.remove(index))
}
