//! How a battle begins, sends its waves and ends, and who has its seats.

use bistro_engine::{Millis, Simulation};
use bistro_tanks::Direction::{Down, Right};
use bistro_tanks::*;

use crate::setup::*;

fn give(battle: &mut Battle, command: Command) -> Result<(), Refusal> {
    battle.apply(command, |_, _| {})
}

fn one_target_ahead() -> Draft {
    draft().mark("enemy_spawn", &[[4, 4]])
}

#[test]
fn a_battle_waits_while_nobody_is_seated() {
    let mut battle = draft().seat(&[]);
    assert_eq!(battle.next_event_at(), Millis::END);
    battle.advance_to(Millis(1 << 50), |_, event| panic!("{event:?}"));
    battle.steer(1, None, false);
    assert!(battle.next_event_at() <= battle.now() + Millis(17));
    battle.run(5);
    give(&mut battle, Command::Leave { seat: 1 }).unwrap();
    battle.run(500);
    assert_eq!(
        (battle.tick(), battle.is_waiting(), battle.next_event_at()),
        (5, true, Millis::END)
    );
}

#[test]
fn a_scenario_picks_the_stage_and_with_it_the_sides() {
    let start = |stage| Battle::start(campaign().content(), &Scenario { stage }, 1);
    let [first, arena] = [None, Some(StageId(3))].map(start);
    assert_eq!(
        (first.stage(), first.sides(), first.seats().len()),
        (StageId(1), &["players", "enemies"][..], 2)
    );
    assert_eq!(
        (arena.stage(), arena.sides(), arena.seats().len()),
        (StageId(3), &["red", "blue"][..], 6)
    );
}

#[test]
fn an_enemy_is_only_a_flash_at_first() {
    let mut battle = one_target_ahead().with(|it| it.settings.spawn_seconds = 1.5).seat(&[0]);
    battle.shoot(0);
    assert_eq!(battle.enemies_left(), 1);
    battle.shoot(0);
    assert_eq!(result(&battle), Some((Some("players"), Ending::Cleared)));
    assert_eq!(battle.next_event_at(), Millis::END);
}

#[test]
fn waves_come_by_the_clock_up_to_the_most_on_the_field() {
    let mut draft = draft().mark("enemy_spawn", &[[24, 0], [22, 0]]);
    let stage = &mut draft.stages[0];
    (stage.enemies, stage.wave_size, stage.wave_seconds, stage.max_enemies) =
        (vec![TARGET; 6], 2, 5.0, 3);
    let mut battle = draft.seat(&[0]);
    assert!(battle.run(340).contains(&Event::Wave(1)));
    assert_eq!(Vec::from_iter(enemies(&battle).iter().map(|it| it.at.block().x)), [24, 22]);
    assert_eq!(battle.run(1), [Event::Wave(2)]);
    battle.run(2000);
    assert_eq!((enemies(&battle).len(), battle.enemies_left()), (3, 6));
}

#[test]
fn a_clear_field_brings_the_next_wave_after_a_pause() {
    let mut draft = one_target_ahead().with(|it| it.settings.wave_pause_seconds = 2.0);
    (draft.stages[0].enemies, draft.stages[0].wave_size) = (vec![TARGET; 2], 1);
    let mut battle = draft.seat(&[0]);
    battle.run(180);
    battle.shoot(0);
    assert_eq!(enemies(&battle).len(), 0);
    assert_eq!(battle.run(120), [Event::Wave(2)]);
}

#[test]
fn a_stage_is_lost_with_the_base_whoever_shoots_it() {
    let mut battle = draft().with(|it| it.stages[0].base_armour = 2).seat(&[0]);
    battle.drive(0, Down, 60);
    battle.drive(0, Right, 1);
    assert!(matches!(battle.shoot(0)[..], [Event::BaseDamaged { side: Side::Players, .. }]));
    assert!(matches!(battle.shoot(0)[0], Event::BaseFell { side: Side::Players, .. }));
    assert_eq!(result(&battle), Some((Some("enemies"), Ending::Base)));
}

