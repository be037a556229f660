//! A picture with one texel for each cell, to lay over a room.

use std::sync::{Arc, OnceLock};

use egui::{
    Color32, ColorImage, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions,
};

/// Sharp cells up close, and no shimmer from afar.
pub(super) const SAMPLING: TextureOptions =
    TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

/// It becomes a texture only if its room comes into view.
pub struct CellOverlay {
    image: Arc<ColorImage>,
    texture: OnceLock<TextureHandle>,
}

impl CellOverlay {
    pub fn new(image: ColorImage) -> Self {
        Self { image: image.into(), texture: OnceLock::new() }
    }

    pub(super) fn paint(&self, painter: &Painter, floor: Rect) {
        let load = || painter.ctx().load_texture("map overlay", self.image.clone(), SAMPLING);
        stretch(painter, self.texture.get_or_init(load), floor, Color32::WHITE);
    }
}

pub(super) fn stretch(painter: &Painter, texture: &TextureHandle, over: Rect, tint: Color32) {
    painter.image(texture.id(), over, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), tint);
}
