//! Luban projects as they are. The expected JSON is what Luban 4.8 writes for `tests/cases/luban`.

use bistro_base::json::is_same;
use serde_json::{Value, json};

use crate::client::shown_by;
use crate::harness::{Folder, Run, copy_folder, fixture};

const ITEMS: &str = "Config/Datas/items.csv";
const LEVELS: &str = "Config/Datas/levels.csv";
const XML: &str = "Config/Defines/item.xml";
const TABLES: &str = "Config/Datas/__tables__.csv";
const CONF: &str = "Config/luban.conf";

fn game() -> Folder {
    let folder = Folder::empty();
    copy_folder(&fixture("cases/luban"), &folder.path("Config"));
    folder
}

fn adopted() -> Folder {
    let folder = game();
    adopt(&folder);
    folder
}

fn adopt(folder: &Folder) -> Run {
    folder.run(&["adopt", "."]).succeeds()
}

fn names_in(folder: &Folder, dir: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(dir)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn client_items() -> Value {
    json!([
        {
            "id": 1, "price": 100, "icon": "egg", "quality": 1, "uses": 3,
            "effect": { "$type": "Heal", "seconds": 1.5, "amount": 20 }, "stats": [[1, 3], [2, 4]], "quest": 7,
        },
        {
            "id": 2, "price": 9007199254740993_i64, "icon": "tea", "quality": 2, "uses": 2,
            "effect": { "$type": "Boost", "seconds": 2, "stat": "speed" }, "stats": [], "quest": 0,
        },
    ])
}

/// Puts in a folder what the bundle has with these lines under `[luban]`, as Luban would have.
fn export_with(folder: &Folder, lines: &str, dir: &str) {
    let other = adopted();
    other.replace("bistro/bistro.toml", "[luban]", &format!("[luban]\n{lines}"));
    other.run(&["build"]).succeeds();
    copy_folder(&other.path("bistro/build/config"), &folder.path(dir));
}

#[test]
fn each_side_gets_the_files_and_values_of_its_target_and_a_json_table_is_named() {
    let folder = game();
    folder.write("Design/draft.csv", "id,price\n1,5\n").replace(
        CONF,
        r#""dataDir""#,
        "\"cmds\": [\"-t client\r\n\t-d json\"], \"dataDir\"",
    );
    adopt(&folder).says("`TbQuest` is left out");
    folder
        .run(&["build", "--csharp", "code", "--typescript", "code", "--schemas", "code"])
        .succeeds();
    let client = |name: &str| folder.json(&format!("bistro/build/config/{name}.json"));
    assert_eq!(
        names_in(&folder, "bistro/build/config"),
        ["Levels.json", "item_tbitem.json", "shop_tbgoods.json", "tbglobal.json"]
    );
    assert_eq!(client("item_tbitem"), client_items());
    assert_eq!(client("tbglobal"), json!([{ "title": "Bistro", "opens": 1767225600 }]));
    assert_eq!(client("Levels")[1], json!({ "chapter": 1, "stage": 2, "rewards": [] }));
    for file in ["Content.cs", "content.ts", "bundle/config/item_tbitem.schema.json"] {
        let code = folder.read(&format!("code/{file}")).to_lowercase();
        let words = ["amount", "cheat", "drop", "memo", "seed", "loot"];
        assert_eq!(words.map(|it| code.contains(it)), [true, false, false, false, false, false]);
    }

    folder.run(&["build", "--server"]).succeeds();
    assert_eq!(
        names_in(&folder, "bistro/build-server/config"),
        ["Levels.json", "item_tbitem.json", "shop_tbgoods.json", "tbloot.json"]
    );
    assert_eq!(
        folder.json("bistro/build-server/config/item_tbitem.json")[0],
        json!({
            "id": 1, "price": 100, "drop_rate": 0.25, "quality": 1, "uses": 3,
            "effect": { "$type": "Heal", "seconds": 1.5, "amount": 20, "cheat_limit": 99 },
            "stats": [[1, 3], [2, 4]], "quest": 7,
        })
    );
}

#[test]
fn a_misspelt_group_stops_the_build_however_lenient_it_is() {
    let folder = adopted();
    folder.append("bistro/bistro.toml", "\n[types]\nlenient = true\n");
    for (file, right, wrong, words) in [
        (XML, r#"group="c""#, r#"group="C""#, "luban.conf has no group `C`"),
        (XML, r#"type="long""#, r#"type="long#gruop=s""#, "gruop=s"),
        (LEVELS, ",,,,s", ",,,,C", "luban.conf has no group `C`"),
        (LEVELS, "##group", "##gruop", "exactly `##group`"),
        (ITEMS, "\n", "\n##group,,s\n", "its structure does not"),
    ] {
        let before = folder.read(file);
        folder.write(file, before.replacen(right, wrong, 1)).run(&["build"]).exits(1).says(words);
        folder.write(file, before);
    }
}

#[test]
fn adopt_leaves_out_only_the_tables_that_need_a_broken_definition() {
    for (file, right, wrong, table, left_out) in [
        (XML, r#"float" group"#, r#"float" gruop"#, "`item.TbItem`", "item_tbitem.json"),
        (XML, r#"int" group="s""#, r#"itn" group="s""#, "`item.TbItem`", "item_tbitem.json"),
        (XML, r#"value="2""#, r#"value="two""#, "`item.TbItem`", "item_tbitem.json"),
        (XML, "items.csv", "item.csv", "`item.TbItem`", "item_tbitem.json"),
        (TABLES, "one,c", "once,c", "`TbGlobal`", "tbglobal.json"),
        (XML, "<table", r#"<bean name="X" parent="Y"/><table"#, "`TbQuest`", ""),
    ] {
        let folder = game();
        adopt(folder.replace(file, right, wrong)).says(&format!("{table} is left out"));
        folder.run(&["build", "--csharp", "code", "--typescript", "code"]).succeeds();
        let mut names =
            vec!["Levels.json", "item_tbitem.json", "shop_tbgoods.json", "tbglobal.json"];
        names.retain(|name| *name != left_out);
        assert_eq!(names_in(&folder, "bistro/build/config"), names, "{wrong}");
    }
}

#[test]
fn tables_that_are_known_to_be_left_out_are_named_without_a_warning() {
    let folder = adopted();
    folder.run(&["check", "--deny-warnings"]).succeeds().says("TbQuest");
    folder.replace("bistro/bistro.toml", r#""TbQuest""#, "");
    folder.run(&["build"]).exits(1).says("list `TbQuest` under `leave_out`");
}

#[test]
fn a_missing_folder_of_definitions_or_of_data_stops_the_build() {
    let folder = adopted();
    folder.replace(CONF, r#""Defines""#, r#""Gone""#);
    folder.run(&["build"]).exits(1).says("no definitions at `Gone`").says("luban.conf:9");

    let folder = Folder::empty();
    let conf = r#"{"groups": [{"names": ["c"], "default": true}], "schemaFiles": [],
        "dataDir": "Datas", "targets": [{"name": "client", "groups": ["c"]}]}"#;
    adopt(folder.write(CONF, conf).write("Config/Datas/#Tip.csv", "##var,id\n##type,int\n,5\n"));
    folder.run(&["build"]).succeeds();
    folder.remove("Config/Datas/#Tip.csv").run(&["build"]).exits(1).says("luban.conf:2");
    assert_eq!(folder.json("bistro/build/config/tbtip.json"), json!([{ "id": 5 }]));
}

#[test]
fn tables_are_found_by_the_pattern_in_luban_conf_and_no_key_ships_for_its_translation() {
    let options =
        r#""xargs": ["tableImporter.filePattern=^T_(.+)", "l10n.convertTextKeyToValue=1"],"#;
    let folder = game();
    adopt(folder.replace(CONF, r#""dataDir""#, &format!(r#"{options} "dataDir""#)));
    folder.write("Config/Datas/T_Tip.csv", "##var,id,words\n##type,int,string\n,5,hi\n");
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("bistro/build/config/tbtip.json"), json!([{ "id": 5, "words": "hi" }]));
    folder.replace("Config/Datas/T_Tip.csv", "string", "text");
    folder.run(&["build"]).exits(1).says("the texts of `TbTip`");
    folder.replace(CONF, "(.+)", ".+").run(&["build"]).exits(1).says("not a pattern");
}

#[cfg(unix)]
#[test]
fn a_linked_table_is_copied_and_a_folder_that_cannot_be_read_is_an_error() {
    let link = |to: &str, at: std::path::PathBuf| std::os::unix::fs::symlink(to, at).unwrap();
    let (folder, copy) = (adopted(), Folder::empty());
    folder.write("Shared/tip.csv", "##var,id\n##type,int\n,5\n");
    link("../../Shared/tip.csv", folder.path("Config/Datas/#Tip.csv"));
    link("../../Gone", folder.path("Config/Datas/events"));
    folder.run(&["build"]).exits(1).says("Datas/events");

    copy.run(&["adopt", folder.root().to_str().unwrap(), "."]).succeeds().says("Datas/events");
    copy.run(&["build"]).succeeds();
    assert_eq!(copy.json("build/config/tbtip.json"), json!([{ "id": 5 }]));
    link("../../Gone", copy.path("luban/Config/Datas/events"));
    copy.run(&["build"]).exits(1).says("Datas/events");
}

#[test]
fn a_script_is_read_in_utf_16_and_only_up_to_the_end_of_its_command() {
    let script = "\u{feff}& dotnet Luban.dll -t client -d json --conf luban.conf `\r\
        -e dev --timeZone UTC > log.txt 2>&1\r\n";
    let folder = game();
    let bytes = Vec::from_iter(script.encode_utf16().flat_map(u16::to_le_bytes));
    adopt(folder.write("Config/gen.ps1", bytes));
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json("bistro/build/config/item_tbitem.json"), json!([client_items()[0]]));
    assert_eq!(folder.json("bistro/build/config/tbglobal.json")[0]["opens"], 1767254400);
}

#[test]
fn a_project_of_luban_1_is_named_and_its_workbooks_do_not_ship() {
    let folder = Folder::empty();
    folder
        .write("Config/Defines/__root__.xml", r#"<root><group name="c" default="1"/></root>"#)
        .write("Config/Datas/items.csv", "##var,id,secret\n##type,int,int\n,1,5\n")
        .write("excel/tips.csv", "id,text\n1,Hi\n");
    adopt(&folder).says("Luban 1").says("__root__.xml");
    folder.run(&["build"]).succeeds();
    let names = names_in(&folder, "bistro/build/config");
    assert!(names.contains(&"tips.json".into()) && !names.contains(&"items.json".into()));
}

#[test]
fn a_translation_in_the_games_json_is_named_as_such() {
    let folder = game();
    export_with(&folder, "", "Assets/Json");
    folder
        .write("Config/Datas/#Tip.csv", "##var,id,words\n##type,int,text\n,1,tip_1\n")
        .write("Assets/Json/tbtip.json", r#"[{"id": 1, "words": "Hello"}]"#);
    adopt(&folder).says("may be a translation").says("l10n.convertTextKeyToValue");
}

#[test]
fn a_build_into_the_game_looks_for_the_files_that_paths_name() {
    let folder = game();
    export_with(&folder, "", "Game/Json");
    folder
        .replace(XML, r#""icon" type="string""#, r#""icon" type="string#(path=normal;ui/*.png)""#)
        .write("Game/Art/ui/egg.png", "")
        .write(
            "Config/gen.bat",
            "dotnet Luban.dll -t client -d json --conf c -x pathValidator.rootDir=%TOP%\\Game\\Art",
        );
    adopt(&folder);
    let build = || folder.run(&["build", "--into", "."]).succeeds();
    let run = build().says("`tea` names no file under `Game/Art`").says("items.csv");
    assert!(!run.stderr.contains("`egg`"));
    folder.write("Game/Art/ui/tea.png", "");
    assert!(!build().stderr.contains("names no file"));

    // A game that had all its files when it came in is held to that.
    std::fs::remove_dir_all(folder.path("bistro")).unwrap();
    adopt(&folder);
    folder.remove("Game/Art/ui/tea.png").run(&["build", "--into", "."]).exits(1).says("`tea`");
}

#[test]
fn a_project_in_another_folder_has_a_copy_and_needs_the_game_no_more() {
    let (folder, other) = (game(), Folder::empty());
    export_with(&folder, "", "Assets/Json");
    folder.replace("Assets/Json/tbglobal.json", "Bistro", "Cafe");
    other
        .run(&["adopt", folder.root().to_str().unwrap(), "."])
        .succeeds()
        .says("3 of")
        .says("Cafe");
    drop(folder);
    other.run(&["build"]).succeeds();
    assert_eq!(other.json("build/config/item_tbitem.json"), client_items());
}

#[test]
fn the_definitions_are_read_at_every_build() {
    let folder = adopted();
    folder
        .replace(XML, r#""price" type="long""#, r#""price" type="long" group="s""#)
        .replace(CONF, r#""Defines""#, r#""Xml""#)
        .write("Config/Xml/item.xml", folder.read(XML))
        .write("Config/Datas/#ui.Tip-提示.csv", "##var,id\n##type,int\n,5\n")
        .write("Config/Datas/_old/#Draft.csv", "##var,id\n##type,int\n,5\n")
        .write("Config/Datas/notes.xlsx", b"PK\x03\x04 cut short")
        .run(&["build"])
        .succeeds();
    assert_eq!(folder.json("bistro/build/config/item_tbitem.json")[0].get("price"), None);
    assert_eq!(folder.json("bistro/build/config/ui_tbtip.json"), json!([{ "id": 5 }]));
    assert_eq!(names_in(&folder, "bistro/build/config").len(), 5);
}

#[test]
fn a_mistake_in_a_definition_stops_the_build_and_is_shown_where_it_is() {
    let folder = adopted();
    for (file, right, wrong, place, words) in [
        (XML, r#"float" group"#, r#"float" gruop"#, "item.xml:20", "`group`"),
        (XML, r#""Use"/>"#, r#""Usage"/>"#, "item.xml:23", "Usage"),
        (XML, "</enum>", "", "item.xml:29", "not XML"),
        (XML, "items.csv", "item.csv", "item.xml:28", "items.csv"),
        (TABLES, "mode,group", "mode,gruop", "__tables__.csv A1", "gruop"),
        (TABLES, "list,s", "lists,s", "__tables__.csv G5", "lists"),
        (TABLES, "list,s", "list,S", "__tables__.csv B5", "c, s, e"),
        (TABLES, "list,s", "list,*", "__tables__.csv B5", "c, s, e"),
        (TABLES, "TbLoot", "TbLevel", "__tables__.csv B5", "twice"),
        (CONF, r#""Datas","#, r#""Datas""#, "luban.conf:15", "expected"),
        (CONF, r#""Datas","#, r#""../../Datas","#, "luban.conf:14", "inside the game"),
        (CONF, r#""client""#, r#""game""#, "bistro.toml:", "server, game, all"),
    ] {
        let before = folder.read(file);
        folder.replace(file, right, wrong).run(&["build"]).exits(1).says(place).says(words);
        folder.write(file, before);
    }
}

#[test]
fn a_changed_price_rewrites_one_file_of_the_clients_folder_in_its_own_format() {
    let folder = game();
    export_with(&folder, "json2 = true", "Game/Assets/Json");
    export_with(&folder, "json2 = true\nclient = \"server\"", "Backend/Json");
    adopt(folder.write("Game/Assets/Json/tbquest.json", "{}")).says("4 of the game's 5");
    let built = folder.replace(ITEMS, ",100,", ",120,").run(&["build", "--into", "."]).succeeds();
    assert_eq!(built.stdout.matches("Wrote").count(), 1);
    let items = folder.json("Game/Assets/Json/item_tbitem.json");
    assert_eq!(
        (&items["1"]["price"], &items["1"]["stats"]),
        (&json!(120), &json!({ "1": 3, "2": 4 }))
    );
    assert_eq!(folder.json("Game/Assets/Json/tbglobal.json")["title"], "Bistro");
    assert!(folder.json("Game/Assets/Json/Levels.json").is_array());
}

#[test]
fn a_game_that_has_a_wider_target_is_given_only_the_clients() {
    let folder = game();
    export_with(&folder, "client = \"all\"", "Assets/Json");
    adopt(&folder).says("the target `all`").says("tbloot.json").says("2 of the game's 5");
    let build = |more: &[&str]| folder.run(&[&["build", "--into", "."], more].concat()).succeeds();
    build(&[]).says("Files written: 0").says("still has fields");
    folder.replace(ITEMS, ",100,", ",120,");
    build(&[]).says("Files written: 1").says("loses the fields");
    let mut items = client_items();
    items[0]["price"] = 120.into();
    assert!(is_same(&folder.json("Assets/Json/item_tbitem.json"), &items));
    assert!(folder.read("Assets/Json/Levels.json").contains("boss_seed"));
    build(&["--force"]).says("Files written: 1");
    assert!(!folder.read("Assets/Json/Levels.json").contains("boss_seed"));
    assert!(!build(&[]).stderr.contains("warning"));
}

#[test]
fn a_game_gets_a_wider_target_if_asked_and_the_bundle_is_still_the_clients() {
    let folder = game();
    export_with(&folder, "client = \"all\"", "Assets/Json");
    adopt(&folder);
    folder.replace("bistro/bistro.toml", "[luban]", "[luban]\ninto = \"all\"");
    let built = folder.replace(ITEMS, ",100,", ",120,").run(&["build", "--into", "."]).succeeds();
    assert!(!built.says("Files written: 1").stderr.contains("warning"));
    let item = &folder.json("Assets/Json/item_tbitem.json")[0];
    assert_eq!((&item["price"], &item["drop_rate"]), (&json!(120), &json!(0.25)));
    folder.run(&["build"]).succeeds();
    assert!(!folder.read("bistro/build/config/item_tbitem.json").contains("drop_rate"));
}

#[test]
fn a_stray_file_of_the_servers_does_not_widen_what_the_game_gets() {
    let folder = game();
    export_with(&folder, "", "Assets/Json");
    folder.write("Assets/Json/tbloot.json", r#"[{"item": 1, "count": 777}]"#);
    adopt(&folder);
    folder.replace(ITEMS, ",100,", ",120,").run(&["build", "--into", "."]).succeeds();
    assert!(!folder.read("Assets/Json/item_tbitem.json").contains("drop_rate"));
}

#[test]
fn scripts_switch_off_tags_and_what_bistro_would_export_differently_is_left_out() {
    let folder = game();
    folder.write(
        "Config/gen.bat",
        "rem dotnet Luban.dll -t client -d json --conf luban.conf --timeZone Asia/Tokyo\r\n\
         dotnet Luban.dll ^\r\n -t client -d json^\r\n --conf \"%ROOT%\\luban.conf\" -e dev -e TEST ^\r\n\
         --timeZone UTC --variant default=en\r\n\
         dotnet Luban.dll -t server -d json --conf luban.conf --timeZone Asia/Tokyo\r\n",
    );
    folder
        .write("Config/Datas/#Tip.csv", "##var,id,text,text@en\n##type,int,string,\n,1,你好,Hi\n")
        .replace(LEVELS, "1:6", "1:six");
    adopt(&folder)
        .says("`TbTip` is left out")
        .says("`TbLevel` is left out")
        .says("levels.csv D4")
        .says("--excludeTag TEST");
    folder.run(&["build"]).succeeds().says("TbLevel");
    assert_eq!(
        names_in(&folder, "bistro/build/config"),
        ["item_tbitem.json", "shop_tbgoods.json", "tbglobal.json"]
    );
    assert_eq!(folder.json("bistro/build/config/item_tbitem.json"), json!([client_items()[0]]));
    assert_eq!(folder.json("bistro/build/config/tbglobal.json")[0]["opens"], 1767254400);
}

#[test]
#[ignore = "needs Mono's mcs"]
fn csharp_has_its_flags_inheritance_maps_and_keys_in_either_format() {
    let statements = r#"
        Item egg = content.TbItem[1];
        float seconds = egg.Effect.Seconds;
        Show(egg.Uses, egg.Quality, seconds, ((Heal)egg.Effect).Amount, egg.Stats[Quality.GOLD], egg.Quest);
        Show(content.TbItem[2].Price, content.TbItem[2].Effect is Boost, content.TbGlobal.Opens);
        Show(content.TbLevel[(1, 1)].Rewards[1].Count, content.TbGoods["egg"].Item_Ref.Icon);
    "#;
    for format in ["", "json2 = true"] {
        let folder = Folder::empty();
        folder.run(&["adopt", game().root().to_str().unwrap(), "."]).succeeds();
        folder.replace("bistro.toml", "[luban]", &format!("[luban]\n{format}"));
        assert_eq!(
            shown_by(&folder, statements),
            ["EAT, SELL WHITE 1.5 20 4 7", "9007199254740993 True 1767225600", "6 egg"]
        );
    }
}
