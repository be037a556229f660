//! Shorthand for rows of format 2's tables, and for games that have them.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::kitchen::*;

pub const GARDEN: Item = Item::Area(AreaId(1));
pub const HOUR: Millis = Millis(3_600_000);

pub fn upgrade(id: i64) -> Item {
    Item::Upgrade(UpgradeId(id))
}

pub fn boost(id: i64) -> Command {
    Command::Boost(BoostId(id))
}

/// Rows with ids from 1, that are free and each a group of its own unless they say otherwise.
pub fn numbered<T: DeserializeOwned>(list: Value) -> Vec<T> {
    let filled = list.as_array().unwrap().iter().zip(1..).map(|(given, id)| {
        let mut row = json!({ "id": id, "name": "", "group": format!("group{id}"), "price": 0 });
        row.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
        rows(row)
    });
    filled.collect()
}

pub fn texts(conditions: &str) -> Vec<String> {
    conditions.split('|').map(String::from).collect()
}

pub fn shutter_garden(draft: &mut Draft) {
    draft.areas = numbered(json!([{ "room": "garden", "price": 100 }]));
}

pub fn in_format_2(change: impl FnOnce(&mut Draft)) -> impl FnOnce(&mut Draft) {
    |draft| {
        draft.format = 2;
        change(draft);
    }
}

/// A game of format 2 with gold and diamonds to spare, whose first arrival has yet to happen.
pub fn play(change: impl FnOnce(&mut Draft)) -> Play {
    let mut scenario = Scenario::default();
    (scenario.gold, scenario.diamonds) = (Some(10_000), 5);
    Play { game: Game::from_scenario(content(in_format_2(change)), &scenario, 1), log: Vec::new() }
}

/// The three parts of each meal's payment.
pub fn meals(play: &Play) -> Vec<[u64; 3]> {
    let meals = play.log.iter().filter_map(|entry| match entry.1 {
        Event::Served { food_gold, table_gold, skin_gold, .. } => {
            Some([food_gold, table_gold, skin_gold])
        }
        _ => None,
    });
    meals.collect()
}

pub fn dishes(play: &Play) -> Vec<u64> {
    meals(play).iter().map(|parts| parts[0]).collect()
}

pub fn is_served(event: Event) -> bool {
    matches!(event, Event::Served { .. })
}

pub fn is_arrival(event: Event) -> bool {
    matches!(event, Event::Arrived { .. })
}

pub fn is_lift(event: Event) -> bool {
    matches!(event, Event::Lifted { .. })
}
