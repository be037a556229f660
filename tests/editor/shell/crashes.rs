//! A panic in background work is shown, and the editor and its unsaved work go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use bistro_base::disk::Blob;
use bistro_editor::jobs::Crashes;
use bistro_editor::shell::Tab;
use egui::Key;

use super::{build_wall, has_wall, wall_is_saved};
use crate::harness::{Folder, TestEditor};
use crate::preview::paused;

const SHOWN: &str = "Bistro failed in the background: on purpose";

impl TestEditor {
    /// Makes all work that this source file starts panic. Returns a count of the panics.
    fn break_jobs_of(&self, file: &'static str) -> Arc<AtomicUsize> {
        let panics = Arc::<AtomicUsize>::default();
        let count = Arc::clone(&panics);
        Crashes::of(&self.harness.ctx).set_test_hook(move |starter| {
            if starter.replace('\\', "/").ends_with(file) {
                count.fetch_add(1, SeqCst);
                panic!("on purpose");
            }
        });
        panics
    }

    fn mend_jobs(&mut self) -> &mut Self {
        Crashes::of(&self.harness.ctx).set_test_hook(|_| {});
        self
    }

    pub fn drop_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.outside(name);
        std::fs::write(&path, bytes).unwrap();
        self.drop_files(&[path]);
    }
}

/// With a wall unsaved, `start` sets off work of `file`, which panics.
#[track_caller]
fn survives(file: &'static str, shown: &str, start: impl FnOnce(&mut TestEditor)) {
    let mut editor = paused(&Folder::tiny());
    let panics = editor.edit(build_wall).break_jobs_of(file);
    start(&mut editor);
    editor.wait_until(|editor| editor.shows(shown)).wait_idle();
    let so_far = panics.load(SeqCst);
    editor.wait_idle().wait_idle();
    assert_eq!(panics.load(SeqCst), so_far, "it keeps trying");

    assert!(has_wall(editor.mend_jobs().key(Key::Escape)) && !wall_is_saved(&editor.folder));
    assert!(wall_is_saved(&editor.ctrl(Key::S).folder));
}

fn change_a_price(editor: &mut TestEditor) {
    let table = editor.folder.read("tables/foods.csv").replace(",101,", ",140,");
    editor.edit(|draft| draft.put_bytes("tables/foods.csv", Blob::new(table)));
}

#[test]
fn the_editor_survives_its_check() {
    survives("worker.rs", "Bistro failed while checking", |editor| {
        change_a_price(editor);
        editor.show(Tab::Tables).show(Tab::Art).show(Tab::Balance).show(Tab::Problems);
    });
}

#[test]
fn the_editor_survives_its_journal_and_its_save() {
    survives("document/storage.rs", SHOWN, change_a_price);
    survives("document/storage.rs", "Try again", |editor| _ = editor.ctrl(Key::S));
}

#[test]
fn the_editor_survives_its_watcher_and_its_scan() {
    let write = |editor: &mut TestEditor| _ = editor.folder.write("assets/new.txt", "new");
    survives("watcher.rs", "no longer noticed", write);
    survives("document/storage.rs", SHOWN, write);
}

#[test]
fn the_editor_survives_its_textures() {
    for file in ["document/checks.rs", "src/textures.rs"] {
        survives(file, SHOWN, |editor| {
            let vase = Blob::new(editor.folder.bytes("art/furniture/vase.png"));
            editor.edit(|draft| draft.put_bytes("art/foods/eggs.png", vase)).show(Tab::Art);
        });
    }
}

#[test]
fn the_editor_survives_an_export() {
    survives("shell/export.rs", SHOWN, |editor| _ = editor.ctrl(Key::E));
    survives("exchange/export.rs", SHOWN, |editor| {
        editor.command("Export a room").click("Export room");
    });
}

#[test]
fn the_editor_survives_an_import() {
    survives("tables/import/mod.rs", SHOWN, |editor| editor.drop_file("foods.csv", "id\n1\n"));
    survives("exchange/import.rs", SHOWN, |editor| editor.drop_file("a.tmx", "<map/>"));
    survives("atlas/add_images.rs", SHOWN, |editor| {
        editor.drop_file("a.png", editor.folder.bytes("art/foods/eggs.png"));
    });
}

#[test]
fn the_editor_survives_the_work_of_its_panels() {
    survives("atlas/weights.rs", SHOWN, |editor| _ = editor.show(Tab::Art));
    survives("sessions/preview.rs", SHOWN, change_a_price);
    survives("map/canvas.rs", SHOWN, |editor| {
        editor.edit(|draft| draft.room_mut("mid").unwrap().grid.set([1, 4].into(), '#'));
    });
    survives("tables/follow.rs", SHOWN, |editor| {
        let rows: String = (3..2100).map(|id| format!("{id},Dish,foods/eggs,1,1\n")).collect();
        let table = Blob::new(editor.folder.read("tables/foods.csv") + &rows);
        editor.show(Tab::Tables).edit(|draft| draft.put_bytes("tables/foods.csv", table));
    });
}

#[test]
fn a_balance_run_that_panicked_says_so_until_an_edit_starts_another() {
    let mut editor = paused(&Folder::tiny());
    editor.break_jobs_of("jobs/rerun.rs");
    editor.show(Tab::Balance).assert_shows(SHOWN);
    editor.click("Number of runs").click("5 runs").click("Length of a run").click("30m");
    editor.pass(60.0).mend_jobs().wait_idle().assert_shows("Bistro failed to work this out");
    change_a_price(&mut editor);
    assert!(editor.panels().balance.study().is_some());
}
