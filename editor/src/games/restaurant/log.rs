//! The restaurant's events, a sentence each.

use bistro_base::tr;
use bistro_engine::view::grouped;
use bistro_pipeline::balance::Names;
use bistro_pipeline::config::spoken;
use bistro_runtime::content::{BoostId, Content, Item};
use bistro_runtime::game::{CustomerId, Event, Quest};

use crate::look::Icon;

pub(super) fn customer_in(event: Event) -> Option<CustomerId> {
    match event {
        Event::Arrived { customer, .. }
        | Event::Queued(customer)
        | Event::TookTable { customer, .. }
        | Event::SetOff { customer, .. }
        | Event::Ordered { customer, .. }
        | Event::Tapped(customer)
        | Event::Served { customer, .. }
        | Event::Refused { customer, .. }
        | Event::Visited { customer, .. }
        | Event::Left(customer) => Some(customer),
        _ => None,
    }
}

/// An item that an edit has since removed goes by its id.
pub(super) fn item_name(content: &Content, names: &Names, item: Item) -> String {
    match content.offer(item) {
        Some(offer) => names.row(item.category().table(), item.id(), offer.name).to_owned(),
        None => item.id().to_string(),
    }
}

fn quest_name<'a>(content: &'a Content, names: &'a Names, quest: Quest) -> &'a str {
    let name = match quest {
        Quest::Achievement(id) => {
            content.achievement(id).map(|row| names.row("achievements", id, &row.name))
        }
        Quest::Task(id) => content.daily_task(id).map(|it| names.row("daily_tasks", id, &it.name)),
        _ => None,
    };
    name.unwrap_or("?")
}

fn boost_name<'a>(content: &'a Content, names: &'a Names, id: BoostId) -> &'a str {
    content.boost(id).map_or("?", |row| names.row("boosts", id, &row.name))
}

pub(super) fn sentence(content: &Content, names: &Names, event: Event) -> (Icon, String) {
    let who = customer_in(event).unwrap_or_default().0;
    let name = |item| item_name(content, names, item);
    match event {
        Event::Arrived { skin, invited: false, .. } => {
            (Icon::LogIn, tr!("preview-log-arrived", who = who, kind = name(Item::Skin(skin))))
        }
        Event::Arrived { skin, .. } => (
            Icon::ConciergeBell,
            tr!("preview-log-invited", who = who, kind = name(Item::Skin(skin))),
        ),
        Event::Skipped => (Icon::UserX, tr!("preview-log-skipped")),
        Event::Queued(_) => (Icon::Hourglass, tr!("preview-log-queued", who = who)),
        Event::TookTable { table, .. } => (
            Icon::Armchair,
            tr!("preview-log-took-table", who = who, table = name(Item::Furniture(table))),
        ),
        Event::SetOff { to, .. } => {
            let room = content.world().rooms.get(to.room).map_or("?", |room| &room.id);
            (
                Icon::Footprints,
                tr!("preview-log-set-off", who = who, to = format!("{room}:{}", to.at)),
            )
        }
        Event::Ordered { food, .. } => (
            Icon::MessageCircle,
            tr!("preview-log-ordered", who = who, dish = name(Item::Food(food))),
        ),
        Event::Tapped(_) => (Icon::Pointer, tr!("preview-log-tapped", who = who)),
        Event::Served { food_gold, table_gold, skin_gold, .. } => {
            let (gold, tips) = (grouped(food_gold), grouped(table_gold + skin_gold));
            (Icon::Utensils, tr!("preview-log-served", who = who, gold = gold, tips = tips))
        }
        Event::Refused { food, .. } => {
            (Icon::Ban, tr!("preview-log-refused", who = who, dish = name(Item::Food(food))))
        }
        Event::Visited { decor, gold, .. } => {
            let decor = name(Item::Furniture(decor));
            (Icon::Eye, tr!("preview-log-visited", who = who, decor = decor, gold = grouped(gold)))
        }
        Event::Left(_) => (Icon::LogOut, tr!("preview-log-left", who = who)),
        Event::Lifted { gold, .. } => (Icon::Hand, tr!("preview-log-lifted", gold = grouped(gold))),
        Event::Collected(gold) => (Icon::Coins, tr!("preview-log-collected", gold = grouped(gold))),
        Event::Bought(item) => (Icon::ShoppingBag, tr!("preview-log-bought", name = name(item))),
        Event::Reached(quest) => {
            (Icon::Trophy, tr!("preview-log-reached", name = quest_name(content, names, quest)))
        }
        Event::Claimed { quest, gold, diamonds, .. } => {
            let name = quest_name(content, names, quest);
            (
                Icon::Gift,
                tr!("preview-log-claimed", name = name, gold = grouped(gold), diamonds = diamonds),
            )
        }
        Event::NewDay(_) => (Icon::Sunrise, tr!("preview-log-new-day")),
        Event::Returned { away, gold, .. } => {
            let away = spoken(away.seconds());
            (Icon::House, tr!("preview-log-returned", away = away, gold = grouped(gold)))
        }
        Event::Boosted { boost, ad, gold, .. } => {
            let name = boost_name(content, names, boost);
            let used = match ad {
                true => tr!("preview-log-boosted.ad", name = name),
                false => tr!("preview-log-boosted", name = name),
            };
            match gold {
                0 => (Icon::Zap, used),
                _ => {
                    (Icon::Zap, tr!("preview-log-boosted.gold", used = used, gold = grouped(gold)))
                }
            }
        }
        Event::BoostEnded(boost) => {
            (Icon::ZapOff, tr!("preview-log-boost-ended", name = boost_name(content, names, boost)))
        }
        _ => (Icon::Dot, String::new()),
    }
}
