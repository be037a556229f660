//! The game as a player sees and taps it.

use bistro_editor::preview::PreviewCommand;
use bistro_runtime::content::{FoodId, FurnitureId, Item, Millis};
use egui::vec2;

use super::{paused, someone_eats};
use crate::harness::Folder;

#[test]
fn tapping_a_bubble_shortens_the_meal() {
    let mut editor = paused(&Folder::tiny());
    let meal_ends = |editor: &crate::harness::TestEditor| {
        editor.game().customers().next().unwrap().until.unwrap()
    };
    let before = meal_ends(editor.step_until(someone_eats));
    editor.click("Hurry 番茄炒蛋");
    assert_eq!(before - meal_ends(&editor), Millis(1000));
}

#[test]
fn a_tapped_pile_flies_to_the_counter_and_counts_when_it_lands() {
    let mut editor = paused(&Folder::tiny());
    editor.step_until(|game| !game.piles().is_empty()).click("Collect 20 gold");
    editor.assert_shows("+20");
    editor.assert_shows("Gold: 400");
    editor.step_until(|game| game.flights().is_empty()).assert_shows("Gold: 420");
    assert!(!editor.shows("+20"));
}

#[test]
fn invite_brings_a_customer_or_says_that_the_restaurant_is_full() {
    let mut editor = paused(Folder::tiny().append("tables/settings.csv", "max_customers,2\n"));
    editor.click("Invite").assert_shows("Scholar #2");
    editor.click("Invite").assert_shows("The restaurant is full");
    assert_eq!(editor.game().customers().len(), 2);
}

#[test]
fn a_shop_sells_what_can_be_paid_for_and_says_why_not_otherwise() {
    let mut editor = paused(&Folder::tiny());
    editor.tap("Foods").click("Buy Noodles");
    assert!(editor.game().owns(Item::Food(FoodId(2))));
    editor.tap("Furniture").click("Buy Oak table").assert_shows("You need 201 more gold");
    assert_eq!(editor.game().gold(), 299);
    editor.tap("Customers").assert_shows("Scholar: No tip");
    assert!(!editor.tap("Back to the restaurant").shows("Scholar: No tip"));
}

#[test]
fn a_red_dot_marks_a_panel_until_its_award_is_claimed() {
    let mut editor = paused(&Folder::tiny());
    assert!(!editor.shows("something to claim"));
    editor
        .step_until(|game| game.counts().served == 2)
        .assert_shows("Daily tasks: something to claim");
    assert!(!editor.shows("Achievements: something to claim"));
    editor.tap("Daily tasks").click("Claim Serve 2").assert_shows("Gold: 500");
    assert!(!editor.shows("something to claim"));
}

#[test]
fn the_next_achievement_of_a_chain_is_listed_once_the_first_is_claimed() {
    let mut editor = paused(&Folder::tiny());
    editor.step_until(|game| game.counts().served == 10).tap("Achievements");
    assert!(!editor.shows("Serve 50"));
    editor.click("Claim Serve 10").assert_shows("Serve 50: Serve 50 customers");
}

#[test]
fn a_long_list_draws_only_the_rows_that_show() {
    let dishes: String =
        (3..2000).map(|id| format!("{id},Dish {id},foods/eggs,100,20\n")).collect();
    let mut editor = paused(Folder::tiny().append("tables/foods.csv", &dishes));
    editor.tap("Foods").assert_shows("Buy Dish 5");
    assert!(!editor.shows("Buy Dish 12"));
    let row = editor.find("Buy Dish 5").rect().center();
    editor.drag(&[row, row - vec2(0.0, 20.0), row - vec2(0.0, 700.0)]).rest();
    assert!(!editor.shows("Buy Dish 3") && editor.shows("Buy Dish 1"));
    assert_eq!(editor.game().gold(), 400, "a drag that starts on a button buys nothing");
}

#[test]
fn dragging_turns_the_page_only_far_enough_and_towards_a_room() {
    let mut editor = paused(&Folder::tiny());
    let floor = editor.find("Gold: 400").rect().center() + vec2(100.0, 90.0);
    let mut room_after = |x: f32| {
        editor.drag(&[floor, floor + vec2(x / 2.0, 0.0), floor + vec2(x, 0.0)]).rest();
        if editor.shows("Room: Beach") { "Beach" } else { "Hall" }
    };
    assert_eq!(
        [30.0, -120.0, 120.0, 120.0, -120.0].map(&mut room_after),
        ["Hall", "Hall", "Beach", "Beach", "Hall"]
    );
}

#[test]
fn tapping_a_ghost_opens_its_shop_and_buying_it_goes_back_to_the_room() {
    let mut editor = paused(&Folder::tiny());
    editor.tap("Go to Beach").rest().tap("Look at Vase").tap("Buy Vase");
    assert!(editor.game().owns(Item::Furniture(FurnitureId(3))));
    assert!(!editor.shows("Back to the restaurant"));
}

#[test]
fn a_refused_order_leads_to_the_missing_dish() {
    let mut editor =
        paused(Folder::tiny().replace("tables/skins.csv", "icon2,0,1", "icon2,0,\"1,2\""));
    let refuses = |customer: bistro_runtime::game::Customer| {
        matches!(customer.activity, bistro_runtime::game::Activity::Refusing { .. })
    };
    editor.step_until(|game| game.customers().any(refuses));
    editor.tap("Not on the menu: Noodles").assert_shows("Buy Noodles");
}

#[test]
fn the_game_draws_at_any_size() {
    let mut editor = paused(&Folder::tiny());
    editor.preview(PreviewCommand::Log).step_until(someone_eats).tap("Furniture");
    for size in [vec2(3.0, 3.0), vec2(300.0, 200.0), vec2(4000.0, 160.0), vec2(3000.0, 2000.0)] {
        editor.harness.set_size(size).run_steps(2);
    }
    assert!(editor.find("Invite").rect().height() > 100.0);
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
    let mut editor = paused(&folder);
    editor.step_until(|game| game.counts().served == 3);
    editor.click("Collect 3,000,000,000,000,000 gold").tap("Furniture");
    editor.assert_shows("Gold: 3,000,000,000,000,400");
}
