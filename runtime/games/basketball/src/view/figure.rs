//! Draws a character in a pose: the composed sprite, with limbs that turn about its joints.

use std::f32::consts::FRAC_PI_2;

use bistro_engine::draw::{Align, Color, Rect, Shape, Sprite, Stroke, Vec2, vec2};
use bistro_engine::view::Frame;

use super::pose::Pose;
use crate::content::{Character, Content};

/// The far one and the near one of each pair are this far to either side of the joint.
const SHOULDERS: f32 = 0.085;
const HIPS: f32 = 0.05;
/// How far above the sole a leg ends.
const ANKLE: f32 = 0.04;
/// The limbs on the far side are in shade.
const TINTS: [Color; 2] = [Color::rgb(222, 210, 214), Color::WHITE];

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub frame: Frame<'a>,
    pub content: &'a Content,
    pub character: &'a Character,
    /// The pixel under their feet.
    pub foot: Vec2,
    /// In pixels.
    pub height: f32,
    /// 1 if they look right, and -1 if left.
    pub facing: f32,
    /// Their side's. It is also what is drawn if their sprite is missing.
    pub color: Color,
    /// Whether the rival looks the same, so that they wear their side's colour.
    pub has_twin: bool,
}

impl Figure<'_> {
    /// The pixel of a place in a pose.
    pub fn pixel(self, place: Vec2) -> Vec2 {
        self.foot + vec2(place.x * self.facing, -place.y) * self.height
    }

    pub fn draw(self, pose: &Pose) {
        let Some(art) = self.frame.art.size_of(&self.character.sprite) else {
            let body = Align::BOTTOM.place(self.foot, vec2(0.3, 0.95) * self.height);
            return self.frame.canvas.card(body, body.width() / 2.0, self.color, Stroke::NONE);
        };
        let zoom = self.height / art.size.y.max(1.0);
        let (down, hip) = (vec2(0.0, pose.crouch), self.joint("hip", 0.27));
        let leaning = |place: Vec2| {
            let (from_hip, turn) = (place - hip, Vec2::angled(-pose.lean));
            hip - down + turn * from_hip.x + vec2(-turn.y, turn.x) * from_hip.y
        };
        let apart = |index: usize, by: f32| vec2([by, -by][index], 0.0);
        let arm = |index: usize| {
            let shoulder = leaning(self.joint("shoulder", 0.52) + apart(index, SHOULDERS));
            self.limb(&self.character.arm, [shoulder, pose.hands[index]], zoom, TINTS[index]);
        };

        arm(0);
        for (index, foot) in pose.feet.into_iter().enumerate() {
            let ends = [leaning(hip + apart(index, HIPS)), foot + vec2(0.0, ANKLE)];
            self.limb(&self.character.leg, ends, zoom, TINTS[index]);
            if let Some((name, size)) = self.sized(&self.character.shoe, zoom) {
                let rect = Align::BOTTOM.place(self.pixel(foot), size);
                let angle = self.facing * (foot.y * 6.0).min(0.7);
                self.add(Sprite { angle, tint: TINTS[index], ..Sprite::new(name, rect) });
            }
        }
        let rect = Align::BOTTOM.place(self.pixel(-down), art.size * zoom);
        let (angle, pivot) = (pose.lean * self.facing, self.pixel(hip - down));
        let layer =
            |name: &str, tint| self.add(Sprite { angle, pivot, tint, ..Sprite::new(name, rect) });
        let kit =
            self.content.draft().settings.team_kit_sprite.as_deref().filter(|_| self.has_twin);
        let is_tinted = self.has_twin && kit.is_none();
        layer(&self.character.sprite, if is_tinted { self.color } else { Color::WHITE });
        kit.into_iter().for_each(|kit| layer(kit, self.color));
        arm(1);
    }

    /// A point of the sprite, or else the place so far up its middle.
    fn joint(self, name: &str, usual: f32) -> Vec2 {
        let points = self.content.draft().points.get(&self.character.sprite);
        let found = points.and_then(|it| it.above_foot(name));
        found.map_or(vec2(0.0, usual), |[x, y]| vec2(x as f32, y as f32))
    }

    /// Its sprite hangs down, with each end half its width inside the picture.
    fn limb(self, sprite: &Option<String>, ends: [Vec2; 2], zoom: f32, tint: Color) {
        let Some((name, size)) = self.sized(sprite, zoom) else { return };
        let [pivot, end] = ends.map(|place| self.pixel(place));
        let (along, margin) = (end - pivot, Vec2::splat(size.x / 2.0));
        let rect = Rect::from_min_size(pivot, vec2(0.0, along.length())).expand(margin);
        let angle = along.y.atan2(along.x) - FRAC_PI_2;
        self.add(Sprite { angle, pivot, tint, ..Sprite::new(name, rect) });
    }

    fn sized(self, sprite: &Option<String>, zoom: f32) -> Option<(&str, Vec2)> {
        let name = sprite.as_deref()?;
        Some((name, self.frame.art.size_of(name)?.size * zoom))
    }

    fn add(self, sprite: Sprite) {
        self.frame.canvas.add(Shape::Sprite(Sprite { mirrored: self.facing < 0.0, ..sprite }));
    }
}
