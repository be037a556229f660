//! Arrival, the queue, meals, refusals and tours.

use std::collections::BTreeSet;

use bistro_runtime::content::*;
use bistro_runtime::game::*;

use crate::kitchen::*;

fn is_arrival(event: Event) -> bool {
    matches!(event, Event::Arrived { .. })
}

fn is_meal(event: Event) -> bool {
    matches!(event, Event::Served { .. })
}

fn is_visit(event: Event) -> bool {
    matches!(event, Event::Visited { .. })
}

fn is_departure(event: Event) -> bool {
    matches!(event, Event::Left(_))
}

#[test]
fn a_game_starts_with_its_gold_and_the_first_row_of_each_shop() {
    let game = Play::new(|_| {}).game;
    let offers = Category::all().flat_map(|shop| game.content().offers(shop));
    let owned: Vec<_> = offers.map(|offer| offer.item).filter(|item| game.owns(*item)).collect();
    assert_eq!(owned, [Item::Food(FoodId(1)), TABLE, Item::Skin(SkinId(1))]);
    assert_eq!((game.gold(), game.diamonds()), (400, 0));
}

#[test]
fn customers_arrive_at_time_zero_and_at_each_interval_up_to_the_very_end() {
    assert_eq!(Play::new(|_| {}).until(45.0).times(is_arrival), [0.0, 15.0, 30.0, 45.0]);
}

#[test]
fn a_customer_walks_in_eats_pays_and_walks_out() {
    let mut play = Play::quiet(|_| {});
    play.until(60.0);
    assert_eq!(play.times(|event| matches!(event, Event::Ordered { .. })), [3.0]);
    assert_eq!((play.times(is_meal), play.times(is_departure)), (vec![8.0], vec![11.0]));
    assert_eq!((play.game.piles()[0].at, play.game.piles()[0].gold), (at(0, 3, 1), 20));
}

#[test]
fn the_cap_skips_arrivals_until_somebody_has_walked_out() {
    let mut play = Play::new(|draft| {
        (draft.settings.max_customers, draft.settings.arrival_seconds) = (1, 5.0)
    });
    play.until(15.0);
    assert_eq!(play.times(is_arrival), [0.0, 15.0]);
    assert_eq!(play.times(|event| event == Event::Skipped), [5.0, 10.0]);
    assert_eq!(play.game.counts().arrived, 2);
}

#[test]
fn events_of_one_instant_run_in_the_order_they_were_scheduled() {
    // The arrival at 11 was booked at 0, and so comes before the departure booked at 8.
    let mut play = Play::new(|draft| {
        (draft.settings.max_customers, draft.settings.arrival_seconds) = (1, 11.0)
    });
    let last: Vec<_> = play
        .until(11.0)
        .log
        .iter()
        .filter(|entry| entry.0 == seconds(11.0))
        .map(|entry| entry.1)
        .collect();
    assert_eq!(last, [Event::Skipped, Event::Left(CustomerId(1))]);
}

#[test]
fn invite_brings_a_customer_under_the_same_cap_and_counts_only_then() {
    let mut play = Play::quiet(|draft| draft.settings.max_customers = 2);
    play.until(1.0).does(Command::Invite);
    assert_eq!(play.refusal(Command::Invite), Refusal::Full);
    assert_eq!((play.times(is_arrival), play.game.counts().invited), (vec![0.0, 1.0], 1));
}

#[test]
fn invite_waits_for_its_cooldown() {
    let mut play = Play::quiet(|draft| draft.settings.invite_cooldown_seconds = 2.5);
    assert_eq!(
        play.does(Command::Invite).until(2.499).refusal(Command::Invite),
        Refusal::CoolingDown(seconds(2.5))
    );
    assert_eq!(play.until(2.5).does(Command::Invite).game.counts().invited, 2);
}

#[test]
fn waiters_greet_each_arrival() {
    let mut play = Play::new(|_| {});
    assert_eq!(play.until(14.0).game.greeting_until(), seconds(5.0));
    assert_eq!(play.until(15.0).game.greeting_until(), seconds(20.0));
}

#[test]
fn head_of_queue_takes_the_freed_table_and_the_others_move_up() {
    let mut play = Play::quiet(|_| {});
    play.does(Command::Invite).does(Command::Invite).until(7.9);
    assert_eq!(
        [play.activity(2), play.activity(3)],
        [0, 1].map(|index| Activity::Queueing { index })
    );
    let head = play.until(8.0).game.customer(CustomerId(2)).unwrap();
    assert_eq!(
        head.activity,
        Activity::Walking { to: at(0, 3, 1), errand: Errand::Table(FurnitureId(1)) }
    );
    assert_eq!(
        (head.at, play.activity(3)),
        (play.game.content().entrance(), Activity::Queueing { index: 0 })
    );
}

