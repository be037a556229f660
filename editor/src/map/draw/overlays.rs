//! What the game has to say about a room: where nobody can go, how far each cell is, what
//! happened there in runs, and its problems.

use std::collections::BTreeMap;

use bistro_engine::world::nav::Walk;
use bistro_engine::world::{Cell, World};
use egui::{Align2, FontId, Mesh, Pos2, Rect, Shape, Stroke, vec2};

use super::{MapPainter, colours};
use crate::map::reach::{Access, Reach};
use crate::map::scene::PlacedRoom;

/// Each cell has its number once it is this large, in points.
const NUMBERED_FROM: f32 = 22.0;

impl MapPainter<'_> {
    pub fn shade_cut_off(&self, placed: &PlacedRoom, reach: &Reach) {
        if let Some(shade) = reach.room(&placed.id).and_then(|room| room.shade.as_ref()) {
            shade.paint(&self.painter, self.to_screen * placed.floor);
        }
    }

    pub fn walk_times(&self, placed: &PlacedRoom, reach: &Reach) {
        let Some(room) = reach.room(&placed.id) else { return };
        room.heat.paint(&self.painter, self.to_screen * placed.floor);
        let seen = self.visible_cells(placed).filter(|_| self.cell_side(placed) >= NUMBERED_FROM);
        for cell in seen.into_iter().flat_map(|seen| seen.cells()) {
            if let Some(Access::Steps(steps)) = reach.access(&placed.id, cell) {
                let ink = if steps * 2 < reach.max_steps { colours::INK } else { colours::CHALK };
                let (centre, distance) =
                    (self.cell(placed, cell).center(), self.scene.distance(steps));
                self.painter.text(
                    centre,
                    Align2::CENTER_CENTER,
                    distance,
                    FontId::proportional(10.0),
                    ink,
                );
            }
        }
    }

    /// By square root, or the few cells at the entrance would be all that showed.
    pub fn heat(&self, room: &PlacedRoom, counts: &BTreeMap<[i32; 2], u64>, max: u64) {
        let mut mesh = Mesh::default();
        for (cell, count) in counts.iter().filter(|(cell, _)| room.grid.contains((**cell).into())) {
            let share = (*count as f32 / max.max(1) as f32).sqrt();
            mesh.add_colored_rect(self.cell(room, (*cell).into()), colours::heat(share));
        }
        self.painter.add(Shape::mesh(mesh));
    }

    /// The key to a heat map, in the canvas's corner.
    pub fn legend(&self, title: &str, max: &str) {
        let font = FontId::proportional(11.0);
        let title = self.painter.layout_no_wrap(title.to_owned(), font.clone(), colours::CHALK);
        let size = vec2(title.size().x.max(130.0) + 20.0, 58.0);
        let card =
            Align2::LEFT_TOP.anchor_size(self.painter.clip_rect().min + vec2(8.0, 8.0), size);
        self.painter.rect_filled(card, 6, colours::PILL);
        self.painter.galley(card.min + vec2(10.0, 6.0), title, colours::CHALK);
        let bar = Rect::from_min_size(card.min + vec2(10.0, 25.0), vec2(size.x - 20.0, 9.0));
        let mut mesh = Mesh::default();
        for share in (0..32).map(|step| step as f32 / 32.0) {
            let slice =
                [[share, 0.0], [share + 1.0 / 32.0, 1.0]].map(|[x, y]| bar.lerp_inside(vec2(x, y)));
            mesh.add_colored_rect(
                Rect::from_min_max(slice[0], slice[1]),
                colours::heat(share).to_opaque(),
            );
        }
        self.painter.add(Shape::mesh(mesh));
        for (corner, anchor, text) in [
            (bar.left_bottom(), Align2::LEFT_TOP, "0"),
            (bar.right_bottom(), Align2::RIGHT_TOP, max),
        ] {
            self.painter.text(corner + vec2(0.0, 3.0), anchor, text, font.clone(), colours::CHALK);
        }
    }

    pub fn problems(&self, room: &PlacedRoom) {
        // Errors come first in the list, and so are drawn last.
        for problem in room.problems.iter().rev() {
            let Some(at) = problem.place().at else { continue };
            let rect = self.cell(room, room.area().nearest(at.into()));
            if !self.sees(rect.expand(8.0)) {
                continue;
            }
            let colour = if problem.is_error() { colours::ERROR } else { colours::WARNING };
            self.ring(rect, 2.0, colour);
            self.painter.circle(rect.right_top(), 6.5, colour, Stroke::new(1.0, colours::CHALK));
            let font = crate::look::strong_font(10.0);
            self.painter.text(rect.right_top(), Align2::CENTER_CENTER, "!", font, colours::CHALK);
        }
    }

    /// Each stretch between doors is a line of its own.
    pub fn walk(&self, world: &World, walk: &Walk) {
        let is_a_step = |a: Cell, b: Cell| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) <= 1;
        for stretch in walk.cells.chunk_by(|a, b| a.room == b.room && is_a_step(a.at, b.at)) {
            let Some(room) = self.scene.rooms.get(&world.rooms[stretch[0].room].id) else {
                continue;
            };
            let is_a_turn = |index: &usize| match stretch
                .get(index.wrapping_sub(1))
                .zip(stretch.get(index + 1))
            {
                Some((before, after)) => {
                    let here = stretch[*index].at;
                    (before.at.x + after.at.x, before.at.y + after.at.y) != (2 * here.x, 2 * here.y)
                }
                None => true,
            };
            let turns = (0..stretch.len()).filter(is_a_turn);
            self.stroke(
                turns.map(|it| self.cell(room, stretch[it].at).center()).collect(),
                3.0,
                colours::WALK,
            );
        }
    }

    pub fn walk_end(&self, centre: Pos2) {
        self.painter.circle(centre, 5.0, colours::CHALK, Stroke::new(2.5, colours::WALK));
    }

    /// Words about a point, kept inside the canvas.
    pub fn callout(&self, point: Pos2, text: &str) {
        let is_left = point.x < self.painter.clip_rect().center().x;
        let (anchor, side) =
            if is_left { (Align2::LEFT_BOTTOM, 1.0) } else { (Align2::RIGHT_BOTTOM, -1.0) };
        self.pill(point + vec2(side * 8.0, -8.0), anchor, text, 12.0, colours::CHALK);
    }
}
