//! Turns a draw list's items into egui's shapes.

use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Pos2, StrokeKind};

use super::{Surroundings, text};
use crate::draw::{Color, Item, Shape, Sprite, Stroke, Transform, Vec2};

static CIRCLE: LazyLock<[Vec2; 32]> =
    LazyLock::new(|| std::array::from_fn(|step| Vec2::angled(step as f32 / 32.0 * TAU)));

pub(super) fn paint(
    painter: &egui::Painter,
    items: &[Item],
    to_ui: Transform,
    around: &Surroundings,
) {
    for alike in items.chunk_by(|a, b| a.clip == b.clip) {
        let painter = painter.with_clip_rect(to_ui.rect(alike[0].clip).into());
        let mut shapes = Vec::with_capacity(alike.len());
        for item in alike {
            let pen = Pen { to_ui: to_ui.after(item.transform), opacity: item.opacity };
            if let Shape::Text { text, rect, align, style } = &item.shape {
                let line = text::Line { text, rect: *rect, align: *align, style: *style };
                line.add(&mut shapes, &painter, pen, to_ui.scale, &around.bold_font);
            } else {
                pen.add(&mut shapes, &item.shape, around);
            }
        }
        painter.extend(shapes);
    }
}

/// How one item gets to the screen.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub to_ui: Transform,
    opacity: f32,
}

impl Pen {
    pub fn color(self, color: Color) -> Color32 {
        let [red, green, blue, alpha] = color.faded(self.opacity).0;
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    }

    fn point(self, point: Vec2) -> Pos2 {
        self.to_ui.point(point).into()
    }

    fn stroke(self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(stroke.width * self.to_ui.scale, self.color(stroke.color))
    }

    fn add(self, shapes: &mut Vec<egui::Shape>, shape: &Shape, around: &Surroundings) {
        let polygon = |points, fill, stroke| {
            egui::Shape::convex_polygon(points, self.color(fill), self.stroke(stroke))
        };
        let points = |points: &[Vec2]| Vec::from_iter(points.iter().map(|it| self.point(*it)));
        match *shape {
            Shape::Sprite(ref sprite) => shapes.extend(self.sprite(sprite, around)),
            // A mesh has no soft edge, which would show as a seam between tiles.
            Shape::Rect { rect, radius: 0.0, fill, stroke: Stroke::NONE, blur: 0.0 } => {
                let (rect, fill) = (self.to_ui.rect(rect).into(), self.color(fill));
                match shapes.last_mut() {
                    Some(egui::Shape::Mesh(last)) if last.texture_id == Default::default() => {
                        Arc::make_mut(last).add_colored_rect(rect, fill);
                    }
                    _ => {
                        let mut mesh = Mesh::default();
                        mesh.add_colored_rect(rect, fill);
                        shapes.push(mesh.into());
                    }
                }
            }
            Shape::Rect { rect, radius, fill, stroke, blur } => {
                let (rect, scale) = (self.to_ui.rect(rect).into(), self.to_ui.scale);
                let (fill, stroke) = (self.color(fill), self.stroke(stroke));
                let card = RectShape::new(rect, radius * scale, fill, stroke, StrokeKind::Inside);
                shapes.push(card.with_round_to_pixels(false).with_blur_width(blur * scale).into());
            }
            // egui's own ellipse has its stroke outside.
            Shape::Ellipse { center, radius, fill, stroke } => {
                let outline = CIRCLE.iter().map(|way| self.point(center + *way * radius));
                shapes.push(polygon(outline.collect(), fill, stroke));
            }
            Shape::Polygon { points: ref corners, fill, stroke } => {
                shapes.push(polygon(points(corners), fill, stroke));
            }
            Shape::Line { points: ref along, stroke } => {
                let (along, stroke) = (points(along), self.stroke(stroke));
                for end in along.first().into_iter().chain(along.last()) {
                    shapes.push(egui::Shape::circle_filled(*end, stroke.width / 2.0, stroke.color));
                }
                shapes.push(egui::Shape::line(along, stroke));
            }
            Shape::Text { .. } => {}
        }
    }

    fn sprite(self, sprite: &Sprite, around: &Surroundings) -> Option<egui::Shape> {
        let mut rect = egui::Rect::from(self.to_ui.rect(sprite.rect));
        if sprite.mirrored {
            std::mem::swap(&mut rect.min.x, &mut rect.max.x);
        }
        let mut shape = (around.sprites)(&sprite.name)?.shape(rect, self.color(sprite.tint));
        if let (egui::Shape::Mesh(mesh), true) = (&mut shape, sprite.angle != 0.0) {
            Arc::make_mut(mesh).rotate(Rot2::from_angle(sprite.angle), self.point(sprite.pivot));
        }
        Some(shape)
    }
}
