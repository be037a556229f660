//! Every kind of use follows a rename, and nothing else does.

use bistro_base::disk::Blob;
use bistro_pipeline::selection::stamps;
use serde_json::{Value as Json, json};

use crate::desk::Desk;
use crate::writing::book::workbook;

const CONFIG: &str = "bistro.toml";

#[test]
fn a_row_is_followed_into_lists_conditions_objects_goals_tuning_and_scenarios() {
    let desk = Desk::with_chest();
    desk.replace("tables/skins.csv", "0,1\n", "0,2;1\n")
        .write("scenarios/late.toml", "foods = [1, 2] # all\nfurniture = [2]\n")
        .write("tables/loot.csv", "id,dish,tags\nint,ref(foods)#default=2,string\n1,2,fair\n2,,\n")
        .append(CONFIG, "[[goals]]\nreach = { food_id = 2 } # soon\nwithin = \"1d\"\nruns = 1\n")
        .append(CONFIG, "[[tune.cells]]\ncell = \"foods.2.price\"\n[tags]\nfair = false\n");
    desk.renamed("row foods.2 40")
        .has("tables/foods.csv", "40,Noodles")
        .has("tables/skins.csv", ",40;1\n")
        .has("tables/upgrades.csv", "2,Head chef,chef,2,900,food_income,2,1,served:5|food:40,")
        .has("tables/loot.csv", "ref(foods)#default=40,string\n1,40,fair\n2,,\n")
        .has("scenarios/late.toml", "foods = [1, 40] # all\nfurniture = [2]\n")
        .has(CONFIG, "{ food_id = 40 } # soon")
        .has(CONFIG, "foods.40.price");
    let fields = &desk.json("rooms/mid.json")["objects"][0]["fields"];
    assert_eq!((&fields["dishes"], &fields["gold"]), (&json!([1, 40]), &json!(2)));
}

#[test]
fn a_translation_goes_with_its_row_and_its_room() {
    let desk = Desk::idle();
    desk.append(CONFIG, "languages = [\"en\", \"zh-CN\"]\n")
        .replace("rooms/left1.json", "\"page\"", "\"name@zh-CN\": \"海滩\", \"page\"")
        .write("tables/tips.csv", "id,text,text@zh-CN\nhello,Hello,你好\n");
    desk.renamed("row tips.hello hi").renamed("room left1 beach");
    desk.run(&["build", "--fast"]).succeeds();
    let text = desk.json("build/text/zh-CN.json");
    assert_eq!([&text["tips"]["hi"]["text"], &text["rooms"]["beach"]["name"]], ["你好", "海滩"]);
}

#[test]
fn a_player_is_followed_into_goals() {
    let desk = Desk::tiny();
    desk.write("tables/players.csv", "name,look_seconds\nslow,9\n").append(
        CONFIG,
        "[[goals]]\nplayer = \"slow\"\nreach.served = 1\nwithin = \"1h\"\nruns = 1\n",
    );
    desk.renamed("row players.slow calm").has(CONFIG, "player = \"calm\"");
    assert!(!desk.read(CONFIG).contains("renames"), "no save names a simulated player");
}

#[test]
fn a_room_is_followed_into_doors_areas_objects_and_the_export_profile() {
    let desk = Desk::with_chest();
    desk.append(CONFIG, "[export.files.position]\nrename = { left1 = \"west\" }\n");
    desk.renamed("room left1 海滩")
        .has("tables/areas.csv", "1,Beach,海滩,")
        .has(CONFIG, "{ \"海滩\" = \"west\" }")
        .has(CONFIG, "room#default=海滩");
    assert_eq!(desk.json("doors.json")[0]["b"]["room"], "海滩");
    assert_eq!(desk.json("rooms/mid.json")["objects"][0]["fields"]["to"], "海滩");
    assert!(!desk.path("rooms/left1.json").exists());
    desk.renamed("room mid Mid");
}

#[test]
fn a_goal_follows_the_room_that_a_stage_goes_by() {
    let desk = Desk::sample("tanks");
    desk.rename("room stage2 river").succeeds();
    desk.has(CONFIG, "scenario = \"river\"").has(CONFIG, "scenario = \"stage3\"");
}

