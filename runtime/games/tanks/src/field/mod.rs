//! The ground of a battle: each cell's terrain, what is left of it, and what that stops.

mod bits;
mod terrain;

use bistro_engine::world::Cell;
use serde::{Deserialize, Serialize};

pub use terrain::Terrain;

use crate::geometry::{
    CELL, CELLS, Direction, FIELD, HALF_SHELL, HALF_TANK, Point, QUARTER, all_cells,
};
use bits::{Bits, span};

/// The four quarters of a cell, as [`Field::quarters`] gives them.
pub(crate) const WHOLE: u8 = 0b1111;

/// The cells of a stage, as the battle has left them. In JSON it is a string a row, with two
/// characters a cell: its terrain, and `.` or the quarters that it has lost as a hex digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Field {
    terrain: [Terrain; (CELLS * CELLS) as usize],
    /// The quarters that stand, of any terrain that stops shells.
    standing: Bits,
    /// Those of them that are steel or wall.
    hard: Bits,
    /// Those of them that are wall.
    wall: Bits,
    /// The cells that stop tanks.
    solid: Bits,
}

impl Field {
    pub(crate) fn new(terrain_of: impl Fn(Cell) -> Terrain) -> Self {
        let mut field = Self {
            terrain: [Terrain::Ground; (CELLS * CELLS) as usize],
            standing: Bits::EMPTY,
            hard: Bits::EMPTY,
            wall: Bits::EMPTY,
            solid: Bits::EMPTY,
        };
        for (index, cell) in all_cells().enumerate() {
            field.terrain[index] = terrain_of(cell);
            if !field.terrain[index].is_open() {
                field.set_quarters(cell, WHOLE);
            }
        }
        field
    }

    /// What a cell was painted as, however little is left of it. Off the field it is a wall.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        index_of(cell).map_or(Terrain::Wall, |index| self.terrain[index])
    }

    /// The quarters of a cell that stop shells: 1 is the top left, 2 the top right, 4 the bottom
    /// left and 8 the bottom right.
    pub fn quarters(&self, cell: Cell) -> u8 {
        let stands = |bit: i32| self.standing.get(2 * cell.x + bit % 2, 2 * cell.y + bit / 2);
        index_of(cell).map_or(0, |_| (0..4).map(|bit| u8::from(stands(bit)) << bit).sum())
    }

    /// Whether a cell stops tanks.
    pub fn is_solid(&self, cell: Cell) -> bool {
        index_of(cell).is_none() || self.solid.get(cell.x, cell.y)
    }

    /// Only brick and steel can be less than whole.
    pub(crate) fn set_quarters(&mut self, cell: Cell, quarters: u8) {
        let Some(terrain) = index_of(cell).map(|index| self.terrain[index]) else { return };
        let quarters = match terrain {
            Terrain::Brick | Terrain::Steel => quarters & WHOLE,
            Terrain::Wall => WHOLE,
            _ => 0,
        };
        for bit in 0..4 {
            let (x, y, on) = (2 * cell.x + bit % 2, 2 * cell.y + bit / 2, quarters >> bit & 1 == 1);
            self.standing.set(x, y, on);
            self.hard.set(x, y, on && terrain != Terrain::Brick);
            self.wall.set(x, y, on && terrain == Terrain::Wall);
        }
        let is_solid = quarters != 0 || matches!(terrain, Terrain::Water | Terrain::Base);
        self.solid.set(cell.x, cell.y, is_solid);
    }

    /// Takes over the damage to each cell that is still of the same terrain.
    pub(crate) fn keep_damage_of(&mut self, earlier: &Self) {
        for cell in all_cells() {
            if self.terrain(cell) == earlier.terrain(cell) {
                self.set_quarters(cell, earlier.quarters(cell));
            }
        }
    }
}

/// What tanks meet.
impl Field {
    pub(crate) fn fits_tank(&self, at: Point) -> bool {
        let columns = span(at.x - HALF_TANK, at.x + HALF_TANK, CELL);
        let mut rows = (at.y - HALF_TANK) / CELL..=(at.y + HALF_TANK - 1) / CELL;
        at.is_on_field(HALF_TANK)
            && rows.all(|row| self.solid.along(Direction::Right, row) & columns == 0)
    }

    /// Whether a tank can stand on the block with this top left cell, which is on the field.
    pub(crate) fn is_clear(&self, block: Cell) -> bool {
        let row = |y| self.solid.along(Direction::Right, y);
        (row(block.y) | row(block.y + 1)) >> block.x & 0b11 == 0
    }

    /// How much of `wanted` a tank can drive.
    pub(crate) fn clearance(&self, at: Point, way: Direction, wanted: i32) -> i32 {
        let (along, across) = way.split(at);
        let width = span(across - HALF_TANK, across + HALF_TANK, CELL);
        let (mut line, mut gap, step) = if way.is_rising() {
            let line = (along + HALF_TANK + CELL - 1) / CELL;
            (line, line * CELL - along - HALF_TANK, 1)
        } else {
            ((along - HALF_TANK) / CELL - 1, (along - HALF_TANK) % CELL, -1)
        };
        while gap < wanted
            && (0..CELLS).contains(&line)
            && self.solid.across(way, line) & width == 0
        {
            (line, gap) = (line + step, gap + CELL);
        }
        gap.min(wanted)
    }

    /// How many of the four cells round a tank's middle are of this terrain.
    pub(crate) fn count_under(&self, at: Point, terrain: Terrain) -> usize {
        let cells = crate::geometry::cells_of(at.block());
        cells.into_iter().filter(|cell| self.terrain(*cell) == terrain).count()
    }

