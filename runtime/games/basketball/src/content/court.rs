//! Makes a court of a room: the line between its two hoops, on which the game is played.

use bistro_engine::world::{Cell, Room};
use serde::Serialize;

use super::{Fault, Flaw};
use crate::units::CELL;

/// The marker of the two cells that the hoops' posts stand on.
pub const HOOP: &str = "hoop";
/// The marker of the two cells that the players start on.
pub const TIP_OFF: &str = "tip_off";

const MIN_CELLS: i32 = 12;
const MAX_CELLS: i32 = 64;

/// It is the same on both sides of the centre line, so a mirrored view of it is true.
#[derive(Debug, Serialize)]
pub(crate) struct Court {
    /// The room's id.
    pub id: String,
    /// The cells of the posts, the left one first.
    pub posts: [Cell; 2],
    /// From the centre line to a post.
    pub half: i32,
    /// From the centre line to where a player starts.
    pub tip_off: i32,
}

impl Court {
    pub fn cell_at(&self, x: i32) -> Cell {
        let from_post = x.clamp(-self.half, self.half) + self.half;
        Cell::new(self.posts[0].x + (from_post + CELL / 2) / CELL, self.posts[0].y)
    }

    pub(super) fn new(room: &Room) -> Result<Self, Flaw> {
        let flaw = |at, fault| Flaw::in_room(&room.id, at, fault);
        let pair = |marker| match room.markers.get(marker).map_or(&[][..], Vec::as_slice) {
            &[a, b] => Ok([a.min(b), a.max(b)]),
            cells => Err(flaw(cells.last().copied().unwrap_or_default(), Fault::NotTwo(marker))),
        };
        let [left, right] = pair(HOOP)?;
        let cells = right.x.saturating_sub(left.x);
        if left.y != right.y {
            return Err(flaw(right, Fault::OffLine(HOOP)));
        }
        if !(MIN_CELLS..=MAX_CELLS).contains(&cells) {
            return Err(flaw(right, Fault::WrongLength { cells, min: MIN_CELLS, max: MAX_CELLS }));
        }
        let mut line = (left.x..=right.x).map(|x| Cell::new(x, left.y));
        if let Some(cell) = line.find(|cell| !room.grid.is_walkable(*cell)) {
            return Err(flaw(cell, Fault::Blocked));
        }
        let starts = pair(TIP_OFF)?;
        let is_off = |it: &Cell| it.y != left.y || it.x <= left.x || it.x >= right.x;
        if let Some(cell) = starts.into_iter().find(is_off) {
            return Err(flaw(cell, Fault::OffLine(TIP_OFF)));
        }
        if starts[0].x - left.x != right.x - starts[1].x {
            return Err(flaw(starts[1], Fault::UnevenTipOff));
        }
        let (half, tip_off) = (cells * CELL / 2, (starts[1].x - starts[0].x) * CELL / 2);
        Ok(Self { id: room.id.clone(), posts: [left, right], half, tip_off })
    }
}
