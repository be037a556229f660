//! `serve`: what an open page is told as the project changes.

use std::io::Read;
use std::net::TcpListener;

use serde_json::Value;

use super::{Served, with_secrets};
use crate::harness::Folder;

fn changed_files(before: &Value, after: &Value) -> Vec<String> {
    let files = after["files"].as_object().unwrap();
    files.keys().filter(|path| before["files"][path] != files[*path]).cloned().collect()
}

#[test]
fn the_page_and_its_files_are_served_from_memory() {
    let folder = Folder::tiny();
    let served = Served::start(folder.write("assets/音 #1%.mp3", "0123456789"), &[]);
    let visitor = &served.visitor;
    assert_eq!(visitor.prefix, "/");
    assert!(visitor.text("").contains("player.js"));
    let player: Value = serde_json::from_str(&visitor.text("player.json")).unwrap();
    assert_eq!(player["live"], true);
    assert_eq!(visitor.socket().next_of("site"), player);
    assert!(visitor.file(&player, "config/foods.json").contains("Noodles"));
    let rules = visitor.get_with(player["rules"].as_str().unwrap(), "");
    assert!(rules.head.contains("application/wasm") && rules.body.starts_with(b"\0asm"));

    let sound = player["files"]["assets/音 #1%.mp3"]["url"].as_str().unwrap();
    let part = visitor.get_with(sound, "Range: bytes=2-4\r\n");
    assert_eq!((part.status, &part.body[..]), (206, &b"234"[..]));
    let tag = part.head.lines().find_map(|line| line.strip_prefix("ETag: ")).unwrap();
    assert_eq!(visitor.get_with(sound, &format!("If-None-Match: {tag}\r\n")).status, 304);
    assert!(!folder.path("build-web").exists() && !folder.path("build").exists());
}

#[test]
fn a_page_is_told_of_just_the_table_the_room_or_the_sprite_that_changed() {
    let folder = Folder::tiny();
    let served = Served::start(&folder, &[]);
    let mut socket = served.visitor.socket();
    let first = socket.next_of("site");
    folder.replace("tables/foods.csv", "Noodles", "Ramen");
    let second = socket.next_of("site");
    assert_eq!(changed_files(&first, &second), ["config/foods.json", "manifest.json"]);
    assert!(served.visitor.file(&second, "config/foods.json").contains("Ramen"));

    folder.write("art/foods/eggs.png", folder.bytes("art/furniture/vase.png"));
    let third = socket.next_of("site");
    let changed = changed_files(&second, &third);
    assert!(changed.contains(&"atlas/foods-0.png".to_owned()), "{changed:?}");
    assert!(changed.iter().all(|it| it.contains("atlas/foods") || it == "manifest.json"));
    assert_eq!(first["save_key"], third["save_key"]);
}

#[test]
fn with_errors_the_last_good_content_stays_and_the_page_is_told_why() {
    let folder = Folder::tiny();
    let served = Served::start(&folder, &[]);
    let mut socket = served.visitor.socket();
    let good = socket.next_of("site");
    folder.replace("tables/foods.csv", "101,25", "cheap,25");
    while !socket.next_of("problems").to_string().contains("cheap") {}
    assert!(served.visitor.file(&good, "config/foods.json").contains("101"));

    let mut later = served.visitor.socket();
    assert_eq!(later.next().unwrap()["site"], good);
    assert!(later.next().unwrap()["problems"][0].as_str().unwrap().contains("foods.csv D3"));
    folder.replace("tables/foods.csv", "cheap,25", "101,25");
    assert_eq!(socket.next_of("site"), good);
    assert!(!served.visitor.text("player.json").contains("problems"));
}

#[test]
fn a_project_that_starts_with_errors_is_served_once_they_are_mended() {
    let folder = Folder::tiny();
    let served = Served::start(folder.append("bistro.toml", "oops"), &[]);
    let player: Value = serde_json::from_str(&served.visitor.text("player.json")).unwrap();
    assert!(player["problems"][0].as_str().unwrap().contains("bistro.toml:4"));
    assert!(served.visitor.text("").contains("player.js"));
    let mut socket = served.visitor.socket();
    assert_eq!(socket.next().unwrap()["problems"], player["problems"]);
    folder.replace("bistro.toml", "oops", "");
    assert_eq!(socket.next_of("site")["game"], "restaurant");
}

#[test]
fn neither_a_file_nor_a_problem_quotes_what_does_not_ship() {
    let folder = with_secrets();
    let served = Served::start(&folder, &["--lan"]);
    let (visitor, mut socket) = (&served.visitor, served.visitor.socket());
    let site = socket.next_of("site");
    let paths = site["files"].as_object().unwrap().keys();
    let all: String = paths.map(|path| visitor.file(&site, path)).collect();
    assert!(
        all.contains("\"OPEN\"") && !all.contains("HUSH") && !site.to_string().contains("HUSH")
    );

    folder.replace("tables/extras.csv", "OPEN,5", "OPEN,HUSH");
    folder.run(&["check"]).exits(1).says("HUSH");
    let mut lines = String::new();
    while !lines.contains("extras.csv C2") {
        lines += &socket.next_of("problems").to_string();
    }
    // A misspelt flag makes the column look like any other.
    folder.replace("bistro.toml", "\"int\", server_only", "\"int\", server_onyl");
    while !lines.contains("bistro.toml") {
        lines += &socket.next_of("problems").to_string();
    }
    assert!(!(lines + &visitor.text("player.json")).contains("HUSH"));
}

#[test]
fn two_copies_of_a_sample_keep_their_saves_apart() {
    let key = |folder: &Folder| {
        Served::start(folder, &[]).visitor.socket().next_of("site")["save_key"].clone()
    };
    let folder = Folder::tiny();
    assert_eq!(key(&folder), key(&folder));
    assert_ne!(key(&folder), key(&Folder::tiny()));
}

#[test]
fn lan_prints_a_qr_code_after_the_address() {
    let folder = Folder::tiny();
    let mut served = Served::start(&folder, &["--lan"]);
    let mut start = [0; 300];
    served.output.read_exact(&mut start).unwrap();
    assert!(String::from_utf8_lossy(&start).contains("█▀▀▀▀▀█"));
}

#[test]
fn a_port_that_is_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Folder::tiny()
        .run(&["serve", "--port", &port])
        .exits(2)
        .says(&format!("port {port} is in use"));
}
