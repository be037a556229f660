//! The fishing game in the editor.

use bistro_editor::shell::Tab;
use bistro_fishing::{CELL, Phase, Round};
use egui::{Event, Key, Modifiers};
use serde_json::json;

use crate::harness::{Folder, TestEditor};
use crate::map::OnTheMap;

/// An open pond with no fish, whose one rival is far off and keeps still.
fn pond() -> Folder {
    let markers = json!({"player_start": [[2, 5]], "rival_start": [[28, 1]]});
    let room = json!({"grid": vec![".".repeat(30); 10], "markers": markers});
    let folder = Folder::empty();
    folder
        .write("bistro.toml", "format = 2\nname = 'Pond'\ngame = 'fishing'\n")
        .write("rooms/pond.json", room.to_string())
        .write("tables/modes.csv", "id,name,room,rivals,fish,return_seconds\n1,Calm,pond,1,0,5\n")
        .write("tables/spawns.csv", "id,name,chance,effect\n1,Fry,100,grow\n")
        .write("tables/rivals.csv", "id,name,personality\n1,Sleepy,1\n")
        .write("tables/personalities.csv", "id,name,kind,effort\n1,still,wanderer,0\n")
        .write("tables/settings.csv", "key,value\nspeed,3\nlarge_speed,3\nturn_seconds,0\n");
    folder
}

impl TestEditor {
    fn round(&self) -> &Round {
        self.panels().preview.game().expect("a round is running")
    }

    /// Holds the right arrow for a while, and gives the speed at the end in cells a second.
    fn swim_right(&mut self, seconds: f64) -> i32 {
        let (key, modifiers) = (Key::ArrowRight, Modifiers::NONE);
        let event = |pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        };
        self.send([event(true)]).pass(seconds);
        let speed = self.round().swimmers()[0].velocity.x * 30;
        self.send([event(false)]);
        (speed + CELL / 2) / CELL
    }
}

fn started(folder: &Folder) -> TestEditor {
    let mut editor = folder.open();
    editor.show(Tab::Preview).click("Watch the computer").pass(0.1);
    assert_eq!(editor.round().phase(), Phase::Playing);
    editor
}

#[test]
fn a_running_round_takes_a_new_speed_and_a_rock_that_is_painted() {
    let mut editor = started(&pond());
    assert_eq!(editor.swim_right(0.2), 3);
    editor.retype("tables/settings.csv", "\nspeed,3", "\nspeed,6");
    assert_eq!(editor.swim_right(0.2), 6);
    let ahead = editor.pass(0.1).round().swimmers()[0].at.x / CELL + 2;
    editor.show(Tab::Map).key(Key::B).left(&[("pond", ahead, 5)]);
    assert_eq!(editor.show(Tab::Preview).swim_right(0.8), 0);
}

#[test]
fn painting_over_a_start_is_a_problem_at_once() {
    let mut editor = pond().open();
    editor.show(Tab::Map).key(Key::B).left(&[("pond", 2, 5)]);
    assert_eq!(editor.problem_codes(), ["swimmer-start-blocked"]);
    assert!(editor.ctrl(Key::Z).problem_codes().is_empty());
}
