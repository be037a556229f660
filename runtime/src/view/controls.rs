//! The chunky pieces that the HUD and the panels are built from.

use egui::{Align2, Pos2, Rect, Response, Stroke, Vec2, pos2, vec2};

use super::Label;
use super::canvas::{Canvas, Lettering};
use super::icons::Icon;
use super::palette::{BISCUIT, INK, PAPER, RED, SHINE, Tone};
use super::scene::Scene;

/// How far a button's face stands above its base.
const DEPTH: f32 = 7.0;

/// A scale for something that grows under the pointer, and gives when it is pressed.
pub(super) fn squeeze(response: &Response) -> f32 {
    let ease = |salt, on| response.ctx.animate_bool_with_time(response.id.with(salt), on, 0.08);
    let lit = response.hovered() || response.has_focus();
    1.0 + 0.05 * ease("lit", lit) - 0.11 * ease("held", response.is_pointer_button_down_on())
}

/// Paints a button, and returns a canvas whose origin is the middle of its face.
pub(super) fn button(canvas: &Canvas, response: &Response, tone: Tone, rect: Rect) -> Canvas {
    let canvas = canvas.zoomed(rect.center(), squeeze(response));
    let radius = (rect.height() * 0.36).min(26.0);
    let sunk = if response.is_pointer_button_down_on() { DEPTH - 2.0 } else { 0.0 };
    let face = rect.with_max_y(rect.bottom() - DEPTH).translate(vec2(0.0, sunk));
    canvas.fill(rect.with_min_y(face.top()), radius, tone.edge);
    canvas.card(face, radius, tone.face, (2.5, tone.edge));
    let gloss = face.shrink2(vec2(radius * 0.6, 7.0));
    canvas.fill(gloss.with_max_y(gloss.top() + face.height() * 0.14), 6.0, SHINE);
    canvas.at(face.center(), 1.0)
}

/// A paper plate that floats over the room.
pub(super) fn plate(canvas: &Canvas, rect: Rect) {
    canvas.shadow(rect, rect.height() / 2.0);
    canvas.card(rect, rect.height() / 2.0, PAPER, (3.0, INK));
}

pub(super) fn red_dot(canvas: &Canvas, centre: Pos2, beat: f32) {
    canvas.disc(centre, 12.0 + 1.5 * (beat * 6.0).sin(), RED, (3.5, PAPER));
}

pub(super) fn progress_bar(canvas: &Canvas, rect: Rect, fraction: f32, tone: Tone) {
    let radius = rect.height() / 2.0;
    canvas.fill(rect, radius, BISCUIT);
    let filled = rect.with_max_x(rect.lerp_inside(Vec2::splat(fraction)).x);
    canvas.clipped(filled).card(rect, radius, tone.face, Stroke::NONE);
}

/// Gold and diamonds side by side about `centre`, leaving out whichever is nothing.
pub(super) fn money(
    scene: &Scene,
    centre: Pos2,
    [gold, diamonds]: [u64; 2],
    style: Lettering,
    width: f32,
) {
    const ICON: f32 = 32.0;
    let amounts = [(Icon::Coin, gold), (Icon::Diamond, diamonds)].into_iter();
    let parts: Vec<_> = amounts
        .filter(|(_, amount)| *amount > 0)
        .map(|(icon, amount)| {
            let text = scene.say(Label::Amount(amount));
            (icon, ICON + 10.0 + scene.canvas.width_of(&text, style), text)
        })
        .collect();
    let whole = parts.iter().map(|part| part.1).sum::<f32>() - 6.0;
    let scene = scene.on(scene.canvas.at(centre, (width / whole.max(1.0)).min(1.0)));
    let mut left = -whole / 2.0;
    for (icon, width, text) in parts {
        scene.icon(icon, pos2(left + ICON / 2.0, 0.0), ICON);
        scene.canvas.text(pos2(left + ICON + 4.0, 0.0), Align2::LEFT_CENTER, &text, style);
        left += width;
    }
}
