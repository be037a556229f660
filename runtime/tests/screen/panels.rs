//! The shops, the achievements and the daily tasks.

use bistro_engine::draw::vec2;
use bistro_runtime::content::{AchievementId, FoodId, FurnitureId, Item};
use bistro_runtime::game::{Command, Quest};

use crate::driver::Driver;

#[test]
fn a_shop_sells_what_can_be_paid_for_and_says_why_not_otherwise() {
    let mut driver = Driver::new(|_| {});
    assert!(!driver.tap("Foods").rest().tap("Buy Noodles").has("Buy Noodles"));
    assert!(driver.tap("Furniture").rest().tap("Buy Oak table").has("You need 201 more gold"));
    assert_eq!(driver.commands, [Command::Buy(Item::Food(FoodId(2)))]);
}

#[test]
fn a_panel_slides_up_and_closes_by_its_button_its_tab_or_a_tap_outside() {
    let mut driver = Driver::new(|_| {});
    let top = |driver: &mut Driver| driver.region("Back to the restaurant").rect.min.y;
    assert!(top(driver.tap("Foods")) > top(driver.rest()) + 300.0);
    assert!(!driver.tap("Back to the restaurant").rest().has("Buy Noodles"));
    assert!(!driver.tap("Foods").rest().tap("Foods").rest().has("Buy Noodles"));
    assert!(!driver.tap("Foods").rest().tap_at(vec2(360.0, 200.0)).rest().has("Buy Noodles"));
}

#[test]
fn unowned_furniture_leads_to_its_shop_and_buying_it_leads_back() {
    let mut driver = Driver::new(|_| {});
    driver.tap("Go to Beach").rest().tap("Look at Vase").rest().tap("Buy Vase").rest();
    assert_eq!(driver.commands, [Command::Buy(Item::Furniture(FurnitureId(3)))]);
    assert!(!driver.has("Back to the restaurant"));
    assert!(matches!(driver.sprites("furniture/vase")[..], [(_, 1.0)]));
}

#[test]
fn an_achievement_is_announced_and_marked_until_it_is_claimed() {
    let mut driver = Driver::new(|_| {});
    let dot = "Achievements: something to claim";
    assert!(!driver.has(dot));
    driver.tap("Foods").rest().tap("Buy Noodles");
    assert!(driver.has("Done: Two dishes!") && driver.has(dot));
    driver.tap("Achievements").rest().tap("Claim Two dishes");
    assert_eq!(driver.commands[1..], [Command::Claim(Quest::Achievement(AchievementId(3)))]);
    assert!(!driver.has(dot) && driver.draws_text("Claimed"));
}

#[test]
fn a_panel_with_no_rows_says_so() {
    let mut driver = Driver::new(|draft| draft.achievements.clear());
    assert!(driver.tap("Achievements").rest().draws_text("Nothing here yet"));
}
