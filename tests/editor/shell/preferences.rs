//! The layout, theme and language, which are remembered between runs.

use bistro_base::words::Language;
use bistro_editor::shell::Tab;
use egui::{Key, Role, Theme};
use egui_kittest::kittest::Queryable;

use crate::harness::{Folder, TestEditor};

fn tab_rect(editor: &TestEditor, title: &str) -> egui::Rect {
    editor.harness.get_by_role_and_label(Role::Tab, title).rect()
}

#[test]
fn the_theme_and_the_language_are_remembered() {
    let folder = Folder::tiny();
    folder.open().command("Dark theme").command("Simplified Chinese").assert_shows("文件");
    Language::English.make_current();
    let editor = folder.open();
    editor.assert_shows("地图");
    assert_eq!(editor.harness.ctx.theme(), Theme::Dark);
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    Language::Chinese.make_current();
    let mut editor = TestEditor::tiny();
    editor.assert_shows("文件");
    editor.command("English").assert_shows("File");
}

#[test]
fn a_moved_splitter_is_remembered_until_the_layout_is_reset() {
    let mut editor = TestEditor::tiny();
    let usual = tab_rect(&editor, "Preview");
    let splitter = usual.left_center() + egui::vec2(-3.0, 200.0);
    editor.drag(&[0.0, 20.0, 100.0].map(|left| splitter - egui::vec2(left, 0.0)));
    let moved = tab_rect(&editor, "Preview");
    assert!(moved.left() < usual.left() - 50.0);

    let mut editor = editor.folder.open();
    assert_eq!(tab_rect(&editor, "Preview"), moved);
    assert_eq!(tab_rect(editor.command("Reset the layout"), "Preview"), usual);
}

#[test]
fn one_panel_can_fill_the_window_for_a_while() {
    let mut editor = TestEditor::tiny();
    let usual = tab_rect(&editor, "Tables");
    editor.show(Tab::Tables).ctrl(Key::Num0);
    assert_eq!(tab_rect(&editor, "Tables").top(), tab_rect(&editor, "Map").top());
    assert_eq!(tab_rect(editor.ctrl(Key::Num0), "Tables"), usual);
    assert_eq!(editor.harness.state().focused(), Tab::Tables);
}

#[test]
fn damaged_preferences_give_the_defaults() {
    let folder = Folder::tiny();
    std::fs::create_dir(folder.home()).unwrap();
    for text in ["{ not json", r#"{"layout": {"tabs": {"tabs": ["map", "map"], "front": 9}}}"#] {
        std::fs::write(folder.home().join("preferences.json"), text).unwrap();
        let editor = folder.open();
        assert!(tab_rect(&editor, "Tables").top() > tab_rect(&editor, "Map").top());
    }
}
