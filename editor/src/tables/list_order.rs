//! The items of a list cell in their order, with buttons to move, repeat and remove each.

use bistro_base::tr;
use bistro_pipeline::tables::{Kind, Value};
use egui::{Align, Layout, ScrollArea, Sense, Ui, vec2};

use super::cell::CellPainter;
use crate::look::{self, Icon};
use crate::panel::PanelContext;

const LINE_HEIGHT: f32 = 28.0;

type Action = fn(&mut Vec<Value>, usize);

/// `kind` is that of an item. Returns whether the list was changed.
pub(super) fn show(
    ui: &mut Ui,
    cx: &PanelContext,
    kind: &Kind,
    items: &mut Vec<Value>,
    height: f32,
) -> bool {
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let area = ScrollArea::vertical().id_salt("order").auto_shrink(false);
    area.min_scrolled_height(height).max_height(height).show_rows(
        ui,
        LINE_HEIGHT,
        items.len(),
        |ui, lines| {
            for at in lines {
                let size = vec2(ui.available_width(), LINE_HEIGHT);
                ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                    ui.set_min_size(size);
                    ui.add_space(8.0);
                    chosen = buttons(ui, at, items.len()).map(|action| (action, at)).or(chosen);
                    let (rect, _) = ui.allocate_exact_size(
                        vec2(ui.available_width(), LINE_HEIGHT),
                        Sense::hover(),
                    );
                    let (mut painter, palette) =
                        (CellPainter::new(ui, cx, rect), look::palette(ui));
                    painter.words(&format!("{}.", at + 1), palette.weak);
                    painter.item(kind, &items[at], palette.text);
                });
            }
        },
    );
    chosen.map(|(action, at)| action(items, at)).is_some()
}

fn buttons(ui: &mut Ui, at: usize, count: usize) -> Option<Action> {
    let item = at + 1;
    let buttons: [(Icon, String, bool, Action); 4] = [
        (Icon::X, tr!("tables-item.remove", item = item), true, |items, at| _ = items.remove(at)),
        (Icon::CopyPlus, tr!("tables-item.repeat", item = item), true, |items, at| {
            items.insert(at, items[at].clone())
        }),
        (Icon::ArrowDown, tr!("tables-item.later", item = item), item < count, |items, at| {
            items.swap(at, at + 1)
        }),
        (Icon::ArrowUp, tr!("tables-item.earlier", item = item), at > 0, |items, at| {
            items.swap(at - 1, at)
        }),
    ];
    let mut chosen = None;
    for (icon, label, is_ready, action) in buttons {
        if ui.add_enabled(is_ready, |ui: &mut Ui| look::icon_button(ui, icon, &label)).clicked() {
            chosen = Some(action);
        }
    }
    chosen
}
