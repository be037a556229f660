//! What a tool shows before it acts, and the selection.

use bistro_pipeline::room_files::Grid;
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{MapPainter, colours};
use crate::map::area::{self, Area};
use crate::map::scene::PlacedRoom;

/// A larger paste is shown only as its outline.
const MAX_FLOATING: i32 = 4096;

impl MapPainter<'_> {
    /// Cells as they would be painted.
    pub fn ghost(&self, site: &PlacedRoom, areas: impl IntoIterator<Item = Area>, symbol: char) {
        let colour = colours::of_terrain(&self.scene.terrains, symbol).gamma_multiply(0.6);
        self.fill_all(areas.into_iter().map(|area| self.rect(site, area)), colour);
    }

    pub fn cursor(&self, site: &PlacedRoom, area: Area) {
        self.ring(self.rect(site, area), 1.5, colours::CHALK);
    }

    pub fn selection(&self, site: &PlacedRoom, area: Area) {
        let rect = self.rect(site, area);
        self.painter.rect_filled(rect, 0, colours::SELECTED.gamma_multiply(0.16));
        self.ring(rect, 2.0, colours::SELECTED);
    }

    /// An outline with its size in cells.
    pub fn measure(&self, site: &PlacedRoom, area: Area) {
        let rect = self.rect(site, area);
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

    pub fn floating(&self, site: &PlacedRoom, area: Area, cells: &Grid) {
        if let Some(inside) = area.within(site.area()).filter(|it| it.count() <= MAX_FLOATING) {
            for symbol in self.scene.terrains.iter().map(|terrain| terrain.symbol) {
                let has_it =
                    |cell: &_| cells.get(area::offset(area.at, *cell).into()) == Some(symbol);
                self.ghost(site, inside.cells().filter(has_it).map(Area::of_cell), symbol);
            }
        }
        self.measure(site, area);
    }

    /// Large enough to find even when cells are specks.
    pub(super) fn ring(&self, rect: Rect, width: f32, colour: Color32) {
        let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(6.0)));
        for stroke in [Stroke::new(width + 2.0, colours::SHADOW), Stroke::new(width, colour)] {
            self.painter.rect_stroke(rect, 2, stroke, StrokeKind::Middle);
        }
    }
}
