//! Finding a project's tables, and declaring them in `bistro.toml`.

use bistro_pipeline::project::Variant;
use bistro_pipeline::tables::Value;
use bistro_workbook::Raw;
use serde_json::json;

use super::{exported, problems, project, snapshot, workbook};
use crate::harness::Folder;

fn names(folder: &Folder) -> Vec<String> {
    snapshot(folder, &Variant::default())
        .tables
        .iter()
        .map(|table| table.name().to_owned())
        .collect()
}

#[test]
fn one_table_is_named_after_its_file_and_several_after_their_sheets() {
    let folder =
        project("", &[("~$units.xlsx", "x"), (".~lock.units.xlsx#", "x"), (".old.csv", "x")]);
    let one =
        [("Sheet1", "id,n\n1,2"), ("#sums", "id,n\n1,2"), ("Sheet3", ""), ("notes", "Ask Li")];
    folder.write("tables/units.xlsx", workbook(&one).save_to_buffer().unwrap());
    let two = [("items", "id,n\n1,2"), ("技能", "id,n\n1,2")];
    folder.write("tables/more/all.xlsx", workbook(&two).save_to_buffer().unwrap());
    assert_eq!(names(&folder), ["items", "units", "技能"]);
    assert_eq!(problems(&folder), ["skipped-sheet"]);
}

#[test]
fn two_tables_cannot_share_a_name_or_take_one_of_the_bundles() {
    let folder =
        project("", &[("Units.csv", "id\n1"), ("units.tsv", "id\n2"), ("world.csv", "id\n1")]);
    assert_eq!(problems(&folder), ["repeated-table", "bad-table-name"]);
}

#[test]
fn sheets_are_joined_with_their_columns_renamed() {
    let config = r#"[tables.menu]
        join = [{ file = "tables/a.csv" }, { file = "b.xlsx", sheet = "drinks" }]
        rename = { "价格" = "price" }"#;
    let folder = project(config, &[("a.csv", "id,price\n1,5\n")]);
    folder.write(
        "tables/b.xlsx",
        workbook(&[("drinks", "价格,ID,hot\n2.5,2,yes")]).save_to_buffer().unwrap(),
    );
    assert_eq!(names(&folder), ["menu"]);
    assert_eq!(
        exported(&folder, "menu"),
        json!([{"id": 1, "price": 5}, {"id": 2, "price": 2.5, "hot": true}])
    );
    let repeat = folder.append("tables/a.csv", "2,6\n").diagnostic("repeated-key");
    assert_eq!(
        (&repeat["cell"], &repeat["related"][0]["file"]),
        (&json!("B2"), &json!("tables/a.csv"))
    );
}

#[test]
fn a_pinned_header_is_not_guessed_at() {
    let config = "[tables.words]\nheader = [\"skip\", \"names\", \"descriptions\"]";
    let folder = project(config, &[("words.csv", "v,2\nid,zh\nKey,Chinese\nhello,你好\n")]);
    assert_eq!(exported(&folder, "words"), json!([{"id": "hello", "zh": "你好"}]));
    assert!(problems(&folder).is_empty());
}

#[test]
fn declared_columns_have_types_defaults_and_aliases() {
    let config = r#"[tables.units.columns]
        code = "string"
        side = { type = "enum(red,blue)", aliases = { "红" = "red" } }
        hit_points = { type = "int", min = 1, default = 10 }
        since = { type = "date", default = 2026-03-04 }
        speed = { default = 1.5 }
        note = "string?""#;
    let folder = project(config, &[("units.csv", "id,code,side,Hit Points\n1,12,红,\n")]);
    let row = json!({"id": 1, "code": "12", "side": "red", "hit_points": 10, "since": "2026-03-04", "speed": 1.5});
    assert_eq!(exported(&folder, "units"), json!([row]));
    folder.append("tables/units.csv", "2,,green,0\n");
    assert_eq!(problems(&folder), ["missing-value B3", "unknown-choice C3", "out-of-range D3"]);
}

#[test]
fn mistakes_in_a_tables_section_are_named() {
    for (section, words) in [
        ("[tables.unit]", "there is one named `units`"),
        ("[tables.units]\nfile = \"tables/unit.csv\"", "did you mean `tables/units.csv`"),
        ("[tables.units]\n[tables.Units]", "are about the same table"),
        ("[tables.units]\nkey = \"nmae\"", "did you mean `name`"),
        ("[tables.units]\nheader = [\"skip\"]", "does not put \"names\""),
        ("[tables.units.columns]\nname = \"strnig\"", "did you mean `string`"),
        (
            "[tables.units.columns]\nname = \"ref(heroes)\"",
            "the table `heroes`, which does not exist",
        ),
        ("[tables.units.columns]\nname = { aliases = { a = \"b\" } }", "not a value of an enum"),
        ("[tables.units.columns]\nspeed = \"int\"", "needs a column `speed`"),
    ] {
        project(section, &[("units.csv", "id,name\n1,Orc\n")]).run(&["check"]).exits(1).says(words);
    }
}

