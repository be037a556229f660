//! How rounds begin and end, tails and crowds.

use bistro_engine::Simulation;
use bistro_engine::fixed::Point;
use bistro_fishing::*;
use serde_json::json;

use crate::setup::*;

fn winner(pond: &Pond) -> Option<Option<&'static str>> {
    pond.round.outcome().map(|outcome| outcome.winner)
}

#[test]
fn in_endless_rivals_come_back_every_five_seconds_and_a_person_by_revival() {
    let mut pond = Pond::new(json!({"rivals": [STILL], "return_seconds": 5, "revival": true}));
    assert_eq!(pond.apply(Command::Revive), Err(Refusal::NoRevival));
    assert!(
        !pond
            .put(0, at(3, 36), 100)
            .pass(0.2)
            .put(0, at(60, 5), 100)
            .pass(4.7)
            .swimmer(1)
            .is_alive()
    );
    assert!(pond.pass(0.1).swimmer(1).is_alive());

    assert!(!pond.put(1, at(60, 5), 900).pass(30.0).swimmer(0).is_alive());
    assert_eq!((winner(&pond), pond.round.rank()), (None, 2));
    pond.apply(Command::Revive).unwrap();
    assert_eq!((pond.swimmer(0).is_alive(), pond.swimmer(0).score), (true, 50));
}

#[test]
fn twelve_rivals_join_one_by_one_before_anything_moves() {
    let mut pond = Pond::new(json!({"rivals": vec![WANDERER; 12], "join_seconds": 0.5}));
    let before = pond.round.swimmers().to_vec();
    for joined in 1..=12 {
        assert_eq!(pond.pass(0.5).round.phase(), Phase::Joining { joined, ticks: 0 });
        assert!(matches!(pond.events[..], [.., Event::Joined(who)] if who.index == joined));
    }
    assert_eq!(pond.pass(1.5).round.swimmers(), before);
    assert_eq!(pond.round.phase(), Phase::Playing);
    assert_eq!([pond.round.sides()[0], pond.round.sides()[12]], ["player", "rival12"]);
}

#[test]
fn when_few_are_left_the_largest_wins_ten_seconds_later() {
    let mut pond = Pond::new(json!({"rivals": vec![STILL; 3], "few_left": 3}));
    assert_eq!(pond.pass(20.0).round.ticks_left(), None);
    pond.put(2, at(3, 36), 30).pass(0.134);
    assert_eq!((pond.round.ticks_left(), winner(pond.pass(9.9))), (Some(300), None));
    assert_eq!(winner(pond.pass(0.2)), Some(Some("rival2")));
    assert_eq!(pond.round.ranking(), [2, 0, 3, 1]);
    let counted = pond.events.iter().filter(|event| matches!(event, Event::Countdown(_)));
    assert_eq!(counted.count(), 10);
    assert_eq!(pond.apply(Command::Steer { x: 1, y: 0 }), Err(Refusal::Over));
}

#[test]
fn the_last_alive_wins_at_once_and_equals_at_the_limit_draw() {
    let mut pond = Pond::new(json!({"rivals": [STILL], "few_left": 3}));
    assert_eq!(winner(pond.put(0, at(3, 36), 6).pass(0.2)), Some(Some("player")));
    let mut pond = Pond::new(json!({"rivals": [STILL], "limit_seconds": 30}));
    assert_eq!([winner(pond.pass(29.9)), winner(pond.pass(0.1))], [None, Some(None)]);
}

