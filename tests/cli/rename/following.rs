//! Every kind of use follows a rename, and nothing else does.

use bistro_base::disk::Blob;
use bistro_pipeline::selection::stamps;
use serde_json::{Value as Json, json};

use crate::harness::Folder;
use crate::writing::book::workbook;

const CONFIG: &str = "bistro.toml";

#[test]
fn a_row_is_followed_into_lists_conditions_objects_goals_tuning_and_scenarios() {
    let folder = Folder::with_chest();
    folder
        .replace("tables/skins.csv", "0,1\n", "0,2;1\n")
        .write("scenarios/late.toml", "foods = [1, 2] # all\nfurniture = [2]\n")
        .write("tables/loot.csv", "id,dish,tags\nint,ref(foods)#default=2,string\n1,2,fair\n2,,\n")
        .append(CONFIG, "[[goals]]\nreach = { food_id = 2 } # soon\nwithin = \"1d\"\nruns = 1\n")
        .append(CONFIG, "[[tune.cells]]\ncell = \"foods.2.price\"\n[tags]\nfair = false\n");
    folder
        .renamed("row foods.2 40")
        .has("tables/foods.csv", "40,Noodles")
        .has("tables/skins.csv", ",40;1\n")
        .has("tables/upgrades.csv", "2,Head chef,chef,2,900,food_income,2,1,served:5|food:40,")
        .has("tables/loot.csv", "ref(foods)#default=40,string\n1,40,fair\n2,,\n")
        .has("scenarios/late.toml", "foods = [1, 40] # all\nfurniture = [2]\n")
        .has(CONFIG, "{ food_id = 40 } # soon")
        .has(CONFIG, "foods.40.price");
    let fields = &folder.json("rooms/mid.json")["objects"][0]["fields"];
    assert_eq!((&fields["dishes"], &fields["gold"]), (&json!([1, 40]), &json!(2)));
}

#[test]
fn a_translation_goes_with_its_row_and_its_room() {
    let folder = Folder::idle();
    folder
        .append(CONFIG, "languages = [\"en\", \"zh-CN\"]\n")
        .replace("rooms/left1.json", "\"page\"", "\"name@zh-CN\": \"海滩\", \"page\"")
        .write("tables/tips.csv", "id,text,text@zh-CN\nhello,Hello,你好\n");
    folder.renamed("row tips.hello hi").renamed("room left1 beach");
    folder.run(&["build", "--fast"]).succeeds();
    let text = folder.json("build/text/zh-CN.json");
    assert_eq!([&text["tips"]["hi"]["text"], &text["rooms"]["beach"]["name"]], ["你好", "海滩"]);
}

#[test]
fn a_player_is_followed_into_goals() {
    let folder = Folder::tiny();
    folder.write("tables/players.csv", "name,look_seconds\nslow,9\n").append(
        CONFIG,
        "[[goals]]\nplayer = \"slow\"\nreach.served = 1\nwithin = \"1h\"\nruns = 1\n",
    );
    folder.renamed("row players.slow calm").has(CONFIG, "player = \"calm\"");
    assert!(!folder.read(CONFIG).contains("renames"), "no save names a simulated player");
}

#[test]
fn a_room_is_followed_into_doors_areas_objects_and_the_export_profile() {
    let folder = Folder::with_chest();
    folder.append(CONFIG, "[export.files.position]\nrename = { left1 = \"west\" }\n");
    folder
        .renamed("room left1 海滩")
        .has("tables/areas.csv", "1,Beach,海滩,")
        .has(CONFIG, "{ \"海滩\" = \"west\" }")
        .has(CONFIG, "room#default=海滩");
    assert_eq!(folder.json("doors.json")[0]["b"]["room"], "海滩");
    assert_eq!(folder.json("rooms/mid.json")["objects"][0]["fields"]["to"], "海滩");
    assert!(!folder.path("rooms/left1.json").exists());
    folder.renamed("room mid Mid");
}

#[test]
fn a_goal_follows_the_room_that_a_stage_goes_by() {
    let folder = Folder::sample("tanks");
    folder.rename("room stage2 river").succeeds();
    folder.has(CONFIG, "scenario = \"river\"").has(CONFIG, "scenario = \"stage3\"");
}

