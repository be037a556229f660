//! A room's objects.

use bistro_engine::view::scenery::standing_on;
use bistro_pipeline::room_files::RoomObject;
use egui::{Color32, FontId, Rect, Stroke, StrokeKind};

use super::things::NAMED_FROM;
use super::{MapPainter, colours};
use crate::look;
use crate::map::scene::PlacedRoom;

impl MapPainter<'_> {
    /// Its sprite as the game draws it, or else a box with its name. One that does not block is faint.
    pub(super) fn object(&self, room: &PlacedRoom, object: &RoomObject, with_art: bool) {
        let rules = self.scene.rules();
        let rect = self.rect(room, rules.area_of(object));
        let look = rules.object_type(&object.kind).map(|kind| &kind.look);
        let sprite =
            look.and_then(|look| self.cx.sprite(look.sprite.as_ref()?)).filter(|_| with_art);
        let colour = look.map_or(colours::ERROR, |it| look::from_rgb(it.color));
        let shown = sprite.map_or(rect, |it| Rect::from(standing_on(rect.into(), it.size.into())));
        if !self.sees(shown.union(rect)) {
            return;
        }
        let opacity = if look.is_some_and(|look| look.blocks) { 0.9 } else { 0.4 };
        let fill =
            if sprite.is_some() { Color32::TRANSPARENT } else { colour.gamma_multiply(opacity) };
        self.painter.rect(rect, 3, fill, Stroke::new(1.5, colour), StrokeKind::Inside);
        if let Some(sprite) = sprite {
            self.painter.add(sprite.shape(shown, Color32::WHITE));
        } else if rect.size().min_elem() >= NAMED_FROM {
            let (font, width) = (FontId::proportional(10.0), rect.width() - 4.0);
            let name = look::one_line(&self.painter, &object.kind, font, colours::CHALK, width);
            let words = Rect::from_center_size(rect.center(), name.size());
            self.painter.rect_filled(words.expand(1.0), 2, colours::PILL);
            self.painter.galley(words.min, name, colours::CHALK);
        }
    }
}
