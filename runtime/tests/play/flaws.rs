//! Content that cannot be played is refused, with its place.

use bistro_runtime::content::*;
use serde_json::json;

use crate::kitchen::*;

#[track_caller]
fn refused(change: impl FnOnce(&mut Draft), expected: &str) {
    let mut draft = draft();
    change(&mut draft);
    assert_eq!(BundleError::Unplayable(Content::new(draft).unwrap_err()).to_string(), expected);
}

#[test]
fn numbers_out_of_range_are_refused() {
    refused(|d| d.foods[1].price = -1, "foods[1].price: -1 is not from 0 to 1000000000000000");
    refused(
        |d| d.furniture[3].stay_seconds = f64::NAN,
        "furniture[3].stay_seconds: NaN is not from 0 to 86400",
    );
    refused(
        |d| d.settings.arrival_seconds = 0.0,
        "settings.arrival_seconds: 0 is not from 0.01 to 86400",
    );
    refused(|d| d.settings.max_coins = 0, "settings.max_coins: 0 is not from 1 to 10000");
}

#[test]
fn broken_references_between_rows_are_refused() {
    refused(|d| d.skins[1].food_list.clear(), "skins[1].food_list: empty food list");
    refused(|d| d.skins[1].food_list.push(FoodId(9)), "skins[1].food_list: foods has no id 9");
    refused(|d| d.skins[1].id = SkinId(1), "skins[1].id: repeated id");
    refused(|d| d.skins.clear(), "skins: no rows");
}

#[test]
fn impossible_achievements_and_tasks_are_refused() {
    let link = |id, next| json!({ "id": id, "name": "", "kind": "serve", "next": next });
    refused(
        |d| d.achievements = rows(json!([link(1, 2), link(2, 3), link(3, 2)])),
        "achievements[1].next: the chain loops",
    );
    refused(
        |d| d.achievements = rows(json!([link(1, 7)])),
        "achievements[0].next: achievements has no id 7",
    );
    let unlock = json!([{ "id": 1, "name": "", "kind": "unlock_item", "category": "food" }]);
    refused(|d| d.achievements = rows(unlock), "achievements[0].target: no item to unlock");
    let task = json!([{ "id": 1, "name": "", "kind": "serve", "count": 1 }]);
    refused(|d| d.daily_tasks = rows(task), "settings.daily_task_count: 6 tasks are drawn from 1");
}

#[test]
fn furniture_needs_a_first_table_whole_levels_and_one_place() {
    refused(|d| d.furniture.swap(0, 3), "furniture[0].kind: the first row is not a level 1 table");
    refused(|d| d.furniture[1].level = 3, "furniture[1].level: group table1 has no level 2");
    refused(|d| d.furniture[1].level = 1, "furniture[1].level: group table1 has level 1 twice");
    refused(
        |d| d.furniture[1].kind = FurnitureKind::Decor,
        "furniture[1].kind: group table1 mixes tables and decor",
    );
    refused(|d| drop(d.furniture.pop()), "garden:4,0: unknown group clock");
    refused(
        |d| world(d).rooms[1].furniture[1].group = "vase".into(),
        "garden:4,0: group vase is placed twice; furniture[4].group: group clock is not placed",
    );
}

#[test]
fn there_is_exactly_one_entrance() {
    refused(|d| world(d).rooms[0].routes.clear(), "world: no queue route");
    refused(
        |d| world(d).rooms[1].routes = rows(json!({ "queue": [[1, 1]] })),
        "garden:1,1: a second queue route",
    );
    refused(
        |d| world(d).rooms[0].routes = rows(json!({ "queue": [[0, 0]] })),
        "hall:0,0: nobody can stand on the entrance",
    );
}

#[test]
fn every_spot_has_a_way_there_and_back() {
    refused(|d| world(d).doors.clear(), "garden:2,1: no way to vase; garden:4,1: no way to clock");
    refused(
        |d| world(d).doors[0].one_way = true,
        "garden:2,1: no way back from vase; garden:4,1: no way back from clock",
    );
    refused(
        |d| world(d).rooms[0].furniture[1].spot.y = 0,
        "hall:5,0: nobody can stand on the spot of table2",
    );
}

#[test]
fn doors_stand_on_free_cells_of_rooms_that_exist() {
    let extra = |room, cell| {
        move |d: &mut Draft| world(d).doors.push(door(("hall", [1, 1]), (room, cell), false))
    };
    refused(extra("attic", [1, 1]), "doors[1] at attic:1,1: unknown room");
    refused(extra("garden", [-1, 1]), "doors[1] at garden:-1,1: off the grid");
    refused(extra("garden", [0, 0]), "doors[1] at garden:0,0: blocked cell");
}

#[test]
fn the_gameplay_hash_ignores_names_and_art() {
    let hash = |change: fn(&mut Draft)| content(change).gameplay_hash();
    let plain = hash(|_| {});
    assert_eq!(
        hash(|d| (d.foods[0].name, d.settings.coin_icon) = ("蛋".into(), Some("coin".into()))),
        plain
    );
    assert_eq!(hash(|d| world(d).rooms[0].background = Some("hall".into())), plain);
    assert_ne!(hash(|d| d.foods[1].price += 1), plain);
    assert_ne!(hash(|d| world(d).rooms[1].grid = grid(&["#####", ".....", "#...."])), plain);
}