#[test]
fn head_of_queue_takes_a_table_as_soon_as_it_is_bought() {
    let mut play = Play::quiet(|_| {});
    play.does(Command::Invite).until(1.0).buys(SECOND_TABLE);
    assert_eq!(
        play.activity(2),
        Activity::Walking { to: at(0, 5, 1), errand: Errand::Table(FurnitureId(3)) }
    );
}

#[test]
fn tables_skins_and_dishes_are_picked_at_random_among_those_allowed() {
    let mut play = Play::new(|draft| draft.skins[0].food_list = vec![FoodId(1), FoodId(2)]);
    play.does(Command::OwnEverything).until(1200.0);
    let meals = play.log.iter().filter_map(|entry| match entry.1 {
        Event::Served { skin, food, table, .. } => Some((skin.0, food.0, table.0)),
        _ => None,
    });
    let expected = [(1, 1, 2), (1, 1, 3), (1, 2, 2), (1, 2, 3), (2, 2, 2), (2, 2, 3)];
    assert_eq!(meals.collect::<BTreeSet<_>>(), expected.into());
}

#[test]
fn a_meal_pays_the_dish_and_both_tips() {
    let mut play = Play::quiet(|draft| (draft.skins[0].tip, draft.settings.start_gold) = (3, 500));
    assert_eq!(play.buys(OAK_TABLE).until(8.0).game.ledger().dropped, 20 + 4 + 3);
}

#[test]
fn each_tap_on_the_bubble_shortens_the_meal() {
    let (mut play, tap) = (Play::quiet(|_| {}), Command::Tap(CustomerId(1)));
    assert_eq!(play.until(2.0).refusal(tap), Refusal::NotEating);
    assert_eq!(play.refusal(Command::Tap(CustomerId(9))), Refusal::Unknown);
    assert_eq!(play.until(4.0).does(tap).does(tap).until(20.0).times(is_meal), [6.0]);
}

#[test]
fn a_tap_in_the_last_moments_ends_the_meal_at_once() {
    let mut play = Play::quiet(|_| {});
    assert_eq!(play.until(7.5).does(Command::Tap(CustomerId(1))).times(is_meal), [7.5]);
}

#[test]
fn a_customer_whose_dish_is_not_owned_pays_nothing_and_walks_out() {
    let mut play = Play::quiet(|draft| draft.skins[0].food_list = vec![FoodId(2)]);
    play.buys(VASE).until(4.0);
    assert_eq!(play.activity(1), Activity::Refusing { table: FurnitureId(1), food: FoodId(2) });
    assert_eq!(play.refusal(Command::Tap(CustomerId(1))), Refusal::NotEating);
    assert_eq!(play.until(60.0).times(is_departure), [8.0]);
    assert_eq!(
        (play.game.counts().refused, play.game.counts().served, play.game.ledger().dropped),
        (1, 0, 0)
    );
}

#[test]
fn refused_customers_tour_if_the_setting_says_so() {
    let mut play = Play::quiet(|draft| {
        draft.skins[0].food_list = vec![FoodId(2)];
        draft.settings.refused_customers_tour = true;
    });
    assert_eq!(play.buys(VASE).until(60.0).game.ledger().dropped, 7);
}

#[test]
fn a_tour_goes_through_a_door_that_takes_no_time() {
    let mut play = Play::quiet(|_| {});
    play.buys(VASE).until(12.0);
    assert_eq!(play.game.position_of(&play.game.customer(CustomerId(1)).unwrap()), at(1, 1, 1));
    // The meal ends at 8; then five steps, a stay of three seconds, and eight steps back.
    assert_eq!(
        (play.until(60.0).times(is_visit), play.times(is_departure)),
        (vec![16.0], vec![24.0])
    );
    assert_eq!((play.game.piles()[1].at, play.game.piles()[1].gold), (at(1, 2, 1), 7));
}

#[test]
fn a_tour_is_shuffled_and_has_at_most_tour_stops() {
    let tours = |stops| {
        let mut play = Play::new(|draft| {
            (draft.settings.tour_stops, draft.settings.arrival_seconds) = (stops, 60.0)
        });
        play.buys(VASE).buys(CLOCK).until(1199.0);
        let tours = play.log.split(|entry| is_departure(entry.1)).map(|visit| {
            let stops = visit.iter().filter_map(|entry| match entry.1 {
                Event::Visited { decor, .. } => Some(decor.0),
                _ => None,
            });
            stops.collect::<Vec<_>>()
        });
        tours.take(20).collect::<BTreeSet<_>>()
    };
    assert_eq!(tours(0), [vec![]].into());
    assert_eq!(tours(1), [vec![4], vec![5]].into());
    assert_eq!(tours(6), [vec![4, 5], vec![5, 4]].into());
}

#[test]
fn seconds_round_to_the_nearest_millisecond() {
    assert_eq!(
        [0.0004, 1.0005, 2.675, -1.0].map(Millis::from_seconds),
        [0, 1001, 2675, 0].map(Millis)
    );
}
