//! `build --web`, and what it has in common with `--wechat`.

use percent_encoding::percent_decode_str;
use serde_json::json;

use super::{build, with_secrets};
use crate::desk::Desk;

const PLATFORMS: [(&str, &str); 2] = [("--web", "build-web"), ("--wechat", "build-wechat")];

#[test]
fn the_site_has_a_page_its_rules_and_a_whole_bundle_at_relative_addresses() {
    let desk = Desk::tiny();
    desk.write("assets/音 #1 100%+.txt", "odd");
    build(&desk, &["--web"]).succeeds().says("build-web");
    let player = desk.json("build-web/player.json");
    assert_eq!([&player["game"], &player["title"]], ["restaurant", "Tiny"]);
    assert_eq!(player.get("live"), None);
    let at = |url: &serde_json::Value| {
        let (path, version) = url.as_str().unwrap().split_once("?v=").unwrap();
        assert!(path.is_ascii() && !path.contains(['#', ' ', '+']) && !path.starts_with('/'));
        let path = percent_decode_str(path).decode_utf8().unwrap();
        (desk.bytes(&format!("build-web/{path}")), version.to_owned())
    };
    assert!(at(&player["rules"]).0.starts_with(b"\0asm"));
    assert_eq!(at(&player["files"]["assets/音 #1 100%+.txt"]["url"]).0, b"odd");
    for file in player["files"].as_object().unwrap().values() {
        let (bytes, version) = at(&file["url"]);
        assert_eq!([&file["size"], &file["hash"]], [&json!(bytes.len()), &json!(version)]);
    }
    assert!(player["files"]["manifest.json"].is_object());
    assert!(desk.read("build-web/index.html").contains("player.js?v="));
    desk.run(&["verify", "build-web/bundle"]).succeeds();
    assert!(!desk.path("build").exists());
}

#[test]
fn names_and_shapes_that_were_chosen_for_another_client_are_ignored() {
    let (plain, shaped) = (Desk::tiny(), Desk::tiny());
    shaped.append(
        "bistro.toml",
        "[export]\ncase = \"pascal\"\nshape = \"map\"\ny = \"up\"\nfolder = \"data\"\n\
         [art.atlases.foods]\nshort_keys = true\nnumbered = false\narray = true\n\
         premultiply = true\nformat = \"plist\"\n",
    );
    for (flag, folder) in PLATFORMS {
        let [plain, shaped] = [&plain, &shaped].map(|desk| {
            build(desk, &[flag]).succeeds();
            desk.everything_in(folder)
        });
        assert!(plain == shaped, "{flag}");
    }
}

#[test]
fn nothing_that_is_server_only_or_switched_off_ships_and_a_key_stops_the_build() {
    let desk = with_secrets();
    for (flag, folder) in PLATFORMS {
        build(&desk, &[flag]).succeeds();
        let all = desk.everything_in(folder);
        assert!(all.contains("\"OPEN\"") && !all.contains("HUSH"), "{flag}");
    }
    build(&desk, &["--web", "--with", "later"]).succeeds();
    assert!(desk.path("build-web/bundle/assets/clips/HUSH.mp3").exists());
    let before = desk.everything_in("build-web");
    desk.write("assets/upload.txt", "-----BEGIN RSA PRIVATE KEY-----\nAAAA\n");
    for (flag, _) in PLATFORMS {
        build(&desk, &[flag]).exits(1).says("private-asset");
    }
    assert!(desk.everything_in("build-web") == before);
}

#[test]
fn set_changes_the_build_and_the_address_of_only_that_table() {
    let desk = Desk::tiny();
    let files = |flags: &[&str]| {
        build(&desk, flags).succeeds();
        desk.json("build-web/player.json")["files"].as_object().unwrap().clone()
    };
    let (before, after) = (files(&["--web"]), files(&["--web", "--set", "foods.2.price=777"]));
    let changed: Vec<_> = before.keys().filter(|path| before[*path] != after[*path]).collect();
    assert_eq!(changed, ["config/foods.json", "manifest.json"]);
    assert_eq!(desk.json("build-web/bundle/config/foods.json")[1]["price"], 777);
}

#[test]
fn saves_are_kept_by_name_unless_the_project_gives_a_key() {
    let key = |config: &str| {
        let desk = Desk::tiny();
        build(desk.replace("bistro.toml", "name = \"Tiny\"", config), &["--web"]).succeeds();
        desk.json("build-web/player.json")["save_key"].clone()
    };
    let own = key("name = \"Tiny\"");
    assert_ne!(own, key("name = \"Other\""));
    assert_eq!(own, key("name = \"Other\"\nsave_key = \"Tiny\""));
}

