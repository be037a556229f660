//! The room, and the controls that are always over it.

use bistro_engine::draw::vec2;
use bistro_engine::view::Touch;
use bistro_runtime::content::Millis;
use bistro_runtime::game::{Activity, Command, Game};

use crate::driver::Driver;

#[test]
fn tapping_a_bubble_hurries_the_meal() {
    let mut driver = Driver::new(|draft| draft.skins[0].food_list.truncate(1));
    let eater =
        |game: &Game| game.customers().find(|it| matches!(it.activity, Activity::Eating { .. }));
    let id = eater(&driver.play_until(|game| eater(game).is_some()).game).unwrap().id;
    assert_eq!(driver.tap("Hurry 番茄炒蛋").commands, [Command::Tap(id)]);
}

#[test]
fn a_tapped_pile_flies_steadily_up_to_the_counter() {
    let mut driver = Driver::new(|_| {});
    let pile = driver.play_until(|game| !game.piles().is_empty()).game.piles()[0].id;
    assert_eq!(driver.tap("Collect 20 gold").commands, [Command::Collect(pile)]);
    let flight = &driver.game.flights()[0];
    let tenth = Millis((flight.until - flight.since).0 / 10);
    let heights = [0; 9].map(|_| {
        driver.game.advance_to(driver.game.now() + tenth, |_, _| {});
        driver.frame(&[]).region("+20").rect.center().y
    });
    assert!(heights.is_sorted_by(|a, b| a > b) && heights[8] < 200.0, "{heights:?}");
    assert!(driver.play_until(|game| game.flights().is_empty()).has("Gold: 420"));
    assert!(!driver.draws_text("420") && driver.rest().draws_text("420"), "the counter rolls");
}

#[test]
fn a_refused_tap_gives_no_command_but_a_toast_that_passes() {
    let mut driver = Driver::new(|draft| draft.settings.max_customers = 2);
    assert_eq!(driver.tap("Invite").tap("Invite").commands, [Command::Invite]);
    assert!(driver.has("The restaurant is full") && driver.draws_text("The restaurant is full"));
    assert!(!driver.rest().has("The restaurant is full"));
}

#[test]
fn a_button_grows_under_the_pointer_and_gives_when_pressed() {
    let mut driver = Driver::new(|_| {});
    let hovered = Touch { hovered: true, ..Touch::none(driver.region("Invite").id) };
    let scale = |driver: &mut Driver| driver.scale_of("Invite").unwrap();
    let (growing, grown) = (scale(driver.frame(&[hovered])), scale(driver.hold(&[hovered])));
    assert!(1.0 < growing && growing < grown);
    assert!(scale(driver.hold(&[Touch { held: true, ..hovered }])) < 1.0);
    assert_eq!(scale(driver.rest()), 1.0);
}

#[test]
fn dragging_turns_the_page_only_far_enough_and_towards_a_room() {
    let mut driver = Driver::new(|_| {});
    let at_beach = [50.0, -200.0, 200.0, 200.0, -200.0]
        .map(|x| driver.drag(vec2(360.0, 200.0), vec2(x, 0.0), 0).rest().has("Room: Beach"));
    assert_eq!(at_beach, [false, false, true, true, false]);
}

#[test]
fn a_drag_moves_the_room_and_uncovers_the_next() {
    let mut driver = Driver::new(|_| {});
    let (table, _) = driver.sprites("furniture/table")[0];
    assert_eq!(driver.sprites("furniture/vase"), []);
    driver.drag(vec2(360.0, 200.0), vec2(300.0, 0.0), 0);
    assert!((driver.sprites("furniture/table")[0].0.min.x - table.min.x - 300.0).abs() < 0.01);
    assert!(matches!(driver.sprites("furniture/vase")[..], [(_, ..0.5)]), "unowned, it is faint");
}

#[test]
fn a_tap_selects_a_customer_and_selecting_one_turns_to_their_room() {
    let mut driver = Driver::new(|_| {});
    let customer = driver.game.customers().next().map(|it| it.id);
    assert_eq!(driver.tap("Scholar #1").screen.selected(), customer);
    assert!(driver.draws_text("Scholar"));
    assert_eq!(driver.tap_at(vec2(360.0, 200.0)).screen.selected(), None);
    assert!(driver.tap("Go to Beach").rest().has("Room: Beach"));
    driver.screen.select(customer);
    assert!(driver.rest().has("Room: Hall"));
}

#[test]
fn a_missing_sprite_is_a_placeholder_that_shows_its_name() {
    let driver = Driver::new(|draft| draft.furniture[0].icon = "missing/stool".into());
    assert!(driver.draws_text("missing") && driver.draws_text("stool"));
    assert_eq!(driver.sprites("missing/stool"), []);
}