    /// How many shots let a tank on `block` drive one cell on. `None` if no number does, as when
    /// what is left of a brick lies beside the shell's path.
    pub(crate) fn shots_to_pass(&self, block: Cell, way: Direction, pierces: bool) -> Option<u32> {
        let (along, across) =
            if way.is_vertical() { (block.y, block.x) } else { (block.x, block.y) };
        let line = if way.is_rising() { along + 2 } else { along - 1 };
        let cell = |it| if way.is_vertical() { Cell::new(it, line) } else { Cell::new(line, it) };
        let is_fixed = |cell| self.is_solid(cell) && !self.terrain(cell).gives_way(pierces);
        if is_fixed(cell(across)) || is_fixed(cell(across + 1)) {
            return None;
        }
        let shots = |layer| match self.standing.across(way, layer) >> (2 * across) & 0b1111 {
            0 => Some(0),
            strip => (strip & 0b0110 != 0).then_some(1),
        };
        Some(shots(2 * line)? + shots(2 * line + 1)?)
    }
}

/// What shells meet. A layer is a line of quarters across a shell's path.
impl Field {
    /// The layers of `bits` that a shell from `at` touches between two distances ahead of it.
    fn layers(bits: &Bits, at: Point, way: Direction, near: i32, far: i32) -> u64 {
        let (along, across) = way.split(at);
        let [left, right] = [-HALF_SHELL, HALF_SHELL - 1].map(|edge| (across + edge) / QUARTER);
        let (from, to) = match way.is_rising() {
            true => (along + near, along + far),
            false => (along - far, along - near),
        };
        (bits.along(way, left) | bits.along(way, right)) & span(from, to, QUARTER)
    }

    fn first_layer(&self, at: Point, way: Direction, near: i32, far: i32) -> Option<i32> {
        let layers = Self::layers(&self.standing, at, way, near, far);
        let first = || if way.is_rising() { layers.trailing_zeros() } else { layers.ilog2() };
        (layers != 0).then(|| first() as i32)
    }

    /// The layer that a shell at `at` has flown into.
    pub(crate) fn layer_hit(&self, at: Point, way: Direction) -> Option<i32> {
        self.first_layer(at, way, -HALF_SHELL, HALF_SHELL)
    }

    /// How far it is from `at` to the first thing that stops a shell, or to the field's edge.
    pub(crate) fn range(&self, at: Point, way: Direction) -> i32 {
        let (along, layer) = (way.split(at).0, self.first_layer(at, way, 0, FIELD));
        match way.is_rising() {
            true => layer.map_or(FIELD, |layer| layer * QUARTER) - along,
            false => along - layer.map_or(0, |layer| (layer + 1) * QUARTER),
        }
    }

    /// How many shots clear a shell's path for `distance`, or `None` if no number does.
    pub(crate) fn cover(
        &self,
        at: Point,
        way: Direction,
        distance: i32,
        pierces: bool,
    ) -> Option<u32> {
        let layers = |bits| Self::layers(bits, at, way, 0, distance);
        let is_fixed = layers(if pierces { &self.wall } else { &self.hard }) != 0;
        (!is_fixed).then(|| layers(&self.standing).count_ones())
    }

    /// The strip that a shell at `at` takes from a layer, as cells with one quarter each.
    pub(crate) fn strip(at: Point, way: Direction, layer: i32) -> [(Cell, u8); 4] {
        let middle = (way.split(at).1 + QUARTER / 2) / QUARTER;
        [-2, -1, 0, 1].map(|offset| {
            let (x, y) =
                if way.is_vertical() { (middle + offset, layer) } else { (layer, middle + offset) };
            (Cell::new(x >> 1, y >> 1), 1 << ((x & 1) + 2 * (y & 1)))
        })
    }
}

fn index_of(cell: Cell) -> Option<usize> {
    let is_on = (0..CELLS).contains(&cell.x) && (0..CELLS).contains(&cell.y);
    is_on.then(|| (cell.y * CELLS + cell.x) as usize)
}

impl From<Field> for Vec<String> {
    fn from(field: Field) -> Self {
        let write = |cell| {
            let terrain = field.terrain(cell);
            let lost = if terrain.gives_way(true) { WHOLE ^ field.quarters(cell) } else { 0 };
            let digit = char::from_digit(lost.into(), 16).filter(|_| lost != 0);
            [terrain.symbol(), digit.unwrap_or('.')]
        };
        (0..CELLS).map(|y| (0..CELLS).flat_map(|x| write(Cell::new(x, y))).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Field {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let side = CELLS as usize;
        if rows.len() != side || rows.iter().any(|row| row.len() != 2 * side) {
            return Err("a field is 26 rows of 52 characters");
        }
        let read = |pair: &[u8]| {
            let lost = if pair[1] == b'.' { 0 } else { char::from(pair[1]).to_digit(16)? };
            Some((Terrain::of_symbol(pair[0].into())?, WHOLE ^ lost as u8))
        };
        let cells: Option<Vec<_>> = rows.concat().as_bytes().chunks(2).map(read).collect();
        let cells = cells.ok_or("a cell of the field has an unknown character")?;
        let mut field = Self::new(|cell| cells[(cell.y * CELLS + cell.x) as usize].0);
        all_cells().zip(cells).for_each(|(cell, (_, quarters))| field.set_quarters(cell, quarters));
        Ok(field)
    }
}
