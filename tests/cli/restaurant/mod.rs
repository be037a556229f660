//! The checks that know the game: each breaks the tiny restaurant in one way.

mod idle;

use serde_json::{Value, json};

use crate::harness::Folder;

const FOODS: &str = "tables/foods.csv";
const SKINS: &str = "tables/skins.csv";
const FURNITURE: &str = "tables/furniture.csv";
const ACHIEVEMENTS: &str = "tables/achievements.csv";
const TASKS: &str = "tables/daily_tasks.csv";
const SETTINGS: &str = "tables/settings.csv";
const HALL: &str = "rooms/mid.json";
const BEACH: &str = "rooms/left1.json";

fn tiny_with(file: &str, old: &str, new: &str) -> Folder {
    let folder = Folder::tiny();
    folder.replace(file, old, new);
    folder
}

fn errors(folder: &Folder) -> Vec<Value> {
    folder.diagnostics().into_iter().filter(|it| it["severity"] == "error").collect()
}

/// The one error, which must have this code and place, a way to mend it, and an explanation.
#[track_caller]
fn only_error(folder: &Folder, code: &str, file: &str, place: Value) -> Value {
    let errors = errors(folder);
    assert_eq!(errors.len(), 1, "{errors:#?}");
    assert_placed(folder, &errors[0], code, file, place);
    errors[0].clone()
}

#[track_caller]
fn warning(folder: &Folder, code: &str, file: &str, place: Value) {
    let found = folder.diagnostic(code);
    assert_eq!(found["severity"], "warning");
    assert_placed(folder, &found, code, file, place);
    folder.run(&["check"]).succeeds();
}

#[track_caller]
fn assert_placed(folder: &Folder, found: &Value, code: &str, file: &str, place: Value) {
    let at = if place.is_string() { &found["cell"] } else { &found["at"] };
    assert_eq!(
        (&found["code"], &found["file"], at),
        (&json!(code), &json!(file), &place),
        "{found:#}"
    );
    assert!(found["help"].is_string(), "{found:#}");
    folder.run(&["explain", code]).succeeds();
}

#[test]
fn the_tiny_restaurant_has_one_dish_that_nobody_orders() {
    let folder = Folder::tiny();
    warning(&folder, "unordered-dish", FOODS, json!("A3"));
    assert_eq!(folder.diagnostics().len(), 1);
}

#[test]
fn a_walled_off_table_is_unreachable() {
    let folder = tiny_with(HALL, "\"#.....#\",\n    \"#.###.#\"", "\"#.....#\",\n    \"#.#####\"");
    only_error(&folder, "unreachable-spot", HALL, json!([4, 1]));
}

#[test]
fn a_one_way_door_leaves_no_way_back() {
    let folder = tiny_with("doors.json", "\"a\"", "\"one_way\": true, \"a\"");
    only_error(&folder, "no-way-back", BEACH, json!([1, 4]));
}

#[test]
fn a_spot_on_a_wall_is_blocked() {
    only_error(&tiny_with(HALL, "[4, 1]", "[3, 2]"), "spot-blocked", HALL, json!([3, 2]));
}

#[test]
fn an_entrance_on_a_wall_is_blocked() {
    only_error(&tiny_with(HALL, "[3, 5]", "[0, 5]"), "entrance-blocked", HALL, json!([0, 5]));
}

#[test]
fn a_group_must_be_placed() {
    let folder = Folder::tiny();
    folder.append(FURNITURE, "4,Lamp,decor,lamp,1,furniture/vase,10,1,1\n");
    only_error(&folder, "group-not-placed", FURNITURE, json!("D5"));
}

#[test]
fn a_group_placed_twice_names_both_places() {
    let second = r#""furniture": [{"group": "vase", "at": [1, 1], "spot": [2, 1]},"#;
    let folder = tiny_with(HALL, "\"furniture\": [", second);
    let error = only_error(&folder, "group-placed-twice", HALL, json!([1, 1]));
    assert_eq!(error["related"][0]["room"], "left1");
}

#[test]
fn a_placed_group_must_be_in_the_table() {
    let extra = r#""furniture": [{"group": "sofa", "at": [1, 1], "spot": [2, 1]},"#;
    only_error(&tiny_with(HALL, "\"furniture\": [", extra), "unknown-group", HALL, json!([1, 1]));
}

#[test]
fn levels_run_without_a_gap() {
    only_error(
        &tiny_with(FURNITURE, "table1,2", "table1,3"),
        "level-missing",
        FURNITURE,
        json!("E3"),
    );
}

#[test]
fn exactly_one_room_has_the_queue() {
    only_error(&tiny_with(HALL, "queue", "line"), "no-queue", "rooms", Value::Null);
    let folder = tiny_with(BEACH, "\"grid\"", "\"routes\": {\"queue\": [[1, 1]]}, \"grid\"");
    only_error(&folder, "several-queues", HALL, json!([3, 5]));
}

#[test]
fn a_customer_must_order_something() {
    only_error(&tiny_with(SKINS, ",0,1", ",0,[]"), "empty-food-list", SKINS, json!("F2"));
    only_error(&tiny_with(SKINS, ",0,1", ",0,"), "empty-food-list", SKINS, json!("F2"));
}

#[test]
fn an_unknown_dish_is_reported_once() {
    only_error(&tiny_with(SKINS, ",0,1", ",0,99"), "unknown-reference", SKINS, json!("F2"));
}

#[test]
fn a_price_cannot_be_negative() {
    only_error(&tiny_with(FOODS, ",101,", ",-5,"), "negative-price", FOODS, json!("D3"));
}