#[test]
fn a_new_name_is_refused_where_it_would_lose_the_saves_of_the_last_build() {
    let desk = Desk::tiny();
    build(&desk, &["--web"]).succeeds().says("no-save-key");
    let before = desk.json("build-web/player.json")["save_key"].clone();
    desk.replace("bistro.toml", "\"Tiny\"", "\"Grand\"");
    build(&desk, &["--web"]).exits(1).says("save_key = \"Tiny\"");
    desk.replace("bistro.toml", "\"Grand\"", "\"Grand\"\nsave_key = \"Tiny\"");
    assert!(!build(&desk, &["--web"]).succeeds().stderr.contains("no-save-key"));
    assert_eq!(desk.json("build-web/player.json")["save_key"], before);
}

#[test]
fn what_the_export_profile_leaves_out_stays_out_unless_the_game_needs_it() {
    let desk = Desk::tiny();
    build(&desk, &["--web"]).succeeds();
    let played = ["foods", "skins", "world"].map(|it| format!("build-web/bundle/config/{it}.json"));
    let before = played.each_ref().map(|file| desk.json(file));
    desk.write("tables/odds.csv", "id,v\n1,HUSH\n");
    desk.write("tables/tips.csv", "id,text,why\n1,OPEN,HUSH\n");
    let profile = "[export]\nship = ['foods', 'tips']\n\
        [export.files.foods]\ncolumns = ['name']\n[export.files.tips]\ncolumns = ['id', 'text']\n";
    build(desk.append("bistro.toml", profile), &["--web"]).succeeds();
    let all = desk.everything_in("build-web");
    assert!(all.contains("\"OPEN\"") && !all.contains("HUSH"));
    assert_eq!(played.map(|file| desk.json(&file)), before);
    assert_eq!(desk.json("build-web/bundle/manifest.json").get("reshaped"), None);
}

#[test]
fn a_new_project_has_saves_of_its_own_whatever_it_is_called() {
    let key = |desk: &Desk| {
        build(desk, &["--web"]).succeeds();
        desk.json("build-web/player.json")["save_key"].clone()
    };
    let desk = Desk::sample("blank");
    let own = key(&desk);
    assert_ne!(own, key(&Desk::sample("blank")));
    assert_eq!(own, key(desk.replace("bistro.toml", "My restaurant", "Grand Bistro")));
}

#[test]
fn a_project_with_no_game_is_told_that_there_is_nothing_to_play() {
    let desk = Desk::tiny();
    desk.replace("bistro.toml", "game = \"restaurant\"", "");
    for command in [&["build", "--web"][..], &["build", "--wechat"], &["serve", "--port", "0"]] {
        assert_eq!(desk.run(command).exits(2).says("nothing to play").stdout, "");
    }
    assert!(!desk.path("build-web").exists());
}

#[test]
fn a_folder_that_is_not_an_earlier_build_of_the_same_kind_is_left_alone() {
    for (flag, folder) in PLATFORMS {
        let desk = Desk::tiny();
        let own = format!("{folder}/index.html");
        build(desk.write(&own, "mine"), &[flag]).exits(2).says("bad-output");
        assert_eq!(desk.read(&own), "mine");
        build(&desk, &[flag, "--out", "tables/site"]).exits(2);
        build(&desk, &[]).succeeds();
        build(&desk, &[flag, "--out", "build"]).exits(2);

        build(desk.write("assets/旧 的.txt", "old"), &[flag, "--out", "site"]).succeeds();
        build(desk.remove("assets/旧 的.txt"), &[flag, "--out", "site"]).succeeds();
        assert!(!desk.everything_in("site").contains("旧 的"));
        build(&desk, &["--out", "site"]).exits(2);
        let other = if flag == "--web" { "--wechat" } else { "--web" };
        build(&desk, &[other, "--out", "site"]).exits(2);
        build(desk.write("site/CNAME", "mine"), &[flag, "--out", "site"]).exits(2).says("CNAME");
    }
}

#[test]
fn git_ignores_the_folders_in_new_projects_and_in_older_ones() {
    let (new, old) = (Desk::sample("blank"), Desk::tiny());
    old.write(".gitignore", "/build/\n/.bistro/\n.*.bistro-*\n");
    for desk in [&new, &old] {
        let git = |args: &[&str]| String::from_utf8(desk.git(args).stdout).unwrap();
        git(&["init", "--quiet"]);
        let before = git(&["status", "--porcelain"]);
        for (flag, _) in PLATFORMS.repeat(2) {
            build(desk, &[flag]).succeeds();
        }
        assert!(before.contains("bistro.toml"));
        assert_eq!(git(&["status", "--porcelain"]), before);
    }
    assert!(!new.path("build-web/.gitignore").exists());
}
