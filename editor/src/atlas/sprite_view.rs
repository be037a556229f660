//! A sprite up close. If it is a frame of an animation it can play, over a ghost of the one before.

use bistro_atlas::Atlas;
use bistro_base::tr;
use egui::{Color32, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::look;
use crate::panel::PanelContext;

const STAGE_HEIGHT: f32 = 190.0;
const FRAME_SECONDS: f64 = 0.4;

pub(super) struct SpriteView {
    pub playing: bool,
    pub onion_skin: bool,
}

impl Default for SpriteView {
    fn default() -> Self {
        Self { playing: false, onion_skin: true }
    }
}

/// Where the sprite was drawn.
pub(super) struct DrawnSprite {
    pub response: Response,
    /// The untrimmed picture on the screen.
    pub picture: Rect,
    /// Its size in the source's pixels.
    pub size: Vec2,
}

/// The frames of the animation that this sprite is in, or else the sprite alone.
pub(super) fn frames_with<'a>(atlas: &'a Atlas, name: &'a str) -> Vec<&'a str> {
    let animation =
        atlas.animations.values().find(|frames| frames.iter().any(|frame| frame == name));
    animation.map_or(vec![name], |frames| frames.iter().map(String::as_str).collect())
}

impl SpriteView {
    pub fn show(
        &self,
        ui: &mut Ui,
        frames: &[&str],
        selected: &str,
        cx: &PanelContext,
    ) -> Option<DrawnSprite> {
        let size = cx.sprite(selected)?.size;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), STAGE_HEIGHT), Sense::click());
        let scale = (rect.shrink(10.0).size() / size).min_elem().min(8.0);
        let picture = Rect::from_center_size(rect.center(), size * scale);
        let (palette, painter) = (look::palette(ui), ui.painter_at(rect));
        painter.rect_filled(rect, 6, palette.canvas);
        look::checkerboard(ui, picture);
        painter.rect_stroke(picture, 0, (1.0, palette.line), StrokeKind::Outside);

        let shown = self.shown(ui, frames, selected);
        let before = frames[(shown + frames.len() - 1) % frames.len()];
        let ghost = (self.onion_skin && frames.len() > 1)
            .then_some((before, palette.info.gamma_multiply(0.45)));
        for (name, tint) in ghost.into_iter().chain([(frames[shown], Color32::WHITE)]) {
            if let Some(sprite) = cx.sprite(name) {
                // Frames that differ in size stand on the same spot, as they do in the game.
                let rect = egui::Align2::CENTER_BOTTOM
                    .anchor_size(picture.center_bottom(), sprite.size * scale);
                painter.add(sprite.shape(rect, tint));
            }
        }
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Canvas, true, tr!("art-stage", sprite = frames[shown]))
        });
        ui.weak(tr!("art-size", width = size.x.round() as u32, height = size.y.round() as u32));
        Some(DrawnSprite { response, picture, size })
    }

    /// A numbered button for each frame. Returns the frame that was clicked.
    pub fn frame_buttons<'a>(
        &mut self,
        ui: &mut Ui,
        frames: &[&'a str],
        selected: &str,
    ) -> Option<&'a str> {
        let (shown, mut clicked) = (self.shown(ui, frames, selected), None);
        for (index, frame) in frames.iter().enumerate() {
            let button = ui.selectable_label(index == shown, (index + 1).to_string());
            if button
                .accessible_name(tr!("art-frame", number = index + 1))
                .on_hover_text(*frame)
                .clicked()
            {
                (self.playing, clicked) = (false, Some(*frame));
            }
        }
        clicked
    }

    fn shown(&self, ui: &Ui, frames: &[&str], selected: &str) -> usize {
        if !self.playing || frames.len() < 2 {
            return frames.iter().position(|frame| *frame == selected).unwrap_or(0);
        }
        let now = ui.time();
        ui.request_repaint_after_secs((FRAME_SECONDS - now % FRAME_SECONDS) as f32);
        (now / FRAME_SECONDS) as usize % frames.len()
    }
}
