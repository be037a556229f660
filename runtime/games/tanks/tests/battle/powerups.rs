//! Where power-ups come from, and what each does.

use bistro_engine::world::Cell;
use bistro_tanks::Direction::{Down, Right, Up};
use bistro_tanks::*;
use serde_json::json;

use crate::setup::*;

/// Lays a power-up of the draft's under seat 0, and lets it be taken.
fn take(battle: &mut Battle, effect: PowerupEffect) -> Vec<Event> {
    let (at, tick) = (battle.tank(0).at, battle.tick());
    let pickup = json!({"powerup": effect as u8 + 1, "at": at, "dropped_at": tick});
    battle.rewrite(|save| save["pickups"] = json!([pickup]));
    battle.run(1)
}

#[test]
fn a_carrier_drops_one_of_its_stages_powerups_which_lies_for_a_while() {
    let mut draft = draft().mark("enemy_spawn", &[[4, 4], [4, 4], [24, 0]]);
    let stage = &mut draft.stages[0];
    (stage.enemies, stage.powerups, stage.carrier_every) = (vec![TARGET; 3], vec![PowerupId(5)], 2);
    let mut battle = draft.seat(&[0]);
    battle.shoot(0);
    assert_eq!(battle.pickups().count(), 0);
    battle.shoot(0);
    battle.run(13 * 60);
    assert_eq!(Vec::from_iter(battle.pickups().map(|it| it.0)), [PowerupId(5)]);
    battle.run(2 * 60);
    assert_eq!(battle.pickups().count(), 0);
}

#[test]
fn drops_follow_their_weights_and_fall_where_a_player_can_go() {
    let mut draft = draft().paint(WATER, 0..26, 10..12).with(|it| it.powerups[0].weight = 3);
    (draft.stages[0].powerups, draft.stages[0].drop_seconds) =
        (vec![PowerupId(1), PowerupId(2)], 0.1);
    let mut counts = [0; 3];
    for event in draft.seat(&[0]).run(6000) {
        if let Event::Dropped { powerup, cell } = event {
            counts[powerup.0 as usize] += 1;
            assert!(cell.y >= 12, "{cell}");
        }
    }
    assert!(counts[1] + counts[2] == 1000 && (700..800).contains(&counts[1]), "{counts:?}");
}

#[test]
fn a_star_upgrades_a_tank_until_it_is_destroyed() {
    let mut battle = arena().seat(&[0, 3]);
    take(&mut battle, PowerupEffect::Upgrade);
    take(&mut battle, PowerupEffect::Upgrade);
    assert_eq!((battle.tank(0).who.tank, battle.seats()[0].score), (BREAKER, 1000));
    battle.shoot(3);
    battle.run(60);
    assert_eq!(battle.tank(0).who.tank, DEFENDER);
}

#[test]
fn a_shield_keeps_shells_off_for_its_seconds_and_a_life_is_one_more() {
    let mut battle = arena().seat(&[0, 3]);
    take(&mut battle, PowerupEffect::Life);
    take(&mut battle, PowerupEffect::Shield);
    battle.shoot(3);
    assert_eq!(battle.seats()[0].lives, 4);
    battle.shoot(3);
    assert_eq!(battle.seats()[0].lives, 3);
}

#[test]
fn a_bomb_destroys_the_other_side_only() {
    let mut battle = arena().seat(&[0, 1, 3, 4]);
    take(&mut battle, PowerupEffect::DestroyAll);
    assert_eq!(Vec::from_iter(battle.seats().iter().map(|it| it.lives)), [3, 3, 3, 2, 2, 3]);
    assert_eq!(battle.seats()[0].kills, 2);
}

#[test]
fn a_freeze_holds_the_other_side_for_its_seconds() {
    let mut battle = arena().seat(&[0, 3]);
    take(&mut battle, PowerupEffect::Freeze);
    battle.steer(3, Some(Down), true);
    battle.drive(0, Up, 1);
    battle.run(119);
    assert_eq!((battle.at(0), battle.at(3), battle.shells().len()), ((80, 334), (80, 80), 0));
    battle.run(1);
    assert_eq!(battle.at(3), (80, 82));
}

#[test]
fn fortifying_rebuilds_the_wall_of_the_base_and_keeps_it_whole_for_a_while() {
    let mut battle = draft().paint(BRICK, 11..12, 23..26).seat(&[0]);
    let wall = |battle: &Battle| battle.field().quarters(Cell::new(11, 24));
    battle.drive(0, Down, 60);
    battle.drive(0, Right, 1);
    battle.shoot(0);
    assert_eq!(wall(&battle), 0b1010);
    take(&mut battle, PowerupEffect::Fortify);
    battle.shoot(0);
    assert_eq!(wall(&battle), 15);
    battle.shoot(0);
    assert_eq!(wall(&battle), 0b1010);
}
