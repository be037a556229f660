//! Conditions, stars, areas and the guests' weights.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::json;

use crate::kitchen::*;
use crate::tables::*;

fn unmet(play: &Play, item: Item) -> Vec<String> {
    play.game
        .unmet(item)
        .map(|it| format!("{} {}/{}", it.condition, it.progress, it.goal))
        .collect()
}

#[test]
fn every_condition_must_hold_first() {
    let mut play = play(|draft| {
        draft.foods[1].requires = texts("served:2|earned:20|furniture:4|skin:2|achievement:1");
        draft.achievements = numbered(json!([{ "kind": "serve" }]));
    });
    assert_eq!(
        play.until(10.0).refusal(Command::Buy(NOODLES)),
        Refusal::Locked(Condition::Served(2))
    );
    let all =
        ["served:2 1/2", "earned:20 0/20", "furniture:4 0/1", "skin:2 0/1", "achievement:1 0/1"];
    assert_eq!(unmet(&play, NOODLES), all);
    play.collects_all().until(23.0).buys(VASE).buys(PANDA);
    assert_eq!(unmet(&play, NOODLES), ["achievement:1 0/1"], "reached is not claimed");
    play.does(Command::Claim(Quest::Achievement(AchievementId(1)))).buys(NOODLES);
}

#[test]
fn the_rating_sums_what_is_owned_by_each_groups_highest_level() {
    let mut play = play(|draft| {
        shutter_garden(draft);
        (draft.foods[0].stars, draft.areas[0].stars) = (1, 1000);
        (draft.furniture[0].stars, draft.furniture[1].stars) = (10, 30);
        draft.upgrades = numbered(json!([
            { "group": "sign", "effect": "tip", "value": 2, "stars": 100 },
            { "group": "sign", "level": 2, "effect": "tip", "value": 3, "stars": 200 },
        ]));
        draft.skins[1].requires = texts("stars:1231");
    });
    assert_eq!(unmet(&play, PANDA), ["stars:1231 11/1231"]);
    let stars =
        [OAK_TABLE, upgrade(1), upgrade(2), GARDEN].map(|item| play.buys(item).game.stars());
    assert_eq!(stars, [31, 131, 231, 1231]);
    play.buys(PANDA);
}

#[test]
fn nothing_in_a_room_is_sold_before_its_area_though_customers_may_walk_there() {
    let mut play = play(|draft| {
        shutter_garden(draft);
        world(draft).rooms[1].markers = rows(json!({ "gardener": [[1, 2]] }));
        draft.upgrades =
            numbered(json!([{ "group": "gardener", "icon": "a", "effect": "tip", "value": 2 }]));
    });
    for item in [VASE, upgrade(1)] {
        assert_eq!(play.refusal(Command::Buy(item)), Refusal::Locked(Condition::Owns(GARDEN)));
    }
    assert_eq!(
        [0, 1].map(|room| play.game.shuttered(room).map(|area| area.price)),
        [None, Some(100)]
    );
    assert_eq!(play.game.content().route(at(0, 0, 1), at(1, 2, 1)).unwrap().steps, 8);
    play.buys(SECOND_TABLE).buys(GARDEN).buys(VASE).buys(upgrade(1));
    assert_eq!((play.game.shuttered(1), play.game.gold()), (None, 10_000 - 330));
}

fn share_of_pandas(scholar: f64, panda: f64) -> f64 {
    let mut play = play(|draft| (draft.skins[0].weight, draft.skins[1].weight) = (scholar, panda));
    play.buys(PANDA).log.clear();
    play.until(60_000.0);
    let pandas = play.times(|event| matches!(event, Event::Arrived { skin: SkinId(2), .. }));
    pandas.len() as f64 / play.times(is_arrival).len() as f64
}

#[test]
fn guests_come_by_their_weight_among_those_owned() {
    assert!((share_of_pandas(1.0, 3.0) - 0.75).abs() < 0.02);
    assert!((share_of_pandas(2.0, 0.5) - 0.2).abs() < 0.02);
    assert_eq!([share_of_pandas(1.0, 0.0), share_of_pandas(0.0, 1.0)], [0.0, 1.0]);
}

#[test]
fn a_guest_who_never_comes_is_never_the_guest_of_the_day() {
    let mut play = play(|draft| draft.skins[1].weight = 0.0);
    play.buys(PANDA);
    for date in 0..20 {
        assert_eq!(
            play.does(Command::NewDate(Date(date))).game.guest_of_the_day(),
            Some(SkinId(1))
        );
    }
}