#[test]
fn a_mistake_in_a_tables_section_is_placed_at_its_line() {
    for (section, code, line) in [
        ("[tables.heroes]", "missing-table", 3),
        ("[tables.Units]\n[tables.units]", "repeated-table", 4),
        ("[tables.units]\nsheet = 's'\nfile = 'gone.csv'", "missing-table", 5),
        (
            "[tables.units]\njoin = [\n{ file = 'units.csv' },\n{ file = 'b.csv' }]",
            "missing-table",
            6,
        ),
        ("[tables]\nUnits.tags = ''\nUnits.key = 'nmae'", "bad-table-config", 5),
        ("[tables.units]\n\nsums = [{ column = 'name', total = 1 }]", "bad-table-config", 5),
        ("[tables.units.columns]\nid = 'int'\nName = 'strnig'", "unknown-type", 5),
        ("[tables.units.columns]\nname = 'ref(heroes)'", "bad-reference-column", 4),
        ("[tables.units.columns]\nhp = { type = 'int', default = 'x' }", "wrong-type", 4),
    ] {
        let problem = project(section, &[("units.csv", "id,name\n1,Orc\n")]).diagnostic(code);
        assert_eq!(
            (&problem["file"], &problem["line"]),
            (&json!("bistro.toml"), &json!(line)),
            "{section}"
        );
    }
}

#[test]
fn server_only_columns_stay_out_of_the_clients_rows() {
    let folder = project(
        "[tables.loot.columns]\nseed = { server_only = true }",
        &[
            ("loot.csv", "##var,id,odds,seed\n##group,\"c,s\",s,\n,1,5,9\n"),
            ("shop.csv", "编号,成本\nid,cost\nint,int\nserver,server\nclient,client_no\n1,5\n"),
        ],
    );
    assert_eq!(
        [exported(&folder, "loot"), exported(&folder, "shop")],
        [json!([{"id": 1}]), json!([{"id": 1}])]
    );
    folder.run(&["build"]).succeeds();
    folder.run(&["build", "--server"]).succeeds();
    assert_eq!(folder.json("build/config/loot.json"), json!([{"id": 1}]));
    assert_eq!(
        folder.json("build-server/config/loot.json"),
        json!([{"id": 1, "odds": 5, "seed": 9}])
    );
}

#[test]
fn the_games_own_columns_keep_their_types_and_reach_the_client() {
    let folder = Folder::tiny();
    folder.append(
        "bistro.toml",
        "[tables.foods.columns]\nprice = \"string\"\nincome = { server_only = true }\n",
    );
    assert_eq!(problems(&folder), ["conflicting-type", "needed-by-client"]);
}

#[test]
fn a_misspelt_column_or_setting_gets_a_suggestion() {
    let folder = Folder::tiny();
    folder.replace("tables/achievements.csv", "award_gold", "awarddiamand");
    let warning = folder.diagnostic("misspelt-column");
    assert_eq!(
        (&warning["cell"], &warning["help"]),
        (&json!("G1"), &json!("did you mean `award_diamond`?"))
    );
    let folder = Folder::tiny();
    folder.append("tables/settings.csv", "strat_gold,5\n").replace(
        "tables/foods.csv",
        "price",
        "pirce",
    );
    assert_eq!(problems(&folder), ["missing-column D1", "misspelt-column A3"]);
}

#[test]
fn each_setting_has_its_own_type_and_default() {
    let folder = Folder::tiny();
    folder
        .write("tables/settings.csv", "Daily Task Count,1\nrefused_customers_tour,是\ntitle,007\n");
    let settings = exported(&folder, "settings");
    let keys = ["daily_task_count", "refused_customers_tour", "title", "start_gold"];
    assert_eq!(json!(keys.map(|key| &settings[key])), json!([1, true, "007", 400]));
    folder.write(
        "tables/settings.csv",
        "key,value\nstart_gold,lots\ndaily_task_count,1\nstartGold,5\n",
    );
    assert_eq!(problems(&folder), ["wrong-type B2", "repeated-key A4"]);
}

#[test]
fn a_project_can_have_its_own_table_of_keys_and_values() {
    let csv = "key,type,value,note\ntitle,,Arena,x\nmap.size,int[],26|26,\n#old,,1,\n";
    let folder = project("[tables.rules]\nkey_value = true", &[("rules.csv", csv)]);
    assert_eq!(exported(&folder, "rules"), json!({"title": "Arena", "map": {"size": [26, 26]}}));
}

