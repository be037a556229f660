//! Passing feedback over everything else: a line of news, and confetti.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use bistro_engine::draw::{Align, Canvas, Rect, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{Timer, ease_out, noise, pop};

use super::context::Context;
use super::icons::{self, Icon};
use super::palette::{CORAL, GOLD, INK, LEAF, PLUM, SKY};
use super::panels::Tab;
use super::{Label, SIZE, controls};
use crate::game::Quest;

const TOAST_SECONDS: f32 = 2.2;

#[derive(Debug, Default)]
pub(super) struct Feedback {
    toast: Option<(Icon, String, Timer)>,
    burst: (Vec2, Timer),
    /// What could be claimed in the last frame. `None` before the first.
    claimable: Option<BTreeSet<Quest>>,
}

impl Feedback {
    pub fn toast(&mut self, ctx: &Context, icon: Icon, label: Label) {
        self.toast = Some((icon, ctx.words(label), Timer::start(ctx.frame())));
    }

    pub fn celebrate(&mut self, ctx: &Context, at: Vec2) {
        self.burst = (at, Timer::start(ctx.frame()));
    }

    pub fn show(&mut self, ctx: &Context) {
        self.announce_awards(ctx);
        if let Some(t) = self.burst.1.progress(ctx.frame(), 0.7) {
            confetti(ctx.canvas, self.burst.0, t);
        }
        let Some((icon, words, timer)) = &self.toast else { return };
        let Some(t) = timer.progress(ctx.frame(), TOAST_SECONDS) else { return };
        let canvas = ctx.canvas.at(vec2(SIZE.x / 2.0, 150.0), 0.7 + 0.3 * pop(t * 8.0));
        let ctx = ctx.on(canvas.faded(((1.0 - t) * 8.0).min(1.0)));
        let style = TextStyle::bold(27.0, INK);
        let width = style.likely_width(words).min(570.0);
        let rect = Rect::from_center_size(Vec2::ZERO, vec2(width + 106.0, 68.0));
        controls::plate(ctx.canvas, rect);
        ctx.icon(*icon, rect.at(Align::LEFT) + vec2(42.0, 0.0), 42.0);
        ctx.canvas.text(vec2(23.0, 0.0), Align::CENTER, width + 20.0, words, style);
        ctx.frame().describe("toast", rect, words.clone());
    }

    fn announce_awards(&mut self, ctx: &Context) {
        let claimable: BTreeSet<_> = ctx.game.claimable().collect();
        let fresh = self.claimable.as_ref().and_then(|known| claimable.difference(known).next());
        if let Some(&quest) = fresh {
            self.toast(ctx, Tab::of(quest).icon(), Label::Reached(ctx.quest_name(quest)));
        }
        self.claimable = Some(claimable);
    }
}

/// Stars that fly out from `center` and fall, as `t` goes from 0 to 1.
pub(super) fn confetti(canvas: Canvas, center: Vec2, t: f32) {
    const STARS: usize = 14;
    let tones = [GOLD, CORAL, SKY, LEAF, PLUM].into_iter().cycle();
    for (index, tone) in tones.take(STARS).enumerate() {
        let chance = |draw| noise([index as i64, draw, 0]);
        let direction = Vec2::angled((index as f32 + chance(0)) / STARS as f32 * TAU);
        let flown = direction * (70.0 + 80.0 * chance(1)) * ease_out(t) + vec2(0.0, 50.0 * t * t);
        let radius = (11.0 + 8.0 * chance(2)) * (1.0 - t * t);
        icons::star(canvas, center + flown, radius.max(1.0), t * (chance(3) - 0.5), tone.face);
    }
}
