//! Coming back to a game that was closed.

use bistro_engine::view::grouped;
use bistro_runtime::content::{BoostId, Millis};
use bistro_runtime::game::{Command, Save};
use bistro_runtime::screen::Screen;

use crate::driver::Driver;
use crate::idle_content::idle;

fn away(minutes: u64) -> Command {
    Command::Away(Millis(minutes * 60_000))
}

#[test]
fn the_dialog_tells_the_time_and_the_gold_and_stays_until_it_is_closed() {
    let mut driver = Driver::new(idle);
    assert!(driver.apply(away(185)).rest().has("You were away for 3 h 5 min"));
    assert!(driver.has("In the first 2 h, the restaurant earned"));
    let gold = driver.game.gold() - 400;
    assert!(gold > 0 && driver.wait(60).has(&format!("Earned while away: {}", grouped(gold))));
    assert!(!driver.tap("Continue").rest().has("Welcome back!"));
    assert!(driver.apply(away(10)).has("Meanwhile, the restaurant earned"));
}

#[test]
fn the_dialog_offers_the_offline_boost_once() {
    let mut driver = Driver::new(idle);
    let gold = driver.apply(away(60)).rest().game.gold() - 400;
    assert_eq!(driver.tap("Use Overtime").rest().commands, [Command::Boost(BoostId(4))]);
    assert!(driver.has(&format!("Earned while away: {}", grouped(2 * gold))));
    assert!(!driver.has("Use Overtime"));
}

#[test]
fn there_is_no_dialog_for_no_gold_or_for_an_old_payment() {
    let mut driver = Driver::new(idle);
    assert!(!driver.apply(away(0)).has("Welcome back!"));
    driver.apply(away(60)).wait(60).screen = Screen::default();
    assert!(!driver.rest().has("Welcome back!"));
}

#[test]
fn a_save_knows_its_age_if_it_was_stamped_and_its_game_cares() {
    let (game, plain) = (Driver::new(idle).game, Driver::new(|_| {}).game);
    let age = |json: &str, now| Save::from_json(json.as_bytes()).unwrap().age(Millis(now));
    let stamped = Save::stamped(&game, Millis(7777)).to_json();
    assert_eq!([8000, 10].map(|now| age(&stamped, now)), [Some(Millis(223)), Some(Millis::ZERO)]);
    assert_eq!(age(&game.save().to_json(), 8000), None);
    assert_eq!(age(&stamped.replace("\"saved_at\": 7777", "\"saved_at\": -1"), 8000), None);
    assert_eq!(Save::stamped(&plain, Millis(7777)).to_json(), plain.save().to_json());
}