#[test]
fn a_row_with_an_error_is_kept_with_its_cell() {
    let folder = Folder::tiny();
    folder.replace("tables/foods.csv", "101", "1O1").replace(
        "tables/foods.csv",
        "foods/eggs",
        "eggs.png",
    );
    let tables = snapshot(&folder, &Variant::default()).tables;
    let foods = tables.get("foods").unwrap();
    let (row, price) = (foods.find(&2.into()).unwrap(), foods.schema.position("price").unwrap());
    assert_eq!((row.value(price), row.raw(price)), (&Value::Invalid, &Raw::Text("1O1".into())));
    assert_eq!(row.place(price).to_string(), "tables/foods.csv D3");
    assert!(tables.sprites_used().contains("eggs.png"));
    assert_eq!(folder.diagnostic("missing-sprite")["help"], "did you mean `foods/eggs`?");
}

#[test]
fn a_table_that_cannot_be_read_is_reported_once() {
    for broken in ["", "1,2\n3,4\n", "name,icon,price,income\na,foods/eggs,1,1\n"] {
        let folder = Folder::tiny();
        folder.write("tables/foods.csv", broken);
        let errors =
            folder.diagnostics().into_iter().filter(|problem| problem["severity"] == "error");
        assert_eq!(
            errors.map(|error| error["file"].clone()).collect::<Vec<_>>(),
            ["tables/foods.csv"]
        );
    }
}

#[test]
fn a_list_is_written_back_with_its_declared_separator() {
    let lines = json!([{"id": 1, "says": ["好吃，真香", "a|b"]}, {"id": 2, "says": ["a;b"]}]);
    let folder = project("", &[("t.csv", "id\tsays\nint\tstring[]#sep=;\n1\tx|y\n")]);
    folder.write("in.json", lines.to_string()).run(&["import", "in.json", "--table=t"]).succeeds();
    assert_eq!(exported(&folder, "t"), lines);
    assert!(folder.read("tables/t.csv").contains("\n1\t好吃，真香;a|b\n"));

    // A new sheet, and a new column in a sheet with no types, must declare it too.
    folder.write("tables/u.csv", "id,n\n1,1\n2,2\n");
    folder.write("in.csv", folder.read("tables/t.csv").replacen("says", "话", 1));
    for table in ["--table=u", "--table=v"] {
        folder.run(&["import", "in.csv", table, "--column=话=says"]).succeeds();
    }
    assert_eq!(exported(&folder, "u")[0]["says"], lines[0]["says"]);
    assert_eq!(exported(&folder, "v"), lines);
}

#[test]
fn joined_sheets_may_not_declare_different_separators() {
    let sheet = |separator| format!("id,n\nint,int[]#sep={separator}\n");
    let config = "[tables.t]\njoin = [{ file = 'a.csv' }, { file = 'b.csv' }]";
    let folder = project(config, &[("a.csv", &sheet('|')), ("b.csv", &sheet(';'))]);
    assert_eq!(problems(&folder), ["conflicting-type B2"]);
}

#[test]
fn a_list_of_sentences_is_written_back_as_it_would_be_typed() {
    let folder = project("", &[("t.csv", "id\tsays\nint\tstring[]\n1\ta,b\n")]);
    let lines = json!([{"id": 1, "says": ["Hello, chef", "Bye"]}, {"id": 2, "says": ["Hi, all"]}]);
    folder.write("in.json", lines.to_string()).run(&["import", "in.json", "--table=t"]).succeeds();
    assert_eq!(exported(&folder, "t"), lines);
    assert!(folder.read("tables/t.csv").contains("\n1\tHello, chef|Bye\n"));
}

#[test]
fn a_sheet_that_is_put_in_front_does_not_take_a_tables_place() {
    let (prices, draft) = (("Prices", "id,price\n1,5"), ("Draft", "id,price\n1,999"));
    let folder = project("[tables.shop]\nfile = \"tables/book.xlsx\"\n", &[]);
    let save = |sheets: &[(&str, &str)]| {
        folder.write("tables/book.xlsx", workbook(sheets).save_to_buffer().unwrap())
    };
    save(&[draft, prices]).run(&["check"]).succeeds().says("warning[unnamed-sheet]");
    folder.replace("bistro.toml", "format = 1", "format = 2");
    folder.run(&["build"]).exits(1).says("Draft, Prices");
    assert_eq!(exported(save(&[("Notes", "Ask Li first"), prices]), "shop")[0]["price"], 5);
    save(&[draft, prices]).append("bistro.toml", "sheet = \"Prices\"\n");
    assert_eq!(exported(&folder, "shop")[0]["price"], 5);
}
