//! Which part of the world the canvas shows.

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Vec2};

/// From a thousand rooms at once to single cells of the largest room.
const ZOOMS: [f32; 2] = [0.004, 160.0];

/// Room around what is fitted, for titles, rulers and the buttons that add rooms.
const MARGIN: f32 = 48.0;

pub(super) struct Camera {
    viewport: Rect,
    centre: Pos2,
    zoom: f32,
    /// What was last fitted. It stays fitted as the panel is resized, until the user moves the view.
    fitted: Option<Rect>,
}

impl Default for Camera {
    fn default() -> Self {
        let viewport = Rect::from_min_size(Pos2::ZERO, Vec2::splat(600.0));
        Self { viewport, centre: Pos2::ZERO, zoom: 0.25, fitted: None }
    }
}

impl Camera {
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
        let space = (self.viewport.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(1.0));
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

    /// Keeps what is at `screen` there.
    pub fn zoom_about(&mut self, screen: Pos2, factor: f32) {
        if factor != 1.0 {
            let anchor = self.to_world(screen);
            self.look_at(self.centre, self.zoom * factor);
            self.centre += anchor - self.to_world(screen);
        }
    }
}
