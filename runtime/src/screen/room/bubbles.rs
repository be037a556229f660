//! Speech bubbles: a dish being eaten, a dish that is not on the menu, and a waiter's welcome.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{Timer, pop};

use super::characters::outline;
use super::crowd::Figure;
use crate::content::{Item, Millis};
use crate::game::{Activity, Command};
use crate::screen::context::{Action, Context};
use crate::screen::icons::Icon;
use crate::screen::palette::{CORAL, INK, LEAF, PAPER};
use crate::screen::{Label, SIZE, controls};

const BODY: Vec2 = vec2(84.0, 80.0);
/// How far to one side of the speaker a bubble is.
const ASIDE: f32 = 62.0;
const TAIL: f32 = 13.0;

/// The body of a bubble whose tail ends at the origin.
fn body(size: Vec2) -> Rect {
    Align::BOTTOM.place(vec2(0.0, -TAIL), size)
}

fn plain_bubble(ctx: &Context, body: Rect) {
    controls::shadow(ctx.canvas, body, 24.0);
    ctx.canvas.card(body, 24.0, PAPER, (3.0, INK));
    let tail = vec![vec2(-11.0, -TAIL - 3.5), vec2(11.0, -TAIL - 3.5), vec2(0.0, -2.0)];
    ctx.canvas.polygon(tail, PAPER, Stroke::NONE);
    ctx.canvas.line([vec2(-11.0, -TAIL - 1.5), vec2(0.0, -1.0), vec2(11.0, -TAIL - 1.5)], 3.0, INK);
}

/// Paints a bubble whose tail ends at the origin, and returns the square that a picture may fill.
fn bubble(ctx: &Context) -> Rect {
    let body = match &ctx.content().settings().bubble_icon {
        Some(art) => {
            let rect = ctx.standing(art, Vec2::ZERO, BODY);
            ctx.sprite(art, rect, false, 0.0);
            rect.with_bottom(-rect.height() * 0.14)
        }
        None => {
            plain_bubble(ctx, body(BODY));
            body(BODY)
        }
    };
    Rect::from_center_size(body.center(), Vec2::splat(body.width().min(body.height()) * 0.74))
}

/// Beside a head and towards the nearer wall, where a bubble hides neither an aisle nor a table.
fn beside(speaker: Rect) -> Vec2 {
    let Vec2 { x, y } = speaker.center();
    let x = if x < SIZE.x / 2.0 { x - ASIDE } else { x + ASIDE };
    vec2(x.clamp(BODY.x / 2.0, SIZE.x - BODY.x / 2.0), y)
}

fn grown(age: Millis) -> f32 {
    0.5 + 0.5 * pop(age.0 as f32 / 300.0)
}

/// The bubble over a seated customer. Tapping it hurries a meal, or finds a missing dish's price.
pub(super) fn order(ctx: &Context, figure: &Figure, tapped: Timer) {
    let (customer, now) = (figure.customer, ctx.game.now());
    let (Activity::Eating { food, .. } | Activity::Refusing { food, .. }) = customer.activity
    else {
        return;
    };
    let Some(dish) = ctx.content().food(food) else { return };
    let eating = matches!(customer.activity, Activity::Eating { .. });
    let dish_name = ctx.item_name(Item::Food(food));
    let (name, action) = if eating {
        (Label::Hurry(dish_name), Action::Do(Command::Tap(customer.id)))
    } else {
        (Label::Wanted(dish_name), Action::Browse(Item::Food(food)))
    };
    let tail = beside(outline(ctx, figure));
    ctx.button(
        body(BODY).expand(Vec2::splat(8.0)).translate(tail),
        ("bubble", customer.id),
        name,
        action,
    );

    let zoom = grown(now - customer.since) * tapped.swell(ctx.frame(), 0.25);
    let ctx = ctx.on(ctx.canvas.at(tail, zoom));
    let inside = bubble(&ctx);
    if eating {
        ctx.picture(&dish.icon, inside.center() - vec2(0.0, 4.0), inside.width());
        let left = customer.until.map_or(0.0, |until| (until - now).seconds());
        let eaten = 1.0 - left / ctx.game.current_settings().eat.seconds().max(0.001);
        let bar = Rect::from_center_size(inside.at(Align::BOTTOM), vec2(inside.width() * 0.9, 8.0));
        controls::progress_bar(ctx.canvas, bar, eaten as f32, LEAF);
    } else {
        ctx.on(ctx.canvas.faded(0.55)).picture(&dish.icon, inside.center(), inside.width());
        ctx.icon(Icon::Forbidden, inside.at(Align(Vec2::splat(0.85))), inside.width() * 0.7);
    }
}

pub(super) fn greeting(ctx: &Context, waiter: Rect) {
    let (settings, left) = (ctx.content().settings(), ctx.game.greeting_until() - ctx.game.now());
    if left == Millis::ZERO {
        return;
    }
    let age = Millis::from_seconds(settings.greet_seconds) - left;
    let canvas = ctx.canvas.faded((left.0 as f32 / 200.0).min(1.0));
    if let Some(art) = &settings.greet_icon {
        let ctx = ctx.on(canvas.at(beside(waiter), 0.7 * grown(age)));
        let inside = bubble(&ctx);
        return ctx.picture(art, inside.center(), inside.width());
    }
    let ctx = ctx.on(canvas.at(waiter.at(Align::TOP), grown(age)));
    let (words, style) = (ctx.words(Label::Welcome), TextStyle::bold(20.0, CORAL.edge));
    let body = body(vec2(style.likely_width(&words) + 26.0, 44.0));
    plain_bubble(&ctx, body);
    ctx.canvas.text(body.center(), Align::CENTER, body.width() - 10.0, &words, style);
}
