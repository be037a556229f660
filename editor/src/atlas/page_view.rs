//! One atlas page, with an outline round each frame. It pans and zooms as the map does.

use bistro_atlas::{Atlas, Frame};
use bistro_base::tr;
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use crate::look;
use crate::panel::{Camera, PanelContext};

const MARGIN: f32 = 22.0;
/// A small page is not blown up further than this to fit.
const CLOSEST_FIT: f32 = 4.0;

pub(super) struct PageView {
    pub outlines: bool,
    camera: Camera,
    /// The atlas and the page that the camera is on, unless it is to be fitted afresh.
    showing: Option<(String, usize)>,
}

impl Default for PageView {
    fn default() -> Self {
        Self { outlines: true, camera: Camera::new(MARGIN), showing: None }
    }
}

impl PageView {
    pub fn fit(&mut self) {
        self.showing = None;
    }

    /// On a click, returns the sprite under the pointer, if there is one.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        atlas: &'a Atlas,
        index: usize,
        selected: Option<&str>,
        cx: &PanelContext,
    ) -> Option<Option<&'a str>> {
        let page = atlas.pages.get(index)?;
        let (view, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("art-page.canvas")));
        let showing = Some((atlas.name.clone(), index));
        let is_fresh = std::mem::replace(&mut self.showing, showing.clone()) != showing;
        self.steer(&response, pixels(page.size()), is_fresh);
        let to_screen = self.camera.to_screen();
        ui.shrink_clip_rect(view);
        let (palette, painter) = (look::palette(ui), ui.painter());
        let sheet = to_screen * Rect::from_min_size(Pos2::ZERO, pixels(page.size()));
        painter.rect_filled(view, 0, palette.canvas);
        look::checkerboard(ui, sheet);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(cx.textures.page(page), sheet, whole, Color32::WHITE);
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

    fn steer(&mut self, canvas: &Response, page: Vec2, is_fresh: bool) {
        self.camera.set_viewport(canvas.rect);
        if is_fresh || self.camera.is_fitted() {
            let least = (canvas.rect.size() - Vec2::splat(2.0 * MARGIN)) / CLOSEST_FIT;
            self.camera.fit(Rect::from_center_size((page / 2.0).to_pos2(), page.max(least)));
        }
        self.camera.pan(canvas.drag_delta());
        self.camera.follow_scrolling(canvas);
    }
}

fn pixels([x, y]: [u32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn area(frame: &Frame) -> Rect {
    Rect::from_min_size(pixels(frame.at).to_pos2(), pixels(frame.size_on_page()))
}
