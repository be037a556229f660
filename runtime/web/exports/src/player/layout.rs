//! Shares a window among the game, the touch controls and the mute button, so that none covers another.

use bistro_engine::draw::{Align, Rect, Transform, Vec2, vec2};
use serde::Deserialize;

/// The side of the square that the stick, or the buttons, are given.
pub(super) const PAD: f32 = 148.0;
const MUTE: f32 = 44.0;

#[derive(Default, Deserialize)]
pub(crate) struct Window {
    size: [f32; 2],
    /// What a notch or a system bar takes from the left, top, right and bottom.
    insets: [f32; 4],
    /// The canvas's pixels to one of the window's.
    pub ratio: f32,
    pub has_touch: bool,
}

impl Window {
    pub fn size(&self) -> Vec2 {
        vec2(self.size[0], self.size[1])
    }

    fn safe_area(&self) -> Rect {
        let [left, top, right, bottom] = self.insets;
        Rect::new(left, top, self.size[0] - right, self.size[1] - bottom)
    }
}

pub(super) struct Layout {
    /// From the game's pixels to the window's.
    pub game: Transform,
    pub stick: Rect,
    /// The first is the nearest to the thumb.
    pub buttons: Vec<Rect>,
    pub mute: Rect,
    /// How much is clear at the top right, across from the mute button and as high.
    pub corner_width: f32,
}

impl Layout {
    /// The controls go above and below the game or beside it, whichever leaves it larger.
    /// `buttons` is how many go with the stick, if there is a stick.
    pub fn new(window: &Window, game: Vec2, buttons: Option<usize>, has_corners: bool) -> Self {
        let (safe, has_stick) = (window.safe_area(), buttons.is_some());
        let (pad, mute) = (PAD * f32::from(has_stick), MUTE * f32::from(has_corners));
        let between = safe.with_top(safe.min.y + mute).with_bottom(safe.max.y - pad);
        let beside = safe.expand(vec2(-pad.max(mute), 0.0));
        let scale_in = |space: Rect| (space.width() / game.x).min(space.height() / game.y);
        let is_upright = scale_in(between) >= scale_in(beside);
        let space = if is_upright { between } else { beside };
        let scale = scale_in(space).max(0.01);
        let mut screen = Rect::from_center_size(safe.center(), game * scale);
        let rise = if has_stick && is_upright { pad / 2.0 } else { 0.0 };
        let top = (screen.min.y - rise).min(space.max.y - screen.height()).max(space.min.y);
        screen = screen.translate(vec2(0.0, top - screen.min.y));

        // Thumbs rest a little way in from the corners, where there is room for that.
        let spare = match is_upright {
            true => vec2((safe.width() / 2.0 - PAD).min(32.0), safe.max.y - screen.max.y - PAD),
            false => vec2(screen.min.x - safe.min.x - PAD, safe.height() - PAD - 2.0 * MUTE),
        };
        let reach = safe.expand(-(spare / 2.0).clamp(Vec2::ZERO, vec2(32.0, 64.0)));
        let corner = |rect: Rect, x, y, side| {
            Align(vec2(x, y)).place(rect.at(Align(vec2(x, y))), Vec2::splat(side))
        };
        Self {
            game: Transform { offset: screen.min, scale },
            stick: corner(reach, 0.0, 1.0, PAD),
            buttons: button_places(buttons.unwrap_or(0), reach, is_upright),
            // WeChat has its own menu at the top right.
            mute: corner(safe, 0.0, 0.0, MUTE),
            corner_width: if is_upright { safe.width() / 2.0 } else { safe.max.x - screen.max.x },
        }
    }
}

/// Squares from the bottom right of `reach`: two on a diagonal, and more in two lines. Lines of three
/// run along the edge that has room for them.
fn button_places(count: usize, reach: Rect, is_upright: bool) -> Vec<Rect> {
    let room = if is_upright { reach.width() - PAD } else { reach.height() - MUTE };
    let side = if count == 1 { PAD } else { (room / count.div_ceil(2) as f32).min(PAD / 2.0) };
    let place = |index: usize| {
        let along = if count == 2 { index } else { index / 2 } as f32;
        let inward = (index % 2) as f32;
        let is_across = is_upright || count <= 4;
        let steps = if is_across { vec2(along, inward) } else { vec2(inward, along) };
        Rect::from_min_size(reach.max - (steps + Vec2::splat(1.0)) * side, Vec2::splat(side))
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window(width: f32, height: f32) -> Window {
        Window { size: [width, height], ..Window::default() }
    }

    #[test]
    fn with_no_controls_the_game_is_as_large_as_fits_and_centred() {
        let layout = Layout::new(&window(1000.0, 640.0), vec2(720.0, 1280.0), None, false);
        assert_eq!(layout.game, Transform { offset: vec2(320.0, 0.0), scale: 0.5 });
    }

    #[test]
    fn on_any_screen_all_parts_are_in_the_safe_area_and_none_overlap() {
        let sides = [320.0, 390.0, 568.0, 768.0, 844.0, 1024.0, 1920.0];
        for (width, height) in sides.iter().flat_map(|x| sides.map(|y| (*x, y))) {
            let games = [vec2(720.0, 1280.0), vec2(900.0, 660.0)];
            for (game, count) in games.iter().flat_map(|game| (0..=6).map(|count| (*game, count))) {
                let window = Window { insets: [4.0, 30.0, 4.0, 20.0], ..window(width, height) };
                let layout = Layout::new(&window, game, Some(count), true);
                let screen = layout.game.rect(Rect::from_min_size(Vec2::ZERO, game));
                let corner = Rect::new(width - 4.0 - layout.corner_width, 30.0, width - 4.0, 74.0);
                assert!(layout.buttons.iter().chain([&corner]).all(|it| it.width() >= 43.99));
                let parts = [screen, layout.stick, layout.mute, corner].into_iter();
                let parts = parts.chain(layout.buttons).map(|it| it.expand(Vec2::splat(-0.01)));
                let parts = Vec::from_iter(parts);
                for (index, part) in parts.iter().enumerate() {
                    let is_alone = parts[..index].iter().all(|it| it.intersect(*part).is_empty());
                    assert!(is_alone, "{width} × {height}: {parts:?}");
                    assert_eq!(part.intersect(window.safe_area()), *part);
                }
            }
        }
    }
}
