//! New, open and recent projects, and the scratch copy.

use bistro_pipeline::games::restaurant::Restaurant;
use egui::Key;

use super::{build_wall, has_wall, wall_is_saved};
use crate::harness::{Folder, TestEditor};

fn name(editor: &TestEditor) -> &str {
    &editor.snapshot().config.name
}

fn other_project() -> Folder {
    let folder = Folder::tiny();
    folder.replace("bistro.toml", "Tiny", "Other");
    folder
}

#[test]
fn with_no_folder_it_opens_a_scratch_copy_of_the_sample_that_plays() {
    let folder = Folder::empty();
    let editor = folder.start(None);
    editor.assert_shows("A scratch copy of the sample");
    assert_eq!(editor.problem_codes(), Vec::<&str>::new());
    assert_eq!(editor.snapshot().content::<Restaurant>().unwrap().draft().foods.len(), 54);
    assert!(
        editor
            .workspace()
            .root()
            .canonicalize()
            .unwrap()
            .starts_with(folder.home().canonicalize().unwrap())
    );
}

#[test]
fn a_folder_with_no_project_is_named_and_another_can_be_opened() {
    let (empty, tiny) = (Folder::empty(), Folder::tiny());
    let mut editor = empty.open();
    editor.assert_shows("bistro.toml");
    editor.click("Open project…").type_text(empty.root().to_str().unwrap()).key(Key::Enter);
    editor.assert_shows("Open a project");
    editor.fill("Folder", &format!("\"{}\"", tiny.path("rooms").display())).click("Open");
    assert_eq!(name(&editor), "Tiny");
}

#[test]
fn a_new_project_starts_from_any_sample_but_not_in_a_full_folder() {
    let mut editor = TestEditor::tiny();
    let (full, fresh) = (editor.folder.root().to_owned(), editor.folder.outside("新 game"));
    editor.ctrl(Key::N);
    bistro_samples::all().iter().for_each(|sample| editor.assert_shows(sample.name));
    editor
        .click("blank")
        .fill("Folder", full.to_str().unwrap())
        .click("Create")
        .assert_shows("not empty");
    editor.fill("Folder", fresh.to_str().unwrap()).click("Create");
    assert!(editor.workspace().root().ends_with("新 game") && editor.snapshot().playable.is_some());
    assert_eq!(editor.problem_codes(), Vec::<&str>::new());
}

#[test]
fn dropping_another_project_asks_about_unsaved_work_first() {
    let (mut editor, other) = (TestEditor::tiny(), other_project());
    editor.edit(build_wall).drop_files(&[other.root().to_owned()]).click("Cancel");
    assert_eq!((name(&editor), has_wall(&editor)), ("Tiny", true));
    editor.drop_files(&[other.path("bistro.toml")]).click("Save");
    assert_eq!((name(&editor), editor.history()), ("Other", vec![]));
    assert!(wall_is_saved(&editor.folder));
}

#[test]
fn a_recent_project_is_in_the_file_menu_of_the_next_run() {
    let (folder, other) = (Folder::tiny(), other_project());
    let root = folder.open().workspace().root().display().to_string();
    let mut editor = folder.start(Some(other.root().to_owned()));
    editor.click("File").click("Recent projects").click(&root);
    assert_eq!(name(&editor), "Tiny");
}

#[test]
fn saving_as_a_new_project_takes_the_edits_along_and_leaves_the_old_one() {
    let mut editor = TestEditor::tiny();
    let copy = editor.folder.outside("copy");
    editor
        .edit(build_wall)
        .command("Save as")
        .fill("Folder", copy.to_str().unwrap())
        .click("Save there");
    assert!(editor.workspace().root().ends_with("copy") && has_wall(&editor));
    assert!(!editor.workspace().is_unsaved() && !wall_is_saved(&editor.folder));
}

#[test]
fn a_dropped_file_of_no_known_kind_is_named() {
    let mut editor = TestEditor::tiny();
    let file = editor.folder.outside("notes.docx");
    editor.drop_files(&[file]).assert_shows("notes.docx is not an image");
}

#[test]
fn frames_go_on_while_a_file_dialog_is_open_and_its_answer_fills_the_field() {
    let mut editor = crate::harness::TestEditor::tiny();
    let dialog = bistro_editor::look::StandInDialog::install(&editor.harness.ctx);
    editor.ctrl(Key::O).click("Browse…").pass(5.0);
    dialog.answer(&editor.folder.outside("chosen"));
    editor.wait_idle().assert_shows("chosen");
}
