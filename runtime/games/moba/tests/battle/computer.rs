//! Whole battles between computer players.

use bistro_engine::{BuiltInPlayers, Computer, Millis, Simulation};
use bistro_moba::*;

use crate::setup::*;

/// How often blue wins, and red.
fn wins(content: &Content, players: [&str; 2], runs: u64) -> [u64; 2] {
    let mut wins = [0; 2];
    for seed in 0..runs {
        let mut battle = Battle::start(content.clone(), &Scenario::default(), seed);
        let mut computer = BuiltInPlayers::take_over(&players.map(String::from), &battle, seed);
        computer.play(&mut battle, Millis(3_600_000), |_, _| {}, |_, _| {});
        if let Some(winner) = battle.outcome().and_then(|it| it.winner) {
            wins[usize::from(winner == "red")] += 1;
        }
    }
    wins
}

fn lively() -> Draft {
    draft().with(|it| {
        it.settings = Settings::default();
        (it.matches[0].blue, it.matches[0].red) = (vec![HERO; 2], vec![HERO; 2]);
    })
}

#[test]
fn on_a_mirrored_map_either_side_wins_about_half() {
    let [blue, red] = wins(&lively().content(), ["average"; 2], 200);
    assert!(blue + red >= 180 && blue.abs_diff(red) <= 36, "{blue} to {red}");
}

#[test]
fn a_quick_player_beats_a_slow_one_from_either_side() {
    let slow = Player {
        name: "slow".into(),
        reaction_seconds: 3.0,
        casting: 0.0,
        retreat: 0.0,
        ..Player::default()
    };
    let content = lively().with(|it| it.players.push(slow)).content();
    assert!(wins(&content, ["average", "slow"], 10)[0] >= 8);
    assert!(wins(&content, ["slow", "average"], 10)[1] >= 8);
}

#[test]
fn at_the_time_limit_it_is_a_draw() {
    let mut battle = draft().with(|it| it.settings.time_limit_seconds = 5.0).battle();
    let last = battle.pass(9.0).pop();
    assert_eq!(last, Some(Event::Ended { winner: None, ending: Ending::Time }));
    assert_eq!(battle.outcome().unwrap().at, Millis(5000));
}
