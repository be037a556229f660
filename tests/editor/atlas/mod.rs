//! The art panel.

mod textures;

use std::path::PathBuf;

use bistro_editor::shell::Tab;
use bistro_pipeline::project::Sources;
use egui::{Event, Key, vec2};

use crate::harness::{Folder, TestEditor};

const SCHOLAR: &str = "characters/scholar/icon";
const STAGE: &str = "Close-up of characters/scholar/icon";

fn art_panel(folder: &Folder) -> TestEditor {
    let mut editor = folder.open();
    editor.show(Tab::Art).ctrl(Key::Num0);
    editor
}

fn image_outside(folder: &Folder, name: &str) -> PathBuf {
    let file = folder.outside(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    image::RgbaImage::from_pixel(12, 9, image::Rgba([200, 30, 30, 255])).save(&file).unwrap();
    file
}

fn point(editor: &TestEditor, name: &str) -> Option<[i32; 2]> {
    editor.snapshot().config.art.sprites.get(SCHOLAR)?.points.get(name).copied()
}

#[test]
fn an_atlas_shows_its_occupancy_and_the_bundle_its_weight_against_the_budget() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[packages]\nmain_budget = \"1 KB\"\n");
    let editor = art_panel(&folder);
    let occupancy = editor.snapshot().art.atlases["characters"].occupancy();
    editor.assert_shows(&format!("{:.1}%", occupancy * 100.0));
    editor.assert_shows(&format!("of {}", bistro_pipeline::config::show_size(1024)));
    assert!(!folder.path("build").exists());
}

#[test]
fn a_sprite_is_chosen_by_search_or_on_its_page() {
    let mut editor = art_panel(&Folder::tiny());
    editor.fill("Find a sprite", "VASE").click("furniture/vase").assert_shows("Atlas furniture");
    let page = editor.find("Atlas page").rect();
    assert_eq!(
        editor.click_at(page.left_top() + vec2(5.0, 5.0)).panels().art.selected_sprite(),
        None
    );

    let (sheet, frame) = editor.snapshot().art.frame("furniture/table").unwrap();
    let [size, at] = [sheet.size(), frame.at].map(|[x, y]| vec2(x as f32, y as f32));
    // A page this small is drawn four times its size.
    let on_screen = page.center() + (at + vec2(2.0, 2.0) - size / 2.0) * 4.0;
    assert_eq!(editor.click_at(on_screen).panels().art.selected_sprite(), Some("furniture/table"));
}

#[test]
fn the_flip_book_plays_a_pair_of_frames() {
    let mut editor = art_panel(&Folder::tiny());
    editor.click(SCHOLAR).click("Frame 2").assert_shows(&format!("{STAGE}2"));
    editor.key(Key::Space);
    let second = editor.shows(&format!("{STAGE}2"));
    editor.harness.input_mut().time = Some(editor.harness.ctx.time() + 0.4);
    assert_ne!(editor.send([]).shows(&format!("{STAGE}2")), second);
}

#[test]
fn a_named_point_is_placed_dragged_and_exported_with_its_frame() {
    let mut editor = art_panel(&Folder::tiny());
    let size = editor.snapshot().art.frame(SCHOLAR).unwrap().1.source_size.map(|side| side as i32);
    editor.click(SCHOLAR).fill("Name of a new point", "hand").key(Key::Enter);
    let stage = editor.find(STAGE).rect();
    assert_eq!(point(editor.click_at(stage.left_top() + vec2(2.0, 2.0)), "hand"), Some([0, 0]));

    let handle = editor.find("Handle of hand").rect().center();
    editor.drag(&[handle, stage.center(), stage.right_bottom()]);
    assert_eq!(point(&editor, "hand"), Some(size));
    assert_eq!(editor.history(), ["Add point hand", "Move point hand", "Move point hand"]);
    editor.ctrl(Key::E);
    assert!(editor.folder.read("build/atlas/characters-0.json").contains("\"hand\""));
    assert_eq!(point(editor.click("Remove point hand"), "hand"), None);
}

