//! Where `bistro pack` puts sprites.

use image::RgbaImage;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::pictures::{Packed, pack, picture, png, run_pack, solid};
use crate::harness::{Folder, public};

fn folder_with<'a>(sprites: impl IntoIterator<Item = (&'a str, RgbaImage)>) -> Folder {
    let folder = Folder::empty();
    for (name, image) in sprites {
        folder.write(&format!("sprites/{name}.png"), png(&image));
    }
    folder
}

/// Few sizes and seeds, so that animations and duplicates are common. Some boxes are empty.
fn any_sprite() -> impl Strategy<Value = (u8, RgbaImage)> {
    let size = prop::sample::select(vec![[1, 1], [24, 24], [9, 28], [27, 13]]);
    (0..6u8, size, [0..4u32, 0..4, 0..28, 0..28], 0..2u8)
        .prop_map(|(stem, size, visible, seed)| (stem, picture(size, visible, seed)))
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_sprite_is_rebuilt_exactly_and_none_overlap(
        sprites in prop::collection::vec(any_sprite(), 1..40),
        (padding, extrude, max_size) in (0..4u32, 0..3u32, 32..140u32),
        trim in prop::sample::select(vec!["each", "animation", "none"]),
        switches in prop::sample::subsequence(vec!["--rotate", "--pot", "--no-share"], 0..=3),
    ) {
        let name = |(index, (stem, _)): (usize, &(u8, _))| format!("{}{index}", char::from(b'a' + stem));
        let names: Vec<_> = sprites.iter().enumerate().map(name).collect();
        let images = || names.iter().map(String::as_str).zip(sprites.iter().map(|it| it.1.clone()));
        let flags = format!("--padding {padding} --extrude {extrude} --max-size {max_size} --trim {trim}");
        let packed = pack(&folder_with(images()), &flags.split(' ').chain(switches.clone()).collect::<Vec<_>>());

        prop_assert_eq!(packed.frames.len(), sprites.len());
        for (name, image) in images() {
            prop_assert!(packed.rebuild(&format!("{name}.png")) == image, "{} differs", name);
        }
        for side in packed.pages.iter().flat_map(|page| [page.width(), page.height()]) {
            prop_assert!(side <= max_size && (side.is_power_of_two() || !switches.contains(&"--pot")));
        }
        let places: Vec<_> = packed.frames.keys().map(|key| packed.place(key)).collect();
        for (index, (page, a)) in places.iter().enumerate() {
            for (_, b) in places[..index].iter().filter(|(other, _)| other == page) {
                let gap = padding + 2 * extrude;
                let before = |a: &[u32; 4], b: &[u32; 4]| a[0] + a[2] + gap <= b[0] || a[1] + a[3] + gap <= b[1];
                let shared = a == b && !switches.contains(&"--no-share");
                prop_assert!(shared || before(a, b) || before(b, a), "{:?} is too near {:?}", a, b);
            }
        }
    }
}

#[test]
fn a_page_is_cropped_and_needs_no_padding_at_its_edge() {
    let folder = folder_with([("a", solid([31, 64], 1)), ("b", solid([31, 64], 2))]);
    let packed = pack(&folder, &["--max-size", "64"]);
    assert_eq!(packed.pages.iter().map(RgbaImage::dimensions).collect::<Vec<_>>(), [(64, 64)]);
}

#[test]
fn a_sprite_is_trimmed_before_it_must_fit_a_page() {
    let folder = folder_with([("dot", picture([300, 300], [140, 20, 10, 12], 1))]);
    assert_eq!(pack(&folder, &["--max-size", "16"]).trim_box("dot.png"), [140, 20, 10, 12]);
    let refusal = run_pack(&folder, &["--max-size", "16", "--trim", "none"]).exits(1);
    refusal.says("sprite-too-large").says("dot.png").says("300×300").says("16");
}

#[test]
fn a_blank_sprite_is_one_pixel_with_a_warning() {
    let folder = folder_with([("ghost", RgbaImage::new(40, 30))]);
    run_pack(&folder, &[]).succeeds().says("warning[blank-sprite]");
    let packed = Packed::read(&folder, "out/sprites");
    assert_eq!(packed.trim_box("ghost.png"), [0, 0, 1, 1]);
    assert_eq!(packed.entry("ghost.png")["sourceSize"], json!({"w": 40, "h": 30}));
}

