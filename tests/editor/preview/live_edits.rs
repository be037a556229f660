//! Edits reach the running game, and errors do not stop it.

use bistro_base::disk::Blob;
use bistro_runtime::content::{Cell, FoodId, Item};
use bistro_runtime::game::Activity;
use egui::{Key, Shape};

use super::paused;
use crate::harness::{Folder, TestEditor};

impl TestEditor {
    /// Changes a file's text as an unsaved edit.
    pub fn retype(&mut self, file: &str, old: &str, new: &str) -> &mut Self {
        let text = self.folder.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.edit(|draft| draft.put_bytes(file, Blob::new(text.replacen(old, new, 1))))
    }

    fn paints(&self, words: &str) -> bool {
        let mut shapes = self.harness.output().shapes.iter();
        shapes.any(
            |clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == words),
        )
    }
}

#[test]
fn a_new_price_reaches_the_shop_and_gold_and_purchases_stay() {
    let mut editor = paused(&Folder::tiny());
    editor.tap("Foods").click("Buy Noodles").step_until(|game| game.counts().served == 1);
    let time = editor.game().now();
    editor.retype("tables/furniture.csv", "500", "250").tap("Furniture").click("Buy Oak table");
    assert_eq!((editor.game().gold(), editor.game().now()), (49, time));
    assert!(editor.game().owns(Item::Food(FoodId(2))));
}

#[test]
fn a_walker_goes_round_a_wall_that_is_put_in_the_way() {
    let mut editor = paused(&Folder::tiny());
    let passes_the_gap = |editor: &TestEditor| {
        let walker = editor.game().customers().next().unwrap();
        let Activity::Walking { to, .. } = walker.activity else { panic!("{walker:?}") };
        let walk = editor.game().content().route(walker.at, to).unwrap();
        walk.cells.iter().any(|cell| cell.at == Cell::new(5, 2))
    };
    assert!(passes_the_gap(&editor));
    editor.retype("rooms/mid.json", "\"at\": [3, 1]", "\"at\": [5, 2]");
    assert!(!passes_the_gap(&editor));
    editor.step_until(|game| game.counts().served == 1);
}

#[test]
fn a_missing_sprite_is_a_labelled_placeholder_until_its_image_comes() {
    let mut editor = paused(Folder::tiny().replace(
        "tables/furniture.csv",
        "furniture/table",
        "furniture/stool",
    ));
    assert!(editor.problem_codes().contains(&"missing-sprite"));
    assert!(editor.paints("stool") && !editor.shows("last good build"));
    let image = Blob::new(editor.folder.bytes("art/furniture/vase.png"));
    editor.edit(|draft| draft.put_bytes("art/furniture/stool.png", image));
    assert!(!editor.paints("stool"));
}

#[test]
fn with_an_error_the_last_good_build_plays_on_and_says_so() {
    let mut editor = paused(&Folder::tiny());
    editor.retype("tables/foods.csv", "101", "dear").assert_shows("Playing the last good build");
    editor.step_until(|game| game.counts().served == 1);
    assert!(!editor.ctrl(Key::Z).shows("last good build"));
    assert_eq!(editor.game().counts().served, 1);
}

#[test]
fn removing_something_owned_is_reported() {
    let mut editor = paused(&Folder::tiny());
    editor.command("Own everything");
    editor.retype("tables/furniture.csv", "2,Oak table,table,table1,2,furniture/table,500,4,", "");
    editor.assert_shows("furniture 2 no longer exists");
}

#[test]
fn a_project_that_opens_broken_starts_by_itself_once_it_is_mended() {
    let mut editor = Folder::tiny().replace("tables/foods.csv", "101", "dear").open();
    editor.assert_shows("Nothing to play yet");
    editor.retype("tables/foods.csv", "dear", "101").assert_shows("Gold: 400");
}

#[test]
fn a_content_only_project_says_so() {
    let editor = Folder::tiny().replace("bistro.toml", "game = \"restaurant\"", "").open();
    editor.assert_shows("This project is content only");
    assert!(editor.panels().preview.game::<bistro_runtime::game::Game>().is_none());
}
