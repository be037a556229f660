//! Piles, coins, flights and shops.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::json;

use crate::kitchen::*;

fn piles(play: &Play) -> Vec<(Position, u64, u32)> {
    play.game.piles().iter().map(|pile| (pile.at, pile.gold, pile.coins)).collect()
}

#[test]
fn gold_on_one_cell_is_one_pile_with_a_coin_for_each_payment_up_to_the_limit() {
    let mut play = Play::new(|draft| draft.settings.max_coins = 3);
    assert_eq!(piles(play.until(23.0)), [(at(0, 3, 1), 40, 2)]);
    assert_eq!(piles(play.until(68.0)), [(at(0, 3, 1), 100, 3)]);
}

#[test]
fn past_the_limit_a_new_pile_takes_a_coin_from_the_nearest_pile_with_several() {
    let mut play = Play::quiet(|draft| draft.settings.max_coins = 4);
    play.buys(VASE).until(30.0).does(Command::Invite).until(60.0);
    assert_eq!(piles(&play), [(at(0, 3, 1), 40, 2), (at(1, 2, 1), 14, 2)]);
    // The clock is one cell from the table within its room, but a page away.
    play.buys(CLOCK).does(Command::Invite).until(120.0);
    assert_eq!(piles(&play), [(at(0, 3, 1), 60, 2), (at(1, 2, 1), 21, 1), (at(1, 4, 1), 9, 1)]);
}

#[test]
fn with_no_coin_to_spare_gold_joins_the_nearest_pile() {
    let mut play = Play::quiet(|draft| draft.settings.max_coins = 2);
    play.buys(VASE).until(30.0).buys(CLOCK).does(Command::Invite).until(120.0);
    assert_eq!(piles(&play), [(at(0, 3, 1), 40, 1), (at(1, 2, 1), 14 + 9, 1)]);
}

#[test]
fn a_payment_of_nothing_makes_no_pile() {
    assert_eq!(piles(Play::new(|draft| draft.foods[0].income = 0).until(60.0)), []);
}

#[test]
fn a_lifted_pile_is_the_players_only_when_it_lands_after_a_time_proportional_to_the_distance() {
    let mut play = Play::quiet(|draft| draft.settings.fly_seconds = 1.0);
    let pile = play.until(10.0).game.piles()[0].id;
    play.does(Command::Collect(pile));
    assert_eq!(play.refusal(Command::Collect(pile)), Refusal::Unknown);
    // The pile is at 3,1, which is √10 cells from the corner.
    assert_eq!((play.game.flights()[0].gold, play.game.flights()[0].until), (20, Millis(13_162)));
    assert_eq!((play.until(13.161).game.gold(), play.game.ledger().uncollected), (400, 20));
    assert_eq!((play.until(13.162).game.gold(), play.game.ledger().uncollected), (420, 0));
}

#[test]
fn an_item_is_bought_once_for_gold() {
    let mut play = Play::quiet(|_| {});
    assert_eq!((play.buys(NOODLES).game.gold(), play.game.owns(NOODLES)), (299, true));
    assert_eq!(play.refusal(Command::Buy(NOODLES)), Refusal::Owned);
    assert_eq!(play.refusal(Command::Buy(OAK_TABLE)), Refusal::ShortOfGold(201));
    assert_eq!(play.refusal(Command::Buy(Item::Food(FoodId(99)))), Refusal::Unknown);
}

#[test]
fn diamonds_are_awarded_by_furniture_and_paid_beside_gold() {
    let mut play = Play::quiet(|_| {});
    assert_eq!(play.refusal(Command::Buy(PANDA)), Refusal::ShortOfDiamonds(2));
    assert_eq!(play.buys(SECOND_TABLE).game.diamonds(), 2);
    assert_eq!((play.buys(PANDA).game.diamonds(), play.game.gold()), (0, 150));
}

#[test]
fn levels_are_bought_in_order_and_the_highest_counts() {
    let mut play = Play::quiet(|draft| {
        let top = json!({ "id": 6, "name": "", "kind": "decor", "group": "vase", "level": 2, "icon": "", "price": 1, "income": 70 });
        draft.furniture.insert(1, rows(top));
    });
    let top = Item::Furniture(FurnitureId(6));
    assert_eq!(play.refusal(Command::Buy(top)), Refusal::NeedsLevel(FurnitureId(4)));
    assert_eq!(play.game.owned_level("vase"), None);
    assert_eq!(play.buys(VASE).buys(top).game.owned_level("vase").unwrap().level, 2);
    assert_eq!(play.until(60.0).game.ledger().dropped, 20 + 70);
}

#[test]
fn cheats_give_gold_as_an_award_and_everything_for_nothing() {
    let mut play = Play::quiet(|_| {});
    play.does(Command::Give { gold: 1000, diamonds: 5 }).does(Command::OwnEverything);
    assert_eq!(
        (play.game.gold(), play.game.ledger().awarded, play.game.diamonds()),
        (1400, 1000, 5)
    );
    assert!(
        [OAK_TABLE, SECOND_TABLE, VASE, CLOCK, NOODLES, PANDA]
            .iter()
            .all(|item| play.game.owns(*item))
    );
}

#[test]
fn gold_stops_at_its_limit_instead_of_overflowing() {
    let mut play = Play::new(|draft| draft.foods[0].income = MAX_AMOUNT);
    play.until(200_000.0).does(Command::Give { gold: u64::MAX, diamonds: u64::MAX });
    play.does(Command::Give { gold: 1, diamonds: 1 }).collects_all().until(200_100.0);
    assert_eq!((play.game.gold(), play.game.diamonds()), (i64::MAX as u64, u64::MAX));
    assert_sound(&play.game);
}

#[test]
fn a_scenario_gives_gold_and_items_and_lets_the_restaurant_run() {
    let mut scenario = Scenario::default();
    (scenario.gold, scenario.diamonds, scenario.running_for) = (Some(7), 3, seconds(60.0));
    (scenario.foods, scenario.furniture) = (Stock::All, Stock::Ids(vec![1, 2, 99]));
    let game = Game::from_scenario(content(|_| {}), &scenario, 1);
    assert_eq!(
        (game.gold(), game.diamonds(), game.now(), game.ledger().dropped),
        (7, 3, seconds(60.0), 4 * 24)
    );
    (scenario.furniture, scenario.skins) = (Stock::Ids(vec![1, 2]), Stock::Ids(vec![1]));
    assert_eq!(Scenario::of(&game), scenario);
}
