//! Who eats whom, and what each kind of fish does.

use bistro_fishing::*;
use serde_json::json;

use crate::setup::*;

fn gold(pond: &Pond) -> Vec<i32> {
    pond.round.fish().filter(|fish| fish.spawn.is_none()).map(|fish| fish.score).collect()
}

fn meeting(ours: i32, theirs: i32) -> Pond {
    let mut pond = Pond::new(json!({"rivals": [STILL], "return_seconds": 60}));
    pond.put(0, at(10, 10), ours).put(1, at(10, 10), theirs).pass(0.2);
    pond
}

#[test]
fn the_higher_eats_the_lower_and_half_its_score_scatters_as_at_most_ten_gold_fish() {
    let pond = meeting(200, 107);
    assert_eq!(pond.deaths(), [(1, Cause::Eaten, Some(0))]);
    assert_eq!(gold(&pond), [6, 6, 6, 5, 5, 5, 5, 5, 5, 5]);
    assert_eq!(pond.swimmer(0).score, 200 + 107 / 4);

    let pond = meeting(7, 8);
    assert_eq!((pond.deaths(), gold(&pond)), (vec![(0, Cause::Eaten, Some(1))], vec![1; 3]));
    assert_eq!(meeting(50, 50).deaths(), []);
}

#[test]
fn score_is_size_up_to_the_largest_radius() {
    let radius = |score| {
        let pond = meeting(score, score);
        f64::from(pond.round.radius_of(pond.swimmer(0))) / f64::from(CELL)
    };
    assert_eq!([0, 100, 1_000_000].map(radius), [0.45, 0.95, 3.0]);
}

#[test]
fn a_score_of_zero_lives_and_one_below_it_dies() {
    for (score, deaths) in [(3, vec![]), (2, vec![(0, Cause::Harm, None)])] {
        let mut pond = Pond::new(json!({"revival": true}));
        pond.put(0, at(10, 10), score).drop_fish(URCHIN, &[at(10, 10)]).pass(1.0);
        assert_eq!((pond.swimmer(0).score, pond.deaths()), (0, deaths));
    }
}

#[test]
fn harmful_fish_vanish_after_ten_seconds_and_food_stays() {
    let mut pond = Pond::new(json!({"fish": 100}));
    let first = |pond: &Pond, id| {
        pond.round.fish().filter(|it| it.born == 0 && it.spawn == Some(SpawnId(id))).count()
    };
    let (harmful, food) = (first(&pond, URCHIN), first(&pond, FOOD));
    assert!(harmful > 5 && first(pond.pass(9.9), URCHIN) == harmful);
    assert_eq!([first(pond.pass(0.2), URCHIN), first(&pond, FOOD)], [0, food]);
    assert_eq!(pond.round.fish().count(), 100);
}

#[test]
fn a_boost_is_half_as_fast_again_for_ten_seconds() {
    let mut pond = Pond::new(json!({"growth": 0}));
    pond.drop_fish(BOOST, &[at(10, 10)]).pass(0.6).steer(100, 0);
    let usual = 5.5 * f64::from(CELL) / 30.0;
    let mut speed =
        |seconds| (f64::from(pond.pass(seconds).swimmer(0).velocity.x) / usual * 100.0).round();
    assert_eq!([speed(1.0), speed(8.8), speed(0.5)], [150.0, 150.0, 100.0]);
}

#[test]
fn a_shield_keeps_off_eaters_and_harmful_fish_for_ten_seconds() {
    let mut pond = Pond::new(json!({"rivals": [STILL]}));
    pond.drop_fish(SHIELD, &[at(10, 10)]).pass(0.6);
    assert_eq!(pond.drop_fish(URCHIN, &[at(10, 10)]).pass(1.0).swimmer(0).score, 5);
    assert_eq!(pond.put(1, at(10, 10), 500).pass(8.8).deaths(), []);
    assert_eq!(pond.pass(0.3).deaths(), [(0, Cause::Eaten, Some(1))]);
}

#[test]
fn collisions_are_found_every_fourth_tick_and_none_is_jumped_over() {
    let mut draft = draft(json!({"growth": 0}));
    (draft.settings.speed, draft.settings.min_radius, draft.spawns[0].radius) = (15.0, 0.2, 0.1);
    let mut pond = Pond::of(draft);
    pond.drop_fish(FOOD, &Vec::from_iter((20..30).map(|x| at(x, 10)))).pass(0.6).steer(100, 0);
    while pond.swimmer(0).at.x < at(33, 10).x {
        let before = pond.swimmer(0).score;
        let has_eaten = pond.pass(0.02).swimmer(0).score != before;
        assert!(!has_eaten || pond.round.tick().is_multiple_of(4));
    }
    assert_eq!(pond.swimmer(0).score, 15);
}

#[test]
fn rock_stops_a_swimmer_and_no_fish_is_ever_in_it_or_behind_it() {
    let world = pond(120, 40, |x, _| x == 50);
    let mut pond = Pond::of(Draft { world, ..draft(json!({"fish": 300})) });
    pond.put(0, at(45, 10), 900).steer(100, 20).pass(30.0);
    let Swimmer { at: place, .. } = *pond.swimmer(0);
    assert_eq!([place.x / CELL, place.y / CELL], [49, 39], "it slides along the rock");
    assert!(pond.round.fish().all(|fish| fish.at.x < 50 * CELL));
}

#[test]
fn the_grid_is_twenty_by_twenty_until_a_room_outgrows_it() {
    let shape = |width, height| {
        let world = pond(width, height, |_, _| false);
        Pond::of(Draft { world, ..draft(json!({})) }).round.buckets().shape()
    };
    assert_eq!([shape(72, 48), shape(80, 80), shape(240, 160)], [[20, 20], [20, 20], [60, 40]]);
}
