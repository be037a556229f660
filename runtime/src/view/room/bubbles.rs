//! Speech bubbles: a dish being eaten, a dish that is not on the menu, and a waiter's welcome.

use egui::{Align2, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::characters::outline;
use super::crowd::Figure;
use crate::content::{Item, Millis};
use crate::game::{Activity, Command};
use crate::view::canvas::Lettering;
use crate::view::icons::Icon;
use crate::view::motion::{Cue, pop};
use crate::view::palette::{CORAL, INK, LEAF, PAPER};
use crate::view::scene::{Scene, Wish};
use crate::view::{Label, SCREEN, controls};

const BODY: Vec2 = vec2(84.0, 80.0);
/// How far to one side of the speaker a bubble is.
const ASIDE: f32 = 62.0;
const TAIL: f32 = 13.0;

/// The body of a bubble whose tail ends at the origin.
fn body(size: Vec2) -> Rect {
    Align2::CENTER_BOTTOM.anchor_size(pos2(0.0, -TAIL), size)
}

fn plain_bubble(scene: &Scene, body: Rect) {
    scene.canvas.shadow(body, 24.0);
    scene.canvas.card(body, 24.0, PAPER, (3.0, INK));
    let tail = vec![pos2(-11.0, -TAIL - 3.5), pos2(11.0, -TAIL - 3.5), pos2(0.0, -2.0)];
    scene.canvas.add(Shape::convex_polygon(tail, PAPER, Stroke::NONE));
    scene.canvas.line(
        [pos2(-11.0, -TAIL - 1.5), pos2(0.0, -1.0), pos2(11.0, -TAIL - 1.5)],
        3.0,
        INK,
    );
}

/// Paints a bubble whose tail ends at the origin, and returns the square that a picture may fill.
fn bubble(scene: &Scene) -> Rect {
    let body = match &scene.content().settings().bubble_icon {
        Some(art) => {
            let rect = scene.standing(art, Pos2::ZERO, BODY);
            scene.sprite(art, rect, false, 0.0);
            rect.with_max_y(-rect.height() * 0.14)
        }
        None => {
            plain_bubble(scene, body(BODY));
            body(BODY)
        }
    };
    Rect::from_center_size(body.center(), Vec2::splat(body.size().min_elem() * 0.74))
}

/// Beside a head and towards the nearer wall, where a bubble hides neither an aisle nor a table.
fn beside(speaker: Rect) -> Pos2 {
    let Pos2 { x, y } = speaker.center();
    let x = if x < SCREEN.x / 2.0 { x - ASIDE } else { x + ASIDE };
    pos2(x.clamp(BODY.x / 2.0, SCREEN.x - BODY.x / 2.0), y)
}

fn grown(age: Millis) -> f32 {
    0.5 + 0.5 * pop(age.0 as f32 / 300.0)
}

/// The bubble over a seated customer. Tapping it hurries a meal, or finds a missing dish's price.
pub(super) fn order(scene: &Scene, figure: &Figure, tapped: Cue) {
    let (customer, now) = (figure.customer, scene.game.now());
    let (Activity::Eating { food, .. } | Activity::Refusing { food, .. }) = customer.activity
    else {
        return;
    };
    let Some(dish) = scene.content().food(food) else { return };
    let eating = matches!(customer.activity, Activity::Eating { .. });
    let (name, wish) = if eating {
        (Label::Hurry(&dish.name), Wish::Do(Command::Tap(customer.id)))
    } else {
        (Label::Wanted(&dish.name), Wish::Browse(Item::Food(food)))
    };
    let tail = beside(outline(scene, figure));
    scene.tap(
        body(BODY).expand(8.0).translate(tail.to_vec2()),
        ("bubble", customer.id),
        name,
        wish,
    );

    let zoom = grown(now - customer.since) * tapped.swell(scene.ui, 0.25);
    let scene = scene.on(scene.canvas.at(tail, zoom));
    let inside = bubble(&scene);
    if eating {
        scene.picture(&dish.icon, inside.center() - vec2(0.0, 4.0), inside.width());
        let left = customer.until.map_or(0.0, |until| (until - now).seconds());
        let eaten = 1.0 - left / scene.content().settings().eat_seconds.max(0.001);
        let bar = Rect::from_center_size(inside.center_bottom(), vec2(inside.width() * 0.9, 8.0));
        controls::progress_bar(&scene.canvas, bar, eaten as f32, LEAF);
    } else {
        scene.on(scene.canvas.faded(0.55)).picture(&dish.icon, inside.center(), inside.width());
        scene.icon(Icon::Forbidden, inside.lerp_inside(Vec2::splat(0.85)), inside.width() * 0.7);
    }
}

pub(super) fn greeting(scene: &Scene, waiter: Rect) {
    let (settings, left) =
        (scene.content().settings(), scene.game.greeting_until() - scene.game.now());
    if left == Millis::ZERO {
        return;
    }
    let age = Millis::from_seconds(settings.greet_seconds) - left;
    let canvas = scene.canvas.faded((left.0 as f32 / 200.0).min(1.0));
    if let Some(art) = &settings.greet_icon {
        let scene = scene.on(canvas.at(beside(waiter), 0.7 * grown(age)));
        let inside = bubble(&scene);
        return scene.picture(art, inside.center(), inside.width());
    }
    let scene = scene.on(canvas.at(waiter.center_top(), grown(age)));
    let (words, lettering) = (scene.say(Label::Welcome), Lettering::bold(20.0, CORAL.edge));
    let body = body(vec2(scene.canvas.width_of(&words, lettering) + 26.0, 44.0));
    plain_bubble(&scene, body);
    scene.canvas.text(body.center(), Align2::CENTER_CENTER, &words, lettering);
}
