//! Checks the tables against the rooms: the entrance, where each piece of furniture stands, and
//! that customers can get there and back.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use bistro_engine::world::nav::Network;

use super::{Cell, Draft, Fault, Flaw, FurnitureKind, Location, Position, Site, World};

/// A group of furniture, in its place.
#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) kind: FurnitureKind,
    /// Its rows of `furniture`, lowest level first.
    pub(crate) levels: Vec<usize>,
    pub(crate) spot: Position,
}

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) entrance: Position,
    /// In the order that `furniture` first names them.
    pub(crate) pieces: Vec<Piece>,
    /// For each row of `furniture`, its index in `pieces`.
    pub(crate) piece_of: Vec<usize>,
    pub(crate) by_group: HashMap<String, usize>,
    pub(crate) network: Network,
}

impl Layout {
    pub(super) fn new(draft: &Draft, flaws: &mut Vec<Flaw>) -> Self {
        let world = &*draft.world;
        check_rooms_and_doors(world, flaws);
        let entrance = entrance(world, flaws);
        let mut layout = Self {
            entrance: entrance.unwrap_or_default(),
            pieces: Vec::new(),
            piece_of: Vec::new(),
            by_group: HashMap::new(),
            network: Network::new(world),
        };
        layout.group_rows(draft);
        layout.check_levels(draft, flaws);
        let standing = layout.place_pieces(draft, flaws);
        if entrance.is_some() {
            layout.check_ways(draft, &standing, flaws);
        }
        layout
    }

    fn group_rows(&mut self, draft: &Draft) {
        for (row, level) in draft.furniture.iter().enumerate() {
            let piece = *self.by_group.entry(level.group.clone()).or_insert(self.pieces.len());
            if piece == self.pieces.len() {
                let spot = Position::default();
                self.pieces.push(Piece { kind: level.kind, levels: Vec::new(), spot });
            }
            self.pieces[piece].levels.push(row);
            self.piece_of.push(piece);
        }
        for piece in &mut self.pieces {
            piece.levels.sort_by_key(|row| draft.furniture[*row].level);
        }
    }

    fn check_levels(&self, draft: &Draft, flaws: &mut Vec<Flaw>) {
        for piece in &self.pieces {
            let first_flaw = piece.levels.iter().zip(1..).find_map(|(&row, due)| {
                let found = &draft.furniture[row];
                let (column, fault) = match found.kind == piece.kind {
                    true => ("level", Fault::in_level(&found.group, found.level, due)?),
                    false => ("kind", Fault::MixedKinds(found.group.clone())),
                };
                Some(Flaw::in_row("furniture", row, column, fault))
            });
            flaws.extend(first_flaw);
        }
    }

    /// Gives each piece its spot, and returns the pieces whose spot can be stood on.
    fn place_pieces(&mut self, draft: &Draft, flaws: &mut Vec<Flaw>) -> Vec<usize> {
        let mut placed: Vec<Option<Location>> = vec![None; self.pieces.len()];
        let mut standing = Vec::new();
        for (index, room) in draft.world.rooms.iter().enumerate() {
            for placement in &room.furniture {
                let group = placement.group.clone();
                let Some(&piece) = self.by_group.get(&group) else {
                    flaws.push(Flaw::in_room(&room.id, placement.at, Fault::UnknownGroup(group)));
                    continue;
                };
                if let Some(first) = placed[piece].clone() {
                    let fault = Fault::PlacedTwice { group, first };
                    flaws.push(Flaw::in_room(&room.id, placement.at, fault));
                    continue;
                }
                placed[piece] = Some(Location::new(&room.id, placement.at));
                self.pieces[piece].spot = Position::new(index, placement.spot);
                if room.grid.is_walkable(placement.spot) {
                    standing.push(piece);
                } else {
                    flaws.push(Flaw::in_room(&room.id, placement.spot, Fault::SpotBlocked(group)));
                }
            }
        }
        for (piece, _) in self.pieces.iter().zip(placed).filter(|(_, place)| place.is_none()) {
            let row = piece.levels[0];
            let fault = Fault::NotPlaced(draft.furniture[row].group.clone());
            flaws.push(Flaw::in_row("furniture", row, "group", fault));
        }
        standing
    }

    fn check_ways(&self, draft: &Draft, standing: &[usize], flaws: &mut Vec<Flaw>) {
        let reach = self.network.reach(&draft.world, self.entrance);
        for piece in standing.iter().map(|piece| &self.pieces[*piece]) {
            let fault = match reach.there_and_back(piece.spot) {
                (true, true) => continue,
                (true, false) => Fault::NoWayBack,
                (false, _) => Fault::Unreachable,
            };
            let fault = fault(draft.furniture[piece.levels[0]].group.clone());
            flaws.push(Flaw::in_room(&draft.world.rooms[piece.spot.room].id, piece.spot.at, fault));
        }
    }
}

fn check_rooms_and_doors(world: &World, flaws: &mut Vec<Flaw>) {
    let mut rooms = HashMap::new();
    for room in &world.rooms {
        match rooms.entry(&room.id) {
            Entry::Vacant(entry) => drop(entry.insert(room)),
            Entry::Occupied(_) => {
                flaws.push(Flaw::in_room(&room.id, Cell::default(), Fault::RepeatedId))
            }
        }
    }
    for (index, door) in world.doors.iter().enumerate() {
        for end in [&door.a, &door.b] {
            let room = rooms.get(&end.room).ok_or(Fault::UnknownRoom);
            if let Err(fault) = room.and_then(|room| Ok(room.check_standing(end.at)?)) {
                flaws.push(Flaw::new(Site::Door { index, end: end.clone() }, fault));
            }
        }
    }
}

/// The first cell of the `queue` route, if it can be stood on.
fn entrance(world: &World, flaws: &mut Vec<Flaw>) -> Option<Position> {
    let mut starts = world.rooms.iter().enumerate().filter_map(|(index, room)| {
        Some(Position::new(index, *room.routes.get("queue")?.first()?))
    });
    let Some(first) = starts.next() else {
        flaws.push(Flaw::new(Site::World, Fault::NoQueue));
        return None;
    };
    for other in starts {
        let fault = Fault::SeveralQueues(world.location(first));
        flaws.push(Flaw::in_room(&world.rooms[other.room].id, other.at, fault));
    }
    if !world.is_walkable(first) {
        flaws.push(Flaw::in_room(&world.rooms[first.room].id, first.at, Fault::EntranceBlocked));
        return None;
    }
    Some(first)
}
