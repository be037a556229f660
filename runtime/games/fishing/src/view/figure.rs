//! Draws one creature anywhere: its sprite, or else a plain fish.

use bistro_engine::draw::{Color, Rect, Shape, Sprite, Stroke, Vec2, vec2};
use bistro_engine::view::Frame;

use super::palette;
use crate::content::{Content, Effect, Skin};
use crate::round::{Look, Round};

/// A sprite's width in radii of its body, which leaves room for a tail and fins.
const WIDTH: f32 = 3.2;

/// How a creature looks.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub sprite: Option<&'a str>,
    /// For the plain fish.
    pub color: Color,
    pub tint: Color,
}

/// How it lies.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub radius: f32,
    /// The way that its head points.
    pub heading: Vec2,
    /// Above zero it is longer and thinner.
    pub stretch: f32,
}

impl Pose {
    pub fn level(at: Vec2, radius: f32) -> Self {
        Self { at, radius, heading: vec2(1.0, 0.0), stretch: 0.0 }
    }
}

/// The skin of the swimmer at this index.
pub fn skin_of(round: &Round, index: usize) -> Option<&Skin> {
    let skins = &round.content.draft().skins;
    match round.rival_at(index) {
        Some(rival) => skins.iter().find(|skin| Some(skin.id) == rival.skin),
        None => skins.first(),
    }
}

impl<'a> Figure<'a> {
    pub fn new(sprite: Option<&'a String>, color: Color) -> Self {
        Self { sprite: sprite.map(String::as_str), color, tint: Color::WHITE }
    }

    pub fn of_fish(content: &'a Content, Look(spawn, school): Look) -> Self {
        let Some(row) = spawn.and_then(|id| content.spawn(id)) else {
            return Self::new(content.draft().settings.gold_sprite.as_ref(), palette::GOLD);
        };
        let color = match row.effect {
            _ if row.size < 0 => palette::RED,
            Effect::Grow => palette::GREEN,
            Effect::Speed | Effect::Shield => palette::FOAM,
        };
        Self::new(row.icons.get(usize::from(school) % row.icons.len().max(1)), color)
    }

    /// `stroke` counts the frames that it has swum.
    pub fn of_swimmer(round: &'a Round, index: usize, stroke: f32) -> Self {
        let frames = skin_of(round, index).map_or(&[][..], |skin| &skin.frames);
        let color = if index == 0 { palette::GOLD } else { palette::DIM };
        Self::new(frames.get(stroke as usize % frames.len().max(1)), color)
    }

    pub fn draw(self, frame: Frame, pose: Pose) {
        let Pose { at, radius, heading, stretch } = pose;
        let mirrored = heading.x < 0.0;
        let angle = if mirrored { -heading.y } else { heading.y }.atan2(heading.x.abs());
        match self.sprite.and_then(|name| Some((name, frame.art.size_of(name)?.size))) {
            Some((name, size)) => {
                let size = size * (radius * WIDTH / size.x.max(1.0));
                let rect = Rect::from_center_size(at, size * vec2(1.0 + stretch, 1.0 - stretch));
                let sprite = Sprite { mirrored, angle, tint: self.tint, ..Sprite::new(name, rect) };
                frame.canvas.add(Shape::Sprite(sprite));
            }
            None => {
                let forward = Vec2::angled(heading.y.atan2(heading.x)) * radius;
                let (side, edge) = (vec2(-forward.y, forward.x) * 0.6, (1.5, palette::INK));
                let tail = [at, at - forward * 1.6 + side, at - forward * 1.6 - side];
                frame.canvas.polygon(tail, self.color, edge);
                frame.canvas.disc(at, radius * 0.9, self.color, edge);
                frame.canvas.disc(at + forward * 0.45, radius * 0.15, palette::INK, Stroke::NONE);
            }
        }
    }
}
