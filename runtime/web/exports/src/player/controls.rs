//! Draws what the player adds round a game: a touch stick, its buttons, and the mute button.

use bistro_engine::draw::{Align, Color, Rect, RegionId, Stroke, TextStyle, Vec2, vec2};
use bistro_engine::view::{Frame, Key, StickButton};

use super::layout::{Layout, PAD};

const BASE: Color = Color::rgb(44, 46, 58);
const RIM: Color = Color::rgb(92, 96, 116);
const BRIGHT: Color = Color::rgb(226, 228, 238);
const BUTTON: Color = Color::rgb(206, 78, 66);
const OTHER_BUTTON: Color = Color::rgb(62, 112, 190);
const STICK: &str = "player stick";
/// How far the knob goes from the middle.
const TRAVEL: f32 = 38.0;

pub(super) fn stick_id() -> RegionId {
    RegionId::of(STICK)
}

pub(super) struct Controls<'a> {
    pub layout: &'a Layout,
    /// `None` for no stick either.
    pub buttons: Option<&'a [StickButton]>,
    /// Where the finger on the stick is.
    pub thumb: Option<Vec2>,
    pub muted: Option<bool>,
}

#[derive(Default)]
pub(super) struct Pressed {
    pub stick: Vec2,
    pub keys: Vec<Key>,
    pub mute: bool,
}

impl Controls<'_> {
    pub fn show(&self, frame: Frame) -> Pressed {
        let mut pressed = Pressed::default();
        if let Some(buttons) = self.buttons {
            pressed.stick = self.stick(frame);
            let held = (0..buttons.len()).filter(|index| self.button(frame, buttons, *index));
            pressed.keys = held.map(|index| buttons[index].key).collect();
        }
        pressed.mute = self.muted.is_some_and(|muted| mute(frame, self.layout.mute, muted));
        pressed
    }

    fn stick(&self, frame: Frame) -> Vec2 {
        let (canvas, rect) = (frame.canvas, self.layout.stick);
        let is_held = frame.surface(STICK, rect).held;
        frame.describe("player stick name", rect, frame.language.pick("Stick", "摇杆").into());
        let pull = self.thumb.map_or(Vec2::ZERO, |at| (at - rect.center()) / TRAVEL);
        let stick = pull / pull.length().max(1.0);
        canvas.disc(rect.center(), PAD / 2.0 - 8.0, BASE, (2.0, RIM));
        for way in [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)] {
            let side = vec2(-way.y, way.x) * 8.0;
            let corners = [way * 56.0, way * 46.0 + side, way * 46.0 - side];
            canvas.polygon(corners.map(|it| rect.center() + it), RIM, Stroke::NONE);
        }
        let knob = if is_held { BRIGHT } else { BRIGHT.mix(RIM, 0.5) };
        canvas.disc(rect.center() + stick * TRAVEL, 28.0, knob, Stroke::NONE);
        stick
    }

    /// Gives whether it is down.
    fn button(&self, frame: Frame, buttons: &[StickButton], index: usize) -> bool {
        let rect = self.layout.buttons[index];
        let label = (buttons[index].label)(frame.language);
        let touch = frame.button(("player button", index), rect, label.into());
        let is_down = touch.held || touch.tapped;
        let radius = (rect.width() / 2.0 - 2.0).min(52.0) * if is_down { 0.92 } else { 1.0 };
        let color = if index == 0 { BUTTON } else { OTHER_BUTTON };
        let fill = color.mix(BRIGHT, if is_down { 0.3 } else { 0.0 });
        frame.canvas.disc(rect.center(), radius, fill, (3.0, color.mix(BASE, 0.4)));
        let style = TextStyle::bold(radius * 0.45, Color::WHITE);
        frame.canvas.text(rect.center(), Align::CENTER, radius * 1.7, label, style);
        is_down
    }
}

/// Gives whether it was tapped.
fn mute(frame: Frame, rect: Rect, muted: bool) -> bool {
    let label = match muted {
        true => frame.language.pick("Turn the sound on", "打开声音"),
        false => frame.language.pick("Turn the sound off", "关闭声音"),
    };
    let touch = frame.button("player mute", rect, label.into());
    let canvas = frame.canvas.at(rect.center(), 1.0);
    let fill = if touch.hovered || touch.focused { RIM } else { BASE };
    canvas.disc(Vec2::ZERO, 17.0, fill, Stroke::NONE);
    canvas.fill(Rect::new(-10.0, -3.0, -5.0, 3.0), 1.0, BRIGHT);
    let cone = [vec2(-6.0, -3.0), vec2(0.0, -8.0), vec2(0.0, 8.0), vec2(-6.0, 3.0)];
    canvas.polygon(cone, BRIGHT, Stroke::NONE);
    if muted {
        canvas.line([vec2(4.0, -3.0), vec2(10.0, 3.0)], 1.8, BRIGHT);
        canvas.line([vec2(4.0, 3.0), vec2(10.0, -3.0)], 1.8, BRIGHT);
    } else {
        for radius in [5.0, 9.5] {
            let arc = [-0.8, -0.4, 0.0, 0.4, 0.8].map(|angle| Vec2::angled(angle) * radius);
            canvas.line(arc, 1.8, BRIGHT);
        }
    }
    touch.tapped
}
