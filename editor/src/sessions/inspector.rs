//! What the preview shows beside a game: the log of its events, and a card on what is selected.

use bistro_base::tr;
use bistro_engine::{Millis, Simulation};
use bistro_pipeline::balance::Names;
use egui::{Button, Frame, Label, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::run::Events;
use super::{Inspect, clock};
use crate::look;

const LINE_HEIGHT: f32 = 20.0;
const CARD_WIDTH: f32 = 230.0;

/// With something selected, lists only what is about it. Gives the time of a line that is clicked,
/// and what it is about.
pub(super) fn log<D: Inspect>(
    ui: &mut Ui,
    (game, events): (&D::Game, &Events<D::Game>),
    names: &Names,
    only: Option<u64>,
) -> Option<(Millis, Option<u64>)> {
    let logged = events.iter().filter(|(_, event)| D::is_logged(*event));
    let events: Vec<_> =
        logged.filter(|(_, event)| only.is_none() || D::subject(*event) == only).collect();
    if events.is_empty() {
        look::padded(ui, |ui| ui.weak(tr!("preview-log-empty")));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 0.0;
    ui.spacing_mut().interact_size.y = LINE_HEIGHT;
    let list = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
    let mut picked = None;
    list.show_rows(ui, LINE_HEIGHT, events.len(), |ui, rows| {
        for &&(at, event) in &events[rows] {
            let (icon, words) = D::sentence(game.content(), names, event);
            let time = RichText::new(clock(at)).monospace().size(11.0).weak();
            let icon = look::icon(icon).size(12.0).color(look::palette(ui).accent);
            let line = Button::selectable(false, (time, icon, words.as_str())).truncate();
            if ui.add(line).accessible_name(&words).clicked() {
                picked = Some((at, D::subject(event)));
            }
        }
    });
    picked
}

/// Over the top left of `space`. The first line is strong, and those after the second are weak.
pub(super) fn card(ui: &mut Ui, space: Rect, lines: Vec<String>) {
    let corner = space.min + vec2(8.0, space.height() * 0.065);
    let room =
        Rect::from_min_size(corner, vec2(CARD_WIDTH.min(space.width() - 16.0), space.height()));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("card").max_rect(room));
    Frame::popup(ui.style()).multiply_with_opacity(0.94).inner_margin(8).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.take_available_width();
        for (index, line) in lines.into_iter().enumerate() {
            let text = match index {
                0 => look::strong(line),
                1 => line.into(),
                _ => RichText::new(line).weak(),
            };
            // Text that could be selected would take the taps meant for the game under it.
            ui.add(Label::new(text).wrap().selectable(false));
        }
    });
}