#[test]
fn a_group_is_followed_into_its_rows_its_piece_and_its_marker() {
    let folder = Folder::idle();
    folder.replace("rooms/mid.json", "\"waiter\"", "\"chef\": [[1, 1]], \"waiter\"");
    folder.renamed("group table1 window").has("tables/furniture.csv", "Oak table,table,window,2");
    folder.renamed("group chef cook").has("tables/upgrades.csv", "Head chef,cook,2");
    let hall = folder.json("rooms/mid.json");
    assert_eq!(hall["furniture"][0]["group"], "window");
    assert_eq!((&hall["markers"]["cook"], hall["markers"].get("chef")), (&json!([[1, 1]]), None));
    folder.refuses("group cook waiter").says("already has a marker `waiter`");
}

#[test]
fn a_tag_is_followed_into_what_it_switches_even_while_it_is_off() {
    let folder = Folder::with_chest();
    folder
        .write("tables/loot.csv", "id,tags,note\n1,\"sale, fair\",fair\n2,fairground,\n")
        .replace("doors.json", "\"b\"", "\"tags\": [\"fair\"], \"b\"")
        .append(CONFIG, "[tags]\nfair = true # in May\nsale = false\n");
    folder.rename("tag fair 庙会").succeeds();
    folder
        .has("tables/loot.csv", "1,\"sale, 庙会\",fair\n2,fairground,\n")
        .has(CONFIG, "\"庙会\" = true # in May\nsale");
    assert_eq!(folder.json("doors.json")[0]["tags"], json!(["庙会"]));
    assert_eq!(folder.json("rooms/mid.json")["objects"][0]["tags"], json!(["庙会"]));
}

#[test]
fn a_sprite_moves_and_is_followed_into_cells_rooms_objects_and_anchors() {
    let folder = Folder::with_chest();
    let picture = folder.bytes("art/foods/eggs.png");
    folder
        .replace("rooms/left1.json", "\"page\"", "\"background\": \"foods/eggs\", \"page\"")
        .write("tables/tips.csv", "id,picture,text\n1,foods/eggs,Try foods/eggs\n")
        .write(
            "tables/settings.csv",
            "key,value,tags\ndaily_task_count,1,\ncoin_icon,foods/eggs,old\n",
        )
        .append(CONFIG, "[tags]\nold = false\n[art.sprites.\"foods/eggs\"]\nanchor = [0, 1]\n");
    folder
        .renamed("sprite foods/eggs dishes/omelette")
        .has("tables/foods.csv", ",dishes/omelette,")
        .has("tables/tips.csv", "1,dishes/omelette,Try foods/eggs")
        .has("tables/settings.csv", "coin_icon,dishes/omelette")
        .has("rooms/left1.json", "dishes/omelette")
        .has("rooms/mid.json", "dishes/omelette");
    assert!(
        !folder.read(CONFIG).contains("foods/eggs") && !folder.path("art/foods/eggs.png").exists()
    );
    assert_eq!(folder.bytes("art/dishes/omelette.png"), picture);
}

#[test]
fn the_options_and_the_package_of_an_atlas_go_with_its_only_sprite() {
    let folder = Folder::tiny();
    folder
        .write("art/sky/day.png", folder.bytes("art/foods/eggs.png"))
        .append(CONFIG, "art.atlases.sky.extrude = 1\npackages.remote = [\"atlas/sky-*\"]\n");
    folder
        .renamed("sprite sky/day back/day")
        .has(CONFIG, "atlases.back.")
        .has(CONFIG, "atlas/back-*");
}

#[test]
fn a_layer_follows_by_way_of_its_cells_and_a_composed_sprite_follows_its_row() {
    let folder = Folder::sample("basketball");
    folder
        .write("tables/cards.csv", "id,art\nint,sprite\n1,players/2\n")
        .append(CONFIG, "\"players/2\".anchor = [0, 0]\n");
    folder
        .renamed("sprite parts/body/light parts/body/pale")
        .has(CONFIG, "\"parts/body/pale\".points");
    folder.renamed("sprite parts/kit/blue parts/kit/navy");
    folder
        .renamed("row characters.2 20")
        .has("tables/cards.csv", "players/20")
        .has(CONFIG, "players/20");
    let first = &folder.run(&["convert", "tables/characters.xlsx"]).json()[0];
    assert_eq!([&first["tone"], &first["outfit"][0]], ["pale", "parts/kit/navy"]);
    folder.refuses("sprite parts/face/calm parts/calm").says("characters.xlsx").says("layer");
    folder.refuses("sprite players/1 players/one").says("composed");
}

