//! The files beside each page.

use bistro_atlas::{GameFile, Job, Settings, Sprite};
use bistro_base::disk::Blob;
use bistro_base::progress::Progress;
use serde_json::{Value, json};

use super::pictures::{pack, picture, png, run_pack, solid};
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

#[test]
fn no_frame_is_turned_in_a_games_plist_that_cannot_say_so() {
    let sprite = |(name, size): (&str, _)| {
        Sprite::of_file(name, format!("{name}.png"), name, &Blob::new(png(&solid(size, 1))))
    };
    let sprites = [("tall", [2, 12]), ("wide", [12, 2])].map(sprite).to_vec();
    let settings = Settings { rotate: true, max_size: 12, ..Settings::default() };
    let job = Job { name: "ui".into(), settings, sprites, pairs: Vec::new() };
    let atlas = job.pack(&Progress::default(), &mut Vec::new());
    let image = GameFile { path: "ui.png".into(), bytes: None };
    let refusal = |format: u8| {
        let mut bytes = Vec::new();
        let empty = json!({"frames": {}, "metadata": {"format": format}});
        plist::to_writer_xml(&mut bytes, &empty).unwrap();
        let file = GameFile { path: "ui.plist".into(), bytes: Some(Blob::new(bytes)) };
        atlas.update(None, &image, &[file]).err().map(|problem| problem.to_string())
    };
    assert!([0, 1].map(refusal).iter().all(|it| it.as_ref().unwrap().contains("would be turned")));
    assert_eq!([2, 3].map(refusal), [None, None]);
}
