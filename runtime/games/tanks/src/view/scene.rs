//! What the parts of the field's picture share: a canvas in the field's pixels, and the clock.

use std::f32::consts::FRAC_PI_2;

use bistro_engine::draw::{Canvas, Color, GridFrame, Rect, Shape, Sprite, Vec2, vec2};
use bistro_engine::view::Frame;
use bistro_engine::view::scenery::Scenery;

use super::palette;
use crate::battle::{Battle, Happening, State, Visual};
use crate::content::{Content, Settings};
use crate::geometry::{CELLS, Direction, PIXEL, Point, TICKS};

pub const FIELD: Rect = Rect::new(18.0, 18.0, 642.0, 642.0);
/// From the field's pixels to the screen's.
const ZOOM: f32 = 1.5;
const RATE: f32 = TICKS.0 as f32;

pub struct Scene<'a> {
    pub battle: &'a Battle,
    pub state: &'a State,
    pub content: &'a Content,
    pub settings: &'a Settings,
    /// In the screen's pixels, for text.
    pub frame: Frame<'a>,
    /// In the field's pixels.
    pub canvas: Canvas<'a>,
    /// How much of the next tick has passed, so that slow motion is smooth.
    pub lead: f32,
    /// The battle's own seconds, which run on after its end.
    pub seconds: f32,
}

impl<'a> Scene<'a> {
    pub fn new(battle: &'a Battle, frame: Frame<'a>, aftermath: Option<f32>) -> Self {
        let (state, content) = (&battle.state, &battle.content);
        let since_tick = state.now - TICKS.time_of(TICKS.ticks_by(state.now));
        let lead = if state.is_running() { since_tick.seconds() as f32 * RATE } else { 0.0 };
        let seconds = (state.tick as f32 + lead) / RATE + aftermath.unwrap_or(0.0);
        let frame = frame.on(frame.canvas.clipped(FIELD));
        let settings = &content.draft().settings;
        let mut scene =
            Self { battle, state, content, settings, frame, canvas: frame.canvas, lead, seconds };
        scene.canvas = frame.canvas.at(FIELD.min + scene.shake(), ZOOM);
        scene
    }

    fn shake(&self) -> Vec2 {
        self.happenings().fold(Vec2::ZERO, |sum, (happening, age)| {
            let (reach, seconds) = match happening.what {
                Visual::BaseFell => (11.0, 1.1),
                Visual::Wreck(_) => (2.2, 0.22),
                _ => return sum,
            };
            let left = (1.0 - age / seconds).max(0.0);
            sum + vec2((age * 71.0).sin(), (age * 53.0).cos()) * (reach * left * left)
        })
    }

    /// What the stage's room has to show, in the field's pixels.
    pub fn scenery(&self) -> Option<Scenery<'a>> {
        let room = self.content.draft().world.room(&self.content.stage(self.state.stage)?.room)?;
        let window = Rect::from_min_size(Vec2::ZERO, FIELD.size() / ZOOM);
        let grid = GridFrame::new(window.size(), [CELLS as u32; 2], None, None);
        Some(Scenery { frame: self.frame.on(self.canvas), room, grid, window })
    }

    /// The seconds since a tick, which are negative before it.
    pub fn age(&self, tick: u32) -> f32 {
        self.seconds - tick as f32 / RATE
    }

    /// What has just happened, each with its age.
    pub fn happenings(&self) -> impl Iterator<Item = (&Happening, f32)> {
        self.state.recent.iter().map(|happening| (happening, self.age(happening.tick).max(0.0)))
    }

    /// Whether something that blinks this many times a second is on.
    pub fn blink(&self, rate: f32) -> bool {
        (self.seconds * rate).fract() < 0.6
    }

    /// What is left of the armour of a tank or a base.
    pub fn armour_bar(&self, center: Vec2, hits: u32, armour: u32) {
        let bar = Rect::from_center_size(center + vec2(0.0, 13.5), vec2(24.0, 3.0));
        let left = armour.saturating_sub(hits).max(1) as f32 / armour as f32;
        self.canvas.fill(bar.expand(Vec2::splat(1.0)), 2.0, palette::INK);
        let filled = Rect::from_min_size(bar.min, bar.size() * vec2(left, 1.0));
        self.canvas.fill(filled, 1.0, palette::RED.mix(palette::GREEN, left));
    }

    /// The name of a sprite, if the art has it.
    pub fn sprite<'s>(&self, name: Option<&'s String>) -> Option<&'s str> {
        name.map(String::as_str).filter(|name| self.frame.art.size_of(name).is_some())
    }
}

/// In the field's pixels.
pub fn place(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / PIXEL as f32
}

/// One long.
pub fn unit(way: Direction) -> Vec2 {
    let (x, y) = way.offset();
    vec2(x as f32, y as f32)
}

pub fn square(center: Vec2, side: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(side))
}

/// Draws a sprite that faces up so that it faces `way`.
pub fn turned(canvas: Canvas, name: &str, rect: Rect, way: Direction, tint: Color) {
    let angle = way as u8 as f32 * FRAC_PI_2;
    canvas.add(Shape::Sprite(Sprite { angle, tint, ..Sprite::new(name, rect) }));
}
