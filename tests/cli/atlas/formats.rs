//! The files beside each page.

use serde_json::{Value, json};

use super::pictures::{pack, picture, png, run_pack};
use crate::harness::Folder;

fn one_trimmed_sprite(name: &str) -> Folder {
    let folder = Folder::empty();
    folder.write(&format!("sprites/{name}"), png(&picture([128, 128], [5, 30, 118, 71], 1)));
    folder
}

#[test]
fn a_json_hash_has_what_pixi_and_phaser_read() {
    let packed = pack(&one_trimmed_sprite("ui/ship.png"), &["--anchor", "0.5,1"]);
    let entry = json!({
        "frame": {"x": 0, "y": 0, "w": 118, "h": 71},
        "rotated": false,
        "trimmed": true,
        "spriteSourceSize": {"x": 5, "y": 30, "w": 118, "h": 71},
        "sourceSize": {"w": 128, "h": 128},
        "anchor": {"x": 0.5, "y": 1.0},
    });
    assert_eq!(packed.sheets[0]["frames"], json!({"ui/ship.png": entry}));
    let meta = &packed.sheets[0]["meta"];
    assert_eq!([&meta["image"], &meta["scale"]], ["sprites-0.png", "1"]);
}

#[test]
fn a_plist_keeps_the_halves_of_its_offsets_and_escapes_names() {
    let folder = one_trimmed_sprite("a&b 鱼.png");
    run_pack(&folder, &["--format", "plist", "--anchor", "0.5,1"]).succeeds();
    assert!(folder.read("out/sprites-0.plist").contains("<key>a&amp;b 鱼.png</key>"));
    let plist: Value = plist::from_file(folder.path("out/sprites-0.plist")).unwrap();
    let entry = json!({
        "aliases": [],
        "anchor": "{0.5,0}",
        "spriteOffset": "{0,-1.5}",
        "spriteSize": "{118,71}",
        "spriteSourceSize": "{128,128}",
        "textureRect": "{{0,0},{118,71}}",
        "textureRotated": false,
    });
    assert_eq!(plist["frames"], json!({"a&b 鱼.png": entry}));
    let metadata = &plist["metadata"];
    assert_eq!(metadata["format"], 3);
    assert_eq!([&metadata["textureFileName"], &metadata["size"]], ["sprites-0.png", "{118,71}"]);
}
