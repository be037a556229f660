//! Sprites composed from layers, and anchors.

use bistro_pipeline::art::{set_anchor, set_point};
use bistro_pipeline::project::Sources;
use image::{Rgba, RgbaImage};
use serde_json::json;

use super::pictures::{built, png, project};
use crate::harness::Folder;

const CONFIG: &str = r#"
[art.atlases.parts]
ship = false

[art.sprites."parts/body/light"]
anchor = [0.5, 1]
points = { release = [3, 0], foot = [0, 0] }

[art.sprites."players/ace"]
points = { foot = [1, 0] }

[[art.compose]]
table = "players"
name = "players/{id}"
layers = ["parts/body/{tone}", "parts/{outfit}"]
"#;

/// Four pixels in a row, of which these have this colour.
fn strip(painted: std::ops::Range<u32>, colour: [u8; 4]) -> Vec<u8> {
    png(&RgbaImage::from_fn(4, 1, |x, _| Rgba(if painted.contains(&x) { colour } else { [0; 4] })))
}

fn team() -> Folder {
    let folder = project(CONFIG);
    folder
        .write(
            "tables/players.csv",
            "id,tone,outfit\nstring,string,list<string>?\nace,light,shirt|glass\nbo,dark,\n",
        )
        .write("art/parts/body/light.png", strip(0..3, [200, 200, 200, 255]))
        .write("art/parts/body/dark.png", strip(0..4, [90, 60, 30, 255]))
        .write("art/parts/shirt.png", strip(1..3, [255, 0, 0, 255]))
        .write("art/parts/glass.png", strip(2..4, [0, 0, 255, 51]));
    folder
}

#[test]
fn only_the_combinations_that_a_table_lists_are_composed_bottom_layer_first() {
    let folder = team();
    let packed = built(&folder, &[], "players");
    assert_eq!(Vec::from_iter(packed.frames.keys()), ["players/ace.png", "players/bo.png"]);
    let ace = [[200, 200, 200, 255], [255, 0, 0, 255], [204, 0, 51, 255], [0, 0, 255, 51]];
    assert_eq!(packed.rebuild("players/ace.png").into_raw(), ace.concat());
    assert_eq!(packed.rebuild("players/bo.png").into_raw(), [90, 60, 30, 255].repeat(4));
    assert!(!folder.path("build/atlas/parts-0.png").exists());
    assert_eq!(folder.diagnostics(), [] as [serde_json::Value; 0]);
}

#[test]
fn a_composed_sprite_has_its_layers_anchors_unless_it_sets_its_own() {
    let packed = built(&team(), &[], "players");
    let entry = packed.entry("players/ace.png");
    assert_eq!(entry["anchor"], json!({"x": 0.5, "y": 1.0}));
    assert_eq!(
        entry["points"],
        json!({"foot": {"x": 1.0, "y": 0.0}, "release": {"x": 3.0, "y": 0.0}})
    );
}

#[test]
fn a_table_can_name_a_composed_sprite() {
    let folder = team();
    folder.write("tables/cards.csv", "id,portrait\nint,sprite\n1,players/ace\n2,players/cy\n");
    let found = folder.diagnostics();
    assert_eq!(
        (found.len(), &found[0]["code"], &found[0]["cell"]),
        (1, &json!("missing-sprite"), &json!("B4"))
    );
}

#[test]
fn a_layer_of_another_size_is_an_error_at_the_cell_that_chose_it() {
    let folder = team();
    folder.write("art/parts/shirt.png", png(&RgbaImage::from_pixel(5, 2, Rgba([9; 4]))));
    let found = folder.diagnostic("layer-size-mismatch");
    assert_eq!(
        [&found["severity"], &found["file"], &found["cell"]],
        ["error", "tables/players.csv", "C3"]
    );
    assert_eq!(
        found["message"],
        "the layer `parts/shirt` is 5×2, but `parts/body/light` under it is 4×1"
    );
}

#[test]
fn a_missing_layer_is_one_error_at_the_first_cell_that_names_it() {
    let all = team().replace("tables/players.csv", "dark", "drak,\ncy,drak").diagnostics();
    let [found] = &all[..] else { panic!("{all:#?}") };
    assert_eq!([&found["cell"], &found["help"]], ["B4", "did you mean `parts/body/dark`?"]);
}

#[test]
fn a_mistake_in_a_rule_is_an_error_at_its_line() {
    for (old, new, line) in [
        ("table = \"players", "table = \"player", 15),
        ("{id}", "{id", 16),
        ("{tone}", "{ton}", 17),
    ] {
        assert_eq!(team().replace("bistro.toml", old, new).diagnostic("bad-compose")["line"], line);
    }
}

#[test]
fn placing_anchors_keeps_the_rest_of_the_config_and_removing_them_restores_it() {
    let original = "format = 1 # kept\n\n[art.packing]\npadding = 4\n";
    let mut sources = Sources::from_files([("bistro.toml", original.as_bytes())]);
    set_point(&mut sources, "ui/a", "tip", Some([1, 1])).unwrap();
    set_point(&mut sources, "ui/a", "grip", Some([3, -4])).unwrap();
    set_point(&mut sources, "ui/a", "tip", Some([1, 2])).unwrap();
    set_anchor(&mut sources, "ui/a", Some([0.5, 2.0 / 3.0])).unwrap();
    let added = "\n[art.sprites.\"ui/a\"]\npoints = { tip = [1, 2], grip = [3, -4] }\nanchor = [0.5, 0.667]\n";
    assert_eq!(sources.config_text().unwrap(), format!("{original}{added}"));
    let refusal = set_anchor(&mut sources, "ui/a", Some([f64::NAN, 0.5])).unwrap_err();
    assert_eq!((refusal.code(), refusal.place().line), ("bad-art-option", Some(8)));
    set_anchor(&mut sources, "ui/a", None).unwrap();
    for point in ["tip", "grip"] {
        set_point(&mut sources, "ui/a", point, None).unwrap();
    }
    assert_eq!(sources.config_text().unwrap(), original);
}