#[test]
fn sprites_that_are_identical_once_trimmed_share_pixels() {
    let (left, right) = (picture([30, 20], [1, 2, 8, 9], 1), picture([40, 40], [20, 5, 8, 9], 1));
    let packed = pack(&folder_with([("left", left), ("right", right)]), &[]);
    assert_eq!(packed.place("left.png"), packed.place("right.png"));
    assert_eq!(packed.trim_box("right.png"), [20, 5, 8, 9]);
    assert_eq!(packed.pages[0].dimensions(), (8, 9));
}

#[test]
fn frames_of_an_animation_share_a_trim_box_unless_each_is_asked_for() {
    let frames = [("icon", [2, 3, 5, 5]), ("icon2", [6, 1, 5, 5])];
    let folder = folder_with(frames.map(|(name, visible)| (name, picture([16, 16], visible, 1))));
    let shared = pack(&folder, &[]);
    assert_eq!(["icon.png", "icon2.png"].map(|key| shared.trim_box(key)), [[2, 1, 9, 7]; 2]);
    assert_eq!(shared.sheets[0]["animations"], json!({"icon": ["icon.png", "icon2.png"]}));
    assert_eq!(pack(&folder, &["--trim", "each"]).trim_box("icon2.png"), [6, 1, 5, 5]);
}

#[test]
fn an_animation_is_files_of_one_size_and_folder_in_natural_order() {
    let alike = ["cat/walk_10", "cat/walk_2", "cat/walk_1", "dog/walk_1"];
    let odd = ("cat/walk_3", solid([9, 9], 1));
    let folder = folder_with(alike.into_iter().map(|name| (name, solid([8, 8], 1))).chain([odd]));
    let sheet = &pack(&folder, &[]).sheets[0];
    let frames = ["cat/walk_1.png", "cat/walk_2.png", "cat/walk_10.png"];
    assert_eq!(sheet["animations"], json!({"cat/walk": frames}));
    let keys: Vec<_> = sheet["frames"].as_object().unwrap().keys().collect();
    assert_eq!(keys, [frames[0], frames[1], "cat/walk_3.png", frames[2], "dog/walk_1.png"]);
}

#[test]
fn animations_stay_on_one_page_even_if_they_share_a_frame() {
    let names: Vec<_> = (0..18).map(|index| format!("{}/walk{}", index / 3, index % 3)).collect();
    let frame = |index: u8| solid([30, 30], if index.is_multiple_of(3) { 0 } else { index });
    let folder = folder_with(names.iter().map(String::as_str).zip((0..).map(frame)));
    let run = run_pack(&folder, &["--max-size", "64"]).succeeds();
    assert_eq!(run.stderr, "");
    let packed = Packed::read(&folder, "out/sprites");
    for frames in names.chunks(3) {
        let page = |name: &String| packed.place(&format!("{name}.png")).0;
        assert!(frames.iter().all(|frame| page(frame) == page(&frames[0])), "{frames:?}");
    }
}

#[test]
fn an_animation_too_large_for_a_page_is_split_with_a_warning() {
    let folder = folder_with([("boom1", solid([40, 40], 1)), ("boom2", solid([40, 40], 2))]);
    run_pack(&folder, &["--max-size", "64"]).succeeds().says("warning[animation-split]");
    let packed = Packed::read(&folder, "out/sprites");
    assert_eq!(packed.sheets[0]["meta"]["related_multi_packs"], json!(["sprites-1.json"]));
    assert_eq!(packed.sheets[1]["animations"], json!({"boom": ["boom2.png"]}));
}

#[test]
fn extruding_repeats_the_trimmed_edge() {
    let packed =
        pack(&folder_with([("tile", picture([9, 9], [2, 2, 4, 3], 5))]), &["--extrude", "2"]);
    assert_eq!(packed.place("tile.png"), (0, [2, 2, 4, 3]));
    let tile = solid([4, 3], 5);
    let expected = RgbaImage::from_fn(8, 7, |x, y| tile[(x.clamp(2, 5) - 2, y.clamp(2, 4) - 2)]);
    assert_eq!(packed.pages[0], expected);
}

