//! What shells do to walls, to tanks and to each other.

use bistro_engine::world::Cell;
use bistro_tanks::Direction::{Left, Right, Up};
use bistro_tanks::*;

use crate::setup::*;

/// What stands of columns 3 to 6 of a row.
fn quarters(battle: &Battle, y: i32) -> [u8; 4] {
    [3, 4, 5, 6].map(|x| battle.field().quarters(Cell::new(x, y)))
}

fn bricks(events: &[Event]) -> Vec<(u8, u8)> {
    let broken = |event: &Event| match *event {
        Event::Bricks { quarters, cells, .. } => Some((quarters, cells)),
        _ => None,
    };
    events.iter().filter_map(broken).collect()
}

#[test]
fn a_shell_takes_a_strip_eight_deep_and_thirty_two_wide_so_two_open_a_cell() {
    let mut battle = draft().paint(BRICK, 0..10, 15..17).seat(&[0]);
    assert_eq!(bricks(&battle.shoot(0)), [(4, 0)]);
    assert_eq!(quarters(&battle, 16), [15, 0b0011, 0b0011, 15]);
    battle.drive(0, Up, 60);
    assert_eq!(battle.at(0), (80, 288), "half a brick still blocks");

    assert_eq!(bricks(&battle.shoot(0)), [(4, 2)]);
    assert_eq!([quarters(&battle, 15), quarters(&battle, 16)], [[15; 4], [15, 0, 0, 15]]);
    battle.drive(0, Up, 60);
    assert_eq!(battle.at(0), (80, 272));
}

#[test]
fn a_shell_from_the_side_takes_an_upright_strip() {
    let mut battle = draft().paint(BRICK, 8..9, 18..24).seat(&[0]);
    battle.drive(0, Right, 1);
    battle.shoot(0);
    let column = [19, 20, 21, 22].map(|y| battle.field().quarters(Cell::new(8, y)));
    assert_eq!(column, [15, 0b1010, 0b1010, 15]);
}

#[test]
fn the_quickest_shell_jumps_over_nothing() {
    let mut battle =
        draft().paint(BRICK, 0..10, 10..12).with(|it| it.tanks[0].shell_speed = 120.0).seat(&[0]);
    (0..3).for_each(|_| drop(battle.shoot(0)));
    assert_eq!([quarters(&battle, 10), quarters(&battle, 11)], [[15, 3, 3, 15], [15, 0, 0, 15]]);
}

#[test]
fn steel_stops_shells_below_the_top_power_and_a_wall_stops_all() {
    for (value, power, left) in [(STEEL, 3, 15), (STEEL, 4, 0b0011), (WALL, 4, 15)] {
        let draft = draft().paint(value, 0..10, 16..17).paint(BRICK, 0..10, 14..15);
        let mut battle = draft.with(|it| it.tanks[0].power = power).seat(&[0]);
        assert_eq!(bricks(&battle.shoot(0)), []);
        assert_eq!(quarters(&battle, 16), [15, left, left, 15], "terrain {value}, power {power}");
    }
}

#[test]
fn shells_cross_water_grass_and_ice() {
    let draft = draft().paint(WATER, 0..10, 17..18).paint(GRASS, 0..10, 16..17);
    let mut battle = draft.paint(ICE, 0..10, 15..16).paint(BRICK, 0..10, 14..15).seat(&[0]);
    assert_eq!(bricks(&battle.shoot(0)), [(4, 0)]);
}

#[test]
fn opposing_shells_cancel() {
    let mut battle = arena().seat(&[0, 3]);
    battle.steer(3, None, true);
    battle.steer(3, None, false);
    assert_eq!(battle.shoot(0), [Event::Began(StageId(1))]);
    assert_eq!((battle.shells().len(), battle.tanks().len()), (0, 2));
}

#[test]
fn shells_pass_through_their_own_side() {
    let mut battle = draft().paint(BRICK, 0..1, 20..22).seat(&[0, 1]);
    battle.drive(1, Left, 1);
    assert_eq!(bricks(&battle.shoot(1)), [(4, 0)]);
    assert_eq!(battle.seats()[0].lives, 3);
}

#[test]
fn a_shell_eight_pixels_wide_hits_a_tank_thirty_two_wide() {
    for (ticks, lives) in [(9, 2), (10, 3)] {
        let mut battle = arena().seat(&[0, 3]);
        battle.drive(3, Right, ticks);
        battle.shoot(0);
        assert_eq!(battle.seats()[3].lives, lives, "{} pixels aside", 2 * ticks);
    }
}

#[test]
fn a_held_trigger_waits_for_the_reload_and_for_shells_in_flight() {
    for (shells, flying) in [(1, 1), (8, 3)] {
        let mut battle = draft().with(|it| it.tanks[0].shells = shells).seat(&[0]);
        battle.steer(0, None, true);
        battle.run(61);
        assert_eq!(battle.shells().len(), flying);
    }
}

#[test]
fn armour_takes_its_hits_and_the_last_one_scores() {
    let draft = draft().mark("enemy_spawn", &[[4, 4]]);
    let mut battle = draft.with(|it| it.tanks[2].armour = 2).seat(&[0]);
    let by = Fighter { side: Side::Players, tank: DEFENDER, seat: Some(0) };
    let tank = Fighter { side: Side::Enemies, tank: TARGET, seat: None };
    battle.run(60);
    assert_eq!(battle.shoot(0), [Event::Damaged { tank, by }]);
    let destroyed = Event::Destroyed { stage: StageId(1), cell: Cell::new(4, 4), tank, by };
    assert_eq!(battle.shoot(0)[0], destroyed);
    assert_eq!((battle.seats()[0].score, battle.seats()[0].kills), (100, 1));
}

#[test]
fn a_new_tank_is_shielded_for_a_while() {
    let mut battle = arena().with(|it| it.settings.shield_seconds = 1.5).seat(&[0, 3]);
    battle.shoot(0);
    assert_eq!(battle.seats()[3].lives, 3);
    battle.shoot(0);
    assert_eq!(battle.seats()[3].lives, 2);
}
