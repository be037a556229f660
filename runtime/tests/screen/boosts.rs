//! Boosts, and the advertisements that pay for them.

use bistro_engine::view::{AdStatus, Touch};
use bistro_runtime::content::BoostId;
use bistro_runtime::game::Command;

use crate::driver::Driver;
use crate::idle_content::idle;

const DOUBLE: Command = Command::Boost(BoostId(1));
const STAND_IN: &str = "Stand-in advertisement";

fn panel() -> Driver {
    let mut driver = Driver::new(idle);
    driver.tap("Boosts").rest();
    driver
}

#[test]
fn a_boost_runs_then_cools_down_and_is_used_up_for_the_day() {
    let mut driver = panel();
    assert!(driver.draws_text("For 1 min · 2 left today") && driver.draws_text("Watch ad"));
    assert!(driver.apply(DOUBLE).wait(15).has("Running 0:45") && !driver.has("Use Double"));
    assert!(driver.tap("Boosts").rest().has("Double: 0:45 left"));
    assert!(driver.tap("Boosts").rest().wait(55).has("Ready in 0:20"));
    assert!(!driver.draws_text("0:00") && !driver.has("Double: 0:00 left"));
    assert!(driver.wait(20).has("Use Double"));
    assert!(driver.apply(DOUBLE).wait(100).has("Back tomorrow") && !driver.has("Use Double"));
}

#[test]
fn a_boost_for_diamonds_needs_them_and_no_advertisement() {
    let mut driver = panel();
    assert!(driver.tap("Use Rush").has("You need 3 more diamonds"));
    driver.apply(Command::Give { gold: 0, diamonds: 3 }).tap("Use Rush");
    assert_eq!(driver.commands, [Command::Boost(BoostId(2))]);
}

#[test]
fn a_locked_boost_lists_its_needs_and_counts_those_that_do_not_fit() {
    let driver = panel();
    assert!(driver.has("Reach 3 stars · 0/3") && driver.has("Get Recipes, level 2, and 1 more"));
    assert!(!driver.has("Use Feast"));
}

#[test]
fn the_stand_in_gives_its_reward_after_three_seconds() {
    let mut driver = panel();
    assert!(driver.tap("Use Double").has(STAND_IN));
    let frames = (1..600).find(|_| !driver.frame(&[]).commands.is_empty());
    assert!(matches!(frames, Some(178..=181)), "{frames:?}");
    assert!(!driver.rest().has(STAND_IN));
    assert_eq!(driver.commands, [DOUBLE]);
}

#[test]
fn the_stand_in_blocks_the_game_and_gives_nothing_if_it_is_closed() {
    let mut driver = panel();
    let invite = Touch { tapped: true, ..Touch::none(driver.region("Invite").id) };
    driver.tap("Use Double").frame(&[invite]).tap("Close, with no reward").rest();
    assert!(driver.commands.is_empty() && !driver.has(STAND_IN) && driver.has("Use Double"));
}

#[test]
fn a_host_with_advertisements_is_asked_once_and_its_answer_decides() {
    for (answer, commands) in [(AdStatus::Watched, &[DOUBLE][..]), (AdStatus::Closed, &[])] {
        let mut driver = panel();
        driver.ad = AdStatus::Supported;
        let tap = Touch { tapped: true, ..Touch::none(driver.region("Use Double").id) };
        assert!(driver.frame(&[tap]).list.wants_ad);
        assert!((0..300).all(|_| !driver.frame(&[]).list.wants_ad));
        assert!(driver.commands.is_empty() && !driver.has(STAND_IN));
        driver.ad = answer;
        assert_eq!(driver.rest().commands, commands);
    }
}

#[test]
fn a_reward_waits_if_the_restaurant_has_filled_during_its_advertisement() {
    let mut driver = panel();
    driver.tap("Use Crowd");
    while driver.game.check(Command::Invite).is_ok() {
        driver.apply(Command::Invite);
    }
    assert_eq!(driver.rest().commands, []);
    assert!(driver.tap("Use Crowd").has("The restaurant is full") && !driver.has(STAND_IN));
    driver.play_until(|game| game.check(Command::Invite).is_ok());
    assert_eq!(driver.commands, [Command::Boost(BoostId(3))]);
}