#[test]
fn bleeding_colours_clear_pixels_and_leaves_them_clear() {
    let folder = folder_with([("dot", picture([5, 5], [2, 2, 1, 1], 200))]);
    let page = &pack(&folder, &["--trim", "none", "--bleed"]).pages[0];
    assert_eq!([(2, 2), (1, 2), (4, 4)].map(|at| page[at].0), [255, 0, 0].map(|a| [0, 0, 200, a]));
}

#[test]
fn optimising_changes_no_pixel_or_position() {
    let folder =
        folder_with([("a", solid([60, 40], 1)), ("b", picture([50, 50], [4, 4, 30, 41], 2))]);
    for flags in [&["--bleed"][..], &["--colors", "16"]] {
        let fast = pack(&folder, flags);
        folder.run(&[&["pack", "sprites", "--out", "slow"], flags].concat()).succeeds();
        let slow = Packed::read(&folder, "slow/sprites");
        assert!(slow.pages == fast.pages && slow.sheets == fast.sheets);
        assert!(folder.bytes("slow/sprites-0.png").len() < folder.bytes("out/sprites-0.png").len());
    }
}

#[test]
fn packing_again_leaves_no_stale_page_and_does_not_pack_its_own_output() {
    let folder = folder_with([("a", solid([40, 40], 1)), ("b", solid([40, 40], 2))]);
    folder
        .run(&["pack", "sprites", "--out", "sprites/out", "--max-size", "64"])
        .succeeds()
        .says("2 pages");
    folder.run(&["pack", "sprites", "--out", "sprites/out"]).succeeds().says("2 sprites on 1 page");
    assert!(!folder.path("sprites/out/sprites-1.png").exists());
    folder.run(&["pack", "sprites", "--out", "sprites"]).exits(2).says("bad-output");
}

#[test]
fn packing_in_another_format_removes_old_descriptors_and_no_file_of_someone_elses() {
    let folder = folder_with([("a", solid([40, 40], 1)), ("b", solid([40, 40], 2))]);
    run_pack(&folder, &["--max-size", "64"]).succeeds().says("2 pages");
    folder.write("out/sprites-2.json", r#"{"level": 2}"#);
    run_pack(&folder, &["--format", "plist"]).succeeds();
    let left = std::fs::read_dir(folder.path("out")).unwrap().map(|it| it.unwrap().file_name());
    let mut left = Vec::from_iter(left);
    left.sort();
    assert_eq!(left, ["sprites-0.plist", "sprites-0.png", "sprites-2.json"]);
}

#[test]
fn the_output_folder_cannot_hide_sprites() {
    let folder = folder_with([("ui/a", solid([4, 4], 1))]);
    folder.run(&["pack", "sprites", "--out", "sprites/ui"]).exits(2).says("bad-output");
    #[cfg(unix)]
    {
        folder.write("out/b.png", png(&solid([4, 4], 2)));
        std::os::unix::fs::symlink("../out", folder.path("sprites/linked")).unwrap();
        run_pack(&folder, &[]).exits(2).says("bad-output");
    }
}

#[test]
fn options_out_of_range_are_wrong_usage() {
    let folder = folder_with([("a", solid([4, 4], 1))]);
    run_pack(&folder, &["--max-size", "8193"]).exits(2).says("8192");
    for flags in [["--colors", "257"], ["--scale", "0"], ["--anchor", "1"], ["--name", "../up"]] {
        run_pack(&folder, &flags).exits(2);
    }
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn real_art_packs_within_a_point_of_no_waste() {
    for (set, no_waste) in [("space", 0.935), ("platformer", 0.965)] {
        let (folder, dir) = (Folder::empty(), public("sprites").join(set));
        let flags = ["--out", "out", "--fast", "--trim", "each", "--rotate"];
        folder.run(&[&["pack", dir.to_str().unwrap()][..], &flags].concat()).succeeds();
        let occupancy = Packed::read(&folder, &format!("out/{set}")).occupancy();
        assert!(occupancy > no_waste - 0.01, "{set}: {occupancy}");
    }
}
