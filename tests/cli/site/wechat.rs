//! `build --wechat`, and what WeChat would refuse.

use serde_json::json;

use super::build;
use crate::harness::{Folder, Run};

const MB: usize = 1 << 20;

fn wechat(folder: &Folder) -> Run {
    build(folder, &["--wechat"])
}

#[test]
fn the_folder_is_a_mini_game_with_the_projects_account() {
    let folder = Folder::tiny();
    wechat(&folder).succeeds().says("main package");
    let project = folder.json("build-wechat/project.config.json");
    assert_eq!([&project["appid"], &project["compileType"]], ["touristappid", "game"]);
    assert_eq!(folder.json("build-wechat/game.json")["deviceOrientation"], "portrait");
    assert!(folder.read("build-wechat/game.js").contains("WXWebAssembly"));
    assert_eq!(folder.json("build-wechat/player.json")["rules"], "rules.wasm");
    assert!(folder.bytes("build-wechat/rules.wasm").starts_with(b"\0asm"));

    let account = "[wechat]\nappid = \"wx0123456789abcdef\"\nad_unit = \"adunit-00ff\"\n";
    wechat(folder.append("bistro.toml", account)).succeeds();
    assert_eq!(folder.json("build-wechat/project.config.json")["appid"], "wx0123456789abcdef");
    assert_eq!(folder.json("build-wechat/player.json")["ad_unit"], "adunit-00ff");

    folder.replace("bistro.toml", "wx0123456789abcdef", "5ec2e7");
    let refused = wechat(&folder).exits(1).says("bad-wechat-id").says("bistro.toml:5");
    assert!(!refused.stderr.contains("5ec2e7"));
    build(&folder, &["--web"]).succeeds();
}

#[test]
fn the_tank_battle_is_played_sideways_and_with_its_own_sounds() {
    let folder = Folder::sample("tanks");
    assert_eq!(wechat(&folder).succeeds().stderr, "");
    assert_eq!(folder.json("build-wechat/game.json")["deviceOrientation"], "landscape");
    let sounds = &folder.json("build-wechat/player.json")["sounds"];
    assert_eq!(sounds.as_object().unwrap().len(), 7);
    assert_eq!(sounds["shoot"], "assets/sounds/shoot.wav");
}

#[test]
fn each_sub_package_is_one_folder_and_every_path_is_plain() {
    let folder = Folder::tiny();
    let packages = "[packages.sub.art]\nfiles = [\"atlas/foods-*\", \"assets/LOUD.MP3\"]\n\
                    [packages.sub.\"../春节\"]\nfiles = [\"assets/春节\"]\n\
                    [packages.sub.empty]\nfiles = []\n";
    folder.append("bistro.toml", packages).write("assets/LOUD.MP3", "a");
    wechat(folder.write("assets/春节/灯 笼.png", "b").write("assets/__x__/c.txt", "c")).succeeds();
    let (player, game) =
        (folder.json("build-wechat/player.json"), folder.json("build-wechat/game.json"));
    let packages = game["subpackages"].as_array().unwrap();
    assert_eq!(packages.len(), 2);
    assert!(packages.contains(&json!({"name": "art", "root": "packages/art/"})));
    for (path, file) in player["files"].as_object().unwrap() {
        let url = file["url"].as_str().unwrap();
        assert!(
            url.chars().all(|c| c.is_ascii_lowercase() || "0123456789/.-_".contains(c)),
            "{url}"
        );
        assert!(!url.contains("__") && !url.contains(".."), "{url}");
        assert_eq!(file["size"], folder.bytes(&format!("build-wechat/{url}")).len(), "{path}");
        let home = packages.iter().find(|it| url.starts_with(it["root"].as_str().unwrap()));
        assert_eq!(file.get("package"), home.map(|it| &it["name"]), "{path}");
    }
    assert_eq!(player["files"]["atlas/foods-0.png"]["package"], "art");
    for package in packages {
        let root = package["root"].as_str().unwrap();
        assert!(folder.path(&format!("build-wechat/{root}game.js")).is_file());
    }
}

#[test]
fn a_suffix_that_is_not_uploaded_is_an_error_only_for_wechat() {
    let folder = Folder::tiny();
    folder.write("assets/fonts/title.otf", "a").write("assets/LICENSE", "b");
    wechat(&folder).exits(1).says("--> assets/fonts/title.otf").says("--> assets/LICENSE");
    assert!(!folder.path("build-wechat").exists());
    build(&folder, &["--web"]).succeeds();
}

#[test]
fn remote_files_stay_out_unless_the_player_needs_them() {
    let folder = Folder::idle();
    folder
        .append("bistro.toml", "[packages]\nremote = [\"assets\"]\n")
        .append("tables/settings.csv", "music,theme.mp3\n")
        .write("assets/theme.mp3", "ID3")
        .write("assets/poster.webp", "a");
    wechat(&folder).succeeds().says("sub-package from-remote");
    let files = &folder.json("build-wechat/player.json")["files"];
    assert_eq!(files["assets/theme.mp3"]["package"], "from-remote");
    assert_eq!(files.get("assets/poster.webp"), None);
}

#[test]
fn the_player_and_the_rules_count_and_no_budget_lifts_wechats_limits() {
    let folder = Folder::tiny();
    folder.write("assets/big.bin", vec![0; 4 * MB - (100 << 10)]);
    build(&folder, &[]).succeeds();
    wechat(&folder).exits(1).says("WeChat's limit of 4 MB").says("assets/big.bin");
    folder.append("bistro.toml", "[packages]\nmain_budget = \"50 MB\"\ntotal_budget = \"50 MB\"\n");
    wechat(&folder).exits(1).says("WeChat's limit of 4 MB").says("bistro.toml:5");
    wechat(folder.append("bistro.toml", "sub.big.files = [\"assets\"]\n")).succeeds();
    folder.write("assets/big.bin", vec![0; 30 * MB]);
    wechat(&folder).exits(1).says("WeChat's limit of 30 MB");
}

#[test]
fn budgets_do_not_bind_the_web() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[packages]\nmain_budget = \"1 KB\"\n");
    wechat(&folder).exits(1).says("its budget of 1 KB");
    build(&folder, &["--web"]).succeeds();
}

#[test]
fn the_developer_tools_keep_their_own_settings() {
    let folder = Folder::tiny();
    for dir in ["build-wechat", "elsewhere"] {
        let own = format!("{dir}/project.private.config.json");
        build(&folder, &["--wechat", "--out", dir]).succeeds();
        folder.write(&own, "{\"libVersion\": \"3.0.0\"}");
        build(&folder, &["--wechat", "--out", dir, "--set", "foods.1.price=7"]).succeeds();
        assert_eq!(folder.json(&format!("{dir}/bundle/config/foods.json"))[0]["price"], 7);
        assert_eq!(folder.json(&own)["libVersion"], "3.0.0");
    }
}
