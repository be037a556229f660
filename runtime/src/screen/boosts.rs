//! Boosts on the main screen: the button that opens their panel, and those that are running.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};

use super::context::{Action, Context};
use super::icons::{Icon, Picture};
use super::palette::{INK, PAPER, PLUM};
use super::panels::Tab;
use super::{Label, controls};
use crate::content::{Boost, Millis};
use crate::game::BoostState;

/// Under the counters and beside the rating, where it hides a wall rather than furniture.
const BUTTON: Rect = Rect::new(172.0, 76.0, 332.0, 132.0);
const CHIP: Vec2 = vec2(136.0, 44.0);
const FIRST_CHIP: Vec2 = vec2(348.0, 80.0);
const CHIPS_IN_A_ROW: usize = 2;

pub(super) fn show(ctx: &Context) {
    if ctx.game.boosts().len() == 0 {
        return;
    }
    button(ctx, BUTTON);
    let running = ctx.game.boosts().filter_map(|standing| match standing.state {
        BoostState::Running(until) => Some((standing.boost, until - ctx.game.now())),
        _ => None,
    });
    for (index, (boost, left)) in running.enumerate() {
        let place = vec2((index % CHIPS_IN_A_ROW) as f32, (index / CHIPS_IN_A_ROW) as f32);
        let corner = FIRST_CHIP + place * (CHIP + vec2(10.0, 10.0));
        chip(ctx, Rect::from_min_size(corner, CHIP), boost, left);
    }
}

pub(super) fn picture(boost: &Boost) -> Picture<'_> {
    Picture::art_or(&boost.icon, Icon::Bolt)
}

/// The share of a running boost's time that is left.
pub(super) fn share_left(boost: &Boost, left: Millis) -> f32 {
    (left.seconds() / boost.seconds.max(0.001)).min(1.0) as f32
}

fn button(ctx: &Context, rect: Rect) {
    let touch = ctx.button(rect, "boosts", Label::Boosts, Action::Toggle(Tab::Boosts));
    controls::shadow(ctx.canvas, rect, 20.0);
    let face = controls::button(ctx, touch, PLUM, rect);
    Icon::Bolt.paint(face, vec2(-52.0, 0.0), 38.0);
    let (title, style) = (ctx.words(Label::Boosts), TextStyle::outlined(25.0, PAPER, PLUM.edge));
    face.text(vec2(18.0, 1.0), Align::CENTER, 102.0, &title, style);
    if ctx.game.boosts().any(|standing| standing.state == BoostState::Ready) {
        controls::offer_dot(ctx, vec2(rect.max.x - 6.0, rect.min.y + 6.0), "boosts", &title);
    }
}

fn chip<'a>(ctx: &Context<'a>, rect: Rect, boost: &'a Boost, left: Millis) {
    controls::plate(ctx.canvas, rect);
    let text = Rect::new(rect.min.x + 50.0, rect.min.y, rect.max.x - 14.0, rect.max.y - 8.0);
    let bar = text.with_top(text.max.y - 4.0).with_bottom(text.max.y + 1.0);
    controls::progress_bar(ctx.canvas, bar, share_left(boost, left), PLUM);
    ctx.row_picture(picture(boost), rect.at(Align::LEFT) + vec2(22.0, 0.0), 50.0);
    let (time, style) = (ctx.words(Label::Countdown(left)), TextStyle::bold(22.0, INK));
    ctx.canvas.text(text.center(), Align::CENTER, text.width(), &time, style);
    let words = ctx.words(Label::Running(ctx.boost_name(boost), left));
    ctx.frame().describe(("running", boost.id), rect, words);
}
