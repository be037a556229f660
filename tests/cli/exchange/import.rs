use serde_json::json;

use super::{content_only, grid};
use crate::harness::{Folder, Run};

pub fn import(folder: &Folder, file: &str, text: &str, flags: &[&str]) -> Run {
    folder.write(file, text).run(&[&["import", file, "--room", "den"], flags].concat())
}

fn tmx(attributes: &str, layers: &str) -> String {
    format!(r#"<map {attributes}><tileset firstgid="1" name="t"/>{layers}</map>"#)
}

fn csv_layer(name: &str, ids: &str) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="1"><data encoding="csv">{ids}</data></layer>"#
    )
}

#[test]
fn a_flipped_tile_keeps_its_value_and_an_unknown_value_is_a_wall() {
    let folder = content_only();
    folder.append("bistro.toml", "[[terrains]]\nsymbol = \"~\"\nvalue = 2\n");
    import(&folder, "a.tmx", &tmx("", &csv_layer("a", "0,2147483650,9")), &[])
        .succeeds()
        .says("a new room");
    assert_eq!(grid(&folder, "den"), [".~#"]);
}

#[test]
fn the_collision_layer_is_guessed_aloud_and_another_can_be_named() {
    let folder = content_only();
    let layers = format!(
        r#"{}<group name="logic">{}</group>"#,
        csv_layer("art", "5,5,5"),
        csv_layer("Collisions", "0,1,0")
    );
    import(&folder, "a.tmx", &tmx("", &layers), &[]).succeeds().says("Took logic/Collisions");
    assert_eq!(grid(&folder, "den"), [".#."]);
    folder
        .run(&["import", "a.tmx", "--room", "den", "--layer", "art"])
        .succeeds()
        .says("2 cells changed");
    folder
        .run(&["import", "a.tmx", "--room", "den", "--layer", "arts"])
        .exits(2)
        .says("did you mean `art`?");
}

#[test]
fn an_infinite_map_may_start_left_of_zero() {
    let chunk = |x: i32, ids: &str| json!({ "x": x, "y": 0, "width": 2, "height": 1, "data": serde_json::from_str::<serde_json::Value>(ids).unwrap() });
    let map = json!({ "type": "map", "infinite": true, "layers": [{ "type": "tilelayer", "name": "a", "chunks": [chunk(-2, "[0,1]"), chunk(0, "[0,1]")] }] });
    let folder = content_only();
    import(&folder, "a.tmj", &map.to_string(), &[]).succeeds();
    assert_eq!(grid(&folder, "den"), ["#.#"]);
}

#[test]
fn a_flat_array_of_273_is_the_standard_room_and_may_be_bottom_up() {
    let values: Vec<_> = (0..273).map(|index| u8::from(index < 2)).collect();
    let folder = content_only();
    import(
        &folder,
        "position.json",
        &json!({ "hall": [0], "den": values }).to_string(),
        &["--flip-y"],
    )
    .succeeds();
    let rows = grid(&folder, "den");
    assert_eq!(
        (rows.len(), rows[0].as_str(), rows[20].as_str()),
        (21, ".............", "##...........")
    );
}

#[test]
fn another_length_needs_a_width_unless_the_room_has_that_many_cells() {
    let folder = content_only();
    import(&folder, "a.json", "[1,0,0,0,0,0]", &[]).exits(1).says("--width");
    import(&folder, "a.json", "[1,0,0,0,0,0]", &["--width", "4"]).exits(1).says("6 values");
    import(&folder, "a.json", "[1,0,0,0,0,0]", &["--width", "3"]).succeeds();
    import(&folder, "a.json", "[0,0,0,0,0,1]", &[]).succeeds();
    assert_eq!(grid(&folder, "den"), ["...", "..#"]);
}

#[test]
fn a_typed_grid_loses_its_title_and_rulers() {
    let folder = content_only();
    import(&folder, "a.csv", "大厅地图\n,0,1,2,3,4\n0,x,x,,,\n1,,,,,\n2,,１,0,,\n3,墙,,,,\n", &[])
        .succeeds();
    assert_eq!(grid(&folder, "den"), ["##...", ".....", ".#...", "#...."]);
    folder
        .run(&["import", "a.csv", "--room", "den", "--range", "B3:C4"])
        .succeeds()
        .says("it was 5 × 4");
    assert_eq!(grid(&folder, "den"), ["##", ".."]);
}

#[test]
fn a_full_width_symbol_is_its_terrain_rather_than_a_wall() {
    let folder = content_only();
    folder.append("bistro.toml", "[[terrains]]\nsymbol = \"~\"\nvalue = 2\n");
    import(&folder, "a.csv", "＃,．,～\n＃,．,．\n", &[]).succeeds();
    assert_eq!(grid(&folder, "den"), ["#.~", "#.."]);
}

