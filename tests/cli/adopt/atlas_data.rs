//! All that an atlas tells a client is in the build too, or is on the list of things to do.

use image::imageops::{replace, rotate90};
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use super::adopt;
use crate::atlas::pictures::{decoded, picture, png, solid};
use crate::harness::Folder;

const ALL_DONE: &str = "Nothing is left to do";

fn game(file: &str, description: &Value, page: &RgbaImage) -> Folder {
    let (folder, (stem, extension)) = (Folder::empty(), file.split_once('.').unwrap());
    folder.write(&format!("game/{stem}.png"), png(page));
    match extension {
        "plist" => plist::to_file_xml(folder.path(&format!("game/{file}")), description).unwrap(),
        _ => drop(folder.write(&format!("game/{file}"), description.to_string())),
    }
    folder
}

fn build(folder: &Folder, file: &str, flags: &[&str]) -> Value {
    folder.run(&[&["build", "--fast", "--project", "content"], flags].concat()).succeeds();
    let path = format!("content/build/atlas/{file}");
    plist::from_file(folder.path(&path)).unwrap_or_else(|_| folder.json(&path))
}

#[track_caller]
fn rebuilt(folder: &Folder, file: &str, report: &str) -> Value {
    adopt(folder, &[]).succeeds().says(report);
    build(folder, file, &[])
}

/// An untrimmed frame of 8 × 8, the `index`th in a row, with these keys too.
fn frame(index: u32, more: Value) -> Value {
    let mut frame = json!({
        "frame": {"x": index * 8, "y": 0, "w": 8, "h": 8}, "rotated": false, "trimmed": false,
        "spriteSourceSize": {"x": 0, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 8, "h": 8},
    });
    frame.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    frame
}

fn plain(index: u32) -> Value {
    frame(index, json!({}))
}

/// The frames, in their order, without their places on the page.
fn frames(atlas: &Value) -> Vec<(String, Value)> {
    let mut frames: Vec<_> = match &atlas["frames"] {
        Value::Array(list) => list.iter().map(|it| (String::new(), it.clone())).collect(),
        hash => hash.as_object().unwrap().clone().into_iter().collect(),
    };
    for (_, frame) in &mut frames {
        (frame["frame"]["x"], frame["frame"]["y"]) = (json!(0), json!(0));
    }
    frames
}

#[test]
fn frames_have_only_the_anchors_pivots_borders_and_points_that_they_had() {
    let atlas = json!({"frames": {
        "bare.png": plain(0),
        "centred.png": frame(1, json!({"anchor": {"x": 0.5, "y": 0.5}})),
        "chef.png": frame(2, json!({"pivot": {"x": 0.5, "y": 1}, "points": {"hand": {"x": 3.0, "y": -4.0}}})),
        "panel.png": frame(3, json!({"borders": {"left": 1, "top": 2, "right": 3, "bottom": 4}})),
    }});
    let folder = game("ui.json", &atlas, &solid([32, 8], 1));
    assert_eq!(frames(&rebuilt(&folder, "ui.json", ALL_DONE)), frames(&atlas));
}

#[test]
fn aseprites_tags_count_the_same_frames_even_after_a_sprite_is_added() {
    let entry = |(index, name): (u32, &str)| {
        frame(index, json!({"filename": name, "duration": 100 + index}))
    };
    let list: Vec<_> = (0..).zip(["stir 0", "stir 1", "idle 0"]).map(entry).collect();
    let hash = list.iter().cloned().map(|mut entry| {
        let name = entry.as_object_mut().unwrap().shift_remove("filename").unwrap();
        (name.as_str().unwrap().to_owned(), entry)
    });
    let meta = json!({
        "app": "https://www.aseprite.org/",
        "frameTags": [{"name": "stir", "from": 0, "to": 1, "direction": "pingpong"}],
        "layers": [],
        "slices": [{"name": "hat", "keys": [{"frame": 2, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}}]}],
    });
    for listed in [json!(list), hash.collect()] {
        let atlas = json!({"frames": listed, "meta": meta});
        let folder = game("cook.json", &atlas, &solid([24, 8], 1));
        let built = rebuilt(&folder, "cook.json", ALL_DONE);
        assert_eq!(frames(&built), frames(&atlas));
        meta.as_object().unwrap().iter().for_each(|(key, it)| assert_eq!(built["meta"][key], *it));

        folder.write("content/art/cook/apron.png", png(&solid([8, 8], 9)));
        assert_eq!(frames(&build(&folder, "cook.json", &[]))[..3], frames(&atlas));
        folder.remove("content/art/cook/stir 1.png");
        folder.run(&["check", "--project", "content"]).exits(1).says("`order` lists `cook/stir 1`");
    }
}

