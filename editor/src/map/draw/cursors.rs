//! What a tool shows before it acts, and the selection.

use bistro_pipeline::config::FLOOR;
use bistro_pipeline::room_files::area::{self, Area};
use bistro_pipeline::selection::{Clip, Selection};
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{MapPainter, colours};
use crate::map::scene::PlacedRoom;

impl MapPainter<'_> {
    /// Cells as they would be painted.
    pub fn ghost(&self, room: &PlacedRoom, areas: impl IntoIterator<Item = Area>, symbol: char) {
        let colour = colours::of_terrain(&self.scene.terrains, symbol).gamma_multiply(0.6);
        self.fill_all(areas.into_iter().map(|area| self.rect(room, area)), colour);
    }

    pub fn cursor(&self, room: &PlacedRoom, area: Area) {
        self.ring(self.rect(room, area), 1.5, colours::CHALK);
    }

    pub fn selection(&self, selection: &Selection) {
        let Some(room) = self.scene.rooms.get(&selection.room) else { return };
        let things =
            self.scene.contents(&room.id).map(|it| selection.areas(&it, self.scene.rules()));
        let tint = colours::SELECTED.gamma_multiply(0.16);
        self.fill_all(selection.cells.iter().map(|area| self.rect(room, *area)), tint);
        match selection.cells[..] {
            [area] => self.ring(self.rect(room, area), 2.0, colours::SELECTED),
            _ => self.outline(room, &selection.cells),
        }
        for rect in things.into_iter().flatten().map(|area| self.rect(room, area)) {
            self.painter.rect_filled(rect, 0, tint);
            self.ring(rect, 2.0, colours::SELECTED);
        }
    }

    /// Around blocks of cells, but not between them.
    fn outline(&self, room: &PlacedRoom, blocks: &[Area]) {
        let mut edges = Vec::new();
        for (block, way) in blocks.iter().flat_map(|it| area::SIDES.map(|way| (*it, way))) {
            let beyond = Area { at: area::shifted(block.at, way), ..block };
            let without = |parts: Vec<Area>, other: &Area| {
                parts.into_iter().flat_map(|part| part.without(*other)).collect()
            };
            for outside in blocks.iter().fold(vec![beyond], without) {
                edges.push(
                    self.rect(room, outside)
                        .expand(1.0)
                        .intersect(self.rect(room, block).expand(1.0)),
                );
            }
        }
        self.fill_all(edges.iter().map(|edge| edge.expand(1.0)), colours::SHADOW);
        self.fill_all(edges.into_iter(), colours::SELECTED);
    }

    /// A red outline, with the reason why nothing can be put there.
    pub fn refusal(&self, room: &PlacedRoom, area: Area, reason: &str) {
        let rect = self.rect(room, area);
        self.painter.rect_filled(rect, 0, colours::ERROR.gamma_multiply(0.3));
        self.ring(rect, 2.0, colours::ERROR);
        self.callout(rect.center_top(), reason);
    }

    /// An outline with its size in cells.
    pub fn measure(&self, room: &PlacedRoom, area: Area) {
        let rect = self.rect(room, area);
        self.ring(rect, 2.0, colours::SELECTED);
        let size = format!("{} × {}", area.size[0], area.size[1]);
        self.pill(
            rect.center_top() - vec2(0.0, 5.0),
            Align2::CENTER_BOTTOM,
            &size,
            11.0,
            colours::CHALK,
        );
    }

    /// `floor` is where in the world its grid lies.
    pub fn clip(&self, clip: &Clip, floor: Rect) {
        let room = &PlacedRoom::of_clip(clip, floor);
        self.ghost(room, clip.cells.iter().copied(), FLOOR);
        self.overlay(room, &room.grid, true);
        self.layers(room, false, true);
        self.things(room, true);
        let ends = clip.contents.doors.pairs.iter().flat_map(|pair| pair.ends());
        for end in ends.filter(|end| end.room == room.id) {
            self.door_end(room, end.at, self.next_door_colour());
        }
    }

    /// Large enough to find even when cells are specks.
    pub(super) fn ring(&self, rect: Rect, width: f32, colour: Color32) {
        let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(6.0)));
        for stroke in [Stroke::new(width + 2.0, colours::SHADOW), Stroke::new(width, colour)] {
            self.painter.rect_stroke(rect, 2, stroke, StrokeKind::Middle);
        }
    }
}
