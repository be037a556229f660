//! Sweeps, and stopping long work.

use bistro_pipeline::lab::Sweep;
use egui::Key;

use super::balance;
use crate::harness::{Folder, TestEditor};

impl TestEditor {
    fn vary(&mut self, which: &str, cell: &str, values: &str) -> &mut Self {
        self.click(&format!("{which} cell")).type_text(cell).key(Key::Enter);
        self.fill(&format!("{which} cell's values"), values)
    }

    fn sweep(&self) -> &Sweep {
        self.panels().balance.sweep().expect("a sweep has been played")
    }

    /// Clicks, and does not wait for the work that this starts.
    fn start(&mut self, label: &str) -> &mut Self {
        let at = self.find(label).rect().center();
        self.hold(at, true).hold(at, false)
    }
}

#[test]
fn a_sweep_of_one_cell_draws_any_figure_as_a_line_and_edits_nothing() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Sweep").vary("First", "oak price", "250..750:250").click("Play the sweep");
    let [cheap, own, _] = &editor.sweep().points[..] else { panic!("{:?}", editor.sweep().axes) };
    assert_eq!(own.summary, editor.panels().balance.study().unwrap().summary);
    assert!(cheap.summary != own.summary && editor.history().is_empty());

    let figure = own.summary.figures[1].measure.label.clone();
    editor.click("Figure to draw").click(&figure).assert_shows(&format!("Chart: {figure}"));
    assert!(!editor.shows("changed since"));
    editor.retype("tables/foods.csv", "101", "150").assert_shows("changed since");
}

#[test]
fn a_sweep_of_two_cells_is_a_heat_map_for_a_match_too() {
    let mut editor = crate::tanks::yard().open();
    editor.show(bistro_editor::shell::Tab::Balance).click("Number of runs").click("5 runs");
    editor.click("Sweep").vary("First", "tanks.1.speed", "5,10").click("Add a second cell");
    editor.vary("Second", "tanks.2.speed", "0..4:2").click("Play the sweep");
    assert_eq!(editor.sweep().points.len(), 6);
    editor.assert_shows("Heat map: ");
}

#[test]
fn a_sweep_that_makes_no_sense_says_why() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Sweep").vary("First", "foods.*.price", "1..20000");
    editor.click("Play the sweep").assert_shows("20000");
    editor.fill("First cell's values", "9..3").click("Play the sweep").assert_shows("`9..3`");
    editor.fill("First cell's values", "-5,5").click("Play the sweep").assert_shows("-5");
    assert!(editor.panels().balance.sweep().is_none());
}

#[test]
fn a_sweep_shows_the_time_left_and_keeps_its_points_when_it_is_stopped() {
    let mut editor = balance(&Folder::tiny());
    editor.click("Sweep").vary("First", "oak price", "1..9000").start("Play the sweep");
    editor
        .wait_until(|editor| editor.shows("%, about "))
        .click("Stop")
        .assert_shows("of 9000 points");
    assert!(editor.sweep().points.len() < 9000);
}
