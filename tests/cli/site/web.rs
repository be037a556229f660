//! `build --web`, and what it has in common with `--wechat`.

use percent_encoding::percent_decode_str;
use serde_json::json;

use super::{build, with_secrets};
use crate::harness::Folder;

const PLATFORMS: [(&str, &str); 2] = [("--web", "build-web"), ("--wechat", "build-wechat")];

#[test]
fn the_site_has_a_page_its_rules_and_a_whole_bundle_at_relative_addresses() {
    let folder = Folder::tiny();
    folder.write("assets/音 #1 100%+.txt", "odd");
    build(&folder, &["--web"]).succeeds().says("build-web");
    let player = folder.json("build-web/player.json");
    assert_eq!([&player["game"], &player["title"]], ["restaurant", "Tiny"]);
    assert_eq!(player.get("live"), None);
    let at = |url: &serde_json::Value| {
        let (path, version) = url.as_str().unwrap().split_once("?v=").unwrap();
        assert!(path.is_ascii() && !path.contains(['#', ' ', '+']) && !path.starts_with('/'));
        let path = percent_decode_str(path).decode_utf8().unwrap();
        (folder.bytes(&format!("build-web/{path}")), version.to_owned())
    };
    assert!(at(&player["rules"]).0.starts_with(b"\0asm"));
    assert_eq!(at(&player["files"]["assets/音 #1 100%+.txt"]["url"]).0, b"odd");
    for file in player["files"].as_object().unwrap().values() {
        let (bytes, version) = at(&file["url"]);
        assert_eq!([&file["size"], &file["hash"]], [&json!(bytes.len()), &json!(version)]);
    }
    assert!(player["files"]["manifest.json"].is_object());
    assert!(folder.read("build-web/index.html").contains("player.js?v="));
    folder.run(&["verify", "build-web/bundle"]).succeeds();
    assert!(!folder.path("build").exists());
}

#[test]
fn names_and_shapes_that_were_chosen_for_another_client_are_ignored() {
    let (plain, shaped) = (Folder::tiny(), Folder::tiny());
    shaped.append(
        "bistro.toml",
        "[export]\ncase = \"pascal\"\nshape = \"map\"\ny = \"up\"\nfolder = \"data\"\n\
         [art.atlases.foods]\nshort_keys = true\nnumbered = false\narray = true\n\
         premultiply = true\nformat = \"plist\"\n",
    );
    for (flag, dir) in PLATFORMS {
        let [plain, shaped] = [&plain, &shaped].map(|folder| {
            build(folder, &[flag]).succeeds();
            folder.everything_in(dir)
        });
        assert!(plain == shaped, "{flag}");
    }
}

#[test]
fn nothing_that_is_server_only_or_switched_off_ships_and_a_key_stops_the_build() {
    let folder = with_secrets();
    for (flag, dir) in PLATFORMS {
        build(&folder, &[flag]).succeeds();
        let all = folder.everything_in(dir);
        assert!(all.contains("\"OPEN\"") && !all.contains("HUSH"), "{flag}");
    }
    build(&folder, &["--web", "--with", "later"]).succeeds();
    assert!(folder.path("build-web/bundle/assets/clips/HUSH.mp3").exists());
    let before = folder.everything_in("build-web");
    folder.write("assets/upload.txt", "-----BEGIN RSA PRIVATE KEY-----\nAAAA\n");
    for (flag, _) in PLATFORMS {
        build(&folder, &[flag]).exits(1).says("private-asset");
    }
    assert!(folder.everything_in("build-web") == before);
}

#[test]
fn set_changes_the_build_and_the_address_of_only_that_table() {
    let folder = Folder::tiny();
    let files = |flags: &[&str]| {
        build(&folder, flags).succeeds();
        folder.json("build-web/player.json")["files"].as_object().unwrap().clone()
    };
    let (before, after) = (files(&["--web"]), files(&["--web", "--set", "foods.2.price=777"]));
    let changed: Vec<_> = before.keys().filter(|path| before[*path] != after[*path]).collect();
    assert_eq!(changed, ["config/foods.json", "manifest.json"]);
    assert_eq!(folder.json("build-web/bundle/config/foods.json")[1]["price"], 777);
}

#[test]
fn saves_are_kept_by_name_unless_the_project_gives_a_key() {
    let key = |config: &str| {
        let folder = Folder::tiny();
        build(folder.replace("bistro.toml", "name = \"Tiny\"", config), &["--web"]).succeeds();
        folder.json("build-web/player.json")["save_key"].clone()
    };
    let own = key("name = \"Tiny\"");
    assert_ne!(own, key("name = \"Other\""));
    assert_eq!(own, key("name = \"Other\"\nsave_key = \"Tiny\""));
}

