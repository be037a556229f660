//! Real engines draw the atlases in a browser. The script is `tests/clients/draw-atlas.js`.

use std::process::Command;

use super::pictures::{picture, png, run_pack};
use crate::harness::{Folder, Run, copy_folder, fixture, public};

/// Sprites of many shapes, with borders that are odd and even, and some that are translucent.
fn awkward_sprites() -> Folder {
    let folder = Folder::empty();
    for index in 0..40u32 {
        let [width, height] = [3 + index * 17 % 60, 2 + index * 29 % 45];
        let whole = [width + index % 7, height + index % 4];
        let mut image = picture(whole, [index % 7 / 2, index % 4 / 3, width, height], index as u8);
        if index % 5 == 0 {
            image.pixels_mut().for_each(|pixel| pixel[3] /= 2);
        }
        folder.write(&format!("sprites/a&b 鱼/{index}x.png"), png(&image));
    }
    for frame in 1..4 {
        let image = picture([30, 41], [frame * 3, frame, 9, 33], 0);
        folder.write(&format!("sprites/walk{frame}.png"), png(&image));
    }
    folder.write("sprites/twin.png", png(&picture([12, 35], [1, 1, 9, 33], 0)));
    folder.write("sprites/blank.png", png(&picture([9, 9], [0; 4], 0)));
    folder
}

/// Packs for this engine, and has it draw every frame. Gives the script's counts.
fn draw(folder: &Folder, engine: &str, flags: &[&str]) -> serde_json::Value {
    let format = if engine == "cocos" { "plist" } else { "json" };
    run_pack(folder, &[&["--rotate", "--format", format], flags].concat()).succeeds();
    let mut node = Command::new("node");
    node.arg(fixture("clients/draw-atlas.js")).arg(engine).arg(folder.root());
    let drawn = Run::from(node.output().unwrap()).succeeds().json();
    assert_eq!(drawn["wrong"], serde_json::json!([]));
    assert!(drawn["rotated"] != 0, "{drawn}");
    drawn
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn pixi_draws_every_frame_of_the_json_atlases() {
    let drawn =
        draw(&awkward_sprites(), "pixi", &["--max-size", "128", "--extrude", "1", "--bleed"]);
    assert_eq!([&drawn["frames"], &drawn["trimmed"], &drawn["animations"]], [45, 43, 1]);
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/clients"]
fn cocos_draws_every_frame_of_the_plists() {
    let drawn = draw(&awkward_sprites(), "cocos", &["--max-size", "128", "--pot"]);
    assert_eq!([&drawn["frames"], &drawn["trimmed"]], [45, 43]);
}

#[test]
#[ignore = "needs Chromium, Node, `npm ci` in tests/clients and BISTRO_PUBLIC_DATA"]
fn both_engines_draw_real_art() {
    let folder = Folder::empty();
    copy_folder(&public("sprites/space"), &folder.path("sprites"));
    for engine in ["pixi", "cocos"] {
        assert_eq!(draw(&folder, engine, &[])["frames"], 294);
    }
}
