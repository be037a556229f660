//! Saving, which the editor, `import`, `tune` and `merge` share.

use bistro_base::disk::Blob;
use bistro_pipeline::project::{Overwrite, Project, Recovery, Sources};
use bistro_runtime::content::Cell;
use bistro_workbook::{Raw, RowHandle, Sheet};

use crate::harness::Folder;

const FOODS: &str = "tables/foods.csv";
const HALL: &str = "rooms/mid.json";

fn edited(sources: &Sources, change: impl FnOnce(&mut Sources)) -> Sources {
    sources.edit(change).unwrap().applied_to(sources)
}

fn paint(draft: &mut Sources) {
    draft.room_mut("mid").unwrap().grid.set(Cell::from([1, 4]), '#');
}

fn foods(draft: &mut Sources) -> &mut Sheet {
    draft.workbook_mut(FOODS).unwrap().sheet_mut("").unwrap()
}

fn raise_a_price(draft: &mut Sources) {
    foods(draft).set(RowHandle(2), 3, Raw::Number(140.0));
}

fn refusal(project: &mut Project, sources: &Sources) -> String {
    project.save(sources, Overwrite::Refuse).unwrap_err()[0].code().to_owned()
}

#[test]
fn only_what_changed_is_written_and_undoing_it_restores_the_bytes() {
    let folder = Folder::tiny();
    folder.write(HALL, folder.read(HALL).replace('\n', "\r\n"));
    let before = [folder.bytes(HALL), folder.bytes(FOODS)];
    let mut project = Project::open(folder.root()).unwrap();
    let edit = project.sources().edit(|draft| (paint(draft), raise_a_price(draft)).0).unwrap();

    let sources = edit.applied_to(project.sources());
    assert_eq!(project.save(&sources, Overwrite::Refuse).unwrap(), [HALL, FOODS]);
    assert!(folder.read(HALL).contains("\"##....#\",\r\n") && folder.read(FOODS).contains(",140,"));
    assert!(project.changed_on_disk(&[].into()).is_empty());

    project.save(&edit.inverse().applied_to(&sources), Overwrite::Refuse).unwrap();
    assert_eq!([folder.bytes(HALL), folder.bytes(FOODS)], before);
}

#[test]
fn a_file_changed_outside_stops_the_whole_save_until_allowed() {
    let folder = Folder::tiny();
    let mut project = Project::open(folder.root()).unwrap();
    let sources = edited(&edited(project.sources(), paint), raise_a_price);
    folder.replace(FOODS, "101", "102");
    assert_eq!(project.changed_on_disk(&[].into()), [FOODS]);
    assert_eq!(refusal(&mut project, &sources), "changed-on-disk");
    assert!(!folder.read(HALL).contains("##....#"));
    project.save(&sources, Overwrite::Allow).unwrap();
    assert!(folder.read(FOODS).contains(",140,"));
}

#[test]
fn a_workbook_open_in_a_spreadsheet_is_not_overwritten_unasked() {
    let folder = Folder::tiny();
    let mut project = Project::open(folder.root()).unwrap();
    folder.write("tables/~$foods.csv", "");
    let sources = edited(project.sources(), raise_a_price);
    assert_eq!(refusal(&mut project, &sources), "open-elsewhere");
}

