//! The screen on which the rivals join one by one.

use bistro_engine::draw::{Align, Rect, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::motion::{hump, pop};

use super::figure::{Figure, Pose};
use super::palette::{self, THEME};
use super::scene::Scene;
use super::words::{Words, mode_name, swimmer_name};

const COLUMNS: usize = 4;
/// Of more rivals than this, the latest to join take the places in turn.
const PLACES: usize = 12;
const PLACE: Vec2 = vec2(144.0, 124.0);

/// `ticks` have passed since the last of the `joined` came.
pub fn show(scene: &Scene, joined: usize, ticks: u16) {
    let (frame, words, round) = (scene.frame, Words(scene.frame.language), scene.round);
    let rivals = round.swimmers().len() - 1;
    let card = THEME.sized_card(frame, vec2(840.0, 590.0));
    let top = card.at(Align::TOP);
    let status = if joined < rivals { words.finding() } else { words.ready() };
    let status = format!("{status}  {joined} / {rivals}");
    let lines = [
        (46.0, mode_name(frame, round.mode()), TextStyle::bold(40.0, palette::GOLD)),
        (92.0, &status, TextStyle::bold(25.0, palette::TEXT)),
        (532.0, words.rules_of(round.mode())[0], TextStyle::plain(24.0, palette::DIM)),
        (564.0, words.rules_of(round.mode())[1], TextStyle::plain(24.0, palette::DIM)),
    ];
    for (down, text, style) in lines {
        frame.canvas.text(top + vec2(0.0, down), Align::CENTER, 780.0, text, style);
    }
    frame.describe("joining", card.with_bottom(top.y + 110.0), status.clone());

    let grid = card.min + vec2(240.0, 126.0);
    let own = Rect::new(card.min.x + 24.0, grid.y, grid.x - 16.0, grid.y + PLACE.y * 3.0 - 8.0);
    frame.canvas.card(own, 14.0, palette::RIM, (3.0, palette::GOLD));
    portrait(scene, own.center(), 0, 1.7);
    for place in 0..rivals.min(PLACES) {
        let corner = grid + vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32) * PLACE;
        let rect = Rect::from_min_size(corner, PLACE - Vec2::splat(8.0));
        if place < joined {
            let index = place + (joined - 1 - place) / PLACES * PLACES + 1;
            let size = if index == joined { pop((f32::from(ticks) + 1.0) / 6.0) } else { 1.0 };
            frame.canvas.fill(rect, 12.0, palette::RIM);
            portrait(scene, rect.center(), index, size);
            continue;
        }
        frame.canvas.fill(rect, 12.0, palette::INK.faded(0.45));
        for dot in [-1.0, 0.0, 1.0] {
            let rise = hump((scene.time * 1.5 - dot * 0.15).rem_euclid(1.0) * 2.0) * 6.0;
            frame.canvas.disc(
                rect.center() + vec2(dot * 16.0, -rise),
                4.0,
                palette::RIM,
                Stroke::NONE,
            );
        }
    }
}

fn portrait(scene: &Scene, at: Vec2, index: usize, size: f32) {
    let frame = scene.frame.on(scene.frame.canvas.at(at, size));
    let heading = vec2(if index == 0 { 1.0 } else { -1.0 }, 0.0);
    let pose = Pose { heading, ..Pose::level(vec2(0.0, -14.0), 30.0) };
    Figure::of_swimmer(scene.round, index, scene.time * 6.0 + index as f32).draw(frame, pose);
    let style = TextStyle::bold(22.0, if index == 0 { palette::GOLD } else { palette::TEXT });
    let name = swimmer_name(frame, scene.round, index);
    frame.canvas.text(vec2(0.0, 39.0), Align::CENTER, PLACE.x - 20.0, name, style);
}
