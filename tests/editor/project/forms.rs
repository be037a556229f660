//! Each form writes what was asked, as one step, and leaves the rest of the file as it was.

use bistro_editor::shell::Tab;
use bistro_pipeline::tables::Kind;
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::harness::{Folder, TestEditor};

#[test]
fn a_game_of_ones_own_is_described_from_the_blank_template() {
    let mut editor = TestEditor::at_page(&Folder::sample("blank"), "General");
    editor.submit("Name", "Caves").click("Reset Game").pick("Add a language", "en");
    editor.click("Terrains").click("Add a terrain").submit("Name", "Lava").submit("Colour", "#f40");
    editor.click("Walkable").pick("Sprite", "noodles");
    editor.click("Objects").submit("New type's name", "chest").click("Blocks the way");
    editor.submit("Size width", "2").submit("New field's name", "prize");
    editor.click("Type").click("A row of a table").pick("Table referred to", "skins");
    editor.pick("Default", "1").ctrl(Key::S);
    let expected = r##"format = 2
name = "Caves"
languages = ["en"]

[[terrains]]
symbol = "a"
value = 2
color = "#ff4400"
walkable = true
name = "Lava"
sprite = "foods/beef_noodles"

[objects.chest]
blocks = true
size = [2, 1]

[objects.chest.fields]
prize = { type = "ref(skins)", optional = true, default = 1 }
"##;
    let saved = editor.folder.read("bistro.toml");
    let chosen = saved.split_inclusive('\n').filter(|line| !line.starts_with("save_key"));
    assert_eq!(chosen.collect::<String>(), expected);
    assert_eq!((editor.history().len(), editor.problem_codes()), (15, vec![]));
}

#[test]
fn players_keep_their_saves_when_the_game_changes_its_name() {
    let mut editor = TestEditor::at_page(&Folder::tiny(), "General");
    editor.submit("Name", "Grand").submit("Name", "Grander");
    assert!(editor.config_text().contains("save_key = \"Tiny\""), "{}", editor.config_text());
}

#[test]
fn a_column_keeps_its_constraints_and_its_comment_when_its_type_changes() {
    let folder = Folder::tiny();
    let section = "\n# Prizes.\n[tables.loot.columns]\ngold = \"int?#min=1\" # at least one\n";
    folder
        .write("tables/loot.csv", "id,gold,grade\n1,5,rare\n2,,common\n")
        .append("bistro.toml", section);
    let mut editor = TestEditor::at_page(&folder, "Tables");
    editor.click("loot").click("gold").click("Type").click("Number");
    let changed = "gold = { type = \"float\", optional = true, min = 1 } # at least one\n";
    assert!(
        editor.config_text().ends_with(&format!("# Prizes.\n[tables.loot.columns]\n{changed}"))
    );
    editor.click("gold").click("grade").click("Type").click("One of some choices");
    assert!(
        editor.config_text().ends_with("grade = \"enum(rare,common)\"\n"),
        "{}",
        editor.config_text()
    );
    let kind = &editor.snapshot().tables.get("loot").unwrap().schema.column("grade").unwrap().kind;
    assert_eq!(*kind, Kind::one_of(["rare", "common"]));
    editor.ctrl(Key::Z).ctrl(Key::Z);
    assert_eq!(editor.config_text(), folder.read("bistro.toml"));
}

#[test]
fn a_problem_opens_its_field_and_shows_there() {
    let folder = Folder::tiny();
    folder.append("bistro.toml", "[art.atlases.foods]\npadding = 999\nextrude = 1\n");
    let mut editor = folder.open();
    editor.ctrl(Key::Comma).ctrl(Key::Num0).ctrl(Key::Num0).key(Key::F8).pass(1.0).pass(1.0);
    assert_eq!(editor.harness.state().focused(), Tab::Project);
    editor.ctrl(Key::Num0);
    let problem = &editor.snapshot().problems[0];
    let message = problem.message();
    let shown = editor.harness.query_all_by_label_contains(&message).next_back().unwrap().rect();
    let [field, next] = ["Gap", "Repeated edge"].map(|label| editor.find(label).rect());
    assert!(field.bottom() <= shown.top() && shown.bottom() <= next.top());
}

#[test]
fn text_that_means_nothing_is_explained_and_changes_nothing() {
    let mut editor = TestEditor::at_page(&Folder::tiny(), "General");
    editor.fill("Version", "soon").assert_shows("Type a whole number.");
    editor.key(Key::Enter).fill("Name", "Other").key(Key::Escape);
    editor
        .click("Terrains")
        .click("Change Wall")
        .submit("Symbol", "X")
        .assert_shows("cannot change");
    assert_eq!(editor.history(), ["Add Terrains"]);
}

#[test]
fn half_typed_text_counts_when_the_page_is_turned_or_the_project_saved() {
    let mut editor = TestEditor::at_page(&Folder::tiny(), "General");
    editor.fill("Version", "７").click("Packages").fill("Main package limit", "2 MB").ctrl(Key::S);
    assert!(
        editor
            .folder
            .read("bistro.toml")
            .ends_with("version = 7\n\n[packages]\nmain_budget = \"2 MB\"\n")
    );
}

#[test]
fn a_value_that_is_reset_leaves_no_trace() {
    let folder = Folder::tiny();
    let mut editor = TestEditor::at_page(&folder, "Export");
    editor.click("Keys").click("foodList");
    assert!(editor.config_text().ends_with("[export]\ncase = \"camel\"\n"));
    editor.click("Reset Keys");
    assert_eq!(editor.config_text(), folder.read("bistro.toml"));
}

#[test]
fn an_unknown_key_can_be_deleted_and_unsaved_forms_survive_a_crash() {
    let folder = Folder::tiny();
    let clean = folder.read("bistro.toml");
    let mut editor = TestEditor::at_page(folder.append("bistro.toml", "colour = 1\n"), "General");
    editor.click("Delete colour").pass(2.0);
    drop(editor);
    // The dead editor's last thread may still hold its journal.
    let mut attempts = std::iter::repeat_with(|| folder.open()).take(5);
    let mut editor = attempts.find(|editor| editor.shows("Recover unsaved work?")).unwrap();
    assert_eq!(editor.click("Recover").config_text(), clean);
}

#[test]
fn every_page_of_every_sample_draws_and_changes_nothing() {
    for sample in ["tanks", "moba", "basketball"] {
        let mut editor = TestEditor::at_page(&Folder::sample(sample), "General");
        let top = editor.find("General").rect();
        let pages = editor.harness.query_all_by_role(Role::Button).map(|page| page.rect());
        let pages: Vec<_> = pages.filter(|it| it.x_range() == top.x_range()).collect();
        assert!(pages.len() >= 12);
        pages.into_iter().for_each(|page| _ = editor.click_at(page.center()));
        assert!(editor.history().is_empty());
    }
}