#[test]
fn a_stage_is_lost_with_the_last_life() {
    let mut battle = draft().mark("enemy_spawn", &[[4, 16]]).seat(&[0]);
    let events = battle.run(3000);
    let lost = events.iter().filter(|it| matches!(it, Event::Destroyed { .. })).count();
    assert_eq!((lost, result(&battle)), (3, Some((Some("enemies"), Ending::Lives))));
}

#[test]
fn a_seat_gets_its_next_tank_at_its_spawn_after_the_wait() {
    let mut battle = arena().with(|it| it.stages[0].respawn_seconds = 2.0).seat(&[0, 3]);
    battle.drive(3, Down, 20);
    battle.shoot(0);
    assert_eq!(battle.tanks().len(), 1);
    battle.run(60);
    assert_eq!((battle.at(3), battle.seats()[3].lives), ((80, 80), 2));
}

#[test]
fn at_the_time_limit_the_enemies_win_and_an_arena_goes_by_kills() {
    let limited = |draft: Draft| draft.with(|it| it.settings.time_limit_seconds = 10.0);
    let [mut stage, mut level, mut ahead] =
        [draft(), arena(), arena()].map(|it| limited(it).seat(&[0]));
    ahead.steer(3, None, false);
    ahead.shoot(3);
    for (battle, winner) in
        [(&mut stage, Some("enemies")), (&mut level, None), (&mut ahead, Some("blue"))]
    {
        battle.run(1000);
        assert_eq!(result(battle), Some((winner, Ending::Time)));
        assert_eq!(battle.outcome().unwrap().at, Millis(10_000));
    }
}

#[test]
fn winners_carry_their_score_on_and_a_plain_start_empties_the_seats() {
    let mut battle = one_target_ahead().seat(&[0]);
    let start = |carry_on| Command::Start { stage: StageId(1), carry_on };
    assert_eq!(give(&mut battle, start(true)), Err(Refusal::NotWon));
    battle.shoot(0);
    assert_eq!(give(&mut battle, Command::Leave { seat: 0 }), Err(Refusal::Over));
    give(&mut battle, start(true)).unwrap();
    assert_eq!((battle.seats()[0].score, battle.outcome(), battle.at(0)), (100, None, (80, 336)));
    give(&mut battle, start(false)).unwrap();
    assert_eq!((battle.seats()[0].score, battle.is_waiting()), (0, true));
}

#[test]
fn a_person_who_steers_takes_the_seat_from_the_computer() {
    let mut battle = draft().seat(&[]);
    give(&mut battle, Command::Computer { seat: 0, player: "expert".into() }).unwrap();
    battle.run(30);
    let at = battle.at(0);
    assert_ne!(at, (80, 336));
    battle.steer(0, None, false);
    battle.run(30);
    assert_eq!((battle.at(0), &battle.seats()[0].driver), (at, &Some(Driver::Person)));
}

#[test]
fn commands_are_read_from_json_and_bad_ones_are_refused() {
    let mut battle = arena().seat(&[0]);
    for (json, expected) in [
        (r#"{"steer": {"seat": 5, "direction": "left", "fire": true}}"#, Ok(())),
        (r#"{"steer": {"seat": 6}}"#, Err(Refusal::NoSuchSeat)),
        (r#"{"computer": {"seat": 1, "player": "nobody"}}"#, Err(Refusal::UnknownPlayer)),
        (r#"{"leave": {"seat": 1}}"#, Err(Refusal::EmptySeat)),
        (r#"{"enemies": {"player": "expert"}}"#, Err(Refusal::Arena)),
        (r#"{"start": {"stage": 9}}"#, Err(Refusal::UnknownStage)),
    ] {
        assert_eq!(give(&mut battle, serde_json::from_str(json).unwrap()), expected, "{json}");
    }
}
