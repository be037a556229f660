//! A panic in background work is shown, and the editor and its unsaved work go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use bistro_base::disk::Blob;
use bistro_editor::jobs::Crashes;
use bistro_editor::shell::Tab;
use egui::Key;

use super::{build_wall, has_wall, wall_is_saved};
use crate::desk::{Desk, Folder};
use crate::preview::paused;

const SHOWN: &str = "Bistro failed in the background: on purpose";

impl Desk {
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
fn survives(file: &'static str, shown: &str, start: impl FnOnce(&mut Desk)) {
    let mut desk = paused(&Folder::tiny());
    let panics = desk.edit(build_wall).break_jobs_of(file);
    start(&mut desk);
    desk.wait_until(|desk| desk.shows(shown)).settle();
    let so_far = panics.load(SeqCst);
    desk.settle().settle();
    assert_eq!(panics.load(SeqCst), so_far, "it keeps trying");

    assert!(has_wall(desk.mend_jobs().key(Key::Escape)) && !wall_is_saved(&desk.folder));
    assert!(wall_is_saved(&desk.ctrl(Key::S).folder));
}

fn change_a_price(desk: &mut Desk) {
    let table = desk.folder.read("tables/foods.csv").replace(",101,", ",140,");
    desk.edit(|draft| draft.put_bytes("tables/foods.csv", Blob::new(table)));
}

#[test]
fn the_editor_survives_its_check() {
    survives("worker.rs", "Bistro failed while checking", |desk| {
        change_a_price(desk);
        desk.show(Tab::Tables).show(Tab::Art).show(Tab::Balance).show(Tab::Problems);
    });
}

#[test]
fn the_editor_survives_its_journal_and_its_save() {
    survives("document/storage.rs", SHOWN, change_a_price);
    survives("document/storage.rs", "Try again", |desk| _ = desk.ctrl(Key::S));
}

#[test]
fn the_editor_survives_its_watcher_and_its_scan() {
    let write = |desk: &mut Desk| _ = desk.folder.write("assets/new.txt", "new");
    survives("watcher.rs", "no longer noticed", write);
    survives("document/storage.rs", SHOWN, write);
}

#[test]
fn the_editor_survives_its_textures() {
    for file in ["document/checks.rs", "src/textures.rs"] {
        survives(file, SHOWN, |desk| {
            let vase = Blob::new(desk.folder.bytes("art/furniture/vase.png"));
            desk.edit(|draft| draft.put_bytes("art/foods/eggs.png", vase)).show(Tab::Art);
        });
    }
}

#[test]
fn the_editor_survives_an_export() {
    survives("shell/export.rs", SHOWN, |desk| _ = desk.ctrl(Key::E));
    survives("exchange/export.rs", SHOWN, |desk| {
        desk.command("Export a room").click("Export room");
    });
}

#[test]
fn the_editor_survives_an_import() {
    survives("tables/import/mod.rs", SHOWN, |desk| desk.drop_file("foods.csv", "id\n1\n"));
    survives("exchange/import.rs", SHOWN, |desk| desk.drop_file("a.tmx", "<map/>"));
    survives("atlas/add_images.rs", SHOWN, |desk| {
        desk.drop_file("a.png", desk.folder.bytes("art/foods/eggs.png"));
    });
}

#[test]
fn the_editor_survives_the_work_of_its_panels() {
    survives("atlas/weights.rs", SHOWN, |desk| _ = desk.show(Tab::Art));
    survives("sessions/preview.rs", SHOWN, change_a_price);
    survives("map/canvas.rs", SHOWN, |desk| {
        desk.edit(|draft| draft.room_mut("mid").unwrap().grid.set([1, 4].into(), '#'));
    });
    survives("tables/follow.rs", SHOWN, |desk| {
        let rows: String = (3..2100).map(|id| format!("{id},Dish,foods/eggs,1,1\n")).collect();
        let table = Blob::new(desk.folder.read("tables/foods.csv") + &rows);
        desk.show(Tab::Tables).edit(|draft| draft.put_bytes("tables/foods.csv", table));
    });
}

#[test]
fn a_balance_run_that_panicked_says_so_until_an_edit_starts_another() {
    let mut desk = paused(&Folder::tiny());
    desk.break_jobs_of("jobs/rerun.rs");
    desk.show(Tab::Balance).assert_shows(SHOWN);
    desk.click("Number of runs").click("5 runs").click("Length of a run").click("30m");
    desk.pass(60.0).mend_jobs().settle().assert_shows("Bistro failed to work this out");
    change_a_price(&mut desk);
    assert!(desk.panels().balance.study().is_some());
}
