//! `game.ts` and the component under the real compiler and Node. The programs are in
//! `tests/typescript/game`.

use std::fs;

use bistro_engine::{Millis, Save, Simulation};
use serde_json::{Value as Json, json};

use super::node::{compile, node, run, tsc};
use crate::harness::{Folder, copy_folder, fixture};

fn build(folder: &Folder) {
    folder.run(&["build", "--fast", "--typescript", "ts", "--cocos"]).succeeds();
    copy_folder(&fixture("typescript/game"), &folder.path("ts"));
}

fn run_tests(folder: &Folder, name: &str) {
    run(node(folder, &["--test-reporter=tap", &format!("out/{name}.js")]))
        .succeeds()
        .says("# fail 0");
}

/// Records natively, plays that through `game.ts`, and then hands the save to and fro.
fn plays_as_natively<G: Simulation>(simulate: &[&str]) {
    let folder = Folder::sample(G::NAME);
    build(&folder);
    let args = ["simulate", "--seed", "7", "--record", "run.json", "--format", "json"];
    let native = folder.run(&[&args, simulate].concat()).succeeds().json();
    tsc(&folder, &["ts/replay.ts", "ts/resume.ts"], true).succeeds();
    let replayed = run(node(&folder, &["out/replay.js"])).succeeds().json();
    assert_eq!(replayed["hash"], native["runs"][0]["hash"]);
    // It wrote the events, refusals and states that it met as typed constants.
    tsc(&folder, &["ts/values.ts"], false).succeeds();

    let content = G::load(|path| fs::read(folder.path("build").join(path)).ok()).unwrap();
    let save = Save::<G>::from_json(replayed["save"].as_str().unwrap().as_bytes()).unwrap();
    let (mut game, _) = G::migrate(&save, content);
    let hash = |game: &G| json!(format!("{:016x}", game.state_hash()));
    assert_eq!(hash(&game), replayed["hash_of_save"]);
    game.advance_to(game.now() + Millis(5_000), |_, _| {});
    folder.write("save.json", Save::of(&game).to_json());
    game.advance_to(game.now() + Millis(5_000), |_, _| {});
    let resumed =
        run(node(&folder, &["out/resume.js", &game.now().0.to_string()])).succeeds().json();
    assert_eq!(resumed, json!({ "hash": hash(&game), "save": Save::of(&game).to_json() }));
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn a_restaurant_has_its_native_hashes_and_saves_and_fits_its_types() {
    plays_as_natively::<bistro_runtime::game::Game>(&["--player", "regular", "--for", "2h"]);
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn a_battle_has_its_native_hashes_and_saves_and_fits_its_types() {
    plays_as_natively::<bistro_tanks::Battle>(&["--for", "2m"]);
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn basketball_has_its_native_hashes_and_saves_and_fits_its_types() {
    plays_as_natively::<bistro_basketball::Game>(&["--for", "1m"]);
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn a_lane_battle_has_its_native_hashes_and_saves_and_fits_its_types() {
    plays_as_natively::<bistro_moba::Battle>(&["--for", "2m"]);
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn a_fishing_round_has_its_native_hashes_and_saves_and_fits_its_types() {
    plays_as_natively::<bistro_fishing::Round>(&["--for", "1m"]);
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn a_client_can_draw_and_time_a_restaurant_and_is_told_of_every_fault() {
    let folder = Folder::idle();
    build(folder.write("tables/game.csv", "id,name\n1,ours\n"));
    tsc(&folder, &["ts/restaurant.test.ts"], true).succeeds();
    run_tests(&folder, "restaurant.test");
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn a_client_can_draw_and_steer_a_battle() {
    let folder = Folder::sample("tanks");
    build(&folder);
    tsc(&folder, &["ts/tanks.test.ts"], true).succeeds();
    run_tests(&folder, "tanks.test");
}

/// The examples on the manual's page, in order.
fn examples() -> Vec<String> {
    let page = fs::read_to_string(fixture("../docs/programmers/rules.md")).unwrap();
    let code = |rest: &str| rest.split("```").next().unwrap().to_owned();
    page.split("```ts\n").skip(1).map(code).collect()
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn the_manual_s_example_runs() {
    let folder = Folder::sample("restaurant");
    build(&folder);
    tsc(folder.write("ts/main.ts", &examples()[0]), &["ts/main.ts"], true).succeeds();
    run(node(&folder, &["out/main.js"])).succeeds().says("paid for dish").says("{ kind: ");
}

/// Creator's own settings, and the strictest of those that a studio might add.
fn settings(more: Json, files: &[&str]) -> Json {
    let mut options = json!({
        "target": "es2015", "module": "commonjs", "isolatedModules": true, "experimentalDecorators": true,
        "forceConsistentCasingInFileNames": true, "skipLibCheck": true, "types": [], "outDir": "out",
        "strict": true, "noUncheckedIndexedAccess": true, "exactOptionalPropertyTypes": true,
        "noUnusedLocals": true, "noUnusedParameters": true, "noImplicitReturns": true,
    });
    options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({ "compilerOptions": options, "files": files })
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn game_ts_needs_nothing_that_wechat_lacks() {
    for name in ["restaurant", "tanks"] {
        let folder = Folder::sample(name);
        build(&folder);
        let types = fixture("typescript/node_modules/minigame-api-typings/index.d.ts");
        let only_es2015 = json!({ "lib": ["es2015"] });
        compile(&folder, &settings(only_es2015.clone(), &["ts/game.ts"])).succeeds();
        folder.write("ts/wechat.ts", &examples()[1]);
        let files = ["ts/wechat.ts", types.to_str().unwrap()];
        compile(&folder, &settings(only_es2015, &files)).succeeds();
        assert!(!folder.read("out/game.js").contains("require("));
    }
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/typescript"]
fn the_component_fits_creator_s_types_and_runs_against_a_stand_in() {
    let folder = Folder::sample("restaurant");
    let art = "\n[art.atlases.characters]\nrotate = true\nscale = 0.5\nanchor = [0.25, 1.0]\nformat = \"plist\"\n\
               [art.atlases.foods]\nshort_keys = true\narray = true\n";
    build(folder.append("bistro.toml", art));
    folder.write("ts/Restaurant.ts", &examples()[2]);
    let types = fixture("typescript/node_modules/@cocos/creator-types/engine.d.ts");
    compile(&folder, &settings(json!({}), &["ts/Restaurant.ts", types.to_str().unwrap()]))
        .succeeds();
    let script = |name: &str| fs::read(fixture("typescript/cocos").join(name)).unwrap();
    folder.write("out/node_modules/cc.js", script("cc.js"));
    folder.write("out/component.test.js", script("component.test.js"));
    run_tests(&folder, "component.test");
}