#[test]
fn animations_keep_their_names_their_order_and_their_repeats() {
    let animations = json!({"cat/wave": ["sit", "paw2", "paw1", "paw2"], "rest": ["sit"]});
    let listed = json!({"paw1": plain(0), "paw2": plain(1), "sit": plain(2)});
    let folder =
        game("cat.json", &json!({"frames": listed, "animations": animations}), &solid([24, 8], 1));
    assert_eq!(rebuilt(&folder, "cat.json", ALL_DONE)["animations"], animations);
}

#[test]
fn the_scale_is_kept_and_a_tier_multiplies_it() {
    for (file, meta) in [("ui.json", json!({"scale": "2"})), ("ui@2x.json", json!({}))] {
        let folder =
            game(file, &json!({"frames": {"a": plain(0)}, "meta": meta}), &solid([8, 8], 1));
        let size_and_scale =
            |it: Value| json!([it["frames"]["a"]["sourceSize"]["w"], it["meta"]["scale"]]);
        assert_eq!(size_and_scale(rebuilt(&folder, file, ALL_DONE)), json!([8, "2"]));
        assert_eq!(size_and_scale(build(&folder, file, &["--tier", "low"])), json!([4, "1"]));
    }
}

#[test]
fn a_frame_keeps_its_trim_until_its_picture_outgrows_it() {
    let trimmed = |index: u32, x: u32| {
        let trim_box = json!({"x": x, "y": 2, "w": 8, "h": 8});
        frame(
            index,
            json!({"trimmed": true, "spriteSourceSize": trim_box, "sourceSize": {"w": 20, "h": 12}}),
        )
    };
    let atlas =
        json!({"frames": {"panel": plain(0), "walk1": trimmed(1, 1), "walk2": trimmed(2, 9)}});
    let folder = game("ui.json", &atlas, &picture([24, 8], [2, 2, 20, 4], 1));
    assert_eq!(frames(&rebuilt(&folder, "ui.json", ALL_DONE)), frames(&atlas));

    folder.write("content/art/ui/walk1.png", png(&picture([20, 12], [4, 4, 11, 2], 2)));
    let grown = &build(&folder, "ui.json", &[])["frames"]["walk1"]["spriteSourceSize"];
    assert_eq!(*grown, json!({"x": 1, "y": 2, "w": 14, "h": 8}));
}

#[test]
fn a_frame_that_says_it_is_not_trimmed_is_not() {
    let stray = json!({"spriteSourceSize": {"x": 3, "y": 3}, "sourceSize": {"w": 20, "h": 20}});
    let folder = game("ui.json", &json!({"frames": {"a": frame(0, stray)}}), &solid([8, 8], 1));
    assert_eq!(rebuilt(&folder, "ui.json", ALL_DONE)["frames"]["a"], plain(0));
}

#[test]
fn a_nine_slice_keeps_its_clear_margin_and_creators_borders_are_named() {
    let atlas = json!({"frames": {"panel.png": {"frame": "{{0,0},{40,40}}"}}});
    for meta in [
        json!({"subMetas": {"panel.png": {"borderTop": 18}}}),
        json!({"subMetas": {"f9941": {"name": "panel.png", "userData": {"pivotX": 0}}}}),
    ] {
        let folder = game("hud.plist", &atlas, &picture([40, 40], [4, 4, 32, 32], 1));
        folder.write("game/hud.plist.meta", meta.to_string());
        let built =
            &rebuilt(&folder, "hud.plist", "such as `panel.png` are in this file")["frames"];
        assert_eq!(built["panel.png"]["textureRect"], "{{0,0},{40,40}}");
        assert_eq!(built["panel.png"].get("anchor"), None);
    }
}

#[test]
fn a_plist_keeps_a_rounded_offset_its_anchor_and_its_pixel_format() {
    let entry = json!({"frame": "{{0,0},{5,5}}", "offset": "{1,-1}", "sourceSize": "{10,10}", "anchor": "{0.1,0.0123457}"});
    let atlas =
        json!({"frames": {"a": entry}, "metadata": {"format": 2, "pixelFormat": "RGBA4444"}});
    let built = rebuilt(&game("ui.plist", &atlas, &solid([5, 5], 1)), "ui.plist", ALL_DONE);
    let frame = &built["frames"]["a"];
    assert_eq!([&frame["spriteOffset"], &frame["anchor"]], [&entry["offset"], &entry["anchor"]]);
    assert_eq!(built["metadata"]["pixelFormat"], "RGBA4444");
}

