//! How computer players are seated, and how they play.

use bistro_engine::{BuiltInPlayers, Computer, Millis, Simulation};
use bistro_tanks::Direction::{Left, Right};
use bistro_tanks::*;

use crate::setup::*;

fn take_over(battle: &mut Battle, names: &[&str]) -> (BuiltInPlayers<Battle>, Vec<Command>) {
    let names = Vec::from_iter(names.iter().map(|name| name.to_string()));
    let (mut computer, mut commands) = (BuiltInPlayers::take_over(&names, battle, 0), Vec::new());
    computer.play(battle, battle.now(), |_, it| commands.push(it), |_, _| {});
    (computer, commands)
}

fn seating(seat: u8, player: &str) -> Command {
    Command::Computer { seat, player: player.into() }
}

/// Each of so many whole battles, with its events.
fn battles(draft: Draft, stage: i64, names: &[&str], count: u64) -> Vec<(Battle, Vec<Event>)> {
    let content = draft.content();
    let play = |seed| {
        let mut battle =
            Battle::start(content.clone(), &Scenario { stage: Some(StageId(stage)) }, seed);
        take_over(&mut battle, names);
        let mut events = Vec::new();
        battle.advance_to(Millis::END, |_, event| events.push(event));
        (battle, events)
    };
    (0..count).map(play).collect()
}

fn first_side_wins(battles: &[(Battle, Vec<Event>)]) -> usize {
    battles.iter().filter(|(it, _)| it.outcome().unwrap().winner == Some(it.sides()[0])).count()
}

#[test]
fn a_row_replaces_the_built_in_player_of_its_name() {
    let row = Player { id: PlayerId(2), name: "expert".into(), aim: 0.125, ..Player::default() };
    let content = draft().with(|it| it.players.push(row.clone())).content();
    let names = Vec::from_iter(content.players().iter().map(|it| &it.name));
    assert_eq!(names, ["novice", "average", "expert", "idle"]);
    assert_eq!(content.player("expert"), Some(&row));
}

#[test]
fn in_a_stage_one_profile_takes_the_first_seat_and_a_second_the_enemies() {
    let mut battle = draft().seat(&[]);
    let (computer, commands) = take_over(&mut battle, &["expert", "novice"]);
    assert_eq!(
        commands,
        [seating(0, "expert"), Command::Enemies { player: Some("novice".into()) }]
    );
    let person = Command::Steer { seat: 0, direction: None, fire: false };
    assert_eq!(computer.hand_back(&battle), [person, Command::Enemies { player: None }]);
}

#[test]
fn in_an_arena_each_side_gets_its_profile_or_the_first() {
    for (names, blue) in [(&["expert", "novice"][..], "novice"), (&["expert"], "expert")] {
        let expected = (0..6).map(|seat| seating(seat, if seat < 3 { "expert" } else { blue }));
        assert_eq!(take_over(&mut arena().seat(&[]), names).1, Vec::from_iter(expected));
    }
}

#[test]
fn it_digs_through_bricks_and_drives_round_steel_to_its_target() {
    let draft = draft()
        .paint(BRICK, 0..26, 14..18)
        .paint(STEEL, 4..26, 8..9)
        .with(|it| it.settings.time_limit_seconds = 30.0);
    let hunter = Player { id: PlayerId(2), name: "hunter".into(), guard: 0.0, ..Player::default() };
    assert_eq!(
        first_side_wins(&battles(draft.with(|it| it.players.push(hunter)), 1, &["hunter"], 10)),
        10
    );
}

#[test]
fn enemies_find_and_destroy_an_unguarded_base() {
    let mut battle = campaign()
        .mark("player_spawn", &[[0, 24]])
        .paint(STEEL, 0..3, 23..24)
        .paint(STEEL, 2..3, 23..26)
        .seat(&[0]);
    battle.run(60 * 60);
    assert_eq!(result(&battle), Some((Some("enemies"), Ending::Base)));
}

/// A duel in which the computer in seat 3 has these numbers, and seat 0 is a person.
fn duel(draft: Draft, player: Player) -> Battle {
    let player = Player { id: PlayerId(2), name: "it".into(), reaction_seconds: 0.05, ..player };
    let mut battle = draft.with(|it| it.players.push(player)).seat(&[0]);
    battle.apply(seating(3, "it"), |_, _| {}).unwrap();
    battle
}

#[test]
fn it_answers_a_shell_only_if_it_dodges() {
    for (dodge, lives) in [(0.0, 2), (1.0, 3)] {
        // In a corridor it cannot swerve, so it has to shoot the shell down.
        let corridor = arena()
            .paint(WATER, 3..4, 2..19)
            .paint(WATER, 6..7, 2..19)
            .paint(WATER, 4..6, 3..4)
            .paint(WATER, 4..6, 6..7);
        let mut battle =
            duel(corridor, Player { dodge, aim: 0.0, wander: 0.0, ..Player::default() });
        battle.shoot(0);
        assert_eq!(battle.seats()[3].lives, lives, "dodge {dodge}");
    }
}

#[test]
fn it_leads_a_tank_that_crosses_its_line_unless_grass_hides_that() {
    let rooted =
        arena().paint(WATER, 3..7, 3..7).paint(0, 4..6, 4..6).mark("red_spawn", &[[16, 16]]);
    for (ground, lives) in [(0, 2), (GRASS, 3)] {
        let draft = rooted.clone().paint(ground, 0..20, 16..18);
        let mut battle =
            duel(draft, Player { aim: 1.0, attack: 0.0, wander: 0.0, ..Player::default() });
        battle.drive(0, Right, 1);
        battle.drive(0, Left, 140);
        assert_eq!(battle.seats()[0].lives, lives, "terrain {ground}");
    }
}

#[test]
fn it_takes_powerups_and_never_shoots_its_own_base() {
    for stage in [1, 3] {
        let events = battles(campaign(), stage, &["average"], 100).into_iter().flat_map(|it| it.1);
        let mut taken = 0;
        for event in events {
            match event {
                Event::BaseFell { side, by } | Event::BaseDamaged { side, by } => {
                    assert_ne!(side, by.side)
                }
                Event::Collected { .. } => taken += 1,
                _ => {}
            }
        }
        assert!(taken > 40, "stage {stage}: {taken}");
    }
}

#[test]
fn more_skill_wins_more_stages() {
    let wins = ["novice", "average", "expert"]
        .map(|it| first_side_wins(&battles(campaign(), 1, &[it], 100)));
    assert!(wins[0] + 10 < wins[1] && wins[1] + 10 < wins[2], "{wins:?}");
}

#[test]
fn in_an_arena_equal_skills_are_even_and_more_skill_wins_from_either_side() {
    let pairs = [["average", "average"], ["expert", "novice"], ["novice", "expert"]];
    let [even, red, blue] = pairs.map(|it| first_side_wins(&battles(campaign(), 3, &it, 100)));
    assert!((35..=65).contains(&even) && red > 70 && blue < 30, "{even} {red} {blue}");
}
