//! Edits that take long: the window goes on, and they keep their order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use bistro_base::disk::Blob;
use bistro_editor::jobs::Crashes;
use egui::{Event, Key, Modifiers};

use super::quick_typing::{keys, typing};
use super::{FOODS, workbook};
use crate::harness::{Folder, TestEditor};

impl TestEditor {
    /// Gives these events while no edit can be made, and then lets the edits go on.
    fn stalled(&mut self, events: Vec<Vec<Event>>, meanwhile: impl FnOnce(&mut Self)) -> &mut Self {
        let is_stalled = Arc::new(AtomicBool::new(true));
        let seen = Arc::clone(&is_stalled);
        Crashes::of(&self.harness.ctx).set_test_hook(move |file| {
            while file.ends_with("edit_queue.rs") && seen.load(Relaxed) {
                std::thread::sleep(Duration::from_millis(5));
            }
        });
        for event in events.concat() {
            self.send([event]);
        }
        self.send([]).send([]);
        meanwhile(self);
        is_stalled.store(false, Relaxed);
        self.wait_idle()
    }
}

fn ctrl(key: Key) -> Vec<Event> {
    keys(Modifiers::COMMAND, key)
}

#[test]
fn edits_show_at_once_and_undo_and_save_keep_their_place_among_them() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    let events = vec![typing("1\t2\n"), ctrl(Key::Z), typing("3\n"), ctrl(Key::S)];
    editor.click("price, row 2").stalled(events, |editor| {
        assert!(editor.history().is_empty());
        let workspace = editor.harness.state_mut().workspace_mut().unwrap();
        assert!(
            !workspace.with_context(|_, cx| cx.checked),
            "an import or a tuning would wait too"
        );
        assert_eq!([editor.value("price, row 2"), editor.value("income, row 3")], ["1", "3"]);
    });
    assert!(editor.folder.read(FOODS).ends_with("eggs,1,20\n2,Noodles,foods/noodles,101,3\n"));
    assert_eq!(editor.history(), ["Set price in foods", "Set income in foods"]);
}

#[test]
fn an_edit_that_is_refused_later_is_rolled_back_and_the_next_is_kept() {
    let file = workbook(&["id|level|gold|odd", "1|3|5|=MYMACRO(B2)→8"]);
    let mut editor = TestEditor::at_table(Folder::tiny().write("tables/extra.xlsx", file), "extra");
    editor
        .click("level, row 2")
        .stalled(vec![typing("4\t6\n")], |editor| assert_eq!(editor.value("level, row 2"), "4"));
    assert_eq!([editor.value("level, row 2"), editor.value("gold, row 2")], ["3", "6"]);
    editor.assert_shows("Bistro does not calculate MYMACRO");

    editor.click("level, row 2").stalled(vec![typing("4\n"), ctrl(Key::Z)], |_| {});
    assert_eq!(editor.history(), ["Set gold in extra"], "the undo was for the refused edit");
}

#[test]
fn an_edit_that_another_panel_overtakes_is_kept_and_stays_first() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("price, row 2").stalled(vec![typing("7\n")], |editor| {
        let add = |draft: &mut bistro_pipeline::project::Sources| {
            draft.put_bytes("assets/a.txt", Blob::new("a"))
        };
        editor
            .harness
            .state_mut()
            .workspace_mut()
            .unwrap()
            .with_context(|_, cx| cx.edit("Add a file".into(), add));
    });
    assert_eq!(editor.history(), ["Set price in foods", "Add a file"]);
    assert!(editor.sources().contains("assets/a.txt"));
    assert!(!editor.ctrl(Key::Z).sources().contains("assets/a.txt"));
    assert_eq!(editor.value("price, row 2"), "7");
}

#[test]
fn a_fill_works_on_the_value_that_was_typed_just_before_it() {
    let mut editor = TestEditor::at_table(&Folder::tiny(), "foods");
    editor.click("price, row 2").stalled(vec![typing("7\n"), ctrl(Key::D)], |_| {});
    assert_eq!(editor.value("price, row 3"), "7");
}
