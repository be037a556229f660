//! The sprites of one atlas, or those of any that match a search, each with its thumbnail.

use bistro_atlas::Atlas;
use bistro_base::tr;
use bistro_pipeline::art::Art;
use egui::{FontId, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::look;
use crate::panel::PanelContext;

const ROW: f32 = 32.0;

/// Each sprite's name, and as much of it as is worth showing.
pub(super) fn names<'a>(art: &'a Art, atlas: &'a Atlas, search: &str) -> Vec<(&'a str, &'a str)> {
    let search = search.trim().to_lowercase();
    if search.is_empty() {
        let inside = |name: &'a str| name.split_once('/').map_or(name, |(_, inside)| inside);
        return atlas.frames.keys().map(|name| (name.as_str(), inside(name))).collect();
    }
    let all = art.atlases.values().flat_map(|atlas| atlas.frames.keys().map(String::as_str));
    all.filter(|name| name.to_lowercase().contains(&search)).map(|name| (name, name)).collect()
}

/// Returns the sprite that was clicked. With `seek`, the selected one is scrolled into view.
pub(super) fn show<'a>(
    ui: &mut Ui,
    names: &[(&'a str, &str)],
    selected: Option<&str>,
    seek: bool,
    cx: &PanelContext,
) -> Option<&'a str> {
    if names.is_empty() {
        look::padded(ui, |ui| ui.weak(tr!("art-search.nothing")));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut list = ScrollArea::vertical().auto_shrink(false);
    if seek && let Some(index) = names.iter().position(|(name, _)| Some(*name) == selected) {
        list = list.vertical_scroll_offset(
            ((index as f32 + 0.5) * ROW - ui.available_height() / 2.0).max(0.0),
        );
    }
    let mut clicked = None;
    list.show_rows(ui, ROW, names.len(), |ui, rows| {
        for (name, shown) in &names[rows] {
            if row(ui, name, shown, Some(*name) == selected, cx).clicked() {
                clicked = Some(*name);
            }
        }
    });
    clicked
}

fn row(ui: &mut Ui, name: &str, shown: &str, selected: bool, cx: &PanelContext) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, name));
    let (palette, painter) = (look::palette(ui), ui.painter());
    if selected || response.hovered() {
        painter.rect_filled(rect, 0, if selected { palette.accent_soft } else { palette.stripe });
    }
    cx.paint_sprite(
        painter,
        name,
        Rect::from_min_size(rect.min + vec2(8.0, 2.0), Vec2::splat(ROW - 4.0)),
    );
    let ink = if selected { palette.accent } else { palette.text };
    let width = rect.width() - ROW - 18.0;
    let line = look::one_line(painter, shown, FontId::proportional(13.0), ink, width);
    painter.galley(rect.left_center() + vec2(ROW + 12.0, -line.size().y / 2.0), line, ink);
    response
}
