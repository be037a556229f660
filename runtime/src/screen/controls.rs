//! The chunky pieces that the HUD and the panels are built from.

use bistro_engine::draw::{Align, Canvas, Rect, Shape, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::Touch;

use super::context::Context;
use super::icons::Icon;
use super::palette::{BISCUIT, INK, PAPER, RED, SHADOW, SHINE, Tone};
use super::{ANY_WIDTH, Label};

/// How far a button's face stands above its base.
const DEPTH: f32 = 7.0;

/// Paints a button, and returns a canvas whose origin is the middle of its face.
pub(super) fn button<'a>(ctx: &Context<'a>, touch: Touch, tone: Tone, rect: Rect) -> Canvas<'a> {
    let canvas = ctx.canvas.zoomed(rect.center(), ctx.press_scale(touch));
    let radius = (rect.height() * 0.36).min(26.0);
    let sunk = if touch.held { DEPTH - 2.0 } else { 0.0 };
    let face = rect.with_bottom(rect.max.y - DEPTH).translate(vec2(0.0, sunk));
    canvas.fill(rect.with_top(face.min.y), radius, tone.edge);
    canvas.card(face, radius, tone.face, (2.5, tone.edge));
    let gloss = face.expand(-vec2(radius * 0.6, 7.0));
    canvas.fill(gloss.with_bottom(gloss.min.y + face.height() * 0.14), 6.0, SHINE);
    canvas.at(face.center(), 1.0)
}

pub(super) fn shadow(canvas: Canvas, rect: Rect, radius: f32) {
    let rect = rect.translate(vec2(0.0, 5.0));
    canvas.add(Shape::Rect { rect, radius, fill: SHADOW, stroke: Stroke::NONE, blur: 12.0 });
}

/// A paper plate that floats over the room.
pub(super) fn plate(canvas: Canvas, rect: Rect) {
    shadow(canvas, rect, rect.height() / 2.0);
    canvas.card(rect, rect.height() / 2.0, PAPER, (3.0, INK));
}

pub(super) fn red_dot(canvas: Canvas, center: Vec2, seconds: f32) {
    canvas.disc(center, 12.0 + 1.5 * (seconds * 6.0).sin(), RED, (3.5, PAPER));
}

pub(super) fn progress_bar(canvas: Canvas, rect: Rect, fraction: f32, tone: Tone) {
    let radius = rect.height() / 2.0;
    canvas.fill(rect, radius, BISCUIT);
    let filled = Rect { max: rect.at(Align(vec2(fraction, 1.0))), ..rect };
    canvas.clipped(filled).fill(rect, radius, tone.face);
}

/// Gold and diamonds side by side about `centre`, leaving out whichever is nothing.
pub(super) fn money(
    ctx: &Context,
    center: Vec2,
    [gold, diamonds]: [u64; 2],
    style: TextStyle,
    width: f32,
) {
    const ICON: f32 = 32.0;
    let amounts = [(Icon::Coin, gold), (Icon::Diamond, diamonds)].into_iter();
    let parts: Vec<_> = amounts
        .filter(|(_, amount)| *amount > 0)
        .map(|(icon, amount)| {
            let text = ctx.words(Label::Amount(amount));
            (icon, ICON + 12.0 + style.likely_width(&text), text)
        })
        .collect();
    let whole = parts.iter().map(|part| part.1).sum::<f32>() - 6.0;
    let ctx = ctx.on(ctx.canvas.at(center, (width / whole.max(1.0)).min(1.0)));
    let mut left = -whole / 2.0;
    for (icon, width, text) in parts {
        ctx.icon(icon, vec2(left + ICON / 2.0, 0.0), ICON);
        ctx.canvas.text(vec2(left + ICON + 6.0, 0.0), Align::LEFT, ANY_WIDTH, &text, style);
        left += width;
    }
}
