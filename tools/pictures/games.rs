//! Each game, in the middle of play.

use bistro_base::words::Language;
use bistro_editor::preview::PreviewCommand;
use bistro_editor::shell::Tab;
use bistro_moba::{Battle, CELL, Fighter};
use egui::Key;

use crate::capture::{WHOLE_WINDOW, WINDOW, WITH_ART, open};
use crate::harness::{Folder, TestEditor, fixture};
use crate::moles::simulation::Game;

const UPRIGHT: [f32; 2] = [700.0, 900.0];
const WIDE: [f32; 2] = [1100.0, 660.0];

impl TestEditor {
    /// Plays the paused game in frames of this length until `is_done`, and pauses it again.
    fn play_until(&mut self, frame: f64, mut is_done: impl FnMut(&Self) -> bool) -> &mut Self {
        self.preview(PreviewCommand::PlayOrPause);
        let came = (0..600).any(|_| {
            self.harness.input_mut().time = Some(self.harness.ctx.time() + frame);
            is_done(self.send([]))
        });
        assert!(came, "it never came to that");
        self.preview(PreviewCommand::PlayOrPause)
    }

    pub fn play_for(&mut self, seconds: f64) -> &mut Self {
        let end = self.harness.ctx.time() + seconds;
        self.play_until(1.0, |editor| editor.harness.ctx.time() >= end)
    }
}

/// With the computer in every seat, once `watch` on the game's menu is clicked.
fn watching(sample: &str, watch: &str) -> TestEditor {
    let mut editor = open(&Folder::sample(sample), WIDE);
    editor.maximise(Tab::Preview).click(watch);
    editor
}

#[test]
fn restaurant() {
    let mut editor = crate::capture::restaurant(UPRIGHT);
    editor.maximise(Tab::Preview).play_for(4.0).capture(
        "restaurant",
        WITH_ART,
        TestEditor::game_screen,
    );
}

#[test]
fn restaurant_shop() {
    let mut editor = crate::capture::restaurant(UPRIGHT);
    editor.maximise(Tab::Preview).click("Upgrades");
    editor.capture("restaurant-shop", WITH_ART, TestEditor::game_screen);
}

#[test]
fn tanks() {
    let is_busy = |editor: &TestEditor| {
        let battle = editor.panels().preview.game::<bistro_tanks::Battle>().unwrap();
        battle.tanks().len() >= 5 && battle.shells().len() >= 2
    };
    let mut editor = watching("tanks", "Watch");
    editor.play_for(10.0).play_until(0.5, is_busy).capture(
        "tanks",
        WITH_ART,
        TestEditor::game_screen,
    );
}

#[test]
fn fishing() {
    let mut editor = watching("fishing", "Watch the computer");
    editor.play_for(25.0).capture("fishing", WITH_ART, TestEditor::game_screen);
}

#[test]
fn basketball() {
    let mut editor = watching("basketball", "Watch");
    editor.play_for(20.0).play_until(0.2, |editor| editor.shows("Attack ›"));
    editor.capture("basketball", WITH_ART, TestEditor::game_screen);
}

#[test]
fn behaviour_tree() {
    let mut editor = open(&Folder::sample("basketball"), WINDOW);
    editor.show(Tab::Behaviour).show(Tab::Preview).click("Watch");
    editor.play_for(6.0).play_until(0.2, |editor| editor.shows("Attack ›"));
    editor.capture("behaviour-tree", WHOLE_WINDOW, TestEditor::dock);
}

#[test]
fn moba() {
    let is_a_fight = |editor: &TestEditor| {
        let heroes = editor.panels().preview.game::<Battle>().unwrap().heroes();
        let first = &heroes[0];
        let is_near = |hero: &&Fighter| {
            let distance = (hero.at.x - first.at.x).abs() + (hero.at.y - first.at.y).abs();
            hero.is_alive() && distance < 7 * CELL
        };
        let near = Vec::from_iter(heroes.iter().filter(is_near));
        near.len() >= 3 && near.iter().any(|hero| hero.who.side != first.who.side)
    };
    let mut editor = watching("moba", "Watch");
    editor.play_for(45.0).play_until(1.0, is_a_fight).capture(
        "moba",
        WITH_ART,
        TestEditor::game_screen,
    );
}

#[test]
fn moles() {
    bistro_editor::games::add(&crate::moles::definition::Moles);
    let folder = Folder::copy_of(&fixture("../editor/examples/moles/project"));
    let mut editor = open(&folder, WINDOW);
    editor.show(Tab::Balance).click("Where moles escape").show(Tab::Map).key(Key::Num0);
    let are_up =
        |editor: &TestEditor| editor.panels().preview.game::<Game>().unwrap().moles().count() > 1;
    editor.play_for(6.0).play_until(0.2, are_up);
    // The programmers' pages are only in English.
    editor.capture_in(&[Language::English], "moles", WHOLE_WINDOW, TestEditor::dock);
}
