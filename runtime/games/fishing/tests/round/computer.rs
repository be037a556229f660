//! The three personalities.

use bistro_engine::fixed::point;
use bistro_fishing::*;
use serde_json::json;

use crate::setup::*;

/// The seconds until the first rival's plan is no longer this one.
fn seconds_of(pond: &mut Pond, plan: Plan) -> f64 {
    let start = pond.round.tick();
    while pond.swimmer(1).plan() == plan {
        pond.pass(0.02);
    }
    (pond.round.tick() - start) as f64 / 30.0
}

#[test]
fn a_hunter_catches_prey_that_stays_and_the_others_leave_it() {
    for (rival, deaths) in [(HUNTER, 1), (FEEDER, 0), (WANDERER, 0)] {
        let mut pond = Pond::new(json!({"rivals": [rival]}));
        assert_eq!(pond.put(1, at(18, 14), 50).pass(5.0).deaths().len(), deaths, "{rival}");
    }
}

#[test]
fn a_hunter_gives_up_a_chase_after_seven_seconds_and_rests() {
    let mut pond = Pond::new(json!({"rivals": [HUNTER]}));
    pond.put(1, at(4, 10), 50).steer(50, 0).pass(0.134);
    assert!((7.0..7.2).contains(&seconds_of(&mut pond, Plan::Chase(0))));
    assert!(pond.swimmer(0).at.is_within(pond.swimmer(1).at, 10 * CELL), "it is still in sight");
    assert_ne!(pond.pass(1.0).swimmer(1).plan(), Plan::Chase(0));
}

#[test]
fn any_of_them_keeps_fleeing_for_two_seconds_once_it_is_clear() {
    for rival in [HUNTER, FEEDER, WANDERER] {
        let mut pond = Pond::new(json!({"rivals": [rival]}));
        pond.put(0, at(10, 10), 100).put(1, at(13, 10), 5).pass(0.134);
        assert_eq!(seconds_of(pond.put(0, at(1, 10), 100), Plan::Flee(0)), 2.0);
        assert!(pond.swimmer(1).at.x > at(17, 10).x);
    }
}

#[test]
fn a_feeder_makes_for_the_fullest_bucket_and_a_hunter_for_the_nearest_fish() {
    let school = [0, 1, 2, 3].map(|step| at(69, 20) + point(step * CELL / 8, 0));
    for (rival, goal) in [(FEEDER, school[0]), (HUNTER, at(56, 20))] {
        let mut pond = Pond::new(json!({"rivals": [STILL]}));
        pond.put(1, at(60, 20), 5).drop_fish(FOOD, &school).drop_fish(FOOD, &[at(56, 20)]);
        pond.apply(Command::Computer { swimmer: 1, personality: PersonalityId(rival) }).unwrap();
        assert_eq!(pond.pass(1.0).swimmer(1).plan(), Plan::Feed(goal));
    }
}

#[test]
fn a_hunter_finds_its_way_round_a_rock() {
    let world = pond(120, 40, |x, y| (13..16).contains(&x) && (8..13).contains(&y));
    let mut pond = Pond::of(Draft { world, ..draft(json!({"rivals": [HUNTER]})) });
    assert_eq!(pond.put(1, at(18, 10), 50).pass(7.0).deaths(), [(0, Cause::Eaten, Some(1))]);
}