#[test]
fn a_setting_has_a_range() {
    let folder = Folder::tiny();
    folder.append(SETTINGS, "max_customers,0\n");
    only_error(&folder, "setting-out-of-range", SETTINGS, json!("B3"));
}

#[test]
fn a_chain_must_not_loop() {
    let folder = tiny_with(ACHIEVEMENTS, "50,5000,", "50,5000,1");
    only_error(&folder, "chain-loops", ACHIEVEMENTS, json!("H2"));
}

#[test]
fn more_tasks_cannot_be_drawn_than_there_are() {
    only_error(&tiny_with(SETTINGS, ",1", ",2"), "too-few-tasks", SETTINGS, json!("B2"));
}

#[test]
fn an_achievement_cannot_need_more_items_than_exist() {
    let folder = tiny_with(ACHIEVEMENTS, "food,,2", "food,,3");
    let error = only_error(&folder, "never-met", ACHIEVEMENTS, json!("F4"));
    assert_eq!(error["message"], "“Two dishes” needs 3 items, but only 2 can ever be owned");
}

#[test]
fn a_task_must_fit_in_a_day() {
    let folder = tiny_with(TASKS, "serve,2", "invite,30");
    folder.append(SETTINGS, "invite_cooldown_seconds,3600\n");
    only_error(&folder, "never-met", TASKS, json!("D2"));
}

#[test]
fn a_start_that_can_never_earn_is_an_error_until_the_starting_gold_buys_a_way_out() {
    let folder = tiny_with(SKINS, ",0,1", ",0,2");
    folder.append(SETTINGS, "start_gold,100\n");
    only_error(&folder, "no-income", SKINS, json!("F2"));
    folder.replace(SETTINGS, "start_gold,100", "start_gold,101");
    assert_eq!(errors(&folder), [] as [Value; 0]);
}

#[test]
fn an_award_that_needs_no_gold_can_be_the_way_out() {
    let folder = tiny_with(SKINS, ",0,1", ",0,2");
    folder.append(SETTINGS, "start_gold,0\n").append(ACHIEVEMENTS, "4,Friend,invite,,,1,200,\n");
    assert_eq!(errors(&folder), [] as [Value; 0]);
}

#[test]
fn a_bad_cell_hides_neither_the_other_errors_nor_adds_echoes() {
    let folder = tiny_with(FOODS, ",100,", ",cheap,");
    folder.replace(FOODS, ",101,", ",-1,").replace(HALL, "[4, 1]", "[3, 2]");
    let places: Vec<_> = errors(&folder).iter().map(|it| json!([it["file"], it["cell"]])).collect();
    assert_eq!(places, [json!([HALL, null]), json!([FOODS, "D2"]), json!([FOODS, "D3"])]);
}

#[test]
fn art_that_nothing_shows_is_a_warning() {
    let folder = Folder::tiny();
    folder.write("art/foods/spare.png", folder.bytes("art/foods/eggs.png"));
    warning(&folder, "unused-art", "art/foods/spare.png", Value::Null);
}

#[test]
fn an_upgrade_should_earn_more() {
    warning(
        &tiny_with(FURNITURE, "500,4", "500,0"),
        "upgrade-earns-no-more",
        FURNITURE,
        json!("H3"),
    );
}

#[test]
fn a_diamond_price_should_be_covered_by_awards() {
    let folder = Folder::tiny();
    folder.write(FOODS, "id,name,icon,price,income,price_diamond\n1,Eggs,foods/eggs,1,1,\n2,Soup,foods/noodles,1,1,3\n");
    folder.write(ACHIEVEMENTS, "id,name,kind,count,award_diamond\n1,Serve,serve,1,2\n");
    warning(&folder, "diamonds-out-of-reach", FOODS, json!("F3"));
    folder.write(TASKS, "id,name,kind,count,award_diamond\n1,Serve,serve,1,1\n");
    assert!(folder.diagnostics().iter().all(|it| it["code"] != "diamonds-out-of-reach"));
}

#[test]
fn a_placeholder_name_is_a_warning() {
    warning(&tiny_with(FOODS, "Noodles", "食物12"), "placeholder-name", FOODS, json!("B3"));
}

#[test]
fn a_generic_word_and_a_number_is_a_placeholder_but_a_real_name_is_not() {
    let placeholders = ["食物12", "Food 3", "item_07", "皮肤１２", "TODO", "???", "未命名 2"];
    let real = ["Serve 10", "番茄炒蛋", "Table 2", "Food", "Robot 3000", "菜包"];
    let rows = (3..).zip(placeholders.iter().chain(&real));
    let rows: String = rows.map(|(id, name)| format!("{id},{name},foods/eggs,1,1\n")).collect();
    let found = Folder::tiny().append(FOODS, &rows).diagnostics();
    let found = found.iter().filter(|it| it["code"] == "placeholder-name");
    let mut cells: Vec<_> = found.map(|it| it["cell"].as_str().unwrap()).collect();
    cells.sort_by_key(|cell| (cell.len(), *cell));
    assert_eq!(cells, ["B4", "B5", "B6", "B7", "B8", "B9", "B10"]);
}

#[test]
fn a_thousand_alike_are_listed_as_ten() {
    let folder = Folder::tiny();
    folder.append(
        FOODS,
        &(3..1002).map(|id| format!("{id},Pie,foods/eggs,1,1\n")).collect::<String>(),
    );
    let found = folder.diagnostics();
    assert_eq!(found.len(), 10);
    assert_eq!(found[9]["message"], "nobody orders “Pie” (and 990 more like it)");
}
