//! Atlases that are built where the game keeps them.

use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use super::in_place::{build, cloned, cloned_with_git, files, touched};
use crate::atlas::pictures::png;
use crate::harness::Folder;

const PLIST: &str = "assets/ui/hud.plist";
const PAGE: &str = "assets/ui/hud-page.png";

/// No two pixels are alike, so that a turn or a shift shows.
fn picture([width, height]: [u32; 2], blue: u8) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| Rgba([x as u8, y as u8, blue, 255]))
}

fn entry(key: &str, frame: &str, offset: &str, rotated: bool, source: &str) -> String {
    let lines = [
        format!("<key>{key}</key>\n    <dict>"),
        format!("  <key>frame</key><string>{frame}</string>"),
        format!("  <key>offset</key><string>{offset}</string>"),
        format!("  <key>rotated</key><{rotated}/>"),
        format!("  <key>sourceSize</key><string>{source}</string>"),
        "</dict>".to_owned(),
    ];
    format!("\n    {}", lines.join("\n    "))
}

/// A full page in format 2: a turned frame, a trimmed one, and two that share their pixels.
fn game() -> Folder {
    let frames = [
        entry("bar.png", "{{0,0},{16,8}}", "{0,0}", true, "{16,8}"),
        entry("coin.png", "{{8,0},{8,8}}", "{1,-2}", false, "{12,12}"),
        entry("on.png", "{{8,8},{8,8}}", "{0,0}", false, "{8,8}"),
        entry("off.png", "{{8,8},{8,8}}", "{0,0}", false, "{8,8}"),
    ];
    let plist = format!(
        "<?xml version=\"1.0\"?>\n<plist version=\"1.0\"><dict>\n  <key>frames</key><dict>{}\n  </dict>\n  \
         <key>metadata</key><dict><key>format</key><integer>2</integer><key>size</key><string>{{16,16}}</string>\
         <key>textureFileName</key><string>hud-page.png</string></dict>\n</dict></plist>\n",
        frames.concat()
    );
    let folder = Folder::empty();
    folder.write(PLIST, plist).write(PAGE, png(&picture([16, 16], 0)));
    let meta = json!({ "subMetas": { "bar.png": { "uuid": "1", "borderLeft": 3 } } });
    folder.write(&format!("{PLIST}.meta"), meta.to_string());
    folder
        .run(&["adopt", "."])
        .succeeds()
        .says("1 of the game's 1 atlases")
        .says("Nothing is left to do");
    folder
}

fn frames(folder: &Folder) -> Value {
    plist::from_file::<_, Value>(folder.path(PLIST)).unwrap()["frames"].take()
}

/// Each frame, as an engine cuts it from the game's files.
fn shown(folder: &Folder) -> Vec<(String, RgbaImage)> {
    let page = bistro_atlas::unpack(&folder.path(PLIST)).unwrap().remove(0);
    let decoded = |bytes: &[u8]| image::load_from_memory(bytes).unwrap().into_rgba8();
    page.sprites.into_iter().map(|(name, png)| (name, decoded(png.bytes()))).collect()
}

#[track_caller]
fn assert_shows_the_projects_art(folder: &Folder) {
    let shown = shown(folder);
    assert_eq!(shown.len(), std::fs::read_dir(folder.path("bistro/art/hud")).unwrap().count());
    for (name, pixels) in shown {
        let own = image::open(folder.path(&format!("bistro/art/hud/{name}.png"))).unwrap();
        assert!(pixels == own.into_rgba8(), "{name}");
    }
    assert!(touched(folder).is_empty());
}

fn draw<'a>(folder: &'a Folder, name: &str, size: [u32; 2]) -> &'a Folder {
    folder.write(&format!("bistro/art/hud/{name}.png"), png(&picture(size, 200)))
}

#[test]
fn a_repainted_sprite_changes_only_the_image() {
    let folder = game();
    assert!(touched(&folder).is_empty());
    assert_eq!(touched(draw(&folder, "bar", [16, 8])), [PAGE]);
    assert_shows_the_projects_art(&folder);
}

#[test]
fn a_sprite_that_needs_a_new_place_moves_alone_and_the_file_keeps_its_format() {
    for (name, size) in [("on", [8, 8]), ("coin", [12, 12]), ("new & odd", [5, 30])] {
        let folder = game();
        let (mut old, text) = (frames(&folder), folder.read(PLIST));
        assert_eq!(touched(draw(&folder, name, size)), [PAGE, PLIST]);
        assert_shows_the_projects_art(&folder);
        let (key, new) = (format!("{name}.png"), frames(&folder));
        assert_eq!(new[&key]["sourceSize"], format!("{{{},{}}}", size[0], size[1]));
        old[&key] = new[&key].clone();
        assert_eq!(new, old);
        let now = folder.read(PLIST);
        assert!(text.lines().filter(|line| !now.contains(line)).count() <= 3, "{now}");
    }
}

#[test]
fn a_removed_sprite_is_named_and_leaves_no_pixels_behind() {
    let folder = game();
    let run = build(folder.remove("bistro/art/hud/coin.png")).succeeds();
    run.says("warning[frame-removed]").says("`coin.png`").says("hud.plist");
    assert_shows_the_projects_art(&folder);
    assert_eq!(image::open(folder.path(PAGE)).unwrap().into_rgba8()[(12, 4)], Rgba([0; 4]));
}

#[test]
fn a_new_size_under_creators_borders_is_named() {
    build(draw(&game(), "bar", [20, 8])).succeeds().says("check-in-creator").says("bar.png");
}

