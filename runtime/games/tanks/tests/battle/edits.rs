//! How a change to the content reaches a running battle.

use bistro_engine::Simulation;
use bistro_engine::world::Cell;
use bistro_tanks::Direction::Up;
use bistro_tanks::*;

use crate::setup::*;

#[test]
fn a_painted_wall_appears_and_an_erased_one_goes_while_other_damage_stays() {
    let before = draft().paint(BRICK, 0..10, 16..17);
    let mut battle = before.clone().seat(&[0]);
    battle.shoot(0);
    let gone = battle.edit(before.paint(0, 3..4, 16..17).paint(STEEL, 5..6, 16..17).paint(
        BRICK,
        10..11,
        16..17,
    ));
    let quarters = [3, 4, 5, 6, 10].map(|x| battle.field().quarters(Cell::new(x, 16)));
    assert_eq!((quarters, gone), ([0, 0b0011, 15, 15, 15], vec![]));
}

#[test]
fn a_tank_caught_in_a_new_wall_gets_out_by_the_nearest_way() {
    let mut battle = draft().seat(&[0]);
    battle.drive(0, Up, 80);
    battle.edit(draft().paint(STEEL, 0..5, 6..16));
    assert_eq!(battle.at(0), (96, 176));
    battle.drive(0, Up, 4);
    assert_eq!(battle.at(0), (96, 168));
}

#[test]
fn a_changed_speed_applies_at_once() {
    let mut battle = draft().seat(&[0]);
    battle.steer(0, Some(Up), false);
    battle.run(10);
    battle.edit(draft().with(|it| it.tanks[0].speed = 15.0));
    battle.run(10);
    assert_eq!(battle.at(0), (80, 336 - 20 - 40));
}

#[test]
fn changed_armour_applies_to_a_tank_that_has_been_hit() {
    let armoured =
        |armour| draft().mark("enemy_spawn", &[[4, 4]]).with(|it| it.tanks[2].armour = armour);
    let mut battle = armoured(2).seat(&[0]);
    battle.shoot(0);
    battle.edit(armoured(9));
    battle.shoot(0);
    battle.edit(armoured(1));
    assert_eq!(battle.enemies_left(), 1);
    battle.shoot(0);
    assert_eq!(battle.enemies_left(), 0);
}

#[test]
fn changed_lives_reach_only_seats_that_nobody_has_had() {
    let mut battle = draft().seat(&[0]);
    battle.edit(draft().with(|it| it.stages[0].lives = 7));
    assert_eq!([0, 1].map(|seat| battle.seats()[seat].lives), [3, 7]);
}

#[test]
fn removed_rows_are_reported_and_the_battle_goes_on_without_them() {
    let mut before = draft();
    let stage = &mut before.stages[0];
    (stage.tank, stage.powerups, stage.drop_seconds) = (Some(BREAKER), vec![PowerupId(6)], 1.0);
    let mut battle = before.seat(&[0]);
    battle.run(60);
    battle.apply(Command::Computer { seat: 0, player: "idle".into() }, |_, _| {}).unwrap();

    let mut after = draft().with(|it| it.tanks[0].upgrade = None);
    (after.stages[0].enemies, after.stages[0].enemy_player) = (vec![RAIDER; 2], None);
    after.tanks.drain(1..3);
    after.powerups.clear();
    after.players.clear();
    let gone = [
        Gone::Tank(BREAKER),
        Gone::Player("idle".into()),
        Gone::Tank(TARGET),
        Gone::Powerup(PowerupId(6)),
    ];
    assert_eq!(battle.edit(after), gone);
    assert_eq!(
        (battle.tanks().len(), battle.tank(0).who.tank, battle.pickups().count()),
        (1, DEFENDER, 0)
    );
    assert_eq!(battle.seats()[0].driver, Some(Driver::Computer("average".into())));
}

#[test]
fn a_stage_that_is_removed_or_becomes_an_arena_is_gone_and_the_battle_waits() {
    for (after, stage) in [(draft().with(|it| it.stages[0].id = StageId(8)), 8), (arena(), 1)] {
        let mut battle = draft().seat(&[0]);
        battle.run(60);
        assert_eq!(battle.edit(after), [Gone::Stage(StageId(1))]);
        assert_eq!(
            (battle.stage(), battle.is_waiting(), battle.now().0),
            (StageId(stage), true, 1000)
        );
    }
}
