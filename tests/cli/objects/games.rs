//! What the games draw of a bundle's terrain, layers and objects, and that looks change no play.

use bistro_engine::Simulation;
use bistro_engine::draw::{Color, Rect, Shape, Vec2};
use bistro_engine::view::{Art, Frame, Input, Language, SpriteSize, View};
use bistro_pipeline::definition::{Content, Definition};
use bistro_pipeline::games::restaurant::Restaurant;
use bistro_pipeline::games::tanks::Tanks;
use serde_json::{Value, json};

use super::{draw, set_room};
use crate::harness::Folder;

struct AllArt;

impl Art for AllArt {
    fn size_of(&self, _: &str) -> Option<SpriteSize> {
        Some(SpriteSize { size: Vec2::splat(8.0), trimmed: Rect::new(0.0, 0.0, 8.0, 8.0) })
    }
}

const LOOKS: &str = r#"
[[terrains]]
symbol = "r"
value = 0
walkable = true
sprite = "looks/rug"

[[terrains]]
symbol = "f"
value = 1
sprite = "looks/roof"

[objects.lamp]
sprite = "looks/lamp"

[objects.rock]
blocks = true
color = "102030"
"#;

fn content<D: Definition>(folder: &Folder) -> Content<D> {
    folder.run(&["build", "--fast"]).succeeds();
    D::Game::load(|path| std::fs::read(folder.path("build").join(path)).ok()).ok().unwrap()
}

fn first_frame<D: Definition>(folder: &Folder) -> Vec<Shape> {
    let game = D::Game::start(content::<D>(folder), &Default::default(), 1);
    let show = |frame: Frame| drop(D::View::default().show(&game, frame));
    let (list, ()) = Frame::run(D::View::SIZE, &Input::default(), &AllArt, Language::English, show);
    list.items.into_iter().map(|item| item.shape).collect()
}

fn sprites(shapes: &[Shape]) -> Vec<&str> {
    let names = shapes.iter().filter_map(|shape| match shape {
        Shape::Sprite(sprite) => Some(sprite.name.as_str()),
        _ => None,
    });
    names.collect()
}

fn count_fills(shapes: &[Shape], color: Color) -> usize {
    shapes.iter().filter(|it| matches!(it, Shape::Rect { fill, .. } if *fill == color)).count()
}

fn change_room(folder: &Folder, id: &str, change: impl FnOnce(&mut Value)) {
    let mut room = folder.json(&format!("rooms/{id}.json"));
    change(&mut room);
    set_room(folder, id, room);
}

/// Adds a roof, a rug and a lamp to a square room, and checks that they show and change no hash.
fn decorate<D: Definition>(folder: &Folder, id: &str, side: usize, free: [i32; 2]) {
    let hash = |folder| D::Game::content_hash(&content::<D>(folder));
    let (plain_hash, plain) = (hash(folder), first_frame::<D>(folder));
    draw(folder.append("bistro.toml", LOOKS), ["looks/rug", "looks/roof", "looks/lamp"]);
    let one_cell = |symbol| {
        let mut rows = vec![".".repeat(side); side];
        rows[1].replace_range(1..2, symbol);
        rows
    };
    change_room(folder, id, |room| {
        room["layers"] = json!([
            { "name": "roof", "above": true, "grid": one_cell("f") },
            { "name": "rug", "grid": one_cell("r") },
        ]);
        room["objects"] = json!([{ "type": "lamp", "at": free }]);
    });
    assert!(folder.diagnostics().iter().all(|it| it["code"] != "unused-art"));
    let decorated = first_frame::<D>(folder);
    let (added, others): (Vec<_>, Vec<_>) =
        sprites(&decorated).into_iter().partition(|name| name.starts_with("looks/"));
    assert_eq!(added, ["looks/rug", "looks/lamp", "looks/roof"]);
    assert_eq!((hash(folder), others), (plain_hash, sprites(&plain)));

    change_room(folder, id, |room| room["objects"] = json!([{ "type": "rock", "at": free }]));
    assert_ne!(hash(folder), plain_hash, "an object that blocks is part of the game");
    let with_rock = first_frame::<D>(folder);
    assert_eq!(count_fills(&with_rock, Color::rgb(0x10, 0x20, 0x30)), 1);
    assert_eq!(with_rock.len(), decorated.len(), "no wall is drawn under the rock");
}

fn restaurant() -> Folder {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "format = 1", "format = 2");
    folder
}

#[test]
fn the_restaurant_draws_layers_and_objects() {
    decorate::<Restaurant>(&restaurant(), "mid", 7, [1, 1]);
}

#[test]
fn the_tank_battle_draws_layers_and_objects() {
    let folder = Folder::sample("tanks");
    let config = folder.read("bistro.toml");
    folder.write("bistro.toml", config.split("# Rising difficulty").next().unwrap());
    decorate::<Tanks>(&folder, "stage1", 26, [0, 4]);
}

#[test]
fn a_wall_shows_over_a_background_unless_it_is_invisible() {
    let (folder, wall) = (restaurant(), Color::rgb(0x4a, 0x44, 0x58));
    draw(&folder, ["rooms/hall", "rooms/wall"]);
    change_room(&folder, "mid", |room| room["background"] = json!("rooms/hall"));
    let walls = folder.read("rooms/mid.json").matches('#').count();
    assert_eq!(count_fills(&first_frame::<Restaurant>(&folder), wall), walls);

    folder.append(
        "bistro.toml",
        "[[terrains]]\nsymbol = \"#\"\nvalue = 1\nsprite = \"rooms/wall\"\n",
    );
    let count =
        |shapes: &[Shape]| sprites(shapes).into_iter().filter(|it| *it == "rooms/wall").count();
    assert_eq!(count(&first_frame::<Restaurant>(&folder)), walls);
    let shapes = first_frame::<Restaurant>(folder.append("bistro.toml", "invisible = true\n"));
    assert_eq!((count(&shapes), count_fills(&shapes, wall)), (0, 0));
}

#[test]
fn the_tank_battle_draws_a_terrain_with_the_sprite_that_its_room_chose() {
    let folder = Folder::sample("tanks");
    let count =
        |name| sprites(&first_frame::<Tanks>(&folder)).into_iter().filter(|it| *it == name).count();
    let bricks = count("ground/brick");
    draw(folder.replace("bistro.toml", "ground/brick", "ground/clay"), ["ground/clay"]);
    assert!(bricks > 0);
    assert_eq!([count("ground/clay"), count("ground/brick")], [bricks, 0]);
}