#[test]
fn kept_values_become_terrains_and_are_exported_as_they_came() {
    let folder = content_only();
    import(&folder, "a.json", "[[0,1,7],[42,7,0]]", &["--keep-values"])
        .succeeds()
        .says("2 new terrains");
    folder.run(&["build", "--fast"]).succeeds();
    assert_eq!(folder.json("build/config/position.json")["den"], json!([0, 1, 7, 42, 7, 0]));
}

#[test]
fn replacing_a_grid_keeps_the_furniture_and_a_dry_run_writes_nothing() {
    let folder = Folder::tiny();
    let before = folder.read("rooms/left1.json");
    folder.write("open.json", json!(vec![0; 49]).to_string());
    folder
        .run(&["import", "open.json", "--room", "left1", "--dry-run"])
        .succeeds()
        .says("27 cells changed");
    assert_eq!(folder.read("rooms/left1.json"), before);
    folder.run(&["import", "open.json", "--room", "left1"]).succeeds();
    assert_eq!(folder.json("rooms/left1.json")["furniture"][0]["group"], "vase");
}

#[test]
fn a_bad_map_is_refused_with_its_name_and_the_cause() {
    let huge =
        r#"<layer name="a" width="900000" height="900000"><data encoding="csv">0</data></layer>"#;
    let cases = [
        ("short.tmx", tmx("", &csv_layer("a", "0,1")), "2 values"),
        ("huge.tmx", tmx("", huge), "1024"),
        ("deep.tmx", tmx("", &"<group>".repeat(100_000)), "64"),
        ("cut.tmx", "<map><layer".to_owned(), "cannot be read"),
        ("unended.tmx", "<map>\n<layer/>\n".to_owned(), "unended.tmx:2"),
        ("crossed.tmx", "<map>\n<layer>\n</map>".to_owned(), "crossed.tmx:3"),
        ("entity.tmx", "<map>\n<layer name='&own;'/></map>".to_owned(), "entity.tmx:2"),
        ("twice.tmx", "<map/>\n<map/>".to_owned(), "outside the one element"),
        ("none.json", "{\"a\": 1}".to_owned(), "no grid"),
        ("twice.json", r#"{"den": [[0]], "den": [[1]]}"#.to_owned(), "given twice"),
        ("half.json", "[[0, 0.5]]".to_owned(), "`0.5`"),
        ("ragged.json", "[[0, 0], [1]]".to_owned(), "row 1"),
    ];
    for (file, text, cause) in cases {
        let folder = content_only();
        let run = folder
            .write(file, text)
            .run_capped(&["import", file, "--room", "den"])
            .exits(1)
            .says(file);
        assert!(run.stderr.replace(',', "").contains(cause), "{}", run.stderr);
        assert!(!folder.path("rooms").exists());
    }
}

#[test]
fn in_tileds_csv_minus_one_is_empty_and_zero_is_a_tile() {
    let folder = content_only();
    // The first row is tiles, not a ruler, and the last has flipped ones.
    let csv = "0,1,2,3\n0,-1,-1,0\n-1,-2147483647,1073741824,-1\n";
    import(&folder, "a.csv", csv, &[]).succeeds().says("Tiled's CSV");
    assert_eq!(grid(&folder, "den"), ["####", "#..#", ".##."]);
}

#[test]
fn minus_one_elsewhere_is_refused_until_it_is_a_terrain() {
    let folder = content_only();
    for (file, text) in [("a.json", "[[0,-1]]"), ("a.csv", "Title\n0,-1\n")] {
        import(&folder, file, text, &[]).exits(1).says("ambiguous-empty-cell").says(file);
    }
    folder.append("bistro.toml", "[[terrains]]\nsymbol = \"~\"\nvalue = -1\n");
    import(&folder, "a.csv", "0,-1\n", &[]).succeeds();
    assert_eq!(grid(&folder, "den"), [".~"]);
}

#[test]
fn a_size_given_beside_a_flat_array_wins_over_the_rooms() {
    let folder = content_only();
    import(&folder, "a.json", "[[0,0,0],[0,0,0]]", &[]).succeeds();
    let map = r#"{"width": 2, "height": 3, "npcs": [{"id": 1}], "data": [1,0,0,0,0,1]}"#;
    import(&folder, "a.json", map, &[]).succeeds();
    assert_eq!(grid(&folder, "den"), ["#.", "..", ".#"]);
}

#[test]
fn an_ogmo_level_gives_its_grid_or_its_tiles() {
    let layer = |mut own: serde_json::Value| {
        (own["gridCellsX"], own["gridCellsY"]) = (json!(2), json!(2));
        own
    };
    let layers = [
        json!({ "name": "things", "entities": [] }),
        json!({ "name": "art", "tileset": "t", "data": [0, -1, -1, 5] }),
        json!({ "name": "places", "tileset": "t", "exportMode": 1, "dataCoords": [[-1]] }),
        json!({ "name": "ground", "grid2D": [["1", "1"], ["0", "1"]] }),
    ];
    let level = json!({ "ogmoVersion": "3.4.0", "layers": layers.map(layer) }).to_string();
    let folder = content_only();
    import(&folder, "a.json", &level, &[]).succeeds();
    assert_eq!(grid(&folder, "den"), ["##", ".#"]);
    import(&folder, "a.json", &level, &["--layer", "art"]).succeeds();
    assert_eq!(grid(&folder, "den"), ["#.", ".#"]);
    import(&folder, "a.json", &level, &["--layer", "places"]).exits(1).says("as coordinates");
}

#[test]
fn an_ldtk_layer_lies_where_its_offset_puts_it_and_an_old_one_is_refused() {
    let level = |offset: i32, key: &str| {
        let layer = json!({
            "__identifier": "a", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 16,
            "__pxTotalOffsetX": offset, key: [1, 0, 0],
        });
        json!({ "identifier": "A", "layerInstances": [layer] }).to_string()
    };
    let folder = content_only();
    import(&folder, "a.ldtkl", &level(16, "intGridCsv"), &[]).succeeds();
    assert_eq!(grid(&folder, "den"), [".#."]);
    import(&folder, "a.ldtkl", &level(8, "intGridCsv"), &[]).exits(1).says("part of a cell");
    import(&folder, "a.ldtkl", &level(0, "intGrid"), &[]).exits(1).says("older than 0.8");
}

#[test]
fn without_its_tileset_a_map_gives_only_a_layer_that_is_named_or_is_for_collisions() {
    let map = |layer| tmx("", &csv_layer(layer, "0,1,0")).replace("name=\"t\"", "source=\"t.tsx\"");
    let folder = content_only();
    import(&folder, "a.tmx", &map("art"), &[]).exits(1).says("`t.tsx`").says("--layer");
    import(&folder, "a.tmx", &map("art"), &["--layer", "art"]).succeeds();
    import(&folder, "a.tmx", &map("Collisions"), &[]).succeeds();
}

#[test]
fn an_ldtk_or_ogmo_file_that_cannot_be_used_is_refused_with_the_cause_and_the_place() {
    let ldtk = |kind: &str, key: &str, cells: serde_json::Value| {
        let layer = json!({
            "__identifier": "a", "__type": kind, "__cWid": 2, "__cHei": 2, "__gridSize": 8, key: cells,
        });
        json!({ "identifier": "Hall", "layerInstances": [layer] })
    };
    let project = |levels: serde_json::Value| json!({ "jsonVersion": "1.5.3", "levels": levels });
    let ogmo = |layer: serde_json::Value| json!({ "ogmoVersion": "3.4.0", "layers": [layer] });
    let letters = json!({ "name": "a", "gridCellsX": 2, "gridCellsY": 1, "grid": ["0", "w"] });
    let folder = content_only();
    for (map, cause, place) in [
        (ldtk("IntGrid", "intGridCsv", json!([0, 0, 0, "x"])), "1,1 has `x`", "m.json (Hall › a)"),
        (ldtk("IntGrid", "intGridCsv", json!([0])), "not 2 × 2", "m.json (Hall › a)"),
        (ldtk("IntGrid", "other", json!([])), "`intGridCsv` is missing", "m.json (Hall › a)"),
        (ldtk("Tiles", "gridTiles", json!([{ "t": 1 }])), "`px` is missing", "m.json (Hall › a)"),
        (ldtk("Entities", "entityInstances", json!([])), "no layer of cells", "m.json"),
        (project(json!([])), "has no level", "m.json"),
        (project(json!([{ "identifier": "Hall" }])), "`Hall` has no `layerInstances`", "m.json"),
        (project(json!([{ "externalRelPath": "m/A.ldtkl" }])), "`m/A.ldtkl`, which is", "m.json"),
        (json!({ "uniqueIdentifer": "1", "layers": ["a.png"] }), "simple export", "m.json"),
        (ogmo(json!({ "definition": "grid", "name": "a" })), "an Ogmo project", "m.json"),
        (ogmo(json!({ "name": "a", "entities": [] })), "no layer of cells", "m.json"),
        (ogmo(json!({ "name": "a", "grid": ["0"] })), "`gridCellsX` is missing", "m.json (a)"),
        (ogmo(letters), "1,0 has `w`", "m.json (a)"),
    ] {
        import(&folder, "m.json", &map.to_string(), &[]).exits(1).says(cause).says(place);
    }
}