#[test]
fn a_group_is_followed_into_its_rows_its_piece_and_its_marker() {
    let desk = Desk::idle();
    desk.replace("rooms/mid.json", "\"waiter\"", "\"chef\": [[1, 1]], \"waiter\"");
    desk.renamed("group table1 window").has("tables/furniture.csv", "Oak table,table,window,2");
    desk.renamed("group chef cook").has("tables/upgrades.csv", "Head chef,cook,2");
    let hall = desk.json("rooms/mid.json");
    assert_eq!(hall["furniture"][0]["group"], "window");
    assert_eq!((&hall["markers"]["cook"], hall["markers"].get("chef")), (&json!([[1, 1]]), None));
    desk.refuses("group cook waiter").says("already has a marker `waiter`");
}

#[test]
fn a_tag_is_followed_into_what_it_switches_even_while_it_is_off() {
    let desk = Desk::with_chest();
    desk.write("tables/loot.csv", "id,tags,note\n1,\"sale, fair\",fair\n2,fairground,\n")
        .replace("doors.json", "\"b\"", "\"tags\": [\"fair\"], \"b\"")
        .append(CONFIG, "[tags]\nfair = true # in May\nsale = false\n");
    desk.rename("tag fair 庙会").succeeds();
    desk.has("tables/loot.csv", "1,\"sale, 庙会\",fair\n2,fairground,\n")
        .has(CONFIG, "\"庙会\" = true # in May\nsale");
    assert_eq!(desk.json("doors.json")[0]["tags"], json!(["庙会"]));
    assert_eq!(desk.json("rooms/mid.json")["objects"][0]["tags"], json!(["庙会"]));
}

#[test]
fn a_sprite_moves_and_is_followed_into_cells_rooms_objects_and_anchors() {
    let desk = Desk::with_chest();
    let picture = desk.bytes("art/foods/eggs.png");
    desk.replace("rooms/left1.json", "\"page\"", "\"background\": \"foods/eggs\", \"page\"")
        .write("tables/tips.csv", "id,picture,text\n1,foods/eggs,Try foods/eggs\n")
        .write(
            "tables/settings.csv",
            "key,value,tags\ndaily_task_count,1,\ncoin_icon,foods/eggs,old\n",
        )
        .append(CONFIG, "[tags]\nold = false\n[art.sprites.\"foods/eggs\"]\nanchor = [0, 1]\n");
    desk.renamed("sprite foods/eggs dishes/omelette")
        .has("tables/foods.csv", ",dishes/omelette,")
        .has("tables/tips.csv", "1,dishes/omelette,Try foods/eggs")
        .has("tables/settings.csv", "coin_icon,dishes/omelette")
        .has("rooms/left1.json", "dishes/omelette")
        .has("rooms/mid.json", "dishes/omelette");
    assert!(!desk.read(CONFIG).contains("foods/eggs") && !desk.path("art/foods/eggs.png").exists());
    assert_eq!(desk.bytes("art/dishes/omelette.png"), picture);
}

#[test]
fn the_options_and_the_package_of_an_atlas_go_with_its_only_sprite() {
    let desk = Desk::tiny();
    desk.write("art/sky/day.png", desk.bytes("art/foods/eggs.png"))
        .append(CONFIG, "art.atlases.sky.extrude = 1\npackages.remote = [\"atlas/sky-*\"]\n");
    desk.renamed("sprite sky/day back/day")
        .has(CONFIG, "atlases.back.")
        .has(CONFIG, "atlas/back-*");
}

