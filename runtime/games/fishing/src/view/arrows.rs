//! Shows the rivals that are off the screen as arrows on its edge, with their scores.

use bistro_engine::draw::{Align, Rect, TextStyle, Vec2, vec2};
use bistro_engine::fixed::pixels;
use bistro_engine::view::grouped;

use super::palette::{self, SCREEN};
use super::scene::Scene;

/// Only the nearest have one, so that the edge stays readable.
const MAX_ARROWS: usize = 16;
const MARGIN: f32 = 16.0;

/// `panels` are the parts of the screen to keep clear of.
pub fn draw(scene: &Scene, panels: &[Rect]) {
    let away = scene.round.state.alive().filter_map(|(index, swimmer)| {
        let (at, radius) = (scene.place_of(swimmer), pixels(scene.round.radius_of(swimmer)));
        (!scene.shows(at, radius)).then(|| (index, scene.on_screen(at) - SCREEN.center()))
    });
    let mut away = Vec::from_iter(away);
    away.sort_by(|a, b| a.1.length().total_cmp(&b.1.length()));
    away.truncate(MAX_ARROWS);
    let mut labels = Vec::<Rect>::new();
    for (index, offset) in away {
        let way = offset / offset.length();
        let half = SCREEN.size() / 2.0 - Vec2::splat(MARGIN);
        let mut reach = (half.x / way.x.abs()).min(half.y / way.y.abs());
        let is_covered = |at| panels.iter().any(|it| it.expand(Vec2::splat(MARGIN)).contains(at));
        while reach > 0.0 && is_covered(SCREEN.center() + way * reach) {
            reach -= 2.0;
        }
        // The far ones are small and faint.
        let nearness = (1.0 - (offset.length() - reach) / 1200.0).clamp(0.0, 1.0);
        let (at, size) = (SCREEN.center() + way * reach, 8.0 + 6.0 * nearness);
        let (canvas, color) = (scene.frame.canvas.faded(0.8 + nearness), scene.color_of(index));
        let (forward, side) = (way * size, vec2(-way.y, way.x) * size * 0.85);
        let corners = [at + forward, at - forward * 0.6 + side, at - forward * 0.6 - side];
        canvas.polygon(corners, color, (2.0, palette::INK));

        let text = grouped(scene.round.swimmers()[index].score as u64);
        let style = TextStyle::outlined(scene.small_text() - 2.0, color, palette::INK);
        let size = vec2(style.box_width(&text), style.line_height());
        let mut label = Rect::from_center_size(at - way * (size / 2.0 + Vec2::splat(13.0)), size);
        // It gives way to those of nearer rivals.
        while labels.iter().any(|other| !other.intersect(label).is_empty()) {
            label = label.translate(way * -4.0);
        }
        canvas.text(label.center(), Align::CENTER, size.x + 8.0, &text, style);
        labels.push(label);
    }
}
