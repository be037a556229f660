//! Gold: coins that spin and scatter as they drop, and a lifted pile's flight to the counter.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};

use crate::game::{Command, Flight, Pile};
use crate::view::canvas::Lettering;
use crate::view::icons::{self, Icon};
use crate::view::motion::{hump, noise};
use crate::view::palette::{GOLD, INK, PAPER, SHADOW};
use crate::view::scene::{Scene, Wish};
use crate::view::{Label, RoomFrame, SCREEN, hud};

const PLAIN_SIZE: Vec2 = Vec2::splat(34.0);
/// How far from the middle of a pile its coins lie.
const SPREAD: Vec2 = vec2(36.0, 12.0);
const SCATTER_SECONDS: f32 = 1.0;

pub(super) struct Coin {
    pub ground: Pos2,
    height: f32,
    /// The share of its width that shows.
    face: f32,
}

/// A little in front of whoever stands on the cell, so that they do not hide it.
fn middle(frame: RoomFrame, pile: &Pile) -> Pos2 {
    frame.foot(pile.at.at) + vec2(0.0, SPREAD.y + 8.0)
}

pub(super) fn of(
    scene: &Scene,
    frame: RoomFrame,
    pile: &Pile,
) -> impl Iterator<Item = Coin> + use<> {
    let age = (scene.game.now() - pile.dropped_at).seconds() as f32;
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
        Coin { ground: middle + resting * easing::quadratic_out(t), height: heap + bounce, face }
    })
}

impl Coin {
    pub fn paint(&self, scene: &Scene) {
        scene.canvas.oval(self.ground - vec2(0.0, 2.0), vec2(14.0, 5.0), SHADOW, Stroke::NONE);
        let foot = self.ground - vec2(0.0, self.height);
        match &scene.content().settings().coin_icon {
            Some(art) => {
                let rect = scene.standing(art, foot, PLAIN_SIZE);
                scene.sprite(
                    art,
                    rect.scale_from_center2(vec2(self.face.max(0.2), 1.0)),
                    false,
                    0.0,
                );
            }
            None => {
                let centre = foot - vec2(0.0, PLAIN_SIZE.y / 2.0);
                icons::coin(&scene.canvas.at(centre, PLAIN_SIZE.y / 60.0), self.face);
            }
        }
    }
}

/// Lets a tap lift a pile, which twinkles to ask for one.
pub(super) fn offer(scene: &Scene, frame: RoomFrame, pile: &Pile) {
    let centre = middle(frame, pile) - vec2(0.0, 16.0);
    let reach = Rect::from_center_size(centre, vec2(104.0, 72.0));
    let wish = Wish::Do(Command::Collect(pile.id));
    if scene.tap(reach, ("pile", pile.id), Label::Collect(pile.gold), wish).hovered() {
        let amount = scene.say(Label::Amount(pile.gold));
        let lettering = Lettering::outlined(26.0, GOLD.face, INK);
        scene.canvas.text(reach.center_top(), Align2::CENTER_BOTTOM, &amount, lettering);
    }
    let beat = scene.beat() / 2.0 + noise([pile.id.0 as i64, 0, 2]);
    let chance = |draw| noise([pile.id.0 as i64, beat as i64, draw]) - 0.5;
    let glint = hump(beat.fract() * 3.0);
    if glint > 0.05 {
        let at = centre + vec2(chance(3), chance(4)) * SPREAD * 1.6;
        icons::star(&scene.canvas, at, 11.0 * glint, beat.fract(), PAPER);
    }
}

/// Draws the gold in flight, as it is seen from the room at `viewed`.
pub(in crate::view) fn flights(scene: &Scene, viewed: usize) {
    for flight in scene.game.flights() {
        let start = start_of(scene, flight, viewed);
        let length = (flight.until - flight.since).0.max(1);
        let t = (scene.game.now() - flight.since).0 as f32 / length as f32;
        let along = |t: f32| {
            let t = easing::sin_in(t.clamp(0.0, 1.0));
            start.lerp(hud::GOLD_COUNTER, t) + vec2(70.0 * hump(t), 0.0)
        };
        for behind in [3.0, 2.0, 1.0] {
            scene.icon(Icon::Coin, along(t - behind * 0.06), 40.0 - behind * 5.0);
        }
        let canvas = scene.canvas.at(along(t), 1.0 + 0.3 * hump(t));
        scene.on(canvas.clone()).icon(Icon::Coin, Pos2::ZERO, 44.0);
        let total = format!("+{}", scene.say(Label::Amount(flight.gold)));
        let lettering = Lettering::outlined(34.0, GOLD.face, INK);
        let rect = canvas.text(Pos2::new(28.0, 0.0), Align2::LEFT_CENTER, &total, lettering);
        scene.on(canvas).describe(rect, ("flight", flight.id), || total.clone());
    }
}

fn start_of(scene: &Scene, flight: &Flight, viewed: usize) -> Pos2 {
    let rooms = &scene.content().world().rooms;
    let page = |room: usize| Vec2::from(rooms[room].page.unwrap_or_default().map(|at| at as f32));
    let pages_away = (page(flight.from.room) - page(viewed)).clamp(-Vec2::ONE, Vec2::ONE);
    RoomFrame::of(&rooms[flight.from.room]).foot(flight.from.at) + pages_away * SCREEN
}
