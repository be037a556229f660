//! Edits reach the running game, and errors do not stop it.

use bistro_base::disk::Blob;
use bistro_runtime::content::{Cell, FoodId, Item};
use bistro_runtime::game::Activity;
use egui::{Key, Shape};

use super::paused;
use crate::desk::{Desk, Folder};

impl Desk {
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
    let mut desk = paused(&Folder::tiny());
    desk.tap("Foods").click("Buy Noodles").step_until(|game| game.counts().served == 1);
    let time = desk.game().now();
    desk.retype("tables/furniture.csv", "500", "250").tap("Furniture").click("Buy Oak table");
    assert_eq!((desk.game().gold(), desk.game().now()), (49, time));
    assert!(desk.game().owns(Item::Food(FoodId(2))));
}

#[test]
fn a_walker_goes_round_a_wall_that_is_put_in_the_way() {
    let mut desk = paused(&Folder::tiny());
    let passes_the_gap = |desk: &Desk| {
        let walker = desk.game().customers().next().unwrap();
        let Activity::Walking { to, .. } = walker.activity else { panic!("{walker:?}") };
        let walk = desk.game().content().route(walker.at, to).unwrap();
        walk.cells.iter().any(|cell| cell.at == Cell::new(5, 2))
    };
    assert!(passes_the_gap(&desk));
    desk.retype("rooms/mid.json", "\"at\": [3, 1]", "\"at\": [5, 2]");
    assert!(!passes_the_gap(&desk));
    desk.step_until(|game| game.counts().served == 1);
}

#[test]
fn a_missing_sprite_is_a_labelled_placeholder_until_its_image_comes() {
    let mut desk = paused(Folder::tiny().replace(
        "tables/furniture.csv",
        "furniture/table",
        "furniture/stool",
    ));
    assert!(desk.problem_codes().contains(&"missing-sprite"));
    assert!(desk.paints("stool") && !desk.shows("last good build"));
    let image = Blob::new(desk.folder.bytes("art/furniture/vase.png"));
    desk.edit(|draft| draft.put_bytes("art/furniture/stool.png", image));
    assert!(!desk.paints("stool"));
}

#[test]
fn with_an_error_the_last_good_build_plays_on_and_says_so() {
    let mut desk = paused(&Folder::tiny());
    desk.retype("tables/foods.csv", "101", "dear").assert_shows("Playing the last good build");
    desk.step_until(|game| game.counts().served == 1);
    assert!(!desk.ctrl(Key::Z).shows("last good build"));
    assert_eq!(desk.game().counts().served, 1);
}

#[test]
fn removing_something_owned_is_reported() {
    let mut desk = paused(&Folder::tiny());
    desk.command("Own everything");
    desk.retype("tables/furniture.csv", "2,Oak table,table,table1,2,furniture/table,500,4,", "");
    desk.assert_shows("furniture 2 no longer exists");
}

#[test]
fn a_project_that_opens_broken_starts_by_itself_once_it_is_mended() {
    let mut desk = Folder::tiny().replace("tables/foods.csv", "101", "dear").open();
    desk.assert_shows("Nothing to play yet");
    desk.retype("tables/foods.csv", "dear", "101").assert_shows("Gold: 400");
}

#[test]
fn a_content_only_project_says_so() {
    let desk = Folder::tiny().replace("bistro.toml", "game = \"restaurant\"", "").open();
    desk.assert_shows("This project is content only");
    assert!(desk.panels().preview.game::<bistro_runtime::game::Game>().is_none());
}
