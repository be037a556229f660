//! Tiled's maps are imported as Tiled shows them, or refused.

use std::process::Command;

use super::{content_only, grid};
use crate::harness::Folder;

struct Case {
    map: String,
    layer: Option<&'static str>,
    /// The room's rows, or what the refusal says.
    expected: Result<&'static str, &'static str>,
}

/// Tile 2 has a shape that fills it, 3 a fence along its top, and 4 a property.
const TILESET: &str = r#"name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
    <image source="t.png" width="32" height="32"/>
    <tile id="1"><objectgroup><object id="1" x="1" y="1" width="14" height="15"/></objectgroup></tile>
    <tile id="2"><objectgroup><object id="1" x="0" y="0" width="16" height="2"/></objectgroup></tile>
    <tile id="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    </tileset>"#;

/// A map of 3 × 2 cells, each of 16 pixels.
fn case(layers: &[&str], expected: Result<&'static str, &'static str>) -> Case {
    let size = r#"width="3" height="2" tilewidth="16" tileheight="16""#;
    let tileset = r#"<tileset firstgid="1" source="t.tsx"/>"#;
    let layers = layers.concat();
    let map =
        format!(r#"<map orientation="orthogonal" infinite="0" {size}>{tileset}{layers}</map>"#);
    Case { map, layer: None, expected }
}

impl Case {
    fn with(self, old: &str, new: &str) -> Self {
        assert!(self.map.contains(old), "{old}");
        Self { map: self.map.replacen(old, new, 1), ..self }
    }

    fn layer(self, name: &'static str) -> Self {
        Self { layer: Some(name), ..self }
    }

    fn folder(&self) -> Folder {
        let folder = content_only();
        folder.write("a.tmx", &self.map).write("t.tsx", format!("<tileset {TILESET}"));
        folder
    }

    fn check(&self, folder: &Folder, file: &str) {
        let mut args = vec!["import", file, "--room", "den"];
        args.extend(self.layer.into_iter().flat_map(|layer| ["--layer", layer]));
        println!("{args:?} {}", self.map);
        match self.expected {
            Ok(rows) => {
                folder.run(&args).succeeds();
                assert_eq!(grid(folder, "den").join(" "), rows);
            }
            Err(cause) => {
                folder.run(&args).exits(1).says(cause).says(file);
                assert!(!folder.path("rooms").exists());
            }
        }
    }
}

fn tiles(name: &str, ids: &str) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{ids}</data></layer>"#
    )
}

fn group(attributes: &str, layer: &str) -> String {
    format!("<group {attributes}>{layer}</group>")
}

fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

fn ground() -> String {
    tiles("Ground", "1,1,1,1,1,1")
}

