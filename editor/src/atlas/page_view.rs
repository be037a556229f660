//! One atlas page, with an outline round each frame. Drag to pan, and scroll to zoom.

use bistro_pipeline::atlas::{Atlas, Frame};
use egui::emath::TSTransform;
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use crate::panel::Desk;
use crate::{look, tr};

const MARGIN: f32 = 22.0;
const ZOOM: std::ops::RangeInclusive<f32> = 0.02..=32.0;

pub(super) struct PageView {
    pub outlines: bool,
    /// From the page's pixels to the view, whose corner is the origin, once the user has moved it.
    moved: Option<TSTransform>,
    /// The atlas and the page that `moved` is for.
    showing: (String, usize),
}

impl Default for PageView {
    fn default() -> Self {
        Self { outlines: true, moved: None, showing: Default::default() }
    }
}

impl PageView {
    pub fn fit(&mut self) {
        self.moved = None;
    }

    /// On a click, returns the sprite under the pointer, if there is one.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        atlas: &'a Atlas,
        index: usize,
        selected: Option<&str>,
        desk: &Desk,
    ) -> Option<Option<&'a str>> {
        let page = atlas.pages.get(index)?;
        if (self.showing.0.as_str(), self.showing.1) != (&atlas.name, index) {
            (self.showing, self.moved) = ((atlas.name.clone(), index), None);
        }
        let (view, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("art-page.canvas")));
        let to_screen = self.steer(ui, &response, pixels(page.size()));
        ui.shrink_clip_rect(view);
        let (palette, painter) = (look::palette(ui), ui.painter());
        let sheet = to_screen * Rect::from_min_size(Pos2::ZERO, pixels(page.size()));
        painter.rect_filled(view, 0, palette.canvas);
        look::checkerboard(ui, sheet);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(desk.textures.page(page), sheet, whole, Color32::WHITE);
        painter.rect_stroke(sheet, 0, (1.0, palette.line), StrokeKind::Outside);

        let mut hovered = None;
        for (name, frame) in atlas.frames.iter().filter(|(_, frame)| frame.page == index) {
            let rect = to_screen * area(frame);
            if response.hover_pos().is_some_and(|pointer| rect.contains(pointer)) {
                hovered = Some((name.as_str(), frame));
                painter.rect_filled(rect, 0, palette.accent.gamma_multiply(0.12));
            }
            if self.outlines {
                painter.rect_stroke(
                    rect,
                    0,
                    (1.0, palette.info.gamma_multiply(0.55)),
                    StrokeKind::Inside,
                );
            }
        }
        if let Some(frame) =
            selected.and_then(|name| atlas.frames.get(name)).filter(|it| it.page == index)
        {
            painter.rect_stroke(
                to_screen * area(frame),
                2,
                (2.0, palette.accent),
                StrokeKind::Outside,
            );
        }
        let [width, height] = page.size();
        let caption = format!("{width} × {height}  ·  {:.0}%", to_screen.scaling * 100.0);
        let corner = view.left_bottom() + vec2(8.0, -4.0);
        painter.text(
            corner,
            Align2::LEFT_BOTTOM,
            caption,
            FontId::proportional(11.0),
            palette.weak,
        );
        if let Some((name, frame)) = hovered {
            let [width, height] = frame.size;
            response.clone().on_hover_text_at_pointer(format!("{name}\n{width} × {height}"));
        }
        response.clicked().then_some(hovered.map(|(name, _)| name))
    }

    /// Follows dragging and scrolling, and returns the way from the page's pixels to the screen.
    fn steer(&mut self, ui: &Ui, response: &Response, page: Vec2) -> TSTransform {
        let view = response.rect;
        let scale =
            ((view.size() - Vec2::splat(2.0 * MARGIN)) / page).min_elem().clamp(*ZOOM.start(), 4.0);
        let fitted = TSTransform::new((view.size() - page * scale) / 2.0, scale);
        if response.dragged() {
            self.moved.get_or_insert(fitted).translation += response.drag_delta();
        }
        let wanted =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| wanted != 1.0) {
            let moved = self.moved.get_or_insert(fitted);
            let factor = (moved.scaling * wanted).clamp(*ZOOM.start(), *ZOOM.end()) / moved.scaling;
            *moved = TSTransform::new((pointer - view.min) * (1.0 - factor), factor) * *moved;
        }
        TSTransform::from_translation(view.min.to_vec2()) * self.moved.unwrap_or(fitted)
    }
}

fn pixels([x, y]: [u32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn area(frame: &Frame) -> Rect {
    Rect::from_min_size(pixels(frame.at).to_pos2(), pixels(frame.size_on_page()))
}
