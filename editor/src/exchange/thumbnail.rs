//! A grid, small, in its terrains' colours.

use bistro_pipeline::config::Terrains;
use bistro_pipeline::room_files::Grid;
use egui::{ColorImage, Context, Image, TextureHandle, TextureOptions, Ui, vec2};

use crate::look;

pub(super) struct Thumbnail(TextureHandle);

impl Thumbnail {
    pub fn new(ctx: &Context, grid: &Grid, terrains: &Terrains) -> Self {
        let colour = |symbol: &char| {
            look::from_rgb(terrains.by_symbol(*symbol).map_or([0; 3], |terrain| terrain.rgb()))
        };
        let size = grid.size().map(|side| side as usize);
        let image = ColorImage::new(size, grid.rows().flatten().map(colour).collect());
        Self(ctx.load_texture("imported room", image, TextureOptions::NEAREST))
    }

    pub fn show(&self, ui: &mut Ui, label: &str) {
        let (size, room) = (self.0.size_vec2(), vec2(ui.available_width(), 220.0));
        let image =
            Image::new(&self.0).fit_to_exact_size(size * (room / size).min_elem().min(24.0));
        ui.vertical_centered(|ui| ui.add(image.alt_text(label)));
    }
}
