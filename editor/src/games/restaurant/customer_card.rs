//! What the selected customer is doing.

use bistro_base::tr;
use bistro_pipeline::balance::Names;
use bistro_runtime::content::{Item, Position};
use bistro_runtime::game::{Activity, Customer, Errand, Game};
use bistro_runtime::screen::Label;

use super::log::item_name;
use crate::sessions::language;

pub(super) fn lines(game: &Game, names: &Names, customer: &Customer) -> Vec<String> {
    let kind = item_name(game.content(), names, Item::Skin(customer.skin));
    let name = Label::Customer(&kind, customer.id.0).words(language());
    [name, doing(game, names, customer)].into_iter().chain(details(game, customer)).collect()
}

fn doing(game: &Game, names: &Names, customer: &Customer) -> String {
    let piece = |id| item_name(game.content(), names, Item::Furniture(id));
    let dish = |id| item_name(game.content(), names, Item::Food(id));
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