#[test]
fn a_new_name_is_refused_where_it_would_lose_the_saves_of_the_last_build() {
    let folder = Folder::tiny();
    build(&folder, &["--web"]).succeeds().says("no-save-key");
    assert_eq!(folder.json("build-web/player.json")["saves_by_name"], true);
    let before = folder.json("build-web/player.json")["save_key"].clone();
    folder.replace("bistro.toml", "\"Tiny\"", "\"Grand\"");
    build(&folder, &["--web"]).exits(1).says("save_key = \"Tiny\"");
    folder.replace("bistro.toml", "\"Grand\"", "\"Grand\"\nsave_key = \"Tiny\"");
    assert!(!build(&folder, &["--web"]).succeeds().stderr.contains("no-save-key"));
    assert_eq!(folder.json("build-web/player.json")["save_key"], before);
}

#[test]
fn what_the_export_profile_leaves_out_stays_out_unless_the_game_needs_it() {
    let folder = Folder::tiny();
    build(&folder, &["--web"]).succeeds();
    let played = ["foods", "skins", "world"].map(|it| format!("build-web/bundle/config/{it}.json"));
    let before = played.each_ref().map(|file| folder.json(file));
    folder.write("tables/odds.csv", "id,v\n1,HUSH\n");
    folder.write("tables/tips.csv", "id,text,why\n1,OPEN,HUSH\n");
    let profile = "[export]\nship = ['foods', 'tips']\n\
        [export.files.foods]\ncolumns = ['name']\n[export.files.tips]\ncolumns = ['id', 'text']\n";
    build(folder.append("bistro.toml", profile), &["--web"]).succeeds();
    let all = folder.everything_in("build-web");
    assert!(all.contains("\"OPEN\"") && !all.contains("HUSH"));
    assert_eq!(played.map(|file| folder.json(&file)), before);
    assert_eq!(folder.json("build-web/bundle/manifest.json").get("reshaped"), None);
}

#[test]
fn a_new_project_has_saves_of_its_own_whatever_it_is_called() {
    let key = |folder: &Folder| {
        build(folder, &["--web"]).succeeds();
        folder.json("build-web/player.json")["save_key"].clone()
    };
    let folder = Folder::sample("blank");
    let own = key(&folder);
    assert_ne!(own, key(&Folder::sample("blank")));
    assert_eq!(own, key(folder.replace("bistro.toml", "My restaurant", "Grand Bistro")));
}

#[test]
fn a_project_with_no_game_is_told_that_there_is_nothing_to_play() {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "game = \"restaurant\"", "");
    for command in [&["build", "--web"][..], &["build", "--wechat"], &["serve", "--port", "0"]] {
        assert_eq!(folder.run(command).exits(2).says("nothing to play").stdout, "");
    }
    assert!(!folder.path("build-web").exists());
}

#[test]
fn a_folder_that_is_not_an_earlier_build_of_the_same_kind_is_left_alone() {
    for (flag, dir) in PLATFORMS {
        let folder = Folder::tiny();
        let own = format!("{dir}/index.html");
        build(folder.write(&own, "mine"), &[flag]).exits(2).says("bad-output");
        assert_eq!(folder.read(&own), "mine");
        build(&folder, &[flag, "--out", "tables/site"]).exits(2);
        build(&folder, &[]).succeeds();
        build(&folder, &[flag, "--out", "build"]).exits(2);

        build(folder.write("assets/旧 的.txt", "old"), &[flag, "--out", "site"]).succeeds();
        build(folder.remove("assets/旧 的.txt"), &[flag, "--out", "site"]).succeeds();
        assert!(!folder.everything_in("site").contains("旧 的"));
        build(&folder, &["--out", "site"]).exits(2);
        let other = if flag == "--web" { "--wechat" } else { "--web" };
        build(&folder, &[other, "--out", "site"]).exits(2);
        build(folder.write("site/CNAME", "mine"), &[flag, "--out", "site"]).exits(2).says("CNAME");
    }
}

#[test]
fn git_ignores_the_folders_in_new_projects_and_in_older_ones() {
    let (new, old) = (Folder::sample("blank"), Folder::tiny());
    old.write(".gitignore", "/build/\n/.bistro/\n.*.bistro-*\n");
    for folder in [&new, &old] {
        let git = |args: &[&str]| String::from_utf8(folder.git(args).stdout).unwrap();
        git(&["init", "--quiet"]);
        let before = git(&["status", "--porcelain"]);
        for (flag, _) in PLATFORMS.repeat(2) {
            build(folder, &[flag]).succeeds();
        }
        assert!(before.contains("bistro.toml"));
        assert_eq!(git(&["status", "--porcelain"]), before);
    }
    assert!(!new.path("build-web/.gitignore").exists());
}
