//! A room as a whole: its card and background, its title, and the rulers along its grid.

use bistro_base::tr;
use bistro_engine::world::Cell;
use bistro_pipeline::config::FLOOR;
use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Stroke, StrokeKind, pos2, vec2};

use super::{MapPainter, colours};
use crate::look;
use crate::map::scene::PlacedRoom;

/// The least distance between a ruler's numbers, in points.
const RULER_SPACING: f32 = 17.0;

impl MapPainter<'_> {
    /// Returns whether there was art to show.
    pub fn background(&self, room: &PlacedRoom, with_art: bool) -> bool {
        let name = room.doc.background.as_ref().filter(|_| with_art);
        let sprite = name.and_then(|name| self.cx.sprite(name));
        self.painter.rect_filled(self.to_screen * room.card(), 0, self.palette.raised);
        match sprite {
            Some(sprite) => {
                self.painter.add(sprite.shape(self.to_screen * room.page, Color32::WHITE))
            }
            None => {
                let floor = colours::of_terrain(&self.scene.terrains, FLOOR);
                self.painter.rect_filled(self.to_screen * room.floor, 0, floor)
            }
        };
        sprite.is_some()
    }

    pub fn frame_and_title(&self, room: &PlacedRoom, is_current: bool) {
        let (card, palette) = (self.to_screen * room.card(), self.palette);
        let (width, colour) = if is_current { (2.0, palette.accent) } else { (1.0, palette.line) };
        self.painter.rect_stroke(card, 0, Stroke::new(width, colour), StrokeKind::Outside);
        if card.width() < 48.0 {
            return;
        }
        let mut job = LayoutJob {
            wrap: TextWrapping::truncate_at_width(card.width()),
            ..LayoutJob::default()
        };
        let mut add = |text: &str, font, colour| {
            let gap = if job.is_empty() { 0.0 } else { 6.0 };
            job.append(
                text,
                gap,
                TextFormat { valign: Align::Center, ..TextFormat::simple(font, colour) },
            );
        };
        if let Some(worst) = room.problems.iter().map(|problem| problem.severity()).min() {
            let icon = look::Icon::TriangleAlert.unicode().to_string();
            add(&icon, look::icon_font(12.0), palette.severity(worst));
        }
        add(
            room.title(),
            look::strong_font(12.5),
            if is_current { palette.accent } else { palette.text },
        );
        let id = (room.title() != room.id).then(|| room.id.clone());
        let is_off = (!self.scene.is_on(&room.doc.tags)).then(|| tr!("map-switched-off"));
        let lacks_page = self.scene.needs.page.is_some() && room.doc.page.is_none();
        for note in [id, is_off, lacks_page.then(|| tr!("map-no-page"))].into_iter().flatten() {
            add(&note, FontId::proportional(11.0), palette.weak);
        }
        let title = self.painter.layout_job(job);
        self.painter.galley(card.left_top() - vec2(0.0, title.size().y + 4.0), title, palette.text);
    }

    /// Numbers to the left of the grid and under it, which stay in view when its edges do not.
    pub fn rulers(&self, room: &PlacedRoom) {
        let (Some(seen), side) = (self.visible_cells(room), self.cell_side(room)) else { return };
        let (floor, view) = (self.to_screen * room.floor, self.painter.clip_rect());
        if floor.width() < 150.0 {
            return;
        }
        let digits = (seen.last().x.max(seen.last().y).max(10).ilog10() + 1) as f32;
        let spacing = RULER_SPACING * digits / 2.0;
        let strides = [1, 2, 5, 10, 20, 50, 100, 200];
        let Some(stride) = strides.into_iter().find(|it| *it as f32 * side >= spacing) else {
            return;
        };
        let card = self.to_screen * room.card();
        let corner = pos2(card.left() - 4.0, card.bottom() + 3.0);
        let held = pos2(
            corner.x.max(view.left() + 10.0 + 6.0 * digits),
            corner.y.min(view.bottom() - 16.0),
        );
        let number = |at, anchor, index: i32, is_over_room: bool| match is_over_room {
            true => self.pill(at, anchor, &index.to_string(), 9.0, colours::CHALK),
            false => {
                self.painter.text(at, anchor, index, FontId::proportional(9.5), self.palette.weak)
            }
        };
        for x in (seen.at.x..=seen.last().x).filter(|x| x % stride == 0) {
            let at = pos2(self.cell(room, Cell::new(x, 0)).center().x, held.y);
            number(at, Align2::CENTER_TOP, x, held.y != corner.y);
        }
        for y in (seen.at.y..=seen.last().y).filter(|y| y % stride == 0) {
            let at = pos2(held.x, self.cell(room, Cell::new(0, y)).center().y);
            number(at, Align2::RIGHT_CENTER, y, held.x != corner.x);
        }
    }

    /// Where a dragged room would go.
    pub fn landing(&self, room: &str, page: [i32; 2]) {
        let (rect, accent) = (self.to_screen * self.scene.page_rect(page), self.palette.accent);
        self.painter.rect(rect, 4, accent.gamma_multiply(0.25), (2.0, accent), StrokeKind::Outside);
        let words = match self.scene.rooms.values().find(|placed| placed.doc.page == Some(page)) {
            Some(other) => tr!("map-swap-with", room = other.title()),
            None => tr!("map-move-to-page", room = room, x = page[0], y = page[1]),
        };
        self.pill(rect.center(), Align2::CENTER_CENTER, &words, 12.0, colours::CHALK);
    }
}
