//! How tanks move.

use bistro_tanks::Direction::{Down, Left, Right, Up};
use bistro_tanks::PIXEL;

use crate::setup::*;

#[test]
fn a_held_key_moves_a_tank_two_pixels_a_tick_from_the_next_tick() {
    let mut battle = draft().seat(&[0]);
    battle.steer(0, Some(Up), false);
    assert_eq!(battle.at(0), (80, 336));
    battle.run(1);
    assert_eq!(battle.at(0), (80, 334));
    battle.run(9);
    battle.steer(0, None, false);
    battle.run(5);
    assert_eq!(battle.at(0), (80, 316));
}

#[test]
fn a_speed_of_three_and_three_quarter_cells_is_one_pixel_a_tick() {
    let mut battle = draft().with(|it| it.tanks[0].speed = 3.75).seat(&[0]);
    battle.drive(0, Up, 60);
    assert_eq!(battle.tank(0).at.y, 276 * PIXEL);
}

#[test]
fn a_tap_shorter_than_a_tick_still_turns_and_fires() {
    let mut battle = draft().seat(&[0]);
    battle.steer(0, Some(Left), true);
    battle.steer(0, None, false);
    battle.run(1);
    assert_eq!((battle.tank(0).facing, battle.shells().len()), (Left, 1));
    battle.run(60);
    assert_eq!((battle.at(0), battle.shells().len()), ((78, 336), 0));
}

#[test]
fn a_turn_snaps_to_the_nearest_multiple_of_sixteen() {
    for (ticks, y) in [(3, 336), (5, 320)] {
        let mut battle = draft().seat(&[0]);
        battle.drive(0, Up, ticks);
        battle.drive(0, Right, 1);
        assert_eq!(battle.at(0), (82, y));
    }
}

#[test]
fn a_turn_does_not_snap_into_another_tank() {
    let mut battle = draft().mark("player_spawn", &[[4, 20], [4, 16]]).seat(&[0, 1]);
    battle.drive(1, Down, 2);
    battle.drive(0, Up, 30);
    assert_eq!([battle.at(1), battle.at(0)], [(80, 276), (80, 308)]);
    battle.drive(0, Right, 1);
    assert_eq!(battle.at(0), (82, 308));
}

#[test]
fn walls_and_water_stop_a_tank_and_grass_and_ice_do_not() {
    // 7 and 8 are unknown to the game, and only 7 is walkable.
    let stops = [(WALL, 288), (BRICK, 288), (STEEL, 288), (WATER, 288), (8, 288)];
    for (value, y) in stops.into_iter().chain([(GRASS, 16), (ICE, 16), (7, 16)]) {
        let mut battle = draft().paint(value, 5..6, 16..17).seat(&[0]);
        battle.drive(0, Up, 200);
        assert_eq!(battle.at(0), (80, y), "terrain {value}");
    }
}

#[test]
fn the_base_and_the_edge_stop_a_tank() {
    let mut battle = draft().seat(&[0]);
    battle.drive(0, Down, 60);
    battle.drive(0, Right, 100);
    assert_eq!(battle.at(0), (176, 400));
}

#[test]
fn a_tank_slides_a_cell_and_a_half_on_ice() {
    let mut battle = draft().paint(ICE, 0..10, 10..24).seat(&[0]);
    battle.drive(0, Up, 8);
    battle.run(60);
    assert_eq!(battle.at(0), (80, 320 - 24));
}

#[test]
fn tanks_that_appear_on_each_other_drive_apart_and_then_collide() {
    let mut battle = draft().mark("player_spawn", &[[4, 20]]).seat(&[0, 1]);
    battle.drive(0, Up, 30);
    assert_eq!([battle.at(0), battle.at(1)], [(80, 276), (80, 336)]);
    battle.drive(0, Down, 60);
    assert_eq!(battle.at(0), (80, 304));
}
