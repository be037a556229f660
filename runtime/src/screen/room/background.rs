//! All that lies flat in a room. One that has no background yet is given a floor, walls and doormats.

use bistro_engine::draw::{Color, Rect, Vec2, vec2};
use bistro_engine::view::scenery::Scenery;

use crate::content::{Cell, Room};
use crate::screen::context::Context;
use crate::screen::palette::{BISCUIT, CORAL, CREAM, WOOD};
use crate::screen::{WHOLE_SCREEN, grid_frame};

const LIGHT_TILE: Color = Color::rgb(250, 230, 192);
const DARK_TILE: Color = Color::rgb(243, 218, 174);

pub(super) fn paint(ctx: &Context, scenery: Scenery) {
    let room = scenery.room;
    let art = room.background.as_deref().filter(|art| ctx.art.size_of(art).is_some());
    match art {
        Some(art) => ctx.sprite(art, WHOLE_SCREEN, false, 0.0),
        None => {
            ctx.canvas.fill(WHOLE_SCREEN, 0.0, WOOD.edge);
            tiles(ctx, scenery);
        }
    }
    scenery.terrain();
    scenery.layers_below();
    if art.is_none() {
        doormats(ctx, room);
        if let Some(art) = &room.background {
            ctx.placeholder(art, Rect::from_center_size(vec2(360.0, 130.0), vec2(240.0, 56.0)));
        }
    }
}

fn tiles(ctx: &Context, scenery: Scenery) {
    let (room, frame, stride) = (scenery.room, scenery.grid, scenery.grid.stride());
    let under_furniture: Vec<_> = (room.furniture.iter())
        .map(|placed| frame.area(placed.at, super::furniture::footprint(ctx, &placed.group)))
        .collect();
    let is_floor = |cell| {
        let center = frame.cell_rect(cell).center();
        room.grid.is_walkable(cell)
            || scenery.tile_at(cell).is_some()
            || room.is_under_object(cell)
            || under_furniture.iter().any(|area| area.contains(center))
    };

    let [columns, rows] = frame.cells_in(WHOLE_SCREEN, [room.grid.width(), room.grid.height()]);
    let (Some(right), Some(bottom)) = (
        columns.clone().step_by(stride as usize).next_back(),
        rows.clone().step_by(stride as usize).next_back(),
    ) else {
        return;
    };
    let tile = |x, y| frame.area(Cell::new(x, y), [stride; 2]);
    // One rectangle stands for all the lighter tiles, of which a large room has thousands.
    ctx.canvas.fill(tile(columns.start, rows.start).union(tile(right, bottom)), 0.0, LIGHT_TILE);
    for y in rows.step_by(stride as usize) {
        for x in columns.clone().step_by(stride as usize) {
            let rect = tile(x, y);
            if is_floor(Cell::new(x, y)) {
                if (x + y) as u32 / stride % 2 == 1 {
                    ctx.canvas.fill(rect, 0.0, DARK_TILE);
                }
                continue;
            }
            ctx.canvas.fill(rect, 0.0, WOOD.face);
            if is_floor(Cell::new(x, y + stride as i32)) {
                let side = rect.with_top(rect.max.y - rect.height() * 0.3);
                ctx.canvas.fill(side, 0.0, WOOD.face.mix(WOOD.edge, 0.6));
            }
        }
    }
}

fn doormats(ctx: &Context, room: &Room) {
    let frame = grid_frame(room);
    let ends = ctx.content().world().doors.iter().flat_map(|door| [&door.a, &door.b]);
    let doors = ends.filter(|end| end.room == room.id).map(|end| (end.at, CREAM));
    let entrance = room.routes.get("queue").and_then(|queue| queue.first());
    for (cell, color) in doors.chain(entrance.map(|cell| (*cell, BISCUIT))) {
        let rect = frame.cell_rect(cell).scaled(Vec2::splat(0.8));
        ctx.canvas.card(rect, rect.width() / 5.0, color, (rect.width() / 12.0, CORAL.face));
    }
}
