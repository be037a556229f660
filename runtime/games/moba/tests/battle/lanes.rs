//! Waves, lanes, routes, buildings and camps.

use bistro_engine::Simulation;
use bistro_moba::*;

use crate::setup::*;

fn blue_minions(battle: &Battle) -> Vec<&Fighter> {
    battle.living(MINION).into_iter().filter(|it| it.who.side == Some(Side::Blue)).collect()
}

/// Minions that fight nothing and that nothing hurts.
fn parade() -> Draft {
    draft().with(|it| (0..3).for_each(|row| it.units[row].stats.attack = 0))
}

#[test]
fn a_wave_leaves_each_base_at_a_fixed_rate() {
    let mut battle = parade().battle();
    let waves = battle.pass(45.0).into_iter().filter(|it| matches!(it, Event::Wave(_)));
    assert_eq!(Vec::from_iter(waves), [1, 2, 3].map(Event::Wave));
    assert_eq!([blue_minions(&battle).len(), battle.living(MINION).len()], [9, 18]);
}

#[test]
fn minions_go_round_each_corner_of_their_lane_whichever_way_it_was_drawn() {
    let lane = cells(&[[38, 7], [38, 13], [2, 13], [2, 7]]);
    let mut battle = parade()
        .with_room(|room| {
            room.routes.insert("lane".into(), lane);
            room.markers.retain(|name, _| !name.ends_with("tower"));
        })
        .battle();
    battle.pass(2.1);
    for _ in 0..30 {
        battle.pass(1.0);
        let [x, y] = cell_of(blue_minions(&battle)[0].at);
        assert!(x <= 3 || x >= 37 || y >= 12, "at {x},{y}");
    }
    assert!(blue_minions(&battle)[0].at.is_within(middle_of([38, 7].into()), 2 * CELL));
}

#[test]
fn a_minion_chases_only_so_far_from_its_lane_and_then_goes_on_and_never_back() {
    let mut battle = draft()
        .with(|it| {
            (it.units[0].stats.attack, it.units[0].stats.speed) = (0, 1.9);
            (it.settings.first_wave_seconds, it.settings.leash) = (15.0, 3.0);
            (it.matches[0].wave, it.matches[0].wave_seconds) = (vec![MINION], 100.0);
            it.units[2].stats.attack = 0;
        })
        .battle();
    battle.place(&[[2, 12], [14, 9]]).pass(6.0);
    assert!(battle.heroes()[1].health < 1000, "it fights an enemy near the lane");
    battle.give(Command::Go { seat: 1, to: middle_of([16, 14].into()) });
    let mut last = blue_minions(&battle)[0].at;
    for _ in 0..16 {
        battle.pass(0.2);
        let at = blue_minions(&battle)[0].at;
        assert!(at.x >= last.x && cell_of(at)[1] <= 10, "from {last:?} to {at:?}");
        last = at;
    }
    assert!(cell_of(last)[1] <= 8, "it is back by the lane");
}

#[test]
fn a_hero_finds_its_way_round_a_wall_and_steering_stops_at_one() {
    let walls = (9..15).map(|y| [10, y]).chain((5..10).map(|x| [x, 9]));
    let mut battle = draft().quiet().with_walls(walls).battle();
    assert_eq!(cell_of(battle.place(&[[8, 12]]).heroes()[0].at), [8, 12]);
    battle.give(Command::Steer { seat: 0, way: [1, 0] }).pass(3.0);
    assert_eq!(cell_of(battle.heroes()[0].at), [9, 12]);
    assert_eq!(cell_of(battle.place(&[[12, 12]]).heroes()[0].at), [12, 12]);
}

