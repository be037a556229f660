//! A rewarded advertisement: the host shows a real one, or else the view shows a short stand-in.
//!
//! A host that has advertisements sets [`Input::ad`](super::Input::ad) in every frame, and starts
//! one when a frame's list has [`wants_ad`](crate::draw::DrawList::wants_ad).

use super::Frame;
use super::motion::Timer;
use crate::draw::{Align, Color, Rect, TextStyle, Vec2, vec2};

const STAND_IN_SECONDS: f32 = 3.0;
const BACKDROP: Color = Color::rgb(30, 32, 40);
const DIM: Color = Color::rgb(74, 78, 94);
const BRIGHT: Color = Color::rgb(244, 244, 248);
/// The stand-in is laid out in a square of this side, and scaled to the screen.
const SIDE: f32 = 720.0;

/// What the host says about advertisements in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AdStatus {
    /// It has none, so the view shows a stand-in.
    #[default]
    Unsupported,
    /// It has them, and none has just ended.
    Supported,
    /// The one that was asked for has just been watched to its end.
    Watched,
    /// The one that was asked for has just been closed early, or could not be shown.
    Closed,
}

/// Holds a reward, such as a command, until its advertisement has been watched.
#[derive(Clone, Debug)]
pub struct RewardedAd<T>(Option<(T, Timer)>);

impl<T> Default for RewardedAd<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> RewardedAd<T> {
    /// Asks for an advertisement, unless one is showing.
    pub fn start(&mut self, frame: Frame, reward: T) {
        if self.0.is_none() {
            self.0 = Some((reward, Timer::start(frame)));
            frame.canvas.ask_for_ad();
        }
    }

    /// Whether the player is watching one.
    pub fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    /// Covers a screen of this size while one shows, so call it last. Gives the reward, once.
    pub fn show(&mut self, frame: Frame, size: Vec2) -> Option<T> {
        let (_, started) = self.0.as_ref()?;
        let screen = Rect::from_min_size(Vec2::ZERO, size);
        frame.canvas.fill(screen, 0.0, BACKDROP);
        frame.surface("ad", screen);
        let watched = match frame.input.ad {
            AdStatus::Unsupported => {
                let canvas = frame.canvas.at(screen.center(), size.x.min(size.y) / SIDE);
                stand_in(frame.on(canvas), *started)?
            }
            AdStatus::Supported => return None,
            AdStatus::Watched => true,
            AdStatus::Closed => false,
        };
        frame.canvas.keep_animating();
        self.0.take().filter(|_| watched).map(|(reward, _)| reward)
    }
}

/// Whether it was watched, once it is over.
fn stand_in(frame: Frame, started: Timer) -> Option<bool> {
    let Some(progress) = started.progress(frame, STAND_IN_SECONDS) else { return Some(true) };
    let (canvas, language) = (frame.canvas, frame.language);
    let line =
        |y, text: &str, style| canvas.text(vec2(0.0, y), Align::CENTER, SIDE - 80.0, text, style);

    canvas.fill(Rect::new(-110.0, -280.0, 110.0, -130.0), 28.0, DIM);
    canvas.polygon(
        [vec2(-26.0, -245.0), vec2(40.0, -205.0), vec2(-26.0, -165.0)],
        BRIGHT,
        (0.0, DIM),
    );
    let title = language.pick("Stand-in advertisement", "模拟广告");
    frame.describe("ad title", line(-70.0, title, TextStyle::bold(42.0, BRIGHT)), title.into());
    let note =
        language.pick("A real one plays here in the shipped game", "正式版会在这里播放真实广告");
    line(-14.0, note, TextStyle::plain(26.0, BRIGHT.mix(DIM, 0.3)));

    let bar = Rect::new(-240.0, 44.0, 240.0, 60.0);
    canvas.fill(bar, 8.0, DIM);
    canvas.clipped(Rect { max: bar.at(Align(vec2(progress, 1.0))), ..bar }).fill(bar, 8.0, BRIGHT);
    let left = ((1.0 - progress) * STAND_IN_SECONDS).ceil();
    let wait = language.pick(format!("Reward in {left} s"), format!("{left} 秒后获得奖励"));
    line(100.0, &wait, TextStyle::bold(28.0, BRIGHT));

    let close = language.pick("Close, with no reward", "关闭并放弃奖励");
    let button = Rect::new(-190.0, 190.0, 190.0, 266.0);
    let touch = frame.button("close ad", button, close.into());
    let fill = if touch.hovered || touch.focused { DIM } else { BACKDROP };
    canvas.card(button, 38.0, fill, (3.0, DIM));
    line(button.center().y, close, TextStyle::bold(26.0, BRIGHT));
    touch.tapped.then_some(false)
}