#[test]
fn a_polygon_takes_none_of_its_neighbours_pixels() {
    // The upper left half of a sprite of 8 × 4 is its own, and the rest of its rectangle is not.
    let (whole, corners) = (solid([8, 4], 1), [[0, 0], [8, 0], [0, 4]]);
    let own =
        RgbaImage::from_fn(8, 4, |x, y| if x + 2 * y < 7 { whole[(x, y)] } else { Rgba([0; 4]) });
    for rotated in [false, true] {
        let mut page = solid([12, 12], 2);
        replace(&mut page, &if rotated { rotate90(&whole) } else { whole.clone() }, 2, 3);
        let on_page = corners.map(|[x, y]| if rotated { [6 - y, 3 + x] } else { [2 + x, 3 + y] });
        let words = |list: [[i32; 2]; 3]| list.map(|[x, y]| format!("{x} {y}")).join(" ");
        let in_plist = json!({
            "textureRect": "{{2,3},{8,4}}", "textureRotated": rotated,
            "vertices": words(corners), "verticesUV": words(on_page), "triangles": "0 1 2",
        });
        let in_json = json!({
            "frame": {"x": 2, "y": 3, "w": 8, "h": 4}, "rotated": rotated,
            "vertices": corners, "verticesUV": on_page, "triangles": [[2, 1, 0]],
        });
        for (file, entry) in [("ui.plist", in_plist), ("ui.json", in_json)] {
            let folder = game(file, &json!({"frames": {"a": entry}}), &page);
            let built = rebuilt(&folder, file, "cut out along their polygons");
            assert_eq!(decoded(&folder.bytes("content/art/ui/a.png")), own, "{file} {rotated}");
            assert_eq!(built["frames"]["a"].get("verticesUV"), None);
        }
    }
}

#[test]
fn a_premultiplied_page_is_built_with_its_flag_and_its_very_colours() {
    let atlas = json!({"frames": {"a": {"frame": "{{0,0},{256,256}}"}}, "metadata": {"premultiplyAlpha": true}});
    let every = RgbaImage::from_fn(256, 256, |x, alpha| {
        Rgba([x.min(alpha), alpha, 0, alpha].map(|it| it as u8))
    });
    let mut glowing = every.clone();
    glowing[(0, 0)] = Rgba([200, 0, 0, 0]);
    for (page, report, green) in [(every, ALL_DONE, 255), (glowing, "left premultiplied", 128)] {
        let folder = game("fx.plist", &atlas, &page);
        assert_eq!(rebuilt(&folder, "fx.plist", report)["metadata"]["premultiplyAlpha"], true);
        assert!(decoded(&folder.bytes("content/build/atlas/fx.png")) == page);
        assert_eq!(decoded(&folder.bytes("content/art/fx/a.png"))[(0, 128)].0, [0, green, 0, 128]);
    }
}

#[test]
fn extruded_tiles_are_extruded_again() {
    let folder = Folder::empty();
    folder.write("tiles/a.png", png(&solid([4, 4], 1)));
    folder.run(&["pack", "tiles", "--out", "game", "--extrude", "1"]).succeeds();
    assert_eq!(rebuilt(&folder, "tiles-0.json", ALL_DONE), folder.json("game/tiles-0.json"));
}

#[test]
fn keys_that_are_not_understood_are_kept() {
    let entry = frame(0, json!({"hitbox": [1, 2.5, {"a.b": true}], "anchor": "feet"}));
    let atlas = json!({"frames": {"a": entry}, "animations": {"idle": {"fps": 8}}, "author": "明", "meta": {"fps": 12}});
    let built = rebuilt(&game("ui.json", &atlas, &solid([8, 8], 1)), "ui.json", "has `hitbox`");
    for at in ["/frames", "/animations", "/author", "/meta/fps"] {
        assert_eq!(built.pointer(at), atlas.pointer(at));
    }
}

#[test]
fn what_a_build_cannot_give_again_is_named() {
    let one = json!({"a": plain(0)});
    for (atlas, report) in [
        (
            json!({"frames": {"a": frame(0, json!({"borders": {"top": null}}))}}),
            ".frames.a.data.borders",
        ),
        (
            json!({"frames": {"a": frame(0, json!({"points": {"p": {"x": 0.5, "y": 0}}}))}}),
            ".points.p[0]",
        ),
        (json!({"frames": one, "meta": {"id": u64::MAX}}), ".meta.id"),
        (json!({"frames": one, "animations": {"walk": ["a", "elsewhere"]}}), ".animations.walk"),
        (json!({"frames": one, "meta": {"normalMap": "n.png"}}), "normal map"),
        (json!({"frames": one, "meta": {"image": "img/sheet.png"}}), "in place of sheet.png"),
        (json!({"textures": [{"image": "ui.png", "frames": one}]}), "Phaser multi-atlas"),
    ] {
        let folder = game("ui.json", &atlas, &solid([8, 8], 1));
        folder.write("game/img/sheet.png", png(&solid([8, 8], 2)));
        rebuilt(&folder, "ui.json", report);
    }
}
