//! Paints in the game's own 720 × 1280 pixels, whatever the size of the panel that shows them.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::epaint::{RectShape, TextShape};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind,
    Vec2, vec2,
};

use super::palette::{INK, SHADOW};

#[derive(Clone)]
pub(super) struct Canvas {
    painter: Painter,
    to_ui: TSTransform,
    /// The scale that glyphs are drawn for. A bounce stretches them, so it fills no font atlas.
    font_scale: f32,
    bold: FontFamily,
}

/// How a line of text looks.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    size: f32,
    colour: Color32,
    bold: bool,
    outline: Option<Color32>,
    max_width: f32,
}

impl Lettering {
    pub fn plain(size: f32, colour: Color32) -> Self {
        Self { size, colour, bold: false, outline: None, max_width: f32::INFINITY }
    }

    pub fn bold(size: f32, colour: Color32) -> Self {
        Self { bold: true, ..Self::plain(size, colour) }
    }

    pub fn outlined(size: f32, colour: Color32, outline: Color32) -> Self {
        Self { outline: Some(outline), ..Self::bold(size, colour) }
    }

    /// Longer text is set smaller, and then cut short.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

impl Canvas {
    pub fn new(painter: Painter, to_ui: TSTransform, bold: FontFamily) -> Self {
        Self { painter, to_ui, font_scale: to_ui.scaling, bold }
    }

    pub fn to_ui(&self) -> TSTransform {
        self.to_ui
    }

    /// A canvas whose origin is at `origin` of this one, and whose pixels are `zoom` times as large.
    pub fn at(&self, origin: Pos2, zoom: f32) -> Self {
        let to_ui = self.to_ui * TSTransform::new(origin.to_vec2(), zoom.max(0.001));
        Self { to_ui, ..self.clone() }
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        self.at(by.to_pos2(), 1.0)
    }

    /// The same coordinates, magnified about `pivot`.
    pub fn zoomed(&self, pivot: Pos2, zoom: f32) -> Self {
        self.at(pivot, zoom).shifted(-pivot.to_vec2())
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(self.to_ui * rect), ..self.clone() }
    }

    pub fn add(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        shape.transform(self.to_ui);
        self.painter.add(shape);
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.add(RectShape::filled(rect, radius, colour).with_round_to_pixels(false));
    }

    pub fn card(&self, rect: Rect, radius: f32, colour: Color32, border: impl Into<Stroke>) {
        let card = RectShape::new(rect, radius, colour, border, StrokeKind::Inside);
        self.add(card.with_round_to_pixels(false));
    }

    pub fn shadow(&self, rect: Rect, radius: f32) {
        let below = rect.translate(vec2(0.0, 5.0));
        self.add(RectShape::filled(below, radius, SHADOW).with_blur_width(12.0));
    }

    pub fn disc(&self, centre: Pos2, radius: f32, colour: Color32, border: impl Into<Stroke>) {
        self.oval(centre, Vec2::splat(radius), colour, border);
    }

    pub fn oval(&self, centre: Pos2, radius: Vec2, colour: Color32, border: impl Into<Stroke>) {
        let mut points = arc(centre, radius, 0.0, 1.0);
        points.pop();
        self.add(Shape::convex_polygon(points, colour, border.into()));
    }

    /// A convex shape with the cocoa outline that all icons have.
    pub fn inked(&self, points: impl Into<Vec<Pos2>>, colour: Color32) {
        self.add(Shape::convex_polygon(points.into(), colour, Stroke::new(3.0, INK)));
    }

    /// A line with round ends.
    pub fn line(&self, points: impl Into<Vec<Pos2>>, width: f32, colour: Color32) {
        let points = points.into();
        for end in points.first().into_iter().chain(points.last()) {
            self.add(Shape::circle_filled(*end, width / 2.0, colour));
        }
        self.add(Shape::line(points, Stroke::new(width, colour)));
    }

    pub fn width_of(&self, text: &str, lettering: Lettering) -> f32 {
        self.lay_out(text, lettering).size().x / self.font_scale
    }

    /// Paints one line of text, and returns the room that it took.
    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, lettering: Lettering) -> Rect {
        let mut shape = TextShape::new(Pos2::ZERO, self.lay_out(text, lettering), lettering.colour);
        let zoom = self.to_ui.scaling / self.font_scale;
        if (zoom - 1.0).abs() > 0.001 {
            shape.transform(TSTransform::from_scaling(zoom));
        }
        let rect = anchor.anchor_size(self.to_ui * at, shape.galley.size());
        let stamp = |by: Vec2, colour| {
            self.painter.galley(rect.min + by, Arc::clone(&shape.galley), colour);
        };
        if let Some(outline) = lettering.outline {
            let dot = 1.0 / self.painter.pixels_per_point();
            let reach = (lettering.size * self.to_ui.scaling / 11.0).max(dot);
            for turn in 0..12 {
                let around = Vec2::angled(turn as f32 / 12.0 * TAU) * reach;
                stamp(around + vec2(0.0, reach / 4.0), outline);
            }
        }
        stamp(Vec2::ZERO, lettering.colour);
        self.to_ui.inverse() * rect
    }

    fn lay_out(&self, text: &str, lettering: Lettering) -> Arc<Galley> {
        let max_width = lettering.max_width * self.font_scale;
        let lay_out = |shrink: f32, max_width: f32| {
            let size = (lettering.size * self.font_scale * shrink * 2.0).round().max(2.0) / 2.0;
            let family = if lettering.bold { self.bold.clone() } else { FontFamily::Proportional };
            let font = FontId::new(size, family);
            let mut job = LayoutJob::simple_singleline(text.into(), font, Color32::PLACEHOLDER);
            job.wrap = TextWrapping::truncate_at_width(max_width);
            self.painter.layout_job(job)
        };
        let natural = lay_out(1.0, f32::INFINITY);
        match max_width / natural.size().x {
            room if room < 1.0 => lay_out((room - 0.05).max(0.7), max_width),
            _ => natural,
        }
    }
}

/// Points along an ellipse, clockwise from `from` to `to`, in turns from the right.
pub(super) fn arc(centre: Pos2, radius: Vec2, from: f32, to: f32) -> Vec<Pos2> {
    let steps = ((to - from).abs() * 32.0).ceil().max(1.0);
    let turn = |step: u32| from + (to - from) * step as f32 / steps;
    (0..=steps as u32).map(|step| centre + Vec2::angled(turn(step) * TAU) * radius).collect()
}
