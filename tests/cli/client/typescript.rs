//! The generated TypeScript and schemas, under the real compiler, Node and a real validator.

use super::node::{node, run, tsc};
use crate::harness::{Folder, copy_folder, fixture};

const DOOR_LIST: &str = r#"
[export.doors]
file = "door.json"
row = { id = "{id}", at = ["{x}", "{y}"], to = { room = "{to_room}", cell = "{to_x},{to_y}" } }
"#;

const PROGRAM: &str = r#"
import { readFileSync } from "node:fs";
import { indexBy, loadContent, type SkinsRow } from "./content";

loadContent((path) => JSON.parse(readFileSync(`build/${path}`, "utf8"))).then((content) => {
  const foods = indexBy(content.foods, "id");
  const isFed = (skin: SkinsRow): boolean => skin.food_list.every((id) => foods.has(id));
  const kind: "table" | "decor" = content.furniture[0].kind;
  const [x, y]: [number, number] = content.world.doors[0].a.at;
  // @ts-expect-error: a price is a number
  const wrong: string = content.foods[0].price;
  console.log(foods.size, content.skins.filter(isFed).length, kind, content.position.mid.length, x + y > 0);
});
"#;

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn the_loader_is_strictly_typed_and_loads_the_sample() {
    let folder = Folder::sample("restaurant");
    folder.run(&["build", "--fast", "--typescript", "ts"]).succeeds();
    tsc(folder.write("ts/main.ts", PROGRAM), &["ts/main.ts"], true).succeeds();
    assert_eq!(
        run(node(&folder, &["out/main.js"])).succeeds().stdout.trim(),
        "54 50 table 273 true"
    );
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn awkward_names_and_descriptions_stay_text_and_nothing_needs_node() {
    let folder = Folder::tiny();
    folder.write(
        "tables/2 道具.csv",
        "id,\"a\"\"b\",shoot.chance\nint,string?,float\n*/ boom /*,`${x}`,\\\n1,x,0.5\n",
    );
    folder
        .write("tables/content.csv", "id\n1\n")
        .append("bistro.toml", DOOR_LIST)
        .run(&["build", "--fast", "--typescript", "ts"])
        .succeeds();
    assert!(folder.read("ts/content.ts").contains("/** *\\/ boom /* */"));
    tsc(&folder, &["ts/content.ts", "ts/updater.ts"], false).succeeds();
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn the_updater_survives_stale_slow_cut_off_and_corrupt_mirrors() {
    let folder = Folder::tiny();
    folder.write("assets/声音 #1.txt", "ding").append("bistro.toml", "version = 1\n");
    folder.run(&["build", "--fast", "--typescript", "ts"]).succeeds();
    copy_folder(&folder.path("build"), &folder.path("old"));
    folder.replace("tables/foods.csv", "101", "140").replace("tables/skins.csv", "Scholar", "Sage");
    folder
        .replace("bistro.toml", "version = 1", "version = 2")
        .run(&["build", "--fast"])
        .succeeds();

    folder
        .write("ts/updater.test.ts", std::fs::read(fixture("typescript/updater.test.ts")).unwrap());
    tsc(&folder, &["ts/updater.test.ts"], true).succeeds();
    let mut tests = node(&folder, &["--test-reporter=tap", "out/updater.test.js"]);
    tests.env("OLD_BUNDLE", "old").env("NEW_BUNDLE", "build");
    run(tests).succeeds().says("# pass 13");
}

const TEXT_PROGRAM: &str = r#"
import { readFileSync } from "node:fs";
import { loadText } from "./content";

loadText((path) => JSON.parse(readFileSync(`build/${path}`, "utf8")), "zh-CN").then((text) => {
  // @ts-expect-error: prices are not translated
  text.foods?.[2]?.price;
  console.log(text.foods?.[1]?.name ?? "plain", text.foods?.[2]?.name);
});
"#;

fn translated() -> Folder {
    let folder = Folder::idle();
    folder
        .append("bistro.toml", "languages = [\"en\", \"zh-CN\"]\n")
        .replace("tables/foods.csv", "income", "income,name@zh-CN")
        .replace("tables/foods.csv", "101,25", "101,25,面条");
    folder
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn translations_are_typed_and_loaded() {
    let folder = translated();
    folder.run(&["build", "--fast", "--typescript", "ts"]).succeeds();
    tsc(folder.write("ts/main.ts", TEXT_PROGRAM), &["ts/main.ts"], true).succeeds();
    assert_eq!(run(node(&folder, &["out/main.js"])).succeeds().stdout.trim(), "plain 面条");
}

/// Each file of the project and its bundle, after the schema that it should fit.
fn schemas_and_files(folder: &Folder) -> Vec<String> {
    let files =
        walkdir::WalkDir::new(folder.root()).into_iter().map(|entry| entry.unwrap().into_path());
    let pair = |file: String| {
        let schema = match file.rsplit_once('.')?.0.split('/').collect::<Vec<_>>()[..] {
            _ if !file.ends_with(".json") && !file.ends_with(".toml") => return None,
            [name @ ("bistro" | "doors")] => format!("project/{name}"),
            ["rooms", _] => "project/room".into(),
            ["scenarios", _] => "project/scenario".into(),
            ["build", "atlas", _] => "bundle/atlas".into(),
            ["build", ref path @ ..] if path[0] != "assets" => format!("bundle/{}", path.join("/")),
            _ => return None,
        };
        Some([format!("schemas/{schema}.schema.json"), file])
    };
    files
        .filter_map(|path| pair(bistro_pipeline::project::project_path(folder.root(), &path)?))
        .flatten()
        .collect()
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn every_sample_and_its_bundle_fit_the_schemas_and_a_wrong_file_does_not() {
    let tools = Folder::empty();
    tools.write("validate.ts", std::fs::read(fixture("typescript/validate.ts")).unwrap());
    tsc(&tools, &["validate.ts"], true).succeeds();
    let validate = |folder: &Folder| {
        let mut command = node(folder, &[tools.path("out/validate.js").to_str().unwrap()]);
        command.args(schemas_and_files(folder));
        run(command)
    };
    let reshaped = Folder::tiny();
    reshaped
        .append("bistro.toml", "[export]\ncase = \"pascal\"\nshape = \"map\"\nblanks = \"null\"\n");
    reshaped.append("bistro.toml", DOOR_LIST);
    let renamed = translated();
    renamed.run(&["rename", "room", "mid", "hall"]).succeeds();
    for folder in bistro_samples::all()
        .iter()
        .map(|sample| Folder::sample(sample.name))
        .chain([reshaped, renamed])
    {
        folder.run(&["build", "--fast", "--schemas", "schemas"]).succeeds();
        validate(&folder).succeeds();
        folder.replace("bistro.toml", "format = ", "format = true #");
        folder.replace("build/manifest.json", "\"md5\"", "\"sha\"");
        validate(&folder).exits(1).says("bistro.toml").says("manifest.json");
    }
}
