//! Gold: coins that spin and scatter as they drop, and a lifted pile's flight to the counter.

use std::f32::consts::TAU;

use bistro_engine::draw::{Align, GridFrame, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{ease_in, hump, noise};

use crate::game::{Command, Flight, Pile};
use crate::screen::context::{Action, Context};
use crate::screen::icons::{self, Icon};
use crate::screen::palette::{GOLD, INK, PAPER, SHADOW};
use crate::screen::{ANY_WIDTH, Label, SIZE, grid_frame, hud};

const PLAIN_SIZE: Vec2 = Vec2::splat(34.0);
/// How far from the middle of a pile its coins lie.
const SPREAD: Vec2 = vec2(36.0, 12.0);
const SCATTER_SECONDS: f32 = 1.0;

pub(super) struct Coin {
    pub ground: Vec2,
    height: f32,
    /// The share of its width that shows.
    face: f32,
}

/// A little in front of whoever stands on the cell, so that they do not hide it.
fn middle(frame: GridFrame, pile: &Pile) -> Vec2 {
    frame.foot(pile.at.at) + vec2(0.0, SPREAD.y + 8.0)
}

pub(super) fn of(
    ctx: &Context,
    frame: GridFrame,
    pile: &Pile,
) -> impl Iterator<Item = Coin> + use<> {
    let age = (ctx.game.now() - pile.dropped_at).seconds() as f32;
    let (id, coins, middle) = (pile.id.0 as i64, pile.coins, middle(frame, pile));
    (0..coins).map(move |index| {
        let chance = |draw| noise([id, index.into(), draw]);
        // The golden angle keeps the first few coins apart, and later ones heap up on them.
        let turn = noise([id, 0, 0]) + index as f32 * 0.382;
        let resting = Vec2::angled(turn * TAU) * SPREAD * (0.4 + 0.6 * chance(1));
        let heap = (index / 6).min(6) as f32 * 4.0;
        let t = if index + 1 == coins { (age / SCATTER_SECONDS).min(1.0) } else { 1.0 };
        let bounce = 80.0 * hump(t / 0.65) + 16.0 * hump((t - 0.65) / 0.35);
        let face = (t * 2.0 * TAU).cos().abs();
        Coin { ground: middle + resting * (1.0 - ease_in(1.0 - t)), height: heap + bounce, face }
    })
}

impl Coin {
    pub fn paint(&self, ctx: &Context) {
        ctx.canvas.oval(self.ground - vec2(0.0, 2.0), vec2(14.0, 5.0), SHADOW, Stroke::NONE);
        let foot = self.ground - vec2(0.0, self.height);
        match &ctx.content().settings().coin_icon {
            Some(art) => {
                let rect = ctx.standing(art, foot, PLAIN_SIZE);
                ctx.sprite(art, rect.scaled(vec2(self.face.max(0.2), 1.0)), false, 0.0);
            }
            None => {
                let center = foot - vec2(0.0, PLAIN_SIZE.y / 2.0);
                icons::coin(ctx.canvas.at(center, PLAIN_SIZE.y / 60.0), self.face);
            }
        }
    }
}

/// Lets a tap lift a pile, which twinkles to ask for one.
pub(super) fn button(ctx: &Context, frame: GridFrame, pile: &Pile) {
    let center = middle(frame, pile) - vec2(0.0, 16.0);
    let reach = Rect::from_center_size(center, vec2(104.0, 72.0));
    let action = Action::Do(Command::Collect(pile.id));
    if ctx.button(reach, ("pile", pile.id), Label::Collect(pile.gold), action).hovered {
        let amount = ctx.words(Label::Amount(pile.gold));
        let style = TextStyle::outlined(26.0, GOLD.face, INK);
        ctx.canvas.text(reach.at(Align::TOP), Align::BOTTOM, ANY_WIDTH, &amount, style);
    }
    let cycles = ctx.game_seconds() / 2.0 + noise([pile.id.0 as i64, 0, 2]);
    let chance = |draw| noise([pile.id.0 as i64, cycles as i64, draw]) - 0.5;
    let glint = hump(cycles.fract() * 3.0);
    if glint > 0.05 {
        let at = center + vec2(chance(3), chance(4)) * SPREAD * 1.6;
        icons::star(ctx.canvas, at, 11.0 * glint, cycles.fract(), PAPER);
    }
}

/// Draws the gold in flight, as it is seen from the room at `viewed`.
pub(in crate::screen) fn flights(ctx: &Context, viewed: usize) {
    for flight in ctx.game.flights() {
        let start = start_of(ctx, flight, viewed);
        let length = (flight.until - flight.since).0.max(1);
        let t = (ctx.game.now() - flight.since).0 as f32 / length as f32;
        let along = |t: f32| {
            let t = ease_in(t);
            start.lerp(hud::GOLD_COUNTER, t) + vec2(70.0 * hump(t), 0.0)
        };
        for behind in [3.0, 2.0, 1.0] {
            ctx.icon(Icon::Coin, along(t - behind * 0.06), 40.0 - behind * 5.0);
        }
        let canvas = ctx.canvas.at(along(t), 1.0 + 0.3 * hump(t));
        ctx.on(canvas).icon(Icon::Coin, Vec2::ZERO, 44.0);
        let total = format!("+{}", ctx.words(Label::Amount(flight.gold)));
        let style = TextStyle::outlined(34.0, GOLD.face, INK);
        let width = style.likely_width(&total) + style.size;
        let rect = canvas.text(vec2(28.0, 0.0), Align::LEFT, width, &total, style);
        ctx.frame().on(canvas).describe(("flight", flight.id), rect, total);
    }
}

fn start_of(ctx: &Context, flight: &Flight, viewed: usize) -> Vec2 {
    let rooms = &ctx.content().world().rooms;
    let page = |room: usize| {
        let [x, y] = rooms[room].page.unwrap_or_default();
        vec2(x as f32, y as f32)
    };
    let pages_away =
        (page(flight.from.room) - page(viewed)).clamp(Vec2::splat(-1.0), Vec2::splat(1.0));
    grid_frame(&rooms[flight.from.room]).foot(flight.from.at) + pages_away * SIZE
}