#[test]
fn mirrored_heroes_take_mirrored_routes() {
    let walls = (9..13).flat_map(|y| [9, 10, 30, 31].map(|x| [x, y]));
    let mut battle = draft().quiet().with_walls(walls).battle();
    for goals in [[[15, 11], [25, 11]], [[4, 10], [36, 10]]] {
        for (seat, goal) in (0..).zip(goals) {
            battle.give(Command::Go { seat, to: middle_of(goal.into()) });
        }
        for _ in 0..30 {
            battle.pass(0.2);
            let [blue, red] = [0, 1].map(|seat| battle.heroes()[seat].at);
            assert_eq!([WIDTH * CELL - blue.x, blue.y], [red.x, red.y]);
        }
    }
}

#[test]
fn equal_heroes_kill_each_other_in_the_same_tick() {
    let mut battle = draft().quiet().with(|it| it.units[0].stats.attack = 250).battle();
    battle.place(&[[18, 12], [22, 12]]);
    for seat in 0..2 {
        battle.give(Command::Attack { seat, target: Some(1 - u32::from(seat)) });
    }
    battle.pass(5.0);
    assert_eq!(Vec::from_iter(battle.seats().iter().map(|it| [it.kills, it.deaths])), [[1, 1]; 2]);
    assert!(battle.pass(6.0).iter().any(|it| matches!(it, Event::Returned(_))));
    assert_eq!((cell_of(battle.heroes()[0].at), battle.heroes()[0].health), ([4, 7], 1000));
}

#[test]
fn towers_fall_from_the_outside_in_and_then_the_base_ends_the_battle() {
    let mut battle = draft().quiet().with(|it| it.units[0].stats.attack = 600).battle();
    battle.place(&[[20, 7], [38, 14]]);
    let number = |battle: &Battle, cell| {
        battle.fighters().iter().find(|it| cell_of(it.at) == cell).unwrap().number
    };
    let order = [[28, 6], [33, 6], [38, 7]]
        .map(|cell| Command::Attack { seat: 0, target: Some(number(&battle, cell)) });
    for (next, attack) in order.iter().enumerate() {
        for later in &order[next + 1..] {
            assert_eq!(battle.attempt(later.clone()), Err(Refusal::NoTarget));
        }
        battle.give(attack.clone()).pass(4.0);
    }
    assert_eq!(battle.outcome().unwrap().winner, Some("blue"));
    assert_eq!(battle.attempt(Command::Recall { seat: 0 }), Err(Refusal::Over));
}

#[test]
fn a_camp_sleeps_until_it_is_struck_pays_its_reward_and_returns() {
    let mut battle = draft()
        .quiet()
        .with(|it| {
            (it.units[0].stats.attack, it.matches[0].camp_seconds) = (50, 10.0);
            it.units[4].reward = Effect { state: Some(StateId(1)), seconds: 60.0 };
            it.units[4].drop = Loot { item: Some(ItemId(1)), chance: 1.0 };
        })
        .battle();
    battle.place(&[[19, 1]]);
    assert_eq!([battle.living(WOLF)[0].health, battle.heroes()[0].health], [200, 1000]);
    battle.give(Command::Attack { seat: 0, target: None }).pass(5.0);
    let (hero, seat) = (&battle.heroes()[0], &battle.seats()[0]);
    assert!(battle.living(WOLF).is_empty() && hero.health < 1000);
    assert_eq!(
        (seat.gold, &seat.items[..], hero.statuses[0].state),
        (1020, &[ItemId(1)][..], StateId(1))
    );
    battle.place(&[[10, 1]]);
    assert_eq!(battle.living(WOLF).len(), 1);
}

#[test]
fn a_recall_takes_a_hero_home_unless_it_is_hurt() {
    let mut battle = draft().quiet().battle();
    battle.place(&[[18, 12], [22, 12]]).give(Command::Recall { seat: 0 }).pass(1.0);
    battle.give(Command::Cast { seat: 1, slot: 0 }).pass(4.0);
    assert_eq!(cell_of(battle.heroes()[0].at), [18, 12]);
    battle.give(Command::Recall { seat: 0 }).pass(6.0);
    assert_eq!((cell_of(battle.heroes()[0].at), battle.heroes()[0].health), ([4, 7], 1000));
}
