//! The layout, theme and language, which are remembered between runs.

use bistro_base::words::Language;
use bistro_editor::shell::Tab;
use egui::{Key, Role, Theme};
use egui_kittest::kittest::Queryable;

use crate::desk::{Desk, Folder};

fn tab_rect(desk: &Desk, title: &str) -> egui::Rect {
    desk.harness.get_by_role_and_label(Role::Tab, title).rect()
}

#[test]
fn the_theme_and_the_language_are_remembered() {
    let folder = Folder::tiny();
    folder.open().command("Dark theme").command("Simplified Chinese").assert_shows("文件");
    Language::English.make_current();
    let desk = folder.open();
    desk.assert_shows("地图");
    assert_eq!(desk.harness.ctx.theme(), Theme::Dark);
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    Language::Chinese.make_current();
    let mut desk = Desk::tiny();
    desk.assert_shows("文件");
    desk.command("English").assert_shows("File");
}

#[test]
fn a_moved_splitter_is_remembered_until_the_layout_is_reset() {
    let mut desk = Desk::tiny();
    let usual = tab_rect(&desk, "Preview");
    let splitter = usual.left_center() + egui::vec2(-3.0, 200.0);
    desk.drag(&[0.0, 20.0, 100.0].map(|left| splitter - egui::vec2(left, 0.0)));
    let moved = tab_rect(&desk, "Preview");
    assert!(moved.left() < usual.left() - 50.0);

    let mut desk = desk.folder.open();
    assert_eq!(tab_rect(&desk, "Preview"), moved);
    assert_eq!(tab_rect(desk.command("Reset the layout"), "Preview"), usual);
}

#[test]
fn one_panel_can_fill_the_window_for_a_while() {
    let mut desk = Desk::tiny();
    let usual = tab_rect(&desk, "Tables");
    desk.show(Tab::Tables).ctrl(Key::Num0);
    assert_eq!(tab_rect(&desk, "Tables").top(), tab_rect(&desk, "Map").top());
    assert_eq!(tab_rect(desk.ctrl(Key::Num0), "Tables"), usual);
    assert_eq!(desk.harness.state().focused(), Tab::Tables);
}

#[test]
fn damaged_preferences_give_the_defaults() {
    let folder = Folder::tiny();
    std::fs::create_dir(folder.home()).unwrap();
    for text in ["{ not json", r#"{"layout": {"tabs": {"tabs": ["map", "map"], "front": 9}}}"#] {
        std::fs::write(folder.home().join("preferences.json"), text).unwrap();
        let desk = folder.open();
        assert!(tab_rect(&desk, "Tables").top() > tab_rect(&desk, "Map").top());
    }
}