#[test]
fn the_tiles_of_a_terrain_move_only_together() {
    let folder = Folder::idle();
    for tile in 0..16 {
        folder.write(&format!("art/ground/sea_{tile}.png"), folder.bytes("art/foods/eggs.png"));
    }
    let terrain =
        "[[terrains]]\nsymbol = \"~\"\nvalue = 2\nsprite = \"ground/sea\"\nautotile = \"edges\"\n";
    folder
        .append(CONFIG, terrain)
        .refuses("sprite ground/sea_3 ground/bay")
        .says("rename `ground/sea`");
    folder.rename("sprite ground/sea ground/lake").succeeds();
    assert!(folder.has(CONFIG, "\"ground/lake\"").path("art/ground/lake_15.png").exists());
}

#[test]
fn a_type_of_object_is_followed_into_the_rooms() {
    let folder = Folder::with_chest();
    folder.renamed("object chest crate").has(CONFIG, "[objects.crate.fields]");
    assert_eq!(folder.json("rooms/mid.json")["objects"][0]["type"], "crate");
}

#[test]
fn what_a_stamp_holds_follows() {
    let folder = Folder::with_chest();
    let stamp = json!({
        "grid": [".."],
        "furniture": [{ "group": "vase", "at": [0, 0], "spot": [1, 0] }],
        "objects": [{ "type": "chest", "at": [1, 0], "fields": { "dishes": [2] } }],
        "doors": [{ "a": { "room": "", "at": [1, 0] }, "b": { "room": "left1", "at": [1, 1] } }],
    });
    folder.write("stamps/nook.json", stamp.to_string());
    folder.run(&["uses", "group", "vase"]).says("the stamp nook");
    folder.renamed("group vase urn").renamed("row foods.2 40").renamed("room left1 beach");
    let expected = stamp.to_string().replace("vase", "urn").replace("[2]", "[40]");
    assert_eq!(
        folder.json("stamps/nook.json"),
        expected.replace("left1", "beach").parse::<Json>().unwrap()
    );
    stamps::read("nook", &Blob::new(folder.bytes("stamps/nook.json"))).unwrap();
}

#[test]
fn uses_name_their_scenario_and_each_file_that_may_hide_one() {
    let folder = Folder::tiny();
    folder.write("scenarios/rich.toml", "foods = [2]\n").write("stamps/other.json", "{ cut");
    folder.write("stamps/nook.json", "{ \"dishes\": [2").write("rooms/cut.json", "{");
    let uses = folder.run(&["uses", "row", "foods.2"]).succeeds();
    assert!(!uses.stdout.contains("other.json"));
    uses.says("`foods` in the scenario rich")
        .says("stamps/nook.json: a file that cannot be read")
        .says("rooms/cut.json: a file that cannot be read");
}

#[test]
fn a_formula_that_comes_out_right_by_itself_follows() {
    let folder = Folder::tiny();
    folder.write("tables/path.xlsx", workbook(&["id|next", "int|ref(path)", "1|=A4→2", "2|"]));
    folder.renamed("row path.2 7");
    assert_eq!(folder.run(&["convert", "tables/path.xlsx"]).json()[0]["next"], 7);
}

#[test]
fn uses_are_listed_with_their_places_and_a_dry_run_writes_nothing() {
    let folder = Folder::with_chest();
    let before = folder.files_in("");
    let uses = folder.run(&["uses", "row", "foods.2", "--format", "json"]).json();
    let cell =
        json!({ "file": "tables/upgrades.csv", "cell": "I3", "what": "upgrades.2.requires" });
    let chest = json!({ "file": "rooms/mid.json", "room": "mid", "at": [1, 1], "what": "the object chest" });
    assert_eq!(uses["uses"], json!([cell, chest]));
    folder.run(&["uses", "room", "left1"]).says("doors.json").says("left1 has 4 uses");
    folder.run(&["uses", "room", "left"]).exits(2).says("left1");
    folder.rename("row foods.2 40 --dry-run").succeeds().says("2 uses").says("Nothing was changed");
    assert!(before == folder.files_in(""));
}
