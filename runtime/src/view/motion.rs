//! Small pieces of animation: a timer for effects on the wall clock, and repeatable scatter.

use std::f32::consts::PI;

use egui::Context;

/// When a short effect began. Effects answer the player's hand, so they run in a paused game too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cue(Option<f64>);

impl Cue {
    pub fn now(ctx: &Context) -> Self {
        Self(Some(ctx.input(|input| input.time)))
    }

    /// How far through its `seconds` the effect is, from 0 to 1. Asks for frames until it is over.
    pub fn progress(self, ctx: &Context, seconds: f32) -> Option<f32> {
        let progress = (ctx.input(|input| input.time) - self.0?) as f32 / seconds;
        (progress < 1.0).then(|| {
            ctx.request_repaint();
            progress.max(0.0)
        })
    }

    /// A scale that swells by `amount` and comes back to one.
    pub fn swell(self, ctx: &Context, amount: f32) -> f32 {
        1.0 + amount * self.progress(ctx, 0.3).map_or(0.0, hump)
    }
}

/// Rises from 0 to 1 and falls again as `t` goes from 0 to 1.
pub(super) fn hump(t: f32) -> f32 {
    (t.clamp(0.0, 1.0) * PI).sin()
}

/// Grows from 0 to 1, with a little overshoot.
pub(super) fn pop(t: f32) -> f32 {
    egui::emath::easing::back_out(t.clamp(0.0, 1.0))
}

/// A number from 0 to 1 that looks random, and is the same for the same seed in every frame.
pub(super) fn noise(seed: [i64; 3]) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64(seed.map(i64::to_le_bytes).as_flattened());
    (hash >> 40) as f32 / (1 << 24) as f32
}