fn names() -> Vec<Case> {
    let (first, last) = (tiles("Collisions", "1,0,0,0,0,0"), tiles("Collisions", "0,0,0,0,0,1"));
    let (up, down) = (group(r#"name="Up""#, &first), group(r#"name="Down""#, &last));
    let marked =
        r#"<properties><property name="collides" type="bool" value="true"/></properties><data"#;
    let props = tiles("Props", "0,1,0,0,0,0");
    vec![
        case(&[&up, &down], Err("`Up/Collisions`, `Down/Collisions`")).layer("Collisions"),
        case(&[&up, &down], Err("`Up/Collisions`, `Down/Collisions`")),
        case(&[&up, &down], Ok("... ..#")).layer("Down/Collisions"),
        case(&[&first, &last], Err("`Collisions (1)`, `Collisions (2)`")).layer("Collisions"),
        case(&[&first, &last], Ok("... ..#")).layer("Collisions (2)"),
        case(&[&props, &ground()], Err("`Props`, `Ground`")),
        case(&[&props, &ground()], Ok(".#. ...")).with("<data", marked),
    ]
}

fn shapes() -> Vec<Case> {
    let top = r#"<object id="7" x="-16" y="1" width="80" height="16"/>"#;
    let spawn = r#"<object id="8" x="3" y="20"><point/></object>"#;
    let wall = r#"<object id="9" type="wall" x="16" y="16" width="16" height="16"/>"#;
    let collisions = objects("Collisions", &[top, spawn].concat());
    let refused = |object| case(&[&ground(), &objects("Collisions", object)], Err("object 7"));
    vec![
        case(&[&ground(), &collisions], Ok("### ...")),
        case(&[&ground(), &group(r#"name="g" offsety="16""#, &collisions)], Ok("... ###")),
        case(&[&ground(), &objects("Walls", top)], Ok("### ...")),
        case(&[&ground(), &objects("Things", &[top, wall].concat())], Ok("... .#.")),
        case(&[&ground(), &objects("Things", top)], Err("`Ground`, `Things`")),
        case(&[&ground(), &objects("Things", top)], Ok("### ...")).layer("Things"),
        case(&[&tiles("Blocked", "1,0,0,0,0,0"), &collisions], Err("`Blocked`, `Collisions`")),
        refused(r#"<object id="7" x="0" y="0" width="48" height="3"/>"#),
        refused(r#"<object id="7" x="8" y="0" width="16" height="16"/>"#),
        refused(r#"<object id="7" x="0" y="0" width="32" height="16" rotation="90"/>"#),
        refused(r#"<object id="7" x="0" y="0" width="32" height="32"><ellipse/></object>"#),
        refused(r#"<object id="7" x="0" y="0"><polygon points="0,0 32,0 0,32"/></object>"#),
        refused(r#"<object id="7" gid="1" x="0" y="16" width="16" height="16"/>"#),
    ]
}

fn tile_shapes() -> Vec<Case> {
    let (floor, props) = (tiles("Floor", "2,1,1,1,1,1"), tiles("Props", "0,0,1,0,2147483652,0"));
    let tree = objects("Trees", r#"<object id="7" gid="2" x="5" y="21" width="16" height="16"/>"#);
    vec![
        case(&[&floor, &props], Ok("#.. .#.")),
        case(&[&floor], Ok("#.. ...")).with(r#"source="t.tsx"/>"#, TILESET),
        case(&[&tiles("Floor", "3,1,1,1,1,1")], Err("tile 3")),
        case(&[&floor], Err("tile 2")).with(r#"tileheight="16""#, r#"tileheight="8""#),
        case(&[&ground(), &tree], Err("object 7")),
        case(&[&floor, &tiles("Blocked", "0,1,0,0,0,0")], Err("`Blocked`, `tile-collisions`")),
        case(&[&ground(), &tiles("Blocked", "0,2,0,0,0,0")], Ok(".#. ...")),
    ]
}

fn placements() -> Vec<Case> {
    let corner = tiles("a", "1,0,0,0,0,0");
    let moved = |by: &str, expected| case(&[&group(by, &corner)], expected);
    let chunk = |name: &str, x: i32, ids: &str| {
        let chunk = format!(r#"<chunk x="{x}" y="-1" width="3" height="2">{ids}</chunk>"#);
        tiles(name, &chunk)
    };
    let infinite =
        |layers: &[&str], rows| case(layers, Ok(rows)).with(r#"infinite="0""#, r#"infinite="1""#);
    let (floor, wall) =
        (chunk("Ground", -2, "1,1,1,1,1,1"), chunk("Collisions", -1, "1,0,0,0,0,0"));
    let turned = |to: &str, expected| case(&[&corner], expected).with("orthogonal", to);
    vec![
        moved(r#"offsetx="16""#, Ok("... ..#"))
            .with(r#"name="a""#, r#"name="a" offsetx="16" offsety="16""#),
        moved(r#"offsetx="-2""#, Ok("#.. ...")),
        moved(r#"offsetx="8""#, Err("part of a cell")),
        moved(r#"offsety="-16""#, Err("outside the map")),
        moved(r#"offsetx="8" offsety="8""#, Ok(".#. ...")).with("orthogonal", "isometric"),
        infinite(&[&floor, &wall], ".#. ..."),
        infinite(&[&floor, &group(r#"offsetx="32""#, &wall)], "...# ...."),
        infinite(&[&floor, &tiles("Collisions", "")], "... ..."),
        turned("isometric", Ok("#.. ...")),
        turned("staggered", Err("staggered")),
        turned("hexagonal", Err("hexagonal")),
    ]
}

fn check_all(cases: Vec<Case>) {
    cases.iter().for_each(|case| case.check(&case.folder(), "a.tmx"));
}

#[test]
fn a_layer_is_taken_only_if_no_other_is_as_likely() {
    check_all(names());
}

#[test]
fn collision_objects_block_whole_cells_or_are_refused() {
    check_all(shapes());
}

#[test]
fn tiles_that_collide_by_their_tileset_block_their_cells_or_are_refused() {
    check_all(tile_shapes());
}

#[test]
fn a_layer_keeps_its_place_in_the_map_or_is_refused() {
    check_all(placements());
}

#[test]
fn escapes_are_undone_and_prefixes_dropped() {
    let prolog = "<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n<t:map";
    let wall = tiles("a&amp;&#x9762;", "1&#44;<!-- 1, --><![CDATA[0,0]]>,0,0,1");
    let escaped = case(&[&ground(), &wall], Ok("#.. ..#")).layer("a&面");
    let prefixed = escaped.with("<map", prolog).with("</map>", "</t:map>\n");
    check_all(vec![
        prefixed.with(r#"name="a&amp;"#, r#"t:name="a&amp;"#),
        case(&[&tiles("a", "1&lt;<![CDATA[&2]]>,0,0,0,0,0")], Err("1<&2")),
    ]);
}

#[test]
#[ignore = "needs Tiled"]
fn each_map_gives_the_same_once_tiled_has_saved_it_as_json() {
    for case in [names(), shapes(), tile_shapes(), placements()].into_iter().flatten() {
        let folder = case.folder();
        image::RgbImage::new(32, 32).save(folder.path("t.png")).unwrap();
        let mut tiled = Command::new("tiled");
        tiled.args(["--export-map", "json", "a.tmx", "a.tmj"]).current_dir(folder.root());
        tiled.env("QT_QPA_PLATFORM", "offscreen").env("HOME", folder.root());
        assert!(tiled.output().unwrap().status.success(), "{}", case.map);
        case.check(&folder, "a.tmj");
    }
}
