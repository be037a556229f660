//! Translations, from their columns to the bundle's `text/`.

use serde_json::json;

use crate::harness::Folder;

const CONFIG: &str = "bistro.toml";
const TEXT: &str = "build/text/zh-CN.json";
const DISHES: &str = "tables/dishes.csv";

fn project(config: &str) -> Folder {
    let folder = Folder::empty();
    folder
        .write(CONFIG, format!("format = 2\nlanguages = [\"en\", \"zh-CN\"]\n{config}"))
        .write(DISHES, "id,name,name@zh-CN,price\n1,Eggs,炒蛋,5\n2,Tea,茶,2\n");
    folder
}

fn room(keys: &str) -> String {
    format!(r#"{{{keys}, "grid": [".."]}}"#)
}

#[test]
fn translations_of_rows_settings_and_rooms_ship_in_text_and_nowhere_else() {
    let folder = project("[tables.words]\nkey_value = true\n");
    folder
        .write("tables/words.csv", "key,value\ntitle,Bistro\ntitle@zh-CN,小餐馆\n")
        .write("rooms/hall.json", room(r#""name": "Hall", "name@zh-CN": "大厅""#));
    folder.run(&["check", "--deny-warnings"]).succeeds();
    folder.run(&["build", "--typescript", "ts", "--schemas", "s"]).succeeds();
    let expected = json!({
        "dishes": {"1": {"name": "炒蛋"}, "2": {"name": "茶"}},
        "words": {"title": {"value": "小餐馆"}},
        "rooms": {"hall": {"name": "大厅"}},
    });
    assert_eq!(folder.json(TEXT), expected);
    for file in ["dishes", "words", "world"] {
        let text = folder.read(&format!("build/config/{file}.json"));
        assert!(text.is_ascii() && !text.contains('@'), "{text}");
    }
    assert!(!folder.path("build/text/en.json").exists());
    assert_eq!(folder.json("build/manifest.json")["format"], 2);
    assert!(folder.read("ts/content.ts").contains(r#""zh-CN": "text/zh-CN.json""#));
    assert!(folder.read("s/bundle/text/zh-CN.schema.json").contains("dishes"));
    folder.run(&["verify", "build"]).succeeds();
    folder.append(TEXT, " ").run(&["verify", "build"]).exits(1).says("zh-CN.json");
}

#[test]
fn text_has_nothing_that_is_server_only_or_switched_off() {
    let folder = project(
        "[tags]\nlater = false\n[tables.dishes.columns.note]\nserver_only = true\n\
         [tables.odds]\nserver_only = true\n[tables.words]\nkey_value = true\n",
    );
    let rows = "1,Eggs,炒蛋,a,秘,\n2,Tea,秘,b,,later\n";
    folder
        .write(DISHES, format!("id,name,name@zh-CN,note,note@zh-CN,tags\n{rows}"))
        .write("tables/odds.csv", "id,name,name@zh-CN\n1,Rare,秘\n")
        .write("tables/words.csv", "key,value,tags\na,b,\ntitle,Soon,later\ntitle@zh-CN,秘,\n")
        .write("rooms/vip.json", room(r#""name": "VIP", "name@zh-CN": "秘", "tags": ["later"]"#));
    folder.run(&["check", "--deny-warnings"]).succeeds();
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json(TEXT), json!({"dishes": {"1": {"name": "炒蛋"}}}));
}

#[test]
fn an_export_profile_renames_and_leaves_out_translations_with_their_columns() {
    let folder = project(
        "[export]\nship = [\"dishes\"]\n\
         [export.files.dishes]\ncolumns = [\"id\", \"name\"]\nrename = { name = \"title\" }\n",
    );
    folder
        .write(DISHES, "id,name,name@zh-CN,note,note@zh-CN\n1,Eggs,炒蛋,a,甲\n")
        .write("tables/other.csv", "id,name,name@zh-CN\n1,A,甲\n");
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json(TEXT), json!({"dishes": {"1": {"title": "炒蛋"}}}));
}

#[test]
fn a_column_with_gaps_gets_one_warning_at_the_first() {
    let folder = project("");
    folder.append(DISHES, "3,Pie,,4\n4,Soup,,4\n5,,,4\n").run(&["build"]).succeeds();
    let found = folder.diagnostics();
    assert_eq!(found.len(), 1, "{found:#?}");
    assert_eq!([&found[0]["code"], &found[0]["cell"]], ["missing-translation", "C4"]);
    assert!(found[0]["message"].as_str().unwrap().contains("2 translations"));
    assert!(folder.json(TEXT)["dishes"].get("3").is_none());
}

#[test]
fn a_suffix_or_a_language_that_is_in_doubt_is_an_error() {
    for (file, old, new, words) in [
        (DISHES, "@zh-CN", "@fr", "neither a tier nor a language"),
        (DISHES, "@zh-CN", "@en", "language of the plain column"),
        (
            DISHES,
            "name@zh-CN,price\n1,Eggs,炒蛋,5\n2,Tea,茶",
            "price@zh-CN,price\n1,Eggs,1,5\n2,Tea,1",
            "not text",
        ),
        (CONFIG, "\"zh-CN\"]", "\"zh-CN\"]\n[tiers.zh-CN]", "both a language and a tier"),
        (CONFIG, "\"zh-CN\"]", "\"zh-CN\", \"low\"]", "both a language and a tier"),
        (CONFIG, "\"zh-CN\"]", "\"zh-CN\", \"zh_cn\"]", "twice"),
        (CONFIG, "\"zh-CN\"]", "\"zh-CN\", \"a/b\"]", "not the name of a language"),
        (CONFIG, "format = 2", "format = 1", "`format = 2`"),
    ] {
        project("").replace(file, old, new).run(&["build"]).exits(1).says(words);
    }
    let folder = project("");
    folder.write("rooms/hall.json", room(r#""name@fr": "Salle""#));
    folder.run(&["check"]).exits(1).says("not translated into");
}

#[test]
fn translations_survive_a_template_an_import_a_diff_and_a_merge() {
    let folder = project("");
    let base = folder.read(DISHES);
    folder
        .write("base.csv", &base)
        .write("ours.csv", base.replace("Tea", "Green tea"))
        .write("theirs.csv", base.replace('茶', "绿茶"));
    folder.run(&["diff", "base.csv", "theirs.csv"]).says("name@zh-CN").says("绿茶");
    folder.run(&["merge", "base.csv", "ours.csv", "theirs.csv"]).succeeds();
    folder.run(&["import", "ours.csv", "--table", "dishes"]).succeeds();
    folder.run(&["build"]).succeeds();
    assert_eq!(folder.json(TEXT)["dishes"]["2"]["name"], "绿茶");
    assert_eq!(folder.json("build/config/dishes.json")[1]["name"], "Green tea");

    folder.write("tables/guests.csv", "id,name\n1,Cat\n").run(&["template", "guests"]).succeeds();
    let book = bistro_workbook::read_workbook("guests.xlsx", &folder.bytes("guests.xlsx")).unwrap();
    assert_eq!(book.sheets[0].rows[0].value(2).to_string(), "name@zh-CN");
}
