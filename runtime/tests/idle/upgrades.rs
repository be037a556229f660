//! Upgrades and staff.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::{Value, json};

use crate::kitchen::*;
use crate::tables::*;

/// A game with all of these upgrades bought just after the first customer has set off.
fn upgraded(list: Value, change: impl FnOnce(&mut Draft)) -> Play {
    let count = list.as_array().unwrap().len() as i64;
    let mut play = play(|draft| {
        draft.upgrades = numbered(list);
        change(draft);
    });
    (1..=count).fold(&mut play, |play, id| play.buys(upgrade(id)));
    play
}

#[test]
fn levels_are_bought_in_order_and_only_the_highest_counts() {
    let mut play = play(|draft| {
        draft.upgrades = numbered(json!([
            { "group": "chef", "level": 2, "effect": "food_income", "value": 3, "price": 70, "price_diamond": 1 },
            { "group": "chef", "effect": "food_income", "value": 2, "price": 30 },
        ]))
    });
    assert_eq!(play.game.owned_upgrade("chef"), None);
    assert_eq!(play.refusal(Command::Buy(upgrade(1))), Refusal::NeedsUpgrade(UpgradeId(2)));
    play.until(10.0).buys(upgrade(2)).until(25.0).buys(upgrade(1)).until(40.0);
    assert_eq!(dishes(&play), [20, 40, 60]);
    assert_eq!((play.game.gold(), play.game.diamonds()), (9900, 4));
    assert_eq!(play.game.owned_upgrade("chef").unwrap().level, 2);
    assert_eq!(play.refusal(Command::Buy(upgrade(2))), Refusal::Owned);
}

#[test]
fn each_part_is_multiplied_by_the_exact_product_and_rounded_down_once() {
    let list = json!([
        { "effect": "food_income", "value": 1.5 }, { "effect": "food_income", "value": 1.5 },
        { "effect": "table_income", "value": 1.15 }, { "effect": "tip", "value": 0.5 },
        { "effect": "decor_income", "value": 2.5 },
    ]);
    let mut play = upgraded(list, |draft| {
        (draft.foods[0].income, draft.furniture[0].income, draft.skins[0].tip) = (3, 100, 3);
        draft.settings.arrival_seconds = 1000.0;
    });
    play.buys(VASE).until(60.0);
    // 3 × 2.25 = 6.75; floats make 114.99… of 100 × 1.15; the vase pays 7 × 2.5.
    assert_eq!(meals(&play), [[6, 115, 1]]);
    assert_eq!(play.game.ledger().dropped, 122 + 17);
    assert_eq!(play.game.current_income(VASE), Some(17));
}

#[test]
fn a_product_of_many_groups_is_exact_beyond_128_bits() {
    let pairs = [1.25, 0.8].repeat(15).into_iter().chain([1.001]);
    let list = pairs.map(|value| json!({ "effect": "food_income", "value": value })).collect();
    let mut play = upgraded(list, |draft| draft.foods[0].income = 999_999_999_999_999);
    assert_eq!(dishes(play.until(8.0)), [1_000_999_999_999_998]);
}

#[test]
fn a_target_limits_an_upgrade_to_those_ids() {
    let list = json!([
        { "effect": "food_income", "value": 2, "target": [2] },
        { "effect": "table_income", "value": 3, "target": [3, 2] },
        { "effect": "decor_income", "value": 5, "target": [5] },
        { "effect": "tip", "value": 7, "target": [1] },
    ]);
    let game = upgraded(list, |draft| draft.furniture[0].income = 1).game;
    let items = [Item::Food(FoodId(1)), NOODLES, TABLE, OAK_TABLE, VASE, CLOCK, PANDA];
    assert_eq!(items.map(|item| game.current_income(item).unwrap()), [20, 50, 1, 12, 7, 45, 3]);
}

#[test]
fn speeds_divide_what_starts_after_them() {
    let list = json!([
        { "effect": "arrival_speed", "value": 1.5 }, { "effect": "eat_speed", "value": 3 },
        { "effect": "walk_speed", "value": 1.5 }, { "effect": "walk_speed", "value": 2 },
    ]);
    let mut play = upgraded(list, |_| {});
    let walker = play.until(2.5).game.customer(CustomerId(1)).unwrap();
    assert_eq!(play.game.position_of(&walker), at(0, 2, 1));
    play.until(35.0);
    assert_eq!(play.times(is_arrival), [0.0, 15.0, 25.0, 35.0]);
    // The first walk had begun. Later ones are 3 steps of 333 ms, and a meal is 1,666 ms.
    assert_eq!(play.times(is_served), [4.666, 17.665, 27.665]);
}