#[test]
fn eaten_fish_follow_as_a_tail_that_kills_even_a_larger_swimmer() {
    let mut pond = Pond::new(json!({"rivals": [STILL], "tail": 8, "growth": 0}));
    pond.drop_fish(FOOD, &Vec::from_iter((15..25).map(|x| at(x, 10)))).pass(4.0);
    let (head, tail) = (pond.swimmer(0).at, Vec::from_iter(pond.swimmer(0).tail_places()));
    assert_eq!((pond.swimmer(0).score, tail.len()), (15, 8));
    assert!(tail.iter().all(|link| link.y == head.y && link.x < head.x));
    assert!(tail.windows(2).all(|pair| pair[0].x - pair[1].x == CELL * 6 / 10));

    assert_eq!(pond.steer(-100, 0).pass(1.5).deaths(), [], "its own tail is harmless");
    let middle = pond.swimmer(0).tail_places().nth(3).unwrap();
    assert_eq!(pond.put(1, middle, 900).pass(0.2).deaths(), [(1, Cause::Tail, Some(0))]);
}

fn crowd(change: impl FnOnce(&mut Settings)) -> Pond {
    let mut draft = draft(json!({"rivals": [STILL], "followers": 20, "return_seconds": 60}));
    change(&mut draft.settings);
    Pond::of(draft)
}

fn places(pond: &Pond) -> Vec<Point> {
    pond.swimmer(0).followers.iter().map(|follower| follower.at).collect()
}

fn farthest(pond: &Pond) -> i32 {
    places(pond).iter().map(|at| at.distance(pond.swimmer(0).at)).max().unwrap()
}

fn closest_pair(pond: &Pond) -> i32 {
    let places = places(pond);
    let pairs = (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| places[one].distance(places[other])).min().unwrap()
}

#[test]
fn twenty_followers_keep_up_with_their_leader_and_apart_from_each_other() {
    let mut pond = crowd(|_| {});
    for (x, y) in [(100, 0), (0, 100), (0, 0)] {
        pond.steer(x, y).pass(3.0);
        assert_eq!(places(&pond).len(), 20);
        assert!(farthest(&pond) < 5 * CELL && closest_pair(&pond) > CELL * 2 / 5);
    }
    assert!(farthest(crowd(|it| it.arrive = 0.0).steer(100, 0).pass(5.0)) > 10 * CELL);
    assert!(closest_pair(crowd(|it| it.separation = 0.0).pass(3.0)) > CELL / 4, "they are pushed");
}

#[test]
fn each_force_has_its_say() {
    let play = |change: fn(&mut Settings), rival_score| {
        let mut pond = crowd(change);
        pond.put(1, at(13, 10), rival_score).drop_fish(FOOD, &[at(8, 13)]);
        places(pond.pass(0.8))
    };
    let changes: [(fn(&mut Settings), _); 9] = [
        (|it| it.seek = 0.0, 5),
        (|it| it.flee = 0.0, 9),
        (|it| it.arrive = 0.0, 5),
        (|it| it.wander = 0.0, 5),
        (|it| it.pursuit = 0.0, 1),
        (|it| it.alignment = 0.0, 5),
        (|it| it.cohesion = 0.0, 5),
        (|it| it.separation = 0.0, 5),
        (|it| it.max_force = 1.0, 5),
    ];
    for (index, (change, rival_score)) in changes.into_iter().enumerate() {
        assert_ne!(play(change, rival_score), play(|_| {}, rival_score), "{index}");
    }
}

#[test]
fn followers_eat_for_their_leader_and_catch_those_of_a_smaller_crowd() {
    let mut pond = crowd(|_| {});
    assert_eq!(pond.drop_fish(FOOD, &[at(12, 11)]).pass(3.0).swimmer(0).score, 6);

    let mut pond = crowd(|it| it.flee = 0.0);
    pond.put(0, at(6, 35), 200).put(1, at(3, 36), 100).pass(4.0);
    let caught = pond.events.iter().filter(|event| matches!(event, Event::Caught { .. })).count();
    assert!(caught > 0 && pond.swimmer(1).followers.len() == 20 - caught);
    assert_eq!(
        [0, 1].map(|index| pond.swimmer(index).score),
        [200 + 3 * caught as i32, 100 - 3 * caught as i32]
    );
}
