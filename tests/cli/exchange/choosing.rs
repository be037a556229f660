//! Which layer and level are taken, and when the user has to say.

use serde_json::{Value, json};

use super::import::import;
use super::{content_only, grid};

/// An LDtk level whose IntGrids have these names, each with one wall at `wall`.
fn level(name: &str, layers: &[&str], wall: usize) -> Value {
    let cells: Vec<_> = (0..3).map(|index| u8::from(index == wall)).collect();
    let layer = |name| json!({ "__identifier": name, "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": cells });
    json!({ "identifier": name, "layerInstances": layers.iter().map(layer).collect::<Vec<_>>() })
}

fn project(worlds: [(&str, Vec<Value>); 2]) -> String {
    let worlds = worlds.map(|(name, levels)| json!({ "identifier": name, "levels": levels }));
    json!({ "jsonVersion": "1.5.3", "worlds": worlds }).to_string()
}

#[test]
fn one_level_of_several_is_taken_only_by_its_name() {
    let map = project([
        ("Up", vec![level("Hall", &["a"], 0), level("Den", &["a"], 1)]),
        ("Down", vec![level("Hall", &["a"], 2)]),
    ]);
    let folder = content_only();
    import(&folder, "a.ldtk", &map, &["--level", "Hall"]).exits(1).says("`Up/Hall`, `Down/Hall`");
    folder.run(&["import", "a.ldtk", "--room", "hall"]).exits(1).says("`Up/Hall`, `Down/Hall`");
    folder.run(&["import", "a.ldtk", "--room", "other"]).exits(1).says("--level").says("`Up/Den`");
    assert!(!folder.path("rooms").exists());
    import(&folder, "a.ldtk", &map, &[]).succeeds();
    assert_eq!(grid(&folder, "den"), [".#."]);
    import(&folder, "a.ldtk", &map, &["--level", "Down/Hall"]).succeeds();
    assert_eq!(grid(&folder, "den"), ["..#"]);
}

#[test]
fn one_grid_of_several_is_taken_only_if_its_name_speaks_for_it() {
    let folder = content_only();
    let run = |names: &[&str]| import(&folder, "a.ldtkl", &level("A", names, 0).to_string(), &[]);
    run(&["Biomes", "Water"]).exits(1).says("`Biomes`, `Water`").says("--layer");
    run(&["Biomes", "NoCollision", "无碰撞", "unblocked"]).exits(1);
    run(&["Collisions", "碰撞"]).exits(1);
    for name in ["Piano_collisions", "碰撞层", "Solid", "den"] {
        run(&["Biomes", name]).succeeds().says(&format!("Took A › {name}."));
    }
    import(&folder, "a.json", r#"{"a": [[0]], "b": [[1]]}"#, &[]).exits(1).says("`a`, `b`");
}
