//! The camera, and what it sees in one frame.

use bistro_engine::draw::{Canvas, Color, Rect, Vec2};
use bistro_engine::fixed::{Point, pixels};
use bistro_engine::view::Frame;

use super::palette::{self, SCREEN};
use crate::round::{Phase, Round, Swimmer};
use crate::units::{SECOND, STEP, TICKS, Tick};

/// The radius on the screen, in pixels, from which the camera draws back as its swimmer grows.
const CLOSE_UP: f32 = 26.0;
/// The share of the way to where it should be that the camera goes in a second is 1 − e^−rate.
const ZOOM_RATE: f32 = 2.5;
const GLIDE_RATE: f32 = 6.0;
/// How far past the arena's edges the screen goes, so that no panel hides a swimmer who is there.
const BEYOND: Rect = Rect::new(-90.0, -210.0, 90.0, 0.0);

/// Keeps to one swimmer, and glides when it changes to another.
#[derive(Debug, Default)]
pub struct Camera {
    /// Where its swimmer was in the last frame, and the zoom then.
    last: Option<(Vec2, f32)>,
    /// How far behind it still is after a change.
    lag: Vec2,
}

/// One frame of the water.
pub struct Scene<'a> {
    pub round: &'a Round,
    /// It draws in the screen's pixels.
    pub frame: Frame<'a>,
    /// It draws in the arena's.
    pub world: Canvas<'a>,
    /// The part of the arena that shows.
    pub window: Rect,
    /// The index of the swimmer that the camera follows.
    pub focus: usize,
    /// Seconds, for whatever sways or swims on the spot.
    pub time: f32,
    /// The share of the next tick that has passed.
    between: f32,
}

impl Camera {
    pub fn look<'a>(&mut self, round: &'a Round, frame: Frame<'a>, focus: usize) -> Scene<'a> {
        let now = round.state.now;
        let is_swimming = round.phase() == Phase::Playing;
        let since = (now - TICKS.time_of(TICKS.ticks_by(now))).seconds() as f32;
        let between = if is_swimming { (since * SECOND as f32).min(1.0) } else { 1.0 };
        // An hour's seconds still have the precision for smooth motion.
        let time = (if is_swimming { now.seconds() } else { frame.input.time } % 3600.0) as f32;
        if !is_swimming {
            frame.canvas.keep_animating();
        }
        let (world, window) = (frame.canvas, SCREEN);
        let mut scene = Scene { round, frame, world, window, focus, time, between };

        let swimmer = &round.swimmers()[focus];
        let (target, radius) = (scene.place_of(swimmer), pixels(round.radius_of(swimmer)));
        let widest = if round.mode().followers > 0 { 0.85 } else { 1.0 };
        let wanted = (CLOSE_UP / radius).sqrt().min(widest);
        let (before, zoom) = self.last.unwrap_or((target, wanted));
        if (target - before).length() > SCREEN.height() / 4.0 {
            self.lag = self.lag + before - target;
        }
        let left = |rate: f32| (-rate * frame.input.elapsed).exp();
        let zoom = wanted + (zoom - wanted) * left(ZOOM_RATE);
        (self.last, self.lag) = (Some((target, zoom)), self.lag * left(GLIDE_RATE));
        if self.lag.length() > 0.5 || (zoom - wanted).abs() > 0.002 {
            frame.canvas.keep_animating();
        }

        let (arena, size) = (scene.arena(), SCREEN.size() / zoom);
        let reach = Rect { min: BEYOND.min / zoom, max: arena.max + BEYOND.max / zoom };
        let margin = (size / 2.0).min(reach.size() / 2.0);
        let middle = (target + self.lag).clamp(reach.min + margin, reach.max - margin);
        scene.window = Rect::from_center_size(middle, size);
        scene.world = frame.canvas.at(-scene.window.min * zoom, zoom);
        scene
    }
}

impl Scene<'_> {
    pub fn arena(&self) -> Rect {
        Rect::from_min_size(Vec2::ZERO, self.round.mode_rules().arena.size().pixels())
    }

    /// Where something is that came to `at` in the last tick. It is shown on its way there.
    pub fn moving(&self, at: Point, velocity: Point) -> Vec2 {
        at.pixels() - velocity.pixels() * (1.0 - self.between)
    }

    pub fn place_of(&self, swimmer: &Swimmer) -> Vec2 {
        self.moving(swimmer.at, swimmer.velocity)
    }

    /// The share of the way from the last step to the next.
    pub fn step_share(&self) -> f32 {
        ((self.round.tick() % STEP) as f32 + self.between) / STEP as f32
    }

    /// The seconds since a tick, which are below zero until it comes.
    pub fn age(&self, tick: Tick) -> f32 {
        let ticks = self.round.tick() as f64 - tick as f64;
        (ticks as f32 + self.between) / SECOND as f32
    }

    pub fn shows(&self, at: Vec2, reach: f32) -> bool {
        self.window.expand(Vec2::splat(reach)).contains(at)
    }

    pub fn on_screen(&self, at: Vec2) -> Vec2 {
        (at - self.window.min) * self.zoom()
    }

    pub fn zoom(&self) -> f32 {
        SCREEN.width() / self.window.width()
    }

    /// Red for one who outscores the swimmer in focus, green for one who is outscored.
    pub fn color_of(&self, index: usize) -> Color {
        let swimmers = self.round.swimmers();
        match swimmers[index].score.cmp(&swimmers[self.focus].score) {
            _ if index == self.focus => palette::GOLD,
            std::cmp::Ordering::Greater => palette::RED,
            std::cmp::Ordering::Less => palette::GREEN,
            std::cmp::Ordering::Equal => palette::FOAM,
        }
    }

    /// The size of small words, which a phone needs larger.
    pub fn small_text(&self) -> f32 {
        if self.frame.input.has_stick { 25.0 } else { 18.0 }
    }
}
