//! Boosts.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::{Value, json};

use crate::kitchen::*;
use crate::tables::*;

fn with_boosts(list: Value) -> Play {
    play(|draft| (draft.boosts, draft.settings.offline_rate) = (numbered(list), 0.5))
}

#[test]
fn an_effect_lasts_for_its_seconds_and_not_for_the_instant_that_it_ends() {
    let paid = |seconds: f64| {
        let mut play =
            with_boosts(json!([{ "effect": "food_income", "value": 2, "seconds": seconds }]));
        dishes(play.until(4.0).does(boost(1)).until(40.0))
    };
    assert_eq!([paid(4.0), paid(19.0), paid(19.001)], [[20, 20, 20], [40, 20, 20], [40, 40, 20]]);
}

#[test]
fn boosts_combine_with_each_other_and_with_upgrades_as_groups_do() {
    let mut play = play(|draft| {
        draft.foods[0].income = 3;
        draft.upgrades = numbered(json!([{ "effect": "food_income", "value": 1.5 }]));
        draft.boosts = numbered(json!([
            { "effect": "food_income", "value": 1.5, "seconds": 10 },
            { "effect": "food_income", "value": 2, "seconds": 30 },
        ]));
    });
    play.does(boost(1)).does(boost(2)).buys(upgrade(1)).until(40.0);
    assert_eq!(dishes(&play), [13, 9, 4]);
}

#[test]
fn one_is_refused_while_it_runs_and_until_its_cooldown_from_that_use_is_over() {
    let mut play = with_boosts(
        json!([{ "effect": "tip", "value": 2, "seconds": 10, "cooldown_seconds": 25 }]),
    );
    assert_eq!(play.does(boost(1)).until(9.999).refusal(boost(1)), Refusal::Running(seconds(10.0)));
    assert_eq!(play.until(24.999).refusal(boost(1)), Refusal::CoolingDown(seconds(25.0)));
    assert_eq!(play.until(25.0).does(boost(1)).refusal(boost(2)), Refusal::Unknown);
}

#[test]
fn the_daily_limit_starts_again_with_a_new_date_and_not_with_time_away() {
    let mut play = with_boosts(json!([{ "effect": "customers", "value": 1, "per_day": 2 }]));
    play.does(Command::NewDate(Date(1))).does(boost(1)).does(boost(1));
    assert_eq!(play.does(Command::Away(HOUR.times(48))).refusal(boost(1)), Refusal::UsedUp);
    play.does(Command::NewDate(Date(2))).does(boost(1));
    assert_eq!(play.game.boosts().next().unwrap().left_today, Some(1));
}

#[test]
fn a_boost_needs_its_conditions_and_its_diamonds_and_says_whether_it_took_an_advertisement() {
    let row = json!({ "effect": "customers", "value": 1, "price_diamond": 3, "ad": true, "requires": ["served:1"] });
    let mut play = with_boosts(json!([row]));
    assert_eq!(play.refusal(boost(1)), Refusal::Locked(Condition::Served(1)));
    assert_eq!(play.game.unmet_for_boost(BoostId(1)).count(), 1);
    assert_eq!(play.until(8.0).does(boost(1)).refusal(boost(1)), Refusal::ShortOfDiamonds(1));
    assert_eq!(play.times(|event| matches!(event, Event::Boosted { ad: true, .. })), [8.0]);
}

#[test]
fn customers_are_invited_at_once_up_to_the_cap() {
    let mut play = with_boosts(json!([{ "effect": "customers", "value": 6 }]));
    assert_eq!(play.does(boost(1)).game.customers().len(), 7);
    assert_eq!(play.does(boost(1)).game.counts().invited, 9);
    assert_eq!(play.refusal(boost(1)), Refusal::Full);
}

#[test]
fn the_last_offline_payment_is_multiplied_once() {
    let mut play = with_boosts(
        json!([{ "effect": "offline", "value": 2.5 }, { "effect": "offline", "value": 2 }]),
    );
    assert_eq!(play.refusal(boost(1)), Refusal::NothingToMultiply);
    play.does(Command::Away(HOUR)).does(Command::Away(Millis(4500))).does(boost(1));
    assert_eq!(play.game.ledger().awarded, 2400 + 7, "3 × 2.5 is 7.5");
    assert_eq!(play.game.last_offline_payment().unwrap().bonus, Some(4));
    assert_eq!([1, 2].map(|id| play.refusal(boost(id))), [Refusal::NothingToMultiply; 2]);
    assert_eq!(play.does(Command::Away(HOUR)).does(boost(2)).game.ledger().awarded, 2407 + 4800);
}

#[test]
fn a_boost_that_collects_stops_when_it_ends() {
    let mut play = with_boosts(json!([{ "effect": "collect", "value": 10, "seconds": 35 }]));
    assert_eq!(play.does(boost(1)).until(100.0).times(is_lift), [10.0, 30.0]);
}

#[test]
fn the_commands_are_written_as_the_formats_say() {
    let commands =
        [Command::Away(Millis(5)), boost(2), Command::Buy(upgrade(3)), Command::Buy(GARDEN)];
    let written = json!([{ "away": 5 }, { "boost": 2 }, { "buy": { "upgrade": 3 } }, { "buy": { "area": 1 } }]);
    assert_eq!(json!(commands), written);
}
