//! Exporting the bundle.

use egui::Key;

use super::build_wall;
use crate::desk::Desk;

#[test]
fn the_bundle_has_unsaved_edits_and_an_error_leaves_it_as_it_was() {
    let mut desk = Desk::tiny();
    desk.edit(build_wall).click("Export").assert_shows("Exported");
    assert_eq!(desk.folder.json("build/config/position.json")["mid"][5 * 7 + 1], 1);

    let manifest = desk.folder.bytes("build/manifest.json");
    desk.edit(|draft| draft.remove("art/foods/eggs.png")).ctrl(Key::E);
    desk.assert_shows("Nothing was exported");
    desk.assert_shows("foods/eggs");
    assert_eq!(desk.folder.bytes("build/manifest.json"), manifest);
}

#[test]
fn another_folder_can_be_chosen_but_not_the_projects_own() {
    let mut desk = Desk::tiny();
    let (root, out) = (desk.folder.root(), desk.folder.outside("cdn"));
    desk.command("Export the bundle to").type_text(root.to_str().unwrap()).key(Key::Enter);
    desk.assert_shows("Nothing was exported");
    desk.click("Close")
        .command("Export the bundle to")
        .type_text(out.to_str().unwrap())
        .key(Key::Enter);
    assert!(out.join("manifest.json").exists() && root.join("bistro.toml").exists());
}
