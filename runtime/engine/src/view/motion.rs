//! Small pieces of animation: curves, timers on the wall clock, and repeatable scatter.

use std::f32::consts::PI;

use super::Frame;
use crate::simulation::Simulation;
use crate::time::Millis;

/// When a short effect began. It answers the player's hand, so it runs in a paused game too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timer(Option<f64>);

impl Timer {
    /// One that begins with this frame. The default has never begun.
    pub fn start(frame: Frame) -> Self {
        Self(Some(frame.input.time))
    }

    /// How far through its `seconds` the effect is, from 0 to 1. Asks for frames until it is over.
    pub fn progress(self, frame: Frame, seconds: f32) -> Option<f32> {
        let progress = (frame.input.time - self.0?) as f32 / seconds;
        (progress < 1.0).then(|| {
            frame.canvas.keep_animating();
            progress.max(0.0)
        })
    }

    /// A scale that swells by `amount` and comes back to one.
    pub fn swell(self, frame: Frame, amount: f32) -> f32 {
        1.0 + amount * self.progress(frame, 0.3).map_or(0.0, hump)
    }
}

/// The time since a game ended. A host may stop the game's clock there, so the wall clock counts too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aftermath(Option<(Millis, Timer)>);

impl Aftermath {
    /// The seconds so far, up to `longest`. `None` while the game goes on.
    pub fn follow(&mut self, game: &impl Simulation, frame: Frame, longest: f32) -> Option<f32> {
        let end = game.outcome().map(|outcome| outcome.at);
        if end != self.0.map(|(at, _)| at) {
            self.0 = end.map(|at| (at, Timer::start(frame)));
        }
        let (at, seen) = self.0?;
        let watched = seen.progress(frame, longest).unwrap_or(1.0) * longest;
        Some(watched.max((game.now() - at).seconds() as f32).min(longest))
    }
}

/// A switch that takes time: it goes steadily to 1 while it is on, and to 0 while it is off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fade(f32);

impl Fade {
    /// Moves on by one frame, at `seconds` for the whole way. Asks for frames until it is there.
    pub fn follow(&mut self, frame: Frame, on: bool, seconds: f32) -> f32 {
        let (end, step) = (f32::from(on), frame.input.elapsed / seconds);
        self.0 = end.max(self.0 - step).min(self.0 + step);
        if self.0 != end {
            frame.canvas.keep_animating();
        }
        self.0
    }
}

/// Rises from 0 to 1 and falls again as `t` goes from 0 to 1.
pub fn hump(t: f32) -> f32 {
    (t.clamp(0.0, 1.0) * PI).sin()
}

/// Goes from 0 to 1, slowly at first.
pub fn ease_in(t: f32) -> f32 {
    t.clamp(0.0, 1.0).powi(2)
}

/// Goes from 0 to 1, quickly at first.
pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Goes from 0 to 1, with a little overshoot.
pub fn pop(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left.powi(3) + left * hump(left)
}

/// A number from 0 to 1 that looks random, and is the same for the same seed in every frame.
pub fn noise(seed: [i64; 3]) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64(seed.map(i64::to_le_bytes).as_flattened());
    (hash >> 40) as f32 / (1 << 24) as f32
}
