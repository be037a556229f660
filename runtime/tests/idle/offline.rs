//! What is paid for time away. An hour in the kitchen has 240 meals, at seconds 8 to 3,593.

use bistro_runtime::content::*;
use bistro_runtime::game::*;
use serde_json::json;

use crate::kitchen::*;
use crate::tables::*;

fn paid(rate: f64, away: Millis) -> u64 {
    play(|draft| draft.settings.offline_rate = rate).does(Command::Away(away)).game.ledger().awarded
}

#[test]
fn the_payment_is_a_share_of_the_hourly_income_up_to_the_limit_rounded_down() {
    assert_eq!(paid(0.0, HOUR), 0);
    assert_eq!(paid(0.5, HOUR), 2400);
    assert_eq!([2999, 3000].map(|time| paid(0.5, Millis(time))), [1, 2]);
    assert_eq!(paid(0.333, HOUR.times(2)), 3196);
    assert_eq!(paid(0.5, Millis(u64::MAX)), 4800);
}

#[test]
fn it_is_awarded_at_once_and_moves_neither_time_nor_chance() {
    let start = || play(|draft| draft.settings.offline_rate = 1.0);
    let (mut away, mut stayed) = (start(), start());
    away.until(5.0).does(Command::Away(HOUR.times(3)));
    let (game, ledger) = (&away.game, away.game.ledger());
    assert_eq!(
        (game.now(), game.gold(), ledger.awarded, ledger.earned()),
        (seconds(5.0), 19_600, 9600, 0)
    );
    let payment = game.last_offline_payment().unwrap();
    assert_eq!((payment.away, payment.counted, payment.gold), (HOUR.times(3), HOUR.times(2), 9600));
    assert!(matches!(away.log.pop(), Some((_, Event::Returned { gold: 9600, .. }))));
    assert_eq!(away.buys(PANDA).until(900.0).log, stayed.until(5.0).buys(PANDA).until(900.0).log);
}

#[test]
fn the_hour_includes_its_last_millisecond() {
    let hourly = |eat_seconds| play(|draft| draft.settings.eat_seconds = eat_seconds).game.hourly();
    // The arrival at 3,585 s sits down at 3,588 s.
    assert_eq!([hourly(12.0), hourly(12.001)], [4800, 4780]);
}

#[test]
fn the_hour_has_the_upgrades_but_no_boost_and_nobody_who_is_inside_now() {
    let mut play = play(|draft| {
        draft.upgrades = numbered(json!([{ "effect": "food_income", "value": 2 }]));
        draft.boosts = numbered(json!([{ "effect": "food_income", "value": 5, "seconds": 9000 }]));
    });
    play.buys(upgrade(1)).does(boost(1)).does(Command::Invite).does(Command::Invite).until(9.0);
    assert_eq!(play.game.hourly(), 9600);
}

#[test]
fn the_hour_is_that_of_a_new_game_that_owns_the_same_on_a_copy_of_the_chance() {
    let mut play = play(|_| {});
    let game = &play.does(Command::OwnEverything).until(77.0).game;
    let save: serde_json::Value = game.save().to_json().parse().unwrap();
    let chance = u64::from_str_radix(save["chance"].as_str().unwrap(), 16).unwrap();
    let mut scenario = Scenario::of(game);
    scenario.running_for = HOUR;
    let played =
        |seed| Game::from_scenario(game.content().clone(), &scenario, seed).ledger().dropped;
    assert_eq!([game.hourly(), game.hourly_on(5)], [played(chance), played(5)]);
    assert_ne!(played(chance), played(5));
}

#[test]
fn time_away_runs_down_boosts_and_cooldowns() {
    let mut play = play(|draft| {
        draft.settings.invite_cooldown_seconds = 50.0;
        draft.boosts = numbered(
            json!([{ "effect": "food_income", "value": 2, "seconds": 60, "cooldown_seconds": 100 }]),
        );
    });
    play.does(boost(1)).does(Command::Invite).until(10.0).does(Command::Away(seconds(30.0)));
    assert_eq!(play.refusal(boost(1)), Refusal::Running(seconds(30.0)));
    assert_eq!(play.refusal(Command::Invite), Refusal::CoolingDown(seconds(20.0)));
    play.does(Command::Away(seconds(20.0))).does(Command::Invite);
    assert_eq!(play.times(|event| event == Event::BoostEnded(BoostId(1))), [10.0]);
    assert_eq!(play.refusal(boost(1)), Refusal::CoolingDown(seconds(50.0)));
    play.does(Command::Away(HOUR)).does(boost(1));
}
