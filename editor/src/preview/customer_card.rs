//! A card over the game that says what the selected customer is doing.

use bistro_base::tr;
use bistro_runtime::content::{Item, Position};
use bistro_runtime::game::{Activity, Customer, Errand, Game};
use egui::{Frame, Label, Rect, RichText, Ui, UiBuilder, vec2};

use super::log::item_name;
use crate::look;

const WIDTH: f32 = 230.0;

pub(super) fn show(ui: &mut Ui, space: Rect, game: &Game, customer: &Customer) {
    let content = game.content();
    let kind = item_name(content, Item::Skin(customer.skin));
    let corner = space.min + vec2(8.0, space.height() * 0.065);
    let room = Rect::from_min_size(corner, vec2(WIDTH.min(space.width() - 16.0), space.height()));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("customer").max_rect(room));
    Frame::popup(ui.style()).multiply_with_opacity(0.94).inner_margin(8).show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.take_available_width();
        // Text that could be selected would take the taps meant for the game under it.
        let mut line = |text: RichText| ui.add(Label::new(text).wrap().selectable(false));
        line(look::strong(tr!("game-customer", kind = kind, number = customer.id.0)));
        line(doing(game, customer).into());
        for detail in details(game, customer) {
            line(RichText::new(detail).weak());
        }
    });
}

fn doing(game: &Game, customer: &Customer) -> String {
    let piece = |id| item_name(game.content(), Item::Furniture(id));
    let dish = |id| item_name(game.content(), Item::Food(id));
    match customer.activity {
        Activity::Queueing { index } => tr!("preview-queueing", ahead = index),
        Activity::Walking { errand: Errand::Table(to) | Errand::Decor(to), .. } => {
            tr!("preview-walking", to = piece(to))
        }
        Activity::Walking { .. } => tr!("preview-leaving"),
        Activity::Eating { table, food } => {
            tr!("preview-eating", dish = dish(food), table = piece(table))
        }
        Activity::Refusing { food, .. } => tr!("preview-refusing", dish = dish(food)),
        Activity::Visiting { decor } => tr!("preview-visiting", decor = piece(decor)),
        _ => String::new(),
    }
}

fn details(game: &Game, customer: &Customer) -> [String; 2] {
    let place = |at: Position| format!("{}:{}", game.content().world().rooms[at.room].id, at.at);
    let here = place(game.position_of(customer));
    let way = match customer.activity {
        Activity::Walking { to, .. } => {
            let steps = game.content().route(customer.at, to).map_or(0, |walk| walk.steps);
            tr!("preview-way", here = here, to = place(to), steps = steps)
        }
        _ => tr!("preview-at", here = here),
    };
    let time = match customer.until {
        Some(until) => {
            tr!("preview-time-left", seconds = format!("{:.1}", (until - game.now()).seconds()))
        }
        None => tr!("preview-time-waited", seconds = (game.now() - customer.since).0 / 1000),
    };
    [way, time]
}
