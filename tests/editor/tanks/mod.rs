//! The tank battle in the editor.

use bistro_editor::shell::Tab;
use bistro_engine::Simulation;
use bistro_engine::world::Cell;
use bistro_tanks::{Battle, Point, Terrain};
use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use crate::harness::{Folder, TestEditor};
use crate::map::OnTheMap;

/// An open field, whose one enemy is far off and cannot move.
pub fn yard() -> Folder {
    let markers =
        json!({"base": [[12, 24]], "player_spawn": [[8, 24], [16, 24]], "enemy_spawn": [[0, 0]]});
    let folder = Folder::empty();
    folder
        .write("bistro.toml", "format = 1\nname = 'Yard'\ngame = 'tanks'\n")
        .write(
            "rooms/yard.json",
            json!({"grid": vec![".".repeat(26); 26], "markers": markers}).to_string(),
        )
        .write("tables/tanks.csv", "id,name,side,speed\n1,Ours,player,7.5\n2,Theirs,enemy,0\n")
        .write("tables/stages.csv", "id,room,enemies\n1,yard,2\n");
    folder
}

impl TestEditor {
    fn battle(&self) -> &Battle {
        self.panels().preview.game().expect("a battle is running")
    }

    fn tank_of(&self, seat: u8) -> Point {
        self.battle().tanks().iter().find(|tank| tank.who.seat == Some(seat)).unwrap().at
    }

    /// Holds the keys for a quarter of a second of the battle, and gives how far up each seat's
    /// tank has gone in each tick.
    fn drive<const N: usize>(&mut self, keys: [Key; N]) -> [f64; N] {
        let events = |pressed| {
            let modifiers = Modifiers::NONE;
            keys.map(|key| Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat: false,
                modifiers,
            })
        };
        let heights = |editor: &Self| -> [f64; N] {
            std::array::from_fn(|seat| {
                f64::from(editor.tank_of(seat as u8).y) / f64::from(bistro_tanks::PIXEL)
            })
        };
        self.send(events(true)).pass(0.05);
        let (before, tick) = (heights(self), self.battle().tick());
        self.pass(0.25);
        let (after, ticks) = (heights(self), f64::from(self.battle().tick() - tick));
        self.send(events(false));
        std::array::from_fn(|seat| (before[seat] - after[seat]) / ticks)
    }
}

fn started(folder: &Folder, mode: &str) -> TestEditor {
    let mut editor = folder.open();
    editor.show(Tab::Preview).click(mode).pass(0.1);
    editor
}

#[test]
fn two_people_drive_at_one_keyboard() {
    let mut editor = started(&yard(), "Two players");
    assert_eq!(editor.drive([Key::W, Key::ArrowUp]), [2.0, 2.0]);
    assert_eq!(editor.drive([Key::W, Key::ArrowDown]), [2.0, -2.0]);
    assert!(editor.history().is_empty(), "no key reached another panel");
}

#[test]
fn a_running_battle_takes_a_new_speed() {
    let mut editor = started(&yard(), "One player");
    assert_eq!(editor.drive([Key::W]), [2.0]);
    editor.retype("tables/tanks.csv", "7.5", "15");
    assert_eq!(editor.drive([Key::W]), [4.0]);
}

#[test]
fn a_running_battle_takes_a_wall_that_is_painted() {
    let mut editor = started(&yard(), "One player");
    let tick = editor.battle().tick();
    editor.show(Tab::Map).key(Key::B).left(&[("yard", 8, 23)]);
    assert_eq!(editor.battle().field().terrain(Cell::new(8, 23)), Terrain::Wall);
    assert!(editor.battle().tick() >= tick && !editor.battle().is_waiting());
    assert_eq!(editor.show(Tab::Preview).drive([Key::W]), [0.0]);
}

#[test]
fn painting_over_a_spawn_is_a_problem_at_once() {
    let mut editor = yard().open();
    editor.show(Tab::Map).key(Key::B).left(&[("yard", 1, 1)]);
    assert_eq!(editor.problem_codes(), ["spawn-blocked"]);
    assert!(editor.ctrl(Key::Z).problem_codes().is_empty());
}

#[test]
fn the_heat_map_shows_where_tanks_die() {
    let mut editor = yard().open();
    editor.show(Tab::Balance).click("Where tanks die");
    let heat = &editor.panels().map.heat().unwrap().counts["yard"];
    assert!(heat[&[0, 0]] >= 10 && heat[&[0, 0]] == heat[&[1, 1]], "{heat:?}");
    assert!(!heat.contains_key(&[25, 12]));
    assert!(editor.battle().outcome().is_none(), "the preview's own battle is left alone");
}

#[test]
fn every_game_in_the_pipelines_list_plays_in_the_editor() {
    // Not `all`, to which another test adds the example.
    let mut listed: Vec<&dyn bistro_pipeline::games::AnyGame> = Vec::new();
    bistro_pipeline::games::each(&mut listed);
    for game in listed {
        Folder::sample(game.name()).open().find("Timeline");
    }
}

#[test]
fn the_map_goes_to_the_room_where_the_heat_is() {
    let folder = yard();
    let attic = json!({"grid": vec![".".repeat(26); 26], "page": [0, 0]});
    folder.write("rooms/attic.json", attic.to_string());
    folder.replace("rooms/yard.json", "{", r#"{"page": [9, 0], "#);
    let mut editor = folder.open();
    let is_in_view = |editor: &TestEditor| {
        let at = editor.panels().map.cell_position("yard", [13, 13]).unwrap();
        (0.0..editor.find("Timeline").rect().left()).contains(&at.x)
    };
    assert!(!is_in_view(&editor));
    assert!(is_in_view(editor.show(Tab::Balance).click("Where tanks die")));
}

#[test]
fn a_wide_game_gets_a_wide_preview_and_a_tall_one_a_column() {
    let left = |editor: &TestEditor| {
        editor.harness.get_by_role_and_label(Role::Tab, "Preview").rect().left()
    };
    let folder = yard();
    let wide = left(&folder.open());
    assert!(wide < 1000.0 && left(folder.open().command("Reset the layout")) == wide);
    let restaurant = Folder::tiny();
    assert!(left(&folder.start(Some(restaurant.root().to_owned()))) > 1100.0);
}

#[test]
fn a_list_of_enemies_with_repeats_can_be_edited_as_text() {
    let folder = yard();
    let mut editor = folder.replace("tables/stages.csv", "yard,2", "yard,2|2").open();
    editor.show(Tab::Tables);
    for key in [Key::ArrowRight, Key::ArrowRight, Key::F2] {
        editor.key(key);
    }
    editor.ctrl(Key::A).type_text("2|2|2").key(Key::Enter).ctrl(Key::S);
    assert!(folder.read("tables/stages.csv").contains("1,yard,2|2|2"), "{:?}", editor.history());
}
