//! Atlases in a project: `[art]`, `[tiers]`, and the frames that tables pair.

use std::collections::BTreeSet;
use std::sync::Arc;

use bistro_base::disk::Blob;
use bistro_base::progress::Progress;
use bistro_pipeline::check::Checker;
use bistro_pipeline::project::{Project, Variant};
use image::{Rgba, RgbaImage};
use serde_json::json;

use super::pictures::{Packed, built, picture, png, project, solid};
use crate::harness::Folder;

fn two_atlases(config: &str) -> Folder {
    let folder = project(config);
    folder.write("art/ui/button.png", png(&solid([40, 20], 1)));
    folder.write("art/fx/spark.png", png(&solid([40, 20], 2)));
    folder
}

fn colours(page: &RgbaImage) -> usize {
    page.pixels().map(|pixel| pixel.0).collect::<BTreeSet<_>>().len()
}

#[test]
fn an_atlas_takes_its_own_options_over_the_shared_ones() {
    let folder =
        two_atlases("[art.packing]\nextrude = 1\n[art.atlases.ui]\npot = true\nformat = \"plist\"");
    assert_eq!(built(&folder, &[], "ui").pages[0].dimensions(), (64, 32));
    assert_eq!(Packed::read(&folder, "build/atlas/fx").pages[0].dimensions(), (42, 22));
    assert_eq!(
        ["ui", "fx"].map(|it| folder.path(&format!("build/atlas/{it}-0.plist")).exists()),
        [true, false]
    );
}

#[test]
fn a_tier_gives_each_atlas_a_scale_and_a_palette() {
    let folder = two_atlases(
        "[art.sprites.\"ui/button\"]\npoints = { tip = [10, 5] }\n\
         [tiers.low]\nscale = 0.5\ncolors = 8\n[tiers.low.atlases.fx]\nscale = 0.25",
    );
    let ui = built(&folder, &["--tier", "low"], "ui");
    assert_eq!((ui.pages[0].dimensions(), colours(&ui.pages[0])), ((20, 10), 8));
    assert_eq!(ui.sheets[0]["meta"]["scale"], "0.5");
    assert_eq!(ui.entry("ui/button.png")["points"], json!({"tip": {"x": 5.0, "y": 2.5}}));
    assert_eq!(Packed::read(&folder, "build/atlas/fx").pages[0].dimensions(), (10, 5));
    assert_eq!(built(&folder, &["--tier", "medium"], "ui").pages[0].dimensions(), (30, 15));
    assert_eq!(built(&folder, &["--tier", "high"], "ui").pages[0], solid([40, 20], 1));
    folder.run(&["build", "--tier", "meduim"]).exits(2).says("did you mean `medium`?");
}

#[test]
fn shrinking_darkens_no_edge() {
    let folder = project("[art.packing]\nscale = 0.5");
    let half = RgbaImage::from_fn(20, 20, |x, _| Rgba(if x < 11 { [255; 4] } else { [0; 4] }));
    folder.write("art/ui/half.png", png(&half));
    let page = &built(&folder, &[], "ui").pages[0];
    assert!(page.pixels().all(|pixel| pixel[3] == 0 || pixel.0[..3] == [255; 3]));
    assert_eq!(page[(0, 0)][3], 255);
}

#[test]
fn a_list_with_an_item_too_many_is_an_error_at_its_line() {
    for (table, option) in [
        ("art.atlases.ui", "anchor = [0,5, 1]"),
        ("art.sprites.\"ui/a\"", "anchor = [0,5, 1]"),
        ("art.sprites.\"ui/a\"", "points = { tip = [1, 2, 3] }"),
        ("art.sprites.\"ui/a\"", "trim = [0, 0, 0, 0, 1]"),
        ("art.sprites.\"ui/a\"", "shift = [0,5, 0]"),
    ] {
        let found = two_atlases(&format!("[{table}]\n{option}")).diagnostic("bad-config");
        assert_eq!(found["line"], 4, "{option}");
    }
}

#[test]
fn an_option_out_of_range_is_an_error_at_its_line() {
    for option in [
        "max_size = 8193",
        "max_size = 0",
        "colors = 1",
        "scale = 2.0",
        "scale = nan",
        "padding = 4000000000",
        "anchor = [0, 64]",
    ] {
        let found = two_atlases(&format!("[art.atlases.ui]\npot = true\n{option}"))
            .diagnostic("bad-art-option");
        assert_eq!(
            (&found["file"], &found["line"]),
            (&json!("bistro.toml"), &json!(5)),
            "{option}"
        );
    }
}

