//! Each of a player's moves.

use bistro_basketball::*;
use bistro_engine::Simulation;
use serde_json::json;

use crate::setup::*;

/// The ticks to the top of a jump shot.
const BEST: u64 = 21;

fn jump_shot(court: &mut Court, held: u64) -> i32 {
    let (kind, chance) =
        court.hold(Left, Buttons::JUMP).ticks(held - 1).hold(Left, Buttons::NONE).next_shot();
    assert_eq!(kind, Shot::Jump);
    chance
}

#[test]
fn the_input_is_one_byte_and_a_bit_that_is_no_button_is_refused() {
    assert_eq!(size_of::<Buttons>(), 1);
    let hold = |bits| Command::Hold { side: Right, buttons: Buttons(bits) };
    assert_eq!(json!(hold(6)), json!({ "hold": { "side": "right", "buttons": 6 } }));
    assert_eq!(Court::new(content()).game.apply(hold(32), |_, _| {}), Err(Refusal::UnknownButton));
}

#[test]
fn a_player_runs_at_their_speed_and_jumps_their_height() {
    let mut court = Court::with_ball(content(), -6.0, -3.0);
    let from = court.hold(Right, Buttons::RIGHT).ticks(10).at(Right)[0];
    assert!((court.ticks(60).at(Right)[0] - from - 4.6).abs() < 0.01);
    assert!((court.tap(Right, Buttons::JUMP).ticks(23).at(Right)[1] - 1.2).abs() < 0.05);
    assert_eq!(court.ticks(25).at(Right)[1], 0.0);
}

#[test]
fn a_shot_is_likelier_from_nearer_at_the_top_of_the_jump_and_with_nobody_close() {
    let chance = |left, right, held| jump_shot(&mut Court::with_ball(content(), left, right), held);
    let from_arc = chance(1.25, -6.0, BEST);
    assert_eq!(from_arc, 500);
    assert!(chance(3.0, -6.0, BEST) > from_arc && chance(-3.0, -6.0, BEST) < from_arc / 2);
    assert!(chance(1.25, -6.0, BEST - 10) < from_arc && chance(1.25, -6.0, BEST + 10) < from_arc);
    assert!(chance(1.25, 2.1, BEST) < chance(1.25, 2.8, BEST));
    assert!(chance(1.25, 2.8, BEST) < from_arc);
}

#[test]
fn the_ball_leaves_from_the_sprite_s_release_point_scaled_by_height() {
    for (point, height, expected) in
        [([150, 20], 2.0, [0.5, 1.8]), ([200, 100], 2.0, [1.0, 1.0]), ([150, 20], 3.0, [0.75, 2.7])]
    {
        let content = edited(|it| {
            it.points.0.get_mut("player").unwrap().points.insert(RELEASE.into(), point);
            it.characters[0].height = height;
        });
        let mut court = Court::with_ball(content, 0.0, -6.0);
        jump_shot(&mut court, BEST);
        let ball = [0, 1].map(|it| court.seen()["ball"][it].as_f64().unwrap() - court.at(Left)[it]);
        assert!((0..2).all(|it| (ball[it] - expected[it]).abs() < 0.001), "{ball:?}");
    }
}

#[test]
fn a_basket_counts_more_from_beyond_the_arc_and_gives_the_rival_the_ball() {
    for (from, points) in [(1.2, 3), (1.3, 2)] {
        let mut court = Court::with_ball(edited(|it| it.characters[0].shooting = 5.0), from, -6.0);
        jump_shot(&mut court, BEST);
        assert_eq!(court.ticks(200).game.score(Left), points);
        assert_eq!(court.seen()["holder"], "right");
    }
}

