//! Which part of the map is on the screen.

use bistro_engine::draw::{Rect, Vec2, vec2};

use super::palette::SCREEN;
use super::scene::Scene;
use crate::side::Side;

/// Further than this it cuts, rather than pans.
const MAX_PAN: f32 = 700.0;

#[derive(Debug, Default)]
pub struct Camera {
    /// In the map's pixels.
    center: Option<Vec2>,
    /// The point of the small map that is being held.
    pub held: Option<Vec2>,
}

impl Camera {
    /// Moves on by one frame, and gives the part of the map that shows. It follows a hero, and
    /// at the end turns to the base that fell.
    pub fn follow(&mut self, scene: Scene) -> Rect {
        let mut bases = Side::BOTH.into_iter().map(|side| scene.battle.base(side));
        let subject = bases.find(|base| !base.is_alive()).unwrap_or(scene.hero());
        let (half, map) = (SCREEN.size() / 2.0, scene.battle.layout().ground.size().pixels());
        let goal = self.held.unwrap_or(scene.feet(subject) - vec2(0.0, 16.0));
        let goal = goal.clamp(half.min(map / 2.0), (map - half).max(map / 2.0));
        let center = match self.center.filter(|it| (*it - goal).length() < MAX_PAN) {
            Some(center) => center.lerp(goal, 1.0 - (-10.0 * scene.frame.input.elapsed).exp()),
            None => goal,
        };
        if (center - goal).length() > 0.5 {
            scene.frame.canvas.keep_animating();
        }
        self.center = Some(center);
        Rect::from_center_size(vec2(center.x.round(), center.y.round()), SCREEN.size())
    }
}
