//! Edits that reach a game with upgrades and boosts.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::json;

use crate::kitchen::*;
use crate::tables::*;

/// At second 1, with meals worth 120 gold and a lift due at second 30.
fn under_way() -> Play {
    let mut play = play(|draft| {
        shutter_garden(draft);
        draft.upgrades = numbered(
            json!([{ "effect": "food_income", "value": 2 }, { "effect": "collect", "value": 30 }]),
        );
        draft.boosts = numbered(
            json!([{ "effect": "food_income", "value": 3, "seconds": 60, "cooldown_seconds": 600 }]),
        );
    });
    play.buys(upgrade(1)).buys(upgrade(2)).buys(GARDEN).does(boost(1)).until(1.0);
    play
}

#[test]
fn rows_that_are_gone_are_reported_and_stop_working() {
    let mut play = under_way();
    let gone = play.edit(|draft| (draft.upgrades, draft.areas, draft.boosts) = Default::default());
    let items = [upgrade(1), upgrade(2), GARDEN].map(Gone::Item);
    assert_eq!(gone, [&items[..], &[Gone::Boost(BoostId(1))]].concat());
    assert_eq!((dishes(play.until(40.0)), play.times(is_lift)), (vec![20; 3], vec![]));
}

#[test]
fn new_values_apply_at_once_to_a_running_boost_too() {
    let mut play = under_way();
    play.edit(|draft| (draft.upgrades[0].value, draft.boosts[0].value) = (1.5, 10.0));
    assert_eq!(dishes(play.until(70.0)), [300, 300, 300, 300, 30]);
}

#[test]
fn shortened_waits_end_no_later_than_new_ones_would() {
    let mut play = under_way();
    play.edit(|draft| {
        (draft.boosts[0].seconds, draft.boosts[0].cooldown_seconds) = (10.0, 20.0);
        draft.upgrades[1].value = 9.0;
    });
    assert_eq!(play.refusal(boost(1)), Refusal::Running(seconds(11.0)));
    assert_eq!(play.until(12.0).refusal(boost(1)), Refusal::CoolingDown(seconds(21.0)));
    assert_eq!(play.times(is_lift), [10.0]);
}

#[test]
fn a_changed_effect_starts_and_stops_collectors() {
    let mut play = under_way();
    play.edit(|draft| {
        (draft.upgrades[0].effect, draft.upgrades[1].effect) = (Effect::Collect, Effect::Tip)
    });
    assert_eq!(play.until(40.0).times(is_lift), [9.0, 23.0, 39.0]);
}
