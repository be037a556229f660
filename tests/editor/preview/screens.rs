//! The game as a player sees and taps it.

use bistro_editor::preview::PreviewCommand;
use bistro_runtime::content::{FoodId, FurnitureId, Item, Millis};
use egui::vec2;

use super::{paused, someone_eats};
use crate::desk::Folder;

#[test]
fn tapping_a_bubble_shortens_the_meal() {
    let mut desk = paused(&Folder::tiny());
    let meal_ends =
        |desk: &crate::desk::Desk| desk.game().customers().next().unwrap().until.unwrap();
    let before = meal_ends(desk.step_until(someone_eats));
    desk.click("Hurry 番茄炒蛋");
    assert_eq!(before - meal_ends(&desk), Millis(1000));
}

#[test]
fn a_tapped_pile_flies_to_the_counter_and_counts_when_it_lands() {
    let mut desk = paused(&Folder::tiny());
    desk.step_until(|game| !game.piles().is_empty()).click("Collect 20 gold");
    desk.assert_shows("+20");
    desk.assert_shows("Gold: 400");
    desk.step_until(|game| game.flights().is_empty()).assert_shows("Gold: 420");
    assert!(!desk.shows("+20"));
}

#[test]
fn invite_brings_a_customer_or_says_that_the_restaurant_is_full() {
    let mut desk = paused(Folder::tiny().append("tables/settings.csv", "max_customers,2\n"));
    desk.click("Invite").assert_shows("Scholar #2");
    desk.click("Invite").assert_shows("The restaurant is full");
    assert_eq!(desk.game().customers().len(), 2);
}

#[test]
fn a_shop_sells_what_can_be_paid_for_and_says_why_not_otherwise() {
    let mut desk = paused(&Folder::tiny());
    desk.tap("Foods").click("Buy Noodles");
    assert!(desk.game().owns(Item::Food(FoodId(2))));
    desk.tap("Furniture").click("Buy Oak table").assert_shows("You need 201 more gold");
    assert_eq!(desk.game().gold(), 299);
    desk.tap("Customers").assert_shows("Scholar: No tip");
    assert!(!desk.tap("Back to the restaurant").shows("Scholar: No tip"));
}

#[test]
fn a_red_dot_marks_a_panel_until_its_award_is_claimed() {
    let mut desk = paused(&Folder::tiny());
    assert!(!desk.shows("something to claim"));
    desk.step_until(|game| game.counts().served == 2)
        .assert_shows("Daily tasks: something to claim");
    assert!(!desk.shows("Achievements: something to claim"));
    desk.tap("Daily tasks").click("Claim Serve 2").assert_shows("Gold: 500");
    assert!(!desk.shows("something to claim"));
}

#[test]
fn the_next_achievement_of_a_chain_is_listed_once_the_first_is_claimed() {
    let mut desk = paused(&Folder::tiny());
    desk.step_until(|game| game.counts().served == 10).tap("Achievements");
    assert!(!desk.shows("Serve 50"));
    desk.click("Claim Serve 10").assert_shows("Serve 50: Serve 50 customers");
}

#[test]
fn a_long_list_draws_only_the_rows_that_show() {
    let dishes: String =
        (3..2000).map(|id| format!("{id},Dish {id},foods/eggs,100,20\n")).collect();
    let mut desk = paused(Folder::tiny().append("tables/foods.csv", &dishes));
    desk.tap("Foods").assert_shows("Buy Dish 5");
    assert!(!desk.shows("Buy Dish 12"));
    let row = desk.find("Buy Dish 5").rect().center();
    desk.drag(&[row, row - vec2(0.0, 20.0), row - vec2(0.0, 700.0)]).rest();
    assert!(!desk.shows("Buy Dish 3") && desk.shows("Buy Dish 1"));
    assert_eq!(desk.game().gold(), 400, "a drag that starts on a button buys nothing");
}

#[test]
fn dragging_turns_the_page_only_far_enough_and_towards_a_room() {
    let mut desk = paused(&Folder::tiny());
    let floor = desk.find("Gold: 400").rect().center() + vec2(100.0, 90.0);
    let mut room_after = |x: f32| {
        desk.drag(&[floor, floor + vec2(x / 2.0, 0.0), floor + vec2(x, 0.0)]).rest();
        if desk.shows("Room: Beach") { "Beach" } else { "Hall" }
    };
    assert_eq!(
        [30.0, -120.0, 120.0, 120.0, -120.0].map(&mut room_after),
        ["Hall", "Hall", "Beach", "Beach", "Hall"]
    );
}

#[test]
fn tapping_a_ghost_opens_its_shop_and_buying_it_goes_back_to_the_room() {
    let mut desk = paused(&Folder::tiny());
    desk.tap("Go to Beach").rest().tap("Look at Vase").tap("Buy Vase");
    assert!(desk.game().owns(Item::Furniture(FurnitureId(3))));
    assert!(!desk.shows("Back to the restaurant"));
}

#[test]
fn a_refused_order_leads_to_the_missing_dish() {
    let mut desk =
        paused(Folder::tiny().replace("tables/skins.csv", "icon2,0,1", "icon2,0,\"1,2\""));
    let refuses = |customer: bistro_runtime::game::Customer| {
        matches!(customer.activity, bistro_runtime::game::Activity::Refusing { .. })
    };
    desk.step_until(|game| game.customers().any(refuses));
    desk.tap("Not on the menu: Noodles").assert_shows("Buy Noodles");
}

#[test]
fn the_game_draws_at_any_size() {
    let mut desk = paused(&Folder::tiny());
    desk.preview(PreviewCommand::Log).step_until(someone_eats).tap("Furniture");
    for size in [vec2(3.0, 3.0), vec2(300.0, 200.0), vec2(4000.0, 160.0), vec2(3000.0, 2000.0)] {
        desk.harness.set_size(size).run_steps(2);
    }
    assert!(desk.find("Invite").rect().height() > 100.0);
}

#[test]
fn the_wildest_content_that_passes_the_check_still_draws() {
    let folder = Folder::tiny();
    folder
        .replace(
            "rooms/mid.json",
            "\"page\": [0, 0]",
            "\"page\": [1000000, 0], \"cell_size\": 1e-9",
        )
        .replace("rooms/mid.json", "\"spot\": [4, 1]", "\"spot\": [4, 1], \"offset\": [1e6, -1e6]")
        .replace("tables/foods.csv", "100,20", "100,1000000000000000")
        .replace("tables/furniture.csv", "Oak table", &"Oak ".repeat(500))
        .append("tables/settings.csv", "eat_seconds,0\nstep_seconds,0.001\nfly_seconds,0\n")
        .append("tables/settings.csv", "arrival_seconds,0.01\nframe_seconds,0.001\n");
    let mut desk = paused(&folder);
    desk.step_until(|game| game.counts().served == 3);
    desk.click("Collect 3,000,000,000,000,000 gold").tap("Furniture");
    desk.assert_shows("Gold: 3,000,000,000,000,400");
}
