//! Which part of a world or a page its canvas shows, and how scrolling moves that.

use egui::emath::TSTransform;
use egui::{
    Event, InputState, MouseWheelSource, MouseWheelUnit, Pos2, Rect, Response, Vec2, Vec2b,
};

/// From a thousand rooms at once to single cells of the largest room.
const ZOOMS: [f32; 2] = [0.004, 160.0];

/// How much one point of wheel movement zooms.
const WHEEL_ZOOM: f32 = 0.005;

/// A pause of this many seconds ends a scroll.
const SCROLL_PAUSE: f64 = 0.3;

pub(crate) struct Camera {
    /// Room around what is fitted.
    margin: f32,
    scroll: Scroll,
    viewport: Rect,
    centre: Pos2,
    zoom: f32,
    /// What was last fitted. It stays fitted as the panel is resized, until the user moves the view.
    fitted: Option<Rect>,
}

/// Tells fingers from a wheel. Only macOS names the device, and only fingers move by points.
/// Elsewhere both come in notches, and a fine wheel's come in fractions as a touchpad's do.
#[derive(Clone, Copy, Default)]
struct Scroll {
    is_by_fingers: bool,
    last_moved: f64,
    /// The axes along which this scroll has moved by a fraction of a notch.
    fine: Vec2b,
    /// Some scroll has done so along both, which no wheel can.
    has_touchpad: bool,
}

impl Scroll {
    fn follow(&mut self, input: &InputState) {
        for event in &input.events {
            let Event::MouseWheel { unit, delta, source, .. } = event else { continue };
            if input.time - std::mem::replace(&mut self.last_moved, input.time) > SCROLL_PAUSE {
                self.fine = Vec2b::FALSE;
            }
            self.fine = self.fine.or([delta.x.fract() != 0.0, delta.y.fract() != 0.0]);
            self.has_touchpad |= self.fine.all();
            self.is_by_fingers = match source {
                MouseWheelSource::Trackpad | MouseWheelSource::Momentum => true,
                MouseWheelSource::Wheel => false,
                _ => *unit == MouseWheelUnit::Point || self.has_touchpad && self.fine.any(),
            };
        }
    }
}

impl Camera {
    pub fn new(margin: f32) -> Self {
        let (viewport, scroll) =
            (Rect::from_min_size(Pos2::ZERO, Vec2::splat(600.0)), Scroll::default());
        Self { margin, scroll, viewport, centre: Pos2::ZERO, zoom: 0.25, fitted: None }
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn set_viewport(&mut self, viewport: Rect) {
        self.viewport = viewport;
        if let Some(fitted) = self.fitted {
            self.fit(fitted);
        }
    }

    pub fn is_fitted(&self) -> bool {
        self.fitted.is_some()
    }

    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn to_screen(&self) -> TSTransform {
        TSTransform::new(self.viewport.center() - self.centre * self.zoom, self.zoom)
    }

    pub fn to_world(&self, screen: Pos2) -> Pos2 {
        self.centre + (screen - self.viewport.center()) / self.zoom
    }

    pub fn shows(&self, area: Rect) -> bool {
        self.viewport.contains_rect(self.to_screen() * area)
    }

    pub fn fit(&mut self, area: Rect) {
        let space = (self.viewport.size() - Vec2::splat(2.0 * self.margin)).max(Vec2::splat(1.0));
        self.look_at(area.center(), (space / area.size()).min_elem());
        self.fitted = Some(area);
    }

    pub fn look_at(&mut self, centre: Pos2, zoom: f32) {
        *self = Self { centre, zoom: zoom.clamp(ZOOMS[0], ZOOMS[1]), fitted: None, ..*self };
    }

    pub fn pan(&mut self, on_screen: Vec2) {
        if on_screen != Vec2::ZERO {
            self.look_at(self.centre - on_screen / self.zoom, self.zoom);
        }
    }

    /// A wheel zooms and a touchpad pans, as each does elsewhere. Pinching and Ctrl zoom with both.
    pub fn follow_scrolling(&mut self, canvas: &Response) {
        let Some(position) = canvas.hover_pos() else { return };
        canvas.ctx.input(|input| {
            self.scroll.follow(input);
            let delta = input.smooth_scroll_delta();
            let wheel = if self.scroll.is_by_fingers { 0.0 } else { delta.y };
            self.pan(delta - egui::vec2(0.0, wheel));
            self.zoom_about(position, input.zoom_delta() * (wheel * WHEEL_ZOOM).exp());
        });
    }

    /// Keeps what is at `screen` there.
    pub fn zoom_about(&mut self, screen: Pos2, factor: f32) {
        if factor != 1.0 {
            let anchor = self.to_world(screen);
            self.look_at(self.centre, self.zoom * factor);
            self.centre += anchor - self.to_world(screen);
        }
    }
}