#[test]
fn settings_for_art_that_does_not_exist_are_a_warning() {
    let found =
        two_atlases("[art.sprites.\"ui/buton\"]\nanchor = [0, 0]").diagnostic("unknown-art");
    assert_eq!([&found["severity"], &found["help"]], ["warning", "did you mean `ui/button`?"]);
}

#[test]
fn an_atlas_that_is_not_to_ship_must_exist() {
    two_atlases("[art.atlases.fxx]\nship = false").run(&["build"]).exits(1).says("would ship");
}

#[test]
fn two_sprites_cannot_have_one_key() {
    let folder = two_atlases("[art.sprites.\"ui/button\"]\nkey = \"ui/icon.png\"");
    folder.write("art/ui/icon.png", png(&solid([4, 4], 1)));
    assert_eq!(folder.diagnostic("sprite-name-clash")["line"], 4);
}

#[test]
fn a_skins_two_columns_are_an_animation_whatever_their_names() {
    let folder = Folder::tiny();
    folder.remove("art/characters/scholar/icon2.png").replace(
        "tables/skins.csv",
        "scholar/icon2",
        "stride",
    );
    folder.write("art/characters/scholar/icon.png", png(&picture([20, 20], [2, 2, 5, 5], 1)));
    folder.write("art/characters/stride.png", png(&picture([20, 20], [9, 4, 5, 5], 1)));
    let packed = built(&folder, &[], "characters");
    let frames = ["characters/scholar/icon.png", "characters/stride.png"];
    assert_eq!(packed.sheets[0]["animations"], json!({"characters/scholar/icon": frames}));
    assert_eq!(frames.map(|key| packed.trim_box(key)), [[2, 2, 12, 7]; 2]);
}

#[test]
fn frames_of_a_pair_that_differ_in_size_are_a_warning_at_the_second() {
    let folder = Folder::tiny();
    folder.write("art/characters/scholar/icon2.png", png(&solid([7, 9], 1)));
    let found = folder.diagnostic("frame-size-mismatch");
    assert_eq!(
        [&found["severity"], &found["file"], &found["cell"]],
        ["warning", "tables/skins.csv", "D2"]
    );
    assert_eq!(
        built(&folder, &[], "characters").rebuild("characters/scholar/icon2.png"),
        solid([7, 9], 1)
    );
}

#[test]
fn only_the_atlas_whose_image_changed_is_packed_again() {
    let folder = two_atlases("");
    let (mut sources, mut checker) =
        (Project::open(folder.root()).unwrap().sources().clone(), Checker::default());
    let before = checker.check(&sources, &Variant::default(), &Progress::default()).art;
    sources.put_bytes("art/fx/spark.png", Blob::new(png(&solid([3, 3], 7))));
    let after = checker.check(&sources, &Variant::default(), &Progress::default()).art;
    assert!(Arc::ptr_eq(&before.atlases["ui"], &after.atlases["ui"]));
    let (page, frame) = after.frame("fx/spark").unwrap();
    assert_eq!(frame.cut(&page.pixels()), solid([3, 3], 7));
}

#[test]
fn a_frame_that_does_not_ship_cannot_leave_a_gap_in_an_animation_or_among_tags() {
    let order = r#"order = ["cat/secret", "cat/sit"]"#;
    for (options, status) in [
        (format!("{order}\nmeta.frameTags = [{{ from = 1, to = 1 }}]"), 1),
        (r#"animations.wave = ["cat/sit", "cat/secret"]"#.to_owned(), 1),
        (format!("{order}\nanimations.hidden = [\"cat/secret\"]"), 0),
    ] {
        let folder =
            project(&format!("[tables.loot]\nserver_only = true\n[art.atlases.cat]\n{options}"));
        folder.write("tables/loot.csv", "id,icon\nint,sprite\n1,cat/secret\n");
        folder.write("tables/pets.csv", "id,icon\nint,sprite\n1,cat/sit\n");
        folder.write("art/cat/secret.png", png(&solid([4, 4], 1)));
        folder.write("art/cat/sit.png", png(&solid([4, 4], 2)));
        let run = folder.run(&["build", "--fast"]).exits(status);
        assert_eq!(run.stderr.contains("`cat/secret` is left out"), status == 1, "{run:?}");
    }
}
