//! Other people's Tiled and LDtk files, against the counts published with them.

use serde_json::Value;

use super::content_only;
use crate::harness::{Folder, public};

/// The room's exported values, and its width.
fn imported(file: &str, flags: &[&str]) -> (Vec<i64>, usize) {
    let folder: Folder = content_only();
    let path = public(&format!("maps/{file}"));
    folder
        .run(
            &[&["import", path.to_str().unwrap(), "--room", "it", "--keep-values"], flags].concat(),
        )
        .succeeds();
    folder.run(&["build", "--fast"]).succeeds();
    let values =
        serde_json::from_value(folder.json("build/config/position.json")["it"].take()).unwrap();
    (values, super::grid(&folder, "it")[0].chars().count())
}

fn with_cells(holder: &Value) -> impl Iterator<Item = &Value> {
    holder["layers"].as_array().into_iter().flatten().filter(|layer| layer["nonzero"].is_number())
}

#[test]
#[ignore = "needs BISTRO_PUBLIC_DATA"]
fn every_layer_has_its_published_cells() {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(public("maps/expected.json")).unwrap()).unwrap();
    let mut checked = 0;
    for (file, map) in expected.as_object().unwrap() {
        let levels = map["levels"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|level| (level["name"].as_str(), level));
        for (level, layer) in levels
            .chain([(None, map)])
            .flat_map(|(name, it)| with_cells(it).map(move |layer| (name, layer)))
        {
            let mut flags = vec!["--layer", layer["name"].as_str().unwrap()];
            flags.extend(level.into_iter().flat_map(|level| ["--level", level]));
            let (values, width) = imported(file, &flags);
            let about = format!("{file} {flags:?}");
            assert_eq!(
                layer["nonzero"],
                values.iter().filter(|value| **value != 0).count(),
                "{about}"
            );
            if map["infinite"] != true {
                assert_eq!(
                    [&layer["width"], &layer["height"]],
                    [width, values.len() / width],
                    "{about}"
                );
            }
            if layer["gid_sum"].is_number() {
                assert_eq!(layer["gid_sum"], values.iter().sum::<i64>(), "{about}");
            }
            for (value, count) in layer["values"].as_object().into_iter().flatten() {
                assert_eq!(
                    *count,
                    values.iter().filter(|own| own.to_string() == *value).count(),
                    "{about}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 30, "{checked}");
}
