//! The behaviour tree and its gates.

use bistro_basketball::*;
use bistro_engine::{BuiltInPlayers, Computer, Millis, Simulation};

use crate::setup::*;

/// The computer has the ball, five metres from the rim, with this tree and all its gates alike.
fn alone(text: &str, chance: f64, delay: f64) -> Court {
    let content = edited(|it| (it.tree, it.levels[0]) = (tree(text), level(1, chance, delay)));
    let mut court = Court::with_ball(content, 1.25, -6.0);
    court.apply(Command::Computer { side: Left, level: LevelId(1) });
    court
}

fn thinking(court: &Court) -> [Option<i64>; 2] {
    let it = court.game.thinking(Left).unwrap();
    [it.acting, it.waiting].map(|node| node.map(|id| id.0))
}

#[test]
fn an_action_waits_out_its_gate_s_delay_and_never_passes_one_with_no_chance() {
    let mut court = alone("selector\n  shoot", 1.0, 0.5);
    assert_eq!(thinking(court.ticks(30)), [None, Some(2)]);
    assert_eq!(thinking(court.ticks(1)), [Some(2), None]);
    assert_eq!(thinking(alone("selector\n  shoot", 0.0, 0.0).ticks(600)), [None, Some(2)]);
}

#[test]
fn the_tree_is_walked_in_order_and_its_questions_choose_the_branch() {
    let acting = |text: &str| thinking(alone(text, 1.0, 0.0).ticks(1))[0];
    assert_eq!(acting("selector\n  layup\n  shoot\n  run"), Some(3));
    assert_eq!(acting("selector\n  sequence\n    near_hoop 4.9\n    shoot\n  run"), Some(5));
    assert_eq!(acting("selector\n  sequence\n    near_hoop 5.1\n    shoot\n  run"), Some(4));
    assert_eq!(acting("sequence\n  not\n    rival_has_ball\n    behind_by 1\n  run"), Some(5));
    assert_eq!(acting("sequence\n  not\n    rival_has_ball\n    clock_below 12\n  run"), None);
}

#[test]
fn order_goes_before_the_rows_places() {
    let content = edited(|it| {
        (it.tree, it.levels[0]) = (tree("selector\n  shoot\n  run"), level(1, 1.0, 0.0));
        it.tree[1].order = 1;
    });
    let mut court = Court::with_ball(content, 1.25, -6.0);
    court.apply(Command::Computer { side: Left, level: LevelId(1) });
    assert_eq!(thinking(court.ticks(1))[0], Some(3));
}

#[test]
fn the_better_level_wins_from_either_side_and_equals_share_the_games() {
    let (content, games) = (content(), 200);
    let left_wins = |levels: [i64; 2]| {
        let wins = |seed: &u64| {
            let mut game = Game::start(content.clone(), &Scenario::default(), *seed);
            let mut computer = BuiltInPlayers::take_over(&levels.map(LevelId), &game, *seed);
            computer.play(&mut game, Millis(600_000), |_, _| {}, |_, _| {});
            game.outcome().unwrap().winner == Some("left")
        };
        (0..games).filter(wins).count()
    };
    assert!(left_wins([2, 1]) > 180 && left_wins([1, 2]) < 20);
    assert!((80..=120).contains(&left_wins([2, 2])));
}