#[test]
fn a_time_is_at_least_a_millisecond() {
    let play = upgraded(json!([{ "effect": "eat_speed", "value": 9000 }]), |_| {});
    assert_eq!(play.game.current_settings().eat, Millis(1));
}

#[test]
fn additions_add_up() {
    let list = json!([
        { "effect": "max_customers", "value": 2 }, { "effect": "max_customers", "value": 1 },
        { "effect": "offline_rate", "value": 0.1 }, { "effect": "offline_rate", "value": 0.2 },
        { "effect": "offline_hours", "value": 1.5 },
    ]);
    let mut play = upgraded(list, |draft| draft.settings.max_customers = 1);
    let now = play.game.current_settings();
    assert_eq!((now.offline_rate, now.offline_limit), (0.3, Millis(12_600_000)));
    play.does(Command::Invite).does(Command::Invite).does(Command::Invite);
    assert_eq!(play.refusal(Command::Invite), Refusal::Full);
}

#[test]
fn each_collector_lifts_the_oldest_pile_on_a_timer_of_their_own() {
    let list =
        json!([{ "effect": "collect", "value": 20 }, { "effect": "collect", "value": 22.5 }]);
    let mut play = upgraded(list, |draft| draft.settings.arrival_seconds = 1000.0);
    play.buys(VASE).until(100.0);
    // The meal's pile lies from second 8, and the vase's from second 16.
    let lifted = play.log.iter().filter_map(|entry| match entry.1 {
        Event::Lifted { gold, .. } => Some((entry.0.seconds(), gold)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(lifted), [(20.0, 20), (22.5, 7)]);
    assert_eq!(play.game.ledger().earned(), 27);
}

#[test]
fn a_new_level_of_a_collector_replaces_the_old_after_the_wait_under_way() {
    let mut play = play(|draft| {
        draft.upgrades = numbered(json!([
            { "group": "runner", "effect": "collect", "value": 20 },
            { "group": "runner", "level": 2, "effect": "collect", "value": 7 },
        ]))
    });
    play.buys(upgrade(1)).until(5.0).buys(upgrade(2)).until(45.0);
    assert_eq!(play.times(is_lift), [20.0, 27.0, 41.0]);
}

#[test]
fn staff_are_upgrades_with_an_icon_and_stand_at_their_groups_marker() {
    let list = json!([
        { "group": "chef", "icon": "chef", "effect": "tip", "value": 2 },
        { "group": "oven", "effect": "tip", "value": 2 },
        { "group": "runner", "icon": "runner", "effect": "collect", "value": 4 },
    ]);
    let play =
        upgraded(list, |draft| world(draft).rooms[1].markers = rows(json!({ "chef": [[1, 2]] })));
    let staff = play.game.staff().map(|one| (one.upgrade.id.0, one.at, one.next_lift));
    assert_eq!(
        Vec::from_iter(staff),
        [(1, Some(at(1, 1, 2)), None), (3, None, Some(seconds(4.0)))]
    );
}

#[test]
fn owning_everything_and_scenarios_cover_upgrades_and_areas() {
    let mut play = play(|draft| {
        shutter_garden(draft);
        draft.upgrades =
            numbered(json!([{ "effect": "walk_speed", "value": 3, "requires": ["served:9"] }]));
    });
    let scenario = Scenario::of(&play.does(Command::OwnEverything).game);
    assert_eq!([&scenario.upgrades, &scenario.areas], [&Stock::All; 2]);
    let mut game = Game::from_scenario(play.game.content().clone(), &scenario, 1);
    game.advance_to(Millis::ZERO, |_, _| {});
    assert!(game.owns(GARDEN));
    let walk = game.customer(CustomerId(1)).unwrap().until.unwrap();
    assert!([Millis(999), Millis(1665)].contains(&walk), "{walk:?}");
}