#[test]
fn a_file_that_failed_to_load_is_never_saved_over() {
    let folder = Folder::tiny();
    let mut project = Project::open(folder.write(HALL, "{ half a room").root()).unwrap();
    let mut sources = project.sources().clone();
    sources.put_bytes(HALL, Blob::new(r#"{"grid": ["."]}"#));
    assert_eq!(project.save(&sources, Overwrite::Allow).unwrap_err()[0].code(), "not-saved-over");
    assert_eq!(folder.read(HALL), "{ half a room");
}

#[test]
fn an_edit_to_a_file_that_failed_to_load_is_refused_at_once() {
    let folder = Folder::tiny();
    let project = Project::open(folder.write(HALL, "{ half a room").root()).unwrap();
    let changes: [fn(&mut Sources); 3] = [
        |draft| draft.put_bytes(HALL, Blob::new(r#"{"grid": ["."]}"#)),
        |draft| draft.remove(HALL),
        |draft| draft.rename(HALL, "rooms/old.json"),
    ];
    for change in changes {
        assert_eq!(project.sources().edit(change).unwrap_err().code(), "not-saved-over");
    }
}

#[test]
fn no_edit_can_add_a_file_that_differs_from_another_only_by_case() {
    let sources = Project::open(Folder::tiny().root()).unwrap().sources().clone();
    let add = |paths: &[&str]| {
        sources.edit(|draft| paths.iter().for_each(|path| draft.put_bytes(path, Blob::new("x"))))
    };
    assert!(add(&["tables/Foods.csv"]).unwrap_err().message().contains(FOODS));
    assert_eq!(add(&["assets/É.mp3", "assets/é.mp3"]).unwrap_err().code(), "bad-file-name");
    assert!(sources.edit(|draft| draft.rename(FOODS, "tables/Foods.csv")).is_ok());
}

#[test]
fn a_file_that_vanished_is_written_again() {
    let folder = Folder::tiny();
    let mut project = Project::open(folder.root()).unwrap();
    let sources = edited(project.sources(), raise_a_price);
    folder.remove(FOODS);
    project.save(&sources, Overwrite::Refuse).unwrap();
    assert!(folder.read(FOODS).contains("番茄炒蛋") && folder.read(FOODS).contains(",140,"));
}

#[test]
fn a_read_only_file_fails_the_save_and_stays_as_it_was() {
    let folder = Folder::tiny();
    let mut project = Project::open(folder.root()).unwrap();
    let mut permissions = folder.path(FOODS).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path(FOODS), permissions).unwrap();
    let sources = edited(project.sources(), raise_a_price);
    assert_eq!(refusal(&mut project, &sources), "unwritable-file");
    assert!(folder.read(FOODS).contains(",101,"));
    assert_eq!(project.sources().changed_paths(&sources), [FOODS]);
}

#[test]
fn no_edit_can_name_a_file_outside_the_project() {
    let sources = Project::open(Folder::tiny().root()).unwrap().sources().clone();
    for path in [
        "art/../../x.png",
        "art/a\\..\\..\\x.png",
        "/tmp/x.png",
        "art/c:/x.png",
        "art/nul.png",
        "x.png",
    ] {
        let refused = sources.edit(|draft| draft.put_bytes(path, Blob::new("x"))).unwrap_err();
        assert_eq!(refused.code(), "bad-file-name", "{path}");
    }
}

#[test]
fn bistro_toml_keeps_its_comments_and_unknown_keys() {
    let folder = Folder::tiny();
    let mut project =
        Project::open(folder.append("bistro.toml", "# ours\nstudio = 7 # kept\n").root()).unwrap();
    let rename = |draft: &mut Sources| draft.edit_config(|it| it.set(&["name"], "Big")).unwrap();
    project.save(&edited(project.sources(), rename), Overwrite::Refuse).unwrap();
    let expected = "format = 1\nname = \"Big\"\ngame = \"restaurant\"\n# ours\nstudio = 7 # kept\n";
    assert_eq!(folder.read("bistro.toml"), expected);
}

#[test]
fn work_done_after_a_save_is_recovered_in_a_fresh_process() {
    let folder = Folder::tiny();
    let mut project = Project::open(folder.root()).unwrap();
    // After this save, the rows of the file are no longer where their handles say.
    let saved = edited(project.sources(), |draft| foods(draft).remove_row(RowHandle(1)));
    project.save(&saved, Overwrite::Refuse).unwrap();
    let unsaved = edited(&edited(&saved, raise_a_price), paint);
    let kept = serde_json::to_string(&Recovery::of(&project, &unsaved).unwrap()).unwrap();

    let mut reopened = Project::open(folder.root()).unwrap();
    let recovery: Recovery = serde_json::from_str(&kept).unwrap();
    assert!(recovery.outdated(&reopened).is_empty());
    let restored = recovery.restore(reopened.sources()).applied_to(reopened.sources());
    reopened.save(&restored, Overwrite::Refuse).unwrap();
    assert_eq!(folder.read(FOODS), "id,name,icon,price,income\n2,Noodles,foods/noodles,140,25\n");
    assert!(folder.read(HALL).contains("##....#"));
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link_and_its_target_is_saved() {
    let folder = Folder::tiny();
    std::fs::rename(folder.path(HALL), folder.path("shared.json")).unwrap();
    std::os::unix::fs::symlink("../shared.json", folder.path(HALL)).unwrap();
    let mut project = Project::open(folder.root()).unwrap();
    project.save(&edited(project.sources(), paint), Overwrite::Refuse).unwrap();
    assert!(folder.path(HALL).is_symlink() && folder.read("shared.json").contains("##....#"));
}

#[cfg(unix)]
#[test]
fn two_edits_to_one_file_by_two_names_are_refused() {
    let folder = Folder::tiny();
    std::os::unix::fs::symlink("mid.json", folder.path("rooms/twin.json")).unwrap();
    let (before, mut project) = (folder.read(HALL), Project::open(folder.root()).unwrap());
    let sources = edited(&edited(project.sources(), paint), |draft| {
        draft.room_mut("twin").unwrap().grid.set(Cell::from([1, 5]), '#');
    });
    assert_eq!(refusal(&mut project, &sources), "not-saved-over");
    assert_eq!(folder.read(HALL), before);
}
