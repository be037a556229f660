//! The way to replace a bundle where two folders cannot be exchanged in one step.

use bistro_pipeline::bundle::Swap;

use crate::harness::Folder;

/// What is in the bundle's folder, in the one that is to replace it, and in the one set aside.
fn holding(texts: [Option<&str>; 3]) -> Folder {
    let folder = Folder::empty();
    for (name, text) in ["build", ".build.bistro-new", ".build.bistro-old"].into_iter().zip(texts) {
        if let Some(text) = text {
            folder.write(&format!("{name}/file"), text);
        }
    }
    folder
}

#[track_caller]
fn assert_holds_only(folder: &Folder, text: &str) {
    assert_eq!(folder.read("build/file"), text);
    assert_eq!(std::fs::read_dir(folder.root()).unwrap().count(), 1);
}

#[test]
fn two_renames_leave_only_the_new_bundle() {
    let folder = holding([Some("old"), Some("new"), None]);
    Swap::of(&folder.path("build")).rename_twice().unwrap();
    assert_holds_only(&folder, "new");
}

#[test]
fn a_swap_that_was_cut_short_at_any_step_ends_in_a_whole_bundle() {
    for (found, expected) in [
        ([Some("old"), Some("half"), None], "old"),
        ([None, Some("new"), Some("old")], "new"),
        ([Some("new"), None, Some("half")], "new"),
        ([None, None, Some("old")], "old"),
    ] {
        let folder = holding(found);
        Swap::of(&folder.path("build")).recover().unwrap();
        assert_holds_only(&folder, expected);
    }
}