#[test]
fn the_pivot_is_dragged_and_escape_puts_it_back() {
    let mut editor = art_panel(&Folder::tiny());
    let stage = editor.click(SCHOLAR).find(STAGE).rect();
    let anchor =
        |editor: &TestEditor| editor.snapshot().art.frame(SCHOLAR).unwrap().1.anchor.unwrap();
    editor
        .hold(stage.center(), true)
        .move_to(stage.left_top())
        .key(Key::Escape)
        .hold(stage.left_top(), false);
    assert_eq!(anchor(editor.wait_idle()), [0.5, 0.5]);
    assert_eq!(anchor(editor.drag(&[stage.center(), stage.center_bottom()])), [0.5, 1.0]);
}

#[test]
fn dropped_images_and_folders_join_an_atlas_as_one_step() {
    let mut editor = TestEditor::tiny();
    let soup = image_outside(&editor.folder, "汤.png");
    let cakes = image_outside(&editor.folder, "cakes/lemon.png").parent().unwrap().to_owned();
    editor.drop_files(&[soup, cakes]).click("foods").click("Add 2 images");
    assert_eq!(editor.panels().art.selected_sprite(), Some("foods/汤"));
    assert!(editor.snapshot().art.frame("foods/cakes/lemon").is_some());
    assert_eq!(editor.history(), ["Add 2 images to art/foods/"]);
    editor.ctrl(Key::S);
    assert!(editor.folder.path("art/foods/汤.png").exists());
}

#[test]
fn dropped_images_wait_for_a_folder_and_the_dialog_says_which_it_fills() {
    let mut editor = art_panel(&Folder::tiny());
    let soup = image_outside(&editor.folder, "soup.png");
    editor
        .drop_files(&[soup])
        .click("Add 1 image")
        .assert_shows("Choose the folder that they go into");
    editor.click("foods").assert_shows("copied to art/foods/, and packed in the atlas “foods”");
    editor.fill("Into the folder (each one under art/ is an atlas)", "art\\soups/hot/");
    editor.assert_shows("art/soups/hot/, which makes a new atlas, “soups”");
    assert!(editor.click("Add 1 image").sources().contains("art/soups/hot/soup.png"));
}

#[test]
fn an_image_that_replaces_another_says_so_and_none_can_leave_the_project() {
    let mut editor = art_panel(&Folder::tiny());
    let eggs = image_outside(&editor.folder, "eggs.png");
    editor.click("Add images…").fill("Image", eggs.to_str().unwrap()).click("foods");
    editor.assert_shows("replaces the one that is there");
    editor.fill("Into the folder (each one under art/ is an atlas)", "../..").click("Add 1 image");
    assert_eq!(editor.history(), Vec::<&str>::new());
    editor.click("foods").click("Add 1 image");
    assert_eq!(editor.snapshot().art.frame("foods/eggs").unwrap().1.source_size, [12, 9]);
}

#[test]
fn delete_removes_the_image_only_while_the_art_panel_has_the_keyboard() {
    let mut editor = TestEditor::tiny();
    let kept = |sources: &Sources| sources.contains("art/characters/scholar/icon.png");
    editor.show(Tab::Art).click(SCHOLAR).show(Tab::History).key(Key::Delete);
    assert!(kept(editor.sources()));
    editor.show(Tab::Art).send([Event::PointerGone]).key(Key::Delete);
    assert!(!kept(editor.sources()));
}

#[test]
fn an_atlas_weighs_what_its_files_do_whatever_they_are_named() {
    for (config, stem) in [("", "characters-0"), ("numbered = false", "characters")] {
        let folder = Folder::tiny();
        folder.append("bistro.toml", &format!("[art.atlases.characters]\n{config}\n"));
        let mut editor = art_panel(&folder);
        editor.ctrl(Key::E);
        let size =
            |extension| folder.bytes(&format!("build/atlas/{stem}.{extension}")).len() as u64;
        editor.assert_shows(&bistro_pipeline::config::show_size(size("png") + size("json")));
    }
}
