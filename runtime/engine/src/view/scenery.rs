//! Draws what a designer has put in a room, in any game: its terrain, its layers and its objects.

use super::Frame;
use crate::draw::{Align, Canvas, Color, GridFrame, Rect, Vec2, vec2};
use crate::world::{Cell, ObjectType, Room, Tile, Tiles};

const SHADE: Color = Color::rgb(0, 0, 0);

/// One room on one screen. A game draws the parts in this order, and its own things among them:
/// [`terrain`](Self::terrain), [`layers_below`](Self::layers_below), [`objects`](Self::objects)
/// and [`layers_above`](Self::layers_above).
#[derive(Clone, Copy)]
pub struct Scenery<'a> {
    /// What it is drawn on, and with which sprites.
    pub frame: Frame<'a>,
    /// The room.
    pub room: &'a Room,
    /// Where the room's cells lie on the canvas.
    pub grid: GridFrame,
    /// The part of the canvas that shows.
    pub window: Rect,
}

/// An object, ready to be drawn.
#[derive(Clone, Copy)]
pub struct Prop<'a> {
    frame: Frame<'a>,
    kind: &'a ObjectType,
    footprint: Rect,
}

impl<'a> Scenery<'a> {
    /// The tiles of the room's own grid. What blocks the way in a plain colour is given a side.
    pub fn terrain(self) {
        let Some(tiles) = &self.room.tiles else { return };
        self.each_tile(tiles, |tile, cell, rect, below| {
            draw_tile(self.frame.canvas, tile, rect);
            let is_block = matches!(tile, Tile::Color(_)) && !self.room.grid.is_walkable(cell);
            if is_block && self.tile_at(below) != Some(tile) {
                let side = rect.with_top(rect.max.y - rect.height() * 0.3);
                self.frame.canvas.fill(side, 0.0, SHADE.faded(0.25));
            }
        });
    }

    /// The tile that the room's own grid has on a cell, for a game whose terrain changes.
    pub fn tile_at(self, cell: Cell) -> Option<&'a Tile> {
        self.room.tiles.as_ref()?.get(self.room.grid.index(cell)?)
    }

    /// The layers that everything stands on.
    pub fn layers_below(self) {
        self.layers(false);
    }

    /// The layers that hide what is under them.
    pub fn layers_above(self) {
        self.layers(true);
    }

    /// The objects that show, from the back to the front.
    pub fn objects(self) -> Vec<Prop<'a>> {
        let prop = |(at, kind): (Cell, &'a ObjectType)| Prop {
            frame: self.frame,
            kind,
            footprint: self.grid.area(at, kind.size),
        };
        let shown = self.room.typed_objects().filter(|(_, it)| it.blocks || it.sprite.is_some());
        let mut props: Vec<_> = shown.map(prop).collect();
        props.sort_by(|a, b| a.depth().total_cmp(&b.depth()));
        props
    }

    fn layers(self, above: bool) {
        for layer in self.room.layers.iter().filter(|layer| layer.above == above) {
            self.each_tile(&layer.tiles, |tile, _, rect, _| {
                draw_tile(self.frame.canvas, tile, rect)
            });
        }
    }

    /// Gives `draw` a tile, its cell, what it covers, and the cell under that.
    fn each_tile(self, tiles: &Tiles, draw: impl Fn(&Tile, Cell, Rect, Cell)) {
        let (cells, stride) = (&self.room.grid, self.grid.stride());
        let [columns, rows] = self.grid.cells_in(self.window, [cells.width(), cells.height()]);
        for y in rows.step_by(stride as usize) {
            for cell in columns.clone().step_by(stride as usize).map(|x| Cell::new(x, y)) {
                if let Some(tile) = cells.index(cell).and_then(|index| tiles.get(index)) {
                    let below = Cell::new(cell.x, y + stride as i32);
                    draw(tile, cell, self.grid.area(cell, [stride; 2]), below);
                }
            }
        }
    }
}

impl Prop<'_> {
    /// How far down the canvas it stands. Whatever stands lower is in front of it.
    pub fn depth(&self) -> f32 {
        self.footprint.max.y
    }

    /// Its sprite, or else a box of its colour.
    pub fn draw(&self) {
        let Self { frame, kind, footprint } = *self;
        let sprite = kind.sprite.as_deref().and_then(|it| Some((it, frame.art.size_of(it)?)));
        match sprite {
            Some((name, art)) => frame.canvas.sprite(name, standing_on(footprint, art.size)),
            None => {
                let (color, edge) = (solid(kind.color), footprint.size().x.min(footprint.size().y));
                frame.canvas.card(
                    footprint,
                    edge / 8.0,
                    color,
                    (edge / 16.0, color.mix(SHADE, 0.4)),
                );
            }
        }
    }
}

/// Draws one tile over `rect`.
pub fn draw_tile(canvas: Canvas, tile: &Tile, rect: Rect) {
    match tile {
        Tile::Sprite(name) => canvas.sprite(name, rect),
        Tile::Color(color) => canvas.fill(rect, 0.0, solid(*color)),
    }
}

/// Where an object's sprite of this size goes: as wide as its footprint, on the lower edge.
pub fn standing_on(footprint: Rect, size: Vec2) -> Rect {
    let height = footprint.width() * size.y / size.x.max(1.0);
    Align::BOTTOM.place(footprint.at(Align::BOTTOM), vec2(footprint.width(), height))
}

fn solid([red, green, blue]: [u8; 3]) -> Color {
    Color::rgb(red, green, blue)
}
