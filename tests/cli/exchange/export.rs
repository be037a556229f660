use std::process::Command;

use super::grid;
use crate::harness::Folder;
use crate::writing::book::parts;

fn tiny_with_water() -> Folder {
    let folder = Folder::tiny();
    folder.append(
        "bistro.toml",
        "[[terrains]]\nsymbol = \"~\"\nvalue = 5\nname = \"<water & ice>\"\ncolor = \"#0000ff\"\n",
    );
    folder.replace("rooms/mid.json", "#.###.#", "#.~~#.#");
    folder
}

#[test]
fn an_exported_room_imports_as_it_was() {
    let folder = tiny_with_water();
    for (file, copy) in [("hall.tmx", "from_tmx"), ("hall.xlsx", "from_xlsx")] {
        folder.run(&["export", "mid", file]).succeeds();
        folder.run(&["import", file, "--room", copy]).succeeds();
        assert_eq!(grid(&folder, copy), grid(&folder, "mid"));
    }
}

#[test]
fn an_exported_workbook_does_not_say_when_it_was_made() {
    let folder = Folder::tiny();
    folder.run(&["export", "mid", "hall.xlsx"]).succeeds();
    let properties = &parts(&folder.bytes("hall.xlsx"))["docProps/core.xml"];
    assert!(String::from_utf8_lossy(properties).contains(">2000-01-01T"));
}

#[test]
fn a_picture_shows_each_terrain_in_its_colour() {
    let folder = tiny_with_water();
    folder.run(&["export", "mid", "hall.png"]).succeeds();
    let picture = image::load_from_memory(&folder.bytes("hall.png")).unwrap().into_rgb8();
    let side = picture.width() / 7;
    assert_eq!(picture.get_pixel(side * 5 / 2, side * 5 / 2).0, [0, 0, 255]);
}

#[test]
fn an_unknown_room_or_format_is_wrong_usage() {
    let folder = Folder::tiny();
    folder.run(&["export", "midd", "a.png"]).exits(2).says("did you mean `mid`?");
    folder.run(&["export", "mid", "a.gif"]).exits(2).says(".tmx");
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_opens_the_exported_map() {
    let folder = tiny_with_water();
    folder.run(&["export", "mid", "hall.tmx"]).succeeds();
    let tiled = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(folder.root())
            .env("QT_QPA_PLATFORM", "offscreen")
            .env("HOME", folder.root());
        assert!(command.status().unwrap().success(), "{program}");
    };
    tiled("tiled", &["--export-map", "json", "hall.tmx", "back.tmj"]);
    folder.run(&["import", "back.tmj", "--room", "back"]).succeeds();
    assert_eq!(grid(&folder, "back"), grid(&folder, "mid"));
    tiled("tmxrasterizer", &["hall.tmx", "drawn.png"]);
    let drawn = image::load_from_memory(&folder.bytes("drawn.png")).unwrap().into_rgb8();
    assert_eq!(drawn.get_pixel(80, 80).0, [0, 0, 255]);
}
