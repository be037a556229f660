//! Customers and waiters, who alternate their two frames.

use std::f32::consts::TAU;

use bistro_engine::draw::{Align, Color, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::Touch;
use bistro_engine::view::motion::{hump, pop};

use super::crowd::Figure;
use crate::content::{Cell, Item, Millis, Room};
use crate::game::{Activity, Errand};
use crate::screen::context::{Action, Context};
use crate::screen::palette::{CORAL, GOLD, INK, PAPER, SHADOW};
use crate::screen::{Label, grid_frame, icons};

/// The size of a character who has no art.
pub(super) const PLAIN_SIZE: Vec2 = vec2(64.0, 84.0);

/// Which of two frames shows. `offset` keeps neighbours out of step.
fn frame<T: Copy>(ctx: &Context, frames: [T; 2], offset: u64) -> T {
    let each = Millis::from_seconds(ctx.content().settings().frame_seconds).0.max(1);
    frames[((ctx.game.now().0 / each).wrapping_add(offset) % 2) as usize]
}

pub(super) fn ground_shadow(ctx: &Context, foot: Vec2, width: f32) {
    let radius = (width * 0.3).min(30.0);
    ctx.canvas.oval(foot - vec2(0.0, 4.0), vec2(radius, radius / 3.0), SHADOW, Stroke::NONE);
}

fn art<'a>(ctx: &Context<'a>, figure: &Figure) -> &'a str {
    let skin = ctx.content().skin(figure.customer.skin);
    skin.map_or("", |skin| frame(ctx, [&skin.icon, &skin.icon2], figure.customer.id.0).as_str())
}

/// What a customer's art covers while they stand still.
pub(super) fn outline(ctx: &Context, figure: &Figure) -> Rect {
    let skin = ctx.content().skin(figure.customer.skin);
    visible(ctx, skin.map_or("", |skin| &skin.icon), figure.foot)
}

/// What a standing sprite covers, less the clear margin above it.
fn visible(ctx: &Context, art: &str, foot: Vec2) -> Rect {
    let rect = ctx.standing(art, foot, PLAIN_SIZE);
    rect.with_top(rect.min.y + ctx.art.size_of(art).map_or(0.0, |sprite| sprite.trimmed.min.y))
}

pub(super) fn paint(ctx: &Context, figure: &Figure) {
    let (now, customer) = (ctx.game.now(), figure.customer);
    let (hop, tilt) = match customer.activity {
        Activity::Walking { .. } => {
            let stride = (figure.steps.fract() as f32 * TAU).sin();
            (4.0 * stride.abs(), 0.04 * stride)
        }
        Activity::Eating { .. } => (2.5 * hump((ctx.game_seconds() * 2.5).fract()), 0.0),
        Activity::Refusing { .. } => (0.0, 0.07 * (ctx.game_seconds() * 14.0).sin()),
        _ => (0.0, 0.0),
    };
    let opacity = match (customer.activity, customer.until) {
        (Activity::Walking { errand: Errand::Exit, .. }, Some(gone)) => {
            (gone - now).0 as f32 / 400.0
        }
        _ => 1.0,
    };
    let grown = figure.arrived.map_or(1.0, |arrived| pop((now - arrived).0 as f32 / 350.0));
    let canvas = ctx.canvas.zoomed(figure.foot, 0.6 + 0.4 * grown);
    let ctx = ctx.on(canvas.faded(opacity.min(1.0)));
    let art = art(&ctx, figure);
    let rect = ctx.standing(art, figure.foot - vec2(0.0, hop), PLAIN_SIZE);
    ground_shadow(&ctx, figure.foot, rect.width());
    ctx.sprite(art, rect, figure.faces_left, tilt);
}

fn kind<'a>(ctx: &Context<'a>, figure: &Figure) -> &'a str {
    ctx.item_name(Item::Skin(figure.customer.skin))
}

/// Lets a tap select a customer, or let go of the one who is selected.
pub(super) fn button(ctx: &Context, figure: &Figure, selected: bool) -> Touch {
    let id = figure.customer.id;
    let body = outline(ctx, figure).scaled(vec2(0.7, 1.0));
    let action = Action::Select((!selected).then_some(id));
    ctx.button(body, ("customer", id), Label::Customer(kind(ctx, figure), id.0), action)
}

pub(super) fn name_tag(ctx: &Context, figure: &Figure) {
    let style = TextStyle::outlined(24.0, PAPER, INK);
    let above = outline(ctx, figure).at(Align::TOP);
    ctx.canvas.text(above, Align::BOTTOM, 260.0, kind(ctx, figure), style);
}

/// Rings the selected customer, and dots the part of their walk that lies ahead in this room.
pub(super) fn mark_walk(ctx: &Context, figure: &Figure, room: usize) {
    let frame = grid_frame(&ctx.content().world().rooms[room]);
    if let Some(walk) = &figure.walk {
        let ahead = (figure.steps as u64..walk.steps).filter_map(|index| walk.step(index));
        for (_, to) in ahead.filter(|(_, to)| to.room == room) {
            let radius = if walk.cells.last() == Some(&to) { 13.0 } else { 7.0 };
            ctx.canvas.disc(frame.foot(to.at) - vec2(0.0, 6.0), radius, CORAL.face, (3.0, PAPER));
        }
    }
    if figure.room == room {
        let center = figure.foot - vec2(0.0, 4.0);
        ctx.canvas.oval(center, vec2(36.0, 15.0), Color::CLEAR, (9.0, PAPER));
        ctx.canvas.oval(center, vec2(36.0, 15.0), Color::CLEAR, (5.0, GOLD.edge));
    }
}

pub(super) struct Waiter<'a> {
    pub foot: Vec2,
    frames: Option<[&'a str; 2]>,
    faces_left: bool,
}

pub(super) fn waiters<'a>(ctx: &Context<'a>, room: &Room) -> Vec<Waiter<'a>> {
    let settings = ctx.content().settings();
    let frames = |first: &'a Option<String>, second: &'a Option<String>| {
        let first = first.as_deref()?;
        Some([first, second.as_deref().unwrap_or(first)])
    };
    let first = frames(&settings.waiter_icon, &settings.waiter_icon2);
    let second = frames(&settings.waiter2_icon, &settings.waiter2_icon2).or(first);
    let cells = room.markers.get("waiter").into_iter().flatten();
    let waiter = |(cell, frames): (&Cell, _)| Waiter {
        foot: grid_frame(room).foot(*cell),
        frames,
        faces_left: cell.x > ctx.content().entrance().at.x,
    };
    cells.zip([first, second].into_iter().cycle()).map(waiter).collect()
}

impl Waiter<'_> {
    pub fn outline(&self, ctx: &Context) -> Rect {
        let art = self.frames.map_or("", |frames| frames[0]);
        visible(ctx, art, self.foot)
    }

    pub fn paint(&self, ctx: &Context) {
        ground_shadow(ctx, self.foot, PLAIN_SIZE.x);
        let Some(frames) = self.frames else {
            let breath = frame(ctx, [1.0, 1.03], 0);
            return icons::waiter(ctx.canvas.at(self.foot, breath));
        };
        let art = frame(ctx, frames, 0);
        ctx.sprite(art, ctx.standing(art, self.foot, PLAIN_SIZE), self.faces_left, 0.0);
    }
}