#[test]
fn near_the_hoop_a_shot_is_a_lay_up_and_on_the_run_or_out_of_a_drive_a_dunk() {
    let on_the_run = Buttons::RIGHT | Buttons::JUMP;
    let shot =
        |from, buttons| Court::with_ball(content(), from, -6.0).hold(Left, buttons).next_shot();
    assert_eq!(shot(4.0, on_the_run), (Shot::Layup, 650));
    assert_eq!(shot(5.0, Buttons::JUMP), (Shot::Layup, 650));
    assert_eq!(shot(5.0, on_the_run), (Shot::Dunk, 900));
    let mut court = Court::with_ball(content(), 3.2, -6.0);
    assert_eq!(
        court.tap(Left, Buttons::DASH).ticks(5).hold(Left, on_the_run).next_shot().0,
        Shot::Dunk
    );
    assert!(court.seen()["ball"][1].as_f64().unwrap() > 3.0, "it is put in from above");
}

#[test]
fn a_defender_holds_up_a_dribble_and_only_a_drive_gets_past() {
    let mut court = Court::with_ball(content(), 0.0, 0.8);
    court.hold(Left, Buttons::RIGHT).ticks(60);
    assert!(court.at(Left)[0] < 1.1 && court.at(Right)[0] > court.at(Left)[0] + 0.7);
    for (chance, gets_past) in [(1.0, true), (0.0, false)] {
        let mut court = Court::with_ball(edited(|it| it.settings.drive_chance = chance), 0.0, 0.8);
        court.tap(Left, Buttons::DASH).ticks(30);
        assert_eq!(court.at(Left)[0] > court.at(Right)[0], gets_past);
        assert_eq!(court.has_seen(Event::Stopped(Right)), !gets_past);
        court.events.clear();
        assert!(!court.tap(Left, Buttons::DASH).ticks(5).has_seen(Event::Drove(Left)), "it rests");
    }
}

#[test]
fn a_steal_takes_the_ball_within_reach_and_otherwise_stumbles() {
    for (right, holder, doing) in [(1.0, "right", "free"), (1.5, "left", "stumble")] {
        let mut court = Court::with_ball(edited(|it| it.settings.steal_chance = 1.0), 0.0, right);
        let seen = court.tap(Right, Buttons::DASH).ticks(10).seen();
        assert_eq!([&seen["holder"], &seen["players"][1]["doing"]], [holder, doing]);
    }
}

#[test]
fn only_a_defender_in_the_air_blocks() {
    for buttons in [Buttons::JUMP, Buttons::NONE] {
        let mut court = Court::with_ball(edited(|it| it.settings.block_chance = 1.0), 0.0, 1.0);
        jump_shot(court.tap(Right, buttons), BEST);
        assert_eq!(court.ticks(15).has_seen(Event::Blocked(Right)), buttons == Buttons::JUMP);
    }
}

#[test]
fn a_miss_comes_off_the_rim_to_whoever_goes_for_it() {
    let mut court = Court::with_ball(edited(|it| it.characters[0].shooting = 0.0), -2.0, 3.0);
    jump_shot(court.apply(Command::Computer { side: Right, level: LevelId(2) }), BEST);
    assert!(
        court.ticks(200).has_seen(Event::Missed(Left)) && court.has_seen(Event::Rebounded(Right))
    );
}

#[test]
fn a_skill_must_charge_and_then_multiplies_for_a_while() {
    let mut court = Court::with_ball(content(), 1.25, -6.0);
    assert!(!court.tap(Left, Buttons::SKILL).ticks(300).has_seen(Event::Skill(Left)));
    assert_eq!(jump_shot(court.tap(Left, Buttons::SKILL).ticks(1), BEST), 750);
    assert_eq!(court.ticks(500).seen()["players"][0]["skill_seconds"], 0.0);
}

#[test]
fn holding_the_ball_too_long_loses_it_and_at_the_time_limit_whoever_leads_wins() {
    let mut court = Court::with_ball(edited(|it| it.settings.time_limit_seconds = 20.0), 0.0, 3.0);
    assert!(court.ticks(800).has_seen(Event::ShotClock(Left)));
    assert_eq!(court.seen()["holder"], "right");
    court.set(|save| save["score"] = json!([0, 2]));
    assert_eq!(court.ticks(400).game.outcome().unwrap().winner, Some("right"));
}
