//! Says in the diagram's lower right corner, which a tree seldom fills, what its colours mean.

use bistro_base::tr;
use egui::{Align2, FontId, Rect, Ui, vec2};

use crate::look::{self, Icon};
use crate::sessions::LiveBranch;

const LINE: f32 = 17.0;

pub(super) fn draw(ui: &Ui, space: Rect, live: &[LiveBranch]) {
    let weak = look::palette(ui).weak;
    let players = live.iter().map(|it| (Icon::Bot, it.who.clone(), look::seat_colour(ui, it.seat)));
    let last = match live {
        [] => (Icon::Bot, tr!("behaviour-legend.idle"), weak),
        _ => (Icon::Hourglass, tr!("behaviour-legend"), weak),
    };
    for (line, (icon, words, colour)) in players.chain([last]).rev().enumerate() {
        let at = space.right_bottom() - vec2(32.0, LINE * (line as f32 + 0.8));
        ui.painter().text(at, Align2::RIGHT_CENTER, words, FontId::proportional(12.0), colour);
        let (icon, font) = (icon.unicode(), look::icon_font(13.0));
        ui.painter().text(at + vec2(5.0, 0.0), Align2::LEFT_CENTER, icon, font, colour);
    }
}
