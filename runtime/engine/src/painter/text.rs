//! Sets a line of text in its box.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::epaint::TextShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontFamily, FontId, Galley, Painter, Pos2, Shape};

use super::shapes::Pen;
use crate::draw::{Align, Rect, TextStyle, Vec2, vec2};

const SMALLEST: f32 = 0.7;

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub rect: Rect,
    pub align: Align,
    pub style: TextStyle,
}

impl Line<'_> {
    /// Glyphs are drawn for `screen_scale` and then stretched, so that a bounce fills no font atlas.
    pub fn add(
        &self,
        shapes: &mut Vec<Shape>,
        painter: &Painter,
        pen: Pen,
        screen_scale: f32,
        bold: &FontFamily,
    ) {
        let galley = self.lay_out(painter, screen_scale, bold);
        let mut stretched = TextShape::new(Pos2::ZERO, galley, Color32::PLACEHOLDER);
        let zoom = pen.to_ui.scale / screen_scale;
        if (zoom - 1.0).abs() > 0.001 {
            stretched.transform(TSTransform::from_scaling(zoom));
        }
        let anchor = pen.to_ui.point(self.rect.at(self.align));
        let corner = self.align.place(anchor, stretched.galley.size().into()).min;
        let mut stamp = |by: Vec2, color| {
            let galley = Arc::clone(&stretched.galley);
            shapes.push(Shape::galley((corner + by).into(), galley, pen.color(color)));
        };
        if let Some(outline) = self.style.outline {
            let dot = 1.0 / painter.pixels_per_point();
            let reach = (self.style.size * pen.to_ui.scale / 11.0).max(dot);
            for turn in 0..12 {
                let around = Vec2::angled(turn as f32 / 12.0 * TAU) * reach;
                stamp(around + vec2(0.0, reach / 4.0), outline);
            }
        }
        stamp(Vec2::ZERO, self.style.color);
    }

    fn lay_out(&self, painter: &Painter, scale: f32, bold: &FontFamily) -> Arc<Galley> {
        let max_width = self.rect.width() * scale;
        let lay_out = |shrink: f32, max_width: f32| {
            let size = (self.style.size * scale * shrink * 2.0).round().max(2.0) / 2.0;
            let family = if self.style.bold { bold.clone() } else { FontFamily::Proportional };
            let font = FontId::new(size, family);
            let mut job =
                LayoutJob::simple_singleline(self.text.into(), font, Color32::PLACEHOLDER);
            job.wrap = TextWrapping::truncate_at_width(max_width);
            painter.layout_job(job)
        };
        let natural = lay_out(1.0, f32::INFINITY);
        match max_width / natural.size().x {
            room if room < 1.0 => lay_out((room - 0.05).max(SMALLEST), max_width),
            _ => natural,
        }
    }
}
