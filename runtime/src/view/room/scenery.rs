//! A room's background. A room that has none yet is drawn as tiles, walls and doormats.

use egui::{Color32, Mesh, Pos2, Rect, pos2, vec2};

use crate::content::{Cell, Room};
use crate::view::palette::{BISCUIT, CORAL, CREAM, WOOD};
use crate::view::scene::Scene;
use crate::view::{RoomFrame, SCREEN};

const FLOOR: [Color32; 2] = [Color32::from_rgb(250, 230, 192), Color32::from_rgb(243, 218, 174)];

/// Cells smaller than this many pixels are drawn several at a time.
const SMALLEST_TILE: f32 = 6.0;

pub(super) fn paint(scene: &Scene, index: usize) {
    let room = &scene.content().world().rooms[index];
    let screen = Rect::from_min_size(Pos2::ZERO, SCREEN);
    match room.background.as_deref() {
        Some(art) if scene.host.sprite(art).is_some() => scene.sprite(art, screen, false, 0.0),
        missing => {
            scene.canvas.fill(screen, 0.0, WOOD.edge);
            tiles(scene, room);
            doormats(scene, room);
            if let Some(art) = missing {
                scene.placeholder(
                    art,
                    Rect::from_center_size(pos2(360.0, 130.0), vec2(240.0, 56.0)),
                );
            }
        }
    }
}

fn tiles(scene: &Scene, room: &Room) {
    let frame = RoomFrame::of(room);
    let stride =
        (SMALLEST_TILE / frame.cell_rect(Cell::default()).width()).ceil().clamp(1.0, 1024.0) as u32;
    let under_furniture: Vec<_> = (room.furniture.iter())
        .map(|placed| frame.area(placed.at, super::furniture::footprint(scene, &placed.group)))
        .collect();
    let is_floor = |cell| {
        let centre = frame.cell_rect(cell).center();
        room.grid.is_walkable(cell) || under_furniture.iter().any(|area| area.contains(centre))
    };
    let mut mesh = Mesh::default();
    let [columns, rows] = frame.on_screen([room.grid.width(), room.grid.height()]);
    for y in rows.step_by(stride as usize) {
        for x in columns.clone().step_by(stride as usize) {
            let rect = frame.area(Cell::new(x, y), [stride; 2]);
            if is_floor(Cell::new(x, y)) {
                mesh.add_colored_rect(rect, FLOOR[(x + y) as usize / stride as usize % 2]);
                continue;
            }
            mesh.add_colored_rect(rect, WOOD.face);
            if is_floor(Cell::new(x, y + stride as i32)) {
                let side = rect.with_min_y(rect.bottom() - rect.height() * 0.3);
                mesh.add_colored_rect(side, WOOD.face.lerp_to_gamma(WOOD.edge, 0.6));
            }
        }
    }
    scene.canvas.add(mesh);
}

fn doormats(scene: &Scene, room: &Room) {
    let frame = RoomFrame::of(room);
    let ends = scene.content().world().doors.iter().flat_map(|door| [&door.a, &door.b]);
    let doors = ends.filter(|end| end.room == room.id).map(|end| (end.at, CREAM));
    let entrance = room.routes.get("queue").and_then(|queue| queue.first());
    for (cell, colour) in doors.chain(entrance.map(|cell| (*cell, BISCUIT))) {
        let rect = frame.cell_rect(cell).scale_from_center(0.8);
        scene.canvas.card(rect, rect.width() / 5.0, colour, (rect.width() / 12.0, CORAL.face));
    }
}
