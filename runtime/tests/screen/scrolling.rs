//! A shop that is longer than its panel.

use bistro_engine::draw::{Vec2, vec2};
use bistro_engine::view::Touch;
use bistro_runtime::content::FoodId;

use crate::driver::Driver;

const ROW_HEIGHT: f32 = 140.0;
const IN_LIST: Vec2 = vec2(300.0, 800.0);

/// An open shop of dishes, named by their ids.
fn shop(dishes: i64) -> Driver {
    let mut driver = Driver::new(|draft| {
        let template = draft.foods[0].clone();
        let dish = |id| {
            let mut dish = template.clone();
            (dish.id, dish.name) = (FoodId(id), id.to_string());
            dish
        };
        draft.foods = (1..=dishes).map(dish).collect();
    });
    driver.tap("Foods").rest();
    driver
}

/// The dishes that have a button, and the bottom of each.
fn buttons(driver: &Driver) -> Vec<(i64, f32)> {
    let regions = driver.list.regions.iter();
    regions
        .filter_map(|it| Some((it.label.strip_prefix("Buy ")?.parse().ok()?, it.rect.max.y)))
        .collect()
}

/// How far the list has moved up from its top, to the pixel.
fn scrolled(driver: &Driver) -> f32 {
    let place = |(dish, bottom): (i64, f32)| dish as f32 * ROW_HEIGHT - bottom;
    (place(buttons(driver)[0]) - place(buttons(&shop(3))[0])).round()
}

#[test]
fn only_the_rows_that_show_are_drawn() {
    let mut driver = shop(2000);
    assert_eq!(driver.list.items.len(), shop(20).list.items.len());
    driver.wheel(IN_LIST, vec2(0.0, -1000.0 * ROW_HEIGHT));
    assert_eq!(Vec::from_iter(buttons(&driver).iter().map(|it| it.0)), Vec::from_iter(1001..=1006));
    assert_eq!(driver.sprites("foods/eggs").len(), 6);
}

#[test]
fn the_wheel_scrolls_as_far_as_each_end() {
    let mut driver = shop(30);
    assert_eq!(scrolled(driver.wheel(IN_LIST, vec2(0.0, -200.0))), 200.0);
    assert_eq!(scrolled(driver.wheel(IN_LIST, vec2(0.0, 900.0))), 0.0);
    let last = *buttons(driver.wheel(IN_LIST, vec2(0.0, -1e6))).last().unwrap();
    assert!(matches!(last, (30, 1100.0..1180.0)), "{last:?}");
}

#[test]
fn a_drag_that_pauses_leaves_the_list_there_and_buys_nothing() {
    let mut driver = shop(30);
    let button = driver.region("Buy 5").rect.center();
    assert_eq!(scrolled(driver.drag(button, vec2(0.0, -300.0), 12).rest()), 300.0);
    assert_eq!(driver.commands, []);
}

#[test]
fn a_fling_runs_on_and_slows_down() {
    let mut driver = shop(100);
    driver.drag(IN_LIST, vec2(0.0, -300.0), 0);
    let places = [0; 3].map(|_| {
        for _ in 0..15 {
            driver.frame(&[]);
        }
        scrolled(&driver)
    });
    let steps = [places[0] - 300.0, places[1] - places[0], places[2] - places[1]];
    assert!(steps.is_sorted_by(|a, b| a > b) && steps[2] > 0.0, "{steps:?}");
    assert!((800.0..1200.0).contains(&scrolled(driver.rest())));
}

#[test]
fn a_press_stops_a_fling() {
    let mut driver = shop(100);
    let caught = scrolled(driver.drag(IN_LIST, vec2(0.0, -300.0), 0).frame(&[]));
    let press = Touch { held: true, ..Touch::none(driver.surface_at(IN_LIST)) };
    assert_eq!(scrolled(driver.frame(&[press]).rest()), caught);
}

#[test]
fn a_list_pulled_past_its_end_gives_a_little_and_springs_back() {
    let mut driver = shop(30);
    assert!((-120.0..-20.0).contains(&scrolled(driver.drag(IN_LIST, vec2(0.0, 300.0), 0))));
    assert_eq!(scrolled(driver.rest()), 0.0);
}

#[test]
fn the_keyboards_focus_can_go_down_the_whole_list() {
    let mut driver = shop(30);
    for dish in 2..=30 {
        let label = format!("Buy {dish}");
        driver.hold(&[Touch { focused: true, ..Touch::none(driver.region(&label).id) }]);
        assert!(driver.region(&label).rect.height() > 73.0, "{label} shows whole");
    }
}

#[test]
fn the_wheel_can_move_a_focused_button_away() {
    let mut driver = shop(30);
    let focus = Touch { focused: true, ..Touch::none(driver.region("Buy 6").id) };
    let centered = scrolled(driver.hold(&[focus]));
    let wheel = Touch { wheel: vec2(0.0, -100.0), ..Touch::none(driver.surface_at(IN_LIST)) };
    assert_eq!(scrolled(driver.frame(&[focus, wheel]).hold(&[focus])), centered + 100.0);
}

#[test]
fn a_shop_opens_again_at_the_first_thing_for_sale() {
    let mut driver = shop(30);
    driver.wheel(IN_LIST, vec2(0.0, -900.0)).tap("Foods").rest();
    assert_eq!(scrolled(driver.tap("Foods").rest()), 0.0);
}