#[test]
fn a_layer_follows_by_way_of_its_cells_and_a_composed_sprite_follows_its_row() {
    let desk = Desk::sample("basketball");
    desk.write("tables/cards.csv", "id,art\nint,sprite\n1,players/2\n")
        .append(CONFIG, "\"players/2\".anchor = [0, 0]\n");
    desk.renamed("sprite parts/body/light parts/body/pale")
        .has(CONFIG, "\"parts/body/pale\".points");
    desk.renamed("sprite parts/kit/blue parts/kit/navy");
    desk.renamed("row characters.2 20")
        .has("tables/cards.csv", "players/20")
        .has(CONFIG, "players/20");
    let first = &desk.run(&["convert", "tables/characters.xlsx"]).json()[0];
    assert_eq!([&first["tone"], &first["outfit"][0]], ["pale", "parts/kit/navy"]);
    desk.refuses("sprite parts/face/calm parts/calm").says("characters.xlsx").says("layer");
    desk.refuses("sprite players/1 players/one").says("composed");
}

#[test]
fn the_tiles_of_a_terrain_move_only_together() {
    let desk = Desk::idle();
    for tile in 0..16 {
        desk.write(&format!("art/ground/sea_{tile}.png"), desk.bytes("art/foods/eggs.png"));
    }
    let terrain =
        "[[terrains]]\nsymbol = \"~\"\nvalue = 2\nsprite = \"ground/sea\"\nautotile = \"edges\"\n";
    desk.append(CONFIG, terrain)
        .refuses("sprite ground/sea_3 ground/bay")
        .says("rename `ground/sea`");
    desk.rename("sprite ground/sea ground/lake").succeeds();
    assert!(desk.has(CONFIG, "\"ground/lake\"").path("art/ground/lake_15.png").exists());
}

#[test]
fn a_type_of_object_is_followed_into_the_rooms() {
    let desk = Desk::with_chest();
    desk.renamed("object chest crate").has(CONFIG, "[objects.crate.fields]");
    assert_eq!(desk.json("rooms/mid.json")["objects"][0]["type"], "crate");
}

#[test]
fn what_a_stamp_holds_follows() {
    let desk = Desk::with_chest();
    let stamp = json!({
        "grid": [".."],
        "furniture": [{ "group": "vase", "at": [0, 0], "spot": [1, 0] }],
        "objects": [{ "type": "chest", "at": [1, 0], "fields": { "dishes": [2] } }],
        "doors": [{ "a": { "room": "", "at": [1, 0] }, "b": { "room": "left1", "at": [1, 1] } }],
    });
    desk.write("stamps/nook.json", stamp.to_string());
    desk.run(&["uses", "group", "vase"]).says("the stamp nook");
    desk.renamed("group vase urn").renamed("row foods.2 40").renamed("room left1 beach");
    let expected = stamp.to_string().replace("vase", "urn").replace("[2]", "[40]");
    assert_eq!(
        desk.json("stamps/nook.json"),
        expected.replace("left1", "beach").parse::<Json>().unwrap()
    );
    stamps::read("nook", &Blob::new(desk.bytes("stamps/nook.json"))).unwrap();
}

#[test]
fn a_formula_that_comes_out_right_by_itself_follows() {
    let desk = Desk::tiny();
    desk.write("tables/path.xlsx", workbook(&["id|next", "int|ref(path)", "1|=A4→2", "2|"]));
    desk.renamed("row path.2 7");
    assert_eq!(desk.run(&["convert", "tables/path.xlsx"]).json()[0]["next"], 7);
}

#[test]
fn uses_are_listed_with_their_places_and_a_dry_run_writes_nothing() {
    let desk = Desk::with_chest();
    let before = desk.files_in("");
    let uses = desk.run(&["uses", "row", "foods.2", "--format", "json"]).json();
    let cell =
        json!({ "file": "tables/upgrades.csv", "cell": "I3", "what": "upgrades.2.requires" });
    let chest = json!({ "file": "rooms/mid.json", "room": "mid", "at": [1, 1], "what": "the object chest" });
    assert_eq!(uses["uses"], json!([cell, chest]));
    desk.run(&["uses", "room", "left1"]).says("doors.json").says("left1 has 4 uses");
    desk.run(&["uses", "room", "left"]).exits(2).says("left1");
    desk.rename("row foods.2 40 --dry-run").succeeds().says("2 uses").says("Nothing was changed");
    assert!(before == desk.files_in(""));
}