#[test]
fn a_missing_image_or_description_is_written_again() {
    let folder = game();
    for file in [PAGE, PLIST] {
        let (clone, old) = (cloned(&folder), folder.bytes(file));
        assert_eq!(touched(folder.remove(file)), [file]);
        assert_eq!(folder.bytes(file), old);
        touched(clone.remove(file));
        assert_shows_the_projects_art(&clone);
    }
}

#[test]
#[ignore = "needs git"]
fn a_missing_image_or_description_comes_back_from_git_to_the_byte() {
    let folder = game();
    for file in [PAGE, PLIST] {
        let clone = cloned_with_git(&folder);
        assert_eq!(touched(clone.remove(file)), [file]);
        assert_eq!(clone.bytes(file), folder.bytes(file));
    }
}

#[test]
fn an_atlas_whose_description_is_lost_is_said_to_be_packed_afresh() {
    build(cloned(&game()).remove(PLIST)).succeeds().says("packed-afresh").says("hud.plist");
}

#[test]
fn a_page_that_someone_else_has_painted_is_not_overwritten() {
    let folder = game();
    let before = files(folder.write(PAGE, png(&picture([16, 16], 9))));
    build(&folder).succeeds().says("game-file-differs").says("`bar.png` has another picture");
    build(draw(&folder, "coin", [12, 12])).exits(1).says("changed-in-game").says("hud-page.png");
    assert_eq!(files(&folder), before);
}

#[test]
fn every_frame_is_whole_after_each_write() {
    for size in [[16, 8], [4, 4], [20, 9]] {
        let folder = game();
        let old = shown(&folder);
        draw(draw(&folder, "bar", size), "on", [8, 8]);
        let project = bistro_pipeline::project::Project::open(&folder.path("bistro")).unwrap();
        let mut checker = bistro_pipeline::check::Checker::default();
        let snapshot = checker.check(project.sources(), &Default::default(), &Default::default());
        let [page, plist] = [PAGE, PLIST].map(|path| bistro_atlas::GameFile {
            path: path.to_owned(),
            bytes: Some(bistro_base::disk::Blob::new(folder.bytes(path))),
        });
        let update = snapshot.art.atlases["hud"].update(None, &page, &[plist]).unwrap();
        let mut seen = Vec::new();
        for step in update.steps(bistro_atlas::Effort::Fast).unwrap() {
            seen.extend(shown(folder.write(&step.path, step.bytes.unwrap().bytes())));
        }
        assert_shows_the_projects_art(&folder);
        let new = shown(&folder);
        assert!(
            seen.len() > new.len() && seen.iter().all(|it| old.contains(it) || new.contains(it))
        );
    }
}

#[test]
fn pages_and_namesakes_are_atlases_of_their_own() {
    let folder = Folder::empty();
    let atlas =
        json!({ "frames": [{ "filename": "a", "frame": { "x": 0, "y": 0, "w": 4, "h": 4 } }] });
    for stem in ["assets/hd/ui", "assets/sd/ui", "assets/map-0", "assets/map-1"] {
        folder.write(&format!("{stem}.json"), format!("{atlas:#}"));
        folder.write(&format!("{stem}.png"), png(&picture([4, 4], 0)));
    }
    folder.run(&["adopt", "."]).succeeds().says("4 of the game's 4 atlases");
    folder.write("bistro/art/sd-ui/b.png", png(&picture([2, 2], 1)));
    assert_eq!(touched(&folder), ["assets/sd/ui.json", "assets/sd/ui.png"]);
    let frames = folder.json("assets/sd/ui.json")["frames"].take();
    assert_eq!((&frames[0], &frames[1]["filename"]), (&atlas["frames"][0], &json!("b")));
}

#[test]
fn a_jpeg_page_stays_one_and_takes_no_clear_pixels() {
    let folder = Folder::empty();
    let atlas = json!({ "frames": { "a": { "frame": { "x": 0, "y": 0, "w": 8, "h": 8 } } }, "meta": { "image": "Sky.JPG" } });
    folder.write("assets/sky.json", atlas.to_string());
    image::DynamicImage::from(picture([8, 8], 0))
        .to_rgb8()
        .save(folder.path("assets/sky.jpg"))
        .unwrap();
    folder.run(&["adopt", "."]).succeeds().says("1 of the game's 1 atlases");
    assert_eq!(
        touched(folder.write("bistro/art/sky/a.png", png(&picture([8, 8], 200)))),
        ["assets/sky.jpg"]
    );
    assert!(image::open(folder.path("assets/sky.jpg")).unwrap().to_rgb8()[(4, 4)][2] > 190);
    assert!(touched(&cloned(&folder)).is_empty());
    let glass = RgbaImage::from_pixel(8, 8, Rgba([9; 4]));
    build(folder.write("bistro/art/sky/a.png", png(&glass))).exits(1).says("opaque-page");
}

#[test]
fn a_full_page_is_packed_afresh_and_one_that_overflows_is_refused() {
    let folder = game();
    folder.replace(
        "bistro/bistro.toml",
        "[art.atlases.hud]",
        "[art.atlases.hud]\nmax_size = 32\npadding = 0",
    );
    touched(draw(&folder, "big", [24, 24]));
    assert_shows_the_projects_art(&folder);
    let before = files(&folder);
    build(draw(&folder, "bigger", [30, 30])).exits(1).says("atlas-full");
    assert_eq!(files(&folder), before);
}
